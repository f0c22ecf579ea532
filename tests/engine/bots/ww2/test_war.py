"""What the bots do in the war."""

from random import Random

import pytest

from engine.bots.ww2.hard import ANALYST
from tests.engine.bots.playing import choice, turn, war
from tests.positions import table_at

both_levels = pytest.mark.parametrize("level", ["easy", "normal"])
JAPANESE_DEAD_WOOD = ["land_battle", "sea_battle", "sea_battle", "truk", "indian_ocean_patrols"]


@both_levels
def test_it_builds_on_a_free_supply_star(level):
    table = war("us", {"hand": ["build_army", "land_battle"]})

    assert turn(table, level)[:2] == ["play build_army", "space western_united_states"]


def test_it_builds_toward_a_star_that_is_out_of_reach():
    table = war(
        "germany",
        {"hand": ["build_army"], "armies": ["germany", "western_europe"]},
        italy={"armies": ["italy"]},
    )

    assert turn(table)[1] in ("space eastern_europe", "space balkans")


def test_it_battles_the_piece_that_carries_the_enemys_supply():
    table = war(
        "us",
        {
            "hand": ["sea_battle"],
            "pieces": ["western_united_states", "east_pacific", "hawaii", "central_pacific"],
        },
        japan={"pieces": ["japan", "sea_of_japan", "north_pacific", "iwo_jima", "philippines"]},
    )

    assert turn(table)[:2] == ["play sea_battle", "space sea_of_japan"]


@both_levels
def test_it_fills_its_empty_home_before_an_enemy_does(level):
    table = war(
        "ussr",
        {"hand": ["build_army", "women_conscripts"], "armies": ["india"]},
        germany={"armies": ["germany", "eastern_europe", "russia"]},
    )

    assert turn(table, level)[:2] == ["play build_army", "space moscow"]


def test_it_frees_its_home_rather_than_battle_elsewhere():
    table = war(
        "ussr",
        {"hand": ["land_battle"], "armies": ["ukraine"]},
        germany={"armies": ["germany", "eastern_europe", "russia", "moscow"]},
    )

    assert turn(table)[:2] == ["play land_battle", "space moscow"]


@pytest.mark.parametrize(("round", "play"), [(2, "blitzkrieg"), (20, "plunder_de")])
def test_it_lays_a_status_early_and_takes_points_late(round, play):
    own = {"hand": ["blitzkrieg", "plunder_de"], "armies": ["germany", "eastern_europe"]}

    assert choice(war("germany", own, round=round), "germany") == f"play {play}"


def test_it_follows_a_chain_of_status_cards_into_the_enemys_home():
    own = {
        "hand": ["build_army"],
        "armies": ["germany", "eastern_europe"],
        "table": ["bias_for_action", "blitzkrieg"],
    }

    chosen = " ".join(turn(war("germany", own)))

    assert "use bias_for_action space moscow use blitzkrieg space moscow" in chosen


def test_it_battles_an_empty_space_only_for_what_follows():
    plain = war("germany", {"hand": ["land_battle"]})
    combined = war("germany", {"hand": ["land_battle"], "table": ["blitzkrieg"]})

    assert turn(plain) == ["discard land_battle"]
    assert turn(combined)[:3] == ["play land_battle", "space western_europe", "use blitzkrieg"]


@both_levels
def test_it_saves_its_home_army_with_a_response(level):
    table = war(
        "germany",
        {"hand": ["land_battle"], "armies": ["germany", "eastern_europe", "russia"]},
        ussr={"table": ["moscow_response"]},
    )
    table.choose("germany", "play land_battle", "space moscow")

    assert choice(table, "ussr", level) == "use moscow_response"


@pytest.mark.parametrize(("british", "answer"), [([], "pass"), (["western_europe"], "use")])
def test_it_keeps_an_armament_until_there_is_a_target(british, answer):
    table = war(
        "germany",
        {"hand": ["sea_battle", "v_weapons"], "table": ["achtung_panzer"]},
        uk={"armies": ["united_kingdom", *british]},
    )
    table.choose("germany", "discard sea_battle")

    assert choice(table, "germany").startswith(answer)


def test_it_reallocates_when_stuck_and_plays_what_it_fetched():
    chosen = turn(war("japan", {"hand": JAPANESE_DEAD_WOOD}))

    assert chosen[0] == "reallocate"
    assert chosen[5:7] == ["take build_navy", "play build_navy"]


def test_it_does_not_reallocate_for_a_card_that_it_holds():
    table = war("japan", {"hand": ["build_navy", *JAPANESE_DEAD_WOOD]})

    assert choice(table, "japan") == "play build_navy"


@pytest.mark.parametrize(("deck", "answer"), [(30, "discard b24_liberator"), (6, "done")])
def test_it_discards_a_dead_card_only_while_its_deck_can_spare_one(deck, answer):
    table = war("us", {"hand": ["radar", "build_army", "b24_liberator"], "deck": deck})
    table.choose("us", "play radar")

    assert choice(table, "us") == answer


def test_its_opening_discard_keeps_the_cards_that_get_it_moving():
    kept = ["build_navy", "build_army", "unimpeded_merchant_shipping"]
    hand = [*kept, *JAPANESE_DEAD_WOOD, "sea_battle", "banzai_charge"]

    discarded = turn(table_at("ww2", phase="opening", japan={"hand": hand}, seed=1), seat="japan")

    assert len(discarded) == 3
    assert not {f"discard {card}" for card in kept} & set(discarded)


@both_levels
def test_it_neither_withdraws_nor_rebuilds_in_place_for_nothing(level):
    assert turn(war("japan", {"hand": ["build_army"]}), level) == ["discard build_army"]


def test_it_does_not_play_a_card_that_would_achieve_nothing():
    assert turn(war("us", {"hand": ["b29_superfortress"]})) == ["discard b29_superfortress"]


def test_it_does_not_reallocate_with_cards_that_its_later_turns_need():
    table = war("japan", {"hand": JAPANESE_DEAD_WOOD, "deck": ["build_navy", 5]})

    assert choice(table, "japan") != "reallocate"


def test_it_takes_up_only_the_piece_that_it_means_to_move():
    table = war("ussr", {"hand": ["trans_siberian_railroad"], "armies": ["moscow", "siberia"]})

    assert turn(table)[1:] == ["lift siberia", "space ukraine", "done"]


def test_it_lends_a_play_to_the_teammate_who_has_cards():
    table = war("us", {"hand": ["lend_lease"]}, uk={"hand": []})

    assert turn(table)[:2] == ["play lend_lease", "country ussr"]


def test_no_bot_discards_the_only_card_that_can_take_a_star():
    table = war("us", {"hand": ["radar", "build_army", "build_navy", "build_navy"]})
    table.choose("us", "play radar")

    offered = ANALYST.weigh(table.game, table.bot_task("us").state, "us", Random(0), 0.1)

    assert "discard build_army" not in [*turn(table), *offered[0].run]
