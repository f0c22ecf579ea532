"""A watcher or a team-mate takes over a seat, once the others agree. Every function is pure.

A place remembers who has held it, so that nobody comes to know the cards of two sides.
"""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.contract import Seat
from engine.core.errors import BadInputError
from saves.server.tables import Place, Proposal, TableInfo
from tui.server.tables import agreements, places, waits

KIND = "take over"

Teams = Sequence[Sequence[Seat]]


def is_abandoned(info: TableInfo, place: Place, now: int) -> bool:
    """Only a wait that all can see counts."""
    overdue = (wait.player for wait in waits.public(info) if not wait.left(now))
    return places.is_given_up(place) or place.player in overdue


def active(info: TableInfo, now: int) -> list[str]:
    """The players whose agreement counts."""
    return [place.player for place in info.places if not is_abandoned(info, place, now)]


def on_offer(info: TableInfo, now: int) -> list[Place]:
    """Also those that their players have handed to a bot, but these must then agree too."""
    if not places.is_running(info) or len(info.places) < 2:
        return []
    return [place for place in info.places if place.stand_in or is_abandoned(info, place, now)]


def _voters(info: TableInfo, asker: str, now: int) -> list[str]:
    return [player for player in active(info, now) if player != asker]


def why_not(info: TableInfo, asker: str, place: Place, teams: Teams, now: int) -> str:
    own = places.place_of(info, asker)
    if place not in on_offer(info, now) or place == own:
        return "That seat is not to be had."
    if (own and own.resigned) or any(asker in each.gave_up for each in info.places):
        return "You have resigned this game."
    if own and own in on_offer(info, now):
        return "Play your own seat first."
    held = (each for each in info.places if each == own or asker in each.former)
    seen = {seat for each in held for seat in each.seats}
    if not (seen <= {*place.seats} or any({*seen, *place.seats} <= {*team} for team in teams)):
        return "You have seen the cards of another side."
    if not (own or _voters(info, asker, now)):
        return "No player is left to agree."
    return ""


def pending(info: TableInfo) -> Proposal | None:
    return agreements.pending(info, KIND)


def wanted(info: TableInfo) -> Place | None:
    proposal = pending(info)
    return next((each for each in info.places if proposal and each.seats == proposal.seats), None)


def missing(info: TableInfo, now: int) -> list[str]:
    proposal = pending(info)
    return agreements.missing(info, KIND, _voters(info, proposal.by, now)) if proposal else []


def has_lapsed(info: TableInfo, now: int) -> bool:
    """The player is back, or the team-mate who asked has gone, or those who had yet to answer."""
    if not (proposal := pending(info)):
        return False
    offered = on_offer(info, now)
    stands = wanted(info) in offered and places.place_of(info, proposal.by) not in offered
    return not (stands and missing(info, now))


def agreed(
    info: TableInfo, player: str, asker: str, seats: tuple[Seat, ...], teams: Teams, now: int
) -> TableInfo:
    """It begins with the asker's own yes, and the last one seats him."""
    proposal = pending(info)
    if proposal and proposal.by != asker:
        raise BadInputError("Somebody else has asked for a seat, and is answered first.")
    if player != asker and not (proposal and player in _voters(info, asker, now)):
        raise BadInputError("Nobody is asking you for that.")
    place = next((each for each in info.places if each.seats == seats), Place(seats))
    if why := why_not(info, asker, place, teams, now):
        raise BadInputError(why)
    info = agreements.agreed(info, KIND, player, seats)
    return info if missing(info, now) else _seated(agreements.dropped(info, KIND), asker, place)


def _seated(info: TableInfo, player: str, place: Place) -> TableInfo:
    """A team-mate's two places become one. Other proposals were put to other people, and end."""
    own = places.place_of(info, player) or Place((), player, read=info.said)
    former = tuple(each for each in (*own.former, *place.former, place.player) if each != player)
    joined = replace(own, seats=(*own.seats, *place.seats), former=tuple(dict.fromkeys(former)))
    gave_up = (*own.gave_up, *place.gave_up, *([place.player] if place.resigned else []))
    joined = replace(joined, gave_up=gave_up)
    seating = tuple(joined if each == place else each for each in info.places if each != own)
    return places.changed(replace(info, places=seating, proposals=()), joined)
