"""What the owner can do with a place before the game: keep it for a friend, or free it.

Every function is pure. Each is given the place as he saw it, so that it hits nobody else.
"""

from engine.core.errors import BadInputError
from saves.server.tables import Place, TableInfo
from tui.server.lookalikes import look_alike
from tui.server.tables import places


def why_not(info: TableInfo, player: str) -> str:
    if info.started:
        return "The game has started."
    if player != info.owner:
        return "Only the table's owner can keep or free a place."
    if any(place.is_carried_over for place in info.places):
        return "The cards are dealt, so these places stay with their players."
    return ""


def keepable(info: TableInfo, player: str) -> list[Place]:
    return [] if why_not(info, player) else places.open_to(info, "")


def freeable(info: TableInfo, player: str) -> list[Place]:
    held = [place for place in info.places if place.player or place.friend]
    return [] if why_not(info, player) else [place for place in held if place.player != player]


def _check(info: TableInfo, player: str, seen: Place) -> None:
    if why := why_not(info, player):
        raise BadInputError(why)
    now = ((each.seats, each.player, each.friend) for each in info.places)
    if (seen.seats, seen.player, seen.friend) not in now:
        raise BadInputError("That place has just changed hands.")


def kept(info: TableInfo, owner: str, place: Place, name: str, friend: str) -> TableInfo:
    """`friend` is the id of the player of that name, or nothing if there is none yet."""
    _check(info, owner, place)
    is_named = any(each.friend and look_alike(each.friend, name) for each in info.places)
    if is_named or (friend and places.place_of(info, friend)):
        raise BadInputError(f"{name} has a place here already.")
    return places.changed(info, place, player=friend, kept=bool(friend), friend=name)


def freed(info: TableInfo, owner: str, place: Place) -> TableInfo:
    _check(info, owner, place)
    return places.opened(info, place)
