"""What the map tells one seat: pieces, what cards have changed, and supply, as signs and words."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakValueDictionary

from engine.core.contract import Seat
from engine.core.words import capital, listed, one
from engine.ww2.atlas import redrawn
from engine.ww2.countries import BY_SEAT
from engine.ww2.map_queries import Change, SupplyLine, earnings, map_changes, supply_line
from engine.ww2.queries import adjacent, printed_stars, share_a_border
from engine.ww2.spaces import IDS, LAND, NAMES, SPACE, STRAITS, members, the
from engine.ww2.view import View
from tui.drawing.text import Row, joined
from tui.games.ww2.names import AIR, CODES, TEAM_NAMES, colour

STAR, BARREN, HOME, CROSSING, REDRAWN = "★", "☆", "⌂", "⇄", "≠"


class Standing(NamedTuple):
    """An army or navy."""

    country: str
    supplied: bool
    air: bool  # An air force is with it.

    @property
    def flags(self) -> str:
        return (AIR if self.air else "") + ("" if self.supplied else "!")


class MapFacts:
    def __init__(self, view: View, seat: Seat | None) -> None:
        self.view, self.seat = view, seat
        self.team = view.countries[seat].team if seat else "allies"  # For whom straits are open.
        self.pieces: dict[str, tuple[Standing, ...]] = defaultdict(tuple)
        for owner, forces in view.forces.items():
            for space in forces.armies + forces.navies:
                standing = Standing(
                    owner, space not in forces.unsupplied, space in forces.air_forces
                )
                there = self.pieces[space]  # The first gives the land its colour.
                self.pieces[space] = (
                    (standing, *there) if space == forces.home else (*there, standing)
                )
        self.printed = printed_stars(view.edition)
        self.changes = map_changes(view)
        earned = earnings(view)
        self.barren = {star.space: star.why for star in earned[seat].worthless} if seat else {}
        self._struck = set(self.barren)
        if seat and view.countries[seat].home_occupied:  # The others' stars still pay them.
            self._struck -= {it.space for each in earned.values() for it in each.stars if it.points}
        self.signs: dict[str, str] = defaultdict(str)
        for change in self.changes:
            if sign := {Change.HOME: HOME, Change.CROSSING: CROSSING}.get(change.kind):
                self.signs.update({each: self.signs[each] + sign for each in change.spaces})
        for owner, forces in view.forces.items():  # A refuge counts only while it is needed.
            if forces.home != IDS[BY_SEAT[owner].home] and HOME not in self.signs[forces.home]:
                self.signs[forces.home] += HOME
        self.redrawn = redrawn(view.edition.atlas)  # The drawing has the shipped borders.
        for space in {IDS[each] for *pair, _ in self.redrawn for each in pair}:
            self.signs[space] += REDRAWN
        self._lines: dict[tuple[str, str], SupplyLine] = {}
        self._descriptions: dict[str, Row] = {}

    def star(self, space: str) -> str:
        if space in self.view.supply_spaces and space not in self._struck:
            return STAR
        return BARREN if space in self.barren or space in self.printed else ""

    def supply(self, space: str) -> dict[str, SupplyLine]:
        """Of each piece there, the seat's own first. If there is none, of one that it might put."""
        owners = sorted((it.country for it in self.pieces[space]), key=lambda it: it != self.seat)
        owners = owners or ([self.seat] if self.seat else [])
        for owner in owners:
            if (owner, space) not in self._lines:
                self._lines[owner, space] = supply_line(self.view, owner, space)
        return {owner: self._lines[owner, space] for owner in owners}

    def about(self, space: str) -> str:
        """What it is and who stands there, then its supply and what cards have made of it."""
        view, kind = self.view, _kind(space)
        facts = ["land" if kind == "army" else "sea"]
        if space in self.barren:
            facts.append(f"a star that pays you nothing ({self.barren[space]})")
        elif space in view.supply_spaces:
            facts.append("a supply space")
        homes = (owner for owner, each in view.forces.items() if each.home == space)
        facts += [f"home of {BY_SEAT[owner].the}" for owner in homes]
        there = [
            f"{BY_SEAT[owner].adjective} {kind}"
            + (" with an air force" if air else "")
            + ("" if supplied else " (out of supply)")
            for owner, supplied, air in self.pieces[space]
        ]
        sentences = [", ".join([*facts, listed(there) or "empty"]), *self._supply_words(space)]
        for strait in STRAITS:
            if strait.anchor == SPACE[space]:
                seas = listed(map(the, members(strait.seas)))
                holder = TEAM_NAMES[view.straits[space]]
                sentences.append(f"Controls the {strait.name}, which joins {seas} for the {holder}")
        changes = (each for each in self.changes if each.kind is not Change.ALWAYS_SUPPLIED)
        sentences += dict.fromkeys(each.text for each in changes if space in each.spaces)
        for *pair, is_border in self.redrawn:
            if SPACE[space] in pair:
                (other,) = set(pair) - {SPACE[space]}
                verb = "borders" if is_border else "does not border"
                sentences.append(f"In this box it {verb} {the(other)}")
        return f"{'. '.join(sentences)}."

    def _supply_words(self, space: str) -> Iterator[str]:
        for owner, line in self.supply(space).items():
            adjective = BY_SEAT[owner].adjective
            whose = f"{adjective} supply" if self.pieces[space][1:] else "Supply"
            parts = [f"{whose} {_source_of(line)}"] if line.supplied else []
            if not self.pieces[space]:
                would = f"have supply {_source_of(line)}" if line.supplied else "be out of supply"
                parts = [f"{capital(one(f'{adjective} {_kind(space)}'))} here would {would}"]
            if line.cut_by:
                parts.append(f"cut by losing {pieces_at(line.cut_by, owner, 'or')}")
            elif line.path[1:]:
                parts.append("no single loss cuts it")
            if line.carries and self.pieces[space]:
                parts.append(f"its loss cuts off {pieces_at(line.carries, owner, 'and')}")
            if parts:
                yield capital("; ".join(parts))

    def description(self, space: str) -> Row:
        if space not in self._descriptions:
            self._descriptions[space] = self._described(space)
        return list(self._descriptions[space])

    def _described(self, space: str) -> Row:
        by_passage = " through Turkey" if _kind(space) == "army" else " by strait"
        borders = [
            [
                (space_name(other, self.view), "text"),
                *(
                    (f" {CODES[piece.country]}{piece.flags}", f"bold {colour(piece.country)}")
                    for piece in self.pieces[other]
                ),
                ("" if share_a_border(self.view, space, other) else by_passage, "dim"),
            ]
            for other in adjacent(self.view, self.team, space)
        ]
        name, words = space_name(space, self.view), f"  {self.about(space)} Borders "
        return [(name, "bold lit"), (words, "dim"), *joined(borders, " · ")]


_in_use: WeakValueDictionary[tuple[int, Seat | None], MapFacts] = WeakValueDictionary()


def facts_for(view: View, seat: Seat | None) -> MapFacts:
    """While a screen holds the facts, each query is asked once. Views cannot be hashed."""
    key = id(view), seat  # The facts hold their view, so no other can take its id.
    if (facts := _in_use.get(key)) is None:
        facts = _in_use[key] = MapFacts(view, seat)
    return facts


def _kind(space: str) -> str:
    return "army" if LAND >> SPACE[space] & 1 else "navy"


def space_name(space: str, view: View) -> str:
    """With its star, if cards have left it one."""
    return NAMES[SPACE[space]] + (STAR if space in view.supply_spaces else "")


def _source_of(line: SupplyLine) -> str:
    """It follows the word "supply"."""
    if not line.path:
        return "by a card"
    *between, star = (the(SPACE[space]) for space in line.path)
    if not between:
        return "from the star here"
    return f"from {star}" + (f" through {listed(between[:0:-1])}" if between[1:] else "")


def pieces_at(pieces: tuple[tuple[str, str], ...], owner: str, word: str) -> str:
    """By their spaces, and with their country if it is not the owner."""
    return listed(
        (
            the(SPACE[space]) + ("" if country == owner else f" ({CODES[country]})")
            for country, space in pieces
        ),
        word,
    )
