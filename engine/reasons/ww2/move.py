"""One answer, with the position as it would be with and without it if nobody reacted."""

from __future__ import annotations

from collections import Counter
from functools import cached_property

from engine.bots.analysis import Playout, Run
from engine.core.contract import DECLINING, PASS, Option
from engine.core.machine import Decision, MachineGame
from engine.reasons.case import Answer, Case
from engine.ww2.card import RULE, Card
from engine.ww2.countries import BY_SEAT
from engine.ww2.effects.fighting import Save, Shield
from engine.ww2.reactions import React
from engine.ww2.spaces import Spaces, spaces
from engine.ww2.state import Phase, State
from engine.ww2.turn import ROUNDS
from engine.ww2.windows import Window


class Move:
    """Its states hold invented cards, so a reason may read only what its country could know."""

    def __init__(self, case: Case, answer: Answer) -> None:
        self.case, self.answer, self.choices = case, answer, answer.choices
        self.you = BY_SEAT[case.seat]
        self.state: State = case.state
        self.decision = self.state.asked[case.seat][0]
        self.run = tuple(each.id for each in answer.choices)
        self.after = self._foreseen(self.run)
        self.is_open = answer.preview.prompt is not None  # A further choice would belong to it.
        self.sequel: Run = ()  # How he usually goes on, if that changes the map. `after` has it.
        if answer.playouts and self.state.phase is Phase.WAR and not self.declines:
            self._follow_the_playouts()

    def _foreseen(self, run: Run) -> State:
        assert isinstance(self.case.game, MachineGame)
        state: State = self.case.game.foresee(self.state, self.case.seat, run)[0]
        return state

    def _follow_the_playouts(self) -> None:
        ends = list(filter(None, map(self._unopposed, self.answer.playouts)))
        for pieces, count in Counter(end.board.pieces for end, _ in ends).most_common(1):
            if 2 * count > len(self.answer.playouts) and pieces != self.after.board.pieces:
                end, own = next(each for each in ends if each[0].board.pieces == pieces)
                if sequel := own[len(self.run) :]:
                    self.after, self.sequel, self.is_open = end, sequel, False

    def _unopposed(self, playout: Playout) -> tuple[State, Run] | None:
        """The end of the action with the player's own options, unless another took part in it."""
        game, state, own = self.case.game, playout.start.copy(), list[Option]()
        assert isinstance(game, MachineGame)
        for seat, option in playout.moves:
            if seat == self.case.seat:
                own.append(option)
            elif option != PASS:
                return None
            game.take(state, seat, option)
            while state.stack and not state.asked and not state.stack[-1].ends_preview:
                state.stack.pop().run(state)
            if not state.asked:
                return state, tuple(own)
        return None

    @cached_property
    def without(self) -> State:
        """A reaction is measured against what passing would let happen, once that is settled."""
        if not isinstance(self.decision, React):
            return self.state
        if not self.declines:
            return self._foreseen((PASS,)) if self.answer.preview.complete else self.state
        offered = map(self.card, self.case.prompt.pool)
        can_save = any(it.kind is RULE or isinstance(it.effect, Shield | Save) for it in offered)
        if can_save or self.decision.trigger.window is not Window.BATTLED:
            return self.state
        # A piece that falls whatever the player does is not lost by passing.
        anyway = self.state.copy()
        anyway.board = self.after.board
        return anyway

    @property
    def is_best(self) -> bool:
        return self.answer is self.case.answers[0]

    @property
    def declines(self) -> bool:
        return bool(self.run) and self.run[0] in DECLINING

    @property
    def asked_next(self) -> list[Decision[State]]:
        return [decision for decision, _ in self.after.asked.values()]

    @cached_property
    def neighbourhood(self) -> Spaces:
        """Within two steps of the player's pieces, or of a space or teammate that it names."""
        board, named = self.state.board, spaces(*filter(None, (c.place for c in self.choices)))
        own = board.pieces[self.you] | self.after.board.pieces[self.you]
        for verb, _, seat in (each.partition(" ") for each in self.run):
            if verb == "country" and BY_SEAT[seat].team is self.you.team:
                own |= board.pieces[BY_SEAT[seat]]
        return board.within(2, own | named, self.you.team)

    def card(self, card_id: str) -> Card:
        return self.state.edition.cards[self.you][card_id]

    def cards(self, *verbs: str) -> list[Card]:
        """Those that its options name with one of these verbs."""
        chosen = (each.card for each in self.choices if each.id.partition(" ")[0] in verbs)
        own = self.state.edition.cards[self.you]
        return [own[each] for each in chosen if each in own]

    @cached_property
    def kept(self) -> list[Card]:
        """The hand after it, less anything that it would draw unseen."""
        known = [*self.state.hands[self.you], *self.cards("take")]
        for card in self.cards("play", "use", "discard", "bottom", "lay"):
            if card in known:
                known.remove(card)
        return known


def turns_to_come(state: State, country: int) -> int:
    """In the war, after the present one."""
    if state.phase is not Phase.WAR:
        return ROUNDS
    return ROUNDS - state.round + (1 if country > state.turn else 0)
