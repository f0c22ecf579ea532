"""Whatever is typed into the editor's fields, it names the mistakes or gives a game that opens."""

from pathlib import Path
from random import Random

import pytest

from saves.store import open_game
from tests.fuzz.scale import ROLLS, fuzz
from tests.tui.routes import STORED
from tui.editor.opening import from_file

TEXTS = ("", "", "", "?", "-", "0", "1", "3", "9", "25", "-4", "s", "a 8 down", "elim", "2 3")


@pytest.mark.parametrize("game", ["ww2+total-war", "prelude", "maria-intro", "road-to-war"])
@fuzz(1, roll=ROLLS)
def test_random_edits(start_afresh, game, roll):
    start_afresh()
    rng, path = Random(roll), Path("position.toml")
    editing = from_file(STORED / f"{game}.mid-decision.toml")
    first = editing.data
    for _ in range(25):
        editing.field = rng.choice(editing.fields)
        if edits := editing.field.edits(editing.data, rng.choice(TEXTS)):
            editing.change(rng.choice(edits).data)
        if rng.random() < 0.5:
            editing.change(editing.mended)
        if not editing.mistakes:
            editing.save(path)
            assert open_game(path).table.view() == editing.table.view()
            editing.game_for_hint()

    editing.save(path)
    assert bool(from_file(path).mistakes) == bool(editing.mistakes)
    while editing.can_undo:
        editing.undo()
    assert editing.data == first
