"""The guide in `casus cards`."""

import pytest

from engine.guide.ww2.figures import figures_of


@pytest.mark.parametrize("flags", [[], ["--total-war"]])
def test_json_has_each_prelude_cards_figures_for_its_edition(casus, flags):
    cards = {each["id"]: each for each in casus("cards", "ww2", "--json", *flags).json}
    measured, guide = figures_of(total_war=bool(flags)).cards["long_march"], cards["long_march"]

    assert guide["guide"]["worth"] == pytest.approx(measured.worth.value / 100)
    assert guide["guide"]["played"] == pytest.approx(measured.played / 100)
    assert f"number {guide['guide']['rank']} of 17" in guide["guide_text"][0]
    assert (cards["blitzkrieg"]["guide"], cards["blitzkrieg"]["guide_text"]) == (None, [])


def test_the_list_has_a_guide_under_each_prelude_card_and_a_flag_gives_the_overview(casus):
    assert casus("cards", "prelude").out.count("Guide: the bots' estimate") == 109
    overview = casus("cards", "prelude", "--guide").out
    assert overview.startswith("Good Prelude play\n")
    assert overview.count("Prelude cards ranked") == 6


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["ww2", "--no-prelude"], "only WW2's Prelude has one"),
        (["prelude", "--json"], "cannot go with --json"),
    ],
)
def test_an_overview_that_cannot_be_given_is_refused(casus, words, cause):
    ran = casus("cards", *words, "--guide")
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
