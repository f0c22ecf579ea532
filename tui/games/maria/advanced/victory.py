"""The page on victory: the pools, where their markers lie, and the electoral college."""

from engine.core.words import counted
from engine.maria.advanced.pools import box_electors, majority
from engine.maria.advanced.view import AdvancedView, PoolView
from tui.drawing.text import Row, joined
from tui.games.maria.map.signs import ELECTOR
from tui.games.maria.names import NAMES, SHORT_NAMES, power_span, towns

_PIP = "●"
_BOXES = {"silesia": "Silesia", "electors": "{} electors", "italy": "Italy", "emperor": "Emperor"}


def _box(view: AdvancedView, box: str) -> str:
    return _BOXES[box].format(majority(box_electors(view.edition)))


def _pips(power: str, pool: PoolView) -> Row:
    left = max(0, pool.left)
    return [(" " + _PIP * left, power), ("·" * (pool.size - left), "dim")]


def _placed(view: AdvancedView, pool: PoolView, *, named: bool) -> str:
    count = len(pool.fortresses)
    parts = [
        towns(view, pool.fortresses) if named or not count else counted(count, "fortress"),
        counted(pool.battles, "battle") if pool.battles else "",
        *(f"{_box(view, box)} box" if named else _box(view, box) for box in pool.boxes),
        f"{pool.set_aside} set aside" if pool.set_aside else "",
    ]
    return ("; " if named else ", ").join(filter(None, parts)) or "none placed"


def votes_line(view: AdvancedView) -> Row:
    """The powers with most votes come first."""
    college = view.college
    if college.emperor:
        return [("Emperor: ", "dim"), (college.candidates[college.emperor], college.emperor)]
    ranked = sorted(college.votes.items(), key=lambda each: -each[1])
    votes = ([(SHORT_NAMES[power], power), (f" {n}", "text")] for power, n in ranked if n)
    lead = ("Election this turn: ", "bold warn") if college.due else ("Votes: ", "dim")
    return [lead, *joined(votes, ", ")]


def elector_rows(view: AdvancedView) -> list[Row]:
    held: dict[str, list[str]] = {}
    for city, power in view.college.electors.items():
        held.setdefault(power, []).append(city)
    holders = (
        [power_span(power), (f" holds {towns(view, held[power])}", "text")] for power in held
    )
    return [joined(holders, "; ")]


def pool_rows(view: AdvancedView, *, named: bool = True) -> list[Row]:
    rows: list[Row] = []
    for power, pool in view.pools.items():
        state = f"  {pool.left} of {pool.size} left"
        alarm = "  ! one step from winning" if pool.left == 1 else "  ! empty"
        near = [(alarm, "bold warn")] if pool.left <= 1 else []
        winters = " + ".join(map(str, pool.winter_scores))
        if len(pool.winter_scores) > 1:
            winters += f" = {sum(pool.winter_scores)}"
        scores = [(f"  winters {winters};", "dim")] if winters else []
        rows.append([power_span(power), *_pips(power, pool), (state, "text"), *near])
        rows.append([*scores, (f"  {_placed(view, pool, named=named)}", "text")])
    return rows


def college_rows(view: AdvancedView) -> list[Row]:
    college = view.college
    rows = [[*votes_line(view), ("" if college.emperor else f"; {college.needed} elect", "dim")]]
    for verb, choices in (("voted for", college.cast), ("is bound to", college.promised)):
        for chosen, candidate in college.candidates.items():
            if voters := [[power_span(voter)] for voter, each in choices.items() if each == chosen]:
                rows.append([*joined(voters, ", "), (f" {verb} {candidate}", "text")])
    return rows


def victory_page(view: AdvancedView) -> list[Row]:
    boxes = (
        [(f"{_box(view, box)}: ", "text"), power_span(power) if power else ("empty", "dim")]
        for box, power in view.victory_boxes.items()
    )
    lead = f"If none does, the lowest sum of four winters wins: now {NAMES[view.leader]}."
    return [
        [("The first power to empty its pool wins", "bold lit")],
        [(lead, "dim")],
        *pool_rows(view),
        [],
        [("Victory boxes", "bold lit")],
        joined(boxes),
        [],
        [(f"Electoral college ({ELECTOR} on the map)", "bold lit")],
        *elector_rows(view),
        *college_rows(view),
    ]
