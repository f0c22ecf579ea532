"""The analyst keeps its contract at every kind of decision, in every scenario."""

from functools import cache
from itertools import takewhile
from random import Random

import pytest

from engine.bots.maria.hard import ANALYST
from engine.maria.movement import Movement
from engine.maria.stages import Stage
from engine.scenarios import find_scenario
from tests.engine.bots.maria.asking import chance, forget
from tests.engine.maria.advanced.proposals import proposals
from tests.engine.maria.games import crowded
from tests.positions import table_at

EFFORT = 0.003
VARIANTS = {
    "maria-intro": ("maria-intro", (), crowded(1)),
    "maria, two-player": ("maria", ("two-player",), {}),
    "road-to-war": ("road-to-war", (), {}),
    "maria-prelude": ("maria-prelude", (), {}),
}
every_variant = pytest.mark.parametrize("variant", VARIANTS)


def kind(state, seat):
    return type(state.asked[seat][0]), state.stage is Stage.PRELUDE


@cache
def moments(variant):
    """A random game's last state, and one decision of each kind with what was then played."""
    scenario, options, position = VARIANTS[variant]
    game, rng, moves = find_scenario(scenario).game, Random(1), []
    state = game.from_position(options, 1, position)
    while seats := game.to_act(state):
        moves.append((state.copy(), seats[0], rng.choice(game.options(state, seats[0]))))
        game.apply(state, *moves[-1][1:])
    kinds = {}

    # A Prelude's search grows with its options, so there the shortest list is taken.
    def length(move):
        return len(game.options(*move[1][:2])) if move[1][0].stage is Stage.PRELUDE else 0

    for number, (before, seat, _) in sorted(enumerate(moves), key=length):
        if len(game.options(before, seat)) > 1 and kind(before, seat) not in kinds:
            own = takewhile(lambda move, seat=seat: move[1] == seat, moves[number:])
            kinds[kind(before, seat)] = before, seat, tuple(move[2] for move in own)
    return game, state, list(kinds.values())


def seen_by(game, state, seat, seed):
    return game.redeal(state, game.player_at(state, seat), Random(seed))


def first_met_in(variant):
    """Each kind of decision is tried once in a Prelude and once in the war, but a march always."""
    earlier = takewhile(lambda each: each != variant, VARIANTS)
    met = {kind(state, seat) for each in earlier for state, seat, _ in moments(each)[2]}
    met.discard((Movement, False))
    return [each for each in moments(variant)[2] if kind(*each[:2]) not in met]


@every_variant
def test_verdicts_are_legal_and_ranked_and_no_secret_or_memory_changes_them(variant):
    game = moments(variant)[0]
    for state, seat, played in first_met_in(variant):
        known, other_world = seen_by(game, state, seat, 0), seen_by(game, state, seat, 1)
        before = game.view(known, game.seats)
        found = ANALYST.weigh(game, known, seat, Random(0), EFFORT, played)
        own_chance = ANALYST.chance(game, state, seat)

        forget()
        chosen = ANALYST.choose(game, state, seat, Random(0), EFFORT)
        hinted = ANALYST.weigh(game, seen_by(game, other_world, seat, 0), seat, Random(0), EFFORT)

        assert game.view(known, game.seats) == before
        assert ANALYST.chance(game, other_world, seat) == own_chance
        assert found[0].run[0] == chosen or chosen not in game.options(state, seat)
        assert any(played[: len(each.run)] == each.run for each in found)
        assert [each for each in found if each in hinted] == hinted
        assert len({each.run for each in found}) == len(found)
        assert found == sorted(found, key=lambda each: -each.chance)
        assert all(0 <= each.chance <= 1 and 0 <= each.error < 1 for each in found)
        for each in found:
            trial = state.copy()
            for option in each.run:
                assert game.why_not(trial, seat, option) is None
                game.apply(trial, seat, option)


def test_a_finished_game_is_certain():
    game, end, _ = moments("maria-intro")

    chances = {seat: ANALYST.chance(game, end, seat) for seat in game.seats}

    assert chances == {seat: seat == game.result(end).winner for seat in game.seats}


def test_a_finished_practice_round_is_judged_by_its_war():
    game, end, _ = moments("maria-prelude")
    chances = [ANALYST.chance(game, end, seat) for seat in ("france", "prussia", "austria")]

    assert sum(chances) == pytest.approx(1, abs=0.1)
    assert min(chances) > 0.05
    assert ANALYST.chance(game, end, "pragmatic") == chances[1]


@pytest.mark.parametrize("scenario", ["maria-intro", "maria"])
def test_markers_and_cards_raise_a_chance(scenario):
    def french(**position):
        return chance(table_at(scenario, turn=4, stage="france", **position), "france")

    assert french(markers={"prag": "france", "eger": "france"}) > french()
    assert french(france={"hand": 12}) > french() > french(austria={"hand": 20})


def test_an_offer_is_answered_out_of_turn():
    game = find_scenario("maria").game
    state = game.from_position((), 1, {"stage": "france", "phase": "movement"})
    game.apply(state, "france", proposals(state, "france")[0])
    seat = next(seat for seat in game.seats if game.answers(state, seat))
    known = seen_by(game, state, seat, 0)

    assert ANALYST.choose(game, known, seat, Random(0), EFFORT) in game.answers(state, seat)
    hints = ANALYST.weigh(game, known, seat, Random(0), EFFORT)
    assert {each.run[0] for each in hints} == set(game.answers(state, seat))


def test_a_bid_is_weighed_when_saxony_has_gone_over_to_austria():
    game = find_scenario("maria").game
    position = {"turn": 5, "stage": "politics", "saxony_is": "austria", "tracks": {"saxony": 5}}
    state = game.from_position((), 1, position)

    assert ANALYST.weigh(game, seen_by(game, state, "prussia", 0), "prussia", Random(0), EFFORT)
