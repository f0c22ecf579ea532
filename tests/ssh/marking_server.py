"""Starts a server for each line of input. Each frame also says which moves its screen knows."""

import os
import signal
import sys
from zlib import crc32

from tui.guard import KeyGuard
from tui.ssh.line import Line

MARK = "\x1b_moves {} {} {}\x1b\\"


def checksum(journal):
    return crc32(repr(tuple(journal)).encode())


def main():
    from tui.commands import serve
    from tui.ssh.server import _prepare_for_many

    write = Line.write

    def marked(line, text):
        if text and line._visit and (session := line._visit._session):
            journal = session.table._history.journal
            text = MARK.format(session._room.info.code, len(journal), checksum(journal)) + text
        write(line, text)

    Line.write = marked
    KeyGuard.DOUBLED = KeyGuard.GLANCE = KeyGuard.STILL_TYPING = 0
    _prepare_for_many()
    for _ in sys.stdin:
        if not (child := os.fork()):
            print(os.getpid(), flush=True)
            signal.alarm(120)  # Should the test itself die.
            serve.run("127.0.0.1", 0, None, open_to_all=False, invite=False)
            os._exit(0)
        os.waitpid(child, 0)


if __name__ == "__main__":
    main()
