"""The shape of every answer's reasons: what it achieves, how it differs from a rival, its price."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from engine.core.words import capital, stopped

_ROOM = 380  # Characters for one answer. Only a light price makes way.
_ROOM_FOR_GAINS, _ONE_BREATH = 170, 80
_NOTHING = "gains nothing"
_WORTH_ADDING, _HEAVY = 1.5, 3.0


class Point(NamedTuple):
    weight: float  # About 1 for a detail, 3 for a prize and 6 for what decides a game.
    text: str
    lack: str = ""  # What to say of an answer that has no point of this kind.
    short: str = ""  # For a rival's.

    @property
    def gist(self) -> str:
        return self.short or self.text


class Account(NamedTuple):
    """An answer beside its rival. In the first four the answer is the subject: `takes Ukraine`."""

    deed: str = ""
    merits: Sequence[Point] = ()
    prices: Sequence[Point] = ()
    savings: Sequence[Point] = ()  # What it keeps and the rival spends.
    excuse: str = ""  # Whole clauses: why what it gives up will not be missed,
    edges: Sequence[Point] = ()  # what bears out its rank beside the rival,
    threats: Sequence[Point] = ()  # what follows it less often than some other answer,
    warnings: Sequence[Point] = ()  # and what to fear.


class Rank(Enum):
    BETTER = "better than"
    EQUAL = "about equal to"
    WORSE = "worse than"


class Rival(NamedTuple):
    title: str
    account: Account
    rank: Rank  # Of the answer that is told, beside this one.


def sentence(text: str) -> str:
    return stopped(capital(text))


def tell(own: Account, rival: Rival | None) -> tuple[str, ...]:
    gains = _gains(own, rival.account if rival else Account())[: 1 if own.threats else 2]
    joint = " and " if sum(len(each.text) for each in gains) < _ONE_BREATH else "; it also "
    gained = joint.join(each.text for each in gains)
    if own.deed:
        first = f"{own.deed}, which {gained}" if gained else own.deed
        if own.excuse and not own.threats and len(first + own.excuse) < _ROOM / 2:
            first += f"; {own.excuse}"
    elif own.excuse:
        first = f"{own.excuse}; this {gained}" if gained else own.excuse
    else:
        first = f"it {gained or _NOTHING}"
    for threat in _ranked(own.threats)[:1]:
        first += f"; it guards against a threat: {threat.text}"
    told = [first, *([_difference(own, rival, gains)] if rival else [])]
    shared = rival.account.prices if rival else ()
    prices = [
        Point(each.weight, f"{'either way,' if each in shared else 'but'} it {each.text}")
        for each in own.prices
    ]
    for price in _ranked([*prices, *own.warnings])[:1]:
        fits = sum(map(len, (*told, price.text))) <= _ROOM
        if price.weight >= _HEAVY or (price.weight >= 1 and fits):
            told.append(price.text)
    return tuple(map(sentence, told))


def _ranked(points: Sequence[Point]) -> list[Point]:
    return sorted(points, key=lambda each: -each.weight)


def _unshared(points: Sequence[Point], others: Sequence[Point]) -> list[Point]:
    gists = {each.gist for each in others}
    return _ranked([each for each in points if each.gist not in gists])


def _gains(own: Account, other: Account) -> list[Point]:
    """The greatest, and another if there is room."""
    if not (ranked := _ranked(own.merits or (() if own.deed or own.excuse else own.savings))):
        return []
    first, *rest = ranked
    room = _ROOM_FOR_GAINS - len(own.deed + own.excuse + first.text)
    fitting = [it for it in rest if it.weight >= _WORTH_ADDING and len(it.text) <= room]
    return [first, *(_unshared(fitting, other.merits) or fitting)[:1]]


def _is_outdone(point: Point, others: Sequence[Point]) -> bool:
    return any(it.lack and it.lack == point.lack and it.weight > point.weight for it in others)


def _bought(other: Account, own: Account) -> str:
    """What the rival alone achieves."""
    apart = _unshared([*other.merits, *other.savings], own.merits)
    gists = [each.gist for each in apart if not _is_outdone(each, own.merits)]
    if other.deed not in ("", own.deed) and not other.merits:
        return other.deed
    if other.deed and not own.deed:
        return f"{other.deed}, which {gists[0]}" if gists else other.deed
    if apart and (not gists or (_is_outdone(apart[0], own.merits) and apart[0].weight >= _HEAVY)):
        return f"only {apart[0].gist}"
    if gists:
        return gists[0]
    if other.merits and (other.deed != own.deed or not other.deed):
        gist = _ranked(other.merits)[0].gist
        return f"likewise {gist}" if not other.deed or gist == _ranked(own.merits)[0].gist else gist
    return "" if other.deed or other.merits or other.excuse or other.prices else _NOTHING


def _difference(own: Account, rival: Rival, gains: list[Point]) -> str:
    """What the rival buys, then what tips the scale. Nothing that both do is part of it."""
    other, tips = rival.account, list(own.edges)
    theirs = list(filter(None, [_bought(other, own)]))
    ours = _unshared([*own.merits, *own.savings], other.merits)
    paid = {(it.lack, it.weight) for it in own.prices if it.lack}  # As much of the same kind.
    costs = [it for it in _unshared(other.prices, own.prices) if (it.lack, it.weight) not in paid]
    flaws = [Point(each.weight, each.gist) for each in costs if not _is_outdone(each, own.prices)]
    if other.deed or other.merits:
        kinds = {"", *(each.lack for each in other.merits)}
        flaws += [Point(each.weight * 0.8, each.lack) for each in ours if each.lack not in kinds]
        lesser = (it for it in other.merits if _is_outdone(it, own.merits) and it.weight < _HEAVY)
        flaws += [Point(1, text) for it in lesser if (text := f"only {it.gist}") not in theirs]
    if rival.rank is not Rank.WORSE:
        least = _WORTH_ADDING if theirs and rival.rank is Rank.EQUAL else 0
        tips += flaws
        tips += (
            Point(it.weight, f"this {it.text}")
            for it in ours
            if it not in gains and it.weight > least and not _is_outdone(it, other.merits)
        )
    is_lesser = theirs == [_NOTHING] or any(_is_outdone(it, own.merits) for it in other.merits)
    if rival.rank is Rank.BETTER and theirs and not (tips or is_lesser):
        theirs[0] += ", and does worse when played out"  # Or all would speak for the rival.
    theirs += [tip.text for tip in _ranked(tips)[:1] if tip in flaws]
    tail = [tip.text for tip in _ranked(tips)[:1] if tip not in flaws]
    theirs = theirs if theirs or tail else ["ends in much the same position"]
    clauses = [f"that {', but '.join(theirs)}", *tail] if theirs else tail
    return f"{rival.rank.value} {rival.title}: {'; '.join(clauses)}"
