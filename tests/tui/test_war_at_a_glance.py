"""What WW2's table tells without a key being pressed, or with one that it names."""

import re

import pytest

from engine.table import Table
from saves.settings import Settings, store_settings
from tests.positions import table_at
from tests.tui.player import ON_SPACE
from tests.tui.positions import BOTS, german_turn, moves, soviet_prelude
from tui.games.ww2.sheet import Sheet

SIZES = [(80, 24), (100, 30), (120, 36), (200, 55)]
LAID = {
    "germany": ["blitzkrieg", "bias_for_action", "dive_bombers", "synthetic_fuel", "atlantic_wall"],
    "uk": ["resistance", "the_royal_navy", "free_france"],
    "ussr": ["guards", "frontal_assault", "scorched_earth"],
    "us": ["radar", "wartime_production", "rosie_the_riveter"],
}


def crowded(**more):
    others = {seat: {"table": cards} for seat, cards in LAID.items() if seat != "germany"}
    return german_turn(laid=LAID["germany"], **others, **more)


def after_general_winter():
    germany = {"armies": ["germany", "eastern_europe", "russia", "ukraine"]}
    ussr, us = {"hand": ["general_winter"]}, {"hand": ["wartime_production"]}
    holders = BOTS | {"germany": "human"}
    table = table_at(
        "ww2", holders=holders, round=5, turn="ussr", germany=germany, ussr=ussr, us=us
    )
    table.choose("ussr", "play general_winter", "space russia", "space ukraine")
    while (seat := table.to_act[0]) != "germany":
        ids = [choice.id for choice in table.prompt(seat).choices]
        wanted = ("play wartime_production", "done", "discard")
        table.choose(seat, next(each for want in wanted for each in ids if each.startswith(want)))
    return table


@pytest.mark.parametrize("size", SIZES)
def test_general_winter_is_the_first_thing_said(sit, size):
    player = sit(after_general_winter(), size=size)

    first = re.split("✗ (?!your side lost)", player.words)[1][:200]
    assert re.match("You lose (armies in )?Russia and Ukraine.*General.*Winter", first)


def test_stepping_shows_the_whole_digest_and_the_card_and_then_the_hand_again(sit):
    player = sit(after_general_winter(), size=(80, 24))
    player.press("1")
    before = player.screen
    assert "Wartime Production" not in before
    assert "more (key .)" in before

    player.press(".")
    assert "Up to twice, eliminate an Axis army" in player.words
    assert "United States lays Wartime Production" in player.words

    player.press("escape")
    assert player.screen == before


def test_urgent_news_covers_the_foot_of_the_map_until_the_first_key(sit):
    player = sit(after_general_winter(), size=(80, 24))
    unread = player.screen.splitlines()
    assert "USA lays Wartime Production" in player.words

    player.press("1")

    assert player.page.since_your_turn.size.height == 1
    assert player.screen.splitlines()[9:14] == unread[9:14]


def test_a_narrow_list_of_targets_shortens_names_before_it_leaves_any_out(sit):
    germany = {"armies": ["germany", "eastern_europe"]}
    player = sit(german_turn(hand=["build_army"], germany=germany, ussr={}), size=(80, 24))

    (row,) = (each for each in player.screen.splitlines() if "a round:" in each)
    assert re.search("W.Eu★ .* Ukr★", row)
    assert "more" not in row


@pytest.mark.parametrize("size", SIZES[:3])
def test_a_list_of_cards_to_lay_has_whole_names(sit, size):
    hand = ["build_army", "land_battle", "build_navy", "build_army", "leningrad"]
    hand += [
        "trans_siberian_railroad",
        "women_conscripts",
        "shverniks_evacuation_council",
        "build_army",
        "moscow",
    ]
    player = sit(
        soviet_prelude(["socialism_in_one_country", "t_34"], ussr={"hand": hand}), size=size
    )
    player.press("1", "enter")

    assert "Lay which Response?" in player.screen
    assert "Shvernik's Evacuation Council" in player.screen


def test_a_status_laid_since_my_turn_is_marked(sit):
    assert re.search("USA .* •Wartime Production", sit(after_general_winter()).screen)


@pytest.mark.parametrize("size", SIZES)
def test_every_status_card_is_named(sit, size):
    player = sit(crowded(), size=size)
    if size == (80, 24):
        assert "o Status" in player.screen
        player.press("o")

    names = [player.table.game.card(card).name for cards in LAID.values() for card in cards]
    assert [name for name in names if name[:12] not in player.words] == []


def test_only_ones_own_face_down_cards_are_named(sit):
    player = sit(german_turn(laid=["panzergrenadiers"], ussr={"table": ["stalingrad"]}))

    assert "▒ Panzergrenadiers" in player.screen
    assert "▒ 1 Response" in player.screen
    assert "Stalingrad" not in player.screen


def test_a_nearly_empty_deck_stands_out_without_colour(sit):
    player = sit(german_turn(italy={"deck": 5}, us={"deck": 6}))

    assert "Italy 7 5! +2" in player.words
    assert "USA 7 6 +2" in player.words


def test_the_top_line_names_the_stars_that_pay_me_nothing(sit):
    def top(table):
        return sit(table).screen.splitlines()[0]

    assert "All stars count for you" in top(german_turn())
    assert "Pays you nothing: Ukraine★ (Scorched Earth)" in top(crowded())
    occupied = german_turn(germany={"armies": ["ukraine"]}, ussr={"armies": ["moscow", "germany"]})
    assert "No star pays you: home occupied" in top(occupied)


@pytest.mark.parametrize("size", SIZES)
def test_the_hand_has_whole_names_and_kinds_and_the_preview_holders_and_gains(sit, size):
    hand = ["land_battle", "forced_conscription", "v_weapons", "bias_for_action"]
    player = sit(german_turn(hand=hand), size=size)

    for entry in ("Land Battle Basic", "Forced Conscription Event", "V-Weapons Economic"):
        assert entry in player.words
    assert f"Allies -2 a round: {player.letter_of('ukraine')} Ukraine★ (USSR)" in player.words


def test_a_status_says_what_it_would_add_each_round(sit):
    player = sit(
        german_turn(
            hand=["abundant_resources"], germany={"armies": ["germany", "ukraine"]}, ussr={}
        )
    )

    assert "Axis +1 a round" in player.screen


def test_the_whole_map_still_names_the_card_and_its_targets(sit):
    player = sit(german_turn(), size=(80, 24))
    player.press("Z", "2")

    assert "Land Battle" in player.screen
    assert "Ukraine★" in player.screen.splitlines()[-2]


@pytest.mark.parametrize("keys", [{}, {"twelfth": "C"}])
def test_each_of_twelve_cards_has_a_key(sit, keys):
    store_settings(Settings(keys=keys, pace=ON_SPACE))
    table = Table.new(
        "ww2", BOTS | {"germany": "human"}, options=["no-prelude", "total-war"], seed=1
    )
    hand = table.view(["germany"]).countries["germany"].secrets.hand
    player, last = sit(table, size=(80, 24), pace=None), keys.get("twelfth", "]")
    for key, card in zip(f"1234567890[{last}", hand, strict=True):
        assert f"{key} {table.game.card(card).name[:20]}" in player.words

    player.press("1", "2", "3", "[", last, "enter")

    assert moves(table, "germany")[3:] == [f"discard {card}" for card in hand[10:]]


def test_captions_name_the_player_s_own_keys(sit):
    store_settings(Settings(keys={"cards": "O", "next_moment": "Y", "whole_map": "V"}))
    player = sit(after_general_winter(), size=(80, 24), pace=None)

    assert "O Status  V map" in player.screen
    assert "more (key Y)" in player.screen


@pytest.mark.parametrize("size", [(120, 36), (200, 55)])
def test_the_prelude_shows_the_opening_hand(sit, size):
    player = sit(soviet_prelude(ussr={"hand": ["general_winter", "build_army"]}), size=size)

    assert "Opening hand Build Army" in player.words
    assert "General Winter" in player.words


@pytest.mark.parametrize("size", SIZES)
def test_the_best_target_is_listed_first_and_aimed_at(sit, size):
    germany = {"armies": ["germany", "eastern_europe", "ukraine", "western_europe"]}
    ussr = {"armies": ["siberia"]}
    player = sit(
        german_turn(["build_army"], ["abundant_resources"], germany=germany, ussr=ussr), size=size
    )

    assert re.search(r"Axis \+2 a round: s Mosc.* Axis \+1 a round: ", player.words)
    player.press("enter", "enter")
    assert moves(player.table, "germany")[:2] == ["play build_army", "space moscow"]


def test_targets_that_gain_nothing_are_named_or_counted(sit):
    germany = {"armies": ["germany", "eastern_europe", "ukraine", "western_europe", "moscow"]}
    player = sit(german_turn(["build_army"], germany=germany, ussr={"armies": []}), size=(100, 30))

    (row,) = (each for each in player.screen.splitlines() if "a round:" in each)
    assert not re.search(r" \w {3,}\w ", row)
    assert "Rus" in row


@pytest.mark.parametrize("size", SIZES)
def test_a_reaction_shows_its_whole_cost_and_the_hand_where_there_is_room(sit, size):
    hand, laid = ["build_army", "sea_battle"], ["synthetic_fuel", "bias_for_action"]
    table = german_turn(hand, laid)
    table.choose("germany", "play build_army", "space russia")
    player = sit(table, size=size)

    assert ("Hand Sea Battle" in player.words) == (size != (80, 24))
    if size == (80, 24):
        assert "…; costs 2 cards from your deck" in player.screen


def test_the_counts_narrow_before_a_status_name_is_cut():
    table = crowded()
    rows = Sheet(table.view(["germany"]), table.game.card).rows(68, 9)
    words = " ".join(text for row in rows for text, _ in row)

    names = [table.game.card(card).name for cards in LAID.values() for card in cards]
    assert [name for name in names if name not in words] == []
    assert (len(rows), "hand 4" in words) == (8, True)


def test_a_long_name_is_cut_sooner_than_its_kind(sit):
    hand = ["build_army", "land_battle", "sea_battle", "submarines_lead_the_battle_of_the_atlantic"]
    hand += ["submarines_of_the_monsoon_group", "blitzkrieg", "dive_bombers"]
    screen = sit(german_turn(hand=hand), size=(80, 24)).screen

    assert re.search(r"Submarines Lead[\w ]*… Economic", screen)
    assert re.search(r"Submarines of the[\w ]*… Economic", screen)


def test_a_narrow_list_of_targets_shortens_gains_before_it_leaves_one_out(sit):
    uk = {"armies": ["western_europe"], "navies": ["north_sea"]}
    hand = ["land_battle", "build_army", "sea_battle", "blitzkrieg", "dive_bombers"]
    player = sit(german_turn(hand=hand, uk=uk), size=(80, 24))
    player.press("2")

    assert "Allies -2 a round: w W.Eu★ (UK) k Ukr★ (USSR)" in player.words
