"""The coach in lines of text: at the end of a game in plain text, and for `casus analyse`."""

from collections.abc import Callable, Iterator, Sequence
from math import inf
from typing import Any

from engine.core.contract import Seat
from engine.core.errors import BadInputError
from engine.core.words import capital, counted
from engine.record import Record
from engine.rematch import retried
from engine.review import Analysis, Finding
from engine.story import Story, percent
from saves.store import new_game
from tui.plain.game_talk import GameTalk
from tui.plain.hints import spoken_odds
from tui.plain.question import Command, numbers_in
from tui.plain.reporter import Reporter
from tui.plain.speech import sentences
from tui.play.coach import Coach
from tui.play.own_mistakes import keep_mistakes
from tui.widgets import advice

_AT_ONCE = 20  # Decisions. Nothing can be typed while they are studied.
_MISTAKES_TOLD = 5


def story_lines(story: Story) -> Iterator[str]:
    noun = story.period_noun
    chances = [f"{noun} {n}, {percent(story.chances[turn])}%" for n, turn in story.periods if n]
    chances.append(f"at the end, {percent(story.chances[-1])}%")
    yield f"Chance of {story.side} as each {noun} began: {'; '.join(chances)}."
    yield "Turning points:" if story.turning_points else "No turn stood out."
    for point in story.turning_points:
        turn = story.turns[point.turn]
        change = f"From {percent(turn.before)}% to {percent(turn.after)}%"
        yield f"{capital(turn.title)}: {sentences(point.text, change)}"


def mistake_lines(reporter: Reporter[Any], analysis: Analysis) -> Iterator[str]:
    mistakes = analysis.costliest()[:_MISTAKES_TOLD]
    if mistakes:
        yield "What cost most:"
    for number, finding in enumerate(mistakes, 1):
        yield f"{number}. {_told(reporter, finding)}"


def _told(reporter: Reporter[Any], finding: Finding) -> str:
    presenter, played, best = reporter.presenter, finding.played, finding.best
    return sentences(
        finding.decision.progress,
        f"You: {advice.title(presenter, played)}",
        spoken_odds(played, best),
        reporter.words(advice.reason(played)),
        f"Better: {advice.title(presenter, best)}",
        spoken_odds(best, best),
        reporter.words(advice.reason(best)),
    )


class Coaching:
    not_his = "Nobody at this keyboard played {}."

    def __init__(self, talk: GameTalk) -> None:
        self._talk = talk
        self._coach: Coach | None = None
        self._tell: Callable[[Analysis], None] = self._tell_story

    @property
    def thinking(self) -> bool:
        return bool(self._coach and self._coach.thinking)

    def stop(self) -> None:
        if self._coach:
            self._coach.stop()

    def commands(self) -> list[Command]:
        return [
            Command(("story",), "the chance of winning, and the turning points", self._story),
            Command(("coach",), "your costliest moves; coach all gives your score", self._judge),
            Command(("retry",), "play again from such a move, as in retry 2", self._retry),
        ]

    def _story(self, seat: str) -> None:
        self._ask(seat, 0, self._tell_story)

    def _judge(self, rest: str) -> None:
        words = rest.lower().split()
        seat = " ".join(word for word in words if word != "all")
        self._ask(seat, inf if "all" in words else _AT_ONCE, self._tell_mistakes)

    def _ask(self, name: str, decisions: float, tell: Callable[[Analysis], None]) -> None:
        talk, self._tell = self._talk, tell
        seats = self._person(name)
        if decisions and not seats:
            raise BadInputError("You made no decisions in this game. Type story.")
        if not self._coach or self._coach.seats != seats or self._coach.failed:
            self._coach = Coach(
                talk.table, [seats], talk.shell, learnt=self._speak, record=self._record()
            )
        self._coach.go_on(decisions)
        talk.say("Thinking." if self.thinking else "")

    def _own_seats(self) -> Sequence[Seat]:
        return self._talk.session.present

    def _people(self) -> list[tuple[Seat, ...]]:
        """Those whose decisions may be told."""
        return [each for each in self._talk.table.people if each[0] in self._own_seats()]

    def _heading(self, seats: tuple[Seat, ...]) -> str:
        return f"For {self._talk.names(seats)}:" if self._talk.table.people[1:] else ""

    def _record(self) -> Record:
        return self._talk.table.record()

    def _person(self, name: str) -> tuple[str, ...]:
        talk, table, people = self._talk, self._talk.table, self._people()
        if not name:
            return self._coach.seats if self._coach else next(iter(people), ())
        seat = table.game.seat_lookup.find(name)
        if not (seats := next((each for each in people if seat in each), ())):
            raise BadInputError(self.not_his.format(talk.names(table.person_at(seat))))
        return seats

    def _speak(self) -> None:
        if not self._coach or self.thinking:
            return
        if self._coach.analysis is None:
            self._talk.say("The coach could not go through this game.")
            return
        if set(self._coach.seats) == set(self._own_seats()):
            keep_mistakes(self._talk.shell, self._coach)
        if self._coach.seats:
            self._talk.say(self._heading(self._coach.seats))
            analysis = self._coach.analysis
            self._talk.say(*analysis.summary())
            if analysis.course.is_practice and analysis.findings and self._coach.finished:
                self._talk.say(f"Your score: {analysis.score} out of 100.")
        self._tell(self._coach.analysis)

    def _tell_story(self, analysis: Analysis) -> None:
        more = "Type coach for your decisions." if analysis.next_decision else ""
        self._talk.say(*story_lines(analysis.story), more)

    def _tell_mistakes(self, analysis: Analysis) -> None:
        self._talk.say(*mistake_lines(self._talk.reporter, analysis))
        if analysis.next_decision:
            self._talk.say(
                f"That is from the {counted(len(analysis.findings), 'decision')} most in doubt. "
                "Type coach for more, or coach all for the rest and your score."
            )

    def _retry(self, rest: str) -> None:
        talk, chosen = self._talk, numbers_in(rest or "1")
        mistakes = self._coach.costliest()[:_MISTAKES_TOLD] if self._coach else []
        if len(talk.table.people) != 1:
            raise BadInputError("Only somebody who played alone may play a deal again.")
        if len(chosen) != 1 or not 1 <= chosen[0] <= len(mistakes):
            raise BadInputError("After retry, give the number of a move that coach has listed.")
        talk.shell.play(new_game(retried(talk.table, mistakes[chosen[0] - 1].decision.move)))
