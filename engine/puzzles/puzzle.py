"""A puzzle as plain data, and the table at which it is put."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, TypeAlias

from engine.core.contract import Option, Position, Seat
from engine.history import History
from engine.puzzles.themes import Theme, module_for
from engine.record import Record
from engine.scenarios import HUMAN, USUAL_BOT, find_scenario

Run: TypeAlias = tuple[Option, ...]

DIFFICULTIES = ("easy", "medium", "hard")


class Setting(NamedTuple):
    """A decision: a turn's start, and what has been chosen since. It holds no real secret."""

    scenario: str
    seat: Seat
    position: Position
    moves: tuple[tuple[Seat, Option], ...] = ()
    options: frozenset[str] = frozenset()

    @classmethod
    def of(cls, record: Record, history: History, seat: Seat) -> Setting | None:
        """The seat's present decision, with a count in place of the cards that it cannot name.

        None if, in this turn, another player has chosen or a hidden card has come to light.
        """
        if record.box or not (own := module_for(record.scenario)):
            return None
        game, moves = history.game, tuple(history.journal[history.included :])
        player = game.player_at(history.state, seat)
        position = game.position(game.redeal(history.checkpoint, player, Random(0)))
        position = own.as_seen(position, seat)
        state = game.from_position(record.options, 0, position)
        for mover, option in moves:
            if mover not in player or game.why_not(state, mover, option):
                return None
            game.apply(state, mover, option)
        seen = [(game.view(it, player), game.options(it, seat)) for it in (state, history.state)]
        found = cls(record.scenario, seat, position, moves, record.options)
        return found if seen[0] == seen[1] else None

    def record(self, seed: int = 0) -> Record:
        """The seed deals the cards that the position does not name."""
        seats = find_scenario(self.scenario).game.seats
        holders = dict.fromkeys(seats, USUAL_BOT) | {self.seat: HUMAN}
        start, moves = self.position, self.moves
        return Record(self.scenario, seed, holders, self.options, start=start, journal=moves)


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str
    setting: Setting
    theme: Theme
    difficulty: int  # Its place in `DIFFICULTIES`.
    right: tuple[Run, ...]  # The best answer, then any that come to the same.
    chance: float  # Of winning after it.
    wrong: Mapping[Run, float] = field(default_factory=dict)  # What its chief rivals lose.
    moral: str = ""

    def as_data(self) -> dict[str, Any]:
        scenario, seat, position, moves, options = self.setting
        data = {
            "id": self.id,
            "scenario": scenario,
            "options": sorted(options),
            "seat": seat,
            "theme": self.theme.value,
            "difficulty": DIFFICULTIES[self.difficulty],
            "right": [*map(list, self.right)],
            "chance": round(self.chance, 3),
            "wrong": [[list(run), round(loss, 3)] for run, loss in self.wrong.items()],
            "moves": [*map(list, moves)],
            "position": position,
        } | ({"moral": self.moral} if self.moral else {})
        return {key: value for key, value in data.items() if value != []}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Puzzle:
        moves = tuple((seat, option) for seat, option in data.get("moves", ()))
        options = frozenset(data.get("options", ()))
        return cls(
            data["id"],
            Setting(data["scenario"], data["seat"], data["position"], moves, options),
            Theme(data["theme"]),
            DIFFICULTIES.index(data["difficulty"]),
            tuple(map(tuple, data["right"])),
            data["chance"],
            {tuple(run): loss for run, loss in data["wrong"]},
            data.get("moral", ""),
        )
