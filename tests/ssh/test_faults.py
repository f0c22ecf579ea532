"""A fault in Casus ends one connection or closes one table, and is reported."""

from engine.table import BotTask
from tests.ssh.test_table import attack, two_at_war
from tests.tui.positions import german_turn
from tui.screens.menu import MenuPage
from tui.ssh.umpire import Umpire


def test_a_fault_in_one_connection_harms_no_other(host, monkeypatch, caplog):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(two_at_war(), anna, ben)
    monkeypatch.setattr(MenuPage, "draw", lambda page, box: 1 / 0)
    ben.press("q")
    assert "met a fault" in ben.display.last_words
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()
    assert "Ben has gone" in anna.screen
    ben = host.again(ben)
    ben.press("enter")
    assert "Waiting for Anna" in ben.screen


def test_a_fault_at_a_table_loses_no_move_and_harms_no_other_table(host, monkeypatch, caplog):
    anna, ben, cy = map(host.guest, ["Anna", "Ben", "Cy"])
    code = host.seat(two_at_war(), anna, ben)
    cy.press("1")

    def half_a_move(umpire, seat, run, answering, card):
        umpire.table.choose(seat, run[0])
        raise KeyError

    with monkeypatch.context() as broken:
        broken.setattr(Umpire, "choose", half_a_move)
        attack(anna)
    assert "met a fault" in anna.words
    assert "met a fault" in ben.words
    caplog.clear()
    assert "Play a card" in cy.screen
    anna.press("escape", "enter")
    assert "Play a card" in anna.screen
    assert host.table(code).record().journal == ()


def test_a_bots_illegal_move_is_a_fault_that_is_told_each_time(host, monkeypatch, caplog):
    anna = host.guest("Anna")
    host.seat(german_turn(), anna)
    monkeypatch.setattr(BotTask, "think", lambda task: "nonsense")
    attack(anna)
    anna.press("p")
    assert "met a fault" in anna.words
    assert "bot chose 'nonsense'" in caplog.text
    caplog.clear()
