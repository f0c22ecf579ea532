"""The computer players of Maria's advanced game."""

from engine.bots import Bot
from engine.bots.maria.advanced.player import AdvancedPlayer

BOTS: dict[str, Bot] = {
    "easy": AdvancedPlayer(wary=False, shrewd=False),
    "normal": AdvancedPlayer(wary=True, shrewd=True),
}
