"""In crowded random games, the queries, the engine and a second reading of the rules agree."""

from functools import cache
from random import Random

import pytest

from engine.core.errors import Refusal
from engine.maria.queries import overlays
from engine.maria.queries.routes import outlook, routes, why_not_reach
from engine.maria.retreat import retreat_ends
from tests.engine.maria import referee
from tests.engine.maria.games import GAME, random_states
from tests.engine.maria.shipped import INTRO
from tests.engine.maria.sketch import Sketch


@cache
def _states():
    return [GAME.copy(state) for seed in range(4) for state in random_states(seed)]


def sample(count, verb):
    """States in which this kind of option is offered, each with the seat asked and its view."""
    asked = [(state, GAME.to_act(state)[0]) for state in _states()]
    fitting = [
        (state, seat)
        for state, seat in asked
        if any(option.startswith(verb) for option in GAME.options(state, seat))
    ]
    return [(s, seat, GAME.view(s, [seat])) for s, seat in Random(0).sample(fitting, count)]


def movers(count):
    rng = Random(0)
    for state, seat, view in sample(count, "move "):
        own = [
            name
            for name, piece in view.pieces.items()
            if piece.city and not piece.moved and view.powers[piece.power].seat == seat
        ]
        for forced in (False, True):
            yield state, seat, view, rng.choice(own), forced


def deeds_of(route):
    return tuple(map(frozenset, (route.conquers, route.marks, route.takes, route.clears)))


def after_run(state, seat, run):
    state = GAME.copy(state)
    for option in run:
        assert GAME.why_not(state, seat, option) is None
        GAME.apply(state, seat, option)
    return GAME.view(state, ())


def test_the_routes_are_every_different_outcome_that_the_rules_allow():
    done = [0] * 4
    for state, seat, view, piece, forced in movers(80):
        paths = referee.paths(view, piece, forced)
        allowed = {(path[-1], referee.deeds(view, piece, path, forced)) for path in paths}
        allowed -= {(view.pieces[piece].city, (frozenset(),) * 4)}
        found = [route for each in routes(view, piece, forced=forced).values() for route in each]

        assert sorted(route.path[-1] for route in found) == sorted(city for city, _ in allowed)
        assert {(route.path[-1], deeds_of(route)) for route in found} == allowed
        assert {route.path for route in found} <= set(paths)
        assert (f"{'march' if forced else 'move'} {piece}" in GAME.options(state, seat)) == bool(
            paths
        )
        done = [n + any(deeds[i] for _, deeds in allowed) for i, n in enumerate(done)]
    assert all(done)


def test_a_route_is_a_legal_run_that_does_what_its_outlook_says():
    rng, fights = Random(0), 0
    half_made = [(*each, each[2].march.piece, each[2].march.forced) for each in sample(20, "to ")]
    for state, seat, view, piece, forced in (*movers(50), *half_made):
        found = [route for each in routes(view, piece, forced=forced).values() for route in each]
        for route in rng.sample(found, min(4, len(found))):
            foreseen = outlook(view, piece, route.path, forced=forced)
            then, end = after_run(state, seat, route.run), route.path[-1]
            changed = [(c, f, then.fortresses[c]) for c, f in view.fortresses.items()]
            mover = view.pieces[piece]

            assert (then.march, then.pieces[piece].city, foreseen.route) == (None, end, route)
            assert deeds_of(route) == (
                {city for city, old, new in changed if old.controller != new.controller},
                {city for city, old, new in changed if old.question != new.question},
                {n for n, each in view.pieces.items() if each.city and not then.pieces[n].city},
                set(view.hussars) - set(then.hussars),
            )
            assert foreseen.supply == {name: then.pieces[name].supply for name in foreseen.supply}
            assert {piece, foreseen.joins} - {None} == set(then.forces[end].pieces)
            assert {fight.city for fight in foreseen.fights} == {
                each.city
                for each in then.pieces.values()
                if mover.rank and each.rank and each.city in referee.MAIN[end]
                if referee.enemies(mover.power, each.power)
            }
            fights += len(foreseen.fights)
    assert fights


def test_a_path_walked_step_by_step_is_refused_exactly_where_the_rules_and_the_engine_stop_it():
    rng = Random(0)
    for state, seat, view, piece, forced in movers(30):
        legal, path = set(referee.paths(view, piece, forced)), (view.pieces[piece].city,)
        while not isinstance(outlook(view, piece, path, forced=forced), Refusal):
            near = sorted(referee.MAIN[path[-1]])
            tried = {city: outlook(view, piece, (*path, city), forced=forced) for city in near}
            onward = [city for city in near if not isinstance(tried[city], Refusal)]
            assert onward == [city for city in near if (*path, city) in legal]
            path += (rng.choice(onward or near),)

        run = [f"{'march' if forced else 'move'} {piece}", *(f"to {city}" for city in path[1:])]
        assert GAME.preview(state, seat, run).refusal


def test_a_city_is_out_of_reach_exactly_when_there_is_a_reason():
    rng = Random(0)
    for _, _, view, piece, forced in movers(20):
        in_reach, away = (
            routes(view, piece, forced=forced),
            referee.distances([view.pieces[piece].city]),
        )
        for city in rng.sample([city for city in away if away[city] <= 5], 6):
            refusal = why_not_reach(view, piece, city, forced=forced)
            assert (refusal is None) == (city in in_reach)
            assert refusal is None or "too far" not in refusal.reason or away[city] > 2


def test_supply_is_as_the_rules_say_in_the_view_and_in_the_overlay():
    rng, prices = Random(0), set()
    for _, _, view in sample(25, "move "):
        generals = [piece for piece in view.pieces.values() if piece.rank and piece.city]
        for piece in generals:
            assert piece.supply == referee.supply_price(view, piece.power, piece.city)
        power = rng.choice(list(view.powers))
        painted = overlays.supply(view, power)
        trains = [piece.city for piece in view.pieces.values() if piece.city and not piece.rank]
        empty = rng.sample([city for city in INTRO.board.ids if city not in view.forces], 15)
        for city in (*view.hussars, *trains, *empty):
            assert painted.get(city) == referee.supply_price(view, power, city)
            prices.add(painted.get(city))
    assert {0, None} <= prices


def test_the_supply_overlay_knows_that_entering_a_city_clears_its_hussar_or_train():
    """M6.4, M7.5, M8.4"""
    game = Sketch("c-u-t-h-a-k", "france movement", france_train="t", hussars=["h"],
                  austria_train="u", karl="k")  # fmt: skip
    assert overlays.supply(game.view(), "france") == {"u": 0, "t": 0, "h": 0, "a": 2}


def test_the_foreseen_bill_of_a_hussar_is_what_placing_it_brings():
    rng, bills = Random(0), 0
    for state, seat, view in sample(30, "hussar "):
        open_cities = [option.split()[1] for option in GAME.options(state, seat)[:-1]]
        trains = [piece.city for piece in view.pieces.values() if piece.city and not piece.rank]
        by_a_train = [city for city in open_cities if set(referee.MAIN[city]) & set(trains)]
        for city in rng.sample(by_a_train, min(3, len(by_a_train))):
            then = GAME.preview(state, seat, [f"hussar {city}"]).view
            owed = {name: piece.supply for name, piece in then.pieces.items() if piece.supply}
            assert overlays.with_hussar(view, city) == owed
            bills += bool(owed)
    assert bills


def test_protection_is_as_the_rules_say_in_the_view_and_in_the_overlay():
    for _, _, view in sample(8, "move "):
        painted = {power: overlays.protection(view, power) for power in view.powers}
        for city, fortress in view.fortresses.items():
            assert painted[fortress.controller].get(city, ()) == fortress.protectors
            assert set(fortress.protectors) == referee.protectors(view, city, fortress.controller)


@pytest.mark.parametrize("power", ["austria", "saxony"])
def test_the_enemys_reach_is_where_the_rules_let_his_generals_go(power):
    for _, _, view in sample(5, "move "):
        reach = overlays.enemy_reach(view, power)
        for name, piece in view.pieces.items():
            moving = piece.rank and piece.city and referee.enemies(piece.power, power)
            enter = {path[-1] for path in referee.paths(view, name, False)} if moving else set()
            stands = enter | {piece.city} if moving else ()
            assert {city for city in reach if name in reach[city].enter} == enter
            assert {city for city in reach if name in reach[city].attack} == {
                city for each in stands for city in referee.MAIN[each]
            }


def test_a_retreat_of_any_length_ends_where_the_rules_say():
    board, rng = INTRO.board, Random(0)
    for state, _, view in sample(40, "play "):
        start, winner, roads = (
            view.battle.defender.city,
            view.battle.attacker.city,
            rng.randint(1, 8),
        )
        ends = retreat_ends(state, board.by_id[start], board.by_id[winner], roads)
        assert set(board.ids_of(ends)) == referee.retreat_ends(view, start, winner, roads)
