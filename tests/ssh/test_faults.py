"""A fault in Casus ends one connection or closes one table, and its report repeats it."""

import re
from pathlib import Path

import pytest

from engine.table import BotTask
from saves.reports import steps_in
from tests.faults.test_reports import PlantedError, fail, fail_at
from tests.plain.caller import named
from tests.repeat import repeat
from tests.ssh.client import new_key
from tests.ssh.moves import attack, open_table, seats_page, two_at_war
from tests.tui.positions import german_turn
from tui.games.ww2.panes import MapPane
from tui.plain.ww2 import WW2Reporter
from tui.screens.reader import ReaderDialog
from tui.server.roster import Roster
from tui.server.screens.chat_dialog import ChatView
from tui.server.tables import directory as tables
from tui.server.tables import room
from tui.terminal.abilities import Abilities
from tui.widgets.text import TextField


@pytest.fixture
def report(caplog):
    """Takes the one fault off the server's log, and gives the path of its report."""

    def take():
        (fault,) = [each for each in caplog.records if each.levelname == "ERROR"]
        caplog.clear()
        return Path(re.search("Its report is (.*)", fault.getMessage())[1])

    return take


@pytest.fixture
def people(host):
    """Anna and Ben are at war, with Anna to move. Cy is at a table of his own."""
    anna, ben, cy = map(host.guest, ["Anna", "Ben", "Cy"])
    host.seat(two_at_war(), anna, ben)
    cy.press("1")
    yield anna, ben
    cy.press("right")
    assert not cy.display.ended


def assert_it_repeats(path):
    assert not re.search("Anna|Ben|in confidence", path.read_text(encoding="utf-8"))
    with pytest.raises(PlantedError):
        repeat(path)


@pytest.mark.parametrize("who", [0, 1], ids=["deciding", "waiting"])
def test_a_fault_in_one_connection_harms_no_other(host, people, monkeypatch, report, who):
    unlucky, other = people[who], people[1 - who]
    unlucky.say("in confidence")
    monkeypatch.setattr(ReaderDialog, "update_body", fail)
    unlucky.press("?")
    assert "met a fault" in unlucky.display.last_words
    assert "has gone" in other.screen
    assert_it_repeats(report())


def test_a_fault_in_plain_text_is_reported_without_the_chat(host, monkeypatch, report):
    anna, ben = named(host, "Anna"), named(host, "Ben")
    host.seat(two_at_war(), anna, ben)
    monkeypatch.setattr(WW2Reporter, "score", fail)
    assert "met a fault" in anna.type("Say in confidence", "score")
    assert "Anna has gone" in ben.heard
    assert_it_repeats(report())


def test_a_table_that_cannot_be_drawn_does_not_lock_its_player_out(
    host, people, monkeypatch, report
):
    anna, ben = people
    ben.drop()
    with monkeypatch.context() as broken:
        broken.setattr(MapPane, "paint", fail)
        anna.press("2")
        assert_it_repeats(report())
        anna = host.again(anna)
        assert "Casus lobby" in anna.screen
    anna.press("enter")
    assert "Play a card" in anna.screen


def test_a_fault_in_a_persons_move_closes_only_that_table(host, people, monkeypatch, report):
    anna, ben = people
    with monkeypatch.context() as broken:
        fail_at(broken, lambda seat, option: option == "space ukraine")
        attack(anna)
        assert all("met a fault" in each.words for each in people)
        path = report()
        assert steps_in(path.read_text(encoding="utf-8"))["command"][0] == "step"
        assert_it_repeats(path)
    anna.press("escape", "enter")
    assert anna.table.record().journal == ()
    attack(anna)
    ben.press("escape", "enter")
    assert "about to be removed" in ben.screen


def test_a_fault_in_the_move_of_a_stand_in_is_repeated_by_a_bot(host, people, monkeypatch, report):
    anna, _ = people
    fail_at(monkeypatch, lambda seat, option: seat == "germany")
    seats_page(anna, "Let a bot play for me")
    assert "met a fault" in anna.words
    assert_it_repeats(report())


def test_a_bots_illegal_move_does_not_pass_for_a_persons_mistake(host, monkeypatch, report):
    anna = host.guest("Anna")
    host.seat(german_turn(), anna)
    monkeypatch.setattr(BotTask, "think", lambda task: "nonsense")
    attack(anna)
    anna.press("p")
    assert "met a fault" in anna.words
    assert "bot chose 'nonsense'" in report().read_text(encoding="utf-8")


def test_a_fault_in_the_deal_leaves_the_table_waiting_for_players(host, monkeypatch, report):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    code = open_table(anna)
    with monkeypatch.context() as broken:
        broken.setattr(room, "_new_table", fail)
        ben = host.again(ben, f"join {code}")
        assert all("met a fault" in each.words for each in (anna, ben))
        assert report().exists()
    assert "Tension" in host.again(ben, f"join {code}").screen


def test_a_fault_in_reading_a_table_is_reported(host, monkeypatch, report):
    anna = host.guest("Anna")
    anna.press("1")
    host.restart()
    monkeypatch.setattr(tables, "loads_play", fail)
    assert "That table cannot be read" in host.again(anna).words
    assert "PlantedError" in report().read_text(encoding="utf-8")


def test_a_fault_as_a_connection_opens_is_told_and_reported(host, monkeypatch, report):
    monkeypatch.setattr(Abilities, "of", fail)
    assert "met a fault" in host.dial(new_key()).display.last_words
    assert "PlantedError" in report().read_text(encoding="utf-8")


def test_a_fault_in_what_a_player_waits_for_does_not_leave_him_waiting(host, monkeypatch, report):
    monkeypatch.setattr(Roster, "_free_name", fail)
    assert "met a fault" in named(host, "Anna").heard
    assert "Anna" not in report().read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("widget", "method"),
    [(TextField, "on_paste"), (TextField, "render_line"), (ChatView, "render_line")],
    ids=["handler", "field", "painter"],
)
def test_a_fault_in_a_widget_ends_its_connection_alone(
    capfd, host, people, monkeypatch, report, widget, method
):
    anna, ben = people
    anna.press("c")
    monkeypatch.setattr(widget, method, fail)
    anna.paste("in confidence")
    ben.call(lambda: ben.server_connection.room.say("", "news"))
    assert "met a fault" in anna.display.last_words
    assert "Anna has gone" in ben.screen
    assert "PlantedError" in report().read_text(encoding="utf-8")
    assert capfd.readouterr() == ("", "")
