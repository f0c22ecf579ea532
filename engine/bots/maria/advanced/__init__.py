"""The computer players of Maria's advanced game."""

from engine.bots import Bot
from engine.bots.maria.advanced.player import AdvancedPlayer

BOTS: dict[str, Bot] = {
    "easy": AdvancedPlayer(farsighted=False, shrewd=False),
    "normal": AdvancedPlayer(farsighted=True, shrewd=True),
}
