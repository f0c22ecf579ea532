"""The game with Total War: its decks, its set-up and its turn (T1 to T5, P4)."""

from dataclasses import replace

from engine.ww2.brackets import AlsoFor, OrDeploy
from engine.ww2.card import BASIC, RULE, Card
from engine.ww2.cards import PRELUDE_DECKS, REGULAR_DECKS, with_copies
from engine.ww2.costs import FromHand
from engine.ww2.countries import ARMY, CONTROLLED, COUNTRIES, EVERY_COUNTRY, Country
from engine.ww2.edition import Edition
from engine.ww2.effects.control import one_of
from engine.ww2.effects.placing import Place
from engine.ww2.effects.supply import SuppliedThisTurn
from engine.ww2.parts import YOU, Effect, Reallocation
from engine.ww2.state import Pile
from engine.ww2.total_war.air_cover import AIR_ATTACK, AIR_DEFENSE
from engine.ww2.total_war.cards import ADDED, TAKEN_OUT
from engine.ww2.total_war.flying import Deploy, Marshal
from engine.ww2.total_war.steps import MARSHAL_ID, steps_of
from engine.ww2.total_war.triggers import AIR_ACTION


def _regular_deck(country: Country) -> Pile:
    """More copies of a basic card join the old ones. Any other card replaces its namesake."""
    cards = {card.id: card for card in REGULAR_DECKS[country] if card.id not in TAKEN_OUT}
    for card in ADDED[country]:
        old = cards[card.id].copies if card.kind is BASIC else 0
        cards[card.id] = replace(card, copies=old + card.copies, total_war=True)
    return with_copies(tuple(cards.values()))


def _with_bracket(card: Card) -> Effect:
    """P4"""
    match card.bracket, card.effect:
        case OrDeploy(where, with_army_only), Effect() as effect:
            return one_of(effect, Deploy(where, host=ARMY if with_army_only else None))
        case AlsoFor(minor), SuppliedThisTurn() as supplied:
            return replace(supplied, also=(minor,))
        case AlsoFor(minor), Place(owners=first) as placing if not isinstance(first, tuple):
            return replace(placing, owners=(card.owner if first is YOU else first, minor))
    raise TypeError(f"the bracket of {card.name} does not fit its effect")


def _prelude_deck(country: Country) -> Pile:
    return tuple(
        replace(card, effect=_with_bracket(card), total_war=True) if card.bracket else card
        for card in PRELUDE_DECKS[country]
    )


def _rules(country: Country) -> Pile:
    marshalling = Marshal(owners=(YOU, *CONTROLLED[country][1:]))  # T34
    marshal = Card(
        MARSHAL_ID, "Marshal", RULE, marshalling, AIR_ACTION, costs=(FromHand(1),), rule="T14"
    )
    return tuple(
        replace(rule, owner=country, total_war=True) for rule in (marshal, AIR_DEFENSE, AIR_ATTACK)
    )


EXPANDED = Edition(
    total_war=True,
    opening_hand=12,  # T4
    opening_discard=5,
    reallocation=Reallocation(cost=3),  # T8
    countries=EVERY_COUNTRY,
    regular_decks=tuple(map(_regular_deck, COUNTRIES)),
    prelude_decks=tuple(map(_prelude_deck, COUNTRIES)),
    turns=tuple(map(steps_of, COUNTRIES)),
    rules=tuple(map(_rules, COUNTRIES)),
)
