"""The host's channels, and sending on them with Apprise.

A player's address never becomes part of an Apprise URL. The host's URL is parsed once, and only
the argument that holds the recipient is replaced.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future
from copy import deepcopy
from threading import Thread
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.core.errors import BadInputError
from engine.core.words import listed
from saves.files import blaming
from saves.server.channels import ChannelEntry, channels_path, read_channels
from saves.server.folder import ServerFolder
from tui.server.limits import Limits
from tui.server.notices.addresses import KINDS, Kind

if TYPE_CHECKING:
    from apprise import Apprise

_ADDRESS = "{address}"
_AT_ONCE = 4  # On each channel, so that a dead one holds up no other.
# Apprise's arguments that add a recipient or a file, or ask the address's own domain for a key.
_REFUSED = {"cc": "cc", "bcc": "bcc", "email": "email", "attach": "attach", "use_wkd": "wkd"}
_NO_APPRISE = "notices need Apprise. In Casus's folder, run: pip install '.[notices]'"


class Notice(NamedTuple):
    title: str  # It becomes a header, so it holds nothing that a player has typed.
    body: str


class NoticeChannel:
    def __init__(self, entry: ChannelEntry, limits: Limits) -> None:
        """Raises BadInputError, which never quotes the URL: it may hold a password."""
        self.name, self.kind = entry.name, _kind_of(entry.url)
        self.question = f"{self.kind.asks} {entry.hint}".rstrip()
        self._arguments = _parsed(entry.url, self.kind)
        if not self._sender_to(self.kind.example):
            raise BadInputError("Apprise cannot use this URL")
        self._most_queued, self._queued = limits.notices_queued, 0
        self._turns = asyncio.Semaphore(_AT_ONCE)

    def _sender_to(self, address: str) -> "Apprise":
        from apprise import Apprise, AppriseAsset

        asset = AppriseAsset(
            app_id="Casus",
            app_desc="Casus",
            image_url_mask="",
            image_url_logo="",
            http_redirects=False,
            interpret_emojis=False,
            # With these it sends on our thread, and not in a pool that all channels share.
            async_mode=False,
            service_timeout=0,
        )
        return Apprise(deepcopy(self._arguments) | self.kind.recipient(address), asset=asset)

    async def send(self, address: str, notice: Notice) -> str:
        """Why it failed, in words for the host that name no address; or nothing."""
        if self._queued >= self._most_queued:
            return f"{self._most_queued} others are waiting for it"
        self._queued += 1
        try:
            async with self._turns:
                done: Future[str] = Future()
                done.set_running_or_notify_cancel()
                # A daemon, or a dead channel would hold up the server's end.
                Thread(target=self._deliver, args=(address, notice, done), daemon=True).start()
                return await asyncio.wrap_future(done)
        finally:
            self._queued -= 1

    def _deliver(self, address: str, notice: Notice, done: Future[str]) -> None:
        try:
            sender = self._sender_to(self.kind.address(address))  # His file may have been edited.
            with sender.notify(notice.body, notice.title, body_format="text") as result:
                said = next((each.message for each in result.logs()), "it gave no reason")
                done.set_result("" if result else said.replace(address, "ADDRESS"))
        except BadInputError:
            done.set_result("the address is not one of this channel")
        except Exception as error:
            done.set_result(f"Apprise raised {type(error).__name__}")


def _kind_of(url: str) -> Kind:
    scheme = url.partition("://")[0].lower()
    if kind := next((each for each in KINDS if scheme in each.schemes), None):
        return kind
    known = listed((f"{scheme}://" for each in KINDS for scheme in each.schemes), "or")
    raise BadInputError(f"expected a URL that begins with {known}")


def _parsed(url: str, kind: Kind) -> dict[str, Any]:
    try:
        from apprise.plugins import url_to_dict
    except ImportError:
        raise BadInputError(_NO_APPRISE) from None
    # Its lines name addresses, and so would tell a host who plays whom a table waits for.
    logging.getLogger("apprise").propagate = False
    logging.getLogger("apprise").addHandler(logging.NullHandler())
    parse: Callable[[str], dict[str, Any] | None] = url_to_dict
    arguments = parse(url.replace(_ADDRESS, kind.example))
    if not arguments:
        raise BadInputError("Apprise cannot read this URL")
    recipient = kind.recipient(kind.example)
    if url.count(_ADDRESS) != 1 or any(arguments[key] != recipient[key] for key in recipient):
        raise BadInputError(f"{_ADDRESS} must stand in it once, as the only recipient")
    if refused := [f"{written}=" for key, written in _REFUSED.items() if arguments.get(key)]:
        raise BadInputError(f"{listed(refused)} cannot be used: a notice is for its player alone")
    return arguments


class Channels(dict[str, NoticeChannel]):
    """By name."""

    footer = ""  # The last line of every notice.


def open_channels(folder: ServerFolder, limits: Limits) -> Channels:
    """A server without the file has none, and never imports Apprise. Raises BadInputError."""
    channels = Channels()
    with blaming(channels_path(folder)):
        channels.footer, entries = read_channels(folder)
        for entry, fields in entries:
            with fields.blaming(""):
                channels[entry.name] = NoticeChannel(entry, limits)
    return channels
