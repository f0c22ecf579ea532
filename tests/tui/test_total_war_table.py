"""Total War at the table, by real keys."""

import pytest

from engine.table import Table
from tests.positions import table_at
from tests.tui.positions import BOTS, german_turn, moves

TOTAL_WAR = ("total-war",)
CROWD = {
    "uk": {"pieces": ["uk", "north_sea", "western_europe"], "air_forces": ["north_sea"]},
    "us": {"pieces": ["east_us", "north_atlantic", "north_sea"]},
    "france": {"pieces": ["western_europe", "north_sea", "africa"], "air_forces": ["africa"]},
    "china": {"air_forces": ["china"]},
}


def air_war(hand=("land_battle", "air_power", "sea_lion"), flying=("eastern_europe",), **more):
    return german_turn(hand, germany={"air_forces": list(flying)}, options=TOTAL_WAR, **more)


def air_forces(player):
    return set(player.table.view().countries["germany"].air_forces)


def discard_as_the_play(player):
    player.select("Sea Lion")
    player.press("x")


def test_air_power_waits_for_the_air_step_and_then_takes_a_digit_and_a_letter(sit):
    player = sit(air_war(flying=()))
    player.select("Air Power")
    assert "Air Power waits for your Air step" in player.screen

    discard_as_the_play(player)
    assert "►Germany Air" in player.words
    player.select("Air Power")
    player.press(player.letter_of("eastern_europe"))

    assert air_forces(player) == {"eastern_europe"}


def test_enter_alone_passes_the_air_step(sit):
    player = sit(air_war())
    discard_as_the_play(player)

    player.press("enter")

    assert moves(player.table, "germany") == ["discard sea_lion", "pass"]


def test_a_lone_player_is_spared_an_empty_air_step_and_can_undo_past_it(sit):
    player = sit(air_war(("land_battle", "sea_lion"), flying=()))
    discard_as_the_play(player)
    assert moves(player.table, "germany") == ["discard sea_lion", "pass"]
    player.press("u")
    assert moves(player.table, "germany") == []


def test_marshalling_is_one_gesture_that_can_be_abandoned(sit):
    player = sit(air_war())
    discard_as_the_play(player)
    player.select("Marshal")
    player.press("enter", "1", "enter")
    assert "Marshal an air force where?" in player.screen
    assert "move an air force" in player.words  # Not the card that was paid.
    assert moves(player.table, "germany") == ["discard sea_lion"]

    player.press(player.letter_of("germany"))

    assert air_forces(player) == {"germany"}


def test_keeping_every_card_is_confirmed_first(sit):
    player = sit(air_war())
    discard_as_the_play(player)

    player.press("p")
    assert "Enter keep all: lose 1 point" in player.key_bar
    player.press("enter")
    assert "Keeping all your cards costs 1 point. Do it anyway?" in player.screen
    player.press("escape", "1", "enter")

    assert moves(player.table, "germany")[2:4] == ["discard land_battle", "done"]


def test_a_bolster_is_offered_from_the_hand_and_can_be_muted(sit):
    player = sit(air_war(("fallschirmjager", "sea_lion")), size=(80, 24))
    assert "Your Play step starts. React?" in player.screen
    assert "Fallschirmjäger  battle on land next to your air force" in player.screen

    player.press("M", "right", "enter")

    assert "Play a card" in player.screen
    assert player.table.standing_order("germany", "fallschirmjager").does == "turn"


def test_what_declining_air_defense_would_cost_shows_on_the_smallest_screen(sit):
    soviet = {"armies": ["moscow", "ukraine"], "hand": ["land_battle", "guards"]}
    german = {"armies": ["germany", "eastern_europe"], "air_forces": ["eastern_europe"], "hand": 0}
    holders = BOTS | {"germany": "human"}
    table = table_at(
        "ww2", options=TOTAL_WAR, holders=holders, round=2, turn="ussr", ussr=soviet, germany=german
    )
    table.choose("ussr", "play land_battle", "space eastern_europe")

    player = sit(table, size=(80, 24))

    assert "! if you pass: loses Eastern Europe" in player.screen


def test_the_hand_keeps_its_order_while_a_bolster_is_paid_for(sit):
    british = {"hand": ["warsaw_uprising", "raf", "singapore", "build_army", "land_battle"]}
    holders = BOTS | {"uk": "human"}
    table = table_at("ww2", options=TOTAL_WAR, holders=holders, round=2, turn="uk", uk=british)
    table.choose("uk", "discard raf")
    if not table.is_reaction:
        table.choose("uk", "pass")
    player = sit(table)

    player.press("1", "enter", "1", "3", "4", "enter", "enter")

    assert moves(player.table, "uk")[3:5] == ["discard build_army", "discard singapore"]


@pytest.mark.parametrize(
    ("size", "signs"),
    [
        ((80, 24), ["BAF^", "DE^", "CN^", "FR^!"]),
        ((120, 36), ["UK^ US FR", "FR UK", "[DE^]", "France +1", "China +2"]),
        ((200, 55), ["UK^ US FR", "[CN^]", "France +1", "China +2", "3 navies, 1 air"]),
    ],
)
def test_air_forces_france_and_china_show_at_every_size_without_colour(
    sit, monkeypatch, size, signs
):
    monkeypatch.setenv("NO_COLOR", "1")
    player = sit(air_war(**CROWD), size=size, ascii_only=True)

    assert [sign for sign in signs if sign not in player.screen] == []
    assert player.screen.isascii()


def test_the_star_follows_the_soviet_government(sit):
    player = sit(air_war(ussr={"table": ["government_evacuates_to_kuibyshev"]}))

    top, _, below = player.screen.partition("\n")
    assert "Siberia☆0" in below
    assert "Moscow☆0" in below
    assert "⌂" in below
    assert "Pays you nothing: Moscow★ and Siberia★" in top


def test_why_not_quotes_a_rule_of_total_war(sit):
    player = sit(air_war(("ju87", "sea_lion")))
    player.select("Ju-87")

    player.press("y")

    assert "T26 Bolsters follow the rules for reactions" in player.words


@pytest.mark.parametrize(
    ("options", "words"), [((), "an army"), (TOTAL_WAR, "a Soviet or Chinese")]
)
def test_a_bracket_is_shown_only_with_the_option(sit, options, words):
    soviet = {"prelude_hand": ["long_march", "t_34"]}
    holders = BOTS | {"ussr": "human"}
    player = sit(table_at("prelude", options=options, holders=holders, turn="ussr", ussr=soviet))

    player.press("?")

    assert f"Recruit {words}" in player.words


def test_a_practice_round_ends_in_a_debrief_and_the_next_keeps_the_option(sit):
    player = sit(Table.new("prelude", BOTS | {"uk": "human"}, options=TOTAL_WAR, seed=2))
    player.play_on()
    assert "What each side gained" in player.screen

    player.press("enter")

    assert player.table.options == set(TOTAL_WAR)


def test_a_watcher_sees_a_whole_game_and_its_ending(sit):
    player = sit(Table.new("ww2", BOTS, options=TOTAL_WAR, seed=3), size=(200, 55))
    player.play_on()
    assert "Game over" in player.screen

    player.press("n", "home")
    while "China scores" not in player.screen:
        before = player.screen
        player.press("pagedown")
        assert player.screen != before
