"""Shorthand for writing down each kind of card."""

from dataclasses import replace
from typing import Any

from engine.ww2.card import ARMAMENT, BASIC, ECONOMIC, EVENT, HISTORY, RESPONSE, STATUS, Card
from engine.ww2.costs import FromHand
from engine.ww2.countries import ARMY, NAVY
from engine.ww2.effects.fighting import Battle
from engine.ww2.effects.placing import Build
from engine.ww2.parts import Cost, Effect, Standing, When
from engine.ww2.triggers import SCORING


def basics(*, armies: int, navies: int, land_battles: int, sea_battles: int) -> tuple[Card, ...]:
    """B63"""
    return (
        Card("build_army", "Build Army", BASIC, Build(ARMY), copies=armies),
        Card("build_navy", "Build Navy", BASIC, Build(NAVY), copies=navies),
        Card("land_battle", "Land Battle", BASIC, Battle(ARMY), copies=land_battles),
        Card("sea_battle", "Sea Battle", BASIC, Battle(NAVY), copies=sea_battles),
    )


def event(card_id: str, name: str, effect: Effect, **more: Any) -> Card:
    return Card(card_id, name, EVENT, effect, **more)


def economic(card_id: str, name: str, effect: Effect, **more: Any) -> Card:
    return Card(card_id, name, ECONOMIC, effect, **more)


def response(card_id: str, name: str, when: When, effect: Effect, **more: Any) -> Card:
    return Card(card_id, name, RESPONSE, effect, when, **more)


def status(card_id: str, name: str, when: When, effect: Effect, *costs: Cost, **more: Any) -> Card:
    return Card(card_id, name, STATUS, effect, when, costs=costs, **more)


def once_a_turn(card: Card) -> Card:
    return replace(card, once_per_turn=True)


def scoring(card_id: str, name: str, effect: Effect) -> Card:
    return status(card_id, name, SCORING, effect, automatic=True)


def standing(card_id: str, name: str, rule: Standing) -> Card:
    return Card(card_id, name, STATUS, standing=rule)


def history(card_id: str, name: str, tension: int, effect: Effect, **more: Any) -> Card:
    return Card(card_id, name, HISTORY, effect, tension=tension, **more)


def face_up(card_id: str, name: str, tension: int, when: When, effect: Effect, **more: Any) -> Card:
    """P27, P28"""
    return history(card_id, name, tension, effect, when=when, automatic=True, **more)


def armament(
    card_id: str,
    name: str,
    when: When,
    effect: Effect,
    *costs: Cost,
    last_cost: Cost | None = None,
    **more: Any,
) -> Card:
    """P30, P31: a card from hand is paid after the Armament's own costs."""
    all_costs = (*costs, FromHand(1), *([last_cost] if last_cost else []))
    return Card(card_id, name, ARMAMENT, effect, when, costs=all_costs, **more)
