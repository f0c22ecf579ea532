"""Reports of unexpected errors: what to do in comments, above the game to do it in."""

import json
import platform
import re
import secrets
import tempfile
import time
import traceback
from collections.abc import Mapping
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from engine.record import Record
from saves.files import printable
from saves.folders import reports_folder
from saves.format import Summary, dumps
from saves.writing import write_text

MOST_KEPT = 50

_DEEPEST_TRACE = 25
_LONGEST_LINE = 200
_PREFACE = """\
# Casus met an unexpected error. Nothing has been sent anywhere.
# Please pass this file on to whoever maintains your copy. It shows every hand of the game.
"""
_STEP = re.compile(r"^# (\w+) = (.*)$", re.MULTILINE)


def write_report(
    error: BaseException, record: Record | None, steps: Mapping[str, object]
) -> Path | None:
    """`steps` say what led from the record to the error. None if no folder can be written."""
    steps = {**_versions(), **steps}
    text = _PREFACE + "".join(f"# {key} = {json.dumps(each)}\n" for key, each in steps.items())
    text += "".join(f"#   {printable(line)[:_LONGEST_LINE]}\n" for line in _trace(error))
    with suppress(Exception):  # The fault may lie in this very step.
        text += _as_typed(record) if record else ""
    name = f"casus-report-{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}.toml"
    for folder in (reports_folder, lambda: Path(tempfile.gettempdir())):
        with suppress(OSError):
            write_text(path := folder() / name, text)
            _drop_the_oldest(keeping=path)
            return path
    return None


def steps_in(report: str) -> dict[str, object]:
    return {key: json.loads(value) for key, value in _STEP.findall(report)}


def _versions() -> dict[str, str]:
    found = {"python": platform.python_version(), "system": platform.system()}
    for package in ("casus", "textual"):
        with suppress(PackageNotFoundError):
            found[package] = version(package)
    return found


def _trace(error: BaseException) -> list[str]:
    """Without the folders above the code, which may hold the player's name."""
    lines = "".join(traceback.format_exception(error, limit=-_DEEPEST_TRACE)).splitlines()
    above = re.compile(r'File ".*[\\/](?=[^\\/]+[\\/][^\\/]+[\\/][^\\/]+")')
    root = str(Path(__file__).parents[1])
    short = (above.sub('File "', line.replace(f'"{root}', '"', 1)) for line in lines)
    return [line for line in short if line.strip(" ^~")][-4 * _DEEPEST_TRACE :]


def _as_typed(record: Record) -> str:
    """Without a save's first and last lines, so that `casus resume` plays on in another file."""
    lines = dumps(record, Summary(record.scenario, "", "", False)).splitlines(keepends=True)
    return "\n" + "".join(lines[1:-1])


def _drop_the_oldest(keeping: Path) -> None:
    with suppress(OSError):
        others = sorted(set(reports_folder().glob("casus-report-*.toml")) - {keeping})
        for path in others[: 1 - MOST_KEPT]:
            path.unlink()
