"""Named deals in plain text: today's, its result, and one by its code."""

from collections.abc import Iterator
from functools import partial

from engine.core.words import capital, counted, listed
from saves.progress import Daily
from tui.plain.question import Command, Entry, Question
from tui.plain.speech import sentences
from tui.plain.talk import Talk
from tui.play.daily import MARKS, day_of, next_deal, today
from tui.play.practice import coded_deal
from tui.play.session import Session

_MOST_READ = 20


def daily_entry(talk: Talk) -> Entry:
    label = sentences("Today's deal", capital(talk.shell.dailies.status()))
    return Entry(label, partial(_open_daily, talk), ("d", "daily", "today"))


def deal_command(talk: Talk) -> Command:
    def run(written: str) -> None:
        _play(talk, written) if written else ask_code(talk)

    return Command(("deal",), "play a friend's practice round", run, "and its code")


def ask_code(talk: Talk) -> None:
    talk.ask(Question("What is the deal's code?", how="Or type back", written=partial(_play, talk)))


def _play(talk: Talk, written: str) -> None:
    talk.shell.dailies.play(coded_deal(written, talk.shell.settings))


def _open_daily(talk: Talk) -> None:
    if (first := talk.shell.dailies.attempt(today())) and first.score is not None:
        _tell_daily(talk, first)
    else:
        talk.shell.dailies.play_today()


def tell_deal(talk: Talk, session: Session) -> None:
    """At the end of a round."""
    keeper = session.scorekeeper
    if keeper and not keeper.repeats_daily and (first := keeper.daily):
        _tell_daily(talk, first)
    elif code := session.deal_code:
        talk.say(f"A friend can play this deal by its code, {code}.")


def _tell_daily(talk: Talk, first: Daily) -> None:
    """The line stands alone, so that it can be selected."""
    dailies = talk.shell.dailies
    legend = listed(f"'{mark}' is {meaning}" for mark, (_, meaning) in MARKS.items())
    streak = f"Your streak is {counted(dailies.streak, 'day')}"
    talk.say(
        sentences(streak, capital(next_deal()), f"Here is a line for your friends, where {legend}")
    )
    talk.shell.write_lines([dailies.line(first, ascii_only=True)])
    talk.say(*_table(talk, first))


def _table(talk: Talk, first: Daily) -> Iterator[str]:
    standings = talk.shell.dailies.standings(day_of(first))
    if standings:
        yield f"{counted(len(standings), 'first attempt')} on this server:"
    for place, each in enumerate(standings):
        if place < _MOST_READ or each.is_own:
            rank = [f"Place {each.rank}"] if each.rank else []
            score = [] if each.score is None else [str(each.score)]
            yield f"{', '.join([*rank, each.name, *score, *each.remarks])}."
