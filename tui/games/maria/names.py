"""Maria's names, letters and signs as the panes write them."""

from collections.abc import Iterable

from engine.core.words import listed
from engine.maria.advanced.view import AdvancedView
from engine.maria.cards import FACES, RESERVE
from engine.maria.powers import ALL_POWERS, PRAGMATIC
from engine.maria.queries.coming import draws
from engine.maria.view import PieceView, View
from tui.drawing.text import Span
from tui.games.maria.map import signs, suit_span

SHORT_NAMES = {power.id: power.name.capitalize() for power in ALL_POWERS}
NAMES = SHORT_NAMES | {PRAGMATIC.id: "Pragmatic Army"}
LETTERS, strength = signs.LETTERS, signs.strength


def letter(power: str) -> Span:
    return LETTERS[power], f"bold {power}"


def power_span(power: str) -> Span:
    return NAMES[power], f"bold {power}"


def town(view: View, city: str) -> str:
    return view.edition.board.town(city).short


def towns(view: View, cities: Iterable[str]) -> str:
    return listed(town(view, city) for city in cities)


def suit_at(view: View, city: str) -> Span:
    return suit_span(view.edition.board.town(city).suit)


def card_span(card: str) -> Span:
    face = FACES[card]
    return ("R", "bold text") if card == RESERVE else (face.name, f"bold {face.suit}")


def pieces_named(view: View, pieces: Iterable[str]) -> str:
    return listed(view.pieces[piece].name for piece in pieces)


def draw_words(view: View, power: str, *, short: bool = False) -> str:
    draw = draws(view)[power]
    if draw.optional:
        other = draw.cards + draw.optional
        return f"draws {draw.cards} or {other}" + ("" if short else " with subsidy")
    why = " with subsidy" if draw.subsidy > 0 else " after subsidy" if draw.subsidy else ""
    return f"draws {draw.cards}{'' if short else why}"


def in_play(view: View) -> dict[str, PieceView]:
    """The pieces, less any that has yet to join the game."""
    waiting = view.out_of_play if isinstance(view, AdvancedView) else ()
    return {name: piece for name, piece in view.pieces.items() if name not in waiting}


def powers_of(view: View, seat: str | None) -> list[str]:
    return [power for power, each in view.powers.items() if each.seat == seat]
