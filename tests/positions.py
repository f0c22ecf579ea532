"""Tables that start from a position, typed as in a position file."""

from engine.core.box import NO_BOX
from engine.record import Record
from engine.scenarios import HUMAN, find_scenario
from engine.table import Table


def table_at(scenario, *, options=(), seed=1, holders=None, people=(), box=NO_BOX, **position):
    """Seats that `holders` does not name are human."""
    seats = find_scenario(scenario).holders((holders or {}).items(), HUMAN)
    return Table(Record(scenario, seed, seats, frozenset(options), people, start=position, box=box))
