"""The top line: year, turn, stage and phase, and who is closest to winning."""

from collections.abc import Collection, Iterator, Mapping

from engine.core.words import counted, plural
from engine.maria.advanced.view import AdvancedView
from engine.maria.edition import winter_follows
from engine.maria.queries.progress import turns_over
from engine.maria.queries.standing import brink, brink_wordings, contenders
from engine.maria.view import View
from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, first_that_fits, joined, width
from tui.games.maria.names import NAMES, SHORT_NAMES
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
_CLOSEST, _BRIEF, _TERSE = "Closest to winning: ", "To win, ", "To win: "
_CLIPPED = {power: name[:3] for power, name in SHORT_NAMES.items()}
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
    """The wordings that name every power come first. The viewer's own is the last to go."""
    ranked, advanced = contenders(view), isinstance(view, AdvancedView)
    to_go, unit = ranked[0].to_go, "marker" if advanced else "fortress"
    first = [each.power for each in ranked if not each.behind]
    rest = {each.power: str(each.to_go) for each in ranked if each.behind}
    if not advanced:
        rest["austria"] = counted(view.turns - turns_over(view), "turn")
    own = [power for power in rest if view.powers[power].hand is not None]

    def scores(powers: Collection[str], names: Mapping[str, str] = SHORT_NAMES) -> list[Row]:
        return [[(names[it], it), (f" {rest[it]}", "text")] for it in rest if it in powers]

    if near := brink(view):
        alarms: list[Row] = [[(f"! {it}", "bold warn")] for it in brink_wordings(view, near)]
        mine = scores(own), scores(own, _CLIPPED)
        return [joined([alarm, *each], "; ") for alarm in alarms for each in mine]

    def wording(
        lead: str, units: str, others: Collection[str], names: Mapping[str, str] = SHORT_NAMES
    ) -> Row:
        count = str(to_go), "bold warn" if to_go <= _ALARMING else "bold text"
        needs = " " if lead == _TERSE else " need " if first[1:] else " needs "
        opening = (f"! {lead}", "bold warn") if to_go <= 1 else (lead, "dim")
        leaders: list[Row] = [[(names[power], f"bold {power}")] for power in first]
        who = joined([joined(leaders[:-1], ", "), leaders[-1]], " and ")
        row = [opening, *who, (needs, "text"), count, (units, "text")]
        more = "…" if len(others) < len(rest) else ""
        return [*joined([row, *scores(others, names)], ", "), (more, "dim")]

    units = f" more {unit if to_go == 1 else plural(unit)}"
    rows = [wording(_CLOSEST, each, rest) for each in (units, units.removeprefix(" more"))]
    if advanced:  # Names are clipped, so that no power is left out.
        rows += (wording(lead, "", rest) for lead in (_CLOSEST, _BRIEF, _TERSE))
        for whole in (first + own, first):
            names = _CLIPPED | {power: SHORT_NAMES[power] for power in whole}
            rows += (wording(lead, "", rest, names) for lead in (_BRIEF, _TERSE))
        return [*rows, wording(_TERSE, "", rest, _CLIPPED)]
    rivals = [power for power in rest if power not in own]
    fewer = [own + rivals[:count] for count in range(len(rivals), -1, -1)]
    # Beside Austria's turns, a bare number misleads.
    forts = " fort" if to_go == 1 else " forts"
    rows += [wording(_TERSE, forts, each) for each in fewer]
    return [*rows, wording(_TERSE, forts, rest, _CLIPPED)]


def draw_top(box: Box, view: View) -> None:
    line, progress = box.fill("panel"), list(_progress(view))
    race = first_that_fits(line.width - width(progress[-1]) - 3, *_race(view))
    line.write(0, 0, first_that_fits(line.write_right(0, race, 1) - 2, *progress))
