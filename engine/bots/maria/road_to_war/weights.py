"""What Prelude cards are worth, on the advanced game's scale: a victory marker is 10."""

from engine.maria.road_to_war.conditions import Condition, FirstBlow, SaxonyLeaves, SilesiaIsWon

# History cards
MARCHES = (0.4, 0.3, 0.2)  # The first piece, the second and the third.
POINT = 0.23  # Of a card from the magazines.
SWAP = 0.5  # What a card is worth if another must go for it, as a share of one that is kept.
WORST_CARD = 0.7  # The share of a card that is lost by whoever may choose which goes.
PLEDGE = 1.0  # A card that lies on the display as influence, beside one in the hand.
EARLY_SHIFT = 0.8  # The share of a box's worth that counts while others may yet move the marker.
ODDS: dict[type[Condition], float] = {SilesiaIsWon: 0.4, SaxonyLeaves: 0.4, FirstBlow: 0.45}

# Armaments, before the card that they cost
STRIKE_POINT = 0.34  # It fits every suit, so it is dearer than a card's point.
IN_NEED = 0.75  # The odds of a defeat in which a rearguard saves all that it can.
AT_HOME = 0.7  # The odds that a levy finds room at home, early enough to matter.
HASTE_CITY = 1.1
ABROAD = 0.7  # And that a general abroad has room for what he forages.
FACE_UP = 0.5  # What the chance of turning him face-up adds.
WAGONS = 2.2
ENVOY = 2.3
PRICE = 0.7  # Of the least useful card.

WHIM = 2.0  # At most so much is added to a card or a half at random, so that a bot cannot be read.

# In the war
HASTE_GAIN = 3.0  # What the longer move must gain over the best ordinary one.
ENVOY_HAND = 4  # With fewer cards it does not spend two on a bid.
