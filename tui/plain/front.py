"""What the menus at home and on a server begin with, in plain text: practice and progress."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.core.words import capital, counted, listed, signed
from saves.progress import Round
from saves.store import new_game
from tui.plain.daily import ask_code, daily_entry
from tui.plain.puzzle import start_puzzle
from tui.plain.question import Entry, Question
from tui.plain.setting_up import practice_entries
from tui.plain.speech import sentences
from tui.plain.talk import Talk
from tui.play.practice import ROUNDS, practice_table
from tui.play.report import Report
from tui.play.scores import RECENT, Trend

_IN_THE_MENU = 3  # Scores.


def front_question(talk: Talk, name: str, more: Sequence[Entry]) -> Question:
    progress = talk.shell.progress
    talk.say(sentences(progress.warning))
    lately = sentences("Progress", *_lately(progress.rounds))
    lettered = [
        daily_entry(talk),
        Entry("A puzzle: find the best move", partial(start_puzzle, talk.shell), ("p", "puzzle")),
        Entry("A deal by its code", partial(ask_code, talk), ("e",)),
        Entry(lately, partial(_tell_progress, talk), ("s", "progress", "scores")),
    ]
    entries = [*practice_entries(talk), *more]
    return Question(
        f"{name}. Type a number or a letter and Enter, or help.", entries, lettered=lettered
    )


def _scores(rounds: Sequence[Round]) -> str:
    return listed(f"{each.score} with help" if each.aided else str(each.score) for each in rounds)


def _lately(rounds: Sequence[Round]) -> Iterator[str]:
    if scored := [each for each in rounds if each.score is not None]:
        own = [each for each in scored if each.scenario == scored[-1].scenario]
        yield f"Latest {'scores' if own[1:] else 'score'}: {_scores(own[-_IN_THE_MENU:])}"
        if own[_IN_THE_MENU:] and (trend := Trend.of(own)):
            yield trend.words


def _tell_progress(talk: Talk) -> None:
    reports = [Report(talk.shell.progress, each) for each in ROUNDS]
    reports = [each for each in reports if each.rounds or each.attempts] or reports[:1]
    for report in reports:
        talk.say(*map(sentences, _told(report)))
    entries = [_suggested(talk, each) for each in reports]
    talk.ask(Question("What to practise next?", entries, "Or type back"))


def _told(report: Report) -> Iterator[str]:
    yield f"{report.scenario.title}: {', '.join(report.totals)}"
    if report.scored:
        yield f"Scores, the latest last: {_scores(report.scored[-RECENT:])}"
        yield f"The latest was on {report.about(report.scored[-1])}"
    if report.trend:
        yield report.trend.words
    if gains := report.gains:
        yield f"Chance gained in rounds with no score: {listed(map(signed, gains))}"
    for country in report.countries:
        if country.rounds:
            yield f"{country.name}: {counted(country.rounds, 'round')}, mean {country.mean}"
    for theme, lost, solved, tried in report.themes:
        facts = [f"{lost:.1f}% lost a round"] if lost else []
        if tried:
            facts.append(f"{solved} of {counted(tried, 'puzzle')} solved")
        yield f"{capital(theme.label)}: {', '.join(facts)}"


def _suggested(talk: Talk, report: Report) -> Entry:
    shell, (what, why, seat, _) = talk.shell, report.suggestion

    def start() -> None:
        shell.play(new_game(practice_table(report.scenario, shell.settings, seat)))

    return Entry(f"{what}: {why}", start)
