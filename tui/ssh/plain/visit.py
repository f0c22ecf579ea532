"""A player's stay on the server in plain text: conversations take the place of pages."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from time import monotonic
from typing import TYPE_CHECKING

from engine.scenarios import SCENARIOS
from engine.shared_table import Still
from saves.server.tables import Said, TableInfo
from saves.settings import FASTEST_PACE, Settings
from saves.store import OpenGame
from tui.drawing.ascii import to_ascii
from tui.drawing.text import harmless
from tui.pacing import Pacing
from tui.plain.speech import sentence
from tui.plain.talk import Talk
from tui.ssh.plain.company import PlainCompany
from tui.ssh.plain.door import PlainArrival
from tui.ssh.plain.gathering import GatheringTalk
from tui.ssh.plain.lobby import LobbyTalk
from tui.ssh.plain.table import PlainSession, RemoteTableTalk
from tui.ssh.plain.typist import Typist
from tui.ssh.room import Room
from tui.ssh.site import Site
from tui.ssh.visit import Visit
from tui.terminal import Abilities

if TYPE_CHECKING:
    from tui.ssh.line import Line

_TURN_BY_TURN = 0  # Among the paces.
_RETRY_SECONDS = 0.1


class PlainVisit(Visit):
    def __init__(
        self, site: Site, line: Line, abilities: Abilities, *, terminal: bool, echo: bool
    ) -> None:
        super().__init__(site, line, abilities)
        self.company: PlainCompany = PlainCompany(self)
        self.arrival = PlainArrival(self)
        self.talk: Talk | None = None
        self.lines: deque[str] = deque()  # Typed, and waiting for their question.
        self.newline = "\r\n" if terminal else "\n"
        self._echoes, self._awaited = echo, 0
        self._typist = Typist(self._echo)

    @property
    def settings(self) -> Settings:
        """The reader sets his own pace, but bots alone would rush to the end of the game."""
        unattended = self.room and all(place.stand_in for place in self.room.info.places)
        return replace(super().settings, pace=_TURN_BY_TURN if unattended else FASTEST_PACE)

    def close(self) -> None:
        self.lines.clear()
        super().close()

    def close_pages(self) -> None:
        talk, self.talk = self.talk, None
        if talk:
            talk.close()

    def talk_to(self, talk: Talk) -> None:
        self.close_pages()
        self.talk = talk

    # Input and output

    def feed(self, data: bytes) -> int:
        """Gives the number of lines that it finished."""
        lines = self._typist.feed(data)
        if self._typist.interrupted:
            self.leave()
        elif lines or self._typist.ended:
            self.last_input = monotonic()
            self.lines += lines
            self.redraw()
        return len(lines)

    def end_of_input(self) -> None:
        """What was typed is still answered."""
        self.feed(b"\n" * bool(self._typist.unfinished))
        self._typist.ended = True
        self.redraw()

    def _echo(self, text: str) -> None:
        self.line.write(text * self._echoes)

    def write_lines(self, lines: Iterable[str]) -> None:
        text = "".join(harmless(line) + self.newline for line in lines)
        if self._look.ascii:
            text = to_ascii(text.replace("ß", "ss"))
        if text and not self.closed:
            typed = self._typist.unfinished * self._echoes  # It is shown again below the news.
            self.line.write(self.newline * bool(typed) + text + typed)

    def hold(self) -> Callable[[], object]:
        """With no time limit: a line that was typed ahead must not land on the old question."""
        self._awaited += 1

        def release() -> None:
            self._awaited -= 1
            self.redraw()

        return release

    def _work(self) -> None:
        """One line at a time, and then the other players have their turn."""
        talk = self.talk
        if self._awaited or talk is None:
            return
        if not self.line.keeps_up():
            if not self._due:
                self._due = True
                self._loop.call_later(_RETRY_SECONDS, self._work_when_due)
            return
        talk.speak()
        if talk.busy:
            return
        if self.lines:
            talk.take(self.lines.popleft())
            self.redraw()
        elif self._typist.ended:
            self.leave()

    def tell(self, title: str, words: str) -> None:
        self.write_lines([sentence(words)])

    # The lobby and the tables

    def show_lobby(self) -> None:
        self.talk_to(LobbyTalk(self))

    def lobby_changed(self) -> None:
        """Its lists are read when they are asked for, but a full disk is news."""
        if (trouble := self.warning) and self._awaited:
            self.company.note_once(trouble)

    def call_to(self, info: TableInfo) -> None:
        if len(info.places) > 1 and not (self.room and self.room.info.code == info.code):
            title = SCENARIOS[info.scenario].title
            self.company.note(f"A table waits for you: {title}. It is among your games.")

    def _show_room(self, room: Room) -> None:
        self._session = None
        if not room.info.started:
            self.talk_to(GatheringTalk(self, room))
            return
        game = OpenGame(room.follower(), self.site.folder.table(room.info.code))
        self._session = PlainSession(self, room, game, Pacing(), lambda: talk.session_changed())
        talk = RemoteTableTalk(self, room, self._session)
        self.talk_to(talk)
        talk.begin()

    def _leave_room(self) -> None:
        if self.room:
            self.room.mark_read(self.player_id)
        super()._leave_room()

    def room_changed(self, stills: Sequence[Still], said: Sequence[Said]) -> None:
        def follow() -> None:
            self.company.hear(said)
            if self._session:
                self._session.follow(stills)
            elif self.room and self.room.still:
                self._show_room(self.room)

        self.do(follow)
