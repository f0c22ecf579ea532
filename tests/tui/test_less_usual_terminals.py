"""What each kind of terminal is sent, and what is made of its keys. See docs/terminals.md."""

import os
import re
from contextlib import closing
from itertools import combinations

import pytest

pytest.importorskip("termios", reason="needs a POSIX pseudo-terminal")

from engine.table import Table
from tests.ssh.conftest import host, serve
from tests.terminal import CASUS, Terminal
from tests.tui.maria.test_politics import auction
from tests.tui.player import Player
from tests.tui.positions import german_turn
from themes import THEMES, load_theme
from tui.drawing.look import Look
from tui.terminal.abilities import Abilities, moves_its_cursor
from tui.terminal.frames import patch
from tui.terminal.input import InputDecoder

__all__ = ["host", "serve"]

PRACTICE = [*CASUS, "practice", "--seed", "1"]
ATTRIBUTES = {0, 1, 2, 3, 4, 7}
SIXTEEN = {*range(30, 38), *range(40, 48), *range(90, 98)}
CONSOLE_FONT = set(bytes(range(255)).decode("cp437") + "►◄▲▼→←↑↓↔♠♥♦♣•○")


def codes_in(text):
    return {int(n) for codes in re.findall(r"\x1b\[([\d;]+)m", text) for n in codes.split(";")}


@pytest.mark.parametrize(
    ("term", "variables", "colours", "unicode"),
    [
        ("xterm-256color", {"COLORTERM": "truecolor"}, "full", True),
        ("xterm-kitty", {}, "full", True),
        ("xterm-256color", {"LANG": "de_DE.UTF-8"}, "256", True),
        ("xterm-256color", {"NO_COLOR": "1"}, "none", True),
        ("xterm-256color", {"NO_COLOR": ""}, "256", True),
        ("tmux-256color", {"COLORTERM": "truecolor"}, "256", True),
        ("tmux-direct", {}, "full", True),
        ("screen", {"TMUX": "its socket"}, "256", True),
        ("screen", {"COLORTERM": "truecolor"}, "16", True),
        ("linux", {"COLORTERM": "truecolor"}, "16", True),
        ("vt100", {"COLORTERM": "truecolor", "LANG": "C.UTF-8"}, "none", False),
        ("vt220", {}, "none", False),
        ("vte-256color", {}, "256", True),
        ("xterm-mono", {}, "none", True),
        ("never-heard-of", {}, "16", True),
        ("", {}, "16", True),
        ("xterm", {"LANG": "C"}, "16", False),
        ("xterm", {"LANG": "C.UTF-8", "LC_ALL": "POSIX"}, "16", False),
        ("xterm", {"LANG": "de_DE.ISO-8859-1"}, "16", False),
    ],
)
def test_what_a_terminal_is_taken_to_show(term, variables, colours, unicode):
    found = Abilities.of(term, variables)
    assert (found.colours, found.unicode) == (colours, unicode)
    assert moves_its_cursor(term)


@pytest.mark.parametrize(
    ("language", "typed", "keys"),
    [
        ("C.UTF-8", "ü".encode(), "ü"),
        ("de_DE.ISO-8859-1", b"\xfc\xe9", "üé"),
        ("de_DE.iso885915@euro", b"\xa4", "€"),
        ("C", b"\xfca", "\ufffda"),
        ("x.iso-8859-99", b"a", "a"),
    ],
)
def test_keys_are_read_in_the_locales_encoding(language, typed, keys):
    parser = InputDecoder(Abilities.of("xterm", {"LANG": language}).encoding)
    assert "".join(key.character for key in parser.feed(typed)) == keys


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("term", ["xterm", "linux"])
def test_in_16_colours_enemies_and_the_selection_differ(theme, term):
    look = Look.of(load_theme(theme), Abilities.of(term, {}), ascii_only=False)
    for sides in (
        (["germany", "japan", "italy"], ["uk", "ussr", "us"], ["lit"]),
        (["france", "bavaria"], ["prussia", "saxony"], ["austria"], ["lit"]),
    ):
        chips = [{look.style(f"bold ink on {role}") for role in side} for side in sides]
        assert all(one.isdisjoint(other) for one, other in combinations(chips, 2))
    assert look.style("lit on bg").color


def sent_for(table, size=(80, 24)):
    with closing(Player(table, size=size)) as player:
        return patch((), player.app.frame), player.screen


def maria():
    return Table.new("maria", {"all": "random", "france": "human"}, seed=1)


@pytest.mark.parametrize("table", [german_turn, maria])
def test_the_linux_console_gets_its_own_font_and_eight_grounds(table, monkeypatch):
    monkeypatch.setenv("TERM", "linux")
    sent, screen = sent_for(table(), (120, 36))
    assert set(sent) <= CONSOLE_FONT
    assert {"┌", "═"} & set(screen)  # Its stand-ins for round corners and heavy lines.
    assert codes_in(sent) <= (ATTRIBUTES - {3}) | SIXTEEN
    assert len(codes_in(sent) & set(range(40, 48))) > 3


def test_under_a_status_line_cards_keep_their_names_and_text():
    table = german_turn(hand=["military_dictatorships_in_the_balkans"])
    card = table.game.card("military_dictatorships_in_the_balkans")
    words = " ".join(sent_for(table, (80, 23))[1].split())
    assert len(card.text) > 80
    assert card.name in words
    assert card.text in words
    assert "Carteret Takes Office" in sent_for(auction(deck=("elizabeth", "carteret")), (80, 23))[1]


@pytest.mark.parametrize(
    ("variables", "allowed"),
    [
        ({"TERM": "vt100"}, ATTRIBUTES),
        ({"TERM": None, "LANG": "C", "COLORTERM": None}, ATTRIBUTES | SIXTEEN),
    ],
    ids=["vt100", "no TERM and LANG=C"],
)
def test_the_real_program_sends_only_what_can_be_shown(casus_home, variables, allowed):
    """Nor is it misled by a stale COLUMNS, or stopped by a byte that is not UTF-8."""
    with Terminal(PRACTICE, casus_home, size=(80, 23), COLUMNS=40, **variables) as terminal:
        terminal.wait_for("Play a card", "q menu")
        os.write(terminal._master, b"\xfc?")
        terminal.wait_for("Keys")
        terminal.press("ctrl+c")

        assert terminal.exit_status() == 0
        assert terminal.output.isascii()
        assert codes_in(terminal.output.decode()) <= allowed
        assert terminal.text.strip() == "", "with only one screen, the game is left on it"


def test_a_dumb_terminal_is_pointed_to_plain_text(casus_home):
    with Terminal(PRACTICE, casus_home, TERM="dumb") as terminal:
        assert terminal.exit_status() == 1
        assert b"--plain" in terminal.output
        assert b"\x1b" not in terminal.output


@pytest.mark.parametrize(
    ("term", "allowed", "font"),
    [
        ("vt100", ATTRIBUTES, set(map(chr, range(128)))),
        ("linux", ATTRIBUTES | SIXTEEN, CONSOLE_FONT),
    ],
)
def test_over_ssh_they_get_the_same(host, term, allowed, font):
    guest = host.guest("Anna", term=term, size=(80, 23))
    host.seat(german_turn(), guest)
    assert "Build Army" in guest.screen
    assert codes_in(guest.display.received) <= allowed
    assert set(guest.display.received) <= font
