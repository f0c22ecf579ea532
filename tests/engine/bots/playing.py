"""Small positions in which a bot takes a turn."""

from tests.positions import table_at
from tools.arena.games import BotGame


def war(country, own, *, round=3, seed=1, **others):
    """The war at this country's turn, with `own` as its part of the position."""
    return table_at("ww2", seed=seed, round=round, turn=country, **{country: own}, **others)


def prelude(country, own, **others):
    return table_at("prelude", turn=country, **{country: own}, **others)


def choice(table, seat, level="normal"):
    return table.bot_task(seat, level=level).think()


def winner(axis, allies, seed, options=()):
    game = BotGame("ww2", options, (axis, allies), seed)
    game.play({seat: number for number, side in enumerate(game.sides) for seat in side})
    return game.game.result(game.state).winner


def turn(table, level="normal", seat=None):
    """What the bot chooses until another country must decide."""
    seat, chosen = seat or table.to_act[0], []
    while seat in table.to_act:
        chosen.append(choice(table, seat, level))
        table.choose(seat, chosen[-1])
    return chosen
