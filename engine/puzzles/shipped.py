"""The puzzles that come with Casus: a file for each game, with one puzzle a line."""

import json
from collections.abc import Mapping
from functools import cache

from engine.core.data import read_text
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.themes import FAMILIES


@cache
def shipped_puzzles() -> Mapping[str, Puzzle]:
    """By id, which is a number that never changes."""
    texts = (read_text("engine.puzzles", f"{family}.jsonl") for family in FAMILIES)
    found = (Puzzle.from_data(json.loads(line)) for text in texts for line in text.splitlines())
    return {each.id: each for each in sorted(found, key=lambda each: int(each.id))}
