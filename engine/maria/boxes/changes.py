"""How a box differs from what is shipped, in sentences, and a card's keys."""

from collections.abc import Iterator, Mapping
from typing import Any

from engine.core.box import Box, card_table
from engine.core.words import capital, counted, listed
from engine.maria.boxes.contents import Contents, Entry, name_of, several
from engine.maria.boxes.reading import read
from engine.maria.boxes.sections import KEYS_OF_KIND
from engine.maria.edition import edition_of
from engine.maria.powers import MAJOR_POWERS, POWER_BY_ID

_MOST_LISTED = 30  # Of the board's entries. Beyond that they are counted.
_NOUNS = {
    "generals": "general",
    "sectors": "sector",
    "towns": "town",
    "off_map": "off-map box",
}
_UNSAID = {"fortress": "none", "elector": False, "capital": False, "held_by": "nobody", "least": 1}
_UNSAID_OF_CARDS = {
    "open_to": [power.id for power in MAJOR_POWERS],
    "tension": 0,
    "cost": 1,
    "copies": 1,
}
_WORDS = {"intro_troops": "troops in the introductory game", "hand": "opening hand"}


def changes(box: Box) -> Iterator[str]:
    new, old = read(box)[0], Contents()
    for power, entry in new["powers"].items():
        if words := _differences(power, old["powers"][power], entry):
            yield f"{capital(POWER_BY_ID[power].noun)}: {words}."
    yield from _tracks_and_cards(box)
    for section, noun in _NOUNS.items():
        yield from _summed(list(_entries(noun, old[section], new[section])), noun)
    yield from _summed(list(_roads(old, new)), "road")
    if new["scenery"] != old["scenery"]:
        yield "The map has other scenery."


def card_entry(box: Box, card_id: str) -> str:
    """Empty for a Tactical Card, and for a second copy, which the first one's table changes."""
    entry = read(box)[0]["cards"].get(card_id, {})
    if "does" not in entry:  # The Imperial Election has no other keys.
        return card_table(card_id, {key: entry[key] for key in ("name", "year") if key in entry})
    unsaid = {key: _UNSAID_OF_CARDS.get(key) for key in (*KEYS_OF_KIND[entry["kind"]], "copies")}
    name = name_of(card_id, entry)
    does = several(entry["does"])
    return card_table(card_id, {"name": name, "kind": "", **unsaid, **entry, "does": does})


def _summed(sentences: list[str], noun: str) -> list[str]:
    many = len(sentences) > _MOST_LISTED
    return [f"{counted(len(sentences), noun)} are new, changed or removed."] if many else sentences


def _told(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value) if isinstance(several(value)[0], int) else listed(several(value))


def _differences(key: str, old: Entry, new: Entry) -> str:
    name = name_of(key, old)
    before = {**_UNSAID, "name": name, "short": name, **old}
    return "; ".join(
        f"{_WORDS.get(each, each.replace('_', ' '))} {_told(value)}"
        + (f" instead of {_told(before[each])}" if old else "")
        for each, value in new.items()
        if value != before.get(each) and (old or each != "name")
    )


def _entries(noun: str, old: Mapping[str, Entry], new: Mapping[str, Entry]) -> Iterator[str]:
    for key in {**old, **new}:
        if key not in new:
            yield f"The {noun} {name_of(key, old[key])} is removed."
        elif key not in old:
            yield f"New {noun} {name_of(key, new[key])}: {_differences(key, {}, new[key])}."
        elif words := _differences(key, old[key], new[key]):
            yield f"The {noun} {name_of(key, old[key])}: {words}."


def _roads(old: Contents, new: Contents) -> Iterator[str]:
    towns = {**old["towns"], **new["towns"]}
    for road in {**old["roads"], **new["roads"]}:
        if (kind := new["roads"].get(road)) != old["roads"].get(road):
            ends = listed(name_of(each, towns[each]) for each in road.split("-"))
            yield f"{f'A {kind}' if kind else 'No'} road joins {ends}."


def _tracks_and_cards(box: Box) -> Iterator[str]:
    """They are told as players read them."""
    new, old = edition_of("road-to-war", box), edition_of("road-to-war")
    for track, shipped in zip(new.tracks.values(), old.tracks.values(), strict=True):
        if (start := track.start, len(track.boxes)) != (shipped.start, len(shipped.boxes)):
            yield f"The {track.name} track has {len(track.boxes)} boxes, and starts on {start}."
        for place, each in enumerate(track.boxes):
            if (each,) != shipped.boxes[place : place + 1]:
                effects = listed(each.effects()) or "no effect"
                yield f"{track.name} track, box {place + 1}: {effects}."
    before, after = (
        {
            key: card.info()
            for deck in (each.auctioned, each.prelude_cards)
            for key, card in deck.items()
        }
        for each in (old, new)
    )
    for key, card in (before | after).items():
        was = before.get(key)
        if key not in after:
            yield f"The card {card.name} is removed."
        elif card != was:
            notes = [f"was {was.name}"] if was and was.name != card.name else [] if was else ["new"]
            notes += [POWER_BY_ID[card.owner].noun] if card.owner in POWER_BY_ID else []
            notes += [] if card.tension is None else [f"tension {card.tension}"]
            yield f"{card.name}{' (' + ', '.join(notes) + ')' if notes else ''}: {card.text}"
