"""What each kind of Armament does once it is paid for, and when it can (R11 to R17)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from engine.core.contract import Asking, Choice, Option, Prompt
from engine.core.errors import Refusal
from engine.core.events import Weight
from engine.core.machine import Step, subject
from engine.core.words import counted, signed
from engine.maria import combat
from engine.maria.cards import FACES, Card
from engine.maria.edition import MOST_TROOPS, Piece
from engine.maria.events import Did
from engine.maria.movement import REENTER, why_not_move
from engine.maria.politics.bidding import is_bid
from engine.maria.powers import Power
from engine.maria.reentry import ChooseSite, reenter_choice, why_no_way_back
from engine.maria.state import Battle, PowerDecision, State
from engine.maria.troops import ShareOut, note_stack, slots_of

if TYPE_CHECKING:
    from engine.maria.road_to_war.card import Armament

IN_BATTLE, WHILE_MOVING, WITH_A_BID = "in a battle", "while moving", "with a bid in the war"


class Use:
    __slots__ = ()

    moment: ClassVar[str] = WHILE_MOVING

    @property
    def text(self) -> str:
        """It follows the moment and the price."""
        raise NotImplementedError

    def why_not(self, state: State, power: Power) -> Refusal | None:
        """What keeps it from doing anything, at its moment."""
        raise NotImplementedError

    def gist(self, state: State, power: Power) -> str:
        """What it would do now."""
        raise NotImplementedError

    def carry_out(self, state: State, card: Armament) -> None:
        raise NotImplementedError


class _InBattle(Use):
    __slots__ = ()

    moment = IN_BATTLE

    def why_not(self, state: State, power: Power) -> Refusal | None:
        assert state.battle
        if any(card.id not in FACES for card, _ in state.battle.sides[state.battle.right].played):
            return Refusal("R7", "your side has already used an Armament in this battle")
        return None

    def _played(self, state: State, armament: Armament, value: int) -> Battle:
        """It lies among the cards of its side, but belongs to no deck."""
        assert state.battle
        card = Card(-1, -1, armament.id, f"{armament.name} for {value}", "", value)
        return combat.with_card(state, state.battle, card, value)


@dataclass(frozen=True, slots=True)
class Strike(_InBattle):
    value: int

    @property
    def text(self) -> str:
        return f"add {self.value} to your score, in any suit."

    def gist(self, state: State, power: Power) -> str:
        assert state.battle
        return f"score {signed(-state.battle.behind)} to {signed(self.value - state.battle.behind)}"

    def carry_out(self, state: State, card: Armament) -> None:
        combat.go_on(state, self._played(state, card, self.value))


@dataclass(frozen=True, slots=True)
class Rearguard(_InBattle):
    troops: int

    @property
    def text(self) -> str:
        return f"give up, but lose {self.troops} troops fewer (at least 1)."

    def loss(self, battle: Battle) -> int:
        return max(1, battle.behind - self.troops)

    def why_not(self, state: State, power: Power) -> Refusal | None:
        battle = state.battle
        assert battle
        if battle.behind < 2:
            return Refusal("R12", "a rearguard saves nothing unless you are at least 2 behind")
        if self.loss(battle) >= battle.sides[battle.right].troops:
            return Refusal("R12", "the whole force would be lost all the same")
        return _InBattle.why_not(self, state, power)

    def gist(self, state: State, power: Power) -> str:
        assert state.battle
        loss = self.loss(state.battle)
        return f"give up, lose only {counted(loss, 'troop')} and retreat {loss}"

    def carry_out(self, state: State, card: Armament) -> None:
        assert state.battle
        saved = state.battle.behind - self.loss(state.battle)
        combat.give_up(state, self._played(state, card, saved))


@dataclass(frozen=True, slots=True)
class Haste(Use):
    cities: int

    @property
    def text(self) -> str:
        return f"your next general may go {counted(self.cities, 'city')} further."

    def why_not(self, state: State, power: Power) -> Refusal | None:
        if all(why_not_move(state, each, forced=False) for each in state.generals(power)):
            return Refusal("R13", f"no {power.adjective} general can still move")
        return None

    def gist(self, state: State, power: Power) -> str:
        return f"the next {power.adjective} general to move may go {self.cities} further"

    def carry_out(self, state: State, card: Armament) -> None:
        state.haste = card.owner, self.cities


def foragers(state: State, power: Power) -> list[Piece]:
    """Those abroad who have yet to move, and would be the better for it."""
    abroad = ~(state.homes[power] | state.board.boxes)
    return [
        general
        for general in state.generals(power)
        if abroad >> state.at[general.number] & 1 and not state.has_moved(general)
        if state.is_face_down(general) or state.troops[general.number] < MOST_TROOPS
    ]


@dataclass(frozen=True, slots=True)
class Forage(Use):
    troops: int

    @property
    def text(self) -> str:
        troops = counted(self.troops, "troop")
        return f"a general abroad gains {troops} and turns face-up."

    def why_not(self, state: State, power: Power) -> Refusal | None:
        if foragers(state, power):
            return None
        return Refusal("R14", f"no {power.adjective} general abroad needs it and has yet to move")

    def gist(self, state: State, power: Power) -> str:
        return f"a general abroad gains {counted(self.troops, 'troop')} and turns face-up"

    def carry_out(self, state: State, card: Armament) -> None:
        state.then(ChooseForager(state.seat_of(card.owner), card.owner, self.troops))


@dataclass(frozen=True, slots=True)
class ChooseForager(PowerDecision):
    troops: int

    secret = True

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(f"forage {general.id}" for general in foragers(state, self.power))

    def _gain(self, troops: int) -> int:
        return min(self.troops, MOST_TROOPS - troops)

    def choose(self, state: State, option: Option) -> None:
        general = state.edition.by_id[subject(option)]
        gain, city = self._gain(state.troops[general.number]), state.at[general.number]
        state.troops[general.number] += gain
        turned = ", and turns him face-up" * state.is_face_down(general)
        state.face_down &= ~(1 << general.number)
        state.memory[self.power] = state.memory[self.power].changed(
            slots_of(state, [general]),
            lambda had: (had[0] + gain,) if self._gain(had[0]) == gain else None,
        )
        note_stack(state, state.forces[city])
        text = f"gives {general.name} {counted(gain, 'troop')}{turned}"
        state.emit(Did, self.by, text, Weight.EFFECT, state.board.towns[city])

    def _label(self, state: State, general: Piece) -> str:
        troops, down = state.troops[general.number], state.is_face_down(general)
        return (
            f"{general.name}: {troops} to {troops + self._gain(troops)} troops{', face-up' * down}"
        )

    def why_not(self, state: State, option: Option) -> Refusal:
        return Refusal("R14", "first choose a general abroad who needs it and has yet to move")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = tuple(
            Choice(f"forage {general.id}", self._label(state, general), piece=general.id)
            for general in foragers(state, self.power)
        )
        return Prompt(Asking.LIST, "Which general forages?", choices, owner=self.power.id)


def _trains_that_can_return(state: State, power: Power) -> list[Piece]:
    return [train for train in state.edition.trains[power] if not why_no_way_back(state, train)]


@dataclass(frozen=True, slots=True)
class Wagons(Use):
    @property
    def text(self) -> str:
        return "bring back a train. It may then move."

    def why_not(self, state: State, power: Power) -> Refusal | None:
        if _trains_that_can_return(state, power):
            return None
        return Refusal("R15", f"no {power.adjective} train can re-enter now")

    def gist(self, state: State, power: Power) -> str:
        return "bring back a train, which may then move"

    def carry_out(self, state: State, card: Armament) -> None:
        state.then(ChooseTrain(state.seat_of(card.owner), card.owner))


@dataclass(frozen=True, slots=True)
class ChooseTrain(PowerDecision):
    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(f"{REENTER} {each.id}" for each in _trains_that_can_return(state, self.power))

    def choose(self, state: State, option: Option) -> None:
        train = state.edition.by_id[subject(option)]
        state.then(ChooseSite(self.by, train), _MayMove(train))

    def why_not(self, state: State, option: Option) -> Refusal:
        return Refusal("R15", "first choose the train that re-enters")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        trains = _trains_that_can_return(state, self.power)
        choices = tuple(reenter_choice(state, train, price="") for train in trains)
        return Prompt(Asking.LIST, "Which train re-enters?", choices, owner=self.power.id)


@dataclass(frozen=True, slots=True)
class _MayMove(Step[State]):
    train: Piece

    def run(self, state: State) -> None:
        state.moved &= ~(1 << self.train.number)


def _at_home(state: State, power: Power) -> list[Piece]:
    home = state.homes[power]
    return [each for each in state.generals(power) if home >> state.at[each.number] & 1]


@dataclass(frozen=True, slots=True)
class Levy(Use):
    troops: int

    @property
    def text(self) -> str:
        return f"{self.troops} troops join your generals at home."

    def gain(self, state: State, power: Power) -> int:
        room = sum(MOST_TROOPS - state.troops[each.number] for each in _at_home(state, power))
        return min(self.troops, room)

    def why_not(self, state: State, power: Power) -> Refusal | None:
        if self.gain(state, power):
            return None
        return Refusal("R16", f"no {power.adjective} general at home has room for a troop")

    def gist(self, state: State, power: Power) -> str:
        return f"{counted(self.gain(state, power), 'troop')} for the generals at home"

    def carry_out(self, state: State, card: Armament) -> None:
        power, seat = card.owner, state.seat_of(card.owner)
        gain, slots = self.gain(state, power), slots_of(state, _at_home(state, power))
        most = MOST_TROOPS * len(slots) - gain  # Everyone learns that there was room for so many.
        least = most if gain < self.troops else 0
        state.memory[power] = state.memory[power].within(slots, least, most)
        state.emit(Did, seat, f"gains {counted(gain, f'{power.adjective} troop')} at home")
        state.then(_ShareLevy(seat, power, gain, "R16"))


@dataclass(frozen=True, slots=True)
class _ShareLevy(ShareOut):
    def takers(self, state: State) -> list[Piece]:
        return _at_home(state, self.power)

    def why_not(self, state: State, option: Option) -> Refusal:
        for general in set(state.generals(self.power)).difference(self.takers(state)):
            if option == f"troop {general.id}":
                return Refusal(self.rule, f"{general.name} is not in his home country")
        return ShareOut.why_not(self, state, option)


@dataclass(frozen=True, slots=True)
class Envoy(Use):
    moment = WITH_A_BID

    @property
    def text(self) -> str:
        return "it counts as trump."

    def why_not(self, state: State, power: Power) -> Refusal | None:
        hand = state.hands[power]
        if len(hand) < 2:
            return Refusal("R17", "no Tactical Card would be left to pay for it")
        if all(is_bid(card, state.politics.trump) for card in hand):
            return Refusal("R17", "every card of the hand is trump already")
        return None
