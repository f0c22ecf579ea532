"""A whole move in Maria as one question, and troop transfers."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from engine.core.errors import BadInputError
from engine.core.words import counted, listed
from engine.maria.movement import MOVE
from engine.maria.queries import routes
from engine.maria.queries.overlays import enemy_reach
from engine.maria.queries.routes import Outlook, Route
from engine.maria.queries.transfers import transfers
from engine.maria.view import View
from tui.games.maria.map.places import TOWNS
from tui.games.maria.reports import gains, guard_points, outlook_points
from tui.plain.maria import board
from tui.plain.question import Entry, Question
from tui.plain.speech import sentences, unstyled

if TYPE_CHECKING:
    from tui.plain.deciding import Deciding
    from tui.plain.table import TableTalk


def _via(route: Route) -> str:
    return f"via {listed(TOWNS[each].name for each in route.path[1:-1])}" * (len(route.path) > 2)


class Destinations:
    def __init__(self, deciding: Deciding, piece: str, *, forced: bool) -> None:
        self._deciding, self._piece, self._forced = deciding, piece, forced
        self._view: View = deciding.view
        self.routes = routes.routes(self._view, piece, forced=forced)

    def question(self) -> Question:
        """Routes that win something come first, and then the nearest."""
        found = (route for ways in self.routes.values() for route in ways)
        entries = [self._entry(each) for each in sorted(found, key=lambda each: not gains(each))]
        text = sentences(board.piece_words(self._view, self._piece), "Where to?")
        return Question(text, entries, why_not=self._why_not)

    def _outlook(self, route: Route) -> Outlook:
        found = routes.outlook(self._view, self._piece, route.path, forced=self._forced)
        assert isinstance(found, Outlook), found
        return found

    def _entry(self, route: Route) -> Entry:
        city = route.path[-1]
        points = outlook_points(self._view, self._outlook(route))
        notes = (unstyled(point.long) for point in points)
        news = [note for note in notes if note not in ("✓ in supply", "supply is unchanged")]
        way = _via(route) * (len(self.routes[city]) > 1) or counted(len(route.path) - 1, "road")
        best = route == self.routes[city][0]
        return Entry(
            sentences(f"{board.city_with_suit(city)}, {way}", *news),
            partial(self._deciding.send, route.run),
            (TOWNS[city].name, city, TOWNS[city].short, f"to {city}") * best,
            explain=partial(self._explain, route),
        )

    def _explain(self, route: Route) -> Iterator[str]:
        view, after = self._view, self._deciding.preview(*route.run).view
        threats = enemy_reach(view, view.pieces[self._piece].power)
        points = outlook_points(view, self._outlook(route))
        points += guard_points(view, after, route, threats)
        way = f"To {TOWNS[route.path[-1]].name} {_via(route)}"
        yield sentences(way, *(unstyled(point.long) for point in points))

    def _why_not(self, written: str) -> str:
        talk = self._deciding.talk
        city = talk.reporter.places.get(written.removeprefix("to "))
        refusal = city and routes.why_not_reach(
            self._view, self._piece, city, forced=self._forced, reach=self.routes
        )
        return talk.refused(refusal) if refusal else ""


def move_to(deciding: Deciding, piece: str, city: str) -> None:
    refusal = deciding.table.why_not(deciding.seat, f"{MOVE} {piece}")
    refusal = refusal or routes.why_not_reach(deciding.view, piece, city)
    deciding.send(refusal or routes.routes(deciding.view, piece)[city][0].run)


def ask_for_transfer(talk: TableTalk, rest: str) -> None:
    view: View = talk.view

    entries = []
    for stack in transfers(view):
        first, second = (view.pieces[each] for each in stack.generals)
        seat = view.powers[first.power].seat
        entries += [
            Entry(
                f"{first.name} {one}, {second.name} {other}", partial(talk.act_freely, seat, option)
            )
            for (one, other), option in stack.splits.items()
            if option and seat in talk.own_seats
        ]
    if not entries:
        raise BadInputError("Troops can change hands only between two of your generals in a stack.")
    talk.ask(Question("Share the troops how?", entries, "Or type back"))
