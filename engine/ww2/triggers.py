"""The triggers that cards on the table answer."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.core.words import listed, one, phrase
from engine.ww2.card import BASIC, ECONOMIC, Kind
from engine.ww2.countries import ARMY, Country, Piece
from engine.ww2.parts import YOU, Party, Use, When
from engine.ww2.pending import pending_victims
from engine.ww2.selectors import ANYWHERE, Pieces, Where, adjective
from engine.ww2.spaces import Spaces
from engine.ww2.windows import Window

if TYPE_CHECKING:
    from engine.ww2.state import State


@dataclass(frozen=True, slots=True)
class InOwnTurn(When):
    moments: tuple[Window, ...]
    wording: str

    only_yours = True

    @property
    def windows(self) -> tuple[Window, ...]:
        return self.moments

    def text(self) -> str:
        return self.wording

    def fits(self, state: State, use: Use) -> bool:
        return use.trigger.cause is use.you


TURN_START = InOwnTurn((Window.TURN_START,), "as your turn starts")
PLAY_START = InOwnTurn((Window.PLAY_START,), "as your Play step starts")
SUPPLY_START = InOwnTurn((Window.SUPPLY_START,), "as your Supply step starts")
VICTORY_START = InOwnTurn((Window.VICTORY_START,), "as your Victory step starts")
DISCARD_START = InOwnTurn((Window.DISCARD_START,), "as your Discard step starts")
DRAW_START = InOwnTurn((Window.DRAW_START,), "as your Draw step starts")
SCORING = InOwnTurn((Window.SCORING,), "in your Victory step")
INSTEAD_OF_PLAYING = InOwnTurn((Window.INSTEAD_OF_PLAYING,), "instead of playing a card")
ANY_TIME = InOwnTurn(  # B92
    (
        Window.TURN_START,
        Window.PLAY_START,
        Window.AIR_START,
        Window.SUPPLY_START,
        Window.VICTORY_START,
        Window.DISCARD_START,
        Window.DRAW_START,
    ),
    "at any time in your turn",
)


@dataclass(frozen=True, slots=True)
class AboutPieces(When):
    pieces: Pieces

    def area(self, state: State, use: Use) -> Spaces:
        return self.pieces.area(state, use)


@dataclass(frozen=True, slots=True)
class Built(AboutPieces):
    """B44"""

    or_recruited: bool = False
    first_time: bool = False

    @property
    def windows(self) -> tuple[Window, ...]:
        return (Window.WAS_BUILT, Window.WAS_RECRUITED)[: 1 + self.or_recruited]

    @property
    def only_yours(self) -> bool:
        return self.pieces.owners == (YOU,)

    @property
    def countries(self) -> tuple[Party, ...]:
        return self.pieces.owners

    def text(self) -> str:
        where = self.pieces.where.text()
        if self.pieces.yours:
            return phrase("when you build", one(self.pieces.noun()), where)
        when = "the first time" if self.first_time else "when"
        how = "is built or recruited" if self.or_recruited else "is built"
        return phrase(when, self.pieces.some(), how, where)

    def fits(self, state: State, use: Use) -> bool:
        if self.first_time and not use.trigger.first_time:
            return False
        return self.pieces.include_trigger_piece(state, use)


@dataclass(frozen=True, slots=True)
class Battled(AboutPieces):
    """B40, window 2. With `afterwards`, window 4 of a battle that had such a target."""

    by: Country | None = None
    afterwards: bool = False

    @property
    def windows(self) -> tuple[Window, ...]:
        return (Window.HAS_BATTLED if self.afterwards else Window.BATTLED,)

    @property
    def countries(self) -> tuple[Party, ...]:
        return () if self.by is None else (self.by,)

    def text(self) -> str:
        when = "after" if self.afterwards else "when"
        if self.by is None:
            return f"{when} {self.pieces.one()} is battled"
        return f"{when} {self.by.short} battles {self.pieces.one()}"

    def fits(self, state: State, use: Use) -> bool:
        if self.by is not None and use.trigger.cause is not self.by:
            return False
        return self.pieces.include_trigger_piece(state, use)


@dataclass(frozen=True, slots=True)
class YouBattled(When):
    """B40, window 4. An empty space counts (B38)."""

    target: Piece | None
    where: Where = ANYWHERE
    by: tuple[Country, ...] = ()  # Whose battle, if not just your own.

    windows = (Window.HAS_BATTLED,)

    @property
    def only_yours(self) -> bool:
        return not self.by

    @property
    def countries(self) -> tuple[Party, ...]:
        return self.by

    def text(self) -> str:
        ground = "" if self.target is None else "on land" if self.target is ARMY else "at sea"
        who = f"{listed((each.short for each in self.by), 'or')} battles" if self.by else ""
        return phrase("after", who or "you battle", ground, self.where.text())

    def fits(self, state: State, use: Use) -> bool:
        if use.trigger.cause not in (self.by or (use.you,)):
            return False
        return bool(self.area(state, use) >> use.trigger.space & 1)

    def area(self, state: State, use: Use) -> Spaces:
        area = self.where.spaces(state, use)
        return area & self.target.ground if self.target else area


@dataclass(frozen=True, slots=True)
class BattlesInFirstTurn(When):
    """C26: any battle, in an empty space too, as soon as it is named."""

    attacker: Country

    windows = (Window.BATTLE_NAMED,)

    @property
    def countries(self) -> tuple[Party, ...]:
        return (self.attacker,)

    def text(self) -> str:
        return f"if {self.attacker.the} battles in its own turn of round 1"

    def fits(self, state: State, use: Use) -> bool:
        return state.round == 1 and state.turn is use.trigger.cause is self.attacker


@dataclass(frozen=True, slots=True)
class AboutToBeRemoved(AboutPieces):
    """B42"""

    windows = (Window.ABOUT_TO_BE_REMOVED,)

    def text(self) -> str:
        return f"when {self.pieces.one()} would be removed"

    def fits(self, state: State, use: Use) -> bool:
        return self.pieces.include_trigger_piece(state, use)


@dataclass(frozen=True, slots=True)
class Removed(AboutPieces):
    """B42"""

    by_battle: bool = False

    windows = (Window.WAS_REMOVED,)

    def text(self) -> str:
        how = "by battle" if self.by_battle else ""
        return phrase("after", self.pieces.one(), "is removed", how)

    def fits(self, state: State, use: Use) -> bool:
        if self.by_battle and not use.trigger.by_battle:
            return False
        return self.pieces.include_trigger_piece(state, use)


@dataclass(frozen=True, slots=True)
class _OnCardPlayed(When):
    """Just after a card is played, before its effect (B67)."""

    windows = (Window.CARD_PLAYED,)


@dataclass(frozen=True, slots=True)
class YouPlay(_OnCardPlayed):
    kinds: tuple[Kind, ...]
    titled: str = ""  # Only cards with these words in their name.
    as_play_step_card: bool = False  # B73, C12

    answers_others = False

    def text(self) -> str:
        kinds = listed(("basic" if kind is BASIC else kind.label for kind in self.kinds), "or")
        step = "in your Play step" if self.as_play_step_card else ""
        return phrase("when you play", one(self.titled or kinds), "card", step)

    def fits(self, state: State, use: Use) -> bool:
        trigger, card = use.trigger, use.trigger.card
        if trigger.cause is not use.you or card is None or card.kind not in self.kinds:
            return False
        return card.is_titled(self.titled) and (
            trigger.play_step_card or not self.as_play_step_card
        )


@dataclass(frozen=True, slots=True)
class EconomicWarfareBy(_OnCardPlayed):
    players: tuple[Country, ...]
    titled: str = ""

    @property
    def countries(self) -> tuple[Party, ...]:
        return self.players

    def text(self) -> str:
        return f"when {one(adjective(self.players))} {self.titled or ECONOMIC.label} card is played"

    def fits(self, state: State, use: Use) -> bool:
        card = use.trigger.card
        if card is None or card.kind is not ECONOMIC:
            return False
        return use.trigger.cause in self.players and card.is_titled(self.titled)


@dataclass(frozen=True, slots=True)
class EconomicWarfareOnYou(_OnCardPlayed):
    def text(self) -> str:
        return "when Economic Warfare targets you"

    def fits(self, state: State, use: Use) -> bool:
        card = use.trigger.card
        if card is None or card.kind is not ECONOMIC:
            return False
        return use.you in pending_victims(state, card)


@dataclass(frozen=True, slots=True)
class CardUsed(When):
    """B90: after a use, or with `in_time_to_cancel` between its cost and its effect."""

    kind: Kind
    owners: tuple[Country, ...]
    in_time_to_cancel: bool = False

    @property
    def windows(self) -> tuple[Window, ...]:
        return (Window.CARD_ANNOUNCED if self.in_time_to_cancel else Window.CARD_USED,)

    @property
    def countries(self) -> tuple[Party, ...]:
        return self.owners

    def text(self) -> str:
        when = "when" if self.in_time_to_cancel else "after"
        return f"{when} {one(adjective(self.owners))} {self.kind.label} is used"

    def fits(self, state: State, use: Use) -> bool:
        card = use.trigger.card
        return card is not None and card.kind is self.kind and card.owner in self.owners
