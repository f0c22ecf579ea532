"""The items for battles, and for what has been lost."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence

from engine.core.deeds import Deed
from engine.core.events import Line, Weight
from tui.play.news.items import Gravity, Item, Rank
from tui.play.news.lines import SETBACKS, grouped, places_of
from tui.play.news.reading import TurnReader

_OUTCOMES = (Deed.DEFEAT, Deed.TIE, Deed.RETREAT, Deed.PROTECT)
_DUEL = (Deed.PLAY, Deed.CONCEDE)


def pieces_lost(turn: TurnReader) -> Iterator[Item]:
    words = turn.words
    lost = [line for line in turn.untold(Deed.LOSE_PIECE) if line.cause]
    for lines in grouped(lost, lambda it: (it.seat, it.by, it.cause, turn.is_earlier(it))):
        first, last = lines[0], lines[-1].number
        assert first.cause
        played = [each for each in turn.card_lines(last) if each.card == first.cause][:1]
        battles = [
            each
            for each in turn.untold(Deed.BATTLE)
            if each.number < last and each.against == first.seat and each.place in places_of(lines)
        ]
        if first.seat not in turn.side and first.by in turn.seats:  # His own doing.
            turn.told.update(each.number for each in (*lines, *battles))
            continue
        card, short = words.title(first.cause), words.loses(first.seat, short=True)
        short += f" {words.ground(lines)}"
        if has_taker := first.by not in (None, first.seat):
            short += f" to {words.name(first.by, short=True)}"
        if words.kind(first.cause) != "basic":
            short += f" ({card})"
        elif first.seat in turn.side:
            short += f"'s {card}" if has_taker else f" ({card})"
        how = f"{words.name(first.by)} uses {card}"
        if played and played[0].kind is Deed.PLAY:
            how = f"{words.name(played[0].seat)} plays {card}"
        yield turn.item(
            Rank.LOSS if first.seat in turn.side else Rank.BATTLE,
            [*lines, *battles, *played],
            f"{words.loses(first.seat)} {words.pieces(lines)}: {how}",
            short,
            lost=lines,
            card=first.cause,
            gravity=Gravity.OWN if first.seat in turn.seats else 0,
        )


def battles(turn: TurnReader) -> Iterator[Item]:
    """The start of the first may lie before the news."""
    words = turn.words
    fights: list[list[Line]] = [[]]
    for line in turn.untold(Deed.BATTLE, *_OUTCOMES):
        if line.kind is Deed.BATTLE:
            fights.append([line])
        elif line.kind is not Deed.PROTECT or line.place in places_of(fights[-1]):
            fights[-1].append(line)
    for lines in filter(None, fights):
        first, last = lines[0], lines[-1].number
        defeats = [line for line in lines if line.kind is Deed.DEFEAT]
        if defeats or lines[-1].kind is Deed.TIE:
            start = first.number if first.kind is Deed.BATTLE else 0
            duel = (each for each in turn.untold(*_DUEL) if each.weight is Weight.EFFECT)
            turn.told.update(each.number for each in duel if start < each.number < last)
        if defeats:
            beaten = defeats[0]
            rank = Rank.LOSS if beaten.seat in turn.side else Rank.BATTLE
            how = "at" if beaten.place == first.place else "attacking"
            short = f"{words.toll(defeats)} {how} {words.where([first])}"
            gravity: int = Gravity.GENERAL if beaten.fallen else Gravity.DEFEAT
            gravity += Gravity.OWN if beaten.seat in turn.seats else 0
            yield turn.item(rank, lines, short=short, lost=defeats, gravity=gravity)
        elif first.against and lines[-1].kind is Deed.TIE:
            sides = f"{words.name(first.seat)} and {words.name(first.against)}"
            yield turn.item(Rank.BATTLE, lines, short=f"{sides} tie at {words.where(lines)}")
        elif first.seat not in turn.seats and (saving := _saving(turn, lines)):
            attacker = words.name(first.seat, short=True)
            short = f"{attacker} battles {words.where(lines)}: {words.title(saving.card)} saves it"
            cards = [each for each in turn.card_lines(first.number)[:1] if turn.is_basic(each)]
            told = [*lines[:-1], saving, lines[-1]]
            yield turn.item(Rank.BATTLE, [*told, *cards], words.said(told), short)
        elif first.seat not in turn.seats and (first.against or first.kind is Deed.TIE):
            yield turn.item(Rank.BATTLE, lines)


def _saving(turn: TurnReader, fight: Sequence[Line]) -> Line | None:
    """The card that kept a piece from being lost in it."""
    if fight[-1].kind is not Deed.PROTECT or not fight[-1].piece:
        return None
    cards = turn.card_lines(fight[-1].number)[:1]
    return next((each for each in cards if each.number > fight[0].number), None)


def other_losses(turn: TurnReader) -> Iterator[Item]:
    words = turn.words
    lost = turn.untold(Deed.LOSE_PIECE, Deed.LOSE_TROOPS, Deed.ELIMINATE)
    for lines in grouped(lost, _one_loss):
        first, text, short = lines[0], "", ""
        loser = first.against if first.kind is Deed.ELIMINATE else first.seat
        if first.kind is Deed.ELIMINATE:
            short = f"{words.loses(loser)} {words.pieces(lines)}"
        elif first.troops:
            short = f"{words.toll(lines)} ({first.reason})"
        elif first.reason:
            text = f"{words.loses(loser)} {words.pieces(lines)}: {first.reason}"
            short = f"{words.loses(loser, short=True)} {words.ground(lines)} ({first.reason})"
        elif used := [each for each in turn.card_lines(first.number)[:1] if each.kind is Deed.USE]:
            card = f" ({words.title(used[0].card)})"
            text, short = words.said(lines) + card, words.briefly(first) + card
        if loser in turn.side or (loser and first.seat not in turn.seats):
            rank = Rank.LOSS if loser in turn.side else Rank.BATTLE
            gravity: int = Gravity.GENERAL if first.fallen else Gravity.WANT
            gravity += Gravity.OWN if loser in turn.seats else 0
            yield turn.item(rank, lines, text, short, lost=lines, gravity=gravity)


def setbacks(turn: TurnReader) -> Iterator[Item]:
    words = turn.words
    setbacks = [line for line in turn.untold(*SETBACKS) if line.seat in turn.side]
    for lines in grouped(setbacks, lambda it: (_blamed(turn, it), it.seat in turn.seats)):
        text, short, card = words.said(lines), words.said(lines, short=True), None
        if cause := _blamed(turn, lines[0]):
            text += f": {words.name(cause.seat)} {cause.text}"
            short += f" ({words.title(cause.card)})"
            lines, card = [*lines, cause], cause.card
        gravity = Gravity.OWN if lines[0].seat in turn.seats else 0
        yield turn.item(Rank.SETBACK, lines, text, short, card=card, gravity=gravity)


def _blamed(turn: TurnReader, setback: Line) -> Line | None:
    """The enemy's card. In his turn a friend's can only have answered it."""
    if setback.kind is Deed.LOSE_MARKERS:
        return None
    cards = turn.card_lines(setback.number)
    if not set(turn.movers).isdisjoint(turn.side):
        cards = cards[:1]
    return next((line for line in cards if line.seat not in turn.side), None)


def _one_loss(line: Line) -> Hashable:
    """A seat's trains are told together, and so is what it loses by one rule."""
    if line.kind is Deed.ELIMINATE or ((line.troops or line.reason) and not line.fallen):
        return line.seat, line.against, line.rule
    return line.number
