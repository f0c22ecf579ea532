"""Invitation, personal and table codes, and the slowing of those who guess them."""

import hashlib
import hmac
import ipaddress
import re
import secrets
from collections.abc import Iterable
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

ENTRY_GROUPS, TABLE_GROUPS = 5, 3  # Of 20 bits each.

_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"  # Crockford's: nothing in it is easily misread.
_MISREADINGS = str.maketrans("oil", "011", "- ")
_LONGEST_PENALTY = 30
_LONGEST_QUEUE = 60
_FORGOTTEN_AFTER = 600


def new_code(groups: int) -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(groups))


def _bare(written: str) -> str:
    return written.strip().lower().translate(_MISREADINGS)


def looks_like_code(written: str, groups: int) -> bool:
    return re.fullmatch(f"[{_ALPHABET}]{{{4 * groups}}}", _bare(written)) is not None


def is_entry_code(written: str) -> bool:
    """As against a name, which could have as many letters."""
    return "-" in written and looks_like_code(written, ENTRY_GROUPS)


def digest(code: str) -> str:
    return hashlib.sha256(_bare(code).encode(errors="replace")).hexdigest()


def matching(written: str, digests: Iterable[tuple[str, T]]) -> T | None:
    """The time taken does not depend on which one matches, or how nearly."""
    wanted, found = digest(written).encode(), None
    for known, thing in digests:
        if hmac.compare_digest(wanted, known.encode()):
            found = thing
    return found


def network_of(address: str) -> str:
    """One subscriber has a whole IPv6 network to himself."""
    found = ipaddress.ip_address(address.partition("%")[0])
    if isinstance(found, ipaddress.IPv6Address):
        return str(found.ipv4_mapped or ipaddress.ip_network((found, 64), strict=False))
    return str(found)


class Throttle:
    """An address hears its verdicts in turn, so guessing on many connections is no faster."""

    def __init__(self, first_penalty: float) -> None:
        self._first_penalty = first_penalty
        self._guessers: dict[str, tuple[float, float]] = {}  # When it is free, and its penalty.

    def wait(self, address: str, *, right: bool) -> float | None:
        """The seconds until the verdict may be told. None if too many are waiting already."""
        now = monotonic()
        self._guessers = {
            each: known
            for each, known in self._guessers.items()
            if now < known[0] + _FORGOTTEN_AFTER
        }
        free_at, penalty = self._guessers.get(address, (now, self._first_penalty))
        wait = max(0.0, free_at - now)
        if wait > _LONGEST_QUEUE:
            return None
        if not right:
            wait += penalty
            self._guessers[address] = now + wait, min(_LONGEST_PENALTY, 2 * penalty)
        return wait
