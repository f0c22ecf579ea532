"""No bytes from a terminal stop its keys from being read."""

from random import Random

import pytest
from textual import events

from tests.fuzz.scale import seeds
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
def test_a_key_still_counts_after_any_bytes(encoding):
    for seed in seeds(300):
        rng, parser = Random(seed), InputDecoder(encoding)
        for _ in range(5):
            parser.feed(b"".join(rng.choices(PIECES, k=rng.randrange(12))))
        parser.feed(b"\x1b[201~")  # A paste may have begun.

        last = parser.feed(b"q")[-1]

        assert isinstance(last, events.Key), seed
        assert last.key == "q", seed
