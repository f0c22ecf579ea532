"""Saying what was assumed for the keys that a typed position leaves out."""

from engine.scenarios import SCENARIOS
from saves.format import Contents


def assumed(contents: Contents, seats: str = "every seat is human") -> str:
    """One sentence, or nothing for a save. `seats` is said if the file gives out none."""
    record = contents.record
    position = record.position if record.start is None else record.start
    if not contents.typed or position is None:
        return ""
    scenario = SCENARIOS[record.scenario]
    words = scenario.game_with(record.box).assumed(record.options, record.seed, position)
    if "options" in contents.left_out and scenario.options:
        words.append("no options")
    if "seed" in contents.left_out:
        words.append(f"seed {record.seed}")
    if seats and not contents.names_seats:
        words.append(seats)
    return f"Assumed: {'; '.join(words)}." if words else ""
