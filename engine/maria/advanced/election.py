"""The imperial election (A10)."""

from dataclasses import dataclass

from engine.core.contract import Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Did, Heading, Weight
from engine.core.machine import Step, subject
from engine.core.words import counted
from engine.maria.advanced.pools import majority
from engine.maria.advanced_state import Kind
from engine.maria.deals.terms import CANDIDATES, broken, promised
from engine.maria.deals.upkeep import drop_what_no_longer_holds
from engine.maria.events import on_behalf
from engine.maria.politics.cards import ELECTION
from engine.maria.powers import (
    AUSTRIA,
    BAVARIA,
    FRANCE,
    POWER_BY_ID,
    PRAGMATIC,
    PRUSSIA,
    SAXONY,
    Power,
)
from engine.maria.state import PowerDecision, State

VOTING_ORDER = (AUSTRIA, FRANCE, BAVARIA, PRAGMATIC, PRUSSIA, SAXONY)  # A10.3

_VOTES = tuple(f"vote {power.id}" for power in CANDIDATES)


def votes_of(state: State, power: Power) -> int:
    """A9.1"""
    return (state.control[power] & state.board.electors).bit_count()


def votes_for(state: State, candidate: Power) -> int:
    return sum(votes for _, chosen, votes in state.politics.votes if chosen is candidate)


@dataclass(frozen=True, slots=True)
class Election(Step[State]):
    def run(self, state: State) -> None:
        state.emit(Heading, Deed.PHASE, "A10.1", "The election of the Emperor")
        voters = (power for power in VOTING_ORDER if votes_of(state, power))
        state.then(*(Vote(state.seat_of(power), power) for power in voters), _Crown())


@dataclass(frozen=True, slots=True)
class Vote(PowerDecision):
    always_asked = True

    def _forbidden(self, state: State, option: Option) -> Refusal | None:
        for deal, term in promised(state, Kind.VOTE, self.power):
            if term.detail != subject(option):
                return broken(deal, term)
        return None

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(option for option in _VOTES if not self._forbidden(state, option))

    def choose(self, state: State, option: Option) -> None:
        power, candidate = self.power, POWER_BY_ID[subject(option)]
        votes = votes_of(state, power)
        cast = (*state.politics.votes, (power, candidate, votes))
        state.politics = state.politics._replace(votes=cast)
        gives = f"casts {counted(votes, 'vote')}{on_behalf(self.by, power)}"
        text = f"{gives}: {CANDIDATES[candidate]} now has {votes_for(state, candidate)}"
        state.emit(Did, self.by, Deed.VOTE, "A10.3", text, Weight.ACTION)

    def why_not(self, state: State, option: Option) -> Refusal | None:
        if option in _VOTES:
            return self._forbidden(state, option)
        return Refusal("A10.3", f"{self.power.noun} must give all its votes to one candidate")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        votes, choices = votes_of(state, self.power), []
        for option in options:
            power = POWER_BY_ID[subject(option)]
            total = (
                f"{votes_for(state, power) + votes} of the {majority(state.board.electors)} needed"
            )
            choices.append(Choice(option, f"{CANDIDATES[power]}, for {power.noun}", detail=total))
        text = f"Who gets the {counted(votes, 'vote')} of {self.power.noun}?"
        return Prompt(Asking.LIST, text, tuple(choices), card=ELECTION, owner=self.power.id)


@dataclass(frozen=True, slots=True)
class _Crown(Step[State]):
    def run(self, state: State) -> None:
        loser, winner = sorted(CANDIDATES, key=lambda power: votes_for(state, power))
        count = f"{votes_for(state, winner)} votes to {votes_for(state, loser)}"
        brief = f"{CANDIDATES[winner]} is Emperor: a marker for {winner.noun}"
        text = f"{CANDIDATES[winner]} is Emperor, by {count}: {winner.noun} gains the victory box"
        state.emit(Did, None, Deed.VOTE, "A10.1", text, Weight.ACTION, brief)
        state.standing = state.standing._replace(emperor=winner)
        state.politics = state.politics._replace(election_due=False)
        state.spent |= {ELECTION}
        drop_what_no_longer_holds(state)
