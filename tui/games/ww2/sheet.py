"""The sheet of countries: each one's counts, and its cards on the table by name."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from engine.core.contract import Seat
from engine.core.words import counted, listed, signed
from engine.ww2.countries import BY_SEAT
from engine.ww2.spaces import NAMES, SPACE
from engine.ww2.turn import HAND_SIZE
from engine.ww2.view import View
from tui.drawing.text import Row, clip, packed, width, wrap
from tui.games.ww2.holdings import FACE_DOWN, Cards, face_down, own_face_down
from tui.games.ww2.map_facts import facts_for
from tui.games.ww2.names import CODES, SHORT_NAMES, colour

_NEARLY_EMPTY = 5
_ROOM_FOR_NAMES = 18  # With less, a country's cards begin below its counts.
_ROOM_FOR_SPARES = 110
_INDENT = 4
_ALL = 99


class _Form(NamedTuple):
    """How one country's cards are written."""

    longest: int = _ALL  # Of a name.
    hidden: int = 0  # Face-down cards: 0 counts them, 1 has their kinds, 2 names one's own.
    hanging: bool = True  # Further rows keep clear of the counts.
    most: int = _ALL  # How many are named.
    notes: bool = True  # An occupied home, and a hand that has no column.


_WHOLE_FORMS = (*(_Form(hidden=detail) for detail in (2, 1, 0)), _Form(32))
_FORMS = (
    *_WHOLE_FORMS,
    *(_Form(longest) for longest in (24, 18)),
    *(_Form(longest, notes=False) for longest in (32, 18, 15, 13)),
    _Form(13, hanging=False, notes=False),
)
_LAST_RESORTS = tuple(_Form(13, hanging=False, most=most, notes=False) for most in range(8, -1, -1))


def stars_row(view: View, seat: Seat | None) -> Row:
    """Which stars would pay the country nothing."""
    if seat is None or view.phase != "war":
        return []
    if view.countries[seat].home_occupied:
        return [("No star pays you: home occupied", "bold bad")]
    causes: dict[str, list[str]] = {}
    for space, why in facts_for(view, seat).barren.items():
        causes.setdefault(why, []).append(f"{NAMES[SPACE[space]]}★")
    stars = ", ".join(f"{listed(spaces)} ({why})" for why, spaces in causes.items())
    if not stars:
        return [("All stars count for you", "dim")]
    return [("Pays you nothing: ", "bold warn"), (stars, "warn")]


@dataclass(frozen=True, slots=True)
class Sheet:
    view: View
    cards: Cards
    key: str = ""  # The player's own, which leads to what is left out.
    fresh: frozenset[str | None] = frozenset()  # The cards laid since his turn.

    def rows(self, columns: int, height: int) -> list[Row]:
        """The first is the heading. The counts are narrowed before an ordinary name is cut."""
        for narrow, forms in (False, _WHOLE_FORMS), (True, _FORMS + _LAST_RESORTS):
            rows = self._fitted(columns, height - 1, forms, narrow=narrow)
            if len(rows) < height:
                break
        return [self._heading(columns, narrow=narrow), *rows]

    def rows_needed(self, columns: int, *, whole: bool = False) -> int:
        """To name every card, or to cut no name."""
        if whole:
            return 1 + len(self._fitted(columns, 0, (_Form(),), narrow=False))
        return 1 + len(self._fitted(columns, 0, _FORMS, narrow=True))

    def _fitted(
        self, columns: int, height: int, forms: tuple[_Form, ...], *, narrow: bool
    ) -> list[Row]:
        """Each row is saved where it costs least, so only a crowded country is shortened."""
        seats = self.view.countries
        choices = {seat: self._shorter(seat, columns, forms, narrow=narrow) for seat in seats}
        chosen = {seat: next(each)[1] for seat, each in choices.items()}
        if sum(map(len, chosen.values())) > height:
            savings = [(*saving, seat) for seat, each in choices.items() for saving in each]
            for _, rows, seat in sorted(savings, key=lambda saving: saving[0]):
                if sum(map(len, chosen.values())) > height:
                    chosen[seat] = rows
        return [row for rows in chosen.values() for row in rows]

    def _shorter(
        self, seat: Seat, columns: int, forms: tuple[_Form, ...], *, narrow: bool
    ) -> Iterator[tuple[int, list[Row]]]:
        """The best form for each number of rows, with its rank."""
        counts, fewest = self._counts(seat, columns, narrow=narrow), _ALL
        held = self.view.countries[seat].hand_size
        for rank, form in enumerate(forms):
            laid, indent = self._laid(seat, form), _INDENT
            if narrow and form.notes and self.view.phase == "war" and held != HAND_SIZE:
                laid.append([(f"hand {held}", "dim")])
            if laid and form.hanging and columns - width(counts) < _ROOM_FOR_NAMES:
                rows = [counts, *packed(laid, columns, " · ", [(" " * _INDENT, "")], _INDENT)]
            else:
                indent = width(counts) if form.hanging else _INDENT
                rows = packed(laid, columns, " · ", counts, indent)
            if any(width(row) > columns for row in rows):
                rows = [line for row in rows for line in wrap(row, columns, indent + 2)]
            if len(rows) < fewest:
                fewest = len(rows)
                yield rank, rows
            if fewest == 1:
                return

    def _heading(self, columns: int, *, narrow: bool) -> Row:
        view, title = self.view, "" if narrow else "Countries  "
        counts = "    deck /round" if narrow else "hand deck /round"
        if view.phase == "prelude":
            title, counts = "Prelude " if narrow else "Prelude    ", "deck"
        if columns >= _ROOM_FOR_SPARES and not narrow:
            counts += " spare: armies navies" + (" air" if view.total_war else "")
        cards = "on the table" if view.phase == "prelude" else "Status cards"
        fitting = len(f"{title}{counts} {cards}") <= columns
        return [(title, "bold text"), (f"{counts} {cards if fitting else 'Status'}", "dim")]

    def _counts(self, seat: Seat, columns: int, *, narrow: bool) -> Row:
        view, country = self.view, self.view.countries[seat]
        code = CODES[seat], f"bold ink on {colour(seat)}"
        row: Row = [code, (f" {SHORT_NAMES[seat]:<8}", "text")]
        if narrow:
            row = [(f"{SHORT_NAMES[seat]:<7}", f"bold {colour(seat)}")]
        if view.phase == "prelude":
            row.append((f"{country.prelude.deck_size:>{5 if narrow else 4}}", "text"))
        else:
            thin, size = (
                country.deck_size <= _NEARLY_EMPTY,
                f"{country.deck_size:>{3 if narrow else 4}}",
            )
            row += [] if narrow else [(f"{country.hand_size:>4} ", "text")]
            row.append((f"{size}!", "bold bad") if thin else (f"{size} ", "text"))
            income = f"{signed(country.income):>4}" if narrow else f"{signed(country.income):>5} "
            row.append((income, "bold bad" if country.home_occupied else "bold text"))
        if columns >= _ROOM_FOR_SPARES and not narrow:
            air = f"{country.reserve_air_forces:>4}" if view.total_war else ""
            row.append((f"{country.reserve_armies:>14}{country.reserve_navies:>7}{air}", "dim"))
        return [*row, (" ", "")]

    def _laid(self, seat: Seat, form: _Form) -> list[Row]:
        view, country, laid = self.view, self.view.countries[seat], list[Row]()
        for card in country.statuses:
            name = clip([(self.cards(card).name, "text")], form.longest)
            laid.append([("•", "bold warn"), *name] if card in self.fresh else name)
        for card in country.prelude.face_up:
            name = clip([(self.cards(card).name, "dim")], form.longest)
            name = [("•", "bold warn"), *name] if card in self.fresh else name
            laid.append([*name, (" (History)", "dim")])
        if left_out := len(laid[form.most :]):
            laid[form.most :] = [
                [(f"{left_out} more" + (f" ({self.key})" if self.key else ""), "warn")]
            ]
        counts = face_down(country)
        backs = [f"{FACE_DOWN}{sum(counts.values())}"] if counts else []
        if form.hidden == 2 and country.secrets:
            backs = [f"{FACE_DOWN} {self.cards(card).name}" for card in own_face_down(country)]
        elif form.hidden:
            backs = [f"{FACE_DOWN} {counted(count, kind)}" for kind, count in counts.items()]
        laid += [[(each, "dim")] for each in backs]
        if country.home_occupied and form.notes:
            laid.append([("home occupied", "bad")])
        for minor, forces in view.minors.items():
            if BY_SEAT[minor].controller.seat == seat and view.phase == "war":
                laid.append([(f"{SHORT_NAMES[minor]} {signed(forces.income)}", colour(minor))])
        return laid
