"""What things are worth in the advanced game. A victory marker is the yardstick, at 10."""

from engine.bots.maria.weights import Temper
from engine.maria.advanced_state import Kind
from engine.maria.powers import AUSTRIA, FRANCE, PRAGMATIC, PRUSSIA

_INVADER = Temper(
    ambition=0.75,
    vigilance=0.35,
    zeal=0.7,
    attrition=0.02,
    caution=0.25,
    dread=0.5,
    train_care=0.6,
    leash=0.15,
    recruit=2.5,
)
TEMPERS = {
    FRANCE: _INVADER._replace(vigilance=0.55),
    PRUSSIA: _INVADER._replace(ambition=0.95),
    # Austria has two enemies to one hand, so it is sparing with its cards.
    AUSTRIA: Temper(
        ambition=1.15,
        vigilance=1.1,
        zeal=1.0,
        attrition=-0.14,
        caution=0.9,
        dread=0.7,
        train_care=0.6,
        leash=0.04,
        recruit=1.5,
    ),
    PRAGMATIC: _INVADER._replace(
        ambition=1.0, vigilance=0.85, caution=0.4, zeal=0.9, attrition=-0.03, recruit=2.2
    ),
}
POINTS = {FRANCE: 0.2, PRUSSIA: 0.2, AUSTRIA: 0.6, PRAGMATIC: 0.35}  # Of cards, played or bid.

# Victory markers
MARKER = 10.0
CLOSING_IN = 2.5  # With one left in the pool, a marker is worth this many more; with two, half.
# The share of a marker that a rival's costs. France, with two maps to conquer, is the quickest.
RIVALRY = {FRANCE: 0.8, PRUSSIA: 0.2, AUSTRIA: 0.1, PRAGMATIC: 0.1}
LEADING = 1.2  # How much more in the last turn, if he is sure to lead on winter scores.
WINTER_DOUBT = 1.2  # By how much a pool may yet change before each winter.
ABOUT_TO_WIN = 2  # With no more than this in its pool.
CAPITAL = 6.0  # München or Dresden, whose loss stops a minor power's income.
SITE = 1.5  # Any major fortress.
# The share of their box that a Rhine elector is worth to a power that lacks 0, 1, 2 or more for it.
ELECTORS = (0.25, 0.9, 0.35, 0.25)
VOTE = 0.35  # The share of the Emperor's box that one vote stands for.
MARCHING_OUT = 0.3  # The share of its set-aside markers that holds back a power that is behind.

# Major victories
ROUTED_WITHOUT_CARDS = 0.9  # The odds that a defeat is a major one,
ROUTED_WITH_CARDS = 0.2  # and if the loser has cards enough to choose his moment.
GLORY = 0.7  # How much of a battle's markers counts when attacking,
DISGRACE = 0.35  # and when open to attack.
NEEDED_FOE = 10.0  # What it costs to beat an enemy whose strength is as welcome as one's own,
USUAL_FOE = -0.5  # beside one whose strength is worth this.

# Strength. Each power spends these shares of it against these others.
FRONTS = {
    FRANCE: {AUSTRIA: 0.6, PRAGMATIC: 0.4},
    PRUSSIA: {AUSTRIA: 1.0},
    AUSTRIA: {FRANCE: 0.5, PRUSSIA: 0.5},
    PRAGMATIC: {FRANCE: 1.0},
}
HINDRANCE = 0.8  # What strength does to hold others back, beside what it gains for its owner.
CARD = 1.4
CORPS = 7.0
SAXON_ARMY = 9.0
HORIZON = 5  # The draws for which a marker is expected to stay on its box.
DRIFT = (0.6, 0.14, 0.06)  # How much a box counts, and those one and two away on each side.

# Bidding
RIVAL_BIDS = 0.65  # The odds that a power that wants a card has a bid for it.
RIVAL_PICKS = 0.6  # The odds that a power that wants a card gets it, if it is left.
BLUFFS = 0.3  # How often a card is laid for show, when none is bid.
SAVED = 0.12  # What a point of influence is worth in a later turn.

# Road to War: what a level of tension is worth. Time favours Austria (R6).
EAGERNESS = {FRANCE: 0.25, PRUSSIA: 0.25, AUSTRIA: -0.4, PRAGMATIC: -0.1}

# Peace
SILESIAN_HOME = 5.0  # Supply there for nothing, a re-entry site and the second train.
RESPITE = 14.0  # Two turns without war, to a power that is hopelessly outmatched.
FREE_HAND = 9.0  # To Austria, two turns in which to fight France alone.

# Deals
PROFIT = 0.2  # The least for which a deal is made.
PROMISES = {  # For each turn, between powers that are in touch.
    Kind.NO_COMBAT: 2.5,
    Kind.SPARE_TRAINS: 0.7,
    Kind.NO_CONQUEST: 4.0,
    Kind.OPEN_SUPPLY: 0.5,
    Kind.NO_HUSSARS: 1.2,
}
IN_TOUCH = 5  # In roads. From further off, a promise is worth less.
LATER_DRAW = 0.9  # What a card that it is to get counts for, beside the one before.
MISTRUST = 0.8  # Another's promise counts for this much of one's own.
CARD_IN_REACH = 0.5  # The odds of picking a given card that is on offer,
CARD_TO_COME = 0.15  # and, in each later turn, one that moves a given marker.
