"""The doubtful rulings and the variants, which a box can decide otherwise."""

from typing import NamedTuple

from engine.core.box import HouseRule

HOUSE_RULES = (
    HouseRule(
        "french_intro_income", "France's income in the introductory game", 4, range(10), "M5.6"
    ),
    HouseRule("winter_income", "each power draws its income in winter", True, rule="M13.2"),
    HouseRule("allied_supply", "a co-operating power's train gives supply", False, rule="M7.2"),
    HouseRule("may_refuse_hussars", "the hussars' bill may be refused", False, rule="M7.6"),
    HouseRule(
        "commander_loses_first",
        "in a stack of two powers, losses fall first on the commander",
        False,
        rule="M9.5",
    ),
    HouseRule(
        "two_player_handicap",
        "further fortresses that the attacker of two players needs",
        0,
        range(6),
        "D2.1",
    ),
    HouseRule(
        "arenberg_serves_both", "Arenberg has the Pragmatic Army's supply", True, rule="A2.7"
    ),
    HouseRule(
        "political_gambit",
        "a bluff stays on the display until the next political stage",
        False,
        rule="A5.5",
    ),
    HouseRule("reserve_influence", "a Reserve's influence", 16, range(1, 31), "A5.6"),
    HouseRule("first_bidder_wins_ties", "tied bids go in the order of bidding", False, rule="A5.8"),
    HouseRule(
        "joint_electors",
        "Austria and the Pragmatic Army hold their Rhine electors jointly",
        True,
        rule="A9.2",
    ),
    HouseRule(
        "all_electors_count", "every elector counts for the electors box", False, rule="A9.5"
    ),
    HouseRule("battles_move_saxony", "major victories move Saxony's marker", True, rule="A11.2"),
    HouseRule(
        "pools_checked_after_politics",
        "the pools are checked as the political stage ends",
        True,
        rule="A14.3",
    ),
    HouseRule("binding_promises", "a deal can hold promises", True, rule="A15.3"),
    HouseRule("attacker_wins_ties", "the attacker of two players wins a tie", False, rule="D3.3"),
    HouseRule(
        "discard_after_playing",
        "in Road to War, you are asked about your top card after your play",
        False,
        rule="R3",
    ),
    HouseRule("shortest_prelude", "the Prelude turns before a war can begin", 12, range(25), "R3"),
    HouseRule("first_crisis", "the tension that brings the first Crisis", 3, range(1, 11), "R4"),
    HouseRule(
        "second_crisis", "the tension that brings a second Crisis, if not 0", 6, range(11), "R4"
    ),
    HouseRule(
        "third_crisis", "the tension that brings a third Crisis, if not 0", 9, range(11), "R4"
    ),
    HouseRule("late_crisis", "a Crisis still to come follows the last turn", True, rule="R4"),
    HouseRule("crisis_trump", "in a Crisis, only one suit is trump", False, rule="R4"),
    HouseRule("crisis_refunds", "in a Crisis, a bid that wins nothing goes back", False, rule="R4"),
    HouseRule(
        "british_gold", "the cards that back a Pragmatic bid in a Crisis", 1, range(3), "R24"
    ),
    HouseRule("opened_letters", "in a Crisis, the Pragmatic Army bids last", True, rule="R23"),
    HouseRule("unpaid_turns", "the Prelude turns that bring Austria no troop", 3, range(7), "R6"),
    HouseRule(
        "deployment", "the pieces that each power marches on the eve of war", 3, range(4), "R19"
    ),
    HouseRule("magazines", "the cards in the magazines, if there are any", 4, range(9), "R22"),
)


class Rulings(NamedTuple):
    """The value of each house rule."""

    french_intro_income: int
    winter_income: bool
    allied_supply: bool
    may_refuse_hussars: bool
    commander_loses_first: bool
    two_player_handicap: int
    arenberg_serves_both: bool
    political_gambit: bool
    reserve_influence: int
    first_bidder_wins_ties: bool
    joint_electors: bool
    all_electors_count: bool
    battles_move_saxony: bool
    pools_checked_after_politics: bool
    binding_promises: bool
    attacker_wins_ties: bool
    discard_after_playing: bool
    shortest_prelude: int
    first_crisis: int
    second_crisis: int
    third_crisis: int
    late_crisis: bool
    crisis_trump: bool
    crisis_refunds: bool
    british_gold: int
    opened_letters: bool
    unpaid_turns: int
    deployment: int
    magazines: int
