"""What the table's page says, and which keys it has, while no decision is on screen."""

from functools import partial

from tui.drawing.text import Row, chip, clip, first_that_fits
from tui.play.keys import Key, key
from tui.play.session import Mode, Session

# Neither is ever tapped in a row, as Space and Enter are while the bots move.
LOOK, TAKE_KEYBOARD = "l", "t"
HURRYING = "space", "enter"


class ScreenSession(Session):
    def standstill(self, room: int) -> Row:
        """What the game waits for, if all has been shown and no decision is on screen."""
        if not self.stands_still:
            return []
        if not room:
            return [("", "")]
        if self.asked_openly:
            asking: Row = [(f"Ask {self.name_of(self.asked_openly)}: any reaction?", "bold lit")]
            alike = (" This is asked with or without a card that fits.", "dim")
            return first_that_fits(room, [*asking, alike], asking)
        if stop := self.own_stop:
            happened: Row = [(stop.happened, "bold text")]
            long, short = "You have no reaction", "No reaction"
            if self.table.is_answered_by_order:
                long, short = "Your order will answer", "By order"
            return first_that_fits(
                room,
                [*happened, (f" {long}. The others cannot tell.", "bold lit")],
                [*clip(happened, room - 13), (f" {short}.", "bold lit")],
            )
        return self._waiting_row(room)

    def _waiting_row(self, columns: int) -> Row:
        """For whom, among the people at other keyboards."""
        return []

    @property
    def own_time(self) -> Row:
        """How long he has for his decision, where a clock runs."""
        return []

    @property
    def captions(self) -> list[Row]:
        """They stand on the map."""
        level = self.table.stand_in
        return [[chip(f"The {level} bot plays for you", "lit")]] if level else []

    def waiting_keys(self) -> list[Key]:
        if self.mode is Mode.HAND_OVER and self.seat:
            label = f"I am {self.table.game.seat_names[self.seat]}: show my cards"
            return [key(TAKE_KEYBOARD, self.take_keyboard, label, commits=True)]
        if not self.stands_still:
            plays = self.present and not self.table.stand_in
            skip = "skip to my turn" if plays else "skip to the end"
            return [key("space", self.next_move, "next move"), key("enter", self.hurry, skip)]
        rest_of_turn = key("P", self.pass_this_turn, "pass this turn", commits=True)
        if self.asked_openly:
            return [
                key("p", self.pass_openly, "pass", commits=True),
                key(LOOK, self.ask_to_look, "let me look", commits=True),
                rest_of_turn,
            ]
        if stop := self.own_stop:
            passing = partial(self.pass_stop, stop)
            return [key(("p", "enter", "space"), passing, "pass", commits=True), rest_of_turn]
        return []
