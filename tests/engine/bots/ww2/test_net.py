"""What the net is told of a position and of a card."""

import subprocess
import sys
from random import Random

import numpy as np

from engine.bots.ww2.hard import ANALYST
from engine.bots.ww2.net import shipped_net
from engine.bots.ww2.survey import OPENINGS, survey
from engine.bots.ww2.traits import traits
from engine.ww2.countries import GERMANY, US, USSR
from engine.ww2.editions import edition
from engine.ww2.spaces import spaces
from tests.engine.bots.playing import choice, war
from tests.engine.ww2.games import box


def state_of(table):
    return table.bot_task(table.to_act[0]).state


def openings(state, country):
    has = survey(state).fronts[country].openings
    return {each.name for each, there in zip(OPENINGS, has, strict=True) if there}


def test_a_survey_sees_the_home_that_can_be_cleared_and_the_line_that_can_be_cut():
    germany = {"armies": ["germany", "eastern_europe", "russia", "siberia", "kazakhstan"]}
    state = state_of(war("germany", germany, ussr={"armies": ["moscow"]}))

    assert {"clear an enemy home", "take a star"} <= openings(state, GERMANY)
    assert "cut a line" in openings(state, USSR)
    assert "cut a long line" not in openings(state, USSR)
    assert survey(state).fronts[GERMANY].targets == spaces("moscow")
    assert survey(state).incomes == [2, -2, 2, -2, 2, -2]


def test_a_card_is_idle_while_the_map_gives_it_nothing_to_do():
    hand = ["b29_superfortress", "build_army"]
    far, near = (
        state_of(war("us", {"hand": hand, "armies": ["eastern_united_states", *more]}))
        for more in ([], ["western_europe"])
    )

    assert [card.id for card in survey(far).idle_cards(far.hands[US])] == ["b29_superfortress"]
    assert survey(near).idle_cards(near.hands[US]) == ()


def test_cards_of_a_country_have_the_same_fingerprint_only_if_they_do_the_same():
    for total_war in (False, True):
        for cards in edition(total_war=total_war).cards:
            texts = {}
            for card in cards.values():
                assert texts.setdefault(traits(card).fingerprint, card.text()) == card.text()


INVENTED = box("""
    [cards.great]
    country = "Italy"
    kind = "event"
    name = "Great"
    does = ["recruit an army in Western Europe", "score 3 points"]

    [cards.poor]
    country = "Italy"
    kind = "event"
    name = "Poor"
    does = "draw 1 card"
""")


def test_a_card_of_a_box_is_held_dear_by_what_it_does():
    def chance(card):
        table = war("germany", {}, italy={"hand": ["sea_battle", card]}, box=INVENTED)
        return ANALYST.chance(table.game, table.bot_task("italy").state, "italy")

    assert chance("great") > chance("poor")
    assert choice(war("italy", {"hand": ["poor", "great"]}, box=INVENTED), "italy") == "play great"


def test_sums_are_exact_in_any_order():
    network, rng = shipped_net().network, Random(0)
    parts = [network.part({f"germany deck over {start}": 0.75}) for start in range(0, 32, 4)]

    outputs = {tuple(network.outputs(sum(rng.sample(parts, len(parts))))) for _ in range(10)}

    assert len(outputs) == 1
    assert np.array_equal(4 * sum(parts), np.round(4 * sum(parts)))


def test_a_table_and_the_app_start_without_numpy():
    script = (
        "import sys, tui.cli, tui.local_app, tui.games.ww2.table, engine.table;"
        "engine.table.Table.new('ww2', {'axis': 'hard'}).view(); print('numpy' in sys.modules)"
    )

    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
