"""The built wheel: all that the program reads is in it, and it plays away from the checkout."""

import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parent.parent
PACKAGES = ("engine", "saves", "themes", "tui")


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "unpacked")
    return folder / "unpacked"


def files(root, *folders):
    return {
        path.relative_to(root).as_posix()
        for folder in folders
        for path in (root / folder).rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    }


def test_the_wheel_holds_every_module_and_data_file_and_the_rules(unpacked):
    rules = {name.replace("docs/", "tui/") for name in files(ROOT, "docs/rules")}

    assert "tui/rules/prelude.md" in rules
    assert files(unpacked, *PACKAGES) == files(ROOT, *PACKAGES) | rules
    assert {path.name for path in unpacked.iterdir() if not path.suffix} == set(PACKAGES)


def test_the_wheel_plays_and_shows_the_rules_away_from_the_checkout(unpacked, casus_home):
    pytest.importorskip("termios", reason="needs a POSIX pseudo-terminal")
    from tests.terminal import Terminal

    page = unpacked / "tui/rules/prelude.md"
    page.write_text("# Packed rules\n\nThe wheel's own copy.\n", encoding="utf-8")
    command = [sys.executable, "-P", "-m", "tui", "practice"]  # -P: not the working directory.

    with Terminal(command, casus_home, PYTHONPATH=unpacked) as terminal:
        terminal.wait_for("Play a card", "q menu")
        terminal.press("?")
        terminal.wait_for("Keys")
        terminal.press("tab", "tab")
        terminal.wait_for("The wheel's own copy.")
