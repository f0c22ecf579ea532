"""Games with very long journals. Only Maria's troop transfers, which are free, can make one."""

from dataclasses import replace

from engine.maria.queries.transfers import transfers
from engine.table import Table


def there_and_back(table):
    """A seat, a transfer that it may make now and the one that undoes it. None if there is none."""
    for seat in table.to_act:
        for stack in transfers(table.view([seat])):
            for option in filter(None, stack.splits.values()):
                verb, giver, taker, troops = option.split()
                if table.why_not(seat, option) is None:
                    return seat, option, f"{verb} {taker} {giver} {troops}"
    return None


def lengthened(record, length):
    """The same game, with transfers spread over it until its journal has this length."""
    unplayed = replace(record, position=None, included=0, journal=())
    table, chances = Table(unplayed), {}
    for number, move in enumerate(record.journal):
        if found := there_and_back(table):
            chances[number] = found
        table.choose(*move)
    table, pairs = Table(unplayed), (length - len(record.journal)) // 2
    for number, move in enumerate(record.journal):
        if number in chances:
            share = pairs // len(chances)
            seat, *pair = chances.pop(number)
            table.choose(seat, *pair * share)
            pairs -= share
        table.choose(*move)
    return table


def in_one_turn(length, scenario="maria"):
    """A game whose every move is a transfer in its first turn."""
    start = {"turn": 1, "stage": "prussia", "phase": "movement"}
    start["prussia"] = {"generals": {"friedrich": "Berlin", "schwerin": "Berlin"}}
    record = replace(Table.new(scenario, seed=1).record(), start=start, position=start)
    record = Table(record).record()
    seat, *pair = there_and_back(Table(record))
    return replace(record, journal=tuple((seat, option) for option in pair) * (length // 2))
