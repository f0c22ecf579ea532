"""The debrief of a practice round: the tension turn by turn, and what each side gained."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from engine.core.contract import Seat
from engine.core.words import counted
from engine.prelude.state import AT_WAR
from engine.table import Table
from engine.ww2.countries import BY_SEAT
from engine.ww2.spaces import IDS, SPACE, STARS
from engine.ww2.view import CountryView, View
from saves.store import new_game
from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, wrap
from tui.screens.last_page import LastPage
from tui.widgets.log import tension_tag
from tui.widgets.menu import Item
from tui.widgets.tension import heat
from tui.ww2.names import LETTERS, TEAM_NAMES
from tui.ww2.panes import letter, own_face_down
from tui.ww2.review import draw_review
from tui.ww2.world_map import space_name

_AXIS_LABELS = 3


def _new_spaces(seat: Seat, country: CountryView) -> list[str]:
    return [space for space in country.armies + country.navies if space != IDS[BY_SEAT[seat].home]]


_GAINS: dict[str, Callable[[Seat, CountryView], int]] = {
    "New pieces": lambda seat, country: len(_new_spaces(seat, country)),
    "Supply stars": lambda seat, country: sum(
        STARS >> SPACE[each] & 1 for each in _new_spaces(seat, country)
    ),
    "Armaments": lambda seat, country: country.prelude.armaments,
    "Other cards": lambda seat, country: (
        len(country.prelude.face_up + country.statuses) + country.responses
    ),
}


class DebriefPage(LastPage[View]):
    def _again(self, seat: Seat | None = None) -> None:
        holders, people = dict(self.table.holders), self.table.people
        if seat:
            (own,) = people[0]
            holders[own], holders[seat], people = holders[seat], holders[own], ((seat,),)
            self.shell.change_settings(replace(self.shell.settings, practice_seat=seat))
        self.shell.play(new_game(Table.new(self.table.scenario.name, holders, people=people)))

    def items(self) -> list[Item]:
        table, seats = self.table, self.table.game.seats
        items = [Item("Another round", choose=self._again)]
        if len(self.seats) == 1:
            following = seats[(seats.index(self.seats[0]) + 1) % len(seats)]
            name = BY_SEAT[following].short
            items.append(Item(f"A round as {name}", choose=lambda: self._again(following)))
        items.append(
            Item(
                "Play on into the war", choose=lambda: self.shell.play(new_game(table.played_on()))
            )
        )
        return items

    def headline(self) -> Row:
        turns = len(self.view.tension_by_turn)
        if self.view.tension >= AT_WAR:
            return [chip("At War!", "bad"), (f" The Prelude ended on turn {turns}.", "bold text")]
        return [
            chip("At War!", "warn"),
            (f" The Prelude cards ran out on turn {turns}.", "bold text"),
        ]

    def draw_body(self, box: Box) -> None:
        draw_review(box, self, self._draw_chart, self._draw_gains)

    def _draw_chart(self, box: Box) -> None:
        inside, track = box.frame("Tension, turn by turn"), self.view.tension_by_turn
        if inside.height >= AT_WAR + 2:  # Whole rows for each level keep the bars even.
            spare = (inside.height - 2) % AT_WAR
            inside = inside.part(0, (spare + 1) // 2, None, inside.height - spare)
        levels = inside.height - 2
        # Turns that a typed position or a damaged journal left out come first in the track.
        missing = len(track) - (len(self.turns) - 1)
        room = inside.width - _AXIS_LABELS
        step = max(1, min(9, room // max(1, len(track))))
        # Too many turns for whole columns are spread out evenly, with a gap where there is room.
        pitch = room / len(track) if step == 1 and len(track) < room else step
        first = max(0, min(self.turn + missing, len(track) - room // step))
        for level in range(2, AT_WAR + 1, 2):
            y = levels - round(level * levels / AT_WAR)
            rule = ("╌" * room, "bad") if level == AT_WAR else (("·" + " " * 3) * room, "line")
            inside.write(
                0,
                y,
                [
                    (f"{level:>2} ", "bold bad" if level == AT_WAR else "dim"),
                    (rule[0][:room], rule[1]),
                ],
            )
        last_seat = self.table.game.seats.index(self.turns[-2].view.turn) if self.turns[1:] else 0
        for turn in range(first, len(track)):
            column = inside.part(_AXIS_LABELS + int((turn - first) * pitch), 0, step)
            seat = self.table.game.seats[(last_seat + turn + 1 - len(track)) % len(LETTERS)]
            before = track[turn - 1] if turn else 0
            self._draw_bar(column, track[turn], before, seat, turn - missing)

    def _draw_bar(self, column: Box, tension: int, before: int, seat: Seat, turn: int) -> None:
        look, levels, columns = column.look, column.height - 2, max(1, column.width - 1)
        for row in range(round(min(tension, AT_WAR) * levels / AT_WAR)):
            level = (row + 1) * AT_WAR // levels
            bright = level > before or turn == self.turn
            colour = heat(look, level) if bright else look.mix(heat(look, level), "bg", 0.6)
            column.write(
                0, levels - 1 - row, [("▇" * columns, colour if look.colour or bright else "dim")]
            )
        ground = "lit" if turn == self.turn else seat if seat in self.seats else ""
        style = f"bold ink on {ground}" if ground else f"bold {seat}"
        column.write(0, levels, [(LETTERS[seat].center(columns), style)])
        change, ink = tension_tag(tension - before)
        change = "·" if tension == before else change if column.width > 2 else change[0]
        column.write(0, levels + 1, [(change.center(columns), ink)])
        if turn >= 0:
            column.on_click(lambda: self.show_turn(turn))

    def _draw_gains(self, box: Box) -> None:
        inside, view = box.frame("What each side gained"), self.view
        each = min(26, (inside.width - 14) // 2)
        totals = {"Points": view.score} | {
            name: {
                team: sum(
                    count(seat, country)
                    for seat, country in view.countries.items()
                    if country.team == team
                )
                for team in TEAM_NAMES
            }
            for name, count in _GAINS.items()
        }
        for place, (team, name) in enumerate(TEAM_NAMES.items()):
            column = inside.part(14 + place * each, 0, each - 1)
            column.write(0, 0, [(name, f"bold {team}")])
            for y, (label, total) in enumerate(totals.items(), 1):
                inside.write(0, y, [(label, "text")])
                bar = ("■ " if 2 * total[team] < column.width - 2 else "■") * total[team]
                bar = bar[: column.width - 3]
                column.write(0, y, [(f"{total[team]:<3}", "bold text"), (bar, team)])
        seats = sorted(view.countries, key=lambda seat: view.countries[seat].team != "axis")
        rows = [self._gained(seat, view.countries[seat]) for seat in seats]
        below = inside.part(0, len(totals) + 2)
        wrapped = [line for row in rows for line in wrap(row, below.width, 2)]
        if len(rows) <= below.height:
            below.write_rows(wrapped if len(wrapped) <= below.height else rows)

    def _gained(self, seat: Seat, country: CountryView) -> Row:
        parts = [space_name(space) for space in _new_spaces(seat, country)]
        points = sum(line.points for turn in self.turns for line in turn.lines if line.seat == seat)
        counts = (
            (points, "point"),
            (country.prelude.armaments, "Armament"),
            (country.responses, "Response"),
        )
        parts += [counted(count, noun) for count, noun in counts if count]
        parts += [
            self.table.game.card(card).name for card in country.prelude.face_up + country.statuses
        ]
        return [letter(seat), (f" {', '.join(parts) or 'nothing lasting'}", "text")]

    def turn_title(self) -> str:
        if self.turn == len(self.turns) - 1:
            return "As the war begins"
        return f"Turn {len(self.turns[self.turn].view.tension_by_turn) + 1}"

    def summary(self) -> list[Row]:
        view = self.view
        rows: list[Row] = []
        for team, name in TEAM_NAMES.items():
            countries = [country for country in view.countries.values() if country.team == team]
            income = sum(country.income for country in countries)
            words = (
                f": {counted(view.score[team], 'point')}, and {income} a round from supply stars."
            )
            rows.append([(name, f"bold {team}"), (words, "text")])
        exposed = [
            [letter(seat), (f" {', '.join(map(space_name, country.unsupplied))}  ", "text")]
            for seat, country in view.countries.items()
            if country.unsupplied
        ]
        if exposed:
            words = "Out of supply, and lost in round 1 unless linked up: "
            rows.append([(words, "warn"), *(span for row in exposed for span in row)])
        return [*rows, [("A practice round has no winner.", "dim")], [], *self._own_cards()]

    def _own_cards(self) -> list[Row]:
        """What the player takes into the war."""
        rows: list[Row] = []
        for seat in self.seats:
            country = self.view.countries[seat]
            for card_id in country.prelude.face_up + country.statuses + own_face_down(country):
                card = self.table.game.card(card_id)
                rows.append([(f"{card.name}: ", "bold text"), (card.text, "dim")])
        return [[("Yours: ", "bold lit"), *rows[0]], *rows[1:]] if rows else []
