"""Where a move stands: the selected piece, the cities in its reach, and the route that is shown."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from engine.core.contract import Option, Prompt, Seat
from engine.core.errors import Refusal
from engine.maria.movement import FORCE_MARCH, MOVE, STOP
from engine.maria.queries import routes
from engine.maria.queries.overlays import Threat, enemy_reach
from engine.maria.queries.routes import Outlook, Route
from engine.maria.view import View
from tui.games.maria.gestures.aiming import Aiming, lettered
from tui.games.maria.map import Lit, city_points
from tui.games.maria.names import in_play, powers_of
from tui.games.maria.reports import gains
from tui.geometry import distance

if TYPE_CHECKING:
    from tui.games.maria.table import MariaTable


class Routing(Aiming):
    def __init__(self, page: MariaTable, seat: Seat, prompt: Prompt) -> None:
        super().__init__(page, seat, prompt)
        self._options = {choice.id for choice in prompt.choices}
        view = self.view
        named = {view.pieces[each.piece].power for each in prompt.choices if each.piece}
        powers = named.union(powers_of(view, seat))
        own = [name for name, each in in_play(view).items() if each.power in powers]
        self._own = own
        self.movable = [name for name in own if f"{MOVE} {name}" in self._options]
        # After a move comes the next piece; after an undo or a transfer, the same one.
        start = own.index(page.last_piece) if page.last_piece in own and self._begun else 0
        self.piece = next((each for each in own[start:] + own if each in self.movable), None)
        self.forced = False
        self.stepping = False  # The way is being laid by hand, so the shortest route comes first.
        self.walked: list[Route] = []  # Each stretch of the way that has been fixed so far.
        self.routes: dict[str, tuple[Route, ...]] = {}
        self.alternative = 0
        self._outlooks: dict[tuple[object, ...], Outlook] = {}
        self._views: dict[tuple[Option, ...], View] = {(): view}
        self._light()

    @property
    def _begun(self) -> bool:
        return self.page.last_moved_in == (self.view.turn, self.view.stage)

    def _light(self) -> None:
        self.aim, self.routes, self.targets = None, {}, {}
        if self.piece is None:
            return
        at = city_points(self.view.scenario)
        start = at[self.way[-1]]
        self.routes = routes.routes(self._view_so_far, self.piece, forced=self.forced)
        if self.stepping:
            for city, ways in self.routes.items():
                self.routes[city] = tuple(sorted(ways, key=lambda route: len(route.path)))

        def nearness(city: str) -> tuple[int, float]:
            roads = min(len(route.path) for route in self.routes[city])
            return roads, distance(at[city], start)

        here = self.way[-1] if self.walked else None
        onward = sorted((city for city in self.routes if city != here), key=nearness)
        self.targets = lettered(onward, forced=self.forced)
        if here:  # He may stop where he has got to. It has no letter, which would end the move.
            self.routes[here] = (self.walked[-1], *filter(gains, self.routes[here]))
            self.targets[here] = Lit("", self.forced)
        self.aim_at(here)

    def aim_at(self, city: str | None) -> None:
        self.aim, self.alternative = city, 0

    def choose_route(self, index: int) -> None:
        self.alternative = index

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

    def _view_after(self, run: tuple[Option, ...]) -> View:
        if run not in self._views:
            self._views[run] = self.page.table.preview(self.seat, run).view
        return self._views[run]

    @property
    def _view_so_far(self) -> View:
        """With the piece under way, if it has been walked."""
        return self._view_after(self.walked[-1].run[:-1] if self.walked else ())

    @property
    def after(self) -> View:
        return self._view_after(self.planned.route.run)

    @cached_property
    def threats(self) -> dict[str, Threat]:
        return enemy_reach(self.view, self.power)

    @property
    def can_force_march(self) -> bool:
        return f"{FORCE_MARCH} {self.piece}" in self._options

    @property
    def can_walk_on(self) -> bool:
        if self.aim is None:
            return False
        route = self.planned.route
        return route.run[-1] == STOP and route.path != self.way

    def why_not(self, city: str) -> Refusal | None:
        if self.piece is None:
            return routes.NO_PIECE_LEFT
        if city in self.targets:
            return None
        refusal = routes.why_not_reach(
            self._view_so_far, self.piece, city, forced=self.forced, reach=self.routes
        )
        if refusal and self._other_pace_reaches(city):
            other = "an ordinary move" if self.forced else "a force march"
            return Refusal(refusal.rule, f"{refusal.reason}; {other} (>) gets there")
        return refusal

    def _other_pace_reaches(self, city: str) -> bool:
        if self.piece is None or self.walked or not self.can_force_march:
            return False
        return city in routes.routes(self.view, self.piece, forced=not self.forced)
