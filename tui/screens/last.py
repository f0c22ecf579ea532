"""What every debrief and end screen has: a verdict, the turns to step through, and a way on."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf
from time import monotonic
from typing import Generic, TypeVar

from textual.app import ComposeResult
from textual.containers import Container
from textual.widget import Widget

from engine.core.contract import CardInfo
from engine.core.events import Weight
from engine.rematch import dealt_anew, from_the_other_side, retried
from engine.review import Finding
from engine.story import Story
from engine.table import PastTurn, Table
from saves.store import OpenGame, new_game
from tui.drawing.grid import Action, Box
from tui.drawing.text import Row, Span, chip, joined, width
from tui.play.coach import Coach
from tui.play.keys import BACK, Key, key
from tui.play.log_turns import log_turns
from tui.play.own_mistakes import keep_mistakes
from tui.screens.base import Subject
from tui.screens.coach import CoachScreen
from tui.screens.help import HelpDialog
from tui.screens.log import LogDialog
from tui.screens.looking_back import LookingBackScreen
from tui.screens.menu import MenuDialog
from tui.screens.reader import DetailsDialog
from tui.widgets import advice, coaching
from tui.widgets.menu import Item
from tui.widgets.menu_bar import MenuBar
from tui.widgets.presenter import Presenter
from tui.widgets.text import Banner, Text

View = TypeVar("View")


class LastScreen(LookingBackScreen, Generic[View]):
    """A subclass supplies a chart, what stands beside it, and the words."""

    shows_table = True
    lists_turning_points = False  # Else they are told in the words.

    def __init__(
        self, game: OpenGame, presenter: Presenter[View], coach: Coach | None = None
    ) -> None:
        super().__init__()
        app, table = self.app, game.table
        self.table, self.presenter = table, presenter
        audience = app.audience(table)
        self.seats, self._known = audience.own, audience.known
        self._may_play_on = audience.may_play_on
        self.view: View = table.view(self._known)
        self.turns = table.past_turns(self._known)
        if not table.scenario.leads_to:
            self.turns.append(PastTurn(self.view, []))
        self.turn = len(self.turns) - 1  # The last of them is the final position.
        known = [each for each in table.people if set(each) <= set(self._known)]
        people = [self.seats] if self.seats else known
        # A spectator has no decisions, but is told the turning points.
        self.coach = coach or Coach(table, people or [()], app, learnt=self._learnt)
        self._headline, self._warning, self._news = Text(id="headline"), Banner(), Text(id="slip")
        self._complete_at = inf
        items = self.items() if self._may_play_on else [self._home()]
        self._ways_on = MenuBar([*items, *app.more_ways_on()])

    def _learnt(self) -> None:
        if self.seats:  # Of several at one keyboard, none is known to own its progress.
            keep_mistakes(self.app, self.coach)

    def headline(self) -> Row:
        raise NotImplementedError

    def beside_chart(self) -> Widget:
        raise NotImplementedError

    def draw_map(self, box: Box, view: View, changed: frozenset[str]) -> None:
        raise NotImplementedError

    def turn_title(self) -> str:
        raise NotImplementedError

    def summary(self) -> list[Row]:
        """What stands in place of a turn, at the final position."""
        raise NotImplementedError

    def subject(self) -> Subject:
        seat, card = next(iter(self.seats), None), self._card_of_the_turn()
        in_focus = card.name if card else ""
        return Subject(self.presenter, self.view, seat, self.table.options, in_focus)

    def _card_of_the_turn(self) -> CardInfo | None:
        lines = () if self.at_the_end else self.turns[self.turn].lines
        shown = (line for line in lines if line.seat and line.weight is not Weight.ROUTINE)
        return next((self.table.game.card(line.card) for line in shown if line.card), None)

    def closed(self) -> None:
        self.coach.stop()

    @property
    def story(self) -> Story | None:
        """If part of the log is missing, the coach's turns are not ours."""
        analysis = self.coach.analysis
        return analysis.story if analysis and not self.table.notices else None

    def finding_in(self, turn: int) -> Finding | None:
        return self.coach.in_turn(turn) if self.story else None

    def to_retry(self) -> Finding | None:
        return self.finding_in(self.turn)

    def replaying_keys(self, finding: Finding | None) -> list[Key]:
        """Only a lone person may play a deal that he has seen."""
        table, keys = self.table, []
        if not (len(table.people) == 1 and self._may_play_on):
            return []

        def play(make: Callable[[], Table]) -> Action:
            return lambda: self.app.play(new_game(make()))

        if finding:
            retry = play(partial(retried, table, finding.decision.move))
            keys.append(key("r", retry, "retry from here", commits=True))
        if len(self.seats) < len(table.game.seats):
            swap = play(partial(from_the_other_side, table))
            keys.append(key("s", swap, "same deal, other side", commits=True))
        return keys

    def items(self) -> list[Item]:
        def again() -> None:
            self.app.play(new_game(dealt_anew(self.table)))

        return [
            Item("Play again", choose=again),
            Item("New game", choose=self.app.open_new_game),
            self._home(),
        ]

    def _home(self) -> Item:
        return Item(self.app.home_name, choose=self.app.go_home)

    def show_turn(self, turn: int) -> None:
        self.turn = max(0, min(len(self.turns) - 1, turn))

    @property
    def at_the_end(self) -> bool:
        return self.turn == len(self.turns) - 1

    def show_first(self, number_of: Callable[[View], int], number: int) -> None:
        """Select the first turn that belongs to a column of the chart."""
        numbers = [number_of(turn.view) for turn in self.turns]
        if number in numbers:
            self.show_turn(numbers.index(number))

    def verdict(self) -> Span:
        """For a game that has a winner."""
        result = self.table.result
        assert result and result.winner
        winners = self.table.game.teams.get(result.winner, (result.winner,))
        won = any(seat in winners for seat in self.seats)
        return chip(
            "Game over" if not self.seats else "Victory" if won else "Defeat", result.winner
        )

    def after_turn(self) -> tuple[View, frozenset[str]]:
        """The view as the selected turn ended, and the places where it did something."""
        if (finding := self.finding_in(self.turn)) and finding.cost:
            return finding.best.preview.view, frozenset(advice.places(finding.best))
        view: View = self.turns[min(self.turn + 1, len(self.turns) - 1)].view
        return view, frozenset(line.place for line in self.turns[self.turn].lines if line.place)

    # What it shows

    def compose_body(self) -> ComposeResult:
        yield self._headline
        yield self._warning
        yield from self.above_the_parts()
        beside = self.beside_chart().add_class("beside")
        yield Container(self.chart, beside, self.board, self.words, id="parts")
        yield self._ways_on
        yield from self.app.table_widgets()
        yield self._news

    def above_the_parts(self) -> list[Widget]:
        return []

    def remarks(self) -> list[str]:
        """On how the game was played."""
        made = {"finished by a bot": self.table.stand_in, "moves taken back": self.table.taken_back}
        return [words for words, holds in made.items() if holds]

    @property
    def is_complete(self) -> bool:
        """Whether the headline has the result."""
        return True

    def result_at(self, name: str) -> float | None:
        """Enter also skips the bots' last moves."""
        return self._complete_at if name == "enter" else None

    def update_body(self) -> None:
        if self.is_complete:
            self._complete_at = min(self._complete_at, monotonic())
        self._warning.warn(self.app.warning or self.app.progress.warning)
        self._news.show(*self.app.news())
        self._headline.show(self._with_asides(self.headline()))
        self.update_parts((self.turn, self.coach.version))

    def _with_asides(self, headline: Row) -> Row:
        room = self.app.size.width - width(headline) - 1
        you = joined(
            ([(self.presenter.short_names[seat], f"bold {seat}")] for seat in self.seats), ", "
        )
        asides = [
            *([(each, "dim")] for each in self.remarks()),
            [("you: ", "dim"), *you] if you else [],
        ]
        for aside in (joined(asides), *asides):
            if 0 < width(aside) < room:
                return [*headline, (" " * (room - width(aside)), ""), *aside]
        return headline

    def draw_board(self, box: Box) -> None:
        finding = self.finding_in(self.turn)
        box.frame("With the coach's move" if finding and finding.cost else "The board")
        self.draw_map(box.inset(1, 1), *self.after_turn())

    def told(self) -> tuple[str, list[Row]]:
        title, story = self.turn_title(), self.story
        if self.at_the_end:
            return title, [*self._coachs_word(), *self.summary()]
        if finding := self.finding_in(self.turn):
            return f"Coach: {title}", coaching.judged(self.presenter, finding, roomy=False)
        paragraphs = [coaching.chance_in(story, self.turn)] if story else []
        lines = [line for line in self.turns[self.turn].lines if line.weight is not Weight.ROUTINE]
        paragraphs += coaching.happened(self.presenter, lines)
        if card := self._card_of_the_turn():
            paragraphs += [[], [(f"{card.name}: ", "bold dim"), (card.text, "dim")]]
        return title, paragraphs

    def _coachs_word(self) -> list[Row]:
        word = coaching.summary(self.coach) if self.coach.seats and self.coach.analysis else []
        if self.table.scenario.leads_to:  # The lesson has the lead.
            word = [[(text, "text") for text, _ in row] for row in word]
        if (story := self.story) and not self.lists_turning_points:
            word += [coaching.point_entry(story, each) for each in story.turning_points]
        return [*word, []] if word else []

    # Keys

    def open_coach(self) -> None:
        keys, chosen = self.replaying_keys, self.finding_in(self.turn)
        self.app.open(CoachScreen(self.coach, self.presenter, self.view, keys, chosen))

    def _open_details(self) -> None:
        """On a server the cards may have been laid open meanwhile."""
        view = self.table.view(self.app.audience(self.table).known)
        self.app.open(DetailsDialog(self.presenter.all_cards(view)))

    def _open_log(self) -> None:
        turns = log_turns(self.table, self.app.audience(self.table).known)
        self.app.open(LogDialog(self.presenter, turns))

    def keys(self) -> list[Key]:
        app, presenter, a_round = self.app, self.presenter, len(self.table.game.seats)
        scenario, (enter, *ways_on) = self.table.scenario, self._ways_on.keys()
        steps = {"left": -1, "right": 1, "pageup": -a_round, "pagedown": a_round}
        steps |= {"home": -len(self.turns), "end": len(self.turns)}
        return [
            enter if self.is_complete else replace(enter, shown=""),
            *ways_on,
            Key(tuple(steps), lambda name: self.show_turn(self.turn + steps[name]), "←→", "turns"),
            *([key("i", self.open_coach, "coach")] if self.coach.seats else []),
            *(self.guide_keys() if scenario.has_guide and scenario.leads_to else []),
            *super().keys(),
            key(BACK, app.go_home, app.home_name.lower()),
            key("o", self._open_details, "details"),
            key("n", self._open_log, "log"),
            *self.replaying_keys(self.to_retry()),
            key("?", lambda: app.open(HelpDialog(presenter, self.turns[0].view, None)), "help"),
            key("q", lambda: app.open(MenuDialog()), "menu"),
        ]
