"""Set-up, the turn, France and China (T3 to T9, T27 to T34)."""

import pytest

from engine.table import Table
from tests.engine.ww2.games import TOTAL_WAR, prelude, total_war


def test_the_game_begins_with_french_and_chinese_armies_and_twelve_cards_less_five():
    """T3, T4"""
    table = Table.new("ww2", options=(*TOTAL_WAR, "no-prelude"), seed=1)
    view = table.view()
    assert {name: each.armies for name, each in view.minors.items()} == {
        "france": ("western_europe",),
        "china": ("china",),
    }
    assert not any(each.air_forces for each in view.forces.values())
    assert {each.hand_size for each in view.countries.values()} == {12}

    while table.view().phase != "war":
        table.choose(table.to_act[0], table.option_ids(table.to_act[0])[0])

    assert {each.hand_size for each in table.view().countries.values()} == {7}


def test_the_air_step_comes_between_the_play_and_supply():
    """T5"""
    game = total_war("DE", "DE germany siberia").take("wait")

    assert (game.view.step, game.spaces_of("DE")) == ("air", {"germany", "siberia"})
    assert game.take("pass").spaces_of("DE") == {"germany"}


@pytest.mark.parametrize(("run", "points"), [("done", 1), ("discard sea_lion, done", 2)])
def test_not_discarding_costs_a_point(run, points):
    """T6, T7: the card discarded as the play does not count."""
    game = total_war("DE", hand="sea_lion").finish_turn()
    assert game.warning("done")

    assert game.take(run).score == (points, 0)


def test_it_costs_that_point_with_no_hand_and_no_home_too():
    """T7"""
    game = total_war("DE", "UK germany", DE={"hand": 0, "deck": 0})

    assert (game.turn, game.score) == ("UK", (-1, 0))


def test_reallocation_costs_three_cards_and_can_fetch_air_power():
    """T8, T9"""
    deck = ["build_navy", "air_power", "singapore", "maginot_line"]
    game = total_war("UK", UK={"deck": deck}).take("reallocate, only build_navy air_power")

    assert (game["UK"].hand_size, game["UK"].deck_size) == (5, 3)
    assert game.refusal("reallocate") == "B51"


@pytest.mark.parametrize(
    ("board", "points"),
    [
        ("UK united_kingdom north_sea western_europe; FR western_europe", 3 + 1),
        ("DE united_kingdom; UK western_europe; FR western_europe", 0 + 1),
        ("UK united_kingdom; DE western_europe; FR italy", 2 + 0),
        ("UK united_kingdom; CN china", 2),
    ],
)
def test_france_scores_with_the_united_kingdom_but_by_its_own_home(board, points):
    """T32"""
    assert total_war("UK", board).finish_turn().score == (0, points)


def test_china_scores_with_the_united_states():
    """T32"""
    game = total_war("US", "US eastern_united_states; CN china; FR western_europe")

    assert game.finish_turn().score == (0, 4)


def test_their_pieces_are_checked_in_their_controllers_supply_step():
    """T30, T31: a British army carries no French supply."""
    game = total_war("UK", "UK india middle_east; FR north_africa; CN siberia").finish_turn()
    assert (game.spaces_of("FR"), game.spaces_of("CN")) == (set(), {"siberia"})

    assert game.go_to("US").finish_turn().spaces_of("CN") == set()


def test_a_french_army_blocks_the_axis_and_is_a_port_for_the_allies():
    """T30"""
    board = "DE germany; FR western_europe iceland; US eastern_united_states north_atlantic"
    german = total_war("DE", board, hand="build_army").take("play build_army")
    american = total_war("US", board, hand="build_navy").take("play build_navy")

    assert german.refusal("space western_europe") == "B28"
    assert "north_sea" in american.targets


def test_british_cards_neither_use_french_pieces_nor_answer_french_deeds():
    """T28, T29"""
    hand, table = "land_battle la_royale", "defensive_posture"
    assert total_war("UK", "FR western_europe", hand=hand).refusal("play land_battle") == "B68"

    game = total_war("DE", "DE germany; FR western_europe", hand="land_battle", table=table)

    assert game.take("play land_battle, space western_europe").questions == []


def test_base_cards_that_say_allied_cover_france_and_china():
    """T29"""
    game = prelude("JP", "CN china", hand="mukden_incident", total_war=True)

    assert game.take("play mukden_incident, space china").spaces_of("CN") == set()


def test_the_controller_decides_on_air_defense_and_air_attack():
    """T33"""
    board = "DE germany^; FR western_europe^"
    defense = total_war("DE", board, hand="land_battle").take(
        "play land_battle, space western_europe"
    )
    attack = total_war("UK", board, hand="rhin_et_danube")

    defense.take("use air_defense, pass")
    attack.take("play rhin_et_danube, space germany, use air_defense, use air_attack")

    assert (defense.questions, defense.spaces_of("FR")) == (["UK", "DE"], {"western_europe"})
    assert (attack.questions, attack.board) == (["DE", "UK"], {("FR", "western_europe")})


def test_the_controller_may_marshal_their_air_force_but_not_play_air_power_for_it():
    """T34"""
    game = total_war("UK", "FR western_europe^ italy; DE germany^", hand="air_power").take("wait")
    assert game.options == ("use marshal", "pass")

    assert game.take("use marshal, space italy")["FR"].air_forces == ("italy",)
