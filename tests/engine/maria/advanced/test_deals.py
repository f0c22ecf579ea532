"""Subsidy contracts and promises (A4, A15)."""

import pytest

from tests.engine.maria.advanced.games import SILESIA, play, position
from tests.engine.maria.advanced.scenes import (
    army,
    end_stage,
    hand_sizes,
    move,
    offered,
    picked,
    politics,
    rule_against,
    seen,
    wait_for,
)

TWO = ["two-player"]
POWERS = ("france", "bavaria", "prussia", "saxony", "austria", "pragmatic")
SUBSIDY = "propose prussia 1 subsidy:france:prussia:1"


def deal(*terms, **more):
    return [{"terms": list(terms), **more}]


def drawing(stage, **entries):
    """The card phase, with every hand empty and no corps to be raised."""
    entries = {name: army() for name in POWERS} | {"tracks": {"russia": 3}} | entries
    return position(stage, **({} if stage == "winter" else {"phase": "cards"}), **entries)


def test_subsidies_are_the_first_cards_of_the_draw_and_only_the_receiver_sees_them():
    """A4.1, A4.3, M5.7"""
    deals = deal("subsidy:france:saxony:1") + deal("subsidy:france:prussia:1")
    pile = ["2s", "3s", "4s", "5s", "6s", "7s"]
    table = drawing("france", deals=deals, cards={"pile": pile})
    hands = [seen(table).powers[name].hand for name in POWERS[:4]]

    assert hands == [("5s", "6s"), ("2s", "7s"), ("4s",), ("3s",)]
    assert [any("4♠" in line.text for line in table.log([s])) for s in POWERS[:3:2]] == [
        False,
        True,
    ]
    assert table.view().deals == ()


def test_a_contract_runs_for_its_draws_and_a_winter_is_one():
    """A4.3"""
    table = position("austria", turn=3, tracks={"russia": 3}, austria=army(), pragmatic=army())
    table.choose("pragmatic", "propose austria 3 subsidy:pragmatic:austria:2")
    table.choose("austria", "accept 1")
    sizes = [hand_sizes(wait_for(table, "politics", turn)) for turn in (4, 5, 6)]

    assert [(each["pragmatic"], each["austria"]) for each in sizes] == [(2, 6), (4, 12), (7, 17)]


def test_with_too_small_an_income_the_newest_contract_is_not_paid_or_owed():
    """A4.3"""
    deals = [*deal("subsidy:prussia:saxony:1"), *deal("subsidy:prussia:france:1")]
    view = drawing(
        "prussia", tracks={"russia": 6}, deals=deals + deal("subsidy:prussia:bavaria:1")
    ).view()
    assert ([hand_sizes(view)[name] for name in POWERS[:4]], view.deals) == ([1, 0, 0, 2], ())


def test_a_receiver_without_its_capital_gets_nothing_and_the_draw_counts():
    """A4.3, M5.8"""
    view = drawing(
        "prussia", markers={"dresden": "austria"}, deals=deal("subsidy:prussia:saxony:1")
    ).view()
    assert (hand_sizes(view)["prussia"], hand_sizes(view)["saxony"], view.deals) == (3, 0, ())


def test_contracts_end_with_neutrality_and_a_neutral_power_makes_none():
    """A4.4"""
    deals = deal("subsidy:france:prussia:5") + deal("subsidy:france:saxony:5")
    table = position("prussia", markers=dict.fromkeys(SILESIA, "prussia"), deals=deals)
    assert play(table, "done", "peace", "peace", "site berlin").deals == ()
    assert rule_against(table, "propose france 1 subsidy:prussia:france:1", "prussia") == "A4.4"


def test_a_deal_binds_only_once_the_other_player_accepts_and_play_does_not_wait():
    """A4.2, A15.3"""
    table = position("france")
    table.choose("france", SUBSIDY)
    assert (table.view().deals, table.to_act, table.to_answer) == ((), ("france",), ("prussia",))
    assert [rule_against(table, "accept 1", seat) for seat in ("france", "austria")] == [
        "A15.3"
    ] * 2

    table.choose("prussia", "accept 1")

    assert "France pays Prussia a card" in table.view(["austria"]).deals[0].terms[0].text


def test_a_deal_ends_early_only_if_both_agree():
    """A4.2, A15.3"""
    table = position("france", deals=deal("subsidy:france:prussia:5"))
    table.choose("france", "end 1")
    assert len(table.view().deals) == 1
    table.choose("prussia", "accept 2")
    assert table.view().deals == ()


def test_a_refused_player_waits_for_the_next_phase_to_ask_again():
    """A3.3"""
    table = position("france", france=army(broglie="glogau"), austria=army(karl="neusalz"))
    table.choose("france", SUBSIDY)
    assert "still open" in table.why_not("france", SUBSIDY).reason
    table.choose("prussia", "refuse 1")
    assert rule_against(table, SUBSIDY) == "A3.3"
    wait_for(table, "france", turn=2)

    assert rule_against(table, "propose prussia 2 subsidy:france:prussia:1") is None


def test_nothing_is_proposed_out_of_turn_in_a_battle_or_at_set_up():
    """A15.3"""
    battle = position(
        "france", phase="combat", france=army(broglie="glogau"), austria=army(karl="neusalz")
    )
    tables = position("austria"), battle, position("setup", False)
    reasons = [table.why_not("france", SUBSIDY).reason for table in tables]

    assert ["decision" in reasons[0], "battle" in reasons[1], "first turn" in reasons[2]] == [
        True
    ] * 3


def test_frederick_s_two_seats_share_four_proposals_and_get_new_ones_next_turn():
    """A15.3"""
    table, option = (
        position("prussia", tracks={"russia": 3}),
        "propose france 9 subsidy:prussia:france:1",
    )
    for number, seat in enumerate(("prussia", "pragmatic") * 2, 1):
        table.choose(seat, option, f"withdraw {number}")
    assert "4 proposals" in table.why_not("prussia", option).reason

    wait_for(table, "prussia", turn=2)

    assert table.why_not("prussia", option) is None


@pytest.mark.parametrize(
    ("standing", "term", "rule", "reason"),
    [
        ("subsidy:france:prussia:2", "subsidy:france:prussia:1", "A4.1", "France pays Prussia"),
        ("vote:france:austria:austria", "vote:france:prussia:france", "A15.4", "Francis Stephen"),
        ("track:france:austria:italy:right", "track:france:prussia:italy:left", "A15.4", "right"),
    ],
)
def test_a_deal_that_contradicts_another_is_refused_with_that_deal(standing, term, rule, reason):
    refusal = position("france", deals=deal(standing)).why_not(
        "france", f"propose prussia 1 {term}"
    )
    assert (refusal.rule, "deal 1" in refusal.reason, reason in refusal.reason) == (
        rule,
        True,
        True,
    )


def test_an_offer_lapses_when_a_deal_that_contradicts_it_is_made():
    """A15.4"""
    table = position("france")
    table.choose("france", "propose prussia 7 vote:france:prussia:france")
    table.choose("france", "propose austria 7 vote:france:austria:austria")
    table.choose("austria", "accept 2")
    assert (table.view().offers, rule_against(table, "accept 1", "prussia")) == ((), "A15.3")


def front(*terms, stage="prussia", **entries):
    pieces = {
        "prussia": army(friedrich="glogau"),
        "saxony": army(rutowski="sagan"),
        "austria": army(karl="gruenberg"),
    }
    return position(
        stage, deals=deal(*terms, last_turn=1), tracks={"russia": 3}, **pieces | entries
    )


def test_a_promise_binds_only_its_power_and_only_until_its_last_turn():
    """A15.1, A15.4"""
    table = front(
        "no_combat:prussia:austria",
        saxony=army(rutowski="sagan"),
        prussia=army(friedrich="ziebingen"),
    )
    assert (
        table.preview("prussia", ["move friedrich", "to crossen", "stop"]).refusal.rule == "A15.3"
    )
    assert table.preview("prussia", ["move rutowski", "to crossen", "stop"]).refusal is None

    assert wait_for(table, "prussia", turn=2).deals == ()
    assert table.preview("prussia", ["move friedrich", "to crossen", "stop"]).refusal is None


@pytest.mark.parametrize(
    ("where", "controller"), [("", "austria"), (":bohemia", "austria"), (":flanders", "france")]
)
def test_a_promise_of_no_conquest_can_be_limited_to_one_map(where, controller):
    """A15.3"""
    table = front(f"no_conquest:france:austria{where}", stage="france", france=army(broglie="prag"))
    assert move(table, "broglie", "beraun").fortresses["prag"].controller == controller


def test_forces_that_are_adjacent_anyway_fight_in_spite_of_a_promise():
    """A15.2, A15.4"""
    table = front("no_combat:prussia:austria", prussia=army(friedrich="neusalz 1"))
    assert play(table, "done").battle.attacker.generals == ("friedrich",)


def test_a_refused_stack_cannot_strand_a_general_where_he_has_promised_not_to_stop():
    """A15.4, A3.3: from Paris, only Arenberg's city is not next to Moritz."""
    table = position(
        "austria",
        deals=deal("no_combat:pragmatic:france"),
        france=army(moritz="meaux"),
        pragmatic=army(george="sens"),
        austria=army(arenberg="beauvais"),
    )
    play(table, "move george", "to melun")
    assert "deal 1" in table.why_not("pragmatic", "to paris").reason


def test_a_promise_of_open_supply_forbids_standing_on_the_only_path():
    """A15.3"""
    table = position(
        "austria",
        deals=deal("open_supply:austria:prussia"),
        prussia=army(trains=["schweidnitz"], friedrich="koeniggraetz"),
        austria=army(trains=["trautenau", "neisse"], karl="ottmachau"),
    )
    play(table, "done", "move karl", "to glatz")

    assert "deal 1" in table.why_not("austria", "stop").reason
    assert rule_against(table, "to ottmachau") is None


def test_a_track_promise_forbids_the_other_way_and_declining():
    """A15.3"""
    table = picked("bourbon_envoys", "france", deals=deal("track:france:prussia:russia:left"))
    assert offered(table) == {"shift italy left", "skip"}
    play(table, "skip")

    assert offered(table) == {"shift russia left"}
    assert "deal 1" in table.why_not("france", "shift russia right").reason


def test_a_track_promise_leaves_the_picker_free_to_save_and_makes_him_discard_the_wrong_card():
    """A15.4"""
    deals = deal("track:france:prussia:italy:left")
    table = politics("sardinia_arms", "camposanto", hands={"france": "8h"}, deals=deals)
    play(table, "bid 8h")
    assert offered(table) == {"pick sardinia_arms", "pick camposanto", "save"}
    play(table, "pick sardinia_arms")

    assert offered(table) == {"discard"}


def test_terms_that_name_saxony_end_when_it_changes_player():
    """A11.7"""
    deals = deal("vote:saxony:france:france", "vote:prussia:france:france")
    table = position("france", tracks={"saxony": 5}, saxony_is="neutral", deals=deals)
    assert end_stage(table).college.promised == {"prussia": "france"}


def test_with_two_players_a_contract_between_one_s_own_powers_needs_no_answer():
    """D3.2"""
    table = position("france", options=TWO)
    assert rule_against(table, "propose austria 1 no_combat:france:austria") == "D3.2"
    table.choose("france", SUBSIDY)
    assert (len(table.view().deals), table.to_answer) == (1, ())

    table.choose("france", "end 1")

    assert table.view().deals == ()


def refused_gift():
    table = position("france")
    table.choose("france", "propose prussia 1 subsidy:france:prussia:1")
    table.choose("prussia", "refuse 1")
    return table


def test_whoever_has_just_refused_may_explain_and_counter_out_of_turn():
    table = refused_gift()
    table.choose("prussia", "explain 1 too_dear", "counter 1 1 subsidy:france:prussia:2")

    assert table.log()[-2].text == 'says: "I would give more than I get."'
    assert (table.to_answer, table.view().offers[0].by) == (("france",), "prussia")
    assert table.why_not("prussia", "explain 1 empty")
    table.choose("france", "refuse 2")
    assert table.why_not("france", "propose prussia 1 subsidy:france:prussia:1").rule == "A3.3"
    assert table.why_not("france", "counter 2 1 subsidy:france:prussia:1") is None


@pytest.mark.parametrize(
    ("seat", "option", "reason"),
    [
        ("austria", "counter 1 1 subsidy:austria:pragmatic:1", "that you have just refused"),
        ("prussia", "counter 2 1 subsidy:france:prussia:2", "that you have just refused"),
        ("prussia", "counter 1", "name an offer, the last turn and the terms"),
        ("france", "explain 1 empty", "your open offer"),
        ("prussia", "explain 1 because", "takes one of: leader"),
    ],
)
def test_a_counter_or_a_remark_out_of_place_is_refused(seat, option, reason):
    assert reason in refused_gift().why_not(seat, option).reason
