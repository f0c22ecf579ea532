"""Road to War's decisions. Each adapts a view of the Prelude's or of Maria's."""

from dataclasses import dataclass, replace
from functools import partial

from engine.core.contract import Asking, Choice, Prompt
from engine.core.words import capital, counted
from engine.maria.queries.politics import Way
from engine.maria.queries.prelude import CardOutlook, card_outlook
from tui.drawing.grid import Box
from tui.drawing.text import Row, clip, wrap
from tui.games.maria.advanced.bidding import Bidding
from tui.games.maria.advanced.weighing import Weighing
from tui.games.maria.draft_views.base import DraftView, MariaControls
from tui.games.maria.draft_views.moving import Moving
from tui.games.maria.draft_views.paying import Pay
from tui.games.maria.focus import Focus
from tui.games.maria.map import MapScene
from tui.games.maria.names import card_span
from tui.games.maria.road_to_war import texts
from tui.games.maria.road_to_war.presenter import road
from tui.play.drafts.maria.placing import own_cities
from tui.play.drafts.maria.politics import EnvoyBidDraft
from tui.play.drafts.maria.routing import RouteDraft
from tui.play.drafts.staged import StagedDraft
from tui.play.keys import Key
from tui.screens import decision_keys, decision_panes

CARD_ROWS = 4  # Inside the Prelude cards, in a small window.


@dataclass(frozen=True, slots=True)
class Foresight:
    """Where the selected card or option would leave the tension and the markers."""

    tension: int | None = None
    ways: tuple[Way, ...] = ()


class PlayingCard(DraftView[StagedDraft]):
    """The Prelude's own way through a turn, with the selected card previewed on every pane."""

    work_rows = CARD_ROWS
    always_has_outlook = True

    @classmethod
    def draft_for(cls, page: MariaControls, prompt: Prompt) -> StagedDraft:
        return page.begin_decision(page.context.seat)

    @property
    def _played(self) -> bool:
        """The card's tension is on the track already."""
        return self.draft.stages[0].prompt.asking is Asking.LIST

    def _outlook(self) -> CardOutlook | None:
        focus = self.draft.focus
        card = self.draft.prompt.card or (focus.card if focus else None)
        half = focus.id if focus and self.draft.prompt.asking is Asking.LIST else None
        return card_outlook(road(self.view), card, half) if card else None

    def foresight(self) -> Foresight:
        outlook, focus = self._outlook(), self.draft.focus
        if outlook is None or focus is None:
            return Foresight()
        return Foresight(None if self._played else outlook.tension, outlook.ways)

    def focus(self) -> Focus:
        outlook = self._outlook()
        if outlook is None or not outlook.pieces:
            return super().focus()
        cities = tuple(self.view.pieces[piece].city or "" for piece in outlook.pieces)
        overlay = dict.fromkeys(outlook.reach or cities, "good")
        scene = MapScene(self.view, overlay=overlay, keep_in_view=cities + own_cities(self.draft))
        return Focus(scene, self.draft.power, subject=cities)

    def outlook(self, room: int) -> Row:
        if (outlook := self._outlook()) is None:
            return []
        if self._played:
            outlook = replace(outlook, brings_crisis=False, brings_war=False)
        return clip(texts.outlook_row(outlook, road(self.view)), room)

    def draw_work(self, box: Box) -> None:
        click = partial(decision_keys.click_entry, self.page, self.draft)
        is_half = self.draft.prompt.asking is Asking.LIST  # Its words need all the room.
        spread = decision_panes.spread(
            self.draft, self.page.presenter, box.width, opens_card=not is_half
        )
        spread.paint(box, click)

    def keys(self) -> list[Key]:
        return decision_keys.keys(self.page, self.draft)


class Marching(Moving):
    @classmethod
    def draft_for(cls, page: MariaControls, prompt: Prompt) -> RouteDraft:
        """Few pieces may go, so it begins with a general and not with a train."""
        draft = super().draft_for(page, prompt)
        generals = [name for name in draft.movable if draft.view.pieces[name].rank]
        if generals and draft.piece not in generals:
            draft.select(generals[0])
        return draft

    def question(self, room: int) -> Row:
        prompt = self.draft.prompt
        left = f"{counted(prompt.amount, 'piece')} may march. "
        left = left if self.draft.aim else f"{prompt.brief} {left}".lstrip()
        return [(left, "bold lit"), *super().question(room - len(left))]

    def aside(self) -> Row:
        return super().aside() if self.draft.aim else []


class Discarding(Pay):
    title, deed = "Discarding", "discard"


class Arming(Weighing):
    """The Armaments by name, and below them what the selected one would do now."""

    @property
    def work_rows(self) -> int:
        return len(self.draft.prompt.choices) + 1

    def label(self, choice: Choice, *, short: bool) -> Row:
        return super().label(choice, short=True)

    def draw_work(self, box: Box) -> None:
        inside, count = box.frame("Armaments", style="lit"), len(self.draft.prompt.choices)
        self.draw_entries(inside.part(0, 0, None, count))
        gist = wrap([(f"{capital(self.draft.choice.detail)}.", "good")], inside.width)
        inside.write_rows(gist, count + (count + len(gist) < inside.height))


class BiddingWithEnvoy(Bidding):
    """Escape goes back to the other bids."""

    kind = EnvoyBidDraft

    def outlook(self, room: int) -> Row:
        if (card := self.draft.choice.card) is None:
            return super().outlook(room)
        words = f" counts as trump: influence {self.draft.influence(card)}. It costs 1 card more."
        return [card_span(card), (words, "good")]

    def question(self, room: int) -> Row:
        return [(self.draft.prompt.text, "bold text")]

    def keys(self) -> list[Key]:
        keys = super().keys()
        return [each for each in keys if "escape" not in each.names]
