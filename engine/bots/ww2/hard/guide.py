"""`normal`'s guide to the options, with the fitted evaluation to judge them and the hand."""

from collections.abc import Sequence

from engine.bots.ww2.appraisal import Appraiser
from engine.bots.ww2.guide import WW2Guide
from engine.bots.ww2.hard import evaluation
from engine.bots.ww2.hard.holdings import Holdings
from engine.bots.ww2.housekeeping import Housekeeper, card_of, rewarded
from engine.core.contract import DONE, Option, Seat
from engine.core.piles import without
from engine.prelude.procedure import DISCARD_TOP, Play
from engine.ww2 import reallocation
from engine.ww2.card import Card
from engine.ww2.countries import Country, Team
from engine.ww2.effects.deck import PickStatus, PickToLay
from engine.ww2.effects.prelude import PickArmament
from engine.ww2.hand import Discard
from engine.ww2.play_step import REALLOCATE, PlayStep
from engine.ww2.playing import playable
from engine.ww2.reallocation import Fetch
from engine.ww2.state import Phase, Pile, State
from engine.ww2.total_war.steps import NOT_DISCARDING, owes_a_discard

_WORTH_A_DISCARD = 0.15  # A smaller gain is within the error of the weights.


class _Armourer(Appraiser):
    """Appraises an Armament by its fitted worth."""

    def __init__(self, now: State, holdings: Holdings) -> None:
        super().__init__(now)
        self._holdings = holdings

    def worth(self, card: Card) -> float:
        return self._holdings.on_table(card) if card.is_armament else super().worth(card)


class HardGuide:
    def __init__(self, holdings: Holdings, now: State, country: Country, *, thorough: bool) -> None:
        """One that is not `thorough` never reallocates, digs or discards of its own accord."""
        self.nodes = 0
        self._holdings, self._now, self._country = holdings, now, country
        self._thorough = thorough
        self._normal = WW2Guide(now, country, tidy=thorough)
        self._moment = evaluation.moment_after_the_action(now)
        self._sign = 1 if country.team is Team.AXIS else -1
        self._partings: dict[Pile, dict[Option, float]] = {}

    def worth(self, state: State) -> float:
        self.nodes += 1
        future = evaluation.future(self._holdings, state, self._moment)
        return self._sign * (evaluation.lead(state) + future)

    def guess(self, state: State, seat: Seat, option: Option) -> float | None:
        if self._thorough and state.phase is Phase.PRELUDE:
            return None  # The invented deal says more of a search than an average card does.
        return self._normal.guess(state, seat, option)

    def candidates(self, state: State, seat: Seat) -> Sequence[Option]:
        decision, options = state.asked[seat]
        if seat != self._country.seat or len(options) == 1 or not self._thorough:
            return self._normal.candidates(state, seat)
        if isinstance(decision, Discard):
            return [self._discard(state, options)]
        if isinstance(decision, PickStatus | PickToLay | PickArmament):
            return options[::-1]
        if DISCARD_TOP in options:
            keeper = Housekeeper(_Armourer(self._now, self._holdings), self._country)
            if keeper.would_dig(state, before_playing=isinstance(decision, Play)):
                return [DISCARD_TOP]
            return [option for option in options if option != DISCARD_TOP]
        candidates = self._normal.candidates(state, seat)
        if isinstance(decision, Fetch):
            cards = [card_of(state, self._country, option) for option in candidates]
            return [f"take {card.id}" for card in cards if playable(state, card)] or candidates
        if isinstance(decision, PlayStep) and candidates[0].startswith("discard "):
            gains = self._partings_with(state)
            wanted = REALLOCATE in options and self._could_fetch_a_play(state)
            reallocating = [REALLOCATE] if wanted else []
            return [max(gains, key=gains.__getitem__), *candidates[1:], *reallocating]
        return candidates

    def _could_fetch_a_play(self, state: State) -> bool:
        hand = state.hands[self._country]
        fetchable = Fetch(self._country).cards(state)
        return any(card not in hand and playable(state, card) for card in fetchable)

    def riddance(self, state: State, option: Option) -> float:
        """What an option gains by paying with dead cards, which the Discard step gives anyway."""
        country, cost = self._country, 0
        if not self._thorough or state.turn is not country:
            return 0.0
        if option == REALLOCATE:
            cost = reallocation.terms(state, country).cost
        elif option.startswith("use "):
            cost = card_of(state, country, option).hand_cost
        if not cost:
            return 0.0
        gains = sorted(self._partings_with(state).values(), reverse=True)[:cost]
        return _WORTH_A_DISCARD + sum(gain for gain in gains if gain > 0)

    def _partings_with(self, state: State) -> dict[Option, float]:
        """What discarding each card of the hand would gain, on the map as it is now."""
        country, hand = self._country, state.hands[self._country]
        if hand not in self._partings:
            trial = self._now.copy()
            trial.hands[country] = hand
            before, gains = self.worth(trial), {}
            for card in dict.fromkeys(hand):
                trial.hands[country] = without(hand, card)
                gains[f"discard {card.id}"] = self.worth(trial) - before
            self._partings[hand] = gains
        return self._partings[hand]

    def _discard(self, state: State, options: tuple[Option, ...]) -> Option:
        partings = self._partings_with(state)
        gains = {option: partings[option] for option in options if option != DONE}
        if DONE in options:
            for option, points in rewarded(state, self._country, options).items():
                gains[option] += points
            gains[DONE] = _WORTH_A_DISCARD - (NOT_DISCARDING if owes_a_discard(state) else 0)
        return max(gains, key=gains.__getitem__)
