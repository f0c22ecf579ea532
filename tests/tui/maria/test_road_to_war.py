"""Road to War by keyboard: the Prelude's screen, the Crisis, the debrief and the Armaments."""

from dataclasses import replace

import pytest

from engine.maria.cards import FACES
from engine.table import Table
from tests.engine.maria.road_to_war.games import CRISIS_OVER, GAME, prelude, turn_with
from tests.engine.maria.road_to_war.test_armaments import bidding, fighting, moving
from tests.tui.maria.keys import aim, moves, play_out
from tests.tui.player import ON_SPACE
from tui.games.maria.advanced.pacing import has_reveal
from tui.games.maria.road_to_war.debrief import RoadDebriefScreen
from tui.play.session import Session
from tui.screens.session import ScreenSession

SIZES = [(80, 24), (120, 36), (200, 55)]
CARDS = {
    "prelude_hand": ["muennich", "rheinsberg"],
    "prelude_deck": ["iron_ramrods", "herstal_affair"],
}


def alone(table, seat):
    """The same game, with one person against random bots."""
    holders = dict.fromkeys(table.game.seats, "random") | {seat: "human"}
    return Table(replace(table.record(), holders=holders))


def prussias_turn(**entries):
    return alone(prelude("muennich", prussia=CARDS | {"hand": ["9s", "4c"]}, **entries), "prussia")


@pytest.mark.parametrize("size", [*SIZES, (100, 36), (120, 24)])
def test_all_four_panes_are_on_screen_and_a_card_previews_on_each(sit, size):
    player = sit(prussias_turn(tension=2), size=size)
    for words in (
        "Tension",
        "At War!",
        "Russia 4/7 Prussian general away",
        "Steinau",
        "Council at",
        "♠9",
    ):
        assert words in player.words
    assert "Russia 4→3, + Prussia gets its corps back" in player.words
    assert "East Prussia" in player.screen

    player.press("2")
    assert "Russia 4→3" not in player.words
    assert "►3" in player.screen
    assert "the Crisis follows" in player.words
    assert player.screen.count("✓") > 5


def test_enter_alone_begins_a_practice_round_with_a_card(sit):
    player = sit(
        Table.new("maria-prelude", {"all": "random", "prussia": "human"}, seed=1), pace=ON_SPACE
    )
    player.press("enter", "enter")
    assert moves(player.table, "prussia")[0].startswith("play ")


def test_a_shift_with_no_effect_yet_says_what_it_leads_to_and_time_is_counted(sit):
    player = sit(alone(prelude("gold_for_turin", tension=2), "pragmatic"))
    assert "Italy 5→6, 1 more: France -1 card" in player.words
    assert "the Crisis follows at 3" in player.words
    assert "Austria +1 on turn 14" in player.words


def test_frederick_is_offered_a_round_as_the_next_player(sit):
    own = "prussia", "pragmatic"
    late = {"round_number": 4, "tension": 9, "crisis": CRISIS_OVER}
    table = prelude("platoon_fire", scenario="maria-prelude", **late)
    holders = dict.fromkeys(table.game.seats, "random") | dict.fromkeys(own, "human")
    player = sit(Table(replace(table.record(), holders=holders, people=(own,))))
    play_out(player)
    assert "A round as Austria" in player.words
    player.press("2")
    assert player.table.people == (("austria",),)


def test_x_discards_the_top_card_and_shows_the_next(sit):
    player = sit(prussias_turn())
    player.press("x")
    assert "The Herstal" in player.words
    assert "Iron Ramrods" not in player.words


def test_the_new_cards_of_the_magazines_are_not_shown_as_bids():
    lines = turn_with("platoon_fire", crisis=CRISIS_OVER).log(())
    assert any(line.text.startswith("The magazines offer") for line in lines)
    assert not has_reveal(lines)


def test_a_march_is_made_on_the_map_and_a_closed_city_names_its_rule(sit):
    card = f"9{GAME.edition.board.town('breslau').suit[0]}"
    player = sit(prussias_turn(round_number=2, cards={"discards": [card]}), pace=ON_SPACE)
    assert f"magazines {FACES[card].name}" in player.words
    player.press("2", "enter", "enter", ">")
    assert "(R10)" in player.words
    player.press("escape")
    assert "Council at Rheinsberg. 2 pieces may march. Friedrich" in player.words
    aim(player, "breslau")
    assert f"takes {FACES[card].name}" in player.words
    player.press("enter", "p")
    assert "Discard 1 card as the price" in player.words
    player.press("enter")

    view = player.table.view(("prussia",))
    assert (view.pieces["friedrich"].city, view.prelude_turn) == ("breslau", "austria")
    assert card in view.powers["prussia"].hand


@pytest.mark.parametrize("size", SIZES[:2])
def test_a_rivals_demand_and_what_follows_from_it_name_the_card(sit, size):
    table = prelude("gotters_ultimatum")
    table.choose("prussia", "play gotters_ultimatum")
    player = sit(alone(table, "austria"), size=size)
    assert "Prussia plays Gotter's Ultimatum. You must choose." in player.words
    player.press("enter")
    assert "Prussia plays Gotter's Ultimatum. Discard 2 cards" in player.words


def test_a_card_with_two_ways_reaches_the_table_only_once_one_is_chosen(sit):
    player = sit(alone(prelude("co_regent"), "austria"))
    player.press("enter")
    assert ("Italy right, to box 6" in player.words, moves(player.table, "austria")) == (True, [])
    player.press("2", "enter")
    assert moves(player.table, "austria") == ["play co_regent", "apply"]


@pytest.mark.parametrize("size", SIZES)
def test_the_crisis_is_bid_for_with_the_map_and_the_tracks_in_sight(sit, size):
    table = turn_with("platoon_fire", tension=2, prussia={"hand": ["reserve"]})
    names = [table.game.card(card).name for card in table.view().crisis]
    player = sit(alone(table, "prussia"), size=size)
    for words in (*names, "Crisis", "Bids", "At War!", "Russia", "⠒"):
        assert words in player.words

    player.press("1", "enter")
    assert "Pick a card" in player.words


def test_neither_the_deals_code_nor_a_caption_covers_the_words_of_a_crisis(sit, monkeypatch):
    monkeypatch.setattr(Session, "deal_code", "N0ZM4-T9F6G")
    monkeypatch.setattr(ScreenSession, "captions", [[("A caption", "text")]])
    assert "deal N0ZM4" in sit(prussias_turn(), size=(80, 24)).screen
    table = turn_with("platoon_fire", tension=2, prussia={"hand": ["reserve"]})
    player = sit(alone(table, "prussia"), size=(80, 24))
    assert ("A bid could win" in player.screen, "A caption" in player.screen) == (True, True)


def test_while_others_play_their_armaments_stay_hidden_even_from_a_watcher(sit):
    table = prelude("iron_ramrods", prussia={"prelude_deck": []})
    watched = Table(replace(table.record(), holders=dict.fromkeys(table.game.seats, "random")))
    for each in (alone(table, "austria"), watched):
        player = sit(each, pace=ON_SPACE)
        assert "lays an Armament face down" in player.words
        assert "Getting ready" in player.words
        player.press("o")
        assert "1 Armament face down" in player.words
        assert "Iron Ramrods" not in player.words


@pytest.mark.parametrize(
    ("size", "seat"), [*zip(SIZES, ("austria", "france", "pragmatic"), strict=True)]
)
def test_a_practice_round_ends_in_a_debrief_and_is_played_on(sit, size, seat):
    player = sit(Table.new("maria-prelude", {"all": "random", seat: "human"}, seed=2), size=size)
    play_out(player)
    assert isinstance(player.page, RoadDebriefScreen)
    for words in ("At War!", "Tension, turn by turn", "Gained", "Russia", "A round as"):
        assert words in player.words
    player.press("home")
    assert "Turn 1" in player.words

    player.press("3")
    assert (player.table.scenario.name, player.table.notices) == ("road-to-war", [])
    assert "Turn 1" in player.words


@pytest.mark.parametrize("size", SIZES[:2])
def test_an_armament_is_named_in_a_battle_and_enter_does_not_give_up_past_it(sit, size):
    player = sit(
        alone(fighting("iron_ramrods", foes_hand="")[0], "prussia"), size=size, pace=ON_SPACE
    )
    assert "U Iron Ramrods" in player.words
    player.press("enter")
    assert "Use Iron Ramrods" in player.words
    assert "Score -3 to +5." in player.words
    player.press("enter")
    assert "Discard 1 card for Iron Ramrods" in player.words
    player.press("enter")

    assert moves(player.table, "prussia") == ["use iron_ramrods", "discard 2s"]


def test_haste_lights_more_cities_and_a_useless_armament_says_why(sit):
    player = sit(alone(moving("cadenced_step", "field_bakeries", troops=(8, 4))[0], "prussia"))
    usual = len(player.page.draft_view.lit)
    player.press("U", "escape", "U", "enter", "enter")
    assert "Haste: next general +2" in player.words
    assert len(player.page.draft_view.lit) > usual

    player.press("U")
    assert "(R14)" in player.words


def test_an_envoy_is_sent_with_a_card_of_the_hand(sit):
    player = sit(alone(bidding("louis_dor"), "france"))
    player.press("U")
    assert "9♠ counts as trump: influence 9" in player.words
    player.press("escape")
    assert "counts as trump" not in player.words
    player.press("U", "enter", "enter")

    assert moves(player.table, "france") == ["use louis_dor 9s", "discard 2c"]
