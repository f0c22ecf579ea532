"""One war after a practice round, as bots play it with all unknown cards dealt anew."""

from __future__ import annotations

from dataclasses import dataclass, replace
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

from engine.core.contract import Option, Position, Result, Seat
from engine.core.errors import BadInputError
from engine.core.shuffle import derived_seed
from engine.history import History
from engine.record import Record
from engine.scenarios import HUMAN, SCENARIOS, USUAL_BOT, Scenario
from engine.self_play import decisions
from engine.table import Table
from engine.wars.eyes import Eyes
from engine.wars.ledger import Fate, Laid, Ledger


class Mark(NamedTuple):
    """Where a card of the player's is used, in a war's journal."""

    began: int
    ended: int
    card: str


@dataclass(frozen=True, slots=True)
class War:
    number: int  # From 1.
    record: Record  # The player holds his seats in it.
    result: Result
    won: bool
    chances: tuple[float, ...]  # The player's, after each round, with all cards known.
    fates: dict[Laid, Fate]
    last_state: Any

    @property
    def rounds(self) -> int:
        return len(self.chances)

    @property
    def marks(self) -> list[Mark]:
        return sorted(
            Mark(each.began, each.ended, laid.card)
            for laid, fate in self.fates.items()
            for each in fate.firings
        )

    def taken_over(self) -> Table:
        """The same deal from its start, for the player to play himself."""
        return Table(replace(self.record, journal=()))


@dataclass(frozen=True, slots=True)
class Eve:
    """The end of a practice round, with only what its player knows."""

    record: Record
    seats: tuple[Seat, ...]

    @classmethod
    def of(cls, table: Table, seats: tuple[Seat, ...]) -> Eve:
        war = table.scenario.leads_to
        if war is None or table.result is None or not seats:
            raise BadInputError("Wars are played out only for the player of a practice round.")
        position, _ = table.position_seen_by(seats)
        holders = {
            seat: HUMAN if seat in seats else USUAL_BOT if holder == HUMAN else holder
            for seat, holder in table.holders.items()
        }
        seed = derived_seed(0, position, *seats)
        record = Record(war, seed, holders, table.options, (seats,), position, box=table.box)
        return cls(record, seats)

    @property
    def scenario(self) -> Scenario:
        return SCENARIOS[self.record.scenario]

    def begun(self, record: Record) -> History:
        return History(self.scenario.game_with(record.box, record.options), record, record.start)

    def ledger(self, history: History) -> Ledger:
        """Each game names its own as LEDGER."""
        kind: type[Ledger] = import_module(f"engine.wars.{self.scenario.family}").LEDGER
        return kind(history.game, history.state, self.seats)

    def dealt(self, number: int) -> Record:
        history, seed = self.begun(self.record), derived_seed(self.record.seed, number)
        state = history.game.redeal(history.checkpoint, self.seats, Random(seed))
        start: Position = history.game.position(state)
        return replace(self.record, seed=seed, start=start)


@dataclass(frozen=True, slots=True)
class WarTask:
    """It can be sent to another process, and gives the same war in any."""

    eve: Eve
    number: int
    level: str = USUAL_BOT

    def think(self) -> War:
        eve, record = self.eve, self.eve.dealt(self.number)
        ledger, analyst = eve.ledger(eve.begun(record)), eve.scenario.load_analyst()
        game, state, bot = ledger.game, ledger.state, eve.scenario.bot(self.level)
        rng = Random(derived_seed(record.seed, "bots"))
        eyes = Eyes(game, rng, keeping=ledger.options_show_all)
        journal: list[tuple[Seat, Option]] = []
        chances: list[float] = []
        for seat, (option, *others) in decisions(game, state):
            if game.round_of(state) > len(chances) + 1:
                chances.append(analyst.chance(game, state, eve.seats[0]))
            if others:
                option = bot(game, eyes.of(seat, state, journal), seat, rng)
            ledger.apply(seat, option)
            journal.append((seat, option))
        result = game.result(state)
        assert result and result.winner
        won = game.has_won(eve.seats, result)
        record = replace(record, journal=tuple(journal))
        return War(self.number, record, result, won, (*chances, float(won)), ledger.closed(), state)
