"""The three ways to win the introductory game (M15, D2)."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.core.contract import Result
from engine.core.words import listed
from engine.maria.atlas import TERRITORIES
from engine.maria.board import Board, Cities
from engine.maria.edition import Target
from engine.maria.powers import AUSTRIA, PRUSSIA, ROLES, Power
from engine.maria.state import State, Tally
from engine.maria.troops import split_of


def objectives(state: State, power: Power) -> Cities:
    """The fortresses on which its markers count."""
    return fortresses_of(state.board, state.targets.get(power))


def fortresses_of(board: Board, target: Target | None) -> Cities:
    territories = target.territories if target else ()
    return board.fortresses & sum(board.territory[name] for name in territories)


def markers(state: State, power: Power) -> int:
    return (state.control[power] & state.marked & objectives(state, power)).bit_count()


def tally(state: State, placed: Callable[[State, Power], int] = markers) -> Tally:
    """`placed` counts a power's victory markers."""
    return Tally(
        tuple(placed(state, power) for power in state.powers),
        tuple(sum(split_of(state, power)) for power in state.powers),
    )


def conqueror(state: State) -> Power | None:
    """M15.2, M15.4: the attacker who has won, if an action stage ends now."""
    targets = state.targets
    above = {power: markers(state, power) - target.markers for power, target in targets.items()}
    best = max(above, key=lambda power: (above[power], power is PRUSSIA))
    return best if above[best] >= 0 else None


@dataclass(frozen=True, slots=True)
class Victory(Result):
    briefs: tuple[str, ...]  # Ever shorter wordings of the reason.


def outcome(state: State) -> Result:
    """For a game that is over."""
    power = conqueror(state)
    if power is None:
        wins = f"{ROLES['austria']} wins"
        reason = f"{wins}: Austria has held out for {state.turn} turns"
        return Victory(state.seat_of(AUSTRIA), reason, (wins,))
    seat = state.seat_of(power)
    where = listed(TERRITORIES[name].name for name in state.targets[power].territories)
    holding = f"{power.noun} holds {markers(state, power)} fortresses"
    winner = "The attacker" if state.two_player else ROLES[seat]
    wins = f"{winner} wins in turn {state.turn}"
    return Victory(seat, f"{wins}: {holding} in {where}", (f"{wins}: {holding}", wins))
