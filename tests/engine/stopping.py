"""A table under the discreet pause rule, driven as a runner drives it, with nobody at a screen."""

from engine.core.contract import PASS
from engine.scenarios import HUMAN


def waits_after(table, seat, *run):
    """Make a move and decline every reaction to it. Yields each wait for a person.

    A wait is its still, the seat, and whether the question is a real one.
    """
    since = table.log_position
    table.choose(seat, *run)
    while True:
        stops, since = table.stops(since), table.log_position
        for stop in stops:
            yield table.still(stop), stop.seat, False
        if not table.is_reaction:
            return
        (asked,) = table.to_act
        if table.holders[asked] == HUMAN:
            yield table.still(), asked, True
        table.choose(asked, PASS)
