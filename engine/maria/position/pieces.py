"""The generals and trains of a position."""

from typing import Any

from engine.core.errors import BadInputError
from engine.core.fields import Fields
from engine.core.names import Names, fold
from engine.core.words import counted
from engine.maria.board import OFF_MAP, City
from engine.maria.edition import MOST_TROOPS, Piece
from engine.maria.new_troops import evenly
from engine.maria.powers import Power
from engine.maria.stacks import why_not_stand
from engine.maria.stages import Stage
from engine.maria.state import State

PIECE_KEYS = ("generals", "trains")
ELIMINATED = "eliminated"

_GENERAL_KEYS = ("at", "troops", "face_down", "commands")


def general_names(state: State, power: Power) -> Names[str]:
    generals = state.edition.generals[power]
    names = (
        (each.id, [each.id, each.name, each.full_name, f"{power.letter}{each.rank}"])
        for each in generals
    )
    return Names(f"{power.adjective} general", names)


def general_entries(state: State, power: Power, table: Fields) -> dict[Piece, Fields]:
    generals = table.table("generals", general_names(state, power))
    by_id = state.edition.by_id
    return {by_id[name]: generals.table(name, _GENERAL_KEYS, short_for="at") for name in generals}


def read_pieces(state: State, tables: list[Fields], *, only_listed: bool) -> None:
    """With `only_listed`, pieces that are left out are eliminated."""
    edition = state.edition
    entries: dict[Piece, Fields] = {}
    for power, table in zip(state.powers, tables, strict=True):
        entries |= general_entries(state, power, table)
    # Those left out go first, so that a clash is blamed on an entry that was typed.
    for piece in () if only_listed else edition.pieces:
        power = piece.power
        if piece.start == OFF_MAP:
            continue
        if piece not in entries if piece.rank else "trains" not in tables[power]:
            state.place(piece, piece.start)
            state.troops[piece.number] = _usual_troops(state, piece)
    for general, entry in entries.items():
        _read_general(state, general, entry)
    commanders = [general for general, entry in entries.items() if entry.flag("commands")]
    for general in commanders:
        _give_command(state, general, entries[general])
    for general in commanders:
        if state.forces[state.at[general.number]][0] != general:
            raise entries[general].error("commands", "a stack has only one commander (M8.8)")
    for power, table in zip(state.powers, tables, strict=True):
        _read_trains(state, power, table)


def place_in_position(state: State, piece: Piece, table: Fields) -> str | int:
    """A general's key as it was typed, or a train's place in its list."""
    if piece.rank:
        return table.table("generals", general_names(state, piece.power)).written(piece.id)
    return state.edition.trains[piece.power].index(piece)


def _usual_troops(state: State, piece: Piece) -> int:
    if not piece.rank or state.stage is Stage.SETUP:
        return piece.least
    generals = state.edition.generals[piece.power]
    least = [general.least for general in generals]
    takers = evenly(least, state.edition.troops[piece.power] - sum(least))
    return piece.least + takers.count(generals.index(piece))


def _city(state: State, name: str, power: Power) -> City:
    """France and Austria each have a box that is called Italy."""
    if fold(name) == ELIMINATED:
        return OFF_MAP
    board = state.board
    boxes = (box for box in board.entries if fold(board.names[box]) == fold(name))
    own = next((box for box in boxes if not state.closed[power] >> box & 1), None)
    return board.lookup.find(name) if own is None else own


def _place(state: State, piece: Piece, city: City) -> None:
    if city == OFF_MAP:
        return
    if refusal := why_not_stand(state, piece, city):
        raise BadInputError(str(refusal))
    state.place(piece, city)


def _read_general(state: State, general: Piece, entry: Fields) -> None:
    name = entry.text("at", state.board.ids[general.start])
    with entry.blaming("at"):
        city = _city(state, name, general.power)
        _place(state, general, city)
    face_down = entry.flag("face_down")
    if state.stage is Stage.SETUP and (city == OFF_MAP or face_down or "troops" in entry):
        cause = "at set-up every general is in play and face-up, and troops are not yet given"
        raise entry.error("", cause)
    if city == OFF_MAP:
        if face_down or entry.number("troops", 0, 0, MOST_TROOPS):
            raise entry.error("", "an eliminated general has no troops and no facing (M9.2)")
        return
    usual = _usual_troops(state, general)
    state.troops[general.number] = entry.number("troops", usual, 1, MOST_TROOPS)
    state.face_down |= face_down << general.number


def _give_command(state: State, general: Piece, entry: Fields) -> None:
    city = state.at[general.number]
    force = state.forces.get(city, ())
    if not force or force[0].rank < general.rank:
        raise entry.error("commands", "he is not the senior general on a city (M8.8)")
    state.forces[city] = force if force[0] == general else force[::-1]


def _read_trains(state: State, power: Power, table: Fields) -> None:
    trains, names = state.edition.trains[power], table.texts("trains")
    for place, name in enumerate(names):
        with table.blaming("trains", place):
            if place >= len(trains):
                raise BadInputError(f"{power.noun} has only {counted(len(trains), 'train')} (M3.2)")
            _place(state, trains[place], _city(state, name, power))


def write_pieces(state: State, power: Power) -> dict[str, Any]:
    edition = state.edition
    return {
        "trains": [_where(state, train) for train in edition.trains[power]],
        "generals": {each.id: _general(state, each) for each in edition.generals[power]},
    }


def _where(state: State, piece: Piece) -> str:
    city = state.at[piece.number]
    return ELIMINATED if city == OFF_MAP else state.board.ids[city]


def _general(state: State, general: Piece) -> dict[str, Any]:
    entry: dict[str, Any] = {"at": _where(state, general)}
    force = state.forces.get(state.at[general.number], ())
    if force and state.stage is not Stage.SETUP:
        entry["troops"] = state.troops[general.number]
    if state.is_face_down(general):
        entry["face_down"] = True
    if len(force) == 2 and force[0] == general and force[1].rank == general.rank:
        entry["commands"] = True
    return entry
