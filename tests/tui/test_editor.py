"""The position editor, by real keys."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from engine.replay import Replay
from engine.table import Table
from saves.listing import saved_games
from saves.store import new_game, open_game, write_game
from tests.tui.routes import STORED, command
from tui.editor.opening import from_game
from tui.editor.screen import EditorScreen
from tui.home_screen import HomeScreen
from tui.local_app import LocalApp
from tui.play.replay import open_replay

NAMED = {"|": "enter", ">": "right", "<": "left", "~": "escape", "^": "tab"}

MANUAL = (Path(__file__).parents[2] / "docs" / "editor.md").read_text(encoding="utf-8")


def example(game):
    """Its keys, and how many the manual says that they are."""
    section = MANUAL.split(f"## A game of {game}\n")[1].split("\n## ")[0]
    rows = re.findall(r"\| `(.*)`([ ⏎]*) \|", section)
    typed = "".join(line + "|" * (1 + alone.count("⏎")) for line, alone in rows)
    return typed, int(re.search(r"(\d+) keys", section)[1])


def keys(player, text):
    for each in text:
        player.burst(NAMED.get(each, each))
    return player


@pytest.fixture
def edit(sit, monkeypatch, tmp_path):
    def think(app, task, done):
        return app.after(0, lambda: done(replace(task, effort=0.002).think()))

    monkeypatch.setattr(LocalApp, "think", think)
    monkeypatch.chdir(tmp_path)
    return lambda *words, **how: sit(command("edit", *words), **({"size": (80, 24)} | how))


def editing(player):
    return next(each.editing for each in player.app.screens if isinstance(each, EditorScreen))


def position(player):
    return editing(player).data.get("position", {})


def test_from_nothing_to_a_hint_in_the_war_and_on_with_its_move(edit):
    player = keys(edit(), example("WW2")[0])
    player.wait(0.01)

    view = editing(player).table.view("germany")
    pieces = {name: {*each.armies, *each.navies} for name, each in view.countries.items()}
    assert (view.round, view.turn, view.score) == (7, "germany", {"axis": 41, "allies": 38})
    assert pieces["uk"] == {"united_kingdom", "india", "australia", "north_sea"}
    assert pieces["japan"] == {"japan", "china", "southeast_asia", "sea_of_japan"}
    assert [len(each) for each in pieces.values()] == [4, 4, 4, 3, 3, 3]
    assert [len(each.statuses) for each in view.countries.values()] == [2, 1, 0, 1, 0, 0]
    assert position(player)["japan"]["responses"] == [2]
    assert position(player)["germany"]["hand"][:2] == ["build_army", "build_navy"]
    assert "hand" not in position(player)["uk"]
    assert "chance of winning" in player.screen
    assert saved_games() == []

    best = player.page.advice[0].choices[0].id
    keys(player, "|")
    assert player.table.record().journal[0] == ("germany", best)
    assert player.table.people == (("germany",),)


def test_from_nothing_to_a_hint_in_maria(edit):
    player = keys(edit(), example("Maria")[0])
    player.wait(0.01)

    view = editing(player).table.view("prussia")
    assert (view.turn, view.stage, view.phase) == (4, "prussia", "movement")
    assert [each.troops for each in view.powers.values()] == [11, 5, 22, 6, 24, 11]
    assert [each.hand_size for each in view.powers.values()] == [5, 6, 8, 3, 10, 7]
    assert (view.pieces["schwerin"].city, view.pieces["schwerin"].troops) == ("brieg", 5)
    assert (view.pieces["karl"].city, view.pieces["karl"].troops) == ("nachod", None)
    assert view.fortresses["lille"].controller == "pragmatic"
    assert [each.at for each in view.tracks.values()] == [1, 2, 5]
    assert player.page.advice


@pytest.mark.parametrize("game", ["WW2", "Maria"])
def test_the_manual_counts_those_keys(game):
    typed, count = example(game)

    assert len(typed) == count


def test_the_screen_leads_through_what_a_hint_needs_and_echoes_each_line(edit):
    player = keys(edit(), "|7|")
    assert "Set Game: round: 7" in player.screen
    assert "Enter alone keeps it" in player.screen
    assert "Next: Axis score, Allies score" in player.screen
    assert "United Kingdom" in keys(player, "united k").screen

    asked = [editing(keys(player, "|")).field.title for _ in range(9)]
    assert asked == [
        *("Game: Axis score", "Game: Allies score", "Germany: pieces", "Germany: Status"),
        *("UK: pieces", "UK: Status", "UK: Responses", "UK: hand", "Japan: pieces"),
    ]
    assert "Kept UK: hand: (7 unknown)" in player.screen
    assert position(player) == {"round": 7, "turn": "uk"}


def test_a_whole_name_beats_a_beginning(edit):
    player = keys(edit(), "|3|italy pieces|us pieces|")
    assert "Went to USA: pieces" in player.screen

    keys(player, "japan pieces china sea of j|italy pieces italy|")
    assert position(player)["japan"]["pieces"] == ["japan", "china", "sea_of_japan"]
    assert position(player)["italy"]["pieces"] == ["italy"]


@pytest.mark.parametrize(
    ("before", "line", "candidates"),
    [
        ("|3|uk pieces|", "u pieces", "UK: pieces or USSR: pieces or USA: pieces"),
        ("|3|uk pieces|", "aus na ind", "North Africa or North Atlantic"),
        ("maria|2|karl|", "freis 4", "Karl: Freising or Austria: Karl: Freistadt"),
        ("maria|2|karl|", "bro 4", "France: Broglie"),
    ],
)
def test_a_line_with_several_meanings_is_refused_with_them(edit, before, line, candidates):
    player = keys(edit(size=(120, 36)), before)
    data, field = editing(player).data, editing(player).field

    keys(player, line + "|")
    assert re.search(f"Not taken. It could be .*{candidates}", player.screen)
    assert (editing(player).data, editing(player).field) == (data, field)


def test_one_of_several_meanings_is_picked_with_the_arrows(edit):
    player = keys(edit(), "|3|uk pieces na|")
    player.press("down", "down", "enter")

    assert position(player)["uk"]["pieces"] == ["united_kingdom", "north_atlantic"]


def test_a_line_that_begins_with_the_name_of_a_field_is_for_that_field(edit):
    player = keys(edit(), "maria|4|george brus|italy 6|")
    assert "Set Politics: Italy track: 6" in player.screen

    keys(player, "george|russia 3|")
    assert position(player)["tracks"] == {"italy": 6, "russia": 3}
    assert position(player)["pragmatic"] == {"generals": {"george": {"at": "bruessel"}}}


def test_a_mistake_is_told_at_once_blocks_play_and_can_be_undone_or_fixed(edit):
    player = keys(edit(), "|3|>ukr|>ukr|")
    assert "UK: pieces: a German army is in Ukraine" in player.words

    keys(player, "~g")
    assert "This position cannot be" in player.screen
    keys(player, "~u")
    assert ("✗" in player.screen, "uk" in position(player)) == (False, False)
    keys(player, "r")
    assert "[UK✗]" in player.screen
    keys(player, "f")
    assert position(player)["uk"] == {"pieces": ["united_kingdom"]}


def test_naming_keeps_a_minus_removes_and_a_question_mark_forgets(edit):
    player = keys(edit(), "|3|>ger, we, ee|-we|hand ba|ba|3|")
    assert position(player)["germany"] == {
        "pieces": ["germany", "eastern_europe"],
        "hand": ["build_army", "build_army", 3],
    }

    keys(player, "deck 20|pieces ?|hand|~x")
    assert position(player)["germany"] == {"deck": [20]}
    assert "(7 unknown)" in player.screen


def test_pieces_are_placed_and_removed_on_the_map(edit):
    player = keys(edit(), "|3|>")
    player.click("Ukr")
    keys(player, "~")
    player.click("Ger★")
    assert position(player)["germany"]["pieces"] == ["ukraine"]

    keys(player, "m<|")
    assert position(player)["germany"]["pieces"] == ["ukraine", "eastern_europe"]


def test_total_war_and_the_preludes_have_their_fields(edit):
    war = keys(edit(), "ww2 tot|tension 6|ussr prelude hand long m|france air we|")
    view = editing(war).table.view("ussr")
    assert (view.tension, view.minors["france"].air_forces) == (6, ("western_europe",))
    assert view.countries["ussr"].prelude.secrets.hand == ("long_march",)

    road = keys(edit(), "road|stage prel|austria armaments 2|~g")
    assert road.table.view().prelude["austria"].armaments == 2


def test_a_hint_on_unknown_cards_warns_first(edit):
    player = keys(edit(), "|3|uk|~i")

    assert "United Kingdom is to decide, and you have not named" in player.words


def test_you_play_on_in_the_seats_that_you_name(edit):
    player = keys(edit(), "|3|you play axis|~g")

    assert player.table.people == (("germany", "japan", "italy"),)
    assert player.table.holders["uk"] == "normal"


TYPED = """\
# Tuesday at the club
Scenario = "ww2"

[Position]
round = 4  # after tea

[position."Soviet Union"]
Navies = ["Black Sea"]
status = ["General Winter", "Scorched Earth"]
"""


def test_a_typed_file_opens_with_its_mistakes_and_is_replaced_only_on_request(edit):
    (path := Path("club.toml")).write_text(TYPED, encoding="utf-8")
    player = edit(path)
    assert "USSR: Status: General Winter is an Event" in player.words
    assert "not saved" not in player.screen

    keys(player, "|ussr status -wint|ussr pieces ukr|~s|")
    assert "club.toml exists" in player.words
    keys(player, "~")
    assert path.read_text(encoding="utf-8") == TYPED

    keys(player, "s||~")
    ussr = open_game(path).table.view().countries["ussr"]
    assert (set(ussr.armies), ussr.navies) == ({"moscow", "ukraine"}, ("black_sea",))
    assert "# Tuesday at the club" in path.read_text(encoding="utf-8")
    assert "not saved" not in player.screen


def test_a_new_file_holds_only_what_was_given_and_a_failed_save_says_why(edit):
    player = keys(edit("new.toml"), "intro|2|karl prag 7 down|~s|~")
    assert tomllib.loads(Path("new.toml").read_text(encoding="utf-8")) == {
        "scenario": "maria-intro",
        "position": {
            "turn": 2,
            "austria": {"generals": {"karl": {"at": "prag", "troops": 7, "face_down": True}}},
        },
    }

    keys(player, "|3|~s.d/x|")
    assert "Cannot write new.toml.d/x (no such file" in player.words
    assert "not saved" in player.screen


@pytest.mark.parametrize("leaving", [["escape"], ["q", "q"], ["ctrl+c"], [":", *"home", "enter"]])
def test_leaving_with_unsaved_work_asks(edit, leaving):
    player = keys(edit(), "|3|~")
    player.press(*leaving)
    assert "This position is not saved" in player.words

    keys(player, "~~" if leaving[0] == "q" else "~")
    assert position(player) == {"round": 3}
    keys(player, "~|")
    assert isinstance(player.page, HomeScreen)


def test_home_has_it_after_the_other_entries(sit):
    player = keys(sit(size=(80, 24)), "9")
    assert "Game: game" in player.screen

    assert isinstance(keys(player, "~~").page, HomeScreen)


def test_a_box_is_played_and_saved_with_the_position(edit):
    box = 'game = "maria"\n[powers.france]\nintro_troops = 15\n'
    Path("club.toml").write_text(box, encoding="utf-8")

    keys(edit("p.toml", "--box", "club.toml"), "intro|3|~s|")

    assert open_game(Path("p.toml")).table.view().powers["france"].troops == 15
    assert keys(edit("p.toml"), "g").table.view().powers["france"].troops == 15


def test_what_cannot_be_edited_is_refused_with_the_cause(casus):
    Path("bad.toml").write_text('scenario = "chess"\n', encoding="utf-8")

    assert "bad.toml: line 1: scenario: unknown scenario" in casus("edit", "bad.toml").err
    assert "leave out --plain" in casus("edit", "--plain").err


def test_a_replay_hands_over_what_its_view_knows_and_is_there_to_go_back_to(sit):
    game = new_game(Table.new("ww2", {"all": "easy", "uk": "human"}, options="no-prelude", seed=1))
    write_game(game)
    player = keys(sit(open_replay(game.path), size=(80, 24)), "E")

    hand = game.table.view("uk").countries["uk"].secrets.hand
    assert sorted(position(player)["uk"]["hand"]) == sorted(hand)
    assert position(player)["germany"] == {"hand": [10], "discards": [], "pieces": ["germany"]}
    assert "seed" not in editing(player).data
    assert "Replay" in keys(player, "~").screen


@pytest.mark.parametrize("game", ["ww2+total-war", "maria-intro", "road-to-war"])
def test_a_moment_of_a_game_keeps_all_that_the_seat_knows_and_nothing_else(game):
    replay = Replay(open_game(STORED / f"{game}.finished.toml").table.record())
    seats = replay.game.seats[:1]
    for point in replay.points[len(replay.points) // 20 :: len(replay.points) // 3]:
        table = replay.follower(point.snapshot, replay.holders)
        opened = from_game(table, seats)
        assert opened.mistakes == []
        assert opened.table.past_turns(seats)[0].view == table.past_turns(seats)[-1].view

        history = table._history
        history.checkpoint = table.game.redeal(history.checkpoint, seats, Random(5))
        assert from_game(table, seats).data == opened.data
