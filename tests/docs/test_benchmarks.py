"""How `make bench` reports and writes its page. Nothing is timed here."""

import sys
from types import SimpleNamespace

import pytest

pytest.importorskip("termios", reason="needs a POSIX pseudo-terminal")

from tests.docs.pages import PAGES
from tools.benchmarks import __main__ as bench
from tools.benchmarks import page
from tools.benchmarks.figures import Figure
from tools.benchmarks.targets import BENCHMARKS


def giving(*figures):
    return SimpleNamespace(measure=lambda repeats: figures)


def failing(repeats):
    yield Figure("before the fault", 1, "ms")
    raise AssertionError


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Runs `--write`, and gives the exit status and the page."""
    path = tmp_path / "benchmarks.md"
    names = "summary", "a", "b"
    path.write_text("".join(f"<!-- figures: {name} -->\n<!-- end -->\n" for name in names))
    monkeypatch.setattr(bench, "PAGE", path)

    def run(benchmarks, *arguments):
        monkeypatch.setattr(bench, "BENCHMARKS", benchmarks)
        monkeypatch.setattr(sys, "argv", ["bench", "--write", *arguments])
        return bench.main(), path.read_text()

    return run


def test_the_page_has_a_place_for_each_benchmark():
    assert list(page.blocks(PAGES["docs/benchmarks.md"])) == list(BENCHMARKS)


def test_the_summary_has_the_worst_case_of_each_target(write):
    slow = [Figure(f"{value} slow", value, "ms", 500, at_most=3) for value in (900, 1600, 700)]
    fast = [Figure(f"{value} fast", value, "/s", at_least=1000) for value in (3000, 1200)]

    status, text = write({"a": [giving(*slow)], "b": [giving(*fast, Figure("aside", 1, "ms"))]})

    summary = text.partition("<!-- end -->")[0]
    assert status == 1
    assert "Of 5 figures with a target, 4 meet it." in summary
    assert [line[2:11] for line in summary.splitlines() if "| at " in line] == [
        "1600 slow",
        "1200 fast",
    ]
    assert "All are from one run" in summary


def test_names_replace_only_their_own_rows_and_the_page_says_so(write):
    write({name: [giving(Figure(f"old {name}", 1, "ms", at_most=2))] for name in "ab"})

    new = {name: [giving(Figure(f"new {name}", 1, "ms", at_most=2))] for name in "ab"}
    status, text = write(new, "b", "--repeats", "2")

    assert status == 0
    assert [what for what in ("old a", "old b", "new a", "new b") if what in text] == [
        "old a",
        "new b",
    ]
    assert "not all measured in one run" in text


def test_a_part_that_fails_is_marked_and_loses_no_other(write):
    later = giving(Figure("later", 1, "ms", at_most=2))

    status, text = write({"a": [SimpleNamespace(measure=failing), later], "b": [later]})

    assert status == 1
    assert all(each in page.blocks(text)["a"] for each in ("before the fault", "FAILED", "later"))
    assert "2 meet it, and 1 could not be measured" in text
