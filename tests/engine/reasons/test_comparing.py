"""Only real differences between playouts are told, with their true counts."""

import pytest

from engine.reasons.comparing import contrasts, counts


def traces(pattern):
    """An x for each deal in which Ukraine falls."""
    return [{"falls": None} if mark == "x" else {} for mark in pattern]


def test_a_real_difference_is_told_from_either_side():
    often, seldom = traces("xxxxxxx..."), traces("x.........")

    (worse,), (better,) = contrasts(often, seldom), contrasts(seldom, often)

    assert worse.sentence("X", "B") == "X in 7 deals of 10 after this move, but in 1 after B"
    assert better.sentence("X", "B") == "X in 7 deals of 10 after B, but in 1 after this move"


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

    assert found.sentence("X", "B") == "X in all 3 deals after this move, but in none after B"


def test_two_deals_are_not_counted():
    assert (counts(traces("xx")), counts(traces("xx."))) == ({}, {"falls": 2})
