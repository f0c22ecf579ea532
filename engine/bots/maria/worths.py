"""What the evaluation cannot see, judged by hand. Each is beside a Tactical Card, at `CARD`."""

from engine.maria.powers import AUSTRIA, FRANCE, PRAGMATIC, PRUSSIA

CARD = 1.4
POINT = 0.23
TROOP = 1.3
GENERAL = 4.0  # Beyond his troops.
MARKER = 10.0  # A usual one.
ABOUT_TO_WIN = 2  # With no more than this in its pool.

# Cards as money
SUIT_USE = (1.0, 0.8, 0.6, 0.5)  # What a point is worth in the longest suit, the next, and so on,
SUIT_AT_HAND = 0.25  # and how much more where a general stands.
RESERVE_USE = 1.6
SPARE = 0.3  # The least share of its price that a card keeps.
TROOPS_TO_RETURN = 2  # With fewer, an eliminated general stays away.

# Politics
CORPS = 7.0
SAXON_ARMY = 9.0
HORIZON = 5  # The draws for which a marker is expected to stay on its box.
DRIFT = (0.6, 0.14, 0.06)  # How much a box counts, and those one and two away on each side.
# The share of their box that a Rhine elector is worth to a power that lacks 0, 1, 2 or more for it.
ELECTORS = (0.25, 0.9, 0.35, 0.25)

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
PROFIT = 0.1  # The least for which a deal is made.
LATER_DRAW = 0.9  # What a card that it is to get counts for, beside the one before.
MINOR_CARD = 0.4  # What one for its minor power counts for.
MISTRUST = 0.2  # The share that it doubts of what another's promise seems to bring,
LEVERAGE = 3.0  # which is taken to be at most so many times what he gives up.
TIED_HANDS = 0.3  # For each move under a promise that could bind: chances that no plan foresees.
AHEAD = 0.45  # The chance of a player whom the others might unite against.
AID = 2  # The draws of a subsidy against him.
