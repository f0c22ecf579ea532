"""Picking a city: for a hussar, a retreat, or a piece that comes back. Moving builds on it."""

from functools import cached_property, partial
from typing import TypeVar

from engine.core.contract import Prompt
from engine.core.errors import Refusal
from engine.core.words import lower_first
from tui.drawing.grid import Box
from tui.drawing.text import Row, first_that_fits, joined
from tui.games.maria.draft_views.base import DraftView, MariaControls
from tui.games.maria.focus import Focus
from tui.games.maria.map import Lit, MapScene
from tui.games.maria.map.signs import letter_span
from tui.games.maria.names import suit_at, town
from tui.play.drafts.maria.placing import HussarDraft, best_supplying, least_protecting, nearest
from tui.play.drafts.placing import PlaceDraft, Target
from tui.play.keys import ARROWS, Key, key
from tui.screens.decision_keys import TABS, stepping
from tui.widgets.menu import first_visible

Draft_co = TypeVar("Draft_co", bound=PlaceDraft, covariant=True)

_RETREAT_ROWS = 6


class Aiming(DraftView[Draft_co]):
    """A letter, an arrow or a click shows what would happen. Enter, or the same again, does it."""

    aims = True

    @property
    def lit(self) -> dict[str, Lit]:
        return {target.place: Lit(target.letter) for target in self.draft.targets}

    def why_not(self, city: str) -> Refusal | None:
        return self.draft.why_not_place(city)

    def point_at(self, city: str) -> bool:
        if found := self.draft.point_at(city):
            self.page.stop_roaming()
        return found

    def click(self, city: str) -> bool:
        if city == self.draft.aim and not self.page.roaming:
            self.draft.take()
            return True
        return self.point_at(city)

    def letter_keys(self) -> list[Key]:
        cities = {each.letter: each.place for each in self.draft.targets if each.letter}
        if not cities:
            return []
        shown = " ".join(cities) if len(cities) < 4 else "letter"
        return [Key(tuple(cities), lambda name: self.click(cities[name]), shown, "city", True)]

    def arrow_key(self) -> Key:
        shown = "←↓↑→" if len(self.draft.targets) > 1 else ""
        return Key(tuple(ARROWS), lambda name: self.draft.aim_toward(ARROWS[name]), shown, "next")

    def target_row(self, city: str) -> Row:
        text, style = letter_span(self.lit[city])
        here = city == self.draft.aim
        name = f" {town(self.draft.view, city)} ", "bold lit" if here else "text"
        return [
            ("►" if here else " ", "lit"),
            (f" {text} ", style),
            name,
            suit_at(self.draft.view, city),
        ]

    def aim_row(self) -> Row:
        """It follows the question."""
        return [(" ", ""), *self.target_row(self.draft.aim)] if self.draft.aim else []

    def draw_targets(self, box: Box, notes: dict[str, Row]) -> None:
        for y, (city, note) in zip(range(box.height), notes.items(), strict=False):
            box.write(max(21, box.write(0, y, self.target_row(city)) + 1), y, note)
            box.row(y).on_click(partial(self.page.click_place, city))


class Placing(Aiming[PlaceDraft]):
    rank = staticmethod(nearest)

    @classmethod
    def draft_for(cls, page: MariaControls, prompt: Prompt) -> PlaceDraft:
        return PlaceDraft(page.context, prompt, rank=cls.rank)

    @cached_property
    def _notes(self) -> dict[Target, Row]:
        return {}

    def _note(self, target: Target) -> Row:
        if target not in self._notes:
            draft, choice = self.draft, target.choice
            self._notes[target] = self.page.presenter.consequences(
                self.view, draft.seat, choice, draft.preview(choice.id)
            )
        return self._notes[target]

    def keys(self) -> list[Key]:
        draft, finishing = self.draft, []
        if finish := next((each for each in draft.prompt.choices if not each.place), None):
            names = ("p", "P") if draft.aimed else ("enter", "p", "P")
            label = lower_first(finish.label)
            finishing = [key(names, partial(draft.finish, finish), label, commits=True)]
        if draft.aimed is None:
            return finishing
        take = key("enter", draft.take, lower_first(draft.aimed.choice.label), commits=True)
        return [take, *self.letter_keys(), *finishing, self.arrow_key(), stepping(draft.step, TABS)]

    def focus(self) -> Focus:
        draft = self.draft
        follow = tuple(filter(None, (draft.aim, draft.prompt.place, *self.lit)))
        scene = MapScene(self.view, self.lit, draft.aim, keep_in_view=follow)
        return Focus(scene, draft.power, subject=draft.prompt.text)

    def question(self, room: int) -> Row:
        text, gist = self.draft.prompt.text, self.draft.prompt.short
        wordings = ([(each, "bold text"), *self.aim_row()] for each in (text, gist))
        return first_that_fits(room, *wordings, [(gist, "bold text")])

    def outlook(self, room: int) -> Row:
        aimed = self.draft.aimed
        return joined([self.target_row(aimed.place)[2:], self._note(aimed)]) if aimed else []

    def draw_work(self, box: Box) -> None:
        targets = self.draft.targets
        if self.draft.aimed:
            inside = box.frame("Where", [(f"{len(targets)} to choose from", "dim")])
            first = first_visible(targets.index(self.draft.aimed), len(targets), inside.height)
            shown = targets[first : first + inside.height]
            self.draw_targets(inside, {each.place: self._note(each) for each in shown})


class Retreating(Placing):
    rank = staticmethod(least_protecting)

    @property
    def work_rows(self) -> int:
        """The ends are listed, since they lie too far apart for the map."""
        return min(_RETREAT_ROWS, len(self.draft.targets))


class Returning(Placing):
    rank = staticmethod(best_supplying)


class PlacingHussar(Placing):
    draft: HussarDraft

    @classmethod
    def draft_for(cls, page: MariaControls, prompt: Prompt) -> HussarDraft:
        return HussarDraft(page.context, prompt)

    def question(self, room: int) -> Row:
        if not self.draft.in_vain:
            return super().question(room)
        words = "No hussar can cost the enemy anything this turn.", "bold text"
        return first_that_fits(room, [*super().question(room), ("  ", ""), words], [words])
