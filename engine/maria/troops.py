"""Showing and losing troops (M9, M10.6), with what others learn from it (M14)."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from engine.core.contract import Seat
from engine.core.deeds import Deed
from engine.core.shuffle import derived_seed
from engine.maria.edition import MOST_TROOPS, Force, Piece
from engine.maria.events import TroopsLost
from engine.maria.memory import Slots, Split
from engine.maria.powers import Power
from engine.maria.state import State


def split_of(state: State, power: Power) -> Split:
    return tuple([state.troops[general.number] for general in state.edition.generals[power]])


def room(state: State, power: Power) -> int:
    """How many more troops its generals on the map can take. Everyone can work it out."""
    return MOST_TROOPS * len(state.generals(power)) - sum(split_of(state, power))


def slots_of(state: State, generals: Sequence[Piece]) -> Slots:
    return tuple([state.edition.generals[each.power].index(each) for each in generals])


def _by_power(force: Force) -> list[Force]:
    mixed = force[0].power is not force[-1].power
    return [(general,) for general in force] if mixed else [force]


def bounds(state: State, force: Force) -> tuple[int, int]:
    """The fewest and the most troops that these generals can have, on public facts."""
    if (power := force[0].power) is force[-1].power:
        return state.memory[power].bounds(slots_of(state, force))
    each = [bounds(state, (general,)) for general in force]
    return sum(least for least, _ in each), sum(most for _, most in each)


def reveal(state: State, force: Force) -> int:
    """M10.6. In a mixed stack each power shows its own troops."""
    for own in _by_power(force):
        power, troops = own[0].power, sum(state.troops[each.number] for each in own)
        state.memory[power] = state.memory[power].within(slots_of(state, own), troops, troops)
    return sum(state.troops[general.number] for general in force)


def note_stack(state: State, force: Force) -> None:
    """M14.3: nobody sees a transfer, so two generals of one power may have made any."""
    if len(force) == 2 and (power := force[0].power) is force[1].power:
        state.memory[power] = state.memory[power].pooled(slots_of(state, force))


def muster(state: State, general: Piece, troops: int) -> None:
    """An eliminated general comes back with so many troops, for all to see."""
    power, slots = general.power, slots_of(state, [general])
    state.troops[general.number] = troops
    state.memory[power] = state.memory[power].changed(slots, lambda _: (troops,))


def after_losses(state: State, force: Force, troops: Split, loss: int) -> Split:
    """M9.5, with the commander's troops first."""
    left, mixed = list(troops), force[0].power is not force[-1].power
    step = 1 if mixed and state.edition.rulings.commander_loses_first else -1
    for floor in (1, 0):
        for place in range(len(left))[::step]:
            taken = min(loss, max(0, left[place] - floor))
            left[place] -= taken
            loss -= taken
    return tuple(left)


def lose(
    state: State, force: Force, loss: int, rule: str, why: str, kind: Deed = Deed.LOSE_TROOPS
) -> None:
    """M9.2, M9.5. Everyone learns how many troops were lost, and who was eliminated."""
    city = state.at[force[0].number]
    before = tuple(state.troops[general.number] for general in force)
    after = after_losses(state, force, before, loss)
    for own in _by_power(force):
        _remember_loss(state, force, own, before, loss)
    for general, troops in zip(force, after, strict=True):
        state.troops[general.number] = troops
    eliminated = tuple(general for general in force if not state.troops[general.number])
    for general in eliminated:
        state.lift(general)
        state.turn_face_up(general)
    note_stack(state, state.forces.get(city, ()))
    seat, lost = state.seat_of(force[0].power), sum(before) - sum(after)
    state.emit(TroopsLost, seat, kind, rule, state.board.towns[city], force, lost, eliminated, why)


def _remember_loss(state: State, force: Force, own: Force, before: Split, loss: int) -> None:
    start = force.index(own[0])
    end = start + len(own)

    def outcome(troops: Split) -> tuple[Split, tuple[int, ...]]:
        """What these troops would have become, and what would have been seen of it."""
        after = after_losses(state, force, before[:start] + troops + before[end:], loss)
        return after[start:end], (sum(troops) - sum(after[start:end]), *map(bool, after))

    def change(troops: Split) -> Split | None:
        after, signs = outcome(troops)
        return after if signs == seen else None

    power, (_, seen) = own[0].power, outcome(before[start:end])
    state.memory[power] = state.memory[power].changed(slots_of(state, own), change)


def deal_anew(state: State, seats: Collection[Seat]) -> None:
    for power in state.hidden_from(seats):
        split = state.memory[power].pick(derived_seed(state.seed, "troops", power.id))
        for general, troops in zip(state.edition.generals[power], split, strict=True):
            state.troops[general.number] = troops
