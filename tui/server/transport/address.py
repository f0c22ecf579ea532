"""The address at which players reach a server from outside, as `--address` gives it."""

import re
from typing import NamedTuple

from engine.core.errors import BadInputError

# Players paste it into a shell, so it has nothing that means something there.
_ADDRESS = re.compile(
    r"(?:(?P<name>\w[\w.-]{0,252})|\[(?P<six>[0-9a-f:.]{2,45})\])(?::(?P<port>\d{1,5}))?",
    re.ASCII | re.IGNORECASE,
)


class Address(NamedTuple):
    name: str
    port: int | None = None  # Where a router forwards another port to ours.


def read_address(written: str) -> Address:
    is_bare_six = written.count(":") > 1 and not written.startswith("[")
    found = _ADDRESS.fullmatch(f"[{written}]" if is_bare_six else written)
    if not (found and 0 < int(found["port"] or 1) < 2**16):
        raise BadInputError("--address: expected NAME or NAME:PORT, as in example.org:2222")
    return Address(found["name"] or found["six"], int(found["port"] or 0) or None)
