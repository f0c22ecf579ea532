"""What some seats may know, built up field by field (B94 to B99, P41 to P43)."""

from collections.abc import Collection
from dataclasses import InitVar, dataclass
from functools import reduce
from operator import or_
from typing import Any

from engine.core.contract import Seat
from engine.core.piles import ids
from engine.core.views import UnderEdition
from engine.prelude.state import PreludeCards, view_cards
from engine.ww2.countries import ARMY, COUNTRIES, MINORS, NAVY, Country, Team
from engine.ww2.edition import Edition
from engine.ww2.hand import in_kind_order
from engine.ww2.piles import once_played
from engine.ww2.spaces import CROSSINGS, IDS, LAND, SEA, STRAITS, space_ids
from engine.ww2.state import Phase, Pile, State
from engine.ww2.turn import income


@dataclass(frozen=True, slots=True)
class Secrets:
    hand: tuple[str, ...]
    responses: tuple[str, ...]
    discards: tuple[str, ...]  # Those that nobody else has seen.
    deck_top: tuple[str, ...]  # As far as it has been seen.
    bolsters: tuple[str, ...]  # Those that lie face down.


@dataclass(frozen=True, slots=True)
class Forces:
    """A country on the map."""

    team: str
    armies: tuple[str, ...]
    navies: tuple[str, ...]
    unsupplied: tuple[str, ...]
    reserve_armies: int
    reserve_navies: int
    income: int
    home_occupied: bool
    home: str
    air_forces: tuple[str, ...]
    reserve_air_forces: int


@dataclass(frozen=True, slots=True)
class CountryView(Forces):
    hand_size: int
    deck_size: int
    discard_size: int
    played: tuple[str, ...]  # The discards that everyone has seen.
    once_played: tuple[str, ...]  # Those too, but some may have been taken back unseen.
    shown_in_hand: tuple[str, ...]  # The cards that everyone knows it to hold,
    shown_on_top: tuple[str, ...]  # and to have on top of its deck.
    statuses: tuple[str, ...]
    responses: int
    bolsters: int
    prelude: PreludeCards
    secrets: Secrets | None


@dataclass(frozen=True)
class View(UnderEdition[Edition]):
    phase: str
    round: int  # 0 before the war.
    turn: Seat | None
    step: str | None
    tension: int
    tension_by_turn: tuple[int, ...]
    score: dict[str, int]
    scores_by_round: tuple[tuple[int, int], ...]
    straits: dict[str, str]  # Each anchor, and the team that may pass.
    countries: dict[Seat, CountryView]
    total_war: bool
    minors: dict[str, Forces]  # France and China, with Total War.
    crossings: tuple[str, ...]  # Those that a card has opened to the Axis.
    supply_spaces: tuple[str, ...]  # For at least one country.
    under: InitVar[Edition | None] = None

    @property
    def forces(self) -> dict[str, Forces]:
        return {**self.countries, **self.minors}


def view(state: State, seats: Collection[Seat]) -> View:
    turns = {Phase.PRELUDE: COUNTRIES[state.prelude.turn].seat, Phase.WAR: state.turn.seat}
    axis_straits = state.board.open[Team.AXIS]
    return View(
        phase=state.phase.value,
        round=state.round,
        turn=turns.get(state.phase),
        step=state.step.value if state.phase is Phase.WAR else None,
        tension=state.prelude.tension,
        tension_by_turn=state.prelude.track,
        score={team.id: state.score[team] for team in Team},
        scores_by_round=state.scores_by_round,
        straits={
            IDS[anchor]: (Team.AXIS if axis_straits >> anchor & 1 else Team.ALLIES).id
            for _, anchor, _ in STRAITS
        },
        countries={
            country.seat: _country(state, country, country.seat in seats) for country in COUNTRIES
        },
        total_war=state.edition.total_war,
        minors={
            country.seat: Forces(**_forces(state, country))
            for country in MINORS
            if country in state.edition.countries
        },
        crossings=tuple([each.name for each in CROSSINGS if axis_straits >> each.anchor & 1]),
        supply_spaces=space_ids(reduce(or_, state.board.geography.stars)),
        under=state.edition,
    )


def _forces(state: State, country: Country) -> dict[str, Any]:
    board = state.board
    return {
        "team": country.team.id,
        "armies": space_ids(board.pieces[country] & LAND),
        "navies": space_ids(board.pieces[country] & SEA),
        "unsupplied": space_ids(board.unsupplied(country)),
        "reserve_armies": board.reserve(country, ARMY),
        "reserve_navies": board.reserve(country, NAVY),
        "income": income(state, country),
        "home_occupied": board.home_occupied(country),
        "home": IDS[board.home(country)],
        "air_forces": space_ids(board.air[country]),
        "reserve_air_forces": board.air_reserve(country) if state.edition.total_war else 0,
    }


def _country(state: State, country: Country, own: bool) -> CountryView:
    known = state.known[country]
    return CountryView(
        **_forces(state, country),
        hand_size=len(state.hands[country]),
        deck_size=len(state.decks[country]),
        discard_size=len(state.discards[country]) + len(state.played[country]),
        played=ids(state.played[country]),
        once_played=ids(once_played(state, country)),
        shown_in_hand=ids(known.shown_hand),
        shown_on_top=ids(state.decks[country][: known.shown_top]),
        statuses=ids(state.statuses[country]),
        responses=len(state.responses[country]),
        bolsters=len(state.bolsters[country]),
        prelude=view_cards(state.prelude, country, own=own),
        secrets=_secrets(state, country) if own else None,
    )


def _secrets(state: State, country: Country) -> Secrets:
    return Secrets(
        hand=_sorted(state.hands[country]),
        responses=ids(state.responses[country]),
        discards=_sorted(state.discards[country]),
        deck_top=ids(state.decks[country][: state.known[country].top]),
        bolsters=ids(state.bolsters[country]),
    )


def _sorted(pile: Pile) -> tuple[str, ...]:
    return ids(in_kind_order(pile))
