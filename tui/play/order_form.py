"""Standing orders while they are being written, and their words, for screens and plain text."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from engine.core.contract import Seat
from engine.core.topics import ASK, FIGHT, HIGHEST_LIMIT, USE, Order, Topic
from engine.core.words import counted, listed
from engine.table import Table

Key: TypeAlias = tuple[Seat, str]

PLACES, LIMIT = "places", "limit"
ANYWHERE = "anywhere"


@dataclass(frozen=True, slots=True)
class Term:
    """One detail of an order."""

    name: str  # Its field in `Order`.
    label: str
    values: Mapping[Any, str]  # With their words. Of PLACES several can be picked.


_FIGHTING = (
    Term(LIMIT, "Limit", {each: counted(each, "point") for each in range(HIGHEST_LIMIT + 1)}),
    Term("highest_first", "Lead with", {False: "the least that will do", True: "my highest card"}),
    Term("gives_up", "At the limit", {False: "ask me", True: "cut my losses, give up"}),
)


class OrderForm:
    def __init__(
        self, table: Table, seats: Iterable[Seat], topics: Callable[[Seat], Iterable[Topic]]
    ) -> None:
        self._table = table
        self.topics = {(seat, each.id): each for seat in seats for each in topics(seat)}
        self.orders = {key: self._present(key) for key in self.topics}
        self._before: dict[Key, Order] = dict(self.orders)

    @classmethod
    def offering(cls, table: Table, seats: Iterable[Seat]) -> "OrderForm":
        """It has the suggested orders, on the topics that have never had one."""
        form = cls(table, seats, table.offers)
        form.orders = {key: each.suggested or Order() for key, each in form.topics.items()}
        form._before = {}
        return form

    def _present(self, key: Key) -> Order:
        order = self._table.standing_order(*key)
        return order if order.during == self.topics[key].during else Order()

    @property
    def changes(self) -> dict[Key, Order]:
        return {key: order for key, order in self.orders.items() if order != self._before.get(key)}

    @property
    def declined(self) -> dict[Key, Order]:
        """What to give in place of an offer, so that it is not made again."""
        return {key: self._present(key) for key in self.topics}

    def name(self, key: Key) -> str:
        """With the seat, where two have a topic of this name."""
        name = self.topics[key].name
        twins = [each for each in self.topics.values() if each.name == name]
        return f"{name} ({self._table.game.short_name(key[0])})" if twins[1:] else name

    def answer(self, key: Key, does: str) -> None:
        """It drops the details of the order before."""
        self.orders[key] = Order(does, during="" if does == ASK else self.topics[key].during)

    def set(self, key: Key, term: Term, value: Any) -> None:
        self.orders[key] = replace(self.orders[key], **{term.name: value})

    def value(self, key: Key, term: Term) -> Any:
        return getattr(self.orders[key], term.name)

    def terms(self, key: Key, does: str = "") -> list[Term]:
        """Those that the order has, or would have with this answer."""
        game, topic, order = self._table.game, self.topics[key], self.orders[key]
        does, terms = does or order.does, list[Term]()
        if does == FIGHT:
            terms += _FIGHTING
        # A strait may have closed since a place was named.
        if does == USE and (places := {*topic.places, *order.places}):
            names = {each: game.place_name(each) for each in sorted(places, key=game.place_name)}
            terms.append(Term(PLACES, "Where", names))
        if does == USE and (topic.enemies or order.against):
            enemies = filter(None, (*topic.enemies, order.against))
            names = {each: f"only {game.short_name(each)}" for each in enemies}
            terms.append(Term("against", "Against", {"": "any country", **names}))
        return terms

    def answer_words(self, key: Key) -> str:
        order = self.orders[key]
        if order.does == USE and order.is_conditional:
            return "use it, or else pass"
        return self.topics[key].answers.get(order.does, order.does)

    def term_words(self, key: Key, term: Term) -> str:
        value = self.value(key, term)
        if term.name != PLACES:
            return term.values[value]
        return f"only {listed((term.values[each] for each in value), 'or')}" if value else ANYWHERE

    def in_full(self, key: Key) -> str:
        order = self.orders[key]
        terms = self.terms(key) if order.is_conditional or order.does == FIGHT else ()
        details = (f"{each.label.lower()}: {self.term_words(key, each)}" for each in terms)
        return f"{self.name(key)}: {'; '.join((self.answer_words(key), *details))}"
