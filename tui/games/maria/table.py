"""Maria's table screen: the shared one, with a gesture for each of Maria's kinds of decision."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

from engine.core.contract import Asking, Prompt, Seat
from engine.core.errors import Refusal
from engine.core.words import capital
from engine.maria.queries.transfers import Transfer, open_transfers
from engine.maria.view import View
from saves.store import OpenGame
from tui.decision_stage import verb_of
from tui.drawing.grid import Action, Box
from tui.drawing.text import Row
from tui.games.maria import watching
from tui.games.maria.gestures.amounts import Pay, ShareOut, Transferring
from tui.games.maria.gestures.base import Gesture
from tui.games.maria.gestures.duel import Duel
from tui.games.maria.gestures.listing import Listing
from tui.games.maria.gestures.moving import Moving
from tui.games.maria.gestures.placing import Placing, PlacingHussar, Retreating, Returning
from tui.games.maria.gestures.recruiting import Recruiting
from tui.games.maria.map import MapScene
from tui.games.maria.news import meanwhile, short_log
from tui.games.maria.overlays import OVERLAYS
from tui.games.maria.presenter import Focus, MariaPresenter
from tui.games.maria.primer import primer
from tui.games.maria.prompt_line import draw_prompt, write_upward
from tui.page import Shell
from tui.play.keys import BACK, Key, key
from tui.screens.table import TablePage
from tui.widgets.log import draw_log
from tui.widgets.menu import stepped
from tui.widgets.notices import refusal_row

_GESTURES: dict[Asking, type[Gesture]] = {
    Asking.PIECE: Moving,
    Asking.PLACE: Placing,
    Asking.CARD: Duel,
    Asking.PAY: Pay,
    Asking.SHARE: ShareOut,
    Asking.LIST: Listing,
}
_BY_VERB: dict[str, type[Gesture]] = {
    "hussar": PlacingHussar,
    "retreat": Retreating,
    "recruit": Recruiting,
    "site": Returning,
}


@dataclass(frozen=True, slots=True)
class Doubt:
    warning: str
    deed: str
    go_ahead: Action


class MariaTable(TablePage):
    pacing = watching.MoveByMove()
    presenter: MariaPresenter
    _stacks: list[Transfer] | Refusal  # Those within which troops can be transferred now.

    def __init__(self, shell: Shell, game: OpenGame) -> None:
        self.gestures: list[Gesture] = []  # The decision's own, and a digression from it.
        self.doubt: Doubt | None = None
        self.last_piece: str | None = None
        self.last_moved_in: tuple[int, str] | None = None
        self._from_set_up = game.table.record().start is None
        super().__init__(shell, game)

    @property
    def gesture(self) -> Gesture | None:
        return self.gestures[-1] if self.gestures else None

    def _changed(self) -> None:
        self.gestures, self.doubt = [], None
        super()._changed()

    def _ask(self, seat: Seat) -> None:
        prompt = self._prompt_for(seat)
        self.gestures = [self._gesture_for(prompt)(self, seat, prompt)]
        self._stacks = open_transfers(self.session.view, partial(self.table.why_not, seat))

    def _prompt_for(self, seat: Seat) -> Prompt:
        prompt = self.table.prompt(seat)
        assert prompt
        return prompt

    def _gesture_for(self, prompt: Prompt) -> type[Gesture]:
        return _BY_VERB.get(verb_of(prompt.choices[0]), _GESTURES[prompt.asking])

    # What a gesture may ask

    def digress(self, gesture: Gesture) -> None:
        self.gestures[1:] = [gesture]
        self.shell.new_question()

    def end_digression(self) -> None:
        del self.gestures[1:]
        self.shell.new_question()

    def unless_doubtful(self, warning: str, deed: str, go_ahead: Action) -> None:
        if warning and self.shell.settings.confirmations:
            self.doubt = Doubt(warning, deed, go_ahead)
            self.shell.new_question()
        else:
            go_ahead()

    def refuse(self, refusal: Refusal) -> None:
        self.refused_by = refusal.rule
        opens = [(f"  {self.shell.key_for('#')} opens the rule", "dim")] * bool(refusal.rule)
        self.remark = [*refusal_row(refusal), *opens]

    # Drawing

    def _focus(self) -> Focus:
        if self.gesture is None:
            return watching.focus(self.session)
        focus = replace(self.gesture.focus(), work_rows=self.gesture.work_rows)
        if places := self.pointed_at:
            view, lit = self.session.view, frozenset(places)
            scene = MapScene(view, cursor=places[0], changed=lit, keep_in_view=places)
            return replace(focus, map=scene)
        return focus

    def _cursor(self) -> str | None:
        return self.roaming or next(iter(self._focus().map.keep_in_view), None)

    def _primer(self, gesture: Gesture) -> Row:
        view: View = self.session.view
        moved = any(piece.moved for piece in view.pieces.values())
        if view.turn > 1 or moved or not self._from_set_up:
            return []
        return primer(view, gesture.seat, gesture.prompt.asking)

    def draw(self, box: Box) -> None:
        session, gesture = self.session, self.gesture
        focus = replace(self._focus(), click_piece=self._click_piece)
        if gesture:
            focus = replace(focus, news=meanwhile(session.log, session.new_since, gesture.seat))
            focus = replace(focus, primer=self._primer(gesture))
        scene = self._scene()
        panes = self.presenter.draw(box, scene, focus)
        self.news_above = panes.map.y + panes.map.height
        if gesture:
            gesture.draw(panes)
            draw_prompt(panes.prompt, gesture)
        else:
            watching.draw(panes, session, self.presenter, self._pace_name)
        line = panes.line
        if notice := self._notice():
            extra = write_upward(panes.prompt, notice, "raised") - 1
            line = Box(line.grid, line.x, line.y - extra, line.width, 1)
        if about := self.roaming or (focus.map.cursor if panes.roomy else None):
            write_upward(line, self.presenter.describe_place(scene.view, scene.seat, about))
        elif gesture and not panes.roomy:
            if outlook := gesture.outlook(line.width - 2):
                write_upward(line, outlook)
            elif not notice:
                latest = short_log(scene.view, scene.log)
                draw_log(line, latest, self.presenter.letter, scene.new_since)

    def _notice(self) -> Row:
        """What stands in place of the question."""
        if self.doubt:
            warning, deed = capital(self.doubt.warning), capital(self.doubt.deed)
            return [(f"! {warning}. {deed} anyway?", "bold warn")]
        if self.roaming and not self.remark:
            return self._verdict(self.roaming) or [("Roaming the map.", "bold text")]
        return self.remark

    def _verdict(self, place: str) -> Row:
        if not (self.gesture and self.gesture.aims):
            return []
        if refusal := self.gesture.why_not(place):
            return refusal_row(refusal)
        return [(f"✓ {self.presenter.places[place].name} is within reach", "bold good")]

    # Keys and clicks

    def _deciding_keys(self) -> list[Key]:
        gesture = self.gesture
        assert gesture
        if doubt := self.doubt:
            return [
                key("enter", doubt.go_ahead, f"{doubt.deed} anyway", commits=True),
                key(BACK, self._drop_doubt, "back"),
            ]
        own, stacks = gesture.keys(), [] if isinstance(self._stacks, Refusal) else self._stacks
        if isinstance(gesture, Moving):
            # Undo and the selected stack's transfer follow the four chief keys, to fit any bar.
            stacks = [each for each in stacks if gesture.piece in each.generals]
            early = self._common_key("u")
            early += [key("X", self._transfer, "transfer")] * bool(stacks)
            own = in_key_bar(own, early, after=4)
        return [
            *own,
            *[key(BACK, self.end_digression, "back")] * (len(self.gestures) > 1),
            *self._common_key("u"),  # Early in the key bar.
            key("X", self._transfer, "transfer" * bool(stacks)),
            key("y", self.why_not, "why not" * gesture.aims),
        ]

    def _drop_doubt(self) -> None:
        self.doubt = None

    def _common_keys(self) -> list[Key]:
        shared = super()._common_keys()
        return [*shared, key("v", self._next_overlay, "overlay"), key("z", self._zoom, "zoom")]

    def _common_key(self, name: str) -> list[Key]:
        """A replay lacks some."""
        return [each for each in self._common_keys() if name in each.names]

    def _roaming_keys(self, place: str) -> list[Key]:
        keys, gesture = super()._roaming_keys(place), self.gesture
        if gesture is None or not gesture.aims:
            return keys
        if refusal := gesture.why_not(place):
            keys.append(key(("y", "enter"), partial(self.explain, refusal), "the rule"))
        else:
            keys.insert(0, key("enter", partial(gesture.point_at, place), "aim here"))
        return keys + gesture.letter_keys()

    def roam_to(self, place: str) -> None:
        self.doubt = None
        super().roam_to(place)

    def click_place(self, place: str) -> None:
        self.remark, self.doubt = [], None
        if not (self.gesture and self.gesture.click(place)):
            self._toggle_roaming(place)

    def _click_piece(self, piece: str) -> None:
        self.remark, self.doubt = [], None
        city = self.session.view.pieces[piece].city
        if not (self.gesture and self.gesture.pick_piece(piece)) and city:
            self.roam_to(city)

    def _found(self, place: str) -> None:
        self.roaming = self.doubt = None
        if not (self.gesture and self.gesture.point_at(place)):
            self.roam_to(place)

    def why_not(self) -> None:
        if self.gesture and self.gesture.aims:
            self._roam()
            self.remark = [("Move to any city to see why it is not lit.", "bold text")]
        else:
            self._help()

    def _transfer(self) -> None:
        """It starts with the selected general's stack, and each further X goes to the next."""
        gesture, stacks = self.gesture, self._stacks
        assert gesture
        if isinstance(stacks, Refusal):
            self.refuse(stacks)
            return
        if isinstance(gesture, Transferring):
            stack = stepped(stacks, gesture.stack, 1)
        else:
            selected = gesture.focus().map.selected
            stack = min(stacks, key=lambda each: selected not in each.generals)
        if isinstance(gesture, Moving):
            gesture.remember()
        self.digress(Transferring(self, gesture.seat, stack))

    def _next_overlay(self) -> None:
        self.presenter.overlay = stepped((None, *OVERLAYS), self.presenter.overlay, 1)

    def _zoom(self) -> None:
        self.presenter.viewport.next_zoom()

    def _undo(self) -> None:
        if self.doubt or len(self.gestures) > 1:
            self.doubt = None
            self.end_digression()
        else:
            super()._undo()


def in_key_bar(keys: list[Key], early: list[Key], *, after: int) -> list[Key]:
    """The keys, with the early ones behind so many of those that the bar shows."""
    place = [index for index, each in enumerate(keys) if each.shown][:after][-1] + 1
    return [*keys[:place], *early, *keys[place:]]
