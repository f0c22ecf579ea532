"""Each Political Card, with its text read against what it does (P1.1 to P1.5)."""

import pytest

from engine.maria.queries.politics import card_outlook
from tests.engine.maria.advanced.games import GAME, play
from tests.engine.maria.advanced.scenes import (
    army,
    cities,
    decline,
    end_stage,
    offered,
    picked,
    politics,
    pools,
    rule_against,
    seen,
    wait_for,
)
from tests.engine.maria.shipped import POLITICAL_CARDS

PICKERS = {"FR": "france", "PR": "prussia", "PA": "pragmatic", "AT": "austria"}
ITALY, RUSSIA, SAXONY = (f"Move the {name} marker" for name in ("Italy", "Russia", "Saxony"))

# Its year, who may pick it, its text, and all that it changes from the start boxes.
CARDS = {
    "nymphenburg": (1741, "FR PR AT", f"{ITALY} 1 left. {SAXONY} 1 left.",
                    {"italy": -1, "saxony": -1}),
    "sweden_attacks": (1741, "FR PR AT", f"{RUSSIA} 1 left.", {"russia": -1}),
    "elizabeth": (1741, "FR PR PA AT", f"{RUSSIA} 1 either way.", {"russia": -1}),
    "diet_of_pressburg": (1741, "FR PR PA AT", "Austria gains 2 troops.", {"austria troops": 2}),
    "jenkins_ear": (1741, "FR PA AT", "France draws 1 card less this turn.", {"france income": -1}),
    "sardinia_arms": (1741, "FR PA AT", f"{ITALY} 1 right.", {"italy": 1}),
    "convention_of_turin": (1742, "FR PA AT", f"{ITALY} 2 right.",
                            {"italy": 2, "france income": -1}),
    "bourbon_envoys": (1742, "FR PR AT", f"{ITALY} 1 left. {RUSSIA} 1 either way.",
                       {"italy": -1, "russia": -1}),
    "saxons_starve": (1742, "FR PR AT", f"{SAXONY} 1 right.", {"saxony": 1}),
    "carteret": (1742, "FR PA AT", "The Pragmatic Army gains 2 troops.", {"pragmatic troops": 2}),
    "palatine_weddings": (1742, "FR PR PA", "France takes control of Mannheim.",
                          {"french mannheim": 1}),
    "silesian_recruits": (1742, "PR PA AT", "Prussia gains 2 troops.", {"prussia troops": 2}),
    "french_militia": (1743, "FR PR PA", "France gains 2 troops.", {"france troops": 2}),
    "camposanto": (1743, "FR PR PA AT", f"{ITALY} 1 either way.", {"italy": -1}),
    "botta_affair": (1743, "FR PR AT", f"{RUSSIA} 2 left.", {"russia": -2}),
    "treaty_of_worms": (1743, "FR PR PA AT", f"{ITALY} 1 right. {SAXONY} 1 right.",
                        {"italy": 1, "saxony": 1}),
    "family_compact": (1743, "FR PA AT", f"{ITALY} 2 left.", {"italy": -2, "austria income": -1}),
    "treaty_of_vienna": (1743, "PR PA AT", f"{SAXONY} 1 right. {RUSSIA} 1 right.",
                         {"saxony": 1, "russia": 1}),
    "jacobite_scare": (1744, "FR PR PA",
                       "One Pragmatic general goes to England until the next turn.",
                       {"in england": 1}),
    "union_of_frankfurt": (1744, "FR PR AT", "Prussia gains 1 troop. Bavaria gains 1 troop.",
                           {"prussia troops": 1, "bavaria troops": 1}),
    "madonna_dell_olmo": (1744, "FR PA AT", f"{ITALY} 2 left.",
                          {"italy": -2, "austria income": -1}),
    "bestuzhev": (1744, "PR PA AT", f"{RUSSIA} 2 right. {SAXONY} 1 right.",
                  {"russia": 2, "saxony": 1, "prussia income": -1}),
    "lobkowitz": (1744, "FR PR AT", f"{ITALY} 2 right.", {"italy": 2, "france income": -1}),
    "british_gold": (1744, "FR PR PA", "The Pragmatic Army gains 1 troop. Austria gains 1 troop.",
                     {"pragmatic troops": 1, "austria troops": 1}),
}  # fmt: skip


def facts(view):
    return {
        **{name: track.at for name, track in view.tracks.items()},
        **{f"{name} troops": power.troops for name, power in view.powers.items()},
        **{f"{name} income": power.income for name, power in view.powers.items()},
        "french mannheim": view.fortresses["mannheim"].controller == "france",
        "in england": sum(piece.city == "england" for piece in view.pieces.values()),
    }


def changes(table, *options):
    """What these options do, with the first on offer taken for the rest of the stage."""
    before = facts(table.view())
    play(table, *options)
    after = facts(end_stage(table) if table.view().stage == "politics" else table.view())
    return {key: after[key] - before[key] for key in before if after[key] != before[key]}


def test_the_deck_is_these_cards_and_the_election():
    assert set(POLITICAL_CARDS) == {*CARDS, "imperial_election"}


@pytest.mark.parametrize("card", CARDS)
def test_a_card_does_what_it_says_and_nothing_else(card):
    year, pickers, text, expected = CARDS[card]
    pickers = [PICKERS[each] for each in pickers.split()]
    table = picked(card, pickers[-1], electors={"mannheim": "pragmatic"})

    assert GAME.card(card).text.startswith(f"{year}. {text} Open to ")
    assert list(table.view().politics.picked.pickers) == pickers
    assert all(card_outlook(table.view(), card))
    assert changes(table) == expected


def test_the_election_card_is_open_to_nobody_and_brings_the_election_at_the_end_of_the_turn():
    """A5.2, A10.2"""
    table = politics("imperial_election", "carteret", "elizabeth", hands={"france": "8h"}, turn=6)
    play(table, "bid 8h")
    assert rule_against(table, "pick imperial_election") == "A5.7"
    assert wait_for(table, "austria").college.emperor is None

    assert wait_for(table, "winter").college.emperor == "austria"
    assert "Emperor is elected at the end of this turn" in GAME.card("imperial_election").text


@pytest.mark.parametrize(
    ("card", "options", "expected"),
    [
        ("elizabeth", ["shift russia right"], {"russia": 1}),
        ("camposanto", ["shift italy right"], {"italy": 1}),
        ("treaty_of_worms", ["skip", "shift saxony right"], {"saxony": 1}),
        ("treaty_of_worms", ["shift italy right", "skip"], {"italy": 1}),
        ("treaty_of_worms", ["discard"], {}),
        ("diet_of_pressburg", ["discard"], {}),
    ],
)
def test_the_picker_chooses_the_way_skips_an_instruction_or_discards(card, options, expected):
    """A5.7, A5.12, P1.1"""
    assert changes(picked(card, "france"), *options) == expected


def test_a_marker_goes_only_the_way_of_the_card_and_stops_at_the_end_of_its_track():
    """P1.1"""
    table = picked("botta_affair", "france", tracks={"russia": 2})
    assert offered(table) == {"shift russia left", "discard"}
    assert changes(table) == {"russia": -1, "prussia income": 1}


def test_free_troops_are_shared_in_secret_by_their_owner_and_not_among_the_eliminated():
    """P1.2, A8.4"""
    prussia = army(friedrich="berlin 3", dessauer="east_prussia 3")
    table = picked("silesian_recruits", "austria", only_listed=True, prussia=prussia)
    play(table, "apply")
    assert (table.to_act, offered(table)) == (("prussia",), {"troop friedrich", "troop dessauer"})

    view = play(table, "troop dessauer", "troop dessauer")

    assert (seen(table).pieces["dessauer"].troops, view.pieces["dessauer"].troops) == (5, None)


def test_free_troops_that_do_not_fit_are_lost_and_a_neutral_power_gets_them_too():
    """P1.2"""
    prussia = army(dessauer="east_prussia 7")
    table = picked("silesian_recruits", "austria", only_listed=True, prussia=prussia, peace=3)
    assert changes(table) == {"prussia troops": 1}


def test_a_card_less_adds_to_the_track_and_spares_the_winter():
    """P1.3, A6.4"""
    table = picked("jenkins_ear", "austria", turn=6, tracks={"italy": 7})
    play(table, "apply")
    assert wait_for(table, "prussia").powers["france"].hand_size == 3
    wait_for(table, "winter")

    assert play(table, "pass").powers["france"].hand_size == 3 + 4


def test_mannheim_turns_french_under_a_pragmatic_general_and_fills_the_electors_box():
    """P1.4, A9.5"""
    table = picked(
        "palatine_weddings",
        "prussia",
        electors={"mannheim": "pragmatic", "mainz": "france"},
        pragmatic={"generals": {"stair": "mannheim"}},
    )
    view = play(table, "apply")
    assert (view.victory_boxes["electors"], pools(view)["france"]) == ("france", 10)


def test_a_general_sent_to_england_is_his_player_s_choice_and_may_leave_next_turn():
    """P1.5, A8.7"""
    table = picked("jacobite_scare", "france", turn=10)
    play(table, "apply")
    assert table.to_act == ("pragmatic",)
    troops = seen(table).pieces["stair"].troops
    play(table, "send stair")
    wait_for(table, "austria")
    assert rule_against(table, "move stair") == "A8.7"
    wait_for(table, "austria", turn=11)

    play(table, "move stair", "to amsterdam", "stop")

    assert (*cities(seen(table), "stair"), seen(table).pieces["stair"].troops) == (
        "amsterdam",
        troops,
    )


def test_with_no_pragmatic_general_on_the_map_nobody_goes_to_england():
    """P1.5"""
    table = picked("jacobite_scare", "france", only_listed=True, tracks={"russia": 3})
    decline(table)
    assert "england" not in table.view().forces
