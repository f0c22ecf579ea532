"""The political stage after the reveal: pick, save, carry out or discard (A5.7 to A5.13)."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from engine.core.contract import SKIP, Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import CardsMoved, Did, Move, Weight
from engine.core.machine import Step, subject
from engine.core.piles import with_entry, without
from engine.core.words import capital
from engine.maria.advanced_state import Kind
from engine.maria.cards import RESERVE, Card, Pile
from engine.maria.deals.terms import broken, promised
from engine.maria.edition import Edition
from engine.maria.piles import add_to_hand
from engine.maria.politics.cards import PoliticalCard
from engine.maria.politics.instructions import Instruction
from engine.maria.powers import PRAGMATIC, Power
from engine.maria.stages import Stage
from engine.maria.state import PowerDecision, State

SAVE: Option = "save"
DISCARD: Option = "discard"


def influence_of(edition: Edition, cards: Iterable[Card]) -> int:
    reserve = edition.rulings.reserve_influence  # A5.6
    return sum([reserve if card.suit == RESERVE else card.value for card in cards])


def influence(state: State, power: Power) -> int:
    """A5.6: that of its face-up cards, among which a bid is once it has been turned up."""
    return influence_of(state.edition, state.saved[power])


def take_back(state: State, power: Power, cards: Pile) -> None:
    """Cards that everyone has seen go into a hand."""
    add_to_hand(state, power, cards)
    state.known = with_entry(state.known, power, tuple(sorted(state.known[power] + cards)))


def is_forfeit(edition: Edition, stage: str) -> bool:
    """R4: whether a bid that wins nothing is lost."""
    return stage == Stage.PRELUDE and not edition.rulings.crisis_refunds


def gold_for(edition: Edition, stage: str, power: Power) -> int:
    """R24: the cards from the pile that would back its bid."""
    return edition.rulings.british_gold if stage == Stage.PRELUDE and power is PRAGMATIC else 0


def _clear_display(state: State, power: Power, kind: Deed, rule: str, wording: str) -> Pile:
    cards = state.saved[power]
    state.saved = with_entry(state.saved, power, ())
    state.emit(CardsMoved, state.seat_of(power), Move(kind, rule, wording, openly=True), cards)
    return cards


@dataclass(frozen=True, slots=True)
class CallNext(Step[State]):
    """A5.8, A5.13"""

    def run(self, state: State) -> None:
        politics = state.politics._replace(picked=None)
        if politics.calling:
            state.politics, power = politics, politics.calling[0]
            state.then(Pick(state.seat_of(power), power), self)
            return
        for card in politics.offered:
            name = state.edition.auctioned[card].name
            state.emit(
                Did,
                None,
                Deed.AUCTION,
                "A5.13",
                f"{name} leaves the game unpicked",
                Weight.ROUTINE,
                card=card,
            )
        state.politics = politics._replace(offered=(), gone=politics.gone + politics.offered)


@dataclass(frozen=True, slots=True)
class Pick(PowerDecision):
    def options(self, state: State) -> tuple[Option, ...]:
        offered = state.politics.offered
        picks = [
            f"pick {card}"
            for card in offered
            if self.power in state.edition.auctioned[card].pickers
        ]
        return (*picks, SAVE) if picks else ()

    def choose(self, state: State, option: Option) -> None:
        power = self.power
        politics = state.politics = state.politics._replace(calling=state.politics.calling[1:])
        if option == SAVE:
            text = f"saves an influence of {influence(state, power)} for a later turn"
            state.emit(Did, self.by, Deed.AUCTION, "A5.9", text, Weight.ACTION)
            return
        card = state.edition.auctioned[subject(option)]
        state.emit(
            Did, self.by, Deed.PICK, "A5.7", f"picks {card.name}", Weight.ACTION, card=card.id
        )
        for spent in _clear_display(state, power, Deed.PAY, "A5.7", "discards {} from the display"):
            state.discards[spent.deck] += (spent,)
        offered, gone = without(politics.offered, card.id), (*politics.gone, card.id)
        state.politics = politics._replace(offered=offered, gone=gone)
        state.then(CarryOut(self.by, power, card))

    def skip(self, state: State) -> None:
        """A5.10, A5.11"""
        state.politics = state.politics._replace(calling=state.politics.calling[1:])
        if is_forfeit(state.edition, state.stage):
            wording = "has no card to pick, and loses {}"
            for lost in _clear_display(state, self.power, Deed.DISCARD, "R4", wording):
                state.discards[lost.deck] += (lost,)
            return
        wording = "has no card to pick, and takes back {}"
        cards = _clear_display(state, self.power, Deed.TAKE, "A5.10", wording)
        take_back(state, self.power, cards)

    def why_not(self, state: State, option: Option) -> Refusal:
        card = state.edition.auctioned.get(subject(option)) if option.startswith("pick ") else None
        if card is None:
            return Refusal("A5.8", "pick a Political Card, or save your influence")
        if card.id not in state.politics.offered:
            return Refusal("A5.7", f"{card.name} is not on offer")
        return Refusal("A5.8", f"{card.name} is not open to {self.power.noun}")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        cards = [state.edition.auctioned[subject(option)] for option in options if option != SAVE]
        choices = [Choice(f"pick {card.id}", f"Pick {card.name}", card.id) for card in cards]
        points = influence(state, self.power)
        keeping = f"keep {points} on the display for a later turn"
        choices.append(Choice(SAVE, "Save", detail=keeping))
        text = f"Pick a card for {self.power.noun}, to carry out or discard, or save."
        pool = state.politics.offered
        return Prompt(Asking.CARD, text, tuple(choices), pool=pool, owner=self.power.id)


@dataclass(frozen=True, slots=True)
class CarryOut(PowerDecision):
    """One instruction of the picked card. Before the first, the whole card can be discarded."""

    card: PoliticalCard
    place: int = 0

    always_asked = True

    @property
    def instruction(self) -> Instruction:
        return self.card.instructions[self.place]

    def run(self, state: State) -> None:
        state.politics = state.politics._replace(picked=(self.power, self.card.id, self.place))
        PowerDecision.run(self, state)

    def _usual(self) -> tuple[Option, ...]:
        declining: tuple[Option, ...] = (SKIP,) if len(self.card.instructions) > 1 else ()
        if not self.place:
            declining += (DISCARD,)
        return self.instruction.options + declining

    def _forbidden(self, state: State, option: Option) -> Refusal | None:
        """A15.3"""
        affected = self.card.instructions if option == DISCARD else (self.instruction,)
        for deal, term in promised(state, Kind.TRACK, self.power):
            track, way = term.detail.split(":")
            due = f"shift {track} {way}"
            wrong_way = option.startswith(f"shift {track} ")
            if option != due and (wrong_way or any(due in each.options for each in affected)):
                return broken(deal, term)
        return None

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(option for option in self._usual() if not self._forbidden(state, option))

    def choose(self, state: State, option: Option) -> None:
        card = self.card
        if option == DISCARD:
            state.emit(
                Did,
                self.by,
                Deed.DISCARD,
                "A5.7",
                f"discards {card.name} unused",
                Weight.ACTION,
                card=card.id,
            )
            return
        if self.place + 1 < len(card.instructions):
            state.then(CarryOut(self.by, self.power, card, self.place + 1))
        if option == SKIP:
            state.emit(Did, self.by, Deed.NOTHING, "A5.12", f'skips "{self.instruction.text}"')
        else:
            state.spent |= {card.id}
            self.instruction.carry_out(state, option)

    def why_not(self, state: State, option: Option) -> Refusal | None:
        if option in self._usual():
            return self._forbidden(state, option)
        return Refusal("A5.13", f'first decide on "{self.instruction.text}"')

    def _choice(self, state: State, option: Option) -> Choice:
        if option == SKIP:
            return Choice(option, "Skip this instruction")
        if option == DISCARD:
            return Choice(option, "Discard the card unused")
        return self.instruction.choice(state, option)

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = tuple(self._choice(state, option) for option in options)
        brief = f"{capital(self.instruction.text)}?"
        text = f"{self.card.name}: {brief}"
        return Prompt(
            Asking.LIST, text, choices, card=self.card.id, owner=self.power.id, brief=brief
        )
