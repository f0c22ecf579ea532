"""Replaying a playout to see what happened in it. States are compared, since events cost more."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from engine.bots.analysis import Playout
from engine.reasons.comparing import MOST_DEALS, Trace
from engine.reasons.ww2.move import Move
from engine.ww2.board import Board
from engine.ww2.card import Card
from engine.ww2.countries import BY_SEAT, EVERY_COUNTRY, Country
from engine.ww2.effects.targeting import PickSpace
from engine.ww2.play_step import REALLOCATE
from engine.ww2.spaces import Space, members
from engine.ww2.state import Phase, State


class What(Enum):
    ENTERS = auto()
    IS_REMOVED = auto()
    STARVES = auto()  # It loses pieces for lack of supply.
    PLAYS_AGAIN = auto()  # The player has another Prelude turn.
    WINS = auto()  # The country's side.


class Fact(NamedTuple):
    what: What
    country: Country
    space: Space = -1


class How(NamedTuple):
    at_once: bool = False  # In the turn of the decision.
    turn: Country | None = None
    card: Card | None = None  # The one that did it.
    is_fetched: bool = False  # Whether the country on turn had reallocated.
    space: Space = -1  # Of the first piece to starve.


Traces: TypeAlias = list[Trace[Fact, How]]


def traces(move: Move) -> Traces:
    return [_replayed(move, each) for each in move.answer.playouts[:MOST_DEALS]]


def map_facts(was: Board, now: Board) -> Iterator[Fact]:
    for country, before, after in zip(EVERY_COUNTRY, was.pieces, now.pieces, strict=True):
        if before != after:
            yield from (Fact(What.ENTERS, country, space) for space in members(after & ~before))
            yield from (Fact(What.IS_REMOVED, country, space) for space in members(before & ~after))


def _turn(state: State) -> tuple[Phase, int, int]:
    if state.phase is Phase.PRELUDE:
        return state.phase, len(state.prelude.track), state.prelude.turn
    return state.phase, state.round, state.turn


def _replayed(move: Move, playout: Playout) -> Trace[Fact, How]:
    game, you, state = move.case.game, move.you, playout.start.copy()
    facts: dict[Fact, How] = {}
    meant = set(map_facts(move.state.board, move.after.board))
    first = turn = _turn(state)
    acting: list[Card | None] = [None, None]  # Each team's latest card in this turn.
    is_fetched = False
    fresh: set[Fact] = set()  # The pieces that came in this turn.
    for seat, option in playout.moves:
        if turn != (turn := _turn(state)):
            acting, fresh, is_fetched = [None, None], set(), False
        country, decision, board = BY_SEAT[seat], state.asked[seat][0], state.board
        verb, _, name = option.partition(" ")
        is_fetched |= option == REALLOCATE
        if verb in ("play", "use", "lay"):
            acting[country.team] = state.edition.cards[country].get(name)
        elif isinstance(decision, PickSpace):
            acting[country.team] = decision.use.card
        game.apply(state, seat, option)
        if state.board.pieces != board.pieces:
            for fact in map_facts(board, state.board):
                own, space = fact.country, fact.space
                if fact.what is What.ENTERS:
                    cause = acting[own.team]
                    fresh |= {fact} - facts.keys()
                elif verb == "lift" and country is own.controller:
                    continue
                elif fact not in meant and _starved(fact, state.board, turn):
                    fact, cause = Fact(What.STARVES, own), None
                elif (arrival := fact._replace(what=What.ENTERS)) in fresh:
                    fresh.remove(arrival)  # An ambush: it never held the space.
                    del facts[arrival]
                    continue
                else:
                    cause = acting[own.enemy]
                facts.setdefault(
                    fact, How(turn == first, EVERY_COUNTRY[turn[2]], cause, is_fetched, space)
                )
        now = _turn(state)
        if now[0] is Phase.PRELUDE and now[2] == you and now != first:
            facts[Fact(What.PLAYS_AGAIN, you)] = How()
    if (result := game.result(state)) and result.winner:
        winner = next(each for each in (you, *EVERY_COUNTRY) if each.team.id == result.winner)
        facts[Fact(What.WINS, winner)] = How()
    return facts


def _starved(fact: Fact, now: Board, turn: tuple[Phase, int, int]) -> bool:
    """In its own turn, and where it would have no supply, whatever else that move changed."""
    country, space = fact.country, fact.space
    if turn[0] is not Phase.WAR or turn[2] != country.controller:
        return False
    return bool(now.with_piece(country, space).unsupplied(country) >> space & 1)
