"""Hints: the search of `hard`, asked about a person's decision and told in the game's words."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from engine.bots.analysis import VERDICTS, Bout, Run, Verdict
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
    reasons: tuple[str, ...] = ()  # Sentences.
    battle: Bout | None = None

    def is_about(self, best: Advice) -> bool:
        return about_equal(best.chance, self.chance, self.error)


def about_equal(best: float, chance: float, error: float) -> bool:
    """Whether a chance is within its error of the best, or is shown as the same percentage."""
    return best - chance <= error or estimate_in_percent(best) == estimate_in_percent(chance)


def estimate_in_percent(chance: float) -> int:
    """An estimate is never certain."""
    return min(99, max(1, round(100 * chance)))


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
        """A hint's answers, the best first. What was `played` follows, unless it is among them."""
        scenario = find_scenario(self.scenario)
        game = scenario.game_with(self.box, self.options)
        verdicts = self._weigh(game)
        prompt = game.prompt(self.state, self.seat)
        own = (each for each in verdicts if each.run == self.played[: len(each.run)])
        played = max(own, key=lambda each: len(each.run), default=None)
        hinted: dict[object, tuple[Run, Verdict]] = {}
        for verdict in verdicts:
            if verdict is not played or len(verdicts) <= VERDICTS:
                run = self._whole_marking(game, prompt, verdict.run)
                hinted.setdefault(_form(prompt, run), (run, verdict))
        found = list(hinted.values())
        answers = self._advice(game, prompt, found)
        if played and not self.played_among(answers):
            marks = prompt.least if prompt.asking is Asking.MARK else 0
            run = self.played[: max(len(played.run), marks)]
            # It is explained apart, so that the others keep the reasons of a hint.
            answers += self._advice(game, prompt, [found[0], (run, played)])[1:]
        return answers

    def _weigh(self, game: Game[Any, Any]) -> list[Verdict]:
        analyst, rng = find_scenario(self.scenario).load_analyst(), Random(self.seed)
        return analyst.weigh(game, self.state, self.seat, rng, self.effort, self.played)

    def played_among(self, answers: Iterable[Advice]) -> Advice | None:
        """The one that is the first gesture of `played`."""
        same = (
            each
            for each in answers
            if _form(each.prompt, each.run) == _form(each.prompt, self.played[: len(each.run)])
        )
        return max(same, key=lambda each: len(each.run), default=None)

    def _advice(
        self, game: Game[Any, Any], prompt: Prompt, found: Sequence[tuple[Run, Verdict]]
    ) -> list[Advice]:
        scenario, best = find_scenario(self.scenario), max(each.chance for _, each in found)
        plain = [
            Advice(
                run,
                it.chance,
                it.error,
                prompt,
                *self._foreseen(game, prompt, run, it.unlisted),
                battle=it.battle,
            )
            for run, it in found
        ]
        answers = tuple(
            # The playouts of a run that was completed here may have gone on otherwise.
            Answer(
                each.choices,
                each.preview,
                verdict.playouts if each.run == verdict.run else (),
                each.chance,
                is_close=each.is_about(plain[0]),
            )
            for each, (_, verdict) in zip(plain, found, strict=True)
        )
        case = Case(game, scenario.load_analyst(), self.state, self.seat, prompt, answers)
        told = zip(plain, scenario.load_explainer()(case), strict=True)
        return [replace(each, loss=best - each.chance, reasons=why) for each, why in told]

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
        self,
        game: Game[Any, Any],
        prompt: Prompt,
        run: Sequence[Option],
        unlisted: Sequence[Choice],
    ) -> tuple[tuple[Choice, ...], Preview[Any]]:
        """The rest of a run may rest on cards that the search has invented."""
        asked: Prompt | None = prompt
        choices: list[Choice] = []
        preview = game.preview(self.state, self.seat, ())
        for option in run:
            offered = (*asked.choices, *unlisted) if asked else ()
            choice = next((each for each in offered if each.id == option), None)
            if choice is None:
                break
            choices.append(choice)
            preview = game.preview(self.state, self.seat, run[: len(choices)])
            asked = preview.prompt
        return tuple(choices), preview


def _form(prompt: Prompt, run: Sequence[Option]) -> tuple[Option, ...]:
    """The same cards or troops in another order are the same answer."""
    return tuple(sorted(run) if prompt.asking in (Asking.MARK, Asking.PAY, Asking.SHARE) else run)
