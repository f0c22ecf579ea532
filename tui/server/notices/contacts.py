"""How each player is reached: giving an address, confirming it with a code, and stopping."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from hashlib import sha256

from engine.core.errors import BadInputError
from engine.core.words import counted
from saves.files import cause
from saves.server.codes_sent import KINDS, Times, read_codes_sent, write_codes_sent
from saves.server.players import Contact
from tui.drawing.grid import Action
from tui.server import codes
from tui.server.notices import words
from tui.server.notices.channels import Channels, Notice, NoticeChannel
from tui.server.notices.quota import Quota
from tui.server.services import Services
from tui.server.tables.timing import span_words
from tui.server.tables.waits import DAY, HOUR, MINUTE

AWAY_AFTER = 5 * MINUTE  # With a window open and no key pressed.
TRIES, RETRY_AFTER = 3, 10 * MINUTE

_CODE_GROUPS = 2
_EVERYBODY = "all"
_SENT = "A code has been sent to {}. It is good for an hour."
_UNSENT = "The code could not be sent to {}. Check the address, or tell the host."
PURPOSE = "A notice says that a table waits for you while you are away. One reminder follows."
_NO_CHANNELS = "This server sends no notices. 'ssh HOST status' says what waits for you."


@dataclass(slots=True)
class _Unconfirmed:
    contact: Contact
    digest: str
    until: int
    tries_left: int
    news: str = "A code is on its way to {}."


def _codes_sent(services: Services) -> list[Times]:
    try:
        return list(read_codes_sent(services.folder).values())
    except BadInputError as error:
        services.log(f"{error}. Codes are counted anew.")
        return [{} for _ in KINDS]


class Contacts:
    def __init__(
        self, services: Services, channels: Channels, changed: Callable[[str], object]
    ) -> None:
        """`changed` hears who has a new address."""
        self.channels, self._services, self._changed = channels, services, changed
        limits = services.limits
        players, addresses, in_all = _codes_sent(services)
        self._of_player = Quota(limits.codes_per_player, DAY, players)
        self._to_address = Quota(limits.codes_per_address, 7 * DAY, addresses)
        self._in_all = Quota(limits.codes_per_hour, HOUR, in_all)
        self._noting = asyncio.Lock()  # So that writes keep their order.
        self._unconfirmed: dict[str, _Unconfirmed] = {}
        self._unreached: set[Contact] = set()
        self._troubles: dict[str, str] = {}  # The latest that was logged, by channel.

    def of(self, player_id: str) -> Contact | None:
        """Even if the host has since taken its channel away."""
        player = self._services.roster.players.get(player_id)
        return player.contact if player else None

    def usable(self, player_id: str) -> Contact | None:
        contact = self.of(player_id)
        return contact if contact and contact.channel in self.channels else None

    def awaits_code(self, player_id: str) -> bool:
        asked = self._unconfirmed.get(player_id)
        return asked is not None and self._services.clock.running() < asked.until

    def standing(self, player_id: str) -> str:
        contact = self.of(player_id)
        if contact is None:
            return "You get no notices." if self.channels else _NO_CHANNELS
        if contact.channel not in self.channels:
            return f"You get no notices: the host no longer offers {contact.channel}."
        failed = " The last one could not be sent." if contact in self._unreached else ""
        return f"Notices go to {self._named(contact)}.{failed}"

    def about_code(self, player_id: str) -> str:
        if not self.awaits_code(player_id):
            return ""
        asked = self._unconfirmed[player_id]
        return asked.news.format(self._named(asked.contact))

    def _named(self, contact: Contact) -> str:
        return f"{self.channels[contact.channel].kind.shown(contact.address)} ({contact.channel})"

    def ask(self, player_id: str, channel: NoticeChannel, written: str, tried: Action) -> None:
        """Send a code there. His old address stands meanwhile. Raises BadInputError."""
        contact = Contact(channel.name, channel.kind.address(written))
        services, now = self._services, self._services.clock.running()
        quotas = (
            (self._of_player, player_id, "You may ask for {} a day"),
            (self._to_address, self._recipient(contact), "An address gets {} a week"),
            (self._in_all, _EVERYBODY, "This server sends {} an hour"),
        )
        for quota, key, rule in quotas:
            if wait := quota.wait(key, now):
                limit = rule.format(counted(quota.most, "code"))
                raise BadInputError(f"{limit} at most. Try again in {span_words(wait)}.")
        for quota, key, _ in quotas:
            quota.spend(key, now)
        code, limits = codes.new_code(_CODE_GROUPS), services.limits
        asked = _Unconfirmed(contact, codes.digest(code), now + HOUR, limits.wrong_codes)
        self._unconfirmed[player_id] = asked

        async def send() -> None:
            await self._note_codes()
            asked.news = _SENT if await self._send(contact, words.confirmation(code)) else _UNSENT
            tried()

        services.start(send())

    def _recipient(self, contact: Contact) -> str:
        """A hash, since the address may be a stranger's."""
        reached = self.channels[contact.channel].kind.reaches(contact.address)
        return sha256(reached.encode()).hexdigest()[:16]

    async def _note_codes(self) -> None:
        """So that the limits outlast a restart."""
        async with self._noting:
            quotas = self._of_player, self._to_address, self._in_all
            sent = {kind: dict(quota.spent) for kind, quota in zip(KINDS, quotas, strict=True)}
            try:
                await asyncio.to_thread(write_codes_sent, self._services.folder, sent)
            except OSError as error:
                self._services.log(f"cannot save the count of codes: {cause(error)}")

    def confirm(self, player_id: str, written: str) -> None:
        """Raises BadInputError."""
        if not self.awaits_code(player_id):
            raise BadInputError("No code is good any longer. Give your address again.")
        asked = self._unconfirmed[player_id]
        if not codes.matching(written, [(asked.digest, True)]):
            asked.tries_left -= 1
            if asked.tries_left:
                raise BadInputError(f"That is not the code. Tries left: {asked.tries_left}.")
            del self._unconfirmed[player_id]
            raise BadInputError("That was the last try. Give your address again.")
        self._store(player_id, contact := asked.contact)
        self._to_address.forget(self._recipient(contact))
        self._services.start(self._note_codes())
        self._changed(player_id)

    def stop(self, player_id: str) -> None:
        self._store(player_id, None)

    def _store(self, player_id: str, contact: Contact | None) -> None:
        self._unconfirmed.pop(player_id, None)
        roster = self._services.roster
        roster.store(replace(roster.players[player_id], contact=contact, noticed=()))

    async def tell(self, contact: Contact, notice: Notice) -> bool:
        """Says whether the channel took it."""
        sent = await self._send(contact, notice)
        (self._unreached.discard if sent else self._unreached.add)(contact)
        return sent

    async def _send(self, contact: Contact, notice: Notice) -> bool:
        """The log names nobody, since the host may be playing against him."""
        name, notice = contact.channel, words.with_lines(notice, self.channels.footer)
        trouble = await self.channels[name].send(contact.address, notice)
        if trouble not in ("", self._troubles.get(name)):
            self._services.log(f"cannot send by {name}: {trouble}")
        self._troubles[name] = trouble
        return not trouble
