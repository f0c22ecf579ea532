"""A card is a typed value. Its text and its behaviour both come from that value."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, IntEnum, StrEnum, auto
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeAlias

from engine.core.words import capital, listed
from engine.ww2.countries import GERMANY, Country
from engine.ww2.spaces import Space

if TYPE_CHECKING:
    from engine.ww2.board import Geography
    from engine.ww2.brackets import Bracket
    from engine.ww2.state import State


class Kind(StrEnum):
    BASIC = "basic"
    AIR_POWER = "air_power"
    EVENT = "event"
    ECONOMIC = "economic"
    STATUS = "status"
    RESPONSE = "response"
    BOLSTER = "bolster"
    HISTORY = "history"
    ARMAMENT = "armament"
    RULE = "rule"  # Not a card, but a rule that is used as one would be, such as Air Defense.

    @property
    def label(self) -> str:
        return "Economic Warfare" if self is ECONOMIC else self.replace("_", " ").title()


BASIC, AIR_POWER, EVENT, ECONOMIC, STATUS, RESPONSE, BOLSTER, HISTORY, ARMAMENT, RULE = Kind


class Window(IntEnum):
    """The moments at which a card can be used."""

    TURN_START = auto()
    PLAY_START = auto()
    INSTEAD_OF_PLAYING = auto()
    AIR_START = auto()
    AIR_ACTION = auto()
    SUPPLY_START = auto()
    VICTORY_START = auto()
    SCORING = auto()
    DISCARD_START = auto()
    DISCARDED = auto()
    DRAW_START = auto()
    WAS_BUILT = auto()
    WAS_RECRUITED = auto()
    DEPLOYED = auto()
    BATTLE_NAMED = auto()
    BATTLED = auto()
    HAS_BATTLED = auto()
    ABOUT_TO_BE_REMOVED = auto()
    WAS_REMOVED = auto()
    CARD_PLAYED = auto()
    CARD_ANNOUNCED = auto()
    CARD_USED = auto()


class Trigger(NamedTuple):
    """What opened a window."""

    window: Window
    cause: Country  # B82
    space: Space = -1
    piece: Country | None = None  # Whose piece it concerns.
    card: Card | None = None
    was_supplied: bool = False
    by_battle: bool = False  # For an air force, by air superiority.
    first_time: bool = False  # No army of that team was ever placed there before.
    play_step_card: bool = False  # B73
    air: bool = False  # The piece is an air force.
    discarded: int = 0  # How many cards, in the Discard step.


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
        """A few words that tell it from the other sides of an "or", as in `build army`."""
        return self.text().partition(" ")[0]

    def has_target(self, state: State, use: Use) -> bool:
        """Whether it can be picked as one side of an "or"."""
        return self.possible(state, use)

    def start(self, state: State, use: Use) -> None:
        """Do it, or put the steps that will on the stack."""
        raise NotImplementedError

    def possible(self, state: State, use: Use) -> bool:
        """B89: whether some part of it could have an effect now, judged before costs are paid."""
        return True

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


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """Each country has one Card for each id; its deck may hold that Card several times."""

    id: str
    name: str
    kind: Kind
    effect: Effect | None = None
    when: When | None = None  # None for a card that is carried out when played.
    needs: Condition | None = None
    pick: Pick | None = None
    costs: tuple[Cost, ...] = ()
    standing: Standing | None = None
    automatic: bool = False  # B91, P28
    once_per_turn: bool = False
    tension: int = 0
    lapses_after: Country | None = None  # That country's turn of round 1.
    bracket: Bracket | None = None
    owner: Country = GERMANY
    copies: int = 1
    total_war: bool = False  # It exists, or exists in this form, only with the expansion.
    hand_cost: int = field(init=False)
    answers_only_you: bool = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "hand_cost", sum(cost.hand_cards for cost in self.costs))
        object.__setattr__(self, "answers_only_you", bool(self.when and self.when.only_yours))

    def __repr__(self) -> str:
        return f"<{self.owner.seat} {self.id}>"

    def __reduce__(self) -> tuple[Callable[..., Card], tuple[Country, str, bool]]:
        """Cards compare by identity, so another process must find its own."""
        return _catalogued, (self.owner, self.id, self.total_war)

    @property
    def is_armament(self) -> bool:
        return self.kind is ARMAMENT

    @property
    def stays_face_up(self) -> bool:
        return self.kind is HISTORY and self.when is not None

    @property
    def is_prelude(self) -> bool:
        return self.kind is HISTORY or self.kind is ARMAMENT

    def does(self) -> str:
        """What a use of the card does, as a clause."""
        effect = self.effect.text() if self.effect else ""
        return f"{self.pick.text()}: {effect}" if self.pick else effect

    def price(self) -> str:
        return listed(cost.text() for cost in self.costs)

    def text(self) -> str:
        if self.kind in (BASIC, AIR_POWER) and self.effect:
            return f"{capital(self.effect.primer())}."
        if self.kind is RULE and self.when and self.effect:
            return f"{capital(self.when.text())}: {self.effect.primer()}. Costs {self.price()}."
        sentences = [self.standing.text()] if self.standing else []
        if self.effect and self.needs and not self.when:  # B68
            sentences += [f"play only if {self.needs.text()}", self.does()]
        elif self.effect:
            moment = [self.when.text()] if self.when else []
            moment += [f"if {self.needs.text()}"] if self.needs else []
            sentences.append(f"{', '.join(moment)}: {self.does()}" if moment else self.does())
        if self.stays_face_up:
            sentences.insert(0, "stays face up")
            sentences.append("either way, it is then discarded")
        if self.costs:
            sentences.append(f"costs {self.price()}")
        if self.once_per_turn:
            sentences.append("once a turn")
        return " ".join(f"{capital(sentence)}." for sentence in sentences)


def _catalogued(owner: Country, card_id: str, total_war: bool) -> Card:
    from engine.ww2.editions import edition  # The catalogue is built from this module.

    return edition(total_war).cards[owner][card_id]
