"""docs/formats.md, held to the stored files: its keys, and what becomes of a newer format."""

import re
import shutil
import tomllib
from dataclasses import replace

import pytest

from engine.core.errors import BadInputError
from engine.scenarios import SCENARIOS
from engine.ww2.spaces import IDS
from saves.lessons import PassedLessons
from saves.progress import load_progress
from saves.server.players import loads_player
from saves.server.tables import loads_info, loads_play
from saves.settings import load_settings, store_settings
from saves.store import open_game
from tests.engine.maria.shipped import ADVANCED
from tests.saves.games import SAMPLES, of_every_format
from tests.saves.stored_games import stored_games
from tests.terminal import ROOT
from tui.play.user_themes import find_theme

# The keys inside these are ids, or are documented elsewhere.
NOT_HERE = (
    "dailies",
    "box",
    "seats",
    "muted",
    "always_use",
    "orders",
    "start",
    "position",
    "bots",
    "sequels",
    "settings",
)


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def section(heading):
    return page("formats").partition(f"# {heading}\n")[2].partition("\n#")[0]


def read(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))


def keys_in(value, but_inside=()):
    if isinstance(value, list):
        return {key for each in value for key in keys_in(each, but_inside)}
    if isinstance(value, dict):
        return {*value, *keys_in([value[k] for k in value if k not in but_inside], but_inside)}
    return set()


def quoted(text):
    return {word for each in re.findall(r"`([^`\n]+)`", text) for word in re.findall(r"\w+", each)}


@pytest.mark.parametrize(
    ("heading", "pattern"),
    [
        ("A save", "*.toml"),
        ("Earlier rounds", "home/practice.toml"),
        ("Lessons", "home/lessons.toml"),
        ("A player", "server/players/*.toml"),
        ("A table", "server/tables/*.toml"),
    ],
)
def test_the_stored_keys_and_the_documented_keys_are_the_same(heading, pattern):
    elsewhere = (*NOT_HERE, "rounds") if heading == "A player" else NOT_HERE
    stored = keys_in(list(map(read, of_every_format(pattern))), elsewhere)
    first_column = "".join(re.findall(r"^\|[^|]*", section(heading), re.MULTILINE))

    assert stored - quoted(section(heading)) == set()
    assert quoted(first_column) - stored == set()


def test_every_stored_setting_and_key_of_a_theme_is_documented():
    files = [SAMPLES / "home" / "config.toml", *SAMPLES.glob("home/themes/*.toml")]
    stored = keys_in(list(map(read, files)), ("seats", "colours", "ansi"))
    assert stored - quoted(page("settings")) == set()


def test_every_key_of_a_stored_position_is_documented():
    pages = "".join(map(page, ("positions", "maria-positions", "road-to-war")))
    written = [read(path) for path in stored_games().values()]
    positions = [each["position"] for each in written if "journal" in each]
    ids = {*IDS, *ADVANCED.board.ids, *ADVANCED.by_id, *SCENARIOS["ww2"].game.seats}
    stored = {part for key in keys_in(positions) for part in key.split("+")}
    assert stored - ids - quoted(pages) == set()


def test_every_documented_key_of_a_position_is_stored():
    pages = page("positions") + page("maria-positions")
    pages += page("road-to-war").partition("## Positions")[2].partition("\n#")[0]
    first_column = "".join(re.findall(r"^\|[^|]*", pages, re.MULTILINE))
    files = [*stored_games().values(), *of_every_format("*.toml")]
    assert quoted(first_column) - keys_in(list(map(read, files))) == set()


def from_a_later_release(path):
    text = path.read_text(encoding="utf-8")
    newer = "format = 3\nnovelty = true\n"
    text = text.replace("format = 1\n", newer, 1) if "format = 1\n" in text else newer + text
    path.write_text(text, encoding="utf-8")
    return text


@pytest.mark.parametrize("name", ["every-key.toml", "typed-position.toml"])
def test_a_newer_game_is_refused_for_its_format(tmp_path, name):
    from_a_later_release(path := shutil.copy(SAMPLES / name, tmp_path / name))
    with pytest.raises(BadInputError, match=r"newer format 3.*format 2.*Upgrade"):
        open_game(path)


def test_a_servers_newer_files_are_refused_for_their_format(tmp_path):
    folder = shutil.copytree(SAMPLES / "server", tmp_path / "server")
    player, table = (
        from_a_later_release(min(folder.glob(f"{k}/*"))) for k in ("players", "tables")
    )
    for load in (
        lambda: loads_player("id", player),
        lambda: loads_info("code", table),
        lambda: loads_play(table),
    ):
        with pytest.raises(BadInputError, match="newer format 3"):
            load()


def test_newer_settings_and_progress_are_never_overwritten(casus_home):
    shutil.copytree(SAMPLES / "home", casus_home)
    newer = {path: from_a_later_release(path) for path in casus_home.rglob("*.toml")}

    settings, warnings = load_settings()
    assert (settings.pace, "novelty" in "".join(warnings)) == (3, True)
    assert "not saved" in store_settings(replace(settings, pace=1))

    theme, warnings = find_theme("sepia")
    assert (theme.colours["bg"], "novelty" in "".join(warnings)) == ("#f0e0c0", True)

    assert "newer format 3" in load_progress().warning
    assert load_progress().rounds == ()

    progress = PassedLessons()
    progress.note_passed("supply")
    assert "newer format 3" in progress.warning

    assert {path: path.read_text(encoding="utf-8") for path in newer} == newer
