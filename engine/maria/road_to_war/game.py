"""Road to War and its practice round, as games that keep the contract."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from engine.core.contract import CardInfo, Option, Position, Prompt, Result, Seat
from engine.core.errors import Refusal
from engine.core.fields import EntryError, Fields
from engine.core.machine import PartOfTurn, Step
from engine.core.names import fold
from engine.core.piles import ids
from engine.maria.advanced.game import AdvancedMaria
from engine.maria.edition import Edition
from engine.maria.road_to_war import position as positions
from engine.maria.road_to_war.armaments import USE, hide_envoys
from engine.maria.road_to_war.causes import with_its_cause
from engine.maria.road_to_war.course import BeginPrelude, crisis_cards
from engine.maria.road_to_war.view import RoadView, view
from engine.maria.stages import Stage
from engine.maria.state import State
from engine.maria.turn import Begin
from engine.prelude import procedure
from engine.prelude import state as prelude


class RoadToWar(AdvancedMaria):
    turn_one: Step[State] = Begin(1, Stage.POLITICS)

    def __init__(self, edition: Edition) -> None:
        super().__init__(edition)
        decks = edition.prelude_cards, edition.crisis_cards
        self._own_cards = {key: card.info() for deck in decks for key, card in deck.items()}

    def values(self) -> object:
        own, board = self.edition, self.edition.board
        cards = own.prelude_cards, own.auctioned, own.tracks
        armies = own.pieces, own.troops, own.hands, own.incomes, own.pools
        return cards, own.rulings, armies, board.towns, board.next_to, board.next_by_main_road

    def read_the_rest(self, state: State, fields: Fields, tables: list[Fields]) -> None:
        super().read_the_rest(state, fields, tables)
        positions.read(state, fields, tables)

    def first_steps(self, state: State) -> tuple[Step[State], ...]:
        if state.stage is Stage.PRELUDE:
            return BeginPrelude(), self.turn_one
        return super().first_steps(state)

    def position(self, checkpoint: State) -> Position:
        return positions.added_to(super().position(checkpoint), checkpoint)

    def why_not(self, state: State, seat: Seat, option: Option) -> Refusal | None:
        refusal = super().why_not(state, seat, option)
        if refusal is None or state.stage is not Stage.PRELUDE or seat not in state.asked:
            return refusal
        if option.startswith(USE):
            return Refusal("R7", "an Armament is used only in the war")
        return refusal if refusal.rule else Refusal("R3", "first finish this step of the Prelude")

    def prompt(self, state: State, seat: Seat) -> Prompt:
        prompt = super().prompt(state, seat)
        return with_its_cause(state, seat, prompt) if state.stage is Stage.PRELUDE else prompt

    def view(self, state: State, seats: Collection[Seat]) -> RoadView:
        return view(state, seats)

    def deal_anew(self, state: State, seats: Collection[Seat]) -> None:
        hide_envoys(state, seats)
        super().deal_anew(state, seats)
        prelude.deal_anew(state, seats)

    def progress(self, state: State) -> str:
        if state.stage is not Stage.PRELUDE:
            return super().progress(state)
        if not any(state.prelude.decks + state.prelude.hands):
            return procedure.OVER
        return procedure.progress(state)

    def cards(self, options: Collection[str]) -> list[CardInfo]:
        return [*self._own_cards.values(), *super().cards(options)]

    def card(self, card_id: str) -> CardInfo:
        return self._own_cards.get(card_id) or super().card(card_id)

    def inventory(self, state: State) -> Mapping[str, int]:
        counts = Counter(super().inventory(state))
        counts.update(self.edition.crisis_cards.keys() - crisis_cards(state))
        for player in range(len(state.seats)):
            counts.update(ids(sum(state.prelude.piles(player), ())))
        return counts


@dataclass(frozen=True, slots=True)
class _Halt(PartOfTurn[State]):
    """It leaves the position from which the whole game would go on."""

    def run(self, state: State) -> None:
        state.stage = Stage.POLITICS
        state.rules.begin(state)
        state.checkpoint()


class Practice(RoadToWar):
    """R18: it starts with the troops shared out, stops before turn 1, and has no winner."""

    turn_one = _Halt()

    def __init__(self, edition: Edition) -> None:
        super().__init__(edition)
        self.seats, self.sides = State.seats, ()

    def read(self, state: State, position: Mapping[str, Any]) -> tuple[Fields, list[Fields]]:
        timed = any(fold(key) == "stage" for key in position)
        read = super().read(
            state, position if timed else {**position, "stage": Stage.PRELUDE.value}
        )
        if state.turn > 1 or state.stage not in (Stage.PRELUDE, Stage.POLITICS):
            cause = "the scenario 'maria-prelude' has only the Prelude; use 'road-to-war'"
            raise EntryError(f"position.stage: {cause}", ("position", "stage"))
        return read

    def first_steps(self, state: State) -> tuple[Step[State], ...]:
        return super().first_steps(state) if state.stage is Stage.PRELUDE else (self.turn_one,)

    def result(self, state: State) -> Result | None:
        return None if state.asked else Result(None, procedure.ending(state.prelude.tension))

    def progress(self, state: State) -> str:
        """Nobody is asked at a checkpoint either."""
        goes_on = state.stage is Stage.PRELUDE and state.prelude.tension < prelude.AT_WAR
        return super().progress(state) if state.asked or goes_on else procedure.OVER

    def cards(self, options: Collection[str]) -> list[CardInfo]:
        return list(self._own_cards.values())
