"""Describing a state as a position."""

from engine.core.bits import members
from engine.core.contract import Position
from engine.maria.position.cards import write_cards, written
from engine.maria.position.known import write_known
from engine.maria.position.pieces import write_pieces
from engine.maria.stages import Phase
from engine.maria.state import State


def write(state: State) -> Position:
    ids, tallies = state.board.ids, state.tallies
    position: Position = {"turn": state.turn, "stage": state.stage.value}
    if state.phase and state.phase is not Phase.CARDS:
        position["phase"] = state.phase.value
    position |= {
        "shuffles": state.shuffles,
        "hussars": list(state.board.ids_of(state.hussars)),
        "markers": {
            ids[city]: power.id
            for power in state.powers
            for city in members(state.control[power] & state.marked)
        },
    }
    if state.questions:
        position["question_marks"] = {ids[city]: power.id for city, power in state.questions}
    for power in state.powers:
        hand = {"hand": written(state.hands[power])}
        position[power.id] = hand | write_pieces(state, power) | write_known(state, power)
    return position | {
        "cards": write_cards(state),
        "markers_by_turn": {
            power.id: [tally.markers[power] for tally in tallies] for power in state.edition.targets
        },
        "troops_by_turn": {
            power.id: [tally.troops[power] for tally in tallies] for power in state.powers
        },
    }
