"""How a player's recent practice rounds went, as the coach judged them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from engine.core.errors import BadInputError
from engine.core.fields import Fields
from saves.files import blaming, cause, printable, read_small_file
from saves.folders import rounds_path
from saves.format import versioned_fields
from saves.parsing import parse_toml
from saves.set_up import read_scenario, read_seat
from saves.writing import write_text

FORMAT = 1
ROUNDS_KEPT = 50

_KEYS = ("game", "scenario", "seat", "before", "after", "box")


@dataclass(frozen=True, slots=True)
class Round:
    game: str  # It tells one round from another, and not its seed.
    scenario: str
    seat: str
    before: int  # The chance of winning the war, in per cent.
    after: int
    box: str = ""  # Its digest, since rounds under different rules do not compare.


def with_round(rounds: Sequence[Round], new: Round) -> tuple[Round, ...]:
    """A round that is looked at again is not counted again."""
    known = any(each.game == new.game for each in rounds)
    return tuple(rounds if known else (*rounds, new))[-ROUNDS_KEPT:]


def read_rounds(fields: Fields) -> tuple[Round, ...]:
    return tuple(map(_round, fields.tables("rounds", _KEYS)))


def _round(fields: Fields) -> Round:
    scenario, seat = read_scenario(fields), fields.text("seat")
    with fields.blaming("seat"):
        seat = read_seat(seat, scenario)
    before, after = (fields.number(key, 0, 0, 100) for key in ("before", "after"))
    game, box = fields.text("game").lower(), fields.text("box", "").lower()
    return Round(game, scenario.name, seat, before, after, box)


def rounds_data(rounds: Sequence[Round]) -> list[dict[str, Any]]:
    return [
        {key: value for key, value in asdict(each).items() if value or key != "box"}
        for each in rounds
    ]


def _stored() -> tuple[Round, ...]:
    with blaming(path := rounds_path()):
        data = parse_toml(read_small_file(path))
        return read_rounds(versioned_fields(data, ("format", "rounds"), FORMAT))


def load_rounds() -> tuple[Round, ...]:
    """A file that cannot be read has none, and `store_round` says why."""
    try:
        return _stored()
    except BadInputError:
        return ()


def store_round(new: Round) -> str | None:
    """Gives a warning on failure. A file that cannot be read is left as it is."""
    import tomli_w

    path = rounds_path()
    try:
        rounds = rounds_data(with_round(_stored(), new))
        write_text(path, tomli_w.dumps({"format": FORMAT, "rounds": rounds}))
    except BadInputError as error:
        return f"Practice results are not kept: {error}"
    except OSError as error:
        return printable(f"Practice results are not kept: cannot write {path} ({cause(error)})")
    return None
