"""The line below the hand. Of these four, the stylesheet shows what no larger pane does."""

from __future__ import annotations

from typing import NamedTuple

from engine.core.words import signed
from engine.ww2.spaces import IDS, STRAITS
from engine.ww2.view import View
from tui.drawing.grid import Action, Box
from tui.drawing.text import Row, first_that_fits, joined, width
from tui.games.ww2.holdings import Opening, face_down, face_up, spare_pieces
from tui.games.ww2.names import TEAM_NAMES, letter
from tui.play.digest import Entry
from tui.widgets.cards import with_copies
from tui.widgets.log import LogText, entry_row
from tui.widgets.log_rows import tension_tag
from tui.widgets.pane import Pane

_COUNTRY_COLUMNS = 17


class Status(NamedTuple):
    table: str
    news: int = 0
    latest: Entry | None = None
    is_new: bool = False
    tip: bool = False

    @classmethod
    def of(cls, view: View, log: LogText, *, tip: bool) -> Status:
        countries = view.countries.values()
        laid = sum(len(face_up(each)) + sum(face_down(each).values()) for each in countries)
        table = "opening hand" if view.phase == "prelude" and not laid else f"table {laid}"
        latest = log.entries[-1] if log.entries else None
        return cls(table, log.news, latest, bool(latest and latest.number >= log.new_since), tip)


class StatusLine(Pane[Status]):
    """The last entry of the log, and the way to the rest."""

    def __init__(self, open_details: Action, open_log: Action) -> None:
        super().__init__()
        self._open_details, self._open_log = open_details, open_log

    def paint(self, box: Box, shown: Status) -> None:
        news = f" log, {shown.news} new" if shown.news else " log"
        middle = box.write_right(0, [("n", "bold text"), (news, "dim")], 1)
        table: Row = [("o", "bold text"), (f" {shown.table}  ", "dim")]
        end = box.write_right(0, table, box.width - middle)
        box.part(end, 0).on_click(self._open_details)
        box.part(middle, 0).on_click(self._open_log)
        if shown.tip:
            box.write(1, 0, [("Press ? for how a turn goes.", "text")])
        elif entry := shown.latest:
            tension = entry.action.tension
            tag = [] if tension is None else [(" ", ""), tension_tag(tension)]
            box.write(0, 0, entry_row(entry, letter, shown.is_new, end - 2 - width(tag)) + tag)


class OpeningHandLine(Pane[Opening]):
    def __init__(self, open_details: Action) -> None:
        super().__init__()
        self._open_details = open_details

    def paint(self, box: Box, shown: Opening) -> None:
        def row(count: int) -> Row:
            names = [[(with_copies(card.name, copies), "text")] for card, copies in shown[:count]]
            if more := len(shown) - count:
                names.append([("o", "bold text"), (f" {more} more", "dim")])
            return [("Opening hand  ", "dim"), *joined(names, " · ")]

        if shown:
            box = box.inset(1)
            box.on_click(self._open_details)
            box.write(0, 0, first_that_fits(box.width, *map(row, range(len(shown), 0, -1))))


class CountriesLine(Pane[View]):
    """The same counts as the pane Countries."""

    def paint(self, box: Box, shown: View) -> None:
        box, countries = box.inset(1), shown.countries
        minors = joined(
            [letter(seat), (f" {signed(each.income)}", "bold text")]
            for seat, each in shown.minors.items()
        )
        legend: Row = [("hand/deck spare ★", "dim")]
        room = box.width - len(countries) * _COUNTRY_COLUMNS
        last = first_that_fits(room, joined([minors, legend]), minors or legend)
        box.write_right(0, last)
        each = (box.width - width(last) - 1) // len(countries)
        for place, (seat, country) in enumerate(countries.items()):
            cards = f" {country.hand_size}/{country.deck_size}", "text"
            spare = f" {spare_pieces(shown, country, '·')} ", "dim"
            income = signed(country.income), "bold text"
            box.write(place * each, 0, [letter(seat), cards, spare, income])


class StraitsLine(Pane[View]):
    def paint(self, box: Box, shown: View) -> None:
        holders = {
            team: [strait.name for strait in STRAITS if shown.straits[IDS[strait.anchor]] == team]
            for team in TEAM_NAMES
        }
        holders["axis"] += shown.crossings
        parts = [
            [(f"Open to the {TEAM_NAMES[team]}: ", team), (", ".join(names), "dim")]
            for team, names in holders.items()
            if names
        ]
        box.inset(1).write(0, 0, joined(parts, "   "))
