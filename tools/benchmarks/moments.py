"""Real games, played by `normal` bots up to the moments that are wanted."""

from dataclasses import replace

from engine.core.contract import Asking
from engine.scenarios import EVERY_SEAT, HUMAN, SCENARIOS
from engine.table import Table

_MOST_GAMES = 200


def has_a_choice_of_cards(table, seat):
    prompt = table.prompt(seat)
    cards = {choice.card for choice in prompt.choices if choice.id.startswith("play ")}
    return prompt.asking is Asking.CARD and len(cards) >= 3


def records_at(scenario, seat, *moments, wanted=has_a_choice_of_cards, first_seed=1):
    """From the first game that has them all, a record at each moment, with a person in the seat.

    A moment is how the game's progress begins, as in `round 20,`. `first_seed` spares the search
    for a rare one.
    """
    for seed in range(first_seed, first_seed + _MOST_GAMES):
        table = Table.new(scenario, {EVERY_SEAT: "normal"}, seed=seed)
        records = []
        while table.to_act:
            here = seat in table.to_act and table.progress.startswith(moments[len(records)])
            if here and wanted(table, seat):
                records.append(replace(table.record(), holders=table.holders | {seat: HUMAN}))
                if len(records) == len(moments):
                    return records
            task = table.bot_task(table.to_act[0])
            table.choose(task.seat, task.think())
    raise LookupError(f"no game of {scenario} gave {seat} the wanted decision at {moments}")


def state_at(scenario, moment, first_seed=1):
    """At the first seat's first decision of that moment."""
    game = SCENARIOS[scenario].game
    (record,) = records_at(
        scenario, game.seats[0], moment, wanted=lambda *_: True, first_seed=first_seed
    )
    state = game.setup(record.options, record.seed)
    for seat, option in record.journal:
        game.apply(state, seat, option)
    return state
