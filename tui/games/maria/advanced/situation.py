"""The political situation in words, for the table, its page of details and plain text."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Self

from engine.core.contract import Seat
from engine.maria.advanced.view import AdvancedView
from engine.maria.advanced_state import Kind
from engine.maria.atlas import MAPS
from engine.maria.deals.view import TermView
from engine.maria.income import COMPULSORY_SUBSIDIES
from engine.maria.politics.tracks import TRACKS
from engine.maria.powers import FRANCE, PRUSSIA
from engine.maria.queries import diplomacy
from engine.maria.queries.diplomacy import Marker, Promise
from engine.maria.queries.politics import Way
from engine.maria.queries.standing import nearest_to_winning
from tui.drawing.grid import Box
from tui.drawing.text import Row, clip, joined, wrap
from tui.games.maria.advanced.deal_words import KINDS
from tui.games.maria.advanced.tracks import boxes_in_words, destinations, marker_rows
from tui.games.maria.advanced.victory import votes_line
from tui.games.maria.names import NAMES, SHORT_NAMES, card_span, power_span

_PAGE_COLUMNS = 74  # Inside the smallest window.
_PROMISE_ROWS = 4
_NOBODY_NEUTRAL = " Nobody is neutral ", "dim"


@dataclass(frozen=True, slots=True)
class Situation:
    """In brief. It stays equal for as long as its words do, however the pieces move."""

    markers: list[Marker]
    neutral: str
    promises: list[Row]  # Those that bind the viewer come first.
    peace: str
    votes: Row
    election_is_due: bool
    subsidised: bool

    @classmethod
    def of(cls, view: AdvancedView, seats: Collection[Seat]) -> Self:
        neutral = (
            f"{NAMES[power]} to turn {view.neutral_until}" if power == PRUSSIA.id else NAMES[power]
            for power in diplomacy.neutrals(view)
        )
        promises = _promises_in_brief(view, diplomacy.promises(view, seats))
        markers, peace, due = diplomacy.markers(view), peace_words(view), view.college.due
        subsidy = bool(diplomacy.compulsory_subsidy(view))
        return cls(markers, ", ".join(neutral), promises, peace, votes_line(view), due, subsidy)

    def _promise_rows(self, room: int) -> list[Row]:
        rows: list[Row] = []
        for count, promise in enumerate(self.promises):
            more = wrap(promise, room, 2)
            if rows and len(rows) + len(more) > _PROMISE_ROWS:
                return [*rows, [(f"and {len(self.promises) - count} more (o)", "warn")]]
            rows += more
        return rows

    def _rows(self, room: int, ways: Collection[Way] = ()) -> list[Row]:
        markers = [row for each in self.markers for row in marker_rows(each, ways, room)]
        peace = wrap([(self.peace, "text")], room, 2) if self.peace else []
        votes = wrap(self.votes, room, 2) if self.election_is_due else []
        return markers + self._promise_rows(room) + peace + votes

    def height(self, columns: int) -> int:
        return len(self._rows(columns - 4)) + 2

    def draw(self, box: Box, ways: Collection[Way] = ()) -> None:
        note = destinations(self.markers, ways) or [("◄ ► one box further", "dim")]
        inside = box.frame("Politics", clip(note, box.width - 14))
        rows, votes = self._rows(inside.width, ways), wrap(self.votes, inside.width, 2)
        if len(rows) > inside.height:
            rows[inside.height - 1 :] = [[("and more (o)", "warn")]]
        elif not self.election_is_due and len(rows + votes) <= inside.height:
            rows += votes
        inside.write_rows(rows)
        neutral = (f" Neutral: {self.neutral} ", "text") if self.neutral else _NOBODY_NEUTRAL
        bound = "" if self.promises else "no promises"
        if self.subsidised:
            bound = f"France's subsidy until turn {COMPULSORY_SUBSIDIES}"
        box.caption(box.height - 1, [neutral], [(bound, "dim")] if bound else [])


def _gist(view: AdvancedView, term: TermView) -> str:
    if term.kind == Kind.VOTE:
        return f"a vote for {view.college.candidates[term.detail]}"
    if term.kind == Kind.TRACK:
        track, way = term.detail.split(":")
        return f"{TRACKS[track]} marker {way}"
    return KINDS[term.kind] + (f" in {MAPS[term.detail]}" if term.detail in MAPS else "")


def _promises_in_brief(view: AdvancedView, promises: Iterable[Promise]) -> list[Row]:
    """One row for all that a power owes another until the same turn."""
    owed: dict[tuple[str, str, int, bool], list[str]] = {}
    for each in promises:
        term = each.term
        parties = term.by, term.to, term.last_turn, each.binds_me
        owed.setdefault(parties, []).append(_gist(view, term))
    return [
        [
            (SHORT_NAMES[by], f"bold {by}"),
            (f" owes {SHORT_NAMES[to]} until turn {turn}: ", "warn" if binds_me else "text"),
            (", ".join(gists), "text"),
        ]
        for (by, to, turn, binds_me), gists in owed.items()
    ]


def peace_words(view: AdvancedView) -> str:
    """Empty unless Prussia holds all that it would annex."""
    if not view.can_offer_peace:
        return ""
    changes = (
        f"{NAMES[power]} " + (f"stays at {now}" if now == then else f"{now}→{then}")
        for power, (now, then) in diplomacy.pools_after_peace(view).items()
        if now != then or power == PRUSSIA.id
    )
    return f"Pools after a peace: {', '.join(changes)}."


def standing_sentences(view: AdvancedView, seats: Collection[Seat]) -> list[str]:
    """Who is closest to winning and who is neutral, the promises, and a peace."""
    neutral = diplomacy.neutrals(view).values() or ["Nobody is neutral"]
    owed = [(each.binds_me, each.term.in_full) for each in diplomacy.promises(view, seats)]
    if subsidy := diplomacy.compulsory_subsidy(view):
        owed.append((view.powers[FRANCE.id].seat in seats, subsidy))
    promises = [f"Binds you: {words}" if binds_me else words for binds_me, words in owed]
    told = [
        nearest_to_winning(view),
        *neutral,
        *(promises or ["No promise or subsidy is in force"]),
    ]
    return [f"{each}." for each in told] + ([peace] if (peace := peace_words(view)) else [])


def politics_page(view: AdvancedView, seats: Collection[Seat]) -> list[Row]:
    politics = view.politics
    rows: list[Row] = [
        [("The markers", "bold lit"), ("  ◄ ► what one box left or right would change", "dim")],
        *(row for each in diplomacy.markers(view) for row in marker_rows(each, (), _PAGE_COLUMNS)),
        [],
        *([(each, "text")] for each in standing_sentences(view, seats)),
    ]
    for power, bidder in politics.bidders.items():
        if bidder.saved:
            cards = joined(([card_span(card)] for card in bidder.saved), " ")
            rows.append(
                [power_span(power), (f" has influence {bidder.influence}: ", "text"), *cards]
            )
    if politics.names_trump:
        rows.append(
            [(f"{NAMES[politics.names_trump]} won the latest battle, and names trump.", "text")]
        )
    return [*rows, *boxes_in_words(view)]
