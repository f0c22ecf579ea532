"""What the world map shows: owners, targets, losses, what cards changed, and supply."""

from dataclasses import replace
from itertools import combinations

import pytest

from engine.ww2.queries import printed_stars, share_a_border
from engine.ww2.spaces import IDS, LAND, space_ids
from saves.keymap import LETTERS
from tests.engine.ww2.games import box, total_war, war
from tests.positions import table_at
from tests.tui.positions import BOTS, armies, german_turn
from themes import load_theme
from tui.drawing.grid import Grid
from tui.drawing.look import Look
from tui.games.ww2.map_facts import MapFacts
from tui.games.ww2.map_fitting import fitted
from tui.games.ww2.map_letters import LETTER_OF
from tui.games.ww2.panes import MapPane
from tui.games.ww2.world_map import WorldScene
from tui.play.drafts.placing import Target

DARK = Look(load_theme("dark"))
PLAIN = Look(load_theme("dark"), ascii=True, colour=False)
BOXES = [(78, 14), (80, 14), (100, 18), (120, 20), (160, 38), (200, 52)]
EAST = "DE germany eastern_europe russia; SU moscow"


def painted(scene, size=(120, 21), look=DARK):
    grid = Grid(*size, look)
    MapPane(print).paint(grid.box, scene)
    return grid


def test_every_space_has_a_letter_that_no_neighbour_shares():
    assert set(LETTER_OF) == set(IDS)
    assert set(LETTER_OF.values()) == set(LETTERS)
    view = german_turn().view()
    sharing = [pair for pair in combinations(IDS, 2) if LETTER_OF[pair[0]] == LETTER_OF[pair[1]]]
    assert [pair for pair in sharing if share_a_border(view, *pair)] == []


def test_a_space_has_the_same_letter_whatever_else_is_lit(sit):
    player = sit(german_turn())
    building = {each.place: each.letter for each in player.page.decision.targets}
    player.press("2")

    assert player.letter_of("russia") == building["russia"] == "r"
    player.press("k")
    assert armies(player.table, "ussr") == {"moscow"}


def test_a_letter_that_two_targets_claim_takes_neither(sit):
    germany = {
        "armies": ["germany", "eastern_europe", "russia", "balkans"],
        "navies": ["north_sea"],
    }
    player = sit(german_turn(hand=["build_army"], germany=germany))
    player.select("Withdraw")
    letters = {each.place: each.letter for each in player.page.decision.targets}

    assert LETTER_OF["north_sea"] == LETTER_OF["balkans"] == "l"
    assert letters.keys() >= {"north_sea", "balkans"}
    assert "l" not in letters.values()
    assert len(set(letters.values())) == len(letters)
    assert letters["russia"] == "r"


@pytest.mark.parametrize("size", BOXES)
def test_a_target_keeps_its_owner_s_colour_and_its_mark(size):
    table = german_turn()
    view, changed = table.view(), frozenset({"ukraine"})
    target = Target("k", table.prompt("germany").choices[0], "ukraine")
    before = painted(WorldScene(view, "germany", changed), size)
    after = painted(WorldScene(view, "germany", changed, targets=(target,)), size)

    assert "k•Ukr" in after.text()
    restyled = [
        now
        for rows in zip(before.styles, after.styles, strict=True)
        for was, now in zip(*rows, strict=True)
        if was != now
    ]
    assert 1 <= len(restyled) <= 2
    assert all("hint" in style for style in restyled)


@pytest.mark.parametrize("size", BOXES)
@pytest.mark.parametrize(("look", "cap"), [(DARK, "▌"), (PLAIN, ")")])
def test_every_letter_is_parted_from_its_name(size, look, cap):
    table = german_turn()
    choice = table.prompt("germany").choices[0]
    targets = tuple(Target("w", choice, space) for space in IDS)

    text = painted(WorldScene(table.view(), targets=targets), size, look).text()

    assert text.count(f"w{cap}") == len(IDS)


@pytest.mark.parametrize("size", [(78, 14), (80, 14), (118, 20), (160, 38)])
def test_two_countries_in_any_space_both_show_their_codes(size):
    view = war("DE", "").table.view()
    everywhere = {"armies": IDS, "navies": (), "unsupplied": ()}
    countries = {
        seat: replace(each, **everywhere) if seat in ("uk", "us") else replace(each, armies=())
        for seat, each in view.countries.items()
    }
    grid = painted(WorldScene(replace(view, countries=countries, under=view.edition)), size, PLAIN)

    for space, shape in fitted(*size, printed_stars(view.edition)).shapes.items():
        x, y = shape.tray
        tray = "".join(grid.characters[y][x : x + shape.tray_width])
        assert "UK" in tray, space
        assert "US" in tray, space


def test_a_star_is_struck_only_for_those_it_does_not_pay():
    view = war("DE", EAST, table="scorched_earth").table.view()

    german, soviet = (painted(WorldScene(view, seat)).text() for seat in ("germany", "ussr"))

    assert "Ukraine☆0" in german
    assert "☆ pays you nothing: Ukraine" in german
    assert "Ukraine★" in soviet
    assert "★ Ukraine pays nothing to Germany, Japan and Italy" in soviet
    assert "pays you nothing (Scorched Earth)" in MapFacts(view, "germany").about("ukraine")


def test_only_stars_that_pay_others_are_whole_while_an_enemy_holds_home():
    text = painted(
        WorldScene(war("DE", "DE germany moscow; SU ukraine").table.view(), "ussr")
    ).text()

    assert "".join(text.splitlines()[:-1]).count("★") == 2
    assert all(each in text for each in ("Germany★", "Moscow★", "Ukraine☆", "India☆"))
    assert "no star pays you: an enemy holds your home" in text


def test_a_moved_home_and_open_crossings_have_signs_and_words():
    cards = "government_evacuates_to_kuibyshev turkey_opens_the_straits"
    scene = WorldScene(total_war("DE", table=cards).table.view(), "germany")

    *world, first, second = painted(scene, (120, 25)).text().splitlines()

    assert ["".join(world).count(sign) for sign in "⌂⇄☆"] == [1, 4, 2]
    assert "☆ pays you nothing: Moscow, Siberia  ⌂ Soviet home: Siberia" in first
    assert "⇄ Axis may cross: Mediterranean Sea–Black Sea, Balkans–Middle East" in second
    assert "roam for 1 more" in painted(scene).text()
    assert "?" not in painted(scene, look=PLAIN).text()


def test_a_space_in_focus_shows_its_supply_and_what_would_cut_it():
    view = war("DE", f"{EAST}; IT italy").table.view()
    facts, grid = MapFacts(view, "germany"), painted(WorldScene(view, "germany", cursor="russia"))
    names = {
        space: shape.label[0][1] for space, shape in fitted(120, 20, facts.printed).shapes.items()
    }

    weak = {space for space, (x, y) in names.items() if grid.styles[y][x].endswith("warn on bg")}

    assert weak == {"germany", "eastern_europe"}
    assert "DE supply from Germany★  cut by losing Germany or Eastern Europe" in grid.text()
    assert facts.about("russia") == (
        "land, German army. Supply from Germany through Eastern Europe; "
        "cut by losing Germany or Eastern Europe."
    )
    assert facts.about("eastern_europe").endswith("its loss cuts off Russia.")
    assert "A German army here would have supply from Germany" in facts.about("balkans")
    assert "A German navy here would be out of supply" in facts.about("indian_ocean")


def test_losses_are_marked_until_i_play_and_a_moment_shows_only_its_own(sit):
    germany = {"armies": ["germany", "eastern_europe", "russia", "ukraine"]}
    holders, ussr = BOTS | {"germany": "human"}, {"hand": ["general_winter"]}
    table = table_at("ww2", holders=holders, round=5, turn="ussr", germany=germany, ussr=ussr)
    table.choose("ussr", "play general_winter", "space russia", "space ukraine")
    while (seat := table.to_act[0]) != "germany":
        ids = [choice.id for choice in table.prompt(seat).choices]
        table.choose(seat, next(each for each in ids if each.startswith(("done", "discard"))))
    player = sit(table, size=(80, 24))
    assert "✗Rus" in player.screen
    assert "✗Ukr" in player.screen

    player.press("Z")
    assert "✗ your side lost: Ukraine, Russia" in player.screen
    player.press(".")
    assert player.screen.count("►✗") == 2
    player.press(".")
    assert "✗Rus" not in player.screen


@pytest.mark.parametrize("size", BOXES)
def test_a_box_may_print_a_star_on_any_land(size):
    drawing = fitted(*size, space_ids(LAND))

    cells = [at for shape in drawing.shapes.values() for at in shape.cells()]
    assert len(cells) == len(set(cells))
    assert all(x < size[0] for x, _ in cells)


REDRAWN = box("""
    spaces.hawaii = { star = true, add_borders = ["Japan"], remove_borders = ["East Pacific"] }
    spaces.china.star = false
""")


@pytest.mark.parametrize("size", [(78, 15), (120, 25)])
def test_the_map_has_a_boxs_stars_and_owns_up_to_its_borders(size):
    usual, boxed = (war("DE", "", **more).view for more in ({}, {"box": REDRAWN}))
    *world, legend = painted(WorldScene(boxed), size).text().splitlines()
    facts = MapFacts(boxed, None)

    assert (facts.star("hawaii"), facts.star("china")) == ("★", "")
    assert sum(row.count("≠") for row in world[: size[1] - 2]) == 3
    assert "≠" not in painted(WorldScene(usual), size).text()
    assert "also adjacent: Japan–Hawaii" in world[-1] + legend
    assert facts.about("hawaii").endswith(
        "In this box it borders Japan. In this box it does not border the East Pacific."
    )
    assert (
        "Japan★" in "".join(text for text, _ in facts.description("hawaii")).partition("Borders")[2]
    )
