"""Each connection is an open file, and there must always be some left to save tables with."""

import os
import resource
from contextlib import suppress
from dataclasses import replace

from tui.server.limits import Limits

_AMPLE = 4096
_FOR_SAVING = 100  # Also for connections that are accepted and not yet counted.
_FOR_A_CORE = 8  # The pipes of its workers.


def within_open_files(limits: Limits) -> Limits:
    """Raise the system's limit. If that is still too low, take fewer connections."""
    spare = _FOR_SAVING + _FOR_A_CORE * (os.cpu_count() or 1)
    files = _raise_limit(max(_AMPLE, limits.connections + limits.told_why + spare))
    room = max(files - spare, files // 4)
    told_why = min(limits.told_why, room // 4)
    return replace(limits, connections=min(limits.connections, room - told_why), told_why=told_why)


def _raise_limit(wanted: int) -> int:
    """How many of them the process may now open."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    with suppress(OSError, ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
