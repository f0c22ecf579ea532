"""Maria's table screen: the shared one, with a draft for each of Maria's kinds of decision."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine.core.contract import DONE, Asking, Option, Prompt, Seat
from engine.core.errors import Refusal
from engine.maria.queries.transfers import Transfer, open_transfers
from engine.maria.view import View
from saves.store import OpenGame
from tui.drawing.grid import Box
from tui.drawing.text import Row
from tui.games.maria import watching
from tui.games.maria.draft_views.base import DraftView
from tui.games.maria.draft_views.duel import Duel
from tui.games.maria.draft_views.listing import Listing
from tui.games.maria.draft_views.moving import Moving
from tui.games.maria.draft_views.paying import Pay
from tui.games.maria.draft_views.placing import Placing, PlacingHussar, Retreating, Returning
from tui.games.maria.draft_views.recruiting import Recruiting
from tui.games.maria.draft_views.sharing import ShareOut, Transferring
from tui.games.maria.map import MapScene
from tui.games.maria.news import meanwhile, short_log
from tui.games.maria.overlays import OVERLAYS
from tui.games.maria.presenter import Focus, MariaPresenter
from tui.games.maria.primer import primer
from tui.games.maria.prompt_line import draw_prompt, write_upward
from tui.play.drafts.base import Doubt, DraftContext, MoveDraft, verb_of
from tui.play.drafts.maria.routing import RouteDraft
from tui.play.drafts.maria.troops import TransferDraft
from tui.play.keys import BACK, Key, key
from tui.screens.decision_keys import doubt_keys
from tui.screens.decision_panes import doubt_row
from tui.screens.painted_table import PaintedTable
from tui.widgets.log import draw_log
from tui.widgets.menu import stepped
from tui.widgets.notices import refusal_row

_BY_ASKING: dict[Asking, type[DraftView[MoveDraft]]] = {
    Asking.PIECE: Moving,
    Asking.PLACE: Placing,
    Asking.CARD: Duel,
    Asking.PAY: Pay,
    Asking.SHARE: ShareOut,
    Asking.LIST: Listing,
}
_BY_VERB: dict[str, type[DraftView[MoveDraft]]] = {
    "hussar": PlacingHussar,
    "retreat": Retreating,
    "recruit": Recruiting,
    "site": Returning,
}


class MariaTable(PaintedTable):
    pacing = watching.MoveByMove()
    presenter: MariaPresenter
    context: DraftContext  # Of the decision on screen.
    _stacks: list[Transfer] | Refusal  # Those within which troops can be transferred now.

    def __init__(self, game: OpenGame) -> None:
        self.draft_views: list[DraftView[MoveDraft]] = []  # The decision's, and a digression's.
        self._last_pieces: dict[tuple[int, str], str | None] = {}  # By turn and stage.
        self._from_set_up = game.table.record().start is None
        super().__init__(game)

    @property
    def draft_view(self) -> DraftView[MoveDraft] | None:
        return self.draft_views[-1] if self.draft_views else None

    @property
    def draft(self) -> MoveDraft | None:
        return self.draft_view.draft if self.draft_view else None

    @property
    def doubt(self) -> Doubt | None:
        return self.draft.doubt if self.draft else None

    def _changed(self) -> None:
        self.draft_views = []
        super()._changed()

    def _ask(self, seat: Seat) -> None:
        prompt, self.context = self._prompt_for(seat), self.draft_context(seat)
        self.draft_views = [self._view_for(prompt).begin(self, prompt)]
        self._stacks = open_transfers(self.session.view, partial(self.table.why_not, seat))

    def _prompt_for(self, seat: Seat) -> Prompt:
        prompt = self.table.prompt(seat)
        assert prompt
        return prompt

    def _view_for(self, prompt: Prompt) -> type[DraftView[MoveDraft]]:
        return _BY_VERB.get(verb_of(prompt.choices[0]), _BY_ASKING[prompt.asking])

    def _choose(self, run: Sequence[Option], answering: int, card: str | None) -> None:
        draft = self.draft_views[0].draft if self.draft_views else None
        if isinstance(draft, RouteDraft) and run[0] != DONE:
            self._last_pieces = {(draft.view.turn, draft.view.stage): draft.piece}
        super()._choose(run, answering, card)

    # What a draft's view may ask

    @property
    def last_piece(self) -> str | None:
        """The one that was selected at the last move of this phase."""
        return self._last_pieces.get((self.session.view.turn, self.session.view.stage))

    def digress(self, view: DraftView[MoveDraft]) -> None:
        self.draft_views[1:] = [view]
        self.shell.new_question()

    def end_digression(self) -> None:
        del self.draft_views[1:]
        self.shell.new_question()

    # Drawing

    def _focus(self) -> Focus:
        if self.draft_view is None:
            return watching.focus(self.session)
        focus = replace(self.draft_view.focus(), work_rows=self.draft_view.work_rows)
        if places := self.pointed_at:
            view, lit = self.session.view, frozenset(places)
            scene = MapScene(view, cursor=places[0], changed=lit, keep_in_view=places)
            return replace(focus, map=scene)
        return focus

    def _cursor(self) -> str | None:
        return self.roaming or next(iter(self._focus().map.keep_in_view), None)

    def _primer(self, shown: DraftView[MoveDraft]) -> Row:
        view: View = self.session.view
        moved = any(piece.moved for piece in view.pieces.values())
        if view.turn > 1 or moved or not self._from_set_up:
            return []
        return primer(view, shown.draft.seat, shown.draft.prompt.asking)

    def draw(self, box: Box) -> None:
        session, shown = self.session, self.draft_view
        focus = replace(self._focus(), click_piece=self._click_piece)
        if shown:
            focus = replace(focus, news=meanwhile(session.log, session.new_since, shown.draft.seat))
            focus = replace(focus, primer=self._primer(shown))
        scene = self._scene()
        panes = self.presenter.draw(box, scene, focus)
        self.news_above = panes.map.y + panes.map.height
        if shown:
            if panes.work:
                shown.draw_work(panes.work)
            shown.draw_hand(panes.hand)
            if panes.roomy and shown.always_has_outlook:
                panes.line.write(1, 0, shown.outlook(panes.line.width - 2))
            draw_prompt(panes.prompt, shown)
        else:
            watching.draw(panes, session, self.presenter, self._pace_name)
        line = panes.line
        if notice := self._notice():
            extra = write_upward(panes.prompt, notice, "raised") - 1
            line = Box(line.grid, line.x, line.y - extra, line.width, 1)
        if about := self.roaming or (focus.map.cursor if panes.roomy else None):
            write_upward(line, self.presenter.describe_place(scene.view, scene.seat, about))
        elif shown and not panes.roomy:
            if outlook := shown.outlook(line.width - 2):
                write_upward(line, outlook)
            elif not notice:
                latest = short_log(scene.view, scene.log)
                draw_log(line, latest, self.presenter.letter, scene.new_since)

    def _notice(self) -> Row:
        """What stands in place of the question."""
        if self.doubt:
            return doubt_row(self.doubt)
        if self.roaming and not self.remark:
            return self._verdict(self.roaming) or [("Roaming the map.", "bold text")]
        return self.remark

    def _verdict(self, place: str) -> Row:
        if not (self.draft_view and self.draft_view.aims):
            return []
        if refusal := self.draft_view.why_not(place):
            return refusal_row(refusal)
        return [(f"✓ {self.presenter.places[place].name} is within reach", "bold good")]

    # Keys and clicks

    def _deciding_keys(self) -> list[Key]:
        shown = self.draft_view
        assert shown
        if self.doubt:
            return doubt_keys(self, shown.draft)
        own, stacks = shown.keys(), [] if isinstance(self._stacks, Refusal) else self._stacks
        if isinstance(shown, Moving):
            # Undo and the selected stack's transfer follow the four chief keys, to fit any bar.
            stacks = [each for each in stacks if shown.draft.piece in each.generals]
            early = self._common_key("u")
            early += [key("X", self._transfer, "transfer")] * bool(stacks)
            own = in_key_bar(own, early, after=4)
        return [
            *own,
            *[key(BACK, self.end_digression, "back")] * (len(self.draft_views) > 1),
            *self._common_key("u"),  # Early in the key bar.
            key("X", self._transfer, "transfer" * bool(stacks)),
            key("y", self.why_not, "why not" * shown.aims),
        ]

    def _drop_doubt(self) -> None:
        if self.draft:
            self.draft.drop_doubt()

    def _common_keys(self) -> list[Key]:
        shared = super()._common_keys()
        return [*shared, key("v", self._next_overlay, "overlay"), key("z", self._zoom, "zoom")]

    def _common_key(self, name: str) -> list[Key]:
        """A replay lacks some."""
        return [each for each in self._common_keys() if name in each.names]

    def _roaming_keys(self, place: str) -> list[Key]:
        keys, shown = super()._roaming_keys(place), self.draft_view
        if shown is None or not shown.aims:
            return keys
        if refusal := shown.why_not(place):
            keys.append(key(("y", "enter"), partial(self.explain, refusal), "the rule"))
        else:
            keys.insert(0, key("enter", partial(shown.point_at, place), "aim here"))
        return keys + shown.letter_keys()

    def roam_to(self, place: str) -> None:
        self._drop_doubt()
        super().roam_to(place)

    def click_place(self, place: str) -> None:
        self.remark = []
        self._drop_doubt()
        if not (self.draft_view and self.draft_view.click(place)):
            self._toggle_roaming(place)

    def _click_piece(self, piece: str) -> None:
        self.remark = []
        self._drop_doubt()
        city = self.session.view.pieces[piece].city
        if not (self.draft_view and self.draft_view.pick_piece(piece)) and city:
            self.roam_to(city)

    def _found(self, place: str) -> None:
        self.roaming = None
        self._drop_doubt()
        if not (self.draft_view and self.draft_view.point_at(place)):
            self.roam_to(place)

    def why_not(self) -> None:
        if self.draft_view and self.draft_view.aims:
            self._roam()
            self.remark = [("Move to any city to see why it is not lit.", "bold text")]
        else:
            self._help()

    def _transfer(self) -> None:
        """It starts with the selected general's stack, and each further X goes to the next."""
        shown, stacks = self.draft_view, self._stacks
        assert shown
        if isinstance(stacks, Refusal):
            self.refuse(stacks)
            return
        if isinstance(shown.draft, TransferDraft):
            stack = stepped(stacks, shown.draft.stack, 1)
        else:
            selected = shown.focus().map.selected
            stack = min(stacks, key=lambda each: selected not in each.generals)
        self.digress(Transferring(TransferDraft(self.context, stack), self))

    def _next_overlay(self) -> None:
        self.presenter.overlay = stepped((None, *OVERLAYS), self.presenter.overlay, 1)

    def _zoom(self) -> None:
        self.presenter.viewport.next_zoom()

    def _undo(self) -> None:
        if self.doubt or len(self.draft_views) > 1:
            self._drop_doubt()
            self.end_digression()
        else:
            super()._undo()


def in_key_bar(keys: list[Key], early: list[Key], *, after: int) -> list[Key]:
    """The keys, with the early ones behind so many of those that the bar shows."""
    place = [index for index, each in enumerate(keys) if each.shown][:after][-1] + 1
    return [*keys[:place], *early, *keys[place:]]
