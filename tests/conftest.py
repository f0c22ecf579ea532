import gc
import json
import sys
import tempfile
from dataclasses import dataclass
from functools import cache
from itertools import count

import pytest
import typer.main

from tests.chance import seed_secrets
from tui.cli import main
from tui.play.scorekeeper import Scorekeeper
from tui.play.session import Session

_FOLDERS = count()
_parser_of = cache(typer.main.get_command)  # Typer would build all commands for every line.


def pytest_configure():
    gc.set_threshold(200_000)  # As the program does when it starts.


def pytest_collection_finish():
    gc.freeze()  # Or every full collection would go through thousands of tests.


@pytest.fixture
def tmp_path(tmp_path_factory):
    """pytest's own lists the folders of all earlier tests, to number the next."""
    return tmp_path_factory.mktemp(f"test{next(_FOLDERS)}", numbered=False)


@pytest.fixture(autouse=True)
def casus_home(tmp_path, monkeypatch):
    """No test touches the saves or settings of the person who runs it."""
    home = tmp_path / "casus-home"
    monkeypatch.setenv("CASUS_HOME", str(home))
    monkeypatch.setenv("TMPDIR", str(tmp_path))  # The last resort of a save or a report.
    monkeypatch.setattr(tempfile, "tempdir", None)
    monkeypatch.delenv("NO_COLOR", raising=False)
    return home


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    seed_secrets(monkeypatch.setattr)


@pytest.fixture(autouse=True)
def no_thinking_ahead(monkeypatch):
    """It would start a process in every slow test. Those that are about it turn it on."""
    monkeypatch.setattr(Session, "thinks_ahead", False)


@pytest.fixture(autouse=True)
def scoring_quickly(monkeypatch):
    monkeypatch.setattr(Scorekeeper, "effort", 0.02)


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.status, self.err) == (0, "")
        return json.loads(self.out)


@pytest.fixture
def casus(capsys, monkeypatch, tmp_path):
    """Runs a command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(typer.main, "get_command", _parser_of)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["casus", *map(str, arguments)])
        with pytest.raises(SystemExit) as leaving:
            main()
        return Run(leaving.value.code, *capsys.readouterr())

    return run
