"""What a game must supply to be played in plain text."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module
from typing import Any, Generic, TypeVar

from engine.core.contract import Choice, Prompt, Seat
from engine.core.words import listed, signed
from engine.table import Table
from tui.drawing.text import Row
from tui.plain.finding import Finder
from tui.plain.speech import sentences, unstyled
from tui.play.drafts.base import MoveDraft
from tui.widgets.presenter import Presenter, presenter_for

View = TypeVar("View")

SEE_THE_BOARD = "Type board to hear every piece and its place."


class Reporter(ABC, Generic[View]):
    """A reporter holds no rule: it tells views."""

    examples: tuple[str, str]  # For `where` and for `around`.
    folded: Mapping[str, str]  # Options that begin so share one entry, with this label.

    def __init__(self, presenter: Presenter[Any]) -> None:
        self.presenter, self.game = presenter, presenter.game
        names = presenter.short_names
        self._initials = {presenter.letter(seat): name for seat, name in names.items()}
        self.place_names = [
            (place, (each.name, place, *each.aliases)) for place, each in presenter.places.items()
        ]
        self.places = Finder("place", self.place_names, SEE_THE_BOARD)

    def words(self, row: Row) -> str:
        """With a name for each seat's letter."""
        return unstyled((self._initials.get(span, span[0]), "") for span in row)

    def warning(self, row: Row) -> str:
        """The row's words, if something in it warns."""
        return self.words(row) if any(text.startswith("!") for text, _ in row) else ""

    def card_about(self, card_id: str) -> str:
        """Its kind and text, unless its name says it all."""
        card = self.game.card(card_id)
        tension = f", tension {signed(card.tension)}" if card.tension else ""
        return sentences(self.presenter.face(card).kind + tension, card.text)

    def cards_named(self, title: str, cards: Iterable[str | None]) -> Iterator[str]:
        counts = Counter(self.game.card(card).name for card in cards if card)
        if counts:
            names = (f"{name} ({n} copies)" if n > 1 else name for name, n in counts.items())
            yield f"{title}: {listed(names)}."

    @abstractmethod
    def situation(self, view: View) -> str:
        """It is said before a question, if it is not empty and has changed."""

    @abstractmethod
    def hand(self, view: View, seat: Seat) -> Iterable[str]: ...

    @abstractmethod
    def cards(self, view: View, seat: Seat) -> Iterable[str]:
        """What is known of a seat's cards, besides its hand."""

    @abstractmethod
    def spent(self, view: View, seat: Seat) -> Iterable[str]:
        """The cards that are known to be gone."""

    @abstractmethod
    def where(self, view: View, seat: Seat | None, name: str) -> Iterable[str]: ...

    @abstractmethod
    def around(self, view: View, seat: Seat | None, name: str) -> Iterable[str]: ...

    @abstractmethod
    def board(self, view: View) -> Iterable[str]: ...

    @abstractmethod
    def tracks(self, view: View) -> Iterable[str]: ...

    @abstractmethod
    def score(self, view: View) -> Iterable[str]: ...

    @abstractmethod
    def note(self, draft: MoveDraft, choice: Choice) -> str:
        """What is worth hearing with an option, before it is chosen."""

    def in_order(self, view: View, seat: Seat, prompt: Prompt) -> Iterable[Choice]:
        """Those that matter most come first."""
        return prompt.choices

    def how(self, prompt: Prompt) -> str:
        """A tip on answering, which is given once."""
        return ""


def reporter_for(table: Table) -> Reporter[Any]:
    """Each family of scenarios has a module here, which names its REPORTER."""
    made: Reporter[Any] = import_module(f"tui.plain.{table.scenario.family}").REPORTER(
        presenter_for(table.scenario, table.options, table.box)
    )
    return made
