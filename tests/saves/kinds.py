"""Each kind of file that Casus reads, with its samples, behind one way of reading it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from engine.core.errors import BadInputError
from saves.files import blaming, read_text
from saves.folders import config_path
from saves.lessons import PassedLessons
from saves.progress import load_progress
from saves.server.folder import ServerFolder, read_each
from saves.server.players import read_players
from saves.server.tables import loads_info, loads_play
from saves.settings import load_settings
from saves.store import open_game
from tests.saves.games import SAMPLES
from tui.play.user_themes import find_theme

DOCS = Path(__file__).parents[2] / "docs"


@dataclass(frozen=True)
class Kind:
    place: str  # Within CASUS_HOME.
    reader: Callable  # It gives what was read, and the warnings.

    @property
    def path(self):
        return config_path().parent / self.place

    def read(self, content):
        """What the content gives, or None, and every complaint about it."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return self.read_again()

    def read_again(self):
        try:
            return self.reader(self.path)
        except BadInputError as error:
            return None, [str(error)]


def _game(path):
    return open_game(path), []


def _rounds(_):
    progress = load_progress()
    return progress.rounds, list(filter(None, [progress.warning]))


def _lessons(_):
    progress = PassedLessons()
    return progress.passed, list(filter(None, [progress.warning]))


def _player(path):
    complaints = []
    return next(read_players(ServerFolder(path.parents[1]), complaints.append), None), complaints


def _table(path):
    complaints = []
    for info in read_each(path.parent, loads_info, complaints.append):
        with blaming(path):
            return (info, loads_play(read_text(path))), []
    return None, complaints


GAME = Kind("saves/game.toml", _game)
SETTINGS = Kind("config.toml", lambda _: load_settings())
THEME = Kind("themes/own.toml", lambda _: find_theme("own"))
ROUNDS = Kind("practice.toml", _rounds)
LESSONS = Kind("lessons.toml", _lessons)
PLAYER = Kind("server/players/5a1c0e77b2d94f30.toml", _player)
TABLE = Kind("server/tables/dx0w-sn7b-4w2j.toml", _table)


def _samples(kind, *patterns):
    paths = sorted(path for pattern in patterns for path in SAMPLES.glob(pattern))
    assert paths
    return {path.stem: (kind, path.read_text(encoding="utf-8")) for path in paths}


def _examples():
    """The positions in the docs."""
    for page in sorted(DOCS.glob("*.md")):
        blocks = re.findall(r"```toml\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
        for number, block in enumerate(blocks, 1):
            if re.search(r"^scenario = ", block, re.MULTILINE) and "[journal]" not in block:
                yield f"{page.stem}-{number}", (GAME, block)


POSITIONS = _samples(GAME, "*typed-position.toml") | dict(_examples())
SAVES = _samples(GAME, "games/*.toml", "every-key.toml", "*-mid-*.toml")
SMALL_FILES = (
    _samples(SETTINGS, "home/config.toml")
    | _samples(THEME, "home/themes/*.toml")
    | _samples(ROUNDS, "home/practice.toml")
    | _samples(LESSONS, "home/lessons.toml")
    | _samples(PLAYER, "server/players/*.toml")
)
TABLES = _samples(TABLE, "server/tables/*.toml")
EVERY_SAMPLE = POSITIONS | SAVES | SMALL_FILES | TABLES


def nodes(value, trail=()):
    """Every table, list and value in some data, with the keys and places that lead to it."""
    yield trail, value
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from nodes(value[key], (*trail, key))
