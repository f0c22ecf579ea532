"""The political stage up to the reveal: the cards on offer, trump and the bids (A5.1 to A5.6)."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.core.contract import PASS, Asking, Choice, Option, Prompt, Seat
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import CardsMoved, Did, Move, Revealed, Weight
from engine.core.machine import Step, subject
from engine.core.piles import ids, with_entry, with_id, without
from engine.core.words import listed
from engine.maria.cards import DECKS, FACES, RESERVE, SUITS, Card, Pile
from engine.maria.edition import Edition
from engine.maria.piles import add_to_hand, forget, turn_up
from engine.maria.politics.cards import ELECTION, PoliticalCard
from engine.maria.politics.picking import CallNext, influence, influence_of, is_forfeit, take_back
from engine.maria.powers import AUSTRIA, FRANCE, PRAGMATIC, PRUSSIA, Power
from engine.maria.state import PowerDecision, State

CARDS_ON_OFFER = 2  # A5.1
BIDDING_ORDER = (PRUSSIA, FRANCE, PRAGMATIC, AUSTRIA)  # A5.4
ANY_SUIT = "any"  # R4: the trump of a Crisis.


def tie_order(edition: Edition) -> tuple[Power, ...]:
    """A5.8"""
    return BIDDING_ORDER if edition.rulings.first_bidder_wins_ties else BIDDING_ORDER[::-1]


def is_bid(card: Card, trump: str | None) -> bool:
    """A5.5, A5.6: any other card is a bluff."""
    return trump == ANY_SUIT or card.suit in (trump, RESERVE)


def is_bluff(state: State, power: Power, card: Card) -> bool:
    """For the card that this power has laid, perhaps with an envoy (R17)."""
    return not is_bid(card, state.politics.trump) and power not in state.politics.envoys


@dataclass(frozen=True, slots=True)
class Auction(Step[State]):
    """All of A5, for the top cards of the political deck. It does not settle the tracks."""

    cards: int = CARDS_ON_OFFER

    secret = True

    def bidding(self, state: State) -> tuple[Step[State], ...]:
        return *(Bid(state.seat_of(power), power) for power in BIDDING_ORDER), Reveal()

    def run(self, state: State) -> None:
        for power, card in state.politics.bluffs:
            take_back(state, power, (card,))
            text = f"takes back {card.name} from the display"
            state.emit(
                Did, state.seat_of(power), Deed.TAKE, "A5.5", text, Weight.ROUTINE, card=card.id
            )
        state.politics = state.politics._replace(shown=(), envoys=(), bluffs=())
        while state.politics.deck and len(state.politics.offered) < self.cards:
            _turn_up_next(state)
        if not state.politics.offered:
            return
        state.then(*self.bidding(state), CallNext())
        self.find_trump(state)

    def find_trump(self, state: State) -> None:
        if (victor := state.politics.victor) is None:
            _turn_up_trump(state)
        else:
            state.politics = state.politics._replace(trump=None)
            state.then(NameTrump(state.seat_of(victor), victor))


def _turn_up_next(state: State) -> None:
    card = state.edition.auctioned[state.politics.deck[0]]
    politics = state.politics = state.politics._replace(deck=state.politics.deck[1:])
    state.emit(Revealed, None)
    if card.id == ELECTION:  # A5.2
        state.politics = politics._replace(election_due=True, gone=(*politics.gone, card.id))
        text = f"{card.name} is set aside: the Emperor is elected at the end of this turn"
        state.emit(Did, None, Deed.AUCTION, "A5.2", text, card=card.id, brief=card.name)
    else:
        put_on_offer(state, card)


def put_on_offer(state: State, card: PoliticalCard) -> None:
    state.politics = state.politics._replace(offered=(*state.politics.offered, card.id))
    text = f"On offer: {card.name}. {card.effect.removesuffix('.')}"
    state.emit(Did, None, Deed.AUCTION, "A5.1", text, card=card.id, brief=card.name)


def _turn_up_trump(state: State) -> None:
    """A5.3"""
    for _ in range(sum(map(len, DECKS))):  # Only Reserves may be left to come round.
        if (card := turn_up(state)) is None:
            break
        if card.suit != RESERVE:
            state.politics = state.politics._replace(trump=card.suit)
            state.emit(
                Did,
                None,
                Deed.AUCTION,
                "A5.3",
                f"{card.name} is turned up: {card.suit} are trump",
                card=card.id,
            )
            return
        state.emit(
            Did,
            None,
            Deed.AUCTION,
            "A5.3",
            "A Reserve is turned up and discarded",
            Weight.ROUTINE,
            card=card.id,
        )
    state.emit(
        Did, None, Deed.AUCTION, "A5.3", "No suit can be turned up, so trump does not change"
    )


@dataclass(frozen=True, slots=True)
class NameTrump(PowerDecision):
    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(f"trump {suit}" for suit in SUITS)

    def choose(self, state: State, option: Option) -> None:
        state.politics = state.politics._replace(trump=subject(option))
        state.emit(
            Did, self.by, Deed.AUCTION, "A5.3", f"names {subject(option)} as trump", Weight.ACTION
        )

    def why_not(self, state: State, option: Option) -> Refusal:
        return Refusal("A5.3", "the winner of the latest battle must first name trump")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = tuple(Choice(f"trump {suit}", f"{sign} {suit}") for suit, sign in SUITS.items())
        text = "You won the latest battle. Name the trump suit for the bids."
        return Prompt(Asking.LIST, text, choices, owner=self.power.id)


def _trump_in_words(trump: str | None) -> str:
    if trump == ANY_SUIT:
        return "Every suit is trump"
    return f"{SUITS[trump]} is trump" if trump else "Only Reserves are trump"


@dataclass(frozen=True, slots=True)
class Bid(PowerDecision):
    secret = True
    way = "face-down"

    def options(self, state: State) -> tuple[Option, ...]:
        bids = dict.fromkeys([f"bid {card.id}" for card in state.hands[self.power]])
        return (*bids, PASS) if bids else ()

    def choose(self, state: State, option: Option) -> None:
        if option == PASS:
            self.skip(state)
            return
        card = with_id(state.hands[self.power], subject(option))
        state.hands[self.power] = without(state.hands[self.power], card)
        self.lay(state, card)

    def lay(self, state: State, card: Card) -> None:
        self._note(state, card)
        state.emit(
            CardsMoved,
            self.by,
            Move(Deed.BID, "A5.4", "lays {} face-down", weight=Weight.ACTION),
            (card,),
        )

    def skip(self, state: State) -> None:
        self._note(state, None)
        state.emit(Did, self.by, Deed.NOTHING, "A5.4", "lays no card", Weight.ACTION)

    def _note(self, state: State, card: Card | None) -> None:
        state.politics = state.politics._replace(bids=(*state.politics.bids, (self.power, card)))

    def why_not(self, state: State, option: Option) -> Refusal:
        if option.startswith("bid ") and subject(option) in FACES:
            return Refusal("A5.4", f"that card is not in the hand of {self.power.noun}")
        return Refusal("A5.4", f"lay one card {self.way}, or pass")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        power, politics = self.power, state.politics
        saved = influence(state, power)
        open_to = any(power in state.edition.auctioned[card].pickers for card in politics.offered)
        choices, back = (
            [],
            "next turn" if state.edition.rulings.political_gambit else "to your hand",
        )
        for card in (FACES[subject(option)] for option in options if option != PASS):
            if is_bid(card, politics.trump):
                label, detail = (
                    f"Bid {card.name}",
                    f"influence {saved + influence_of(state.edition, [card])}",
                )
                warning = "" if open_to else f"{power.noun} may pick none of the cards on offer"
            else:
                label, detail, warning = f"Bluff with {card.name}", f"it returns {back}", ""
            choices.append(Choice(f"bid {card.id}", label, card.id, warning=warning, detail=detail))
        choices.append(Choice(PASS, "Lay no card", detail=f"influence {saved}" if saved else ""))
        order = f"Lay a card {self.way} for {power.noun}, or pass."
        text = f"{_trump_in_words(politics.trump)}. {order}"
        risk = "If you are outbid, it is lost." if is_forfeit(state.edition, state.stage) else ""
        pool = ids(state.hands[power])
        return Prompt(Asking.CARD, text, tuple(choices), pool=pool, owner=power.id, detail=risk)


def turn_up_bids(state: State) -> None:
    """A5.5. Those who have had their say stay among the `bids`, with no card face-down."""
    laid = [(power, card) for power, card in state.politics.bids if card]
    if laid:
        state.emit(Revealed, None)
        state.emit(Did, None, Deed.AUCTION, "A5.5", "The bids are turned up", Weight.ACTION)
    for power, card in laid:
        show_bid(state, power, card)
    bids = tuple((power, None) for power, _ in state.politics.bids)
    state.politics = state.politics._replace(bids=bids)


def show_bid(state: State, power: Power, card: Card) -> None:
    forget(state, power, card)
    if not is_bluff(state, power, card):
        state.saved = with_entry(state.saved, power, (*state.saved[power], card))
        what = f"a bid, for an influence of {influence(state, power)}"
    elif state.edition.rulings.political_gambit:
        bluffs = (*state.politics.bluffs, (power, card))
        state.politics = state.politics._replace(bluffs=tuple(sorted(bluffs)))
        what = "a bluff, which stays on the display until the next turn"
    else:
        take_back(state, power, (card,))
        what = "a bluff, which goes back to the hand"
    state.politics = state.politics._replace(shown=(*state.politics.shown, (power, card.id)))
    text = f"shows {card.name}: {what}"
    state.emit(Did, state.seat_of(power), Deed.SHOW, "A5.5", text, Weight.ACTION, card=card.id)


@dataclass(frozen=True, slots=True)
class Reveal(Step[State]):
    secret = True

    def run(self, state: State) -> None:
        turn_up_bids(state)
        called = [power for power in tie_order(state.edition) if state.saved[power]]
        called.sort(key=lambda power: -influence(state, power))
        state.politics = state.politics._replace(bids=(), calling=tuple(called))
        order = listed((f"{each.noun} ({influence(state, each)})" for each in called), "then")
        state.emit(
            Did,
            None,
            Deed.AUCTION,
            "A5.8",
            f"The order is {order}" if called else "Nobody has any influence",
        )


def pick_up_bids(state: State, seats: Collection[Seat]) -> None:
    """For a redeal: the face-down cards of other seats join their hands."""
    for power, card in state.politics.bids:
        if card and state.seat_of(power) not in seats:
            add_to_hand(state, power, (card,))


def lay_bids_anew(state: State, seats: Collection[Seat]) -> None:
    bids = []
    for power, card in state.politics.bids:
        if card and state.seat_of(power) not in seats:
            hand: Pile = state.shuffle(state.hands[power])
            card, state.hands[power] = hand[0], tuple(sorted(hand[1:]))
        bids.append((power, card))
    state.politics = state.politics._replace(bids=tuple(bids))


def shuffled_by_year(state: State, deck: Collection[str]) -> tuple[str, ...]:
    """A1.5: each place in the deck keeps its year."""
    year_of = {card: state.edition.auctioned[card].year for card in deck}
    years = {year: list[str]() for year in sorted(set(year_of.values()))}
    for year, cards in years.items():
        cards += state.shuffle(sorted(card for card in deck if year_of[card] == year))
    return tuple(years[year_of[card]].pop() for card in deck)
