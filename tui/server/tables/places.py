"""Who sits where at a table, and what each may do about it. Every function is pure."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from engine.core.box import NO_BOX, Box
from engine.core.contract import Seat
from engine.core.errors import BadInputError
from engine.core.words import listed
from engine.scenarios import HUMAN, USUAL_BOT
from engine.table import Table
from saves.server.tables import Place, TableInfo
from tui.server.lookalikes import look_alike


def new_info(
    scenario: str,
    options: Iterable[str],
    holders: Mapping[Seat, str],
    people: Sequence[tuple[Seat, ...]],
    owner: str,
    box: Box = NO_BOX,
) -> TableInfo:
    """A table that has no code yet. Its owner has the first place, and the others are open."""
    bots = {seat: holder for seat, holder in holders.items() if holder != HUMAN}
    seating = (Place(people[0], owner), *map(Place, people[1:]))
    return TableInfo("", scenario, tuple(sorted(options)), bots, seating, owner, box=box)


def is_running(info: TableInfo) -> bool:
    return info.started and not info.outcome


def is_solitary(info: TableInfo) -> bool:
    """It has only ever had one person."""
    return len(info.places) < 2 and not info.places[0].former


def place_of(info: TableInfo, player: str) -> Place | None:
    return next((place for place in info.places if place.player == player), None)


def playing(info: TableInfo, player: str) -> Place | None:
    """His place, unless he has resigned it."""
    place = place_of(info, player)
    return place if place and not place.resigned else None


def others(info: TableInfo, player: str) -> list[str]:
    return [place.player for place in info.places if place.player not in ("", player)]


def who_played(info: TableInfo) -> list[Place]:
    """All but the places that a bot had because their players never sat down, or went away."""

    def stayed_away(place: Place) -> bool:
        return place.kept or bool(place.left and place.stand_in and not place.resigned)

    return [place for place in info.places if place.player and not stayed_away(place)]


def is_among_games(info: TableInfo, player: str) -> bool:
    place = place_of(info, player)
    return place is not None and not place.left


def open_places(info: TableInfo) -> list[Place]:
    return [] if info.started else [place for place in info.places if not place.player]


def open_to(info: TableInfo, name: str) -> list[Place]:
    """A place that is kept for his name, or else those that are kept for nobody."""
    found = open_places(info)
    named = [place for place in found if place.friend and name and look_alike(place.friend, name)]
    return named or [place for place in found if not place.friend]


def is_given_up(place: Place) -> bool:
    """A bot plays there, and not because its player has asked for one for a while."""
    return bool(place.stand_in) and (place.resigned or place.left or place.timed_out)


def expected(info: TableInfo) -> list[Place]:
    """The kept places that the game cannot start without."""
    return [place for place in info.places if place.kept and not place.stand_in]


def is_kept_for(info: TableInfo, player: str) -> bool:
    return any(place.player == player for place in expected(info))


def awaited(info: TableInfo) -> set[str]:
    """The players who have something to answer. It may be a secret from all others."""
    seats = {*info.waiting, *info.offered}
    asked = [place for place in info.places if not seats.isdisjoint(place.seats)]
    return {place.player for place in (*asked, *expected(info))}


def stand_ins(info: TableInfo) -> dict[Seat, str]:
    return {seat: each.stand_in for each in info.places if each.stand_in for seat in each.seats}


def reaction_stand_ins(info: TableInfo) -> dict[Seat, str]:
    return {seat: USUAL_BOT for each in info.places if each.bot_reacts for seat in each.seats}


def changed(info: TableInfo, place: Place, **changes: Any) -> TableInfo:
    """The table passes to another player when its owner no longer plays."""
    places = tuple(
        replace(each, **changes) if each.seats == place.seats else each for each in info.places
    )
    players = [
        each.player
        for each in places
        if each.player and not (each.resigned or each.left or each.friend)
    ]
    owner = info.owner if info.owner in players or not players else players[0]
    return replace(info, places=places, owner=owner)


# Before the game


def carried_over(
    info: TableInfo, asker: str, now: int, seating: Sequence[tuple[Seat, ...]]
) -> tuple[Place, ...]:
    """The places of these people's next game. Only the one who asks for it is seated."""

    def again(place: Place, seats: tuple[Seat, ...]) -> Place:
        if place.player == asker:
            return Place(seats, asker)
        if place.left:
            return Place(seats, place.player, stand_in=USUAL_BOT, left=True)
        return Place(seats, place.player, kept=True, waited_since=now)

    seated = zip(info.places, seating, strict=True)
    return tuple(replace(again(place, seats), former=place.former) for place, seats in seated)


def accepted(info: TableInfo, player: str) -> TableInfo:
    """He takes the place that is kept for him, even if he had declined it."""
    place = playing(info, player)
    if place is None or not (place.kept or place.left):
        return info
    back = changed(info, place, kept=False, friend="", left=False, timed_out=False)
    return changed(back, place, stand_in="", waited_since=0, notice="")


def opened(info: TableInfo, place: Place) -> TableInfo:
    return changed(info, place, player="", kept=False, friend="", notice="")


def seated(info: TableInfo, player: str, seats: Sequence[Seat], name: str) -> TableInfo:
    if any((each.player, each.seats) == (player, seats) for each in info.places):
        return accepted(info, player)
    wanted = next((place for place in open_places(info) if place.seats == seats), None)
    if wanted is None:
        raise BadInputError("That place has just been taken.")
    named = [place for place in open_to(info, name) if place.friend]
    if wanted.friend and wanted not in named:
        raise BadInputError(f"That place is kept for {wanted.friend}. The owner can free it.")
    before = [place for place in info.places if place.player == player or place in named]
    info = changed(info, wanted, player=player, friend="", read=info.said)
    for place in before:
        info = info if place == wanted else opened(info, place)
    return info


def filled_with_bots(info: TableInfo, player: str) -> TableInfo:
    if player != info.owner or info.started:
        raise BadInputError("Only the table's owner can start without the others.")
    if not (free := open_to(info, "")):
        raise BadInputError("No place is open: the others are kept for their players.")
    if info.imported:
        raise BadInputError("This game comes from a save, and waits for a person in every place.")
    bots = {seat: USUAL_BOT for place in free for seat in place.seats}
    taken = tuple(place for place in info.places if place not in free)
    return replace(info, bots={**info.bots, **bots}, places=taken)


# During it


def own(info: TableInfo, player: str) -> Place:
    place = playing(info, player)
    if place is None or not is_running(info):
        raise BadInputError("There is no seat in a running game to do that with.")
    return place


def with_stand_in(info: TableInfo, player: str, level: str) -> TableInfo:
    """By his own choice. No level gives him back the seat, and its reactions."""
    info = accepted(info, player)
    return changed(
        info, own(info, player), stand_in=level, bot_reacts=False, timed_out=False, notice=""
    )


def resigned(info: TableInfo, player: str) -> TableInfo:
    place = own(info, player)
    return changed(info, place, resigned=True, stand_in=place.stand_in or USUAL_BOT)


def standing(info: TableInfo, teams: Sequence[Sequence[Seat]]) -> list[Sequence[Seat]]:
    """The teams that have not given up. One does when all its people have resigned."""

    def gave_up(team: Sequence[Seat]) -> bool:
        held = [place for place in info.places if not set(team).isdisjoint(place.seats)]
        return bool(held) and all(place.resigned for place in held)

    return [team for team in teams if not gave_up(team)]


def outcome_by_resigning(info: TableInfo, table: Table, name_of: Callable[[str], str]) -> str:
    """Nothing while a person and two teams are left."""
    names = [name_of(each.player) for each in info.places if each.resigned]
    teams = standing(info, table.teams)
    if not names or (len(names) < len(info.places) and len(teams) > 1):
        return ""
    words = f"{listed(names)} resigned"
    if len(teams) != 1:
        return words
    return f"{words}; the game goes to {table.game.name_of(teams[0])}"


def left(info: TableInfo, player: str) -> TableInfo:
    """To leave a running game is to resign it."""
    if playing(info, player) and is_running(info):
        info = resigned(info, player)
    place = place_of(info, player)
    if place is None:
        return info
    if any(each.is_carried_over for each in expected(info)):  # Dealt, so nobody else may have it.
        return changed(info, place, left=True, kept=False, stand_in=USUAL_BOT, waited_since=0)
    return changed(info, place, left=True) if info.started else opened(info, place)
