"""The advanced game's short lists: trump, picking and carrying out a card, and matters of state."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from engine.core.contract import PASS, Choice, Prompt, Seat
from engine.maria.advanced.peace import PEACE
from engine.maria.politics.picking import DISCARD, SAVE
from engine.maria.queries.politics import Way
from tui.drawing.grid import Box
from tui.drawing.text import Row, first_that_fits, joined, wrap
from tui.maria.advanced.display import Offer, Pointing, changes_row
from tui.maria.advanced.presenter import advanced
from tui.maria.advanced.victory import college_rows
from tui.maria.gestures.listing import Listing
from tui.maria.hand import hand_line
from tui.maria.layout import Panes
from tui.maria.map import MapScene, suit_span
from tui.maria.names import NAMES, strength
from tui.maria.option_rows import draw_inline
from tui.maria.presenter import Focus
from tui.page import Key, key
from tui.widgets.menu import first_visible, number_chip

if TYPE_CHECKING:
    from tui.maria.table import MariaTable

_NARROWEST = 76


class _Listed(Listing):
    def label(self, choice: Choice, *, short: bool) -> Row:
        return [(choice.label, "text")]

    def _entry(self, index: int, *, short: bool = False) -> Row:
        lead: Row = [("►" if index == self.selected else " ", "lit"), number_chip(index), (" ", "")]
        return lead + self.label(self.prompt.choices[index], short=short)

    def draw_entries(self, box: Box) -> None:
        count = len(self.prompt.choices)
        first = first_visible(self.selected, count, box.height)
        for y, index in zip(range(box.height), range(first, count), strict=False):
            line = box.row(y).fill("raised" if index == self.selected else "bg")
            wordings = self._entry(index), self._entry(index, short=True)
            line.write(0, 0, first_that_fits(line.width, *wordings))
            line.on_click(partial(self._click, index))


class AtTheDisplay(_Listed):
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
        return [(choice.label.partition(":")[0] if short else choice.label, "text")]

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
        short: Row = [(self.prompt.text.partition(": ")[2], "bold text")]
        return first_that_fits(room, super().question(room), short)

    def pointing(self) -> Pointing:
        return Pointing(self.prompt.card, (self.way,) if self.way else (), self.power)

    def label(self, choice: Choice, *, short: bool) -> Row:
        words = choice.label.partition(":")[0] if short else choice.label
        return [
            (
                words.split()[0]
                if short and choice.id.isalpha() and choice.id != "apply"
                else words,
                "text",
            )
        ]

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


class Weighing(_Listed):
    """A corps, a withdrawal, peace, a vote, a reduction or consent."""

    def __init__(self, page: MariaTable, seat: Seat, prompt: Prompt) -> None:
        super().__init__(page, seat, prompt)
        voting = self.choice.id.startswith("vote ")
        if self.choice.id == PEACE:  # It is for good, so an unthinking Enter makes none.
            self.select([choice.id for choice in prompt.choices].index(PASS))
        if voting:
            enemies = advanced(self.view).relations[self.power].enemies
            hostile = [choice.id.split()[1] in enemies for choice in prompt.choices]
            self.select(hostile.index(min(hostile)))
        self._facts = college_rows(advanced(self.view)) if voting else []
        self._question = prompt.text
        if len(prompt.text) > _NARROWEST - 16:
            ends = (prompt.text.index(mark) for mark in ".?" if mark in prompt.text)
            self._question = prompt.text[: min(ends, default=len(prompt.text)) + 1]
            rest = prompt.text[len(self._question) :].strip()
            self._facts[:0] = [[(rest, "text")]] * bool(rest)
        long = (each.label for each in prompt.choices if len(each.label) > _NARROWEST - 6)
        self._facts += [[(f"{label}.", "text")] for label in long]
        self.work_rows += len(self._fact_rows(_NARROWEST))

    def _fact_rows(self, room: int) -> list[Row]:
        return [row for fact in self._facts for row in wrap(fact, room)]

    def question(self, room: int) -> Row:
        return [(self._question, "bold text")]

    def label(self, choice: Choice, *, short: bool) -> Row:
        piece = self.view.pieces[choice.piece] if choice.piece else None
        troops = (
            f"({strength(piece)})" if piece and piece.rank and "troop" not in choice.label else ""
        )
        words = choice.label.partition(":")[0] if short else choice.label
        return joined([[(words, "text")], [(troops, "dim")]], " ")

    def keys(self) -> list[Key]:
        enter, *others = super().keys()
        deed = self.choice.id.split()[0]
        if deed in (PEACE, PASS):
            deed = self.choice.label.partition(":")[0].lower()
        return [replace(enter, label=deed), *others]

    def focus(self) -> Focus:
        focus = super().focus()
        return replace(
            focus,
            map=MapScene(
                self.view, selected=focus.map.selected, keep_in_view=focus.map.keep_in_view
            ),
        )

    def draw(self, panes: Panes) -> None:
        assert panes.work
        inside = panes.work.frame(NAMES[self.power], style="lit")
        rows = self._fact_rows(inside.width)[: inside.height - min(2, len(self.prompt.choices))]
        inside.write_rows(rows)
        self.draw_entries(inside.part(0, len(rows)))
