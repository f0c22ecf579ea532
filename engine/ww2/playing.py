"""Playing a regular card, in the Play step or by another card's leave (B63 to B68, B73)."""

from __future__ import annotations

from engine.core.contract import Choice
from engine.core.errors import Refusal
from engine.core.events import Weight
from engine.ww2 import tableau
from engine.ww2.card import BASIC, RESPONSE, STATUS, Card, Trigger, Use, Window
from engine.ww2.effects.targeting import OnSpace
from engine.ww2.events import Shown
from engine.ww2.pending import PickCountry, Resolve
from engine.ww2.piles import take_from_hand
from engine.ww2.reactions import Open
from engine.ww2.state import State


def _use_of(card: Card, *, play_step_card: bool = False) -> Use:
    trigger = Trigger(Window.CARD_PLAYED, card.owner, card=card, play_step_card=play_step_card)
    return Use(card, card.owner, trigger)


def playable(state: State, card: Card) -> bool:
    """B68: a basic card needs a legal target. Any other can be played."""
    if card.kind is not BASIC:
        return True
    assert isinstance(card.effect, OnSpace)
    return card.effect.has_target(state, _use_of(card))


def no_target(card: Card) -> Refusal:
    assert isinstance(card.effect, OnSpace)
    return Refusal("B68", f"{card.name} has no legal space: {card.effect.requirement()}")


def achieves_nothing(state: State, card: Card) -> bool:
    """Judged from what the card's owner knows."""
    if card.kind is STATUS or card.kind is RESPONSE or card.effect is None:
        return False
    use = _use_of(card)
    if isinstance(card.effect, OnSpace):
        # A lone target is taken without a question, so its warning must come with the card.
        options = card.effect.options(state, use)
        return all(card.effect.choice(state, use, option).warning for option in options)
    if card.pick is None:
        return not card.effect.possible(state, use)
    return not any(
        card.effect.possible(state, use._replace(picked=country))
        for country in card.pick.candidates(state, use)
    )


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
    state.emit(Shown, card, "plays")
    use = _use_of(card, play_step_card=play_step_card)
    state.then(Open(use.trigger), Resolve(use))
    if card.pick:
        state.then(PickCountry(card.owner, use))
