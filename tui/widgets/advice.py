"""An answer to a decision in words: what it is, what it does, and its chance."""

from collections import Counter
from itertools import groupby
from typing import Any

from engine.core.contract import DECLINING, Asking, Choice
from engine.core.words import capital, listed
from engine.study import Advice, Study, estimate_in_percent
from tui.drawing.text import Row
from tui.widgets.presenter import Presenter

_SHOWN = 3


def answers(study: Study, found: list[Advice] | None) -> tuple[list[Advice], Advice | None]:
    """The best few and what was played, if something was; and which of them that is."""
    played = study.played_among(found or ())
    best = [each for each in found or () if each.choices][:_SHOWN]
    return [*best, played] if played and played not in best else best, played


def percent(chance: float) -> str:
    return f"{estimate_in_percent(chance)}%"


def chance_bar(chance: float, cells: int, style: str) -> Row:
    filled = round(chance * cells)
    return [("■" * filled, style), ("·" * (cells - filled), "line")]


def points_lost(advice: Advice) -> int:
    """Against the best answer, so that the percentages on a screen add up."""
    return estimate_in_percent(advice.chance + advice.loss) - estimate_in_percent(advice.chance)


def points_of_error(advice: Advice) -> int:
    return max(1, round(100 * advice.error))


def odds(advice: Advice, cells: int, style: str) -> Row:
    """Its chance, and what it loses against the best answer, with the error of that."""
    lost = points_lost(advice)
    loss = f"{-lost:>3} ±{points_of_error(advice)}" if lost else ""
    bar = chance_bar(advice.chance, cells, style)
    return [*bar, (f" {percent(advice.chance):>3}", "bold text"), (f" {loss:<7}", "dim")]


def steps(presenter: Presenter[Any], advice: Advice) -> list[str]:
    """Its whole run. Cards that are paid or discarded together make one step."""
    prompt, choices, places = advice.prompt, advice.choices, presenter.places
    if prompt.asking is Asking.SHARE:
        added = Counter(advice.run)
        return [
            ", ".join(f"{each.label} {each.has + added[each.option]}" for each in prompt.shares)
        ]
    if not choices:
        return [capital(advice.run[0])]
    if own := presenter.steps(advice):
        return own
    told = [choices[0], *(each for each in choices[1:] if each.id not in (*DECLINING, "stop"))]
    names: list[str] = []
    for _, (first, *more) in groupby(told, _what_is_done):
        if first.place and names and not first.piece:
            names.append(places[first.place].name)
        else:
            cards = (presenter.game.card(each.card).name for each in more if each.card)
            names.append(listed([first.label if names and not more else first.short, *cards]))
    return names


def _what_is_done(choice: Choice) -> object:
    """Equal for the same deed with another card."""
    return choice.id.partition(" ")[0] if choice.card and not choice.place else object()


def title(presenter: Presenter[Any], advice: Advice, room: int | None = None) -> str:
    """A route goes by its end. Where `room` is short, the steps in the middle make way."""
    first, *rest = steps(presenter, advice)
    if advice.prompt.asking is Asking.PIECE:
        if advice.choices and advice.choices[0] not in advice.prompt.choices:  # A free action.
            first = rest.pop(0)
        rest = rest[-1:]
    wordings = [[first, *rest], *([first, "…", *rest[at:]] for at in range(1, len(rest)))]
    if room and rest and room // 3 < (left := room - len(rest[-1]) - len("… › ")) < len(first):
        wordings.append([f"{first[:left].rstrip()}…", rest[-1]])
    titles = [" › ".join(each) for each in wordings]
    return next((each for each in titles if room is None or len(each) <= room), titles[-1])


def places(advice: Advice) -> tuple[str, ...]:
    """The most important comes first."""
    touched = [each.place for each in advice.choices[::-1]]
    touched += [line.place for line in advice.preview.lines]
    return tuple(dict.fromkeys(filter(None, touched)))


def reason(advice: Advice) -> Row:
    return [(" ".join(advice.reasons), "text")] if advice.reasons else []
