"""Victory points, and attacks on hands and decks."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.contract import Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.events import Did, Move
from engine.core.words import counted, listed
from engine.ww2 import pieces
from engine.ww2.countries import Country
from engine.ww2.events import Scored
from engine.ww2.hand import Discard, literal
from engine.ww2.parts import Effect, Party, Use
from engine.ww2.pending import amend, pending_use, pending_victims
from engine.ww2.piles import discard_from_deck
from engine.ww2.spaces import Space, the
from engine.ww2.state import CountryDecision, State
from engine.ww2.windows import Window

_VICTORY_STEP = (Window.VICTORY_START, Window.SCORING)
FORCED = Move(Deed.LOSE_CARDS, "B78", "has to discard {}")


@dataclass(frozen=True, slots=True)
class Score(Effect):
    amount: int

    def name(self) -> str:
        return "score"

    def text(self) -> str:
        return f"score {counted(self.amount, 'point')}"

    def points(self, state: State, use: Use) -> int:
        if use.trigger.window in _VICTORY_STEP and state.board.home_occupied(use.you):
            return 0  # B56, B58
        return self.amount * use.times

    def possible(self, state: State, use: Use) -> bool:
        return self.points(state, use) > 0

    def start(self, state: State, use: Use) -> None:
        if points := self.points(state, use):
            state.score[use.you.team] += points
            why = f" for {use.card.name}" if use.trigger.window is Window.SCORING else ""
            state.emit(Scored, use.you, "B5", points, why, None if why else use.card)


def cards_lost(use: Use, victim: Country, cards: int) -> int:
    """B79: how many cards the victim discards, after all that has changed that."""
    return max(0, cards + sum(change for country, change in use.changes if country is victim))


def mill(state: State, use: Use, victim: Country, cards: int) -> None:
    if cards := cards_lost(use, victim, cards):
        discard_from_deck(state, victim, cards)
    else:
        state.emit(Did, victim.seat, Deed.NOTHING, "B75", "loses no cards")


@dataclass(frozen=True, slots=True)
class Mill(Effect):
    """Another country discards from the top of its deck (B75)."""

    victim: Party
    cards: int

    def text(self) -> str:
        return f"{self.victim.short} discards {self.cards} from its deck"

    def victims(self, state: State, use: Use) -> tuple[Country, ...]:
        return (use.country(self.victim),)

    def start(self, state: State, use: Use) -> None:
        mill(state, use, use.country(self.victim), self.cards * use.times)


@dataclass(frozen=True, slots=True)
class MillOrLoseNavy(Effect):
    """B80, C3: each victim in turn takes one of two losses."""

    among: tuple[Country, ...]
    cards: int
    sea: Space

    def text(self) -> str:
        who = listed(country.short for country in self.among)
        losses = f"discard {self.cards} from its deck or lose its navy in {the(self.sea)}"
        return f"each of {who} chooses to {losses}"

    def victims(self, state: State, use: Use) -> tuple[Country, ...]:
        return self.among

    def start(self, state: State, use: Use) -> None:
        state.then(*[PickLoss(victim, self.cards, self.sea, use) for victim in self.among])


@dataclass(frozen=True, slots=True)
class PickLoss(CountryDecision):
    cards: int
    sea: Space
    use: Use

    def options(self, state: State) -> tuple[Option, ...]:
        has_navy = pieces.can_be_removed(state, self.country, self.sea)
        return ("choose discard", "choose eliminate")[: 1 + has_navy]

    def choose(self, state: State, option: Option) -> None:
        if option == "choose discard":
            mill(state, self.use, self.country, self.cards)
        else:
            state.then(pieces.Remove(self.country, self.sea, self.use.you, card=self.use.card))

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        cards = counted(cards_lost(self.use, self.country, self.cards), "card")
        labels = f"Discard {cards} from your deck", f"Lose your navy in {the(self.sea)}"
        choices = tuple(map(Choice, options, labels))
        return Prompt(Asking.LIST, "Take which loss?", choices, self.use.card.id)


@dataclass(frozen=True, slots=True)
class ChangeDiscards(Effect):
    """B79, C2: raise each target's discards, or lower your own, for the card being played."""

    by: int

    def text(self) -> str:
        return f"its target discards {self.by} more" if self.by > 0 else f"discard {-self.by} fewer"

    def _affected(self, state: State, use: Use) -> list[Country]:
        victims = pending_victims(state, use.trigger.card)
        return [victim for victim in victims if self.by > 0 or victim is use.you]

    def possible(self, state: State, use: Use) -> bool:
        return bool(self._affected(state, use))

    def start(self, state: State, use: Use) -> None:
        if attack := pending_use(state, use.trigger.card):
            changes = tuple((victim, self.by) for victim in self._affected(state, use))
            amend(state, attack._replace(changes=attack.changes + changes))


@dataclass(frozen=True, slots=True)
class ForceDiscard(Effect):
    """B78"""

    victim: Party
    cards: int

    def text(self) -> str:
        return f"{self.victim.short} discards {self.cards} from hand"

    def possible(self, state: State, use: Use) -> bool:
        return bool(state.hands[use.country(self.victim)])

    def start(self, state: State, use: Use) -> None:
        wording = f"{literal(use.card.name)} makes you discard {{}}."
        cards = self.cards * use.times
        state.then(Discard(use.country(self.victim), FORCED, wording, "B78", cards))
