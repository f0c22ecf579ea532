"""The parts that a card is built from. Each holds its behaviour beside its text."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeAlias

from engine.core.words import listed
from engine.ww2.countries import Country
from engine.ww2.spaces import Spaces
from engine.ww2.windows import Trigger, Window

if TYPE_CHECKING:
    from engine.ww2.board import Geography
    from engine.ww2.card import Card
    from engine.ww2.state import State


class Role(Enum):
    """A country that a card names by its part in the action."""

    YOU = "you"
    PICKED = "it"
    ATTACKER = "the attacker"

    @property
    def short(self) -> str:
        return self.value


YOU, PICKED, ATTACKER = Role
Party: TypeAlias = Country | Role


class Use(NamedTuple):
    """One card being carried out."""

    card: Card
    you: Country  # Who acts and chooses: the owner, unless the card hands that on (B72).
    trigger: Trigger
    picked: Country | None = None
    times: int = 1  # C2: what "for each" has counted.
    changes: tuple[tuple[Country, int], ...] = ()  # B79: to each target's discards.
    borrowed: Card | None = None  # A discarded card that this one uses.
    # To judge on public facts alone whether it can be used: every hidden card is taken to lie
    # where it helps most (True) or least (False). None looks at the cards.
    lucky: bool | None = None

    def country(self, party: Party) -> Country:
        if party is YOU:
            return self.you
        if isinstance(party, Country):
            return party
        if party is ATTACKER:
            return self.trigger.cause.controller  # T33
        assert self.picked is not None
        return self.picked


class Effect:
    """Something that a card does."""

    __slots__ = ()

    draws_on_discards: ClassVar[bool] = False

    def text(self) -> str:
        """A clause without a capital or a full stop, addressed to the owner."""
        raise NotImplementedError

    def gist(self, state: State, use: Use) -> str:
        """The text, made particular where the card alone does not say what it would do now."""
        return self.text()

    def primer(self) -> str:
        """The text with its rule spelled out, for a card that stands for a rule."""
        return self.text()

    def name(self) -> str:
        """A few words that tell it from the other sides of an "or", as in `build army`.

        They become an option's id, so saves depend on them.
        """
        raise NotImplementedError

    def has_target(self, state: State, use: Use) -> bool:
        """Whether it can be picked as one side of an "or"."""
        return self.possible(state, use)

    def start(self, state: State, use: Use) -> None:
        """Do it, or put the steps that will on the stack."""
        raise NotImplementedError

    def possible(self, state: State, use: Use) -> bool:
        """B89: whether some part of it could have an effect now, judged before costs are paid."""
        return True

    def achieves(self, state: State, use: Use) -> bool:
        """Whether it would change anything. A battle in an empty space is `possible`, and won't."""
        return self.possible(state, use)

    def points(self, state: State, use: Use) -> int:
        """The victory points that it would give outright."""
        return 0

    def victims(self, state: State, use: Use) -> tuple[Country, ...]:
        """C1: the countries that it would make discard from their decks."""
        return ()

    def can_draw_on(self, state: State, use: Use, card: Card) -> bool:
        """Whether this card would serve it, if it lay in the discard pile."""
        return False


class Condition:
    __slots__ = ()

    def text(self) -> str:
        raise NotImplementedError

    def holds(self, state: State, use: Use) -> bool:
        raise NotImplementedError


class When:
    """The triggers that a card on the table answers."""

    __slots__ = ()

    @property
    def windows(self) -> tuple[Window, ...]:
        raise NotImplementedError

    @property
    def only_yours(self) -> bool:
        """Whether the owner must be the trigger's cause. It only saves asking `fits`."""
        return False

    @property
    def answers_others(self) -> bool:
        """Whether its moment usually comes in another country's turn."""
        return not self.only_yours

    @property
    def countries(self) -> tuple[Party, ...]:
        """Those whose deed it answers, if it names any."""
        return ()

    def area(self, state: State, use: Use) -> Spaces:
        """Where its triggers can happen. Nowhere, if they have no space."""
        return 0

    def text(self) -> str:
        raise NotImplementedError

    def fits(self, state: State, use: Use) -> bool:
        """Whether the trigger is one of them. It looks at public facts alone."""
        raise NotImplementedError


class Cost:
    __slots__ = ()

    secret: ClassVar[bool] = False
    """Whether others cannot tell if it can be paid."""

    @property
    def hand_cards(self) -> int:
        return 0

    def text(self) -> str:
        raise NotImplementedError

    def payable(self, state: State, use: Use) -> bool:
        """Whether it can be paid, apart from the number of cards in hand."""
        return True

    def start(self, state: State, use: Use) -> None:
        raise NotImplementedError


class Standing:
    """A change to a standing rule, in force while its card is on the table (B91)."""

    __slots__ = ()

    silences_enemy: ClassVar[bool] = False
    """Whether the other team's Statuses do not work in its owner's turn."""

    def text(self) -> str:
        raise NotImplementedError

    def alter_map(self, geography: Geography) -> Geography:
        return geography

    def alter_reallocation(self, terms: Reallocation) -> Reallocation:
        return terms


class Reallocation(NamedTuple):
    """B51"""

    cost: int
    from_discards: bool = False


@dataclass(frozen=True, slots=True)
class Pick:
    """The owner names one country, openly, as the card is played or used (C1)."""

    among: tuple[Country, ...]
    provided: Condition | None = None

    def candidates(self, state: State, use: Use) -> list[Country]:
        provided = self.provided
        return [
            country
            for country in self.among
            if provided is None or provided.holds(state, use._replace(picked=country))
        ]

    def text(self) -> str:
        names = listed((country.short for country in self.among), "or")
        return f"pick {names}" + (f", if {self.provided.text()}" if self.provided else "")
