"""What a game must supply to be shown on the table screen."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property, partial
from importlib import import_module
from typing import Any, Generic, TypeVar

from engine.core.box import NO_BOX
from engine.core.box import Box as GameBox
from engine.core.contract import CardInfo, Choice, Game, Preview, Prompt, Seat
from engine.core.events import Line
from engine.guide import Guide
from engine.scenarios import Scenario
from engine.study import Advice
from tui.drawing.grid import Box
from tui.drawing.text import Row, Span, chip
from tui.play.boxes import changes
from tui.play.drafts.base import MoveDraft
from tui.play.drafts.cards import HeldCards
from tui.play.geometry import Place, distance
from tui.widgets import manual
from tui.widgets.cards import Face

View = TypeVar("View")
Click = Callable[[str], object]


def no_click(place: str) -> None:
    """For a map that is only looked at."""


class Presenter(ABC, Generic[View]):
    """A presenter holds no rule: it puts views into words and names."""

    letters: Mapping[Seat, str]
    short_names: Mapping[Seat, str]
    rule_pages: tuple[str, ...]
    key_help: Sequence[tuple[str, str]] = ()  # The help's table of keys, if it has its own.
    has_credits = False  # Its help ends with the page About.

    def __init__(self, game: Game[Any, View]) -> None:
        self.game = game
        self.load_guide: Callable[[], Guide | None] = lambda: None

    @cached_property
    def guide(self) -> Guide | None:
        return self.load_guide()

    def rule(self, number: str) -> Row:
        """Its text, with what the game's box changes in it; or nothing."""
        return manual.rule(number, self.rule_pages, self.game.changed_rules())

    def ways(self, place: str) -> list[Row]:
        """What the reference adds to `describe_place` about the ways that lead from there."""
        return []

    def box_rows(self) -> list[Row]:
        return manual.box_rows(self.game.box.title, changes(self.game))

    def letter(self, seat: Seat) -> Span:
        """A seat's colour is the theme's role of the same name."""
        return self.letters[seat], f"bold {seat}"

    def seat_chip(self, seat: Seat, *, short: bool = False) -> Span:
        return chip((self.short_names if short else self.game.seat_names)[seat], seat)

    def face(self, card: CardInfo) -> Face:
        return Face(card.name, card.text, card.kind.capitalize(), card.tension)

    @property
    @abstractmethod
    def places(self) -> Mapping[str, Place]: ...

    @abstractmethod
    def home(self, seat: Seat) -> str:
        """The place from which targets are lettered, nearest first."""

    def hand(self, view: View, seat: Seat) -> HeldCards:
        """The cards for the shared hand pane, if the game uses it."""
        return HeldCards(())

    @abstractmethod
    def describe_place(self, view: View, seat: Seat | None, place: str) -> Row: ...

    @abstractmethod
    def consequences(self, view: View, seat: Seat, choice: Choice, preview: Preview[View]) -> Row:
        """What a choice would gain or cost, in a few words."""

    def gain(self, view: View, seat: Seat, preview: Preview[View], *, short: bool = False) -> Row:
        """Of picking a place. Targets with the same words are listed together."""
        return []

    def worth(self, view: View, seat: Seat, preview: Preview[View]) -> tuple[int, ...]:
        """Of picking a place. The highest is listed first, and aimed at."""
        return ()

    def holders(self, view: View, place: str) -> Row:
        """Who stands on a target."""
        return []

    def steps(self, advice: Advice) -> list[str]:
        """Of an answer whose choices would not make sense by themselves."""
        return []

    @abstractmethod
    def draw_board(
        self, box: Box, view: View, seat: Seat, places: Sequence[str], click: Click = no_click
    ) -> None:
        """The map alone, with these places pointed out."""

    @abstractmethod
    def accounted_for(self, view: View, card: CardInfo) -> tuple[int, int]:
        """How many copies are in play, and how many of them the view has shown."""

    def interest(self, view: View, seat: Seat, choice: Choice) -> int:
        """Of equal worth, those of more interest come first, however far away they are."""
        return 0

    def rank(self, draft: MoveDraft, choice: Choice) -> tuple[float, ...]:
        """Lowest for the target that comes first."""
        home, there = self.places[self.home(draft.seat)], self.places[choice.place or ""]
        interest = self.interest(draft.view, draft.seat, choice)
        if choice.warning:
            return True, -interest, distance(home.at, there.at)
        worth = self.worth(draft.view, draft.seat, draft.preview(choice.id))
        return False, *(-each for each in worth), -interest, distance(home.at, there.at)

    def aside(self, view: View, seat: Seat, prompt: Prompt, marked: int) -> Row:
        """A few words beside a question that has no selected option to speak of."""
        return []

    @abstractmethod
    def all_cards(self, view: View) -> list[Row]:
        """Every card and count that the view shows, as paragraphs."""

    @abstractmethod
    def help(self, view: View, card: CardInfo | None) -> list[Row]:
        """How this part of the game is played, and how to read the screen."""

    def sentence(self, line: Line) -> Row:
        if line.seat is None:
            return [(line.text, "bold text")]
        return [(self.game.seat_names[line.seat], f"bold {line.seat}"), (f" {line.text}", "text")]


def presenter_for(
    scenario: Scenario, options: Collection[str] = (), box: GameBox = NO_BOX
) -> Presenter[Any]:
    """Each family of scenarios has a folder here, whose `presenter` module names its PRESENTER."""
    made: Presenter[Any] = import_module(f"tui.games.{scenario.family}.presenter").PRESENTER(
        scenario.game_with(box, options)
    )
    made.load_guide = partial(scenario.guide, box, options)
    return made
