"""The points at which an edition adds to the common rules. The introductory game adds nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.core.contract import Choice, Option, Seat
    from engine.core.errors import Refusal
    from engine.core.fields import Fields
    from engine.core.machine import Step
    from engine.maria.battle import Side
    from engine.maria.board import Cities, City
    from engine.maria.edition import Piece
    from engine.maria.powers import Power
    from engine.maria.state import March, State
    from engine.maria.view import View


class Rules:
    """It holds no state of its own."""

    opening = "hussars"  # The first stage of a turn.
    has_prelude = False
    position_keys: tuple[str, ...] = ()
    power_keys: tuple[str, ...] = ()  # In each power's table of a position.

    def set_up(self, state: State) -> None:
        """Finish a new state."""

    def read_sides(self, state: State, fields: Fields) -> None:
        """Read what a position must settle before its pieces are placed."""

    def restore(self, state: State, view: View) -> None:
        """Add the rest of what a view says to the state that is made from it."""

    def begin(self, state: State) -> None:
        """A stage begins. It may have been done before, if the game was stored here."""

    def after_set_up(self) -> tuple[Step[State], ...]:
        """What comes before turn 1."""
        return ()

    def after_prelude_turn(self, state: State) -> None:
        """The endings have not been tested yet."""

    def politics(self, state: State) -> tuple[Step[State], ...]:
        """The political stage, and the step that goes on from it."""
        return ()

    def end_of_stage(self) -> Step[State] | None:
        """What ends an action stage in place of M15."""
        return None

    def income_change(self, state: State, power: Power) -> int:
        return 0

    def pay_subsidies(self, state: State, power: Power, cards: int) -> int:
        """A power is about to draw so many cards. Say how many of them went to others."""
        return 0

    def deeds(self, state: State, seat: Seat) -> tuple[Choice, ...]:
        """What else the seat may do between two moves."""
        return ()

    def why_not_deed(self, state: State, seat: Seat, option: Option) -> Refusal | None:
        return None

    def do_deed(self, state: State, option: Option) -> None:
        """Carry out one of `deeds`."""

    def why_not_step(self, state: State, march: March, city: City) -> Refusal | None:
        """What forbids a step that the common rules allow."""
        return None

    def why_not_stop(self, state: State, march: March) -> Refusal | None:
        return None

    def barred_to_hussars(self, state: State, cities: Cities) -> dict[City, Refusal]:
        return {}

    def spares(self, state: State, power: Power, fortress: City) -> bool:
        """Whether the power leaves this enemy fortress alone."""
        return False

    def takes_turns(self, state: State) -> bool:
        """Whether two players who share a stage move one piece each in turn."""
        return True

    def entered(self, state: State, piece: Piece, city: City) -> None:
        """A piece has come to this city, in whatever way."""

    def conquered(self, state: State, power: Power, fortress: City, before: list[Cities]) -> str:
        """`state.control` was as `before`. Say what else that did, for the log."""
        return ""

    def duel(self, seat: Seat) -> Step[State] | None:
        """What the side with the right to play is asked, if it is more than M10.7."""
        return None

    def after_news(self, state: State) -> None:
        """A battle has begun, an action stage has ended, or Saxony has left Prussia."""

    def after_battle(self, winner: Side, loser: Side) -> tuple[Step[State], ...]:
        """What follows the retreat."""
        return ()
