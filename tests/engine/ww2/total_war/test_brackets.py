"""The bracketed parts of Prelude cards, with Total War and without it (P4)."""

import pytest

from engine.scenarios import find_scenario
from tests.engine.ww2.cards.examples import each_with_total_war, never, plays, uses
from tests.engine.ww2.games import TOTAL_WAR, prelude, war


# fmt: off
@each_with_total_war(
    plays("truppenfuehrung", "", "only score deploy", "axis +1"),
    plays("truppenfuehrung", "", "choose deploy, only germany", "DE deploys germany^"),
    plays("mediterranean_colonial_bases", "", "only middle_east north_africa, only france uk",
          "FR recruits middle_east, tension +1"),
    plays("african_empires", "", "only africa, only france uk", "FR recruits africa, tension +1"),
    plays("african_empires", "", "only africa, country uk", "UK recruits africa, tension +1"),
    plays("womens_voluntary_services", "UK united_kingdom india",
          "only deploy recruit_navy, only united_kingdom", "UK deploys united_kingdom^"),
    uses("commonwealth_air_training_plan", "UK united_kingdom australia", "wait",
         "choose deploy, only australia", "UK deploys australia^, UK hand -1"),
    uses("commonwealth_air_training_plan", "", "wait", "", "allies +1, UK hand -1"),
    uses("free_french_bases", "UK united_kingdom; FR africa", "wait", "", "UK hand -1"),
    never("free_french_bases", "UK united_kingdom; CN mongolia"),
    plays("imperial_army_air_service", "JP japan sea_of_japan", "choose deploy, only japan",
          "JP deploys japan^"),
    plays("long_march", "CN china", "only szechuan, only china ussr", "CN recruits szechuan"),
    plays("long_march", "", "only china szechuan, country ussr", "SU recruits china"),
    plays("second_united_front", "", "only szechuan, only china ussr", "CN recruits szechuan"),
    uses("us_army_air_corps", "", "wait", "only deploy score, only eastern_united_states",
         "US deploys eastern_united_states^, US hand -1"),
    uses("us_army_air_corps", "", "wait", "choose score", "allies +1, US hand -1"),
    uses("us_army_air_corps", "US india; DE eastern_united_states", "wait", "only india",
         "US deploys india^, US hand -1"),
)
def test_with_total_war(example):
    example.check()
# fmt: on


def test_free_french_bases_keep_french_pieces_on_the_map():
    game = war("UK", "UK united_kingdom; FR africa", table="free_french_bases", total_war=True)

    assert game.take("wait, use free_french_bases").finish_turn().spaces_of("FR") == {"africa"}


def test_without_total_war_the_long_march_recruits_only_a_soviet_army():
    game = prelude("SU", hand="long_march").take("play long_march, space szechuan")

    assert game.changes == ["SU recruits szechuan"]
    assert game.at_end_of_turn


def test_without_total_war_the_army_air_corps_only_scores():
    game = war("US", table="us_army_air_corps").take("wait, use us_army_air_corps")

    assert (game.score, game.at_end_of_turn) == ((0, 3), True)


def test_the_soviet_union_picks_the_chinese_army_that_the_long_march_lifts():
    """T33"""
    game = prelude("SU", "CN china mongolia", hand="long_march", total_war=True)

    game.take("play long_march, space szechuan, country china")

    assert (game.asked, game.options) == ("SU", ("lift mongolia", "lift china"))


@pytest.mark.parametrize("scenario", ["prelude", "ww2"])
def test_exactly_the_bracketed_cards_read_differently(scenario):
    game = find_scenario(scenario).game
    plain = {card.id: card.text for card in game.cards(()) if card.deck == "prelude"}
    changed = {
        card.id: card.text
        for card in game.cards(TOTAL_WAR)
        if card.deck == "prelude" and card.text != plain[card.id]
    }

    assert len(changed) == 10
    for card, text in changed.items():
        assert any(word in text for word in ("air force", "French", "Chinese"))
        assert game.with_options(TOTAL_WAR).card(card).text == text
        assert game.card(card).text == plain[card]
