"""What each kind of decision must say of its answers, and words that they share."""

from typing import Protocol

from engine.core.words import counted
from engine.reasons.shape import Account


class Teller(Protocol):
    """An answer is given by its place among those of the case. The best is 0."""

    def account(self, own: int, rival: int) -> Account:
        """With no rival, the two are the same."""

    def title(self, own: int, rival: int) -> str:
        """As in "better than giving up"."""


def wins(share: float) -> str:
    tenths = round(10 * share)
    if tenths in (0, 10):
        return f"almost {'always' if tenths else 'never'} wins"
    return f"wins about {counted(tenths, 'time')} in 10"
