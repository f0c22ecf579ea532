"""Maria, as a game that keeps the contract."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Self

from engine.core.box import Box, Statement
from engine.core.contract import CardInfo, Option, Position, Race, Result, Seat
from engine.core.data import read_text
from engine.core.errors import Refusal
from engine.core.events import Event
from engine.core.fields import Fields
from engine.core.machine import MachineGame, Step
from engine.core.piles import ids
from engine.core.topics import Order, Topic
from engine.maria import piles, topics, transfers, troops, turn, victory, view
from engine.maria.board import OFF_MAP
from engine.maria.cards import DECKS, FACES, info
from engine.maria.edition import Edition, edition_of, year_of
from engine.maria.house_rules import HOUSE_RULES
from engine.maria.id_words import id_words
from engine.maria.position import reading, writing
from engine.maria.position.assumed import assumed
from engine.maria.powers import AUSTRIA, ROLES, seat_lookup
from engine.maria.stages import Phase, Stage
from engine.maria.state import State

TWO_PLAYER = "two-player"


class Maria(MachineGame[State, view.View]):
    house_rules = HOUSE_RULES
    round_noun = "turn"
    questions = topics.QUESTIONS

    def __init__(self, edition: Edition) -> None:
        self.edition, self.box = edition, edition.box
        self.seats = self.sides = tuple(ROLES)
        self.seat_names = {seat: seat.capitalize() for seat in ROLES}
        self.seat_lookup = seat_lookup(self.seats)
        self.teams = {seat: (seat,) for seat in ROLES}  # Allies too win alone, and keep secrets.

    def with_box(self, box: Box) -> Self:
        return type(self)(edition_of(self.edition.name, box))

    def box_changes(self) -> list[str]:
        from engine.maria.boxes.changes import changes  # It imports all three games.

        return [*super().box_changes(), *changes(self.box)]

    def changed_values(self) -> Sequence[Statement]:
        from engine.maria.boxes.stated import changed_values

        return changed_values(self.box)

    def box_entry(self, card_id: str) -> str:
        from engine.maria.boxes.changes import card_entry

        return card_entry(self.box, card_id)

    def box_template(self) -> str:
        return super().box_template() + read_text("engine.maria", "boxes/template.toml")

    def setup(
        self, options: Collection[str], seed: int, events: list[Event] | None = None
    ) -> State:
        return self.from_position(options, seed, {}, events)

    def from_position(
        self,
        options: Collection[str],
        seed: int,
        position: Mapping[str, Any],
        events: list[Event] | None = None,
    ) -> State:
        state = State(self.edition, seed, two_player=TWO_PLAYER in options)
        self.read(state, position)
        state.then(*self.first_steps(state))
        state.advance(events)
        return state

    def assumed(
        self, options: Collection[str], seed: int, position: Mapping[str, Any]
    ) -> list[str]:
        state = State(self.edition, seed, two_player=TWO_PLAYER in options)
        return assumed(state, *self.read(state, position))

    def read(self, state: State, position: Mapping[str, Any]) -> tuple[Fields, list[Fields]]:
        return reading.read(state, position)

    def first_steps(self, state: State) -> tuple[Step[State], ...]:
        return (turn.Begin(state.turn, state.stage, state.phase or Phase.CARDS),)

    def position(self, checkpoint: State) -> Position:
        return writing.write(checkpoint)

    def players(self, state: State) -> tuple[tuple[Seat, ...], ...]:
        if state.two_player:
            return ("france", "prussia"), ("austria",)  # D1.2
        return super().players(state)

    def why_not(self, state: State, seat: Seat, option: Option) -> Refusal | None:
        if state.asked and option.startswith(transfers.TRANSFER):
            player = self.player_at(state, seat)
            return transfers.why_not_transfer(state, player, option)
        return super().why_not(state, seat, option)

    def take(self, state: State, seat: Seat, option: Option) -> None:
        if option.startswith(transfers.TRANSFER):
            transfers.transfer(state, option)
        else:
            super().take(state, seat, option)

    def topics(self, state: State, seat: Seat) -> tuple[Topic, ...]:
        return topics.topics(state, seat) if self.sides else ()

    def by_order(self, state: State, seat: Seat, orders: Mapping[str, Order]) -> Option | None:
        return topics.by_order(state, seat, orders, lambda: self.view(state, ()))

    def view(self, state: State, seats: Collection[Seat]) -> view.View:
        return view.view(state, seats)

    def deal_anew(self, state: State, seats: Collection[Seat]) -> None:
        piles.deal_anew(state, seats)
        troops.deal_anew(state, seats)

    def result(self, state: State) -> Result | None:
        return None if state.asked else victory.outcome(state)

    def front_runner(self, state: State, sides: Sequence[str]) -> str:
        """Austria, which wins unless an attacker does; or else the attacker who lacks least."""
        if AUSTRIA.id in sides:
            return AUSTRIA.id
        to_go = self.race(state).counts
        return min(reversed(sides), key=lambda side: to_go[self.seat_names[side]])  # M15.4

    def resignation(self, winner: str, who: str) -> Result:
        return victory.Victory(winner, super().resignation(winner, who).reason, ())

    def race(self, state: State) -> Race:
        counts = {
            power.noun: max(0, target.markers - victory.markers(state, power))
            for power, target in state.targets.items()
        }
        return Race("fortresses to go", counts)

    def is_main_move(self, state: State) -> bool:
        return state.phase is Phase.MOVEMENT or state.stage is Stage.PRELUDE

    def whose_turn(self, checkpoint: State) -> tuple[Seat, ...]:
        if checkpoint.stage is Stage.PRELUDE:
            return (checkpoint.seats[checkpoint.prelude.turn],)
        stages = checkpoint.sides.stage
        acting = (power for power in checkpoint.powers if stages[power] == checkpoint.stage)
        return tuple(dict.fromkeys(map(checkpoint.seat_of, acting)))

    def round_of(self, checkpoint: State) -> int:
        return 0 if checkpoint.stage in (Stage.SETUP, Stage.PRELUDE) else checkpoint.turn

    def place_name(self, place: str, *, in_sentence: bool = False) -> str:
        board = self.edition.board
        return board.names[board.by_id[place]]

    def in_first_round(self, state: State) -> bool:
        return state.turn <= 1

    def progress(self, state: State) -> str:
        if state.stage is Stage.SETUP:
            return "set-up"
        if state.stage is Stage.WINTER:
            return f"winter {year_of(state.turn)}"
        return f"turn {state.turn}, {self.seat_names.get(state.stage, state.stage)}"

    def cards(self, options: Collection[str]) -> list[CardInfo]:
        return [info(card) for card in FACES.values()]

    def card(self, card_id: str) -> CardInfo:
        return info(FACES[card_id])

    def id_words(self) -> Collection[str]:
        return id_words(self.edition)

    def cards_used(self, state: State) -> Collection[str]:
        return state.spent

    def inventory(self, state: State) -> Mapping[str, int]:
        eliminated = [each for each in self.edition.pieces if state.at[each.number] == OFF_MAP]
        cards = *state.hands, state.pile, *state.discards, *DECKS[state.decks_used :]
        counts = Counter(name for pile in cards for name in ids(pile))
        counts.update(name for force in (*state.forces.values(), eliminated) for name in ids(force))
        return counts
