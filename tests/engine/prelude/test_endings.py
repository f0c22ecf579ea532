"""The two endings of the Prelude, and the start of the war (P26, P33 to P40)."""

import pytest

from tests.engine.ww2.games import SEAT, prelude


def discard_opening_hands(game):
    while not game.view.round:
        game.decline()
    return game


def test_tension_ends_the_prelude_in_the_middle_of_a_round():
    """Case 28: P22, P33, P35, P37, P38"""
    table = "westwall molotov_ribbentrop_pact"
    game = prelude("JP", hand="mukden_incident", table=table, tension=9)

    game.take("play mukden_incident, space china")
    assert (game.view.phase, game.view.tension, len(game.table.to_act)) == ("opening", 11, 6)
    assert {(game[code].prelude.hand_size, game[code].prelude.deck_size) for code in SEAT} == {
        (0, 0)
    }

    discard_opening_hands(game)
    assert (game.view.round, game.turn) == (1, "DE")
    assert {game[code].hand_size for code in SEAT} == {7}
    assert ("china" in game["JP"].armies, game.on_table) == (True, set(table.split()))


@pytest.mark.parametrize(("tension", "phase"), [(8, "prelude"), (9, "opening")])
def test_war_comes_at_exactly_ten(tension, phase):
    """P33"""
    game = prelude("DE", hand="saar_plebiscite", tension=tension).take("play saar_plebiscite")

    assert game.view.phase == phase


def test_tension_that_touches_ten_and_falls_back_ends_nothing():
    """Case 29: P20, P23, P36"""
    deck = ["peace_for_our_time", "force_z", 4]
    game = prelude("UK", hand="war_looms", tension=9, UK={"prelude_deck": deck})

    assert game.take("play war_looms").view.tension == 10
    game.take("play peace_for_our_time, play force_z, done")

    assert (game.view.tension, game.score, game.on_table) == (9, (0, 2), {"force_z"})
    assert (game.turn, game["UK"].prelude.hand_size, game["UK"].prelude.deck_size) == ("JP", 2, 2)


def nearly_out(us_hand, **more):
    cards = {code: {"prelude_hand": 1, "prelude_deck": 0} for code in SEAT}
    cards |= {"IT": {"prelude_deck": 1}, "US": {"prelude_hand": us_hand, "prelude_deck": 0}}
    game = prelude("IT", hand="spanish_coup", tension=4, scenario="prelude", **(cards | more))
    return game.take("play spanish_coup, done")


def test_the_prelude_ends_when_the_cards_run_out():
    """Case 30 (a): P34, P35"""
    game = nearly_out(1)

    assert game.table.result.reason == "The Prelude cards have run out"
    assert (game.view.tension, game.on_table, game.score) == (4, set(), (1, 0))


def test_a_hand_of_two_keeps_the_prelude_going():
    """Case 30 (b): P34"""
    game = nearly_out(["philippine_scouts", "neutrality_patrol"])
    assert game.turn == "US"

    game.take("play philippine_scouts")

    assert (bool(game.table.result), game.view.tension) == (True, 4)


def test_a_card_in_any_deck_keeps_the_prelude_going():
    """P34, P36"""
    assert nearly_out(1, JP={"prelude_hand": 0, "prelude_deck": 1}).turn == "US"


def test_points_carry_into_the_war_and_the_lead_waits_for_the_end_of_round_one():
    """P26"""
    game = prelude("DE", hand="saar_plebiscite", tension=9, score={"axis": 40})

    discard_opening_hands(game.take("play saar_plebiscite"))
    assert game.score == (41, 0)

    game.go_to("US").take("wait, done")
    assert (game.table.result.winner, game.view.round) == ("axis", 1)


def test_exactly_three_are_discarded_whatever_the_size_of_the_hand():
    """P39"""
    game = prelude("DE", hand="saar_plebiscite", tension=9, JP={"hand": 9}, SU={"hand": 11})

    discard_opening_hands(game.take("play saar_plebiscite"))

    assert (game["JP"].hand_size, game["SU"].hand_size) == (6, 8)


def test_practice_stops_before_the_opening_discard_and_has_no_winner():
    """P40"""
    game = prelude("DE", hand="saar_plebiscite", tension=9, scenario="prelude")

    result = game.take("play saar_plebiscite").table.result

    assert (result.winner, result.reason) == (None, "At war: the tension has reached 10")
    assert (game.score, game["DE"].hand_size) == ((1, 0), 10)
