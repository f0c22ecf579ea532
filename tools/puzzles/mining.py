"""One game's puzzles. Each check costs more than the last, and most decisions fail the first."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib import import_module
from itertools import count, islice
from random import Random
from types import ModuleType

from engine.bots.analysis import Run, Verdict
from engine.core.contract import DECLINING, Option, Seat
from engine.core.machine import subject
from engine.core.shuffle import SEED_BITS
from engine.history import History
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.themes import Theme, module_for, moral_of
from engine.record import Record
from engine.scenarios import SCENARIOS, USUAL_BOT
from engine.self_play import decisions
from engine.study import Study
from engine.table import Table

_OPEN, _DECIDED = 0.12, 0.04  # The weaker side's chance: for a puzzle, and to play on at all.
_FIRST_EFFORTS = 0.25, 1
_LAST_EFFORTS = 3, 10  # An answer that leads by four standard errors needs only the first.
_TRIES = 8  # Of the bots by which the difficulty is judged.
_MOST_A_GAME = 3
_RIVALS = 2  # The wrong answers that are stored.
_DIFFICULTY_SHARES = 0.45, 0.6, 1.0  # The most of a theme's puzzles that may have each.
_MOST_DECLINED = 6  # Whose answer is to do nothing.
_BEGUN_ALIKE = 0.25  # The share whose answers may begin with the same option.
_MOST_ALIKE = 2  # With the same seat and answer,
_MOST_A_CARD = 3  # and with the same card, unless it is a common one.


def game_module(scenario: str) -> ModuleType:
    return import_module(f"tools.puzzles.{SCENARIOS[scenario].family}")


class Miner:
    def __init__(self, scenario: str, found: Sequence[Puzzle]) -> None:
        self._scenario, self._own = SCENARIOS[scenario], game_module(scenario)
        self._game, self._analyst = self._scenario.game, module_for(scenario).ANALYST
        self._gap, self._wanted = self._own.GAPS[scenario], self._own.WANTED[scenario]
        self.found = list(found)
        self.passed: Counter[str] = Counter()  # How many decisions came to each check.

    @property
    def is_done(self) -> bool:
        return len(self.found) >= sum(self._wanted.values())

    def mine(self, seed: int) -> list[Puzzle]:
        """`easy` holds some seats, since its slips leave something to find."""
        before, scenario = len(self.found), self._scenario
        record = Record(scenario.name, seed, {})
        themes: list[Theme] = []
        for history, seat in self._decisions(record):
            if puzzle := self._puzzle_at(record, history, seat, themes):
                self.found.append(puzzle)
                themes.append(puzzle.theme)
            if len(themes) == _MOST_A_GAME:
                break
        return self.found[before:]

    def _decisions(self, record: Record) -> Iterator[tuple[History, Seat]]:
        game, rng = self._game, Random(record.seed)
        levels = "easy", USUAL_BOT, USUAL_BOT
        bots = {seat: self._scenario.bot(rng.choice(levels)) for seat in game.seats}
        history = History(game, record, self._scenario.starts_at)
        for seat, options in decisions(game, state := history.state):
            is_choice = len(options) > 1 and not game.answers(state, seat)
            if is_choice and self._own.is_a_question(record.scenario, state, seat):
                chance = self._analyst.chance(game, state, seat)
                if (doubt := min(chance, 1 - chance)) < _DECIDED:
                    return
                if doubt > _OPEN:
                    yield history, seat
            # A peek at a hidden card spoils no position, and a redeal would cost time.
            history.play(seat, bots[seat](game, state, seat, rng))

    def _puzzle_at(
        self, record: Record, history: History, seat: Seat, taken: Sequence[Theme]
    ) -> Puzzle | None:
        self.passed["glance"] += 1
        study = Study.at(record, history, seat)
        (right, chance), *others = self._own.glance(self._game, study.state, seat)
        if not others or chance - others[0][1] < self._gap / 3:
            return None
        if self._own.flaw(self._game, study.state, seat, right[0]):
            return None
        theme = moral_of(study, right[0], *[runs[0] for runs, _ in others]).theme
        if theme in taken or self._count(theme=theme) >= self._wanted.get(theme, 0):
            return None
        # An answer that `normal` mostly misses is worth a look on less evidence.
        is_slight = chance - others[0][1] < self._gap * 0.8
        if is_slight and (
            self._own.difficulty or self._finds(USUAL_BOT, study, right, _TRIES // 2) > 1 / 2
        ):
            return None
        if not (setting := self._own.setting(record, history, seat)):
            return None
        puzzle = Puzzle("", setting, theme, 2, tuple(right), chance)
        if not self.is_wanted(puzzle):  # Not even as a hard one.
            return None
        puzzle = self.rated(puzzle)
        return self._checked(puzzle) if self.is_wanted(puzzle) else None

    def _checked(self, puzzle: Puzzle) -> Puzzle | None:
        """Each seed deals the hidden cards anew, from the puzzle as it will be stored."""
        seeds = count()
        for effort in _FIRST_EFFORTS:
            self.passed[f"effort {effort}"] += 1
            losses = self._losses(puzzle, self._weigh(puzzle, next(seeds), effort))
            if min(losses.values()) < self._gap:
                return None
        if not self.is_wanted(themed(replace(puzzle, wrong=losses))):  # Its rival may have changed.
            return None
        self.passed["field"] += 1
        study = _study(puzzle, next(seeds))
        field = self._own.whole_field(
            self._game, study.state, study.seat, puzzle.right, Random(study.seed)
        )
        if min(self._losses(puzzle, field).values()) < self._gap / 2:
            return None
        for effort in _LAST_EFFORTS:
            self.passed[f"effort {effort}"] += 1
            verdicts = self._weigh(puzzle, next(seeds), effort)
            losses, errors = self._losses(puzzle, verdicts), {it.run: it.error for it in verdicts}
            if min(losses.values()) < self._gap * 0.9:
                return None
            if all(loss >= max(self._gap, 2 * errors[run]) for run, loss in losses.items()):
                puzzle = themed(replace(puzzle, chance=verdicts[0].chance, wrong=losses))
                return puzzle if self.is_wanted(puzzle) and not flaw(puzzle) else None
        return None

    def lead_at(self, puzzle: Puzzle, seed: int, effort: float) -> float:
        """Of its answer over the next best. Nothing, if another wins."""
        return min(self._losses(puzzle, self._weigh(puzzle, seed, effort)).values())

    def _weigh(self, puzzle: Puzzle, seed: int, effort: float) -> list[Verdict]:
        study = _study(puzzle, seed)
        return self._analyst.weigh(self._game, study.state, study.seat, Random(study.seed), effort)

    @staticmethod
    def _losses(puzzle: Puzzle, verdicts: Sequence[Verdict]) -> dict[Run, float]:
        """Of the wrong answers. If the best is one of them, or there is none, nothing is lost."""
        best, wrong = verdicts[0], (each for each in verdicts if each.run not in puzzle.right)
        return {each.run: best.chance - each.chance for each in islice(wrong, _RIVALS)} or {(): 0.0}

    def rated(self, puzzle: Puzzle) -> Puzzle:
        """Unless its game has a rule: hard if `normal` misses it in two tries of eight, and easy
        if `easy` finds it in six."""
        study, right = _study(puzzle, 0), puzzle.right
        if rule := self._own.difficulty:
            return replace(puzzle, difficulty=rule(self._game, study.state, study.seat, right[0]))
        if self._finds(USUAL_BOT, study, right, _TRIES) <= 3 / 4:
            return replace(puzzle, difficulty=2)
        return replace(
            puzzle, difficulty=1 if self._finds("easy", study, right, _TRIES) < 3 / 4 else 0
        )

    def _finds(self, level: str, study: Study, right: Sequence[Run], tries: int) -> float:
        """The share of its tries in which a bot finds the answer, whatever it pays with."""
        game, seat, bot, found = self._game, study.seat, self._scenario.bot(level), 0
        for seed in range(tries):
            rng, runs = Random(seed), list(right)
            state = game.redeal(study.state, game.player_at(study.state, seat), rng)
            while runs and all(runs) and seat in game.to_act(state):
                option = bot(game, state, seat, rng)
                is_paying = len(runs[0]) < len(right[0]) and option.startswith("discard ")
                runs = [run[1:] for run in runs if is_paying or run[0] == option]
                game.apply(state, seat, option)
            found += bool(runs)
        return found / tries

    def is_wanted(self, puzzle: Puzzle) -> bool:
        in_all, seat = sum(self._wanted.values()), puzzle.setting.seat
        same_card = [each for each in self.found if _card(each) == _card(puzzle)]
        run = puzzle.right[0]
        alike = [it for it in same_card if (it.setting.seat, _end(it)) == (seat, _end(puzzle))]
        begun_alike = sum(each.right[0][0] == run[0] for each in self.found)
        is_common = self._is_common(_card(puzzle))
        wanted, difficulty = self._wanted.get(puzzle.theme, 0), puzzle.difficulty
        return (
            self._count(theme=puzzle.theme) < wanted
            and self._count(theme=puzzle.theme, difficulty=difficulty)
            < wanted * _DIFFICULTY_SHARES[difficulty]
            and sum(each.setting.seat == seat for each in self.found)
            < in_all * self._own.SEAT_SHARE
            and len(alike) < (_MOST_ALIKE if _card(puzzle) else 2 * _MOST_ALIKE)
            and begun_alike < (_MOST_DECLINED if run[0] in DECLINING else in_all * _BEGUN_ALIKE)
            and len(same_card)
            < (in_all * self._own.COMMON_CARD_SHARE if is_common else _MOST_A_CARD)
        )

    def _is_common(self, card: str) -> bool:
        return not card or self._game.card(card).copies > 1

    def _count(self, **wanted: object) -> int:
        return sum(all(getattr(it, key) == wanted[key] for key in wanted) for it in self.found)


def mine(scenario: str, found: Sequence[Puzzle], seed: int) -> tuple[list[Puzzle], Counter[str]]:
    miner = Miner(scenario, found)
    return miner.mine(seed), miner.passed


def lead(puzzle: Puzzle, seed: int, effort: float) -> float:
    return Miner(puzzle.setting.scenario, ()).lead_at(puzzle, seed, effort)


def themed(puzzle: Puzzle) -> Puzzle:
    theme, moral = moral_of(_study(puzzle, 0), puzzle.right[0], *puzzle.wrong)
    return replace(puzzle, theme=theme, moral=moral)


def flaw(puzzle: Puzzle) -> str:
    """Why it would teach nothing, or something false, however clear its lead."""
    study, scenario = _study(puzzle, 0), puzzle.setting.scenario
    game, best = SCENARIOS[scenario].game, puzzle.right[0]
    found: str = game_module(scenario).flaw(game, study.state, study.seat, best)
    return found


def _study(puzzle: Puzzle, seed: int) -> Study:
    """It is dealt anew at the decision, since another deal could interrupt the way there."""
    table, seat = Table(puzzle.setting.record()), puzzle.setting.seat
    study, game, rng = table.study(seat), table.game, Random(seed)
    state = game.redeal(study.state, game.player_at(study.state, seat), rng)
    return replace(study, state=state, seed=rng.getrandbits(SEED_BITS))


def _card(puzzle: Puzzle) -> str:
    """The one that the best answer plays, if any."""
    plays = (subject(it) for it in puzzle.right[0] if it.startswith(("play ", "use ", "pick ")))
    return next(plays, "").partition(" ")[0]


def _end(puzzle: Puzzle) -> Option:
    return next(each for each in reversed(puzzle.right[0]) if each != "stop")
