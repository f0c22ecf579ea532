"""A conversation about one game, as its questions and commands know it."""

from functools import cached_property
from typing import Any

from engine.core.contract import Option, Seat
from engine.core.errors import BadInputError, Refusal
from engine.core.words import listed
from engine.scenarios import SCENARIOS
from tui.plain.finding import Finder
from tui.plain.reporter import reporter_for
from tui.plain.speech import sentences, spoken
from tui.plain.talk import PlainShell, Talk
from tui.play.session import Mode, Session


class GameTalk(Talk):
    def __init__(self, shell: PlainShell, session: Session) -> None:
        super().__init__(shell)
        self.session, self.table = session, session.table
        self.reporter = reporter_for(self.table)
        self.refusal: Refusal | None = None  # The latest, for `why`.
        self.awaits_worker = False  # The next question needs its answer.

    def names(self, seats: tuple[Seat, ...]) -> str:
        return listed(self.table.game.seat_names[seat] for seat in seats)

    @property
    def view(self) -> Any:
        return self.table.view(self.session.viewer)

    @cached_property
    def cards(self) -> Finder[str]:
        """In a practice round the hand for the war can be asked about too."""
        table = self.table
        whole = SCENARIOS[table.scenario.leads_to or table.scenario.name]
        cards = whole.game.with_options(table.options).cards(table.options)
        known = ((each.id, (spoken(each.name), each.id)) for each in cards)
        return Finder("card", known, "Type hand to hear yours.")

    def is_deciding(self, seat: Seat, number: int) -> bool:
        asked = self.session.mode is Mode.DECIDING and self.session.seat == seat
        return asked and self.table.decision_number(seat) == number

    def refused(self, refusal: Refusal) -> str:
        self.refusal = refusal
        more = "Type why for the rule" if refusal.rule else ""
        return sentences(f"Not allowed: {refusal.reason}", more)

    def act_freely(self, seat: Seat, option: Option) -> None:
        if refusal := self.table.why_not(seat, option):
            raise BadInputError(self.refused(refusal))
        self.session.act_freely(seat, option)

    @property
    def own_seats(self) -> list[Seat]:
        """Those for which the listener may act; the one that is deciding comes first."""
        session = self.session
        own = (seat for seat in session.viewer if seat in session.present)
        return sorted(own, key=lambda seat: seat != session.seat)
