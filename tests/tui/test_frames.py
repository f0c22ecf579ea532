"""From widgets to the bytes of a frame."""

import pyte
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.segment import Segment
from rich.style import Style
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from saves.listing import save_files
from tests.tui.conftest import OnePane
from tui.games.tables import _TABLES
from tui.screens.preloading import EVERYTHING, all_that_home_opens, importing
from tui.terminal import app
from tui.terminal.app import RestlessError
from tui.terminal.frames import patch
from tui.widgets.pane import Pane

COLUMNS = 12
STYLES = Style(color="red"), Style(bold=True)
SEGMENTS = st.sampled_from(
    [Segment(text, style) for text in ("", "a", "ab", "─", "王") for style in STYLES]
)
LINES = st.lists(SEGMENTS, max_size=COLUMNS // 2).map(
    lambda segments: Strip(segments).adjust_cell_length(COLUMNS, STYLES[0])
)


def cells_after(output):
    pyte.Stream(screen := pyte.Screen(COLUMNS + 1, 1)).feed(output)
    return [screen.buffer[0][x] for x in range(COLUMNS)]


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(LINES, LINES)
def test_a_patch_leaves_the_terminal_as_a_whole_frame_would(was, now):
    assert cells_after(patch([], [was]) + patch([was], [now])) == cells_after(patch([], [now]))


def test_only_the_segments_that_differ_are_sent():
    was, now = (Strip(map(Segment, words.split())) for words in ("王 a b c d", "王 X b Y d"))
    assert patch([was], [now]) == "\x1b[1;3H\x1b[0mX\x1b[1;5H\x1b[0mY"


class Letters(Pane[str]):
    def paint(self, box, shown):
        box.write_rows([[(shown * box.width, "text")]] * box.height)


def test_what_changes_under_a_dialog_shows_beside_it_and_not_through_it(alone):
    player = alone(pane := Letters(), "a", rows=23)
    player.press(":")
    before = player.screen
    assert "Commands" in before
    player.call(lambda: pane.show("§"))
    assert player.screen.splitlines()[0] == "§" * 80
    assert player.screen.replace("§", "a") == before


def test_apps_in_other_themes_keep_their_own_colours(sit):
    first = sit()
    dark = first.inks
    assert sit(theme="light").inks.isdisjoint(dark)
    first.press("?", "escape")
    assert first.inks == dark


class Echo(Widget):
    class Again(Message, bubble=False):
        pass

    def on_mount(self):
        self.post_message(self.Again())

    def on_echo_again(self):
        self.post_message(self.Again())


class Growing(Widget):
    def on_resize(self, event):
        self.styles.height = event.size.height % 2 + 1


@pytest.mark.parametrize("widget", [Echo, Growing])
def test_a_widget_that_never_rests_ends_its_app(sit, monkeypatch, widget):
    player = sit(size=(80, 24))
    monkeypatch.setattr(app, "_MOST_TURNS", 300)
    monkeypatch.setattr(app, "_MOST_MESSAGES", 2000)
    with pytest.raises(RestlessError):
        player.call(lambda: player.app.go_to(OnePane(widget())))
    with pytest.raises(RestlessError):
        player.close()


def test_preloading_brings_every_table_and_dialog():
    imported = set(importing(EVERYTHING))
    assert {"tui.screens.reference", "tui.training.listing"} <= imported
    assert {name.partition(":")[0] for name in _TABLES.values()} <= imported


def test_home_deals_each_practice_round_ahead_and_saves_neither():
    *_, first, second = all_that_home_opens()
    assert [first.scenario, second.scenario] == ["prelude", "maria-prelude"]
    assert not save_files()
