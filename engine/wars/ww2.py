"""WW2's ledger. It runs a game step by step, and listens only while a card of its own is at work.

A whole game with a listener would cost a copy of the state at every chance to react.
"""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any, NamedTuple

from engine.core.contract import Game, Option, Seat
from engine.core.events import Event, tell_all
from engine.core.machine import MachineGame
from engine.reasons.ww2.reach import team_income
from engine.wars.ledger import Fate, Firing, Gain, Hindrance, Laid, Ledger
from engine.ww2 import reactions, tableau
from engine.ww2.card import Card
from engine.ww2.countries import BY_SEAT
from engine.ww2.parts import Use
from engine.ww2.pending import Resolve
from engine.ww2.state import State
from engine.ww2.turn import ROUNDS, Begin
from engine.ww2.windows import Trigger

_WINDOWS = reactions.Open, Begin
_HINDRANCES = {
    reactions.UNMET: Hindrance.UNMET,
    reactions.POINTLESS: Hindrance.POINTLESS,
    reactions.UNPAYABLE: Hindrance.UNPAYABLE,
}


class _AtWork(NamedTuple):
    use: Use
    firing: Firing | None  # None for a card that is not followed, and for a cost.
    depth: int  # Of the stack below it.


class WW2Ledger(Ledger):
    game: MachineGame[State, Any]
    state: State
    rounds, usual_wars = ROUNDS, 100
    options_show_all = True

    def __init__(self, game: Game[Any, Any], state: State, seats: Collection[Seat]) -> None:
        super().__init__(game, state, seats)
        self._followed: dict[Card, Fate] = {}
        self._unused: list[Card] = []
        self._at_work: list[_AtWork] = []
        self._announced: dict[Card, int] = {}  # After so many moves.
        for seat in seats:
            for card in tableau.on_table(state, BY_SEAT[seat]):
                self.follow(card)
                self._unused += [card] if card.when else []
        self._awaited = {each for card in self._unused if card.when for each in card.when.windows}

    def follow(self, card: Card) -> Fate:
        if card not in self._followed:
            fate = Fate(Hindrance.NO_MOMENT if card.when else Hindrance.STANDING)
            self.fates[Laid(card.owner.seat, card.id)] = self._followed[card] = fate
        return self._followed[card]

    def apply(self, seat: Seat, option: Option) -> None:
        state = self.state
        if self._unused:
            self.note_offers(seat)
        for card in self._unused:
            if option == f"use {card.id}" and seat == card.owner.seat:
                self._followed[card].hinder(Hindrance.CANCELLED)  # Unless it now takes effect.
                self._announced[card] = self.moves
        self.moves += 1
        self._do(partial(self.game.take, state, seat, option))
        while state.stack and not state.asked:
            self._run_a_step()

    def _run_a_step(self) -> None:
        state, at_work = self.state, self._at_work
        while at_work and at_work[-1].depth >= len(state.stack):
            at_work.pop()
        step = state.stack.pop()
        if isinstance(step, Resolve):
            at_work.append(_AtWork(step.use, self._firing(step.use.card), len(state.stack)))
        elif isinstance(step, reactions.Pay):
            at_work.append(_AtWork(step.use, None, len(state.stack)))
        elif self._unused and isinstance(step, _WINDOWS):
            self._note_obstacles((step.window if isinstance(step, Begin) else step).trigger)
        self._do(partial(step.run, state)) if at_work else step.run(state)

    def _firing(self, card: Card) -> Firing | None:
        if self._at_work and self._at_work[-1].use.borrowed is card:
            return self._at_work[-1].firing
        if card not in self._followed:
            return None
        if card in self._unused:
            self._unused.remove(card)
        firing = Firing(self.state.round, self._announced.pop(card, self.moves - 1), self.moves)
        self._followed[card].firings.append(firing)
        return firing

    def _note_obstacles(self, trigger: Trigger) -> None:
        if trigger.window not in self._awaited:
            return
        for card in tableau.answering(self.state, trigger.window, trigger.cause):
            if card in self._unused:
                refusal = reactions.obstacle(self.state, Use(card, card.owner, trigger))
                if refusal in _HINDRANCES:
                    self._followed[card].hinder(_HINDRANCES[refusal])

    def _do(self, work: Callable[[], None]) -> None:
        if not (self._at_work and (firing := self._at_work[-1].firing)):
            work()
            return
        state, owner = self.state, self._at_work[-1].use.card.owner
        board, before, events = state.board, state.copy(), list[Event]()
        state.events = events
        work()
        state.events = None
        self.credit(firing, owner.seat, tell_all(events, ()))
        if state.board is not board:  # No line tells of income.
            for team, sign in ((owner.team, 1), (owner.enemy, -1)):
                firing.gains[Gain.INCOME] += sign * (
                    team_income(state, team) - team_income(before, team)
                )

    def closed(self) -> dict[Laid, Fate]:
        for card, fate in self._followed.items():
            if card.stays_face_up and fate.firings and not fate.firings[0].gains:  # P28
                fate.firings, fate.hindrance = [], Hindrance.UNMET
            elif card in self._unused and not tableau.lies_on_table(self.state, card):
                fate.hinder(Hindrance.NO_MOMENT if card.lapses_after else Hindrance.LOST)
        return self.fates


LEDGER = WW2Ledger
