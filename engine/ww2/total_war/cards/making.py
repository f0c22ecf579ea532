"""Shorthand for writing down Total War's kinds of card."""

from typing import Any

from engine.ww2.card import AIR_POWER, BOLSTER, Card
from engine.ww2.cards.making import basics
from engine.ww2.parts import Cost, Effect, When
from engine.ww2.total_war.either import sortie
from engine.ww2.total_war.steps import AIR_POWER_ID


def more_basics(
    *, air_power: int, armies: int = 0, navies: int = 0, land_battles: int = 0
) -> tuple[Card, ...]:
    """T1"""
    cards = basics(armies=armies, navies=navies, land_battles=land_battles, sea_battles=0)
    air = Card(AIR_POWER_ID, "Air Power", AIR_POWER, sortie(), copies=air_power)
    return (*[card for card in cards if card.copies], air)


def bolster(card_id: str, name: str, when: When, effect: Effect, *costs: Cost, **more: Any) -> Card:
    """T24 to T26"""
    return Card(card_id, name, BOLSTER, effect, when, costs=costs, **more)
