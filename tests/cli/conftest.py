import sys
from types import SimpleNamespace

import pytest


@pytest.fixture
def launch(casus, monkeypatch):
    """Runs a command as on a terminal, and gives what the interface was started with."""

    def run(*arguments):
        calls = []

        def run_app(game, **flags):
            calls.append(SimpleNamespace(game=game, **flags))
            return 0

        monkeypatch.setitem(sys.modules, "tui.local_app", SimpleNamespace(run_app=run_app))
        monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True))
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        ran = casus(*arguments)
        assert ran.status == 0, ran.err
        calls[0].err = ran.err
        return calls[0]

    return run
