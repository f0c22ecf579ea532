"""How well a country's team stands: its lead, and the points that it can expect to add."""

from engine.bots.ww2 import timing, weights
from engine.bots.ww2.air import air_strength
from engine.bots.ww2.appraisal import Appraiser, tension_worth
from engine.bots.ww2.bounties import scores_each_turn
from engine.bots.ww2.outlook import outlook
from engine.ww2.card import Card
from engine.ww2.countries import COUNTRIES, Country, Team
from engine.ww2.state import Phase, Pile, State, TurnStep


class Evaluation:
    """Compares states that lie within one action of `now`, by what `country` may know of them.

    Of other countries' hidden cards, and of every deck, it reads only how many there are.
    """

    def __init__(self, now: State, country: Country) -> None:
        self.country = country
        self.appraiser = Appraiser(now)
        self._now = now
        self._for_axis = 1 if country.team is Team.AXIS else -1
        self._signs = [1 if each.team is country.team else -1 for each in COUNTRIES]
        on_map = now.edition.countries
        map_signs = [1 if each.team is country.team else -1 for each in on_map]
        self._plays = [timing.plays_left(now, each) for each in COUNTRIES]
        self._per_income = [
            sign * timing.annuity(timing.scorings_left(now, each.controller))
            for sign, each in zip(map_signs, on_map, strict=True)
        ]
        self._per_stranded = [sign * weights.STRANDED_PIECE for sign in map_signs]
        if now.phase is Phase.WAR and now.step in (TurnStep.PLAY, TurnStep.AIR, TurnStep.SUPPLY):
            for each in on_map:
                if each.controller is now.turn:
                    self._per_stranded[each] = 0  # B53: they are about to go.
        plays = self._plays[country]
        self._per_prospect = timing.annuity(plays)
        self._freshness = timing.freshness(plays)
        self._vigour = tuple(
            [
                min(1.0, (len(hand) + len(deck)) / weights.ARMED)
                for hand, deck in zip(now.hands, now.decks, strict=True)
            ]
        )
        self._vigour += tuple(
            weights.MINOR_DRIVE * self._vigour[each.controller] for each in on_map[len(COUNTRIES) :]
        )
        self._hands: dict[Pile, float] = {}

    def worth(self, state: State) -> float:
        """Only the difference between two worths means anything."""
        axis, allies = state.score
        worth = self._for_axis * (axis - allies) + self._map(state) + self._cards(state)
        return worth + self._prelude(state) if state.phase is Phase.PRELUDE else worth

    def keeping(self, card: Card, hand: Pile) -> float:
        """What is lost when this card leaves the hand, beyond being a card short."""
        return weights.KEEPING * self._freshness * self.appraiser.in_hand(card, hand)

    def holding(self, card: Card) -> float:
        """What is lost when this face-down card is used up."""
        return weights.HOLDING * self._freshness * self.appraiser.worth(card)

    def _map(self, state: State) -> float:
        view = outlook(state.board, tuple(state.statuses), self._vigour)
        pieces = weights.PIECE * view.supplied + weights.TARGET_IN_REACH * view.in_reach
        pieces -= weights.HEMMED_IN * view.hemmed_in
        if any(state.board.air):
            pieces += air_strength(state.board)
        worth = self._for_axis * (self._per_prospect * view.prospects + self._freshness * pieces)
        for income, weight in zip(view.incomes, self._per_income, strict=True):
            worth += income * weight
        if any(view.stranded):
            for stranded, weight in zip(view.stranded, self._per_stranded, strict=True):
                worth += stranded * weight
        return worth

    def _cards(self, state: State) -> float:
        now, worth = self._now, self._hand(state.hands[self.country])
        must_discard = now.edition.total_war
        for sign, hand, deck, plays in zip(
            self._signs, state.hands, state.decks, self._plays, strict=True
        ):
            worth += sign * timing.stock(len(hand) + len(deck), plays, must_discard)
        for piles, before, face_down in (
            (state.statuses, now.statuses, False),
            (state.prelude.face_up, now.prelude.face_up, False),
            (state.responses, now.responses, True),
            (state.bolsters, now.bolsters, True),
            (state.prelude.armaments, now.prelude.armaments, True),
        ):
            if piles != before:
                for each in COUNTRIES:
                    change = self._table_change(each, piles[each], before[each], face_down)
                    worth += self._signs[each] * change
        return worth

    def _hand(self, hand: Pile) -> float:
        if hand not in self._hands:
            worths = [self.keeping(card, hand[: n + 1]) for n, card in enumerate(hand)]
            self._hands[hand] = sum(worths)
        return self._hands[hand]

    def _table_change(self, owner: Country, pile: Pile, before: Pile, face_down: bool) -> float:
        if face_down and owner is not self.country:
            return self._freshness * weights.FACE_DOWN * (len(pile) - len(before))
        change, appraiser = 0.0, self.appraiser
        for card in pile:
            if card not in before and not scores_each_turn(card):  # The outlook counts those.
                change += appraiser.worth(card)
        for card in before:
            if card not in pile and not scores_each_turn(card):
                change -= self.holding(card) if face_down else appraiser.worth(card)
        return change

    def _prelude(self, state: State) -> float:
        worth = tension_worth(self.country) * state.prelude.tension
        needed = timing.prelude_cards_needed(self._now)
        for sign, deck in zip(self._signs, state.prelude.decks, strict=True):
            worth += sign * weights.PRELUDE_CARD * min(len(deck), needed)
            worth += sign * weights.SPARE_PRELUDE_CARD * max(0, len(deck) - needed)
        return worth
