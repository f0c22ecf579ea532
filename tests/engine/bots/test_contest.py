"""Comparing answers on shared deals, with results that are given."""

from itertools import count

import pytest

from engine.bots.analysis import Playout
from engine.bots.contest import Contest, Doubt, Entrant

DOUBT = Doubt(estimate=0.05, playout=0.1)  # An estimate is worth four deals.


class Deal:
    nodes = 10

    def __init__(self, number, results):
        self.luck, self.results = 0.2 * (-1) ** number, results

    def after(self, run):
        return Playout(self, (), self.results[run[0]] + self.luck)


def contest(estimates, results):
    numbers = count()
    entrants = [Entrant((name,), chance) for name, chance in estimates.items()]
    return Contest(entrants, DOUBT, lambda: Deal(next(numbers), results))


def never(running, deals):
    return False


def test_playouts_outweigh_an_estimate_and_the_luck_of_a_deal_cancels():
    held = contest({"a": 0.52, "b": 0.5}, {"a": 0.45, "b": 0.55})

    held.run(40, never, kept=2)

    best, other = map(held.verdict, held.ranked)
    assert (best.run, best.error) == (("b",), 0)
    assert best.chance == pytest.approx((4 * 0.5 + 4 * 0.55) / 8)
    assert best.chance - other.chance == pytest.approx((4 * -0.02 + 4 * 0.1) / 8)
    assert other.error == pytest.approx(1.96 * (4 * 0.1**2 + 4 * 0.06**2) ** 0.5 / 8)


def test_a_beaten_answer_is_played_out_no_more():
    held = contest({"a": 0.5, "b": 0.5, "c": 0.5}, {"a": 0.6, "b": 0.6, "c": 0.3})

    held.run(200, never)

    assert [len(each.playouts) for each in held.ranked] == [20, 20, 2]


def test_a_plain_decision_costs_nothing():
    held = contest({"a": 0.7, "b": 0.4}, {})

    held.run(200, lambda running, deals: len(running) == 1)

    assert [each.playouts for each in held.ranked] == [[], []]


def test_a_late_entry_meets_the_same_deals_and_is_never_rated_above_the_winner():
    held, late = contest({"a": 0.5, "b": 0.5}, {"a": 0.5, "b": 0.5, "c": 0.7}), Entrant(("c",), 0.5)
    held.run(20, never)

    held.late_entry(late)

    assert [each.start for each in late.playouts] == [
        each.start for each in held.ranked[0].playouts
    ]
    assert held.verdict(late).chance == held.verdict(held.ranked[0]).chance == 0.5
