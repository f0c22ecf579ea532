"""The line that names what the player stands to lose: the game, trains and fortresses."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from engine.core.contract import Seat
from engine.core.words import capital
from engine.maria.queries import threats
from engine.maria.queries.threats import Exposed
from engine.maria.view import View
from tui.drawing.grid import Box
from tui.drawing.text import Row, joined, width, wrap
from tui.games.maria.names import pieces_named, town, towns
from tui.play.drafts.maria.warnings import own_hunger, threat_words
from tui.widgets.fitted_pane import FittedPane

_LEADS = "Unprotected and in an enemy's reach: ", "Unprotected, in reach: "


class Danger(NamedTuple):
    cities: Sequence[str] | None  # By their names. None for a spectator.
    most_rows: int
    signs: Row  # For the right end: the keys to what this window has no room for.
    alerts: Sequence[Row] = ()


def alerts(view: View, seats: Collection[Seat]) -> list[Row]:
    """The dangers besides unprotected fortresses, worst first."""
    found: list[Row] = []
    if threat := threats.winning_threat(view, seats):
        found.append([(f"! {capital(threat_words(view, threat))}", "bold bad")])
    found += ([(f"! {words}", "bold bad")] for words in own_hunger(view, seats))
    if marked := threats.questioned(view, seats):
        found.append(
            [
                ("? Lost if unprotected after the battles: ", "text"),
                (towns(view, marked), "bold warn"),
            ]
        )
    if trains := threats.exposed_trains(view, seats):
        lead = "Trains in reach: " if trains[1:] else "Train in reach: "
        found.append([(lead, "text"), (towns(view, (each.city for each in trains)), "bold warn")])
    return found


def _list_row(lead: str, cities: Sequence[str], count: int) -> Row:
    names: list[Row] = [[(city, "bold warn")] for city in cities[:count]]
    if count < len(cities):
        names.append([(f"{len(cities) - count} more", "warn")])
    return [(lead, "text" if cities else "dim"), *(joined(names, ", ") or [("none", "good")])]


def _room(shown: Danger, columns: int) -> int:
    return columns - 2 - (width(shown.signs) + 2 if shown.signs else 0)


def _rows(shown: Danger, columns: int) -> list[Row]:
    room = _room(shown, columns)
    rows = _fortress_rows(shown, room)
    if not shown.alerts:
        return rows
    if len(rows) == 1 and width(whole := joined([*shown.alerts, *rows], " · ")) <= room:
        return [whole]
    return rows + wrap(joined(shown.alerts, " · "), columns - 2, 2)


def _fortress_rows(shown: Danger, room: int) -> list[Row]:
    cities = shown.cities
    if cities is None:
        return [[]] if shown.signs else []
    for lead in _LEADS:
        if width(row := _list_row(lead, cities, len(cities))) <= room:
            return [row]
    fewer = (wrap(_list_row(_LEADS[-1], cities, n), room, 2) for n in range(len(cities), -1, -1))
    return next((rows for rows in fewer if len(rows) <= shown.most_rows), [[]])


class DangerLine(FittedPane[Danger]):
    @property
    def leaves_some_out(self) -> bool:
        if not (shown := self.showing) or not shown.cities:
            return False
        whole = _list_row(_LEADS[-1], shown.cities, len(shown.cities))
        return len(wrap(whole, _room(shown, self.size.width), 2)) > shown.most_rows

    def rows_for(self, shown: Danger, columns: int) -> int:
        return len(_rows(shown, columns))

    def paint(self, box: Box, shown: Danger) -> None:
        box.inset(1).write_rows(_rows(shown, box.width))
        box.write_right(0, shown.signs, 1)


def danger_paragraph(view: View, exposed: Sequence[Exposed]) -> Row:
    """With who could get there."""
    by_whom: dict[tuple[str, ...], list[Row]] = {}
    for each in exposed:
        by_whom.setdefault(each.reached_by, []).append([(town(view, each.city), "bold warn")])
    parts = (
        [*joined(names, ", "), (f" ({pieces_named(view, generals)})", "dim")]
        for generals, names in by_whom.items()
    )
    return [(_LEADS[0], "text"), *(joined(parts, "; ") or [("none", "good")])]
