"""The map, straits and supply (B7 to B27). Cases are the worked examples of those rules."""

import pytest

from engine.ww2.atlas import shipped_atlas
from engine.ww2.spaces import IDS, LAND, SEA, STRAITS, members, space_ids
from tests.engine.ww2.games import war

BORDERS, STARS = shipped_atlas().borders, shipped_atlas().stars


def test_the_map_has_twelve_stars_and_borders_that_run_both_ways():
    """B11, B12"""
    homes = {"germany", "united_kingdom", "japan", "moscow", "italy", "eastern_united_states"}
    others = {"western_europe", "ukraine", "india", "china", "australia", "western_united_states"}

    assert (len(members(LAND)), len(members(SEA))) == (36, 17)
    assert set(space_ids(STARS)) == homes | others
    for space, borders in enumerate(BORDERS):
        assert space not in members(borders)
        assert all(space in members(BORDERS[other]) for other in members(borders))


def test_each_strait_joins_two_seas_that_have_no_border():
    """B15"""
    assert {IDS[strait.anchor]: set(space_ids(strait.seas)) for strait in STRAITS} == {
        "latin_america": {"north_atlantic", "southeast_pacific"},
        "scandinavia": {"north_sea", "baltic_sea"},
        "north_africa": {"north_sea", "mediterranean_sea"},
        "middle_east": {"mediterranean_sea", "bay_of_bengal"},
        "southeast_asia": {"bay_of_bengal", "south_china_sea"},
    }
    for strait in STRAITS:
        assert not any(BORDERS[sea] & strait.seas for sea in members(strait.seas))
        assert BORDERS[strait.anchor] & strait.seas == strait.seas


def test_each_country_has_its_own_number_of_pieces():
    """B14"""
    reserves = [
        (each.reserve_armies, each.reserve_navies) for each in war("DE", "").view.countries.values()
    ]

    assert reserves == [(7, 3), (5, 5), (5, 5), (7, 1), (4, 3), (5, 6)]


@pytest.mark.parametrize(
    ("anchor", "holder", "attacker", "defender"),
    [("", "allies", "UK", "IT"), ("; DE north_africa", "axis", "IT", "UK")],
)
def test_a_strait_is_open_to_one_team_only(anchor, holder, attacker, defender):
    """Case 5: B15 to B17. The army on the anchor is a teammate's, and out of supply."""
    board = f"UK united_kingdom north_sea; IT italy mediterranean_sea{anchor}"
    can, cannot = (war(turn, board, hand="sea_battle") for turn in (attacker, defender))

    def battles(game, sea):
        moves = (["play sea_battle"], ["play sea_battle", f"space {sea}"])
        previews = [game.table.preview(game.view.turn, run) for run in moves]
        return any(line.place == sea for preview in previews for line in preview.lines)

    assert can.view.straits["north_africa"] == holder
    assert battles(can, *can[defender].navies)
    assert not battles(cannot, *cannot[attacker].navies)


def test_a_recruit_on_the_anchor_cuts_a_line_at_once():
    """Case 6: B16, B23, B24"""
    game = war(
        "IT",
        "UK united_kingdom north_sea mediterranean_sea middle_east; IT italy",
        hand="afrika_korps",
    )
    assert game["UK"].unsupplied == ()

    game.take("play afrika_korps, space north_africa")
    assert game.changes == ["DE recruits north_africa"]
    assert set(game["UK"].unsupplied) == {"mediterranean_sea", "middle_east"}

    game.go_to("JP")
    assert (game.spaces_of("DE"), len(game.spaces_of("UK"))) == (set(), 4)


def test_a_card_measures_distance_for_its_owners_team():
    """B17, B18: the Baltic Sea is two steps from the United Kingdom only by the Danish Straits."""
    closed = war("DE", "DE baltic_sea western_europe", table="freya_radar")
    opened = war("DE", "DE baltic_sea western_europe; IT scandinavia", table="freya_radar")

    assert closed.in_play_step
    assert "use freya_radar" in opened.options


def test_an_enemy_home_supplies_like_any_other_star():
    """B19"""
    assert war("DE", "DE moscow siberia")["DE"].unsupplied == ()


EMPTIED = "IT italy balkans; UK united_kingdom north_sea western_europe"


def test_an_empty_home_supplies_nothing():
    """Case 1 (a): B19, B24, B53"""
    game = war("UK", EMPTIED, hand="land_battle").take("play land_battle, space italy").go_to("IT")
    assert game["IT"].armies == game["IT"].unsupplied == ("balkans",)
    before = game.score

    game.take("wait")

    assert (game["IT"].armies, game.score) == ((), before)


def test_an_army_built_at_home_restores_supply():
    """Case 1 (b): B28, B55"""
    game = war("UK", EMPTIED, hand="land_battle", IT={"hand": ["build_army", 6]})

    game.take("play land_battle, space italy").go_to("IT").take("play build_army")

    assert (game.spaces_of("IT"), game.score[0]) == ({"italy", "balkans"}, 2)


def test_a_teammates_army_is_no_supply_line():
    """Case 2: B13, B20, B24"""
    board = "DE germany russia; IT italy balkans eastern_europe; SU moscow"

    battling = war("DE", board, hand="land_battle").take("play land_battle")
    assert battling.changes == ["DE battles western_europe"]  # Its one target, and not Moscow.
    assert war("DE", board).take("wait").spaces_of("DE") == {"germany"}
    mended = war("DE", board, hand="build_army").take("play build_army, space eastern_europe")
    assert mended.spaces_of("DE") == {"germany", "eastern_europe", "russia"}


def test_a_navy_without_a_port_breaks_the_line():
    """Case 3: B21, B22, B24. A port need not be in supply."""
    board = "US western_united_states east_pacific central_pacific south_china_sea indonesia"

    assert war("US", board).take("wait").spaces_of("US") == {
        "western_united_states",
        "east_pacific",
    }
    assert len(war("US", f"{board}; UK new_guinea").take("wait").spaces_of("US")) == 5


def test_a_port_alone_does_not_supply_a_navy():
    """B21"""
    assert war("US", "US north_sea; UK united_kingdom")["US"].unsupplied == ("north_sea",)


@pytest.mark.parametrize(("link", "fed"), [("", False), ("siberia", True)])
def test_armies_declared_in_supply_do_not_feed_a_navy(link, fed):
    """Case 7: B25, C18"""
    board = f"SU moscow vladivostok sea_of_japan {link}"
    building, waiting = (
        war("SU", board, hand="build_army", table="shverniks_evacuation_council") for _ in range(2)
    )

    assert ("iwo_jima" in building.take("play build_army").targets) == fed
    assert waiting.take("wait")["SU"].navies == (("sea_of_japan",) if fed else ())
    assert "vladivostok" in waiting["SU"].armies


def test_a_piece_declared_in_supply_can_battle():
    """B25"""
    game = war(
        "SU", "SU africa; IT north_africa", hand="land_battle", table="shverniks_evacuation_council"
    )

    assert game.take("play land_battle")["IT"].armies == ()
