"""The items for conquests, new pieces and new troops."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from engine.core.deeds import Deed
from engine.core.events import Line
from tui.play.news.items import Gravity, Item, Rank
from tui.play.news.lines import grouped, places_of, same_piece
from tui.play.news.reading import TurnReader


def conquests(turn: TurnReader) -> Iterator[Item]:
    words = turn.words
    taken = [
        line
        for line in turn.untold(Deed.CONQUER)
        if line.seat not in turn.seats or line.number < turn.began
    ]
    for lines in grouped(taken, lambda line: (line.seat, line.against)):
        taker, loser, towns = words.name(lines[0].seat), lines[0].against, words.where(lines)
        if loser in turn.side:
            text = f"{words.loses(loser)} {towns} to {taker}"
            gravity = Gravity.FORTRESS + (Gravity.OWN if loser in turn.seats else 0)
            yield turn.item(Rank.LOSS, lines, text, text, lost=lines, gravity=gravity)
        else:
            short = f"{words.does(lines[0].seat, 'take')} {towns}"
            text = f"{short} from {words.name(loser)}" if loser else short
            yield turn.item(Rank.CONQUEST, lines, text, short)


def placings(turn: TurnReader) -> Iterator[Item]:
    """Of both sides, but for the viewer's own doing. What is gone again comes last."""
    words = turn.words
    placed = [it for it in turn.untold(Deed.PLACE) if it.piece and not _is_my_doing(turn, it)]
    for lines in grouped(
        placed, lambda it: (it.seat, it.reinforces, turn.is_gone(it), _named_cause(turn, it))
    ):
        first = lines[0]
        verb = "reinforce" if first.reinforces else "retake" if _regains(turn, lines) else "take"
        text = f"{words.does(first.seat, 'place')} {words.pieces(lines)}"
        short = f"{words.does(first.seat, verb, short=True)} {words.where(lines)}"
        cards = [card for line in lines for card in turn.card_lines(line.number)[:1]]
        cards = list(filter(turn.is_basic, cards))
        if cause := _named_cause(turn, first):
            text += f": {words.said([cause])}"
            short += f" ({words.title(cause.card)})"
            cards = [cause]
        stake = max(turn.game.stake(turn.view, turn.seats, each) for each in places_of(lines))
        rank = Rank.CONQUEST if stake and not first.reinforces else Rank.ADVANCE
        if turn.is_gone(first):
            rank, text, short = Rank.REST, f"{text}; gone since", f"{short}; gone since"
        elif first.seat in turn.side:
            rank, stake = Rank.CONQUEST if first.seat in turn.seats else Rank.ADVANCE, 0
        yield turn.item(rank, [*lines, *cards], text, short, gravity=stake)


def _is_my_doing(turn: TurnReader, line: Line) -> bool:
    return line.seat in turn.side and (_side_s_card(turn, line) or line).seat in turn.seats


def _side_s_card(turn: TurnReader, line: Line) -> Line | None:
    """The latest before it, since an enemy's reaction may lie between."""
    return next((it for it in turn.card_lines(line.number) if it.seat in turn.side), None)


def _named_cause(turn: TurnReader, placing: Line) -> Line | None:
    """An answer to the viewer's move, or a friend's card, which no other item names."""
    if placing.seat not in turn.side:
        return turn.answers.get(placing)
    card = _side_s_card(turn, placing)
    return card if card and not turn.is_basic(card) else None


def _regains(turn: TurnReader, placings: Sequence[Line]) -> bool:
    return all(
        any(same_piece(line, it) for it in turn.departures if it.number < line.number)
        for line in placings
    )


def musters(turn: TurnReader) -> Iterator[Item]:
    gains = [line for line in turn.untold(Deed.GAIN_TROOPS) if line.seat not in turn.seats]
    for lines in grouped(gains, lambda line: (line.seat, line.rule)):
        key = lines[0].seat, lines[0].rule
        lines += [line for line in turn.untold(Deed.PLACE) if (line.seat, line.rule) == key]
        yield turn.item(Rank.MUSTER, lines, short=turn.words.said(lines))
