"""Maria's reasons: what an answer's preview shows, or else what such an answer is for."""

from collections import Counter
from functools import partial

from engine.core.contract import DECLINING, Asking
from engine.core.deeds import Deed
from engine.core.events import Weight
from engine.core.words import counted, listed
from engine.maria.advanced.view import AdvancedView
from engine.maria.cards import FACES, SUITS
from engine.maria.queries.politics import bid_influence
from engine.maria.view import View
from engine.reasons import road_to_war
from engine.reasons.case import Answer, Case
from engine.reasons.shape import sentence

_MOST_DEEDS = 4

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


def explain(case: Case) -> list[tuple[str, ...]]:
    view = case.game.view(case.state, case.game.player_at(case.state, case.seat))
    if any(each.playouts for each in case.answers):
        return road_to_war.explain(case, partial(_told, case, view))
    return [tuple(map(sentence, _reasons(case, view, each))) for each in case.answers]


def _reasons(case: Case, view: View, answer: Answer) -> list[str]:
    if not answer.choices:
        return []
    reasons = [_told(case, view, answer)]
    if tension := sum(line.tension or 0 for line in answer.preview.lines):
        reasons.append(f"tension {tension:+d}")
    return reasons


def _told(case: Case, view: View, answer: Answer) -> str:
    told = _deeds(case, answer) or _purpose(case, view, answer) or _of_the_cards(case, answer)
    return told or answer.choices[0].label


def _deeds(case: Case, answer: Answer) -> str:
    deeds: list[str] = []
    for line in answer.preview.lines:
        if line.seat and line.weight is Weight.EFFECT and line.kind not in (Deed.IN_VAIN, Deed.LAY):
            who = "" if line.seat == case.seat and deeds else f"{case.game.short_name(line.seat)} "
            deeds.append(who + line.text)
    return "; ".join(deeds[:_MOST_DEEDS])


def _of_the_cards(case: Case, answer: Answer) -> str:
    first, prompt = answer.choices[0], case.prompt
    if first.id in DECLINING:
        return first.warning or ("spends no card" if prompt.pool else "leaves things as they stand")
    if prompt.pool and prompt.asking in (Asking.MARK, Asking.PAY):
        kept = Counter(prompt.pool) - Counter(each.card or "" for each in answer.choices)
        return f"keeps {listed(case.game.card(each).name for each in kept.elements()) or 'nothing'}"
    if first.id.startswith("discard"):
        return "gives it up unused"
    return ""


def _points(view: View, power: str, suit: str) -> str:
    totals = view.powers[power].suit_totals if power in view.powers else None
    return counted(totals[suit] if totals else 0, "point")


def _purpose(case: Case, view: View, answer: Answer) -> str:
    first, last = answer.choices[0], answer.choices[-1]
    verb, power = first.id.partition(" ")[0], case.prompt.owner or case.seat
    if verb == "bid" and first.card in FACES and isinstance(view, AdvancedView):
        if bid_influence(view, power, first.card) is None:
            return "It gives no influence and comes back to your hand, but the others cannot tell"
        return "The most influence picks a Political Card first; this card is then spent"
    if view.battle and verb == "pass":
        loss = counted(view.battle.loss, "troop")
        return f"Ends the battle at a loss of {loss}, and saves your cards"
    cities = [choice.place for choice in answer.choices if choice.place]
    if cities and verb in ("move", "march", "to", "site"):
        piece = view.pieces.get(first.piece or last.piece or "")
        suit, power = view.edition.board.town(cities[-1]).suit, piece.power if piece else power
        if suit in SUITS and (piece is None or piece.rank):
            return f"Stands in {SUITS[suit]}, where you hold {_points(view, power, suit)}"
        return "Supplies your generals within reach of it"
    if verb == "trump" and (suit := first.id.partition(" ")[2]) in SUITS:
        return f"{_BY_VERB[verb]}; you hold {_points(view, power, suit)} in it"
    return _BY_VERB.get(verb, "")
