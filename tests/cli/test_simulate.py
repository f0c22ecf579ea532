import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from saves.store import open_game
from tui.cli.commands.simulate import wilson_interval

RANDOM = ("--seat", "all=random", "--seed", 1)


def test_the_results_do_not_depend_on_the_number_of_jobs(casus):
    one, two = (
        casus("simulate", "ww2", "--games", 5, *RANDOM, "--jobs", jobs, "--json").json
        for jobs in (1, 2)
    )
    assert one.pop("cpu_seconds") > 0 < two.pop("cpu_seconds")
    assert one == two
    assert one["games"] == one["finished"] == sum(one["wins"].values()) == 5


def test_a_prelude_has_no_winner_and_fires_no_armament(casus):
    report = casus("simulate", "prelude", "--games", 100, *RANDOM, "--jobs", 1, "--json").json
    kinds = {card["id"]: card["kind"] for card in casus("cards", "prelude", "--json").json}
    never_used = set(report["cards_never_used"])
    assert report["wins"] == {}
    assert {card for card, kind in kinds.items() if kind == "armament"} <= never_used
    assert "anschluss" not in never_used


def test_saved_games_are_the_games_reported_and_overwrite_nothing(casus):
    line = ("simulate", "ww2", "--no-prelude", "--games", 3, *RANDOM, "--save-to", "out", "--json")
    wins = casus(*line, "--jobs", 1).json["wins"]
    winners = [open_game(path).table.result.winner for path in Path("out").iterdir()]
    assert wins == {side: winners.count(side) for side in ("axis", "allies")}
    casus(*line, "--jobs", 1)
    assert len(list(Path("out").iterdir())) == 6


def test_the_usual_bots_play_when_no_seat_is_given(casus):
    casus("simulate", "prelude", "--games", 1, "--save-to", ".")
    table = open_game(Path("prelude-0001.toml")).table
    assert (set(table.holders.values()), table.to_act) == ({"normal"}, ())


def test_a_folder_that_cannot_be_written_stops_the_run(casus):
    Path("file").touch()
    ran = casus("simulate", "prelude", *RANDOM, "--jobs", 2, "--save-to", "file/inside")
    assert ran.status == 1
    assert "cannot write" in ran.err


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_the_intervals_are_wilsons(wins, games, interval):
    assert wilson_interval(wins, games) == interval


@pytest.mark.skipif(os.name != "posix", reason="it signals a process group")
def test_ctrl_c_stops_every_process_and_reports_the_games_so_far(tmp_path):
    folder = tmp_path / "out"
    line = ("simulate", "ww2", "--games", 5000, "--jobs", 2, *RANDOM, "--save-to", folder)
    with subprocess.Popen(
        [sys.executable, "-m", "tui", *map(str, line)],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and len(list(folder.glob("*.toml"))) < 50:
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        # The pipe closes only when the workers have gone too.
        report, complaint = process.communicate(timeout=60)
    assert (process.returncode, complaint) == (1, b"casus: interrupted\n")
    assert re.match(rb"ww2: \d+ of 5000 games finished.*\n  axis +won", report)


def test_effort_scales_the_thinking_of_hard_and_a_seed_repeats_it(casus):
    line = ("simulate", "prelude", "--games", 1, "--seed", 1, "--seat", "uk=hard", "--json")
    first, second = (casus(*line, "--effort", 0.02).json for _ in range(2))
    assert first | {"cpu_seconds": 0} == second | {"cpu_seconds": 0}
    assert first["finished"] == 1
    for wrong in ("0", "nan", "1e9"):
        assert "--effort: expected a factor" in casus(*line, "--effort", wrong).err
