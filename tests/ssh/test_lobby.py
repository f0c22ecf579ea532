"""The lobby, opening and joining tables, and each connection's own look."""

import re

from engine.scenarios import SCENARIOS
from tests.ssh.moves import open_table, to_last_table, to_lobby, two_at_war
from tui.play.session import Mode


def test_a_listed_table_is_joined_from_the_lobby_and_starts_when_it_is_full(host):
    anna, ben, cy = map(host.guest, ["Anna", "Ben", "Cy"])
    open_table(anna, "Start with the war")
    assert "waiting for players" in anna.screen
    ben.wait_for("To join WW2 (no prelude) Anna 1 open place")
    to_last_table(ben).press("enter")
    assert "Germany  Discard 3 cards" in anna.screen
    assert "UK  Discard 3 cards" in ben.screen
    cy.wait_for("To watch WW2 (no prelude) Anna and Ben")
    to_last_table(cy).press("enter")
    assert "Waiting for Anna and Ben" in cy.screen


def test_a_table_by_code_is_in_nobody_elses_list(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    code = open_table(anna, "Others find it")
    assert code in anna.screen
    ben.press("down")
    assert "No table is open" in ben.screen
    ben.click("Join by code")
    ben.paste("aaaa-bbbb-cccc")
    ben.press("enter")
    assert "No table has that code" in ben.words
    assert "Tension" in host.again(ben, f"join {code.upper()}").screen
    assert host.state.tables[code].started


def test_places_can_be_changed_until_the_owner_starts_with_bots(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    code = open_table(anna, "People")
    ben = host.again(ben, code)
    assert "Start, with bots" not in ben.screen
    ben.press("enter", "3")
    assert [bool(place.player) for place in host.state.tables[code].places] == [True, False, True]
    assert "Ben takes USSR" in anna.screen
    anna.click("Start, with bots")
    assert host.table(code).people == (("germany", "japan", "italy"), ("ussr",))
    assert host.table(code).holders["uk"] == "normal"


def test_a_table_passes_on_when_its_owner_leaves_and_goes_with_the_last(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    code = open_table(anna, "People")
    ben = host.again(ben, code)
    ben.press("enter")
    anna.click("Give up my place")
    assert "Start, with bots" in ben.screen
    ben.click("Give up my place")
    assert not host.state.tables
    assert not list(host.folder.tables.iterdir())


def test_every_scenario_can_be_opened_and_no_seed_is_asked_for(host):
    anna = host.guest("Anna")
    for _ in SCENARIOS:
        anna.click("Open a table")
        anna.press("right", "7")
        assert "Seed" not in anna.screen
        anna.press("enter")
        if not anna.server_connection.room.info.started:
            anna.click("Start, with bots")
        assert anna.page.session.viewer
        to_lobby(anna)
    assert {info.scenario for info in host.state.tables.values()} == set(SCENARIOS)


def test_games_that_wait_for_me_come_first(host):
    anna, ben, cy = map(host.guest, ["Anna", "Ben", "Cy"])
    for first, second in ((ben, anna), (anna, cy), (ben, anna)):
        host.seat(two_at_war(), first, second)
    to_lobby(anna)
    rows = re.findall(r"with (\w+) +(your move|Ben to move)", anna.screen)
    assert rows == [("Cy", "your move"), ("Ben", "Ben to move"), ("Ben", "Ben to move")]
    anna.press("enter")
    assert "Play a card" in anna.screen


def test_a_practice_round_leads_to_another_and_into_the_war(host):
    anna = host.again(host.guest("Anna"), "practice")
    anna.play_on()
    anna.click("A round as")
    assert anna.page.session.viewer == ("uk",)
    anna.play_on()
    anna.click("Play on into the war")
    assert "opening hand" in anna.screen
    assert len(host.state.tables) == 3


def test_the_ssh_line_can_ask_for_marias_practice_round(host):
    anna = host.again(host.guest("Anna"), "practice maria")
    assert anna.table.scenario.leads_to == "road-to-war"
    assert anna.page.session.mode is Mode.DECIDING


def test_total_war_is_played_between_people(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    code = open_table(anna, "Start with the war", "Total War")
    ben = host.again(ben, f"join {code}")
    assert "Discard 5 cards" in ben.screen
    while host.table(code).view().round < 3:
        anna.play_until_waiting()
        ben.play_until_waiting()
    assert host.state.tables[code].discreet


def test_each_connection_has_its_own_size_colours_and_settings(host):
    full = host.guest("Full", size=(200, 55), env={"COLORTERM": "truecolor"})
    some = host.guest("Some", size=(120, 36))
    none = host.guest("None", term="xterm", env={"LANG": "C"})
    assert [len(each.screen.splitlines()) for each in (full, some, none)] == [55, 36, 24]
    depths = [
        set(re.findall(r"[0;]48;([25]);", each.display.received)) for each in (full, some, none)
    ]
    assert ("2" in depths[0], depths[1], depths[2]) == (True, {"5"}, set())
    assert none.display.received.isascii()

    none.press("q")
    none.click("Theme")
    none.click("Colours")
    assert "48;2;" in none.display.received
    host.restart()
    assert host.again(none, term="xterm").app.look.theme.name == "light"
    assert host.again(some).app.look.theme.name == "dark"


def test_quitting_gives_the_terminal_back(host):
    anna = host.guest("Anna")
    anna.press("1", "q", "q")
    assert (anna.display.status, anna.display.last_words[:20]) == (0, "Your games are saved")
    assert "your move" in host.again(anna).screen
