"""A whole move in Maria as one question, and troop transfers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from engine.core.errors import BadInputError
from engine.core.words import counted, listed
from engine.maria.movement import MOVE
from engine.maria.queries.routes import Route
from engine.maria.queries.transfers import transfers
from engine.maria.view import View
from tui.games.maria.names import pieces_named
from tui.games.maria.reports import danger_points, outlook_points, threat_points
from tui.plain.deciding import Deciding
from tui.plain.game_talk import GameTalk
from tui.plain.maria import board
from tui.plain.question import Entry, Question
from tui.plain.speech import sentences, unstyled
from tui.play.drafts.maria.routing import RouteDraft, has_effect


def _via(view: View, route: Route) -> str:
    between = listed(board.name_of(view, each) for each in route.path[1:-1])
    return f"via {between}" if between else ""


def _draft_for(deciding: Deciding) -> RouteDraft:
    return RouteDraft(deciding.context, deciding.prompt, list(deciding.view.pieces))


class Destinations:
    def __init__(self, deciding: Deciding, piece: str, *, forced: bool) -> None:
        self._talk = deciding.talk
        self.draft = _draft_for(deciding)
        self.draft.select(piece, forced=forced)

    def question(self) -> Question:
        """Routes that win something come first, and then the nearest."""
        found = (route for ways in self.draft.routes.values() for route in ways)
        entries = [
            self._entry(each) for each in sorted(found, key=lambda each: not has_effect(each))
        ]
        view, follower = self.draft.view, self.draft.follower
        if partner := self.draft.partner:
            label = f"Go {'without' if follower else 'together with'} {view.pieces[partner].name}"
            names = ("alone",) if follower else ("together", "stack")
            entries.append(Entry(label, self._switch_company, names, always_read=True))
        movers = (board.piece_words(view, each) for each in self.draft.movers)
        text = sentences(*movers, "Where to, together?" if follower else "Where to?")
        return Question(text, entries, why_not=self._why_not)

    def _switch_company(self) -> None:
        self.draft.switch_company()
        self._talk.ask(self.question())

    def _entry(self, route: Route) -> Entry:
        city = route.path[-1]
        town = self.draft.view.edition.board.town(city)
        points = outlook_points(self.draft.view, self.draft.outlook_of(route.path))
        notes = (unstyled(point.long) for point in points)
        news = [note for note in notes if note not in ("✓ in supply", "supply is unchanged")]
        if attackers := [each.general for each in self.draft.attackers_after(route)]:
            news.append(f"within reach of {pieces_named(self.draft.view, attackers)}")
        best, *others = self.draft.routes[city]
        way = (_via(self.draft.view, route) if others else "") or counted(
            len(route.path) - 1, "road"
        )
        return Entry(
            sentences(f"{board.city_with_suit(self.draft.view, city)}, {way}", *news),
            partial(self.draft.take_route, route),
            (town.name, city, town.short, f"to {city}") if route == best else (),
            explain=partial(self._explain, route),
        )

    def _explain(self, route: Route) -> Iterator[str]:
        outlook = self.draft.outlook_of(route.path)
        points = threat_points(self.draft, outlook.route) + outlook_points(self.draft.view, outlook)
        points += danger_points(self.draft, outlook)
        way = f"To {board.name_of(self.draft.view, route.path[-1])} {_via(self.draft.view, route)}"
        yield sentences(way, *(unstyled(point.long) for point in points))

    def _why_not(self, written: str) -> str:
        city = self._talk.reporter.places.get(written.removeprefix("to "))
        refusal = self.draft.why_not_place(city) if city else None
        return self._talk.refused(refusal) if refusal else ""


def move_to(deciding: Deciding, pieces: Sequence[str], city: str) -> None:
    """One piece, or both generals of a stack."""
    draft = _draft_for(deciding)
    if any(draft.refused(f"{MOVE} {piece}") for piece in pieces):
        return
    draft.select(pieces[0])
    if pieces[1:]:
        if list(pieces[1:]) != [draft.partner]:
            raise BadInputError("Only the two generals of one stack can go together.")
        draft.switch_company()
    if refusal := draft.why_not_place(city):
        draft.send(refusal)
    else:
        draft.take_route(draft.routes[city][0])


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
