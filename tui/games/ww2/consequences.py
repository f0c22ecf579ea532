"""What a previewed choice would gain or cost, in a few words. Warnings come first."""

from engine.core.contract import PASS, Asking, CardInfo, Choice, Preview, Prompt, Seat
from engine.core.deeds import Deed, Harm
from engine.core.events import Line, Weight
from engine.core.words import counted, signed
from engine.prelude.state import AT_WAR
from engine.ww2.queries import enemy_team, holds, team_income
from engine.ww2.view import View
from tui.drawing.text import Row, joined
from tui.games.ww2.names import TEAM_NAMES, letter
from tui.widgets.log_rows import effects_row

_LAID = {
    "armament": "Laid face down; it costs a card to use in the war",
    "status": "Stays face up on your table",
    "response": "Lies face down until you use it",
    "bolster": "Lies face down until you use it",
}


def describe(
    view: View, seat: Seat, choice: Choice, card: CardInfo | None, preview: Preview[View]
) -> Row:
    after, following = preview.view, preview.prompt
    changes = _board_changes(view, after, seat)
    if choice.place and (changes or _placed(view, after)):
        return changes or [("✓ in supply", "good")]
    if card and choice.id.startswith(("play", "lay")) and card.kind in _LAID:
        return joined([changes, [(_LAID[card.kind], "dim")]])
    parts: list[Row] = []
    if view.phase == "prelude" and after.tension >= AT_WAR > view.tension:
        parts.append([("! this starts the war", "bold bad")])
    lines = [
        line
        for line in preview.lines
        if line.weight is Weight.EFFECT and line.kind is not Deed.IN_VAIN
    ]
    if choice.id != PASS:
        parts.append(changes)
    if lines:
        parts.append(_effects(view, seat, lines, "if you pass: " if choice.id == PASS else ""))
    if following and following.card == choice.card:
        parts.append(_next_question(view, seat, following))
    elif card and card.kind == "history" and preview.complete and not lines:
        laid = card.id in after.countries[seat].prelude.face_up
        parts.append(
            [("Stays face up into the war", "dim") if laid else ("! no effect now", "warn")]
        )
    return joined(parts)


def _effects(view: View, seat: Seat, lines: list[Line], lead: str) -> Row:
    team = view.countries[seat].team
    hurts = any(
        line.harms is (Harm.SUBJECT if view.forces[line.seat].team == team else Harm.OPPONENTS)
        for line in lines
        if line.seat
    )
    sign, style = ("!", "warn") if hurts else ("✓", "good")
    return [(f"{sign} {lead}", style), *effects_row(lines, seat, letter, style)]


def _next_question(view: View, seat: Seat, prompt: Prompt) -> Row:
    if prompt.asking is Asking.MARK and prompt.least:
        return [(f"costs {counted(prompt.least, 'card')} from hand", "warn")]
    if prompt.asking is not Asking.PLACE:
        return []
    useful = [choice.place for choice in prompt.choices if choice.place and not choice.warning]
    enemies = sum(holds(view, enemy_team(view, seat), place) for place in useful)
    if not useful:
        return [("! no useful space", "warn")]
    if not enemies:
        return [(counted(len(useful), "space"), "dim")]
    own = any(holds(view, view.countries[seat].team, place) for place in useful)
    others = len(useful) - enemies
    rest = f", {others} {'without' if own else 'empty'}" if others else ""
    return [(f"{counted(enemies, 'space')} with an enemy{rest}", "dim")]


def gain(view: View, seat: Seat, preview: Preview[View], *, short: bool = False) -> Row:
    after, following = preview.view, preview.prompt
    if following and following.asking is Asking.PLACE and after.forces == view.forces:
        return [("Asks for another space", "dim")]
    return _board_changes(view, after, seat, short=short) or [("+0 a round", "dim")]


def worth(view: View, seat: Seat, after: View) -> tuple[int, ...]:
    """Supply for a new piece, then points a round over the enemy, then pieces cut off."""
    own, enemy = view.countries[seat].team, enemy_team(view, seat)
    gained = {team: team_income(after, team) - team_income(view, team) for team in TEAM_NAMES}
    cut_off = _cut_off(view, after)
    return all(_placed(view, after)), gained[own] - gained[enemy], cut_off[enemy] - cut_off[own]


def _cut_off(view: View, after: View) -> dict[str, int]:
    counts = dict.fromkeys(TEAM_NAMES, 0)
    for each, country in after.forces.items():
        counts[country.team] += len(set(country.unsupplied) - set(view.forces[each].unsupplied))
    return counts


def _placed(view: View, after: View) -> list[bool]:
    """For each new piece, whether it is in supply."""
    return [
        space not in forces.unsupplied
        for country, forces in after.forces.items()
        for space in forces.armies + forces.navies
        if space not in view.forces[country].armies + view.forces[country].navies
    ]


def _board_changes(view: View, after: View, seat: Seat, *, short: bool = False) -> Row:
    """What would change in supply and in each team's income."""
    own, cut_off = view.countries[seat].team, _cut_off(view, after)
    parts: list[Row] = []
    if not all(_placed(view, after)):
        parts.append([("! out of supply", "warn")])
    elif cut_off[own]:
        parts.append([(f"! cuts off {cut_off[own]} of your own", "warn")])
    for team, name in TEAM_NAMES.items():
        if change := team_income(after, team) - team_income(view, team):
            style = "good" if (change > 0) == (team == own) else "warn"
            parts.append([(f"{name} {signed(change)} a round", style)])
    if (enemies := cut_off[enemy_team(view, seat)]) and not (short and parts):
        parts.append([(f"✓ cuts off {counted(enemies, 'piece')}", "good")])
    return joined(parts)
