"""When a table's code lets a newcomer into the server. Every function is pure."""

from saves.server.tables import TableInfo
from tui.server import codes
from tui.server.tables import places


def mark_of(invitation: str) -> str:
    """A table keeps it, so that a new invitation code also shuts the ways in by older tables."""
    return codes.digest(invitation)[:12]


def wants_a_player(info: TableInfo) -> bool:
    if not info.started:
        return bool(places.open_places(info))
    return not info.outcome and any(map(places.is_given_up, info.places))


def admits_newcomers(info: TableInfo, invitation: str) -> bool:
    return wants_a_player(info) and info.invitation == mark_of(invitation)
