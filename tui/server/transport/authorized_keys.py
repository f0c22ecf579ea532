"""The file of `--authorized-keys`. A line that cannot be used costs only its own key."""

import codecs
from collections.abc import Callable
from pathlib import Path

import asyncssh

from saves.files import cause

_ENFORCED = {"from", "expiry-time"}
# These are about a shell account, which no player has.
_PERMISSIONS = ("agent-forwarding", "port-forwarding", "pty", "user-rc", "x11-forwarding")
_WITHOUT_EFFECT = {
    *("command", "environment", "permitlisten", "permitopen", "restrict", "tunnel"),
    *_PERMISSIONS,
    *(f"no-{each}" for each in _PERMISSIONS),
    "no-touch-required",
}


class AuthorizedKeys:
    def __init__(self, path: Path, log: Callable[[str], object]) -> None:
        self.path, self._log = path, log
        self._content = b""
        self._lines: list[asyncssh.SSHAuthorizedKeys] = []

    def read(self) -> int:
        """How many keys it lists. Bad lines are logged once for each edit. Raises OSError."""
        content = self.path.read_bytes().removeprefix(codecs.BOM_UTF8)
        if content != self._content:
            self._content, self._lines = content, []
            for number, line in enumerate(map(bytes.strip, content.splitlines()), 1):
                if line and not line.startswith(b"#"):
                    try:
                        self._lines.append(_parse(line))
                    except ValueError as error:
                        self._log(f"{self.path}, line {number} is skipped: {error}")
        return len(self._lines)

    def admit(self, key: asyncssh.SSHKey, address: str) -> bool:
        """The file is read for each key, so that a change needs no restart."""
        try:
            self.read()
        except OSError as error:
            self._log(f"cannot read {self.path} ({cause(error)}), so no key gets in")
            return False
        return any(line.validate(key, address, address) is not None for line in self._lines)


def _parse(line: bytes) -> asyncssh.SSHAuthorizedKeys:
    # asyncssh takes only ASCII, even in a comment.
    parsed = asyncssh.import_authorized_keys(line.decode("ascii", "backslashreplace"))
    if not parsed._user_entries:
        raise ValueError("Casus takes keys, and no certificates")
    # asyncssh ignores an option that it does not know, so a misspelt limit would be none.
    if unknown := parsed._user_entries[0].options.keys() - _ENFORCED - _WITHOUT_EFFECT:
        raise ValueError(f"Casus cannot enforce the option {min(unknown)!r}")
    return parsed
