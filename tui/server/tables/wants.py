"""All that a table wants of one player, for `status`, notices, the lobby and the bell. All is pure.

It may be a secret from everybody else.
"""

from saves.server.tables import Proposal, TableInfo
from tui.server.tables import calling_off, open_cards, places, substitutes, timing

MOVE, PLACE, OFFER, ANSWER, SEAT = "move", "place", "offer", "answer", "seat"


def requests(info: TableInfo, player: str, now: int) -> list[Proposal]:
    """Those that wait for his yes or no."""
    if not info.proposals:
        return []
    is_asked = {
        calling_off.KIND: player in calling_off.missing(info, now),
        substitutes.KIND: player in substitutes.missing(info, now),
        timing.KIND: timing.is_timed(info) and player in timing.yet_to_agree(info),
        open_cards.KIND: open_cards.asks(info, player),
    }
    return [each for each in info.proposals if is_asked.get(each.kind)]


def of(info: TableInfo, player: str, now: int) -> list[str]:
    """The most pressing comes first."""
    place = places.place_of(info, player)
    if not (player and place) or place.left:
        return []
    found = {
        PLACE: places.is_kept_for(info, player),
        MOVE: not set(place.seats).isdisjoint(info.waiting),
        OFFER: not set(place.seats).isdisjoint(info.offered),
        ANSWER: bool(requests(info, player, now)),
        # A bot has stepped in for him, and he has not come since.
        SEAT: bool(place.notice) and not (info.outcome or place.resigned),
    }
    return [want for want, holds in found.items() if holds]


def begins(before: TableInfo | None, info: TableInfo, player: str, now: int) -> bool:
    """Whether the table has begun to wait for him. Of a bot in his seat he is told otherwise."""
    if player in places.awaited(info) and not (before and player in places.awaited(before)):
        return True
    old = {each.kind for each in requests(before, player, now)} if before else set()
    return any(each.kind not in old for each in requests(info, player, now))
