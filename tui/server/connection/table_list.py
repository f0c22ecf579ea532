"""The lobby's list: my games with those that wait for me first, then tables to join or watch."""

from dataclasses import dataclass

from engine.core.words import counted, listed
from saves.server.tables import TableInfo
from tui.drawing.text import Row, Span
from tui.server.connection import clocks, presence, proposals
from tui.server.connection.base import Connection
from tui.server.connection.keeping import holder_of
from tui.server.state import ServerState
from tui.server.tables import invitations, open_cards, places, results, timing, wants

_MOST_OF_OTHERS = 100


@dataclass(frozen=True, slots=True)
class Listing:
    heading: str
    code: str
    verb: str
    own: bool

    @property
    def seats_him(self) -> bool:
        return self.verb == "join"


def listings(state: ServerState, player: str) -> list[Listing]:
    def rank(info: TableInfo) -> tuple[bool, bool, int]:
        return not wants.of(info, player, state.clock.running()), bool(info.outcome), -info.changed

    name, own = state.name_of(player), sorted(state.tables.of(player), key=rank)
    others = sorted(
        (
            info
            for info in state.tables.values()
            if info.listed and not (info.outcome or places.is_among_games(info, player))
            if info.started or places.open_to(info, name)
        ),
        key=lambda info: (info.started, -info.changed),
    )
    return [
        *(Listing("My games", info.code, "go there", True) for info in own if not info.outcome),
        *(Listing("My games", code, "go there", True) for code in state.tables.unread_of(player)),
        *(
            Listing("To watch", info.code, "watch", False)
            if info.started
            else Listing("To join", info.code, "join", False)
            for info in others[:_MOST_OF_OTHERS]
        ),
        *(Listing("My finished games", info.code, "look", True) for info in own if info.outcome),
    ]


def go_to(connection: Connection, listing: Listing) -> None:
    """Do what its verb says, and no more."""
    if listing.seats_him:
        connection.join(listing.code)
    else:
        connection.enter(listing.code)


def cells(state: ServerState, code: str, player: str) -> tuple[Row, Row, Row]:
    """What it is, who plays, and how it stands."""
    info = state.tables.get(code)
    if info is None:
        return [("A damaged table", "bold text")], [(code, "text")], _damage(state, code)
    names = [state.name_of(each.player) for each in info.places if each.player not in ("", player)]
    own = places.place_of(info, player)
    people = "alone" if info.started else ""
    if names:
        people = f"with {listed(names)}" if own else listed(names)
    title = presence.title_of(info)
    return [(title, "bold text")], [(people, "text")], _standing(state, info, player)


def _damage(state: ServerState, code: str) -> Row:
    damage = state.tables.damaged.get(code)
    return [(f"cannot be read: {damage.what}", "warn")] if damage else []


def _after_the_game(info: TableInfo, player: str) -> Row:
    if open_cards.asks(info, player):
        return [("lay the cards open?", "bold warn"), (" ", "")]
    own = places.place_of(info, player)
    if not (own and results.counts_for(info, own)):
        return []
    return [("won: ", "good")] if results.has_won(info, own) else [("lost: ", "text")]


def _standing(state: ServerState, info: TableInfo, player: str) -> Row:
    if damage := _damage(state, info.code):
        return damage
    if info.outcome:
        return [*_after_the_game(info, player), (info.outcome, "dim")]
    if places.is_kept_for(info, player):
        return [("a place is kept for you", "bold warn")]
    if asked := proposals.put_to(state, info, player):
        return [(" your answer ", "bold ink on lit"), (f" {' '.join(asked.values())}", "text")]
    if not info.started:
        if not (found := places.open_to(info, state.name_of(player))):
            kept = [*places.expected(info), *places.open_places(info)]
            return [(f"waiting for {listed(holder_of(state, each) for each in kept)}", "dim")]
        free = counted(len(found), "open place")
        then = ", then a bot" if info.steps_in else " a move"
        return [(free, "warn"), (f"; {timing.limit_of(info)}{then}", "dim")]
    if not places.place_of(info, player) and invitations.wants_a_player(info):
        return [("a seat to take over", "warn"), (f"; {info.progress}", "dim")]
    if (own := places.playing(info, player)) and own.stand_in:
        return [("a bot plays for you", "warn"), (f"; {info.progress}", "dim")]
    if player in places.awaited(info):
        left = _before_progress(clocks.own_time(state, info, player))
        return [(" your move ", "bold ink on lit"), (" ", ""), *left, (info.progress, "text")]
    awaited = listed(state.name_of(place.player) for place in presence.awaited_in_public(info))
    if not awaited:
        return [(info.progress, "dim")]
    left = _before_progress(clocks.time_left(state, clocks.shown_to(info, player) if own else ()))
    return [(f"{awaited} to move; ", "dim"), *left, (info.progress, "dim")]


def _before_progress(left: Span) -> Row:
    return [left, ("; ", "dim")] if left[0] else []
