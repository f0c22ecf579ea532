"""The contract that every game keeps, and the values that cross it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any, Generic, Self, TypeAlias, TypeVar

from engine.core.box import NO_BOX, Box, HouseRule, Statement, changed_rulings
from engine.core.errors import BadInputError, Refusal
from engine.core.events import Event, Line
from engine.core.names import Names
from engine.core.topics import REACTION_ANSWERS, Occasion, Order, Topic
from engine.core.words import capital, listed, phrase

Seat: TypeAlias = str
Option: TypeAlias = str
"""A stable, readable id: a verb, then perhaps what it acts on, as in `play long_march`."""
Position: TypeAlias = dict[str, Any]
"""A game at a turn boundary, as plain data in the game's own terms."""

PASS: Option = "pass"
DONE: Option = "done"
SKIP: Option = "skip"
DECLINING = (PASS, DONE, SKIP)
DEFER: Option = "defer"  # A pass for now, by one who wants to be asked again after his teammates.
WITHDRAW = "withdraw"  # The verb that takes an offer back.
ASK_FIRST, ALWAYS_USE = "ask_first", "always_use"
"""The verbs of two free actions, which stop a card applying by itself and let it do so again."""
_ORDERS = f"{ASK_FIRST} ", f"{ALWAYS_USE} "

State = TypeVar("State")
View = TypeVar("View")


class Remarked(str):
    """A bot's option, with the free actions that a table adds to it, such as giving a reason."""

    asides: tuple[Option, ...] = ()

    @classmethod
    def of(cls, option: Option, *asides: Option) -> Self:
        remarked = cls(option)
        remarked.asides = asides
        return remarked


def asides_of(option: Option) -> tuple[Option, ...]:
    return option.asides if isinstance(option, Remarked) else ()


def is_order(option: Option) -> bool:
    """Whether it only records a standing order, and so is no move to look back on."""
    return option.startswith(_ORDERS)


class Asking(StrEnum):
    """The kinds of decision. Each has one way of being shown, in every game."""

    CARD = "card"
    PLACE = "place"
    LIST = "list"
    MARK = "mark"
    REACT = "react"
    PIECE = "piece"
    PAY = "pay"
    SHARE = "share"


@dataclass(frozen=True, slots=True)
class Choice:
    """An option, described for a person."""

    id: Option
    short: str
    card: str | None = None
    place: str | None = None
    warning: str = ""  # Why this is probably a slip. It uses no hidden fact.
    piece: str | None = None
    detail: str = ""  # What it would do or cost, for where there is room.

    @property
    def label(self) -> str:
        return f"{self.short}: {self.detail}" if self.detail else self.short


@dataclass(frozen=True, slots=True)
class Share:
    """One of those among whom a number is shared out. Taking `option` gives it one more."""

    option: Option
    label: str
    has: int
    most: int


@dataclass(frozen=True, slots=True)
class Prompt:
    """A decision, described for a person.

    A MARK decision is answered by a run: `least` to `most` of `pool`, then DONE if fewer than
    `most` were marked. So are PAY, with cards of `pool` until their `values` reach `amount`, and
    SHARE, with `amount` options of `shares`.
    """

    asking: Asking
    lead: str  # Its first sentence, or all of it.
    choices: tuple[Choice, ...]
    card: str | None = None  # The card being carried out.
    place: str | None = None  # Where it is happening.
    pool: tuple[str, ...] = ()  # The cards to choose among, legal or not, with every copy.
    least: int = 0
    most: int = 0
    amount: int = 0
    values: tuple[int, ...] = ()  # One for each card of `pool`.
    shares: tuple[Share, ...] = ()
    suggested: tuple[Option, ...] = ()  # A sensible run that answers it.
    owner: str | None = None  # Whose cards or pieces it is about, if a seat has several hands.
    detail: str = ""  # What follows the lead.
    brief: str = ""  # A wording for narrow panes, if the lead will not do.
    idle: tuple[str, ...] = ()  # The reactions in `pool` that are not worth a person's question.

    @property
    def text(self) -> str:
        return phrase(self.lead, self.detail)

    @property
    def short(self) -> str:
        return self.brief or self.lead

    def paying(self, marked: Collection[int]) -> tuple[Option, ...] | Refusal:
        """The run that pays with the cards at these places in `pool`."""
        places = sorted(marked, key=self.values.__getitem__)
        values = [self.values[place] for place in places]
        if sum(values) < self.amount and len(places) < len(self.pool):
            return Refusal("", f"that is only {sum(values)} of {self.amount}")
        if sum(values[:-1]) >= self.amount:
            return Refusal("", "no card may be added once the bill is met")
        options = {choice.card: choice.id for choice in self.choices}
        return tuple(options[self.pool[place]] for place in places)

    def sharing(self, numbers: Sequence[int]) -> tuple[Option, ...] | Refusal:
        """The run after which each of `shares` has its number."""
        run: list[Option] = []
        for share, number in zip(self.shares, numbers, strict=True):
            if not share.has <= number <= share.most:
                return Refusal("", f"{share.label} must have {share.has} to {share.most}")
            run += [share.option] * (number - share.has)
        if left := self.amount - len(run):
            return Refusal("", f"{left} left to share out" if left > 0 else f"{-left} too many")
        return tuple(run)


@dataclass(frozen=True, slots=True)
class Preview(Generic[View]):
    """What a run of options would do if nobody reacted, as far as its player can know."""

    lines: tuple[Line, ...]
    view: View
    prompt: Prompt | None  # The same player's next decision, if it can be foreseen.
    refusal: Refusal | None  # What would stop the run part of the way.
    complete: bool  # Nothing hidden, and nobody else's decision, cut it short.


@dataclass(frozen=True, slots=True)
class Result:
    winner: str | None  # A side; practice has none.
    reason: str


@dataclass(frozen=True, slots=True)
class Race:
    """How near each side is to winning, on public facts."""

    measure: str  # What is counted: "points", or "markers to go".
    counts: Mapping[str, int]  # By the side's name.

    @property
    def text(self) -> str:
        counts = ", ".join(f"{side} {count}" for side, count in self.counts.items())
        return f"{self.measure}: {counts}"


@dataclass(frozen=True, slots=True)
class CardInfo:
    id: str
    name: str
    owner: str
    deck: str
    kind: str
    tension: int | None
    copies: int
    text: str


class Game(ABC, Generic[State, View]):
    """The rules of one scenario. A game holds no state of its own."""

    seats: tuple[Seat, ...]
    seat_names: Mapping[Seat, str]
    seat_lookup: Names[Seat]
    teams: Mapping[str, tuple[Seat, ...]]
    sides: tuple[str, ...]  # Those that can win.
    reacts_from_hand = False  # If so, which `reaction_cards` a seat has is itself a secret.
    questions: Mapping[str, Collection[str]] = {}  # The topics that are no cards, with answers.
    place_lookup: Names[str] = Names("place", ())  # Those that an order can name.
    round_noun = "round"  # What it calls a turn of every seat.
    box: Box = NO_BOX
    house_rules: Sequence[HouseRule] = ()

    def with_box(self, box: Box) -> Self:
        """The shipped game as this box alone changes it. Raises BoxError with all its mistakes.

        A box that one scenario accepts serves every scenario and option of its game.
        """
        raise BadInputError("this game takes no box")

    def box_changes(self) -> list[str]:
        """Sentences that say how its box differs from the shipped game, the house rules first."""
        changed = changed_rulings(self.box, self.house_rules)
        return [rule.change(value) for rule, value in changed.items()]

    def changed_rules(self) -> dict[str, list[str]]:
        """By the number of a rule, sentences with what the box has in place of what it states."""
        rulings = changed_rulings(self.box, self.house_rules)
        changed = [(rule.rule, rule.change(value)) for rule, value in rulings.items()]
        found: dict[str, list[str]] = {}
        for numbers, sentence in (*changed, *(self.changed_values() if self.box else ())):
            for number in numbers.split():
                found.setdefault(number, []).append(capital(sentence))
        return found

    def changed_values(self) -> Sequence[Statement]:
        """Those of its box that a rule states, other than a house rule's own."""
        return ()

    def box_template(self) -> str:
        """A box that changes nothing, less `game` and `name`.

        A line that begins with `## ` explains, and one with `# ` works once that is removed.
        """
        return "[rules]\n" + "\n".join(rule.template() for rule in self.house_rules)

    def box_entry(self, card_id: str) -> str:
        """The card as a box's table, with each key that can be changed and its present value."""
        return ""

    def values(self) -> object:
        """Its cards, board and rulings as plain values, of which a deal's code has a hash."""
        return ()

    def reseated(self, seat: Seat) -> Seat:
        """The seat that its box puts in this one's place in the usual seatings."""
        return seat

    def with_options(self, options: Collection[str]) -> Self:
        """The same game and box, but `card` words each card as it is with these options."""
        return self

    @abstractmethod
    def setup(
        self, options: Collection[str], seed: int, events: list[Event] | None = None
    ) -> State:
        """A new game, run on to its first decision."""

    @abstractmethod
    def to_act(self, state: State) -> tuple[Seat, ...]:
        """Who must decide: several only for secret choices made at once, none when it is over."""

    @abstractmethod
    def is_reaction(self, state: State) -> bool:
        """Whether it is a secret that this decision is being asked at all."""

    @abstractmethod
    def options(self, state: State, seat: Seat) -> tuple[Option, ...]:
        """The legal options: never empty for a seat that must decide."""

    @abstractmethod
    def apply(
        self, state: State, seat: Seat, option: Option, events: list[Event] | None = None
    ) -> None:
        """Take a legal option and run on to the next decision. No list, no events."""

    @abstractmethod
    def why_not(self, state: State, seat: Seat, option: Option) -> Refusal | None:
        """What forbids the option, or None if it is allowed."""

    @abstractmethod
    def prompt(self, state: State, seat: Seat) -> Prompt:
        """The decision of a seat that must decide, in words."""

    @abstractmethod
    def preview(self, state: State, seat: Seat, run: Sequence[Option]) -> Preview[View]:
        """Try options on a redealt copy."""

    def id_words(self) -> Collection[str]:
        """The words of its option ids, apart from numbers and cards. Empty if it does not say."""
        return ()

    def answers(self, state: State, seat: Seat) -> tuple[Option, ...]:
        """The free actions that answer an offer made to this seat, in its turn or out of it."""
        return ()

    def outdated_offers(
        self, state: State, seat: Seat, option: Option
    ) -> list[tuple[Seat, Option]]:
        """The offers to this seat that the option leaves behind: whose, and what withdraws each."""
        return []

    def name_people(self, state: State, seats: Collection[Seat]) -> None:
        """Note in a bot's copy which seats do not answer an offer at once."""

    @property
    def has_reactions(self) -> bool:
        return type(self).reaction_cards is not Game.reaction_cards

    def reaction_cards(self, state: State, seat: Seat) -> tuple[str, ...]:
        """The seat's own cards about whose use it may be asked as a reaction."""
        return ()

    def applies_by_itself(self, state: State, seat: Seat, card: str) -> bool:
        """Whether one of its `reaction_cards` is used unasked, until the seat says `ASK_FIRST`."""
        return False

    def topics(self, state: State, seat: Seat) -> tuple[Topic, ...]:
        """All that the seat can give a standing order on now. They are its secret."""
        return ()

    def answers_on(self, topic: str) -> Collection[str]:
        """What an order on this topic can do."""
        return self.questions.get(topic, REACTION_ANSWERS if self.has_reactions else ())

    def occasion(self, state: State, seat: Seat) -> Occasion:
        """Of the reaction that the seat is asked for."""
        return Occasion()

    def by_order(self, state: State, seat: Seat, orders: Mapping[str, Order]) -> Option | None:
        """What the seat's orders say to its decision, which is no reaction."""
        return None

    @abstractmethod
    def players(self, state: State) -> tuple[tuple[Seat, ...], ...]:
        """The seats, grouped as the rules give them to one player."""

    def player_at(self, state: State, seat: Seat) -> tuple[Seat, ...]:
        """This seat and those that the rules give to the same player."""
        return next(seats for seats in self.players(state) if seat in seats)

    @abstractmethod
    def view(self, state: State, seats: Collection[Seat]) -> View:
        """All that these seats may know, and no more. A view is a dataclass of plain data."""

    @abstractmethod
    def copy(self, state: State) -> State: ...

    @abstractmethod
    def redeal(self, state: State, seats: Collection[Seat], rng: Random) -> State:
        """A copy in which all that is hidden from these seats, the seed too, is dealt anew."""

    @abstractmethod
    def result(self, state: State) -> Result | None: ...

    def front_runner(self, state: State, sides: Sequence[str]) -> str:
        """Which of these sides wins if the other resigns now."""
        return sides[0]

    def resignation(self, winner: str, who: str) -> Result:
        """The result of a game that has been given up."""
        return Result(winner, f"{who} resigned")

    def race(self, state: State) -> Race | None:
        """None while nothing is counted."""
        return None

    def is_main_move(self, state: State) -> bool:
        """Whether this decision belongs to a turn itself, and not to what comes of it."""
        return not self.is_reaction(state)

    def whose_turn(self, checkpoint: State) -> tuple[Seat, ...]:
        """The seats that make their main move in the turn that begins here."""
        return self.seats

    def round_of(self, checkpoint: State) -> int:
        """The number of its round, as a chart labels it: 0 before the war."""
        return 0

    def name_of(self, seats: Sequence[Seat]) -> str:
        """As in a sentence. A whole team goes by its own name."""
        for team, members in self.teams.items():
            if seats[1:] and set(seats) == set(members):
                return f"the {team.title()}"
        return listed(self.seat_names[seat] for seat in seats)

    def side_of(self, seats: Collection[Seat]) -> tuple[str, ...]:
        """The subjects of the log whose losses are losses to these seats."""
        own = (team for team in self.teams.values() if not set(team).isdisjoint(seats))
        return tuple(seat for team in own for seat in team)

    def has_won(self, seats: Collection[Seat], result: Result | None) -> bool:
        winners = self.teams[result.winner] if result and result.winner else ()
        return any(seat in winners for seat in seats)

    def place_name(self, place: str, *, in_sentence: bool = False) -> str:
        return place

    def short_name(self, seat: str) -> str:
        return self.seat_names[seat]

    def face_up(self, view: View) -> Collection[str]:
        """The cards that lie on the table for all to see, and are still in force."""
        return ()

    def stake(self, view: View, seats: Collection[Seat], place: str) -> int:
        """How much it matters to these seats that an enemy stands there. With 0 it hardly does."""
        return 0

    @abstractmethod
    def progress(self, state: State) -> str:
        """How far the game has come, in a few public words."""

    def in_first_round(self, state: State) -> bool:
        """Or before it, as in a Prelude. Until then people can call the game off."""
        return False

    @abstractmethod
    def position(self, checkpoint: State) -> Position:
        """Describe the state of a `Checkpoint` event."""

    @abstractmethod
    def from_position(
        self,
        options: Collection[str],
        seed: int,
        position: Mapping[str, Any],
        events: list[Event] | None = None,
    ) -> State:
        """The game from there on. What is left out is as at set-up. Raises BadInputError."""

    def assumed(
        self, options: Collection[str], seed: int, position: Mapping[str, Any]
    ) -> list[str]:
        """In a few public phrases, what `from_position` assumes for the keys that are left out."""
        return []

    @abstractmethod
    def cards(self, options: Collection[str]) -> list[CardInfo]:
        """The cards of the scenario's own decks."""

    @abstractmethod
    def card(self, card_id: str) -> CardInfo:
        """Any card that a view, prompt or log line names."""

    @abstractmethod
    def cards_used(self, state: State) -> Collection[str]:
        """The ids of the cards whose effect was carried out since set-up or loading."""

    @abstractmethod
    def inventory(self, state: State) -> Mapping[str, int]:
        """How many there are of each card and piece, wherever they lie. It never changes."""
