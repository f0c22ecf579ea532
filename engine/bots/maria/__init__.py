"""Maria's computer players."""

from engine.bots import Bot

BOTS: dict[str, Bot] = {}
