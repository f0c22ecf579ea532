"""Themes, the three maps, ASCII, no colour, and every window size."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from engine.core.errors import BadInputError
from engine.scenarios import SCENARIOS
from engine.ww2.atlas import shipped_atlas
from engine.ww2.spaces import IDS, SPACE, STRAITS, space_ids
from tests.tui.positions import german_turn, soviet_prelude
from themes import THEMES, load_theme
from tui.drawing.grid import Grid
from tui.drawing.look import Look
from tui.drawing.text import width, wrap
from tui.drawing.xterm import XTERM, nearest
from tui.games.ww2.map_data import SIZES
from tui.games.ww2.map_fitting import fitted
from tui.games.ww2.names import SHORT_NAMES, colour
from tui.widgets.cards import draw_card_row
from tui.widgets.presenter import presenter_for

ATLAS = shipped_atlas()
BOXES = [
    *SIZES.values(),
    (80, 14),
    (100, 18),
    (117, 37),
    (120, 20),
    (159, 21),
    (200, 54),
    (333, 90),
]
DARK = Look(load_theme("dark"))


def contrast(first, second):
    def luminance(colour):
        parts = [byte / 255 for byte in bytes.fromhex(colour[1:])]
        red, green, blue = (
            p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    low, high = sorted((luminance(first), luminance(second)))
    return (high + 0.05) / (low + 0.05)


def test_every_theme_has_every_role():
    assert len({frozenset(load_theme(name).colours) for name in THEMES}) == 1


def test_a_wrong_theme_gets_the_right_names():
    with pytest.raises(BadInputError, match="dark, light, colour-blind"):
        load_theme("neon")


@pytest.mark.parametrize("theme", [name for name in THEMES if not load_theme(name).ansi])
@pytest.mark.parametrize("total_war", [False, True])
def test_all_words_on_a_table_screen_can_be_read(sit, theme, total_war):
    italy = {"pieces": ["italy", "mediterranean_sea", "africa"]}
    france = {"pieces": ["western_europe", "north_sea"], "air_forces": ["north_sea"]}
    more = {"options": ["total-war"], "france": france} if total_war else {}
    player = sit(german_turn(italy=italy, **more), theme=theme)
    player.press("enter")
    faint = {}
    for style in player.inks:
        ratio = contrast(style.color.triplet.hex, style.bgcolor.triplet.hex)
        if ratio < 4.5:
            faint[str(style)] = round(ratio, 1)
    assert faint == {}


def in_256(look, code):
    return XTERM[look.style(f"text on {code}").bgcolor.number]


def is_grey(code):
    return code[1:3] == code[3:5] == code[5:]


@pytest.mark.parametrize("theme", [name for name in THEMES if not load_theme(name).ansi])
def test_in_256_colours_countries_differ_and_held_land_keeps_its_borders(theme):
    look = Look(load_theme(theme), only_256=True)
    countries, tones = list(map(colour, SHORT_NAMES)), [f"land{n}" for n in range(4)]
    bare = {in_256(look, tone) for tone in tones}

    assert len(bare) == len({in_256(look, f"sea{n}") for n in range(4)}) == 4
    assert len({in_256(look, country) for country in countries}) == 8
    for country in countries:
        held = {in_256(look, look.mix(country, tone, 0.36)) for tone in tones}
        army = in_256(look, look.deep(country) if look.theme.dark else country)
        assert len(held - bare) == 4, country
        assert not any(map(is_grey, [army, *held])), country
        assert contrast(army, "#ffffff") >= 4.5, country
        assert min(contrast(land, in_256(look, "onland")) for land in held | bare) >= 4.5, country


def test_a_colour_of_your_own_keeps_its_hue_in_256_colours_and_the_rest_stay_as_chosen():
    theme = load_theme("dark").overridden("mine", {"germany": "#40c060"}, {}, dark=True)
    look = Look(theme, only_256=True)

    for shade in (
        "germany",
        look.mix("germany", "land0", 0.36),
        look.deep("germany"),
    ):
        red, green, blue = bytes.fromhex(in_256(look, shade)[1:])
        assert green > max(red, blue)
    assert in_256(look, "japan") == XTERM[208]
    assert look.deep("japan") == XTERM[130]
    assert [XTERM[nearest(code)] for code in XTERM.values()] == list(XTERM.values())


@pytest.mark.parametrize("size", BOXES)
def test_spaces_touch_on_the_map_exactly_when_they_are_adjacent(size):
    drawing = fitted(*size, space_ids(ATLAS.stars))
    assert (drawing.width, drawing.height) == size
    pixels, touching = drawing.pixels, set()
    for y, x in product(range(len(pixels)), range(drawing.width)):
        for other in (pixels[y][(x + 1) % drawing.width], pixels[min(y + 1, len(pixels) - 1)][x]):
            if other and pixels[y][x] not in (None, other):
                touching.add(frozenset((pixels[y][x], other)))
    adjacent = {
        frozenset((space, other))
        for space in IDS
        for other in space_ids(ATLAS.borders[SPACE[space]])
    }
    assert touching - {frozenset(space_ids(strait.seas)) for strait in STRAITS} == adjacent
    assert {space for space, shape in drawing.shapes.items() if shape.starred} == set(
        space_ids(ATLAS.stars)
    )


@pytest.mark.parametrize("size", BOXES)
def test_no_text_on_the_map_covers_another(size):
    drawing = fitted(*size, space_ids(ATLAS.stars))
    cells = Counter(at for shape in drawing.shapes.values() for at in shape.cells())
    cells.update(drawing.straits.values())
    assert [at for at, count in cells.items() if count > 1] == []
    assert all(0 <= x < size[0] and 0 <= y < size[1] for x, y in cells)
    for space, shape in drawing.shapes.items():
        assert len(shape.cells()) == shape.cell_count(), space
        assert drawing.space_at(*shape.label[0][1]) == space


def test_ascii_uses_ascii_alone_and_has_a_sign_for_everything(sit):
    player = sit(german_turn(laid=["peenemuende"]), size=(200, 55), ascii_only=True)
    for key in ("enter", "m", "escape", "o", "escape", "n", "escape", "q"):
        player.press(key)
        assert player.screen.isascii()
        assert "?" not in player.screen.replace("? help", "").replace("where?", "")
    assert "Peenemunde" in player.screen


def test_without_colour_pieces_targets_and_the_selection_still_show(sit, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    player = sit(german_turn(germany={"navies": ["baltic_sea"]}), size=(80, 24))
    styles = {segment.style for segment in player.segments}
    assert not any(style.color or style.bgcolor for style in styles)
    for text in ("[DE]", "<DE>", "r)Rus", "► 1  Build Army"):
        assert text in player.screen


def test_a_small_window_gets_a_notice_and_takes_no_keys(sit):
    player = sit(soviet_prelude())
    player.resize(79, 24)
    player.press("a")
    assert "Casus needs 80x24; this is 79x24" in player.screen
    player.resize(80, 24)
    assert "Play a card" in player.screen
    assert player.table.record().journal == ()


@pytest.mark.parametrize("room", [(80, 6), (78, 8)])
def test_a_selected_prelude_card_shows_its_whole_text_beside_the_wordiest_others(room):
    scenario = SCENARIOS["prelude"]
    faces = [presenter_for(scenario).face(card) for card in scenario.game.cards(())]
    wordiest = max(faces, key=lambda face: len(face.text))
    for face in faces:
        grid = Grid(*room, DARK)
        draw_card_row(grid.box, [replace(face, selected=True), wordiest, wordiest], print)
        shown = " ".join(row.split("┃")[1] for row in grid.text().splitlines()[1:-1])
        assert face.text in " ".join(shown.split())


def test_wide_and_control_characters_cannot_break_a_row():
    grid = Grid(10, 1, DARK)
    grid.box.write(0, 0, [("日本\x1b[2J語語語語", "text")])
    assert len(grid.characters[0]) == 10
    assert "\x1b" not in grid.text()


def test_wrapping_keeps_every_word_within_the_room():
    rows = wrap([("a few words and averyveryverylongone ", "text"), ("in bold", "bold")], 9, 2)
    assert all(width(row) <= 9 for row in rows)
    assert (
        "".join(text for row in rows for text, _ in row).replace(" ", "")
        == "afewwordsandaveryveryverylongoneinbold"
    )
