"""What hints and the coach rely on, at every kind of decision that random games come to."""

from functools import cache
from random import Random

import pytest

from engine.bots.analysis import VERDICTS
from engine.bots.ww2.glance import Glance
from engine.bots.ww2.hard import ANALYST
from engine.bots.ww2.net import shipped_net
from engine.bots.ww2.playouts import HASTY
from engine.scenarios import find_scenario
from engine.ww2.effects.deck import PickStatus
from engine.ww2.play_step import PlayStep

WAR, PRACTICE = find_scenario("ww2").game, find_scenario("prelude").game
VARIANTS = (PRACTICE, ()), (WAR, ()), (WAR, ("total-war",)), (WAR, ("no-prelude", "total-war"))
ONE_DEAL = 0.05  # An effort.


def random_game(game, options, seed):
    state, rng = game.setup(options, seed), Random(seed)
    while seats := game.to_act(state):
        yield state, seats[0]
        game.apply(state, seats[0], rng.choice(game.options(state, seats[0])))
    yield state, None


@cache
def decisions():
    """The first of each kind."""
    found = {}
    for seed in range(3):
        for game, options in VARIANTS:
            for state, seat in random_game(game, options, seed):
                if seat and len(game.options(state, seat)) > 1:
                    kind = type(state.asked[seat][0]), state.phase
                    found.setdefault(kind, (game, game.copy(state), seat))
    return list(found.values())


def seen(game, state, seat, seed=0):
    return game.redeal(state, (seat,), Random(seed))


def test_it_weighs_what_was_played_beside_its_own_answers_at_every_kind_of_decision():
    assert len(decisions()) > 20
    for game, state, seat in decisions():
        state, played = seen(game, state, seat), game.options(state, seat)[-1:]
        before = game.view(state, game.seats), state.stack[:]

        verdicts = ANALYST.weigh(game, state, seat, Random(0), 0, played)
        choice = ANALYST.choose(game, state, seat, Random(0), 0)

        runs, odds = [each.run for each in verdicts], [each.chance for each in verdicts]
        assert played in runs
        assert 1 < len(runs) == len(set(runs))
        assert odds == sorted(odds, reverse=True)
        assert 0 <= odds[-1] <= odds[0] <= 1
        assert verdicts[0].error == 0 < verdicts[1].error
        assert all(game.preview(state, seat, run).refusal is None for run in runs)
        assert choice in game.options(state, seat)
        assert (game.view(state, game.seats), state.stack) == before


def test_the_chance_reads_no_card_that_the_seat_cannot_see():
    for game, state, seat in decisions():
        told = [ANALYST.chance(game, seen(game, state, seat, seed), seat) for seed in range(2)]

        assert told == [ANALYST.chance(game, state, seat)] * 2


@pytest.mark.parametrize("number", range(0, 24, 5))
def test_neither_hidden_cards_nor_earlier_calls_change_a_verdict(number):
    game, state, seat = decisions()[number]
    twin = seen(game, state, seat, seed=5)

    first = ANALYST.weigh(game, seen(game, state, seat), seat, Random(1), ONE_DEAL)
    shipped_net.cache_clear()

    assert ANALYST.weigh(game, seen(game, twin, seat), seat, Random(1), ONE_DEAL) == first


@pytest.mark.parametrize("number", range(1, 24, 4))
def test_what_was_played_changes_no_other_verdict(number):
    game, state, seat = decisions()[number]
    state, played = seen(game, state, seat), game.options(state, seat)[-1:]

    hinted = ANALYST.weigh(game, state, seat, Random(1), ONE_DEAL)
    coached = ANALYST.weigh(game, state, seat, Random(1), ONE_DEAL, played)

    assert [(each.chance, each.error) for each in coached[: len(hinted)]] == [
        (each.chance, each.error) for each in hinted
    ]
    assert len(hinted) <= VERDICTS


def test_every_playout_is_legal_begins_with_its_answer_and_shares_its_deal():
    for game, state, seat in decisions()[::3]:
        best, *others = ANALYST.weigh(game, seen(game, state, seat), seat, Random(0), ONE_DEAL)

        for verdict in (best, *others):
            start, moves, *_ = verdict.playouts[0]
            assert start is best.playouts[0].start
            assert moves[0] == (seat, verdict.run[0])
            trial = game.copy(start)
            for mover, option in moves:
                assert option in game.options(trial, mover)
                game.apply(trial, mover, option)


def test_more_effort_leaves_less_doubt():
    game, state, seat = next(
        each for each in decisions() if isinstance(each[1].asked[each[2]][0], PlayStep)
    )

    guessed, tried = (
        ANALYST.weigh(game, seen(game, state, seat), seat, Random(0), effort)
        for effort in (0, 0.35)
    )

    assert tried[1].error < guessed[1].error


def test_a_finished_war_is_certain_and_a_finished_practice_round_is_not():
    *_, (war, _) = random_game(WAR, (), 1)
    *_, (practice, _) = random_game(PRACTICE, (), 1)

    for side, seats in WAR.teams.items():
        assert ANALYST.chance(WAR, war, seats[0]) == (WAR.result(war).winner == side)
        assert 0.02 < ANALYST.chance(PRACTICE, practice, seats[0]) < 0.98


@pytest.mark.parametrize("seed", [2, 3, 4])
def test_a_playout_chooses_anew_among_the_cards_that_its_own_deal_turns_up(seed):
    hand = {"prelude_hand": ["kaiser_wilhelm_society", "ersatz_goods"]}
    state = PRACTICE.from_position((), seed, {"phase": "prelude", "germany": hand})
    played = ("play kaiser_wilhelm_society",)
    verdicts = ANALYST.weigh(PRACTICE, state, "germany", Random(0), 0.5, played)

    chosen, best = [], []
    for start, moves, *_ in next(each for each in verdicts if each.run == played).playouts:
        trial = start.copy()
        PRACTICE.apply(trial, *moves[0])
        if "germany" in trial.asked and isinstance(trial.asked["germany"][0], PickStatus):
            chosen.append(moves[1])
            best.append(
                Glance(PRACTICE, shipped_net(), trial, "germany", HASTY).lines()[0].moves[0]
            )
    assert len(set(best)) > 1
    assert chosen == best
