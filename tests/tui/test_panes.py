"""The table's panes, each by itself, and how the stylesheet shares the window among them."""

import sys
from itertools import product
from subprocess import run

import pytest

from tests.tui.player import ON_SPACE
from tests.tui.positions import german_turn, soviet_prelude
from tui.games.ww2.map_data import SIZES, largest_that_fits
from tui.games.ww2.names import letter
from tui.games.ww2.panes import MapPane
from tui.games.ww2.world_map import WorldScene
from tui.play.log_entries import log_entries
from tui.widgets.cards import Face
from tui.widgets.hand import Hand, Listing
from tui.widgets.key_bar import KeyBar
from tui.widgets.log import Log, LogText
from tui.widgets.pane import Pane
from tui.widgets.prompt_line import PreviewPane, PromptLine, PromptText
from tui.widgets.tension_track import Tension, TensionTrack


def test_the_map_shows_pieces_and_says_which_space_was_clicked(alone):
    clicked = []
    player = alone(MapPane(clicked.append), WorldScene(german_turn().view()))
    assert player.screen.count("▟DE▙") == 2
    player.click("Mosc")
    assert clicked == ["moscow"]


def test_the_tension_track_shows_a_tension_below_zero_in_its_first_box(alone):
    assert "[-2]" in alone(TensionTrack(), Tension(-2, -2), rows=3).screen


def test_the_tension_track_shows_where_a_card_would_take_it(alone):
    player = alone(TensionTrack(), Tension(6, 8), rows=3)
    assert "[6] ►7 ►8 9" in player.words
    assert "6 → 8 with this card" in player.words


def test_the_hand_opens_the_selected_card_and_says_which_was_clicked(alone):
    clicked = []
    faces = [
        Face("First of the cards", "Its text.", digit="1"),
        Face("Second", "More.", selected=True),
    ]
    player = alone(Hand(clicked.append), Listing(faces, 2, opened=faces[1]))
    assert "More." in player.screen
    assert "Its text." not in player.screen
    player.click("First")
    player.click("Second", last=True)
    assert clicked == [0, 1]


def test_the_log_counts_what_is_new_and_opens_on_a_click(alone):
    table, opened = german_turn(), []
    table.choose("germany", "play plunder_de")
    player = alone(Log(letter, lambda: opened.append(True)), LogText(log_entries(table.log(()))))
    assert "Plunder" in player.screen
    assert "1 new" in player.screen
    player.click("Plunder")
    assert opened == [True]


def test_the_prompt_line_has_a_left_and_a_right(alone):
    player = alone(PromptLine(), PromptText([("Play [/", "text")], [("3 left", "dim")]), rows=1)
    assert player.screen.splitlines()[0] == f"{'Play [/':73}3 left"


def test_moving_through_the_hand_paints_only_the_panes_that_change(sit, monkeypatch):
    player, painted = sit(german_turn(), size=(200, 55)), set()
    for pane in player.app.top.query(Pane):

        def paint(box, shown, pane=pane, paint=pane.paint):
            painted.add(type(pane))
            paint(box, shown)

        monkeypatch.setattr(pane, "paint", paint)
    player.press("2")
    assert painted == {MapPane, PromptLine, PreviewPane, Hand, KeyBar}


def regions(player):
    screen = player.app.top
    return {
        pane: pane.region for pane in screen.query(Pane) if pane.region and type(pane) is not KeyBar
    }


@pytest.mark.parametrize("position", [soviet_prelude, german_turn])
def test_every_window_has_room_for_the_largest_map_the_prompt_and_the_hand(sit, position):
    player = sit(position())
    screen = player.app.top
    for columns, rows in product([80, 100, 118, 160, 200, 260], [24, 30, 32, 36, 45, 55, 80]):
        player.resize(columns, rows)
        least = SIZES[largest_that_fits(columns, rows - 14)]
        board, placed = screen.query_one(MapPane).region, regions(player).values()
        assert board.width >= least[0]
        assert board.height >= least[1]
        assert screen.hand.region.height + screen.preview.region.height >= 6
        assert screen.hand.region.width >= 40
        assert screen.prompt_line.region.size == (columns, 1)
        assert all(each.right <= columns and each.bottom < rows for each in placed)
        assert sum(each.area for each in placed) == columns * (rows - 1)


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (140, 50), (200, 55)])
def test_no_pane_moves_between_decisions(sit, size):
    player = sit(german_turn(), size=size, pace=ON_SPACE)
    before = regions(player)
    for key in ("2", "enter", "m", "escape", "k", "enter", "space"):
        player.press(key)
        assert regions(player) == before


def test_plain_text_starts_without_textual():
    imports = "import sys, tui.plain.home, tui.plain.ww2, tui.games.ww2.presenter"
    run([sys.executable, "-c", f"{imports}; assert 'textual' not in sys.modules"], check=True)


def test_notices_lie_over_the_foot_of_the_map_as_typed_and_move_nothing(sit, monkeypatch):
    player = sit(german_turn(), size=(80, 24))
    before = regions(player)
    monkeypatch.setattr(player.app, "news", lambda: [[("Ben: [/b] hello", "text")]])
    monkeypatch.setattr(type(player.app), "warning", "Cannot save [/")
    player.settle()
    warning, news, _, prompt = player.screen.splitlines()[13:17]
    assert warning.startswith(" ! Cannot save [/")
    assert news.startswith("  Ben: [/b] hello")
    assert warning.endswith("NZ")  # The map goes on beside it.
    assert "Germany" in prompt
    assert regions(player) == before
