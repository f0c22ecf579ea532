"""The decks as a whole."""

from collections import Counter
from importlib import import_module

import pytest

from engine.ww2.countries import COUNTRIES
from engine.ww2.editions import edition
from tests.engine.ww2.cards.examples import EXAMPLES

EVERY_CARD = {card.id: card for cards in edition().cards for card in cards.values()}
BASICS = ("build_army", "build_navy", "land_battle", "sea_battle")
KINDS = ("event", "economic", "status", "response")


@pytest.fixture(scope="module")
def examples():
    for country in COUNTRIES:
        import_module(f"{__package__}.test_{country.seat}")
        import_module(f"{__package__}.test_{country.seat}_prelude")
    return EXAMPLES


def test_every_card_has_an_example(examples):
    assert {example.card for example in examples} == set(EVERY_CARD)


def test_every_optional_card_is_used_in_an_example(examples):
    optional = {card.id for card in EVERY_CARD.values() if card.when and not card.automatic}

    assert optional <= {example.card for example in examples if example.use in example.steps}


def test_every_card_with_a_trigger_has_an_example_where_it_must_not_apply(examples):
    waiting = {card.id for card in EVERY_CARD.values() if card.when}

    assert waiting <= {example.card for example in examples if example.result is None}


def test_the_regular_decks_hold_the_220_cards():
    """B8"""
    decks = [
        Counter(card.id if card.kind == "basic" else card.kind for card in deck)
        for deck in edition().regular_decks
    ]

    assert [[deck[key] for key in BASICS + KINDS] for deck in decks] == [
        [6, 2, 7, 2, 6, 6, 12, 0],
        [5, 5, 4, 5, 6, 2, 6, 7],
        [4, 6, 3, 4, 0, 2, 4, 11],
        [8, 1, 6, 2, 6, 0, 6, 5],
        [4, 3, 4, 2, 6, 2, 5, 4],
        [5, 5, 4, 4, 10, 5, 8, 0],
    ]
    assert [len(deck) for deck in edition().regular_decks] == [41, 40, 34, 34, 30, 41]
    assert len(EVERY_CARD) == 4 + 119 + 109


def test_the_prelude_decks_hold_the_109_cards():
    """P1"""

    def count(matters):
        return [sum(matters(card) for card in deck) for deck in edition().prelude_decks]

    assert count(lambda card: card.kind == "history") == [8, 10, 9, 9, 9, 10]
    assert count(lambda card: card.kind == "armament") == [12, 11, 9, 8, 7, 7]
    assert count(lambda card: card.stays_face_up) == [0, 1, 1, 2, 0, 0]
    assert count(lambda card: card.tension) == [8, 7, 5, 0, 6, 6]
    assert count(lambda card: card.bracket is not None) == [1, 5, 1, 1, 0, 2]
    tensions = Counter(card.tension for card in EVERY_CARD.values() if card.kind == "history")
    assert tensions == {-1: 7, 0: 13, 1: 32, 2: 2, 3: 1}


def test_no_text_speaks_of_what_is_in_brackets():
    """P4"""
    for card in EVERY_CARD.values():
        assert not any(word in card.text() for word in ("[", "air force", "French", "Chinese"))


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("long_march", "Recruit an army in China or Szechuan, if nobody is there."),
        ("anti_comintern_pact", "The USSR discards 4 from its Prelude deck and you score 1 point."),
        ("black_dragon_society", "draw 1 regular card"),
        ("league_of_blood", "your regular hand"),
        ("molotov_ribbentrop_pact", "Either way, it is then discarded."),
        ("kamikaze", "eliminate that navy"),
        ("red_navy_defends_ports", "the army cannot be removed"),
        ("rationing", "it still takes effect"),
        ("malta_submarines", "Each of Germany and Italy chooses"),
        ("us_army_air_corps", "Costs 1 card from hand."),
    ],
)
def test_a_text_leaves_no_doubt_who_and_what_it_means(card, words):
    assert words in EVERY_CARD[card].text()
