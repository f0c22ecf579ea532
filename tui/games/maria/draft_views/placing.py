"""Picking a city: for a hussar, a retreat, or a piece that comes back. Moving builds on it."""

from functools import cached_property, partial
from typing import TypeVar

from engine.core.contract import Prompt
from engine.core.errors import Refusal
from engine.core.words import lower_first
from engine.maria.view import View
from tui.drawing.grid import Box
from tui.drawing.text import Row, first_that_fits, joined, width, wrap
from tui.games.maria.draft_views.base import DraftView, MariaControls
from tui.games.maria.focus import Focus
from tui.games.maria.map import Lit, MapScene
from tui.games.maria.map.signs import letter_span
from tui.games.maria.names import suit_at, town, towns
from tui.games.maria.reports import protected_by, protection_changes, supply_changes
from tui.play.drafts.maria.placing import HussarDraft, best_supplying, least_protecting, nearest
from tui.play.drafts.placing import PlaceDraft, Target
from tui.play.keys import ARROWS, TABS, Key, key, stepping
from tui.widgets.menu import first_visible

Draft_co = TypeVar("Draft_co", bound=PlaceDraft, covariant=True)

_RETREAT_ROWS = 6
_NOTES_AT = 21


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

    def target_row(self, city: str, *, in_full: bool = False) -> Row:
        text, style = letter_span(self.lit[city])
        here = city == self.draft.aim
        place = self.view.edition.board.town(city)
        name = f" {place.name if in_full else place.short} ", "bold lit" if here else "text"
        return [
            ("►" if here else " ", "lit"),
            (f" {text} ", style),
            name,
            suit_at(self.draft.view, city),
        ]

    def aim_row(self) -> Row:
        """It follows the question."""
        return [(" ", ""), *self.target_row(self.draft.aim, in_full=True)] if self.draft.aim else []

    def draw_targets(self, box: Box, notes: dict[str, Row]) -> None:
        """The notes wrap if all have room for that, and else only that of the aim does."""
        x = max([_NOTES_AT, *(width(self.target_row(city)) + 1 for city in notes)])
        wrapped = {city: wrap(note, box.width - x, 2) for city, note in notes.items()}
        roomy, y = sum(map(len, wrapped.values())) <= box.height, 0
        for city, note in notes.items():
            rows = wrapped[city] if roomy or city == self.draft.aim else [note]
            box.write(0, y, self.target_row(city))
            box.part(x, y).write_rows(rows)
            if y < box.height:
                box.row(y).on_click(partial(self.page.click_place, city))
            y += len(rows)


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
            self._notes[target] = self._consequences(target)
        return self._notes[target]

    def _consequences(self, target: Target) -> Row:
        draft, choice = self.draft, target.choice
        preview = draft.preview(choice.id)
        return self.page.presenter.consequences(self.view, draft.seat, choice, preview)

    @property
    def _listed(self) -> list[Target]:
        return self.draft.targets

    def _heading(self) -> Row:
        """What holds for many cities is said once, above the list."""
        return []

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
        targets = self._listed
        if self.draft.aimed:
            inside = box.frame("Where", [(f"{len(self.draft.targets)} to choose from", "dim")])
            heading = wrap(self._heading(), inside.width) if self._heading() else []
            inside.write_rows(heading)
            below = inside.part(0, len(heading))
            room = max(1, below.height - 1)  # The aim's note may take a second row.
            first = first_visible(targets.index(self.draft.aimed), len(targets), room)
            shown = targets[first : first + below.height]
            self.draw_targets(below, {each.place: self._note(each) for each in shown})


class Retreating(Placing):
    rank = staticmethod(least_protecting)

    @property
    def work_rows(self) -> int:
        """The ends are listed, since they lie too far apart for the map."""
        return min(_RETREAT_ROWS, len(self.draft.targets) + (3 if self._anyway else 1))

    def _after(self, target: Target) -> View:
        after: View = self.draft.preview(target.choice.id).view
        return after

    @property
    def _loser(self) -> str:
        return self.view.forces[self.draft.prompt.place or ""].pieces[0]

    @cached_property
    def _anyway(self) -> list[str]:
        """The fortresses that the loser protects wherever he goes."""
        general = self._loser
        first, *others = (protected_by(self._after(each), general) for each in self.draft.targets)
        return [city for city in first if others and all(city in each for each in others)]

    def _heading(self) -> Row:
        name = self.view.pieces[self._loser].name
        words = f"{name} protects {towns(self.view, self._anyway)} from any of them."
        return [(words, "text")] if self._anyway else []

    def _consequences(self, target: Target) -> Row:
        view, after = self.view, self._after(target)
        protection = protection_changes(view, after, self._anyway)
        return joined([protection, supply_changes(view, after, self.draft.seat)])


class Returning(Placing):
    rank = staticmethod(best_supplying)


class PlacingHussar(Placing):
    draft: HussarDraft

    @classmethod
    def draft_for(cls, page: MariaControls, prompt: Prompt) -> HussarDraft:
        return HussarDraft(page.context, prompt)

    @property
    def _listed(self) -> list[Target]:
        """The others would bury the map, so one is shown only while it is aimed at."""
        return list(dict.fromkeys([*self.draft.costly, *filter(None, [self.draft.aimed])]))

    @property
    def lit(self) -> dict[str, Lit]:
        return {target.place: Lit(target.letter) for target in self._listed}

    def _heading(self) -> Row:
        which = "No other city" if self.draft.costly else "No city"
        find = self.page.app.key_for("/")
        return [(f"{which} changes supply. Arrows and {find} reach all.", "dim")]

    def _consequences(self, target: Target) -> Row:
        if second := self.draft.pairs.get(target.place):
            return [(f"costs with a second on {town(self.view, second)}", "text")]
        return super()._consequences(target) if target in self.draft.costly else []

    def outlook(self, room: int) -> Row:
        aimed = self.draft.aimed
        return super().outlook(room) if aimed in self.draft.costly else self._heading()

    def question(self, room: int) -> Row:
        if self.draft.costly or not self.draft.aim:
            return super().question(room)
        more = "further " if self.view.hussars else ""
        words = f"No {more}hussar can cost the enemy anything this turn.", "bold text"
        whole = [*super().question(room), ("  ", ""), words]
        return first_that_fits(room, whole, [words, *self.aim_row()], [words])
