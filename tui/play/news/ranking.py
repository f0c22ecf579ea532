"""The items of all the turns since a player's last, worst first."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import replace

from engine.core.contract import Race, Seat
from engine.core.deeds import Deed
from engine.core.words import capital, listed, signed
from engine.table import Table
from tui.play.log_turns import log_turns
from tui.play.news import cards, gains, losses
from tui.play.news.items import Item, News, Rank
from tui.play.news.lines import is_upheaval, places_of, troops_of
from tui.play.news.reading import TurnReader

_OUTBREAK = ("P33", "P34")  # The rules by which a Prelude ends.
_MANY = 3
# The order matters: a card or a battle is told with the loss that it caused.
_TELLERS = (
    losses.pieces_lost,
    losses.battles,
    losses.other_losses,
    losses.setbacks,
    gains.conquests,
    gains.placings,
    cards.picks,
    gains.musters,
    cards.cards_gone,
    cards.cards_laid,
    cards.points,
    cards.cards,
    cards.politics,
    cards.rest,
)


def news_for(table: Table, seats: Collection[Seat], new_since: int | None = None) -> News:
    """It lasts through the whole of their next turn. A spectator's is of the last two turns.

    `new_since` is their last decision, from a caller who can tell it from a pass made for them.
    """
    since = table.last_turn_ended(seats)
    if not seats:
        since = table.turn_starts(table.turn_began - 1)[0].number
    items: list[Item] = []
    view, turns = table.view(seats), log_turns(table, seats, since)
    lines = [line for turn in turns for line in turn.lines]
    decided = table.last_decided(seats) if seats else table.log_position
    if _has_moved(table, seats):  # Every loss is earlier now, so the mark would tell nothing.
        new_since = since
    elif new_since is None:
        new_since = decided
    for turn in turns:
        reader = TurnReader(table, seats, turn, view, lines, new_since)
        items += (item for tell in _TELLERS for item in tell(reader))
        outbreak = next((line.number for line in turn.lines if line.rule in _OUTBREAK), None)
        if outbreak and table.last_decided(seats) > outbreak:  # The Prelude's cards were told then.
            items = [it for it in items if it.rank not in (Rank.POINTS, Rank.CARD, Rank.REST)]
    unseen = (line for line in lines if line.number >= decided)
    is_fresh = any(line.kind is Deed.CONQUER or is_upheaval(line) for line in unseen)
    race = _race(table.race_before(since), table.race, table.turn_began)
    items += (replace(item, is_fresh=is_fresh) for item in race)
    ranked = (item for item in _added_up(table, items) if item.rank is not Rank.REST)
    return News(
        since,
        _in_order(sorted(ranked, key=_worst_first)),
        tuple(item for item in items if item.rank is Rank.REST),
    )


def _has_moved(table: Table, seats: Collection[Seat]) -> bool:
    """In the present turn, which is their own."""
    is_own = not set(table.turn_starts(table.log_position)[-1].seats).isdisjoint(seats)
    return is_own and table.last_decided(seats, reactions=False) > table.turn_began


def _worst_first(item: Item) -> tuple[int, ...]:
    rank = Rank.MUSTER if item.is_mended else item.rank
    age = 0 if item.answers or item.is_fresh else 1 if item.is_seen is False else 2
    return (
        age,
        rank,
        item.is_earlier,
        -item.gravity,
        -len(item.lost_at),
        -item.number if item.is_seen else item.number,
    )


def _added_up(table: Table, items: Sequence[Item]) -> Iterator[Item]:
    """Many losses of troops by one of the others are one item, and so is news that repeats.

    Battles stay apart from want of supply, and what has been seen from what has not.
    """
    tolls: dict[Hashable, list[Item]] = {}
    repeats: dict[Hashable, list[Item]] = {}
    for item in items:
        if item.rank is Rank.BATTLE and item.toll and not item.is_mended:
            first = item.toll[0]
            tolls.setdefault((first.seat, first.reason, item.is_seen), []).append(item)
        elif item.rank in (Rank.UPHEAVAL, Rank.POLITICS):
            repeats.setdefault((item.short, item.is_seen), []).append(item)
        else:
            yield item
    for some in tolls.values():
        yield from some if len(some) < _MANY else [_whole_toll(table, some)]
    for some in repeats.values():
        yield _repeated(some) if some[1:] else some[0]


def _whole_toll(table: Table, items: Sequence[Item]) -> Item:
    lines = sorted((line for item in items for line in item.toll), key=lambda it: it.number)
    seat, reason, places = lines[0].seat, lines[0].reason, places_of(lines)
    assert seat
    troops = troops_of(lines)
    losses = listed([troops, *(line.fallen for line in lines if line.fallen)])
    loses = f"{table.game.seat_names[seat]} loses {losses}"
    fields = dict.fromkeys(item.places[0] for item in items)  # A beaten attacker stood elsewhere.
    where = listed(map(table.game.place_name, places if reason else fields))
    text = f"{loses} at {where} ({reason})" if reason else f"{loses} in battle at {where}"
    return replace(
        max(items, key=lambda item: (item.is_fresh, item.gravity)),
        text=text,
        short=f"{loses} ({reason})" if reason else text,
        number=max(item.number for item in items),
        seat=seat,
        places=places,
        lost_at=places,
    )


def _repeated(items: Sequence[Item]) -> Item:
    times = f"{len(items)} times" if items[2:] else "twice"
    text = "; ".join(item.text for item in items)
    return replace(items[-1], text=text, short=f"{items[-1].short}, {times}")


def _in_order(ranked: Sequence[Item]) -> tuple[Item, ...]:
    """Where a space changed hands, what came earlier is told earlier. Only a loss cannot wait."""
    told: dict[Item, None] = {}
    for item in ranked:
        if item.rank is not Rank.LOSS and not item.answers:
            earlier = (each for each in ranked if each.number < item.number and _clash(each, item))
            told |= dict.fromkeys(sorted(earlier, key=lambda each: each.number))
        told[item] = None
    return tuple(told)


def _clash(first: Item, second: Item) -> bool:
    return not {*first.lost_at, *second.lost_at}.isdisjoint({*first.places} & {*second.places})


def _race(before: Race | None, now: Race | None, number: int) -> Iterator[Item]:
    if before is None or now is None or before == now:
        return
    moved = {side: count for side, count in now.counts.items() if count != before.counts[side]}
    text = listed(f"{side} {count} (was {before.counts[side]})" for side, count in moved.items())
    short = ", ".join(
        f"{side} {n} ({signed(n - before.counts[side])})" for side, n in moved.items()
    )
    measure = capital(now.measure)
    yield Item(Rank.RACE, f"{measure}: {text}", f"{measure}: {short}", number)
