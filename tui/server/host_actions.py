"""The actions of `casus host`. One that changes something is stored as a request by this name."""

from enum import StrEnum


class HostAction(StrEnum):
    PLAYERS = "players"
    TABLES = "tables"
    REMOVE_PLAYER = "remove-player"
    REMOVE_TABLE = "remove-table"
    NEW_CODE = "new-code"

    @property
    def takes(self) -> str:
        """What follows it on the command line."""
        return {HostAction.REMOVE_PLAYER: "NAME", HostAction.REMOVE_TABLE: "CODE"}.get(self, "")

    @property
    def usage(self) -> str:
        return f"{self} {self.takes}".rstrip()
