from contextlib import ExitStack
from dataclasses import replace

import pytest

from saves.settings import Settings, store_settings


@pytest.fixture
def run(casus_home):
    """Starts a command in a pseudo-terminal. After one bot's turn, the next waits for Space."""
    pytest.importorskip("termios", reason="needs a POSIX pseudo-terminal")
    from tests.terminal import Terminal

    store_settings(replace(Settings(), pace=0))
    with ExitStack() as stack:
        yield lambda *command, **settings: stack.enter_context(
            Terminal(list(map(str, command)), casus_home, size=(160, 30), **settings)
        )
