"""The weights of `hard` that are not fitted. As for `normal`, a usual marker is 10 to 15."""

from engine.bots.maria import weights as intro
from engine.bots.maria.advanced import weights as advanced
from engine.maria.powers import AUSTRIA, FRANCE, PRAGMATIC, PRUSSIA

UNIT = 0.028  # The log odds of winning that one unit of worth stands for.

# Prices. The fit is noisy, so each is kept within bounds.
SURENESS = 0.7  # How far it trusts the evaluation about who is ahead.
LOOMING = 0.6  # The share of the next two markers' average that counts for the first.
MARKER_RANGE = (2.5, 50.0), (7.0, 50.0)  # Another player's, and its own.
POINT_RANGE = 0.05, 0.7
TEMPO = 1.5
MINOR_CARDS = 0.5
TROOPS = 1.0
HARRIED = 0.45
AMBITION = VIGILANCE = 1.0
TROOP_RANGE = 3.5, 6.0  # In points.
OWN_CARDS = FOE_CARDS = 1.0
RECRUIT = 0.53  # The share of a troop's price in points that it pays from its longest suit.

# Battles
GENERAL = 2.0  # In troops, beyond those that he has.
FIELD = 1.2
ROAD_OF_RETREAT = 0.4
BOLD, WARY = 0.7, 0.2  # The odds of an attack by an enemy who feels the stronger, and the weaker.
BAIT = 0.4  # How much it counts that an enemy's attack would go badly for him.
ZEAL = 1.0

INTRO_TEMPERS = {
    FRANCE: intro.ATTACKER._replace(vigilance=0.2, caution=0.2),
    PRUSSIA: intro.ATTACKER._replace(vigilance=0.2, caution=0.2),
    AUSTRIA: intro.DEFENDER,
}
ADVANCED_TEMPERS = {
    FRANCE: advanced.TEMPERS[FRANCE],
    PRUSSIA: advanced.TEMPERS[PRUSSIA],
    AUSTRIA: advanced.TEMPERS[AUSTRIA],
    PRAGMATIC: advanced.TEMPERS[PRAGMATIC],
}
CAUTION = 1.0
POLITICS = 1
FEW, PLENTY = 10, 24  # Points in a suit.
LAST_POINTS, USUAL_POINTS = 1.4, 1.05
IN_THE_LAST_TURN, EACH_TURN_MORE = 0.2, 0.3  # The share of their price that cards keep.
ROUT = 3  # In troops.
PRESENCE = 0.2
CORNERED = 0.4
ALARM = 0.7
HUNGER = 1.5
TRAIN_CARE = 2.0
