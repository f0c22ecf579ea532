"""The values that the numbered rules state and a box can change."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from engine.core.bits import members
from engine.core.box import CACHED_BOXES, NO_BOX, Box, Statement, differing
from engine.core.words import between, counted, listed
from engine.maria.advanced.pools import majority
from engine.maria.advanced_state import Allegiance
from engine.maria.atlas import TERRITORIES
from engine.maria.board import Board, Cities
from engine.maria.boxes.contents import Contents, name_of
from engine.maria.boxes.reading import read
from engine.maria.edition import INTRO, Edition, edition_of
from engine.maria.politics.cards import ELECTION
from engine.maria.politics.tracks import ALLEGIANCES, SAXONY_TRACK
from engine.maria.powers import AUSTRIA, FRANCE, MAJOR_POWERS, POWER_BY_ID, PRAGMATIC, PRUSSIA
from engine.maria.road_to_war.vocabulary import ARMAMENT, HISTORY

_FULLEST = "road-to-war"
_RULES_NAMING_SITES = {"bavaria": "M8.12", "saxony": "M8.12 A11.7", "silesia": "A12.3"}
_RULES_NAMING = {
    "generals": {"arenberg": "A2.7", "dessauer": "A1.4"},
    "off_map": {
        "east_prussia": "A1.4 A8.1 A12.6",
        "italy_austria": "A8.1",
        "italy_france": "A8.1",
        "england": "A8.7 P1.5",
    },
    "cards": {ELECTION: "A5.2"},
}


@lru_cache(maxsize=CACHED_BOXES)
def changed_values(box: Box) -> tuple[Statement, ...]:
    return differing(_stated(box), _stated(NO_BOX))


def _stated(box: Box) -> Iterator[Statement]:
    intro, full, contents = edition_of(INTRO, box), edition_of(_FULLEST, box), read(box)[0]
    return chain(
        _numbers(intro, full),
        _pieces(intro, full),
        _towns(full.board),
        _tracks(full),
        _cards(full, contents),
        _names(contents),
    )


def _numbers(intro: Edition, full: Edition) -> Iterator[Statement]:
    board = full.board
    silesia = [each for city, each in board.holders.items() if not board.rhine >> city & 1]
    for power in full.powers:
        yield "A1.7", f"{power.noun} starts with {counted(full.troops[power], 'troop')}."
        dealt = f"{power.noun} is dealt {counted(full.hands[power], 'card')}."
        yield "A1.8" if power is PRAGMATIC else "M3.7", dealt
        income = f"{power.noun} has an income of {full.incomes[power]}."
        yield "A1.8" if power in (FRANCE, PRAGMATIC) else "M5.5 A1.8", income
    for power, troops in intro.troops.items():
        yield "M3.5", f"{power.noun} starts with {counted(troops, 'troop')}."
    for power, target in intro.targets.items():
        yield "M15.2", f"{power.noun} needs {counted(target.markers, 'fortress')}."
    for power, pool in full.pools.items():
        yield "A1.2", f"{power.noun} has {counted(pool, 'marker')}."
        if power in (PRUSSIA, AUSTRIA):
            yield "A1.3", f"{power.noun} is left with {pool - silesia.count(power)}."
    if not full.rulings.pools_checked_after_politics:
        yield "A14.4", "The political stage has no check."
    if not full.rulings.battles_move_saxony:
        yield "A11.1", "Major victories do not move it."


def _pieces(intro: Edition, full: Edition) -> Iterator[Statement]:
    for piece in full.pieces:
        is_early = piece.id in intro.by_id
        if piece.rank:
            least = counted(piece.least, "troop")
            facts = (
                f"{piece.name} of {piece.power.noun} has rank {piece.rank} and at least {least}."
            )
            yield "M3.1" if is_early else "A1.6", facts
        if piece.start >= 0:
            start = f"{piece.name} starts at {full.board.names[piece.start]}."
            yield "M3.3" if is_early else "A1.4", start
    for piece in (each for each in edition_of(_FULLEST).pieces if each.rank):
        if piece.id in edition_of(INTRO).by_id and piece.id not in intro.by_id:
            yield "M3.1", f"{piece.name} is not in the introductory game."
        elif piece.id not in full.by_id:
            yield "A1.6", f"{piece.name} is removed."
    starts = Counter(piece.start for piece in intro.pieces)
    stacks = (
        " with ".join(piece.name for piece in intro.pieces if piece.start == city)
        for city, count in starts.items()
        if count > 1
    )
    yield "M3.3", f"Stacks at the start: {listed(stacks) or 'none'}."
    for power in intro.powers:
        yield "M3.2", f"{power.noun} has {counted(len(intro.trains[power]), 'supply train')}."
    for power in full.powers:
        starting = (each.start for each in full.trains[power] if each.start >= 0)
        trains = sum(full.board.flanders >> city & 1 for city in starting)
        yield "A1.6", f"{power.noun} has {counted(trains, 'train')} on Flanders."


def _towns(board: Board) -> Iterator[Statement]:
    def named(cities: Cities) -> str:
        return listed(sorted(board.names[city] for city in members(cities))) or "none"

    for power in MAJOR_POWERS:
        held = sum(1 << city for city, holder in board.holders.items() if holder is power)
        yield "M3.9", f"{power.adjective} markers: {named(held & ~board.rhine)}."
        yield "A1.4", f"Rhine electors of {power.noun}: {named(held & board.rhine)}."
    for power, city in board.capitals.items():
        yield "M5.8", f"The capital of {power.noun} is {board.names[city]}."
    votes, rhine = board.electors.bit_count(), board.rhine.bit_count()
    yield "A9.1 A9.2", f"The electors are {named(board.electors)}."
    yield "A9.2 P1.4", f"The Rhine electors are {named(board.rhine)}."
    yield (
        "A9.5",
        f"It takes {majority(board.rhine)} of {rhine}, and the other {votes - rhine} do not count.",
    )
    yield "A10.1", f"A candidate needs {majority(board.electors)} of {counted(votes, 'vote')}."
    for land, rules in _RULES_NAMING_SITES.items():
        sites = named(board.major_fortresses & board.territory[land])
        yield rules, f"Re-entry sites in {TERRITORIES[land].name}: {sites}."
    ends = ((board.town(road.a), board.town(road.b)) for road in board.roads)
    joining = sorted(f"{a.name} to {b.name}" for a, b in ends if a.map != b.map)
    yield "A2.1", f"The joining roads: {listed(joining)}."


def _tracks(full: Edition) -> Iterator[Statement]:
    for track in full.tracks.values():
        yield "A6.2", f"{track.name} has {len(track.boxes)} boxes, and starts on {track.start}."
        for number, each in enumerate(track.boxes, 1):
            yield "A6.2", f"{track.name}, box {number}: {listed(each.effects()) or 'no effect'}."
    saxony = full.tracks[SAXONY_TRACK]
    yield "A11.3 A12.3", f"Saxony's first neutral box is {saxony.first_box(Allegiance.NEUTRAL)}."
    if side := saxony.box(saxony.start).saxony:
        yield "A11.1 R5", f"Saxony begins as {ALLEGIANCES[side]}."


def _cards(full: Edition, contents: Contents) -> Iterator[Statement]:
    years = [card.year for card in full.political_cards.values()]
    year = full.political_cards[ELECTION].year
    above = sum(each < year for each in years), sum(each <= year for each in years) - 1
    first, last = (cards // 2 + 1 for cards in above)  # A5.1
    yield "A10.1", f"Its card comes up in turn {between(first, last)}."
    yield "R4", f"There are {len(full.crisis_cards)} Crisis cards."
    decks = Counter[tuple[str, str]]()
    for key, card in contents["cards"].items():
        decks[card.get("power"), card["kind"]] += card.get("copies", 1)
        if card.get("copies", 1) and (cost := card.get("cost", 1)) != 1:
            yield "R7", f"{name_of(key, card)} costs {counted(cost, 'card')}."
    for power in MAJOR_POWERS:
        history = counted(decks[power.id, HISTORY], "History card")
        yield (
            "R2",
            f"{power.noun} has {history} and {counted(decks[power.id, ARMAMENT], 'Armament')}.",
        )


def _names(contents: Contents) -> Iterator[Statement]:
    for section, rules in _RULES_NAMING.items():
        for key, numbers in rules.items():
            was, entry = name_of(key, Contents()[section][key]), contents[section].get(key)
            if entry is None:
                yield numbers, f"{was} is removed."
                continue
            yield numbers, f"{was} is named {name_of(key, entry)}."
            if "power" in entry:
                yield numbers, f"{was} belongs to {POWER_BY_ID[entry['power']].noun}."
