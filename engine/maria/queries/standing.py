"""How the war stands: where each general is, and who is nearest to winning."""

from dataclasses import dataclass

from engine.core.words import capital, counted, listed
from engine.maria.advanced.view import AdvancedView
from engine.maria.powers import POWER_BY_ID
from engine.maria.view import View


@dataclass(frozen=True, slots=True)
class General:
    id: str
    name: str
    power: str
    city: str | None  # None while he is off the map.
    town: str  # Its name.
    least: int  # The same as `most` if the viewer knows his troops.
    most: int
    stacked_with: str | None


@dataclass(frozen=True, slots=True)
class Contender:
    power: str
    to_go: int  # Markers in its pool or, in the introductory game, fortresses that it lacks.
    behind: int  # How many more than the nearest.


def generals(view: View) -> list[General]:
    """By power and rank."""
    board, found = view.edition.board, []
    for name, piece in view.pieces.items():
        if not piece.rank:
            continue
        city, known = piece.city, piece.troops
        others = (each for each in (view.forces[city].pieces if city else ()) if each != name)
        town = board.names[board.by_id[city]] if city else ""
        least, most = (piece.least, piece.most) if known is None else (known, known)
        found.append(
            General(name, piece.name, piece.power, city, town, least, most, next(others, None))
        )
    return found


def contenders(view: View) -> list[Contender]:
    """Nearest first. In the introductory game Austria is none: it wins if neither does."""
    if isinstance(view, AdvancedView):
        to_go = {power: max(0, pool.left) for power, pool in view.pools.items()}
    else:
        to_go = {power: max(0, each.needed - each.markers) for power, each in view.targets.items()}
    least = min(to_go.values())
    return [
        Contender(each, to_go[each], to_go[each] - least)
        for each in sorted(to_go, key=to_go.__getitem__)
    ]


def nearest_to_winning(view: View) -> str:
    """A sentence, without its full stop."""
    ranked = contenders(view)
    first = [POWER_BY_ID[each.power].noun for each in ranked if not each.behind]
    to_go = counted(ranked[0].to_go, "marker" if isinstance(view, AdvancedView) else "fortress")
    text = f"{capital(listed(first))} {'are' if first[1:] else 'is'} {to_go} from winning"
    if following := next((each for each in ranked if each.behind), None):
        text += f", {following.behind} ahead of {POWER_BY_ID[following.power].noun}"
    return text
