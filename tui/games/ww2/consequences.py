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
    if choice.place and (changes := _board_changes(view, after, seat, choice.place)):
        return changes
    if card and choice.id.startswith(("play", "lay")) and card.kind in _LAID:
        return [(_LAID[card.kind], "dim")]
    parts: list[Row] = []
    if view.phase == "prelude" and after.tension >= AT_WAR > view.tension:
        parts.append([("! this starts the war", "bold bad")])
    lines = [
        line
        for line in preview.lines
        if line.weight is Weight.EFFECT and line.kind is not Deed.IN_VAIN
    ]
    if lines:
        parts.append(_effects(view, seat, lines, "if you pass: " * (choice.id == PASS)))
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
    rest = f", {len(useful) - enemies} {'without' if own else 'empty'}" * (enemies < len(useful))
    return [(f"{counted(enemies, 'space')} with an enemy{rest}", "dim")]


def _board_changes(view: View, after: View, seat: Seat, place: str) -> Row:
    """What would change in supply and in each team's income."""
    own = view.countries[seat].team
    cut_off = dict.fromkeys(TEAM_NAMES, 0)
    placed_in_supply = None
    for each, country in after.forces.items():
        before = view.forces[each]
        cut_off[country.team] += len(set(country.unsupplied) - set(before.unsupplied))
        if place in set(country.armies + country.navies) - set(before.armies + before.navies):
            placed_in_supply = place not in country.unsupplied
    parts: list[Row] = []
    if placed_in_supply is False:
        parts.append([("! out of supply", "warn")])
    elif cut_off[own]:
        parts.append([(f"! cuts off {cut_off[own]} of your own", "warn")])
    for team, name in TEAM_NAMES.items():
        if change := team_income(after, team) - team_income(view, team):
            style = "good" if (change > 0) == (team == own) else "warn"
            parts.append([(f"{name} {signed(change)} a round", style)])
    if enemies := cut_off[enemy_team(view, seat)]:
        parts.append([(f"✓ cuts off {counted(enemies, 'piece')}", "good")])
    if placed_in_supply and not parts:
        parts.append([("✓ in supply", "good")])
    return joined(parts)
