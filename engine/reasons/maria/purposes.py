"""Any other answer: what its preview shows, or else what such an answer is for."""

from collections import Counter
from collections.abc import Mapping

from engine.core.contract import DECLINING, Asking
from engine.core.deeds import Deed
from engine.core.events import Weight
from engine.core.words import counted, listed
from engine.maria.cards import FACES, SUITS, worth
from engine.maria.powers import POWER_BY_ID
from engine.maria.view import View
from engine.maria.winter import TROOP_PRICE
from engine.reasons.case import Answer, Case
from engine.reasons.shape import sentence

_MOST_DEEDS = 4

_BY_VERB = {
    "peace": "Prussia would keep Silesia, and be neutral for a while",
    "send": "He is off the map until the track lets him back",
    "attack": "What it uses up is gone for the next battle, but a beaten force fights no other",
    "reenter": "It costs cards, but your generals abroad can be supplied from there",
    "supply": "He stays in supply, and loses no troop",
    "command": "His power plays the cards in this stack's battles",
    "subsidy": "Bavaria gets the card that France would have drawn",
    "return": "One of the new troops brings him back to the map",
    "vote": "The Emperor's patron gains a victory box",
    "reduce": "France needs fewer markers to win, while it keeps out of Austria",
}


def reasons(case: Case, answer: Answer) -> tuple[str, ...]:
    return (sentence(told(case, answer)),) if answer.choices else ()


def told(case: Case, answer: Answer) -> str:
    view = case.game.view(case.state, case.game.player_at(case.state, case.seat))
    if case.prompt.asking is Asking.PAY:
        return _payment(case, view, answer)
    text = _deeds(case, answer) or _purpose(case, view, answer) or _of_the_cards(case, answer)
    return text or answer.choices[0].label


def _payment(case: Case, view: View, answer: Answer) -> str:
    cards = [FACES[each.card] for each in answer.choices if each.card in FACES]
    over, totals = worth(cards) - case.prompt.amount, _totals(case, view)
    left = [
        f"{totals.get(suit, 0) - worth(each for each in cards if each.suit == suit)} in {sign}"
        for suit, sign in SUITS.items()
        if any(each.suit == suit for each in cards)
    ]
    wastes = f"overpays by {over}" if over > 0 else "wastes no point"
    return f"it {wastes}, and leaves you {listed(left) or 'your suits'}"


def _totals(case: Case, view: View) -> Mapping[str, int]:
    return view.powers[case.prompt.owner or case.seat].suit_totals or {}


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
    if prompt.pool and prompt.asking is Asking.MARK:
        kept = Counter(prompt.pool) - Counter(each.card or "" for each in answer.choices)
        return f"keeps {listed(case.game.card(each).name for each in kept.elements()) or 'nothing'}"
    if first.id.startswith("discard"):
        return "gives it up unused"
    return ""


def _purpose(case: Case, view: View, answer: Answer) -> str:
    verb, _, what = answer.choices[0].id.partition(" ")
    if verb == "trump":
        hand = case.state.hands[POWER_BY_ID[case.prompt.owner or case.seat]]
        highest = max((card.value for card in hand if card.suit == what), default=0)
        held = counted(_totals(case, view).get(what, 0), "point")
        bid = f"you could bid up to {highest}, out of {held}" if highest else "you hold none"
        return f"only that suit and Reserves count as bids; {bid}"
    if case.prompt.asking is Asking.SHARE:
        added = Counter(each.id for each in answer.choices)
        gifts = (
            f"{added[it.option]} to {it.label}" for it in case.prompt.shares if added[it.option]
        )
        return f"it gives {listed(gifts)}, and nobody else sees how"
    if any(each.id.startswith("recruit ") for each in case.prompt.choices):
        points = sum(_totals(case, view).values())
        if verb != "recruit":
            return f"it keeps all your {counted(points, 'point')} of cards for battles and supply"
        left = counted(max(0, points - TROOP_PRICE * int(what)), "point")
        return f"each troop counts in every battle; at most {left} of cards are left"
    return _BY_VERB.get(verb, "")
