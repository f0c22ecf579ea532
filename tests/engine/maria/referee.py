"""The rules of the map once more, slow and plain, from a view. It uses no rule of the engine."""

from collections import defaultdict

from tests.engine.maria.shipped import ROADS, TOWNS

PARTNER = {"france": "bavaria", "bavaria": "france", "prussia": "saxony", "saxony": "prussia"}
MAIN = defaultdict(dict)  # For each city and neighbour, whether the road is a main road.
for road in ROADS:
    if TOWNS[road.a].map == TOWNS[road.b].map == "bohemia":
        MAIN[road.a][road.b] = MAIN[road.b][road.a] = road.main


def enemies(one, other):
    return (one == "austria") != (other == "austria")


def distances(starts, barred=()):
    found, waiting = dict.fromkeys(starts, 0), list(starts)
    for city in waiting:
        for each in MAIN[city]:
            if each not in found and each not in barred:
                found[each] = found[city] + 1
                waiting.append(each)
    return found


def supply_price(view, power, city):
    """M7.1 to M7.5, for a general who has entered this city."""
    if TOWNS[city].territory == power:
        return 0
    pieces = [piece for piece in view.pieces.values() if piece.city]
    trains = [piece.city for piece in pieces if piece.power == power and not piece.rank]
    blocked = {piece.city for piece in pieces if enemies(piece.power, power)} - {city}
    hussars = set() if power == "austria" else set(view.hussars) - {city}
    if distances(trains, blocked | hussars).get(city, 7) <= 6:
        return 0
    roads = distances(trains, blocked).get(city, 7)
    return roads if roads <= 6 else None


def protectors(view, city, controller):
    """M12.2, M12.3"""
    near = {each for each, roads in distances([city]).items() if roads <= 3}
    guards = (controller, PARTNER.get(controller))
    return {n for n, p in view.pieces.items() if p.rank and p.power in guards and p.city in near}


def paths(view, name, forced):
    """M8.1 to M8.10: every legal move of a piece, as its cities from the start."""
    mover, there = view.pieces[name], defaultdict(list)
    for other, piece in view.pieces.items():
        if piece.city and other != name:
            there[piece.city].append(piece)
    hostile = {city for city, pieces in there.items() if enemies(pieces[0].power, mover.power)}
    closed = {city for city, f in view.fortresses.items() if enemies(f.controller, mover.power)}
    closed |= hostile | {each for city in hostile for each in MAIN[city]}
    partners = mover.power, PARTNER.get(mover.power)

    def onward(path, all_main):
        for city, is_main in MAIN[path[-1]].items():
            main, pieces = all_main and is_main, there.get(city, [])
            most = 8 if forced else (3 if mover.rank else 2) + main
            if len(path) > most or (forced and (not main or city in closed or not mover.rank)):
                continue
            if not pieces or (mover.rank and city in hostile and not pieces[0].rank):
                yield (*path, city)
                yield from onward((*path, city), main)
            elif mover.rank and len(pieces) == 1 and pieces[0].rank and pieces[0].power in partners:
                yield (*path, city)

    return list(onward((mover.city,), True))


def deeds(view, name, path, forced):
    """M6.4, M8.4, M12.4, M12.6: the fortresses taken and marked, trains taken, hussars cleared."""
    mover, conquers, marks = view.pieces[name], set(), set()
    for city in path[:-1] if mover.rank and not (forced or mover.face_down) else ():
        fortress = view.fortresses.get(city)
        if fortress and enemies(fortress.controller, mover.power):
            if not protectors(view, city, fortress.controller):
                conquers.add(city)
            elif not fortress.question:
                marks.add(city)
    takes = {n for n, p in view.pieces.items() if p.city in path and enemies(p.power, mover.power)}
    return tuple(map(frozenset, (conquers, marks, takes, set(view.hussars) & set(path))))


def retreat_ends(view, start, winner, roads):
    """M11.1 to M11.3"""
    routes = [(start,)]
    for _ in range(roads):
        routes = [
            (*route, city)
            for route in routes
            for city in MAIN[route[-1]]
            if city not in route and city not in view.forces
        ]
    away = distances([winner])
    ends = {route[-1] for route in routes}
    return {end for end in ends if away[end] == max(map(away.get, ends))}
