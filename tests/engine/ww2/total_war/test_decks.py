"""The decks with Total War, and the game without it."""

import hashlib
from collections import Counter
from importlib import import_module
from random import Random

import pytest

from engine.core.events import tell_all
from engine.core.piles import ids
from engine.scenarios import find_scenario
from engine.ww2.countries import COUNTRIES
from engine.ww2.editions import edition
from engine.ww2.total_war.cards import ADDED
from tests.engine.ww2.cards.examples import TOTAL_WAR_EXAMPLES

CHANGED = {
    card.id: card
    for cards in edition(total_war=True).cards
    for card in cards.values()
    if (card.bracket or card.id in ids(ADDED[card.owner]))
    and card.kind not in ("basic", "air_power", "rule")
}
COLUMNS = "build_army build_navy land_battle sea_battle air_power"
COLUMNS += " event economic status response bolster"


@pytest.fixture(scope="module")
def examples():
    for name in ("brackets", *(country.seat for country in COUNTRIES)):
        import_module(f"{__package__}.test_{name}")
    return TOTAL_WAR_EXAMPLES


def test_every_new_or_changed_card_has_an_example(examples):
    assert len(CHANGED) == 132 + 10 + len(["raf"])
    assert {example.card for example in examples} == set(CHANGED)


def test_every_optional_card_is_used_in_an_example(examples):
    optional = {card.id for card in CHANGED.values() if card.when and not card.automatic}

    assert optional <= {example.card for example in examples if example.use in example.steps}


def test_every_new_card_with_a_trigger_has_an_example_where_it_must_not_apply(examples):
    waiting = {card.id for card in CHANGED.values() if card.when and not card.is_prelude}

    assert waiting <= {example.card for example in examples if example.result is None}


def test_the_decks_hold_380_cards():
    """T1"""
    decks = [
        Counter(card.id if card.kind == "basic" else card.kind for card in deck)
        for deck in edition(total_war=True).regular_decks
    ]

    assert [[deck[key] for key in COLUMNS.split()] for deck in decks] == [
        [6, 2, 8, 2, 5, 13, 8, 14, 0, 10],
        [5, 6, 4, 5, 4, 14, 2, 10, 9, 7],
        [4, 7, 3, 4, 5, 0, 5, 7, 19, 8],
        [9, 1, 7, 2, 3, 9, 0, 11, 8, 8],
        [4, 4, 5, 2, 3, 11, 4, 8, 6, 7],
        [5, 5, 4, 4, 6, 15, 9, 14, 0, 10],
    ]


def test_each_card_that_is_taken_out_has_one_substitute_of_its_name():
    """T2"""
    kept = {card_id for cards in edition(total_war=True).cards for card_id in cards}
    gone = [card for cards in edition().cards for card in cards.values() if card.id not in kept]

    assert {card.id: CHANGED[f"{card.id}_tw"].owner.seat for card in gone} == {
        "dutch_east_indies": "uk",
        "free_france": "uk",
        "free_french_allies": "uk",
        "ledo_and_burma_roads": "us",
        "american_volunteer_group_expands": "us",
    }
    assert all(CHANGED[f"{card.id}_tw"].name == card.name for card in gone)


def digest(options, level, seed):
    """Of every option offered and taken in one game, and of its log, before the errata."""
    scenario, rng, events, told = find_scenario("ww2"), Random(seed), [], []
    game = scenario.game_with(scenario.earlier_box(1))
    state = game.setup(options, seed, events)
    while seats := game.to_act(state):
        legal = game.options(state, seats[0])
        option = legal[int(rng.random() * len(legal))]
        if level != "random" and len(legal) > 1:
            option = scenario.bot(level)(game, game.redeal(state, seats[:1], rng), seats[0], rng)
        told.append((seats[0], legal, option))
        game.apply(state, seats[0], option, events)
    told += [(line.seat, line.text) for line in tell_all(events, game.seats)]
    return hashlib.sha256(ascii(told).encode()).hexdigest()[:12]


@pytest.mark.parametrize(
    ("options", "level", "seed", "recorded"),
    [
        ((), "random", 1, "b60ebc3b3146"),
        ((), "random", 2, "5a2bbb7c31af"),
        (("no-prelude",), "random", 3, "faedd1018cb5"),
        ((), "normal", 4, "a6ca117e3281"),
    ],
)
def test_a_game_without_the_option_is_the_one_recorded_before_it(options, level, seed, recorded):
    """A deliberate change to the base game, or to `normal`, needs its digests recorded anew."""
    assert digest(options, level, seed) == recorded
