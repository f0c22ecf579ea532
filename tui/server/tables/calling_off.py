"""Ending a game in its first round with no result, once all agree. Every function is pure."""

from dataclasses import replace

from engine.core.errors import BadInputError
from saves.server.tables import Proposal, TableInfo
from tui.server.tables import agreements, places, substitutes

KIND = "call off"


def why_not(info: TableInfo, player: str) -> str:
    if not (places.is_running(info) and places.playing(info, player)):
        return "You have no seat in a running game here."
    if len(info.places) < 2:
        return "You play alone. Resign, or leave the table in the lobby."
    return "" if info.first_round else "A game can be called off only in its first round."


def pending(info: TableInfo) -> Proposal | None:
    return agreements.pending(info, KIND)


def missing(info: TableInfo, now: int) -> list[str]:
    """Whoever has abandoned his seat is not asked."""
    return agreements.missing(info, KIND, substitutes.active(info, now)) if pending(info) else []


def has_lapsed(info: TableInfo, now: int) -> bool:
    goes_on = info.first_round and not info.outcome and missing(info, now)
    return bool(pending(info)) and not goes_on


def agreed(info: TableInfo, player: str, now: int) -> TableInfo:
    if why := why_not(info, player):
        raise BadInputError(why)
    info = agreements.agreed(info, KIND, player)
    if missing(info, now):
        return info
    return replace(agreements.dropped(info, KIND), outcome="called off, with no result")
