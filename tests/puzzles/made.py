"""Puzzles made by hand, so that no test hangs on the bots' weights."""

from dataclasses import replace

from engine.puzzles.puzzle import Puzzle, Setting
from engine.puzzles.themes import Theme
from saves.progress import Mistake
from tui.play.own_mistakes import note_mistakes

HAND = ["land_battle", "build_army", "sea_battle", "build_navy", "blitzkrieg"]
CUT = "play land_battle", "space ukraine"
BUILD = "play build_army", "space western_europe"
MORAL = "the Soviet army in the Balkans cannot act, and will be lost unless the line is mended"


def setting(hand=HAND, **germany):
    """The Soviet army in the Balkans hangs on Ukraine, and Russia is empty."""
    position = {
        "round": 5,
        "germany": {"armies": ["germany", "eastern_europe"], "hand": hand} | germany,
        "ussr": {"armies": ["moscow", "ukraine", "balkans"]},
    }
    return Setting("ww2", "germany", position)


def made(id="1", right=CUT, **more):
    return replace(
        Puzzle(id, setting(), Theme.SUPPLY, 1, (right,), 0.6, {BUILD: 0.12}, MORAL), **more
    )


def stored_mistake(progress):
    note_mistakes(progress, [made()])
    return progress.all(Mistake)[-1].puzzle
