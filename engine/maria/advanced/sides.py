"""Who is on whose side, and where each power's pieces may be (A2.2, A11.6 to A11.8, A12.5)."""

from functools import cache

from engine.maria.advanced_state import Allegiance
from engine.maria.deals.upkeep import drop_what_no_longer_holds
from engine.maria.powers import (
    ALL_POWERS,
    AUSTRIA,
    BAVARIA,
    FRANCE,
    PRAGMATIC,
    PRUSSIA,
    SAXONY,
    Alignment,
    Power,
)
from engine.maria.stages import STAGE_ORDER, Stage
from engine.maria.state import State

NEUTRAL_TURNS = 2  # A12.5


@cache
def alignment(saxony: Allegiance, *, prussia_neutral: bool) -> Alignment:
    neutral = ((PRUSSIA,) if prussia_neutral else ()) + (
        (SAXONY,) if saxony is Allegiance.NEUTRAL else ()
    )
    ally = AUSTRIA if saxony is Allegiance.AUSTRIA else PRUSSIA
    defenders = {AUSTRIA, PRAGMATIC} | ({SAXONY} if ally is AUSTRIA else set())
    pairs = ({FRANCE, BAVARIA}, {AUSTRIA, PRAGMATIC}, {ally, SAXONY})

    def at_war(power: Power) -> list[Power]:
        return [] if power in neutral else [each for each in ALL_POWERS if each not in neutral]

    return Alignment(
        seat=("france", "france", "prussia", ally.id, "austria", "pragmatic"),
        enemies=tuple(
            tuple(each for each in at_war(power) if (each in defenders) != (power in defenders))
            for power in ALL_POWERS
        ),
        partners=tuple(
            (power, *(each for each in at_war(power) if {power, each} in pairs))
            for power in ALL_POWERS
        ),
        patron=(FRANCE, FRANCE, PRUSSIA, ally, AUSTRIA, PRAGMATIC),
        stage=("france", "france", "prussia", ally.id, "austria", "austria"),
        neutral=neutral,
    )


def prussia_is_neutral(state: State) -> bool:
    peace, now = state.standing.peace, (state.turn, STAGE_ORDER[state.stage])
    return bool(peace) and now < (peace + NEUTRAL_TURNS, STAGE_ORDER[Stage.PRUSSIA])


def realign(state: State) -> None:
    """Bring all that follows from Saxony's status and the peace up to date."""
    board, standing = state.board, state.standing
    state.sides = alignment(standing.saxony, prussia_neutral=prussia_is_neutral(state))
    homes = list(board.home)
    if standing.peace:
        homes[PRUSSIA] |= board.territory["silesia"]
    state.homes = tuple(homes)
    state.closed = tuple(_closed_to(state, power) for power in ALL_POWERS)
    state.hussars &= ~state.neutral_countries()
    drop_what_no_longer_holds(state)


def _closed_to(state: State, power: Power) -> int:
    board = state.board
    both = board.bohemia | board.flanders
    if power in state.sides.neutral:
        allowed = state.homes[power]
    else:
        own_map = board.flanders if power is PRAGMATIC else board.bohemia
        allowed = (both if power in (FRANCE, AUSTRIA) else own_map) & ~state.neutral_countries()
    if power.id in board.box_of:
        allowed |= 1 << board.box_of[power.id]
    return (both | board.boxes) & ~allowed
