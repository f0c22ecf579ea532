"""The actions of `casus host`. One that changes something is stored as a request by this name."""

from enum import StrEnum


class HostAction(StrEnum):
    PLAYERS = "players"
    TABLES = "tables"
    PERSONAL_CODE = "personal-code"
    REMOVE_PLAYER = "remove-player"
    REMOVE_TABLE = "remove-table"
    NEW_CODE = "new-code"

    @property
    def takes(self) -> str:
        """What follows it on the command line."""
        if self in (HostAction.PERSONAL_CODE, HostAction.REMOVE_PLAYER):
            return "NAME"
        return "CODE" if self is HostAction.REMOVE_TABLE else ""

    @property
    def usage(self) -> str:
        return f"{self} {self.takes}".rstrip()
