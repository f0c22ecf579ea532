"""The bots over whole games, and what their judgement rests on."""

from functools import cache
from random import Random

import pytest

from engine.bots.ww2.bounties import bounties, scores_each_turn
from engine.bots.ww2.levels import BOTS
from engine.scenarios import find_scenario
from engine.ww2.editions import edition
from engine.ww2.turn import income
from tests.engine.bots.playing import winner

GAME = find_scenario("ww2").game


@cache
def decisions(options=()):
    """The states of one game of `normal` bots, each with the seat that must decide."""
    state, rng, found = GAME.setup(options, 3), Random(3), []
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
    assert winner(level, "random", 1) == "axis"
    assert winner("random", level, 1) == "allies"


def test_a_choice_does_not_depend_on_where_the_hidden_cards_lie():
    for state, seat in decisions()[::3]:
        twins = state, GAME.redeal(state, (seat,), Random(1))
        deals = [GAME.redeal(each, (seat,), Random(0)) for each in twins]

        assert len({BOTS["normal"](GAME, deal, seat, Random(0)) for deal in deals}) == 1


def test_thinking_leaves_the_state_as_it_was():
    for state, seat in decisions()[::15]:
        before = GAME.view(state, GAME.seats), state.stack[:], dict(state.asked)

        BOTS["normal"](GAME, state, seat, Random(0))

        assert (GAME.view(state, GAME.seats), state.stack, state.asked) == before


@pytest.mark.parametrize("options", [(), ("total-war",)])
def test_bounties_pay_what_the_rules_pay(options):
    every_card = [card for own in edition(total_war=bool(options)).cards for card in own.values()]
    for state, _ in decisions(options)[::10]:
        state = GAME.copy(state)
        board = state.board
        for card in filter(scores_each_turn, every_card):
            if not board.home_occupied(card.owner):
                state.statuses[card.owner] = (card,)
                paid = sum(bounty.pays(list(board.pieces)) for bounty in bounties((card,)))

                assert bounties((card,))
                assert paid == income(state, card.owner) - board.star_points(card.owner)
