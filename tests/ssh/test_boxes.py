"""Tables with boxes on a server, on the screens and in plain text."""

from tests.boxes import BROKEN, CLUB, box, install
from tests.plain.caller import named
from tests.plain.listener import assert_fit_to_hear
from tests.ssh.moves import to_lobby

OTHER = 'game = "ww2"\nname = "[/]Sunday"\n[cards.long_march]\nname = "The Other March"\n'


def open_with_box(guest, steps):
    guest.click("Open a table")
    guest.press("b", *["right"] * steps, "escape", "enter")
    return guest.server_connection.room.info.code


def test_two_boxes_and_none_are_played_at_once_and_outlive_their_files(host):
    files = [install("a", CLUB), install("b", OTHER)]
    guests = [host.guest(name) for name in ("Anna", "Ben", "Cy")]
    codes = [open_with_box(guest, steps) for steps, guest in enumerate(guests)]
    for file in files:
        file.unlink()
    host.restart()
    guests = list(map(host.again, guests))
    for guest in guests:
        guest.click("Start, with bots")
    for guest in guests * 12:
        guest.answer_plainly() if guest.page.decision else guest.move_on()
    names = [guest.page.presenter.game.card("long_march").name for guest in guests]
    assert names == ["The Long March", "Mao's Long March", "The Other March"]
    assert all(len(host.table(code).record().journal) > 3 for code in codes)
    to_lobby(guests[2])
    assert "WW2 (box: [/]Sunday)" in guests[2].screen


def test_the_box_can_be_read_before_sitting_down(host):
    install("club", CLUB)
    anna, ben = host.guest("Anna"), host.guest("Ben")
    code = open_with_box(anna, 1)
    ben = host.again(ben, f"join {code}")
    assert not host.state.tables[code].started
    ben.click("Read what the box changes")
    assert "Mao's Long March" in ben.words
    ben.press("escape")
    ben.click("open: Enter sits here")
    assert host.table(code).box == box(CLUB)


def test_in_plain_text_a_box_is_chosen_heard_and_played(host):
    install("club", CLUB)
    folder = install("broken", BROKEN).parent
    ann, bob = named(host, "Ann"), named(host, "Bob")
    assert "line 3" in ann.type("box ww2", "choose", "broken")
    assert "Mao's Long March" in ann.type("choose", "club")
    ann.type("rule", "reallocation_cost")
    assert "2 instead of" in ann.type("2")
    ann.type("done", "open", "prelude", "1", "2", "1", "no", "quick", "1", "slow")

    assert "Thursday club plus 1 rule" in bob.type("join")
    bob.type("1")
    assert "Mao's Long March" in bob.type("box")
    bob.type("sit", "1")
    assert "2 instead of" in bob.type("box")
    assert [info.started for info in host.state.tables.values()] == [True]
    assert str(folder) not in ann.heard
    assert_fit_to_hear(bob.heard)
