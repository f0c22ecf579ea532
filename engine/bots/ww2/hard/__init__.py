"""WW2's `hard` bot, which also gives the hints and coaches."""

from engine.bots.analysis import Analyst
from engine.bots.ww2.hard.analyst import WW2Analyst

ANALYST: Analyst = WW2Analyst()
