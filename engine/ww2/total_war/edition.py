"""The game with Total War: its decks, its set-up and its turn (T1 to T5, P4)."""

from dataclasses import replace

from engine.ww2.brackets import AlsoFor, OrDeploy
from engine.ww2.card import BASIC, RULE, Card
from engine.ww2.contents import Contents
from engine.ww2.costs import FromHand
from engine.ww2.countries import ARMY, CONTROLLED, COUNTRIES, EVERY_COUNTRY, Country
from engine.ww2.edition import Edition
from engine.ww2.effects.control import one_of
from engine.ww2.effects.placing import Place
from engine.ww2.effects.supply import SuppliedThisTurn
from engine.ww2.parts import YOU, Effect, Reallocation
from engine.ww2.selectors import as_tuple
from engine.ww2.state import Pile
from engine.ww2.total_war.air_cover import AIR_ATTACK, AIR_DEFENSE
from engine.ww2.total_war.cards import TAKEN_OUT
from engine.ww2.total_war.flying import Deploy, Marshal
from engine.ww2.total_war.steps import MARSHAL_ID, steps_of
from engine.ww2.total_war.triggers import AIR_ACTION

OPENING_HAND = 12  # T4


def merged(own: Pile, added: Pile) -> Pile:
    """More copies of a basic card join the old ones. Any other card replaces its namesake."""
    cards = {card.id: card for card in own if card.id not in TAKEN_OUT}
    for card in added:
        is_more = card.kind is BASIC
        cards[card.id] = (
            replace(card, copies=cards[card.id].copies + card.copies) if is_more else card
        )
    return tuple(cards.values())


def _cards(country: Country, contents: Contents) -> Pile:
    cards = merged(contents.cards[country], contents.added[country])
    return (*(with_bracket(card, country) for card in cards), *rules_of(country))


def with_bracket(card: Card, owner: Country) -> Card:
    return replace(card, effect=_bracketed(card, owner)) if card.bracket else card


def _bracketed(card: Card, owner: Country) -> Effect:
    """P4"""
    match card.bracket, card.effect:
        case OrDeploy(where, with_army_only), Effect() as effect:
            return one_of(effect, Deploy(where, host=ARMY if with_army_only else None))
        case AlsoFor(minor), SuppliedThisTurn() as supplied:
            return replace(supplied, also=(minor,))
        case AlsoFor(minor), Place(owners=first) as placing:
            owners = (owner,) if first is YOU else as_tuple(first)
            return replace(placing, owners=tuple(dict.fromkeys((*owners, minor))))
    raise TypeError(f"the bracket of {card.name} does not fit its effect")


def rules_of(country: Country) -> Pile:
    marshalling = Marshal(owners=(YOU, *CONTROLLED[country][1:]))  # T34
    marshal = Card(
        MARSHAL_ID, "Marshal", RULE, marshalling, AIR_ACTION, costs=(FromHand(1),), rule="T14"
    )
    return marshal, AIR_DEFENSE, AIR_ATTACK


def expanded(base: Edition, contents: Contents) -> Edition:
    return replace(
        base,
        total_war=True,
        opening_hand=OPENING_HAND,
        opening_discard=5,
        reallocation=Reallocation(contents.rulings.total_war_reallocation_cost),
        countries=EVERY_COUNTRY,
        catalogue=tuple(_cards(country, contents) for country in COUNTRIES),
        turns=tuple(map(steps_of, COUNTRIES)),
    )
