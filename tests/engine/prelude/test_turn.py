"""Set-up, a Prelude turn and tension (P2 to P27), with WW2 as the host."""

import pytest

from engine.table import Table
from tests.engine.ww2.games import SEAT, START, pieces, prelude, war


def test_set_up_deals_an_opening_hand_and_two_prelude_cards_after_discarding_two():
    """P5 to P8"""
    table = Table.new("ww2", seed=1)
    view = table.view(SEAT.values())

    assert (view.tension, view.round, table.to_act) == (0, 0, ("germany",))
    for (code, seat), cards in zip(SEAT.items(), (20, 21, 18, 17, 16, 17), strict=True):
        country, own = view.countries[seat], view.countries[seat].prelude
        assert (own.discard_size, own.hand_size, own.deck_size) == (2, 2, cards - 4)
        assert (len(country.secrets.hand), country.discard_size) == (10, 0)
        assert (code, *country.armies) in pieces(START)


def test_countries_take_turns_in_the_usual_order_and_no_round_is_counted():
    """P8"""
    game, turns = prelude("DE", tension=0), []
    for _ in range(7):
        turns.append((game.turn, game.view.round))
        while not (
            armaments := [
                each for each in game.prompt.pool if game.table.game.card(each).kind == "armament"
            ]
        ):
            game.take("discard_top")
        game.take(f"play {armaments[0]}, done")

    assert turns == [(code, 0) for code in (*SEAT, "DE")]


def test_a_card_of_the_hand_or_the_top_of_the_deck_must_be_played():
    """P9, P10, P13"""
    game = prelude(
        "DE", hand="westwall anschluss", DE={"prelude_deck": ["flak_88", "condor_legion"]}
    )

    assert game.options == ("play westwall", "play anschluss", "play flak_88", "discard_top")
    assert game.refusal("play condor_legion") == "P10"
    assert game.refusal("pass") == game.refusal("discard westwall") == "P13"
    assert game.take("play westwall").refusal("play anschluss") == "P10"


def test_regular_cards_cannot_be_played_or_reallocated():
    """P7, P16"""
    game = prelude("DE", DE={"hand": ["build_army", 9], "deck": ["land_battle"]})

    assert not {"play build_army", "reallocate", "withdraw"} & set(game.options)


def test_digging_into_the_prelude_deck_still_costs_the_hand():
    """Case 27: P2, P10, P11, P14, P15"""
    deck = ["anschluss", "condor_legion", "saar_plebiscite", "flak_88", "glider_assault"]
    game = prelude("DE", hand="westwall freya_radar", DE={"prelude_deck": deck})
    before = game["DE"]

    game.take("discard_top, discard_top, play saar_plebiscite, done")

    own = game["DE"].prelude
    assert (game.view.tension, game.score) == (4, (1, 0))
    assert own.discard_size == before.prelude.discard_size + 5
    assert {"westwall", "freya_radar"} <= set(own.secrets.discards)
    assert game["DE"].discard_size == before.discard_size
    assert (own.secrets.hand, own.deck_size) == (("flak_88", "glider_assault"), 0)


def test_after_digging_through_the_deck_a_card_of_the_hand_is_played():
    """P11, P12, P15"""
    game = prelude("DE", hand="westwall anschluss", DE={"prelude_deck": 2})

    game.take("discard_top, discard_top")
    assert game.refusal("discard_top") == "P11"
    game.take("play westwall")

    assert (game.turn, game["DE"].prelude.hand_size, game["DE"].deck_size) == ("UK", 0, 10)


def test_top_cards_can_be_discarded_after_the_play_to_shape_the_next_hand():
    """P12, P15"""
    game = prelude("DE", hand="westwall", DE={"prelude_deck": ["anschluss", "flak_88"]})

    game.take("play westwall, discard_top, done")

    assert game["DE"].prelude.secrets.hand == ("flak_88",)


def test_top_cards_can_be_discarded_before_a_card_plays_from_the_top():
    """P12, C33"""
    deck = ["viet_minh", "force_z", "african_empires", "chain_home", 1]
    game = prelude("UK", hand="war_looms", UK={"prelude_deck": deck})

    game.take("play war_looms, discard_top, play force_z, discard_top, play chain_home")

    assert game.on_table == {"force_z", "chain_home"}


def test_with_no_hand_the_top_card_is_played_or_the_whole_deck_discarded():
    """P13"""
    game = prelude("DE", DE={"prelude_hand": 0, "prelude_deck": ["anschluss"]})
    assert game.options == ("play anschluss", "discard_top")

    assert (game.take("discard_top").turn, game.changes) == ("UK", ["DE prelude -1"])


def test_with_no_prelude_card_the_turn_passes_at_no_cost():
    """P13"""
    game = prelude("DE", DE={"prelude_hand": 0, "prelude_deck": 0})

    assert (game.turn, game.changes) == ("UK", [])


def test_nothing_scores_and_no_piece_is_lost_for_lack_of_supply_until_the_war():
    """P16"""
    game = prelude("UK", "UK united_kingdom africa", hand="force_z").take("play force_z, done")

    assert (game.score, game["UK"].unsupplied) == ((0, 0), ("africa",))


def test_nothing_on_the_table_reacts():
    """P17"""
    table = "hainan_operation fort_hackenberg rasputitsa"
    game = prelude("SU", hand="long_march", table=table).take("play long_march, space china")

    assert (game.questions, "china" in game["SU"].armies) == ([], True)


def test_a_standing_rule_waits_for_the_war():
    """P18"""
    game = prelude(
        "US",
        "SU szechuan",
        hand="battle_of_nanking",
        table="american_volunteer_group_expands",
        tension=9,
    )
    assert game["SU"].unsupplied == ("szechuan",)

    game.take("play battle_of_nanking")
    while not game.view.round:
        game.decline()

    assert game["SU"].unsupplied == ()


def test_tension_moves_with_history_cards_and_stops_at_nothing():
    """Case 26: P19 to P22, P26, P27, P29"""
    hands = {"UK": "peace_for_our_time", "JP": "carrier_akagi", "SU": "molotov_ribbentrop_pact"}
    game = prelude(
        "DE",
        hand="anschluss",
        tension=0,
        **{code: {"prelude_hand": [card, 1]} for code, card in hands.items()},
    )

    game.take("play anschluss, space italy, done")
    for card in hands.values():
        game.take(f"play {card}, done")

    assert (game.view.tension_by_turn, game.score) == ((1, 0, 0, 0), (0, 2))
    assert ("italy" in game["DE"].armies, game["DE"].prelude.played) == (True, ("anschluss",))
    assert (game["SU"].prelude.face_up, game["SU"].prelude.played) == (
        ("molotov_ribbentrop_pact",),
        (),
    )
    assert (game["JP"].prelude.armaments, game["JP"].hand_size) == (1, 10)


def test_tension_applies_first_and_even_if_the_effect_is_declined():
    """P21"""
    game = prelude("DE", hand="anschluss")

    assert game.take("play anschluss").view.tension == 4
    assert game.take("skip").changes == ["tension +1"]


def test_playing_from_an_empty_prelude_deck_does_nothing():
    """P23"""
    game = prelude("UK", hand="war_looms", UK={"prelude_deck": 0}).take("play war_looms")

    assert (game.turn, game.changes) == ("JP", ["tension +1"])


def test_forced_prelude_discards_spill_into_the_regular_deck():
    """Case 31: P2, P24, P25"""
    decks = {"UK": {"prelude_deck": 1}, "SU": {"prelude_deck": 5}, "US": {"prelude_deck": 0}}
    game = prelude("DE", hand="condor_legion", tension=2, **decks)
    discards = game["US"].discard_size

    game.take("play condor_legion")

    assert [(game[code].prelude.deck_size, game[code].deck_size) for code in decks] == [
        (0, 8),
        (2, 10),
        (0, 7),
    ]
    assert {(game[code].prelude.hand_size, game[code].hand_size) for code in decks} == {(2, 10)}
    assert (game["US"].discard_size, game.score, game.view.tension) == (discards + 3, (0, 0), 3)


@pytest.mark.parametrize(("deck", "change"), [(1, "IT deck -1"), (0, "axis -1")])
def test_a_cost_spills_too_and_with_both_decks_empty_costs_a_point(deck, change):
    """P25"""
    game = prelude("IT", hand="invasion_of_albania", IT={"prelude_deck": 0, "deck": deck})

    game.take("play invasion_of_albania, space balkans")

    assert set(game.changes) == {"IT builds balkans", change, "tension +1"}


def test_a_regular_card_cannot_reach_prelude_discards():
    """P2, P3"""
    cards = {"discards": ["radar"], "deck": None, "prelude_played": ["neutrality_acts"]}
    game = war("US", hand="flexible_resources", US=cards)

    assert game.take("play flexible_resources").targets == {"radar"}


def test_a_country_alone_sees_its_prelude_cards_and_always_the_top_one():
    """P41, P42"""
    game = prelude("DE", UK={"prelude_hand": ["force_z"], "prelude_deck": ["war_looms", 3]})
    own, teammate = (game.seen_by(code).countries["uk"].prelude for code in ("UK", "US"))

    assert (own.secrets.hand, own.secrets.top) == (("force_z",), "war_looms")
    assert (teammate.secrets, teammate.hand_size, teammate.deck_size) == (None, 1, 4)


def test_everyone_learns_where_a_card_came_from_but_not_which_armament_it_was():
    """P43"""
    game = prelude(
        "DE",
        DE={"prelude_deck": ["anschluss", "westwall", 3]},
        UK={"prelude_hand": ["peace_for_our_time"]},
    )

    game.take("discard_top, play westwall, done, play peace_for_our_time")

    log = game.log_of("IT")
    assert "lays an Armament face down, from the deck" in log
    assert "plays Peace for Our Time from hand" in log
    assert "Westwall" not in log and "Anschluss" not in log
