"""Sharing out new troops among a power's generals, in secret (M3.6, M13.5)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.core.contract import Asking, Choice, Option, Prompt, Share
from engine.core.errors import Refusal
from engine.core.machine import subject
from engine.core.words import counted
from engine.maria.edition import MOST_TROOPS, Piece
from engine.maria.events import TroopsGiven
from engine.maria.stages import Stage
from engine.maria.state import PowerDecision, State
from engine.maria.troops import room, slots_of


def evenly(troops: Sequence[int], more: int) -> list[int]:
    """Who gets each of `more` troops, if the weakest always does."""
    troops, takers = list(troops), []
    for _ in range(more):
        takers.append(troops.index(min(troops)))
        troops[takers[-1]] += 1
    return takers


@dataclass(frozen=True, slots=True)
class ShareOut(PowerDecision):
    """Give `left` troops to generals on the map, one at a time and in secret."""

    left: int
    rule: str
    begun: bool = False

    secret = True

    def takers(self, state: State) -> list[Piece]:
        return state.generals(self.power)

    def run(self, state: State) -> None:
        """With one general, or only just enough room, everyone knows the answer."""
        if not self.begun and (len(self.takers(state)) < 2 or self.left == room(state, self.power)):
            for _ in range(self.left):
                self._give(state, self.options(state)[0])
        elif self.left:
            PowerDecision.run(self, state)

    def options(self, state: State) -> tuple[Option, ...]:
        generals = self.takers(state)
        return tuple(f"troop {g.id}" for g in generals if state.troops[g.number] < MOST_TROOPS)

    def choose(self, state: State, option: Option) -> None:
        self._give(state, option)
        # Asked again at once, not by the stack, so that several seats can do this together.
        replace(self, left=self.left - 1, begun=True).run(state)

    def _give(self, state: State, option: Option) -> None:
        general = state.edition.by_id[subject(option)]
        state.troops[general.number] += 1
        slots = slots_of(state, self.takers(state))
        state.memory[self.power] = state.memory[self.power].with_one_more(slots)
        if len(state.edition.generals[self.power]) > 1:
            state.emit(TroopsGiven, self.by, self.rule, (general,))

    def why_not(self, state: State, option: Option) -> Refusal:
        general = state.edition.by_id.get(subject(option))
        if not option.startswith("troop ") or general is None:
            return Refusal(self.rule, f"{counted(self.left, 'troop')} must still be shared out")
        if general not in state.generals(self.power):
            return Refusal(
                self.rule, f"{general.name} is no {self.power.adjective} general in play"
            )
        return Refusal("M9.1", f"{general.name} already has {MOST_TROOPS} troops")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        generals = self.takers(state)
        troops = [state.troops[general.number] for general in generals]
        shares = tuple(
            Share(f"troop {general.id}", general.name, has, MOST_TROOPS)
            for general, has in zip(generals, troops, strict=True)
        )
        choices = tuple(
            Choice(share.option, f"Give {share.label} a troop", piece=subject(share.option))
            for share in shares
            if share.option in options
        )
        if state.stage is Stage.SETUP:
            total = state.edition.troops[self.power]
            text = f"Share out {total} {self.power.adjective} troops."
        else:
            text = f"Share out {counted(self.left, f'new {self.power.adjective} troop')}."
        return Prompt(
            Asking.SHARE,
            text,
            choices,
            amount=self.left,
            shares=shares,
            owner=self.power.id,
            suggested=tuple(shares[taker].option for taker in evenly(troops, self.left)),
        )
