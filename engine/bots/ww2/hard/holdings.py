"""What a country's cards are worth, and what they let it do, as far as they are known."""

from collections.abc import Collection
from functools import cache, lru_cache
from math import exp, log1p
from typing import NamedTuple

from engine.bots.ww2 import timing
from engine.bots.ww2 import weights as normal
from engine.bots.ww2.appraisal import Appraiser
from engine.bots.ww2.bounties import scores_each_turn
from engine.bots.ww2.hard.weights import Weights
from engine.ww2 import triggers
from engine.ww2.card import ARMAMENT, BASIC, RESPONSE, STATUS, Card, Kind
from engine.ww2.countries import ARMY, Country
from engine.ww2.edition import Edition
from engine.ww2.effects.fighting import Battle
from engine.ww2.effects.other_cards import PlayFromDiscards
from engine.ww2.effects.placing import Build
from engine.ww2.playing import use_of
from engine.ww2.selectors import HERE
from engine.ww2.state import Pile, State
from engine.ww2.turn import HAND_SIZE, ROUNDS

_BASICS = "build_army", "build_navy", "land_battle", "sea_battle"
_TURNS_TO_USE_A_TABLE = 3
_MOST_PUNCH = 3
_THIN_DECK = 6
_UNSEEN_IN_HAND = 1.0  # What a card is worth that cannot be appraised.
_IMPATIENCE = 0.75  # A card that is overrated would never be used, so using one is made cheaper.


class Holding(NamedTuple):
    worth: float
    vigour: float  # The ability to act at all, from 0 to 1.
    ready: tuple[float, ...]  # The odds of having each basic card for its next play.
    blitz: bool  # A card on the table builds where it has battled.
    punch: int  # Other cards there that add an action to one of its own.


class Holdings:
    """Cards are appraised once, as things stand `now`. Only those of the `known` are read."""

    def __init__(
        self, weights: Weights, now: State, known: Collection[Country], *, impatient: bool = False
    ) -> None:
        self.weights, self._now, self._known = weights, now, known
        self._impatient = impatient
        self._appraiser = Appraiser(now)
        self._found: dict[tuple[object, ...], Holding] = {}
        self._in_hand: dict[tuple[Card, bool], float] = {}
        self._on_table: dict[Card, float] = {}

    def of(self, state: State, country: Country, plays: int, *, refilling: bool) -> Holding:
        """`refilling` says that it draws before its next play."""
        prelude = state.prelude
        face_up = state.statuses[country] + prelude.face_up[country]
        face_down = state.responses[country] + prelude.armaments[country] + state.bolsters[country]
        hand, deck = state.hands[country], len(state.decks[country])
        key = country, hand, deck, face_up, face_down, plays, refilling
        holding = self._found.get(key)
        if holding is None:
            holding = self._found[key] = self._holding(state, *key)
        return holding

    def _holding(
        self,
        state: State,
        country: Country,
        hand: Pile,
        deck: int,
        face_up: Pile,
        face_down: Pile,
        plays: int,
        refilling: bool,
    ) -> Holding:
        terms, known = self.weights.terms[country], country in self._known
        cards, season = len(hand) + deck, timing.annuity(plays) / timing.annuity(ROUNDS)
        vigour = min(1.0, cards / normal.ARMED)
        draws = min(deck, max(0, HAND_SIZE - len(hand)))

        # The order of a deck is invented, so each card that it had stays in it by a share.
        if known:
            sure, pool, unseen = hand, self._now.decks[country], 0
            in_hand = self._hand(hand, pool, draws)
        else:
            sure, unseen = state.known[country].shown_hand, len(hand)
            pool = hand + state.decks[country] + state.discards[country]
            pool += state.responses[country] + state.bolsters[country]
            in_hand = _UNSEEN_IN_HAND * self._appraiser.season * (unseen + draws)
        ready, scarce = [], []
        for card in _basics(state.edition, country):
            share = pool.count(card) / len(pool) if pool else 0.0
            scarce.append(0.5 ** (share * (deck + unseen) + known * hand.count(card)))
            ready.append(1.0 if card in sure else 1 - (1 - share) ** (unseen + draws * refilling))

        seen = face_up + face_down if known else face_up
        on_table = sum([self.on_table(card) for card in seen])
        if not known:
            on_table += sum([self._face_down(country, card.kind) for card in face_down])
        for card in face_up:
            if (basic := _stands_in_for(card)) is not None:
                ready[basic] = max(ready[basic], vigour)
        on_table += terms.early_status * (len(state.statuses[country]) * (plays / ROUNDS) ** 2)

        worth = timing.freshness(plays) * (terms.card * cards + in_hand)
        worth += on_table * (vigour * min(1.0, plays / _TURNS_TO_USE_A_TABLE))
        worth += terms.dry * _dry_turns(cards, plays, 1)
        sooner = terms.dry_sooner + terms.dry_total_war * state.edition.total_war
        worth += sooner * _dry_turns(cards, plays, 2)
        worth += season * (
            terms.thin_deck * _softly_above_zero(_THIN_DECK - deck)
            + terms.last_build_army * scarce[0]
            + terms.last_build_navy * scarce[1]
            + terms.last_land_battle * scarce[2]
            + terms.last_sea_battle * scarce[3]
        )
        blitz = any(map(_blitzes, seen))
        punch = min(_MOST_PUNCH, sum(map(_punches, seen)) - blitz)
        return Holding(worth, vigour, tuple(ready), blitz, punch)

    def _hand(self, hand: Pile, deck: Pile, draws: int) -> float:
        """With the cards that will refill it, or without those that the opening hand must lose."""
        worth = sum([self.in_hand(card, spare=card in hand[:n]) for n, card in enumerate(hand)])
        if draws and deck:
            drawn = sum([self.in_hand(card, spare=card in hand) for card in deck])
            return worth + drawn * (draws / len(deck))
        return worth * (HAND_SIZE / max(HAND_SIZE, len(hand)))

    def in_hand(self, card: Card, *, spare: bool) -> float:
        worth = self._in_hand.get((card, spare))
        if worth is None:
            terms, appraiser = self.weights.terms[card.owner], self._appraiser
            share = terms.basic_in_hand if card.kind is BASIC else terms.other_in_hand
            worth = share * (appraiser.worth(card) * normal.EACH_DUPLICATE**spare)
            worth += appraiser.season * self.weights.card(card, "spare" if spare else "hand")
            self._in_hand[card, spare] = worth
        return worth

    def on_table(self, card: Card) -> float:
        worth = self._on_table.get(card)
        if worth is None:
            worth = self._appraiser.season * self.weights.card(card, "table")
            if not scores_each_turn(card):  # The map counts those.
                worth += self._share(card.owner, card.kind) * self._appraiser.worth(card)
            if self._impatient and card in self._waiting(card.owner):
                worth *= _IMPATIENCE
                if card.effect and (points := card.effect.points(self._now, use_of(card))):
                    worth = min(worth, points / 2)  # They will never be more than they are now.
            self._on_table[card] = worth
        return worth

    def _waiting(self, country: Country) -> Pile:
        return self._now.responses[country] + self._now.prelude.armaments[country]

    def _share(self, country: Country, kind: Kind) -> float:
        terms = self.weights.terms[country]
        if kind is STATUS:
            return terms.status
        return terms.response if kind is RESPONSE else terms.armament

    def _face_down(self, country: Country, kind: Kind) -> float:
        usual = _usual_correction(self.weights, self._now.edition, country, kind)
        return self._appraiser.season * (self._share(country, kind) * normal.FACE_DOWN + usual)


@lru_cache(maxsize=2048)
def _usual_correction(weights: Weights, edition: Edition, country: Country, kind: Kind) -> float:
    cards = [card for card in edition.cards[country].values() if card.kind is kind]
    return sum(weights.card(card, "table") for card in cards) / len(cards)


@lru_cache(maxsize=2048)
def _basics(edition: Edition, country: Country) -> Pile:
    return tuple(edition.cards[country][card_id] for card_id in _BASICS)


@lru_cache(maxsize=2048)
def _stands_in_for(card: Card) -> int | None:
    """The basic card that this Status can replace."""
    if card.when is not triggers.INSTEAD_OF_PLAYING:
        return None
    match card.effect:
        case Build(piece) if card.effect == Build(piece):
            return _BASICS.index(f"build_{piece.noun}")
        case Battle(target) if card.effect == Battle(target):
            return _BASICS.index(card.effect.name().replace(" ", "_"))
        case PlayFromDiscards(named) if named and card.source:
            return [each.name for each in _basics(card.source(), card.owner)].index(named)
    return None


@lru_cache(maxsize=2048)
def _blitzes(card: Card) -> bool:
    return _punches(card) and card.effect == Build(ARMY, HERE)


@lru_cache(maxsize=2048)
def _punches(card: Card) -> bool:
    follows = isinstance(card.when, triggers.YouBattled | triggers.Built) and card.when.only_yours
    return follows or (card.kind is ARMAMENT and isinstance(card.effect, Battle))


@cache
def _dry_turns(cards: int, plays: int, each_turn: int) -> float:
    """The turns that it would spend without a card, far ones counting less."""
    dry = 0.0
    for turn in range(plays):
        odds = 1 / (1 + exp((cards - each_turn * (turn + 0.5)) / (1 + turn / 4)))
        dry += odds * normal.PATIENCE ** (turn / 2)
    return dry


def _softly_above_zero(number: float) -> float:
    return log1p(exp(number))
