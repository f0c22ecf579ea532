"""Only real differences between playouts are told, with their true counts."""

import pytest

from engine.reasons.case import Reason, most_telling, telling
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

    assert worse.sentence("it falls", "X") == "it falls in 7 deals of 10; after X, in 1"
    assert (
        better.sentence("it falls", "Y") == "after Y, it falls in 7 deals of 10; after this, in 1"
    )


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

    assert found.sentence("it falls", "X") == "it falls in all 3 deals; after X, in none"


def test_a_fact_weighs_more_if_the_chance_goes_with_it():
    (found,) = contrasts(traces("xxxxx"), traces("....."))

    assert found.weight(-3) > found.weight(3)


def test_an_amount_differs_only_beyond_its_error():
    level = traces("....", [0, 0, 0, 0])

    assert gaps(traces("....", [2, 3, 2, 3]), level) == {"points": 2.5}
    assert gaps(traces("....", [10, -4, 6, -2]), level) == {}


def test_two_deals_are_not_counted():
    assert (counts(traces("xx")), counts(traces("xx."))) == ({}, {"falls": 2})


def test_what_the_move_does_comes_first_and_a_trifle_only_alone():
    reasons = [Reason(0.5, "trifle"), Reason(2, "b"), Reason(5, "a"), Reason(1, "does", leads=True)]

    assert most_telling([*reasons, Reason(1.5, "fourth")]) == ("Does.", "A.", "B.")
    assert most_telling(reasons[:2]) == ("B.",)
    assert most_telling(reasons[:1]) == ("Trifle.",)


def test_what_all_answers_share_is_said_once_and_as_shared():
    shared = Reason(3, "it costs 4 points")

    told = telling([[shared, Reason(2, "a")], [shared, Reason(2, "b")]])

    assert told == [("A.", "In any case, it costs 4 points."), ("B.",)]
