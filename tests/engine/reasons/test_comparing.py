"""Only real differences between playouts are told, with their true counts."""

import pytest

from engine.reasons.comparing import Trace, contrasts, counts, gaps


def traces(pattern, points=()):
    """An x for each deal in which Ukraine falls, at a cost in chance."""
    return [
        Trace({"falls": None} if mark == "x" else {}, {"points": each}, 0.3 if mark == "x" else 0.5)
        for mark, each in zip(pattern, points or [0] * len(pattern), strict=True)
    ]


def test_a_real_difference_is_told_from_either_side():
    often, seldom = traces("xxxxxxx..."), traces("x.........")

    (worse,), (better,) = contrasts(often, seldom), contrasts(seldom, often)

    assert worse.sentence("X") == "after this, X in 7 deals of 10, and after that in 1"
    assert better.sentence("X") == "after that, X in 7 deals of 10, and after this in 1"


@pytest.mark.parametrize(
    ("own", "other"),
    [
        ("xxx.......", ".........."),
        ("xxxxxx....", ".......xxx"),
        ("xxxxxxxxxx", "xxxxxxxxxx"),
        ("xx", ".."),
        ("xxx", ""),
    ],
)
def test_what_could_be_chance_is_no_difference(own, other):
    assert contrasts(traces(own), traces(other)) == []


def test_only_the_deals_that_both_were_played_in_count():
    (found,) = contrasts(traces("xxxxxxxx"), traces("..."))

    assert found.sentence("X") == "after this, X in all 3 deals, and after that in none"


def test_a_fact_weighs_more_if_the_chance_goes_with_it():
    (found,) = contrasts(traces("xxxxx"), traces("....."))

    assert found.weight(-3) > found.weight(3)


def test_an_amount_differs_only_beyond_its_error():
    level = traces("....", [0, 0, 0, 0])

    assert gaps(traces("....", [2, 3, 2, 3]), level) == {"points": 2.5}
    assert gaps(traces("....", [10, -4, 6, -2]), level) == {}


def test_two_deals_are_not_counted():
    assert (counts(traces("xx")), counts(traces("xx."))) == ({}, {"falls": 2})
