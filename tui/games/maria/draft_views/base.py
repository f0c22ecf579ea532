"""What the panes show of a draft, and the keys that feed it. A view keeps no state of the move."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import ClassVar, Generic, Protocol, Self, TypeVar

from engine.core.contract import Prompt, Seat
from engine.core.errors import Refusal
from engine.maria.view import View
from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, width
from tui.games.maria.focus import Focus
from tui.games.maria.intro_presenter import MariaPresenter
from tui.games.maria.map import MapScene
from tui.games.maria.names import NAMES
from tui.play.drafts.amounts import PayDraft, ShareDraft
from tui.play.drafts.base import DraftContext, MoveDraft
from tui.play.drafts.maria.placing import own_cities
from tui.play.drafts.maria.routing import Selection
from tui.play.drafts.staged import StagedDraft
from tui.play.keys import Key, key
from tui.screens.app import PlayerApp
from tui.screens.decision_keys import Controls
from tui.widgets.prompt_line import PromptText

Draft_co = TypeVar("Draft_co", bound=MoveDraft, covariant=True)


class MariaControls(Controls, Protocol):
    """What a view may ask of Maria's table screen."""

    context: DraftContext
    roaming: str | None
    gives_tips: bool

    @property
    def app(self) -> PlayerApp: ...

    @property
    def presenter(self) -> MariaPresenter: ...

    @property
    def last_selection(self) -> Selection | None: ...

    def begin_decision(self, seat: Seat) -> StagedDraft: ...

    def click_place(self, place: str) -> None: ...

    def digress(self, view: DraftView[MoveDraft]) -> None: ...

    def end_digression(self) -> None: ...


class DraftView(Generic[Draft_co]):
    kind: ClassVar[type[MoveDraft]]
    aims = False  # It asks for a place.
    names_its_power = False  # The prompt line has a minor power's name in place of the seat's.
    always_has_outlook = False  # Even in a window that has a work pane.

    def __init__(self, draft: Draft_co, page: MariaControls) -> None:
        self.draft, self.page = draft, page
        self.view: View = draft.view

    @classmethod
    def draft_for(cls, page: MariaControls, prompt: Prompt) -> MoveDraft:
        return cls.kind(page.context, prompt)

    @classmethod
    def begin(cls, page: MariaControls, prompt: Prompt) -> Self:
        """The view of a new draft."""
        make: Callable[..., Self] = cls
        return make(cls.draft_for(page, prompt), page)

    # What is shown

    @property
    def work_rows(self) -> int:
        """What it needs of a work pane, in a window that has none."""
        return 0

    def focus(self) -> Focus:
        return Focus(MapScene(self.view, keep_in_view=own_cities(self.draft)), self.draft.power)

    def question(self, room: int) -> Row:
        return [(self.draft.prompt.text, "bold text")]

    def aside(self) -> Row:
        """For the right of the prompt line, if there is room."""
        return []

    def outlook(self, room: int) -> Row:
        """What the choice in focus would bring about, for a window with no work pane."""
        return []

    def draw_work(self, box: Box) -> None:
        """The whole of the work pane."""

    @property
    def takes_hand(self) -> bool:
        """Its options stand in the hand pane, in place of the hands."""
        return False

    def draw_hand(self, box: Box) -> None:
        """The whole of the hand pane, if it takes that."""

    def prompt_text(self, columns: int) -> PromptText:
        draft, who = self.draft, self.page.presenter.seat_chip(self.draft.seat)
        if self.names_its_power and draft.power != draft.seat:
            who = chip(NAMES[draft.power], draft.power)
        left = [who, (" ", "")]
        left += self.question(columns - width(left))
        aside = self.aside()
        return PromptText(left, aside if width(left) + width(aside) + 3 <= columns else ())

    # Keys and clicks

    def keys(self) -> list[Key]:
        raise NotImplementedError

    def letter_keys(self) -> list[Key]:
        """They work while roaming too."""
        return []

    def why_not(self, city: str) -> Refusal | None:
        return None

    def point_at(self, city: str) -> bool:
        """Aim at a city or select what stands there, if it is of any use."""
        return False

    def find(self, city: str) -> bool:
        """As `point_at`, for a city that the player has looked up by name."""
        return self.point_at(city)

    def click(self, city: str) -> bool:
        return self.point_at(city)

    def pick_piece(self, piece: str) -> bool:
        return False


def confirming(draft: PayDraft | ShareDraft, label: str) -> Key:
    """What does not add up cannot be confirmed."""
    send = partial(draft.send, draft.run)
    if isinstance(draft.run, Refusal):
        return key("enter", send)
    return key("enter", send, label, commits=True)
