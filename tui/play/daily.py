"""One player's daily deals: his first attempt at each, his streak, and the line that he shares."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

from engine.core.errors import BadInputError
from engine.core.words import counted
from engine.practice.deal import Deal, deal_of_day
from engine.practice.streak import DAY, Visit, streak
from saves.progress import Daily, Progress
from saves.store import OpenGame, new_game, resume_game

if TYPE_CHECKING:
    from engine.review import Finding

MARKS = {"o": ("●", "sound"), "?": ("◐", "a slip"), "x": ("○", "a mistake")}
"""By the mark of a decision in ASCII: the usual one, and what it means."""

_EPOCH = date(1970, 1, 1)
_WESTERNMOST = -12 * 60 * 60
_MISTAKE = 0.2  # A slip of five points, at an even chance.


class Standing(NamedTuple):
    """A row of a server's table of the day."""

    rank: int | None  # Aided and unfinished attempts have none.
    name: str
    score: int | None
    aided: bool
    is_own: bool

    @property
    def remarks(self) -> list[str]:
        holds = {"unfinished": self.score is None, "aided": self.aided, "you": self.is_own}
        return [word for word in holds if holds[word]]


def date_of(day: int) -> str:
    return (_EPOCH + timedelta(day)).isoformat()


def day_of(entry: Daily) -> int:
    return (date.fromisoformat(entry.date) - _EPOCH).days


def _zone() -> int:
    return time.localtime(time.time()).tm_gmtoff


def today() -> int:
    return int(time.time() + _zone()) // DAY


def next_deal() -> str:
    minutes = 1 + (DAY - 1 - int(time.time() + _zone()) % DAY) // 60
    wait = counted(minutes, "minute") if minutes < 90 else counted(round(minutes / 60), "hour")
    return f"the next deal comes in {wait}"


def marks_of(findings: Iterable[Finding]) -> str:
    slips = (each.slip for each in sorted(findings, key=lambda each: each.decision.move))
    return "".join("x" if slip >= _MISTAKE else "?" if slip else "o" for slip in slips)


class Dailies:
    """At home. An attempt is known by the name of its file, so no copy or retry passes for it."""

    def __init__(self, progress: Progress, play: Callable[[OpenGame], object]) -> None:
        self.progress, self._play = progress, play
        self._just_scored: Daily | None = None
        self._streak: tuple[object, int] = None, 0

    # What differs on a server

    def _own_zone(self) -> int | None:
        return _zone()

    def _reopen(self, name: str) -> bool:
        """Says whether that game is still there. Raises BadInputError."""
        from saves.listing import save_named

        if path := save_named(name):
            self._play(resume_game(path))
        return path is not None

    def _catch_up(self) -> None:
        self.progress.refresh()  # Another window may have begun it.

    def _note(self, entry: Daily) -> None:
        self.progress.note(entry)

    def standings(self, day: int) -> list[Standing]:
        return []

    # Playing

    def attempt(self, day: int | None) -> Daily | None:
        """The first one, at that day's deal."""
        return None if day is None else self.progress.named(Daily, date_of(day))

    def play(self, deal: Deal) -> None:
        """A first attempt at a daily deal goes on until it has its score. Raises BadInputError."""
        self._catch_up()
        first = self.attempt(deal.day)
        if not (first and first.score is None and self._reopen(first.game)):
            self._play(new_game(deal.table()))

    def play_today(self) -> None:
        """A finished one opens on its debrief. Raises BadInputError."""
        self._catch_up()
        first = self.attempt(day := today())
        if not (first and self._reopen(first.game)):
            self._play(new_game(deal_of_day(day).table()))

    def look_back(self, day: int) -> None:
        """Raises BadInputError."""
        if not ((first := self.attempt(day)) and self._reopen(first.game)):
            raise BadInputError("That round is no longer among your games.")

    def opened(self, deal: Deal, game: str) -> bool:
        """Says whether this game is a later attempt at a daily deal."""
        if (day := deal.day) is None:
            return False
        self._catch_up()
        first = self.attempt(day)
        if first is None and time.time() + _WESTERNMOST < (day + 1) * DAY:
            scenario, seat = deal.scenario.name, deal.seats[0]
            self._note(Daily(date_of(day), scenario, seat, game, self._own_zone()))
        elif first and first.game != game:
            if not first.finished:  # He may return to it, knowing what comes.
                self._note(replace(first, aided=True))
            return True
        return False

    def finished(self, deal: Deal) -> None:
        """Any attempt keeps the streak."""
        if first := self.attempt(deal.day):
            self._note(replace(first, finished=True))

    def scored(self, deal: Deal, game: str, score: int, marks: str, *, aided: bool) -> None:
        first = self.attempt(deal.day)
        if first and first.game == game and first.score is None:
            self._just_scored = replace(first, score=score, marks=marks, aided=first.aided or aided)
            self._note(self._just_scored)

    # In words

    @property
    def streak(self) -> int:
        now = Visit(today(), int(time.time()), self._own_zone())
        if (key := (self.progress.version, now.when // 60, now.zone)) != self._streak[0]:
            entries = self.progress.all(Daily)
            visits = [Visit(day_of(each), each.when, each.zone, each.finished) for each in entries]
            self._streak = key, streak(visits, now)
        return self._streak[1]

    def status(self) -> str:
        """Of today's deal, for a menu."""
        if not self.progress.is_read:
            return ""
        if (first := self.attempt(today())) is None:
            state = "still to play" if self.streak else "the same for everyone"
        elif first.score is None:
            state = "played" if first.finished else "under way"
        else:
            state = f"scored {first.score}"
        return f"{state}, streak {self.streak}" if self.streak else state

    def line(self, entry: Daily, *, ascii_only: bool) -> str:
        """To paste to friends. It names no card and no outcome."""
        marks = entry.marks if ascii_only else "".join(MARKS[each][0] for each in entry.marks)
        score = f"{entry.score}/100{' aided' if entry.aided else ''}"
        code = deal_of_day(day_of(entry)).code
        return f"Casus {entry.date} {score} {marks} streak {self.streak} deal {code}"

    def parting_line(self, *, ascii_only: bool) -> list[str]:
        """To leave on the terminal, if he has just earned one."""
        return [self.line(self._just_scored, ascii_only=ascii_only)] if self._just_scored else []
