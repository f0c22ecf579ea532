"""The political display: the two cards of the turn with what they would do, and the bids."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from engine.maria.advanced.view import AdvancedView
from engine.maria.politics.bidding import ANY_SUIT, CARDS_ON_OFFER
from engine.maria.politics.view import PoliticalCardView, card_view
from engine.maria.queries.politics import Way, card_outlook
from engine.prelude.state import AT_WAR
from tui.drawing.grid import Box
from tui.drawing.text import Row, Span, first_that_fits, joined, width, wrap
from tui.games.maria.map import suit_span
from tui.games.maria.names import SHORT_NAMES, card_span

_SIDE_BY_SIDE_FROM = 60  # Columns.
_STANDING_AT = 22


@dataclass(frozen=True, slots=True)
class Pointing:
    """What the person at the keyboard has selected on the display."""

    card: str | None = None  # A Political Card,
    ways: tuple[Way, ...] = ()  # and where it would move the markers.
    power: str | None = None  # Who is deciding,
    bid: str | None = None  # and the card that it would lay.
    prospect: str = ""  # What that bid could win.
    click_card: Callable[[str], object] = lambda card: None
    fates: Mapping[str, Row] = field(default_factory=dict)  # Of the cards that have been picked.


class Offer:
    """The Political Cards of a view's turn. Each keeps its place once it has been picked."""

    def __init__(self, view: AdvancedView) -> None:
        self.view, politics = view, view.politics
        gone = [
            card
            for card in (card_view(view.edition.auctioned[each]) for each in politics.gone)
            if card.pickers
        ]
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


def changes_row(way: Way) -> Row:
    if way.tension is not None:
        war = [(": war", "bold bad")] if way.tension >= AT_WAR else []
        return [(f"tension {way.tension}", "text"), *war]
    changes = (
        [
            ("+ ", "bold good") if change.gain else ("- ", "bold bad"),
            (SHORT_NAMES[change.power], f"bold {change.power}"),
            (f" {change.text}", "text"),
        ]
        for change in way.changes
    )
    stuck = way.track and way.start == way.end
    return joined(changes, "; ") or [("it can go no further" if stuck else "no effect now", "dim")]


def _card_rows(offer: Offer, card: PoliticalCardView, room: int) -> list[Row]:
    outlook, rows = offer.outlooks.get(card.id), list[Row]()
    for place, instruction in enumerate(card.instructions):
        ahead = outlook is not None and place >= offer.done(card.id)
        rows += wrap([(instruction, "bold text" if ahead else "dim")], room)
        for way in outlook[place] if outlook and ahead else ():
            lead = f" {way.start}→{way.end} " if way.track else " "
            if not way.as_written:
                rows += wrap([(lead, "lit"), *changes_row(way)], room, len(lead))
    return rows


def _heights(offer: Offer, columns: int) -> list[int]:
    slot = columns if columns < _SIDE_BY_SIDE_FROM else columns // 2
    return [len(_card_rows(offer, card, slot - 4)) + 2 for card in offer.cards]


def cards_height(offer: Offer, columns: int) -> int:
    heights = _heights(offer, columns)
    return sum(heights) if columns < _SIDE_BY_SIDE_FROM else max(heights, default=0)


def _footnotes(offer: Offer, card: PoliticalCardView, pointing: Pointing) -> list[Row]:
    """What became of it, or else who may pick it. The longest wording comes first."""
    if card.id in pointing.fates or card.id not in offer.outlooks:
        return [pointing.fates.get(card.id, [("Nobody picked it", "dim")])]
    if len(card.pickers) == len(offer.view.politics.bidders):
        return [[("anyone may pick", "dim")]]
    each = [[(SHORT_NAMES[power], power)] for power in card.pickers]
    names = joined(each, ", ")
    return [[*names, (" may pick", "dim")], [("for ", "dim"), *names], joined(each, " ")]


def draw_cards(box: Box, offer: Offer, pointing: Pointing) -> None:
    """Side by side, or one above the other where that is too narrow."""
    slots = box.split_left(box.width // 2)
    if box.width < _SIDE_BY_SIDE_FROM and offer.cards:
        first, *others = _heights(offer, box.width)
        above, below = box.split_top(first)
        slots = above, below.part(0, 0, None, sum(others))
    for slot, card in zip(slots, offer.cards, strict=False):
        here, live = card.id == pointing.card, card.id in offer.outlooks
        ink = "bold lit" if here else "bold text" if live else "dim"
        inside = slot.frame(
            [(f" {'►' if here else ''}{card.name} ", ink)],
            style="lit" if here else "dim" if live else "line",
            heavy=here,
            ground="raised" if here else "panel",
        )
        inside.write_rows(_card_rows(offer, card, inside.width))
        note = first_that_fits(slot.width - 4, *_footnotes(offer, card, pointing))
        slot.caption(slot.height - 1, [(" ", ""), *note, (" ", "")])
        slot.on_click(partial(pointing.click_card, card.id))


def _bid(view: AdvancedView, power: str, pointing: Pointing) -> Row:
    politics, bidder = view.politics, view.politics.bidders[power]
    if card := bidder.card or bidder.shown:
        return [card_span(card), (" bluff", "warn") if bidder.bluff else (" bid", "bold good")]
    if bidder.laid:
        return [("face down", "text")]
    if power == pointing.power and pointing.bid:
        return [card_span(pointing.bid), (" not laid", "lit")]
    bidders = politics.bidders.values()
    shown = any(each.shown for each in bidders) and all(each.laid is None for each in bidders)
    over = shown or politics.calling or politics.picked or not politics.offered
    return [("no card" if over or bidder.laid is False else "to come", "dim")]


def _standing(view: AdvancedView, power: str) -> Row:
    politics, bidder = view.politics, view.politics.bidders[power]
    if power == politics.picker:
        return [("picked", "bold lit")]
    if power in politics.calling:
        order = ("next", "2nd", "3rd", "4th")[politics.calling.index(power)]
        return [(str(bidder.influence), "bold text"), (", picks ", "dim"), (order, "lit")]
    is_at_stake = bidder.shown and bidder.laid is not None  # A later bidder is yet to speak.
    words = "in all" if is_at_stake else "saved"
    return [(f"{bidder.influence} ", "bold text"), (words, "dim")] if bidder.saved else []


def bid_rows(view: AdvancedView, pointing: Pointing, room: int, *, abreast: int) -> list[Row]:
    """The powers, so many to a row if they fit, and then what the selected bid could win."""
    cells = []
    for power in view.politics.bidders:
        mark = "►" if power == pointing.power else " "
        cell: Row = [(mark, "lit"), (SHORT_NAMES[power].ljust(10), f"bold {power}")]
        cell += _bid(view, power, pointing)
        cell += [(" " * max(1, _STANDING_AT - width(cell)), ""), *_standing(view, power)]
        cells.append(cell)
    if max(map(width, cells)) > room // abreast:
        abreast = 1
    cells = [[*cell, (" " * (room // abreast - width(cell)), "")] for cell in cells]
    rows = [joined(cells[at : at + abreast], "") for at in range(0, len(cells), abreast)]
    return rows + (wrap([(pointing.prospect, "text")], room) if pointing.prospect else [])


def trump_span(trump: str | None) -> Span:
    return ("any suit", "bold text") if trump == ANY_SUIT else suit_span(trump or "reserve")


def draw_bids(box: Box, view: AdvancedView, pointing: Pointing) -> None:
    trump = trump_span(view.politics.trump)
    if view.politics.names_trump and not view.politics.trump:
        trump = "not yet named", "dim"
    inside = box.frame("Bids", [("trump ", "dim"), trump])
    box.caption(box.height - 1, [(" the highest influence picks first ", "dim")])
    inside.write_rows(bid_rows(view, pointing, inside.width, abreast=1))
