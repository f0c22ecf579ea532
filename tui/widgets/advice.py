"""An answer to a decision in words: what it is, what it does, and its chance."""

from collections import Counter
from typing import Any

from engine.core.contract import DECLINING, Asking, Seat
from engine.core.deeds import Deed
from engine.core.events import Weight
from engine.core.words import capital, listed
from engine.study import Advice
from tui.drawing.text import Row, joined
from tui.widgets.presenter import Presenter


def percent(chance: float) -> str:
    """An estimate is never certain."""
    return f"{min(99, max(1, round(100 * chance)))}%"


def chance_bar(chance: float, cells: int, style: str) -> Row:
    filled = round(chance * cells)
    return [("■" * filled, style), ("·" * (cells - filled), "line")]


def title(presenter: Presenter[Any], advice: Advice) -> str:
    prompt, choices = advice.prompt, advice.choices
    if prompt.asking is Asking.SHARE:
        added = Counter(advice.run)
        return ", ".join(f"{each.label} {each.has + added[each.option]}" for each in prompt.shares)
    steps = [each for each in choices[1:] if each.id not in (*DECLINING, "stop")]
    if not choices:
        return capital(advice.run[0])
    if prompt.asking in (Asking.MARK, Asking.PAY):
        cards = [presenter.game.card(each.card).name for each in choices if each.card]
        verb = capital(choices[0].id.partition(" ")[0])
        return f"{verb} {listed(cards)}" if cards else choices[0].label
    places = presenter.places
    names = [places[each.place].name if each.place else each.label for each in steps]
    names = names[-1:] if prompt.asking is Asking.PIECE else names  # A route, by its end.
    return " › ".join([choices[0].short, *names])


def places(advice: Advice) -> tuple[str, ...]:
    """The most important comes first."""
    touched = [each.place for each in advice.choices[::-1]]
    touched += [line.place for line in advice.preview.lines]
    return tuple(dict.fromkeys(filter(None, touched)))


def reason(presenter: Presenter[Any], view: Any, seat: Seat, advice: Advice) -> Row:
    """What the engine's preview says would come of it, and what that gains."""
    if not advice.choices:
        return []
    first, preview = advice.choices[0], advice.preview
    deeds: list[Row] = []
    for line in preview.lines:
        if line.seat and line.weight is Weight.EFFECT and line.kind not in (Deed.IN_VAIN, Deed.LAY):
            who = "" if line.seat == seat and deeds else f"{presenter.short_names[line.seat]} "
            deeds.append([(who + line.text, "text")])
    aimed = next((each for each in reversed(advice.choices) if each.place), None)
    gain = presenter.consequences(view, seat, aimed, preview) if aimed else []
    why = [] if deeds else presenter.purpose(view, seat, advice)
    told = joined([*deeds[:4], gain, why], "; ")
    tension = sum(line.tension or 0 for line in preview.lines)
    lead: Row = [(f"Tension {tension:+d}. ", "warn")] if tension else []
    return lead + (told or [(first.label, "text")])
