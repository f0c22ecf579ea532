"""A connection that takes lines and writes lines, for whichever conversation it is in."""

from collections import deque
from collections.abc import Iterable, Sequence
from time import monotonic

from textual import events

from engine.core.names import fold
from tui.drawing.ascii import spelt_in_ascii, to_console_font
from tui.drawing.grid import Action
from tui.drawing.text import harmless
from tui.plain.crash_recorder import InputLog
from tui.plain.question import Question
from tui.plain.speech import sentence
from tui.plain.talk import Talk
from tui.server.connection.base import Connection
from tui.server.connection.channel import ClientChannel
from tui.server.plain.editor import LineEditor
from tui.server.state import ServerState
from tui.terminal.abilities import Abilities

SAY = "say"
_OVERTAKEN = "The question changed while you typed, so that line was not taken. Type it again."


def _is_chat(line: str) -> bool:
    return [fold(word) for word in line.split()[:1]] == [SAY]


class LineConnection(Connection):
    # Where the client edits the line, one that comes this soon after a change was begun before it.
    TYPING_SECONDS = 3.0

    def __init__(
        self,
        state: ServerState,
        channel: ClientChannel,
        abilities: Abilities,
        *,
        terminal: bool,
        echo: bool,
        moves_cursor: bool,
    ) -> None:
        super().__init__(state, channel, abilities)
        self.talk: Talk | None = None
        self._lines: deque[str] = deque()  # Typed, and waiting for their question.
        self._newline = "\r\n" if terminal else "\n"
        self._echoes, self._holds = echo, 0
        self._editor = LineEditor(
            channel.write, self._as_shown, self._take_lines, echo=echo, moves_cursor=moves_cursor
        )
        self._warned = ""
        self._standing: Question | None = None  # Read to him, with nothing of his own under way.
        self._overtaken = 0  # So many of the next lines were begun before the question changed.
        self._typing_until = 0.0

    def say_goodbye(self, words: str) -> None:
        self.write_lines(words.splitlines())

    def _close_view(self) -> None:
        talk, self.talk = self.talk, None
        if talk:
            talk.close()

    def talk_to(self, talk: Talk) -> None:
        self._close_view()
        self.talk = talk

    # Input and output

    def _take_events(self, found: Sequence[events.Event]) -> None:
        self._editor.take(found)

    def _take_lines(self) -> None:
        lines, self._editor.lines = self._editor.lines, []
        if self.closed:
            return
        self._lines += lines
        if self._editor.interrupted:
            self.leave()
        else:
            self.channel.allows_events(len(lines), waiting=len(self._lines))
            self.redraw()

    def end_of_input(self) -> None:
        """What was typed is still answered."""
        self._guarded(self._editor.end_input)

    def resize(self, window: tuple[int, int]) -> None:
        self._guarded(lambda: self._editor.set_width(window[0]))

    def _as_shown(self, text: str) -> str:
        if self.ascii_only:
            return spelt_in_ascii(text)
        return to_console_font(text) if self.abilities.console else text

    def write_lines(self, lines: Iterable[str]) -> None:
        text = self._as_shown("".join(f"{harmless(line)}\n" for line in lines))
        if not text or self.closed:
            return
        if self._echoes:
            self._editor.show(text)
        else:
            self.channel.write(text.replace("\n", self._newline))

    def hold(self) -> Action:
        """With no time limit: a line that was typed ahead must not land on the old question."""
        self._holds += 1

        def release() -> None:
            self._holds -= 1
            self.redraw()

        return release

    def _work(self) -> None:
        """One line at a time, and then the other players have their turn."""
        talk = self.talk
        if self._holds:
            self._warn()
        if not self.keeps_up() or self._holds or talk is None:
            return
        self._warned = ""
        talk.speak()
        if talk.busy:
            return
        self._notice_change(talk.question)
        if self._lines:
            self._take_line(talk, self._lines.popleft())
            self.redraw()
        elif self._editor.ended:
            self.leave()

    def _notice_change(self, question: Question) -> None:
        """Lines may be typed ahead of what he does himself, but not of what others do."""
        before, self._standing = self._standing, None if self._lines else question
        if before is None or before is question:
            return
        self._overtaken = len(self._lines) + int(self._editor.begun)
        if not self._echoes and (before.entries or before.on_enter):
            self._typing_until = monotonic() + self.TYPING_SECONDS

    def _take_line(self, talk: Talk, line: str) -> None:
        overtaken = self._overtaken or monotonic() < self._typing_until
        self._overtaken, self._typing_until = max(0, self._overtaken - 1), 0.0
        if overtaken or _is_chat(line):  # Neither moves the game on.
            self._standing = talk.question
        if _is_chat(line):
            talk.take(line)
        elif overtaken:
            talk.say(_OVERTAKEN)
        else:
            self.note_input(line)
            talk.take(line)

    def _warn(self) -> None:
        """Or he would wait for the disk in silence."""
        if self.warning not in ("", self._warned):
            self._warned = self.warning
            self.write_lines([self.warning])

    def _steps(self) -> InputLog:
        return self._input_log.steps(self._session, plain=True)

    def tell(self, title: str, words: str) -> None:
        self.write_lines([sentence(words)])
