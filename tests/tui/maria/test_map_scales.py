"""The map's three scales, and what it tells of dangers."""

from collections import Counter
from dataclasses import replace

import pytest

from engine.maria.queries.threats import enemy_forces
from engine.table import Table
from tests.engine.maria.advanced.games import position
from tests.engine.maria.advanced.scenes import army
from tests.tui.maria.keys import aim, select
from tests.tui.maria.positions import BOTS, silesia
from tests.tui.maria.test_map import DARK, drawn, where
from tests.tui.player import ON_SPACE
from tui.games.maria.map import Lit, MapScene, Viewport
from tui.games.maria.map.signs import LETTERS, piece_span
from tui.play.session import Mode


@pytest.mark.parametrize("size", [(80, 12), (80, 21), (100, 27), (146, 38), (200, 52)])
@pytest.mark.parametrize("scenario", ["maria-intro", "maria", "road-to-war"])
def test_the_theatre_shows_every_piece_and_fortress_in_any_window(scenario, size):
    view = Table.new(scenario, {}, seed=1).view()

    text = drawn(MapScene(view), size, viewport=Viewport("theatre")).text()

    pieces = Counter(piece_span(each)[0] for each in view.pieces.values() if each.city)
    assert {sign: text.count(sign) for sign in pieces} == pieces
    held = Counter(LETTERS[each.controller] for each in view.fortresses.values())
    assert {owner: sum(text.count(sign + owner) for sign in "▲■★") for owner in held} == held
    assert all(suit in text for suit in "♠♥♣♦")


def before_prag(**fields):
    view = position(
        "france", france=army(broglie="beraun"), austria=army(traun="kolin", karl="ofen")
    ).view(["france"])
    return MapScene(view, enemies=enemy_forces(view, "france"), **fields)


def test_an_enemy_who_could_come_into_view_is_pinned_to_the_edge_with_his_distance():
    clicked = []
    scene = before_prag(cursor="beraun", click_place=clicked.append)

    grid = drawn(scene, (50, 14))

    assert any(row.endswith("A2 3 roads →") for row in grid.text().splitlines())
    assert "A1" not in grid.text()
    grid.click(*where(grid, "3 roads"))
    assert clicked == ["kolin"]
    assert "×A2× 3 roads →" in drawn(replace(scene, threats={"traun"}), (50, 14)).text()
    assert "roads" not in drawn(scene, (150, 30)).text()


def test_a_target_keeps_its_owner_and_its_marks():
    scene = before_prag(cursor="beraun", changed=frozenset({"prag"}))

    def owner(grid):
        x, y = where(grid, "★A•")
        return grid.styles[y][x : x + 3]

    target = drawn(replace(scene, targets={"prag": Lit("F")}))

    assert "★A•(F)" in target.text()
    assert owner(target) == owner(drawn(scene))


@pytest.mark.parametrize("scale", ["close", "campaign", "theatre"])
def test_only_generals_stand_on_the_colour_of_their_power(scale):
    grid = drawn(before_prag(cursor="prag"), (150, 38), DARK, Viewport(scale))
    cells = (zip(*row, strict=True) for row in zip(grid.characters, grid.styles, strict=True))

    french = "".join(each for row in cells for each, style in row if style.endswith(" on france"))

    assert sorted(french.replace("F3", " F3 ").split()) == ["4", "Broglie", "F3"]


def test_z_steps_through_the_scales_and_each_can_fill_the_window(sit):
    player = sit(silesia(), size=(120, 36))
    for scale in ("campaign", "theatre", "close"):
        assert f"z {scale} scale" in player.screen
        player.press("Z")
        assert player.page.map.viewport.shown[1].width == 120
        assert "►P1◄" in player.screen
        player.press("Z", "z")


def test_others_are_watched_at_the_theatre_scale_and_your_own_comes_back(sit):
    player = sit(Table.new("maria-intro", BOTS, seed=1), size=(120, 36), pace=ON_SPACE)
    player.press("z", "z", "enter")
    scales = set()
    while player.page.session.mode is Mode.WATCHING:
        if any(line.path for line in player.page.session.latest):
            scales.add(player.page.map.viewport.scale)
        player.press("space")
    assert scales == {"theatre"}
    assert "z close scale" in player.screen


def test_the_top_row_explains_a_warning_that_is_on_the_map(sit):
    player = sit(silesia(), size=(120, 36))
    select(player, "schwerin")
    aim(player, "parchwitz")
    assert "× could attack" not in player.screen

    select(player, "friedrich")
    aim(player, "grottkau")

    assert "× could attack" in player.screen
    assert "×A5" in player.screen
