"""The reasons of Road to War's Prelude: what an answer does, and how the war then begins."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import fmean

from engine.core.bits import members
from engine.core.contract import DONE, PASS
from engine.core.machine import subject
from engine.core.words import counted, listed, signed
from engine.maria.board import Cities, City
from engine.maria.cards import SUITS, worth
from engine.maria.conquest import PROTECTION_RANGE
from engine.maria.edition import Piece
from engine.maria.nearness import near_generals
from engine.maria.politics.instructions import APPLY
from engine.maria.politics.picking import SAVE, is_forfeit
from engine.maria.politics.tracks import in_force
from engine.maria.powers import MAJOR_POWERS, POWER_BY_ID, Power
from engine.maria.road_to_war.card import History
from engine.maria.road_to_war.effects import Either
from engine.maria.road_to_war.magazines import card_for
from engine.maria.state import State
from engine.prelude.procedure import DISCARD_TOP
from engine.reasons.case import Answer, Case
from engine.reasons.shape import Point, sentence

_A_STRIDE = 2  # Roads to a fortress, if a general is to step out of it in one move.
_MOST_POINTS, _ROOM = 2, 300  # Beside what it does; and characters for all of it.
_POINTS_TO_TELL, _SHARE_TO_TELL = 3, 0.2


def explain(case: Case, plainly: Callable[[Answer], str]) -> list[tuple[str, ...]]:
    """`plainly` tells what an answer does, where nothing more need be said."""
    told = []
    for place, answer in enumerate(case.answers):
        does = _does(case, answer) or plainly(answer) if answer.choices else ""
        points = list(_position(case, answer))
        if len(case.answers) > 1:
            rival, name = (
                (case.answers[0], "the best") if place else (case.answers[1], "the next best")
            )
            points += _follows(case, answer, rival, name)
        told.append(_sentences(does, points))
    return told


def _sentences(does: str, points: list[Point]) -> tuple[str, ...]:
    told = [does] if does else []
    for weight, text, *_ in sorted(points, reverse=True)[:_MOST_POINTS]:
        if weight >= 1 and sum(map(len, (*told, text))) <= _ROOM:
            told.append(text)
    return tuple(map(sentence, told))


# What it does


def _does(case: Case, answer: Answer) -> str:
    state: State = case.state
    first, cards = answer.choices[0], state.edition.prelude_cards
    if first.id == DISCARD_TOP:
        left = len(state.prelude.decks[state.prelude.turn]) - 1
        return f"you see another card and can still play any, but your deck is down to {left}"
    if first.id.startswith("bid "):
        return _bid(case, answer)
    if first.id == PASS:
        return "you keep every card, and leave the prizes to those with influence"
    if first.id == SAVE:
        return "you leave the prizes to others, and your influence adds to your next bid"
    if first.id == DONE:
        return "" if first.card or case.prompt.pool else "your pieces stay, and take no card"
    if first.id.startswith("pick "):
        shifts = [each.label for each in answer.choices[1:] if each.id != APPLY]
        card_text = state.edition.auctioned[subject(first.id)].effect
        return f"{card_text} {listed(shifts)}".rstrip()
    if card := cards.get(first.card or case.prompt.card or ""):
        if not isinstance(card, History):
            kept = "waits face down for the war. " if card.is_armament else "pays later. "
            return f"it {kept}{card.text}"
        chosen = [
            each.words(each.ways[choice.id])
            for each in card.instructions
            if isinstance(each, Either)
            for choice in answer.choices
            if choice.id in each.ways
        ]
        does = listed(chosen) or card.text.removesuffix(".")
        return f"{does} (tension {signed(card.tension)})" if first.card and card.tension else does
    return _march(case, answer)


def _bid(case: Case, answer: Answer) -> str:
    state: State = case.state
    offered = [f"pick {card}" for card in state.politics.offered]
    won = Counter(
        subject(option)
        for playout in answer.playouts
        for seat, option in playout.moves
        if seat == case.seat and option in offered
    )
    lost = "is lost" if is_forfeit(state.edition, state.stage) else "comes back"
    if not won:
        return f"it won no prize in any playout, and if outbid the card {lost}"
    prize = state.edition.auctioned[won.most_common(1)[0][0]].name
    often = f"{won.total() / len(answer.playouts):.0%} of playouts"
    return f"it wins a prize in {often}, most often {prize}; if outbid, the card {lost}"


def _marched(case: Case, answer: Answer) -> tuple[Piece, City] | None:
    """The general, and where he ends."""
    state: State = case.state
    piece = (
        state.march.piece if state.march else state.edition.by_id.get(answer.choices[0].piece or "")
    )
    ends = [each.place for each in answer.choices if each.id.startswith("to ") and each.place]
    return (piece, state.board.by_id[ends[-1]]) if piece and piece.rank and ends else None


def _march(case: Case, answer: Answer) -> str:
    state: State = case.state
    if not (marched := _marched(case, answer)):
        return ""
    general, end = marched
    suit, card = state.board.suits[end], card_for(state, general, end)
    held = worth(each for each in state.hands[general.power] if each.suit == suit)
    if card and general.power in MAJOR_POWERS:
        held += card.value
    takes = f"takes {card.name} from the magazines" if card else "finds no card"
    holds = f"{general.power.noun} then holds {counted(held, 'point')}"
    return f"{general.name} {takes}, and stands in {SUITS[suit]}, where {holds}"


def _open_fortresses(state: State, power: Power) -> tuple[Cities, Cities]:
    """The unprotected ones that it could take with one move, and those that it could lose so."""
    friends, enemies = state.sides.partners[power], state.sides.enemies[power]
    targets = state.enemy_fortresses(power) & near_generals(state, (power,), _A_STRIDE)
    at_risk = state.control[power] & near_generals(state, enemies, _A_STRIDE)
    return (
        targets & ~near_generals(state, enemies, PROTECTION_RANGE),
        at_risk & ~near_generals(state, friends, PROTECTION_RANGE),
    )


def _position(case: Case, answer: Answer) -> Iterator[Point]:
    if not (answer.choices and (marched := _marched(case, answer))):
        return
    before: State = case.state
    (general, end), after = marched, before.copy()
    after.lift(general)
    after.place(general, end)
    (could_take, could_lose), (can_take, can_lose) = (
        _open_fortresses(each, general.power) for each in (before, after)
    )
    for cities, words in (
        (can_take & ~could_take, "he threatens {}, which nobody protects"),
        (could_lose & ~can_lose, "he protects {} from an enemy nearby"),
        (could_take & ~can_take, "but he no longer threatens {}"),
        (can_lose & ~could_lose, "but he leaves {} open to an enemy nearby"),
    ):
        if cities:
            yield Point(8, words.format(listed(before.board.names[c] for c in members(cities))))


# What follows


def _follows(case: Case, answer: Answer, rival: Answer, name: str) -> Iterator[Point]:
    count = min(len(answer.playouts), len(rival.playouts))  # The deals that both met.
    own, other = ([each.end for each in it.playouts[:count]] for it in (answer, rival))
    if not own:
        return

    def more(measure: Callable[[State], int]) -> int:
        return round(fmean(map(measure, own)) - fmean(map(measure, other)))

    for power in MAJOR_POWERS:
        points, troops = more(partial(_points, power)), more(partial(_troops, power))
        points = points if abs(points) >= _POINTS_TO_TELL else 0
        amounts = [_amount(points, "point", " of cards"), _amount(troops, "troop")]
        if any(amounts):
            is_own = power is POWER_BY_ID[case.seat]
            who = "you begin" if is_own else f"{power.noun} begins"
            text = f"{who} the war with about {listed(filter(None, amounts))} than after {name}"
            weight = abs(points) / 5 + abs(troops) / 2
            yield Point(1 + weight if is_own else weight, text)
    yield from _tracks(own, other)
    if turns := more(lambda state: len(state.prelude.track)):
        when = f"{counted(abs(turns), 'turn')} {'later' if turns > 0 else 'sooner'}"
        yield Point(abs(turns) / 2, f"the war comes about {when}")


def _points(power: Power, state: State) -> int:
    return worth(state.hands[power] + state.saved[power])


def _troops(major: Power, state: State) -> int:
    """Those of its minor power too, but not of a general who is kept away."""
    generals = (each for each in state.on_map(state.edition.pieces) if each.rank)
    own = (each for each in generals if state.sides.patron[each.power] is major)
    return sum([state.troops[g.number] for g in own if not state.kept >> state.at[g.number] & 1])


def _amount(change: int, noun: str, of: str = "") -> str:
    amount, _, nouns = counted(abs(change), noun).partition(" ")
    more = "more" if change > 0 else "fewer"
    return f"{amount} {more} {nouns}{of}" if change else ""


def _tracks(own: Sequence[State], other: Sequence[State]) -> Iterator[Point]:
    here, there = (
        Counter(effect for state in ends for box in in_force(state) for effect in box.effects())
        for ends in (own, other)
    )
    for effect in here | there:
        share, against = here[effect] / len(own), there[effect] / len(other)
        if abs(share - against) >= _SHARE_TO_TELL:
            text = f'"{effect}" comes about in {share:.0%} of playouts, against {against:.0%}'
            yield Point(4 * abs(share - against) + 1, text)
