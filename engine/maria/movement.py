"""The movement phase: pick a piece, then one road at a time, stop (M8.2)."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.contract import DONE, Asking, Choice, Option, Prompt, Seat
from engine.core.errors import Refusal
from engine.core.machine import Step
from engine.core.words import capital, counted
from engine.maria import marching
from engine.maria.board import City
from engine.maria.edition import Piece
from engine.maria.events import Moved, named
from engine.maria.places import city_after, city_in, place_choices
from engine.maria.reentry import reenter, reenter_choice, why_not_reenter
from engine.maria.shared_stage import Consent, host_of, next_go
from engine.maria.stacks import form_stack
from engine.maria.state import March, Outset, SeatDecision, State
from engine.maria.supply import prices

MOVE, FORCE_MARCH, REENTER = "move", "march", "reenter"
STOP: Option = "stop"


def moves_a_piece(option: Option) -> bool:
    return option.partition(" ")[0] in (MOVE, FORCE_MARCH, REENTER)


def why_not_move(state: State, piece: Piece, *, forced: bool) -> Refusal | None:
    if refusal := marching.why_not_set_out(state, piece, forced=forced):
        return refusal
    if marching.can_go_on(state, marching.setting_out(state, piece, forced=forced)):
        return None
    if forced:
        return Refusal("M8.9", f"no main road is open to a force march by {piece.name}")
    return Refusal("M8.3", f"every road is blocked for {piece.name}")


@dataclass(frozen=True, slots=True)
class Movement(SeatDecision):
    last: March | None = None  # The move that has just ended, to explain a step too many.

    secret = True  # The hand decides whether a train can come back.

    def run(self, state: State) -> None:
        if not state.outset or state.outset.seat != self.by:
            forces, control = tuple(state.forces.items()), tuple(state.control)
            state.outset = Outset(
                self.by, forces, control, state.marked, state.questions, state.moved, state.standing
            )
        SeatDecision.run(self, state)

    def options(self, state: State) -> tuple[Option, ...]:
        options, edition = [], state.edition
        for power in state.moves_for(self.by):
            for piece in edition.generals[power] + edition.trains[power]:
                if state.has_moved(piece):
                    continue
                if not why_not_move(state, piece, forced=False):
                    options.append(f"{MOVE} {piece.id}")
                if piece.rank and not why_not_move(state, piece, forced=True):
                    options.append(f"{FORCE_MARCH} {piece.id}")
                if not piece.rank and not why_not_reenter(state, piece):
                    options.append(f"{REENTER} {piece.id}")
        return (*options, *[deed.id for deed in state.rules.deeds(state, self.by)], DONE)

    def choose(self, state: State, option: Option) -> None:
        if option == DONE:
            state.goes = tuple(seat for seat in state.goes if seat != self.by)
            state.then(*map(Movement, state.goes))
            return
        if not moves_a_piece(option):
            state.then(Movement(self.by))
            state.rules.do_deed(state, option)
            return
        verb, name = option.split()
        piece = state.edition.by_id[name]
        if verb == REENTER:
            state.then(_AfterReentry(self.by, tuple(state.at)))
            reenter(state, piece)
        else:
            state.march = marching.setting_out(state, piece, forced=verb == FORCE_MARCH)
            state.then(NextRoad(self.by))

    def why_not(self, state: State, option: Option) -> Refusal | None:
        verb, _, name = option.partition(" ")
        piece, city = state.edition.by_id.get(name), city_after(state, "to", option)
        if (
            self.last
            and city is not None
            and (why := marching.why_not_step(state, self.last, city))
        ):
            return why
        if self.last and (option == STOP or city is not None):
            return Refusal("M8.2", f"the move of {self.last.piece.name} has already ended")
        if refusal := state.rules.why_not_deed(state, self.by, option):
            return refusal
        if piece is None or verb not in (MOVE, FORCE_MARCH, REENTER):
            return Refusal("M8.2", "pick one of your pieces to move, or be done")
        if piece.power not in state.moves_for(self.by):
            if piece.power in state.active():
                return Refusal("A3.2", f"{piece.name} is moved by another player")
            return Refusal("M8.2", f"{piece.name} does not move in this stage")
        if verb == REENTER:
            return why_not_reenter(state, piece)
        return why_not_move(state, piece, forced=verb == FORCE_MARCH)

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = [piece_choice(state, option) for option in options if moves_a_piece(option)]
        choices += state.rules.deeds(state, self.by)
        done = Choice(DONE, "End the movement phase", warning=self._warning(state, options))
        text = "Move a piece, or end the phase." if choices else "Nothing more can move."
        return Prompt(Asking.PIECE, text, (*choices, done))

    def _warning(self, state: State, options: tuple[Option, ...]) -> str:
        """Generals who are being left out of supply though they, or a train, could still move."""
        stranded = tuple(
            general
            for power in state.moves_for(self.by)
            for general, price in prices(state, power).items()
            if price is None
            and any(
                f"{MOVE} {each.id}" in options for each in (general, *state.edition.trains[power])
            )
        )
        return f"{named(stranded)} would be out of supply" if stranded else ""


@dataclass(frozen=True, slots=True)
class _AfterReentry(Step[State]):
    by: Seat
    before: tuple[City, ...]  # Where each piece was.

    def run(self, state: State) -> None:
        changes = [pair for pair in zip(self.before, state.at, strict=True) if pair[0] != pair[1]]
        state.then(Movement(next_go(state, self.by, sum(changes, ()))))


def piece_choice(state: State, option: Option) -> Choice:
    verb, name = option.split()
    piece = state.edition.by_id[name]
    if verb == REENTER:
        return reenter_choice(state, piece)
    town = state.board.towns[state.at[piece.number]]
    label = f"{'Move' if verb == MOVE else 'Force march'} {piece.name} from {town.name}"
    return Choice(option, label, place=town.id, piece=piece.id)


@dataclass(frozen=True, slots=True)
class NextRoad(SeatDecision):
    """A move has at least one road. It ends by itself when it can go no further."""

    always_asked = True  # So that a route is the same run of options however the roads fork.

    def options(self, state: State) -> tuple[Option, ...]:
        assert state.march
        roads = [f"to {state.board.ids[city]}" for city in marching.next_cities(state, state.march)]
        may_stop = len(state.march.path) > 1 and not state.rules.why_not_stop(state, state.march)
        return (*roads, STOP) if roads and may_stop else tuple(roads)

    def choose(self, state: State, option: Option) -> None:
        assert state.march
        if option == STOP:
            self.skip(state)
        elif host := host_of(state, state.march.piece, city_in(state, option)):
            state.then(_ConsentToMove(state.seat_of(host.power), state.march.piece, host, self.by))
        else:
            state.march = marching.step(state, state.march, city_in(state, option))
            state.then(self)

    def skip(self, state: State) -> None:
        march, state.march = state.march, None
        assert march
        for piece in state.forces[march.path[-1]]:  # M8.7
            state.moved |= 1 << piece.number
        path = tuple([state.board.towns[city] for city in march.path])
        state.emit(Moved, state.seat_of(march.piece.power), march.piece, path, march.forced)
        state.report(*march.news)
        state.then(self.sequel(state, march))
        form_stack(state, march.piece)

    def sequel(self, state: State, march: March) -> Step[State]:
        seat, piece, haste = next_go(state, self.by, march.path), march.piece, state.haste
        if haste and haste[0] is piece.power and piece.rank and not march.forced:
            state.haste = None  # R13. The usual pace would no longer explain this move.
            return Movement(seat)
        return Movement(seat, march)

    def why_not(self, state: State, option: Option) -> Refusal | None:
        assert state.march
        if (city := city_after(state, "to", option)) is not None:
            return marching.why_not_step(state, state.march, city)
        if option == STOP and len(state.march.path) > 1:
            return state.rules.why_not_stop(state, state.march)
        if option == STOP:
            return Refusal("M8.2", f"{state.march.piece.name} has not yet taken a road")
        return Refusal("M8.2", f"the move of {state.march.piece.name} must be finished first")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        assert state.march
        piece, forced, path, main_only, _ = state.march
        here = state.board.towns[path[-1]]
        left = marching.pace(state, piece, forced=forced, main_only=main_only) - len(path) + 1
        text = f"{capital(piece.name)} is on {here.name}, with up to {counted(left, 'city')} to go."
        choices = place_choices(state, "To {}", options)
        if STOP in options:
            choices += (Choice(STOP, f"Stop on {here.name}"),)
        return Prompt(Asking.PLACE, text, choices, place=here.id, owner=piece.power.id)


@dataclass(frozen=True, slots=True)
class _ConsentToMove(Consent):
    mover: Seat

    def yes(self) -> str:
        return f"Yes: {self.host.name} then moves no more in this phase"

    def admit(self, state: State, city: City) -> None:
        assert state.march
        state.march = marching.step(state, state.march, city)
        state.then(NextRoad(self.mover))

    def turn_away(self, state: State) -> None:
        assert state.march
        if len(state.march.path) == 1:  # He has not left, so he has not moved.
            state.march = None
        state.then(NextRoad(self.mover) if state.march else Movement(self.mover))
