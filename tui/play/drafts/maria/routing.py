"""A piece's move: the selected piece, the cities in its reach, and the route that is shown."""

from collections.abc import Sequence
from functools import cached_property

from engine.core.contract import DONE, Choice, Prompt
from engine.core.errors import Refusal
from engine.maria.atlas import TOWNS
from engine.maria.movement import FORCE_MARCH, MOVE, REENTER, STOP
from engine.maria.queries import routes
from engine.maria.queries.overlays import Threat, enemy_reach
from engine.maria.queries.routes import Outlook, Route
from engine.maria.view import View
from tui.play.drafts.base import DraftContext
from tui.play.drafts.placing import PlaceDraft, Target, lettered
from tui.play.geometry import distance


def has_effect(route: Route) -> bool:
    return bool(route.conquers or route.takes or route.marks or route.clears)


class RouteDraft(PlaceDraft):
    view: View

    def __init__(
        self,
        context: DraftContext,
        prompt: Prompt,
        own: Sequence[str] = (),
        start: str | None = None,
    ) -> None:
        """Of the `own` pieces, the first from `start` onward that can move is selected."""
        super().__init__(context, prompt)
        self.own = own
        self.movable = [name for name in own if self.offers(f"{MOVE} {name}")]
        self.routes: dict[str, tuple[Route, ...]] = {}
        self.alternative = 0
        self._outlooks: dict[tuple[object, ...], Outlook] = {}
        onward = own[own.index(start) :] if start in own else ()
        self.select(next((each for each in (*onward, *own) if each in self.movable), None))

    def select(self, piece: str | None, *, forced: bool = False) -> None:
        self.piece, self.forced = piece, forced
        self.stepping = False  # The way is being laid by hand, so the shortest route comes first.
        self.walked: list[Route] = []  # Each stretch of the way that has been fixed so far.
        self._light()

    def _light(self) -> None:
        self.aimed, self.routes, self.targets = None, {}, []
        if self.piece is None:
            return
        places = self.context.places
        self.routes = routes.routes(self._view_so_far, self.piece, forced=self.forced)
        if self.stepping:
            for city, ways in self.routes.items():
                self.routes[city] = tuple(sorted(ways, key=lambda route: len(route.path)))

        def nearness(city: str) -> tuple[int, float]:
            roads = min(len(route.path) for route in self.routes[city])
            return roads, distance(places[city].at, places[self.way[-1]].at)

        def last_step(city: str) -> Choice:
            return Choice(f"to {city}", places[city].name, place=city)

        here = self.way[-1] if self.walked else None
        onward = sorted((city for city in self.routes if city != here), key=nearness)
        self.targets = lettered(map(last_step, onward))
        if here:  # He may stop where he has got to. It has no letter, which would end the move.
            self.routes[here] = (self.walked[-1], *filter(has_effect, self.routes[here]))
            self.targets.append(Target("", last_step(here), here))
        self.aim_at(self.target_at(here))

    # Where the move stands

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
        asked = self.piece, self.forced, path
        if asked not in self._outlooks:
            found = routes.outlook(self.view, self.piece, path, forced=self.forced)
            assert isinstance(found, Outlook), found
            self._outlooks[asked] = found
        return self._outlooks[asked]

    @property
    def planned(self) -> Outlook:
        """The end of the route that is shown; with no aim, of staying put."""
        return self.outlook_of(self.alternatives[self.alternative].path if self.aim else self.way)

    def view_after(self, run: Sequence[str]) -> View:
        return self.preview(*run).view if run else self.view

    @property
    def _view_so_far(self) -> View:
        """With the piece under way, if it has been walked."""
        return self.view_after(self.walked[-1].run[:-1] if self.walked else ())

    @cached_property
    def threats(self) -> dict[str, Threat]:
        return enemy_reach(self.view, self.power)

    @property
    def can_force_march(self) -> bool:
        return self.offers(f"{FORCE_MARCH} {self.piece}")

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
        return routes.why_not_reach(
            self._view_so_far, self.piece, place, forced=self.forced, reach=self.routes
        )

    def other_pace_reaches(self, city: str) -> bool:
        if self.piece is None or self.walked or not self.can_force_march:
            return False
        return city in routes.routes(self.view, self.piece, forced=not self.forced)

    # Changing it

    def aim_at(self, target: Target | None) -> None:
        self.aimed, self.alternative = target, 0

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
            self.refused(f"{FORCE_MARCH} {self.piece}")
            return False
        wanted = wanted or self.aim
        self.forced, self.walked = not self.forced, []
        self._light()
        self.point_at(wanted)
        return True

    def walk_on(self) -> None:
        """Fix the way as far as the aim, if the piece could go on from there."""
        if self.can_walk_on:
            self.walked.append(self.planned.route)
        elif self.aim:
            return
        self.stepping = True
        self._light()

    def back(self) -> None:
        if self.aims_further:
            self.aim_at(self.target_at(self.way[-1]) if self.walked else None)
        elif self.stepping:
            self.stepping = bool(self.walked)
            del self.walked[-1:]
            self._light()
        elif self.forced:
            self.switch_pace()

    def take(self) -> None:
        self.send(self.planned.route.run)

    def end_phase(self) -> None:
        assert self.declining
        warning = self.declining.warning
        if not warning and self.movable and not any(self.view.pieces[n].moved for n in self.own):
            warning = "nothing has moved"
        if self.aim:
            warning = f"the move to {TOWNS[self.aim].short} has not been made"
        self.send_unless_doubtful([DONE], warning, "end the phase")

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
