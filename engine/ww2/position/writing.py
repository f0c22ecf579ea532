"""Describing a state as a position."""

from typing import Any

from engine.core.contract import Position
from engine.core.piles import ids
from engine.core.positions import if_any
from engine.prelude.position import written_tension
from engine.ww2.countries import COUNTRIES, EVERY_COUNTRY, Country, Team
from engine.ww2.spaces import LAND, SEA, space_ids
from engine.ww2.state import Phase, State


def write(state: State) -> Position:
    position: Position = {"phase": state.phase.value}
    if state.phase is Phase.WAR:
        position |= {"round": state.round, "turn": state.turn.seat}
    elif state.phase is Phase.PRELUDE:
        position["turn"] = COUNTRIES[state.prelude.turn].seat
    position |= {
        **written_tension(state.prelude),
        "shuffles": state.shuffles,
        "score": {team.id: state.score[team] for team in Team},
        "scores_by_round": {
            team.id: [scores[team] for scores in state.scores_by_round] for team in Team
        },
        "has_been_in": {team.id: list(space_ids(state.entered[team])) for team in Team},
    }
    for country in state.edition.countries:
        cards = _cards(state, country) if country in COUNTRIES else {}
        position[country.seat] = _forces(state, country) | cards
    return position


def _forces(state: State, country: Country) -> dict[str, Any]:
    pieces = state.board.pieces[country]
    always = {"armies": list(space_ids(pieces & LAND)), "navies": list(space_ids(pieces & SEA))}
    return always | if_any(
        air_forces=list(space_ids(state.board.air[country])),
        has_battled=[each.seat for each in EVERY_COUNTRY if (country, each) in state.battled],
    )


def _cards(state: State, country: Country) -> dict[str, Any]:
    prelude, known = state.prelude, state.known[country]
    # A pile that is left out would be dealt, so these are written even when they are empty.
    always = {
        "hand": ids(state.hands[country]),
        "deck": ids(state.decks[country]),
        "discards": ids(state.discards[country]),
    }
    if state.phase is Phase.PRELUDE:
        always |= {
            "prelude_hand": ids(prelude.hands[country]),
            "prelude_deck": ids(prelude.decks[country]),
            "prelude_discards": ids(prelude.discards[country]),
        }
    piles = always | if_any(
        played=ids(state.played[country]),
        table=ids(prelude.face_up[country] + state.statuses[country]),
        responses=ids(state.responses[country]),
        armaments=ids(prelude.armaments[country]),
        prelude_discards=ids(prelude.discards[country]),
        prelude_played=ids(prelude.played[country]),
        ask_first=ids(card for card in state.statuses[country] if card in state.asked_first),
        bolsters=ids(state.bolsters[country]),
        once_played=ids(known.once_played),
        shown_in_hand=ids(known.shown_hand),
    )
    return {key: list(names) for key, names in piles.items()} | if_any(
        seen_on_top=known.top,
        seen_at_bottom=known.bottom,
        shown_on_top=known.shown_top,
        taken_unseen=known.taken_unseen,
    )
