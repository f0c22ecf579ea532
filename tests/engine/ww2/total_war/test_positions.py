"""Positions with Total War's pieces and cards."""

import pytest

from engine.core.errors import BadInputError
from tests.engine.ww2.games import TOTAL_WAR
from tests.positions import table_at

LACKS = "belong to Total War, and this game lacks the option 'total-war'"


@pytest.mark.parametrize(
    ("position", "entry"),
    [
        ({"germany": {"air_forces": ["Germany"]}}, "position.germany.air_forces: these"),
        ({"France": {"armies": ["Africa"]}}, "position.france: French pieces"),
        ({"china": {}}, "position.china: Chinese pieces"),
        ({"us": {"bolsters": 1}}, "position.us.bolsters: these"),
        ({"germany": {"hand": ["Ju-87"]}}, "position.germany.hand: cards such as Ju-87"),
    ],
)
def test_without_the_option_they_are_refused_with_the_cause(position, entry):
    with pytest.raises(BadInputError) as error:
        table_at("ww2", round=2, **position)

    assert str(error.value) == f"{entry} {LACKS}"


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (
            {"uk": {"air_forces": ["North Sea"]}},
            "the North Sea needs a British navy there as its host",
        ),
        ({"uk": {"air_forces": ["Western Europe"]}}, "needs a British army there as its host"),
        ({"uk": {"air_forces": ["Britain", "UK"]}}, "named twice"),
        (
            {"italy": {"armies": ["Italy", "Balkans"], "air_forces": ["Italy", "Balkans"]}},
            "only 1 air force",
        ),
        ({"china": {"navies": ["Sea of Japan"]}}, "China has no navies"),
        (
            {"france": {"armies": ["Africa"]}, "italy": {"armies": ["Africa"]}},
            "never share a space",
        ),
        ({"france": {"hand": 3}}, "unknown key 'hand'"),
        ({"germany": {"table": ["Ju-87"]}}, "belongs in the hand"),
        ({"germany": {"bolsters": ["Ju-87"]}}, "no card that lays a Bolster"),
        ({"germany": {"once_played": ["Ju-87", "Ju-87"]}}, "too few copies of Ju-87"),
        ({"uk": {"hand": ["Air Defense"]}}, "unknown British card"),
        ({"turn": "France"}, "unknown country 'France'"),
    ],
)
def test_what_cannot_be_is_refused_with_the_cause(position, cause):
    with pytest.raises(BadInputError, match=cause):
        table_at("ww2", options=TOTAL_WAR, round=2, **position)


def test_france_and_china_are_at_home_unless_an_enemy_is():
    view = table_at("ww2", options=TOTAL_WAR, round=2, japan={"armies": ["China"]}).view()

    assert [each.armies for each in view.minors.values()] == [("western_europe",), ()]


@pytest.mark.parametrize("name", ["Westwall", "westwall", "WESTWALL"])
def test_a_name_that_two_cards_share_means_the_one_that_fits(name):
    """T2, and the two Westwalls."""
    germany = {"table": [name], "armaments": [name]}
    table = table_at(
        "ww2", options=TOTAL_WAR, round=2, germany=germany, uk={"table": ["Free France"]}
    )
    countries = table.view(["germany"]).countries

    assert countries["germany"].statuses == ("westwall_status",)
    assert countries["germany"].prelude.secrets.armaments == ("westwall",)
    assert countries["uk"].statuses == ("free_france_tw",)
