"""The doubtful rulings and house rules, which a box's `[rules]` can change."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.box import HouseRule, Ruling
from engine.prelude.state import PreludeRules


class Rulings(NamedTuple):
    reallocation_cost: int = 4
    empty_hand_cost: int = 0
    empty_deck_takes_hand: bool = False
    card_supply_spreads: bool = False
    portless_navies_carry_supply: bool = False
    acting_team_reacts_first: bool = False
    team_chooses_order: bool = True
    statuses_can_be_held_back: bool = True
    lone_ally: str = "ussr"
    lone_axis: str = "japan"
    tension_below_zero: bool = False
    prelude_passing: bool = False
    prelude_ends_on_hands: bool = False
    total_war_reallocation_cost: int = 3
    reallocation_fetches_air_power: bool = True
    minors_stop_with_controller: bool = False
    minors_marshal_apart: bool = True
    flakzwilling_italian_only: bool = False
    shaef_shares_stars: bool = True

    @property
    def prelude(self) -> PreludeRules:
        return PreludeRules(
            self.tension_below_zero, self.prelude_passing, self.prelude_ends_on_hands
        )


def _rule(
    key: str, number: str, words: str, allowed: Sequence[Ruling] = (False, True)
) -> HouseRule:
    return HouseRule(key, words, Rulings._field_defaults[key], allowed, number)


HOUSE_RULES = (
    _rule("reallocation_cost", "B51", "cards paid to reallocate without Total War", range(1, 8)),
    _rule("empty_hand_cost", "B50", "points lost for having no card to play", range(4)),
    _rule("empty_deck_takes_hand", "B75", "an empty deck costs cards from hand before points"),
    _rule("card_supply_spreads", "B25", "a piece supplied by a card supplies its neighbours"),
    _rule("portless_navies_carry_supply", "B22", "a navy with no port passes supply on"),
    _rule("acting_team_reacts_first", "B81", "the team that caused a trigger reacts first"),
    _rule("team_chooses_order", "B83", "a team chooses which of its countries reacts first"),
    _rule("statuses_can_be_held_back", "B91", "a Status with no cost can be held back"),
    _rule(
        "lone_ally",
        "B3",
        "the Ally with a player to itself, among three or four",
        ("uk", "ussr", "us"),
    ),
    _rule(
        "lone_axis",
        "B3",
        "the Axis country with a player to itself, among four or five",
        ("germany", "japan", "italy"),
    ),
    _rule("tension_below_zero", "P22", "tension can drop below 0"),
    _rule("prelude_passing", "P13", "you may play nothing in a Prelude turn"),
    _rule("prelude_ends_on_hands", "P36", "the Prelude ends when the hands run out"),
    _rule(
        "total_war_reallocation_cost", "T8", "cards paid to reallocate in Total War", range(1, 8)
    ),
    _rule("reallocation_fetches_air_power", "T9", "reallocating can fetch Air Power"),
    _rule(
        "minors_stop_with_controller",
        "T32",
        "an occupied home stops France or China scoring with you",
    ),
    _rule("minors_marshal_apart", "T34", "marshalling for France or China is an extra Air action"),
    _rule("flakzwilling_italian_only", "W3", "Flakzwilling answers only Italian losses"),
    _rule("shaef_shares_stars", "W14", "under SHAEF a partner's supply spaces supply you"),
)
