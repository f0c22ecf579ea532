"""A player's progress: what is kept, and what becomes of a damaged file."""

import json
import re
import shutil
from dataclasses import fields, replace
from typing import get_args

import pytest

from saves.folders import progress_path, rounds_path
from saves.progress import Attempt, Daily, Entry, Progress, ProgressFile, Round, load_progress
from tests.saves.games import LATER_SAMPLES, SAMPLES
from tests.saves.test_stored_versions import quoted, section

STORED = (LATER_SAMPLES / "home" / "progress.jsonl").read_text(encoding="utf-8")
NEW = Round("new", "prelude", "italy", 50, 40)


def holding(data):
    progress_path().parent.mkdir(parents=True, exist_ok=True)
    progress_path().write_bytes(data if isinstance(data, bytes) else data.encode())
    return load_progress()


def test_stored_progress_is_read_whole_after_the_earlier_rounds(casus_home):
    shutil.copytree(SAMPLES / "home", casus_home)
    progress = holding(STORED)
    earlier, _, daily, aided, *_ = progress.rounds

    assert (progress.warning, earlier.after, earlier.score, earlier.when) == ("", 57, None, 0)
    assert (daily.score, daily.luck, daily.when) == (83, -2.5, 1798891200)
    assert [(each.zone, each.marks) for each in progress.all(Daily)] == [(3600, "oo?xo")]
    assert (daily.losses, aided.score, aided.aided) == ({"tension": 1.5, "digging": 0.4}, 0, True)
    assert progress.attempts[0] == Attempt("a1", "prelude", "japan", "tension", 2, solved=False)


def test_every_field_is_stored_and_documented():
    stored = {key for line in STORED.splitlines()[1:] for key in json.loads(line)}
    first_column = "".join(re.findall(r"^\|[^|]*", section("Progress"), re.MULTILINE))
    known = {each.name for kind in get_args(Entry) for each in fields(kind)}
    assert stored == quoted(first_column) == {"kind", *known}


def test_a_later_entry_completes_a_round_and_changes_nothing_in_it():
    progress = load_progress()
    for each in (NEW, replace(NEW, after=99, score=0), replace(NEW, score=70), NEW):
        progress.note(each)
    assert progress.rounds == load_progress().rounds == (replace(NEW, score=0),)
    assert progress.round("new").when > 0
    assert len(progress_path().read_bytes().splitlines()) == 3


def test_two_windows_both_add_and_nothing_is_dropped():
    windows = load_progress(), load_progress()
    for number in range(60):
        windows[number % 2].note(replace(NEW, game=str(number)))
    for each in windows:
        each.refresh()
        assert [int(played.game) for played in each.rounds] == list(range(60))


def test_a_long_file_is_read_in_steps_or_all_at_once_when_it_is_asked_about():
    line = '{"kind":"round","game":"%d","scenario":"prelude","seat":"uk"}\n'
    text = '{"format":1}\n' + "".join(line % number for number in range(1200)) + "oops\n"
    stepwise, asked, added_to = holding(text), load_progress(), load_progress()
    stepwise.read_on()
    assert not stepwise.is_read
    stepwise.read_on()
    assert (stepwise.is_read, "line 1202" in stepwise.warning) == (True, True)
    assert [int(each.game) for each in asked.rounds] == list(range(1200))
    added_to.note(NEW)
    assert progress_path().read_bytes() == text.encode()

    asked.note(Round("7", "prelude", "uk", score=70))
    assert [each.score for each in asked.rounds] == [None] * 7 + [70] + [None] * 1192


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_as_an_editor_saved_it_is_read_and_added_to(encoding, ending):
    rounds = holding(STORED).rounds
    holding(STORED.strip().replace("\n", ending).encode(encoding)).note(NEW)
    assert (load_progress().rounds, load_progress().warning) == ((*rounds, NEW), "")


@pytest.mark.parametrize("torn", ['{"kind":"round","ga', "\0\0\0"])
def test_a_line_torn_by_a_crash_is_reported_and_stays(torn):
    progress = holding(STORED + torn)
    rounds = progress.rounds
    assert f"line {len(STORED.splitlines()) + 1} was cut short" in progress.warning
    progress.note(NEW)
    assert progress_path().read_text(encoding="utf-8").startswith(STORED + torn)
    assert (load_progress().rounds, load_progress().warning) == ((*rounds, NEW), "")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format":1', '"format":2,"more":1', "it has the newer format 2"),
        ('{"format":1}', "\x89PNG", 'line 1: expected {"format": 1}'),
        ('"score":83', '"score":101', "line 3: score: expected a whole number from 0 to 100"),
        ('"score":83', '"scor":83', "line 3: unknown key 'scor'"),
        ('"score":83', '"score":' + "[" * 9999, "line 3: expected one entry in JSON"),
        ("-2.5", "NaN", "line 3: luck: expected a number, not nan"),
        ("2027-01-02", "2027-02-30", "line 7: date: expected a date"),
        ('"austria"', '"uk"', "line 4: unknown seat 'uk'"),
        ('"a1"', '"\\u001b[2J"', "line 5: puzzle: expected text"),
        ('"puzzle":"a1",', "", "line 5: puzzle: this entry is missing"),
        ('"attempt"', "[]", "line 5: kind: expected round or attempt"),
    ],
    ids=lambda each: each[:20],
)
def test_a_damaged_file_is_reported_and_left_alone_until_it_is_mended(old, new, cause):
    progress = holding(damaged := STORED.replace(old, new))
    progress.note(NEW)
    assert f"Practice results are not kept: {progress_path()}: {cause}" in progress.warning
    assert (progress_path().read_bytes(), progress.rounds[-1]) == (damaged.encode(), NEW)

    rounds = holding(STORED).rounds
    progress.note(later := replace(NEW, game="later"))
    assert (load_progress().rounds, progress.warning) == ((*rounds, NEW, later), "")


def test_a_full_file_says_so_and_can_still_be_read(tmp_path):
    progress = Progress(ProgressFile(path := tmp_path / "small.jsonl", 1024))
    for number in range(12):
        progress.note(replace(NEW, game=str(number)))
    assert "the file is full: the limit is 1 KB" in progress.warning
    assert len(Progress(ProgressFile(path, 1024)).rounds) == 9


def test_damaged_earlier_rounds_are_left_alone_and_new_ones_are_kept():
    rounds_path().parent.mkdir(parents=True)
    rounds_path().write_text("rounds = 3", encoding="utf-8")
    load_progress().note(NEW)
    assert "line 1: rounds: expected a list" in load_progress().warning
    assert (load_progress().rounds, rounds_path().read_bytes()) == ((NEW,), b"rounds = 3")
