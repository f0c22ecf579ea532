"""`casus serve` as a process of its own, and folders prepared for it."""

import os
import re
import subprocess
from contextlib import contextmanager

from engine.scenarios import HUMAN
from saves.server.folder import ServerFolder
from saves.server.players import Player, dumps_player
from saves.server.tables import Place, Play, TableInfo, dumps_table
from saves.settings import Settings
from tests.ssh.client import LOOPBACK, new_key
from tests.terminal import CASUS, PATIENCE, ROOT
from tui.server import codes


@contextmanager
def serving(home, *flags):
    """The process, with its `port` and its `greeting`."""
    command = [*CASUS, "serve", "--port", "0", *flags]
    variables = os.environ | {"CASUS_HOME": str(home)}
    with (
        (home.parent / f"{home.name}.log").open("w") as log,
        subprocess.Popen(
            command, cwd=ROOT, env=variables, stdout=subprocess.PIPE, stderr=log, text=True
        ) as process,
    ):
        try:
            process.port, process.greeting = read_greeting(process.stdout)
            yield process
        finally:
            process.terminate()
            process.wait(PATIENCE)


def read_greeting(stream):
    text = ""
    while not (found := re.search(r"ssh -t -p (\d+)", text)):
        line = stream.readline()
        assert line, f"the server ended after saying: {text}"
        text += line
    return int(found[1]), text


def openssh(port, key_file, *words):
    """The command for the real client, with none of this computer's own SSH files."""
    options = ["StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "LogLevel=ERROR"]
    options += ["IdentitiesOnly=yes", "IdentityAgent=none", "SendEnv=COLORTERM"]
    flags = [flag for option in options for flag in ("-o", option)]
    return [
        "ssh",
        "-F",
        "/dev/null",
        "-t",
        *flags,
        "-i",
        key_file,
        "-p",
        str(port),
        LOOPBACK,
        *words,
    ]


def key_file(key, path):
    key.write_private_key(path)
    path.chmod(0o600)
    return path


def store_table(home, table, names, *, stand_in="", pace=2):
    """Write a table and a new player for each of its people. Gives its code and their keys."""
    folder, record = ServerFolder(home / "server"), table.record()
    code, keys = codes.new_code(codes.TABLE_GROUPS), [new_key() for _ in names]
    for path in (folder.players, folder.tables):
        path.mkdir(parents=True, exist_ok=True)
    for name, key in zip(names, keys, strict=True):
        player = Player(name, name, (key.get_fingerprint(),), settings=Settings(pace=pace))
        folder.player(name).write_text(dumps_player(player), encoding="utf-8")
    info = TableInfo(
        code,
        record.scenario,
        tuple(record.options),
        {seat: holder for seat, holder in record.holders.items() if holder != HUMAN},
        tuple(Place(*each, stand_in) for each in zip(table.people, names, strict=True)),
        names[0],
        listed=True,
        started=True,
        progress=table.progress,
        waiting=() if stand_in else table.to_act,
    )
    folder.table(code).write_text(dumps_table(info, Play(record=record)), encoding="utf-8")
    return code, keys
