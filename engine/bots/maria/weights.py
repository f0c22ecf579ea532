"""What things are worth to a bot. A fortress is the yardstick, at 10."""

from typing import NamedTuple


class Temper(NamedTuple):
    """How much a role makes of each part of a position."""

    ambition: float  # Fortresses that it may take later.
    vigilance: float  # Its own, that it may lose.
    zeal: float  # The troops and cards won or lost by attacking,
    caution: float  # and by being attacked.
    dread: float  # And, either way, what a rout costs beyond a cheap defeat.
    attrition: float  # Each point of cards that its attack makes both sides spend.
    train_care: float  # A train within an enemy's reach.
    leash: float  # The cost of each road between a general and his train, even at home.
    recruit: float  # What a new troop is worth, in points of the longest suit.


ATTACKER = Temper(
    ambition=0.8,
    vigilance=0.17,
    zeal=0.5,
    attrition=0.05,
    caution=0.09,
    dread=0.55,
    train_care=0.5,
    leash=0.17,
    recruit=2.5,
)
DEFENDER = Temper(
    ambition=0.5,
    vigilance=1.0,
    zeal=1.0,
    attrition=-0.03,
    caution=0.6,
    dread=0.2,
    train_care=0.8,
    leash=0.02,
    recruit=2.5,
)

# Fortresses
FORTRESS = 10.0
CAPITAL = 7.0  # München or Dresden, whose loss stops a minor power's income.
HOME_FORTRESS = 0.5  # Any other that scores nothing.
VICTORY = 200.0
CLOSING_IN = 3.0  # With one marker to go, a fortress is worth this many more; with two, half that.
HASTE = 0.1  # An attacker's fortresses gain this share of their worth each turn.
FORLORN = 0.5  # The share left to those of an attacker who is far behind the calendar,
BRISK_PACE = 2.0  # which is to need more than this many a turn.

# Prospects: the share of a fortress's worth that is counted from 0, 1, 2... roads away
PROSPECT = (0.6, 0.57, 0.54, 0.45, *(0.39 * 0.82**roads for roads in range(60)))
NEXT_IN_LINE = (1.0, 0.6, 0.35)  # For a force's best three.
SUPPORT = 0.35  # For its best, if other forces are nearer to all.
PROTECTED = 0.4  # The share left if the protector cannot be beaten,
BEATABLE = 0.45  # and how much more if he surely can.
CAN_WAIT = 0.07  # The share of its worth that a fortress loses for each road by which the enemy is
OUT_OF_THE_WAY = 8  # further from it than this, early in the game,
WAITS_AT_MOST = 0.55  # down to this share.
FORESTALLED = 0.4  # The share left to one that the other attacker can take first,
OCCUPIED = 1.5  # unless a general keeps him out by standing on it.
FACE_DOWN = 0.6

# Protection: the odds that a fortress is assailed by an enemy 0, 1, 2... roads away
DANGER = (0.7, 0.7, 0.7, 0.55, *(0.4 * 0.85**roads for roads in range(60)))
IMMINENT = 3  # From this near, he may take it in his next move.
DRIVEN_OFF = (0.2, 0.55, 0.8, 0.95)  # The odds that a defeat takes a protector out of range.
ALWAYS_AT_RISK = 0.1
IN_TIME = 0.5  # What a general just too far away to protect is worth, beside one who does,
TOO_LATE = 0.2  # and if the danger is imminent.
EACH_ROAD_FURTHER = 0.85

# Battles
TROOP = 1.6
GENERAL = 4.0  # Beyond his troops.
POINT = 0.2  # Of a Tactical Card.
FIELD = 1.2  # Winning at all.
ROAD_OF_RETREAT = 0.4
CHEAP_DEFEAT = 2.2  # The troops lost by a side with cards enough to choose its moment,
DEAR_DEFEAT = 7.0  # and by one with none to choose from.
CARDS_ENOUGH = 18  # In points.
ROUT = 6.0  # A defeat that costs more is one.
COMMITTED = 0.7  # The share of its suit that the loser plays.
SOME_DAY = 0.8  # The share of the odds of defeat that is counted while nobody is in reach.
CHOSEN_GROUND = 0.3  # Standard deviations by which an enemy is stronger in the suit he stands in.
CHOICE_OF_SUIT = 0.45  # Standard deviations that an attacker gains by each further suit on offer.

# Supply
PATH = (0.0, 0.0, 0.1, 0.25, 0.45, 0.7, 1.2)  # What hussars may make of a path of each length.
CUT_OFF = 7.0
STILL_CUT_OFF = 4.0  # More, for a general who is already face-down.
ROAD_TO_SUPPLY = 0.7
TRAIN = 2.5
DEPENDANT = 6.0  # More, for each general abroad who lives on it.
NEW_TRAIN = 1.2  # The cards that it costs.
ROAD = 0.01  # So that nobody marches for nothing.

# Cards as money
SUIT_USE = (1.0, 0.8, 0.6, 0.5)  # What a point is worth in the longest suit, the next, and so on,
SUIT_AT_HAND = 0.25  # and how much more where a general stands.
RESERVE_USE = 1.6
RETURNING_GENERAL = 8.0
TROOPS_TO_RETURN = 2  # With fewer, he stays away.

# Timing
AFTER_THE_END = 0.1  # The share left to all but conquests in an attacker's last stage.
