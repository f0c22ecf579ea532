"""A puzzle in plain text: the position, the game's own questions, and the verdict."""

from collections.abc import Iterator
from functools import partial

from engine.core.contract import Option, Seat
from engine.core.errors import BadInputError
from tui.plain.question import Command, Entry, Question, doing
from tui.plain.speech import sentence, sentences
from tui.plain.table import TableTalk
from tui.plain.talk import PlainShell, Talk
from tui.play.puzzles.session import NO_FREE_ACTIONS, PuzzleSession, Solving
from tui.widgets import puzzle_words


class PuzzleTalk(TableTalk):
    session: PuzzleSession

    def __init__(self, shell: PlainShell, solving: Solving, *, shows: bool) -> None:
        game = solving.new_game()
        super().__init__(shell, PuzzleSession(shell, game, lambda: None, solving, shows=shows))
        self._solving = solving
        self._heard[self.session.viewer] = self.table.log_position

    def begin(self) -> None:
        self.session.resume()

    def introduce(self) -> None:
        """There is no game so far that he has followed, so he hears where all stands."""
        reporter, view, seat = self.reporter, self.session.view, self._solving.puzzle.setting.seat
        name, rule = puzzle_words.name(self._solving), puzzle_words.needed_rule(self._solving)
        goal = reporter.words(puzzle_words.goal(self._solving) + rule)
        self.say(sentences(name, goal, "Type hint for help"))
        self.say(*reporter.score(view), *reporter.board(view), *reporter.cards(view, seat))

    def _goal(self) -> str:
        return self.reporter.words(puzzle_words.goal(self._solving))

    @property
    def busy(self) -> bool:
        return self.session.is_judging

    def act_freely(self, seat: Seat, option: Option) -> None:
        raise BadInputError(sentence(NO_FREE_ACTIONS))

    def _recap(self) -> None:
        pass

    def _ending(self) -> Question:
        shell, solving, reporter = self.shell, self._solving, self.reporter
        told = puzzle_words.verdict(reporter.presenter, self.session)
        self.say(
            *(sentence(reporter.words(row).removeprefix("✓ ").removeprefix("✗ ")) for row in told)
        )
        self.say(sentence(puzzle_words.standing(solving)), sentence(solving.progress.warning))
        entries = [
            Entry("Next puzzle", partial(start_puzzle, shell, solving.series), ("next", "p")),
            Entry("Try again", self._retry, ("again", "retry")),
        ]
        if self.session.verdict and not self.session.verdict.is_right:
            entries.append(Entry("Show me", partial(self._retry, shows=True), ("show",)))
        return Question("What next?", [*entries, Entry(shell.home_name, shell.go_home)])

    def _retry(self, *, shows: bool = False) -> None:
        self.shell.talk_to(talk := PuzzleTalk(self.shell, self._solving, shows=shows))
        talk.begin()

    def _hint(self, rest: str) -> Iterator[str]:
        self._solving.hinted = True
        yield sentences(self._goal(), "Type show for the answer")

    def commands(self) -> list[Command]:
        home = self.shell.home_name.lower()
        return [
            *self._lookups.commands(),
            Command(("hint",), "what to look for; the puzzle then counts half", self._hint),
            Command(("show",), "play the best move", doing(partial(self._retry, shows=True))),
            Command(("retry", "undo"), "begin this puzzle again", doing(self._retry)),
            Command((home, "home"), f"go to the {home}", doing(self.shell.go_home)),
            *Talk.commands(self),
        ]


def start_puzzle(shell: PlainShell, name: str = "") -> None:
    """The name is an id, a theme or nothing. Raises BadInputError."""
    shell.talk_to(talk := PuzzleTalk(shell, Solving(shell.progress, name), shows=False))
    talk.introduce()
    talk.begin()
