"""The debrief of a practice round: the tension turn by turn, and what each power takes to war."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from textual.widget import Widget

from engine.core.contract import Seat
from engine.core.deeds import Deed
from engine.core.words import counted, signed
from engine.maria.road_to_war.course import CRISIS, TIME, austrian_troops
from engine.maria.road_to_war.view import RoadView
from tui.drawing.grid import Box
from tui.drawing.text import Row, joined, wrap
from tui.games.maria.advanced.situation import Situation
from tui.games.maria.map import MapScene, Viewport, draw_map
from tui.games.maria.names import SHORT_NAMES, power_span, powers_of, town
from tui.play.session import Session
from tui.screens.debrief import DebriefScreen
from tui.widgets.presenter import Presenter

_HEADINGS = "troops", "cards", "moved", "arms"


class RoadDebriefScreen(DebriefScreen[RoadView]):
    def __init__(self, session: Session, presenter: Presenter[Any]) -> None:
        super().__init__(session, presenter)
        self._viewport = Viewport()
        self._start: RoadView = self.turns[0].view

    def whose_turn(self, view: RoadView) -> Seat | None:
        return view.prelude_turn

    def draw_chart(self, box: Box) -> None:
        super().draw_chart(box)
        box.caption(box.height - 1, [(f" with the Crisis, and +{TIME} after G ", "dim")])

    def beside_chart(self) -> Widget:
        return self.picture(self._draw_standing)

    def _draw_standing(self, box: Box) -> None:
        view, _ = self.after_turn()
        if self.roomy:
            situation = Situation.of(view, ())
            box, politics = box.split_top(box.height - situation.height(box.width))
            situation.draw(politics)
        self._draw_gains(box, view)

    def draw_map(self, box: Box, view: RoadView, changed: frozenset[str]) -> None:
        own = (each.city for each in view.pieces.values() if each.power in self.seats)
        places = (line.place for line in self.turns[self.turn].lines)
        follow = tuple(filter(None, places)) or (*filter(None, own), "breslau")
        draw_map(box, MapScene(view, changed=changed, keep_in_view=follow), self._viewport)

    def _gains(self, view: RoadView, seat: Seat) -> tuple[int, ...]:
        start, own, cards = self._start, powers_of(view, seat), view.prelude[seat]
        return (
            sum(view.powers[each].troops - start.powers[each].troops for each in own),
            sum(view.powers[each].hand_size - start.powers[each].hand_size for each in own),
            sum(p.city != start.pieces[n].city for n, p in view.pieces.items() if p.power in own),
            cards.armaments,
        )

    def _draw_gains(self, box: Box, view: RoadView) -> None:
        inside = box.frame()
        step = (inside.width - 9) // len(_HEADINGS)
        box.caption(0, [(" Gained ", "bold text")])
        for place, heading in enumerate(_HEADINGS):
            box.write(12 + (place + 1) * step - len(heading) - 1, 0, [(heading, "dim")])
        for y, seat in enumerate(view.prelude):
            inside.write(0, y, [(SHORT_NAMES[seat], f"bold {seat}")])
            for place, gain in enumerate(self._gains(view, seat)):
                style = "bold good" if gain > 0 else "bold bad" if gain else "dim"
                inside.part(9 + place * step, y, step).write_right(0, [(signed(gain), style)])
        below = inside.part(0, len(view.prelude) + 1)
        below.write_rows(row for each in self._markers(view) for row in wrap(each, below.width, 2))

    def _markers(self, view: RoadView, *, only_moved: bool = False) -> list[Row]:
        rows: list[Row] = []
        for name, track in view.tracks.items():
            start, effects = self._start.tracks[name].at, track.boxes[track.at - 1].effects
            place = f" {start}→{track.at} " if start != track.at else f" {track.at} "
            words = "; ".join(effects) or "no effect"
            if start != track.at or not only_moved:
                rows.append([(track.name, "bold text"), (place, "lit"), (words, "dim")])
        return rows

    def _crises(self) -> Iterator[Row]:
        for turn in self.turns:
            if any(line.kind is Deed.CRISIS for line in turn.lines):
                picks = [
                    [power_span(line.seat), (f" {line.text}", "text")]
                    for line in turn.lines
                    if line.seat and line.card in self.view.edition.crisis_cards
                ]
                lead = f"{CRISIS}, after turn {len(turn.view.tension_by_turn) + 1}: ", "bold text"
                yield [lead, *(joined(picks, "; ") or [("nobody picks a card", "text")])]

    def summary(self) -> list[Row]:
        view, laid = self.view, list[str]()
        for cards in (view.prelude[seat] for seat in self.seats):
            laid += (cards.secrets.armaments if cards.secrets else ()) + cards.face_up
        rows = [*self.taken_to_war(laid), *self._crises()]
        if self.roomy:
            rows += self._markers(view, only_moved=True)
        if troops := austrian_troops(view.edition, len(view.tension_by_turn)):
            rows.append(
                [power_span("austria"), (f" gains {counted(troops, 'troop')} by waiting.", "text")]
            )
        for power, bidder in view.politics.bidders.items():
            if bidder.saved:
                words = f" keeps an influence of {bidder.influence} for turn 1."
                rows.append([power_span(power), (words, "text")])
        moved = [
            [(piece.name, piece.power), (f" at {town(view, piece.city)}", "text")]
            for name, piece in view.pieces.items()
            if piece.rank and piece.city and piece.city != self._start.pieces[name].city
        ]
        if moved:
            rows.append([("Moved: ", "bold text"), *joined(moved, ", ")])
        return rows
