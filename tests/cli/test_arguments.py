import os
import subprocess
import sys
from pathlib import Path

import pytest

from engine.scenarios import SCENARIOS
from saves.settings import Settings, store_settings
from tests.saves.games import SAMPLES, saved

ROOT = Path(__file__).parents[2]
AXIS, ALLIES = ("germany", "japan", "italy"), ("uk", "ussr", "us")
EACH_ALONE = (("germany",), ("uk",), ("japan",), ("ussr",), ("italy",), ("us",))


def test_no_command_is_the_home_screen(launch):
    started = launch()
    assert (started.game, started.theme, started.ascii_only) == (None, None, False)


@pytest.mark.parametrize(
    "line", ["--theme Color-Blind --ascii practice", "practice --theme colour-blind --ascii"]
)
def test_the_shared_flags_go_before_or_after_the_command(launch, line):
    started = launch(*line.split())
    assert (started.theme, started.ascii_only) == ("colour-blind", True)


@pytest.mark.parametrize("command", ["", "practice", "play", "resume", "cards", "new", "step"])
def test_help_and_version_need_no_other_argument(casus, command):
    for flag, start in (("--help", "Usage: casus"), ("--version", "casus ")):
        ran = casus(*command.split(), flag)
        assert ran.status == 0
        assert ran.out.startswith(start)


def test_practice_is_one_person_against_bots(launch):
    table = launch("practice", "ww2", "--as", "Soviet Union", "--seed", 2**127).game.table
    assert (table.scenario.name, table.people) == ("prelude", (("ussr",),))
    assert (table.holders["uk"], table.record().seed) == ("normal", 2**127)


def test_practice_has_a_round_for_maria_and_one_with_total_war(launch):
    table = launch("practice", "maria", "--as", "Maria Theresa").game.table
    assert (table.scenario.leads_to, table.people) == ("road-to-war", (("austria",),))
    assert launch("practice", "--total-war").game.table.options == {"total-war"}


def test_practice_follows_the_settings(launch):
    store_settings(Settings(practice_seat="japan", practice_bots="easy"))
    table = launch("practice").game.table
    assert (table.people, table.holders["germany"]) == ((("japan",),), "easy")


@pytest.mark.parametrize(
    ("flags", "people"),
    [
        ("", (AXIS,)),
        ("--players 1", (AXIS,)),
        ("--seat Allies=HUMAN", (ALLIES,)),
        ("--seat all=easy", ()),
        ("--seat axis=human --seat allies=human", (AXIS, ALLIES)),
        ("--seat all=human", EACH_ALONE),
        ("--seat all=human --seat allies=easy", (AXIS,)),
        ("--players 3", (AXIS, ("uk", "us"), ("ussr",))),
        ("--players 3 --seat ussr=easy", (AXIS, ("uk", "us"))),
    ],
)
def test_play_seats_people(launch, flags, people):
    assert launch("play", "ww2", *flags.split()).game.table.people == people


def test_a_scenarios_flag_reaches_the_game(launch):
    table = launch("play", "WW2", "--no-prelude", "--seat", "uk=human").game.table
    assert (table.view().phase, table.holders["us"]) == ("opening", "normal")


def test_resume_takes_the_latest_unfinished_game_and_tells_of_a_damaged_one(launch):
    games = [saved(), saved(), saved(moves=999), saved()]
    games[3].path.write_bytes(b"")
    for when, game in enumerate(games):
        os.utime(game.path, (when, when))
    started = launch("resume")
    assert started.game.path == games[1].path
    assert f"{games[3].path}: the file is empty" in started.err


def test_resume_takes_a_position_file(launch):
    assert launch("resume", SAMPLES / "typed-position.toml").game.table.to_act == ("ussr",)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("play chess", f"Choose from: {', '.join(SCENARIOS)}."),
        ("practice chess", "Choose from: ww2, maria."),
        ("practice maria --total-war", "unknown option of maria-prelude"),
        ("practice --as france", "Choose from: germany, uk, japan, ussr, italy, us."),
        ("practice --seed 1.5", "--seed: expected a whole number"),
        (f"practice --seed {2**128}", "at most 128 bits"),
        ("play ww2 --seat germany", "NAME=WHO"),
        ("play ww2 --seat france=easy", "us, axis, allies, all."),
        ("play ww2 --seat all=clever", "Choose from: human, random, easy, normal"),
        ("play ww2 --players 7", "1 to 6 people"),
        ("play ww2 --players 0", "1 to 6 people"),
        ("play prelude --no-prelude", "unknown option of prelude"),
        ("cards prelude --no-prelude", "unknown option of prelude"),
        ("--theme neon", "Choose from: dark, light, colour-blind, high-contrast, terminal."),
        ("cards ww2 --theme neon", "unknown theme"),
        ("resume gone.toml", "gone.toml: there is no such file"),
        ("step .", "a folder"),
        ("simulate ww2 --seat uk=human", "only bots"),
        ("simulate ww2 --games 0", "--games"),
        ("simulate ww2 --jobs 0", "--jobs"),
        ("conquer", "No such command"),
        ("cards ww2 --\x1b[2J", "control character"),
    ],
)
def test_bad_input_is_status_2_with_its_cause_even_without_a_terminal(casus, line, message):
    ran = casus(*line.split())
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err
    assert "\x1b" not in ran.err


@pytest.mark.parametrize(
    ("line", "message"), [("practice", "needs a terminal"), ("resume", "no unfinished game")]
)
def test_a_failure_is_status_1_and_leaves_no_file(casus, casus_home, line, message):
    ran = casus(line)
    assert ran.status == 1
    assert message in ran.err
    assert not casus_home.exists()


def test_a_closed_pipe_is_met_in_silence():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "tui", "cards", "ww2"]
    ran = subprocess.run(command, cwd=ROOT, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (1, b"")


def test_a_script_does_not_pay_for_the_interface():
    arguments = ["step", SAMPLES / "war-mid-reaction.toml", "--json"]
    command = [sys.executable, "-X", "importtime", "-m", "tui", *arguments]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"rich", "textual"}
