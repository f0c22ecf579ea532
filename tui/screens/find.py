"""Find a place by name, and hear at once why it is not a target."""

from collections.abc import Callable, Collection, Mapping

from engine.core.names import fold
from tui.drawing.text import Row
from tui.play.geometry import Place
from tui.screens.search import SearchDialog


class FindDialog(SearchDialog[str]):
    prompt, verb, leaving, nothing = "/", "go there", "back", "No place has that name."

    def __init__(
        self,
        places: Mapping[str, Place],
        lit: Collection[str],
        about: Callable[[str], list[Row]],
        go: Callable[[str], object],
    ) -> None:
        super().__init__("Find", "Type a part of a name.")
        self._places, self._lit, self._about, self._go = places, lit, about, go

    def search(self, text: str) -> list[str]:
        """Names that begin with the text come before those that only hold it; then lit ones."""
        wanted, ranked = fold(text), []
        for place_id, place in self._places.items():
            names = [fold(name) for name in (place.name, *place.aliases)]
            if wanted and any(wanted in name for name in names):
                begins = any(name.startswith(wanted) for name in names)
                unlit = place_id not in self._lit
                ranked.append((wanted not in names, not begins, unlit, place.name, place_id))
        return [place_id for *_, place_id in sorted(ranked)]

    def label(self, entry: str) -> tuple[str, str]:
        return self._places[entry].name, ""

    def about(self, entry: str) -> list[Row]:
        return self._about(entry)

    def take(self, entry: str) -> None:
        self.close(then=lambda: self._go(entry))
