"""No bytes from a terminal stop its keys from being read."""

import pytest
from hypothesis import strategies as st
from textual import events

from tests.fuzz.scale import fuzz
from tui.terminal.input import InputDecoder

PIECES = [
    *(bytes([each]) for each in b"\x1b\x1b[<;;::Mmu~tOR$y?-\0\r\xc3\xfc\xff\xe2"),
    *(b"\x1b[", b"\x1b[<", b"\x1b[48;", b"\x1b[200~", b"\x1b[201~", b"\x1b[48;0;0;0;0t"),
    *(b"\x1b[<0;1;1M", b"\x1b[M"),
    *(
        b"0",
        b"1",
        b"64",
        b"9" * 12,
        b"1114112",
        b"55296",
        b"\x1b[<0;1;1M",
        b"\x1b[97;1;",
        b"\xd9\xa3",
    ),
]


@pytest.mark.parametrize("encoding", ["utf-8", "iso8859-1", "cp1252"])
@fuzz(200, reads=st.lists(st.lists(st.sampled_from(PIECES), max_size=12).map(b"".join), max_size=5))
def test_a_key_still_counts_after_any_bytes(encoding, reads):
    parser = InputDecoder(encoding)
    for data in reads:
        parser.feed(data)
    parser.feed(b"\x1b[201~")  # A paste may have begun.

    last = parser.feed(b"q")[-1]

    assert isinstance(last, events.Key)
    assert last.key == "q"
