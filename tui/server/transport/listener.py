"""Listening for SSH connections, until the host says stop."""

import asyncio
import errno
import gc
import ipaddress
import os
import signal
import socket
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import asyncssh

from engine.core.errors import BadInputError
from engine.scenarios import SCENARIOS
from saves.files import cause
from saves.server.folder import ServerFolder
from tui.plain.console import FailureError, Flags, PortInUseError, say
from tui.screens.preloading import EVERYTHING, importing, reading_the_guide
from tui.server.clock import RealTime, TimeSource
from tui.server.connection.channel import Hosting
from tui.server.limits import Limits
from tui.server.notices.channels import open_channels
from tui.server.requests import Requests
from tui.server.state import ServerState
from tui.server.transport.address import Address
from tui.server.transport.authenticator import Authenticator, Entrance
from tui.server.transport.authorized_keys import AuthorizedKeys
from tui.server.transport.channel import GOODBYE_SECONDS
from tui.server.transport.open_files import within_open_files
from tui.server.transport.own_terminal import OwnTerminal
from tui.terminal.abilities import VARIABLES
from tui.widgets.presenter import presenter_for

SWITCH_SECONDS = 0.0005
_KEEP_ALIVE_SECONDS, _KEEP_ALIVES_MISSED = 30, 3
_ACCEPTED_AT_ONCE = 4  # Each takes an open file before the authenticator can refuse it.
_REQUESTS_SECONDS = 2  # The greeting waits for those that were left, unless the disk holds them up.
_FAREWELL = "The server is stopping. Your games are saved: connect again when it is back."


@dataclass(frozen=True, slots=True)
class Plan:
    host: str
    port: int
    authorized_keys: Path | None = None
    invite: bool | None = None  # Left open, it depends on the address.
    limits: Limits = field(default_factory=Limits)
    address: Address | None = field(default=None, kw_only=True)
    time: TimeSource = field(default_factory=RealTime)


@dataclass(frozen=True, slots=True)
class Server:
    entrance: Entrance
    addresses: list[str]
    port: int
    fingerprint: str
    requests: Requests


def is_loopback(addresses: list[str]) -> bool:
    return all(ipaddress.ip_address(each.partition("%")[0]).is_loopback for each in addresses)


def by_invitation(plan: Plan, addresses: list[str]) -> bool:
    if plan.invite is not None:
        return plan.invite
    return plan.authorized_keys is None and not is_loopback(addresses)


def _ssh_target(plan: Plan, addresses: list[str], port: int) -> str:
    everywhere = any(ipaddress.ip_address(each).is_unspecified for each in addresses)
    outside = plan.address or Address(socket.gethostname() if everywhere else plan.host)
    return f"-p {outside.port or port} {outside.name}"


def _host_key(folder: ServerFolder) -> asyncssh.SSHKey:
    def make() -> str:
        return asyncssh.generate_private_key("ssh-ed25519").export_private_key().decode()

    try:
        return asyncssh.import_private_key(folder.secret("host_key", make))
    except asyncssh.KeyImportError:
        raise BadInputError(
            f"{folder.path / 'host_key'}: this is no SSH key. Restore it, or delete it to get "
            "a new one, of which every player's ssh will then warn."
        ) from None


def _authorized_keys(path: Path, state: ServerState) -> AuthorizedKeys:
    keys = AuthorizedKeys(path, state.log)
    try:
        if keys.read():
            return keys
        why = "it holds no SSH public key"
    except OSError as error:
        why = cause(error)
    raise BadInputError(f"--authorized-keys: {path}: {why}")


def _lengthen_queues(acceptor: asyncssh.SSHAcceptor) -> None:
    """asyncio has one number for how many it accepts at once, and how many may wait for that."""
    for each in acceptor.sockets:
        with each.dup() as listener:
            listener.listen(socket.SOMAXCONN)


@asynccontextmanager
async def listening(folder: ServerFolder, plan: Plan) -> AsyncIterator[Server]:
    """The caller holds the folder."""
    try:
        key, channels = _host_key(folder), open_channels(folder, plan.limits)
        state = ServerState(folder, within_open_files(plan.limits), plan.time, channels)
    except OSError as error:
        raise FailureError(f"cannot write in {folder.path} ({cause(error)})") from None
    entrance = Entrance(state, True)
    if plan.authorized_keys:
        entrance.authorized_keys = _authorized_keys(plan.authorized_keys, state)
    try:
        acceptor = await asyncssh.listen(
            plan.host,
            plan.port,
            server_factory=lambda: Authenticator(entrance),
            server_host_keys=[key],
            config=None,
            backlog=_ACCEPTED_AT_ONCE,
            # The authenticator counts connections, sessions and seconds, and says why it refuses.
            max_startups=None,
            per_source_max_startups=None,
            max_sessions=None,
            login_timeout=0,
            max_auth_tries=plan.limits.login_tries,
            keepalive_interval=_KEEP_ALIVE_SECONDS,
            keepalive_count_max=_KEEP_ALIVES_MISSED,
            gss_host=None,
            host_based_auth=False,
            x509_trusted_certs=None,
            agent_forwarding=False,
            x11_forwarding=False,
            accept_env=VARIABLES,
            encoding=None,
            line_editor=False,
            compression_algs=["none"],
        )
    except socket.gaierror:
        raise BadInputError(f"--host: {plan.host!r} is no address or known name") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortInUseError(plan.port) from None
        why = os.strerror(error.errno).lower() if error.errno else "it is not this computer's"
        raise FailureError(f"cannot listen on {plan.host}, port {plan.port} ({why})") from None
    _lengthen_queues(acceptor)
    addresses = [each[0] for each in acceptor.get_addresses()]
    entrance.by_invitation = state.by_invitation = by_invitation(plan, addresses)
    state.ssh_target = _ssh_target(plan, addresses, acceptor.get_port())
    state.listed_keys_only = plan.authorized_keys is not None
    requests = Requests(state)
    state.timekeeper.start()
    try:
        yield Server(entrance, addresses, acceptor.get_port(), key.get_fingerprint(), requests)
    finally:
        requests.stop()
        acceptor.close()
        for authenticator in list(entrance.authenticators):
            authenticator.end(_FAREWELL)
        await state.close()


def _line(server: Server) -> str:
    line = server.entrance.state.ssh_line
    return f"{line} {server.entrance.state.invitation}" if server.entrance.by_invitation else line


def _hosting(plan: Plan, server: Server) -> Hosting:
    reach = (
        "For friends outside your network, forward the port to this computer and put your outside "
        "address in the line, or share a VPN."
    )
    if is_loopback(server.addresses):
        reach = "Only this computer can connect, or a tunnel that leads to it."
    key = f"The first time, ssh shows them this host key: {server.fingerprint}"
    return Hosting(_line(server), [key] if plan.address else [key, reach])


def greeting(plan: Plan, server: Server) -> Iterator[str]:
    entrance = server.entrance
    yield f"Casus is listening on {plan.host}, port {server.port}. Ctrl+C stops it."
    if is_loopback(server.addresses):
        yield "Only this computer can connect. For friends elsewhere, use --host 0.0.0.0."
    if (most := entrance.state.limits.connections) < plan.limits.connections:
        yield f"The limit on open files (ulimit -n) leaves room for only {most} connections."
    yield f"Host key: {server.fingerprint}"
    if entrance.by_invitation:
        yield f"Invitation code: {entrance.state.invitation}"
    elif plan.authorized_keys:
        yield f"Only the keys in {plan.authorized_keys} get in."
    elif not is_loopback(server.addresses):
        yield "Anyone who can reach this port gets in."
    yield "With a screen reader, add the word plain to the line below."
    yield "Connect with:"
    yield f"  {_line(server)}"


def _prepare_for_many() -> None:
    """Load now what would else stall everyone at the first game of its kind."""
    list(importing((*EVERYTHING, "engine.wars")))
    list(reading_the_guide())
    for scenario in SCENARIOS.values():
        presenter_for(scenario)
        scenario.load_bots()
        scenario.load_analyst()
    # A full collection takes many frames' time, and a thread must not keep a key waiting.
    gc.collect()
    gc.freeze()
    gc.set_threshold(3_000, 1, 200)  # The young are collected in small portions.
    sys.setswitchinterval(SWITCH_SECONDS)


async def serve(folder: ServerFolder, plan: Plan, playing: Flags | None = None) -> None:
    """With `playing`, the host is seated at this terminal."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    async with listening(folder, plan) as server:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) is not signal.SIG_IGN:  # As it is under nohup.
                loop.add_signal_handler(number, stop.set)
        loop.add_signal_handler(signal.SIGUSR1, server.requests.take)
        folder.announce()
        await asyncio.wait([server.requests.take()], timeout=_REQUESTS_SECONDS)
        _prepare_for_many()
        if playing:
            hosting = partial(_hosting, plan, server)
            with closing(OwnTerminal(server.entrance, hosting, playing, stop.set)) as terminal:
                terminal.open()
                await stop.wait()
        else:
            say(greeting(plan, server))
            await stop.wait()
    # A client that has not hung up by itself might lose the farewell, and keep a strange terminal.
    with suppress(TimeoutError):
        async with asyncio.timeout(GOODBYE_SECONDS):
            while server.entrance.authenticators:
                await asyncio.sleep(0.01)
