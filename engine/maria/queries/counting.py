"""Counting cards: how many copies of one a view has shown."""

from engine.core.contract import CardInfo
from engine.maria.advanced.view import AdvancedView
from engine.maria.cards import DECK_COUNT
from engine.maria.road_to_war.view import RoadView
from engine.maria.view import View
from engine.prelude.state import cards_in_sight


def accounted_for(view: View, card: CardInfo) -> tuple[int, int]:
    """Of the Tactical Cards, only the decks that have been opened are in play."""
    seen: list[str] = []
    if card.deck == "regular":
        seen += (each for heap in view.discards for each in heap)
        seen += (each for power in view.powers.values() for each in power.hand or ())
    if isinstance(view, AdvancedView):
        politics = view.politics
        for name, power in view.powers.items():
            seen += view.known_cards.get(name, ()) if power.hand is None else ()
        for bidder in politics.bidders.values():
            seen += *bidder.saved, *filter(None, [bidder.card])
        seen += *politics.bluffs.values(), *politics.gone, *(each.id for each in politics.offered)
    if isinstance(view, RoadView):
        seen += (
            *view.crisis,
            *(each for own in view.prelude.values() for each in cards_in_sight(own)),
        )
    opened = DECK_COUNT - view.unused_decks if card.deck == "regular" else DECK_COUNT
    return card.copies * opened // DECK_COUNT, seen.count(card.id)
