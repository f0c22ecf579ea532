"""The owner keeps a place for a friend or frees one, and the line that brings a friend here."""

from functools import partial

from engine.core.errors import BadInputError
from saves.server.tables import Place, TableInfo
from tui.server.connection import presence
from tui.server.connection.base import Connection
from tui.server.state import ServerState
from tui.server.tables import invitations, keeping, places
from tui.server.tables.room import Room
from tui.server.typed import checked_name, plain


def invitation(state: ServerState, info: TableInfo) -> tuple[str, str]:
    """Whom the line is for, and the line. Both are empty while a game wants no substitute."""
    if info.started and not invitations.wants_a_player(info):
        return "", ""
    words = "Send this line to a friend, even one who is new here:"
    if not invitations.wants_a_player(info):
        words = "This line brings the others here:"
    elif state.listed_keys_only:
        words = "Send this line to a friend whose key the host has listed:"
    elif state.by_invitation and not state.admits_by(info):
        words = "Send this line to a friend. A newcomer also needs the host's code:"
    return words, f"{state.ssh_line} {'watch' if info.started else 'join'} {info.code}"


def start_label(info: TableInfo) -> str:
    waits = any(place.friend for place in info.places)
    return "Give the open places to bots" if waits else "Start, with bots in the open places"


def keep(connection: Connection, room: Room, place: Place, written: str) -> None:
    """Raises BadInputError."""
    state, name = connection.state, checked_name(written)
    friend = state.roster.called(name)
    name, friend_id = (friend.name, friend.id) if friend else (name, "")
    most = state.limits.kept_per_player
    if (
        friend
        and sum(places.is_kept_for(each, friend_id) for each in state.tables.of(friend_id)) >= most
    ):
        raise BadInputError(f"{name} has {most} kept places to answer already.")
    how = partial(
        keeping.kept, owner=connection.player_id, place=place, name=name, friend=friend_id
    )
    how(room.info)  # A refusal costs him no request.
    state.spend_request(connection.player_id)
    seats = presence.seats_named(room.info, place.seats)
    who = name if friend else f"{name}, who has yet to come to this server"
    room.change(how, f"{connection.player.name} keeps {seats} for {who}.")
    connection.when_shown(room)


def holder_of(state: ServerState, place: Place) -> str:
    return state.name_of(place.player) if place.player else plain(place.friend)


def freeing_question(state: ServerState, place: Place) -> str:
    name = holder_of(state, place)
    if place.friend:
        return f"Open the place that is kept for {name} to anyone?"
    return f"{name} loses this place and is told. It is then open to anyone, unless you keep it."


def free(connection: Connection, room: Room, place: Place) -> None:
    """Raises BadInputError."""
    state, owner = connection.state, connection.player.name
    how = partial(keeping.freed, owner=connection.player_id, place=place)
    room.change(how, f"{owner} has freed the place of {holder_of(state, place)}.")
    if not place.friend:
        words = f"{owner} has freed your place at a table of {presence.title_of(room.info)}."
        room.when_shown(lambda: None if room.closed else state.tell_player(place.player, words))
    connection.when_shown(room)
