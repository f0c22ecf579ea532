"""What the map and the overview show, in every look and at every scale."""

from dataclasses import replace
from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from engine.maria.view import BattleView, SideView, view
from tests.engine.maria.games import GAME, crowded, general
from tests.engine.maria.shipped import ADVANCED, INTRO, TOWNS
from tests.tui.test_looks import contrast
from themes import THEMES, load_theme
from tui.drawing.grid import Grid
from tui.drawing.look import Look
from tui.drawing.xterm import XTERM
from tui.games.maria.map import (
    Lit,
    MapScene,
    Viewport,
    city_points,
    draw_map,
    draw_overview,
    legend,
    piece_chip,
    suit_span,
)
from tui.games.maria.map.ground import FRONTIER, Ground
from tui.games.maria.map.labels import captions_of, homes_of, name_of
from tui.games.maria.map.roads import trace
from tui.games.maria.map.sheet import Detail, full_size, sheet_of
from tui.games.maria.map.signs import LETTERS, marks_on, sign_of
from tui.games.maria.map.viewport import SCALES

DARK = Look(load_theme("dark"))
PLAIN = Look(load_theme("dark"), colour=False)
ASCII = Look(load_theme("dark"), ascii=True, colour=False)
BOXES = [(80, 14), (80, 21), (150, 38)]
WHOLE = (216, 72)


@cache
def silesia():
    prussians = {
        "friedrich": general("ohlau"),
        "schwerin": general("strehlen"),
        "leopold": general("strehlen"),
    }
    start = {
        "stage": "prussia",
        "phase": "movement",
        "only_listed": True,
        "hussars": ["oppeln"],
        "prussia": {"generals": prussians, "trains": ["neumarkt"]},
        "austria": {"generals": {"neipperg": general("neustadt", face_down=True)}},
    }
    return view(GAME.from_position((), 1, start, None), ["prussia"])


def scene_of(**fields):
    return MapScene(
        **{"view": silesia(), "keep_in_view": ("grottkau", "neustadt", "breslau")} | fields
    )


def fortress(city, **fields):
    fortresses = silesia().fortresses
    return replace(silesia(), fortresses=fortresses | {city: replace(fortresses[city], **fields)})


def drawn(scene, size=(80, 21), look=DARK, viewport=None, draw=draw_map):
    grid = Grid(*size, look)
    draw(grid.box, scene, viewport or Viewport("close"))
    return grid


def where(grid, text):
    return next(
        (row.index(text), y) for y, row in enumerate(grid.text().splitlines()) if text in row
    )


def busy_scene(seed):
    """Every piece near Prag, and marks of every kind on the cities around them."""
    rng, crowd = Random(seed), view(GAME.from_position((), seed, crowded(seed), None), [])
    x, y = city_points(INTRO.board)["prag"]
    near = [
        city
        for city, at in city_points(INTRO.board).items()
        if abs(at[0] - x) + 2 * abs(at[1] - y) < 50
    ]
    letters = zip(rng.sample(near, 14), [*"asdfghjklwert", ""], strict=True)
    return MapScene(
        crowd,
        targets={city: Lit(letter, rng.random() < 0.3) for city, letter in letters},
        cursor=rng.choice(near),
        selected="friedrich",
        route=("prag", "boehmisch_brod", "kolin"),
        conquests=frozenset({"prag"}),
        fights=(("prag", "beraun"),),
        overlay={city: rng.choice(["good", "warn", "bad"]) for city in rng.sample(near, 20)},
        changed=frozenset(rng.sample(near, 5)),
    )


@pytest.mark.parametrize(("scale", "size"), [*product(SCALES, BOXES)])
def test_no_name_is_cut_or_lies_on_another_or_on_a_sign(scale, size):
    names = {word for city in city_points(INTRO.board) for word in name_of(TOWNS[city]).split()}
    for seed in range(4):
        scene, viewport = busy_scene(seed), Viewport(scale)
        grid = drawn(scene, size, viewport=viewport)
        sheet, window = viewport.shown
        rows = ["".join(row) for row in grid.characters]
        for city, (x, y) in sheet.at.items():
            if window.holds((x, y)):
                sign = sign_of(sheet, city, marks_on(scene, city, sheet.detail), True)
                if sheet.detail is Detail.ALL:
                    assert sign.text in rows[y - window.top], city
                elif len(sign.text) > 1 and city in scene.view.forces | scene.view.fortresses:
                    assert any(sign.text in row for row in rows), city
        for row, styles in zip(rows, grid.styles, strict=True):
            ordinary = zip(row, styles, strict=True)
            words = "".join(c if style.startswith("town ") else " " for c, style in ordinary)
            words = words.replace("(", " ").replace(")", " ")
            assert set(words.split()) <= names
        assert name_of(TOWNS[scene.cursor]) in grid.text()


def test_the_close_scale_names_every_city():
    text = drawn(busy_scene(0), WHOLE).text()
    assert [city for city in city_points(INTRO.board) if name_of(TOWNS[city]) not in text] == []


def test_in_a_large_window_the_theatre_has_every_town_and_names_every_fortress():
    text = drawn(scene_of(), (150, 38), viewport=Viewport("theatre")).text()
    assert sum(map(text.count, "♠♥♣♦")) == len(city_points(INTRO.board))
    assert [city for city in silesia().fortresses if name_of(TOWNS[city]) not in text] == []


@pytest.mark.parametrize("scale", SCALES)
def test_every_city_can_be_brought_into_view_and_clicked(scale):
    viewport, clicked = Viewport(scale), []
    for city in city_points(INTRO.board):
        scene = MapScene(silesia(), cursor=city, click_place=clicked.append)
        grid = drawn(scene, (80, 14), viewport=viewport)
        x, y = next(
            (styles.index("bold ink on lit"), y)
            for y, styles in enumerate(grid.styles)
            if "bold ink on lit" in styles
        )
        assert name_of(TOWNS[city]) in "".join(grid.characters[y])
        grid.click(x, y)
        sheet, window = viewport.shown
        grid.click(sheet.at[city][0] - window.left, sheet.at[city][1] - window.top)
    assert clicked == [city for city in city_points(INTRO.board) for _ in range(2)]


def test_a_near_miss_points_at_a_city_but_never_confirms_the_cursor():
    clicked = []
    for cursor in (None, "grottkau"):
        grid = drawn(scene_of(cursor=cursor, click_place=clicked.append))
        x, y = where(grid, "♦ Grottkau")
        grid.click(x, y + 1)
    assert clicked == ["grottkau"]


@pytest.mark.parametrize("rows", range(36, 49, 2))
def test_every_road_has_a_cell_of_its_own_however_small_the_board(rows):
    sheet, _ = Viewport("theatre").follow(INTRO.board, (135, rows), ())
    for road, ascii_only in product(sheet.roads, (False, True)):
        assert trace(sheet.at[road.a], sheet.at[road.b], road.main, ascii_only), road


@pytest.mark.parametrize(
    ("fields", "sign", "in_ascii"),
    [
        ({}, "♦ P1 ", "D P1 "),
        ({}, "P2P3", "P2P3"),
        ({}, " a5!", " a5!"),
        ({}, "[P]", "[P]"),
        ({}, "~H~", "~H~"),
        ({}, "▲A♦ Brieg", "^AD Brieg"),
        ({}, "♣■A", "C#A"),
        ({"view": fortress("brieg", controller="prussia")}, "▲P♦ Brieg", "^PD Brieg"),
        ({"view": fortress("brieg", question="prussia")}, "▲A?♦", "^A?D"),
        ({"conquests": frozenset({"brieg"})}, "▲A+1♦", "^A+1D"),
        ({"selected": "schwerin"}, "►P2◄P3", ">P2<P3"),
        ({"cursor": "grottkau"}, "►♦ Grottkau", ">D Grottkau"),
        ({"targets": {"grottkau": Lit("k")}}, "(k)♦ Grottkau", "(k)D Grottkau"),
        ({"targets": {"grottkau": Lit("k", True)}}, "«k»♦ Grottkau", "<k>D Grottkau"),
        ({"targets": {"grottkau": Lit("")}}, "(*)♦ Grottkau", "(*)D Grottkau"),
        ({"overlay": {"grottkau": "good"}}, "✓♦ Grottkau", "vD Grottkau"),
        ({"overlay": {"grottkau": "warn"}}, "!♦ Grottkau", "!D Grottkau"),
        ({"overlay": {"grottkau": "bad"}}, "✗♦ Grottkau", "xD Grottkau"),
        ({"changed": frozenset({"grottkau"})}, "•♦ Grottkau", "+D Grottkau"),
        ({"lost": frozenset({"grottkau"})}, "✗♦ Grottkau", "xD Grottkau"),
        ({"exposed": frozenset({"brieg"})}, "▲A!♦", "^A!D"),
        ({"threats": frozenset({"neipperg"})}, "×a5!×", "xa5!x"),
        ({"targets": {"brieg": Lit("A")}, "changed": {"brieg"}}, "(A)•▲A♦", "(A)+^AD"),
        ({}, "Friedrich 4", "Friedrich 4"),
    ],
)
def test_each_fact_has_a_sign_without_colour_and_in_ascii(fields, sign, in_ascii):
    assert sign in drawn(scene_of(**fields), look=PLAIN).text()
    assert in_ascii in drawn(scene_of(**fields), look=ASCII).text()


def looks_of(grid):
    return [
        [(each, grid.look.style(style)) for each, style in zip(*row, strict=True)]
        for row in zip(grid.characters, grid.styles, strict=True)
    ]


@pytest.mark.parametrize("look", [PLAIN, ASCII])
def test_routes_battles_and_markers_show_without_colour(look):
    sides = (SideView("prussia", city, "clubs", (), 4, (), 4) for city in ("neisse", "neustadt"))
    battle = replace(silesia(), battle=BattleView(*sides, (0,), "prussia", False, 0, 0))
    bare, route, fight, running, unmarked = (
        looks_of(drawn(scene_of(**fields), look=look))
        for fields in (
            {},
            {"route": ("ohlau", "brieg", "grottkau")},
            {"fights": (("neisse", "neustadt"),)},
            {"view": battle},
            {"view": fortress("brieg", marker=False)},
        )
    )
    assert bare not in (route, fight, unmarked)
    assert running == fight
    assert "×" in [each for row in fight for each, _ in row]


@pytest.mark.parametrize("end", [(9, 0), (6, 3), (0, 4)])
def test_a_main_road_is_doubled(end):
    def dots(main):
        return sum(
            (ord(each) % 256).bit_count() for each in trace((0, 0), end, main, False).values()
        )

    assert dots(main=True) >= 1.8 * dots(main=False) > 0
    assert set(trace((0, 0), end, True, True).values()) == {"="}
    assert "=" not in trace((0, 0), end, False, True).values()


def test_frontiers_are_drawn_only_where_there_are_no_tints():
    assert "░" in drawn(scene_of(), look=PLAIN).text()
    grid = drawn(scene_of())
    assert "░" not in grid.text()
    x, y = where(grid, "Grottkau")
    assert grid.styles[y][x].endswith("on ground_silesia")


@pytest.mark.parametrize("scale", SCALES)
def test_ascii_has_a_sign_for_everything(scale):
    look = Look(load_theme("dark"), ascii=True)
    for each, draw in product((look, ASCII), (draw_map, draw_overview)):
        for size in ((40, 9), WHOLE):
            text = drawn(busy_scene(1), size, each, Viewport(scale), draw).text()
            assert text.isascii()
            assert "?" not in text
    assert sum(look.glyphs(text).count("?") for row in legend() for text, _ in row) == 1


def code_of(colour):
    return colour.triplet.hex if colour.triplet else XTERM[colour.number]


@pytest.mark.parametrize(("theme", "only_256"), [*product(THEMES, (False, True))])
def test_all_words_and_signs_can_be_read_on_every_ground(theme, only_256):
    look = Look(load_theme(theme), only_256=only_256)
    scene = replace(
        busy_scene(2), overlay=dict.fromkeys(list(city_points(INTRO.board))[::2], "bad")
    )
    everywhere = {city: Lit("a", bool(n % 2)) for n, city in enumerate(city_points(INTRO.board))}
    grids = [drawn(each, WHOLE, look) for each in (scene, replace(scene, targets=everywhere))]
    grids.append(drawn(scene, (100, 30), look, Viewport("theatre")))
    grids += [drawn(scene_of(), (80, 21), look, draw=draw_overview), Grid(60, 40, look)]
    grids[-1].box.write_rows(legend())
    used = {
        style
        for grid in grids
        for row in zip(grid.characters, grid.styles, strict=True)
        for character, style in zip(*row, strict=True)
        if character.isalnum() or character in "♠♥♣♦?!✓✗×"
    }
    colours = {words: look.style(words) for words in used}
    ratios = {
        words: round(contrast(code_of(style.color), code_of(style.bgcolor)), 2)
        for words, style in colours.items()
    }
    assert {words: ratio for words, ratio in ratios.items() if ratio < 4.5} == {}


def test_targets_beyond_the_edge_are_pinned_to_it_and_can_be_clicked():
    clicked = []
    targets = {"posen": Lit("a"), "wien": Lit("s", True), "dresden": Lit("d"), "ulm": Lit("")}
    grid = drawn(scene_of(targets=targets, click_place=clicked.append))
    assert where(grid, "(a)↑")[1] == 0
    assert where(grid, "«s»↓")[1] == 20
    assert where(grid, "←(d)")[0] == 0
    for pin in ("(a)↑", "«s»↓", "←(d)"):
        grid.click(*where(grid, pin))
    assert clicked == ["posen", "wien", "dresden"]


@pytest.mark.parametrize("cursor", ["ulm", "posen", "berlin", "wien"])
def test_every_letter_is_on_screen_however_far_the_map_has_roamed(cursor):
    letters = "asdfghjklwertASDFGHJKLWERT"
    silesian = [city for city in city_points(INTRO.board) if TOWNS[city].territory == "silesia"]
    targets = dict(zip(silesian, map(Lit, letters), strict=False))
    grid = drawn(MapScene(silesia(), targets, cursor), (80, 14))
    cells = (zip(*row, strict=True) for row in zip(grid.characters, grid.styles, strict=True))
    shown = {each for row in cells for each, style in row if style.endswith("on hint")}
    assert shown >= set(letters)


def test_the_overview_shows_forces_and_the_window_and_takes_clicks():
    clicked, viewport = [], Viewport("close")
    scene = scene_of(click_place=clicked.append)
    drawn(scene, viewport=viewport)
    grid = drawn(scene, (80, 20), viewport=viewport, draw=draw_overview)
    (left, top), (right, bottom) = where(grid, "╭"), where(grid, "╯")
    x, y = where(grid, "P1")
    assert left < x < right
    assert top < y < bottom
    assert all(sign in grid.text() for sign in ("P2", "[P]", "a5"))
    grid.click(x, y)
    assert clicked == ["ohlau"]


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (3, 2), (12, 3), (400, 120)])
def test_a_box_of_any_size_is_drawn_within_its_edges(size):
    for scale, draw in product(SCALES, (draw_map, draw_overview)):
        grid = drawn(busy_scene(0), size, viewport=Viewport(scale), draw=draw)
        assert [len(row) for row in grid.characters + grid.styles] == [size[0]] * 2 * size[1]


def test_panes_get_the_signs_that_the_map_uses():
    text = drawn(scene_of()).text()
    chips = [piece_chip(silesia(), piece)[0] for piece in ("friedrich", "prussia_train")]
    assert chips == [" P1 ", "[P]"]
    assert all(chip in text for chip in chips)
    assert suit_span("hearts") == ("♥", "hearts")


def test_both_maps_lie_side_by_side_with_room_for_every_name():
    sheet = sheet_of(ADVANCED.board, full_size(ADVANCED.board))
    assert set(homes_of(sheet)) == {
        *TOWNS,
        "east_prussia",
        "england",
        "italy_austria",
        "italy_france",
    }
    assert sheet.at["paris"][0] < sheet.at["wertheim"][0] < sheet.at["wuerzburg"][0]
    for text, (x, y, width) in captions_of(sheet):
        if text in ("PRUSSIA", "FRANCE"):
            assert set(sheet.territories(y)[x : x + width]) == {text.lower()}


def test_in_256_colours_a_frontier_parts_territories_of_one_tint():
    def frontiers(look):
        rows = Ground(sheet_of(ADVANCED.board, full_size(ADVANCED.board)), look).characters
        return {(x, y) for y, row in enumerate(rows) for x, it in enumerate(row) if it == FRONTIER}

    tints = {"ground_austria": "#2f2e2b", "ground_silesia": "#262627"}
    rounded = Look(load_theme("dark").overridden("mine", tints, {}, dark=True), only_256=True)

    assert rounded.merges("ground_austria", "ground_silesia")
    assert frontiers(Look(load_theme("dark"), only_256=True)) == set()
    assert set() == frontiers(DARK) < frontiers(rounded) < frontiers(PLAIN)


@pytest.mark.parametrize("theme", [name for name in THEMES if not load_theme(name).ansi])
def test_in_256_colours_powers_and_neighbouring_lands_differ(theme):
    look = Look(load_theme(theme), only_256=True)
    lands = "austria", "silesia", "prussia", "saxony", "bavaria", "france", "netherlands", "empire"

    for roles in (LETTERS, [f"plate_{each}" for each in LETTERS], [f"ground_{it}" for it in lands]):
        assert [pair for pair in combinations(roles, 2) if look.merges(*pair)] == []
