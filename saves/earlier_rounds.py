"""The rounds of `practice.toml` and of a server's player files, to which nothing is added."""

from typing import Any

from engine.core.fields import Fields
from saves.files import blaming, read_small_file
from saves.folders import rounds_path
from saves.format import versioned_fields
from saves.parsing import parse_toml
from saves.set_up import read_scenario, read_seat

FORMAT = 1

_KEYS = ("game", "scenario", "seat", "before", "after", "box")


def read_rounds(fields: Fields) -> tuple[dict[str, Any], ...]:
    """Each has the keys of a `Round`."""
    return tuple(map(_round, fields.tables("rounds", _KEYS)))


def _round(fields: Fields) -> dict[str, Any]:
    scenario, seat = read_scenario(fields), fields.text("seat")
    with fields.blaming("seat"):
        seat = read_seat(seat, scenario)
    chances = {key: fields.number(key, 0, 0, 100) for key in ("before", "after")}
    game, box = fields.text("game").lower(), fields.text("box", "").lower()
    data = {"game": game, "scenario": scenario.name, "seat": seat, **chances}
    return {**data, "box": box} if box else data


def load_rounds() -> tuple[dict[str, Any], ...]:
    """Raises BadInputError."""
    with blaming(path := rounds_path()):
        data = parse_toml(read_small_file(path))
        return read_rounds(versioned_fields(data, ("format", "rounds"), FORMAT))
