"""Maria's computer players."""

from engine.bots import Bot
from engine.bots.maria.player import Player

BOTS: dict[str, Bot] = {
    "easy": Player(farsighted=False, shrewd=False),
    "normal": Player(farsighted=True, shrewd=True),
}
