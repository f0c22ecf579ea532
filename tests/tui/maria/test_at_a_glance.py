"""What the table tells at a glance: the news, the armies, the race and the fortresses in danger."""

import pytest

from saves.settings import Settings, store_settings
from tests.engine.maria.advanced.games import play, position
from tests.engine.maria.advanced.scenes import army, decline, move, wait_for
from tests.engine.maria.shipped import ADVANCED
from tests.tui.maria.keys import aim
from tests.tui.maria.positions import battle, silesia

SMALL, USUAL, LARGE = SIZES = (80, 24), (120, 36), (200, 55)
AUSTRIA = {"all": "random", "austria": "human"}
FREDERICK = {"all": "random", "prussia": "human", "pragmatic": "human"}


def after_the_fall_of_prag():
    table = position(
        "france",
        holders=AUSTRIA,
        france=army(broglie="beraun"),
        austria=army(karl="wien"),
        prussia=army(friedrich="berlin"),
    )
    move(table, "broglie", "prag welwarn")
    wait_for(table, "austria")
    return table


def broglie_at_beraun(karl):
    france, austria = army(broglie="beraun"), army(karl=karl)
    return position("austria", holders=AUSTRIA, france=france, austria=austria)


@pytest.mark.parametrize("size", SIZES)
def test_the_fall_of_prag_is_said_first_and_marked_on_the_map(sit, size):
    player = sit(after_the_fall_of_prag(), size=size)
    assert "Since your turn: ✗ You lose Prag to France" in player.words
    assert player.page.map.showing.scene.lost == {"prag"}
    player.press(".")
    assert player.page.map.showing.scene.cursor == "prag"


def test_the_digest_grows_while_its_moments_are_shown(sit):
    player = sit(after_the_fall_of_prag(), size=SMALL)
    player.press(".")
    assert player.page.since_your_turn.size.height == 8
    player.press("escape")
    assert player.page.since_your_turn.size.height == 2


def test_a_fortress_in_reach_is_named_until_a_general_comes_to_protect_it(sit):
    player = sit(broglie_at_beraun("deutschbrod"), size=LARGE)

    def in_danger():
        return next(line for line in player.screen.splitlines() if "Unprotected" in line)

    assert "Prag" in in_danger()
    assert "prag" in player.page.map.showing.scene.exposed
    aim(player, "kolin")
    player.press("enter")
    assert "Prag" not in in_danger()


def test_the_smallest_window_names_the_key_to_every_general_and_to_who_threatens(sit):
    player = sit(broglie_at_beraun("wien"), size=SMALL)
    assert "C armies" in player.words
    player.press("C")
    for words in ("France enemy", "Broglie", "Beraun", "Karl", "Wien", "Prag", "(Broglie)"):
        assert words in player.words


def test_the_captions_name_the_players_own_keys(sit):
    store_settings(Settings(keys={"armies": "V", "cards": "O", "deals": "I"}))
    player = sit(broglie_at_beraun("wien"), size=SMALL, pace=None)
    assert "V armies O politics I deals" in player.words


def test_frederick_sees_every_general_of_the_game_with_his_town(sit):
    table = position(
        "prussia", holders=FREDERICK, people=(("prussia", "pragmatic"),), only_listed=False
    )
    lines = [line[82:] for line in sit(table, size=USUAL).screen.splitlines()]
    generals = [each for each in table.view().pieces.values() if each.rank and each.city]
    assert len(generals) == 20
    for general in generals:
        assert any(
            general.name in line and ADVANCED.board.town(general.city).short in line
            for line in lines
        )


def test_a_low_army_sheet_counts_what_it_leaves_out(sit):
    table = position(
        "prussia", holders=FREDERICK, people=(("prussia", "pragmatic"),), only_listed=False
    )
    assert "C 3 more on the map" in sit(table, size=(120, 24)).words


def test_the_eliminated_share_a_row_and_crowd_out_nobody_on_the_map(sit):
    gone = dict.fromkeys(("traun", "neipperg", "arenberg", "batthyany"), "eliminated")
    people = (("prussia", "pragmatic"),)
    table = position(
        "prussia", holders=FREDERICK, people=people, only_listed=False, austria={"generals": gone}
    )
    side = "\n".join(line[82:] for line in sit(table, size=USUAL).screen.splitlines())
    assert "eliminated: A2 A4 A5 A6" in side
    assert all(
        each.name in side for each in table.view().pieces.values() if each.rank and each.city
    )


def test_the_top_line_names_the_closest_to_winning_first(sit):
    words = sit(position("france", austria={"victories": 1}), size=USUAL).screen.splitlines()[0]
    assert "Closest to winning: Austria needs 2 more markers, Pragmatic 8, France 11" in words


def test_the_battle_pane_beside_the_armies_tells_the_whole_cost_of_giving_up(sit):
    assert "Giving up now: lose 2 troops, be eliminated" in sit(battle(), size=(100, 30)).words


def test_the_whole_map_keeps_the_outlook_of_a_move(sit):
    player = sit(silesia(), size=USUAL)
    assert "Z whole map" in player.key_bar
    player.press("Z")
    aim(player, "neustadt")
    assert player.page.map.size == (120, 33)
    assert "via Brieg" in player.words


def test_both_logs_mark_where_my_last_move_ended(sit):
    table = broglie_at_beraun("wien")
    play(table, "done")
    move(table, "karl", "tulln")
    wait_for(table, "politics")
    while table.to_act != ("austria",):
        decline(table)
    player = sit(table, size=(200, 80))
    for _ in range(2):
        before, after = player.words.split("your last turn's moves ended here")
        assert "to Tulln" in before
        assert "lays no card" in after
        player.press("n")


@pytest.mark.parametrize("size", SIZES)
def test_all_that_my_last_battle_brought_about_is_said_at_my_next_decision(sit, size):
    table = position(
        "austria",
        turn=3,
        holders=AUSTRIA,
        saxony=army(rutowski="kolin 3"),
        austria=army(karl="czaslau 8") | {"hand": ["10s"]},
    )
    wait_for(table, "winter")
    while table.to_act != ("austria",):
        decline(table)
    player = sit(table, size=size)
    pane = player.page.since_your_turn.region
    rows = player.screen.splitlines()[pane.y : pane.bottom]
    words = " ".join(" ".join(row[: pane.right].strip("│ ") for row in rows).split())
    for told in ("Rutowski", "major victory", "Saxony becomes neutral", "inter scores", "to go:"):
        assert told in words
