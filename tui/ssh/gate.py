"""One SSH connection up to its terminal: counting it, and learning its key.

asyncssh refuses forwarding, SFTP and every other service unless it is asked to allow them.
"""

from __future__ import annotations

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import asyncssh

from tui.ssh import codes
from tui.ssh.line import Caller, Line
from tui.ssh.site import Site

_ROOM_TO_REFUSE = 50  # Connections past a limit that are still told why.
_WATCH_SECONDS = 5
_MOST_UNREAD_BYTES = 4_000_000


@dataclass
class Entrance:
    site: Site
    by_invitation: bool
    authorized_keys: Path | None = None
    gates: set[Gate] = field(default_factory=set)
    by_address: Counter[str] = field(default_factory=Counter)

    def allowed_keys(self) -> asyncssh.SSHAuthorizedKeys | None:
        """The file is read for each key, so that a change needs no restart."""
        try:
            return asyncssh.read_authorized_keys(str(self.authorized_keys))
        except (OSError, ValueError) as error:
            self.site.log(f"cannot read {self.authorized_keys}: {error}")
            return None


class Gate(asyncssh.SSHServer):
    def __init__(self, entrance: Entrance) -> None:
        self._entrance, self._site = entrance, entrance.site
        self._offered_key: str | None = None
        self._key: str | None = None  # Once the client has proved that it holds it.
        self._line: Line | None = None
        self._refusal = ""
        self._watch: asyncio.TimerHandle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        entrance, limits = self._entrance, self._site.limits
        self._connection, self._began = conn, asyncio.get_running_loop().time()
        self._host = conn.get_extra_info("peername")[0]
        self._address = codes.network_of(self._host)
        entrance.gates.add(self)
        entrance.by_address[self._address] += 1
        in_all = len(entrance.gates) - limits.connections
        from_here = entrance.by_address[self._address] - limits.connections_per_address
        if in_all > 0:
            self._refusal = f"This server is full: it takes {limits.connections} connections."
        elif from_here > 0:
            most = limits.connections_per_address
            self._refusal = f"Your address has too many connections here: the limit is {most}."
        if max(in_all, from_here) > _ROOM_TO_REFUSE:
            conn.abort()
        else:
            self._keep_watch()

    def connection_lost(self, exc: Exception | None) -> None:
        if self in self._entrance.gates:
            self._entrance.gates.remove(self)
            self._entrance.by_address -= Counter([self._address])
        if self._watch:
            self._watch.cancel()

    def _unsent(self) -> int:
        """asyncssh does not say how much its socket has yet to take."""
        transport = self._connection._transport
        if transport and transport.is_closing():  # Keys may still be queued, but no frame can go.
            return _MOST_UNREAD_BYTES
        return transport.get_write_buffer_size() if transport else 0

    def _keep_watch(self) -> None:
        loop, line = asyncio.get_running_loop(), self._line
        waited = loop.time() - self._began
        idle = line.ended if line else waited >= self._site.limits.login_seconds
        if idle or (self._refusal and waited > 1) or self._unsent() > _MOST_UNREAD_BYTES:
            self._connection.abort()
        else:
            self._watch = loop.call_later(_WATCH_SECONDS, self._keep_watch)

    def end(self, why: str) -> None:
        if self._line:
            self._line.end(why)
        else:
            self._connection.abort()

    # Who it is

    def begin_auth(self, username: str) -> bool:
        if self._refusal:
            self._connection.disconnect(asyncssh.DISC_TOO_MANY_CONNECTIONS, self._refusal)
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """A key is also merely offered here, with no proof, so it does not count yet."""
        self._offered_key = key.get_fingerprint()
        if self._entrance.authorized_keys is None:
            return True
        allowed = self._entrance.allowed_keys()
        return allowed is not None and allowed.validate(key, self._host, self._host) is not None

    def kbdint_auth_supported(self) -> bool:
        return self._entrance.authorized_keys is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """With no key there is nothing to prove here: the first page asks for a code."""
        self._offered_key = None
        return self.kbdint_auth_supported()

    def auth_completed(self) -> None:
        self._key = self._offered_key

    def session_requested(self) -> Line | bool:
        if self._line or self._refusal:
            return False
        caller = Caller(self._address, self._key, self._entrance.by_invitation)
        self._line = Line(self._site, caller, self._unsent, self._connection.abort)
        return self._line
