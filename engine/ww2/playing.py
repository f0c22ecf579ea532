"""Playing a regular card, in the Play step or by another card's leave (B63 to B68, B73)."""

from __future__ import annotations

from functools import lru_cache

from engine.core.contract import Choice
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Weight
from engine.ww2 import tableau, unseen
from engine.ww2.card import AIR_POWER, BASIC, BOLSTER, RESPONSE, STATUS, Card
from engine.ww2.effects.targeting import OnSpace
from engine.ww2.events import Shown, Verb
from engine.ww2.parts import Use
from engine.ww2.pending import PickCountry, Resolve
from engine.ww2.piles import take_from_hand
from engine.ww2.reactions import Open, Pay, is_futile
from engine.ww2.state import State
from engine.ww2.windows import Trigger, Window


@lru_cache(maxsize=4096)
def use_of(card: Card, *, play_step_card: bool = False) -> Use:
    trigger = Trigger(Window.CARD_PLAYED, card.owner, card=card, play_step_card=play_step_card)
    return Use(card, card.owner, trigger)


def playable(state: State, card: Card) -> bool:
    """B68: a basic card needs a legal target, and any other only what it says that it needs."""
    kind = card.kind
    if kind is BASIC:
        assert card.effect is not None
        return card.effect.has_target(state, use_of(card))
    if kind is BOLSTER or kind is AIR_POWER:
        return False
    if card.when is not None:
        return True
    return (card.needs is None or card.needs.holds(state, use_of(card))) and _affordable(
        state, card
    )


def _affordable(state: State, card: Card) -> bool:
    if not card.costs:
        return True
    use = use_of(card)
    has_cards = card.hand_cost <= unseen.spare_cards(state, use)
    return has_cards and all(cost.payable(state, use) for cost in card.costs)


def why_not_play(state: State, card: Card) -> Refusal:
    """Explain a card that is not `playable`."""
    if card.kind is BOLSTER:
        return Refusal("T26", "you are asked when a Bolster fits", "it is never your play")
    if card.kind is AIR_POWER:
        return Refusal("T12", "Air Power waits for your Air step", "it is never your play")
    if not _affordable(state, card):
        return Refusal("B77", f"you cannot pay for {card.name}", f"it costs {card.price()}")
    if card.needs:
        return Refusal("B68", f"{card.name} cannot be played now", f"only if {card.needs.text()}")
    assert isinstance(card.effect, OnSpace)
    return Refusal("B68", f"{card.name} has no legal space", card.effect.requirement())


def achieves_nothing(state: State, card: Card) -> bool:
    """Judged from what the card's owner knows."""
    if card.kind is STATUS or card.kind is RESPONSE or card.effect is None:
        return False
    return is_futile(state, use_of(card))


def play_choice(state: State, card: Card) -> Choice:
    verb = "Lay" if card.kind in (STATUS, RESPONSE) else "Play"
    warning = f"{card.name} would achieve nothing now" if achieves_nothing(state, card) else ""
    return Choice(f"play {card.id}", f"{verb} {card.name}", card=card.id, warning=warning)


def play_from_hand(state: State, card: Card, *, play_step_card: bool = False) -> None:
    take_from_hand(state, card, openly=card.kind is not RESPONSE)
    play(state, card, play_step_card=play_step_card)


def play(state: State, card: Card, *, play_step_card: bool = False) -> None:
    """Play a card that has left its pile."""
    if card.kind is STATUS or card.kind is RESPONSE:
        tableau.lay(state, card, Weight.ACTION)
        return
    state.played[card.owner] += (card,)  # B67
    state.emit(Shown, card, Verb(Deed.PLAY, "B49", "plays"))
    use = use_of(card, play_step_card=play_step_card)
    state.then(*[Pay(cost, use) for cost in card.costs], Open(use.trigger), Resolve(use))
    if card.pick:
        state.then(PickCountry(card.owner, use))
