"""The computer players of Road to War."""

from engine.bots import Bot
from engine.bots.maria.road_to_war.player import RoadPlayer

BOTS: dict[str, Bot] = {
    "easy": RoadPlayer(farsighted=False, shrewd=False),
    "normal": RoadPlayer(farsighted=True, shrewd=True),
}
