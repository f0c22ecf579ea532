"""How the war stands: where each general is, and who is nearest to winning."""

from dataclasses import dataclass

from engine.core.words import capital, counted, listed
from engine.maria import victory
from engine.maria.advanced import pools
from engine.maria.advanced.view import AdvancedView
from engine.maria.powers import POWER_BY_ID, Power
from engine.maria.queries.public import once, public_state
from engine.maria.stages import ACTION_STAGES, Stage
from engine.maria.state import State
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


@dataclass(frozen=True, slots=True)
class Brink:
    """A power has all that it needs, and only the end of a stage is wanting."""

    power: str
    stage: str
    to_lose: int  # So many markers or fortresses would have to be taken from it before then.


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


def still_needed(view: View, state: State, power: Power) -> int | None:
    """In a state that is made from the view. Below 0 it has some to spare; None has no goal."""
    if isinstance(view, AdvancedView):
        return pools.pool(state, power) if power.id in view.pools else None
    target = view.targets.get(power.id)
    return target.needed - victory.markers(state, power) if target else None


def winner_of(view: View, state: State) -> Power | None:
    """M15.2, A14.3: if a stage ended in this state, which is made from the view."""
    return pools.emptied(state) if isinstance(view, AdvancedView) else victory.conqueror(state)


@once
def brink(view: View) -> Brink | None:
    state = public_state(view)
    if (power := winner_of(view, state)) is None:
        return None
    stage, after_politics = Stage(view.stage), view.edition.rulings.pools_checked_after_politics
    checked = stage in ACTION_STAGES or (stage is Stage.POLITICS and after_politics)
    if not checked:
        politics_next = stage is Stage.WINTER and after_politics and isinstance(view, AdvancedView)
        stage = Stage.POLITICS if politics_next else ACTION_STAGES[0]
    return Brink(power.id, stage.value, 1 - (still_needed(view, state, power) or 0))


def brink_wordings(view: View, near: Brink) -> list[str]:
    """Ever shorter sentences, without their full stops."""
    unit = "marker" if isinstance(view, AdvancedView) else "fortress"
    whose = f"the {POWER_BY_ID[near.stage].adjective}" if near.stage in POWER_BY_ID else "the next"
    stage = "this" if near.stage == view.stage else whose
    wins = f"{capital(POWER_BY_ID[near.power].noun)} wins"
    return [
        f"{wins} when {stage} stage ends, unless it loses {counted(near.to_lose, unit)} first",
        f"{wins} after {stage} stage unless it loses {near.to_lose}",
        f"{wins} unless it loses {near.to_lose}",
    ]


def nearest_to_winning(view: View) -> str:
    """A sentence, without its full stop."""
    if near := brink(view):
        return brink_wordings(view, near)[0]
    ranked = contenders(view)
    first = [POWER_BY_ID[each.power].noun for each in ranked if not each.behind]
    to_go = counted(ranked[0].to_go, "marker" if isinstance(view, AdvancedView) else "fortress")
    text = f"{capital(listed(first))} {'are' if first[1:] else 'is'} {to_go} from winning"
    if following := next((each for each in ranked if each.behind), None):
        text += f", {following.behind} ahead of {POWER_BY_ID[following.power].noun}"
    return text
