"""A game gone through again as one of its players knew it: his decisions, and what they lost."""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

from engine import scoring
from engine.bots.analysis import Bout
from engine.core.contract import Asking, Option, Seat
from engine.core.deeds import Deed
from engine.core.words import counted, phrase, signed
from engine.record import Record
from engine.replay import Replay
from engine.story import DECIDED, Measures, Story, percent, tell
from engine.study import Advice, Study

_LEANING = 0.2  # So far from an even chance, a point weighs a fifth more in the score.


@dataclass(frozen=True, slots=True)
class PastDecision:
    """A move at which he had a choice. It may prove to be the rest of an earlier gesture."""

    moves: tuple[int, ...]  # Its place in the journal, and those of his next moves.
    turn: int  # Among the story's, which are the table's `past_turns`.
    progress: str
    study: Study

    @property
    def move(self) -> int:
        return self.moves[0]


@dataclass(frozen=True, slots=True)
class Course:
    story: Story
    stretches: tuple[tuple[PastDecision, ...], ...]  # Each has a seat's moves in a row.
    is_practice: bool

    @property
    def chances(self) -> tuple[float, ...]:
        return self.story.chances

    @property
    def decisions(self) -> list[PastDecision]:
        return [decision for stretch in self.stretches for decision in stretch]


@dataclass(frozen=True, slots=True)
class Review:
    """It can be sent to another process. The search is given nothing but redealt states."""

    record: Record
    seats: tuple[Seat, ...]
    effort: float = 1.0
    earlier: Measures | None = None  # Of a review of the same game and seats.

    def think(self) -> Course:
        replay = Replay(self.record)
        story = tell(
            replay, self.seats, self.earlier, resigned=bool({*self.record.resigned} & {*self.seats})
        )
        game, stretches = replay.game, list[list[PastDecision]]()
        for move in range(len(replay.journal)):
            if not (study := replay.study_at(move, self.seats)):
                continue
            when = story.turn_at(move), game.progress(study.state)
            if not (stretches and move in stretches[-1][-1].moves):
                stretches.append([])
            study = replace(study, effort=self.effort)
            stretches[-1].append(PastDecision(replay.in_a_row(move), *when, study))
        return Course(story, tuple(map(tuple, stretches)), bool(replay.scenario.leads_to))


@dataclass(frozen=True, slots=True)
class Finding:
    decision: PastDecision
    played: Advice
    answers: tuple[Advice, ...]  # The best first. What he played is among them.

    @property
    def best(self) -> Advice:
        return self.answers[0]

    @property
    def was_best(self) -> bool:
        return self.played is self.best

    @property
    def run(self) -> tuple[Option, ...]:
        """In the order in which he gave it."""
        return self.decision.study.played[: len(self.played.run)]

    @property
    def last_move(self) -> int:
        return self.decision.moves[len(self.played.run) - 1]

    @property
    def cost(self) -> float:
        """In chance of winning. Nothing, if a hint would call it about equal."""
        return 0.0 if self.played.is_about(self.best) else self.best.chance - self.played.chance

    @property
    def slip(self) -> float:
        return scoring.slip(self.best.chance, self.played.chance, self.played.error)


class Lesson(NamedTuple):
    """Two answers to one decision, of which he played one."""

    finding: Finding
    better: Advice
    worse: Advice

    @property
    def is_praise(self) -> bool:
        return self.better is self.finding.played


class Analysis:
    """What is known of a course so far. Study each `next_decision`, and `judge` it."""

    def __init__(self, course: Course) -> None:
        self.course, self.story = course, course.story
        self.findings: list[Finding] = []  # In the order of play.
        self.unjudged = 0  # Decisions to which the search gave no answer.
        self._waiting = sorted(course.stretches, key=self._suspicion)
        self._in_all = len(course.decisions)

    def _suspicion(self, stretch: tuple[PastDecision, ...]) -> float:
        """A turn of his own in which the chance fell, and not by the draw."""
        turn = self.story.turns[stretch[0].turn]
        fall = turn.luck.change - turn.change
        return fall if stretch[0].study.seat in turn.movers else fall / 4

    @property
    def next_decision(self) -> PastDecision | None:
        return self._waiting[-1][0] if self._waiting else None

    def look_from(self, move: int, way: int) -> None:
        """From now on the nearest decisions come first: the later ones with 1, earlier with -1."""

        def distance(stretch: tuple[PastDecision, ...]) -> float:
            steps = ((each.move - move) * way for each in stretch)
            return min((step for step in steps if step > 0), default=inf)

        self._waiting.sort(key=distance, reverse=True)

    def has_judged(self, first: float, last: float) -> bool:
        """Every decision between these moves."""
        return not any(first < each.move < last for stretch in self._waiting for each in stretch)

    def judge(self, decision: PastDecision, advice: list[Advice] | None) -> None:
        place = next(at for at, stretch in enumerate(self._waiting) if stretch[0] is decision)
        later = self._waiting.pop(place)[1:]
        played = decision.study.played_among(advice or ())
        if advice and played:
            self.findings.append(Finding(decision, played, tuple(advice)))
            self.findings.sort(key=lambda each: each.decision.move)
        else:
            self.unjudged += 1
        # The rest of a gesture is no decision of its own.
        end = decision.moves[len(played.run) - 1] if played else decision.move
        if rest := tuple(each for each in later if each.move > end):
            self._waiting.insert(place, rest)

    @property
    def progress(self) -> float:
        return 1 - sum(map(len, self._waiting)) / max(1, self._in_all)

    def costliest(self) -> list[Finding]:
        """A battle is among them once, by its worst decision."""
        worst: dict[object, Finding] = {}
        for each in sorted(self.findings, key=lambda each: -each.cost):
            battle = each.played.battle
            worst.setdefault((each.decision.turn, battle) if battle else each.decision.move, each)
        return [each for each in worst.values() if each.cost]

    @property
    def score(self) -> int:
        turns = len({each.decision.turn for each in self.findings})
        return scoring.score(sum(each.slip for each in self.findings), turns)

    @property
    def lesson(self) -> Lesson | None:
        """His worst slip. With none, the choice that was furthest ahead of a real alternative."""
        lessons = [Lesson(each, each.best, each.played) for each in self.findings if each.slip]
        for each in () if lessons else self.findings:
            rivals = (it for it in each.answers if it.choices and not it.is_about(each.best))
            if (rival := next(rivals, None)) and rival.chance < each.played.chance:
                lessons.append(Lesson(each, each.played, rival))
        return max(lessons, key=lambda each: each.better.chance - each.worse.chance, default=None)

    @property
    def skill(self) -> float:
        """The change of chance by his decisions, beside the best ones: nothing, or less."""
        return sum(each.played.chance - each.best.chance for each in self.findings if each.slip)

    @property
    def losses(self) -> str:
        """What the score comes of, in a few words. Empty if nothing was lost."""
        slips, lost = sum(1 for each in self.findings if each.slip), round(-100 * self.skill)
        return f"{counted(slips, 'decision')} lost {lost or 'under 1'}%" if slips else ""

    @property
    def luck(self) -> float:
        """All the rest of the change since the start: his cards, and the others' cards and play."""
        return self.story.chances[-1] - self.story.start - self.skill

    def summary(self) -> list[str]:
        """Sentences, the outcome first. The account waits until every decision is judged."""
        story = self.story
        start, end = percent(story.start), percent(story.chances[-1])
        war = " in the war" if self.course.is_practice else ""
        change = f"Your chance{war} went from {start}% before the deal to {end}%"
        told = [story.verdict] if story.verdict else []
        if self.next_decision:
            return [*told, f"{change}."]
        skill, deal = round(100 * self.skill), round(100 * story.deal)
        parts = f"your decisions {signed(skill)}, your cards {signed(deal)}"
        parts += f", the others' play and all else {signed(end - start - skill - deal)}"
        return [*told, f"{change}: {parts}.", self._grade(), *self._heaviest_defeat()]

    def _heaviest_defeat(self) -> list[str]:
        """That battle as a whole, from the move that forced it to his last card."""
        battles: dict[tuple[int, Bout], list[Finding]] = {}
        for each in self.findings:
            if each.played.battle:
                battles.setdefault((each.decision.turn, each.played.battle), []).append(each)
        defeats = [
            (line.troops, turn, battle)
            for (turn, battle), own in battles.items()
            for line in self.story.turns[turn].lines
            if line.kind is Deed.DEFEAT and line.place in battle.places
            if line.seat == own[-1].decision.study.seat
        ]
        if not defeats:
            return []
        troops, turn, battle = max(defeats)
        own = battles[turn, battle]
        first, lost = own[0], round(100 * sum(each.cost for each in own))
        when = f"{self.story.period_noun} {self.story.period_of(turn)}"
        told = [f"Your heaviest defeat was at {battle.name} in {when}: {counted(troops, 'troop')}."]
        if first.played.prompt.asking is Asking.PIECE:
            why = first.played.reasons
            told += ["Your move, as it looked then:", *why[:1], *why[2:]]
        verdict = f"lost {lost}% of your chance" if lost else "held no clear mistake"
        return [phrase(*told, f"Over the whole battle your play {verdict}.")]

    def _grade(self) -> str:
        """A practice round has led with its score."""
        findings, mistakes = self.findings, len(self.costliest())
        own = f"your {counted(len(findings), 'decision')}"
        score = "" if self.course.is_practice else f": a score of {self.score} in 100"
        found = f"a better move in {mistakes} of" if mistakes else "no clearly better move in"
        told = [f"The coach found {found} {own}{score}." if findings else "Nothing to score."]
        if slips := [each for each in findings if each.slip]:
            told.append("The score goes by how much you lost, not by how often.")
        if small := sum(1 for each in slips if not each.cost):
            told.append(f"That counts {counted(small, 'slip')} of under a point too.")
        if any(abs(each.best.chance - 0.5) > _LEANING for each in slips):
            told.append("A loss counts for more in a one-sided game.")
        if not mistakes and (late := sum(each.best.chance < DECIDED for each in findings)):
            told.append(f"In {late} of them the game was as good as lost, whatever you chose.")
        if self.unjudged:
            told.append(f"It could not judge {counted(self.unjudged, 'decision')}.")
        return " ".join(told)
