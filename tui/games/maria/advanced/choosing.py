"""The political stage's short lists: naming trump, and picking and carrying out a card."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from engine.core.contract import Choice
from engine.maria.politics.picking import DISCARD, SAVE
from engine.maria.queries.politics import Way
from tui.drawing.grid import Box
from tui.drawing.text import Row, first_that_fits
from tui.games.maria.advanced.display import Offer, Pointing, changes_row
from tui.games.maria.advanced.presenter import advanced
from tui.games.maria.draft_views.base import MariaControls
from tui.games.maria.draft_views.listing import Numbered
from tui.games.maria.focus import Focus
from tui.games.maria.hand import hand_line
from tui.games.maria.map import MapScene, suit_span
from tui.games.maria.names import NAMES
from tui.games.maria.option_rows import draw_inline, numbered_row
from tui.play.drafts.maria.politics import PickDraft, PoliticsDraft
from tui.play.keys import TABS, Key, key


class AtTheDisplay(Numbered):
    """A decision of the political stage. Its options take the hand's place."""

    kind: ClassVar[type[PoliticsDraft]] = PoliticsDraft
    draft: PoliticsDraft
    work_rows = 0
    takes_hand = True
    always_has_outlook = True

    def __init__(self, draft: PoliticsDraft, page: MariaControls) -> None:
        super().__init__(draft, page)
        self.offer = Offer(advanced(self.view))
        self.politics = self.offer.view.politics

    @property
    def previewed(self) -> str | None:
        return self.draft.previewed or next((card.id for card in self.offer.cards), None)

    def pointing(self) -> Pointing:
        card = self.previewed
        return Pointing(
            card, self.offer.ways(card), self.draft.power, click_card=self.draft.point_at_card
        )

    def focus(self) -> Focus:
        """The map stays where it is."""
        return Focus(MapScene(self.view), self.draft.power)

    def preview_key(self) -> Key:
        def other(name: str) -> None:
            others = (card.id for card in self.offer.cards if card.id != self.previewed)
            self.draft.previewed = next(others, self.previewed)

        return Key(TABS, other, "Tab", "other card")

    def draw_hand(self, box: Box) -> None:
        power = self.view.powers[self.draft.power]
        if box.height >= 6:
            self.draw_entries(box.frame(NAMES[self.draft.power], style="lit"))
            box.caption(box.height - 1, [(" ", ""), *hand_line(power, box.width - 4), (" ", "")])
            return
        entries = (
            numbered_row(index, self.draft.selected, self.label(choice, short=True))
            for index, choice in enumerate(self.draft.prompt.choices)
        )
        box.write(
            1, draw_inline(box, entries, self.draft.select_or_take), hand_line(power, box.width - 1)
        )


class NamingTrump(AtTheDisplay):
    def label(self, choice: Choice, *, short: bool) -> Row:
        suit = choice.id.split()[1]
        return [suit_span(suit), (f" {suit}", "text")]

    def outlook(self, room: int) -> Row:
        return [("Only cards of that suit, and Reserves, will count as bids.", "dim")]

    def keys(self) -> list[Key]:
        return [self.preview_key(), *super().keys()]


class Picking(AtTheDisplay):
    kind = PickDraft

    @property
    def previewed(self) -> str | None:
        return self.draft.choice.card

    def label(self, choice: Choice, *, short: bool) -> Row:
        return [(choice.short if short else choice.label, "text")]

    def question(self, room: int) -> Row:
        short: Row = [("Pick a card, or save your influence.", "bold text")]
        return first_that_fits(room, super().question(room), short)

    def outlook(self, room: int) -> Row:
        points = self.politics.bidders[self.draft.power].influence
        if self.draft.choice.card:
            return [
                (f"Spends your influence of {points}. Then carry it out, or discard it.", "text")
            ]
        return [(f"Your influence of {points} stays, and adds to a later bid.", "text")]

    def keys(self) -> list[Key]:
        enter, *others = super().keys()
        save = key(("p", "P"), partial(self.draft.send, [SAVE]), "save", commits=True)
        return [replace(enter, label=self.draft.choice.id.split()[0]), *others, save]


class CarryingOut(AtTheDisplay):
    @property
    def way(self) -> Way | None:
        ways = self.offer.outlooks[self.draft.prompt.card or ""][self.politics.instruction]
        return next((way for way in ways if way.option == self.draft.choice.id), None)

    def question(self, room: int) -> Row:
        short: Row = [(self.draft.prompt.short, "bold text")]
        return first_that_fits(room, super().question(room), short)

    def pointing(self) -> Pointing:
        return Pointing(self.draft.prompt.card, (self.way,) if self.way else (), self.draft.power)

    def label(self, choice: Choice, *, short: bool) -> Row:
        if not short:
            return [(choice.label, "text")]
        verb_will_do = choice.id.isalpha() and choice.id != "apply"
        return [(choice.id.capitalize() if verb_will_do else choice.short, "text")]

    def outlook(self, room: int) -> Row:
        if way := self.way:
            lead: Row = [(f"{way.start}→{way.end} ", "lit")] if way.track else []
            return lead + changes_row(way)
        whole = self.draft.choice.id == DISCARD
        return [
            ("The card leaves the game, and does nothing." if whole else "Nothing changes.", "dim")
        ]

    def keys(self) -> list[Key]:
        discard = "discard" if self.draft.offers(DISCARD) else ""
        listed = super().keys()
        keys = [replace(each, label="skip") if "p" in each.names else each for each in listed]
        keys[0] = replace(keys[0], label="carry out" if self.way else self.draft.choice.id)
        keys.insert(
            2, key("x", partial(self.draft.send_if_allowed, DISCARD), discard, commits=True)
        )
        return keys
