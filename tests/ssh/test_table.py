"""Several people at one table: reactions, the pause rule, undo, seats, chat and coming back."""

from dataclasses import replace

import pytest

from engine.table import Table
from tests.engine.maria.advanced.games import general, position
from tests.ssh.moves import ASKED, attack, seats_page, to_last_table, two_at_war
from tests.tui.maria.keys import moves
from tests.tui.player import ON_SPACE
from tests.tui.positions import BOTS, german_turn
from tui.play.session import Mode


@pytest.fixture
def anna(host):
    return host.guest("Anna")


@pytest.fixture
def ben(host):
    return host.guest("Ben")


def test_nobody_else_is_told_who_is_asked_for_a_reaction(host, anna, ben):
    """B99"""
    code = host.seat(two_at_war(), anna, ben, listed=True)
    assert "Waiting for Anna (Germany)" in ben.screen
    attack(anna)
    assert ASKED in ben.screen
    assert "Waiting for any reactions" in anna.screen
    anna.press("c")
    assert "to move" not in anna.screen
    assert "to move" not in host.guest("Cy").screen
    ben.press("1", "enter")
    assert "ukraine" in host.table(code).view().countries["ussr"].armies


def test_the_bell_rings_for_the_one_whose_turn_it_is(host, anna, ben):
    host.seat(two_at_war(), anna, ben)
    assert "\a" not in ben.display.received
    rung = anna.display.received.count("\a")
    attack(anna)
    assert (anna.display.received.count("\a"), ben.display.received.count("\a")) == (rung, 1)


@pytest.mark.parametrize("restart", [False, True])
def test_a_dropped_player_comes_back_to_his_question_with_the_news_marked(host, anna, ben, restart):
    host.seat(two_at_war(), anna, ben)
    ben.drop()
    attack(anna)
    anna.say("are you there?")
    if restart:
        host.restart()
    ben = host.again(ben)
    assert ASKED in ben.screen
    assert "chat (1)" in ben.key_bar
    ben.press("n")
    assert "•Germany plays Land Battle" in ben.screen
    ben.press("n", "c")
    assert "Anna: are you there?" in ben.screen
    ben.press("escape")
    assert "chat (1)" not in host.again(ben).key_bar


def test_a_second_window_plays_the_same_seat_and_its_settings_show_in_both(host, anna, ben):
    host.seat(two_at_war(), anna, ben)
    phone = host.dial(anna.key)
    phone.call(lambda: phone.app.change_settings(replace(phone.app.settings, ascii=True)))
    assert anna.screen.isascii()
    anna.call(lambda: anna.app.change_settings(replace(anna.app.settings, bell=False)))
    assert (phone.app.settings.ascii, phone.app.settings.bell) == (True, False)

    attack(phone)
    assert "Waiting for any reactions" in anna.screen
    phone.drop()
    assert "has gone" not in ben.everything


@pytest.mark.parametrize(("steps", "holds"), [(["left"], False), (["left", "left"], True)])
def test_a_standing_order_answers_for_an_absent_player(host, anna, ben, steps, holds):
    code = host.seat(two_at_war(), anna, ben)
    ben.press("M", *steps, "enter")
    host.restart()
    anna = host.again(anna)
    attack(anna)
    assert "Discard any cards" in anna.screen
    assert ("ukraine" in host.table(code).view().countries["ussr"].armies) is holds


def test_quick_does_not_stop_for_a_card_that_does_not_fit(host, anna, ben):
    host.seat(two_at_war(["leningrad"]), anna, ben)
    attack(anna)
    assert "Discard any cards" in anna.screen


def test_discreet_looks_the_same_whether_the_card_fits_or_not(serve):
    seen = []
    for card in ("stalingrad", "leningrad"):
        host = serve()
        anna, ben, cy = map(host.guest, ["Anna", "Ben", "Cy"])
        code = host.seat(two_at_war([card]), anna, ben, discreet=True)
        cy = host.again(cy, code)
        starts = [len(each.display.received) for each in (anna, cy)]
        attack(anna)
        assert ASKED in ben.screen
        assert ("No reaction" in ben.screen) is (card == "leningrad")
        waits = []
        while "Discard any cards" not in anna.screen:
            waits.append(anna.screen)
            ben.press("p")
        sent = [each.display.received[at:] for each, at in zip((anna, cy), starts, strict=True)]
        seen.append((waits, sent))
        assert moves(host.table(code), "ussr") == ["pass"] * (card == "stalingrad")
    assert seen[0] == seen[1]


def test_a_discreet_stop_outlasts_a_restart_and_hides_what_follows(host, anna, ben):
    host.seat(two_at_war(["leningrad"]), anna, ben, discreet=True)
    attack(anna)
    host.restart()
    anna, ben = host.again(anna), host.again(ben)
    assert "Waiting for any reactions" in anna.screen
    assert "ukraine" in anna.page.session.view.countries["ussr"].armies
    assert ASKED in ben.screen
    ben.press("P")
    assert "Discard any cards" in anna.screen


def test_orders_on_all_his_cards_spare_a_player_the_discreet_stops(host, anna, ben):
    host.seat(two_at_war(["leningrad"]), anna, ben, discreet=True)
    ben.press("M", "left", "enter")
    attack(anna)
    assert "Discard any cards" in anna.screen


def test_undo_is_free_until_another_might_have_reacted(host, anna, ben):
    code = host.seat(two_at_war([]), anna, ben)
    attack(anna)
    assert "ukraine" not in ben.page.session.view.countries["ussr"].armies
    ben.press("u")
    assert "Cannot undo: you have made no move yet." in ben.screen
    anna.press("u")
    assert "Play a card" in anna.screen
    assert "ukraine" in ben.page.session.view.countries["ussr"].armies
    assert "Land Battle" not in ben.screen

    code = host.seat(two_at_war(["leningrad"]), anna, ben)
    attack(anna)
    anna.press("u")
    assert "Cannot undo: another player has had the chance to react." in anna.screen
    assert moves(host.table(code), "germany")


def test_opening_hands_are_chosen_by_all_at_once(host, anna, ben):
    table = Table.new("ww2", BOTS | {"germany": "human", "uk": "human"}, options=["no-prelude"])
    host.seat(table, anna, ben)
    anna.press("1", "2")
    ben.press("1", "2", "3", "enter")
    assert "Waiting for Anna" in ben.screen
    assert "2 of 3 marked" in anna.screen
    anna.press("3", "enter")
    assert "Play a card" in anna.screen


def test_each_screen_shows_the_bots_at_its_own_pace(host, anna):
    slow = host.guest("Slow", pace=ON_SPACE)
    host.seat(two_at_war([]), anna, slow)
    attack(anna)
    anna.press("p")
    assert "Waiting for Slow" in anna.screen
    turns = []
    while slow.page.session.mode is Mode.WATCHING:
        turns.append(slow.page.session.view.turn)
        slow.press("space")
    assert turns[-2:] == ["japan", "ussr"]


def test_a_seat_is_handed_to_a_bot_and_taken_back(serve):
    host = serve(workers=True)
    anna, ben = host.guest("Anna"), host.guest("Ben")
    code = host.seat(two_at_war([]), anna, ben)
    seats_page(anna, "Let a bot play for me")
    assert moves(host.table(code), "germany")
    assert ben.page.session.mode is Mode.DECIDING
    assert "A bot plays for Anna now" in ben.screen
    anna.press("t")
    made = len(moves(host.table(code), "germany"))
    ben.play_until_waiting()
    assert anna.page.session.mode is Mode.DECIDING
    assert len(moves(host.table(code), "germany")) == made


def test_bots_with_no_person_to_wait_for_play_only_while_they_are_watched(host):
    anna = host.guest("Anna", pace=ON_SPACE)
    code = host.seat(german_turn(), anna)
    seats_page(anna, "Let a bot play for me")
    made = len(host.table(code).record().journal)
    assert 0 < made < 30
    anna.drop()
    assert not host.state.tables._rooms


def test_resigning_ends_a_game_of_two_sides(host, anna, ben):
    code = host.seat(two_at_war(), anna, ben)
    seats_page(anna, "Resign")
    anna.press("enter")
    assert "Anna resigned; the game goes to the Allies" in ben.screen
    assert moves(host.table(code), "germany") == []
    ben.press("enter")
    assert "My finished games" in ben.screen


def test_a_bot_plays_on_for_one_of_three_who_resigns(host, anna, ben):
    cy = host.guest("Cy")
    code = host.seat(position("prussia"), anna, ben, cy)
    seats_page(ben, "Resign")
    ben.press("enter")
    assert moves(host.table(code), "prussia")
    assert not host.state.tables[code].outcome
    assert (ben.page.session.viewer, "take my seat" in ben.key_bar) == ((), False)


def test_a_deal_between_people_is_answered_only_by_the_one_asked(host, anna, ben):
    army = {"generals": {"friedrich": general("ohlau", 8)}}
    table = position("prussia", holders={"austria": "random"}, prussia=army)
    code = host.seat(table, anna, ben)
    watcher = host.again(host.guest("Cy"), code)
    ben.press("b", "enter", "up", "right", "enter")
    watcher.press("b")
    assert "Withdraw offer 1" in ben.screen
    assert all("Accept" not in each.screen for each in (ben, watcher))
    assert "Offer from Prussia: press b" in anna.words
    assert "\a" in anna.display.received
    anna.press("b", "enter")
    assert "Deal 1 Prussia and France" in ben.words
    ben.press("escape")
    assert ben.page.session.mode is Mode.DECIDING
    assert moves(host.table(code), "france") == ["accept 1"]


def test_two_people_play_on_into_one_war_and_a_watcher_cannot(host, anna, ben):
    table = Table.new("prelude", BOTS | {"germany": "human", "uk": "human"}, seed=3)
    code = host.seat(table, anna, ben)
    watcher = host.again(host.guest("Cy"), code)
    while not host.state.tables[code].outcome:
        anna.play_until_waiting()
        ben.play_until_waiting()
    assert "At War!" in watcher.screen
    assert "Play on" not in watcher.screen
    for each in (ben, anna):
        each.click("Play on into the war")
    assert anna.server_connection.room is ben.server_connection.room
    assert [each.page.session.viewer for each in (anna, ben)] == [("germany",), ("uk",)]


@pytest.mark.parametrize("card", ["stalingrad", "leningrad"])
def test_a_secret_pass_does_not_make_the_next_question_wait(host, anna, ben, card):
    """A key that is ignored for a moment would tell that the card had fitted."""
    host.seat(two_at_war([card]), anna, ben, discreet=True)
    ben.press("M", "left", "enter")
    anna.app.guard.GLANCE = 60
    attack(anna)
    anna.press("p")
    assert "Discard any cards" not in anna.screen


def test_an_order_that_leaves_nothing_to_ask_ends_a_stop(host, anna, ben):
    code = host.seat(two_at_war(["stalingrad", "leningrad"]), anna, ben, discreet=True)
    ben.press("M", "left", "left", "enter")
    attack(anna)
    assert moves(host.table(code), "ussr") == ["use stalingrad"]
    assert ("By order." in ben.screen, "Stalingrad" in anna.screen) == (True, False)
    ben.press("M", "up", "left", "enter")
    assert "Discard any cards" in anna.screen


def test_an_order_for_one_turn_outlasts_a_restart(host, anna, ben):
    host.seat(two_at_war(), anna, ben)
    ben.press("M", "right", "enter")
    host.restart()
    attack(anna := host.again(anna))
    assert "Discard any cards" in anna.screen


def test_a_bot_stands_in_for_one_who_has_left_when_the_others_play_on(host, anna, ben):
    table = Table.new("prelude", BOTS | {"germany": "human", "uk": "human"}, seed=3)
    code = host.seat(table, anna, ben)
    while not host.state.tables[code].outcome:
        anna.play_until_waiting()
        ben.play_until_waiting()
    ben.press("escape")
    to_last_table(ben).press("x", "enter")
    anna.click("Play on into the war")
    assert "opening hand" in anna.screen
    assert [place.stand_in for place in anna.server_connection.room.info.places] == ["", "normal"]


def test_the_others_are_told_of_an_undo(host, anna, ben):
    table = Table.new("ww2", BOTS | {"germany": "human", "uk": "human"}, options=["no-prelude"])
    host.seat(table, anna, ben)
    ben.press("1", "2", "3", "enter")
    assert "undo" in ben.key_bar
    ben.press("u")
    assert "United Kingdom has undone a move" in anna.screen


def test_hints_are_for_a_lone_player_or_a_table_that_allows_them(serve, monkeypatch):
    host, study = serve(workers=True), Table.study
    monkeypatch.setattr(Table, "study", lambda *given: replace(study(*given), effort=0.05))
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(two_at_war(), anna, ben)
    anna.press("i")
    assert "Hints are off" in anna.screen
    host.seat(Table(replace(two_at_war().record(), hints=True)), anna, ben)
    seen = ben.display.received
    anna.press("i")
    anna.wait_for("play it")
    assert ben.display.received == seen
    anna.press("enter")
    assert moves(anna.table, "germany")
