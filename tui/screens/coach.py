"""The coach's screen: the chance of winning, the turning points, and the costliest decisions."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from textual.app import ComposeResult
from textual.containers import Container

from engine.core.contract import Seat
from engine.core.words import capital, listed
from engine.review import Finding
from engine.story import Story
from engine.turning_points import TurningPoint
from tui.drawing.grid import Box
from tui.drawing.text import Row
from tui.play.coach import Coach
from tui.play.keys import BACK, Key, key, numbered
from tui.screens.looking_back import LookingBackScreen
from tui.widgets import advice, coaching
from tui.widgets.choices import Choices
from tui.widgets.menu import number_chip
from tui.widgets.presenter import Presenter
from tui.widgets.text import titled

Moment: TypeAlias = TurningPoint | Finding

_MISTAKES_LISTED = 5
_MAP_COLUMNS = 80  # The smallest world map.


class CoachScreen(LookingBackScreen):
    def __init__(
        self,
        coach: Coach,
        presenter: Presenter[Any],
        last_view: Any,
        replaying_keys: Callable[[Finding | None], list[Key]],
        chosen: Finding | None,
        *,
        owns_coach: bool = False,
        remark: Callable[[tuple[Seat, ...]], str] = lambda seats: "",
    ) -> None:
        """The `remark` on the person who is judged stands above all that the coach says."""
        super().__init__()
        self._remark = remark
        self._owns_coach = owns_coach  # Otherwise it thinks on for the screen below.
        self._coach, self._presenter, self._last_view = coach, presenter, last_view
        self._replaying_keys = replaying_keys
        self._chosen: Moment | None = chosen  # With none, the story is told.
        self._map_instead = False  # Of the chart, in a small window.
        self._list = Choices(classes="beside frame")

    def closed(self) -> None:
        if self._owns_coach:
            self._coach.stop()

    @property
    def _story(self) -> Story | None:
        return self._coach.analysis.story if self._coach.analysis else None

    @property
    def _moments(self) -> list[Moment]:
        points = self._story.turning_points if self._story else ()
        return [*points, *self._coach.costliest()[:_MISTAKES_LISTED]]

    def _choose(self, moment: Moment | None) -> None:
        self._chosen = moment

    def _step(self, among: Sequence[Moment], forward: bool) -> None:
        """The story lies between the last and the first."""
        ring = [None, *among]
        now = next((at for at, each in enumerate(ring) if each is self._chosen), 0)
        self._choose(ring[(now + (1 if forward else -1)) % len(ring)])

    def _pick_turn(self, turn: int) -> None:
        there = (each for each in self._moments if _turn_of(each) == turn)
        self._choose(next(there, None) or self._coach.in_turn(turn) or self._chosen)

    def _next_person(self) -> None:
        self._choose(None)
        self._coach.next_person()

    def on_option_list_option_selected(self, event: Choices.OptionSelected) -> None:
        self._choose(self._moments[event.option_index])

    # What it shows

    def compose_body(self) -> ComposeResult:
        yield Container(self.chart, self._list, self.board, self.words, id="parts")

    def update_body(self) -> None:
        coach, moments = self._coach, self._moments
        self.set_class(self._map_instead and not self.roomy, "-map")
        titled(self._list, "Turning points and ▲ mistakes")
        self._list.show([self._entry(index, each) for index, each in enumerate(moments)])
        chosen = (index for index, each in enumerate(moments) if each is self._chosen)
        self._list.highlighted = next(chosen, None)
        self.update_parts((id(self._chosen), coach.version))

    def _entry(self, index: int, moment: Moment) -> Row:
        assert self._story
        if isinstance(moment, Finding):
            entry = coaching.mistake_entry(self._presenter, self._story, moment)
        else:
            entry = coaching.point_entry(self._story, moment)
        return [number_chip(index), (" ", ""), *entry]

    def told(self) -> tuple[str, list[Row]]:
        title, paragraphs = self._about_chosen()
        remark = self._remark(self._coach.seats)
        return title, [[(remark, "warn")], *paragraphs] if remark else paragraphs

    def _about_chosen(self) -> tuple[str, list[Row]]:
        chosen, story = self._chosen, self._story
        if isinstance(chosen, Finding):
            paragraphs = coaching.judged(self._presenter, chosen, roomy=self.roomy)
            return capital(chosen.decision.progress), paragraphs
        if not (chosen and story):
            gap: list[Row] = [[]] if self.roomy else []
            paragraphs = [row for each in coaching.summary(self._coach) for row in (*gap, each)]
            return "The story", paragraphs[len(gap) :]
        turn = story.turns[chosen.turn]
        happened = coaching.happened(self._presenter, turn.lines)
        return capital(turn.title), [coaching.chance_in(story, chosen.turn), [], *happened]

    def draw_chart(self, box: Box) -> None:
        coach, story = self._coach, self._story
        who = listed(self._presenter.short_names[seat] for seat in coach.seats)
        war = " the war" if coach.table.scenario.leads_to else ""
        by = f", by {story.period_noun}" if story else ""
        inside = box.frame(f"Chance of winning{war}{by}", coaching.status(coach))
        box.caption(box.height - 1, [], [(who, "dim")])
        turn = _turn_of(self._chosen) if self._chosen else None
        coaching.draw_chances(inside, coach, turn, self._pick_turn)

    def draw_board(self, box: Box) -> None:
        chosen, title, view, places = self._chosen, "At the end", self._last_view, tuple[str, ...]()
        if isinstance(chosen, Finding):
            title, view = "With the coach's move", chosen.best.preview.view
            places = advice.places(chosen.best)
        elif chosen and self._story:
            turn = self._story.turns[chosen.turn]
            title, view = "After that turn", turn.view
            places = tuple(line.place for line in reversed(turn.lines) if line.place)
        inside = box.inset(1, 1) if box.width > _MAP_COLUMNS else box.inset(0, 1)
        box.frame(title)
        self._presenter.draw_board(inside, view, self._coach.seats[0], places)

    # Keys

    def _toggle_map(self) -> None:
        self._map_instead = not self._map_instead

    def keys(self) -> list[Key]:
        coach, moments, chosen = self._coach, self._moments, self._chosen
        swap = key("m", self._toggle_map, "chart" if self._map_instead else "map")
        return [
            key((*BACK, "i", "q"), self.close, "back"),
            numbered(len(moments), lambda index: self._choose(moments[index]), "moments"),
            Key(("up", "down"), lambda name: self._step(moments, name == "down")),
            Key(
                ("left", "right"),
                lambda name: self._step(coach.findings, name == "right"),
                "←→",
                "decisions",
            ),
            *([] if self.roomy else [swap]),
            *super().keys(),
            *self._replaying_keys(chosen if isinstance(chosen, Finding) else None),
            key("home", lambda: self._choose(None), "story" if chosen else ""),
            *([key("tab", self._next_person, "next person")] if coach.people[1:] else []),
        ]


def _turn_of(moment: Moment) -> int:
    return moment.decision.turn if isinstance(moment, Finding) else moment.turn
