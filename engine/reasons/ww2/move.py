"""One answer, with the position as it would be with and without it if nobody reacted."""

from __future__ import annotations

from collections import Counter
from functools import cached_property

from engine.bots.analysis import Run
from engine.core.contract import DECLINING, PASS
from engine.core.machine import Decision, MachineGame, subject
from engine.reasons.case import Answer, Case
from engine.ww2.card import RULE, Card
from engine.ww2.countries import BY_SEAT, Country
from engine.ww2.effects.fighting import Save, Shield
from engine.ww2.hand import Discard
from engine.ww2.play_step import PlayStep, Withdraw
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
        game, playouts = self.case.game, self.answer.playouts
        assert isinstance(game, MachineGame)
        # What comes before the turn's ordinary play gets no credit for it.
        play = None if isinstance(self.decision, PlayStep | Withdraw) else PlayStep(self.state.turn)
        tried = (game.unopposed(each.start, self.case.seat, each.moves, play) for each in playouts)
        ends = list(filter(None, tried))
        for pieces, count in Counter(_map(end) for end, _ in ends).most_common(1):
            is_usual = 2 * count >= len(ends) and 4 * count >= len(playouts)
            if is_usual and pieces != _map(self.after):
                end, own = next(each for each in ends if _map(each[0]) == pieces)
                if sequel := own[len(self.run) :]:
                    self.after, self.sequel, self.is_open = end, sequel, False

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
        return self.ahead  # A piece that falls whatever the player does is not lost by passing.

    @cached_property
    def ahead(self) -> State:
        """The present cards on the map that the move leaves, which is where they would be used."""
        if _map(self.after) == _map(self.state):
            return self.state
        state = self.state.copy()
        state.board = self.after.board
        return state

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
        own = self.after.board.pieces[self.you]
        for country in (self.you, *self.named):
            own |= board.pieces[country]
        return board.within(2, own | named, self.you.team)

    @property
    def named(self) -> list[Country]:
        """The teammates that it picks."""
        picked = (BY_SEAT[subject(each)] for each in self.run if each.startswith("country "))
        return [each for each in picked if each.team is self.you.team]

    @property
    def following(self) -> list[Card]:
        return [self.card(subject(each)) for each in self.sequel if each.startswith("use ")]

    def card(self, card_id: str) -> Card:
        return self.state.edition.cards[self.you][card_id]

    def cards(self, *verbs: str) -> list[Card]:
        """Those that its options name with one of these verbs."""
        chosen = (each.card for each in self.choices if each.id.partition(" ")[0] in verbs)
        own = self.state.edition.cards[self.you]
        return [own[each] for each in chosen if each in own]

    @cached_property
    def given(self) -> list[Card]:
        """The cards of the hand that it gives up unplayed."""
        named = [card for card in self.cards("discard", "bottom") if not card.is_prelude]
        if not any(card.costs for card in self.cards("use")):
            return named
        # A cost that only one card can pay is paid without asking.
        left = *self._foreseen(self.run).hands[self.you], *self.cards("use", "lay", "play"), *named
        return [*named, *(Counter(self.state.hands[self.you]) - Counter(left)).elements()]

    @cached_property
    def only_pays(self) -> bool:
        """Whether the decision is which cards to give up, for a shared deed that is off the map."""
        deeds = {
            tuple(each.id for each in answer.choices if not each.id.startswith("discard "))
            for answer in self.case.answers
        }
        is_choice = len(self.case.answers) > 1 and isinstance(self.decision, Discard)
        return is_choice and len(deeds) == 1 and not any(each.place for each in self.choices)

    @cached_property
    def kept(self) -> list[Card]:
        """The hand after it and its sequel, less anything that it would draw unseen."""
        known = [*self.state.hands[self.you], *self.cards("take")]
        left = Counter(known) - Counter((*self.cards("play", "use", "lay"), *self.given))
        held = Counter(self.after.hands[self.you]) if self.sequel else left
        return list((left & held).elements())


def _map(state: State) -> tuple[Spaces, ...]:
    return state.board.pieces + state.board.air


def turns_to_come(state: State, country: int) -> int:
    """In the war, after the present one."""
    if state.phase is not Phase.WAR:
        return ROUNDS
    return ROUNDS - state.round + (1 if country > state.turn else 0)
