"""One piece's move, a road at a time (M8.1 to M8.10)."""

from engine.core.bits import members
from engine.core.errors import Refusal
from engine.core.events import Event
from engine.core.words import counted
from engine.maria.board import OFF_MAP, City
from engine.maria.conquest import step_out
from engine.maria.edition import Piece
from engine.maria.events import TrainTaken, named
from engine.maria.places import held_by
from engine.maria.shared_stage import host_of, why_not_ask_again
from engine.maria.stacks import enter, why_closed, why_not_stand
from engine.maria.state import March, State

GENERAL_PACE = 3
TRAIN_PACE = 2
FORCED_PACE = 8


def pace(state: State, piece: Piece, *, forced: bool, main_only: bool) -> int:
    """M8.1, M8.9, R13: how many cities a move may have."""
    if forced:
        return FORCED_PACE
    if not piece.rank:
        return TRAIN_PACE + main_only
    haste = state.haste
    return GENERAL_PACE + main_only + (haste[1] if haste and haste[0] is piece.power else 0)


def setting_out(state: State, piece: Piece, *, forced: bool) -> March:
    return March(piece, forced, (state.at[piece.number],))


def why_not_set_out(state: State, piece: Piece, *, forced: bool) -> Refusal | None:
    """What keeps a piece where it is, whatever the roads."""
    if state.at[piece.number] == OFF_MAP:
        return Refusal("M8.2", f"{piece.name} is not on the map")
    if state.kept >> state.at[piece.number] & 1:
        return _kept(state, piece)
    if state.has_moved(piece):
        if len(state.forces[state.at[piece.number]]) > 1:
            return Refusal("M8.7", f"{piece.name} became part of a stack in this phase")
        return Refusal("M8.2", f"{piece.name} has already moved in this phase")
    if forced and not piece.rank:
        return Refusal("M8.10", "trains never force march")
    return None


def _kept(state: State, general: Piece) -> Refusal:
    box = state.board.names[state.at[general.number]]
    if general.power in state.politics.sent_away:
        return Refusal("A8.7", f"{general.name} may leave {box} only from the next turn on")
    return Refusal("A8.5", f"{general.name} stays in {box} while the track shows the corps")


def _why_not_leave_box(state: State, march: March, city: City) -> Refusal | None:
    """A8.5, A8.6"""
    board, piece, box = state.board, march.piece, march.path[0]
    entry = board.entries[box]
    if state.kept >> box & 1:
        return _kept(state, piece)
    if city == entry:
        return None
    if board.next_to[entry] >> city & 1 and why_not_enter(state, piece, entry, forced=False):
        return None
    return Refusal("A8.5", f"the way out of {board.names[box]} leads to {board.names[entry]}")


def has_joined(state: State, march: March) -> bool:
    """M8.7"""
    return len(march.path) > 1 and len(state.forces[march.path[-1]]) > 1


def why_not_step(state: State, march: March, city: City) -> Refusal | None:
    """What keeps a move from going on to this city."""
    board, piece, here = state.board, march.piece, march.path[-1]
    if has_joined(state, march):
        other = next(each for each in state.forces[here] if each != piece)
        fact = f"{other.name} stands on {board.names[here]}"
        return Refusal("M8.7", f"{fact}, and forming a stack ends a move")
    entry = board.entries.get(march.path[0])
    if entry is not None and len(march.path) == 1:
        if refusal := _why_not_leave_box(state, march, city):
            return refusal
    elif entry is not None and march.path[1] != entry:
        return Refusal("A8.6", f"a move that has to go round {board.names[entry]} ends at once")
    elif not board.next_to[here] >> city & 1:
        return Refusal("M8.1", f"no road joins {board.names[here]} and {board.names[city]}")
    main = bool(board.next_by_main_road[here] >> city & 1)
    if march.forced and not main:
        road = f"the road from {board.names[here]} to {board.names[city]}"
        return Refusal("M8.9", f"{road} is not a main road")
    if len(march.path) > pace(
        state, piece, forced=march.forced, main_only=main and march.main_only
    ):
        return too_far(state, piece, city, forced=march.forced)
    refusal = why_not_enter(state, piece, city, forced=march.forced)
    return refusal or state.rules.why_not_step(state, march, city)


def too_far(state: State, piece: Piece, city: City, *, forced: bool) -> Refusal:
    name, most = state.board.names[city], pace(state, piece, forced=forced, main_only=False)
    if forced:
        return Refusal("M8.9", f"{name} is too far: a force march goes {most} cities on main roads")
    limit = f"{counted(most, 'city')}, or {most + 1} if all are on main roads"
    return Refusal("M8.1", f"{name} is too far: {piece.name} moves {limit}")


def why_not_enter(state: State, piece: Piece, city: City, *, forced: bool) -> Refusal | None:
    """What keeps a piece out of this city, wherever it comes from."""
    there, board = state.forces.get(city), state.board
    if state.closed[piece.power] >> city & 1:
        return why_closed(state, piece, city)
    if there and piece.rank and not there[0].rank and state.enemy_pieces(piece.power) >> city & 1:
        # M8.4
        return held_by(state, "M8.10", city, ", and a force march takes none") if forced else None
    if there and (refusal := why_not_stand(state, piece, city)):
        return refusal
    if there and (refusal := why_not_ask_again(state, piece, city)):
        return refusal
    if not forced:
        return None
    if state.enemy_fortresses(piece.power) >> city & 1:
        return Refusal("M8.9", f"{board.names[city]} is an enemy fortress, closed to a force march")
    if near := board.next_to[city] & state.enemy_pieces(piece.power):
        enemy = named(state.forces[members(near)[0]])
        return Refusal(
            "M8.9", f"{board.names[city]} is next to {enemy}, so closed to a force march"
        )
    return None


def _is_spent(state: State, march: March) -> bool:
    """Most moves that a search tries are, and this spares wording a refusal for each road."""
    most = pace(state, march.piece, forced=march.forced, main_only=march.main_only)
    return len(march.path) > most


def next_cities(state: State, march: March) -> list[City]:
    neighbours = () if _is_spent(state, march) else state.board.neighbours[march.path[-1]]
    return [city for city in neighbours if why_not_step(state, march, city) is None]


def can_go_on(state: State, march: March) -> bool:
    if _is_spent(state, march):
        return False
    board, here = state.board, march.path[-1]
    cities = members(board.next_by_main_road[here]) if march.forced else board.neighbours[here]
    return any(why_not_step(state, march, city) is None for city in cities)


def can_surely_go_on(state: State, march: March) -> bool:
    """A way that needs consent does not count: a refusal would leave the move ended here."""
    return any(
        host_of(state, march.piece, city) is None and why_not_step(state, march, city) is None
        for city in state.board.neighbours[march.path[-1]]
    )


def step(state: State, march: March, city: City) -> March:
    """Go one road further, with all that this does on the way."""
    piece, here = march.piece, march.path[-1]
    news: tuple[Event, ...] = march.news
    state.lift(piece)
    if piece.rank and not march.forced and (deed := step_out(state, piece, here)):
        news += (deed,)
    there = state.forces.get(city)
    if there and not there[0].rank:
        state.lift(there[0])
        taker, loser = state.seat_of(piece.power), state.seat_of(there[0].power)
        news += (TrainTaken(taker, state.board.towns[city], there[0], loser),)
    news += enter(state, piece, city)
    main_only = march.main_only and bool(state.board.next_by_main_road[here] >> city & 1)
    return March(piece, march.forced, (*march.path, city), main_only, news)
