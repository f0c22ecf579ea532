"""The weights of `hard` that are not fitted. As for `normal`, a usual marker is 10 to 15."""

from typing import NamedTuple

from engine.bots.maria.advanced.weights import TEMPERS
from engine.bots.maria.weights import ATTACKER, DEFENDER, Temper
from engine.maria.powers import AUSTRIA, FRANCE, PRAGMATIC, PRUSSIA, Power


class Style(NamedTuple):
    """How a role departs from the fitted prices."""

    tempo: float  # Markers, since one that is placed sooner also frees a general for the next.
    own_cards: float
    foe_cards: float
    recruit: float  # What a new troop is worth, in points of the longest suit.
    temper: Temper


_INVADER = ATTACKER._replace(ambition=0.92, vigilance=0.2, caution=0.5, dread=0.45, train_care=1.0)
# An attacker of the introductory game usually ends it with cards to spare.
_INTRODUCTORY = {
    FRANCE: Style(1.95, 0.8, 1.25, 2.8, _INVADER),
    PRUSSIA: Style(1.95, 0.8, 1.25, 2.6, _INVADER),
    AUSTRIA: Style(1.4, 1.2, 0.95, 3.3, DEFENDER._replace(caution=0.9, train_care=1.2)),
}
_ADVANCED = {
    FRANCE: Style(
        1.3, 1.05, 1.0, 2.1, TEMPERS[FRANCE]._replace(ambition=0.95, caution=0.52, train_care=1.2)
    ),
    PRUSSIA: Style(1.38, 1.0, 1.1, 2.1, TEMPERS[PRUSSIA]._replace(caution=0.5, train_care=1.2)),
    AUSTRIA: Style(1.2, 1.25, 0.9, 1.5, TEMPERS[AUSTRIA]._replace(ambition=1.3, train_care=1.2)),
    PRAGMATIC: Style(1.38, 1.0, 1.1, 2.1, TEMPERS[PRAGMATIC]._replace(train_care=1.2)),
}


def style_of(major: Power, *, pools: bool) -> Style:
    return (_ADVANCED if pools else _INTRODUCTORY)[major]


UNIT = 0.028  # The log odds of winning that one unit of worth stands for.

# Prices. The fit is noisy, so each is kept within bounds.
SURENESS = 0.7  # How far it trusts the evaluation about who is ahead.
LOOMING = 0.6  # The share of the next two markers' average that counts for the first.
MARKER_RANGE = (2.5, 50.0), (7.0, 50.0)  # Another player's, and its own.
POINT_RANGE = 0.05, 0.7
IN_THE_WAY = 0.4  # The least share of its own price: a power that cannot win still fights.
TROOP_RANGE = 3.3, 5.7  # In points.
MINOR_CARDS = 0.5  # The share of its patron's price.
IN_THE_LAST_TURN, EACH_TURN_MORE = 0.2, 0.3  # The share of their price that cards keep.
FULL_HAND, SPARE_POINT = 80, 0.005  # How much more it pays for a troop with each point beyond.
FEW, PLENTY = 10, 24  # Points in one suit,
LAST_POINTS, USUAL_POINTS = 1.4, 1.05  # and the share of the price that each has below these.

# Battles
GENERAL = 2.0  # In troops, beyond those that he has.
ROUT = 3  # A defeat that costs more troops is one.
PRESENCE = 0.2  # The share of the nearest fortresses' worth that hangs on a force being there.
GROUND = 0.5  # How much of that a plan counts, beside its prospects and the fortresses' guard.
OVERRUN = 1.2  # It allows for a battle that takes more cards than is expected.
NEEDED_AGAIN = 1.5  # The price of a suit in which another battle is still to be fought.
CORNERED = 0.4  # The odds that a force with one free road is beaten from that side.

# Fortresses
# The share of a prospect that is left if its protector cannot be beaten, and more if he surely can.
PROTECTED, BEATABLE = 0.25, 0.6
COULD_WAIT = 0.6  # The most of a conquest's worth that its prospects can have stood for.
OBSTRUCTED = 0.3  # The share of a fortress's worth that it costs to leave a train on it.

# Being attacked
BOLD, WARY = 0.62, 0.12  # The odds, if the enemy feels the stronger, and if the weaker.
FROM_AFAR = 0.7  # The share of them that is left if he needs all of his move, or is fought now,
SECOND_ASSAILANT = 0.35  # and that counts for each but the worst of one side's armies.
UNCOVERED = 0.5  # The odds that a fortress is lost before its beaten protector is back.
BAIT = 0.4  # How much it counts that an attack would go badly for the enemy.
ALARM = 0.7  # The least vigilance for a fortress that he can take with his next move.

# Supply
HUNGER = 1.5  # Beside what `normal` makes of a general out of supply.
HARRIED = 0.45  # The odds that hussars lie on a path within their range.
STARVED = 2.0  # An enemy general cut off, beyond his troops
HALTED = 0.5  # and the markers that he would have placed.
