"""`casus box` and `--box`."""

import re
from pathlib import Path

import pytest

import saves
from engine.scenarios import FAMILIES
from tests.boxes import BROKEN, CLUB, LEAN, install


def written(text, encoding="utf-8"):
    Path("box.toml").write_text(text, encoding=encoding)
    return "box.toml"


@pytest.mark.parametrize("game", FAMILIES)
def test_a_new_box_changes_nothing_and_is_never_overwritten(casus, game):
    assert casus("box", "new", game, "Our box.toml").status == 0
    assert re.fullmatch(r"Our box is .* no changes\.\n", casus("box", "check", "Our box.toml").out)

    before = Path("Our box.toml").read_bytes()
    again = casus("box", "new", game, "Our box.toml")
    assert (again.status, "exists already" in again.err) == (2, True)
    assert Path("Our box.toml").read_bytes() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_check_says_what_a_box_changes_however_it_was_saved(casus, encoding):
    text = CLUB.replace('"Thursday club"', "“Jürgen's club”").replace("[rules]", "[Rules]")
    heading, *changes = casus("box", "check", written(text, encoding)).out.splitlines()
    assert heading.startswith("Jürgen's club is a box for WW2, with no mistakes")
    assert all(any(word in each for each in changes) for word in ("3 ", "Mao's", "Blitzkrieg"))


@pytest.mark.parametrize("command", ["box check", "cards ww2 --box", "new ww2 game.toml --box"])
def test_every_mistake_is_reported_with_its_line(casus, command):
    ran = casus(*command.split(), written(BROKEN + "tension = 1 2\n"))
    assert (ran.status, ran.out, Path("game.toml").exists()) == (2, "", False)
    assert re.findall(r"box\.toml: line (\d+): ", ran.err) == ["2", "3", "5", "6"]
    assert "Did you mean 'long_march'?" in ran.err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "this is no box"),
        ('game = "chess"', "line 1: game: unknown game 'chess'"),
        (LEAN, "line 1: game: this box is for 'maria'"),
        ('game = "ww2"\nname = "\\u001b[2J"', "line 2: name: .* control character U.001B"),
        (f'game = "ww2"\nname = "{"x" * 49}"', "line 2: name: expected a name of 1 to 48"),
        ("#" * 2**19 + "\n", "the limit is 512 KB"),
        (f"x = [{'1,' * 61_000}]", "the limit is 110,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_box_that_cannot_be_used_is_refused_with_the_cause(casus, text, cause):
    ran = casus("cards", "ww2", "--box", written(text))
    assert (ran.status, "\x1b" in ran.err) == (2, False)
    assert re.search(cause, ran.err)


def test_cards_have_the_values_of_a_box_which_may_be_named_as_installed(casus):
    install("Club", CLUB)
    cards = {each["id"]: each for each in casus("cards", "ww2", "--box", "club", "--json").json}
    assert (cards["long_march"]["name"], cards["long_march"]["tension"]) == ("Mao's Long March", 1)
    assert "blitzkrieg" not in cards


def test_a_new_save_plays_on_without_the_file(casus):
    assert casus("new", "ww2", "game.toml", "--box", written(CLUB), "--seed", 1).status == 0
    Path("box.toml").unlink()
    option = casus("step", "game.toml", "--json").json["options"][0]["id"]
    assert casus("step", "game.toml", option).status == 0
    assert saves.open_table("game.toml").game.card("long_march").name == "Mao's Long March"


def test_a_simulation_plays_by_the_box_in_every_process(casus):
    flags = ["--seat", "all=random", "--seed", 1, "--games", 2, "--jobs", 2, "--save-to", "games"]
    report = casus("simulate", "ww2", "--box", written(CLUB), *flags, "--json").json
    assert (report["finished"], "blitzkrieg" in report["cards_never_used"]) == (2, False)
    tables = list(map(saves.open_table, Path("games").iterdir()))
    assert [(each.box.name, bool(each.result)) for each in tables] == [("Thursday club", True)] * 2


@pytest.mark.parametrize(
    ("game", "text", "advice"),
    [
        ("ww2", "[cards.Dive Bombers]\ncopies = 0", 'write dive_bombers or "Dive Bombers"'),
        ("ww2", "[cards.blitzkrieg]\nonce a turn = true", "write once_a_turn or"),
        ("ww2", "[cards.blitzkrieg]\ncost = 1 card from hand", "text needs quotes"),
        ("ww2", "[cards.blitzkrieg]\ncost = [1 card from hand]", "text needs quotes"),
        ("maria", "[cards.v_weapons]\npoints = 2", "a card of the other game, so it belongs in"),
        ("ww2", "[cards.iron_ramrods]\ncost = 2", 'in a box with game = "maria"'),
        ("maria", "[rules]\nreallocation_cost = 3", "a house rule of the other game"),
    ],
)
def test_a_slip_gets_one_complaint_which_says_how_to_mend_it(casus, game, text, advice):
    (complaint,) = casus("box", "check", written(f'game = "{game}"\n{text}\n')).err.splitlines()
    assert advice in complaint
