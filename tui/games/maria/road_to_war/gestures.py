"""Road to War's decisions. Each adapts a gesture of the Prelude's or of Maria's."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from engine.core.contract import Asking, Choice, Prompt, Seat
from engine.core.words import capital, counted
from engine.maria.cards import FACES
from engine.maria.queries.politics import influence_with
from engine.maria.queries.prelude import CardOutlook
from tui.drawing.text import Row, clip, wrap
from tui.games.maria.advanced.bidding import Bidding
from tui.games.maria.advanced.weighing import Weighing
from tui.games.maria.gestures.amounts import Pay
from tui.games.maria.gestures.base import Gesture
from tui.games.maria.gestures.moving import Moving
from tui.games.maria.layout import Panes
from tui.games.maria.map import MapScene
from tui.games.maria.names import card_span
from tui.games.maria.presenter import Focus
from tui.games.maria.road_to_war import texts
from tui.games.maria.road_to_war.presenter import CARD_ROWS, Foresight, RoadPresenter, road
from tui.play.keys import Key
from tui.screens import decision_keys, decision_panes
from tui.widgets.presenter import Areas, Scene

if TYPE_CHECKING:
    from tui.games.maria.table import MariaTable


class PlayingCard(Gesture):
    """The Prelude's own way through a turn, with the selected card previewed on every pane."""

    work_rows = CARD_ROWS

    def __init__(self, page: MariaTable, seat: Seat, prompt: Prompt) -> None:
        super().__init__(page, seat, prompt)
        assert isinstance(page.presenter, RoadPresenter)
        self._presenter = page.presenter
        self.decision = page.begin_decision(seat)

    def _outlook(self) -> CardOutlook | None:
        focus = self.decision.focus
        card = self.decision.prompt.card or (focus.card if focus else None)
        return self._presenter.outlook(self.view, card) if card else None

    def foresight(self) -> Foresight:
        outlook, focus = self._outlook(), self.decision.focus
        if outlook is None or focus is None:
            return Foresight()
        if self.decision.prompt.asking is not Asking.LIST:
            return Foresight(outlook.tension, outlook.ways)
        played = self.prompt.asking is Asking.LIST  # Its tension is on the track already.
        ways = tuple(way for way in outlook.ways if way.option == focus.id)
        return Foresight(None if played else outlook.tension, ways)

    def focus(self) -> Focus:
        outlook = self._outlook()
        if outlook is None or not outlook.pieces:
            return super().focus()
        cities = tuple(self.view.pieces[piece].city or "" for piece in outlook.pieces)
        overlay = dict.fromkeys(outlook.reach or cities, "good")
        scene = MapScene(self.view, overlay=overlay, keep_in_view=cities + self.own_cities())
        return Focus(scene, self.power, subject=cities)

    def question(self, room: int) -> Row:
        return [(self.decision.prompt.text, "bold text")]

    def outlook(self, room: int) -> Row:
        if (outlook := self._outlook()) is None:
            return []
        outlook = replace(outlook, ways=self.foresight().ways)
        if self.prompt.asking is Asking.LIST:  # The card's tension has been added already.
            outlook = replace(outlook, brings_crisis=False, brings_war=False)
        return clip(texts.outlook_row(outlook, road(self.view)), room)

    def draw(self, panes: Panes) -> None:
        assert panes.work
        areas, click = (
            Areas(panes.prompt, panes.work),
            partial(decision_keys.click_entry, self.page),
        )
        decision_panes.draw(areas, self.decision, Scene(self.view, self.seat), click)
        if panes.roomy:
            panes.line.write(1, 0, self.outlook(panes.line.width - 2))

    def keys(self) -> list[Key]:
        return decision_keys.keys(self.page, self.decision)


class Marching(Moving):
    def __init__(self, page: MariaTable, seat: Seat, prompt: Prompt) -> None:
        """Few pieces may go, so it begins with a general and not with a train."""
        super().__init__(page, seat, prompt)
        generals = [name for name in self.movable if self.view.pieces[name].rank]
        if generals and self.piece not in generals:
            self.pick_piece(generals[0])

    def question(self, room: int) -> Row:
        left = f"{counted(self.prompt.amount, 'piece')} may march. "
        return [(left, "bold lit"), *super().question(room - len(left))]

    def aside(self) -> Row:
        return super().aside() if self.aim else []


class Discarding(Pay):
    title, deed = "Discarding", "discard"


class Arming(Weighing):
    """The Armaments by name, and below them what the selected one would do now."""

    def __init__(self, page: MariaTable, seat: Seat, prompt: Prompt) -> None:
        super().__init__(page, seat, prompt)
        self.work_rows = len(prompt.choices) + 1

    def label(self, choice: Choice, *, short: bool) -> Row:
        return super().label(choice, short=True)

    def draw(self, panes: Panes) -> None:
        assert panes.work
        inside, count = panes.work.frame("Armaments", style="lit"), len(self.prompt.choices)
        self.draw_entries(inside.part(0, 0, None, count))
        gist = wrap([(f"{capital(self.choice.detail)}.", "good")], inside.width)
        inside.write_rows(gist, count + (count + len(gist) < inside.height))


class BiddingWithEnvoy(Bidding):
    """Its prompt has the bids that an envoy would make trump. Escape goes back to the others."""

    def __init__(self, page: MariaTable, seat: Seat, prompt: Prompt) -> None:
        super().__init__(page, seat, prompt)
        self.select(max(range(len(self.cards)), key=lambda at: FACES[self.cards[at]].value))

    def _influence(self, card: str) -> int:
        return influence_with(self.offer.view, self.power, card)

    def outlook(self, room: int) -> Row:
        if (card := self.choice.card) is None:
            return super().outlook(room)
        words = f" counts as trump: influence {self._influence(card)}. It costs 1 card more."
        return [card_span(card), (words, "good")]

    def question(self, room: int) -> Row:
        return [(self.prompt.text, "bold text")]

    def keys(self) -> list[Key]:
        keys = super().keys()
        return [each for each in keys if "escape" not in each.names]
