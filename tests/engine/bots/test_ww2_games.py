"""The bots over whole games, and what their judgement rests on."""

from functools import cache
from math import isfinite
from random import Random

import pytest

from engine.bots.ww2 import BOTS
from engine.bots.ww2.appraisal import Appraiser
from engine.bots.ww2.bounties import bounties, scores_each_turn
from engine.ww2.editions import edition
from engine.ww2.turn import income
from tools.benchmarks.strength import GAME, play
from tui.cli.commands.simulate import wilson_interval

EVERY_CARD = [card for cards in edition().cards for card in cards.values()]


@cache
def decisions():
    """The states of one game of `normal` bots, each with the seat that must decide."""
    state, rng, found = GAME.setup((), 3), Random(3), []
    while seats := GAME.to_act(state):
        found.append((GAME.copy(state), seats[0]))
        seen = GAME.redeal(state, seats[:1], rng)
        option = BOTS["normal"](GAME, seen, seats[0], rng)
        assert option in GAME.options(state, seats[0])
        assert len(found) < 2000
        GAME.apply(state, seats[0], option)
    return found


@pytest.mark.parametrize("level", BOTS)
def test_each_level_beats_random_play_from_either_side(level):
    assert GAME.result(play(level, "random", 1)).winner == "axis"
    assert GAME.result(play("random", level, 1)).winner == "allies"


def test_a_choice_does_not_depend_on_the_cards_that_a_redeal_invents():
    for state, seat in decisions()[::3]:
        deals = [GAME.redeal(state, (seat,), Random(deal)) for deal in range(2)]

        assert len({BOTS["normal"](GAME, deal, seat, Random(0)) for deal in deals}) == 1


def test_thinking_leaves_the_state_as_it_was():
    for state, seat in decisions()[::15]:
        before = GAME.view(state, GAME.seats), state.stack[:], dict(state.asked)

        BOTS["normal"](GAME, state, seat, Random(0))

        assert (GAME.view(state, GAME.seats), state.stack, state.asked) == before


def test_every_card_has_a_worth_at_every_stage():
    for state, _ in decisions()[::60]:
        worths = list(map(Appraiser(state).worth, EVERY_CARD))

        assert all(isfinite(worth) and worth >= 0 for worth in worths)


def test_bounties_pay_what_the_rules_pay():
    for state, _ in decisions()[::10]:
        state = GAME.copy(state)
        board = state.board
        for card in filter(scores_each_turn, EVERY_CARD):
            if not board.home_occupied(card.owner):
                state.statuses[card.owner] = (card,)
                paid = sum(bounty.pays(list(board.pieces)) for bounty in bounties((card,)))

                assert bounties((card,))
                assert paid == income(state, card.owner) - board.star_points(card.owner)


def test_the_ladders_interval_is_wilsons():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
