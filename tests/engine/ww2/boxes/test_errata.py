"""Each corrected card, as it is and as a game of format 1 still has it."""

from dataclasses import replace

import pytest

from engine.core.box import NO_BOX, Box
from engine.history import History
from engine.scenarios import SCENARIOS
from saves.store import open_game
from tests.engine.ww2.games import total_war
from tests.saves.games import SAMPLES

WW2 = SCENARIOS["ww2"]
OLD = WW2.earlier_box(1)
STORED = sorted(SAMPLES.glob("total-war-before-the-errata-*.toml"))

then_and_now = pytest.mark.parametrize("box", [OLD, NO_BOX], ids=["then", "now"])


@then_and_now
def test_tank_desant_costs_both_cards(box):
    def after_a_build(*held):
        game = total_war("SU", table="tank_desant", box=box, SU={"hand": ["build_army", *held]})
        return game.take("play build_army, space ukraine")

    assert ("use tank_desant" in after_a_build("land_battle", "guards").options) == (box is OLD)
    game = after_a_build("land_battle", "build_army", "guards").take("use tank_desant")
    assert len(game["SU"].secrets.hand) == (2 if box is OLD else 1)


@then_and_now
@pytest.mark.parametrize(
    ("turn", "card"),
    [
        ("SU", "asian_reserves"),
        ("SU", "fortress_rebuilt"),
        ("US", "our_philosophy_of_government"),
        ("JP", "mitsubishi_j8m"),
    ],
)
def test_four_bolsters_are_used_as_the_draw_step_starts(box, turn, card):
    soviet = {"hand": ["build_army"] * 3, "played": ["build_army", "leningrad"]}
    board = "JP japan sea_of_japan^; CN china^"
    game = total_war(turn, board, table=card, box=box, SU=soviet, UK={"played": ["destroyers"]})

    while f"use {card}" not in game.options:
        game.decline()

    assert (game.turn, game.view.step) == (turn, "discard" if box is OLD else "draw")


@then_and_now
def test_usmc_answers_a_navy_next_to_a_pacific_sea(box):
    game = total_war("US", "US china; JP japan", hand="build_navy", table="usmc", box=box)

    game.take("play build_navy")

    assert game.spaces_of("US") == {"china", "sea_of_japan"}
    assert ("use usmc" in game.options) == (box is not OLD)


@then_and_now
def test_retreat_and_regroup_can_recruit_the_lost_army_again(box):
    board = "SU moscow russia mongolia china szechuan india vladivostok; DE ukraine"
    game = total_war("DE", board, hand="land_battle", table="retreat_and_regroup", box=box)

    game.take("play land_battle, space moscow, use retreat_and_regroup, space siberia")

    if box is OLD:  # No army is in reserve yet, and the doomed one cannot be lifted.
        assert game.targets == game.spaces_of("SU") - {"moscow"}
    else:
        assert {"siberia", "moscow"} & game.spaces_of("SU") == {"siberia"}


@pytest.mark.parametrize(
    ("code", "old", "printed"),
    [
        ("IT", "Ireland Revolts", "Operation Lobster"),
        ("UK", "Commonwealth Irregulars", "British Colonial Forces"),
        ("DE", "Arkhangelsk Overrun", "Arkhangelsk Falls"),
        ("JP", "Submarine Support", "Submarines Support Fleet"),
        ("UK", "Élan Vital", "Élan"),
        ("IT", "Italy Completes Carriers Early", "Italy Completes Carriers"),
        ("UK", "Singapore", "Singapore Fortified"),
    ],
)
def test_a_card_has_its_printed_title_and_its_old_one_can_be_typed(code, old, printed):
    seat = {"IT": "italy", "UK": "uk", "DE": "germany", "JP": "japan"}[code]
    game = WW2.game_with(NO_BOX, ["total-war"])
    state = game.from_position(["total-war"], 1, {"round": 1, seat: {"hand": [old]}})

    (held,) = game.view(state, [seat]).countries[seat].secrets.hand
    assert game.card(held).name == printed
    assert WW2.game_with(OLD, ["total-war"]).card(held).name == old


def _plays_whole(record, box):
    game = WW2.game_with(box, record.options)
    history = History(game, replace(record, box=box), None)
    for seat, option in record.journal:
        if game.why_not(history.state, seat, option):
            return False
        history.play(seat, option)
    return history.position() == record.position


NEEDED = [("cards", key) for key, card in OLD.data["cards"].items() if "name" not in card]
NEEDED += [("rules", "minors_marshal_apart"), ("rules", "shaef_shares_stars")]


@pytest.fixture(scope="module")
def records():
    return [open_game(path).table.record() for path in STORED]


def test_the_released_programs_games_replay_to_their_last_move(records):
    assert [_plays_whole(record, record.box) for record in records] == [True, True]


@pytest.mark.parametrize(("table", "key"), NEEDED)
def test_each_old_value_is_one_that_those_games_used(records, table, key):
    rest = {each: value for each, value in OLD.data[table].items() if each != key}
    corrected = Box({**OLD.data, table: rest})

    assert not all(_plays_whole(record, corrected) for record in records)
