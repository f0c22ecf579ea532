"""What the parts of a box need of each other, so that every game with it can be played."""

from collections import Counter, defaultdict
from collections.abc import Collection, Generator, Iterable, Iterator, Mapping
from itertools import combinations, groupby
from typing import TypeAlias

from engine.core.errors import BadInputError
from engine.core.fields import EntryError
from engine.core.names import fold
from engine.core.words import counted, listed
from engine.maria.advanced.sides import alignment
from engine.maria.advanced_state import Allegiance
from engine.maria.atlas import (
    BOHEMIA,
    FLANDERS,
    MAPS,
    TERRITORIES,
    OffMap,
    Rect,
    Town,
    bounds,
    holds,
)
from engine.maria.board import Board
from engine.maria.boxes.contents import (
    Contents,
    Entry,
    SectorIndex,
    name_of,
    roads_in,
    sectors_in,
    several,
    towns_in,
)
from engine.maria.boxes.sections import KEYS_OF_KIND, LONGEST_TRACK, MOST_GENERALS
from engine.maria.cards import DECKS, RESERVE
from engine.maria.edition import MOST_TROOPS, OBJECTIVES, TRAINS, train_of
from engine.maria.politics.bidding import CARDS_ON_OFFER
from engine.maria.politics.cards import ELECTION
from engine.maria.politics.tracks import SAXONY_TRACK, Track
from engine.maria.politics.vocabulary import (
    CRISIS,
    POLITICAL,
    cards_in,
    political_card,
    track_box,
    track_in,
)
from engine.maria.position.pieces import ELIMINATED
from engine.maria.powers import (
    ALL_POWERS,
    AUSTRIA,
    FRANCE,
    MAJOR_POWERS,
    POWER_BY_ID,
    PRAGMATIC,
    PRUSSIA,
    SAXONY,
    Power,
)
from engine.maria.road_to_war.card import Armament
from engine.maria.road_to_war.uses.bidding import Envoy
from engine.maria.road_to_war.vocabulary import ARMAMENT, HISTORY, prelude_card
from engine.prelude.state import DISCARDED_AT_SET_UP, HAND_SIZE

Mistakes: TypeAlias = Iterator[EntryError]
Towns: TypeAlias = Mapping[str, Town]

MOST_ROADS = 6  # At one town. The search for a retreat grows with their number.
_SMALLEST_SECTOR = 6, 3


def mistakes(contents: Contents, unfinished: Mapping[str, Collection[str]]) -> Mistakes:
    """Nothing is said that only follows from an entry that could not be read."""
    if unfinished["sectors"] or (yield from _any(_sectors(contents))):
        return
    towns = {town.id: town for town in towns_in(contents, SectorIndex(sectors_in(contents)))}
    for town in towns.values():
        if cause := _why_not_town(town):
            yield _wrong(cause, "towns", town.id)
    yield from _crowding(contents)
    if not unfinished["towns"] and all(town.map for town in towns.values()):
        yield from _roads(contents, towns)
        yield from _fortresses(contents, towns)
        yield from _off_map(contents, towns)
        if not unfinished["generals"]:
            yield from _set_up(contents, towns)
    yield from _cards(contents, towns)
    yield from _numbers(contents)
    yield from _tracks(contents)
    yield from _decks(contents)
    yield from _names(contents)


def _wrong(cause: str, *trail: str) -> EntryError:
    return EntryError(f"{'.'.join(trail)}: {cause}", trail)


def _any(found: Mistakes) -> Generator[EntryError, None, bool]:
    """Pass them on, and say if there were any."""
    listing = list(found)
    yield from listing
    return bool(listing)


def _maps_of(power: Power) -> tuple[str, ...]:
    """A2.2"""
    if power in (FRANCE, AUSTRIA):
        return BOHEMIA, FLANDERS
    return (FLANDERS,) if power is PRAGMATIC else (BOHEMIA,)


# The board


def _overlap(one: Rect, other: Rect, axis: int) -> int:
    return min(one[axis + 2], other[axis + 2]) - max(one[axis], other[axis])


def _sectors(contents: Contents) -> Mistakes:
    sectors, (columns, rows) = sectors_in(contents), _SMALLEST_SECTOR
    for name, _, _, (left, top, right, bottom) in sectors:
        if right - left < columns or bottom - top < rows:
            cause = (
                f"`to` must lie at least {columns} columns right of `from` and {rows} rows below"
            )
            yield _wrong(cause, "sectors", name)
    index = SectorIndex(sectors)
    for number, sector in enumerate(sectors):
        if others := [each.id for each in index.crossing(sector.rect, number)]:
            yield _wrong(f"it overlaps {listed(others[:3])}", "sectors", sector.id)
    if empty := [name for key, name in MAPS.items() if all(each.map != key for each in sectors)]:
        yield _wrong(f"there is none on {listed(empty, 'or')}", "sectors")
    elif _overlap(bounds(sectors, BOHEMIA), bounds(sectors, FLANDERS), 0) >= 0:
        yield _wrong("the two maps lie side by side, and share no column", "sectors")


def _why_not_town(town: Town) -> str:
    home, is_fortress = TERRITORIES[town.territory].home, town.fortress != "none"
    owner = PRUSSIA if town.territory == "silesia" else POWER_BY_ID.get(home or "")
    if not town.map:
        return f"{list(town.at)} is inside no sector, so it has no suit (M2.1)"
    if owner is not None and town.map not in _maps_of(owner):
        return f"{TERRITORIES[town.territory].name} is not on the {MAPS[town.map]} map (A2.2)"
    if not is_fortress and (town.elector or town.capital or town.held_by):
        return "only a fortress is an elector or a capital, or is held by a power"
    if town.capital and (home is None or owner in MAJOR_POWERS):
        return "only Bavaria and Saxony have a capital (M5.8)"
    if not is_fortress or home:
        return "a fortress starts under its home power (M3.9)" if town.held_by else ""
    if town.territory == "silesia":
        fits = town.held_by in (PRUSSIA.id, AUSTRIA.id) and not town.elector
        return (
            "" if fits else "a fortress in Silesia is `held_by` prussia or austria, and no elector"
        )
    if town.elector and town.map == FLANDERS and town.held_by in (FRANCE.id, PRAGMATIC.id):
        return ""
    return (
        "a fortress in nobody's home country is a Rhine elector: an `elector` on Flanders, "
        "`held_by` france or pragmatic (A9.2)"
    )


def _crowding(contents: Contents) -> Mistakes:
    """Each has a cell to itself, with room on one side for its sign."""
    taken: dict[tuple[int, int], str] = {}
    for section in ("towns", "off_map"):
        for name, entry in contents[section].items():
            x, y = entry["at"]
            if near := [taken[x + step, y] for step in range(-2, 3) if (x + step, y) in taken]:
                cause = f"it is within 2 columns of {near[0]}, in the same row"
                yield _wrong(cause, section, name, "at")
            taken[x, y] = name
    for name, rect in ((key, bounds(sectors_in(contents), key)) for key in MAPS):
        scenery = contents["scenery"][name]
        spots = [*scenery.get("hills", ()), *scenery.get("captions", {}).values()]
        spots += (at for each in scenery.get("ground", {}).values() for at in each)
        if outside := [at for at in spots if not holds(rect, at)]:
            yield _wrong(f"{outside[0]} is outside the sectors of this map", "scenery", name)


def _roads(contents: Contents, towns: Towns) -> Mistakes:
    """Each map must hang together by itself, since most powers keep to one (M2.2, A2.2)."""
    ends, neighbours = Counter[str](), defaultdict[str, list[str]](list)
    for a, b, _ in roads_in(contents):
        ends.update((a, b))
        if towns[a].map == towns[b].map:
            neighbours[a].append(b)
            neighbours[b].append(a)
    for name, roads in ends.items():
        if roads > MOST_ROADS:
            yield _wrong(f"it has {roads} roads, and the limit is {MOST_ROADS}", "towns", name)
    for key, map_name in MAPS.items():
        parts = _parts([town.id for town in towns.values() if town.map == key], neighbours)
        if not parts:
            yield _wrong(f"there is none on {map_name}", "towns")
        for first, *others in parts[1:]:
            also = f", nor {counted(len(others), 'town')} beyond it" if others else ""
            cause = f"no road on {map_name} leads to it from {parts[0][0]}{also}"
            yield _wrong(cause, "towns", first)
    if all(towns[a].map == towns[b].map for a, b, _ in roads_in(contents)):
        yield _wrong("none joins the two maps (A2.1)", "roads")


def _parts(towns: Iterable[str], neighbours: Mapping[str, list[str]]) -> list[list[str]]:
    """The groups that roads join, the largest first."""
    parts, seen = [], set[str]()
    for first in towns:
        if first not in seen:
            seen.add(first)
            parts.append(part := [first])
            for town in part:
                part += (new := [each for each in neighbours[town] if each not in seen])
                seen.update(new)
    return sorted(parts, key=len, reverse=True)


def _fortresses(contents: Contents, towns: Towns) -> Mistakes:
    fortresses = [town for town in towns.values() if town.fortress != "none"]
    electors = [town for town in fortresses if town.elector]
    if len(electors) % 2 == 0:
        yield _wrong(f"an election needs an odd number of electors, not {len(electors)}", "towns")
    capitals = Counter(town.territory for town in fortresses if town.capital)
    for land in (land for land, count in capitals.items() if count > 1):
        yield _wrong(f"{TERRITORIES[land].name} has more than one capital", "towns")
    if all(town.territory != "silesia" for town in fortresses):
        yield _wrong("Silesia has no fortress, so there could be no peace (A12.1)", "towns")
    for power in ALL_POWERS:
        entry, held = contents["powers"][power.id], [t for t in fortresses if t.held_by == power.id]
        markers = sum(not town.elector for town in held)
        if all(TERRITORIES[town.territory].home != power.id for town in towns.values()):
            yield _wrong(f"{power.noun} has no home country", "towns")
        if power in MAJOR_POWERS and entry["pool"] <= markers + 1:
            cause = f"it starts with {counted(markers, 'marker')} placed, so needs {markers + 2}"
            yield _wrong(f"{cause} or more (A1.3)", "powers", power.id, "pool")
        lands = OBJECTIVES.get(power, ())
        most = sum(town.territory in lands and town.map == BOHEMIA for town in fortresses)
        if lands and not markers < entry["target"] <= most:
            cause = f"it starts with {markers} of the {counted(most, 'fortress')} that count"
            yield _wrong(
                f"{cause}, and must be above that and in reach (M15.2)",
                "powers",
                power.id,
                "target",
            )


def _off_map(contents: Contents, towns: Towns) -> Mistakes:
    boxes, sectors = contents["off_map"], sectors_in(contents)
    if len({entry["power"] for entry in boxes.values()}) < len(MAJOR_POWERS):
        yield _wrong("each major power has one (A8.1, A8.7)", "off_map")
    for name, entry in boxes.items():
        if cause := _why_not_there(POWER_BY_ID[entry["power"]], entry["entry"], towns):
            yield _wrong(cause, "off_map", name, "entry")
        elif not holds(bounds(sectors, on := towns[entry["entry"]].map), entry["at"]):
            yield _wrong(f"{entry['at']} is not on the {MAPS[on]} map", "off_map", name, "at")


# The armies


def _why_not_there(power: Power, place: str, towns: Towns) -> str:
    if place not in towns:
        return f"{place!r} is not a town of this board"
    if (on := towns[place].map) not in _maps_of(power):
        return f"no {power.adjective} piece goes to the {MAPS[on]} map (A2.2)"
    return ""


def _set_up(contents: Contents, towns: Towns) -> Mistakes:
    partners = alignment(Allegiance.PRUSSIA, prussia_neutral=False).partners
    standing = defaultdict[str, list[Power | None]](list)  # None is a train.
    pieces = [
        (POWER_BY_ID[entry["power"]], entry["at"], ("generals", name, "at"))
        for name, entry in contents["generals"].items()
    ] + [
        (POWER_BY_ID[name], place, ("powers", name, "trains"))
        for name, entry in contents["powers"].items()
        for place in entry["trains"]
    ]
    lost = False
    for power, place, trail in pieces:
        is_general, there = trail[0] == "generals", standing[place]
        in_own_box = is_general and contents["off_map"].get(place, {}).get("power") == power.id
        cause = "" if in_own_box else _why_not_there(power, place, towns)
        if not cause and power is SAXONY and towns[place].territory != SAXONY.id:
            cause = "Saxony's pieces start in Saxony (A11.5)"
        if (
            not cause
            and there
            and not (is_general and len(there) == 1 and there[0] in partners[power])
        ):
            cause = f"what else starts on {place} cannot share it with this piece (M8.5, M8.6)"
        there.append(power if is_general else None)
        if cause:
            lost = True
            yield _wrong(cause, *trail)
    for power in () if lost else ALL_POWERS:
        yield from _army(contents, power, towns)


def _army(contents: Contents, power: Power, towns: Towns) -> Mistakes:
    own = {key: each for key, each in contents["generals"].items() if each["power"] == power.id}
    entry, home_map = contents["powers"][power.id], _maps_of(power)[0]
    for (_, one), (name, other) in combinations(own.items(), 2):
        if one["rank"] == other["rank"]:
            yield _wrong(f"another {power.adjective} general has it", "generals", name, "rank")
    if len(own) > MOST_GENERALS:
        yield _wrong(f"{power.noun} has {len(own)}, and the limit is {MOST_GENERALS}", "generals")
    at_home = [e for e in own.values() if e["at"] in towns and towns[e["at"]].map == home_map]
    if not at_home or all(towns[place].map != home_map for place in entry["trains"]):
        cause = f"{power.noun} needs a general and a train that start on {MAPS[home_map]}"
        yield _wrong(cause, "powers", power.id)
        return
    for key, generals in (("troops", list(own.values())), ("intro_troops", at_home)):
        least, most = sum(each.get("least", 1) for each in generals), MOST_TROOPS * len(generals)
        if not least <= entry.get(key, least) <= most:
            cause = f"its {counted(len(generals), 'general')} can start with {least} to {most}"
            yield _wrong(f"{cause}, not {entry[key]} (M3.6)", "powers", power.id, key)


def _numbers(contents: Contents) -> Mistakes:
    powers, shipped = contents["powers"], Contents()["powers"]
    for name, entry in powers.items():
        for key in (key for key in entry if key not in shipped[name]):
            yield _wrong(f"{POWER_BY_ID[name].noun} has none", "powers", name, key)
    if len(powers[PRUSSIA.id]["trains"]) == len(TRAINS):
        cause = f"it starts with at most {len(TRAINS) - 1}, and gets one more at the peace (A12.3)"
        yield _wrong(cause, "powers", PRUSSIA.id, "trains")
    if (dealt := sum(entry["hand"] for entry in powers.values())) > (cards := sum(map(len, DECKS))):
        yield _wrong(f"the hands need {dealt} cards, and the decks have {cards} (M5.1)", "powers")


# The tracks and the cards


def _tracks(contents: Contents) -> Mistakes:
    for name, entry in contents["tracks"].items():
        readable, shipped = True, Contents()["tracks"][name]
        for key in (key for key in map(str, range(1, LONGEST_TRACK + 1)) if key in entry):
            try:
                if int(key) > entry["boxes"] and entry[key] not in ([], shipped.get(key)):
                    raise BadInputError(f"the track has only {entry['boxes']} boxes")
                track_box(name, several(entry[key]))
            except BadInputError as error:
                readable = False
                yield _wrong(str(error), "tracks", name, key)
        if readable and (cause := _why_not_track(track_in(contents, name))):
            yield _wrong(cause, "tracks", name)


def _why_not_track(track: Track) -> str:
    if track.start > len(track.boxes):
        return f"it starts on box {track.start}, and has only {len(track.boxes)}"
    if track.id == SAXONY_TRACK:
        runs = [status for status, _ in groupby(box.saxony for box in track.boxes)]
        if runs != list(Allegiance) or track.box(track.start).saxony is not Allegiance.PRUSSIA:
            return (
                "from the left, its boxes have Saxony side with Prussia, where it starts, then be "
                "neutral, and then side with Austria (A11.1, A11.3)"
            )
    for number, box in enumerate(track.boxes, 1):
        end = track.boxes[0 if number < track.start else -1]
        if box.dominates is not None and (
            number == track.start or box.dominates is not end.dominates
        ):
            return "a power dominates only at one end, away from the start (A9.4)"
    return ""


def _cards(contents: Contents, towns: Towns) -> Mistakes:
    boxes = tuple(
        OffMap(Town(key, name_of(key, entry), "", ""), entry["power"], key)
        for key, entry in contents["off_map"].items()
    )
    if len({box.power for box in boxes}) < len(MAJOR_POWERS):
        return
    board = Board(
        (town._replace(capital=False) for town in towns.values() if town.elector), (), boxes
    )
    envoys = Counter[Power]()
    for name, entry in contents["cards"].items():
        if not (copies := entry.get("copies", 1)) or (yield from _any(_card_keys(name, entry))):
            continue
        try:
            if entry["kind"] in (POLITICAL, CRISIS):
                political_card(name, entry, board)
            elif isinstance(card := prelude_card(name, entry), Armament) and card.use == Envoy():
                envoys[card.owner] += copies
                if envoys[card.owner] > 1:
                    raise BadInputError("a deck has only one card that counts a bid as trump")
        except BadInputError as error:
            yield _wrong(str(error), "cards", name, "does")


def _card_keys(name: str, entry: Entry) -> Mistakes:
    kind, shipped = entry["kind"], Contents()["cards"].get(name, entry)
    own = KEYS_OF_KIND[kind]
    allowed = (
        ("name", "kind", "year") if name == ELECTION else ("name", "kind", "does", "copies", *own)
    )
    if kind != shipped["kind"]:
        yield _wrong("a card keeps its kind: remove it, and add another", "cards", name, "kind")
    elif missing := [key for key in (own[0], "does") if key in allowed and key not in entry]:
        yield _wrong(f"a card of this kind needs {listed(missing)}", "cards", name)
    else:
        for key in (key for key in entry if key not in allowed):
            yield _wrong(f"this card has only {listed(allowed)}", "cards", name, key)


def _decks(contents: Contents) -> Mistakes:
    if ELECTION not in dict(cards_in(contents, POLITICAL)):
        yield _wrong("every game has its election (A10.1)", "cards", ELECTION)
    owners = Counter(entry.get("power") for _, entry in cards_in(contents, HISTORY, ARMAMENT))
    decks = [
        ("the political deck", len(list(cards_in(contents, POLITICAL))), CARDS_ON_OFFER + 1),
        ("the Crisis deck", len(list(cards_in(contents, CRISIS))), CARDS_ON_OFFER),
        *(
            (
                f"the {power.adjective} Prelude deck",
                owners[power.id],
                HAND_SIZE + DISCARDED_AT_SET_UP,
            )
            for power in MAJOR_POWERS
        ),
    ]
    for deck, cards, least in decks:
        if cards < least:
            yield _wrong(
                f"{deck} has {counted(cards, 'card')}, and needs {least} to be dealt", "cards"
            )


def _names(contents: Contents) -> Mistakes:
    """A position may name a thing by its id or by its name, so none may stand for two."""
    trains = [train_of(power, place, 0).id for power in ALL_POWERS for place in range(len(TRAINS))]
    codes = [f"{power.letter}{rank}" for power in ALL_POWERS for rank in range(1, 10)]
    places = [*contents["off_map"], *(name_of(*each) for each in contents["off_map"].items())]
    cards = contents["cards"].items()
    copies = [f"{key}_{n}" for key, entry in cards for n in range(2, entry.get("copies", 1) + 1)]
    for section, reserved in (
        ("towns", [ELIMINATED, *places]),
        ("generals", trains + codes),
        ("cards", [RESERVE, *copies]),
    ):
        taken = {fold(name): name for name in reserved}
        for key, entry in contents[section].items():
            names = {
                fold(each): each for each in (entry.get("short", key), name_of(key, entry), key)
            }
            if clash := next((each for each in names if each in taken), None):
                cause = f"{names[clash]!r} could be taken for {taken[clash]!r}: choose another"
                yield _wrong(cause, section, key)
            taken |= dict.fromkeys(names, key)
    for key, entry in contents["off_map"].items():
        if fold(name_of(key, entry)) in {fold(each) for each in contents["off_map"] if each != key}:
            yield _wrong("it could be taken for another box", "off_map", key, "name")
