"""The movement phase: a piece is always selected, so a usual move is a letter and Enter."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from engine.core.contract import DONE, Prompt
from engine.core.words import capital, counted
from engine.maria.movement import FORCE_MARCH, REENTER
from tui.drawing.text import Row, first_that_fits
from tui.games.maria import move_pane
from tui.games.maria.gestures.listing import Listing
from tui.games.maria.gestures.routing import Routing
from tui.games.maria.layout import Panes
from tui.games.maria.map import MapScene
from tui.games.maria.map.places import TOWNS
from tui.games.maria.names import town
from tui.games.maria.presenter import Focus
from tui.play.keys import BACK, Key, key, numbered

if TYPE_CHECKING:
    pass


class Moving(Routing):
    # What the keys do

    def pick_piece(self, piece: str) -> bool:
        if piece in self.movable:
            self.page.stop_roaming()
            self.piece, self.forced, self.stepping, self.walked = piece, False, False, []
            self._light()
        return piece in self.movable

    def _next_piece(self, name: str) -> None:
        assert self.piece
        place = self.movable.index(self.piece) + (-1 if name == "shift+tab" else 1)
        self.pick_piece(self.movable[place % len(self.movable)])

    def point_at(self, city: str) -> bool:
        if super().point_at(city):
            return True
        there = [each for each in self.movable if self.view.pieces[each].city == city]
        if there:
            return self.pick_piece(next((each for each in there if each != self.piece), there[0]))
        return False

    def _switch_pace(self) -> None:
        if not self.can_force_march:
            if refusal := self.page.table.why_not(self.seat, f"{FORCE_MARCH} {self.piece}"):
                self.page.refuse(refusal)
            return
        wanted = self.page.roaming or self.aim
        self.page.stop_roaming()
        self.forced, self.walked = not self.forced, []
        self._light()
        if wanted in self.targets:
            self.aim_at(wanted)

    def _walk_on(self) -> None:
        if self.aim and not self.can_walk_on:
            if self.planned.route.path != self.way:
                self.page.remark = [("The move can go no further.", "bold warn")]
            return
        self.walked += [self.planned.route] if self.aim else []
        self.stepping = True
        self._light()

    def _back(self) -> None:
        if self.aim and self.planned.route.path != self.way:
            self.aim_at(self.way[-1] if self.walked else None)
        elif self.stepping:
            self.stepping = bool(self.walked)
            del self.walked[-1:]
            self._light()
        elif self.forced:
            self._switch_pace()

    def take(self) -> None:
        self.remember()
        self.send(self.planned.route.run)

    def remember(self) -> None:
        """The next decision of this phase starts from the piece that is selected now."""
        self.page.last_piece = self.piece
        self.page.last_moved_in = self.view.turn, self.view.stage

    def _end_phase(self) -> None:
        assert self.declining
        warning = self.declining.warning
        if not warning and self.movable and not any(self.view.pieces[n].moved for n in self._own):
            warning = "nothing has moved"
        if self.aim:
            warning = f"the move to {town(self.aim)} has not been made"
        self.page.unless_doubtful(warning, "end the phase", partial(self.send, [DONE]))

    def _bring_back_train(self) -> None:
        choices = tuple(each for each in self.prompt.choices if each.id.startswith(REENTER))
        lost = [n for n in self._own if not (self.view.pieces[n].rank or self.view.pieces[n].city)]
        choices = tuple(sorted(choices, key=lambda each: each.piece not in lost))
        if choices:
            self.remember()
            prompt = Prompt(self.prompt.asking, "Which train comes back?", choices)
            self.page.digress(Listing(self.page, self.seat, prompt))
            if choices[0].piece in lost or not lost:
                return
        trains = [name for name in self._own if not self.view.pieces[name].rank]
        train = min(trains, key=lambda name: self.view.pieces[name].city is not None)
        if refusal := self.page.table.why_not(self.seat, f"{REENTER} {train}"):
            self.page.refuse(refusal)

    def letter_keys(self) -> list[Key]:
        label = "ordinary move" if self.forced else "force march" * self.can_force_march
        return [*super().letter_keys(), key(">", self._switch_pace, label)] if self.piece else []

    def keys(self) -> list[Key]:
        pieces = self.view.pieces
        lost = any(not (pieces[name].rank or pieces[name].city) for name in self._own)
        train = key("B", self._bring_back_train, "bring back a train" * lost)
        end = key(("p", "P"), self._end_phase, "end moves", commits=True)
        if self.piece is None:
            return [key(("enter", "p", "P"), self._end_phase, "end moves", commits=True), train]
        tab = Key(("tab", "shift+tab"), self._next_piece, "Tab" * (len(self.movable) > 1), "piece")
        back = key(BACK, self._back, "back" * bool(self.aim or self.forced or self.stepping))
        onward = "walk on" * self.can_walk_on if self.aim or self.stepping else "walk"
        walk = key("space", self._walk_on, onward)
        if self.aim is None:
            stay = key("enter", partial(self._next_piece, "tab"))
            arrows = replace(self.arrow_key(), shown="")
            return [*self.letter_keys(), tab, end, train, back, arrows, stay, walk]
        count = len(self.alternatives)
        return [
            key("enter", self.take, "move", commits=True),
            numbered(count, self.choose_route, "route" * (count > 1)),
            walk,
            back,
            *self.letter_keys(),
            tab,
            self.arrow_key(),
            end,
            train,
        ]

    # What is shown

    def focus(self) -> Focus:
        if self.piece is None:
            return Focus(MapScene(self.view), self.seat)
        outlook, end = self.planned, self.cursor or ""
        route = outlook.route
        scene = MapScene(
            self.view,
            self.targets,
            self.aim,
            self.piece,
            route.path if self.aim else (),
            frozenset(route.conquers),
            tuple((end, fight.city) for fight in outlook.fights),
            keep_in_view=(end, *route.path[::-1], *self.targets),
        )
        suit = TOWNS[end].suit if self.view.pieces[self.piece].rank else None
        power = outlook.fights[0].own_power if outlook.fights else self.power
        return Focus(scene, power, suit, subject=(self.piece, self.forced, self.way))

    def question(self, room: int) -> Row:
        if self.piece is None:
            return super().question(room)
        piece = self.view.pieces[self.piece]
        name = capital(piece.name)
        who = f"{name}, {counted(piece.troops or 0, 'troop')}" if piece.rank else name
        verb = "force march" if self.forced else "move"
        aim = [(" ", ""), *self.target_row(self.aim)] if self.aim else []
        ask = f"on from {town(self.way[-1])}?" if self.stepping else f"{verb} where?"
        return first_that_fits(room, *([(f"{n}: {ask}", "bold text"), *aim] for n in (who, name)))

    def aside(self) -> Row:
        if len(self.alternatives) > 1:
            return [(f"route {self.alternative + 1} of {len(self.alternatives)}", "warn")]
        if self.aim:
            return [(counted(len(self.planned.route.path) - 1, "road"), "dim")]
        return [(f"{counted(len(self.movable), 'piece')} to move", "dim")] * bool(self.movable)

    def outlook(self, room: int) -> Row:
        return move_pane.outlook_line(self, room)

    def draw(self, panes: Panes) -> None:
        if panes.work:
            move_pane.draw(panes.work, self)
