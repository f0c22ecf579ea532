"""The top line: year, turn, stage and phase, and who is closest to winning."""

from collections.abc import Iterator, Sequence

from engine.core.words import counted, plural
from engine.maria.advanced.view import AdvancedView
from engine.maria.edition import winter_follows
from engine.maria.queries.progress import turns_over
from engine.maria.queries.standing import brink, brink_wordings, contenders
from engine.maria.view import View
from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, first_that_fits, joined, width
from tui.games.maria.names import NAMES, SHORT_NAMES, power_span
from tui.widgets.steps import steps_row

AUCTION_STEPS = "Bid", "Pick", "Carry out"
PHASES = {
    "cards": "Cards",
    "supply": "Supply",
    "movement": "Move",
    "combat": "Combat",
    "conquest": "Conquest",
}
_STAGES = {
    "setup": "Set-up",
    "hussars": "Hussars",
    "winter": "Winter",
    "politics": "Politics",
    "prelude": "Prelude",
}
_ALARMING = 2  # So few markers or fortresses from winning.


def stage_name(view: View) -> str:
    return _name(view.stage)


def _name(stage: str) -> str:
    return _STAGES.get(stage) or NAMES[stage]


def step_of(view: View) -> str:
    if isinstance(view, AdvancedView):
        politics = view.politics
        if view.college.cast and not view.college.emperor:
            return "Election"
        if view.stage in ("politics", "prelude"):
            if politics.picked or not politics.offered:
                return "Carry out"
            return "Pick" if politics.calling else "Bid"
    return PHASES.get(view.phase or "", "")


def _progress(view: View) -> Iterator[Row]:
    """Longest first."""
    advanced, at, step = isinstance(view, AdvancedView), view.stage, step_of(view)
    stages = [*(["politics"] if advanced else []), "hussars", "france", "prussia", "austria"]
    stages += ["winter"] if winter_follows(view.turn, view.turns) else []
    place = stages.index(at) if at in stages else None
    if isinstance(view, AdvancedView) and at == "austria" and view.deciding == ("pragmatic",):
        at = "pragmatic"  # A3: they share a stage.
    turn: Row = [(f" Turn {view.turn}", "bold text"), (f"/{view.turns} ", "dim")]
    dated = [*turn, (f"{view.year} ", "dim")]
    stage: Row = [chip(f"►{_name(at)}", at if at in NAMES else "lit")]
    now = [*stage, (f" {step}", "bold lit")] if step else stage
    if place is not None:
        others = [[(_name(each), each if each in NAMES else "dim")] for each in stages]
        steps = AUCTION_STEPS if at == "politics" else tuple(PHASES.values())
        if step in steps:
            order = joined([*others[:place], stage, *others[place + 1 :]], " › ")
            yield [*dated, *order, ("  │  ", "line"), *steps_row(steps, step)]
        yield dated + joined([*others[:place], now, *others[place + 1 :]], " › ")
        yield dated + joined([now, *others[place + 1 : place + 2]], ", then ")
    yield dated + now
    yield turn + now


def _race(view: View) -> list[Row]:
    """The wordings that name every power come first, and then those of fewer and fewer."""
    if near := brink(view):
        return [[(f"! {words}", "bold warn")] for words in brink_wordings(view, near)]
    ranked = contenders(view)
    to_go, unit = ranked[0].to_go, "marker" if isinstance(view, AdvancedView) else "fortress"
    first = [[(SHORT_NAMES[c.power], f"bold {c.power}")] for c in ranked if not c.behind]
    rest: list[Row] = [
        [(SHORT_NAMES[each.power], each.power), (f" {each.to_go}", "text")]
        for each in ranked
        if each.behind
    ]
    if not isinstance(view, AdvancedView):
        turns = counted(view.turns - turns_over(view), "turn")
        rest.append([power_span("austria"), (f" {turns}", "text")])

    def wording(lead: str, units: str, others: Sequence[Row], *, terse: bool = False) -> Row:
        count = str(to_go), "bold warn" if to_go <= _ALARMING else "bold text"
        needs = " " if terse else " need " if first[1:] else " needs "
        opening = (f"! {lead}", "bold warn") if to_go <= 1 else (lead, "dim")
        row = [opening, *joined(first, " and "), (needs, "text"), count, (units, "text")]
        return [*joined([row, *others], ", "), ("…" if len(others) < len(rest) else "", "dim")]

    units = f" more {unit if to_go == 1 else plural(unit)}"
    whole = [
        wording("Closest to winning: ", units, rest),
        wording("Closest to winning: ", units.removeprefix(" more"), rest),
    ]
    fewer = [rest[:count] for count in range(len(rest), -1, -1)]
    if isinstance(view, AdvancedView):
        bare = wording("Closest to winning: ", "", rest)
        return [*whole, bare, *(wording("To win, ", "", each) for each in fewer)]
    forts = " fort" if to_go == 1 else " forts"  # Beside Austria's turns, a bare number misleads.
    return [*whole, *(wording("To win: ", forts, each, terse=True) for each in fewer)]


def draw_top(box: Box, view: View) -> None:
    line, progress = box.fill("panel"), list(_progress(view))
    race = first_that_fits(line.width - width(progress[-1]) - 3, *_race(view))
    line.write(0, 0, first_that_fits(line.write_right(0, race, 1) - 2, *progress))
