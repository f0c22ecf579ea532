"""`casus serve`: the SSH server."""

import asyncio
import logging
import sys
import warnings
from pathlib import Path

from engine.core.errors import BadInputError
from saves.files import cause
from saves.folders import server_folder
from saves.server.folder import ServerFolder
from tui.plain.console import FailureError
from tui.server.transport.address import read_address


def take_folder(folder: ServerFolder) -> bool:
    if sys.platform == "win32":
        raise FailureError("the server needs Linux, macOS or WSL. Players can use any system.")
    warnings.filterwarnings("ignore", module=r"asyncssh\b")
    try:
        return folder.take()
    except OSError as error:
        raise FailureError(f"cannot use {folder.path} ({cause(error)})") from None


def run(
    host: str, port: int, keys: str | None, *, address: str | None, open_to_all: bool, invite: bool
) -> None:
    if (keys is not None) + open_to_all + invite > 1:
        raise BadInputError("give only one of --authorized-keys, --open and --invite")
    if not host.strip():
        raise BadInputError("--host: expected an address, as in 0.0.0.0")
    outside = None if address is None else read_address(address)
    folder = ServerFolder(server_folder())
    if not take_folder(folder):
        raise FailureError(
            f"a server is already running on {folder.path}. For a second one, "
            "set CASUS_HOME to another folder and choose another --port."
        )
    from tui.server.services import LOG
    from tui.server.transport.listener import Plan, serve

    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    LOG.setLevel(logging.INFO)
    chosen = True if invite else False if open_to_all else None
    plan = Plan(host, port, None if keys is None else Path(keys), chosen, address=outside)
    try:
        asyncio.run(serve(folder, plan))
    finally:
        folder.release()
