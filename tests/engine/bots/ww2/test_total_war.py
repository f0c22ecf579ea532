"""The bots with Total War."""

import pytest

from tests.engine.bots import playing
from tests.engine.bots.playing import choice, turn, winner

TOTAL_WAR = ("total-war",)
AT_THE_GATES = {"armies": ["germany", "eastern_europe", "ukraine"]}
every_level = pytest.mark.parametrize("level", ["easy", "normal"])


def war(country, own, **others):
    return playing.war(country, own, options=TOTAL_WAR, **others)


def air_step(country, own, **others):
    """The first card of the hand is discarded as the play."""
    table = war(country, own, **others)
    table.choose(country, f"discard {own['hand'][0]}")
    return table


@every_level
def test_each_level_beats_random_play(level):
    assert winner(level, "random", 1, TOTAL_WAR) == "axis"


@every_level
def test_it_deploys_over_the_star_that_is_threatened(level):
    soviet = {
        "armies": ["moscow", "siberia"],
        "hand": ["sea_battle", "air_power", "guards"],
    }
    table = air_step("ussr", soviet, germany=AT_THE_GATES)

    assert turn(table, level)[:2] == ["play air_power", "space moscow"]


@every_level
def test_it_marshals_to_the_front(level):
    soviet = {
        "armies": ["moscow", "siberia"],
        "air_forces": ["siberia"],
        "hand": ["sea_battle", "sea_battle", "build_navy"],
    }
    table = air_step("ussr", soviet, germany=AT_THE_GATES)

    turn(table, level)

    assert table.view().countries["ussr"].air_forces == ("moscow",)


@every_level
def test_it_defends_its_home_from_the_air_and_breaks_an_air_defense(level):
    german = {
        "armies": ["germany", "eastern_europe", "ukraine"],
        "air_forces": ["ukraine"],
        "hand": ["land_battle", "sea_lion"],
    }
    table = war("germany", german, ussr={"air_forces": ["moscow"], "hand": 0})
    table.choose("germany", "play land_battle", "space moscow")

    assert choice(table, "ussr", level) == "use air_defense"
    table.choose("ussr", "use air_defense")
    assert choice(table, "germany", level) == "use air_attack"


@every_level
def test_it_uses_a_bolster_that_pays(level):
    table = war(
        "ussr",
        {"armies": ["moscow"], "hand": ["land_battle", "zhukov_drives_west", "build_army"]},
        germany={"armies": ["germany", "eastern_europe", "ukraine"], "hand": 0},
    )

    assert "use zhukov_drives_west" in turn(table, level)


@every_level
def test_it_brings_france_home(level):
    british = {"hand": ["armee_de_terre", "sea_battle"]}
    table = war("uk", british, france={"armies": []})

    assert turn(table, level)[:2] == ["play armee_de_terre", "space western_europe"]


@every_level
@pytest.mark.parametrize(("deck", "first"), [(30, "discard"), (0, "done")])
def test_it_discards_to_save_the_point_unless_its_cards_are_running_out(level, deck, first):
    table = air_step("germany", {"hand": ["sea_lion", "land_battle", "build_army"], "deck": deck})
    table.choose("germany", "pass")

    assert choice(table, "germany", level).split()[0] == first
