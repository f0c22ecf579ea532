"""A few words above the map, until a player has made his first move of a new game."""

from engine.core.contract import Asking, Seat
from engine.core.words import listed
from engine.maria.atlas import TERRITORIES
from engine.maria.view import View
from tui.drawing.text import Row
from tui.games.maria.names import LETTERS, NAMES, powers_of


def primer(view: View, seat: Seat, asking: Asking, overlay_key: str) -> Row:
    powers = powers_of(view, seat)
    named = listed(f"{NAMES[power]} ({LETTERS[power]})" for power in powers)
    own = f"You play {named}, each with its own hand" if powers[1:] else f"You play {named}"
    if asking is Asking.SHARE and view.stage == "setup":
        words = f"{own}. Troops count in battle; Enter accepts the sound split on screen."
    elif asking is Asking.PIECE and view.stage != "prelude":
        goal = _goal(view, seat, overlay_key)
        words = f"{own}: '♥11: 2 9' is a suit's total and cards, R a Reserve. {goal}"
    else:
        return []
    return [(words, "text")]


def _goal(view: View, seat: Seat, key: str) -> str:
    if target := view.targets.get(seat):
        lands = listed(TERRITORIES[name].name for name in target.territories)
        return f"March through fortresses (▲ ■) in {lands}; {key} shows which are protected."
    if view.targets:
        return "Keep generals near your fortresses (▲ ■) to protect them."
    return "Each enemy fortress (▲ ■) that you march through empties your pool a little."
