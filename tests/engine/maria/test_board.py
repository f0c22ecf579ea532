"""What the rules and the drawing need of the board's data, and the page that states the rules."""

import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from engine.maria.atlas import ABOUT
from engine.maria.powers import AUSTRIA, FRANCE, POWERS, PRUSSIA
from engine.table import Table
from tests.engine.maria.referee import MAIN, distances, enemies
from tests.engine.maria.shipped import INTRO, ROADS, SECTORS, TOWNS

ROOT = Path(__file__).parents[3]
RULES = (ROOT / "docs" / "rules" / "maria.md").read_text(encoding="utf-8")
ADVANCED_RULES = (ROOT / "docs" / "rules" / "maria-advanced.md").read_text(encoding="utf-8")
BOARD = INTRO.board


def test_each_road_joins_two_towns_once_and_each_town_has_two_to_five():
    assert len({frozenset((road.a, road.b)) for road in ROADS if road.a != road.b}) == len(ROADS)
    ends = Counter(city for road in ROADS for city in (road.a, road.b))
    assert set(ends) == set(TOWNS)
    assert set(ends.values()) <= {2, 3, 4, 5}


def test_the_engines_roads_and_distances_are_those_of_bohemia_alone():
    """M2.2"""
    for city, name in enumerate(BOARD.ids):
        assert set(BOARD.ids_of(BOARD.next_to[city])) == set(MAIN[name])
        assert set(BOARD.ids_of(BOARD.next_by_main_road[city])) == set(
            filter(MAIN[name].get, MAIN[name])
        )
    for name in ("wuerzburg", "ulm", "wien"):
        row = BOARD.distances(BOARD.by_id[name])
        assert dict(zip(BOARD.ids, row, strict=True)) == distances([name])


def test_no_single_city_cuts_the_map_in_two():
    for city in BOARD.ids:
        assert len(distances([next(iter(MAIN[city]))], [city])) == len(BOARD.ids) - 1


def test_the_main_roads_are_one_network():
    on_main_roads = sum(1 << city for city, roads in enumerate(BOARD.next_by_main_road) if roads)
    first = on_main_roads & -on_main_roads
    assert sum(BOARD.rings(first, len(BOARD.ids), main_only=True)) == on_main_roads


@pytest.mark.parametrize("country", ["prussia", "saxony", "bavaria", "austria"])
def test_a_country_is_connected_within_its_borders(country):
    inside = [town.id for town in BOARD.towns if town.territory == country]
    assert set(distances(inside[:1], set(BOARD.ids) - set(inside))) == set(inside)


def test_each_town_lies_inside_its_sector_and_has_a_cell_of_its_own():
    """M2.1"""
    for town in TOWNS.values():
        column, row = town.at
        (sector,) = (
            s for s in SECTORS if s.rect[0] < column < s.rect[2] and s.rect[1] < row < s.rect[3]
        )
        assert (town.map, town.suit) == (sector.map, sector.suit)
    assert len({(town.map, town.at) for town in TOWNS.values()}) == len(TOWNS)


def test_neighbouring_sectors_differ_in_suit_and_no_suit_is_favoured():
    for one, other in combinations(SECTORS, 2):
        across, down = (
            min(one.rect[i + 2], other.rect[i + 2]) - max(one.rect[i], other.rect[i])
            for i in (0, 1)
        )
        if one.map == other.map and min(across, down) >= 0 and max(across, down) > 0:
            assert (min(across, down), one.suit == other.suit) == (0, False)
    cities = Counter(BOARD.suits).values()
    assert len(cities) == 4
    assert max(cities) - min(cities) <= 4


def test_each_target_can_be_met_and_each_power_has_a_re_entry_site():
    """M3.9, M5.8, M8.12, M15.2"""
    fortresses = Counter(town.territory for town in BOARD.towns if town.fortress != "none")
    majors = {town.id: town.territory for town in BOARD.towns if town.fortress == "major"}

    assert fortresses["silesia"] == 7
    assert fortresses["austria"] >= 9
    assert set(fortresses) == {"austria", "silesia", "prussia", "saxony", "bavaria"}
    assert (majors["muenchen"], majors["dresden"]) == ("bavaria", "saxony")
    assert {"austria", "prussia"} <= set(majors.values())


def test_at_the_start_everyone_is_in_supply_and_out_of_each_others_reach():
    pieces = Table.new("maria-intro", seed=1).view().pieces.values()
    away = distances([piece.city for piece in pieces if piece.power == "austria"])
    assert {piece.supply for piece in pieces} == {0}
    assert min(away[piece.city] for piece in pieces if enemies(piece.power, "austria")) > 5


def test_every_city_is_found_by_each_of_its_names():
    for city, town in enumerate(BOARD.towns):
        assert {BOARD.lookup.find(name) for name in (town.id, town.name, town.short)} == {city}


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Koniggratz", "Königgrätz"), ("koeniggraetz", "Königgrätz"), ("MUNCHEN", "München")],
)
def test_a_city_is_found_without_its_accents(typed, name):
    assert BOARD.names[BOARD.lookup.find(typed)] == name


def test_the_rules_pages_have_every_rule_that_the_engine_cites():
    code = "".join(path.read_text("utf-8") for path in (ROOT / "engine" / "maria").rglob("*.py"))
    pages = RULES + ADVANCED_RULES
    stated = re.findall(r"^- \*\*([MADP][\d.]+)\*\* \S", pages, re.MULTILINE)
    assert len(set(stated)) == len(stated)
    assert set(re.findall(r"\b[MADP]\d+\.\d+", code + pages)) == set(stated)


def test_the_rules_page_states_the_numbers_that_are_played():
    def by_power(numbers, powers=POWERS):
        return ", ".join(f"{power.noun} {numbers[power]}" for power in powers) + "."

    for words in (
        f"these troops: {by_power(INTRO.troops)}",
        f"this many cards: {by_power(INTRO.hands)}",
        f"**income**: {by_power(INTRO.incomes, POWERS[FRANCE + 1 : AUSTRIA + 1])}",
        f"France's income is {INTRO.incomes[FRANCE]}.",
        f"French markers on {INTRO.targets[FRANCE].markers} fortresses",
        f"Prussian markers on {INTRO.targets[PRUSSIA].markers} fortresses",
    ):
        assert words in RULES


@pytest.mark.parametrize("text", [RULES, ADVANCED_RULES, ABOUT], ids=["rules", "advanced", "about"])
def test_the_map_is_called_a_reconstruction_and_geonames_is_credited(text):
    assert all(words in text for words in ("reconstruction", "GeoNames", "CC BY 4.0"))
