"""An answer is told by what it achieves, how it differs from its rival, and its price."""

from engine.reasons.shape import Account, Point, Rank, Rival, tell

STAR = Point(3, "gains 2 points", "gains no points")


def beside(own, other, rank=Rank.BETTER):
    return tell(own, Rival("B", other, rank))


def test_the_three_parts_come_in_order_however_heavy_the_price():
    own = Account("builds", [STAR], [Point(9, "costs a card")])

    assert beside(own, Account("fights", [Point(2, "clears a way")])) == (
        "Builds, which gains 2 points.",
        "Better than B: that clears a way, but gains no points.",
        "But it costs a card.",
    )


def test_what_both_do_is_never_the_difference():
    price = [Point(4, "costs 4 points")]
    own = Account("builds", [STAR], price, savings=[Point(2, "keeps X")])
    other = Account("builds", [STAR], price, savings=[Point(2, "keeps Y")])

    assert beside(own, other, Rank.EQUAL)[1:] == (
        "About equal to B: that keeps Y; this keeps X.",
        "Either way, it costs 4 points.",
    )


def test_less_of_the_same_is_not_told_as_a_merit():
    other = Account("builds too", [Point(2.5, "gains 1 point", STAR.lack)])

    assert beside(Account("builds", [STAR]), other)[1] == "Better than B: that only gains 1 point."


def test_a_worse_answer_is_told_what_the_best_buys():
    own, best = Account("fights", [Point(2, "clears a way")]), Account("builds", [STAR])

    assert beside(own, best, Rank.WORSE)[1] == "Worse than B: that gains 2 points."


def test_a_lone_answer_has_no_comparison():
    assert tell(Account(merits=[STAR]), None) == ("It gains 2 points.",)


def test_better_is_never_followed_only_by_the_rivals_merit():
    own, other = Account(merits=[Point(2, "guards")]), Account(merits=[Point(2, "attacks")])

    assert beside(own, other)[1] == "Better than B: that attacks, and does worse when played out."


def test_the_same_gain_elsewhere_is_told_as_the_same():
    own, other = Account("builds here", [STAR]), Account("builds there", [STAR])

    assert beside(own, other, Rank.EQUAL)[1] == "About equal to B: that likewise gains 2 points."
