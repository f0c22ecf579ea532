"""`casus hint` and `casus analyse`: the analysis of the screens, printed. They write nothing."""

import shlex
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import typer

from engine.core.contract import Option, Seat
from engine.core.errors import BadInputError
from engine.review import Analysis, Finding, Review
from engine.scenarios import checked_effort
from engine.study import Advice
from engine.table import Table
from saves.store import open_game
from tui.cli.commands.step import deciding, let_bots_play, own_seats
from tui.plain.coaching import mistake_lines, story_lines
from tui.plain.console import Flags, complain, say, say_json
from tui.plain.hints import spoken_odds
from tui.plain.reporter import reporter_for
from tui.plain.scoring import score_lines
from tui.plain.speech import sentences
from tui.widgets import advice as words


def hint(path: Path, name: str | None, effort: float, flags: Flags, *, as_json: bool) -> None:
    table, named = _opened(path, name, effort)
    let_bots_play(table)
    if table.result:
        raise BadInputError(f"{path}: the game is over. Try casus analyse")
    seat = deciding(table, named) if named else table.to_act[0]
    if seat is None:
        raise BadInputError(f"{path}: the seat {named} has no decision to make now")
    answers = replace(table.study(seat), effort=effort).think()
    if as_json:
        say_json({"seat": seat, "answers": [_answer(each, each.run) for each in answers]})
    else:
        say(_hint_lines(table, seat, answers), ascii_only=flags.ascii)


def analyse(path: Path, name: str | None, effort: float, flags: Flags, *, as_json: bool) -> None:
    table, named = _opened(path, name, effort)
    record = table.record()
    if record.start and not record.journal:
        raise BadInputError(f"{path}: this position has no moves to analyse. Try casus hint")
    seats = own_seats(table, named) or _usual_seats(table)
    analysis = Analysis(Review(record, seats, effort).think())
    hidden = not sys.stderr.isatty()
    with typer.progressbar(length=100, label="Thinking", file=sys.stderr, hidden=hidden) as bar:
        while decision := analysis.next_decision:
            analysis.judge(decision, decision.study.think())
            bar.update(round(100 * analysis.progress) - bar.pos)
    if as_json:
        say_json({"seat": seats[0]} | _report(analysis))
    else:
        say(_analysis_lines(table, seats, analysis), ascii_only=flags.ascii)


def _opened(path: Path, name: str | None, effort: float) -> tuple[Table, Seat | None]:
    checked_effort(effort, "--effort")
    game = open_game(path)
    table = game.table
    seat = None if name is None else table.game.seat_lookup.find(name)
    for notice in filter(None, (game.assumed, *table.notices)):
        complain(f"{path}: {notice}")
    return table, seat


def _usual_seats(table: Table) -> tuple[Seat, ...]:
    """A lone person's. Else, as with `step`, those of the player who must decide."""
    if len(table.people) == 1:
        return table.people[0]
    humans = (person[0] for person in table.people)
    return own_seats(table, (*table.to_act, *humans, *table.game.seats)[0])


def _answer(advice: Advice, run: Sequence[Option]) -> dict[str, Any]:
    numbers = {"chance": advice.chance, "loss": advice.loss, "error": advice.error}
    return {"run": run, **numbers, "reasons": advice.reasons}


def _decision(finding: Finding) -> dict[str, Any]:
    answers = sorted(finding.answers, key=lambda each: each.loss)
    return {
        "move": finding.decision.move,
        "played": finding.run,
        "loss": finding.played.loss,
        "answers": [
            _answer(each, finding.run if each is finding.played else each.run) for each in answers
        ],
    }


def _report(analysis: Analysis) -> dict[str, Any]:
    story = analysis.story
    points = ((story.turns[point.turn], point.text) for point in story.turning_points)
    return {
        "score": analysis.score,
        "start": story.start,
        "chance": story.chances[-1],
        "skill": analysis.skill,
        "luck": analysis.luck,
        "deal": story.deal,
        "decisions": [_decision(finding) for finding in analysis.findings],
        "turning_points": [
            {"move": turn.move, "change": turn.change, "text": text} for turn, text in points
        ],
    }


def _hint_lines(table: Table, seat: Seat, answers: list[Advice]) -> Iterator[str]:
    reporter = reporter_for(table)
    yield f"{table.game.seat_names[seat]}: {answers[0].prompt.text}"
    for number, advice in enumerate(answers, 1):
        run = " › ".join(words.steps(reporter.presenter, advice))
        reason = reporter.words(words.reason(advice))
        yield f"{number}. {sentences(run, spoken_odds(advice, answers[0]), reason)}"
        yield f"   {shlex.join(choice.id for choice in advice.choices)}"


def _analysis_lines(table: Table, seats: tuple[Seat, ...], analysis: Analysis) -> Iterator[str]:
    yield f"{table.scenario.title}, as {table.game.name_of(seats)}"
    if table.scenario.leads_to:
        yield from ("", *score_lines(reporter_for(table), analysis, aided=table.is_aided))
    yield from ("", *analysis.summary(), "", *story_lines(analysis.story))
    if mistakes := list(mistake_lines(reporter_for(table), analysis)):
        yield from ("", *mistakes)
