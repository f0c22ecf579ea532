"""The file `codes_sent.toml`: when a server last sent codes to confirm addresses."""

from collections.abc import Mapping

import tomli_w

from engine.core.fields import Fields
from saves.files import blaming, read_text
from saves.parsing import parse_toml
from saves.server.folder import ServerFolder, write_durably

_NAME = "codes_sent.toml"
KINDS = "players", "addresses", "all"

Times = dict[str, list[int]]


def read_codes_sent(folder: ServerFolder) -> dict[str, Times]:
    """By kind. Raises BadInputError."""
    with blaming(path := folder.path / _NAME):
        fields = Fields("", parse_toml(read_text(path) if path.exists() else ""), KINDS)
        tables = {kind: fields.table(kind, str) for kind in KINDS}
        return {
            kind: {key: times for key in table if (times := [*table.numbers(key, 0, 2**35)])}
            for kind, table in tables.items()
        }


def write_codes_sent(folder: ServerFolder, sent: Mapping[str, Times]) -> None:
    """Raises OSError."""
    write_durably(folder.path / _NAME, tomli_w.dumps(sent))
