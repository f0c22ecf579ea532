"""The moments of the test: a lone player's main decisions in seeded games of `easy` bots."""

from dataclasses import dataclass, replace
from itertools import cycle
from random import Random

from engine.scenarios import EVERY_SEAT, HUMAN
from engine.table import Table

SMALLEST = 80, 24
_SIZES = SMALLEST, (120, 36), (200, 55)
_GAMES = 7  # It shares no factor with the number of sizes, so each game is seen at every size.
_MOMENTS = _GAMES * len(_SIZES)


@dataclass(frozen=True)
class Moment:
    name: str
    size: tuple[int, int]
    full_colour: bool
    record: object
    selection: tuple[str, ...]  # By name: a card, or a general's town and his target.
    key: str


def _decisions(game, seat, seed):
    """A whole game's fitting decisions: a record, where its news begins, and if there is any."""
    table = Table.new(game.SCENARIO, {EVERY_SEAT: "easy"}, seed=seed)
    person, since, found = game.person(seat), 0, []
    holders = table.holders | dict.fromkeys(person, HUMAN)
    while table.to_act:
        mover = table.to_act[0]
        if mover == seat and game.fits(table, seat):
            record = replace(table.record(), holders=holders, people=(person,))
            found.append((record, since, game.has_news(table, seat, since)))
        if mover in person and game.begins_the_news(table, mover):
            since = table.log_position
        table.choose(mover, table.bot_task(mover).think())
    return found


def _chosen(decisions, number):
    """In this third of the game, the nearest with news: else "nothing" would mostly be right."""
    count, third = len(decisions), number // _GAMES
    wanted = (number + 0.5) * count / _MOMENTS
    among = range(third * count // len(_SIZES), (third + 1) * count // len(_SIZES))
    best = min(among, key=lambda at: (not decisions[at][2], abs(at + 0.5 - wanted)))
    return decisions[best][:2]


def moments(game, seed):
    """`game` is the module ww2 or maria. The later the moment, the further on is its game."""
    rng, games = Random(f"{game.SCENARIO} {seed}"), []
    for seat, _ in zip(cycle(game.SEATS), range(_GAMES)):
        decisions = []
        while len(decisions) < len(_SIZES):
            decisions = _decisions(game, seat, rng.getrandbits(32))
        games.append((seat, decisions))
    for number in range(_MOMENTS):
        seat, decisions = games[number % _GAMES]
        record, since = _chosen(decisions, number)
        size, full_colour = _SIZES[number % len(_SIZES)], number % 2 == 1
        colours = "full" if full_colour else "256"
        name = f"{game.SCENARIO}-{number + 1:02}-{size[0]}x{size[1]}-{colours}"
        table = Table(record)
        selection, selected, answers = game.examine(table, seat, since, rng)
        you = " and ".join(table.game.seat_names[each] for each in game.person(seat))
        key = f"# {name}\n\nYou are {you}; {table.progress}. Selected: {selected}.\n"
        for question, lines in enumerate(answers, 1):
            key += f"\n## {question}\n" + "".join(f"- {line}\n" for line in lines or ["None."])
        yield Moment(name, size, full_colour, record, selection, key)


def told(table, line):
    return f"{table.game.seat_names[line.seat]} {line.text}" if line.seat else line.text
