"""Reading one country's cards from a position.

A pile is a list of names, in which a number stands for that many unknown cards. A number alone is
a pile of unknown cards. They are dealt from the cards that the position names nowhere.
"""

from collections import Counter
from functools import lru_cache

from engine.core.errors import BadInputError
from engine.core.fields import Fields, is_number
from engine.core.names import Names
from engine.core.positions import pile
from engine.core.words import counted, one
from engine.prelude.position import PILE_HAS_LEFT
from engine.prelude.state import DISCARDED_AT_SET_UP
from engine.prelude.state import HAND_SIZE as PRELUDE_HAND_SIZE
from engine.ww2 import holding_back, tableau
from engine.ww2.card import ARMAMENT, BOLSTER, RESPONSE, RULE, Card, Kind
from engine.ww2.countries import COUNTRIES, Country
from engine.ww2.edition import TOTAL_WAR, Edition
from engine.ww2.editions import edition
from engine.ww2.effects.deck import LayFromHand
from engine.ww2.state import Known, Phase, Pile, State
from engine.ww2.turn import HAND_SIZE

_REGULAR_PILES = ("responses", "bolsters", "hand", "deck", "discards", "played")
_PRELUDE_PILES = ("armaments", "prelude_hand", "prelude_deck", "prelude_discards", "prelude_played")
_DOUBTS = "once_played", "taken_unseen"
_MEMORY = ("seen_on_top", "seen_at_bottom", "shown_on_top", "shown_in_hand", *_DOUBTS)
CARD_KEYS = ("table", "ask_first", *_REGULAR_PILES, *_PRELUDE_PILES, *_MEMORY)
TOTAL_WAR_KEYS = "bolsters", *_DOUBTS
NEEDS_TOTAL_WAR = f"belong to Total War, and this game lacks the option {TOTAL_WAR!r}"

_ONLY_KIND: dict[str, Kind] = {"responses": RESPONSE, "bolsters": BOLSTER, "armaments": ARMAMENT}
_LARGEST_PILE = 99

_Slots = list[Card | None]  # None is a card still to be dealt.


@lru_cache(maxsize=64)
def _lookup(edition: Edition, country: Country, prelude_first: bool = False) -> Names[Card]:
    """A Status and an Armament share the name Westwall."""
    cards = [card for card in edition.cards[country].values() if card.kind is not RULE]
    cards.sort(key=lambda card: card.is_prelude != prelude_first)
    return Names(f"{country.adjective} card", ((card, (card.name, card.id)) for card in cards))


def read_cards(state: State, country: Country, fields: Fields, *, with_prelude: bool) -> None:
    reader = _Reader(state, country, fields, with_prelude)
    if reader.piles["bolsters"] and not _can_lay_bolsters(state.edition, country):
        raise fields.error("bolsters", f"{country.the} has no card that lays a Bolster (T26)")
    for card in reader.table:
        tableau.put_on_table(state, card)
    for index, card in enumerate(fields.all_of("ask_first", _lookup(state.edition, country))):
        optional = holding_back.optional_statuses(state, country)
        if card not in optional or card in state.asked_first:
            cause = f"{card.name} is no Status on this table that can be held back (B91)"
            raise fields.error("ask_first", cause, index)
        state.asked_first += (card,)
    hand = HAND_SIZE if state.phase is Phase.WAR else state.edition.opening_hand
    piles = reader.deal(_REGULAR_PILES, {"hand": hand}, "deck", "discards")
    if state.phase is Phase.PRELUDE:
        usual = {"prelude_hand": PRELUDE_HAND_SIZE, "prelude_discards": DISCARDED_AT_SET_UP}
        piles |= reader.deal(_PRELUDE_PILES, usual, "prelude_deck", "prelude_discards")
    else:
        piles |= reader.deal(_PRELUDE_PILES, {}, "prelude_discards", "prelude_discards")
        for key in ("prelude_hand", "prelude_deck"):
            if piles[key]:
                raise fields.error(key, PILE_HAS_LEFT)
    prelude = state.prelude
    places = (
        *(state.responses, state.bolsters, state.hands, state.decks, state.discards, state.played),
        *(prelude.armaments, prelude.hands, prelude.decks, prelude.discards, prelude.played),
    )
    for key, place in zip(_REGULAR_PILES + _PRELUDE_PILES, places, strict=True):
        place[country] += piles[key]
    state.known[country] = _read_memory(state, country, fields)


def _read_memory(state: State, country: Country, fields: Fields) -> Known:
    hand, deck, lookup = state.hands[country], state.decks[country], _lookup(state.edition, country)
    shown_hand = tuple(fields.all_of("shown_in_hand", lookup))
    if Counter(shown_hand) - Counter(hand):
        raise fields.error("shown_in_hand", "these cards are not all in the hand")
    top = fields.number("seen_on_top", 0, 0, len(deck))
    bottom = fields.number("seen_at_bottom", 0, 0, len(deck))
    shown_top = fields.number("shown_on_top", 0, 0, top)
    once_played = tuple(fields.all_of("once_played", lookup))
    if surplus := Counter(once_played) - Counter(state.edition.regular_decks[country]):
        name = next(iter(surplus)).name
        raise fields.error("once_played", f"the regular deck has too few copies of {name}")
    taken = fields.number("taken_unseen", 1 if once_played else 0, 0, _LARGEST_PILE)
    return Known(top, bottom, shown_top, shown_hand, once_played, taken)


def _can_lay_bolsters(edition: Edition, country: Country) -> bool:
    effects = (card.effect for card in edition.regular_decks[country])
    return any(isinstance(each, LayFromHand) and each.kind is BOLSTER for each in effects)


class _Reader:
    """Takes every named card out of the box first, so that no unknown card is one of them."""

    def __init__(self, state: State, country: Country, fields: Fields, with_prelude: bool) -> None:
        self.state, self.country, self.fields = state, country, fields
        self.with_prelude = with_prelude
        self.box = list(state.edition.regular_decks[country])
        self.box += state.edition.prelude_decks[country] if with_prelude else ()
        self.table = [self._take("table", *each) for each in enumerate(fields.texts("table"))]
        self.piles = {key: self._slots(key) for key in _REGULAR_PILES + _PRELUDE_PILES}

    def _slots(self, key: str) -> _Slots:
        written = pile(self.fields, key, _LARGEST_PILE)
        return [None if name is None else self._take(key, at, name) for at, name in written]

    def _take(self, key: str, place: int, name: str) -> Card:
        lookup = _lookup(self.state.edition, self.country, key in _PRELUDE_PILES)
        with self.fields.blaming(key, place):
            if (card := lookup.get(name)) is None:
                self._refuse_a_stranger(name)
                card = lookup.find(name)
            if card not in self.box:  # Further copies have the same name, and ids of their own.
                alike = (
                    each for each in self.box if (each.name, each.kind) == (card.name, card.kind)
                )
                card = next(alike, card)
            if cause := self._why_not(key, card):
                raise BadInputError(cause)
        self.box.remove(card)
        return card

    def _refuse_a_stranger(self, name: str) -> None:
        """Say where a card belongs that is not in this country's decks."""
        for other in COUNTRIES:
            if theirs := _lookup(self.state.edition, other).get(name):
                raise BadInputError(f"{theirs.name} is a card of {other.the}")
        for other in COUNTRIES:
            added = _lookup(edition(total_war=True), other).get(name)
            if added and added.id not in self.state.edition.cards[other]:
                raise BadInputError(f"cards such as {added.name} {NEEDS_TOTAL_WAR}")

    def _why_not(self, key: str, card: Card) -> str | None:
        what = f"{card.name} is {one(card.kind.label)} card"
        if card.is_prelude and not self.with_prelude:
            return f"{what}, and this game has no Prelude"
        if key == "table":
            if card.kind is BOLSTER:
                return f"{what}: it belongs in the hand"
            if card.when is None and card.standing is None:
                return f"{what}, which does not stay on the table"
        elif card.is_prelude != (key in _PRELUDE_PILES) or card.kind != _ONLY_KIND.get(
            key, card.kind
        ):
            return f"{what}, which cannot be in this pile"
        if card not in self.box:
            cards = self.state.edition.cards[self.country].values()
            copies = sum(
                each.copies for each in cards if (each.name, each.kind) == (card.name, card.kind)
            )
            many = f"only {counted(copies, 'copy')}" if copies else "no copy"
            return f"{self.country.the} has {many} of {card.name}"
        return None

    def deal(
        self, keys: tuple[str, ...], usual: dict[str, int], rest_to: str, surplus_to: str
    ) -> dict[str, Pile]:
        """Fill one family of piles.

        Those not mentioned get their `usual` size, as far as the cards go. The rest of the cards
        form `rest_to`, or join `surplus_to` if that pile was given.
        """
        fields = self.fields
        left = [card for card in self.box if card.is_prelude == (keys is _PRELUDE_PILES)]
        only_out_of_play = self.state.phase is not Phase.PRELUDE and keys is _PRELUDE_PILES
        if len(left) > 1 and not (only_out_of_play and "armaments" not in fields):
            left = list(self.state.shuffle(left))
        piles = {key: self._filled(key, left) for key in keys}
        for key, size in usual.items():
            if key not in fields:
                piles[key], left = tuple(left[:size]), left[size:]
        last = surplus_to if rest_to in fields else rest_to
        if left and rest_to != surplus_to == last and is_number(fields.raw(last)):
            raise fields.error(
                last, f"the piles leave {counted(len(left), 'card')} unaccounted for"
            )
        piles[last] += tuple(left)
        return piles

    def _filled(self, key: str, left: list[Card]) -> Pile:
        kind, slots, cards = _ONLY_KIND.get(key), self.piles[key], []
        for named in slots:
            card = named or next((each for each in left if kind in (None, each.kind)), None)
            if card is None:
                wanted = counted(len(slots), kind.label if kind else "card")
                raise self.fields.error(
                    key, f"{self.country.the} has too few cards left for {wanted} here"
                )
            if not named:
                left.remove(card)
            cards.append(card)
        return tuple(cards)
