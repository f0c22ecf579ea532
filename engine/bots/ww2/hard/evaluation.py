"""The points that the Axis can still expect to gain on the Allies."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engine.bots.ww2 import timing
from engine.bots.ww2.air import air_strength
from engine.bots.ww2.hard.fronts import Front, fronts
from engine.bots.ww2.hard.holdings import Holdings
from engine.bots.ww2.hard.weights import Weights
from engine.bots.ww2.weights import MINOR_DRIVE, TENSION_PER_ROUND
from engine.core.machine import Step
from engine.prelude.state import AT_WAR, HAND_SIZE
from engine.ww2.countries import COUNTRIES, GERMANY, Country, Team
from engine.ww2.play_step import PlayStep
from engine.ww2.state import Phase, State, TurnStep
from engine.ww2.turn import ROUNDS


class Moment(NamedTuple):
    """Where the game stands in time. Tuples go by country."""

    mover: int  # Who plays next.
    refilling: Country | None  # Who has played, and has yet to draw.
    plays: tuple[int, ...]
    scorings: tuple[int, ...]


def moment_of(state: State) -> Moment:
    return _moment(state, [*state.stack, *[decision for decision, _ in state.asked.values()]])


def moment_after_the_action(state: State) -> Moment:
    """That at which a look-ahead from this state stops."""
    ends = [index for index, step in enumerate(state.stack) if step.ends_preview]
    return _moment(state, state.stack[: max(ends, default=0)])


def _moment(state: State, ahead: Sequence[Step[Any]]) -> Moment:
    plays = [timing.plays_left(state, each) for each in COUNTRIES]
    scorings = tuple([timing.scorings_left(state, each) for each in COUNTRIES])
    if state.phase is not Phase.WAR:
        return Moment(GERMANY, None, tuple(plays), scorings)
    if state.step is TurnStep.PLAY and any(isinstance(step, PlayStep) for step in ahead):
        plays[state.turn] += 1
        return Moment(state.turn, None, tuple(plays), scorings)
    return Moment((state.turn + 1) % len(COUNTRIES), state.turn, tuple(plays), scorings)


def lead(state: State) -> int:
    return state.score[Team.AXIS] - state.score[Team.ALLIES]


def fronts_of(weights: Weights, state: State, moment: Moment) -> tuple[Front, ...]:
    board, statuses = state.board, tuple(state.statuses)
    countries = state.edition.countries
    return fronts(
        weights, board.pieces, board.air, board.geography, statuses, moment.mover, countries
    )


def future(holdings: Holdings, state: State, moment: Moment) -> float:
    mover, refilling, plays, scorings = moment
    weights, whole = holdings.weights, timing.annuity(ROUNDS)
    held = [
        holdings.of(state, each, plays[each], refilling=each is refilling) for each in COUNTRIES
    ]
    worths = [0.0, 0.0]
    for country, front in zip(
        state.edition.countries, fronts_of(weights, state, moment), strict=True
    ):
        terms, player = weights.terms[country], country.controller
        cards, vigour, (army, navy, land_battle, sea_battle), blitz, punch = held[player]
        on_map = front.pieces
        if front.stranded and player is not refilling:  # B53
            on_map += terms.stranded * front.stranded
        if country is player:
            on_map += (
                terms.to_move * (country == mover)
                + front.prospects * vigour
                + front.with_army * army
                + front.with_navy * navy
                + front.with_land_battle * land_battle
                + front.with_sea_battle * sea_battle
            )
            if stake := front.at_stake * land_battle:
                follow_up = terms.strike_and_take * army + terms.punch_strike * punch
                on_map += (follow_up + terms.blitz_strike * blitz) * stake
            if blitz:
                on_map += (terms.blitz_siege * front.siege + terms.blitz_and_punch * punch) * vigour
            worths[country.team] += cards
        else:
            on_map += front.prospects * (vigour * MINOR_DRIVE)
        worths[country.team] += on_map * (timing.annuity(plays[player]) / whole)
        if turns := scorings[player]:
            income = terms.income * timing.annuity(turns) + terms.next_income
            worths[country.team] += income * front.income
    return worths[Team.AXIS] - worths[Team.ALLIES] + _tides(weights, state, plays[mover])


def _tides(weights: Weights, state: State, plays: int) -> float:
    tides, season = weights.tides, timing.annuity(plays) / timing.annuity(ROUNDS)
    worth = tides.season * season + tides.early * (plays / ROUNDS) ** 2
    if state.edition.total_war:
        worth += (tides.total_war + tides.air * air_strength(state.board)) * season
    if state.phase is not Phase.PRELUDE or (calm := AT_WAR - state.prelude.tension) <= 0:
        return worth
    needed = calm * HAND_SIZE / TENSION_PER_ROUND
    for country, deck in zip(COUNTRIES, state.prelude.decks, strict=True):
        terms, sign = weights.terms[country], 1 if country.team is Team.AXIS else -1
        worth += terms.prelude_card * (sign * min(len(deck), needed))
        worth += terms.spare_prelude_card * (sign * max(0, len(deck) - needed) * calm / AT_WAR)
    return worth + tides.peace + tides.calm * calm
