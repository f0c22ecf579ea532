"""A position and runs of keys that the tests of the server share."""

from tests.tui.positions import BOTS, german_turn

ASKED = "Your army in Ukraine is about to be removed"


def two_at_war(table=("stalingrad",), hand=("general_winter",), **more):
    """Germany can attack the Soviet army in Ukraine."""
    ussr = {"armies": ["moscow", "ukraine"], "table": list(table), "hand": list(hand)}
    return german_turn(ussr=ussr, holders=BOTS | {"germany": "human", "ussr": "human"}, **more)


def attack(guest):
    guest.press("2")
    guest.press(guest.letter_of("ukraine"))


def seats_page(guest, row):
    guest.press("c", "tab")
    guest.click(row)


def open_table(guest, *changes):
    """Each change is the row to click."""
    guest.click("Open a table")
    for row in changes:
        guest.click(row)
    guest.press("enter")
    return guest.server_connection.room.info.code


def to_lobby(guest):
    guest.press("q")
    guest.click("Lobby")


def to_last_table(guest):
    """In the lobby: up through the lettered entries, and round to the end."""
    guest.press(*["up"] * (guest.page._front.first_round + 1))
    return guest
