"""Windows and the use of cards on the table (B81 to B93, P26 to P32)."""

import pytest

from tests.engine.ww2.games import war

EAST = "DE germany eastern_europe; SU moscow ukraine"
ATTACK = "play land_battle, space ukraine"


def test_an_army_eliminated_on_arrival_was_still_built():
    """Case 13: B81, B87, C15"""
    game = war("DE", EAST, hand="build_army", table="bias_for_action rasputitsa")

    game.take("play build_army, space russia, use rasputitsa, use bias_for_action, only ukraine")

    assert game.questions == ["SU", "DE"]
    assert game.spaces_of("SU") == {"moscow"}
    assert "russia" not in game.spaces_of("DE")


def test_a_reaction_cannot_wait_for_a_later_part_of_a_card():
    """Case 14: B71, B84, B88"""
    board = (
        "JP japan sea_of_japan china southeast_asia; "
        "UK australia south_china_sea india bay_of_bengal"
    )
    game = war("JP", board, hand="sea_battle", table="surprise_attack destroyer_transport")

    game.take("play sea_battle, space south_china_sea, use surprise_attack, space bay_of_bengal")
    while game.table.is_reaction:
        game.take("pass")
    game.take("space india, use destroyer_transport")

    assert game.spaces_of("UK") == {"australia"}
    assert game.targets - game.spaces_of("JP") == {"philippines"}


@pytest.mark.parametrize("laid", [False, True])
def test_a_response_works_from_the_table_only(laid):
    """Case 15: B43, B65, B66"""
    table = "dive_bombers" + " stalingrad" * laid
    game = war(
        "DE", EAST, hand="land_battle", table=table, SU={"hand": 7 if laid else ["stalingrad"]}
    )

    game.take(ATTACK).take("use stalingrad" * laid).take("use dive_bombers, space ukraine")

    assert ("ukraine" in game["SU"].armies) == laid
    assert game["SU"].played == (("stalingrad",) if laid else ())
    assert game["DE"].deck_size == 9


def build_in_ukraine():
    board, table = "DE germany eastern_europe; SU moscow", "synthetic_fuel rasputitsa"
    return war("DE", board, hand="build_army", table=table).take("play build_army, space ukraine")


def test_a_team_that_passed_may_react_after_the_other_team_does():
    """Case 16 (a): B44, B81, B84"""
    game = build_in_ukraine().take("pass, use synthetic_fuel, space russia")

    assert game.prompt.place == "russia"
    assert game.take("pass").prompt.place == "ukraine"
    game.take("use rasputitsa")

    assert game.questions == ["SU", "DE", "SU", "SU"]
    assert game.spaces_of("DE") == {"germany", "eastern_europe", "russia"}


def test_a_window_closes_when_both_teams_pass():
    """Case 16 (b): B81, B88, B89"""
    game = build_in_ukraine().take("pass, pass")

    assert (game.at_end_of_turn, game.questions) == (True, ["SU", "DE"])
    assert "ukraine" in game["DE"].armies
    assert "rasputitsa" in game.on_table


@pytest.mark.parametrize(("turn", "order"), [("UK", ["JP", "DE"]), ("SU", ["DE", "JP"])])
def test_teammates_are_asked_in_turn_order_from_the_current_country(turn, order):
    """Case 17: B78, B83, P30"""
    board = "DE china; UK india szechuan; SU moscow siberia vladivostok"
    game = war(turn, board, hand="land_battle", table="flak_88 jungle_warfare")

    game.take("play land_battle, space china")
    while game.table.is_reaction:
        game.take(game.options[0])

    assert game.questions == order
    assert game["DE"].armies == ("china",)
    assert [game[code].hand_size for code in ("DE", "JP", turn)] == [6, 6, 3]


def test_a_teammate_that_declined_is_asked_again_after_another_reacts():
    """B81, B83"""
    game = war(
        "UK", "DE china; UK india szechuan", hand="land_battle", table="flak_88 jungle_warfare"
    )

    game.take("play land_battle, space china, pass, use flak_88, pass")

    assert game.questions == ["JP", "DE", "JP"]


def test_a_country_with_several_reactions_picks_one_and_is_asked_again():
    """B83, B84"""
    game = war("DE", EAST, hand="land_battle", table="blitzkrieg dive_bombers").take(ATTACK)

    assert game.options == ("use blitzkrieg", "use dive_bombers", "pass")
    assert game.take("use blitzkrieg, space ukraine").options == ("use dive_bombers", "pass")
    assert game.refusal("use blitzkrieg") == "B86"


def test_once_a_turn_renews_in_every_countrys_turn():
    """B86"""
    board = "DE western_europe; IT western_europe; UK united_kingdom north_sea; SU germany"
    game = war(
        "UK", board, hand="land_battle", table="atlantic_wall", SU={"hand": ["land_battle", 6]}
    )

    game.take("play land_battle, space western_europe, country italy").go_to("SU")
    game.take("play land_battle, space western_europe")

    assert "SU deck -3" in game.changes


@pytest.mark.parametrize(
    ("card", "board", "run"),
    [
        ("dive_bombers", "DE germany", "play land_battle, space balkans, USE, space balkans"),
        ("bias_for_action", "DE germany", "play the_autobahn, lift germany, USE, skip"),
        ("synthetic_fuel", "DE germany", "play build_army, space balkans, USE, space ukraine"),
        (
            "the_royal_navy",
            "UK india united_kingdom",
            "play sea_battle, space north_sea, USE, space north_sea",
        ),
        ("frontal_assault", "SU moscow", "play land_battle, space russia, USE, space russia"),
        (
            "stavka_forms_artillery_corps",
            "SU moscow",
            "play land_battle, space russia, USE, space russia",
        ),
        (
            "superior_shipyards",
            "US eastern_united_states latin_america",
            "play build_navy, space north_atlantic, USE, space south_atlantic",
        ),
        ("wartime_production", "US india", "play build_army, space szechuan, USE, space china"),
    ],
)
def test_a_status_cannot_answer_its_own_deed_in_the_same_turn(card, board, run):
    """B85, B86"""
    game = war(board[:2], board, hand=run.split(",")[0].split()[1], table=card)

    game.take(run.replace("USE", f"use {card}"))

    assert (game.at_end_of_turn, len(game.questions)) == (True, 1)


def test_a_card_answers_one_trigger_only_once():
    """B85. Women Conscripts has no limit for the turn."""
    game = war(
        "SU", table="women_conscripts", SU={"hand": ["build_army", 3], "played": ["build_army"]}
    )

    game.take("play build_army, use women_conscripts, space russia")

    assert (game.at_end_of_turn, game["SU"].played) == (True, ("build_army",))


def test_a_card_cannot_be_used_outside_its_window():
    """B88"""
    game = war("DE", EAST, hand="land_battle", table="blitzkrieg bias_for_action").take(ATTACK)

    assert game.refusal("use bias_for_action") == "B88"
    assert game.refusal("use dive_bombers") == "B66"


def test_a_card_is_shown_and_paid_for_before_it_can_be_cancelled():
    """B90"""
    game = war("DE", "DE iceland", table="amerikabomber secret_intelligence_service")

    game.take("use amerikabomber")

    assert (game.asked, game.prompt.card) == ("UK", "amerikabomber")
    assert (game["DE"].hand_size, game["DE"].prelude.played) == (6, ("amerikabomber",))
    assert (game["US"].deck_size, game.score) == (10, (0, 0))


def test_a_status_with_no_cost_and_no_choice_applies_before_anyone_is_asked():
    """B91"""
    board = "DE western_europe; UK united_kingdom north_sea"
    game = war("UK", board, hand="land_battle", table="atlantic_wall flak_88")

    game.take("play land_battle, space western_europe")

    assert (game["UK"].deck_size, game.options) == (7, ("use flak_88", "pass"))
    assert game.refusal("use atlantic_wall") == "B91"


def test_a_discarded_status_stops_working_at_once():
    """B93"""
    game = war("DE", "DE ukraine", table="abundant_resources enigma_code_cracked")

    game.take("wait, use enigma_code_cracked")

    assert (game.score, game["DE"].income) == ((3, 0), 2)


@pytest.mark.parametrize(("held", "offered", "allies"), [(3, True, 3), (1, False, 2)])
def test_an_armament_costs_a_card_from_hand(held, offered, allies):
    """Case 32: B77, P29 to P32"""
    game = war("US", "US eastern_united_states", table="us_army_air_corps", US={"hand": held})
    discards = game["US"].discard_size

    game.take("wait").take("use us_army_air_corps" * offered)

    assert ("use us_army_air_corps" in game.offered) == offered
    assert game.score == (0, allies)
    assert game["US"].discard_size == discards + 1 + offered
    assert game["US"].prelude.armaments == (not offered)


def test_any_number_of_armaments_can_be_used_in_a_turn_on_top_of_the_play():
    """P31"""
    game = war("IT", hand="build_army", table="fourth_shore royal_colonial_troops")

    game.take("play build_army, space balkans")
    game.take("use fourth_shore, space north_africa, use royal_colonial_troops, space africa")

    assert (len(game["IT"].armies), game["IT"].hand_size) == (4, 4)
    assert game["IT"].played == ("build_army",)


@pytest.mark.parametrize(("battled", "allies"), [([], 4), (["germany"], 0)])
def test_a_pact_pays_only_the_side_that_kept_it(battled, allies):
    """Case 33: P27, P28"""
    table = "molotov_ribbentrop_pact"
    game = war("DE", EAST, hand="land_battle", table=table, SU={"has_battled": battled}).take(
        ATTACK
    )

    assert (game.questions, game.on_table, game["SU"].hand_size) == ([], set(), 7)
    assert (game["SU"].armies, game.score[1]) == (("moscow",), allies)


def test_a_pact_pays_even_if_the_piece_survives_and_its_home_is_occupied():
    """P28, C24"""
    board, table = (
        "DE germany eastern_europe moscow; SU ukraine",
        "molotov_ribbentrop_pact stalingrad",
    )
    game = war("DE", board, hand="land_battle", table=table).take(f"{ATTACK}, use stalingrad")

    assert (game["SU"].armies, game.score[1]) == (("ukraine",), 4)


@pytest.mark.parametrize(
    "run", ["play land_battle, space russia", "play general_winter, space kazakhstan"]
)
def test_a_pact_is_not_spoiled_by_an_empty_battle_or_an_elimination(run):
    """P28"""
    board = "DE germany eastern_europe kazakhstan; SU moscow ukraine"
    cards = {"hand": ["land_battle"] * 7, "deck": 0}
    game = war("SU", board, hand=run.split(",")[0][5:], table="molotov_ribbentrop_pact", DE=cards)

    assert "allies +4" in game.take(run).go_to("DE").take(ATTACK).changes
