"""What `hard` does in small positions."""

from math import log
from random import Random

import pytest

from engine.bots.ww2.hard import ANALYST
from engine.bots.ww2.net import shipped_net
from engine.bots.ww2.playouts import chance_at
from tests.engine.bots.playing import war


def asked(table, seat):
    return table.game, table.bot_task(seat).state, seat


def turn(table, effort=0.1):
    """What it chooses until another country must decide."""
    seat, chosen = table.to_act[0], []
    while seat in table.to_act:
        chosen.append(ANALYST.choose(*asked(table, seat), Random(0), effort))
        table.choose(seat, chosen[-1])
    return chosen


def test_it_builds_on_a_free_supply_star():
    table = war("us", {"hand": ["build_army", "land_battle"]})

    assert turn(table)[:2] == ["play build_army", "space western_united_states"]


def test_it_fills_its_empty_home_before_an_enemy_does():
    table = war(
        "ussr",
        {"hand": ["build_army", "women_conscripts"], "armies": ["india"]},
        germany={"armies": ["germany", "eastern_europe", "russia"]},
    )

    assert turn(table)[:2] == ["play build_army", "space moscow"]


def test_it_follows_a_chain_of_status_cards_into_the_enemys_home():
    own = {
        "hand": ["build_army"],
        "armies": ["germany", "eastern_europe"],
        "table": ["bias_for_action", "blitzkrieg"],
    }
    table = war("germany", own)

    assert {"use bias_for_action", "space moscow", "use blitzkrieg"} <= set(turn(table))


@pytest.mark.parametrize(("round", "play"), [(2, "blitzkrieg"), (20, "plunder_de")])
def test_it_lays_a_status_early_and_takes_points_late(round, play):
    own = {"hand": ["blitzkrieg", "plunder_de"], "armies": ["germany", "eastern_europe"]}

    assert turn(war("germany", own, round=round))[0] == f"play {play}"


def test_it_keeps_a_build_army_with_women_conscripts_though_the_build_is_worth_more():
    table = war("ussr", {"hand": ["build_army"], "table": ["women_conscripts"]})

    assert turn(table)[:2] == ["play build_army", "use women_conscripts"]


def test_it_takes_the_point_that_ends_the_war():
    """Italy's 4 points and the 2 of the US leave a lead of 29, unless it plunders."""
    own = {"hand": ["build_army", "plunder_it"], "armies": ["italy", "western_europe"]}
    table = war("italy", own, score={"axis": 57, "allies": 30}, us={"hand": [], "deck": []})

    best = ANALYST.weigh(*asked(table, "italy"), Random(0), 0.3)[0]

    assert best.run == ("play plunder_it",)


def test_a_gesture_is_a_card_with_its_place_and_a_poor_one_is_told_apart():
    table = war("us", {"hand": ["build_army", "land_battle"]})
    played = "play build_army", "space canada", "done"

    best, *others = ANALYST.weigh(*asked(table, "us"), Random(0), 0.2, played)

    (own,) = [each for each in others if each.run == played[:2]]
    assert best.run == ("play build_army", "space western_united_states")
    assert best.chance - own.chance > 0.02
    assert len(own.playouts) == len(best.playouts) > 0


def test_a_lead_is_a_better_chance_for_one_side_and_a_worse_for_the_other():
    level, ahead = (war("uk", {}, score={"axis": 20, "allies": points}) for points in (20, 40))

    def told(table, seat):
        return ANALYST.chance(*asked(table, seat))

    assert told(ahead, "uk") > told(level, "uk") + 0.1
    assert told(ahead, "japan") < told(level, "japan") - 0.1


def test_it_does_not_hoard_an_armament_that_scores():
    own = {
        "hand": ["truk", "sea_battle"],
        "pieces": ["japan", "sea_of_japan", "north_pacific", "iwo_jima"],
        "table": ["aleutians_seized"],
    }

    assert "use aleutians_seized" in turn(war("japan", own), effort=0)


def test_it_does_not_marshal_in_place_just_to_be_rid_of_a_dead_card():
    own = {
        "hand": ["unimpeded_merchant_shipping", "code_of_bushido", "submarine_support"],
        "pieces": ["japan"],
        "air_forces": ["japan"],
    }

    assert "use marshal" not in turn(war("japan", own, options=["total-war"]), effort=0)


def test_a_hint_never_offers_a_reaction_that_achieves_nothing():
    own = {"hand": ["land_battle", "sea_battle"], "table": ["glider_assault"]}
    table = war("germany", own, uk={"armies": ["united_kingdom", "western_europe"]})
    table.choose("germany", "play land_battle", "space western_europe")

    assert "use glider_assault" in table.option_ids("germany")
    answers = ANALYST.weigh(*asked(table, "germany"), Random(0), 0.1)
    assert [each.run for each in answers] == [("pass",)]


def test_an_early_lead_is_told_more_boldly_than_the_net_has_it_and_a_late_one_less():
    early, late = (war("uk", {}, round=each, score={"axis": 0, "allies": 15}) for each in (1, 12))

    def odds(table):
        game, state, seat = asked(table, "uk")
        told, raw = ANALYST.chance(game, state, seat), chance_at(shipped_net(), state, seat)
        return log(told / (1 - told)) / log(raw / (1 - raw))

    assert (odds(early), odds(late)) == pytest.approx((1.165, 0.85), abs=0.001)
