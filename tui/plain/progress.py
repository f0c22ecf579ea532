"""A player's progress in plain text."""

from collections.abc import Iterator

from engine.core.words import capital, counted, listed, signed
from saves.store import new_game
from tui.plain.puzzle import start_puzzle
from tui.plain.question import Entry, Question
from tui.plain.speech import sentences
from tui.plain.talk import Talk
from tui.play.practice import ROUNDS, practice_table
from tui.play.report import Report
from tui.play.scores import RECENT, scores_in_words


def tell_progress(talk: Talk) -> None:
    reports = [Report(talk.shell.progress, each) for each in ROUNDS]
    reports = [each for each in reports if each.rounds or each.attempts] or reports[:1]
    for report in reports:
        talk.say(*map(sentences, _told(report)))
    if streak := talk.shell.dailies.streak:
        talk.say(f"Your streak of daily deals is {counted(streak, 'day')}.")
    entries = [_suggested(talk, each) for each in reports]
    talk.ask(Question("What to practise next?", entries, "Or type back"))


def _told(report: Report) -> Iterator[str]:
    yield f"{report.scenario.title}: {counted(len(report.rounds), 'round')}"
    if tried := len(report.attempts):
        yield f"{report.solved} of {counted(tried, 'puzzle')} solved, rating {report.rating}"
    if report.scored:
        yield f"Scores, the latest last: {scores_in_words(report.scored[-RECENT:])}"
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
    shell, (what, why, seat, theme) = talk.shell, report.suggestion

    def start() -> None:
        if theme:
            start_puzzle(shell, theme)
        else:
            shell.play(new_game(practice_table(report.scenario, shell.settings, seat)))

    return Entry(f"{what}: {why}", start)
