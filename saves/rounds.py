"""How a player's recent practice rounds went, as the coach judged them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any

from engine.core.errors import BadInputError
from engine.core.fields import Fields
from saves.files import parse_toml, read_text
from saves.folders import rounds_path
from saves.format import versioned_fields
from saves.writing import write_text

FORMAT = 1
ROUNDS_KEPT = 50

_KEYS = ("game", "scenario", "seat", "before", "after")


@dataclass(frozen=True, slots=True)
class Round:
    game: str  # It tells one round from another, and not its seed.
    scenario: str
    seat: str
    before: int  # The chance of winning the war, in per cent.
    after: int


def with_round(rounds: Sequence[Round], new: Round) -> tuple[Round, ...]:
    """A round that is looked at again is not counted again."""
    known = any(each.game == new.game for each in rounds)
    return tuple(rounds if known else (*rounds, new))[-ROUNDS_KEPT:]


def read_rounds(fields: Fields) -> tuple[Round, ...]:
    written = fields.raw("rounds", [])
    if not isinstance(written, list):
        raise fields.error("rounds", "expected a table for each round")
    return tuple(
        Round(
            each.text("game"),
            each.text("scenario"),
            each.text("seat"),
            each.number("before", 0, 0, 100),
            each.number("after", 0, 0, 100),
        )
        for each in (Fields("rounds", each, _KEYS) for each in written)
    )


def rounds_data(rounds: Sequence[Round]) -> list[dict[str, Any]]:
    return [asdict(each) for each in rounds]


def _stored() -> tuple[Round, ...]:
    path = rounds_path()
    data = parse_toml(read_text(path)) if path.exists() else {}
    return read_rounds(versioned_fields(data, ("format", "rounds"), FORMAT))


def load_rounds() -> tuple[Round, ...]:
    try:
        return _stored()
    except (BadInputError, OSError):
        return ()


def store_round(new: Round) -> None:
    """A file that cannot be read is left as it is. The round's own save is not affected."""
    import tomli_w

    with suppress(BadInputError, OSError):
        rounds = rounds_data(with_round(_stored(), new))
        write_text(rounds_path(), tomli_w.dumps({"format": FORMAT, "rounds": rounds}))
