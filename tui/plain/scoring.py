"""A practice round's score in lines of text, and the verdict after each move."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from engine.core.names import pick
from engine.review import Analysis
from tui.plain.game_talk import GameTalk
from tui.plain.question import Command
from tui.plain.reporter import Reporter
from tui.plain.speech import sentence, sentences
from tui.widgets import coaching


def score_lines(reporter: Reporter[Any], analysis: Analysis, *, aided: bool) -> Iterator[str]:
    """How the debrief of a practice round begins."""
    if analysis.findings:
        mark = "Aided, so it is kept out of your trend" if aided else ""
        yield sentences(f"Your score: {analysis.score} out of 100", analysis.losses, mark)
    yield reporter.words(coaching.lesson(reporter.presenter, analysis)).rstrip()
    yield f"Apart from that: {coaching.luck(analysis)}."


class Scoring:
    def __init__(self, talk: GameTalk) -> None:
        self._talk = talk
        self._told: object = None

    @property
    def thinking(self) -> bool:
        keeper = self._talk.session.scorekeeper
        return bool(keeper and (keeper.owes_a_verdict or keeper.owes_the_score))

    def tell_verdict(self) -> bool:
        """Says whether what followed the move may be told."""
        talk, keeper = self._talk, self._talk.session.scorekeeper
        finding = keeper.verdict if keeper else None
        if finding and self._told != (move := (finding.last_move, talk.table.undos)):
            self._told = move
            row = coaching.verdict(talk.reporter.presenter, finding)
            talk.say(sentence(talk.reporter.words(row)))
        return not (keeper and keeper.owes_a_verdict)

    def tell_of_waiting(self) -> None:
        keeper = self._talk.session.scorekeeper
        if keeper and keeper.owes_the_score:
            self._talk.say(self._talk.once("Scoring your round."))

    def tell_score(self) -> None:
        talk, keeper = self._talk, self._talk.session.scorekeeper
        if keeper and keeper.coach and (analysis := keeper.coach.analysis):
            talk.say(*score_lines(talk.reporter, analysis, aided=keeper.is_aided))
            talk.say(sentence(talk.shell.progress.warning))

    def commands(self) -> list[Command]:
        if not (self._talk.session.scorekeeper and len(self._talk.table.people) == 1):
            return []
        return [Command(("verdicts",), "a line after each move; verdicts off ends it", self._set)]

    def _set(self, word: str) -> Iterator[str]:
        shell, wanted = self._talk.shell, pick("setting", word or "on", ("on", "off")) == "on"
        shell.keep_setting(replace(shell.settings, verdicts=wanted), "verdicts")
        yield "Verdicts are on. An undo after one counts as aid." if wanted else "Verdicts are off."
