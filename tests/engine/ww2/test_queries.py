"""What follows from a view."""

from dataclasses import replace

import pytest

from engine.table import Table
from engine.ww2 import queries


def opening(*options):
    return Table.new("ww2", options=options, seed=1).view()


@pytest.mark.parametrize(
    ("hand", "deck", "discarding", "drawn"),
    [(6, 20, 0, 1), (6, 20, 3, 4), (6, 2, 3, 2), (9, 20, 1, 0)],
)
def test_a_hand_is_refilled_to_seven_as_far_as_the_deck_goes(hand, deck, discarding, drawn):
    """B61"""
    country = replace(opening().countries["uk"], hand_size=hand, deck_size=deck)
    assert queries.cards_drawn(country, discarding) == drawn


def test_france_scores_in_the_turn_of_the_uk():
    """T32"""
    view = opening("total-war")
    view = replace(view, minors=view.minors | {"france": replace(view.minors["france"], income=5)})
    assert list(queries.minors_of(view, "uk")) == ["france"]
    assert queries.turn_income(view, "uk") == view.countries["uk"].income + 5
    assert queries.turn_income(view, "ussr") == view.countries["ussr"].income
    assert queries.minors_of(opening(), "uk") == {}


def test_a_strait_joins_its_seas_for_one_team():
    """B15: without an Axis army in North Africa, Gibraltar is open to the Allies."""
    assert "mediterranean_sea" in queries.adjacent(opening(), "allies", "north_sea")
    assert "mediterranean_sea" not in queries.adjacent(opening(), "axis", "north_sea")


def test_no_prelude_card_is_still_to_come_in_a_war():
    table = Table.new("ww2", seed=5, options=["no-prelude"])
    assert queries.still_to_come(table.view(["germany"]), "germany") == ()
