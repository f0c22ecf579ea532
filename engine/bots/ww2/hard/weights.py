"""What `hard` counts, and how much. The numbers here are first guesses, which the fit corrects."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from engine.core.data import read_toml
from engine.ww2.card import Card
from engine.ww2.countries import EVERY_COUNTRY, Country
from engine.ww2.spaces import IDS, Space


class Terms(NamedTuple):
    """Victory points for one country. All but the first two shrink as the game runs out."""

    income: float = 1.0  # For each point in each turn that is left, far turns counting less,
    next_income: float = 0.0  # and this much more for the next turn.
    # Pieces
    army: float = 0.9
    navy: float = 0.9
    stranded: float = 0.2
    no_army_to_spare: float = -0.5
    hemmed_in: float = -1.5
    home_left_empty: float = 0.0
    suspended_income: float = 0.0  # For each point that it would score if its home were free.
    # Supply spaces still to be won: one card away, two, and further.
    free_near: float = 4.0
    free_next: float = 2.6
    free_far: float = 1.7
    held_next: float = 4.2
    held_far: float = 2.7
    home_near: float = 1.3  # For each point of income that hangs on a home.
    home_next: float = 0.85
    home_far: float = 0.5
    bounty_near: float = 2.4  # For each point that a Status would pay.
    bounty_far: float = 1.4
    # What a basic card could do now, if it is in the hand.
    take: float = 0.4  # For each point at stake in the best free supply space,
    take_first: float = 0.3  # and this much more if no enemy can get there before.
    march: float = 0.3  # A free supply space is two cards away.
    sail: float = 0.5  # A navy would bring a supply space or an enemy within reach.
    rebuild: float = 0.3  # An army could be lost that can be built again.
    in_reach: float = 0.2  # For each enemy piece, with or without the card.
    strike: float = 0.3
    strike_points: float = 0.3  # For each point of income that the best battle would remove,
    strike_cut: float = 0.3  # each further piece that it would cut off,
    strike_first: float = 0.15  # each point if the victim cannot move before,
    strike_for_good: float = 0.15  # and each point if he could not build there again.
    strike_and_take: float = 0.1  # For each point at stake, with a Build Army to follow.
    # With a card on the table that builds where it has battled: for each point at stake
    blitz_siege: float = 0.2  # in the enemy's supply spaces, by nearness,
    blitz_strike: float = 0.4  # and in the best battle.
    blitz_and_punch: float = 1.5  # For each other card that adds an action,
    punch_strike: float = 0.15  # and with or without a blitz, for each point at stake.
    # Cards
    card: float = 0.5  # Each in hand or deck.
    dry: float = -2.2  # For each turn without a card, at one card a turn,
    dry_sooner: float = -0.3  # and at two.
    dry_total_war: float = -0.6
    thin_deck: float = 0.0
    last_build_army: float = -1.0  # In full with none left, and half as much for each that is.
    last_build_navy: float = -0.5
    last_land_battle: float = -0.5
    last_sea_battle: float = -0.3
    basic_in_hand: float = 0.2  # These five are shares of what `normal` thinks of the card.
    other_in_hand: float = 0.25
    status: float = 1.0
    response: float = 0.8
    armament: float = 0.8
    early_status: float = 0.0
    to_move: float = 3.0
    prelude_card: float = 0.45  # One that it will need,
    spare_prelude_card: float = 0.2  # and one that it will not.


class Tides(NamedTuple):
    """Victory points for the Axis, whatever the position."""

    season: float = 0.0
    early: float = 0.0
    total_war: float = 0.0
    air: float = 1.0  # A factor on what `normal` thinks of the air forces.
    peace: float = 0.0  # While the Prelude lasts,
    calm: float = 1.5  # and for each step that the tension has yet to rise.


class Weights:
    """The first guesses, with a table of corrections.

    The evaluation only adds weights and scales them, so the fit can pass unknowns through it.
    """

    def __init__(self, corrections: Mapping[str, float]) -> None:
        self._corrections = corrections
        self.tides = Tides(
            *[guess + self.get(f"axis.{name}") for name, guess in Tides()._asdict().items()]
        )
        self.terms = [self._terms(country) for country in EVERY_COUNTRY]

    def get(self, name: str) -> float:
        return self._corrections.get(name, 0.0)

    def _terms(self, country: Country) -> Terms:
        return Terms(
            *[
                guess + self.get(f"all.{name}") + self.get(f"{country.seat}.{name}")
                for name, guess in Terms()._asdict().items()
            ]
        )

    def space(self, country: Country, space: Space) -> float:
        return self.get(f"{country.seat}_in.{IDS[space]}")

    def card(self, card: Card, where: str) -> float:
        """`where` is `hand`, `spare` (a further copy in the hand) or `table`."""
        return self.get(f"{card.owner.seat}_{where}.{card.id}")


@cache
def fitted() -> Weights:
    groups = read_toml("engine.bots.ww2.hard", "fitted.toml").items()
    return Weights({f"{group}.{name}": each for group, own in groups for name, each in own.items()})
