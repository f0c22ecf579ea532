"""Describing a state as a position."""

from typing import Any

from engine.core.contract import Position
from engine.core.piles import ids
from engine.ww2.countries import COUNTRIES, Country, Team
from engine.ww2.spaces import LAND, SEA, space_ids
from engine.ww2.state import Phase, State


def write(state: State) -> Position:
    position: Position = {"phase": state.phase.value}
    if state.phase is Phase.WAR:
        position |= {"round": state.round, "turn": state.turn.seat}
    elif state.phase is Phase.PRELUDE:
        position["turn"] = COUNTRIES[state.prelude.turn].seat
    position |= {
        "tension": state.prelude.tension,
        "tension_by_turn": list(state.prelude.track),
        "shuffles": state.shuffles,
        "score": {team.id: state.score[team] for team in Team},
        "scores_by_round": {
            team.id: [scores[team] for scores in state.scores_by_round] for team in Team
        },
        "has_been_in": {team.id: list(space_ids(state.entered[team])) for team in Team},
    }
    return position | {country.seat: _country(state, country) for country in COUNTRIES}


def _country(state: State, country: Country) -> dict[str, Any]:
    prelude, known, pieces = state.prelude, state.known[country], state.board.pieces[country]
    # A pile that is left out would be dealt, so these are written even when they are empty.
    always = {
        "armies": space_ids(pieces & LAND),
        "navies": space_ids(pieces & SEA),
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
    if_any = {
        "played": ids(state.played[country]),
        "table": ids(prelude.face_up[country] + state.statuses[country]),
        "responses": ids(state.responses[country]),
        "armaments": ids(prelude.armaments[country]),
        "prelude_discards": ids(prelude.discards[country]),
        "prelude_played": ids(prelude.played[country]),
        "has_battled": tuple(each.seat for each in COUNTRIES if (country, each) in state.battled),
        "shown_in_hand": ids(known.shown_hand),
    }
    lists = always | {key: names for key, names in if_any.items() if names}
    counts = {
        "seen_on_top": known.top,
        "seen_at_bottom": known.bottom,
        "shown_on_top": known.shown_top,
    }
    return {key: list(names) for key, names in lists.items()} | {
        key: count for key, count in counts.items() if count
    }
