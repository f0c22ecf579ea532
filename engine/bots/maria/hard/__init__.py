"""Maria's `hard`, and the analysis behind its hints and its coach, for every scenario."""

from engine.bots.analysis import Analyst
from engine.bots.maria.hard.analyst import MariaAnalyst

ANALYST: Analyst = MariaAnalyst()
