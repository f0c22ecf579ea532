"""A whole move in Maria as one question, and troop transfers."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from engine.core.errors import BadInputError
from engine.core.words import counted, listed
from engine.maria.movement import MOVE
from engine.maria.queries.routes import Route
from engine.maria.queries.transfers import transfers
from engine.maria.view import View
from tui.games.maria.map.places import TOWNS
from tui.games.maria.reports import guard_points, outlook_points
from tui.plain.deciding import Deciding
from tui.plain.game_talk import GameTalk
from tui.plain.maria import board
from tui.plain.question import Entry, Question
from tui.plain.speech import sentences, unstyled
from tui.play.drafts.maria.routing import RouteDraft, has_effect


def _via(route: Route) -> str:
    between = listed(TOWNS[each].name for each in route.path[1:-1])
    return f"via {between}" if between else ""


class Destinations:
    def __init__(self, deciding: Deciding, piece: str, *, forced: bool) -> None:
        self._talk, self._piece = deciding.talk, piece
        self.draft = RouteDraft(deciding.context, deciding.prompt)
        self.draft.select(piece, forced=forced)

    def question(self) -> Question:
        """Routes that win something come first, and then the nearest."""
        found = (route for ways in self.draft.routes.values() for route in ways)
        entries = [
            self._entry(each) for each in sorted(found, key=lambda each: not has_effect(each))
        ]
        text = sentences(board.piece_words(self.draft.view, self._piece), "Where to?")
        return Question(text, entries, why_not=self._why_not)

    def _entry(self, route: Route) -> Entry:
        city = route.path[-1]
        points = outlook_points(self.draft.view, self.draft.outlook_of(route.path))
        notes = (unstyled(point.long) for point in points)
        news = [note for note in notes if note not in ("✓ in supply", "supply is unchanged")]
        best, *others = self.draft.routes[city]
        way = (_via(route) if others else "") or counted(len(route.path) - 1, "road")
        return Entry(
            sentences(f"{board.city_with_suit(city)}, {way}", *news),
            partial(self.draft.send, route.run),
            (TOWNS[city].name, city, TOWNS[city].short, f"to {city}") if route == best else (),
            explain=partial(self._explain, route),
        )

    def _explain(self, route: Route) -> Iterator[str]:
        view, after = self.draft.view, self.draft.view_after(route.run)
        points = outlook_points(view, self.draft.outlook_of(route.path))
        points += guard_points(view, after, route, self.draft.threats)
        way = f"To {TOWNS[route.path[-1]].name} {_via(route)}"
        yield sentences(way, *(unstyled(point.long) for point in points))

    def _why_not(self, written: str) -> str:
        city = self._talk.reporter.places.get(written.removeprefix("to "))
        refusal = self.draft.why_not_place(city) if city else None
        return self._talk.refused(refusal) if refusal else ""


def move_to(deciding: Deciding, piece: str, city: str) -> None:
    draft = RouteDraft(deciding.context, deciding.prompt)
    if not draft.refused(f"{MOVE} {piece}"):
        draft.select(piece)
        draft.send(draft.why_not_place(city) or draft.routes[city][0].run)


def ask_for_transfer(talk: GameTalk, rest: str) -> None:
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
