"""`normal`'s guide to the options, with the fitted evaluation to judge them and the hand."""

from collections.abc import Sequence

from engine.bots.ww2.guide import WW2Guide
from engine.bots.ww2.hard import evaluation
from engine.bots.ww2.hard.holdings import Holdings
from engine.bots.ww2.housekeeping import card_of
from engine.core.contract import DONE, Option, Seat
from engine.core.piles import without
from engine.ww2.countries import Country, Team
from engine.ww2.effects.deck import PickStatus, PickToLay
from engine.ww2.effects.prelude import PickArmament
from engine.ww2.hand import Discard
from engine.ww2.play_step import REALLOCATE, PlayStep
from engine.ww2.state import Phase, Pile, State
from engine.ww2.total_war.searching import ScoreDiscarded
from engine.ww2.total_war.steps import NOT_DISCARDING, owes_a_discard

_WORTH_A_DISCARD = 0.15  # A smaller gain is within the error of the weights.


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
        candidates = self._normal.candidates(state, seat)
        if isinstance(decision, PlayStep) and candidates[0].startswith("discard "):
            gains = self.partings(state)
            reallocating = [REALLOCATE] * (REALLOCATE in options)
            return [max(gains, key=gains.__getitem__), *candidates[1:], *reallocating]
        return candidates

    def partings(self, state: State) -> dict[Option, float]:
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
        partings = self.partings(state)
        gains = {option: partings[option] for option in options if option != DONE}
        if DONE in options:
            effects = [card.effect for card in state.statuses[self._country]]
            rewarded = [each.card_id for each in effects if isinstance(each, ScoreDiscarded)]
            for option in gains:  # W16
                gains[option] += card_of(state, self._country, option).id in rewarded
            gains[DONE] = _WORTH_A_DISCARD - NOT_DISCARDING * owes_a_discard(state)
        return max(gains, key=gains.__getitem__)
