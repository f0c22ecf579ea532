"""Who is calling, and what a connection may ask of the channel that carries it."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, slots=True)
class Caller:
    address: str
    key: str | None  # Its fingerprint.
    needs_invitation: bool  # If he is new.


class ClientChannel(Protocol):
    caller: Caller

    def write(self, text: str) -> None: ...

    def keeps_up(self) -> bool: ...

    def allows_events(self, count: int, *, waiting: int = 0) -> bool: ...

    def logged_in(self) -> None: ...

    def end(self, words: str, status: int = 0) -> None: ...
