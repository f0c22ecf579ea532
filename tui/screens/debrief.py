"""What every debrief has: the score and the lesson, the tension turn by turn, and the ways on."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol, TypeVar

from textual.widget import Widget

from engine.core.contract import Seat
from engine.prelude.state import AT_WAR
from engine.rematch import dealt_anew
from engine.review import Finding
from engine.scenarios import HUMAN
from saves.store import new_game
from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, first_that_fits
from tui.play.keys import Key, in_key_bar, key
from tui.play.practice import with_practice_seat
from tui.play.seating import with_partners
from tui.play.session import Session
from tui.play.wars import Wars
from tui.screens.daily import Sharing
from tui.screens.last import LastScreen
from tui.screens.wars import WarsScreen
from tui.widgets.coaching import fitted_lesson, luck, mark, summary
from tui.widgets.log_rows import tension_tag
from tui.widgets.menu import Item
from tui.widgets.presenter import Presenter
from tui.widgets.tension_track import heat
from tui.widgets.text import Text

_AXIS_LABELS = 3
_LESSON_ROWS = 5
_REMARK = 8  # Columns that the headline leaves.
_GOOD, _FAIR = 90, 60  # Scores.


class _WithTension(Protocol):
    @property
    def tension(self) -> int: ...

    @property
    def tension_by_turn(self) -> tuple[int, ...]: ...


View = TypeVar("View", bound=_WithTension)


class DebriefScreen(LastScreen[View]):
    """The game's seats must be in the order of play."""

    def __init__(self, session: Session, presenter: Presenter[View]) -> None:
        self._keeper = session.scorekeeper
        super().__init__(session.game, presenter, self._keeper.coach if self._keeper else None)
        self._lesson, self._sharing = Text(id="lesson"), Sharing(session)
        self._wars: Wars | None = None

    @property
    def note(self) -> str:
        return "w: What did my Prelude do?" if self.seats else ""

    def closed(self) -> None:
        if not self._keeper:  # It scores the round even if the player goes straight on.
            super().closed()
        if self._wars:
            self._wars.stop()

    def whose_turn(self, view: View) -> Seat | None:
        raise NotImplementedError

    def _player_of(self, seat: Seat) -> tuple[Seat, ...]:
        return tuple(with_partners(self.table.scenario, (), [seat]))

    def _again(self, seat: Seat | None = None) -> None:
        holders, people = dict(self.table.holders), self.table.people
        if seat:
            people = (self._player_of(seat),)
            holders |= dict.fromkeys(self.seats, holders[seat]) | dict.fromkeys(people[0], HUMAN)
            self.app.change_settings(
                with_practice_seat(self.table.scenario, self.app.settings, seat)
            )
        self.app.play(new_game(dealt_anew(self.table, holders, people)))

    def items(self) -> list[Item]:
        table, seats = self.table, self.table.game.seats
        items = [Item("Another round", choose=self._again)]
        if (
            len(table.people) == 1
            and self.seats
            and {*self.seats} <= {*self._player_of(self.seats[0])}
        ):
            first = min(map(seats.index, self.seats))
            following = seats[(first + 1) % len(seats)]
            name = self.presenter.short_names[following]
            items.append(Item(f"A round as {name}", choose=lambda: self._again(following)))
        items.append(
            Item("Play on into the war", choose=lambda: self.app.play(new_game(table.played_on())))
        )
        return items

    def headline(self) -> Row:
        turns, coach = len(self.view.tension_by_turn), self.coach
        why = "" if self.view.tension >= AT_WAR else ", out of cards"
        ended = [("At War!", "bold bad"), (f" Turn {turns}{why}.", "text")]
        if not coach.seats or coach.failed:
            return [(" ", ""), *ended]
        if not (coach.finished and coach.analysis):
            return [chip(f"Scoring: {coach.progress:.0%}", "dim"), ("  ", ""), *ended]
        score, losses = coach.analysis.score, coach.analysis.losses
        dealt = f" {losses}{', ' if losses else ''}{luck(coach.analysis)}.  "
        colour = "good" if score >= _GOOD else "lit" if score >= _FAIR else "warn"
        scored = chip(f"Score {score}/100" if coach.findings else "No score", colour)
        rows = ([scored, (dealt, "text"), *ended[:parts]] for parts in (2, 1, 0))
        return first_that_fits(self.app.size.width - _REMARK, *rows)

    @property
    def is_complete(self) -> bool:
        return self.coach.finished or not self.coach.seats

    def remarks(self) -> list[str]:
        return ["aided"] if (self._keeper or self.table).is_aided else []

    def above_the_parts(self) -> list[Widget]:
        return [self._lesson, self._sharing] if self.coach.seats else []

    def update_body(self) -> None:
        super().update_body()
        self._sharing.update_line()
        coach = self.coach
        if rows := self._fitted_lesson()[0]:
            self._lesson.show(*rows)
        elif coach.failed:
            self._lesson.show(*summary(coach))
        else:
            self._lesson.show([("The coach is going through your decisions.", "dim")])

    def _fitted_lesson(self) -> tuple[list[Row], list[Row]]:
        if not (self.coach.finished and (analysis := self.coach.analysis)):
            return [], []
        return fitted_lesson(self.presenter, analysis, self.app.size.width - 2, _LESSON_ROWS)

    def told(self) -> tuple[str, list[Row]]:
        title, paragraphs = super().told()
        return title, [*(self._fitted_lesson()[1] if self.at_the_end else ()), *paragraphs]

    def to_retry(self) -> Finding | None:
        """At the end, the decision of the lesson."""
        analysis = self.coach.analysis if self.story and self.coach.finished else None
        if self.at_the_end and analysis and (found := analysis.lesson) and not found.is_praise:
            return found.finding
        return super().to_retry()

    def _open_wars(self) -> None:
        self._wars = self._wars or Wars(self.table, self.seats, self.app.studies.think)
        self.app.open(WarsScreen(self._wars, self.presenter))

    def keys(self) -> list[Key]:
        wars = [key("w", self._open_wars, "wars")] if self.seats else []
        keys = in_key_bar(super().keys(), [*self._sharing.day_keys(), *wars], after=3)
        return [*keys, *self._sharing.keys()]

    def taken_to_war(self, cards: Iterable[str]) -> list[Row]:
        """The player's own cards on the table, with their texts."""
        infos = map(self.table.game.card, cards)
        rows: list[Row] = [[(f"{card.name}: ", "bold text"), (card.text, "dim")] for card in infos]
        return [[("Yours: ", "bold lit"), *rows[0]], *rows[1:]] if rows else []

    def _legend(self) -> Row:
        if self.coach.finished and self.coach.costliest():
            return [("▲", "bold lit"), (" a better move", "dim")]
        return []

    def draw_chart(self, box: Box) -> None:
        inside, track = (
            box.frame("Tension, turn by turn", self._legend()),
            self.view.tension_by_turn,
        )
        box.caption(box.height - 1, [(" below: who played, and the change ", "dim")])
        if inside.height >= AT_WAR + 2:  # Whole rows for each level keep the bars even.
            spare = (inside.height - 2) % AT_WAR
            inside = inside.part(0, (spare + 1) // 2, None, inside.height - spare)
        levels = inside.height - 2
        # Turns that a typed position or a damaged journal left out come first in the track.
        missing = len(track) - (len(self.turns) - 1)
        room = inside.width - _AXIS_LABELS
        step = max(1, min(9, room // max(1, len(track))))
        # Too many turns for whole columns are spread out evenly, with a gap where there is room.
        pitch = room / len(track) if step == 1 and len(track) < room else step
        first = max(0, min(self.turn + missing, len(track) - room // step))
        for level in range(2, AT_WAR + 1, 2):
            y = levels - round(level * levels / AT_WAR)
            rule = ("╌" * room, "bad") if level == AT_WAR else (("·" + " " * 3) * room, "line")
            inside.write(
                0,
                y,
                [
                    (f"{level:>2} ", "bold bad" if level == AT_WAR else "dim"),
                    (rule[0][:room], rule[1]),
                ],
            )
        seats = self.table.game.seats
        last_seat = seats.index(self.whose_turn(self.turns[-2].view)) if self.turns[1:] else 0
        for turn in range(first, len(track)):
            column = inside.part(_AXIS_LABELS + int((turn - first) * pitch), 0, step)
            seat = seats[(last_seat + turn + 1 - len(track)) % len(seats)]
            before = track[turn - 1] if turn else 0
            self._draw_bar(column, track[turn], before, seat, turn - missing)

    def _draw_bar(self, column: Box, tension: int, before: int, seat: Seat, turn: int) -> None:
        look, levels, columns = column.look, column.height - 2, max(1, column.width - 1)
        height = round(max(0, min(tension, AT_WAR)) * levels / AT_WAR)
        for row in range(height):
            level = (row + 1) * AT_WAR // levels
            bright = level > before or turn == self.turn
            colour = heat(look, level) if bright else look.mix(heat(look, level), "bg", 0.6)
            column.write(
                0, levels - 1 - row, [("▇" * columns, colour if look.colour or bright else "dim")]
            )
        ground = "lit" if turn == self.turn else seat if seat in self.seats else ""
        style = f"bold ink on {ground}" if ground else f"bold {seat}"
        column.write(0, levels, [(self.presenter.letters[seat].center(columns), style)])
        change, ink = tension_tag(tension - before)
        change = "·" if tension == before else change if column.width > 2 else change[0]
        column.write(0, levels + 1, [(change.center(columns), ink)])
        if turn >= 0:
            # Above the bar, or on top of it where there is no room.
            y = max(0, levels - 1 - height)
            column.write((columns - 1) // 2, y, mark(self.finding_in(turn)))
            column.on_click(lambda: self.show_turn(turn))

    def turn_title(self) -> str:
        if self.at_the_end:
            return "As the war begins"
        return f"Turn {len(self.turns[self.turn].view.tension_by_turn) + 1}"
