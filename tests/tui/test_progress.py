"""The progress screen, and what the home screen shows of it."""

import re
import shutil

import pytest

from engine.scenarios import SCENARIOS
from saves.folders import progress_path
from saves.progress import Attempt, Daily, Round, load_progress
from saves.settings import Settings, store_settings
from tests.saves.games import SAMPLES
from tests.tui.routes import practised
from tui.play.daily import date_of, today
from tui.play.report import Report
from tui.play.scores import Trend

SEATS = SCENARIOS["prelude"].game.seats


def scored(number, score, seat="uk", **more):
    return Round(str(number), "prelude", seat, 50, 50, score=score, when=1000 + number, **more)


def attempt(when, theme, *, solved):
    return Attempt("1", "prelude", "uk", theme, 1, solved, when=when)


def report(*entries):
    progress = load_progress()
    for each in entries:
        progress.note(each)
    return Report(progress, SCENARIOS["prelude"])


def many_rounds(count):
    line = '{"kind":"round","game":"%d","scenario":"prelude","seat":"uk","score":%d}\n'
    return '{"format":1}\n' + "".join(line % (at, 100 * at // count) for at in range(count))


def test_the_trend_compares_the_last_ten_unaided_rounds_with_the_ten_before():
    rounds = [scored(at, score) for at, score in enumerate([0] + [60] * 10 + [70] * 10)]
    rounds.insert(15, scored(99, 100, aided=True))
    assert Trend.of(rounds).words == "mean 70 in 10 unaided rounds, up 10"
    assert Trend.of(rounds[1:4]).words == "mean 60 in 3 unaided rounds"
    assert Trend.of(rounds[15:16]) is None


def test_the_next_round_is_as_a_new_country_and_then_as_the_weakest():
    rounds = [scored(at, 50 if seat == "japan" else 80, seat) for at, seat in enumerate(SEATS)]
    assert report(*rounds[:-1], scored(8, 90, SEATS[-1], aided=True)).suggestion.seat == SEATS[-1]
    assert report(rounds[-1], scored(9, 100, "japan", aided=True)).suggestion[:2] == (
        "A round as Japan",
        "your mean of 50 there is your lowest",
    )


def test_puzzles_on_the_costliest_theme_take_turns_with_rounds():
    first = scored(0, 60, losses={"tension": 2, "digging": 3, "other": 9})
    assert (
        report(first, scored(1, 9, aided=True, losses={"tension": 9})).suggestion.theme == "digging"
    )
    assert report(*[attempt(1002, "digging", solved=True)] * 2).suggestion.theme is None
    assert report(scored(3, 70, losses={"tension": 2})).suggestion.theme == "tension"


def test_with_no_costly_theme_the_one_that_he_keeps_missing_is_next():
    misses = [attempt(when, "supply", solved=False) for when in (1, 2)]
    assert report(*misses, scored(0, 100)).suggestion.theme == "supply"


def test_home_has_the_recent_scores_and_the_screen_has_every_round(sit):
    practised()
    player = sit(size=(80, 24))
    assert "Scores  68 85 93 79 88" in player.screen
    assert "79 up 18" in player.screen
    player.press("s")
    assert "20 rounds · 15/18 puzzles" in player.screen
    for line in (r"Italy +2 +81", r"United States +0 +-", r"Digging +1\.3% +7/9", r"50┤.*░.*░"):
        assert re.search(line, player.screen), line
    player.press(*["left"] * 7)
    assert "4 Mar, Germany: score 100, aided" in player.screen
    player.press("home")
    assert "1 Mar, Germany: score 52, luck +3" in player.screen
    player.press("enter")
    assert player.page.solving.puzzle.theme == "digging"


def test_an_aided_round_stands_out_in_ascii_however_low_its_score(sit):
    report(scored(0, 80), scored(1, 80, aided=True), scored(2, 0, aided=True), scored(3, 80))
    player = sit(size=(80, 24), ascii_only=True)
    player.press("s")
    assert re.search(r" 50\+-#+-%+-+#+", player.screen)
    assert re.search(r" 0\+-'+-'+\*'+-+\*-+'+\^", player.screen)


def test_the_streak_is_on_both_screens(sit):
    for days in (2, 1):
        load_progress().note(Daily(date_of(today() - days), "prelude", "uk", "x", finished=True))
    player = sit(size=(80, 24))
    assert "Streak  2 days" in player.screen
    player.press("s")
    assert "0 rounds · streak 2" in player.screen


def test_released_rounds_are_shown_as_what_they_were(sit, casus_home):
    shutil.copytree(SAMPLES / "home", casus_home, ignore=shutil.ignore_patterns("config.toml"))
    player = sit()
    assert "1 round, no score yet" in player.screen
    player.click("Progress")
    assert "chance gained: +7" in player.screen
    assert re.search(r"Germany +\+7 chance, no score", player.screen)
    player.press("tab")
    assert "chance gained: -4" in player.screen
    player.press("enter")
    assert player.table.scenario.name == "maria-prelude"
    assert "france" in player.table.people[0]


@pytest.mark.parametrize("size", [(80, 24), (200, 55)])
def test_thousands_of_rounds_fill_in_and_can_be_seen_at_once(sit, casus_home, size):
    casus_home.mkdir()
    progress_path().write_text(many_rounds(1200), encoding="utf-8")
    player = sit(size=size, ascii_only=True)
    while not player.app.progress.is_read:
        player.wait(0.01)
    player.settle()
    assert "99 99" in player.screen
    player.press("s")
    assert re.search(r"round +1[01]\d\d ", player.screen)
    player.press("a")
    assert re.search(r"round +1 ", player.screen)
    assert player.screen.isascii()


def test_the_home_screen_says_what_is_wrong_with_the_file(sit, casus_home):
    casus_home.mkdir()
    progress_path().write_text(many_rounds(2) + "oops\n", encoding="utf-8")
    player = sit(size=(80, 24))
    assert "line 4: expected one entry in JSON" in player.words
    assert all(each in player.screen for each in ("Scores  0 50", "Set up a position"))


def test_home_leads_with_letters_that_shift_no_digit_and_follow_his_own_keys(sit):
    store_settings(Settings(keys={"pass": ";"}))
    player = sit(size=(80, 23), pace=None)
    entries = re.findall(r"^│[► ] (\S)  (\w+)", player.screen, re.MULTILINE)
    assert entries[:4] == [("d", "Today"), (";", "A"), ("1", "Prelude"), ("2", "Road")]
    assert (entries[-1], "first lesson" in player.screen) == (("0", "Host"), True)
    assert entries[-2] == ("9", "Set")
    assert "► 1" in player.screen
    player.press(";")
    assert player.page.solving.puzzle.id.isdecimal()
