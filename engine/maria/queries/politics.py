"""What a Political Card would do, and what a Tactical Card is worth as a bid."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.core.contract import Option
from engine.core.words import counted
from engine.maria.advanced.pools import electors_box
from engine.maria.advanced.view import AdvancedView
from engine.maria.cards import FACES
from engine.maria.edition import MOST_TROOPS
from engine.maria.politics import tracks
from engine.maria.politics.bidding import is_bid
from engine.maria.politics.instructions import (
    Draws,
    DrawsLess,
    GainsTroops,
    GeneralLeaves,
    Instruction,
    MovesTension,
    PickerDraws,
    PickerGainsTroops,
    Shift,
    TakesElector,
)
from engine.maria.politics.picking import influence_of
from engine.maria.powers import POWER_BY_ID, Power
from engine.maria.queries.public import public_state
from engine.maria.state import State


@dataclass(frozen=True, slots=True)
class Change:
    power: str
    gain: bool  # Or a loss.
    text: str  # It follows the power's name: "draws 1 card more".


@dataclass(frozen=True, slots=True)
class Way:
    """One way of carrying out an instruction, as against skipping it."""

    option: Option
    track: str | None
    start: int  # The marker's box before and after; 0 if no marker moves.
    end: int
    changes: tuple[Change, ...]  # Once the tracks are settled.
    tension: int | None = None  # The level that it leads to, if it moves the tension.
    as_written: bool = False  # Its changes say no more than the instruction does.


def bid_influence(view: AdvancedView, power: str, card: str) -> int | None:
    """The power's influence if it lays this card, or None if that would be a bluff."""
    return influence_with(view, power, card) if is_bid(FACES[card], view.politics.trump) else None


def influence_with(view: AdvancedView, power: str, card: str) -> int:
    """If the card counts as a bid: by its suit, or with an envoy (R17)."""
    return view.politics.bidders[power].influence + influence_of(view.edition, [FACES[card]])


def card_outlook(view: AdvancedView, card: str) -> tuple[tuple[Way, ...], ...]:
    """For each instruction of the card, its ways, from where the markers stand now."""
    return outlook_of(view, view.edition.auctioned[card].instructions)


def outlook_of(
    view: AdvancedView, instructions: Iterable[Instruction]
) -> tuple[tuple[Way, ...], ...]:
    state = public_state(view)
    return tuple(
        tuple(_way(view, state, instruction, option) for option in instruction.options)
        for instruction in instructions
    )


def _way(view: AdvancedView, state: State, instruction: Instruction, option: Option) -> Way:
    if isinstance(instruction, MovesTension):
        return Way(option, None, 0, 0, (), state.prelude.tension_after(instruction.change(option)))
    if not isinstance(instruction, Shift):
        changes = tuple(_bonus(view, state, instruction))
        return Way(option, None, 0, 0, changes, as_written=_as_written(view, state, instruction))
    track, end = state.edition.tracks[instruction.track], instruction.end(state, option)
    return Way(option, track.id, track.at(state), end, tuple(shift_changes(state, track, end)))


def _room(view: AdvancedView, state: State, power: Power) -> int:
    return MOST_TROOPS * len(state.generals(power)) - view.powers[power.id].troops


def _as_written(view: AdvancedView, state: State, instruction: Instruction) -> bool:
    if isinstance(instruction, GainsTroops):
        return instruction.troops <= _room(view, state, instruction.power)
    return isinstance(instruction, PickerGainsTroops | PickerDraws | Draws | DrawsLess)


def _swap(before: Power | None, after: Power | None, what: str) -> list[Change]:
    if before is after:
        return []
    lost = [] if before is None else [Change(before.id, False, f"loses {what}")]
    return lost + ([] if after is None else [Change(after.id, True, f"gains {what}")])


def shift_changes(state: State, track: tracks.Track, end: int) -> list[Change]:
    start, changes = track.at(state), []
    old, new = track.box(start), track.box(end)
    for power in state.powers:
        if more := dict(new.income).get(power, 0) - dict(old.income).get(power, 0):
            text = f"draws {counted(abs(more), 'card')} {'more' if more > 0 else 'less'}"
            changes.append(Change(power.id, more > 0, text))
        if (old.corps is power) != (new.corps is power):
            text = "gets its corps back" if old.corps is power else "must keep a general away"
            changes.append(Change(power.id, old.corps is power, text))
    if old.saxony and new.saxony:
        changes += _swap(old.saxony.ally, new.saxony.ally, "Saxony as an ally")
    before, after = (track.holder(state.standing.italy, box) for box in (start, end))
    return changes + _swap(before, after, "the Italy victory box")


def _bonus(view: AdvancedView, state: State, instruction: Instruction) -> list[Change]:
    picker = view.politics.picker
    match instruction:
        case PickerGainsTroops(troops) if picker:
            return _bonus(view, state, GainsTroops(POWER_BY_ID[picker], troops))
        case PickerDraws(cards) if picker:
            return [Change(picker, True, f"draws {counted(cards, 'card')}")]
        case Draws(power, cards):
            return [Change(power.id, True, f"draws {counted(cards, 'card')}")]
        case GainsTroops(power, troops):
            gained = min(troops, _room(view, state, power))
            return [Change(power.id, True, f"gains {counted(gained, 'troop')}")] if gained else []
        case DrawsLess(power):
            return [Change(power.id, False, "draws 1 card less this turn")]
        case GeneralLeaves(power, box) if state.generals(power):
            return [Change(power.id, False, f"must send a general to {box}")]
        case TakesElector(power, town):
            city, after = state.board.by_id[town.id], state.copy()
            after.hand_over(city, power, marker=False)
            changes = _swap(
                state.controller(city), power, f"{state.board.names[city]} and its vote"
            )
            return changes + _swap(electors_box(state), electors_box(after), "the electors box")
    return []
