"""Maria's ledger. No card interrupts another here, so one later line tells what a use brought."""

from collections.abc import Collection
from typing import Any, NamedTuple

from engine.core.contract import Game, Option, Seat
from engine.core.deeds import Deed
from engine.core.events import Event, Line, Weight, tell_all
from engine.maria.road_to_war.card import Armament
from engine.maria.road_to_war.uses.base import Use
from engine.maria.road_to_war.uses.battle import Rearguard, Strike
from engine.maria.road_to_war.uses.bidding import Envoy
from engine.maria.road_to_war.uses.movement import Haste
from engine.maria.state import State
from engine.wars.ledger import Fate, Firing, Gain, Hindrance, Laid, Ledger

_ON_THE_WAY = Deed.PAY, Deed.DISCARD, Deed.SHUFFLE
_EFFECTS = Deed.GAIN_TROOPS, Deed.DRAW, Deed.PLACE


class _Waiting(NamedTuple):
    seat: Seat
    firing: Firing
    use: Use | None  # None for a card that lay face up.


class MariaLedger(Ledger):
    state: State
    usual_wars = 20

    def __init__(self, game: Game[Any, Any], state: State, seats: Collection[Seat]) -> None:
        super().__init__(game, state, seats)
        self._waiting: list[_Waiting] = []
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
            self._waiting = [each for each in self._waiting if not self._settles(each, line)]
            if fate := self.fates.get(Laid(line.seat or "", line.card or "")):
                self._note_own_card(fate, line, turn)

    def _settles(self, waiting: _Waiting, line: Line) -> bool:
        """Credit the card if this is the line that it waits for. Says whether the wait is over."""
        seat, firing, use = waiting
        match use, line.kind, line.seat == seat:
            case (Strike(), Deed.DEFEAT | Deed.TIE, _):
                self.credit(firing, seat, [line])
            case (Rearguard(), Deed.DEFEAT, _):
                self.add(firing, Gain.LOSS, line.troops, line)
            case (Haste(), Deed.MOVE, True) if not self.state.haste:
                self.add(firing, Gain.MARCHED, len(line.path) - 1, line)
            case (Envoy(), Deed.PICK, True):
                self.add(firing, Gain.PICKED, 1, line)
            case (Haste(), _, is_own):
                return line.weight is Weight.ACTION and not is_own
            case (Strike() | Rearguard() | Envoy(), kind, _):
                return kind is Deed.PHASE
            case (_, kind, True) if kind in _EFFECTS:
                self.credit(firing, seat, [line])
            case (_, kind, _):
                return kind not in _ON_THE_WAY
        return True

    def _note_own_card(self, fate: Fate, line: Line, turn: int) -> None:
        assert line.seat and line.card
        if line.kind is Deed.LOSE_CARDS:  # R8
            fate.hinder(Hindrance.UNMET)
        elif line.kind is Deed.USE:
            fate.firings.append(firing := Firing(turn, self.moves - 1, self.moves))
            card = self.state.edition.prelude_cards[line.card]
            use = card.use if isinstance(card, Armament) else None
            self._waiting.append(_Waiting(line.seat, firing, use))


LEDGER = MariaLedger
