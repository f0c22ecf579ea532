"""`casus cards`, `new`, `step` and `simulate` for Road to War."""

from collections import Counter

from tests.cli.test_maria import FILE


def test_cards_lists_the_prelude_and_crisis_cards_and_for_the_whole_game_the_rest(casus):
    kinds = Counter(card["kind"] for card in casus("cards", "maria-prelude", "--json").json)
    assert kinds == {"history": 36, "armament": 20, "crisis": 6}
    whole, advanced = (casus("cards", name, "--json").json for name in ("road-to-war", "maria"))
    assert len(whole) == len(advanced) + kinds.total()


def test_a_script_plays_a_prelude_card_and_sees_only_its_own(casus):
    casus("new", "maria-prelude", FILE, "--seed", 1)
    shown = casus("step", FILE, "--json").json
    assert [bool(cards["secrets"]) for cards in shown["view"]["prelude"].values()] == [
        True,
        False,
        False,
        True,
    ]

    refused = casus("step", FILE, "use iron_ramrods")
    assert (refused.status, "only in the war (R7)" in refused.err) == (2, True)
    shown = casus("step", FILE, shown["options"][0]["id"], "--as", "prussia", "--json").json
    assert shown["view"]["prelude"]["prussia"]["hand_size"] == 1


def test_simulate_finishes_a_game_for_two(casus):
    line = "simulate", "road-to-war", "--two-player", "--games", 1, "--seat", "all=random", "--json"
    report = casus(*line).json
    assert (report["finished"], sum(report["wins"].values())) == (1, 1)
