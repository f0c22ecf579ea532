"""Maria's ledger. Nobody interrupts a card here, so what it did is told right after its use."""

from collections.abc import Collection
from typing import Any

from engine.core.contract import Game, Option, Seat
from engine.core.deeds import Deed
from engine.core.events import Event, Line, tell_all
from engine.maria.road_to_war.card import Armament
from engine.maria.road_to_war.uses.base import IN_BATTLE
from engine.maria.state import State
from engine.wars.ledger import Fate, Firing, Hindrance, Laid, Ledger

_COSTS = Deed.PAY, Deed.DISCARD
_EFFECTS = Deed.GAIN_TROOPS, Deed.DRAW, Deed.PLACE
_ENDS_OF_A_BATTLE = Deed.DEFEAT, Deed.TIE


class MariaLedger(Ledger):
    state: State
    usual_wars = 20

    def __init__(self, game: Game[Any, Any], state: State, seats: Collection[Seat]) -> None:
        super().__init__(game, state, seats)
        self._last_used: tuple[Seat, Firing] | None = None
        self._in_battle: list[tuple[Seat, Firing]] = []
        for player, seat in enumerate(state.seats):
            for card in state.prelude.face_up[player] + state.prelude.armaments[player]:
                if seat in seats:
                    waits = Hindrance.NO_CHANCE if card.is_armament else Hindrance.NO_MOMENT
                    self.fates[Laid(seat, card.id)] = Fate(waits)

    @property
    def rounds(self) -> int:
        return self.state.edition.turns

    def apply(self, seat: Seat, option: Option) -> None:
        events: list[Event] = []
        turn = self.state.turn
        self.note_offers(seat)
        self.moves += 1
        self.game.apply(self.state, seat, option, events)
        for line in tell_all(events, ()):
            self._credit_earlier_uses(line)
            if fate := self.fates.get(Laid(line.seat or "", line.card or "")):
                self._note_own_card(fate, line, turn)

    def _credit_earlier_uses(self, line: Line) -> None:
        if self._last_used and line.kind not in _COSTS:
            seat, firing = self._last_used
            if line.kind in _EFFECTS and line.seat == seat:
                self.credit(firing, seat, [line])
            self._last_used = None
        while self._in_battle and line.kind in _ENDS_OF_A_BATTLE:
            seat, firing = self._in_battle.pop()
            self.credit(firing, seat, [line])

    def _note_own_card(self, fate: Fate, line: Line, turn: int) -> None:
        assert line.seat and line.card
        if line.kind is Deed.LOSE_CARDS:  # R8
            fate.hinder(Hindrance.UNMET)
        elif line.kind is Deed.USE:
            fate.firings.append(firing := Firing(turn, self.moves - 1, self.moves))
            card = self.state.edition.prelude_cards[line.card]
            if isinstance(card, Armament) and card.use.moment == IN_BATTLE:
                self._in_battle.append((line.seat, firing))
            else:
                self._last_used = line.seat, firing


LEDGER = MariaLedger
