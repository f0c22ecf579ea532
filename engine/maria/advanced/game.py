"""Maria's advanced game, as a game that keeps the contract."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from engine.core.contract import WITHDRAW, CardInfo, Option, Position, Race, Result, Seat
from engine.core.errors import Refusal
from engine.core.fields import Fields
from engine.core.piles import ids, without
from engine.maria.advanced import pools, view
from engine.maria.advanced.players import players
from engine.maria.deals import offers
from engine.maria.edition import Edition
from engine.maria.game import Maria
from engine.maria.movement import moves_a_piece
from engine.maria.piles import add_to_hand
from engine.maria.politics import bidding
from engine.maria.politics.picking import CarryOut
from engine.maria.position import advanced
from engine.maria.powers import MAJOR_POWERS, PRAGMATIC, ROLES, seat_lookup
from engine.maria.state import State
from engine.maria.transfers import TRANSFER


class AdvancedMaria(Maria):
    def __init__(self, edition: Edition) -> None:
        super().__init__(edition)
        names = {**ROLES, PRAGMATIC.id: "Pragmatic Army"}
        self.seats = self.sides = tuple(names)
        self.seat_names = {**self.seat_names, PRAGMATIC.id: names[PRAGMATIC.id]}
        self.seat_lookup = seat_lookup(self.seats)
        self.teams = {seat: (seat,) for seat in names}

    def read(self, state: State, position: Mapping[str, Any]) -> tuple[Fields, list[Fields]]:
        fields, tables = super().read(state, position)
        self.read_the_rest(state, fields, tables)
        return fields, tables

    def read_the_rest(self, state: State, fields: Fields, tables: list[Fields]) -> None:
        advanced.read_the_rest(state, fields, tables)

    def position(self, checkpoint: State) -> Position:
        return advanced.added_to(super().position(checkpoint), checkpoint)

    def players(self, state: State) -> tuple[tuple[Seat, ...], ...]:
        return players(state)

    def why_not(self, state: State, seat: Seat, option: Option) -> Refusal | None:
        if state.asked and offers.is_dealing(option):
            return offers.why_not(state, seat, option)
        return super().why_not(state, seat, option)

    def take(self, state: State, seat: Seat, option: Option) -> None:
        if offers.is_dealing(option):
            offers.take(state, seat, option)
            _list_options_anew(state)
        else:
            super().take(state, seat, option)
            if option.startswith(TRANSFER):
                _list_options_anew(state)

    def answers(self, state: State, seat: Seat) -> tuple[Option, ...]:
        return offers.answers(state, seat)

    def outdated_offers(
        self, state: State, seat: Seat, option: Option
    ) -> list[tuple[Seat, Option]]:
        """The price of a promise follows the map, and that of a marker the card in hand."""
        if not (state.dealings.offers and seat in state.asked and not offers.is_dealing(option)):
            return []
        carries_out = isinstance(state.asked[seat][0], CarryOut)
        return [
            (offer.by, f"{WITHDRAW} {offer.number}")
            for offer in state.dealings.offers
            if offer.to in self.player_at(state, seat) and (carries_out or moves_a_piece(option))
        ]

    def name_people(self, state: State, seats: Collection[Seat]) -> None:
        state.dealings = state.dealings._replace(people=tuple(seats))

    def view(self, state: State, seats: Collection[Seat]) -> view.AdvancedView:
        return view.view(state, seats)

    def deal_anew(self, state: State, seats: Collection[Seat]) -> None:
        hidden = state.hidden_from(seats)
        bidding.pick_up_bids(state, seats)
        for power in hidden:
            for card in state.known[power]:
                state.hands[power] = without(state.hands[power], card)
        super().deal_anew(state, seats)
        for power in hidden:
            add_to_hand(state, power, state.known[power])
        bidding.lay_bids_anew(state, seats)
        deck = bidding.shuffled_by_year(state, state.politics.deck)
        state.politics = state.politics._replace(deck=deck)

    def result(self, state: State) -> Result | None:
        return None if state.asked else pools.outcome(state)

    def front_runner(self, state: State, sides: Sequence[str]) -> str:
        rivals = (power for power in pools.tie_order(state) if power.id in sides)
        return min(rivals, key=lambda power: pools.pool(state, power)).id

    def race(self, state: State) -> Race:
        counts = {
            self.seat_names[each.id]: max(0, pools.pool(state, each)) for each in MAJOR_POWERS
        }
        return Race("markers to go", counts)

    def cards(self, options: Collection[str]) -> list[CardInfo]:
        return super().cards(options) + [
            card.info() for card in self.edition.political_cards.values()
        ]

    def card(self, card_id: str) -> CardInfo:
        card = self.edition.auctioned.get(card_id)
        return card.info() if card else super().card(card_id)

    def inventory(self, state: State) -> Mapping[str, int]:
        counts, politics = Counter(super().inventory(state)), state.politics
        counts.update(ids(sum(state.saved, ())))
        counts.update(card.id for _, card in politics.bids + politics.bluffs if card)
        counts.update(politics.deck + politics.offered + politics.gone)
        return counts


def _list_options_anew(state: State) -> None:
    """A deal changes what is allowed, and a transfer who can lead a corps."""
    for seat, (decision, options) in state.asked.items():
        state.asked[seat] = decision, decision.options(state) or options
