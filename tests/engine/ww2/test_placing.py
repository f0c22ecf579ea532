"""Building, recruiting, lifting and withdrawing (B28 to B35, B44, B45, B72)."""

import pytest

from tests.engine.ww2.games import war

FULL = "IT italy balkans eastern_europe russia"


@pytest.mark.parametrize(
    ("space", "cause"),
    [
        ("baltic_sea", "is a sea space"),
        ("western_europe", "a British army is in Western Europe"),
        ("moscow", "no supplied German piece is next to Moscow"),
    ],
)
def test_an_army_is_built_on_free_land_next_to_a_supplied_piece(space, cause):
    """B28"""
    game = war("DE", "DE germany russia; UK western_europe", hand="build_army").take(
        "play build_army"
    )

    assert game.refusal(f"space {space}") == "B28"
    assert cause in game.table.why_not("germany", f"space {space}").reason


def test_a_country_with_no_piece_can_build_an_army_at_home_but_no_navy():
    """B28, B29, B46"""
    game = war("JP", "", hand="build_army build_navy")

    assert game.refusal("play build_navy") == "B68"
    assert game.take("play build_army")["JP"].armies == ("japan",)


def test_a_new_navy_needs_a_port():
    """Case 4: B21, B29"""
    game = war(
        "US", "US eastern_united_states north_atlantic; UK united_kingdom", hand="build_navy"
    )

    game.take("play build_navy")

    assert game.targets - {"north_atlantic"} == {"north_sea"}
    assert game.refusal("space south_atlantic") == game.refusal("space southeast_pacific") == "B29"


def test_build_on_an_event_waives_nothing():
    """Case 8: B30, B68"""
    with_navy = war("IT", "IT italy mediterranean_sea", hand="italian_east_africa")
    without = war("IT", "IT italy", hand="italian_east_africa")
    assert with_navy.warning("play italian_east_africa") == ""
    assert "nothing" in without.warning("play italian_east_africa")

    with_navy.take("play italian_east_africa, space north_africa, space bay_of_bengal")
    without.take("play italian_east_africa")

    assert with_navy.changes == ["IT builds north_africa", "IT builds bay_of_bengal"]
    assert (without.changes, without["IT"].played) == ([], ("italian_east_africa",))


def test_a_recruit_needs_no_supply_and_may_join_a_teammate_but_not_an_enemy():
    """B31"""
    game = war("UK", "US india; JP australia", hand="increased_commonwealth_support")

    game.take("play increased_commonwealth_support")

    assert game.targets == {"india", "canada"}
    assert game.refusal("space australia") == "B31"
    assert game.refusal("space africa") == "increased_commonwealth_support"


def test_a_card_that_waits_for_a_build_ignores_a_recruit():
    """B32"""
    game = war("DE", hand="forced_conscription", table="synthetic_fuel")

    game.take("play forced_conscription, space balkans, skip")

    assert game.questions == []


def test_pieces_can_be_withdrawn_before_the_play_and_nothing_reacts():
    """B33, B34, B42"""
    game = war("SU", "SU moscow ukraine russia", table="stalingrad leningrad")

    game.take("withdraw, lift ukraine, withdraw, lift russia")

    assert game.in_play_step
    assert (game["SU"].armies, game["SU"].reserve_armies, game.questions) == (("moscow",), 6, [])
    assert game.take("wait").refusal("withdraw") == "B60"


def test_with_no_reserve_the_lifted_piece_cannot_support_the_build():
    """Case 10: B14, B34, B42"""
    game = war("IT", FULL, hand="build_army", table="german_reinforcements_counterattack")

    game.take("play build_army")
    assert game.refusal("space scandinavia") == "B34"

    game.take("space ukraine, only russia eastern_europe")
    assert game.changes == ["IT lifts russia", "IT builds ukraine"]
    assert game.questions == []


def test_a_piece_can_be_built_where_it_stands_and_cards_answer_that():
    """B35"""
    game = war("DE", "DE germany; UK western_europe", hand="build_army", table="bias_for_action")

    game.take("play build_army")
    assert game.warning("space germany") == ""
    game.take("space germany, use bias_for_action, space western_europe")

    assert game.board == {("DE", "germany")}


def test_building_in_place_needs_no_reserve_but_must_be_legal_with_the_piece_lifted():
    """B35"""
    game = war("IT", "IT italy balkans africa iceland", hand="build_army").take("play build_army")

    assert game.refusal("space africa") == "B28"
    assert "already" in game.warning("space balkans")
    assert game.take("space balkans").changes == ["IT builds balkans"]


def test_only_a_card_that_could_answer_it_makes_building_in_place_worth_offering():
    """B89. Loyal to the Crown waits for builds, but for the enemy's."""
    board = "UK western_europe italy"

    assert "use free_france" not in war("UK", board, table="free_france loyal_to_the_crown").options
    idle = war("DE", "DE germany eastern_europe", table="slovakia_militarized")
    armed = war("DE", "DE germany eastern_europe", table="slovakia_militarized bias_for_action")
    assert idle.take("wait").at_end_of_turn
    assert "use slovakia_militarized" in armed.take("wait").options


def test_a_warning_does_not_depend_on_a_teammates_face_down_cards():
    board = "UK united_kingdom; DE north_sea"
    for table in ("", "loyal_to_the_crown"):
        game = war("US", board, hand="arsenal_of_democracy", table=table)

        assert game.warning("play arsenal_of_democracy")


def test_the_autobahn_rebuilds_only_the_armies_that_were_there():
    """Case 9: B23, B45, B71, C9"""
    board = "DE germany eastern_europe; SU moscow russia"
    game = war("DE", board, hand="the_autobahn", table="bias_for_action blitzkrieg")

    game.take("play the_autobahn, lift eastern_europe, space eastern_europe")
    game.take("use bias_for_action, space russia, use blitzkrieg, space russia")
    assert game.refusal("lift russia") == game.refusal("lift eastern_europe") == "B45"
    game.take("only germany")

    assert game.at_end_of_turn
    assert game.spaces_of("DE") == {"germany", "eastern_europe", "russia"}
    assert game["DE"].deck_size == 8


def test_a_piece_placed_by_a_teammates_card_is_lifted_only_if_its_owner_agrees():
    """B72"""
    card = "military_dictatorships_in_the_balkans"
    board = "IT italy germany western_europe africa"
    refused, agreed = (
        war("DE", board, hand=card).take(f"play {card}, space balkans") for _ in "ab"
    )

    assert refused.asked == "IT"
    assert refused.take("skip").changes == []
    assert agreed.take("lift africa").changes == ["IT lifts africa", "IT recruits balkans"]
