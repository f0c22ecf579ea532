"""The analyst keeps its contract at every kind of decision, in every scenario."""

from functools import cache
from itertools import takewhile
from random import Random

import pytest

from engine.bots.maria.hard import ANALYST
from engine.scenarios import find_scenario
from tests.engine.bots.maria.asking import chance, forget
from tests.engine.maria.advanced.proposals import proposals
from tests.engine.maria.games import crowded
from tests.positions import table_at

EFFORT = 0.02
VARIANTS = {
    "maria-intro": ("maria-intro", (), crowded(1)),
    "maria, two-player": ("maria", ("two-player",), {}),
    "road-to-war": ("road-to-war", (), {}),
    "maria-prelude": ("maria-prelude", (), {}),
}
every_variant = pytest.mark.parametrize("variant", VARIANTS)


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
    for number, (before, seat, _) in enumerate(moves):
        if len(game.options(before, seat)) > 1 and type(before.asked[seat][0]) not in kinds:
            own = takewhile(lambda move, seat=seat: move[1] == seat, moves[number:])
            kinds[type(before.asked[seat][0])] = before, seat, tuple(move[2] for move in own)
    return game, state, list(kinds.values())


def seen_by(game, state, seat, seed):
    return game.redeal(state, game.player_at(state, seat), Random(seed))


@every_variant
def test_verdicts_are_legal_ranked_and_cover_what_was_played(variant):
    game, _, decisions = moments(variant)
    for state, seat, played in decisions:
        known = seen_by(game, state, seat, 0)
        before = game.view(known, game.seats)

        found = ANALYST.weigh(game, known, seat, Random(0), EFFORT, played)

        assert game.view(known, game.seats) == before
        assert found[0].run[0] == ANALYST.choose(game, known, seat, Random(0), EFFORT)
        assert any(played[: len(each.run)] == each.run for each in found)
        hinted = ANALYST.weigh(game, known, seat, Random(0), EFFORT)
        assert [each for each in found if each in hinted] == hinted
        assert len({each.run for each in found}) == len(found)
        assert found == sorted(found, key=lambda each: -each.chance)
        assert all(0 <= each.chance <= 1 and 0 <= each.error < 1 for each in found)
        for each in found:
            trial = state.copy()
            for option in each.run:
                assert game.why_not(trial, seat, option) is None
                game.apply(trial, seat, option)


@every_variant
def test_neither_a_redeal_nor_what_it_remembers_changes_a_choice_or_a_chance(variant):
    game, _, decisions = moments(variant)
    for state, seat, _ in decisions:
        answers = []
        for world in (state, seen_by(game, state, seat, 1)):
            option = ANALYST.choose(game, world, seat, Random(0), EFFORT)
            answers.append((option, ANALYST.chance(game, world, seat)))
        forget()

        assert answers[0] == answers[1]
        assert ANALYST.choose(game, state, seat, Random(0), EFFORT) == answers[0][0]


def test_what_a_seat_cannot_know_does_not_change_its_hints():
    game, _, decisions = moments("road-to-war")
    for state, seat, _ in decisions:
        first, second = (
            ANALYST.weigh(game, seen_by(game, world, seat, 9), seat, Random(0), EFFORT)
            for world in (state, seen_by(game, state, seat, 1))
        )

        assert first == second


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
