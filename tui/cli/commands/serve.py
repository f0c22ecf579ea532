"""`casus serve`: the SSH server."""

import asyncio
import logging
import sys
import warnings
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from engine.core.errors import BadInputError
from saves.files import cause
from saves.folders import server_folder
from saves.server.folder import ServerFolder
from tui.plain.console import FailureError, Flags, PortInUseError, say
from tui.play.hosting import USUAL_PORT, Reach
from tui.server.transport.address import read_address

_LARGEST_LOG = 1_000_000
_STOPPED = (
    "The server has stopped. Its games and their clocks wait until you host again.",
    "To keep it running while you do not play, use: casus serve",
)


def take_folder(folder: ServerFolder) -> bool:
    if sys.platform == "win32":
        raise FailureError("the server needs Linux, macOS or WSL. Players can use any system.")
    warnings.filterwarnings("ignore", module=r"asyncssh\b")
    try:
        return folder.take()
    except OSError as error:
        raise FailureError(f"cannot use {folder.path} ({cause(error)})") from None


def run_from_home(reach: Reach, flags: Flags) -> None:
    """Even on loopback it asks for the invitation, since a tunnel may lead there."""
    try:
        run(reach.address, USUAL_PORT, None, open_to_all=False, invite=True, playing=flags)
    except PortInUseError:
        raise FailureError(
            f"port {USUAL_PORT} is in use. To host on another: "
            f"casus serve --play --invite --host {reach.address} --port {USUAL_PORT + 1}"
        ) from None


def _start_log(path: Path | None) -> None:
    """With no path it goes to standard error."""
    from tui.server.services import LOG

    handler: logging.Handler = logging.StreamHandler()
    if path:
        try:
            path.touch(0o600)
            handler = RotatingFileHandler(path, "a", _LARGEST_LOG, 1, encoding="utf-8")
        except OSError as error:
            raise FailureError(f"cannot write {path} ({cause(error)})") from None
    logging.basicConfig(
        format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S", handlers=[handler]
    )
    LOG.setLevel(logging.INFO)


def run(
    host: str,
    port: int,
    keys: str | None,
    *,
    open_to_all: bool,
    invite: bool,
    address: str | None = None,
    playing: Flags | None = None,
) -> None:
    if (keys is not None) + open_to_all + invite > 1:
        raise BadInputError("give only one of --authorized-keys, --open and --invite")
    if not host.strip():
        raise BadInputError("--host: expected an address, as in 0.0.0.0")
    outside = None if address is None else read_address(address)
    folder = ServerFolder(server_folder())
    if not take_folder(folder):
        raise FailureError(
            f"a server is already running on {folder.path}. Join it with ssh. For a second one, "
            "set CASUS_HOME to another folder and choose another --port."
        )
    if playing:
        say(["Starting the server."])
    from tui.server.transport.listener import Plan, serve

    _start_log(folder.path / "log" if playing else None)  # His game takes the terminal.
    chosen = True if invite else False if open_to_all else None
    plan = Plan(host, port, None if keys is None else Path(keys), chosen, address=outside)
    try:
        asyncio.run(serve(folder, plan, playing))
    finally:
        folder.release()
    if playing:
        with suppress(OSError):  # The terminal may have gone.
            say(_STOPPED)
