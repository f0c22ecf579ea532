"""A disk that refuses, for as long as a test says."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

FULL, READ_ONLY = errno.ENOSPC, errno.EROFS


@contextmanager
def refusing(number, place):
    """No file is made at or below this place; if it is read-only, none is deleted either."""

    def guarded(act, which):
        def attempt(*arguments, **options):
            if arguments[which].is_relative_to(place):
                raise OSError(number, os.strerror(number))
            return act(*arguments, **options)

        return attempt

    with pytest.MonkeyPatch.context() as disk:
        disk.setattr(Path, "replace", guarded(Path.replace, 1))
        if number == READ_ONLY:
            unlink = Path.unlink
            refused = guarded(unlink, 0)
            # A really read-only folder would not have taken the temporary file at all.
            disk.setattr(
                Path,
                "unlink",
                lambda path, **how: (unlink if path.suffix == ".tmp" else refused)(path, **how),
            )
        yield


@contextmanager
def refusing_for_a_while(host, number, place=None):
    """Afterwards the server has tried again."""
    with refusing(number, place or host.folder.path):
        yield
    host.until(lambda: not host.state.trouble)
    host.settle()
