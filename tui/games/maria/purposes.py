"""What an answer is for, where its preview says little: the words of a hint's reason."""

from engine.core.contract import Seat
from engine.core.words import counted
from engine.maria.advanced.view import AdvancedView
from engine.maria.cards import FACES, SUITS
from engine.maria.queries.politics import bid_influence
from engine.maria.view import View
from engine.study import Advice

_BY_VERB = {
    "trump": "Bids in that suit will count, and all others are bluffs",
    "save": "Your influence waits on the display, and adds to your next bid",
    "pick": "You decide what the card does, and nobody else can take it",
    "recruit": "Each troop counts in every battle, but the cards that pay for it are gone",
    "peace": "Prussia would keep Silesia, and be neutral for a while",
    "send": "He is off the map until the track lets him back",
    "hussar": "An enemy whose supply must pass it pays cards",
    "reenter": "Costs cards, but lets your generals abroad be supplied from there",
    "attack": "If it is won, any other battle against that force lapses",
    "retreat": "The beaten force must fight on from there",
    "supply": "He stays in supply, and loses no troop",
    "command": "His power plays the cards in this stack's battles",
    "subsidy": "Bavaria gets the card that France would have drawn",
    "return": "One of the new troops brings him back to the map",
    "vote": "The Emperor's patron gains a victory box",
    "reduce": "France needs fewer markers to win, while it keeps out of Austria",
    "troop": "Nobody else sees how your troops are shared",
}


def _points(view: View, power: str, suit: str) -> str:
    totals = view.powers[power].suit_totals if power in view.powers else None
    return counted(totals[suit] if totals else 0, "point")


def purpose(view: View, seat: Seat, advice: Advice) -> str:
    first, last = advice.choices[0], advice.choices[-1]
    verb, power = first.id.partition(" ")[0], advice.prompt.owner or seat
    if verb == "bid" and first.card in FACES and isinstance(view, AdvancedView):
        if bid_influence(view, power, first.card) is None:
            return "It gives no influence and comes back to your hand, but the others cannot tell"
        return "The most influence picks a Political Card first; this card is then spent"
    if view.battle and verb == "pass":
        loss = counted(view.battle.loss, "troop")
        return f"Ends the battle at a loss of {loss}, and saves your cards"
    cities = [choice.place for choice in advice.choices if choice.place]
    if cities and verb in ("move", "march", "to", "site"):
        piece = view.pieces.get(first.piece or last.piece or "")
        suit, power = view.edition.board.town(cities[-1]).suit, piece.power if piece else power
        if suit in SUITS and (piece is None or piece.rank):
            return f"Stands in {SUITS[suit]}, where you hold {_points(view, power, suit)}"
        return "Supplies your generals within reach of it"
    if verb == "trump" and (suit := first.id.partition(" ")[2]) in SUITS:
        return f"{_BY_VERB[verb]}; you hold {_points(view, power, suit)} in it"
    return _BY_VERB.get(verb, "")
