"""How Road to War is shown: in the Prelude, the map, tension, politics and hand all at once."""

from __future__ import annotations

from dataclasses import dataclass, replace

from engine.core.contract import CardInfo, Choice, Preview, Seat
from engine.maria.advanced.view import AdvancedView
from engine.maria.queries.politics import Way
from engine.maria.queries.prelude import CardOutlook, card_outlook
from engine.maria.road_to_war.view import RoadView
from engine.maria.view import View
from saves.store import OpenGame
from tui.drawing.grid import Box
from tui.drawing.text import Row
from tui.games.maria.advanced import display, layout, tracks
from tui.games.maria.advanced.display import Pointing
from tui.games.maria.advanced.presenter import AdvancedPresenter
from tui.games.maria.layout import Panes
from tui.games.maria.map import MapScene
from tui.games.maria.presenter import Focus
from tui.games.maria.road_to_war import powers, texts, top
from tui.page import Shell
from tui.play.drafts.cards import Hand
from tui.screens.base import BaseScreen
from tui.screens.decision_panes import idle_spread
from tui.widgets.cards import draw_card
from tui.widgets.presenter import Scene

CARD_ROWS = 4  # Inside the Prelude cards, in a small window.
_CRISIS_ROWS = 7
_STACKED_ROWS = 12  # What the Crisis cards need to lie beside the map.
_SHOWN_CARD_COLUMNS = 30


def road(view: View) -> RoadView:
    assert isinstance(view, RoadView)
    return view


@dataclass(frozen=True, slots=True)
class Foresight:
    """Where the selected card or option would leave the tension and the markers."""

    tension: int | None = None
    ways: tuple[Way, ...] = ()


@dataclass(frozen=True, slots=True)
class Waiting:
    """Somebody else decides."""

    card: str | None  # The Prelude card that has just been shown.


class RoadPresenter(AdvancedPresenter):
    scenario = "road-to-war"
    rule_pages = ("road-to-war", *AdvancedPresenter.rule_pages, "prelude")
    key_help = (*texts.KEYS, ("", ""), *AdvancedPresenter.key_help)
    foresight = Foresight()
    waiting: Waiting | None = None
    _in_prelude = False
    _outlooks: tuple[View, dict[str, CardOutlook]] | None = None

    def outlook(self, view: View, card: str) -> CardOutlook:
        if self._outlooks is None or self._outlooks[0] is not view:
            self._outlooks = view, {}
        known = self._outlooks[1]
        if card not in known:
            known[card] = card_outlook(road(view), card)
        return known[card]

    @property
    def ways(self) -> tuple[Way, ...]:
        return super().ways or self.foresight.ways

    def _tension_after(self, view: RoadView) -> int:
        levels = [way.tension for way in self.ways if way.tension is not None]
        level = levels[0] if len(levels) == 1 else self.foresight.tension
        return view.tension if level is None else level

    def _lay_out(self, box: Box, work_rows: int) -> Panes:
        panes = layout.lay_out(box, work_rows)
        if self._in_prelude and panes.politics is None:  # The top row is for `tracks_strip`.
            return replace(panes, map=panes.map.part(0, 1))
        return panes

    def _draw_top(self, box: Box, view: View) -> None:
        if view.stage in ("setup", "prelude"):
            top.draw_top(box, road(view), self._tension_after(road(view)))
        else:
            super()._draw_top(box, view)

    def draw(self, box: Box, scene: Scene[View], focus: Focus | None = None) -> Panes:
        view, focus = road(scene.view), focus or Focus(MapScene(scene.view))
        self._in_prelude = view.stage == "prelude"
        if not self._in_prelude:
            return super().draw(box, scene, focus)
        if self.pointing:
            focus = replace(focus, work_rows=0 if self._side_fits(box) else _CRISIS_ROWS - 2)
        elif self.waiting:
            focus = replace(focus, work_rows=CARD_ROWS)
        elif scene.seat and focus.work_rows == CARD_ROWS:
            news = powers.plays_row(view, scene.log, scene.seat, box.width - 2)
            focus = replace(focus, news=news * (layout.lay_out(box, 0).pieces is None))
        panes = super().draw(box, scene, focus)
        assert isinstance(panes, layout.Panes)
        if panes.politics is None:
            strip = Box(box.grid, box.x, panes.top.y + panes.top.height, box.width, 1)
            row = tracks.tracks_strip(view, self.ways, box.width - 2, colour=box.look.colour)
            strip.fill("bg").write(1, 0, row)
        about_pieces = self.pointing or focus.map.selected or scene.cursor
        if pane := panes.victory or (None if about_pieces else panes.pieces):
            powers.draw_powers(pane, view, scene.log)
            pane.on_click(scene.open_details)
        return self._draw_waiting(panes, scene) if self.waiting and panes.work else panes

    def _side_fits(self, box: Box) -> bool:
        side = layout.lay_out(box, 0).pieces
        return side is not None and side.height >= _STACKED_ROWS

    def _draw_waiting(self, panes: layout.Panes, scene: Scene[View]) -> Panes:
        """The card that was played beside the news, or else one's own cards to plan with."""
        assert panes.work and self.waiting
        if card := self.waiting.card:
            work, slot = panes.work.split_left(panes.work.width - _SHOWN_CARD_COLUMNS)
            draw_card(slot, self.face(self.game.card(card)))
            return replace(panes, work=work)
        hand = self.hand(scene.view, scene.seat) if scene.seat else Hand(())
        if not any(hand.cards):
            return panes
        idle_spread(self, hand).paint(panes.work, lambda index: None)
        return replace(panes, work=None)

    def _draw_display(
        self, panes: layout.Panes, view: AdvancedView, pointing: Pointing
    ) -> layout.Panes:
        """In the Crisis it leaves the map in sight."""
        if not self._in_prelude:
            return super()._draw_display(panes, view, pointing)
        offer, side = self.offer(view), panes.pieces
        if side and side.height >= _STACKED_ROWS:
            display.draw_cards(side, offer, pointing, stacked=True)
        elif panes.work and not panes.roomy:
            display.draw_cards(panes.work, offer, pointing)
        else:
            display.draw_cards(panes.map.part(0, panes.map.height - _CRISIS_ROWS), offer, pointing)
        if panes.work and panes.roomy:
            display.draw_bids(panes.work, view, pointing)
        else:
            strip = panes.map.row(panes.map.height - 1).fill("panel")
            strip.write(1, 0, display.bids_line(view, pointing))
        return replace(panes, work=None)

    def hand(self, view: View, seat: Seat) -> Hand:
        return Hand.in_prelude(road(view).prelude[seat])

    def consequences(self, view: View, seat: Seat, choice: Choice, preview: Preview[View]) -> Row:
        if view.stage != "prelude":
            return super().consequences(view, seat, choice, preview)
        if not (choice.card and choice.id.startswith("play ")):
            return []
        return texts.outlook_row(self.outlook(view, choice.card), road(view))

    def all_cards(self, view: View) -> list[Row]:
        return [*powers.prelude_page(road(view)), [], *super().all_cards(view)]

    def help(self, view: View, card: CardInfo | None) -> list[Row]:
        return texts.help_rows(road(view), super().help(view, card))

    def last_page(self, shell: Shell, game: OpenGame) -> BaseScreen:
        if not game.table.scenario.leads_to:
            return super().last_page(shell, game)
        from tui.games.maria.road_to_war.debrief import RoadDebriefScreen

        return RoadDebriefScreen(game, self)
