"""The opening discard, the steps of a turn, and the end of the war. It names no card."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.contract import Result
from engine.core.deeds import Deed
from engine.core.events import Did, Heading, Move, Weight
from engine.core.machine import PartOfTurn, Step
from engine.core.words import counted
from engine.ww2 import piles, tableau
from engine.ww2.board import NOWHERE, Board
from engine.ww2.countries import COUNTRIES, GERMANY, US, Country, Team
from engine.ww2.events import Scored, Shown, Verb
from engine.ww2.hand import Discard
from engine.ww2.parts import Use
from engine.ww2.pieces import Remove
from engine.ww2.play_step import PlayStep
from engine.ww2.reactions import Open
from engine.ww2.rulings import Rulings
from engine.ww2.spaces import members
from engine.ww2.state import NOTHING_PASSING, Phase, State, TurnStep
from engine.ww2.windows import Trigger, Window

HAND_SIZE = 7
ROUNDS = 20
WINNING_LEAD = 30

DISCARDED = Move(Deed.DISCARD, "B60", "discards {}", weight=Weight.ROUTINE)


@dataclass(frozen=True, slots=True)
class BeforeTheWar(Step[State]):
    """Where a practice round stops (P40), and a war can begin."""

    def run(self, state: State) -> None:
        state.phase = Phase.OPENING
        state.checkpoint()


@dataclass(frozen=True, slots=True)
class OpeningDiscard(Step[State]):
    """B9, B10, P38, P39: all six choose at once."""

    def run(self, state: State) -> None:
        state.emit(Heading, Deed.PHASE, "B9", "Opening hands")
        state.then(Turn(GERMANY, 1))
        for country in COUNTRIES:
            wording = "Discard {} from your opening hand."
            Discard(
                country, DISCARDED._replace(rule="B9"), wording, "B9", state.edition.opening_discard
            ).run(state)


@dataclass(frozen=True, slots=True)
class Turn(PartOfTurn[State]):
    country: Country
    round: int

    def run(self, state: State) -> None:
        state.turn, state.round, state.step = self.country, self.round, TurnStep.PLAY
        if state.phase is not Phase.WAR or state.varies_by_turn:
            state.phase = Phase.WAR
            tableau.refresh(state)
        state.board_at_turn_start = state.board
        state.checkpoint()
        if self.country is GERMANY:
            state.emit(Heading, Deed.PHASE, "B46", f"Round {self.round}")
        state.then(*state.edition.turns[self.country])


@dataclass(frozen=True, slots=True)
class Begin(PartOfTurn[State]):
    """B48: a step starts with its window."""

    step: TurnStep
    window: Open

    def run(self, state: State) -> None:
        state.step = self.step
        if state.events is not None or self.window.trigger.window in state.listeners:
            self.window.run(state)


@dataclass(frozen=True, slots=True)
class _Supply(PartOfTurn[State]):
    """B53, B54, T31"""

    countries: tuple[Country, ...]

    def run(self, state: State) -> None:
        lost = []
        for country in self.countries:
            for space in members(state.board.unsupplied(country)):
                lost.append((space, country))
        for space, country in sorted(lost, reverse=True):
            state.then(Remove(country, space, state.turn, in_supply_step=True))


@dataclass(frozen=True, slots=True)
class _Victory(PartOfTurn[State]):
    """B55, B56, T32"""

    country: Country

    def run(self, state: State) -> None:
        country = self.country
        if occupied := stopped_by(state.board, state.edition.rulings, country):
            if country is state.turn or state.board.star_points(country):
                state.emit(Did, country.seat, Deed.NOTHING, "B55", f"scores nothing: {occupied}")
        elif points := state.board.star_points(country):
            state.score[country.team] += points
            state.emit(Scored, country, "B55", points, " for supply spaces")


@dataclass(frozen=True, slots=True)
class _DiscardStep(PartOfTurn[State]):
    def run(self, state: State) -> None:
        Discard(state.turn, DISCARDED, "Discard any cards, or keep them all.", "B60").run(state)


@dataclass(frozen=True, slots=True)
class _Draw(PartOfTurn[State]):
    """B61"""

    def run(self, state: State) -> None:
        piles.draw(state, state.turn, short_of_a_hand(len(state.hands[state.turn])), piles.REFILLED)


@dataclass(frozen=True, slots=True)
class _EndTurn(PartOfTurn[State]):
    def run(self, state: State) -> None:
        country = state.turn
        state.used_this_turn = ()
        state.shielded = list(NOWHERE)
        if state.passing is not NOTHING_PASSING:
            state.passing = NOTHING_PASSING
            tableau.refresh(state)
        if state.round == 1:
            _discard_lapsed_cards(state)
        if country is not US:
            state.then(Turn(COUNTRIES[country + 1], state.round))
            return
        axis, allies = state.score
        state.scores_by_round += ((axis, allies),)
        if state.round < ROUNDS and abs(axis - allies) < WINNING_LEAD:  # B100, B101
            state.then(Turn(GERMANY, state.round + 1))
        else:
            state.emit(
                Heading,
                Deed.RESULT,
                "B100" if abs(axis - allies) >= WINNING_LEAD else "B101",
                outcome(state).reason,
            )


def _discard_lapsed_cards(state: State) -> None:
    for face_up in state.prelude.face_up[:]:
        for card in face_up:
            if card.lapses_after is state.turn:
                tableau.discard_from_table(state, card)
                state.emit(Shown, card, Verb(Deed.DISCARD, "P27", "discards"), Weight.EFFECT)


def begin(country: Country, step: TurnStep, window: Window) -> Step[State]:
    return Begin(step, Open(Trigger(window, country)))


def steps_of(
    country: Country,
    *,
    after_the_play: tuple[Step[State], ...] = (),
    minors: tuple[Country, ...] = (),
    discarding: Step[State] | None = None,
) -> tuple[Step[State], ...]:
    """B47, with the places at which an edition can add to it."""
    return (
        Open(Trigger(Window.TURN_START, country)),
        begin(country, TurnStep.PLAY, Window.PLAY_START),
        PlayStep(country),
        *after_the_play,
        begin(country, TurnStep.SUPPLY, Window.SUPPLY_START),
        _Supply((country, *minors)),
        begin(country, TurnStep.VICTORY, Window.VICTORY_START),
        *[_Victory(each) for each in (country, *minors)],
        Open(Trigger(Window.SCORING, country)),
        begin(country, TurnStep.DISCARD, Window.DISCARD_START),
        discarding or _DiscardStep(),
        begin(country, TurnStep.DRAW, Window.DRAW_START),
        _Draw(),
        _EndTurn(),
    )


def short_of_a_hand(held: int) -> int:
    """B61: the cards that the Draw step asks for."""
    return max(0, HAND_SIZE - held)


def stopped_by(board: Board, rulings: Rulings, country: Country) -> str:
    """B56, T32: why it scores nothing in its Victory step, if it does not."""
    if board.home_occupied(country):
        return "its home is occupied"
    if rulings.minors_stop_with_controller and board.home_occupied(country.controller):
        return f"the {country.controller.adjective} home is occupied"
    return ""


def income(state: State, country: Country) -> int:
    """What the country's Victory step would score as things stand."""
    if stopped_by(state.board, state.edition.rulings, country):
        return 0
    points, scoring = state.board.star_points(country), Trigger(Window.SCORING, country)
    for card in state.statuses[country] if country in COUNTRIES else ():
        if card.effect and card.when and Window.SCORING in card.when.windows:
            use = Use(card, country, scoring)
            if card.automatic and (card.needs is None or card.needs.holds(state, use)):
                points += card.effect.points(state, use)
    return points


def outcome(state: State) -> Result:
    """B100 to B102, for a war that is over."""
    axis, allies = state.score
    winner, lead = Team.ALLIES if allies > axis else Team.AXIS, abs(axis - allies)
    wins = "The Axis wins" if winner is Team.AXIS else "The Allies win"
    if not lead:
        return Result(winner.id, f"{wins} a tie at {axis} points after round {state.round}")
    if lead >= WINNING_LEAD:
        return Result(winner.id, f"{wins} with a lead of {lead} after round {state.round}")
    return Result(winner.id, f"{wins} by {counted(lead, 'point')} after round {state.round}")
