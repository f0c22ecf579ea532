"""A player's own costly mistakes in a finished game, as puzzles."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from engine.history import History
from engine.puzzles.answers import AS_GOOD, PAYING, Answers
from engine.puzzles.puzzle import Puzzle, Setting
from engine.puzzles.themes import moral_of
from engine.record import Record
from engine.review import Finding
from engine.scenarios import find_scenario

MOST_A_GAME = 2
_FAMILIES = ("ww2",)  # Whose module has `as_seen`, to strip a position of its secrets.
_COSTLY, _CLEAR = 0.03, 2  # The chance that it lost, and how many times its error that is.
_MEDIUM = 1


@dataclass(frozen=True, slots=True)
class Mistakes:
    """It can be sent to another process. Its puzzles have no id yet, and hold no secret or seed."""

    record: Record
    findings: tuple[Finding, ...]  # The costliest first.

    @classmethod
    def among(cls, record: Record, findings: Iterable[Finding]) -> Mistakes:
        has_puzzles = find_scenario(record.scenario).family in _FAMILIES and not record.box
        clear = (
            each
            for each in (findings if has_puzzles else ())
            if each.played.loss >= max(_COSTLY, _CLEAR * each.played.error)
            and each.best.prompt.asking not in PAYING
        )
        return cls(record, tuple(sorted(clear, key=lambda each: -each.played.loss)))

    def think(self) -> list[Puzzle]:
        record, found = self.record, {}
        game = find_scenario(record.scenario).game_with(record.box, record.options)
        history = History(game, record, record.start)
        at = {each.decision.move: each for each in self.findings}
        for move, (seat, option) in enumerate(record.journal[: max(at, default=-1) + 1]):
            if move in at and (setting := Setting.of(record, history, seat)):
                found[move] = setting
            history.play(seat, option)
        posed = (_puzzle(each, found[move]) for move, each in at.items() if move in found)
        # A slip in the payment alone would be taken for the right answer.
        fair = (each for each in posed if not any(map(Answers(each).is_right, each.wrong)))
        return list(islice(fair, MOST_A_GAME))


def _puzzle(finding: Finding, setting: Setting) -> Puzzle:
    """Any answer that the coach rated near the best is right."""
    best, played = finding.best, finding.played
    right = tuple(each.run for each in finding.answers if each.loss <= played.loss * AS_GOOD)
    theme, moral = moral_of(finding.decision.study, best.run, played.run)
    return Puzzle("", setting, theme, _MEDIUM, right, best.chance, {played.run: played.loss}, moral)
