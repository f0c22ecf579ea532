from collections import Counter

from engine.core.shuffle import derived_seed, shuffled


def test_a_seed_gives_the_same_order_for_ever():
    """Stored games rest on these values."""
    assert shuffled(range(10), 1, 1) == (6, 7, 8, 3, 5, 2, 4, 1, 9, 0)
    assert shuffled("abcdef", 2**127, 3) == tuple("ceafbd")
    assert derived_seed(1, "germany", 0) == 0x62E8B6666FF46DF99F231C8EA886F0CE


def test_every_order_is_about_as_likely():
    orders = Counter(shuffled("abc", 7, counter) for counter in range(1200))

    assert len(orders) == 6
    assert all(150 < count < 250 for count in orders.values())


def test_nothing_and_one_thing_can_be_shuffled():
    assert (shuffled([], 1, 1), shuffled(["a"], 1, 1)) == ((), ("a",))


def test_derived_seeds_differ_by_seed_and_by_label():
    assert len({derived_seed(seed, label) for seed in (1, 2) for label in ("uk", "us")}) == 4
