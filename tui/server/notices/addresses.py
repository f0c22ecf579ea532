"""The kinds of channel, and what a player may give as his address on each: one recipient only."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from engine.core.errors import BadInputError

LONGEST_ADDRESS = 200

_WORD, _LABEL = "[a-z0-9_](?:[a-z0-9_+'-]*[a-z0-9_])?", "[a-z0-9](?:[a-z0-9-]*[a-z0-9])?"
_WEBHOOKS = r"https://(?:ptb\.|canary\.)?discord(?:app)?\.com/api/webhooks/"


def _as_target(address: str) -> dict[str, object]:
    return {"targets": [address]}


def _as_webhook(address: str) -> dict[str, object]:
    return dict(zip(("webhook_id", "webhook_token"), address.split("/"), strict=True))


def _mailbox(address: str) -> str:
    """Dots and a +label make many addresses of one."""
    name, _, domain = address.lower().partition("@")
    return f"{name.partition('+')[0].replace('.', '')}@{domain}"


def _webhook_id(address: str) -> str:
    return address.partition("/")[0]


@dataclass(frozen=True, slots=True)
class Kind:
    schemes: tuple[str, ...]  # Apprise's.
    pattern: str  # Its group is the address.
    example: str
    asks: str
    expected: str
    recipient: Callable[[str], dict[str, object]] = _as_target  # As Apprise's arguments.
    reaches: Callable[[str], str] = str.lower  # The same for all addresses of one recipient.
    shown: Callable[[str], str] = str  # On a screen that others may see.

    def address(self, written: str) -> str:
        """Raises BadInputError."""
        if len(written := written.strip()) > LONGEST_ADDRESS:
            raise BadInputError(f"An address has at most {LONGEST_ADDRESS} characters.")
        if not (found := re.fullmatch(self.pattern, written, re.ASCII | re.IGNORECASE)):
            raise BadInputError(f"Expected {self.expected}.")
        return found[1]


MAIL = Kind(
    ("mailto", "mailtos"),
    rf"((?=.{{1,64}}@){_WORD}(?:\.{_WORD})*@(?:{_LABEL}\.)+[a-z][a-z0-9-]*[a-z0-9])",
    "anna@example.org",
    "Your mail address.",
    "one mail address, such as anna@example.org",
    reaches=_mailbox,
)
NTFY = Kind(
    ("ntfy", "ntfys"),
    "([a-z0-9_-]{8,64})",
    "anna-7k2q9x",
    "A topic that you have subscribed to. Whoever guesses it can read it, so make it hard.",
    "a topic of 8 to 64 letters, digits, - and _",
    shown=lambda topic: f"{topic[:4]}...",
)
TELEGRAM = Kind(
    ("tgram",),
    "([1-9][0-9]{0,15})",  # A group's is negative, and would see when he is asked for a reaction.
    "123456789",
    "Your Telegram user ID. First send /start to the host's bot, or it cannot write to you.",
    "your user ID, which is a number, and not a name or a group",
)
DISCORD = Kind(
    ("discord",),
    rf"(?:{_WEBHOOKS})?([1-9][0-9]{{9,21}}/[a-z0-9_-]{{20,100}})",
    "1234567890/abcdefghijklmnopqrstuvwxyz",
    "The URL of a webhook for a Discord channel that only you read.",
    "a webhook's URL, as in https://discord.com/api/webhooks/ID/TOKEN",
    recipient=_as_webhook,
    reaches=_webhook_id,
    shown=lambda address: f"webhook {_webhook_id(address)}",
)
KINDS = MAIL, NTFY, TELEGRAM, DISCORD
