import json
import sys
from dataclasses import dataclass
from types import SimpleNamespace

import pytest

from tui.cli import main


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

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["casus", *map(str, arguments)])
        with pytest.raises(SystemExit) as leaving:
            main()
        return Run(leaving.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def launch(casus, monkeypatch):
    """Runs a command as on a terminal, and gives what the interface was started with."""

    def run(*arguments):
        calls = []

        def run_app(game, **flags):
            calls.append(SimpleNamespace(game=game, **flags))
            return 0

        monkeypatch.setitem(sys.modules, "tui.app", SimpleNamespace(run_app=run_app))
        monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True))
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        ran = casus(*arguments)
        assert ran.status == 0, ran.err
        calls[0].err = ran.err
        return calls[0]

    return run
