"""The items for cards and politics, and for all that is left."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from engine.core.deeds import Deed
from engine.core.events import Line, Weight
from engine.core.words import counted
from tui.play.log_entries import log_entries
from tui.play.news.items import Gravity, Item, Rank
from tui.play.news.lines import is_upheaval
from tui.play.news.reading import TurnReader

_SETTLING = "A8.5"  # What follows all the picks, and belongs to none.
_LEAVING = ((Deed.DISCARD, "history"), (Deed.LOSE_CARDS, "history"), (Deed.LOSE_CARDS, "status"))
_POLITICS = (Deed.TRACK, Deed.ANSWER, Deed.DEAL, Deed.CRISIS)
_PICKED = (Deed.TRACK, Deed.GAIN_TROOPS, Deed.LOSE_CARDS, Deed.NOTHING, Deed.DISCARD)


def _with_effects(turn: TurnReader, action: Line) -> list[Line]:
    """Those that are not yet told."""
    effects = (each for each in turn.effects.get(action, ()) if each.number not in turn.told)
    return [action, *effects]


def cards_gone(turn: TurnReader) -> Iterator[Item]:
    """A History card that lay face up is discarded by its use."""
    words = turn.words
    for line in turn.lines:
        kind, is_told = words.kind(line.card), line.number in turn.told
        if line.kind is Deed.USE and kind == "history":
            lines = _with_effects(turn, line)
            text = f"{words.said(lines)}; the card is discarded"
            yield turn.item(Rank.GONE, lines, text, f"{words.said(lines, short=True)}; card gone")
        elif not is_told and line.weight is Weight.EFFECT and (line.kind, kind) in _LEAVING:
            yield turn.item(Rank.GONE, [line])


def cards_laid(turn: TurnReader) -> Iterator[Item]:
    face_up = turn.game.face_up(turn.view)
    for line in turn.lines:
        if line.seat in turn.seats or not line.card:
            continue
        if line.kind is Deed.LAY and line.number not in turn.told:
            yield turn.item(Rank.STATUS, [line])
        elif line.kind is Deed.PLAY and line.card in face_up:
            laid = f"lays {turn.words.title(line.card)} face up"
            text, short = (f"{turn.words.name(line.seat, short=it)} {laid}" for it in (False, True))
            yield turn.item(Rank.STATUS, [line], text, short)


def points(turn: TurnReader) -> Iterator[Item]:
    words = turn.words
    for line in turn.untold(Deed.SCORE):
        if line.cause and not (turn.is_own and line.seat in turn.seats):
            cards = [each for each in turn.card_lines(line.number) if each.card == line.cause]
            title = words.title(line.cause)
            text = f"{words.does(line.seat, 'score')} {counted(line.points, 'point')} for {title}"
            short = f"{words.does(line.seat, 'score', short=True)} {line.points} ({title})"
            yield turn.item(Rank.POINTS, [line, *cards[:1]], text, short, card=line.cause)


def cards(turn: TurnReader) -> Iterator[Item]:
    for line in turn.untold(Deed.LAY, Deed.PLAY, Deed.USE):
        is_own_reaction = line.kind is Deed.USE and line.seat in turn.seats and not turn.is_own
        if turn.answers.get(line) is line or is_own_reaction:
            lines = _with_effects(turn, line)
            yield turn.item(Rank.CARD, lines, short=turn.words.said(lines, short=True))
        elif line.seat in turn.side or turn.is_basic(line):
            continue
        elif line.kind is Deed.LAY or line.weight is Weight.ACTION:
            yield turn.item(Rank.CARD, [line])


def picks(turn: TurnReader) -> Iterator[Item]:
    return (_pick(turn, line) for line in turn.untold(Deed.PICK) if line.seat not in turn.side)


def _pick(turn: TurnReader, pick: Line) -> Item:
    """With what the card did, even where that is an item of its own as well."""
    words = turn.words
    after = (line for line in turn.lines if line.number > pick.number)
    own = takewhile(lambda line: line.kind not in (Deed.PICK, Deed.AUCTION), after)
    did = [line for line in own if line.kind in _PICKED and line.rule != _SETTLING]
    joint = f"{words.said([pick])}: " if did else words.said([pick])
    done = [line for line in did if line.kind is not Deed.NOTHING]
    briefs = "; ".join(map(words.briefly, done or did))
    rank = Rank.MUSTER if any(line.kind is Deed.GAIN_TROOPS for line in did) else Rank.CARD
    item = turn.item(rank, [pick, *did], joint + words.said(did), joint + briefs)
    is_idle = did and all(line.kind is Deed.DISCARD for line in done)
    return replace(item, is_seen=None) if is_idle else item  # Being new does not bring it forward.


def politics(turn: TurnReader) -> Iterator[Item]:
    for line in filter(is_upheaval, turn.untold()):
        gravity = Gravity.FORTRESS if line.kind in (Deed.ALLIANCE, Deed.VOTE) else Gravity.WANT
        yield turn.item(Rank.UPHEAVAL, [line], gravity=gravity)
    for line in turn.untold(*_POLITICS):
        if line.seat not in turn.seats:
            yield turn.item(Rank.REST if turn.is_outdated(line) else Rank.POLITICS, [line])


def rest(turn: TurnReader) -> Iterator[Item]:
    # The race tells the points, and what was not done is no news.
    left = (line for line in turn.untold() if line.points <= 0 and line.kind is not Deed.IN_VAIN)
    for entry in log_entries(left):
        lines = [
            line
            for line in (entry.action, *entry.effects)
            if line.seat not in turn.seats and line.weight is not Weight.HEADING
        ]
        if lines:
            yield turn.item(Rank.REST, lines)
