"""The help, the whole log and the search dialogs, by real keys."""

import re
from dataclasses import replace

import pytest
from textual import events

from saves.settings import Settings, store_settings
from tests.tui.maria.positions import silesia
from tests.tui.positions import german_turn, moves
from tui.play.log_turns import Turn
from tui.screens import log
from tui.widgets import manual


def wheel(player, kind, times=1):
    for _ in range(times):
        player.call(lambda: player.app.receive(kind(None, 20, 10, 0, 0, 0, False, False, False)))


def test_every_tab_shows_in_the_smallest_window_and_opens_by_a_click(sit):
    player = sit(size=(80, 24))
    player.press("?")
    assert " 2  Guide " in player.screen
    first, *rest = map(manual.title, manual.pages())
    for number, title in enumerate([first, "Guide", *rest, "Keys"], 1):
        player.click(f" {number} ")
        tabs = player.screen.splitlines()[0]
        assert re.findall(r" (\d) ", tabs) == list("123456789")
        assert f" {number}  {title} " in tabs


def test_the_rules_scroll_by_keys_and_by_the_wheel(sit):
    player = sit(size=(80, 24))
    player.press("?")

    def rows():
        return [row[2:76] for row in player.screen.splitlines()[1:-2]]

    first = rows()
    wheel(player, events.MouseScrollDown)
    assert rows()[:-2] == first[2:]
    player.press("home", "space")
    assert rows()[0] == first[-1]
    player.press("end")
    assert manual.paragraphs(manual.pages()[0])[-1][-1][0].split()[-1] in rows()[-1]


@pytest.mark.parametrize(
    ("table", "sentence", "entry"),
    [
        (german_turn, "play one card", "ctrl.g +undo"),
        (silesia, "f2 ends the phase, and ctrl+g takes a move back", "ctrl.g, i +undo"),
    ],
)
def test_the_help_names_my_own_keys(sit, table, sentence, entry):
    store_settings(replace(Settings(), keys={"undo": "ctrl+g", "pass": "f2", "help": "f1"}))
    player = sit(table(), pace=None)
    player.press("f1")
    assert sentence in player.words
    assert "`" not in player.screen
    player.press("2")
    assert re.search(entry, player.screen)
    assert re.search("f1, q +this help", player.screen)
    player.press("f1")
    assert "this help" not in player.screen


@pytest.fixture
def long_log(sit, monkeypatch):
    """Five thousand lines, every third of which wraps, and the numbers of those ever laid out."""
    player = sit(german_turn(), size=(80, 24))
    player.press("2")
    player.press(player.letter_of("ukraine"))
    line = next(each for each in player.table.log(()) if each.seat)
    lines, laid_out = [replace(line, number=number) for number in range(5000)], set()

    def row(_, line, new):
        laid_out.add(line.number)
        return [(f"<{line.number}>" + (" and so on" * 9 if line.number % 3 == 0 else ""), "text")]

    monkeypatch.setattr(log, "log_row", row)
    turns = [Turn("round 1", (), lines)]
    player.call(lambda: player.app.open(log.LogDialog(player.page.presenter, turns)))
    return player, laid_out


def in_view(player):
    return [int(number) for number in re.findall(r"<(\d+)>", player.screen)]


def test_a_long_log_lays_out_only_what_is_in_view(long_log):
    player, laid_out = long_log
    assert "►<4999>" in player.screen
    player.press("home", "down")
    assert "►<0>" in player.screen
    assert len(laid_out) < 60


def test_paging_through_the_log_skips_no_line(long_log):
    player, _ = long_log
    for start, step, ends in (("end", "pageup", (-1, 0)), ("home", "pagedown", (0, -1))):
        player.press(start)
        for _ in range(3):
            before = in_view(player)
            player.press(step)
            assert in_view(player)[ends[0]] == before[ends[1]]


def test_the_logs_selection_follows_the_wheel_the_bar_and_the_window(long_log):
    player, _ = long_log
    top = in_view(player)[0]
    wheel(player, events.MouseScrollUp, 5)
    assert in_view(player)[0] == top - 10
    assert f"►<{in_view(player)[-1]}>" in player.screen
    player.click_at(77, 3)
    assert in_view(player)[0] < top - 20
    player.click(chosen := f"<{in_view(player)[4]}>")
    player.resize(140, 40)
    assert f"►{chosen}" in player.screen
    player.click(chosen)
    assert "The rule" in player.screen


@pytest.mark.parametrize("opening", "#:/")
def test_a_search_is_edited_with_the_cursor_and_is_never_markup(sit, opening):
    player = sit(german_turn(), size=(80, 24))
    player.press(opening, *"[b]", "left", "left", "/", "home", "x")
    assert "x[/b]" in player.screen
    assert re.search("Nothing matches|No place has that name", player.screen)
    player.press("down", "pagedown", "enter")
    assert "x[/b]" in player.screen


def test_one_click_selects_a_match_and_another_takes_it(sit):
    player = sit(german_turn())
    player.press("/", *"western")
    player.click("Western United States", last=True)
    assert "►Western United States" in player.screen
    player.type(" u")
    assert "/ western u" in player.screen
    player.click("►Western United States")
    assert "─ Find" not in player.screen
    assert player.page.presenter.places[player.page.roaming].name == "Western United States"


@pytest.mark.parametrize("opening", "?on#:/")
def test_a_dialog_is_as_it_was_after_the_window_has_been_tiny(sit, opening):
    player = sit(german_turn(), size=(80, 24))
    player.press("2")
    player.press(player.letter_of("ukraine"), opening)
    before = player.screen
    player.resize(5, 2)
    player.resize(80, 24)
    assert player.screen == before


LATIN = "wertyuiopasdfghjklzxcvbnm"
LAYOUTS = {
    "Russian": "цукенгшщзфывапролдячсмить",
    "Ukrainian": "цукенгшщзфівапролдячсмить",
    "Greek": "ςερτυθιοπασδφγηξκλζχψωβνμ",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_letters_of_other_layouts_are_keys_but_stay_themselves_in_text(sit, layout):
    own = dict(zip(LATIN, LAYOUTS[layout], strict=True))
    player = sit(german_turn())
    player.press("2")
    player.press(own[player.letter_of("ukraine")])
    assert moves(player.table, "germany")
    player.press(own["u"])
    assert moves(player.table, "germany") == []
    player.press("№", *LAYOUTS[layout])
    assert f"› {LAYOUTS[layout]}" in player.screen
