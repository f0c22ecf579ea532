"""Politics in words: the markers, a bid, who is neutral, the promises, and a peace."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from engine.core.contract import Seat
from engine.core.words import capital, listed
from engine.maria.advanced import pools
from engine.maria.advanced.peace import settle_markers
from engine.maria.advanced.view import AdvancedView
from engine.maria.advanced_state import Allegiance
from engine.maria.cards import FACES
from engine.maria.deals.view import TermView
from engine.maria.income import COMPULSORY_SUBSIDIES, can_subsidise
from engine.maria.politics import tracks
from engine.maria.politics.bidding import tie_order
from engine.maria.politics.picking import gold_for, influence_of
from engine.maria.powers import MAJOR_POWERS, POWER_BY_ID, PRUSSIA, SAXONY, Power
from engine.maria.queries.public import public_state
from engine.maria.stages import Stage
from engine.maria.state import State


@dataclass(frozen=True, slots=True)
class Marker:
    track: str
    name: str
    at: int
    boxes: int
    now: str
    left: str | None  # What would change one box further; None if it cannot go there.
    right: str | None


@dataclass(frozen=True, slots=True)
class Prospect:
    """Of bidding with so much influence."""

    cards: tuple[str, ...]  # Those on offer that the power could pick, if they are left for it.
    behind: tuple[str, ...]  # Who picks before it on the strength of face-up cards alone.
    unknown: tuple[str, ...]  # Who else might, with a card that is face-down or yet to be laid.
    text: str


@dataclass(frozen=True, slots=True)
class Promise:
    deal: int
    term: TermView  # `in_full` words it with its end.
    binds_me: bool
    is_owed_me: bool


def markers(view: AdvancedView) -> list[Marker]:
    state = public_state(view)
    return [
        Marker(
            each.id,
            each.name,
            each.at(state),
            len(each.boxes),
            ", ".join(_effects(state, each, each.at(state))) or "no effect",
            _further(state, each, -1),
            _further(state, each, 1),
        )
        for each in view.edition.tracks.values()
    ]


def _effects(state: State, track: tracks.Track, at: int) -> dict[str, str]:
    """What holds with the marker settled there, each with the words for its end."""
    box = track.box(at)
    told = {tracks.ALLEGIANCES[box.saxony]: ""} if box.saxony else {}
    if box.corps is not None:
        told[f"{box.corps.adjective} general away"] = f"{box.corps.adjective} general may return"
    for power, more in box.income:
        draws = f"{power.noun} draws"
        told[f"{draws} {abs(more)} {'more' if more > 0 else 'less'}"] = f"{draws} as usual"
    if (holder := track.holder(state.standing.italy, at)) is not None:
        told[f"victory box for {holder.noun}"] = f"{holder.noun} loses the victory box"
    return told


def _further(state: State, track: tracks.Track, step: int) -> str | None:
    start, end = track.at(state), tracks.shifted(state, track, step)
    if end == start:
        return None
    old, new = _effects(state, track, start), _effects(state, track, end)
    ended = [words for effect, words in old.items() if words and effect not in new]
    also = "also " if old.keys() & new.keys() else ""
    return ", ".join(ended + [also + effect for effect in new if effect not in old]) or "same"


def bid_prospect(view: AdvancedView, power: str, influence: int) -> Prospect:
    """A5.6 to A5.8, while the bids are being laid. The influence includes what is saved."""
    politics, order = view.politics, [each.id for each in tie_order(view.edition)]
    cards = [each for each in politics.offered if power in each.pickers]
    rivals = {
        name: bidder
        for name, bidder in politics.bidders.items()
        if name != power and any(name in each.pickers for each in cards)
    }
    most = max(influence_of(view.edition, [card]) for card in FACES.values())
    gold = {name: gold_for(view.edition, view.stage, POWER_BY_ID[name]) for name in order}

    def is_first(name: str, bid: int) -> bool:
        return (rivals[name].influence + bid, -order.index(name)) > (influence, -order.index(power))

    behind = tuple(name for name in rivals if is_first(name, 0))
    unknown = tuple(
        name
        for name, bidder in rivals.items()
        if name not in behind
        and is_first(name, most * (1 + gold[name]))
        and (bidder.laid or (bidder.laid is None and view.powers[name].hand_size))
    )
    names = listed((each.name for each in cards), "or")
    if not cards:
        text = f"{capital(POWER_BY_ID[power].noun)} may pick neither card"
    elif not influence:
        text = f"A bid could win {names}"
    else:
        text = f"Influence {influence} could win {names}"
        text += f", but {_named(behind)} would pick before you" if behind else ""
        if behind and gold[power] and influence > politics.bidders[power].influence:
            text = f"Influence {influence}: {_gold_needed(view, power, influence, behind)}"
        text += f"; {_named(unknown)} may outbid you" if unknown else ""
    return Prospect(tuple(each.id for each in cards), behind, unknown, text)


def _gold_needed(view: AdvancedView, power: str, influence: int, behind: Iterable[str]) -> str:
    """R24: what the card from the pile must be worth, to pass each power that is ahead."""
    order, needs = [each.id for each in tie_order(view.edition)], dict[int, list[str]]()
    for name in behind:
        gap = view.politics.bidders[name].influence - influence
        wins_ties = order.index(name) < order.index(power)
        needs.setdefault(gap + 1 if wins_ties else gap, []).append(name)
    parts = (f"{need} to pass {_named(needs[need])}" for need in sorted(needs))
    return f"British gold must add {', '.join(parts)}"


def _named(powers: Collection[str]) -> str:
    return listed(POWER_BY_ID[each].noun for each in powers)


def neutrals(view: AdvancedView) -> dict[str, str]:
    """Each neutral power, with a sentence that says for how long."""
    track = view.edition.tracks[tracks.SAXONY_TRACK]
    joins = track.first_box(Allegiance.AUSTRIA)
    last = "the last box" if joins == len(track.boxes) else f"box {joins}"
    return {
        name: f"Prussia is neutral until its stage of turn {view.neutral_until}"
        if name == PRUSSIA.id
        else f"{capital(POWER_BY_ID[name].noun)} is neutral until its marker reaches {last}"
        for name, relations in view.relations.items()
        if relations.neutral
    }


def promises(view: AdvancedView, seats: Collection[Seat]) -> list[Promise]:
    """All that are in force: first those that bind these seats, and the soonest to end."""
    own = {name for name, power in view.powers.items() if power.seat in seats}
    found = (
        Promise(deal.number, term, term.by in own, term.to in own)
        for deal in view.deals
        for term in deal.terms
        if term.last_turn >= view.turn
    )
    return sorted(
        found, key=lambda each: (not each.binds_me, not each.is_owed_me, each.term.last_turn)
    )


def compulsory_subsidy(view: AdvancedView) -> str:
    """M5.7: it binds France without any deal. Empty if it does not run."""
    is_over = view.turn > COMPULSORY_SUBSIDIES or view.stage == Stage.WINTER
    if is_over or not can_subsidise(public_state(view)):
        return ""
    return f"France must subsidise Bavaria until turn {COMPULSORY_SUBSIDIES}"


def pools_after_peace(view: AdvancedView) -> dict[str, tuple[int, int]]:
    """A12.3: each pool now, and if Silesia were annexed now. Nothing once it has been."""
    if view.peace_turn:
        return {}
    state = public_state(view)
    before: dict[Power, int] = {power: pools.pool(state, power) for power in MAJOR_POWERS}
    state.standing = state.standing._replace(peace=view.turn)
    if state.standing.saxony is Allegiance.PRUSSIA:  # A11.4: it becomes neutral.
        pools.lift_markers(state, state.homes[SAXONY], SAXONY)
    settle_markers(state)
    return {power.id: (left, pools.pool(state, power)) for power, left in before.items()}
