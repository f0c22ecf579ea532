"""Results in a file of JSON lines: first what is measured, then one line for each game."""

import json
from pathlib import Path
from typing import Any

from tools.arena import ArenaError

Row = dict[str, Any]


def read(path: Path) -> tuple[Row, list[Row]]:
    """A last line that was cut short is left out."""
    try:
        heading, *rows = map(json.loads, path.read_bytes().split(b"\n")[:-1])
        if "measure" in heading and all("seed" in row for row in rows):
            return heading, rows
    except OSError as error:
        raise ArenaError(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, TypeError):
        pass
    raise ArenaError(f"{path} is not a file of the arena's results")


class Results:
    """By seed and seating. With no path they are kept only in memory."""

    def __init__(self, path: Path | None, heading: Row) -> None:
        self._path = path
        self.rows: dict[tuple[int, int], Row] = {}
        if path and path.exists() and path.stat().st_size:
            found, rows = read(path)
            wanted = json.loads(json.dumps(heading))
            if found != wanted:
                key = next(key for key in wanted | found if found.get(key) != wanted.get(key))
                cause = f"its {key} is {found.get(key)}, not {wanted.get(key)}"
                raise ArenaError(f"{path} keeps another run: {cause}")
            self.rows = by_game(rows)
            with path.open("r+b") as file:
                file.truncate(file.read().rindex(b"\n") + 1)
        else:
            self._write(heading)

    def add(self, row: Row) -> None:
        self.rows |= by_game([row])
        self._write(row)

    def _write(self, row: Row) -> None:
        if self._path is None:
            return
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("a", encoding="utf-8") as file:
                file.write(json.dumps(row, separators=(",", ":")) + "\n")
        except OSError as error:
            raise ArenaError(f"cannot write {self._path}: {error.strerror}") from None


def by_game(rows: list[Row]) -> dict[tuple[int, int], Row]:
    return {(row["seed"], row["seating"]): row for row in rows}
