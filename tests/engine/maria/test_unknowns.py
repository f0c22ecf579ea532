"""A typed position may give only what an opponent knows."""

import pytest

from engine.core.errors import BadInputError
from tests.positions import table_at

PRUSSIANS = "friedrich", "schwerin", "leopold"


def prussia(**table):
    return table_at("maria-intro", stage="france", phase="movement", prussia=table)


def troops(table):
    return [table.view("prussia").pieces[each].troops for each in PRUSSIANS]


@pytest.mark.parametrize(
    ("given", "split"),
    [
        ({}, [5, 5, 4]),
        ({"generals": {"schwerin": {"troops": 2}}}, [6, 2, 6]),
        ({"generals": {"leopold": "eliminated"}}, [7, 7, 0]),
        ({"known": {"friedrich": [8, 8], "schwerin": [1, 1]}}, [8, 1, 5]),
    ],
)
def test_generals_without_a_number_share_the_total(given, split):
    assert troops(prussia(troops=14, **given)) == split


def test_others_know_only_the_total():
    view = prussia(troops=14).view("austria")

    assert (view.powers["prussia"].troops, view.pieces["leopold"].troops) == (14, None)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"troops": 25}, "from 3 to 24"),
        ({"troops": 9, "generals": {"friedrich": {"troops": 8}}}, "from 10 to 24"),
        (
            {"troops": 14, "known": {"friedrich": [8, 8], "schwerin": [7, 8]}},
            "not bounds on 1 to 5",
        ),
    ],
)
def test_a_total_that_cannot_be_is_refused(given, cause):
    with pytest.raises(BadInputError, match=cause):
        prussia(**given)


def test_a_number_in_a_prelude_pile_is_so_many_cards_that_fit_there():
    piles = {"armaments": ["trencks_pandours", 2], "prelude_hand": 1, "prelude_deck": 4}
    table = table_at("road-to-war", stage="prelude", austria=piles)

    cards = table.view("austria").prelude["austria"]

    assert (cards.armaments, cards.hand_size, cards.deck_size) == (3, 1, 4)
    assert {table.game.card(each).kind for each in cards.secrets.armaments} == {"armament"}


def test_more_unknown_armaments_than_there_are_is_refused():
    with pytest.raises(BadInputError, match="too few of the cards that are left"):
        table_at("road-to-war", stage="prelude", austria={"armaments": 12})
