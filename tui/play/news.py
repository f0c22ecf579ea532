"""Since your turn: what has happened, worst first, from the typed lines of the log."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from itertools import takewhile
from typing import Any

from engine.core.contract import Race, Seat
from engine.core.deeds import Deed
from engine.core.events import Line, Weight
from engine.core.words import capital, counted, listed, one, plural, signed
from engine.table import Table
from tui.play.digest import digest
from tui.play.log_turns import Turn, log_turns

_WANT, _DEFEAT, _GENERAL, _FORTRESS = range(4)  # The gravity of a loss.
_OWN = 4  # Added to it where the loser is the viewer, and not his friend.
_AIR_FORCE = "air force"
_OUTBREAK = ("P33", "P34")  # The rules by which a Prelude ends.
_SETTLING = "A8.5"  # What follows all the picks, and belongs to none.
_OUTCOMES = (Deed.DEFEAT, Deed.TIE, Deed.RETREAT, Deed.PROTECT)
_DUEL = (Deed.PLAY, Deed.CONCEDE)
_SETBACKS = (Deed.LOSE_CARDS, Deed.LOSE_POINTS, Deed.LOSE_MARKERS)
_WORDED = (Deed.BATTLE, Deed.LAY, Deed.LIFT, Deed.LOSE_PIECE, *_SETBACKS)  # Brief, with a verb.
_LEAVING = ((Deed.DISCARD, "history"), (Deed.LOSE_CARDS, "history"), (Deed.LOSE_CARDS, "status"))
_POLITICS = (Deed.TRACK, Deed.ANSWER, Deed.DEAL, Deed.CRISIS)
_UPHEAVALS = (Deed.ALLIANCE, Deed.GAIN_MARKERS, Deed.LOSE_MARKERS)
_DECISIVE = (Deed.DEFEAT, Deed.TIE, Deed.CONQUER)
_PICKED = (Deed.TRACK, Deed.GAIN_TROOPS, Deed.LOSE_CARDS, Deed.NOTHING, Deed.DISCARD)
_DATED = (Deed.PICK, Deed.TRACK, Deed.GAIN_TROOPS, Deed.LOSE_TROOPS)  # These make way once seen.
_MANY = 3


class Rank(IntEnum):
    LOSS = auto()  # My side's pieces, troops and fortresses.
    SETBACK = auto()  # My side's cards, points and markers.
    CONQUEST = auto()
    STATUS = auto()  # Another's card that now lies face up.
    GONE = auto()  # A card that lay face up.
    POINTS = auto()  # Those that a card gave.
    ADVANCE = auto()  # A friend's new piece, or an enemy's where little is at stake.
    BATTLE = auto()
    UPHEAVAL = auto()  # A change of sides, a victory box, the election or a winter's scores.
    MUSTER = auto()  # The new troops of others, and the generals who come back with them.
    CARD = auto()
    POLITICS = auto()
    RACE = auto()
    REST = auto()


@dataclass(frozen=True, slots=True)
class Item:
    rank: Rank
    text: str  # A whole sentence, without its full stop.
    short: str
    number: int  # The log position of its last line.
    seat: str | None = None  # Its subject.
    places: tuple[str, ...] = ()
    lost_at: tuple[str, ...] = ()  # Where any side lost a piece or troops, or mine a fortress.
    card: str | None = None  # The one that did it, or that was laid.
    gravity: int = 0  # Within its rank: a fortress before a general, and he before troops.
    answers: bool = False  # Another's reaction in the viewer's present turn, which is told first.
    is_fresh: bool = False  # It sways the war, and came after the viewer's last decision.
    is_mended: bool = False  # The general who was lost is back.
    is_seen: bool | None = None  # At an earlier decision. None if that does not move it.
    toll: tuple[Line, ...] = ()  # Its losses of troops.

    @property
    def is_urgent(self) -> bool:
        return self.answers or self.is_fresh or self.rank <= Rank.POINTS


@dataclass(frozen=True, slots=True)
class News:
    since: int  # A log position.
    items: tuple[Item, ...]  # Worst first.
    rest: tuple[Item, ...]  # What else others did, in its order and without the routine.

    @property
    def moments(self) -> tuple[Item, ...]:
        return self.items + self.rest

    @property
    def lost_at(self) -> frozenset[str]:
        """Where the viewer's side has lost something."""
        losses = (item for item in self.items if item.rank is Rank.LOSS)
        return frozenset(place for item in losses for place in item.lost_at)


def news_for(table: Table, seats: Collection[Seat]) -> News:
    """It lasts through the whole of their next turn. A spectator's is of the last two turns."""
    since = table.last_turn_ended(seats)
    if not seats:
        since = table.turn_starts(table.turn_began - 1)[0].number
    items: list[Item] = []
    view, turns = table.view(seats), log_turns(table, seats, since)
    lines = [line for turn in turns for line in turn.lines]
    for turn in turns:
        items += _Reader(table, seats, turn, view, lines).items()
        outbreak = next((line.number for line in turn.lines if line.rule in _OUTBREAK), None)
        if outbreak and table.last_decided(seats) > outbreak:  # The Prelude's cards were told then.
            items = [it for it in items if it.rank not in (Rank.POINTS, Rank.CARD, Rank.REST)]
    decided = table.last_decided(seats) if seats else table.log_position
    unseen = (line for line in lines if line.number >= decided)
    is_fresh = any(line.kind is Deed.CONQUER or _is_upheaval(line) for line in unseen)
    race = _race(table.race_before(since), table.race, table.turn_began)
    items += (replace(item, is_fresh=is_fresh) for item in race)
    ranked = (item for item in _added_up(table, items) if item.rank is not Rank.REST)
    return News(
        since,
        _in_order(sorted(ranked, key=_worst_first)),
        tuple(item for item in items if item.rank is Rank.REST),
    )


def _worst_first(item: Item) -> tuple[int, ...]:
    rank = Rank.MUSTER if item.is_mended else item.rank
    age = 0 if item.answers or item.is_fresh else 1 if item.is_seen is False else 2
    return (
        age,
        rank,
        -item.gravity,
        -len(item.lost_at),
        -item.number if item.is_seen else item.number,
    )


def _added_up(table: Table, items: Sequence[Item]) -> Iterator[Item]:
    """Many losses of troops by one of the others are one item, or two if some have been seen."""
    tolls: dict[tuple[str, bool | None], list[Item]] = {}
    for item in items:
        if item.rank is Rank.BATTLE and item.toll and item.toll[0].seat:
            tolls.setdefault((item.toll[0].seat, item.is_seen), []).append(item)
        else:
            yield item
    for (seat, _), some in tolls.items():
        if len(some) < _MANY:
            yield from some
            continue
        lines = sorted((line for item in some for line in item.toll), key=lambda it: it.number)
        troops = counted(sum(line.troops for line in lines), "troop")
        losses = listed([troops, *(line.fallen for line in lines if line.fallen)])
        places, short = _places(lines), f"{table.game.seat_names[seat]} loses {losses}"
        yield replace(
            max(some, key=lambda item: (item.is_fresh, item.gravity)),
            text=f"{short} at {listed(map(table.game.place_name, places))}",
            short=f"{short} in {counted(len(places), 'place')}",
            number=max(item.number for item in some),
            seat=seat,
            places=places,
            lost_at=places,
        )


def _is_upheaval(line: Line) -> bool:
    is_tally = line.kind in (Deed.VOTE, Deed.SCORE) and not (line.seat or line.points)
    return is_tally or line.kind in _UPHEAVALS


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


class _Reader:
    """Of one turn. Each line goes into one item at most."""

    def __init__(
        self, table: Table, seats: Collection[Seat], turn: Turn, view: Any, whole: Sequence[Line]
    ) -> None:
        """`whole` is all the news, since a later turn may undo what this one did."""
        self._returns = [line for line in whole if line.returned]
        self._arrivals = [line for line in whole if line.kind is Deed.PLACE and line.piece]
        self._departures = [line for line in whole if line.kind in (Deed.LOSE_PIECE, Deed.LIFT)]
        self._decided = table.last_decided(seats) if seats else table.log_position
        self._game, self._seats, self._turn, self._view = table.game, seats, turn, view
        self._side = table.game.side_of(seats)
        self._lines = [line for line in turn.lines if line.weight is not Weight.ROUTINE]
        self._told: set[int] = set()
        self._is_own = not set(turn.seats).isdisjoint(seats)
        self._began = table.turn_began
        self._effects = _effects(self._lines)
        self._answers = {  # The card behind each line of another's reaction in the viewer's turn.
            line: action
            for action, effects in self._effects.items()
            if self._is_own and action.kind is Deed.USE and action.seat not in seats
            for line in (action, *effects)
        }

    def items(self) -> list[Item]:
        """The order matters: a card or a battle is told with the loss that it caused."""
        return [
            *self._pieces_lost(),
            *self._battles(),
            *self._other_losses(),
            *self._setbacks(),
            *self._conquests(),
            *self._placings(),
            *self._picks(),
            *self._musters(),
            *self._cards_gone(),
            *self._cards_laid(),
            *self._points(),
            *self._cards(),
            *self._politics(),
            *self._rest(),
        ]

    def _untold(self, *kinds: Deed) -> list[Line]:
        left = (line for line in self._lines if line.number not in self._told)
        return [line for line in left if not kinds or line.kind in kinds]

    def _item(
        self,
        rank: Rank,
        lines: Sequence[Line],
        text: str = "",
        short: str = "",
        *,
        lost: Sequence[Line] = (),
        card: str | None = None,
        gravity: int = 0,
    ) -> Item:
        """The first line gives the subject, and the lines' own words any that are not given."""
        self._told.update(line.number for line in lines)
        answers = any(line in self._answers and line.number >= self._began for line in lines)
        number = max(line.number for line in lines)
        mended = self._mended(lines) if rank is Rank.LOSS else ""
        sways = any(
            line.kind in _DECISIVE
            or line.fallen
            or _is_upheaval(line)
            or (rank is Rank.LOSS and (line.troops or line.kind is Deed.ELIMINATE))
            for line in lines
        )
        sequel = mended + (self._there_now(lost) if rank is Rank.LOSS else "")
        return Item(
            rank,
            (text or self._said(lines)) + sequel,
            (short or self._briefly(lines[0])) + sequel,
            number,
            lines[0].seat,
            _places(lines),
            _places(lost),
            card or next((line.card for line in lines if line.card), None),
            gravity,
            answers,
            sways and number >= self._decided,
            bool(mended),
            number < self._decided if sways or any(it.kind in _DATED for it in lines) else None,
            tuple(line for line in lost if line.troops),
        )

    def _mended(self, lines: Sequence[Line]) -> str:
        fallen = listed(line.fallen for line in lines if line.fallen)
        later = (line.returned for line in self._returns if line.number > lines[-1].number)
        if not (back := listed(name for name in later if name in fallen)):
            return ""
        return " (back since)" if back == fallen else f" ({back} back since)"

    def _is_gone(self, arrival: Line) -> bool:
        return any(
            _same_piece(arrival, it) for it in self._departures if it.number > arrival.number
        )

    def _there_now(self, lost: Sequence[Line]) -> str:
        """Of each space that has been entered since a piece was lost there."""
        words = ""
        for loss in lost:
            came = [
                it for it in self._arrivals if it.place == loss.place and it.number > loss.number
            ]
            if not came or loss.kind is not Deed.LOSE_PIECE or loss.piece == _AIR_FORCE:
                continue
            names = [self._name(it.seat, short=True) for it in came if not self._is_gone(it)]
            where = f" {self._where([loss])}" if len(lost) > 1 else ""
            words += f";{where} now {f'held by {listed(names)}' if names else 'empty'}"
        return words

    # Words

    def _name(self, seat: str | None, *, short: bool = False) -> str:
        if not seat:
            return ""
        return self._game.short_name(seat) if short else self._game.seat_names[seat]

    def _title(self, card: str | None) -> str:
        return self._game.card(card).name if card else ""

    def _kind(self, card: str | None) -> str:
        return self._game.card(card).kind if card else ""

    def _said(self, lines: Iterable[Line], *, short: bool = False) -> str:
        parts, subject = [], None
        for line in lines:
            is_named = line.seat and line.seat != subject
            words = line.brief if short and line.brief and line.kind in _WORDED else line.text
            if line.kind is Deed.TENSION and line.tension and not line.seat:
                words = f"{line.brief}: tension {signed(line.tension)}"  # Its total may be old.
            parts.append(f"{self._name(line.seat, short=short)} {words}" if is_named else words)
            subject = line.seat
        return "; ".join(parts)

    def _briefly(self, line: Line) -> str:
        if line.brief and not line.seat and (line.kind is Deed.TRACK or _is_upheaval(line)):
            return line.brief
        if not (line.seat and line.brief):
            return self._said([line], short=True)
        name = self._name(line.seat, short=True)
        if line.kind is Deed.PLAY and line.card and line.weight is Weight.ACTION:
            return f"{name} plays {self._title(line.card)}"
        return f"{name}{'' if line.kind in _WORDED else ':'} {line.brief}"

    def _does(self, seat: str | None, verb: str, *, short: bool = False) -> str:
        is_you = tuple(self._seats) == (seat,)
        return f"You {verb}" if is_you else f"{self._name(seat, short=short)} {verb}s"

    def _loses(self, seat: str | None, *, short: bool = False) -> str:
        return self._does(seat, "lose", short=short)

    def _where(self, lines: Iterable[Line], *, in_sentence: bool = False) -> str:
        return listed(
            self._game.place_name(each, in_sentence=in_sentence) for each in _places(lines)
        )

    def _pieces(self, lines: Sequence[Line]) -> str:
        parts = []
        for some in _grouped(lines, lambda line: line.piece):
            piece, where = some[0].piece or "piece", self._where(some, in_sentence=True)
            parts.append(f"{plural(piece) if len(some) > 1 else one(piece)} in {where}")
        return listed(parts)

    def _toll(self, lines: Sequence[Line]) -> str:
        troops = counted(sum(line.troops for line in lines), "troop")
        return f"{self._loses(lines[0].seat)} {lines[0].fallen or troops}"

    def _ground(self, lines: Sequence[Line]) -> str:
        """A space is lost with its army or navy, but not with an air force."""
        flew = any(line.piece == _AIR_FORCE for line in lines)
        return self._pieces(lines) if flew else self._where(lines)

    # Losses

    def _card_lines(self, before: int) -> list[Line]:
        """The cards played or used so far, latest first."""
        lines = (each for each in reversed(self._lines) if each.number < before and each.card)
        actions = (each for each in lines if each.weight is Weight.ACTION)
        return [each for each in actions if each.kind in (Deed.PLAY, Deed.USE, Deed.PICK)]

    def _pieces_lost(self) -> Iterator[Item]:
        lost = [line for line in self._untold(Deed.LOSE_PIECE) if line.cause]
        for lines in _grouped(lost, lambda line: (line.seat, line.by, line.cause)):
            first, last = lines[0], lines[-1].number
            assert first.cause
            played = [each for each in self._card_lines(last) if each.card == first.cause][:1]
            battles = [
                each
                for each in self._untold(Deed.BATTLE)
                if each.number < last
                and each.against == first.seat
                and each.place in _places(lines)
            ]
            if first.seat not in self._side and first.by in self._seats:  # His own doing.
                self._told.update(each.number for each in (*lines, *battles))
                continue
            card, short = self._title(first.cause), self._loses(first.seat, short=True)
            short += f" {self._ground(lines)}"
            if first.by not in (None, first.seat):
                short += f" to {self._name(first.by, short=True)}"
            how = f"{self._name(first.by)} uses {card}"
            if played and played[0].kind is Deed.PLAY:
                how = f"{self._name(played[0].seat)} plays {card}"
            yield self._item(
                Rank.LOSS if first.seat in self._side else Rank.BATTLE,
                [*lines, *battles, *played],
                f"{self._loses(first.seat)} {self._pieces(lines)}: {how}",
                short if self._kind(first.cause) == "basic" else f"{short} ({card})",
                lost=lines,
                card=first.cause,
                gravity=_OWN if first.seat in self._seats else 0,
            )

    def _battles(self) -> Iterator[Item]:
        """The start of the first may lie before the news."""
        fights: list[list[Line]] = [[]]
        for line in self._untold(Deed.BATTLE, *_OUTCOMES):
            if line.kind is Deed.BATTLE:
                fights.append([line])
            elif line.kind is not Deed.PROTECT or line.place in _places(fights[-1]):
                fights[-1].append(line)
        for lines in filter(None, fights):
            first, last = lines[0], lines[-1].number
            defeats = [line for line in lines if line.kind is Deed.DEFEAT]
            if defeats or lines[-1].kind is Deed.TIE:
                start = first.number if first.kind is Deed.BATTLE else 0
                duel = (each for each in self._untold(*_DUEL) if each.weight is Weight.EFFECT)
                self._told.update(each.number for each in duel if start < each.number < last)
            if defeats:
                beaten = defeats[0]
                rank = Rank.LOSS if beaten.seat in self._side else Rank.BATTLE
                how = "at" if beaten.place == first.place else "attacking"
                short = f"{self._toll(defeats)} {how} {self._where([first])}"
                gravity = _GENERAL if beaten.fallen else _DEFEAT
                gravity += _OWN if beaten.seat in self._seats else 0
                yield self._item(rank, lines, short=short, lost=defeats, gravity=gravity)
            elif first.against and lines[-1].kind is Deed.TIE:
                sides = f"{self._name(first.seat)} and {self._name(first.against)}"
                yield self._item(Rank.BATTLE, lines, short=f"{sides} tie at {self._where(lines)}")
            elif first.seat not in self._seats and (saving := self._saving(lines)):
                attacker = self._name(first.seat, short=True)
                short = (
                    f"{attacker} battles {self._where(lines)}: {self._title(saving.card)} saves it"
                )
                cards = [
                    each for each in self._card_lines(first.number)[:1] if self._is_basic(each)
                ]
                told = [*lines[:-1], saving, lines[-1]]
                yield self._item(Rank.BATTLE, [*told, *cards], self._said(told), short)
            elif first.seat not in self._seats and (first.against or first.kind is Deed.TIE):
                yield self._item(Rank.BATTLE, lines)

    def _saving(self, fight: Sequence[Line]) -> Line | None:
        """The card that kept a piece from being lost in it."""
        if fight[-1].kind is not Deed.PROTECT or not fight[-1].piece:
            return None
        cards = self._card_lines(fight[-1].number)[:1]
        return next((each for each in cards if each.number > fight[0].number), None)

    def _other_losses(self) -> Iterator[Item]:
        lost = self._untold(Deed.LOSE_PIECE, Deed.LOSE_TROOPS, Deed.ELIMINATE)
        for lines in _grouped(lost, _one_loss):
            first, text, short = lines[0], "", ""
            loser = first.against if first.kind is Deed.ELIMINATE else first.seat
            if first.kind is Deed.ELIMINATE:
                short = f"{self._loses(loser)} {self._pieces(lines)}"
            elif first.troops:
                short = f"{self._toll(lines)} ({first.reason})"
            elif first.reason:
                text = f"{self._loses(loser)} {self._pieces(lines)}: {first.reason}"
                short = f"{self._loses(loser, short=True)} {self._ground(lines)} ({first.reason})"
            elif used := [
                each for each in self._card_lines(first.number)[:1] if each.kind is Deed.USE
            ]:
                card = f" ({self._title(used[0].card)})"
                text, short = self._said(lines) + card, self._briefly(first) + card
            if loser in self._side or (loser and first.seat not in self._seats):
                rank = Rank.LOSS if loser in self._side else Rank.BATTLE
                gravity = _GENERAL if first.fallen else _WANT
                gravity += _OWN if loser in self._seats else 0
                yield self._item(rank, lines, text, short, lost=lines, gravity=gravity)

    def _setbacks(self) -> Iterator[Item]:
        setbacks = [line for line in self._untold(*_SETBACKS) if line.seat in self._side]
        for lines in _grouped(setbacks, lambda it: (self._blamed(it), it.seat in self._seats)):
            text, short, card = self._said(lines), self._said(lines, short=True), None
            if cause := self._blamed(lines[0]):
                text += f": {self._name(cause.seat)} {cause.text}"
                short += f" ({self._title(cause.card)})"
                lines, card = [*lines, cause], cause.card
            gravity = _OWN if lines[0].seat in self._seats else 0
            yield self._item(Rank.SETBACK, lines, text, short, card=card, gravity=gravity)

    def _blamed(self, setback: Line) -> Line | None:
        """The enemy's card. In his turn a friend's can only have answered it."""
        if setback.kind is Deed.LOSE_MARKERS:
            return None
        cards = self._card_lines(setback.number)
        if not set(self._turn.seats).isdisjoint(self._side):
            cards = cards[:1]
        return next((line for line in cards if line.seat not in self._side), None)

    # The gains of others

    def _conquests(self) -> Iterator[Item]:
        taken = [
            line
            for line in self._untold(Deed.CONQUER)
            if line.seat not in self._seats or line.number < self._began
        ]
        for lines in _grouped(taken, lambda line: (line.seat, line.against)):
            taker, loser, towns = self._name(lines[0].seat), lines[0].against, self._where(lines)
            if loser in self._side:
                text = f"{self._loses(loser)} {towns} to {taker}"
                gravity = _FORTRESS + (_OWN if loser in self._seats else 0)
                yield self._item(Rank.LOSS, lines, text, text, lost=lines, gravity=gravity)
            else:
                short = f"{self._does(lines[0].seat, 'take')} {towns}"
                text = f"{short} from {self._name(loser)}" if loser else short
                yield self._item(Rank.CONQUEST, lines, text, short)

    def _placings(self) -> Iterator[Item]:
        """Of both sides, but for the viewer's own doing. What is gone again comes last."""
        placed = [it for it in self._untold(Deed.PLACE) if it.piece and not self._is_my_doing(it)]
        for lines in _grouped(
            placed, lambda it: (it.seat, it.reinforces, self._is_gone(it), self._named_cause(it))
        ):
            first = lines[0]
            verb = "reinforce" if first.reinforces else "retake" if self._regains(lines) else "take"
            text = f"{self._does(first.seat, 'place')} {self._pieces(lines)}"
            short = f"{self._does(first.seat, verb, short=True)} {self._where(lines)}"
            cards = [card for line in lines for card in self._card_lines(line.number)[:1]]
            cards = list(filter(self._is_basic, cards))
            if cause := self._named_cause(first):
                text += f": {self._said([cause])}"
                short += f" ({self._title(cause.card)})"
                cards = [cause]
            stake = max(self._game.stake(self._view, self._seats, each) for each in _places(lines))
            rank = Rank.CONQUEST if stake and not first.reinforces else Rank.ADVANCE
            if self._is_gone(first):
                rank, text, short = Rank.REST, f"{text}; gone since", f"{short}; gone since"
            elif first.seat in self._side:
                rank, stake = Rank.CONQUEST if first.seat in self._seats else Rank.ADVANCE, 0
            yield self._item(rank, [*lines, *cards], text, short, gravity=stake)

    def _is_my_doing(self, line: Line) -> bool:
        return line.seat in self._side and (self._side_s_card(line) or line).seat in self._seats

    def _side_s_card(self, line: Line) -> Line | None:
        """The latest before it, since an enemy's reaction may lie between."""
        return next((it for it in self._card_lines(line.number) if it.seat in self._side), None)

    def _named_cause(self, placing: Line) -> Line | None:
        """An answer to the viewer's move, or a friend's card, which no other item names."""
        if placing.seat not in self._side:
            return self._answers.get(placing)
        card = self._side_s_card(placing)
        return card if card and not self._is_basic(card) else None

    def _regains(self, placings: Sequence[Line]) -> bool:
        return all(
            any(_same_piece(line, it) for it in self._departures if it.number < line.number)
            for line in placings
        )

    def _musters(self) -> Iterator[Item]:
        gains = [line for line in self._untold(Deed.GAIN_TROOPS) if line.seat not in self._seats]
        for lines in _grouped(gains, lambda line: (line.seat, line.rule)):
            key = lines[0].seat, lines[0].rule
            lines += [line for line in self._untold(Deed.PLACE) if (line.seat, line.rule) == key]
            yield self._item(Rank.MUSTER, lines, short=self._said(lines))

    def _is_basic(self, line: Line) -> bool:
        return self._kind(line.card) == "basic"

    # Cards

    def _with_effects(self, action: Line) -> list[Line]:
        """Those that are not yet told."""
        effects = (each for each in self._effects.get(action, ()) if each.number not in self._told)
        return [action, *effects]

    def _cards_gone(self) -> Iterator[Item]:
        """A History card that lay face up is discarded by its use."""
        for line in self._lines:
            kind, is_told = self._kind(line.card), line.number in self._told
            if line.kind is Deed.USE and kind == "history":
                lines = self._with_effects(line)
                text = f"{self._said(lines)}; the card is discarded"
                yield self._item(
                    Rank.GONE, lines, text, f"{self._said(lines, short=True)}; card gone"
                )
            elif not is_told and line.weight is Weight.EFFECT and (line.kind, kind) in _LEAVING:
                yield self._item(Rank.GONE, [line])

    def _cards_laid(self) -> Iterator[Item]:
        face_up = self._game.face_up(self._view)
        for line in self._lines:
            if line.seat in self._seats or not line.card:
                continue
            if line.kind is Deed.LAY and line.number not in self._told:
                yield self._item(Rank.STATUS, [line])
            elif line.kind is Deed.PLAY and line.card in face_up:
                laid = f"lays {self._title(line.card)} face up"
                text, short = (f"{self._name(line.seat, short=it)} {laid}" for it in (False, True))
                yield self._item(Rank.STATUS, [line], text, short)

    def _points(self) -> Iterator[Item]:
        for line in self._untold(Deed.SCORE):
            if line.cause and not (self._is_own and line.seat in self._seats):
                cards = [each for each in self._card_lines(line.number) if each.card == line.cause]
                title = self._title(line.cause)
                text = (
                    f"{self._does(line.seat, 'score')} {counted(line.points, 'point')} for {title}"
                )
                short = f"{self._does(line.seat, 'score', short=True)} {line.points} ({title})"
                yield self._item(Rank.POINTS, [line, *cards[:1]], text, short, card=line.cause)

    def _cards(self) -> Iterator[Item]:
        for line in self._untold(Deed.LAY, Deed.PLAY, Deed.USE):
            is_own_reaction = (
                line.kind is Deed.USE and line.seat in self._seats and not self._is_own
            )
            if self._answers.get(line) is line or is_own_reaction:
                lines = self._with_effects(line)
                yield self._item(Rank.CARD, lines, short=self._said(lines, short=True))
            elif line.seat in self._side or self._is_basic(line):
                continue
            elif line.kind is Deed.LAY or line.weight is Weight.ACTION:
                yield self._item(Rank.CARD, [line])

    def _picks(self) -> Iterator[Item]:
        return (self._pick(line) for line in self._untold(Deed.PICK) if line.seat not in self._side)

    def _pick(self, pick: Line) -> Item:
        """With what the card did, even where that is an item of its own as well."""
        after = (line for line in self._lines if line.number > pick.number)
        own = takewhile(lambda line: line.kind not in (Deed.PICK, Deed.AUCTION), after)
        did = [line for line in own if line.kind in _PICKED and line.rule != _SETTLING]
        joint = f"{self._said([pick])}: " if did else self._said([pick])
        done = [line for line in did if line.kind is not Deed.NOTHING]
        briefs = "; ".join(map(self._briefly, done or did))
        rank = Rank.MUSTER if any(line.kind is Deed.GAIN_TROOPS for line in did) else Rank.CARD
        return self._item(rank, [pick, *did], joint + self._said(did), joint + briefs)

    def _politics(self) -> Iterator[Item]:
        for line in filter(_is_upheaval, self._untold()):
            gravity = _FORTRESS if line.kind in (Deed.ALLIANCE, Deed.VOTE) else _WANT
            yield self._item(Rank.UPHEAVAL, [line], gravity=gravity)
        for line in self._untold(*_POLITICS):
            if line.seat not in self._seats:
                yield self._item(Rank.POLITICS, [line])

    def _rest(self) -> Iterator[Item]:
        # The race tells the points.
        for entry in digest(line for line in self._untold() if line.points <= 0):
            lines = [
                line
                for line in (entry.action, *entry.effects)
                if line.seat not in self._seats and line.weight is not Weight.HEADING
            ]
            if lines:
                yield self._item(Rank.REST, lines)


def _effects(lines: Iterable[Line]) -> dict[Line, list[Line]]:
    """What came of each action. Points that no card gave are left to the race."""
    found: dict[Line, list[Line]] = {}
    effects: list[Line] = []
    for line in lines:
        if line.weight is not Weight.EFFECT:
            found[line] = effects = []
        elif line.cause or (line.points <= 0 and not line.reason):
            effects.append(line)
    return found


def _one_loss(line: Line) -> Hashable:
    """A seat's trains are told together, and so is what it loses by one rule."""
    if line.kind is Deed.ELIMINATE or ((line.troops or line.reason) and not line.fallen):
        return line.seat, line.against, line.rule
    return line.number


def _same_piece(first: Line, second: Line) -> bool:
    return (first.seat, first.place, first.piece) == (second.seat, second.place, second.piece)


def _places(lines: Iterable[Line]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(line.place for line in lines if line.place))


def _grouped(lines: Iterable[Line], key: Callable[[Line], Hashable]) -> list[list[Line]]:
    groups: dict[Hashable, list[Line]] = {}
    for line in lines:
        groups.setdefault(key(line), []).append(line)
    return list(groups.values())
