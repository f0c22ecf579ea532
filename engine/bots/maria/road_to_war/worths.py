"""What Prelude cards are worth, on the advanced game's scale: a victory marker is 10."""

from engine.bots.maria.beliefs import A_CARD
from engine.bots.maria.worths import CARD, TROOP
from engine.maria.powers import PRELUDE_ORDER, Power
from engine.maria.road_to_war.card import Armament, FaceUp, PreludeCard
from engine.maria.road_to_war.conditions import Condition, FirstBlow, SaxonyLeaves, SilesiaIsWon
from engine.maria.road_to_war.uses.base import Use
from engine.maria.road_to_war.uses.battle import Rearguard, Strike
from engine.maria.road_to_war.uses.movement import Forage, Haste, Levy, Wagons
from engine.maria.state import State

# History cards
MARCHES = (0.4, 0.3, 0.2)  # The first piece, the second and the third.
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
UNSEEN = 8  # In points, an Armament that lies face down.

_WHIM, _BLURRED = 2.0, 40  # The second for each unit of a level's blur.

# In the war
HASTE_GAIN = 0.1  # What the longer move must gain over the best ordinary one, in log odds.
ENVOY_HAND = 4  # With fewer cards it does not spend two on a bid.


def whim(blur: float) -> float:
    """At most so much is added to a card or a half at random, so that a bot cannot be read."""
    return _WHIM + _BLURRED * blur


def _use(use: Use) -> float:
    match use:
        case Strike(value):
            return STRIKE_POINT * value
        case Rearguard(troops):
            return IN_NEED * TROOP * troops
        case Levy(troops):
            return AT_HOME * TROOP * troops
        case Haste(cities):
            return HASTE_CITY * cities
        case Forage(troops):
            return ABROAD * TROOP * troops + FACE_UP
    return WAGONS if isinstance(use, Wagons) else ENVOY


def laid_worth(card: PreludeCard) -> float:
    """What it will bring its owner in the war."""
    if isinstance(card, FaceUp):
        return ODDS[type(card.condition)] * CARD * card.cards
    assert isinstance(card, Armament)
    return _use(card.use) - PRICE * card.cost


def laid_points(state: State, power: Power, *, seen: bool) -> float:
    """What it has laid in the Prelude, in points of Tactical Cards."""
    if not state.prelude.decks or power not in PRELUDE_ORDER:
        return 0.0
    player = PRELUDE_ORDER.index(power)
    armaments, face_up = state.prelude.armaments[player], state.prelude.face_up[player]
    known = sum(map(laid_worth, face_up + armaments if seen else face_up)) * A_CARD / CARD
    return known if seen else known + UNSEEN * len(armaments)
