"""What Road to War adds to a view."""

from collections.abc import Collection
from dataclasses import dataclass, fields

from engine.core.contract import Seat
from engine.maria.advanced import view as advanced
from engine.maria.road_to_war.course import crisis_cards
from engine.maria.road_to_war.magazines import on_top
from engine.maria.stages import Stage
from engine.maria.state import State
from engine.prelude.state import PreludeCards, view_cards


@dataclass(frozen=True)
class RoadView(advanced.AdvancedView):
    tension: int
    tension_by_turn: tuple[int, ...]  # After each finished Prelude turn.
    prelude_turn: Seat | None  # Whose it is, while the Prelude lasts.
    prelude: dict[Seat, PreludeCards]  # In the order of play.
    crisis: tuple[str, ...]  # The two cards of each Crisis that has come.
    magazines: dict[str, str]  # By suit, the card that a marching general would take.
    haste: tuple[str, int] | None  # The power whose next general goes further, and by how much.


def view(state: State, seats: Collection[Seat]) -> RoadView:
    base, prelude = advanced.view(state, seats), state.prelude
    return RoadView(
        **{field.name: getattr(base, field.name) for field in fields(base)},
        tension=prelude.tension,
        tension_by_turn=prelude.track,
        prelude_turn=state.seats[prelude.turn] if state.stage is Stage.PRELUDE else None,
        prelude={
            seat: view_cards(prelude, player, own=seat in seats)
            for player, seat in enumerate(state.seats)
        },
        crisis=crisis_cards(state),
        magazines={suit: card.id for suit, card in on_top(state).items()},
        haste=(state.haste[0].id, state.haste[1]) if state.haste else None,
        under=state.edition,
    )
