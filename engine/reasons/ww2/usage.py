"""What became of each card in wars between bots. `tools/card_usage.py` writes the table."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any

from engine.core.data import read_toml
from engine.ww2.card import Card
from engine.ww2.edition import Edition
from engine.ww2.editions import edition as edition_of

TABLE = "usage.toml"
_ENOUGH = 8  # Cases, below which a share would be chance.
_WORKINGS = attrgetter(
    *("kind", "effect", "when", "needs", "pick", "costs", "standing"),
    *("automatic", "once_per_turn", "tension"),
)


@dataclass(frozen=True, slots=True)
class Usage:
    """Totals over all the wars, apart from the two medians."""

    held: int = 0  # The wars in which it was drawn; for a Prelude card, the turns that offered it.
    played: int = 0  # In so many of those it was played.
    laid: int = 0  # The wars in which it lay on the table,
    used: int = 0  # those in which it was then used,
    rounds: int = 0  # and the rounds for which it lay there.
    round: int = 0  # The usual round of its first use,
    wait: int = 0  # and how many rounds after it was laid.
    uses: int = 0
    points: int = 0  # What the uses brought: to the lead,
    income: int = 0  # to the lead in income,
    placed: int = 0  # pieces of its side,
    removed: int = 0  # enemy pieces,
    saved: int = 0  # pieces kept,
    cards: int = 0  # and enemy cards lost.

    @property
    def share_played(self) -> float | None:
        return self.played / self.held if self.held >= _ENOUGH else None

    @property
    def share_used(self) -> float | None:
        return self.used / self.laid if self.laid >= _ENOUGH else None


def section_of(edition: Edition) -> str:
    return "total_war" if edition.total_war else "base"


@cache
def _table() -> dict[str, Any]:
    return read_toml("engine.reasons.ww2", TABLE)


def is_as_shipped(edition: Edition, card: Card) -> bool:
    """Not so a card that a box has added or changed, nor any card on another map."""
    shipped = edition_of(total_war=edition.total_war)
    usual = shipped.cards[card.owner].get(card.id)
    return bool(usual and _WORKINGS(usual) == _WORKINGS(card) and edition.atlas is shipped.atlas)


@lru_cache(maxsize=1024)
def usage(edition: Edition, card: Card) -> Usage:
    if not is_as_shipped(edition, card):
        return Usage()
    return replace(Usage(), **_table()[section_of(edition)][card.owner.seat].get(card.id, {}))


def prelude_turns_after(edition: Edition, tension: int) -> int | None:
    """How many more there usually are, of all countries, once a turn ends at this tension."""
    turns: list[int] = _table()[section_of(edition)]["prelude_turns"]
    is_known = _has_the_usual_prelude(edition) and tension < len(turns)
    return turns[max(0, tension)] if is_known else None


@lru_cache(maxsize=16)
def _has_the_usual_prelude(edition: Edition) -> bool:
    def pace(each: Edition) -> object:
        return each.rulings.prelude, [[it.tension for it in deck] for deck in each.prelude_decks]

    return pace(edition) == pace(edition_of(total_war=edition.total_war))


def percent(share: float) -> str:
    return f"{round(100 * share)}%"
