"""Who is calling, and what a connection may ask of the channel that carries it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol


class Hosting(NamedTuple):
    """What the host is to send to his friends."""

    line: str
    remarks: list[str]


@dataclass(frozen=True, slots=True)
class Caller:
    address: str
    key: str | None  # Its fingerprint.
    needs_invitation: bool  # If he is new.
    hosting: Callable[[], Hosting] | None = None  # If he sits at the server's own terminal.


class ClientChannel(Protocol):
    caller: Caller

    def write(self, text: str) -> None: ...

    def keeps_up(self) -> bool: ...

    def allows_events(self, count: int, *, waiting: int = 0) -> bool: ...

    def logged_in(self) -> None: ...

    def end(self, words: str, status: int = 0) -> None: ...
