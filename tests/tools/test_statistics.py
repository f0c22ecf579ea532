"""The arena's statistics, against values that can be worked out by hand."""

from math import exp, log
from random import Random

import pytest

from tools.arena.chances import tenths
from tools.arena.statistics import BOUND, grouped_mean, interval, log_likelihood_ratio

CHI_SQUARE_95 = 3.841459


def test_single_games_get_the_binomial_likelihood_interval():
    assert interval([1] * 81 + [0] * 182) == pytest.approx((0.2542, 0.3655), abs=1e-4)


def test_a_clean_sweep_still_leaves_doubt():
    bound = exp(-CHI_SQUARE_95 / 2 / 10)

    assert interval([1] * 10) == pytest.approx((bound, 1), abs=1e-6)
    assert interval([0] * 10) == pytest.approx((0, 1 - bound), abs=1e-6)


def test_deals_that_decide_their_own_winner_narrow_the_interval():
    half = (1 - exp(-CHI_SQUARE_95 / 2 / 100)) / 2

    assert interval([0.5] * 100) == pytest.approx((0.5 - half, 0.5 + half), abs=1e-6)
    assert interval([0, 1] * 50) == pytest.approx((0.403, 0.597), abs=1e-3)


def test_for_single_games_the_test_is_walds():
    walds = 60 * log(0.55 / 0.5) + 40 * log(0.45 / 0.5)

    assert log_likelihood_ratio([1] * 60 + [0] * 40, 0.5, 0.55) == pytest.approx(walds)
    assert pytest.approx(2.944, abs=1e-3) == BOUND


def test_the_interval_covers_the_truth_when_the_games_of_a_deal_go_together():
    rng = Random(1)
    runs = [rng.choices((0, 0.5, 1), (0.3, 0.1, 0.6), k=60) for _ in range(200)]

    assert 182 <= sum(low < 0.65 < high for low, high in map(interval, runs)) <= 197


def test_repeating_the_moments_of_a_game_makes_a_mean_no_surer():
    values = [1, 2, 3, 4, 5]
    students = pytest.approx((3, 2.776445 * (2.5 / 5) ** 0.5))

    assert grouped_mean([[value] for value in values]) == students
    assert grouped_mean([[value] * 20 for value in values]) == students
    assert grouped_mean([values]) == (3, None)


def test_chances_are_judged_by_tenths():
    games = [[(0.2, True), (0.28, True), (1.0, True)], [(0.24, False)]]

    third, last = tenths(games)

    assert (third.name, third.moments, third.games) == ("20% to 30%", 3, 2)
    assert (third.said, third.gap.mean) == pytest.approx((0.24, 2 / 3 - 0.24))
    assert (last.name, last.gap.mean) == ("90% to 100%", 0)
