"""The viewport follows the play, and otherwise stays put."""

from tests.engine.maria.shipped import ADVANCED, INTRO
from tui.games.maria.map import Viewport, city_points

BOHEMIA = INTRO.board
ROOM = (80, 21)


def window(viewport, *cities, room=ROOM):
    return viewport.follow(BOHEMIA, room, cities)[1]


def shows(viewport, city):
    sheet, shown = viewport.shown
    return shown.holds(sheet.at[city])


def test_it_stays_put_while_the_first_city_is_well_inside():
    viewport = Viewport("close")
    first = window(viewport, "prag")
    assert window(viewport, "kolin", "wien") == first
    assert window(viewport, "beraun") == first
    assert window(viewport) == first


def test_it_scrolls_before_the_first_city_reaches_the_edge():
    viewport = Viewport("close")
    first = window(viewport, "prag")
    assert shows(viewport, "chotusitz")
    assert window(viewport, "chotusitz") != first


def test_having_scrolled_it_stays_put_for_the_same_cities():
    viewport = Viewport("close")
    for city in city_points(BOHEMIA):
        assert window(viewport, city, "prag", "wien") == window(viewport, city, "prag", "wien")
        assert shows(viewport, city)


def test_when_it_scrolls_it_shows_those_of_the_rest_that_fit():
    viewport = Viewport("close")
    window(viewport, "prag")
    assert not shows(viewport, "dresden")
    window(viewport, "wien")
    window(viewport, "prag", "dresden", "ulm")
    assert shows(viewport, "prag")
    assert shows(viewport, "dresden")
    assert not shows(viewport, "ulm")


def test_a_scroll_leaves_room_for_the_next_step():
    viewport = Viewport("close")
    scrolled = window(viewport, "landshut", "ergoldsbach", "regensburg", "schwandorf")
    assert window(viewport, "haag", "ergoldsbach") == scrolled


def test_it_never_leaves_the_board():
    assert window(Viewport("close"), "magdeburg")[:2] == (0, 0)
    assert window(Viewport("close"), "ofen")[:2] == (216 - 80, 72 - 21)


def test_zooming_and_resizing_keep_the_place():
    viewport, names = Viewport("close"), []
    window(viewport, "neisse")
    for room in (ROOM, (80, 14), (150, 38)):
        viewport.next_scale()
        window(viewport, room=room)
        names.append(viewport.scale)
        assert shows(viewport, "neisse")
    assert names == ["campaign", "theatre", "close"]


def test_it_shows_no_empty_rows_beyond_the_edge_of_the_shorter_map():
    for city in city_points(ADVANCED.board):
        viewport = Viewport("close")
        sheet, shown = viewport.follow(ADVANCED.board, (80, 18), [city])
        assert shows(viewport, city)
        for y in (shown.top, shown.top + shown.height - 1):
            assert y in sheet.rows_at(sheet.at[city][0])
    assert sheet.rows_at(0).start > 0
