"""What every command shares: the flags that it was given, and how it prints."""

import json
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field

from saves.files import printable
from tui.drawing.ascii import spelt_in_ascii


class FailureError(Exception):
    """The input was good, but the command could not do its work."""


class PortInUseError(FailureError):
    def __init__(self, port: int) -> None:
        super().__init__(f"port {port} is in use. Choose another with --port.")


@dataclass
class Flags:
    theme: str | None = None
    ascii: bool = False
    plain: bool = False
    options: list[str] = field(default_factory=list)  # Those of the scenario.
    box: str | None = None  # Its file.


def say(lines: Iterable[str], *, ascii_only: bool = False) -> None:
    text = "".join(f"{printable(line)}\n" for line in lines)
    encoding = "ascii" if ascii_only else sys.stdout.encoding or "ascii"
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        text = spelt_in_ascii(text)
    print(text, end="", flush=True)


def say_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def complain(message: str) -> None:
    print(f"casus: {printable(message)}", file=sys.stderr)
