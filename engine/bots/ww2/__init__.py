"""WW2's computer players."""

from engine.bots import Bot
from engine.bots.ww2.player import Player

BOTS: dict[str, Bot] = {
    "easy": Player(widths=(), effort=40, tidy=False, whim=0.9),
    "normal": Player(widths=(3, 2), effort=150, tidy=True),
}
