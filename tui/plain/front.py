"""What the menus at home and on a server begin with, in plain text: practice and progress."""

from collections.abc import Iterator, Sequence
from functools import partial

from saves.progress import Round
from tui.plain.daily import ask_code, daily_entry
from tui.plain.question import Entry, Question
from tui.plain.setting_up import practice_entries
from tui.plain.speech import sentences
from tui.plain.talk import Talk
from tui.play.scores import Trend, scores_in_words

_IN_THE_MENU = 3  # Scores.


def front_question(talk: Talk, name: str, more: Sequence[Entry]) -> Question:
    progress = talk.shell.progress
    talk.say(sentences(progress.warning))
    lately = sentences("Progress", *_lately(progress.rounds))
    leading = [
        daily_entry(talk),
        Entry("A puzzle: find the best move", partial(_start_puzzle, talk), ("p", "puzzle")),
    ]
    trailing = [
        Entry("A deal by its code", partial(ask_code, talk), ("e",)),
        Entry(lately, partial(_tell_progress, talk), ("s", "progress", "scores")),
    ]
    entries = [*practice_entries(talk), *more]
    text = f"{name}. Type a number or a letter and Enter, or help."
    return Question(text, entries, leading=leading, trailing=trailing)


def _lately(rounds: Sequence[Round]) -> Iterator[str]:
    if scored := [each for each in rounds if each.score is not None]:
        own = [each for each in scored if each.scenario == scored[-1].scenario]
        yield f"Latest {'scores' if own[1:] else 'score'}: {scores_in_words(own[-_IN_THE_MENU:])}"
        if own[_IN_THE_MENU:] and (trend := Trend.of(own)):
            yield trend.words


def _start_puzzle(talk: Talk) -> None:
    from tui.plain.puzzle import start_puzzle  # The menu starts without the puzzles.

    start_puzzle(talk.shell)


def _tell_progress(talk: Talk) -> None:
    from tui.plain.progress import tell_progress

    tell_progress(talk)
