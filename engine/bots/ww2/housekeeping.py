"""Choices among a country's own cards, which need an appraisal but no look-ahead."""

from engine.bots.ww2 import timing, weights
from engine.bots.ww2.appraisal import Appraiser, tension_worth
from engine.core.contract import DECLINING, DONE, Option
from engine.core.machine import subject
from engine.ww2.card import Card
from engine.ww2.countries import Country
from engine.ww2.state import State
from engine.ww2.total_war.recovering import ScoreDiscarded
from engine.ww2.total_war.steps import NOT_DISCARDING, owes_a_discard
from engine.ww2.turn import HAND_SIZE


def card_of(state: State, country: Country, option: Option) -> Card:
    return state.edition.cards[country][subject(option)]


def rewarded(state: State, country: Country, options: tuple[Option, ...]) -> dict[Option, int]:
    """W16: the discards that would score a point."""
    effects = [card.effect for card in state.statuses[country]]
    wanted = {each.card_id: each.amount for each in effects if isinstance(each, ScoreDiscarded)}
    return {option: wanted[subject(option)] for option in options if subject(option) in wanted}


class Housekeeper:
    def __init__(self, appraiser: Appraiser, country: Country) -> None:
        self._appraiser = appraiser
        self._country = country

    def ranked(self, state: State, options: tuple[Option, ...]) -> list[Option]:
        """The options that name a card, the best card first."""
        named = [option for option in options if option not in DECLINING]
        return sorted(
            named, key=lambda each: -self._appraiser.worth(card_of(state, self._country, each))
        )

    def worst(self, state: State, options: tuple[Option, ...], verb: str) -> Option:
        """The option with this verb that gives up the least useful card of the hand."""
        named = [option for option in options if option.startswith(verb)]
        return min(named, key=lambda option: self._in_hand(state, option))

    def discard(self, state: State, options: tuple[Option, ...], *, tidy: bool) -> Option:
        """A dead card goes if a draw would bring more than being a card short would cost."""
        worst = self.worst(state, options, "discard")
        if DONE not in options:
            return worst
        country, hand = self._country, state.hands[self._country]
        replaced = len(state.decks[country]) > max(0, HAND_SIZE - len(hand))
        drawn = self._typical() if replaced else 0.0
        owed = NOT_DISCARDING if owes_a_discard(state) else 0
        gains = {}
        for option, reward in ({worst: 0} | rewarded(state, country, options)).items():
            if owed or reward or (tidy and replaced):
                gains[option] = (
                    owed + reward + weights.CHURN * (drawn - self._in_hand(state, option))
                )
        best = max(gains, key=gains.__getitem__, default=None)
        return best if best and gains[best] > timing.card_price(state, country) else DONE

    def discard_for(self, state: State, options: tuple[Option, ...], ally: Country) -> Option:
        """W10: a card goes if the ally needs one more."""
        worst = self.worst(state, options, "discard")
        loss = weights.CHURN * (self._in_hand(state, worst) - self._typical())
        gain = timing.card_price(state, ally) - timing.card_price(state, self._country)
        return worst if gain > max(0.0, loss) else DONE

    def put_under_deck(self, state: State, options: tuple[Option, ...]) -> Option:
        worst = self.worst(state, options, "bottom")
        poor = self._in_hand(state, worst) < weights.POOR * self._typical()
        return worst if poor or DONE not in options else DONE

    def would_dig(self, state: State, *, before_playing: bool) -> bool:
        """P11: dig past a poor top card, but only with cards that will never be drawn."""
        deck = state.prelude.decks[self._country]
        if len(deck) <= timing.prelude_cards_needed(state) + weights.PRELUDE_RESERVE:
            return False
        on_offer = deck[:1] + (state.prelude.hands[self._country] if before_playing else ())
        # Its owner knows what the deck holds. Sorting makes the sum ignore the invented order.
        rest = sorted(map(self._prelude_worth, deck[1:]))
        return sum(rest) / len(rest) > max(map(self._prelude_worth, on_offer)) + weights.DIGGING

    def _prelude_worth(self, card: Card) -> float:
        return self._appraiser.worth(card) + tension_worth(self._country) * card.tension

    def _in_hand(self, state: State, option: Option) -> float:
        return self._appraiser.in_hand(
            card_of(state, self._country, option), state.hands[self._country]
        )

    def _typical(self) -> float:
        return weights.TYPICAL_CARD * self._appraiser.season
