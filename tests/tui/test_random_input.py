"""Random keys, clicks and resizes never raise, and never leave a game that cannot go on."""

import os
from random import Random

import pytest

from engine.scenarios import SCENARIOS
from engine.table import Table
from tui.screens.menu import MenuPage

USUAL = ["enter"] * 12 + [*"1234567", *"asd", "space", "x", "p", "right", "down"] * 2
RARE = [*"890fghPuym/on+-?MvzX>B", "left", "up", "tab", "shift+tab", "escape", "backspace", "end"]
SIZES = [
    (80, 24),
    (120, 36),
    (200, 55),
    (79, 24),
    (100, 30),
    (118, 33),
    (90, 50),
    (170, 40),
    (20, 5),
]
ROUNDS = int(os.environ.get("CASUS_RANDOM_ROUNDS", "2"))


def hammer(player, rng, presses, rare=RARE):
    for _ in range(presses):
        roll = rng.random()
        if isinstance(player.page, MenuPage):  # Its last entry quits.
            player.press(rng.choice(["2", "3", "escape", "escape"]))
        elif roll < 0.004:
            size = rng.choice(SIZES)
            player.resize(*size)
            if size[0] < 80:
                player.resize(*rng.choice(SIZES[:3]))
        elif roll < 0.08:
            box = player.app.canvas.grid.box
            player.click_at(rng.randrange(box.width), rng.randrange(box.height))
        elif player.page.is_dialog and roll < 0.4:
            player.press("escape")
        else:
            player.press(rng.choice(USUAL if roll < 0.8 else rare))


@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_table_survives_random_input(sit, scenario, seed):
    rng = Random(seed)
    seats = SCENARIOS[scenario].game.seats
    holders = dict.fromkeys(rng.sample(seats, rng.randrange(len(seats))), "random")
    table = Table.new(scenario, holders, seed=seed)
    player = sit(table, size=SIZES[seed % 3], ascii_only=seed % 4 == 3)
    hammer(player, rng, 500)
    assert table.record().journal
    assert not player.app._exit


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_the_home_screen_survives_random_input(sit, seed):
    player = sit(size=SIZES[seed % 3])
    player.press(str(3 + seed % 3))
    hammer(player, Random(seed), 150)
    assert not player.app._exit
