"""What moving and placing share: lit cities, their letters, and a cursor among them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial

from saves.keymap import LETTERS
from tui.drawing.grid import Box
from tui.drawing.text import Row
from tui.games.maria.gestures.base import Gesture
from tui.games.maria.map import Lit
from tui.games.maria.map.signs import letter_span
from tui.games.maria.names import suit_at, town
from tui.geometry import next_place
from tui.play.keys import ARROWS, Key


def lettered(cities: Sequence[str], *, forced: bool = False) -> dict[str, Lit]:
    return {city: Lit(LETTERS[index : index + 1], forced) for index, city in enumerate(cities)}


class Aiming(Gesture, ABC):
    """A letter, an arrow or a click shows what would happen. Enter, or the same again, does it."""

    aims = True
    targets: dict[str, Lit]
    aim: str | None = None

    @abstractmethod
    def take(self) -> None: ...

    @property
    @abstractmethod
    def cursor(self) -> str | None: ...

    def aim_at(self, city: str | None) -> None:
        self.aim = city

    def point_at(self, city: str) -> bool:
        if city in self.targets:
            self.page.stop_roaming()
            self.aim_at(city)
        return city in self.targets

    def click(self, city: str) -> bool:
        if city == self.aim and not self.page.roaming:
            self.take()
            return True
        return self.point_at(city)

    def letter_keys(self) -> list[Key]:
        cities = {lit.letter: city for city, lit in self.targets.items() if lit.letter}
        if not cities:
            return []
        shown = " ".join(cities) if len(cities) < 4 else "letter"
        return [Key(tuple(cities), lambda name: self.click(cities[name]), shown, "city", True)]

    def arrow_key(self) -> Key:
        def move(name: str) -> None:
            places = self.page.presenter.places
            if self.cursor and (
                city := next_place(places, self.cursor, ARROWS[name], self.targets)
            ):
                self.aim_at(city)

        return Key(tuple(ARROWS), move, "←↓↑→" * (len(self.targets) > 1), "next")

    def target_row(self, city: str) -> Row:
        text, style = letter_span(self.targets[city])
        here = city == self.aim
        name = f" {town(city)} ", "bold lit" if here else "text"
        return [("►" if here else " ", "lit"), (f" {text} ", style), name, suit_at(city)]

    def draw_targets(self, box: Box, notes: dict[str, Row]) -> None:
        for y, (city, note) in zip(range(box.height), notes.items(), strict=False):
            box.write(max(21, box.write(0, y, self.target_row(city)) + 1), y, note)
            box.row(y).on_click(partial(self.page.click_place, city))
