"""Battles and removal (B36 to B43)."""

from tests.engine.ww2.games import war

EAST = "DE germany eastern_europe; SU moscow ukraine"
ATTACK = "play land_battle, space ukraine"


def test_a_battle_removes_one_enemy_of_the_attackers_choice_and_nothing_moves():
    """B36"""
    game = war("DE", f"{EAST}; UK ukraine", hand="land_battle").take(f"{ATTACK}, only uk ussr")

    assert game.changes == ["DE battles ukraine", "UK loses ukraine"]
    assert game["UK"].reserve_armies == 5


def test_a_space_that_holds_a_teammate_cannot_be_battled():
    """B36, B37"""
    game = war("DE", hand="land_battle").take("play land_battle")

    assert (game.refusal("space italy"), game.refusal("space baltic_sea")) == ("B36", "B37")


def test_a_navy_can_support_a_land_battle():
    """B37"""
    game = war("DE", "DE germany baltic_sea; SU russia", hand="land_battle")

    assert game.take("play land_battle, space russia")["SU"].armies == ()


def test_battling_an_empty_space_counts_as_a_battle():
    """Case 11: B38, B84, B86"""
    game = war("DE", "DE germany", hand="build_army", table="bias_for_action blitzkrieg")

    game.take("play build_army, space eastern_europe, use bias_for_action, space ukraine")
    game.take("use blitzkrieg, space ukraine")

    assert game.at_end_of_turn
    assert "ukraine" in game["DE"].armies
    assert (game["DE"].deck_size, game.score) == (8, (4, 0))


def test_an_empty_space_carries_a_warning_unless_a_card_could_follow_the_battle():
    def warning(table):
        game = war("SU", hand="land_battle", table=table)
        return game.take("play land_battle").warning("space russia")

    assert warning("")
    assert warning("sorge_warns_kremlin")
    assert not warning("frontal_assault")


def test_a_battle_card_with_no_enemy_in_reach_carries_a_warning():
    """Its one target, the empty Baltic Sea, would be taken without a question."""
    assert war("DE", hand="sea_battle").warning("play sea_battle")
    assert not war("DE", "DE germany; SU baltic_sea", hand="sea_battle").warning("play sea_battle")


def test_adjacent_is_measured_from_the_space_battled():
    """Case 12: B37 to B39"""
    board = f"{EAST} russia; UK united_kingdom north_sea western_europe"
    game = war("DE", board, hand="land_battle", table="dive_bombers")

    game.take(f"{ATTACK}, use dive_bombers")

    assert game.targets == {"ukraine", "russia", "balkans"}
    assert (game.refusal("space moscow"), game.refusal("space western_europe")) == (
        "B36",
        "dive_bombers",
    )


def test_the_windows_of_a_battle_open_in_order():
    """B40, B42"""
    table = "red_navy_defends_ports stalingrad deep_battle blitzkrieg"
    game = war("DE", f"{EAST} black_sea siberia", hand="land_battle", table=table).take(ATTACK)

    offers = []
    while not game.at_end_of_turn:
        offers.append((*game.targets, "ukraine" in game["SU"].armies))
        game.take("pass")

    assert offers == [
        ("red_navy_defends_ports", True),
        ("stalingrad", True),
        ("deep_battle", False),
        ("blitzkrieg", False),
    ]


def test_an_elimination_needs_no_piece_nearby_and_is_no_battle():
    """B41"""
    table = "flak_88 jungle_warfare"
    game = war("SU", "DE china", hand="mao_tse_tung", table=table)

    game.take("play mao_tse_tung, space china")

    assert (game.changes, game.questions) == (["DE loses china"], [])


def test_a_protected_piece_can_be_battled_but_not_removed_until_the_turn_ends():
    """B43"""
    board = f"{EAST}; IT italy balkans"
    table = "stalingrad dive_bombers sorge_warns_kremlin"
    game = war("DE", board, hand="land_battle", table=table, IT={"hand": ["land_battle", 6]})

    game.take(f"{ATTACK}, use stalingrad, pass, use dive_bombers")
    assert "cannot be removed" in game.warning("space ukraine")
    assert game.take("space ukraine").targets == {"sorge_warns_kremlin"}
    assert "ukraine" in game.finish_turn()["SU"].armies

    assert game.go_to("IT").take(ATTACK)["SU"].armies == ("moscow",)


def test_a_protected_piece_cannot_be_eliminated():
    """B43"""
    board, table = "IT italy; UK ukraine balkans", "defensive_posture romania_answers_bessarabia"
    game = war("IT", board, hand="land_battle", table=table)

    game.take("play land_battle, space balkans, use defensive_posture")

    assert game.at_end_of_turn
    assert "balkans" in game["UK"].armies
