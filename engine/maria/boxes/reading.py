"""Laying a box over what is shipped. Each entry is checked by itself here, and then the whole."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from engine.core.box import CACHED_BOXES, Box, read_rulings
from engine.core.errors import BadInputError
from engine.core.fields import MOST_MISTAKES, EntryError, Fields, shown
from engine.core.names import Names, names_of
from engine.core.words import listed
from engine.maria.atlas import MAPS
from engine.maria.boxes import checks
from engine.maria.boxes.contents import FILES, Contents, SectorIndex, name_of, sectors_in, towns_in
from engine.maria.boxes.sections import Section, sections
from engine.maria.house_rules import HOUSE_RULES, Rulings

REDRAW = "redraw"

_ID = re.compile(r"[a-z][a-z0-9_]{0,31}")
_ROADS = names_of("kind of road", ("main", "minor"))


@lru_cache(maxsize=CACHED_BOXES)
def read(box: Box) -> tuple[Contents, Rulings]:
    """Raises BoxError."""
    with box.reading("maria", ("rules", REDRAW, *FILES)) as fields:
        rulings = Rulings._make(read_rulings(fields, HOUSE_RULES).values())
        layer = _Layer(fields)
        for mistake in islice(layer.mistakes(), MOST_MISTAKES):
            with fields.forgiving():
                raise mistake
    return layer.contents, rulings


class _Layer:
    """A wrong value is passed over, and so is a new entry that cannot stand without it."""

    def __init__(self, fields: Fields) -> None:
        self._fields, self.contents = fields, Contents()
        self._unfinished: dict[str, set[str]] = {section: set() for section in FILES}
        self._places: Names[str] | None = None

    def mistakes(self) -> Iterator[EntryError]:
        if not any(key in self._fields for key in (REDRAW, *FILES)):
            return
        with self._fields.forgiving():
            self._redraw()
        steps = [self._section(*each) for each in sections(self._place_names).items()]
        for step in (*steps, self._roads()):
            try:
                yield from step
            except EntryError as error:
                yield error
        yield from checks.mistakes(self.contents, self._unfinished)

    def _own(self, section: str) -> dict[str, Any]:
        own = self.contents[section] = dict(self.contents[section])
        return own

    def _place_names(self) -> Names[str]:
        if self._places is None:
            entries = chain(self.contents["towns"].items(), self.contents["off_map"].items())
            named = [(key, (key, name_of(key, entry))) for key, entry in entries]
            self._places = Names("town", named + [(k, (k,)) for k in self._unfinished["towns"]])
        return self._places

    def _redraw(self) -> None:
        """These maps lose all that is shipped on them."""
        if maps := self._fields.all_of(REDRAW, names_of("map", MAPS)):
            towns = towns_in(self.contents, SectorIndex(sectors_in(self.contents)))
            kept = {town.id for town in towns if town.map not in maps}
            old = self.contents
            old["towns"] = {key: each for key, each in old["towns"].items() if key in kept}
            old["sectors"] = {
                k: each for k, each in old["sectors"].items() if each["map"] not in maps
            }
            old["roads"] = {k: each for k, each in old["roads"].items() if kept >= {*k.split("-")}}
            self._own("scenery").update({name: {} for name in maps})

    def _section(self, name: str, section: Section) -> Iterator[EntryError]:
        entries = self._own(name)
        known = Names(section.noun, ((key, (key, name_of(key, e))) for key, e in entries.items()))

        def id_for(written: str) -> str:
            if written in entries:
                return written
            if not section.needed:
                return known.find(written)
            if (found := known.get(written)) is None and not _ID.fullmatch(written):
                raise BadInputError(
                    f"{shown(written)} is no {section.noun}, and the id of a new one has up to 32 "
                    "small letters, digits and _, beginning with a letter"
                )
            return found or written

        table = self._fields.table(name, id_for)
        for key in table:
            try:
                if table.raw(key) is not False or not section.needed:
                    yield from self._entry(name, section, table, key, entries, known)
                elif entries.pop(key, None) is None:
                    with table.blaming(key):
                        known.find(key)
            except EntryError as error:
                yield error
        if section.most and len(entries) > section.most:
            self._unfinished[name].update(entries)
            raise table.error("", f"there are {len(entries)}, and the limit is {section.most}")

    def _entry(
        self,
        name: str,
        section: Section,
        table: Fields,
        key: str,
        entries: dict[str, Any],
        known: Names[str],
    ) -> Iterator[EntryError]:
        if key not in entries:
            self._unfinished[name].add(key)
        fields, entry = table.table(key, section.keys), dict(entries.get(key, {}))
        if "name" in fields:
            entry.pop("short", None)
        for each in fields:
            try:
                entry[each] = section.keys[each](fields, each)
            except EntryError as error:
                yield error
        if all(each in entry for each in section.needed):
            entries[key] = entry
            self._unfinished[name].discard(key)
        elif missing := [each for each in section.needed if each not in {*entry, *fields}]:
            if len(missing) == len(section.needed):  # It is a slip, and nothing rests on it.
                self._unfinished[name].discard(key)
            near = listed(map(repr, known.near(key)), "or")
            guess = f" Did you mean {near}?" if near else ""
            cause = f"unknown {section.noun}.{guess} A new one needs {listed(missing)}."
            yield table.error(key, cause)

    def _roads(self) -> Iterator[EntryError]:
        """A shipped road goes with a town that is removed."""
        towns = self.contents["towns"]
        shipped = self.contents["roads"]
        roads = self.contents["roads"] = {
            ends: kind for ends, kind in shipped.items() if towns.keys() >= {*ends.split("-")}
        }
        table = self._fields.table("roads", str)
        given: set[frozenset[str]] = set()
        for written in table:
            try:
                with table.blaming(written):
                    a, b = ends = self._ends(written)
                    if frozenset(ends) in given:
                        raise BadInputError("this road is given twice")
                given.add(frozenset(ends))
                road = f"{b}-{a}" if f"{b}-{a}" in shipped else f"{a}-{b}"
                if table.raw(written) is not False:
                    roads[road] = table.named(written, _ROADS)
                elif road not in shipped:
                    raise table.error(written, "there is no such road to remove")
                if table.raw(written) is False or not (a in towns and b in towns):
                    roads.pop(road, None)
            except EntryError as error:
                yield error

    def _ends(self, written: str) -> list[str]:
        towns, find = self.contents["towns"], self._place_names().find
        ends = [each if each in towns else find(each) for each in written.split("-")[:3]]
        if len(ends) != 2 or ends[0] == ends[1]:
            raise BadInputError("expected the ids of two towns, as in berlin-potsdam")
        if not self.contents["off_map"].keys().isdisjoint(ends):
            raise BadInputError("no road leads to an off-map box: it has an `entry` (A8.5)")
        return ends
