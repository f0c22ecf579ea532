"""The top of the screen in the Prelude: whose turn it is, the tension, and what lies ahead."""

from itertools import count

from engine.core.words import counted
from engine.maria.queries.prelude import in_crisis, prelude_is_over, prelude_turns
from engine.maria.road_to_war.course import austrian_troops, next_crisis
from engine.maria.road_to_war.view import RoadView
from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, first_that_fits, joined
from tui.games.maria.names import SHORT_NAMES, power_span
from tui.games.maria.road_to_war.texts import magazines_row
from tui.games.maria.top import AUCTION_STEPS, step_of
from tui.widgets.pane import Pane
from tui.widgets.steps import draw_steps
from tui.widgets.tension_track import tension_line


def _turn(view: RoadView) -> str:
    return "set-up" if view.stage == "setup" else f"turn {prelude_turns(view)}"


def _order(view: RoadView) -> Row:
    playing = None if prelude_is_over(view) else view.prelude_turn
    if in_crisis(view):
        return [chip("►Crisis", "warn")]
    if view.stage == "prelude" and prelude_is_over(view):
        return [chip("►Eve of war", "warn")]
    if playing is None or playing not in view.prelude:
        return []
    order = list(view.prelude)
    following = order[(order.index(playing) + 1) % len(order)]
    return [chip(f"►{SHORT_NAMES[playing]}", playing), (f" then {SHORT_NAMES[following]}", "dim")]


def _musters(view: RoadView) -> list[Row]:
    """R6: what time has brought Austria, or when it begins to. The longest wording comes first."""
    if troops := austrian_troops(view.edition, prelude_turns(view)):
        wordings = f" gains {counted(troops, 'troop')} by waiting", f" +{counted(troops, 'troop')}"
    else:
        first = next(turn for turn in count() if austrian_troops(view.edition, turn))
        wordings = f" gains troops from turn {first}", f" +1 on turn {first}"
    return [[power_span("austria"), (words, "text")] for words in wordings]


def _crisis(view: RoadView) -> Row:
    level = next_crisis(view.edition, view.crisis)
    return [] if level is None or prelude_is_over(view) else [(f"Crisis at {level}", "warn")]


class PreludeTurn(Pane[tuple[RoadView, int]]):
    """Whose turn it is. On one line, it also tells the tension, and what a card would make it."""

    def paint(self, box: Box, shown: tuple[RoadView, int]) -> None:
        view, after = shown
        if box.height > 1:
            box.frame("Road to War", [(_turn(view), "dim")]).write(0, 0, _order(view))
            return
        line = box.fill("panel").inset(1)
        track = tension_line(box.look, view.tension, after)
        now: Row = [chip("Crisis", "warn")] if in_crisis(view) else [(_turn(view), "dim")]
        coming, stock = _crisis(view), magazines_row(view)
        rests = [joined([coming, stock, muster, now]) for muster in (*_musters(view), [])]
        rests += [joined([stock, now]), stock or now]
        line.write_right(0, first_that_fits(line.width - line.write(0, 0, track) - 2, *rests))


class Ahead(Pane[RoadView]):
    """The Crisis and Austria's troops to come, or the step that the Crisis has reached."""

    def paint(self, box: Box, shown: RoadView) -> None:
        if in_crisis(shown):
            draw_steps(box, "Crisis", AUCTION_STEPS, step_of(shown))
        else:
            inside = box.frame("Ahead", _crisis(shown))
            inside.write(0, 0, first_that_fits(inside.width, *_musters(shown)))
            if stock := magazines_row(shown):
                box.caption(box.height - 1, [(" ", ""), *stock, (" ", "")])
