"""The bots of Road to War: their Prelude turns, and their use of each kind of Armament."""

from dataclasses import replace

import pytest

from engine.table import Table
from tests.engine.maria.advanced.scenes import army
from tests.engine.maria.road_to_war.games import (
    CRISIS_OVER,
    armed,
    crisis_with_gold,
    prelude,
    turn_with,
    war,
)
from tests.engine.maria.road_to_war.test_armaments import bidding, fighting, moving
from tests.engine.maria.road_to_war.test_history import NO_MAGAZINES

LEVELS = pytest.mark.parametrize("level", ["easy", "normal"])


def choice(table, level="normal"):
    return replace(table.bot_task(table.to_act[0]), level=level).think()


@LEVELS
def test_a_practice_round_is_played_to_its_end_with_marches_and_armaments(level):
    table = Table.new("maria-prelude", {"all": level}, seed=1)
    while table.to_act:
        table.choose(table.to_act[0], choice(table, level))
    verbs = {option.split()[0] for _, option in table.record().journal}

    assert {"play", "move", "bid", "pick"} <= verbs
    assert any(cards.armaments for cards in table.view().prelude.values())


def test_a_shift_that_frees_a_general_is_played_but_not_one_that_can_go_no_further():
    own = {"prelude_hand": ["muennich", "cadenced_step"], "prelude_deck": []}
    assert choice(prelude("muennich", prussia=own)) == "play muennich"
    table = prelude("muennich", prussia=own, tracks={"russia": 1})
    table.choose("prussia", "play muennich")
    assert choice(table) == "apply"


def test_on_the_eve_of_war_prussia_does_not_line_up_abreast_of_a_fortress():
    """From Steinau and Parchwitz, equally far from every target, neither would ever march."""
    table = turn_with(
        "platoon_fire", round_number=4, tension=9, crisis=CRISIS_OVER, box=NO_MAGAZINES
    )
    table.choose("pragmatic", "done")
    while table.to_act == ("prussia",):
        table.choose("prussia", choice(table))
    pieces = table.view().pieces
    assert {pieces["friedrich"].city, pieces["schwerin"].city} != {"steinau", "parchwitz"}


@pytest.mark.parametrize(
    ("bids", "answer"),
    [
        (("pass", "pass", "pass"), "bid 2s"),
        (("pass", "bid 10h", "bid 10d"), "bid 9s"),
        (("bid reserve", "bid reserve", "pass"), "pass"),
    ],
)
def test_the_last_bidder_pays_what_the_others_bids_call_for(bids, answer):
    table = crisis_with_gold(
        prussia={"hand": ["reserve"], "saved": ["10c"] if answer == "pass" else []},
        france={"hand": ["10h", "reserve"], "saved": ["10s"] if answer == "pass" else []},
        austria={"hand": ["10d"]},
        pragmatic={"hand": ["2s", "9s"]},
    )
    for bid in bids:
        table.choose(table.to_act[0], bid)
    assert choice(table) == answer


def test_the_least_useful_card_is_discarded():
    table = prelude("gotters_ultimatum", austria={"hand": ["10s", "2c", "9s", "reserve"]})
    table.choose("prussia", "play gotters_ultimatum")
    table.choose("austria", "half 1")
    assert choice(table) == "discard 2c"


@LEVELS
def test_a_strike_turns_a_battle_that_would_be_lost(level):
    table, *_ = fighting("iron_ramrods")
    assert choice(table, level) == "use iron_ramrods"


def test_an_armament_is_not_paid_for_with_a_card_of_the_battles_suit():
    table, *_ = fighting("iron_ramrods", hand="2c 9s")
    table.choose("prussia", "use iron_ramrods")
    assert choice(table) == "discard 9s"


@LEVELS
@pytest.mark.parametrize(("behind", "option"), [(3, "use schwerin_rallies"), (2, "pass")])
def test_a_rearguard_is_kept_until_it_saves_all_that_it_can(level, behind, option):
    table, *_ = fighting("schwerin_rallies", behind=behind)
    assert choice(table, level) == option


@LEVELS
@pytest.mark.parametrize("card", ["canton_system", "field_bakeries"])
def test_troops_are_taken_as_soon_as_there_is_room_for_all(level, card):
    assert choice(moving(card)[0], level) == f"use {card}"
    assert choice(moving(card, troops=(7, 7))[0], level) != f"use {card}"


@LEVELS
def test_haste_is_used_to_reach_more_fortresses(level):
    table = war(
        "prussia", prussia=armed("cadenced_step", trains=["neumarkt"], friedrich="steinau 8")
    )
    assert choice(table, level) == "use cadenced_step"


@LEVELS
def test_wagons_bring_back_a_train_that_is_needed(level):
    table = war(
        "france", france=armed("paris_brothers", hand="5s 6s", moritz="gand"), pragmatic=army()
    )
    run = []
    while "use paris_brothers" not in run and "done" not in run:
        run.append(choice(table, level))
        table.choose("france", run[-1])
    assert run[-1] == "use paris_brothers"


@LEVELS
def test_an_envoy_is_sent_when_the_hand_has_no_trump(level):
    table = bidding("aulic_chancery", hand="9s 2c 3c 4d")
    assert choice(table, level).startswith("use aulic_chancery")
