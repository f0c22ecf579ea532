"""A puzzle as plain data, and the table at which it is put."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, TypeAlias

from engine.core.contract import Option, Position, Seat
from engine.core.errors import BadInputError
from engine.core.fields import Fields, shown
from engine.core.names import names_of
from engine.history import History
from engine.puzzles.themes import Theme, module_for
from engine.record import Record
from engine.scenarios import HUMAN, USUAL_BOT, find_scenario

Run: TypeAlias = tuple[Option, ...]

DIFFICULTIES = ("easy", "medium", "hard")
_KEYS = (
    *("id", "scenario", "options", "seat", "position", "moves"),
    *("theme", "difficulty", "right", "chance", "wrong", "moral"),
)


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
        if record.box:
            return None
        game, moves = history.game, tuple(history.journal[history.included :])
        player = game.player_at(history.state, seat)
        position = game.position(game.redeal(history.checkpoint, player, Random(0)))
        position = module_for(record.scenario).as_seen(position, seat)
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
        """Raises BadInputError. The position is checked when the puzzle is put."""
        given = Fields("", data, _KEYS)
        wrong = [_pair("wrong", each) for each in given.items("wrong")]
        if not (right := tuple(_texts("right", each) for each in given.items("right"))):
            raise given.error("right", "this entry is missing")
        moves = [_pair("moves", _texts("moves", each)) for each in given.items("moves")]
        seats = names_of("seat", find_scenario(given.text("scenario")).game.seats)
        setting = Setting(
            given.text("scenario"),
            given.named("seat", seats),
            given.raw("position", {}),
            tuple((seats.find(seat), option) for seat, option in moves),
            frozenset(given.texts("options")),
        )
        return cls(
            given.text("id"),
            setting,
            Theme(given.named("theme", names_of("theme", [each.value for each in Theme]))),
            DIFFICULTIES.index(given.named("difficulty", names_of("difficulty", DIFFICULTIES))),
            right,
            _share("chance", given.raw("chance")),
            {_texts("wrong", run): _share("wrong", loss) for run, loss in wrong},
            given.text("moral", ""),
        )


def _texts(key: str, value: object) -> Run:
    if not (isinstance(value, list | tuple) and value and all(type(it) is str for it in value)):
        raise BadInputError(f"{key}: expected a list of texts, not {shown(value)}")
    return tuple(value)


def _pair(key: str, value: object) -> tuple[Any, Any]:
    if not (isinstance(value, list | tuple) and len(value) == 2):
        raise BadInputError(f"{key}: expected a list of two, not {shown(value)}")
    return value[0], value[1]


def _share(key: str, value: object) -> float:
    if not (isinstance(value, int | float) and 0 <= value <= 1):
        raise BadInputError(f"{key}: expected a number from 0 to 1, not {shown(value)}")
    return value
