"""The decks, incomes, the subsidy and payments (M5)."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from engine.core.errors import Refusal
from engine.maria.cards import DECKS
from engine.maria.payment import cheapest
from engine.maria.powers import FRANCE
from tests.engine.maria.shipped import INTRO
from tests.engine.maria.sketch import Sketch

FRENCH_INCOME = INTRO.incomes[FRANCE]  # M5.6 is our own number.
ONE_DECK = [f"{value}{suit}" for suit in "schd" for value in range(2, 11)] + ["reserve"] * 2
CAPITALS = {"muenchen": "bavaria major", "dresden": "saxony major"}


def drawing(when, **more):
    return Sketch("a", when, CAPITALS, incomes=True, **more)


def hand_sizes(game, *powers):
    return tuple(game.view().powers[power].hand_size for power in powers)


def test_there_are_four_like_decks_of_38():
    """M5.1"""
    assert [Counter(card.id for card in deck) for deck in DECKS] == [Counter(ONE_DECK)] * 4


@pytest.mark.parametrize("turn", [1, 2, 3])
def test_case_25_the_first_card_of_frances_income_goes_to_bavaria_unasked(turn):
    """M5.5 to M5.7"""
    pile = ONE_DECK[: FRENCH_INCOME + 1]
    game = drawing("france", turn=turn, cards={"pile": pile})

    assert game.view().phase == "movement"
    assert set(game.view().powers["france"].hand) == set(pile[1:-1])
    assert set(game.view().powers["bavaria"].hand) == {pile[0], pile[-1]}


@pytest.mark.parametrize("turn", [2, 4])
def test_case_25_without_munich_bavaria_gets_nothing_and_france_keeps_the_card(turn):
    """M5.8"""
    game = drawing("france", turn=turn, markers={"muenchen": "austria"})
    assert hand_sizes(game, "france", "bavaria") == (FRENCH_INCOME, 0)


@pytest.mark.parametrize(("option", "paid"), [("pass", 0), ("subsidy", 1)])
@pytest.mark.parametrize(("when", "turn"), [("france", 4), ("winter", 3)])
def test_case_25_later_france_decides_on_the_subsidy_before_drawing(when, turn, option, paid):
    """M5.7, M13.2"""
    game = drawing(when, turn=turn)
    assert (game.options, hand_sizes(game, "france")) == ({"subsidy", "pass"}, (0,))
    game.play(option, *["pass"] * (when == "winter"))  # France recruits before Bavaria draws.
    assert hand_sizes(game, "france", "bavaria") == (FRENCH_INCOME - paid, 1 + paid)


def test_without_dresden_saxony_draws_nothing_but_an_enemy_standing_there_is_not_enough():
    """M5.8, M12.1"""
    lost = drawing("prussia", markers={"dresden": "austria"})
    assert hand_sizes(lost, "prussia", "saxony") == (3, 0)
    assert hand_sizes(drawing("prussia", karl="dresden"), "prussia", "saxony") == (3, 1)


def test_the_major_power_draws_first_and_no_hand_is_too_large():
    """M4.6, M5.5"""
    hands = {"prussia": " ".join(ONE_DECK[4:34])}
    game = drawing("prussia", hands=hands, cards={"pile": ONE_DECK[:4]})
    assert (hand_sizes(game, "prussia"), game.hand("saxony")) == ((33,), "5s")


def cards_of(deck, start=0, stop=38):
    return [f"{card}/{deck}" for card in ONE_DECK[start:stop]]


@pytest.mark.parametrize(("left", "unused", "pile"), [(5, 3, 0), (2, 2, 35)])
def test_the_next_deck_is_opened_only_when_a_card_is_needed(left, unused, pile):
    """M5.2"""
    view = drawing("austria", cards={"discards": cards_of(1, left)}).view()
    assert (view.powers["austria"].hand_size, view.unused_decks, view.pile_size) == (
        5,
        unused,
        pile,
    )


@pytest.mark.parametrize(
    ("heaps", "after"),
    [
        ((3, 9, 4, 8), (3, 0, 4, 0)),
        ((6, 6, 9, 6), (0, 6, 0, 6)),
        ((0, 2, 0, 0), (0, 0, 0, 0)),
        ((0, 0, 0, 0), (0, 0, 0, 0)),
    ],
)
def test_after_the_fourth_deck_the_two_largest_heaps_are_the_new_pile(heaps, after):
    """M5.3, M5.4"""
    discards = [card for deck, size in enumerate(heaps, 1) for card in cards_of(deck, 0, size)]
    held = [card for deck, size in enumerate(heaps, 1) for card in cards_of(deck, size)]
    view = drawing("austria", hands={"saxony": " ".join(held)}, cards={"discards": discards}).view()

    shuffled = sum(heaps) - sum(after)
    assert tuple(map(len, view.discards)) == after
    assert view.powers["austria"].hand_size == min(5, shuffled) == shuffled - view.pile_size


def recruiting(hand, troops):
    game = Sketch("a", "winter", turn=3, karl="a 1", hands={"austria": hand})
    return game.play(f"recruit {troops}")


def test_any_suit_pays_a_reserve_is_8_and_each_card_goes_to_its_own_decks_heap():
    """M5.1, M5.2, M5.9"""
    game = recruiting("r/3 2h/2 2h/4 3c/1 9d/1", 3).play("pay reserve", "pay 2h")
    assert game.prompt.amount == 2
    assert game.why_not("done").rule == "M5.10"
    assert game.why_not("pay 10s").rule == "M5.9"

    game.play("pay 3c")

    assert game.view(()).discards == (("3c",), ("2h",), ("reserve",), ())
    assert game.general("karl") == "a 4"


def test_marked_cards_must_meet_the_bill_with_none_to_spare():
    """M5.10"""
    prompt = recruiting("2s 3s 9s 10s", 2).prompt
    assert prompt.paying([0, 1]) == Refusal("", "that is only 5 of 8")
    assert isinstance(prompt.paying([2, 3]), Refusal)
    assert prompt.paying([2, 0]) == ("pay 2s", "pay 9s")


def test_the_suggested_payment_wastes_no_more_than_any_other():
    rng, plain = Random(0), [card for card in DECKS[0] if card.id != "reserve"]
    for _ in range(100):
        hand = tuple(sorted(rng.sample(plain, 6)))
        sums = {sum(c.value for c in some) for n in range(7) for some in combinations(hand, n)}
        due = rng.randint(1, max(sums))
        values = [card.value for card in cheapest(hand, due)]
        assert sum(values[:-1]) < due <= sum(values) == min(each for each in sums if each >= due)


def test_the_suggested_payment_spares_a_reserve():
    assert recruiting("3c 6d 7h 10s r", 2).prompt.suggested == ("pay 3c", "pay 6d")
