"""The actions of `casus host`. One that changes something is stored as a request by this name."""

from enum import StrEnum


class HostAction(StrEnum):
    PLAYERS = "players"
    TABLES = "tables"
    PERSONAL_CODE = "personal-code"
    REMOVE_PLAYER = "remove-player"
    REMOVE_TABLE = "remove-table"
    NEW_CODE = "new-code"
    IMPORT = "import"
    EXPORT = "export"

    @property
    def takes(self) -> str:
        """What follows it on the command line."""
        return {
            HostAction.PERSONAL_CODE: "NAME",
            HostAction.REMOVE_PLAYER: "NAME",
            HostAction.REMOVE_TABLE: "CODE",
            HostAction.IMPORT: "FILE [SEAT=NAME]...",
            HostAction.EXPORT: "CODE FILE",
        }.get(self, "")

    @property
    def usage(self) -> str:
        return f"{self} {self.takes}".rstrip()
