"""Maria's computer players."""

from engine.bots import Bot
from engine.bots.maria.player import Player

BOTS: dict[str, Bot] = {
    "easy": Player(wary=False, shrewd=False),
    "normal": Player(wary=True, shrewd=True),
}
