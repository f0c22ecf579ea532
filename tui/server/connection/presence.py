"""Who is at a table and whom it waits for, in words."""

from engine.core.words import listed
from engine.scenarios import SCENARIOS
from saves.server.tables import Place, TableInfo
from tui.drawing.text import Row, joined
from tui.server.state import ServerState
from tui.server.tables import chat, places
from tui.server.tables.room import Room
from tui.widgets.presenter import presenter_for


def title_of(info: TableInfo) -> str:
    words = [option.replace("-", " ") for option in info.options]
    options = ", ".join([f"box: {info.box.title}", *words] if info.box else words)
    title = SCENARIOS[info.scenario].title
    return f"{title} ({options})" if options else title


def seat_names(info: TableInfo, seats: tuple[str, ...]) -> Row:
    names = presenter_for(SCENARIOS[info.scenario]).short_names
    return joined(([(names[seat], f"bold {seat}")] for seat in seats), ", ")


def seats_named(info: TableInfo, seats: tuple[str, ...]) -> str:
    return "".join(text for text, _ in seat_names(info, seats))


def _state_of(room: Room, place: Place) -> str:
    if place.resigned:
        return "resigned"
    if place in places.expected(room.info):
        return "place kept, not yet taken"
    return "a bot plays" if place.stand_in else "" if room.is_here(place.player) else "away"


def remarks(room: Room, place: Place) -> list[str]:
    """On the player of this place."""
    info = room.info
    owner = "owner" if place.player == info.owner else ""
    to_move = "to move" if place in awaited_in_public(info) else ""
    return list(filter(None, (_state_of(room, place), owner, to_move)))


def person(state: ServerState, room: Room, place: Place) -> Row:
    here = room.is_here(place.player)
    mark = ("● ", "good") if here else ("○ ", "dim")
    return [mark, (state.name_of(place.player), "text" if here else "dim")]


def _with_state(state: ServerState, room: Room, place: Place) -> Row:
    row = person(state, room, place)
    return [*row, (" (bot)", "dim")] if place.stand_in else row


def watchers(state: ServerState, room: Room) -> list[str]:
    ids = dict.fromkeys(guest.player_id for guest in room.guests)
    return [state.name_of(each) for each in ids if not places.place_of(room.info, each)]


def readers(state: ServerState, info: TableInfo, speaker: str) -> str:
    """Of what he says."""
    if not chat.speaks_aside(info, speaker):
        return "everyone here reads it"
    seated = (place.player for place in info.places if not (place.left or place.resigned))
    names = [state.name_of(each) for each in seated if chat.hears_asides(info, each)]
    return f"until the game ends, only {listed(['watchers', *names])} read it"


def people_row(state: ServerState, room: Room) -> Row:
    people = [_with_state(state, room, place) for place in room.info.places if place.player]
    if watching := len(watchers(state, room)):
        people.append([(f"{watching} watching", "dim")])
    return joined(people)


def awaited_in_public(info: TableInfo) -> list[Place]:
    """B99: who is asked for a reaction is a secret."""
    waiting = () if info.secret_wait else info.waiting
    return [place for place in info.places if not set(waiting).isdisjoint(place.seats)]


def pause_words(info: TableInfo) -> str:
    """For whoever is about to sit down. Nothing, where no pause rule applies."""
    if len(info.places) < 2 or not SCENARIOS[info.scenario].game.has_reactions:
        return ""
    if info.discreet:
        return "Reactions are discreet. "
    return "Reactions are quick: a wait gives a card away. "
