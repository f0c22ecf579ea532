"""A view as a state, so that the rules can be asked about it."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from engine.maria.board import set_of
from engine.maria.powers import POWER_BY_ID
from engine.maria.state import March, State
from engine.maria.view import View

Query = TypeVar("Query", bound=Callable[..., object])


def once(query: Query) -> Query:
    """The view keeps the answer for as long as it lasts, so no caller may change that."""

    @wraps(query)
    def asked(view: View, *arguments: Any, **named: Any) -> object:
        question = asked, arguments, *named.items()
        if question not in view.answers:
            view.answers[question] = query(view, *arguments, **named)
        return view.answers[question]

    return cast(Query, asked)


def public_state(view: View) -> State:
    """It has the pieces, hussars and markers, but no troops, cards or decisions."""
    return _rebuilt(view).copy()


@once
def _rebuilt(view: View) -> State:
    edition = view.edition
    state, cities = State(edition, 0), edition.board.by_id
    state.two_player = view.two_player
    for city, force in view.forces.items():
        for name in force.pieces:
            state.place(edition.by_id[name], cities[city])
    for name, piece in view.pieces.items():
        state.face_down |= piece.face_down << edition.by_id[name].number
        state.moved |= piece.moved << edition.by_id[name].number
    for city, fortress in view.fortresses.items():
        state.hand_over(cities[city], POWER_BY_ID[fortress.controller], marker=fortress.marker)
        if fortress.question:
            state.questions += ((cities[city], POWER_BY_ID[fortress.question]),)
    state.hussars = set_of(cities[city] for city in view.hussars)
    if march := view.march:
        path = tuple(cities[city] for city in march.path)
        state.march = March(edition.by_id[march.piece], march.forced, path, march.main_only)
    state.rules.restore(state, view)
    return state
