"""What every debrief and end screen has: a verdict, the turns to step through, and a way on."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from engine.core.events import Weight
from engine.rematch import dealt_anew, from_the_other_side, retried
from engine.table import PastTurn, Table
from saves.store import OpenGame, new_game
from tui.coach import Coach, Finding
from tui.drawing.grid import Action, Box
from tui.drawing.text import Row, Span, chip, joined, width, wrap
from tui.page import Page, Shell
from tui.play.keys import BACK, Key, key
from tui.screens.base import Subject
from tui.screens.coach import CoachPage
from tui.screens.help import HelpDialog
from tui.screens.log import LogDialog
from tui.screens.menu import MenuDialog
from tui.screens.reader import DetailsDialog
from tui.widgets import advice, coaching
from tui.widgets.menu import Item, stepped
from tui.widgets.menu_bar import MenuBar
from tui.widgets.notices import draw_warning
from tui.widgets.presenter import Presenter

View = TypeVar("View")


class LastPage(Page, ABC, Generic[View]):
    shows_table = True

    def __init__(self, shell: Shell, game: OpenGame, presenter: Presenter[View]) -> None:
        super().__init__(shell)
        self.table, self.presenter = game.table, presenter
        audience = shell.audience(self.table)
        self.seats, self._known = audience.own, audience.known
        self._may_play_on = audience.may_play_on
        self.view: View = self.table.view(self._known)
        self.turns = self.table.past_turns(self._known)
        if not self.table.scenario.leads_to:
            self.turns.append(PastTurn(self.view, []))
        self.turn = len(self.turns) - 1  # The last of them is the final position.
        self._ways_on = MenuBar(self.items if self._may_play_on else lambda: [self._home()])
        people = (each for each in self.table.people if set(each) <= set(self._known))
        self.coached = [self.seats] if self.seats else list(people)
        self.coach = Coach(shell, self.table, self.coached[0]) if self.coached else None

    def subject(self) -> Subject:
        return Subject(self.presenter, self.view, next(iter(self.seats), None), self.table.options)

    def closed(self) -> None:
        if self.coach:
            self.coach.stop()

    def coach_next_person(self) -> None:
        assert self.coach
        self.coach.stop()
        self.coach = Coach(self.shell, self.table, stepped(self.coached, self.coach.seats, 1))

    def finding_in(self, turn: int) -> Finding | None:
        """If part of the log is missing, the coach's turns are not ours."""
        return self.coach.in_turn(turn) if self.coach and not self.table.notices else None

    def replaying_keys(self, finding: Finding | None) -> list[Key]:
        """Only a lone person may play a deal that he has seen."""
        table, keys = self.table, []
        if not (len(table.people) == 1 and self._may_play_on):
            return []

        def play(make: Callable[[], Table]) -> Action:
            return lambda: self.shell.play(new_game(make()))

        if finding:
            retry = play(partial(retried, table, finding.decision.move))
            keys.append(key("r", retry, "retry from here", commits=True))
        if len(self.seats) < len(table.game.seats):
            swap = play(partial(from_the_other_side, table))
            keys.append(key("s", swap, "same deal, other side", commits=True))
        return keys

    @abstractmethod
    def headline(self) -> Row: ...

    @abstractmethod
    def draw_body(self, box: Box) -> None: ...

    @abstractmethod
    def turn_title(self) -> str: ...

    @abstractmethod
    def summary(self) -> list[Row]:
        """What stands in place of a turn, at the final position."""

    def items(self) -> list[Item]:
        shell, table = self.shell, self.table

        def again() -> None:
            shell.play(new_game(dealt_anew(table)))

        return [
            Item("Play again", choose=again),
            Item("New game", choose=shell.open_new_game),
            self._home(),
        ]

    def _home(self) -> Item:
        return Item(self.shell.home_name, choose=self.shell.go_home)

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

    def board_title(self) -> str:
        finding = self.finding_in(self.turn)
        return "With the coach's move" if finding and finding.cost else "The board"

    def draw_turn(self, box: Box) -> None:
        if finding := self.finding_in(self.turn):
            inside = box.frame(f"Coach: {self.turn_title()}", [("←→ turns", "dim")], style="lit")
            coaching.draw_finding(inside, self.presenter, finding)
            return
        inside = box.frame(self.turn_title(), [("←→ turns", "dim")], style="lit")
        lines = [
            line
            for line in self.turns[self.turn].lines
            if line.seat and line.weight is not Weight.ROUTINE
        ]
        paragraphs = [self.presenter.sentence(line) for line in lines]
        if self.at_the_end:
            paragraphs = [*self._coachs_word(), *self.summary()]
        elif card := next((line.card for line in lines if line.card), None):
            info = self.table.game.card(card)
            paragraphs += [[], [(f"{info.name}: ", "bold dim"), (info.text, "dim")]]
        rows = [row for each in paragraphs for row in wrap(each, inside.width, 1)]
        inside.write_rows(rows)
        if len(rows) > inside.height:
            box.caption(box.height - 1, [], [("more with n and o", "dim")])

    def _coachs_word(self) -> list[Row]:
        coach = self.coach
        if coach is None or coach.course is None:
            return []
        first, *_, last = map(advice.percent, coach.course.chances * 2)
        war: Row = [(f"Your chance in the war: {last}, from {first}. ", "bold lit")]
        word = coaching.overview(coach) if coach.finished else []
        return [war * bool(self.table.scenario.leads_to) + word]

    def draw(self, box: Box) -> None:
        self._draw_banner(box.row(0).fill("raised"))
        body = box.part(0, 1, None, box.height - 2)
        self.draw_body(body)
        draw_warning(body, self.shell.warning)
        self.news_above = box.height - 2
        self._ways_on.draw(box.row(box.height - 1))

    def _draw_banner(self, banner: Box) -> None:
        room = banner.width - banner.write(0, 0, self.headline()) - 2
        you = joined(
            ([(self.presenter.short_names[seat], f"bold {seat}")] for seat in self.seats), ", "
        )
        asides = [
            [("moves taken back", "dim")] * self.table.taken_back,
            [("you: ", "dim"), *you] if you else [],
        ]
        for aside in (joined(asides), *asides):
            if aside and width(aside) <= room:
                banner.write_right(0, aside, 1)
                break

    def keys(self) -> list[Key]:
        shell, presenter, a_round = self.shell, self.presenter, len(self.table.game.seats)
        steps = {"left": -1, "right": 1, "pageup": -a_round, "pagedown": a_round}
        steps |= {"home": -len(self.turns), "end": len(self.turns)}
        return [
            *self._ways_on.keys(),
            Key(tuple(steps), lambda name: self.show_turn(self.turn + steps[name]), "←→", "turns"),
            *[key("i", lambda: shell.open_page(CoachPage(self)), "coach")] * bool(self.coach),
            key(BACK, shell.go_home, shell.home_name.lower()),
            key("o", lambda: shell.open(DetailsDialog(presenter.all_cards(self.view))), "details"),
            key("n", lambda: shell.open(LogDialog(presenter, self.table.log(self._known))), "log"),
            *self.replaying_keys(self.finding_in(self.turn)),
            key("?", lambda: shell.open(HelpDialog(presenter, self.turns[0].view, None)), "help"),
            key("q", lambda: shell.open(MenuDialog()), "menu"),
        ]
