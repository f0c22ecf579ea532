"""Where Road to War's Prelude stands, and what a History card would do, from public facts."""

from dataclasses import dataclass

from engine.core.contract import Option
from engine.core.piles import ids
from engine.maria.marching import why_not_set_out
from engine.maria.politics.corps import box_of
from engine.maria.politics.instructions import GainsTroops, Instruction, Shift
from engine.maria.powers import PRAGMATIC, PRELUDE_ORDER
from engine.maria.queries.politics import Way, outlook_of
from engine.maria.queries.public import once, public_state
from engine.maria.queries.routes import Route, moves
from engine.maria.road_to_war.card import History
from engine.maria.road_to_war.course import TIME, is_winter, next_crisis
from engine.maria.road_to_war.effects import Either, Marches
from engine.maria.road_to_war.marches import marchers
from engine.maria.road_to_war.view import RoadView
from engine.maria.state import State
from engine.maria.view import View
from engine.prelude.state import AT_WAR


@dataclass(frozen=True, slots=True)
class CardOutlook:
    tension: int  # Once it is played.
    at_the_end: int  # Once the turn has ended.
    brings_crisis: bool
    brings_war: bool
    waits_for_spring: bool  # R3: winter puts the tension back.
    is_armament: bool
    ways: tuple[Way, ...]  # Of the markers that it could move.
    pieces: tuple[str, ...]  # Those that could march, gain troops or be let out of their box.
    reach: tuple[str, ...]  # The cities on which a march could end.


@once
def card_outlook(view: RoadView, card_id: str, option: Option | None = None) -> CardOutlook:
    """With an `option`, of that half of its choice alone."""
    card, state = view.edition.prelude_cards[card_id], public_state(view)
    instructions = card.instructions if isinstance(card, History) else ()
    parts = [part for each in instructions for part in _parts(each, option)]
    shifts = [each for each in parts if isinstance(each, Shift)]
    ways = tuple(way for each in outlook_of(view, shifts) for way in each)
    if option:
        ways = tuple(way for way in ways if way.option == option)
    pieces = [piece for each in parts for piece in _pieces(state, each)]
    marching = [p for each in parts if isinstance(each, Marches) for p in _pieces(state, each)]
    ends = (
        march.path[-1]
        for piece in map(state.edition.by_id.__getitem__, dict.fromkeys(marching))
        for _, march in moves(state, piece)
    )
    tension = state.prelude.tension_after(card.tension)
    at_the_end = tension + TIME if PRELUDE_ORDER[card.player] is PRAGMATIC else tension
    crisis = next_crisis(view.edition, view.crisis)
    waits = at_the_end >= AT_WAR and is_winter(view.edition, prelude_turns(view))
    at_the_end = AT_WAR - 1 if waits else at_the_end
    return CardOutlook(
        tension,
        at_the_end,
        brings_crisis=crisis is not None and at_the_end >= crisis,
        brings_war=at_the_end >= AT_WAR,
        waits_for_spring=waits,
        is_armament=card.is_armament,
        ways=ways,
        pieces=tuple(dict.fromkeys(pieces + _released(state, ways))),
        reach=tuple(state.board.ids[city] for city in dict.fromkeys(ends)),
    )


def _parts(instruction: Instruction, option: Option | None) -> tuple[Instruction, ...]:
    if not isinstance(instruction, Either):
        return (instruction,)
    return instruction.ways.get(option or "") or sum(instruction.halves, ())


def _pieces(state: State, instruction: Instruction) -> list[str]:
    match instruction:
        case Marches(power):
            free = (
                p for p in marchers(state, power) if not why_not_set_out(state, p, forced=False)
            )
            return [piece.id for piece in free]
        case GainsTroops(power):
            return [general.id for general in state.generals(power)]
    return []


def _released(state: State, ways: tuple[Way, ...]) -> list[str]:
    """The generals in the boxes whose corps these shifts would call for, or send back."""
    found = list[str]()
    for way in ways:
        track = state.edition.tracks[way.track or ""]
        for power in {track.box(way.start).corps} ^ {track.box(way.end).corps}:
            if power is not None:
                found += ids(state.forces.get(box_of(state, power), ()))
    return found


def provision(view: View, route: Route) -> str | None:
    """R22: the card that a march would bring from the magazines."""
    moves_a_general = view.pieces[route.piece].rank and route.path[0] != route.path[-1]
    if not (moves_a_general and isinstance(view, RoadView)):
        return None
    return view.magazines.get(view.edition.board.town(route.path[-1]).suit)


def in_crisis(view: RoadView) -> bool:
    return view.stage == "prelude" and bool(view.politics.offered or view.politics.picked)


def prelude_is_over(view: RoadView) -> bool:
    """The last Prelude turn has ended, though the war has not begun."""
    return not any(each.deck_size + each.hand_size for each in view.prelude.values())


def prelude_turns(view: RoadView) -> int:
    """With the one that is being played."""
    return len(view.tension_by_turn) + (not prelude_is_over(view))
