"""A card is a typed value. Its text and its behaviour both come from that value."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TYPE_CHECKING

from engine.core.words import capital, listed
from engine.ww2.countries import GERMANY, Country
from engine.ww2.parts import Condition, Cost, Effect, Pick, Standing, When

if TYPE_CHECKING:
    from engine.ww2.brackets import Bracket
    from engine.ww2.edition import Edition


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
    shipped_name: str = ""  # If a box has given it another.
    rule: str = "B90"  # The rule by which it is used.
    source: Callable[[], Edition] | None = None  # Its edition, which sets `owner` too.
    hand_cost: int = field(init=False)
    answers_only_you: bool = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "hand_cost", sum(cost.hand_cards for cost in self.costs))
        object.__setattr__(self, "answers_only_you", bool(self.when and self.when.only_yours))

    def __repr__(self) -> str:
        return f"<{self.owner.seat} {self.id}>"

    def __reduce__(self) -> tuple[Callable[..., Card], tuple[object, ...]]:
        """Cards compare by identity, so another process must find its own."""
        return _catalogued, (self.source, self.owner, self.id)

    @property
    def is_armament(self) -> bool:
        return self.kind is ARMAMENT

    @property
    def stays_face_up(self) -> bool:
        return self.kind is HISTORY and self.when is not None

    @property
    def is_prelude(self) -> bool:
        return self.kind is HISTORY or self.kind is ARMAMENT

    def is_titled(self, words: str) -> bool:
        """C4. A basic card goes by its whole name, and a renamed card stays what it was."""
        if self.kind is BASIC and words:
            return words == self.name
        return words in self.name or words in self.shipped_name

    def each_copy(self) -> list[Card]:
        """The rules tell cards on the table apart by identity, so each copy gets its own id."""
        if self.copies < 2 or self.kind in (BASIC, AIR_POWER):
            return [self]
        ids = self.id, *(f"{self.id}_{number}" for number in range(2, self.copies + 1))
        return [replace(self, id=card_id, copies=1) for card_id in ids]

    def does(self) -> str:
        """What a use of the card does, as a clause."""
        effect = self.effect.text() if self.effect else ""
        return f"{self.pick.text()}: {effect}" if self.pick else effect

    def price(self) -> str:
        return listed(cost.text() for cost in self.costs)

    def text(self, *, priced: bool = True) -> str:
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
        if self.costs and priced:
            sentences.append(f"costs {self.price()}")
        if self.once_per_turn:
            sentences.append("once a turn")
        return " ".join(f"{capital(sentence)}." for sentence in sentences)


def _catalogued(source: Callable[[], Edition], owner: Country, card_id: str) -> Card:
    return source().cards[owner][card_id]
