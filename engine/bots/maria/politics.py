"""What Political Cards are worth to a player, and how it bids for them and uses them."""

from functools import lru_cache
from math import prod
from random import Random

from engine.bots.maria import worths
from engine.bots.maria.housekeeping import suit_uses
from engine.bots.maria.interests import Interests
from engine.core.contract import PASS, SKIP, Option
from engine.core.machine import subject
from engine.maria.advanced.pools import majority
from engine.maria.advanced_state import Kind
from engine.maria.board import Board, Cities
from engine.maria.cards import FACES, SUITS, Card
from engine.maria.deals.terms import promised
from engine.maria.edition import Edition
from engine.maria.politics.bidding import is_bid
from engine.maria.politics.cards import PoliticalCard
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
from engine.maria.politics.picking import (
    DISCARD,
    SAVE,
    CarryOut,
    influence,
    influence_of,
    is_forfeit,
)
from engine.maria.politics.tracks import Track, leftmost
from engine.maria.powers import Power
from engine.maria.state import State
from engine.maria.troops import room
from engine.prelude.state import AT_WAR

_BIDS = range(2, 11)


def elector_share(board: Board, others: Cities) -> float:
    """What one more Rhine elector is worth, in markers, to a power that controls these."""
    lacking = majority(board.rhine) - (others & board.rhine).bit_count()
    return worths.ELECTORS[min(max(lacking, 0), len(worths.ELECTORS) - 1)]


def _in_force(
    interests: Interests, track: Track, number: int, draws: int, italy: Power | None
) -> float:
    box, strength = track.box(number), interests.strength
    worth = sum(worths.CARD * draws * change * strength[power] for power, change in box.income)
    if box.corps is not None:
        worth -= worths.CORPS * strength[box.corps]
    if box.saxony and (ally := box.saxony.ally) is not None:
        worth += worths.SAXON_ARMY * strength[ally]
    if (holder := track.holder(italy, number)) is not None:
        worth += interests.marker[holder]
    return worth


def box_worth(state: State, interests: Interests, track: Track, number: int) -> float:
    """What is in force there, and a little of what the next cards could bring."""
    draws = min(worths.HORIZON, state.edition.turns - state.turn + 1)
    least, italy = leftmost(state, track), state.standing.italy
    return _box_worths(state.edition, track.id, interests, least, draws, italy)[number - 1]


@lru_cache(maxsize=64)
def _box_worths(
    edition: Edition, name: str, interests: Interests, least: int, draws: int, italy: Power | None
) -> tuple[float, ...]:
    track, far = edition.tracks[name], len(worths.DRIFT) - 1
    boxes = range(1, len(track.boxes) + 1)
    own = {number: _in_force(interests, track, number, draws, italy) for number in boxes}
    return tuple(
        sum(
            worths.DRIFT[abs(step)] * own[max(least, min(boxes[-1], number + step))]
            for step in range(-far, far + 1)
        )
        for number in boxes
    )


def tension_worth(state: State, power: Power) -> float:
    """What one more level is worth to a power. It matters more as the war comes near."""
    return worths.EAGERNESS[power] * (0.5 + min(state.prelude.tension, AT_WAR) / AT_WAR)


def effect(
    state: State,
    interests: Interests,
    instruction: Instruction,
    option: Option,
    picker: Interests | None = None,
) -> float:
    """What one way of dealing with an instruction is worth, if this player or another picks it."""
    if option in (SKIP, DISCARD):
        return 0.0
    gainer = (picker or interests).own[0]
    match instruction:
        case PickerGainsTroops(troops=troops):
            return effect(state, interests, GainsTroops(gainer, troops), option)
        case PickerDraws(cards=cards):
            return worths.CARD * cards * interests.strength[gainer]
        case MovesTension():
            picked = state.politics.picked
            power = picked[0] if picked and picked[0] in interests.own else interests.own[0]
            return instruction.change(option) * tension_worth(state, power)
        case Draws(power=power, cards=cards):
            return worths.CARD * cards * interests.strength[power]
        case Shift():
            track = state.edition.tracks[instruction.track]
            after = box_worth(state, interests, track, instruction.end(state, option))
            return after - box_worth(state, interests, track, track.at(state))
        case GainsTroops(power=power, troops=troops):
            return worths.TROOP * min(troops, room(state, power)) * interests.strength[power]
        case DrawsLess(power=power):
            return -worths.CARD * interests.strength[power]
        case GeneralLeaves(power=power):
            return -worths.CORPS / 2 * interests.strength[power]
        case TakesElector(power=power, town=town):
            elector = state.board.by_id[town.id]
            holder, marker = state.controller(elector), interests.marker
            if holder is None or holder is power:
                return 0.0
            lost = marker[holder] * elector_share(
                state.board, state.control[holder] & ~(1 << elector)
            )
            return marker[power] * elector_share(state.board, state.control[power]) - lost
    raise NotImplementedError(f"no bot knows {type(instruction).__name__}")


def favourite(state: State, interests: Interests, instruction: Instruction) -> Option:
    """Of the ways that its promises leave the player."""
    options = (SKIP, *instruction.options)
    for _, term in (each for own in interests.own for each in promised(state, Kind.TRACK, own)):
        track, way = term.detail.split(":")
        if isinstance(instruction, Shift) and instruction.track == track:
            due = f"shift {track} {way}"
            options = (due,) if due in options else (SKIP,)
    return max(options, key=lambda option: effect(state, interests, instruction, option))


def _played_by(state: State, interests: Interests, card: PoliticalCard, picker: Interests) -> float:
    """What the card does for one player when another, or the same, makes the most of it."""
    return sum(
        effect(state, interests, each, favourite(state, picker, each), picker)
        for each in card.instructions
    )


def _rivals(state: State, interests: Interests, card: PoliticalCard) -> dict[Power, float]:
    """The powers of other players that want the card, with what each would do to this one."""
    views = {each: interests.behind(state.sides.patron[each]) for each in card.pickers}
    return {
        power: _played_by(state, interests, card, theirs)
        for power, theirs in views.items()
        if power not in interests.own and _played_by(state, theirs, card, theirs) > worths.CARD / 2
    }


def _worth(state: State, interests: Interests, card: PoliticalCard, harms: list[float]) -> float:
    """Picking it, beside leaving it to rivals who would do these things with it."""
    left = sum(harms) / len(harms) * (1 - (1 - worths.RIVAL_PICKS) ** len(harms)) if harms else 0
    return _played_by(state, interests, card, interests) - left


def _open_to(state: State, power: Power) -> list[PoliticalCard]:
    cards = (state.edition.auctioned[card] for card in state.politics.offered)
    return [card for card in cards if power in card.pickers]


def price_of(interests: Interests, power: Power, card: Card) -> float:
    return worths.POINT * max(worths.SPARE, interests.strength[power]) * card.value


def bid(
    state: State, interests: Interests, power: Power, options: tuple[Option, ...], rng: Random
) -> Option:
    rivals = {card: _rivals(state, interests, card) for card in _open_to(state, power)}
    gains = {card: _worth(state, interests, card, [*rivals[card].values()]) for card in rivals}
    trump, uses = state.politics.trump, suit_uses(state, power)
    for other, laid in state.politics.bids:  # Its player's other power may be seeing to one.
        if other in interests.own and laid and is_bid(laid, trump):
            shared = [card for card in gains if other in card.pickers]
            if shared:
                gains[max(shared, key=gains.__getitem__)] *= 1 - worths.RIVAL_PICKS

    def gain(card: Card | None) -> float:
        points = influence(state, power) + (influence_of(state.edition, [card]) if card else 0)
        cost = price_of(interests, power, card) * uses[card.suit] if card else 0.0
        value, missed = 0.0, float(points > 0)
        for wanted in sorted(gains, key=gains.__getitem__, reverse=True):
            odds = prod(1 - _outbids(state, rival, points) for rival in rivals[wanted])
            value += missed * odds * (max(0.0, gains[wanted]) - cost)
            missed *= 1 - odds
        return value - missed * cost if is_forfeit(state.edition, state.stage) else value

    cards = [FACES[subject(option)] for option in options if option != PASS]
    best = max([None, *(card for card in cards if is_bid(card, trump))], key=gain)
    bluffs = [card for card in cards if not is_bid(card, trump)]
    if best is None and bluffs and gains and rng.random() < worths.BLUFFS:
        best = min(bluffs, key=lambda card: card.value)  # The one that gives least away.
    return f"bid {best.id}" if best else PASS


def _outbids(state: State, rival: Power, points: int) -> float:
    """The odds that it is called first. Only whether it laid a card can be seen."""
    saved, laid = influence(state, rival), dict(state.politics.bids)
    if saved > points or (rival in laid and laid[rival] is None):
        return float(saved > points)
    return worths.RIVAL_BIDS * sum(saved + each > points for each in _BIDS) / len(_BIDS)


def pick(state: State, interests: Interests, power: Power) -> Option:
    """A card is also worth taking to keep it from those who are called later."""
    gains = {
        SAVE: worths.SAVED * influence(state, power) if state.turn < state.edition.turns else 0.0
    }
    for card in _open_to(state, power):
        rivals = _rivals(state, interests, card)
        harm = next((rivals[each] for each in state.politics.calling if each in rivals), 0.0)
        gains[f"pick {card.id}"] = _played_by(state, interests, card, interests) - harm
    return max(gains, key=gains.__getitem__)


def carry_out(
    state: State, interests: Interests, decision: CarryOut, options: tuple[Option, ...]
) -> Option:
    later = decision.card.instructions[decision.place + 1 :]
    rest = sum(effect(state, interests, each, favourite(state, interests, each)) for each in later)

    def worth(option: Option) -> tuple[float, bool]:
        if option == DISCARD:
            return 0.0, True
        return effect(state, interests, decision.instruction, option) + rest, option == SKIP

    return max(options, key=worth)


def trump(state: State, power: Power) -> Option:
    """A suit with a high card that it can spare."""
    uses = suit_uses(state, power)

    def use(suit: str) -> float:
        return max((c.value for c in state.hands[power] if c.suit == suit), default=0) / uses[suit]

    return f"trump {max(SUITS, key=use)}"
