"""Why a question of the Prelude is asked."""

from dataclasses import dataclass, replace

from engine.core.contract import Prompt, Seat
from engine.core.machine import Step
from engine.core.words import capital
from engine.maria.state import State


@dataclass(frozen=True, slots=True)
class Cause(Step[State]):
    """It does nothing, and waits on the stack beneath the steps that it accounts for."""

    words: str
    by: Seat | None = None  # Whose card it is.

    def run(self, state: State) -> None:
        pass


def with_its_cause(state: State, seat: Seat, prompt: Prompt) -> Prompt:
    """A prompt that shows its card says enough already."""
    cause = next((each for each in reversed(state.stack) if isinstance(each, Cause)), None)
    if prompt.card:
        return prompt
    if picked := state.politics.picked:
        cause = Cause(state.edition.auctioned[picked[1]].name, state.seat_of(picked[0]))
    if cause is None:
        return prompt
    words = cause.words
    if cause.by and cause.by != seat:
        words = f"{capital(state.powers_of(cause.by)[0].noun)} plays {words}"
    return replace(prompt, lead=f"{words}. {prompt.lead}", brief=f"{cause.words}.")
