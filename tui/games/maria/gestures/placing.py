"""Picking a city: for a hussar, a retreat, or a piece that comes back."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from engine.core.contract import Choice, Prompt, Seat
from engine.core.errors import Refusal
from engine.core.words import lower_first
from engine.maria.queries.overlays import with_hussar
from tui.decision_stage import verb_of
from tui.drawing.text import Row, first_that_fits, joined
from tui.games.maria.gestures.aiming import Aiming, lettered
from tui.games.maria.layout import Panes
from tui.games.maria.map import MapScene, city_points
from tui.games.maria.presenter import Focus
from tui.geometry import distance
from tui.play.keys import Key, key
from tui.widgets.menu import first_visible

if TYPE_CHECKING:
    from tui.games.maria.table import MariaTable

_RETREAT_ROWS = 6


class Placing(Aiming):
    def __init__(self, page: MariaTable, seat: Seat, prompt: Prompt) -> None:
        super().__init__(page, seat, prompt)
        self._choices = {each.place: each for each in prompt.choices if each.place}
        self._finishing = next((each for each in prompt.choices if not each.place), None)
        self._notes: dict[str, Row] = {}
        self.targets = lettered(sorted(self._choices, key=self.rank))
        self.aim = next(iter(self.targets), None)

    def near(self) -> list[str]:
        return [self.prompt.place] if self.prompt.place else list(self.own_cities())

    def rank(self, city: str) -> tuple[float, ...]:
        at = city_points(self.view.scenario)
        return (min((distance(at[city], at[other]) for other in self.near()), default=0),)

    def note(self, city: str) -> Row:
        if city not in self._notes:
            choice = self._choices[city]
            preview = self.page.table.preview(self.seat, [choice.id])
            self._notes[city] = self.page.presenter.consequences(
                self.view, self.seat, choice, preview
            )
        return self._notes[city]

    @property
    def cursor(self) -> str | None:
        return self.aim

    def take(self) -> None:
        assert self.aim
        self.send([self._choices[self.aim].id])

    def why_not(self, city: str) -> Refusal | None:
        verb = verb_of(next(iter(self._choices.values()), self.prompt.choices[0]))
        return self.page.table.why_not(self.seat, f"{verb} {city}")

    def _step(self, name: str) -> None:
        cities = list(self.targets)
        place = cities.index(self.aim or cities[0]) + (1 if name == "tab" else -1)
        self.aim_at(cities[place % len(cities)])

    def _finish(self, choice: Choice) -> None:
        self.send([choice.id])

    def keys(self) -> list[Key]:
        keys = []
        if self.aim:
            keys += [
                key("enter", self.take, lower_first(self._choices[self.aim].label), commits=True)
            ]
            keys += self.letter_keys()
        if finish := self._finishing:
            names = ("p", "P") if self.aim else ("enter", "p", "P")
            keys += [
                key(names, partial(self._finish, finish), lower_first(finish.label), commits=True)
            ]
        if self.aim:
            keys += [self.arrow_key(), Key(("tab", "shift+tab"), self._step)]
        return keys

    def focus(self) -> Focus:
        follow = tuple(filter(None, (self.aim, self.prompt.place, *self.targets)))
        scene = MapScene(self.view, self.targets, self.aim, keep_in_view=follow)
        return Focus(scene, self.power, subject=self.prompt.text)

    def question(self, room: int) -> Row:
        aim = [(" ", ""), *self.target_row(self.aim)] if self.aim else []
        text, gist = self.prompt.text, self.prompt.short
        wordings = [*([(each, "bold text"), *aim] for each in (text, gist)), [(gist, "bold text")]]
        return first_that_fits(room, *wordings)

    def outlook(self, room: int) -> Row:
        if self.aim is None:
            return []
        return joined([self.target_row(self.aim)[2:], self.note(self.aim)])

    def draw(self, panes: Panes) -> None:
        if not (panes.work and self.aim):
            return
        cities = list(self.targets)
        inside = panes.work.frame("Where", [(f"{len(cities)} to choose from", "dim")])
        first = first_visible(cities.index(self.aim), len(cities), inside.height)
        shown = cities[first : first + inside.height]
        self.draw_targets(inside, {city: self.note(city) for city in shown})


class Retreating(Placing):
    """The ends from which the loser protects least come first."""

    def __init__(self, page: MariaTable, seat: Seat, prompt: Prompt) -> None:
        super().__init__(page, seat, prompt)
        # They are listed, since they lie too far apart for the map.
        self.work_rows = min(_RETREAT_ROWS, len(self.targets))

    def rank(self, city: str) -> tuple[float, ...]:
        after = self.page.table.preview(self.seat, [self._choices[city].id]).view
        guarded = [each for each in after.fortresses.values() if each.protectors]
        return sum(bool(each.question) for each in guarded), len(guarded), *super().rank(city)


class Returning(Placing):
    """The sites that leave the power's generals best supplied come first."""

    def rank(self, city: str) -> tuple[float, ...]:
        after = self.page.table.preview(self.seat, [self._choices[city].id]).view
        prices = [each.supply for each in after.pieces.values() if each.power == self.power]
        return prices.count(None), sum(filter(None, prices)), *super().rank(city)


class PlacingHussar(Placing):
    """The cities where a hussar would cost the enemy most come first."""

    def near(self) -> list[str]:
        pieces = self.view.pieces.values()
        return [each.city for each in pieces if each.city and each.power != self.power]

    def rank(self, city: str) -> tuple[float, ...]:
        return -sum(with_hussar(self.view, city).values()), *super().rank(city)

    @cached_property
    def _in_vain(self) -> bool:
        """Two may cost what neither does alone, so it is tried with one on every city."""
        everywhere = replace(self.view, hussars=(*self.view.hussars, *self.targets))
        return bool(self.aim and not with_hussar(everywhere, self.aim))

    def _finish(self, choice: Choice) -> None:
        """Cards are drawn next, so it cannot be undone."""
        wasted = self.aim and not (self.view.hussars or self._in_vain)
        warning = "no hussar has been placed" if wasted else ""
        self.page.unless_doubtful(warning, "end the stage", partial(self.send, [choice.id]))

    def question(self, room: int) -> Row:
        if not (self.aim and self._in_vain):
            return super().question(room)
        words = "No hussar can cost the enemy anything this turn.", "bold text"
        return first_that_fits(room, [*super().question(room), ("  ", ""), words], [words])
