"""The debrief of a practice round: the tension turn by turn, and what each side gained."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TypeVar

from textual.widget import Widget

from engine.core.contract import Seat
from engine.core.words import counted
from engine.guide.ww2.outbreak import outbreak
from engine.ww2.queries import gained_spaces, minors_of, team_income
from engine.ww2.view import CountryView, Forces, View
from tui.drawing.grid import Box
from tui.drawing.text import Row, wrap
from tui.games.ww2.holdings import face_up, own_face_down
from tui.games.ww2.map_facts import space_name
from tui.games.ww2.names import SHORT_NAMES, TEAM_NAMES, letter
from tui.games.ww2.world_map import WorldScene, draw_map
from tui.screens.debrief import DebriefScreen

_Country = TypeVar("_Country", bound=Forces)


def _on_the_map(view: View) -> dict[str, Callable[[Seat, Forces], int]]:
    return {
        "New pieces": lambda seat, each: len(gained_spaces(seat, each)) + len(each.air_forces),
        "Supply stars": lambda seat, each: len(
            {*gained_spaces(seat, each)} & {*view.supply_spaces}
        ),
    }


_ON_THE_TABLE: dict[str, Callable[[Seat, CountryView], int]] = {
    "Armaments": lambda seat, country: country.prelude.armaments,
    "Other cards": lambda seat, country: len(face_up(country)) + country.responses,
}


def _totals(
    gains: Mapping[str, Callable[[Seat, _Country], int]], countries: Mapping[Seat, _Country]
) -> dict[str, dict[str, int]]:
    return {
        name: {
            team: sum(count(seat, each) for seat, each in countries.items() if each.team == team)
            for team in TEAM_NAMES
        }
        for name, count in gains.items()
    }


def squares(count: int, most: int, room: int) -> int:
    """One for each, or to scale if the `most` would not fit. The lesser is always shorter."""
    return count if most <= room else max(min(count, 1), count * room // most)


class PreludeDebriefScreen(DebriefScreen[View]):
    def whose_turn(self, view: View) -> Seat | None:
        return view.turn

    def draw_map(self, box: Box, view: View, changed: frozenset[str]) -> None:
        draw_map(box, WorldScene(view, next(iter(self.seats), None), changed=changed))

    def beside_chart(self) -> Widget:
        return self.picture(self._draw_gains)

    def _draw_gains(self, box: Box) -> None:
        inside, view = box.frame("What each side gained"), self.view
        each = min(26, (inside.width - 14) // 2)
        totals = {"Points": view.score} | _totals(_on_the_map(view), view.forces)
        totals |= _totals(_ON_THE_TABLE, view.countries)
        room, most = each - 4, max(max(total.values()) for total in totals.values())
        square = "■ " if 2 * most <= room + 1 else "■"
        for place, (team, name) in enumerate(TEAM_NAMES.items()):
            column = inside.part(14 + place * each, 0, each - 1)
            column.write(0, 0, [(name, f"bold {team}")])
            for y, (label, total) in enumerate(totals.items(), 1):
                inside.write(0, y, [(label, "text")])
                bar = (square * squares(total[team], max(total.values()), room)).rstrip()
                column.write(0, y, [(f"{total[team]:<3}", "bold text"), (bar, team)])
        seats = sorted(view.countries, key=lambda seat: view.countries[seat].team != "axis")
        rows = [self._gained(seat, view.countries[seat]) for seat in seats]
        top = len(totals) + 1
        below = inside.part(0, top + 1 if inside.height > top + len(rows) else top)
        wrapped = [line for row in rows for line in wrap(row, below.width, 2)]
        if len(rows) <= below.height:
            below.write_rows(wrapped if len(wrapped) <= below.height else rows)

    def _gained(self, seat: Seat, country: CountryView) -> Row:
        parts = [space_name(space, self.view) for space in gained_spaces(seat, country)]
        parts += [f"an air force in {space_name(space, self.view)}" for space in country.air_forces]
        for minor, forces in minors_of(self.view, seat).items():
            spaces = gained_spaces(minor, forces)
            parts += [
                f"{space_name(space, self.view)} for {SHORT_NAMES[minor]}" for space in spaces
            ]
        points = sum(line.points for turn in self.turns for line in turn.lines if line.seat == seat)
        counts = (
            (points, "point"),
            (country.prelude.armaments, "Armament"),
            (country.responses, "Response"),
        )
        parts += [counted(count, noun) for count, noun in counts if count]
        parts += [self.table.game.card(card).name for card in face_up(country)]
        return [letter(seat), (f" {', '.join(parts) or 'nothing lasting'}", "text")]

    def summary(self) -> list[Row]:
        view = self.view
        rows: list[Row] = []
        if self.table.record().start is None:
            turns, usual = len(view.tension_by_turn), not self.table.game.box
            rows.append([(outbreak(turns, total_war=view.total_war, as_shipped=usual), "text")])
        for team, name in TEAM_NAMES.items():
            income = team_income(view, team)
            words = f": {counted(view.score[team], 'point')}, and {income} a round."
            rows.append([(name, f"bold {team}"), (words, "text")])
        exposed = [
            [
                letter(seat),
                (f" {', '.join(space_name(at, view) for at in country.unsupplied)}  ", "text"),
            ]
            for seat, country in view.forces.items()
            if country.unsupplied
        ]
        if exposed:
            words = "Out of supply, and lost in round 1 unless linked up: "
            rows.append([(words, "warn"), *(span for row in exposed for span in row)])
        own = (view.countries[seat] for seat in self.seats)
        laid = (card for each in own for card in face_up(each) + own_face_down(each))
        return [*rows, [], *self.taken_to_war(laid)]
