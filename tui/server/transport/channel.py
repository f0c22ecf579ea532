"""One client's terminal: its bytes in and out, within the limits."""

import asyncio
from collections.abc import Callable
from time import monotonic

import asyncssh

from engine.core.errors import BadInputError
from tui.server.connection import commands
from tui.server.connection.base import Connection
from tui.server.connection.channel import Caller
from tui.server.connection.client import FAULT, paragraphs
from tui.server.limits import Allowance
from tui.server.plain.connection import PlainConnection
from tui.server.screens.connection import ScreenConnection
from tui.server.state import ServerState
from tui.terminal.abilities import Abilities, moves_its_cursor

USUAL_WINDOW = 80, 24  # For a client that does not know its own.
_LONGEST_COMMAND = 200
GOODBYE_SECONDS = 2
_SENDING_SECONDS = 0.05
_BAD_COMMAND = 2  # The exit status.
_MOST_WAITING = 2000  # Lines that were typed ahead.
_PLAIN_WORDS = ("plain", "--plain")
_OR_PLAIN = "For a screen reader, or lines of text only, add the word plain: ssh HOST plain"
_NO_TERMINAL = "Casus needs a terminal. Add -t to your command, as in: ssh -t HOST practice"
_OR_COMMAND = "These need none: ssh HOST status, and ssh HOST export CODE"
_DUMB = "Casus needs a terminal that can move its cursor, and your TERM says that this cannot."
_TOO_FAST = "Your terminal sent more input than anyone can type. Connect again to play on."


class Channel(asyncssh.SSHServerSession[bytes]):
    def __init__(
        self,
        state: ServerState,
        caller: Caller,
        unsent: Callable[[], int],
        abort: Callable[[], object],
    ) -> None:
        self.caller, self.ended = caller, False
        self._state, self._socket_backlog, self._abort = state, unsent, abort
        limits = state.limits
        self._bytes = Allowance(limits.bytes_per_second, limits.burst_seconds)
        self._events = Allowance(limits.events_per_second, limits.burst_seconds)
        self._connection: Connection | None = None
        self._command = self._last_refusal = ""
        self._stuck: tuple[int, float] | None = None  # The backlog, and since when.
        self._deadline = asyncio.get_running_loop().call_later(limits.login_seconds, self._late)

    # What asyncssh reports

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._ssh = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """Nothing is run: the words only say where in Casus to go."""
        self._command = command[:_LONGEST_COMMAND]
        return True

    def subsystem_requested(self, subsystem: str) -> bool:
        self._log_refusal("it asked for SFTP or another subsystem")
        return False

    def session_started(self) -> None:
        try:
            self._begin()
        except Exception as error:  # asyncssh would drop the connection, and tell nobody.
            self._state.report(error, f"in a new connection from {self.caller.address}")
            self.end(FAULT, 1)

    def _begin(self) -> None:
        term, words = self._ssh.get_terminal_type(), self._command.split()
        others = [word for word in words if word.lower() not in _PLAIN_WORDS]
        plain = others != words
        if commands.is_command(others):
            self._state.start(self._answer(others))
            return
        if not plain and (term is None or not moves_its_cursor(term)):
            self.end(f"{_DUMB if term else _NO_TERMINAL}\n{_OR_PLAIN}\n{_OR_COMMAND}", 2)
            return
        variables = {
            name.decode(errors="replace"): value.decode(errors="replace")
            for name, value in self._ssh.get_environment_bytes().items()
        }
        abilities = Abilities.of(term or "", variables)
        if plain:
            terminal = term is not None
            echo = terminal and self._ssh.get_terminal_mode(asyncssh.PTY_ECHO) != 0
            self._connection = PlainConnection(
                self._state,
                self,
                abilities,
                terminal=terminal,
                echo=echo,
                moves_cursor=moves_its_cursor(term or "dumb"),
            )
        else:
            self._connection = ScreenConnection(self._state, self, abilities)
        self._connection.begin(_window(*self._ssh.get_terminal_size()[:2]), " ".join(others))

    async def _answer(self, words: list[str]) -> None:
        """Only the answer goes to standard output, where a script or a file takes it."""
        try:
            self.write(self._with_line_ends(await commands.answer(self._state, self.caller, words)))
        except BadInputError as error:
            self._log_refusal("its command was not answered")  # The reason may quote a code.
            self._end_command(str(error), _BAD_COMMAND)
        except Exception as error:
            self._state.report(error, f"in a command from {self.caller.address}")
            self._end_command(FAULT, 1)
        else:
            while not self.ended and self._backlog():  # A save may take a slow line a while.
                await asyncio.sleep(_SENDING_SECONDS)
            self.end("")

    def _with_line_ends(self, text: str) -> str:
        return text if self._ssh.get_terminal_type() is None else text.replace("\n", "\r\n")

    def _end_command(self, why: str, status: int) -> None:
        if not self.ended:
            self._ssh.write_stderr(self._with_line_ends(f"{why}\n").encode(errors="replace"))
            self._exit(status)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self.allows_events(1) and self._connection:
            self._connection.resize(_window(width, height))

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if not self._bytes.spend(len(data)):
            self.end(_TOO_FAST, 1)
        elif self._connection:
            self._connection.receive(data)

    def eof_received(self) -> bool:
        """Says whether the channel stays open."""
        if self._connection:
            self._connection.end_of_input()
        return not self.ended

    def connection_lost(self, exc: Exception | None) -> None:
        self._shut()

    # What a connection may ask

    def logged_in(self) -> None:
        self._deadline.cancel()

    def allows_events(self, count: int, *, waiting: int = 0) -> bool:
        """Of new keys or lines. If they are too many, the channel ends."""
        if not self._events.spend(count) or waiting > _MOST_WAITING:
            self.end(_TOO_FAST, 1)
        return not self.ended

    def _late(self) -> None:
        self.end(f"You did not log in within {self._state.limits.login_seconds:g} seconds.", 1)

    def write(self, text: str) -> None:
        if text and not self._ssh.is_closing():
            self._ssh.write(text.encode(errors="replace"))

    def _backlog(self) -> int:
        return self._ssh.get_write_buffer_size() + self._socket_backlog()

    def keeps_up(self) -> bool:
        """A slow client skips frames. One that has stopped reading is dropped."""
        backlog, limits = self._backlog(), self._state.limits
        if backlog <= limits.unsent_bytes:
            self._stuck = None
        elif self._stuck is None or backlog < self._stuck[0]:
            self._stuck = backlog, monotonic()
        elif monotonic() - self._stuck[1] > limits.stalled_seconds:
            self._state.log(f"dropped {self.caller.address}: it has stopped reading")
            self._shut()
            self._abort()
        return self._stuck is None

    def end(self, words: str, status: int = 0) -> None:
        if self.ended:
            return
        if status == _BAD_COMMAND and self._connection:  # The words may quote a code.
            self._log_refusal("its command is none of ours")
        elif status and words != FAULT:
            self._log_refusal(words.partition("\n")[0])
        if self._connection:
            self._connection.say_goodbye(words)
        else:
            self.write(paragraphs(words))
        self._exit(status)

    def _exit(self, status: int) -> None:
        self._shut()
        self._ssh.exit(status)
        asyncio.get_running_loop().call_later(GOODBYE_SECONDS, self._abort)

    def _log_refusal(self, why: str) -> None:
        if why != self._last_refusal:
            self._last_refusal = why
            self._state.log(f"refused {self.caller.address}: {why}")

    def _shut(self) -> None:
        self.ended = True
        self._deadline.cancel()
        connection, self._connection = self._connection, None
        if connection:
            connection.close()


def _window(columns: int, rows: int) -> tuple[int, int]:
    return (columns, rows) if columns and rows else USUAL_WINDOW
