"""What holds throughout random games."""

from itertools import islice
from random import Random

import pytest

from engine.core.events import Checkpoint
from engine.maria.edition import INTRO
from engine.maria.movement import Movement, NextRoad
from engine.maria.powers import POWERS
from engine.maria.queries import overlays
from engine.maria.queries.routes import outlook, routes, why_not_reach
from engine.maria.troops import split_of
from tests.engine.maria.games import GAME, random_states


def test_every_city_is_found_by_each_of_its_names():
    board = INTRO.board
    for city, town in enumerate(board.towns):
        assert {board.lookup.find(name) for name in (town.id, town.name, town.short)} == {city}


@pytest.mark.parametrize("seed", range(3))
def test_the_true_troops_are_always_among_those_remembered_as_possible(seed):
    for state in random_states(seed):
        assert all(state.memory[power].allows(split_of(state, power)) for power in POWERS)


def test_a_position_keeps_all_that_is_remembered():
    events = []
    list(random_states(0, events))
    for state in (event.state for event in events if isinstance(event, Checkpoint)):
        again = []
        GAME.from_position((), 0, GAME.position(state), again)

        assert again[0].state.memory == state.memory
        assert GAME.position(again[0].state) == GAME.position(state)


def moving(seed, every):
    """Some states in which pieces can move, with the seat and its view."""
    for state in islice(random_states(seed), 0, None, every):
        (seat, (decision, _)), *_ = state.asked.items()
        if isinstance(decision, Movement | NextRoad):
            yield state, seat, GAME.view(state, [seat])


def test_a_route_is_a_legal_run_that_does_what_its_outlook_says():
    rng, tried = Random(0), 0
    for state, seat, view in moving(0, 25):
        own = [name for name, piece in view.pieces.items() if view.powers[piece.power].seat == seat]
        piece, forced = view.march.piece if view.march else rng.choice(own), rng.random() < 0.3
        for city, each in routes(view, piece, forced=forced).items():
            route, after = rng.choice(each), GAME.copy(state)
            for option in route.run:
                assert GAME.why_not(after, seat, option) is None
                GAME.apply(after, seat, option)
            then, foreseen = GAME.view(after, ()), outlook(view, piece, route.path, forced=forced)

            assert (then.march, then.pieces[piece].city, foreseen.route) == (None, city, route)
            assert foreseen.supply == {name: then.pieces[name].supply for name in foreseen.supply}
            assert set(route.conquers) == {
                name
                for name, fortress in then.fortresses.items()
                if fortress.controller != view.fortresses[name].controller
            }
            tried += 1
    assert tried > 100


def test_a_city_is_out_of_reach_exactly_when_there_is_a_reason():
    rng, board = Random(0), INTRO.board
    for state, _, view in moving(1, 40):
        piece = rng.choice(state.on_map(INTRO.pieces))
        near = board.ids_of(board.within(state.at[piece.number], 5))
        for forced in (False, True):
            in_reach = routes(view, piece.id, forced=forced)
            for city in rng.sample(near, 8):
                refusal = why_not_reach(view, piece.id, city, forced=forced)
                assert (refusal is None) == (city in in_reach)


def test_the_overlays_agree_with_the_view():
    for _, _, view in moving(2, 100):
        for name, piece in view.pieces.items():
            if piece.rank and piece.city:
                assert overlays.supply(view, piece.power).get(piece.city) == piece.supply
                enemy = "prussia" if piece.power == "austria" else "austria"
                reach = overlays.enemy_reach(view, enemy)
                assert all(
                    name in reach[city].enter for city in routes(view, name) if not view.march
                )
        for city, fortress in view.fortresses.items():
            protection = overlays.protection(view, fortress.controller)
            assert protection.get(city, ()) == fortress.protectors
