"""Standing orders, as a save holds them. See docs/formats.md."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from typing import Any

from engine.core.contract import Game, Seat
from engine.core.fields import Fields
from engine.core.names import Names, names_of
from engine.core.positions import if_any
from engine.core.topics import HIGHEST_LIMIT, MUTED, MUTED_FOR_TURN, USE, USUAL_LIMIT, Order

_LISTED = {"muted": Order(MUTED), "always_use": Order(USE)}  # These need only their cards' ids.
_USUAL = asdict(Order())
_LONGEST_BATTLE_NAME = 100


def orders_data(orders: Mapping[Seat, Mapping[str, Order]]) -> dict[str, Any]:
    lists = {order: key for key, order in _LISTED.items()}
    data: dict[str, dict[Seat, Any]] = {key: {} for key in (*_LISTED, "orders")}
    for seat, own in sorted(orders.items()):
        for topic, order in sorted(own.items()):
            if order in lists:
                data[lists[order]].setdefault(seat, []).append(topic)
            else:
                terms = {key: each for key, each in asdict(order).items() if each != _USUAL[key]}
                written = terms if set(terms) - {"does"} else order.does
                data["orders"].setdefault(seat, {})[topic] = written
    return if_any(**data)


def read_orders(
    fields: Fields, game: Game[Any, Any], options: Collection[str]
) -> dict[Seat, dict[str, Order]]:
    card, found = _card_finder(game, options), dict[Seat, dict[str, Order]]()
    for key, order in _LISTED.items():
        by_seat = fields.table(key, game.seat_lookup)
        for seat in by_seat:
            found.setdefault(seat, {}).update(dict.fromkeys(by_seat.each(seat, card), order))

    def topic(name: str) -> str:
        if name in game.questions:
            return name
        return card(name) if game.has_reactions else names_of("topic", game.questions).find(name)

    by_seat = fields.table("orders", game.seat_lookup)
    for seat in by_seat:
        own = by_seat.table(seat, topic)
        for each in own:
            terms = own.table(each, tuple(_USUAL), short_for="does")
            found.setdefault(seat, {})[each] = _order(terms, game, each)
    return {seat: own for seat, own in found.items() if own}


def _order(terms: Fields, game: Game[Any, Any], topic: str) -> Order:
    answers = [each for each in game.answers_on(topic) if each != MUTED_FOR_TURN]
    return Order(
        terms.named("does", names_of("order", answers)),
        tuple(dict.fromkeys(terms.all_of("places", game.place_lookup))),
        terms.one_of("against", game.seat_lookup, ""),
        terms.number("limit", USUAL_LIMIT, 0, HIGHEST_LIMIT),
        terms.flag("highest_first"),
        terms.flag("gives_up"),
        terms.text("during", "")[:_LONGEST_BATTLE_NAME],
    )


def _card_finder(game: Game[Any, Any], options: Collection[str]) -> Callable[[str], str]:
    @cache
    def card(name: str) -> str:
        with suppress(KeyError):  # Some, such as Air Defense, are in no deck.
            return game.card(name.strip().lower()).id
        cards = ((each.id, (each.id, each.name)) for each in game.cards(options))
        return Names("card", cards).find(name)

    return card
