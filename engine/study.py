"""Hints: the search of `hard`, asked about a person's decision and told in the game's words."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from engine.bots.analysis import Verdict
from engine.core.box import NO_BOX, Box
from engine.core.contract import Asking, Choice, Game, Option, Preview, Prompt, Seat, is_order
from engine.core.shuffle import SEED_BITS, derived_seed
from engine.history import History
from engine.reasons.case import Answer, Case
from engine.record import Record
from engine.scenarios import HARD, find_scenario


@dataclass(frozen=True, slots=True)
class Advice:
    """One answer to a decision, as far as its player could foresee it."""

    run: tuple[Option, ...]
    chance: float  # Of winning after it.
    error: float  # Of its difference from the best answer's chance, at 95%.
    prompt: Prompt
    choices: tuple[Choice, ...]  # Those of the run that can be foreseen,
    preview: Preview[Any]  # and what they would do.
    loss: float = 0.0  # The best answer's chance less its own.
    reasons: tuple[str, ...] = ()  # Sentences, the most telling first.

    def is_about(self, best: Advice) -> bool:
        return best.chance - self.chance <= self.error or _percent(best) == _percent(self)


def _percent(advice: Advice) -> int:
    return round(100 * advice.chance)


@dataclass(frozen=True, slots=True)
class Study:
    """One decision, with only what its player may know. It can be sent to another process."""

    scenario: str
    options: frozenset[str]
    state: Any
    seat: Seat
    seed: int
    effort: float = 1.0
    played: tuple[Option, ...] = ()  # What he chose from here on, if he already has.
    box: Box = NO_BOX
    past: int = 0  # A digest of the moves that led here.

    @classmethod
    def at(cls, record: Record, history: History, seat: Seat) -> Study:
        """The one study of the seat's present decision, whoever asks for it and whenever."""
        game, asked = history.game, history.as_asked(seat)
        journal = history.journal[: asked.moves]
        own = sum(mover == seat and not is_order(option) for mover, option in journal)
        rng = Random(derived_seed(record.seed, seat, own))
        state = game.redeal(asked.state, game.player_at(asked.state, seat), rng)
        seed, past = rng.getrandbits(SEED_BITS), derived_seed(record.seed, record.start, journal)
        return cls(record.scenario, record.options, state, seat, seed, box=record.box, past=past)

    @property
    def key(self) -> Hashable:
        """Studies with the same key give the same advice."""
        game = self.scenario, self.options, self.box
        return *game, self.past, self.seat, self.seed, self.effort, self.played

    def think(self) -> list[Advice]:
        """The best first."""
        scenario = find_scenario(self.scenario)
        game = scenario.game_with(self.box, self.options)
        verdicts = scenario.load_analyst().weigh(
            game, self.state, self.seat, Random(self.seed), self.effort, self.played
        )
        different: dict[object, tuple[Advice, Answer]] = {}
        for verdict in verdicts:
            advice = self._advice(game, verdict, verdicts)
            # The playouts of a run that was completed here may have gone on otherwise.
            playouts = verdict.playouts if advice.run == verdict.run else ()
            in_any_order = advice.prompt.asking is Asking.MARK and not self.played
            different.setdefault(
                tuple(sorted(advice.run)) if in_any_order else advice.run,
                (advice, Answer(advice.choices, advice.preview, playouts)),
            )
        return self._explained(game, list(different.values()))

    def _explained(self, game: Game[Any, Any], found: list[tuple[Advice, Answer]]) -> list[Advice]:
        scenario, prompt = find_scenario(self.scenario), game.prompt(self.state, self.seat)
        answers = tuple(answer for _, answer in found)
        case = Case(game, scenario.load_analyst(), self.state, self.seat, prompt, answers)
        told = zip(found, scenario.load_explainer()(case), strict=True)
        return [replace(advice, reasons=reasons) for (advice, _), reasons in told]

    def _advice(self, game: Game[Any, Any], verdict: Verdict, among: Sequence[Verdict]) -> Advice:
        prompt = game.prompt(self.state, self.seat)
        run = verdict.run if self.played else self._whole_marking(game, prompt, verdict.run)
        choices, preview = self._foreseen(game, prompt, run)
        loss = max(each.chance for each in among) - verdict.chance
        return Advice(run, verdict.chance, verdict.error, prompt, choices, preview, loss)

    def _whole_marking(
        self, game: Game[Any, Any], prompt: Prompt, run: tuple[Option, ...]
    ) -> tuple[Option, ...]:
        """A hint names all the cards that must be marked, not only the first."""
        if prompt.asking is not Asking.MARK or len(run) >= prompt.least:
            return run
        state, rng = game.copy(self.state), Random(self.seed)
        bot = find_scenario(self.scenario).bot(HARD, self.effort)
        for place in range(prompt.least):
            if self.seat not in game.to_act(state):
                break
            if place == len(run):
                run += (bot(game, state, self.seat, rng),)
            game.apply(state, self.seat, run[place])
        return run

    def _foreseen(
        self, game: Game[Any, Any], prompt: Prompt, run: Sequence[Option]
    ) -> tuple[tuple[Choice, ...], Preview[Any]]:
        """The rest of a run may rest on cards that the search has invented."""
        asked: Prompt | None = prompt
        choices: list[Choice] = []
        preview = game.preview(self.state, self.seat, ())
        for option in run:
            offered = asked.choices if asked else ()
            choice = next((each for each in offered if each.id == option), None)
            if choice is None:
                break
            choices.append(choice)
            preview = game.preview(self.state, self.seat, run[: len(choices)])
            asked = preview.prompt
        return tuple(choices), preview
