"""A terminal's bytes give the same events wherever they are cut, and no key that nobody pressed."""

import pytest
from textual import events

from tui.terminal.input import ESCAPE_SECONDS, InputDecoder

SILENCE = None
CLICK = b"\x1b[<0;12;3M"


def described(event):
    if isinstance(event, events.Key):
        return event.key
    if isinstance(event, events.MouseEvent):
        return type(event).__name__, event.screen_x, event.screen_y
    return ("Paste", event.text) if isinstance(event, events.Paste) else type(event).__name__


def decoded(*pieces):
    decoder, found = InputDecoder("utf-8"), []
    for piece in (*pieces, SILENCE):
        found += decoder.after_silence() if piece is SILENCE else decoder.feed(piece)
    return list(map(described, found))


def every_cut(data):
    yield from ((data[:at], data[at:]) for at in range(len(data)))
    yield [bytes([each]) for each in data]


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        *((b"\x1b" + key.encode(), ["escape", key]) for key in "bf1üOPX"),
        (b"\x1b\r", ["escape", "enter"]),
        (b"\x1b\t\x1b\x7f", ["escape", "tab", "escape", "backspace"]),
        (b"\x1b\x1b", ["escape", "escape"]),
        (b"\x1b\x1b[A", ["escape", "up"]),
        (b"\x1b[\r", ["escape", "left_square_bracket", "enter"]),
        (b"\x1bP\x1b[B", ["escape", "P", "down"]),
        (b"\x1bOA\x1b[1;5C\x1b[5~\x1b[Z", ["up", "ctrl+right", "pageup", "shift+tab"]),
        (b"\x1b[[A\x1b[3$", ["f1", "shift+delete"]),
        (b"\x1b[27u\x1b[13u\x1b[97;2;65u\x1b[99;5u", ["escape", "enter", "A", "ctrl+c"]),
        (CLICK + b"\x1b[<65;1;1M", [("MouseDown", 11, 2), ("MouseScrollDown", 0, 0)]),
        (b"\x1b[O\x1b[I", ["AppBlur", "AppFocus"]),
        (b"\x1b[?2026;2$y", ["TerminalSupportsSynchronizedOutput"]),
        (b"\x1b[200~\x1b[31m\xc3\xbc\r\x1b\x1b[201~q", [("Paste", "\x1b[31mü\r\x1b"), "q"]),
        (b"\x1b[200~a\x1b[201~\x1b[200~b\x1b[201~", [("Paste", "a"), ("Paste", "b")]),
    ],
)
def test_what_was_sent_comes_out_wherever_it_is_cut(data, expected):
    for pieces in every_cut(data):
        assert decoded(*pieces) == expected, pieces


@pytest.mark.parametrize(
    "unknown",
    [
        *(b"\x1b[?62;1;2c", b"\x1b[120~", b"\x1b[49;1R", b"\x1b[27;2;13~", b"\x1b[?1u", b"\x1bOz"),
        *(b"\x1b[99999999999u", b"\x1b[48;0;0;0;0t", b"\x1b[<0;0;0M", b"\x1b[M 1\xc3"),
        *(b"\x1b]11;rgb:1/2/3\x07", b"\x1bP>|xterm(1)\x1b\\", b"\x1b_Gi=1;OK\x1b\\"),
        *(b"\x1b[" + b"1;" * 99 + b"x", b"\x1b]52;" + b"x" * 99 + b"\x1b\\"),
    ],
)
def test_an_unknown_sequence_is_dropped_and_no_more(unknown):
    for pieces in every_cut(b"a" + unknown + b"b"):
        assert decoded(*pieces) == ["a", "b"], pieces


@pytest.mark.parametrize("at", range(3, len(CLICK)))
def test_a_click_outlasts_any_silence(at):
    assert decoded(CLICK[:at], SILENCE, CLICK[at:]) == [("MouseDown", 11, 2)]


def test_what_follows_a_first_byte_that_was_taken_for_escape_is_not_spelt_out():
    assert decoded(b"\x1b", SILENCE, CLICK[1:]) == ["escape", ("MouseDown", 11, 2)]
    assert decoded(b"\x1b", SILENCE, b"[200~x\r\x1b[201~") == ["escape", ("Paste", "x\r")]


@pytest.mark.parametrize("key", "2x")
def test_a_key_counts_after_a_sequence_that_never_ended(key):
    assert decoded(b"\x1b[<0;1", SILENCE, key.encode()) == [key]
    assert decoded(b"\x1b[200~abc", SILENCE, key.encode()) == [("Paste", "abc"), key]


def test_a_paste_cannot_end_itself():
    assert decoded(b"\x1b[200~a\x1b[201~\r\x1b[201~") == [("Paste", "a\x1b[201~\r")]


def test_the_rest_of_a_huge_paste_is_dropped():
    pieces = b"\x1b[200~", *[b"x" * 4096] * 30, b"\x1b[201~"
    assert decoded(*pieces) == [("Paste", "x" * 64_000)]


def test_only_a_lone_escape_is_given_up_quickly():
    decoder = InputDecoder("utf-8")
    decoder.feed(b"a")
    assert decoder.patience is None
    decoder.feed(b"\x1b")
    assert decoder.patience == ESCAPE_SECONDS
    decoder.feed(b"[")
    assert decoder.patience == 1
