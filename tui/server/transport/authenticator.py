"""One SSH connection up to its terminal: counting it, learning its key, and logging a refusal."""

from __future__ import annotations

import asyncio
from collections import Counter
from dataclasses import dataclass, field

import asyncssh

from tui.server import codes
from tui.server.connection.channel import Caller
from tui.server.state import ServerState
from tui.server.transport.authorized_keys import AuthorizedKeys
from tui.server.transport.channel import Channel

_WATCH_SECONDS = 5
_MOST_UNREAD_BYTES = 4_000_000
_LONGEST_REASON = 200  # It may quote the client.
_KEYS_NAMED = 3


@dataclass
class Entrance:
    state: ServerState
    by_invitation: bool
    authorized_keys: AuthorizedKeys | None = None
    authenticators: set[Authenticator] = field(default_factory=set)
    by_address: Counter[str] = field(default_factory=Counter)  # Without those being refused.


class Authenticator(asyncssh.SSHServer):
    def __init__(self, entrance: Entrance) -> None:
        self._entrance, self._state = entrance, entrance.state
        self._offered_key: str | None = None
        self._key: str | None = None  # Once the client has proved that it holds it.
        self._unlisted_keys: list[str] = []
        self._keys_put_off: set[str] = set()
        self._authenticated = False
        self._channel: Channel | None = None
        self._refusal = ""
        self._logged: set[str] = set()
        self._watch: asyncio.TimerHandle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        entrance, limits = self._entrance, self._state.limits
        self._connection, self._began = conn, asyncio.get_running_loop().time()
        if not (peer := conn.get_extra_info("peername")):  # It has hung up already.
            conn.abort()
            return
        self._host, self._address = peer[0], codes.network_of(peer[0])
        entrance.authenticators.add(self)
        if entrance.by_address.total() >= limits.connections:
            self._refusal = f"This server is full: it takes {limits.connections} connections."
        elif entrance.by_address[self._address] >= limits.connections_per_address:
            most = limits.connections_per_address
            self._refusal = f"Your address has too many connections here: the limit is {most}."
        if self._refusal:
            self._log_refusal(self._refusal)
        else:
            entrance.by_address[self._address] += 1
        if len(entrance.authenticators) - entrance.by_address.total() > limits.told_why:
            entrance.authenticators.remove(self)
            conn.abort()
        else:
            self._keep_watch()

    def connection_lost(self, exc: Exception | None) -> None:
        if self not in self._entrance.authenticators:
            return
        self._entrance.authenticators.remove(self)
        if self._watch:
            self._watch.cancel()
        if self._refusal:
            return
        self._entrance.by_address -= Counter([self._address])
        if not self._authenticated and not self._logged:
            self._log_failed_login(exc)
        elif isinstance(exc, asyncssh.ProtocolError):
            self._log_refusal(exc.reason[:_LONGEST_REASON])

    def _log_failed_login(self, error: Exception | None) -> None:
        why = str(error or "it hung up")[:_LONGEST_REASON]
        if keys := self._unlisted_keys:
            named = ", ".join(keys[:_KEYS_NAMED])
            more = f" and {len(keys) - _KEYS_NAMED} more" if len(keys) > _KEYS_NAMED else ""
            self._log_refusal(f"the authorized keys do not admit {named}{more} ({why})")
        elif self._entrance.authorized_keys:
            self._log_refusal(f"it proved no authorized key ({why})")
        else:
            self._state.log(f"{self._host} did not log in ({why})")

    def _log_refusal(self, why: str) -> None:
        if why not in self._logged:  # Or asking again and again would fill the log.
            self._logged.add(why)
            self._state.log(f"refused {self._host}: {why}")

    def _unsent(self) -> int:
        """asyncssh does not say how much its socket has yet to take."""
        transport = self._connection._transport
        if transport and transport.is_closing():  # Keys may still be queued, but no frame can go.
            return _MOST_UNREAD_BYTES
        return transport.get_write_buffer_size() if transport else 0

    def _keep_watch(self) -> None:
        loop, channel = asyncio.get_running_loop(), self._channel
        waited, allowed = loop.time() - self._began, self._state.limits.login_seconds
        if not channel and waited >= allowed:
            self._log_refusal(f"it did not log in within {allowed:g} seconds")
        elif self._unsent() > _MOST_UNREAD_BYTES:
            self._state.log(f"dropped {self._host}: it has stopped reading")
        elif not ((channel and channel.ended) or (self._refusal and waited > 1)):
            self._watch = loop.call_later(_WATCH_SECONDS, self._keep_watch)
            return
        self._connection.abort()

    def end(self, why: str) -> None:
        if self._channel:
            self._channel.end(why)
        else:
            self._log_refusal(why)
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
        fingerprint, listed = key.get_fingerprint(), self._entrance.authorized_keys
        if listed and not listed.admit(key, self._host):
            if fingerprint not in self._unlisted_keys:
                self._unlisted_keys.append(fingerprint)
            return False
        if self._may_have_a_better_key(fingerprint):
            self._keys_put_off.add(fingerprint)
            self._connection.send_userauth_failure(partial_success=True)
            raise asyncio.CancelledError  # asyncssh has no other way not to answer a second time.
        self._offered_key = fingerprint
        return True

    def _may_have_a_better_key(self, fingerprint: str) -> bool:
        """A client shows its next key only when this one is turned down.

        After a "partial success", OpenSSH goes on through its keys and then round again. So a
        player's key is found wherever it stands, and a newcomer's first is taken when it returns.
        Other clients do not come round, and would be left with no key.
        """
        return (
            self._connection.get_extra_info("client_version").startswith("SSH-2.0-OpenSSH")
            and self._state.roster.with_key(fingerprint) is None
            and fingerprint not in self._keys_put_off
            and len(self._keys_put_off) < self._state.limits.login_tries
        )

    def kbdint_auth_supported(self) -> bool:
        return self._entrance.authorized_keys is None

    def password_auth_supported(self) -> bool:
        return self._entrance.authorized_keys is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        return self._admit_without_a_key()

    def validate_password(self, username: str, password: str) -> bool:
        return self._admit_without_a_key()

    def _admit_without_a_key(self) -> bool:
        """There is nothing to prove here: the first page asks for a code."""
        self._offered_key = None
        return self._entrance.authorized_keys is None

    def auth_completed(self) -> None:
        self._authenticated, self._key = True, self._offered_key

    # What it asks for

    def session_requested(self) -> Channel | bool:
        if self._refusal:
            return False
        if self._channel:
            return self._decline("a second terminal")
        caller = Caller(self._address, self._key, self._entrance.by_invitation)
        self._channel = Channel(self._state, caller, self._unsent, self._connection.abort)
        return self._channel

    def _forwarding_requested(self, *where: object, **named: object) -> bool:
        return self._decline("forwarding")

    connection_requested = server_requested = _forwarding_requested
    unix_connection_requested = unix_server_requested = _forwarding_requested

    def tun_requested(self, unit: int | None) -> bool:
        return self._decline("a tunnel")

    tap_requested = tun_requested

    def _decline(self, service: str) -> bool:
        self._log_refusal(f"it asked for {service}")
        return False
