"""Keeping what has been worked out from one call of a bot to the next."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass, field

from engine.core.contract import Seat
from engine.maria.state import State


@dataclass(frozen=True)
class Known:
    """A state that equals every redeal of itself, as the key of a cache."""

    state: State = field(compare=False)
    seats: tuple[Seat, ...]
    facts: Hashable


def known_to(state: State, seats: Collection[Seat]) -> Known:
    hidden, prelude = state.hidden_from(seats), state.prelude
    laid = zip(state.seats, prelude.armaments, prelude.face_up, strict=False)
    facts = (
        (state.edition, state.two_player, state.turn, state.stage, state.phase, state.standing),
        (*state.at, *state.control, state.face_down, state.moved, state.kept, state.haste),
        (state.march and state.march[:3], state.questions, state.battles, state.battle),
        tuple(
            [state.troops[each.number] for each in state.edition.pieces if each.power not in hidden]
        ),
        tuple([len(hand) if power in hidden else hand for power, hand in enumerate(state.hands)]),
        (*state.memory, *state.discards, state.decks_used, state.known, state.saved, state.outlays),
        (state.politics.tracks, state.politics.draws_less, state.dealings.deals, state.resting),
        tuple([(tuple(own) if seat in seats else len(own), *shown) for seat, own, shown in laid]),
    )
    return Known(state, tuple(seats), facts)
