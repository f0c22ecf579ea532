"""When to use an Armament in the war."""

from collections.abc import Callable
from dataclasses import replace

from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.housekeeping import suit_uses
from engine.bots.maria.marching.moving import single_moves
from engine.bots.maria.road_to_war import worths
from engine.core.contract import PASS, Option
from engine.core.machine import subject
from engine.maria.cards import FACES, Card
from engine.maria.edition import MOST_TROOPS
from engine.maria.movement import MOVE, REENTER
from engine.maria.politics.bidding import is_bid
from engine.maria.powers import Power
from engine.maria.road_to_war.armaments import USE, armament_in
from engine.maria.road_to_war.card import Armament
from engine.maria.road_to_war.uses.battle import Rearguard, Strike
from engine.maria.road_to_war.uses.bidding import Envoy
from engine.maria.road_to_war.uses.movement import Forage, Haste, Levy, Wagons, foragers
from engine.maria.state import State


def least_useful(state: State, power: Power) -> Card:
    use = suit_uses(state, power)
    for side in state.battle.sides if state.battle else ():
        if side.power is power:
            use[state.board.suits[side.city]] += 10
    return min(state.hands[power], key=lambda card: card.value * use[card.suit])


class Arming:
    def __init__(self, thought: Deliberation, choose: Callable[[Deliberation], Option]) -> None:
        self._thought, self._choose, self.state = thought, choose, thought.state

    def _imagining(self, state: State, options: tuple[Option, ...]) -> Option:
        """The answer to the same decision in this changed copy, with these options."""
        seat = self._thought.seat
        state.asked[seat] = state.asked[seat][0], options
        return self._choose(replace(self._thought, state=state))

    def choice(self) -> Option:
        """What it would do unarmed, unless an Armament does better."""
        options = self._thought.options
        plain = tuple(option for option in options if not option.startswith(USE))
        cards = list(
            dict.fromkeys(filter(None, (armament_in(self.state.edition, each) for each in options)))
        )
        for card in cards:
            if self._goes_first(card, plain):
                return USE + card.id
        usual = self._imagining(self.state.copy(), plain)
        betters = (self._in_place_of(usual, card, plain) for card in cards)
        return next(filter(None, betters), usual)

    def _goes_first(self, card: Armament, plain: tuple[Option, ...]) -> bool:
        state, power = self.state, card.owner
        match card.use:
            case Levy(troops) as levy:
                return levy.gain(state, power) == troops
            case Forage(troops):
                return any(
                    state.is_face_down(each) or state.troops[each.number] + troops <= MOST_TROOPS
                    for each in foragers(state, power)
                )
            case Haste(cities):
                return self._haste_pays(power, cities, plain)
            case Strike(value):
                return self._would_play(power, value)
        return False

    def _haste_pays(self, power: Power, cities: int, plain: tuple[Option, ...]) -> bool:
        """It is weighed once in a phase, before any of the power's generals has moved."""
        state, generals = self.state, self.state.generals(power)
        if power in state.sides.neutral or any(map(state.has_moved, generals)):
            return False
        free = [each for each in generals if f"{MOVE} {each.id}" in plain]
        hasty = state.copy()
        hasty.haste = power, cities
        with_it, without = (
            max([0.0, *(gain for gain, _ in single_moves(each, free))])
            for each in (replace(self._thought, state=hasty), self._thought)
        )
        return with_it > without + worths.HASTE_GAIN

    def _would_play(self, power: Power, value: int) -> bool:
        """Whether it would play a card of this value, had it one in place of its least useful."""
        state = self.state.copy()
        assert state.battle
        suit = state.board.suits[state.battle.sides[state.battle.right].city]
        card, hand = FACES[f"{value}{suit[0]}"], list(state.hands[power])
        hand.remove(least_useful(state, power))
        state.hands[power] = tuple(sorted([*hand, card]))
        options = state.asked[self._thought.seat][0].options(state)
        plain = tuple(option for option in options if not option.startswith(USE))
        return self._imagining(state, plain) == f"play {card.id}"

    def _in_place_of(
        self, usual: Option, card: Armament, plain: tuple[Option, ...]
    ) -> Option | None:
        state, power = self.state, card.owner
        match card.use:
            case Rearguard() if usual == PASS and state.battle and state.battle.behind > 2:
                return USE + card.id
            case Wagons() if usual.startswith(f"{REENTER} "):
                return USE + card.id if state.edition.by_id[subject(usual)].power is power else None
            case Envoy() if len(state.hands[power]) >= worths.ENVOY_HAND:
                trump = state.politics.trump
                if usual == PASS or not is_bid(FACES[subject(usual)], trump):
                    return self._bid_with(card, plain)
        return None

    def _bid_with(self, envoy: Armament, plain: tuple[Option, ...]) -> Option | None:
        """The bid that it would make if the suit of its highest other card were trump."""
        state, trump = self.state.copy(), self.state.politics.trump
        others = (card for card in state.hands[envoy.owner] if not is_bid(card, trump))
        suit = max(others, key=lambda card: card.value).suit
        state.politics = state.politics._replace(trump=suit)
        bid = self._imagining(state, plain)
        if bid == PASS or FACES[subject(bid)].suit != suit:
            return None
        return f"{USE}{envoy.id} {subject(bid)}"
