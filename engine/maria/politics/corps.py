"""Generals who leave for an off-map box (A8)."""

from dataclasses import dataclass

from engine.core.contract import Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Did, Weight
from engine.core.machine import Step, subject
from engine.maria.board import OFF_MAP, City
from engine.maria.cards import worth
from engine.maria.edition import MOST_TROOPS, Piece
from engine.maria.payment import Pay
from engine.maria.powers import Power
from engine.maria.state import PowerDecision, State
from engine.maria.troops import muster, note_stack, slots_of
from engine.maria.winter import TROOP_PRICE

CORPS_TROOPS = 2  # A8.2
CORPS_PRICE = CORPS_TROOPS * TROOP_PRICE


def box_of(state: State, power: Power) -> City:
    return state.board.box_of[power.id]


def _send(state: State, general: Piece) -> None:
    """A8.3, A8.4"""
    box = box_of(state, general.power)
    if state.at[general.number] != OFF_MAP:
        state.lift(general)
    state.place(general, box)
    state.turn_face_up(general)
    note_stack(state, state.forces[box])
    town, seat = state.board.towns[box], state.seat_of(general.power)
    state.emit(
        Did,
        seat,
        Deed.MOVE,
        "A8.1",
        f"sends {general.name} to {town.name}",
        Weight.ACTION,
        place=town.id,
    )


def _choice(state: State, option: Option) -> Choice:
    general = state.edition.by_id[subject(option)]
    city = state.at[general.number]
    if city == OFF_MAP:
        label = f"Raise {general.name} with {CORPS_TROOPS} troops, for {CORPS_PRICE} points"
        return Choice(option, label, piece=general.id)
    town = state.board.towns[city]
    return Choice(option, f"Send {general.name} from {town.name}", place=town.id, piece=general.id)


@dataclass(frozen=True, slots=True)
class SendCorps(PowerDecision):
    """A8.1 to A8.3, for a power whose box is empty."""

    secret = True

    def options(self, state: State) -> tuple[Option, ...]:
        can_pay = worth(state.hands[self.power]) >= CORPS_PRICE
        able = [
            each
            for each in state.edition.generals[self.power]
            if (
                can_pay
                if state.at[each.number] == OFF_MAP
                else state.troops[each.number] >= CORPS_TROOPS
            )
        ]
        return tuple(f"send {general.id}" for general in able or state.generals(self.power))

    def choose(self, state: State, option: Option) -> None:
        power, general = self.power, state.edition.by_id[subject(option)]
        if state.at[general.number] == OFF_MAP:
            purpose = f"to raise {general.name}"
            state.then(Pay(self.by, power, CORPS_PRICE, purpose), _Raise(general))
            return
        if state.troops[general.number] >= CORPS_TROOPS:
            slots = slots_of(state, [general])
            state.memory[power] = state.memory[power].within(slots, CORPS_TROOPS, MOST_TROOPS)
        _send(state, general)

    def why_not(self, state: State, option: Option) -> Refusal:
        general, power = state.edition.by_id.get(subject(option)), self.power
        if not option.startswith("send ") or general not in state.edition.generals[power]:
            return Refusal("A8.1", f"first choose the general of the {power.adjective} corps")
        if state.at[general.number] == OFF_MAP:
            return Refusal("A8.2", f"{power.noun} cannot pay {CORPS_PRICE} points")
        return Refusal("A8.2", f"{general.name} has fewer than {CORPS_TROOPS} troops")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        box = state.board.names[box_of(state, self.power)]
        text = f"The track calls for a corps in {box}."
        detail = "Which general goes, with all his troops?"
        choices = tuple(_choice(state, option) for option in options)
        return Prompt(Asking.LIST, text, choices, owner=self.power.id, detail=detail)


@dataclass(frozen=True, slots=True)
class _Raise(Step[State]):
    general: Piece

    def run(self, state: State) -> None:
        muster(state, self.general, CORPS_TROOPS)
        _send(state, self.general)


@dataclass(frozen=True, slots=True)
class SendAway(PowerDecision):
    """P1.5, A8.7"""

    def options(self, state: State) -> tuple[Option, ...]:
        box = box_of(state, self.power)
        if len(state.forces.get(box, ())) > 1:
            return ()
        generals = state.generals(self.power)
        return tuple(f"send {each.id}" for each in generals if state.at[each.number] != box)

    def choose(self, state: State, option: Option) -> None:
        _send(state, state.edition.by_id[subject(option)])
        state.politics = state.politics._replace(sent_away=(*state.politics.sent_away, self.power))

    def why_not(self, state: State, option: Option) -> Refusal:
        return Refusal("P1.5", f"first choose which {self.power.adjective} general on the map goes")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        box = state.board.names[box_of(state, self.power)]
        text = f"Which general goes to {box}, with his troops?"
        detail = "He may return next turn."
        choices = tuple(_choice(state, option) for option in options)
        return Prompt(Asking.LIST, text, choices, owner=self.power.id, detail=detail)
