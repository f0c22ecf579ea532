"""Starts a server for each line of input, and prints its id, its greeting and its exit status.

Each frame also says which moves its screen knows, and each key is acknowledged when it is taken.
"""

import os
import signal
import sys
from zlib import crc32

from tui.play.guard import KeyGuard
from tui.server.screens.app import RemoteApp
from tui.server.transport.channel import Channel

MARK, TAKEN = "\x1b_moves {} {}\x1b\\", "\x1b_taken\x1b\\"


def checksum(journal):
    return crc32(repr(tuple(journal)).encode())


def main():
    from tui.cli.commands import serve
    from tui.server.transport.listener import _prepare_for_many

    write, take_input = Channel.write, RemoteApp.take_input

    def marked(line, text):
        if text and line._connection and (session := line._connection._session):
            journal = session.table._history.journal
            text = MARK.format(len(journal), checksum(journal)) + text
        write(line, text)

    def acknowledged(app, event):
        write(app.connection.channel, TAKEN)
        return take_input(app, event)

    Channel.write, RemoteApp.take_input = marked, acknowledged
    for number in (signal.SIGINT, signal.SIGHUP):  # The tests may run in the background.
        signal.signal(number, signal.SIG_DFL)
    KeyGuard.DOUBLED = KeyGuard.GLANCE = KeyGuard.STILL_TYPING = 0
    _prepare_for_many()
    for _ in sys.stdin:
        if not (child := os.fork()):
            print(os.getpid(), flush=True)
            signal.alarm(120)  # Should the test itself die.
            serve.run("127.0.0.1", 0, None, open_to_all=False, invite=False)
            os._exit(0)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)


if __name__ == "__main__":
    main()
