"""The political stage's short lists: naming trump, and picking and carrying out a card."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from engine.core.contract import Choice, Prompt, Seat
from engine.maria.politics.picking import DISCARD, SAVE
from engine.maria.queries.politics import Way
from tui.drawing.grid import Box
from tui.drawing.text import Row, first_that_fits
from tui.games.maria.advanced.display import Offer, Pointing, changes_row
from tui.games.maria.advanced.presenter import advanced
from tui.games.maria.gestures.listing import Numbered
from tui.games.maria.hand import hand_line
from tui.games.maria.layout import Panes
from tui.games.maria.map import MapScene, suit_span
from tui.games.maria.names import NAMES
from tui.games.maria.option_rows import draw_inline
from tui.games.maria.presenter import Focus
from tui.play.keys import Key, key

if TYPE_CHECKING:
    from tui.games.maria.table import MariaTable


class AtTheDisplay(Numbered):
    """A decision of the political stage. Its options take the hand's place."""

    def __init__(self, page: MariaTable, seat: Seat, prompt: Prompt) -> None:
        super().__init__(page, seat, prompt)
        self.work_rows = 0
        self.offer = Offer(advanced(self.view))
        self.politics = self.offer.view.politics
        self.previewed = next((card.id for card in self.offer.cards), None)

    def pointing(self) -> Pointing:
        card = self.previewed
        return Pointing(card, self.offer.ways(card), self.power, click_card=self.click_card)

    def focus(self) -> Focus:
        """The map stays where it is."""
        return Focus(MapScene(self.view), self.power)

    def click_card(self, card: str) -> None:
        self.previewed = card

    def preview_key(self) -> Key:
        def other(name: str) -> None:
            others = (card.id for card in self.offer.cards if card.id != self.previewed)
            self.previewed = next(others, self.previewed)

        return Key(("tab", "shift+tab"), other, "Tab", "other card")

    def draw(self, panes: Panes) -> None:
        if panes.roomy:
            panes.line.write(1, 0, self.outlook(panes.line.width - 2))
        self.draw_options(panes.hand.fill("bg"))

    def draw_options(self, box: Box) -> None:
        power = self.view.powers[self.power]
        if box.height >= 6:
            self.draw_entries(box.frame(NAMES[self.power], style="lit"))
            box.caption(box.height - 1, [(" ", ""), *hand_line(power, box.width - 4), (" ", "")])
            return
        entries = (self._entry(index, short=True) for index in range(len(self.prompt.choices)))
        box.write(1, draw_inline(box, entries, self._click), hand_line(power, box.width - 1))


class NamingTrump(AtTheDisplay):
    def label(self, choice: Choice, *, short: bool) -> Row:
        suit = choice.id.split()[1]
        return [suit_span(suit), (f" {suit}", "text")]

    def outlook(self, room: int) -> Row:
        return [("Only cards of that suit, and Reserves, will count as bids.", "dim")]

    def keys(self) -> list[Key]:
        return [self.preview_key(), *super().keys()]


class Picking(AtTheDisplay):
    def __init__(self, page: MariaTable, seat: Seat, prompt: Prompt) -> None:
        as_laid_out = sorted(prompt.choices, key=lambda each: (each.card is None, each.label))
        super().__init__(page, seat, replace(prompt, choices=tuple(as_laid_out)))
        self.select(0)

    def select(self, index: int) -> None:
        super().select(index)
        self.previewed = self.choice.card

    def click_card(self, card: str) -> None:
        cards = [choice.card for choice in self.prompt.choices]
        if card in cards:
            self._click(cards.index(card))
        elif refusal := self.page.table.why_not(self.seat, f"pick {card}"):
            self.page.refuse(refusal)

    def label(self, choice: Choice, *, short: bool) -> Row:
        return [(choice.short if short else choice.label, "text")]

    def question(self, room: int) -> Row:
        short: Row = [("Pick a card, or save your influence.", "bold text")]
        return first_that_fits(room, super().question(room), short)

    def outlook(self, room: int) -> Row:
        points = self.politics.bidders[self.power].influence
        if self.choice.card:
            return [
                (f"Spends your influence of {points}. Then carry it out, or discard it.", "text")
            ]
        return [(f"Your influence of {points} stays, and adds to a later bid.", "text")]

    def keys(self) -> list[Key]:
        enter, *others = super().keys()
        save = key(("p", "P"), partial(self.send, [SAVE]), "save", commits=True)
        return [replace(enter, label=self.choice.id.split()[0]), *others, save]


class CarryingOut(AtTheDisplay):
    @property
    def way(self) -> Way | None:
        ways = self.offer.outlooks[self.prompt.card or ""][self.politics.instruction]
        return next((way for way in ways if way.option == self.choice.id), None)

    def question(self, room: int) -> Row:
        short: Row = [(self.prompt.short, "bold text")]
        return first_that_fits(room, super().question(room), short)

    def pointing(self) -> Pointing:
        return Pointing(self.prompt.card, (self.way,) if self.way else (), self.power)

    def label(self, choice: Choice, *, short: bool) -> Row:
        if not short:
            return [(choice.label, "text")]
        verb_will_do = choice.id.isalpha() and choice.id != "apply"
        return [(choice.id.capitalize() if verb_will_do else choice.short, "text")]

    def outlook(self, room: int) -> Row:
        if way := self.way:
            lead: Row = [(f"{way.start}→{way.end} ", "lit")] * bool(way.track)
            return first_that_fits(room, *(lead + changes_row(way, short=n) for n in (False, True)))
        whole = self.choice.id == DISCARD
        return [
            ("The card leaves the game, and does nothing." if whole else "Nothing changes.", "dim")
        ]

    def _try(self, option: str) -> None:
        refusal = self.page.table.why_not(self.seat, option)
        self.page.refuse(refusal) if refusal else self.send([option])

    def keys(self) -> list[Key]:
        allowed = any(choice.id == DISCARD for choice in self.prompt.choices)
        listed = super().keys()
        keys = [replace(each, label="skip") if "p" in each.names else each for each in listed]
        keys[0] = replace(keys[0], label="carry out" if self.way else self.choice.id)
        keys.insert(2, key("x", partial(self._try, DISCARD), "discard" * allowed, commits=True))
        return keys
