"""The top of the screen in the Prelude: whose turn it is, the tension, and what lies ahead."""

from engine.core.words import counted
from engine.maria.road_to_war.course import CRISIS_AT, TIME, austrian_troops
from engine.maria.road_to_war.view import RoadView
from engine.prelude.state import AT_WAR
from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, first_that_fits, joined, width
from tui.maria.advanced.top import AUCTION_STEPS, draw_steps, step_of
from tui.maria.names import NAMES, letter, power_span
from tui.widgets.tension import tension_note, tension_track

_TURN_COLUMNS, _TENSION_COLUMNS = 30, 56


def in_crisis(view: RoadView) -> bool:
    return view.stage == "prelude" and bool(view.politics.offered or view.politics.picked)


def is_over(view: RoadView) -> bool:
    """The last Prelude turn has ended, though the war has not begun."""
    return not any(each.deck_size + each.hand_size for each in view.prelude.values())


def _turn(view: RoadView) -> str:
    return f"turn {len(view.tension_by_turn) + (not is_over(view))}"


def _order(view: RoadView) -> Row:
    def shown(power: str) -> Row:
        playing = power == view.prelude_turn and not is_over(view)
        return [chip(f"►{NAMES[power].split()[0]}", power) if playing else letter(power)]

    return joined(map(shown, view.prelude), " › ")


def _ahead(view: RoadView, room: int) -> Row:
    """R4, R6"""
    crisis: Row = [(f"Crisis at {CRISIS_AT}", "warn")] * (not view.crisis)
    troops = austrian_troops(len(view.tension_by_turn) + (not is_over(view)))
    gain = f" +{counted(troops, 'troop')}", "text"
    musters = [[name, gain] * bool(troops) for name in (power_span("austria"), letter("austria"))]
    times: list[Row] = [
        [(words, "dim")] * (not is_over(view))
        for words in (f"tension +{TIME} each round", f"+{TIME} each round")
    ]
    rows = (joined([crisis, muster, time]) for time in (*times, []) for muster in musters)
    return first_that_fits(room, *rows, crisis)


def draw_top(box: Box, view: RoadView, after: int) -> None:
    """`after` is the tension that the selected card would bring."""
    if box.height < 3:
        line = box.fill("panel").inset(1)
        track = [("Tension ", "bold text"), *tension_track(box.look, view.tension, after, gap=0)]
        now: Row = [chip("Crisis", "warn")] if in_crisis(view) else [(_turn(view), "dim")]
        room = line.width - line.write(0, 0, track) - 2
        rests = (
            joined([_ahead(view, room), now]),
            joined([_ahead(view, room - width(now) - 2), now]),
        )
        line.write_right(0, first_that_fits(room, *rests, now))
        return
    extra = (box.width - 118) // 4
    turn, rest = box.split_left(_TURN_COLUMNS + extra)
    tension, rest = rest.split_left(_TENSION_COLUMNS + extra)
    turn.frame("Road to War", [(_turn(view), "dim")]).write(0, 0, _order(view))
    note = tension_note(view.tension, after, " with this card") or [(f"war at {AT_WAR}", "dim")]
    tension.frame("Tension", note).write(0, 0, tension_track(box.look, view.tension, after, gap=1))
    if in_crisis(view):
        draw_steps(rest, "Crisis", AUCTION_STEPS, step_of(view))
    else:
        inside = rest.frame("Ahead")
        inside.write(0, 0, _ahead(view, inside.width))
