"""What things are worth to a bot. The unit is a victory point, unless a comment says otherwise."""

# Time
PATIENCE = 0.88  # What a point of income next round is worth, beside one now.
WINDING_DOWN = 6  # With fewer turns left than this, pieces and cards lose their worth.

# The map
PIECE = 0.9  # In supply.
STRANDED_PIECE = 0.2  # Out of supply, with a turn left in which to mend the line.
TARGET_IN_REACH = 0.3  # An enemy piece that could be battled.
HEMMED_IN = 2.5  # Having no land within reach, as an island without a navy.
ODDS = (0.32, 0.185, 0.11, 0.065, 0.04, 0.025)  # Of taking a space that is 1, 2, 3... cards away.
SECOND_IN_LINE = 0.3  # The share of those odds left when a teammate is nearer.
NO_ARMY_TO_SPARE = 0.85  # The share left when an army would have to be lifted.
DENIAL = 0.6  # The share of the enemy's loss that is counted in a prospect.
DOUBLY_HELD = 0.6  # The share of a prospect left when two enemies hold the space.
ARMED = 4  # With fewer cards than this, a country's prospects shrink.
MINOR_DRIVE = 0.3  # The share of its prospects left to France or China, which have no hand.

# The air
AIR_FORCE = 1.7  # In supply,
AIR_OVER_STAR = 0.4  # and this much more over a supply space,
AIR_AT_THE_FRONT = 0.9  # where an enemy could battle its host,
AIR_OVER_STAR_AT_THE_FRONT = 1.3  # where both hold,
AIR_IN_RANGE = 0.4  # and next to an enemy piece.

# Cards as a resource
SPARE_CARD = 0.27  # Any card in hand or deck,
NEEDED_CARD = 2.2  # and this much more when the country would run out before the end.
OWED_CARD = 0.55  # With Total War, this much more when it could not discard in every turn.
RESERVE = 1  # Spare cards at which half of that is felt,
RESERVE_SPREAD = 4  # and how gradually.
KEEPING = 0.25  # The share of a card's worth that it has while it waits in the hand,
HOLDING = 0.5  # or face down on the table.
FACE_DOWN = 3.0  # Another country's Response or Armament.
TYPICAL_CARD = 4.0  # What a draw brings.
POOR = 0.6  # The share of that below which a card is traded, if trading is free.
CHURN = 0.25  # The share of an improvement that is gained by discarding and drawing.
STUCK = 5.5  # With no play this good, reallocation is considered.
REALLOCATION = 1.8  # Its margin: the card would have come by itself in time.
REALLOCATION_RESERVE = 3  # Cards that must still be spare after it, except for an obvious play.
OBVIOUS = 13.0  # A play this good is never overlooked, at any level.

# What a card does, before it can be tried on the board
BASIC_CARD = 2.0
BASIC_PER_COPY = 0.5  # A deck holds most of the basic cards that its country needs most.
BUILDING_ARMIES = 1.0  # Only armies score.
NO_TARGET_YET = 0.7  # A share, for a basic card.
EACH_DUPLICATE = 0.75  # A share, for each further copy in the hand.
ACTION = 4.0  # A build or battle, where it is most wanted.
FOOTHOLD = 2.2  # A piece on a space that scores nothing.
STAR = 8.0  # Taking a supply space, or clearing one.
RESCUE = 5.0  # Saving a piece, or undoing what the enemy has just done.
MILLED_CARD = 0.65
FREE_STATUS = 7.0
FREE_ARMAMENT = 3.0
FREE_PLAY = 4.5
SIFTING = 0.7  # Arranging a deck, or trading cards with it.
AIR_ACTION = 3.0  # Deploying an air force, or removing one.
SMALL_RULE = 2.0  # A standing rule that seldom matters,
GREAT_RULE = 4.5  # and one that often does.
PASSING_SUPPLY = 1.8
LASTING_SUPPLY = 3.5
LASTING_INCOME = 1.3  # A factor: a Status that scores outlasts most pieces.
NEARNESS = (1.0, 0.75, 0.5, 0.3, 0.18)  # The odds of getting to a space 0, 1, 2... steps away,
REMOTE = 0.1  # and further.
UNMET = 0.7  # The share of those odds left to a condition that does not hold yet.
LIKELY = 0.8  # The odds that a common trigger comes in time,
UNLIKELY = 0.45  # and one that waits for a certain kind of card.
USES_PER_ROUND = 0.45  # Of a Status whose trigger is certain.
INSTEAD_OF_A_CARD = 0.45  # The share left to a Status that takes the turn's play.

# The Prelude
TENSION = 1.5  # A step up the track, for the Allies. The Axis wants the peace to last.
TENSION_PER_ROUND = 2.5  # In steps of the track.
PRELUDE_CARD = 0.45  # One that its owner will need,
SPARE_PRELUDE_CARD = 0.2  # and one that it will not.
PRELUDE_RESERVE = 3  # Cards never dug through, since enemies make it discard too (P24).
DIGGING = 1.0  # How much better than the cards on offer the rest of the deck must be.
