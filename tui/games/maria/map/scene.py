"""What the map is asked to show. Cities and pieces are named by their ids."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from engine.maria.queries.threats import Reach
from engine.maria.view import View


@dataclass(frozen=True, slots=True)
class Lit:
    letter: str  # Empty for a target beyond the letters.
    forced: bool = False  # It is reached by a force march.


@dataclass(frozen=True, slots=True)
class MapScene:
    view: View
    targets: Mapping[str, Lit] = field(default_factory=dict)
    cursor: str | None = None
    selected: str | None = None  # A piece.
    route: tuple[str, ...] = ()  # Its start comes first.
    conquests: frozenset[str] = frozenset()  # The fortresses that the route would take.
    fights: tuple[tuple[str, str], ...] = ()  # Besides the battle that the view shows.
    overlay: Mapping[str, str] = field(default_factory=dict)  # `good`, `warn` or `bad`.
    changed: frozenset[str] = frozenset()
    lost: frozenset[str] = frozenset()  # Where the viewer has lost troops, a piece or a fortress.
    threats: frozenset[str] = frozenset()  # The generals who could attack at the aimed target.
    exposed: frozenset[str] = frozenset()  # The viewer's fortresses, unprotected and within reach.
    enemies: Mapping[str, Reach] = field(default_factory=dict)  # By their cities.
    keep_in_view: tuple[str, ...] = ()  # The most important comes first.
    click_place: Callable[[str], object] = lambda place: None
