"""Air forces (T10 to T23)."""

import pytest

from engine.core.topics import MUTED, Order
from tests.engine.ww2.games import total_war

FRONT = "DE germany eastern_europe^; SU moscow ukraine^"
ATTACK = "play land_battle, space ukraine"
CHANNEL = "UK united_kingdom north_sea^ africa; DE germany^ western_europe^"


def attack(board=FRONT, **position):
    return total_war("DE", board, hand="land_battle", **position).take(ATTACK)


def test_the_air_step_offers_each_action_where_the_rules_allow_it():
    """T13 to T16: Africa is out of supply, and Germany out of range."""
    games = [total_war("UK", CHANNEL, hand="air_power air_power").take("wait") for _ in range(2)]
    assert games[0].options == ("play air_power", "use marshal", "pass")

    games[0].take("play air_power")
    games[1].take("use marshal")

    assert games[0].targets == {"united_kingdom", "western_europe"}
    assert [
        games[0].refusal(f"space {at}") for at in ("africa", "germany", "north_sea", "india")
    ] == ["T13", "T15", "T10", "T10"]
    assert games[1].targets == {"united_kingdom", "north_sea"}


@pytest.mark.parametrize(
    ("run", "changes"),
    [
        ("play air_power, space united_kingdom", ["UK deploys united_kingdom^"]),
        ("play air_power, space western_europe", ["DE loses western_europe^"]),
        ("use marshal, space united_kingdom", ["UK marshals united_kingdom^", "UK hand -1"]),
        ("use marshal, space north_sea", ["UK marshals north_sea^", "UK hand -1"]),
    ],
)
def test_the_air_step_allows_one_action(run, changes):
    """T12"""
    game = total_war("UK", CHANNEL, hand="air_power air_power").take(f"wait, {run}")

    assert game.changes == changes
    assert game.at_end_of_turn


def test_air_power_is_never_the_turns_play():
    """T12, B73"""
    game = total_war("DE", hand="air_power fall_weiss")
    assert game.refusal("play air_power") == "T12"

    assert game.take("play fall_weiss, skip").refusal("play air_power") == "T12"


def test_an_air_force_out_of_supply_can_only_defend():
    """T16"""
    board = "DE germany russia^; SU moscow^"
    game = total_war("DE", board, hand="air_power").take("wait")
    assert game.refusal("use marshal") == "T16"
    assert game.take("play air_power").changes[0] == "DE deploys germany^"

    game = total_war("SU", board, hand="land_battle").take("play land_battle, space russia")
    assert (game.asked, game.options) == ("DE", ("use air_defense", "pass"))


def test_with_none_in_reserve_an_air_force_is_deployed_from_the_map():
    """T17, B34"""
    game = total_war("DE", "DE germany^ italy^ balkans", hand="air_power")

    game.take("wait, play air_power, only italy germany")

    assert set(game["DE"].air_forces) == {"germany", "balkans"}


def test_an_air_force_counts_for_no_card_that_does_not_name_it():
    """T11"""
    game = total_war("DE", "DE germany balkans^", hand="plunder_de").take("play plunder_de")

    assert game.score == (1, 0)


def test_deploying_is_not_building():
    """T11"""
    game = total_war("DE", hand="air_power", table="bias_for_action").take("wait, play air_power")

    assert "use bias_for_action" not in game.offered


@pytest.mark.parametrize(
    ("run", "left"),
    [
        ("use air_defense, pass", {"eastern_europe^", "ukraine"}),
        ("use air_defense, use air_attack", set()),
    ],
)
def test_air_defense_saves_the_army_unless_air_attack_answers(run, left):
    """T18, T19"""
    game = attack().take(run)

    assert {space for _, space in game.board} == {"germany", "eastern_europe", "moscow", *left}


def test_air_attack_needs_an_air_force_next_to_the_battle():
    """T19"""
    game = attack("DE germany^ eastern_europe; SU moscow ukraine^").take("use air_defense")

    assert game.questions == ["SU"]
    assert "ukraine" in game.spaces_of("SU")


def test_the_attacker_picks_which_air_force_attacks():
    game = attack("DE germany eastern_europe^ balkans^; SU moscow ukraine^")

    game.take("use air_defense, use air_attack, only balkans eastern_europe")

    assert game["DE"].air_forces == ("eastern_europe",)


def test_a_card_can_still_save_the_army_after_an_air_attack():
    """T20"""
    game = attack(table="stalingrad").take("use air_defense, use air_attack, use stalingrad")

    assert game.spaces_of("SU") == {"moscow", "ukraine"}


def test_air_defense_is_not_offered_for_a_piece_that_is_safe_or_a_teammates():
    """T18, T20"""
    shared = attack("DE germany eastern_europe; SU ukraine; UK ukraine^").take("country ussr")
    safe = attack("DE moscow; SU ukraine^", table="heavy_tanks")
    safe.take("use heavy_tanks, choose spare")

    assert (shared.questions, safe.questions) == ([], ["SU"])


def test_air_defense_does_not_answer_an_elimination():
    """T18"""
    game = total_war("IT", "UK north_africa^", hand="wafdist_uprising")

    game.take("play wafdist_uprising, space north_africa")

    assert (game.questions, game.board) == ([], set())


def test_air_defense_is_spent_before_the_attackers_follow_up():
    """T21"""
    board = "SU moscow ukraine; DE germany eastern_europe^; IT italy"
    table = "stavka_forms_artillery_corps romanian_reinforcements"
    game = total_war("SU", board, hand="land_battle", table=table)

    game.take("play land_battle, space eastern_europe, use air_defense")
    game.take("use stavka_forms_artillery_corps, space eastern_europe")
    game.take("use romanian_reinforcements, space eastern_europe")

    assert game.questions == ["DE", "SU", "IT"]
    assert {code for code, space in game.board if "eastern_europe" in space} == {"IT"}


def test_an_air_force_whose_host_is_removed_moves_next_door():
    """T22: not to India, which is further off, nor to the Balkans, cut off without Ukraine."""
    board = "DE germany eastern_europe; SU moscow ukraine^ balkans india"
    game = attack(board, table="paratroops", SU={"hand": ["build_army", 6]}).take("pass")

    assert (game.asked, game.options) == ("SU", ("space moscow", "skip"))
    assert game.refusal("space india") == "T22"
    assert game.take("space moscow")["SU"].air_forces == ("moscow",)
    assert "use paratroops" not in game.offered


def test_it_moves_before_anyone_answers_the_removal():
    """T22"""
    game = total_war("SU", FRONT, hand="land_battle", table="romanian_reinforcements")

    game.take("play land_battle, space eastern_europe, pass, skip")

    assert game["DE"].air_forces == ()
    assert game.options == ("use romanian_reinforcements", "pass")


def test_in_the_supply_step_an_air_force_goes_with_its_host():
    """T23"""
    board = "US western_united_states east_pacific central_pacific^"  # That navy has no port.

    game = total_war("US", board).finish_turn()

    assert game.spaces_of("US") == {"western_united_states", "east_pacific"}
    assert "space east_pacific" not in game.offered


@pytest.mark.parametrize(
    ("run", "air"),
    [("space balkans", ("balkans",)), ("space italy, space germany", ("germany",))],
)
def test_an_air_force_stays_only_if_its_host_is_rebuilt_in_place(run, air):
    """T23"""
    game = total_war("DE", "DE germany balkans^", hand="the_autobahn")

    assert game.take(f"play the_autobahn, lift balkans, {run}, done")["DE"].air_forces == air


def test_withdrawing_a_host_moves_its_air_force():
    """T23"""
    game = total_war("DE", "DE germany balkans^").take("withdraw, lift balkans, only germany")

    assert (game["DE"].air_forces, game.in_play_step) == (("germany",), True)


def test_air_defense_can_be_muted():
    game = total_war("DE", FRONT, hand="land_battle")
    assert game.table.reaction_cards("ussr") == ("air_defense", "air_attack")
    assert game.table.reaction_cards("uk") == ()

    game.table.give_order("ussr", "air_defense", Order(MUTED))

    assert not game.take(ATTACK).table.is_reaction
