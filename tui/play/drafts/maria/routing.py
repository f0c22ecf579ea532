"""A piece's move: the selected piece, the cities in its reach, and the route that is shown."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from engine.core.contract import DONE, Choice, Prompt, Seat
from engine.core.errors import Refusal
from engine.maria.movement import FORCE_MARCH, MOVE, REENTER, STOP
from engine.maria.queries import routes, threats
from engine.maria.queries.ideas import Idea, ideas
from engine.maria.queries.routes import Outlook, Route
from engine.maria.queries.threats import Attacker, ExposedTrain, WinningThreat
from engine.maria.view import View
from saves.keymap import LETTERS
from tui.play.drafts.base import DraftContext
from tui.play.drafts.maria.warnings import on_ending_moves
from tui.play.drafts.placing import PlaceDraft, Target
from tui.play.geometry import distance

_NO_STACK = Refusal("M8.7", "only two generals in one city who have not moved can go together")
_NO_COMMON_ROAD = Refusal("M8.7", "no city is in reach of both generals")


def has_effect(route: Route) -> bool:
    return bool(route.conquers or route.takes or route.marks or route.clears)


class Selection(NamedTuple):
    piece: str | None = None
    together: bool = False  # With the other general of his stack.


class RouteDraft(PlaceDraft):
    view: View

    def __init__(
        self,
        context: DraftContext,
        prompt: Prompt,
        own: Sequence[str] = (),
        start: Selection | None = None,
    ) -> None:
        """Of the `own` pieces, the first from `start` onward that can move is selected."""
        super().__init__(context, prompt)
        self.own = own
        self.movable = [name for name in own if self.offers(f"{MOVE} {name}")]
        self.routes: dict[str, tuple[Route, ...]] = {}
        self.alternative = 0
        self._outlooks: dict[tuple[object, ...], Outlook] = {}
        first, together = start or Selection()
        onward = own[own.index(first) :] if first in own else ()
        self.select(next((each for each in (*onward, *own) if each in self.movable), None))
        if together and self.piece == first and self.partner:
            self.switch_company()

    def select(self, piece: str | None, *, forced: bool = False) -> None:
        self.piece, self.forced = piece, forced
        self.follower: str | None = None  # The general who goes with him.
        self.stepping = False  # The way is being laid by hand, so the shortest route comes first.
        self.walked: list[Route] = []  # Each stretch of the way that has been fixed so far.
        self._light()

    def _light(self) -> None:
        self.aimed, self.routes, self.targets = None, {}, []
        self.missed: str | None = None  # A city out of reach that the player has asked for.
        self._ideas: list[Idea] | None = None
        if self.piece is None:
            return
        places = self.context.places
        self.routes = dict(self._reach(self._view_so_far, forced=self.forced))
        if self.stepping:
            for city, ways in self.routes.items():
                self.routes[city] = tuple(sorted(ways, key=lambda route: len(route.path)))

        def last_step(city: str) -> Choice:
            return Choice(f"to {city}", places[city].name, place=city)

        here = self.way[-1] if self.walked else None
        self.targets = [
            Target(letter, last_step(city), city)
            for city, letter in self._letters().items()
            if city in self.routes and city != here
        ]
        if here:  # He may stop where he has got to. It has no letter, which would end the move.
            self.routes[here] = (self.walked[-1], *filter(has_effect, self.routes[here]))
            self.targets.append(Target("", last_step(here), here))
        self.aim_at(self.target_at(here))

    def _letters(self) -> dict[str, str]:
        """Nearest first. A town keeps its letter for both generals of a stack, and at either pace.

        A force march's other towns take first the letters that an ordinary move leaves free.
        """
        usual = dict(zip(self._nearest_first(forced=False), LETTERS, strict=False))
        cities = self._nearest_first(forced=self.forced)
        kept = {usual[city] for city in cities if city in usual}
        free = iter(
            [each for each in LETTERS[len(usual) :] + LETTERS[: len(usual)] if each not in kept]
        )
        return {city: usual.get(city) or next(free, "") for city in cities}

    def _nearest_first(self, *, forced: bool) -> list[str]:
        places, start, roads = self.context.places, self.way[-1], dict[str, int]()
        for piece in filter(None, (self.piece, self.partner)):
            reach = routes.routes(self._view_so_far, piece, forced=forced, follower=None)
            for city, ways in reach.items():
                lengths = [len(route.path) for route in ways]
                roads[city] = min(roads.get(city, lengths[0]), *lengths)
        if self.walked:
            roads.pop(start, None)
        return sorted(
            roads, key=lambda city: (roads[city], distance(places[city].at, places[start].at), city)
        )

    def _reach(self, view: View, *, forced: bool) -> dict[str, tuple[Route, ...]]:
        assert self.piece
        return routes.routes(view, self.piece, forced=forced, follower=self.follower)

    # Where the move stands

    @property
    def selection(self) -> Selection:
        return Selection(self.piece, bool(self.follower))

    @property
    def movers(self) -> list[str]:
        return [each for each in (self.piece, self.follower) if each]

    @property
    def partner(self) -> str | None:
        """The other general of the stack, if both have yet to move."""
        stack = (
            self.view.forces[self.view.pieces[self.piece].city or ""].pieces if self.piece else ()
        )
        return next((each for each in stack if each != self.piece and each in self.movable), None)

    @property
    def way(self) -> tuple[str, ...]:
        """The cities that are settled: the piece's own, and those it has been walked through."""
        assert self.piece
        return self.walked[-1].path if self.walked else (self.view.pieces[self.piece].city or "",)

    @property
    def cursor(self) -> str | None:
        return self.aim or (self.way[-1] if self.piece else None)

    @property
    def power(self) -> str:
        return self.view.pieces[self.piece].power if self.piece else self.seat

    @property
    def alternatives(self) -> tuple[Route, ...]:
        return self.routes[self.aim] if self.aim else ()

    def outlook_of(self, path: tuple[str, ...]) -> Outlook:
        assert self.piece
        asked = self.piece, self.follower, self.forced, path
        if asked not in self._outlooks:
            found = routes.outlook(
                self.view, self.piece, path, forced=self.forced, follower=self.follower
            )
            assert isinstance(found, Outlook), found
            self._outlooks[asked] = found
        return self._outlooks[asked]

    @property
    def planned(self) -> Outlook:
        """The end of the route that is shown; with no aim, of staying put."""
        return self.outlook_of(self.alternatives[self.alternative].path if self.aim else self.way)

    @property
    def _view_so_far(self) -> View:
        """With the piece under way, if it has been walked."""
        return self.preview(*self.walked[-1].run[:-1]).view if self.walked else self.view

    def attackers_after(self, route: Route) -> list[Attacker]:
        return threats.attackers(self.view, route.piece, route)

    def exposed_after(self, route: Route | None) -> list[str]:
        """With no route, as things stand."""
        return [each.city for each in threats.exposed_fortresses(self.view, self._seats, route)]

    def trains_after(self, route: Route | None) -> list[ExposedTrain]:
        return threats.exposed_trains(self.view, self._seats, route)

    def threat_after(self, route: Route | None) -> WinningThreat | None:
        return threats.winning_threat(self.view, self._seats, route)

    @property
    def _seats(self) -> Collection[Seat]:
        return self.context.table.person_at(self.seat)

    @property
    def ideas(self) -> list[Idea]:
        if self._ideas is None:
            best = [self.routes[each.place][0] for each in self.targets]
            self._ideas = ideas(self.view, best, self.exposed_after(None), self.threat_after)
        return self._ideas

    @property
    def can_force_march(self) -> bool:
        return self._held_to_ordinary_pace is None

    @property
    def _held_to_ordinary_pace(self) -> str | None:
        return next(
            (each for each in self.movers if not self.offers(f"{FORCE_MARCH} {each}")), None
        )

    @property
    def aims_further(self) -> bool:
        return bool(self.aim) and self.planned.route.path != self.way

    @property
    def can_walk_on(self) -> bool:
        return self.aims_further and self.planned.route.run[-1] == STOP

    def why_not_place(self, place: str) -> Refusal | None:
        if self.piece is None:
            return routes.NO_PIECE_LEFT
        if self.target_at(place):
            return None
        view, piece, forced = self._view_so_far, self.piece, self.forced
        alone = routes.routes(view, piece, forced=forced) if self.follower else self.routes
        if place not in alone:
            return routes.why_not_reach(view, piece, place, forced=forced)
        path = alone[place][0].path
        both = routes.outlook(self.view, piece, path, forced=forced, follower=self.follower)
        return both if isinstance(both, Refusal) else None

    def other_pace_reaches(self, city: str) -> bool:
        if self.piece is None or self.walked or not self.can_force_march:
            return False
        return city in self._reach(self.view, forced=not self.forced)

    def _why_not_at_once(self, route: Route) -> Refusal | None:
        """The first general's move may be the last that the player has for now."""
        if route.follower is None:
            return None
        then = self.preview(*route.run).prompt
        if then and any(each.id == route.follower.run[0] for each in then.choices):
            return None
        name = self.view.pieces[route.follower.piece].name
        return Refusal("", f"{name} could not follow at once: you may move only one piece now")

    # Changing it

    def aim_at(self, target: Target | None) -> None:
        self.aimed, self.alternative, self.missed = target, 0, None

    def miss(self, city: str) -> None:
        """The aim is dropped, but the city is kept in mind for a change of pace."""
        self._drop_aim()
        self.missed = city

    def _drop_aim(self) -> None:
        self.aim_at(self.target_at(self.way[-1]) if self.walked else None)

    def choose_route(self, index: int) -> None:
        self.alternative = index

    def next_piece(self, by: int = 1) -> None:
        assert self.piece
        self.select(self.movable[(self.movable.index(self.piece) + by) % len(self.movable)])

    def select_at(self, city: str) -> bool:
        """Says whether a piece that can move stands there. In a stack, it is the other one."""
        there = [each for each in self.movable if self.view.pieces[each].city == city]
        if there:
            self.select(next((each for each in there if each != self.piece), there[0]))
        return bool(there)

    def switch_pace(self, wanted: str | None = None) -> bool:
        """The aim stays, or goes to `wanted`, if that is in reach. Says whether it switched."""
        if not self.can_force_march:
            self.refused(f"{FORCE_MARCH} {self._held_to_ordinary_pace}")
            return False
        wanted = wanted or self.missed or self.aim
        self.forced, self.walked = not self.forced, []
        self._light()
        self.point_at(wanted)
        return True

    def switch_company(self) -> None:
        """Take the other general of the stack along, or leave him. The aim stays, if it can."""
        piece, partner, wanted = self.piece, self.partner, self.missed or self.aim
        if piece is None or partner is None:
            self.context.refuse(_NO_STACK)
        elif self.follower:
            self.select(piece, forced=self.forced)
        elif not (self.forced and self.refused(f"{FORCE_MARCH} {partner}")):
            # Whoever goes first does the conquering.
            order = sorted((piece, partner), key=lambda each: self.view.pieces[each].face_down)
            (self.piece, self.follower), self.walked = order, []
            self._light()
            nearest = [self.routes[each.place][0] for each in self.targets[:1]]
            if refusal := self._why_not_at_once(nearest[0]) if nearest else _NO_COMMON_ROAD:
                self.select(piece, forced=self.forced)
                self.context.refuse(refusal)
        self.point_at(wanted)

    def walk_on(self) -> None:
        """Fix the way as far as the aim, if the piece could go on from there."""
        if self.can_walk_on:
            self.walked.append(self.planned.route)
        elif self.aim:
            return
        self.stepping = True
        self._light()

    def back(self) -> None:
        if self.aims_further or self.missed:
            self._drop_aim()
        elif self.stepping:
            self.stepping = bool(self.walked)
            del self.walked[-1:]
            self._light()
        elif self.forced:
            self.switch_pace()
        elif self.follower:
            self.switch_company()

    def take(self) -> None:
        self.take_route(self.planned.route)

    def take_route(self, route: Route) -> None:
        self.send(self._why_not_at_once(route) or route.whole_run)

    @property
    def warnings(self) -> list[str]:
        return on_ending_moves(self.view, self._seats)

    def end_phase(self) -> None:
        warnings = self.warnings
        if self.aim:
            town = self.view.edition.board.town(self.aim)
            warnings.append(f"the move to {town.short} has not been made")
        elif self.movable and not any(self.view.pieces[name].moved for name in self.own):
            warnings.append("nothing has moved")
        self.send_unless_doubtful([DONE], "; ".join(warnings), "end the phase")

    # Trains that come back

    @property
    def _trains(self) -> list[str]:
        return [name for name in self.own if not self.view.pieces[name].rank]

    @property
    def lost_trains(self) -> list[str]:
        return [name for name in self._trains if not self.view.pieces[name].city]

    def which_train(self) -> Prompt | None:
        """The question of which comes back, if any can. The lost ones are listed first."""
        choices = [each for each in self.prompt.choices if each.id.startswith(REENTER)]
        choices.sort(key=lambda each: each.piece not in self.lost_trains)
        if not choices:
            return None
        return Prompt(self.prompt.asking, "Which train comes back?", tuple(choices))

    def why_no_train(self) -> Refusal | None:
        """Why no lost train can come back; with none lost, why no other can."""
        prompt, lost = self.which_train(), self.lost_trains
        if prompt and (not lost or prompt.choices[0].piece in lost):
            return None
        return self.why_not(f"{REENTER} {(lost or self._trains)[0]}")
