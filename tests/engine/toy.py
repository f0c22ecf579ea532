"""The smallest game that keeps the contract, as a pattern for a new one.

Two players get 13 each of the cards 1 to 30. North leads to a trick, and the higher card takes it.
"""

from collections import Counter
from dataclasses import dataclass

from engine.core.contract import Asking, CardInfo, Choice, Prompt, Result
from engine.core.deeds import Deed
from engine.core.events import Did
from engine.core.fields import Fields
from engine.core.machine import Decision, Machine, MachineGame, PartOfTurn, subject
from engine.core.names import Names
from engine.core.piles import without

SEATS = ("north", "south")
CARDS = {f"c{rank:02}": f"Card {rank}" for rank in range(1, 31)}
DEAL = {"north": 13, "south": 13, "talon": 4}


class State(Machine):
    __slots__ = ("piles", "played")

    def copy(self):
        twin = super().copy()
        twin.piles, twin.played = self.piles.copy(), self.played
        return twin

    def deal(self, cards, sizes):
        deck = self.shuffle(sorted(cards))
        for pile, size in sizes.items():
            self.piles[pile], deck = tuple(sorted(deck[:size])), deck[size:]

    def tricks(self):
        pairs = zip(self.played[::2], self.played[1::2], strict=False)
        return Counter(SEATS[answer > lead] for lead, answer in pairs)


@dataclass(frozen=True, slots=True)
class Trick(PartOfTurn):
    def run(self, state):
        state.checkpoint()  # A save describes the state here.
        if state.piles["north"]:
            state.then(*map(Play, SEATS), self)


@dataclass(frozen=True, slots=True)
class Play(Decision):
    by: str

    secret = True  # Its options depend on a hand.

    @property
    def seat(self):
        return self.by

    def options(self, state):
        return tuple(f"play {card}" for card in state.piles[self.by])

    def choose(self, state, option):
        card = subject(option)
        state.piles[self.by] = without(state.piles[self.by], card)
        state.played += (card,)
        state.emit(Did, self.by, Deed.PLAY, "T1", f"plays {CARDS[card]}", card=card)

    def prompt(self, state, options):
        choices = (Choice(each, f"Play {CARDS[subject(each)]}", subject(each)) for each in options)
        return Prompt(Asking.CARD, "Play a card.", tuple(choices), pool=state.piles[self.by])


@dataclass(frozen=True, slots=True)
class View:
    hands: dict
    played: tuple


class Tricks(MachineGame):
    def __init__(self):
        self.seats = self.sides = SEATS
        self.seat_names = {seat: seat.capitalize() for seat in SEATS}
        self.seat_lookup = Names("seat", ((seat, [seat]) for seat in SEATS))
        self.teams = {seat: (seat,) for seat in SEATS}

    def setup(self, options, seed, events=None):
        return self.from_position(options, seed, {}, events)

    def from_position(self, options, seed, position, events=None):
        fields = Fields("position", position, ("played", *DEAL))
        cards = Names("card", ((card, [card]) for card in CARDS))
        state = State(seed)
        state.played = tuple(fields.all_of("played", cards))
        state.piles = {pile: tuple(fields.all_of(pile, cards)) for pile in DEAL}
        if not position:
            state.deal(CARDS, DEAL)
        state.then(Trick())
        state.advance(events)
        return state

    def position(self, checkpoint):
        piles = {"played": checkpoint.played, **checkpoint.piles}
        return {pile: list(cards) for pile, cards in piles.items()}

    def view(self, state, seats):
        return View({seat: state.piles[seat] for seat in SEATS if seat in seats}, state.played)

    def deal_anew(self, state, seats):
        hidden = {pile: cards for pile, cards in state.piles.items() if pile not in seats}
        state.deal(sum(hidden.values(), ()), {pile: len(hidden[pile]) for pile in hidden})

    def result(self, state):
        if state.asked:
            return None
        [(winner, tricks)] = state.tricks().most_common(1)
        return Result(winner, f"{self.seat_names[winner]} wins with {tricks} tricks")

    def progress(self, state):
        return f"{state.tricks().total()} tricks played"

    def cards(self, options):
        return [self.card(card) for card in CARDS]

    def card(self, card_id):
        text = "It takes a lower card."
        return CardInfo(card_id, CARDS[card_id], "all", "regular", "plain", None, 1, text)

    def cards_used(self, state):
        return state.played

    def inventory(self, state):
        return Counter(sum(state.piles.values(), state.played))
