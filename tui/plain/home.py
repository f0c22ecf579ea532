"""The menu of `casus --plain`."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.core.errors import BadInputError
from engine.core.words import phrase
from engine.scenarios import SCENARIOS
from engine.table import Table
from saves.listing import SavedGame, saved_games
from saves.store import OpenGame, new_game, resume_game
from tui.plain.boxes import BoxQuestions
from tui.plain.daily import deal_command
from tui.plain.front import front_question
from tui.plain.guide import guide_command
from tui.plain.question import Command, Entry, Question
from tui.plain.setting_up import SetUp
from tui.plain.talk import PlainShell, Talk
from tui.play import hosting
from tui.play.replay import open_replay


def _about(game: SavedGame) -> str:
    if game.error:
        return f"{game.path.name} cannot be opened: {game.error}"
    scenario = SCENARIOS.get(game.scenario)
    title = game.name or (scenario.title if scenario else game.scenario)
    when = time.strftime("%d %B, %H:%M", time.localtime(game.modified)).lstrip("0")
    who = phrase(game.side, game.opponents and f"against {game.opponents}") if game.side else ""
    stands = game.result or ("finished" if game.finished else game.progress)
    return ", ".join(filter(None, (title, who, stands, game.score, f"saved {when}")))


class HomeTalk(Talk):
    def __init__(self, shell: PlainShell, host: Callable[[hosting.Reach], object]) -> None:
        super().__init__(shell)
        self._host = host

    def commands(self) -> list[Command]:
        replay = Command(
            ("replay",), "step through a saved game", lambda _: self._ask_saved(open_replay)
        )
        own = deal_command(self), BoxQuestions(self).command(), replay, guide_command()
        return [*own, *super().commands()]

    def main_question(self) -> Question:
        self.shell.progress.refresh()  # Another window may have added to it.
        return front_question(
            self,
            "Casus",
            [
                Entry("New game", partial(SetUp.ask, self, self._start), ("new", "play")),
                Entry("Saved games", self._ask_saved, ("saved", "resume", "games")),
                Entry(hosting.LABEL, self._ask_reach, ("host",)),
                Entry("Quit", self.shell.leave),
            ],
        )

    def _ask_reach(self) -> None:
        entries = [
            Entry(each.label, partial(self._host, each), detail=each.about)
            for each in hosting.Reach
        ]
        self.ask(Question(hosting.QUESTION, entries, "Or type back"))

    def _start(self, set_up: SetUp) -> None:
        table = Table.new(
            set_up.scenario.name,
            set_up.holders,
            options=set_up.options,
            box=set_up.box,
            people=set_up.people,
            hints=set_up.hints,
            quick=set_up.quick,
        )
        self.shell.play(new_game(table))

    def _ask_saved(self, opener: Callable[[Path], OpenGame] = resume_game) -> None:
        games = sorted(saved_games(), key=lambda game: game.finished or bool(game.error))
        if not games:
            raise BadInputError("There is no saved game yet.")

        def begin(game: SavedGame) -> None:
            self.shell.play(opener(game.path))

        entries = [Entry(_about(game), partial(begin, game), (game.name,)) for game in games]
        self.ask(Question("Which game?", entries, "Or type back"))
