"""A position as a sum of parts. Each part is made once, so a changed position costs little."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from engine.bots.network import Inputs
from engine.bots.ww2 import inputs
from engine.bots.ww2.clock import Clock, Stage
from engine.bots.ww2.survey import BASICS, Front, Survey
from engine.prelude.state import AT_WAR
from engine.prelude.state import HAND_SIZE as PRELUDE_HAND
from engine.ww2.card import Card
from engine.ww2.countries import COUNTRIES, Country
from engine.ww2.state import Pile, State
from engine.ww2.turn import HAND_SIZE, short_of_a_hand

_KEPT = 2048  # Of each kind of part.
_LAST_CARDS = 4
_COPIES = "hand", "second in hand", "third in hand"


class _Addable(Protocol):
    def __add__(self, other: Any, /) -> Self: ...


Part = TypeVar("Part", bound=_Addable)


class Secrets(NamedTuple):
    """What a country knew as an action began. Cards that the action turns up are invented."""

    deck: Pile
    top: Card | None  # Of its Prelude deck.


def secrets_of(state: State, country: Country) -> Secrets:
    return Secrets(state.decks[country], next(iter(state.prelude.decks[country]), None))


class Reader(Generic[Part]):
    def __init__(self, make: Callable[[Inputs], Part]) -> None:
        """`make` gives the net's first layer for some inputs; in training it keeps their names."""

        def kept(describe: Callable[..., Inputs]) -> Callable[..., Part]:
            return lru_cache(_KEPT)(lambda *facts: make(describe(*facts)))

        self._nothing = make({})
        self._moment, self._tension = kept(inputs.moment), kept(inputs.tension)
        self._forces, self._earnings = kept(inputs.forces), kept(inputs.earnings)
        self._prospects, self._openings = kept(inputs.prospects), kept(inputs.openings)
        self._races, self._combinations = kept(inputs.races), kept(inputs.combinations)
        self._card, self._means = kept(inputs.card), kept(inputs.means)
        self._stock, self._prelude_stock = kept(inputs.stock), kept(inputs.prelude_stock)
        self._face_down, self._played = kept(inputs.face_down), kept(inputs.played)
        self._deck, self._drawing = kept(inputs.deck), kept(inputs.drawing)
        self._unseen_offers = kept(inputs.unseen_offers)
        self._front = lru_cache(_KEPT)(self._sum_of_front)
        self._pile = lru_cache(_KEPT)(self._sum_of_pile)
        self._shown = lru_cache(_KEPT)(self._sum_of_shown)

    def map(self, state: State, clock: Clock, survey: Survey) -> list[Part]:
        counts, parts = state.edition.atlas.counts, []
        for country, front in zip(state.edition.countries, survey.fronts, strict=True):
            player = country.controller
            wait = clock.waits[player] if clock.plays[player] else None
            parts.append(self._front(country, wait, front, counts[country]))
            if country is player and wait is not None and (statuses := state.statuses[country]):
                parts.append(self._combinations(country, front.openings, statuses, None))
        return parts

    def shown(self, state: State, clock: Clock, country: Country) -> Part:
        """What all can see of its cards."""
        prelude = state.prelude
        drawn = _about_to_draw(state, country) if country is clock.drawing else 0
        return self._shown(
            country,
            len(state.hands[country]) + drawn,
            len(state.decks[country]) - drawn,
            clock.plays[country],
            state.edition.total_war,
            state.statuses[country] + prelude.face_up[country],
            state.played[country],
            len(state.responses[country]) + len(state.bolsters[country]),
            len(prelude.armaments[country]),
        )

    def times(self, state: State, clock: Clock) -> list[Part]:
        prelude, parts = state.prelude, [self._moment(clock, state.edition.total_war)]
        if _prelude_goes_on(state, clock):
            parts.append(self._tension(prelude.tension, clock.mover))
            for country in COUNTRIES:
                cards = len(prelude.decks[country]) + len(_prelude_hand(state, clock, country))
                parts.append(self._prelude_stock(country, cards, prelude.tension))
        return parts

    def own_cards(
        self, state: State, clock: Clock, country: Country, survey: Survey, known: Secrets
    ) -> list[Part]:
        if not clock.plays[country]:
            return []
        hand, prelude, has = state.hands[country], state.prelude, survey.fronts[country].openings
        unseen = _about_to_draw(state, country) if country is clock.drawing else 0
        if coming := min(unseen, state.known[country].top):  # As good as in the hand.
            hand, unseen = hand + state.decks[country][:coming], unseen - coming
        held = frozenset([card.id for card in hand if card.id in BASICS])
        parts = [
            self._pile(hand, "hand"),
            self._deck(country, known.deck),
            self._means(country, clock.waits[country], has, held),
        ]
        if statuses := state.statuses[country]:
            parts.append(self._combinations(country, has, statuses, held))
        if idle := survey.idle_cards(hand):
            parts.append(self._pile(idle, "idle"))
        if laid := state.responses[country] + state.bolsters[country] + prelude.armaments[country]:
            parts.append(self._pile(laid, "face down"))
        if unseen:
            parts.append(self._drawing(country, unseen))
        if _prelude_goes_on(state, clock):
            offers, deck = _prelude_hand(state, clock, country), prelude.decks[country]
            on_offer = min(PRELUDE_HAND + 1, len(offers) + len(deck))
            if deck and deck[0] is known.top:
                offers, deck = offers + deck[:1], deck[1:]
            parts.append(self._pile(offers, "on offer"))
            parts.append(self._pile(deck, "prelude deck"))
            parts.append(self._unseen_offers(country, on_offer - len(offers)))
        return parts

    def _sum_of_front(
        self, country: Country, wait: int | None, front: Front, counts: object
    ) -> Part:
        """With no play left to wait for, only what it holds counts."""
        holds = self._forces(country, front.supplied, front.stranded, front.air, counts)
        holds = holds + self._earnings(country, front.earnings, front.occupied)
        if wait is None:
            return holds
        return (
            holds
            + self._prospects(country, front.targets, front.stars_in_reach, front.stars_near)
            + self._openings(country, wait, front.openings)
            + self._races(country, wait, front.rivals, front.victims)
        )

    def _sum_of_pile(self, pile: Pile, where: str) -> Part:
        total = self._nothing
        for place, card in enumerate(pile):
            copy = pile[:place].count(card) if where == "hand" else 0
            total = total + self._card(card, _COPIES[min(copy, 2)] if copy else where)
        return total

    def _sum_of_shown(
        self,
        country: Country,
        hand: int,
        deck: int,
        plays: int,
        total_war: bool,
        face_up: Pile,
        played: Pile,
        responses: int,
        armaments: int,
    ) -> Part:
        if not plays:  # Its deck only has to outlast the enemy's Economic Warfare.
            return self._stock(country, HAND_SIZE, min(deck, _LAST_CARDS), plays, total_war)
        return (
            self._stock(country, hand, deck, plays, total_war)
            + self._pile(face_up, "face up")
            + self._played(country, played)
            + self._face_down(country, responses, armaments)
        )


def _about_to_draw(state: State, country: Country) -> int:
    return min(len(state.decks[country]), short_of_a_hand(len(state.hands[country])))


def _prelude_goes_on(state: State, clock: Clock) -> bool:
    return clock.in_prelude and state.prelude.tension < AT_WAR


def _prelude_hand(state: State, clock: Clock, country: Country) -> Pile:
    """P14: what is left of it after the play is lost."""
    has_played = clock.stage is Stage.AFTER_PRELUDE_PLAY and country is clock.mover
    return () if has_played else state.prelude.hands[country]
