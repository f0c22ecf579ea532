"""The political display: the two cards of the turn with what they would do, and the bids."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from engine.maria.advanced.view import AdvancedView
from engine.maria.politics.bidding import CARDS_ON_OFFER
from engine.maria.politics.view import BidderView, PoliticalCardView, card_view
from engine.maria.queries.politics import Way, card_outlook
from engine.prelude.state import AT_WAR
from tui.drawing.grid import Box
from tui.drawing.text import Row, first_that_fits, joined, wrap
from tui.games.maria.map import suit_span
from tui.games.maria.names import SHORT_NAMES, card_span, letter, power_span


@dataclass(frozen=True, slots=True)
class Pointing:
    """What the person at the keyboard has selected on the display."""

    card: str | None = None  # A Political Card,
    ways: tuple[Way, ...] = ()  # and where it would move the markers.
    power: str | None = None  # Who is deciding,
    bid: str | None = None  # and the card that it would lay.
    click_card: Callable[[str], object] = lambda card: None
    fates: Mapping[str, Row] = field(default_factory=dict)  # Of the cards that have been picked.


class Offer:
    """The Political Cards of a view's turn. Each keeps its place once it has been picked."""

    def __init__(self, view: AdvancedView) -> None:
        self.view, politics = view, view.politics
        gone = [card for card in map(card_view, politics.gone) if card.pickers]
        cards = [*gone, *politics.offered][-CARDS_ON_OFFER:]
        self.cards = sorted(cards, key=lambda card: card.name)
        live = [*politics.offered, *filter(None, [politics.picked])]
        self.outlooks = {card.id: card_outlook(view, card.id) for card in live}

    def done(self, card: str) -> int:
        """How many of its instructions are behind."""
        politics = self.view.politics
        return politics.instruction if politics.picked and politics.picked.id == card else 0

    def ways(self, card: str | None) -> tuple[Way, ...]:
        ahead = self.outlooks.get(card or "", ())[self.done(card or "") :]
        return tuple(way for ways in ahead for way in ways)


def changes_row(way: Way, *, short: bool = False) -> Row:
    if way.tension is not None:
        war = [(": war", "bold bad")] if way.tension >= AT_WAR else []
        return [(f"tension {way.tension}", "text"), *war]
    changes = (
        [
            ("+ ", "bold good") if change.gain else ("- ", "bold bad"),
            (letter if short else power_span)(change.power),
            (f" {change.text}", "text"),
        ]
        for change in way.changes
    )
    stuck = way.track and way.start == way.end
    return joined(changes, "; ") or [("it can go no further" if stuck else "no effect now", "dim")]


def _card_rows(offer: Offer, card: PoliticalCardView, room: int, *, short: bool) -> list[Row]:
    outlook, rows = offer.outlooks.get(card.id), list[Row]()
    for place, instruction in enumerate(card.instructions):
        ahead = outlook is not None and place >= offer.done(card.id)
        rows += wrap([(instruction, "bold text" if ahead else "dim")], room)
        for way in outlook[place] if outlook and ahead else ():
            lead = f" {way.start}→{way.end} " if way.track else " "
            if not way.as_written:
                rows += wrap([(lead, "lit"), *changes_row(way, short=short)], room, len(lead))
    return rows


def draw_cards(box: Box, offer: Offer, pointing: Pointing, *, stacked: bool = False) -> None:
    slots = box.split_top(box.height // 2) if stacked else box.split_left(box.width // 2)
    for slot, card in zip(slots, offer.cards, strict=False):
        here, live = card.id == pointing.card, card.id in offer.outlooks
        ink = "bold lit" if here else "bold text" if live else "dim"
        inside = slot.frame(
            [(f" {'►' if here else ''}{card.name} ", ink)],
            style="lit" if here else "dim" if live else "line",
            heavy=here,
            ground="raised" if here else "panel",
        )
        rows = _card_rows(offer, card, inside.width, short=False)
        if len(rows) >= inside.height:
            rows = _card_rows(offer, card, inside.width, short=True)
        inside.write_rows(rows)
        if len(rows) < inside.height:
            fate = pointing.fates.get(card.id, [] if live else [("Nobody picked it", "dim")])
            inside.write(0, inside.height - 1, fate)
        names = [[(SHORT_NAMES[power], power)] for power in card.pickers]
        letters = [[letter(power)] for power in card.pickers]
        pickers = [
            [(" may pick ", "dim"), *joined(each, " "), (" ", "")] for each in (names, letters)
        ]
        if len(card.pickers) == len(offer.view.politics.bidders):
            pickers = [[(" anyone may pick ", "dim")]]
        slot.caption(slot.height - 1, first_that_fits(slot.width - 2, *pickers))
        slot.on_click(partial(pointing.click_card, card.id))


def _bid(view: AdvancedView, power: str, pointing: Pointing) -> tuple[Row, Row]:
    """The face of its card, and a word on it."""
    bidder = view.politics.bidders[power]
    if card := bidder.card or bidder.shown:
        return [card_span(card)], [("bluff", "warn") if bidder.bluff else ("bid", "bold good")]
    if bidder.laid:
        return [("▒▒▒", power)], [("face down", "text")]
    if power == pointing.power and pointing.bid:
        return [card_span(pointing.bid), ("?", "lit")], [("not laid", "lit")]
    politics = view.politics
    shown = any(each.shown for each in politics.bidders.values())
    over = shown or politics.calling or politics.picked or not politics.offered
    return [], [("no card" if over or bidder.laid is False else "to come", "dim")]


def _standing(view: AdvancedView, power: str, bidder: BidderView, *, roomy: bool) -> Row:
    politics = view.politics
    if power == politics.picker:
        return [("picked", "bold lit")]
    if power in politics.calling:
        order = ("next", "2nd", "3rd", "4th")[politics.calling.index(power)]
        joint = ", picks " if roomy else ", "
        return [(str(bidder.influence), "bold text"), (joint, "dim"), (order, "lit")]
    return [(f"{bidder.influence} ", "bold text"), ("saved", "dim")] if bidder.saved else []


def bids_line(view: AdvancedView, pointing: Pointing) -> Row:
    def bid(power: str) -> Row:
        face, word = _bid(view, power, pointing)
        standing = _standing(view, power, view.politics.bidders[power], roomy=False)
        return joined([[letter(power)], face, standing or word], " ")

    return joined([[("Bids", "bold text")], *map(bid, view.politics.bidders)])


def draw_bids(box: Box, view: AdvancedView, pointing: Pointing) -> None:
    politics = view.politics
    trump: Row = [("trump ", "dim"), suit_span(politics.trump or "reserve")]
    inside = box.frame("Bids", trump)
    step = inside.width // len(politics.bidders)
    roomy = inside.height >= 8 and step >= 11
    for place, (power, bidder) in enumerate(politics.bidders.items()):
        face, word = _bid(view, power, pointing)
        name: Row = [
            ("►" if power == pointing.power else "", "lit"),
            (SHORT_NAMES[power], f"bold {power}"),
        ]
        standing = _standing(view, power, bidder, roomy=roomy and step >= len("16, picks next"))
        if not roomy:
            inside.write(0, place, [name[0] if name[0][0] else (" ", ""), letter(power)])
            inside.write(3, place, face)
            inside.write(8, place, word)
            inside.write(18, place, standing)
            continue
        column = inside.part(place * step, 0, step)
        column.write_centred(0, name)
        slot = column.part((step - 8) // 2, 1, 8, 4)
        card = slot.frame(style=power if face else "line", ground="panel" if face else "bg")
        hidden = bidder.laid and not bidder.card
        card.write_rows([[("▒" * card.width, power)]] * card.height if hidden else [face])
        column.write_centred(5, word)
        column.write_centred(6, standing)
        column.write_centred(7, joined(([card_span(each)] for each in bidder.saved), " "))
    note = "The highest influence picks first."
    if not roomy:
        inside.write_rows(wrap([(note, "dim")], inside.width), len(politics.bidders))
