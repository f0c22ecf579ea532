"""Which part of the bot answers each decision that Road to War adds, Armaments included."""

from dataclasses import dataclass
from functools import partial
from random import Random

from engine.bots.maria.advanced.campaign import Campaign
from engine.bots.maria.advanced.player import AdvancedDeliberation, AdvancedPlayer
from engine.bots.maria.advanced.theatres import map_with
from engine.bots.maria.housekeeping import suit_uses
from engine.bots.maria.road_to_war import appraisal, prelude, weights
from engine.bots.maria.road_to_war.deploying import deploying
from engine.bots.maria.road_to_war.last_bid import last_bid
from engine.core.contract import DONE, PASS, Option, Seat
from engine.core.machine import subject
from engine.maria.advanced.players import player_at
from engine.maria.board import OFF_MAP
from engine.maria.cards import FACES, Card
from engine.maria.edition import MOST_TROOPS, Piece
from engine.maria.movement import MOVE, REENTER
from engine.maria.politics.bidding import is_bid
from engine.maria.powers import Power
from engine.maria.road_to_war.armaments import USE, armament_in
from engine.maria.road_to_war.card import Armament, Instructed
from engine.maria.road_to_war.crisis_auction import LastBid
from engine.maria.road_to_war.discarding import Discard
from engine.maria.road_to_war.marches import ChooseMarcher
from engine.maria.road_to_war.uses.battle import Rearguard, Strike
from engine.maria.road_to_war.uses.bidding import Envoy
from engine.maria.road_to_war.uses.movement import (
    ChooseForager,
    ChooseTrain,
    Forage,
    Haste,
    Levy,
    Wagons,
    foragers,
)
from engine.maria.stages import Stage
from engine.maria.state import State
from engine.prelude.procedure import DISCARD_TOP, Play

_WORTH_A_MARCH = 0.02


@dataclass(frozen=True, slots=True)
class RoadPlayer(AdvancedPlayer):
    def deliberation(self, state: State, seat: Seat) -> AdvancedDeliberation:
        return _RoadDeliberation(self, state, seat, player_at(state, seat))


class _RoadDeliberation(AdvancedDeliberation):
    __slots__ = ()

    def choice(self, rng: Random) -> Option:
        state = self.state
        decision, options = state.asked[self.seat]
        if isinstance(decision, Play) or DISCARD_TOP in options:
            shrewd = self.player.shrewd
            return prelude.turn(state, self.interests(state), options, rng, shrewd=shrewd)
        match decision:
            case Instructed(instruction=instruction):
                worth = partial(appraisal.effect, state, self.interests(state), instruction)
                return max(options, key=lambda each: worth(each) + weights.WHIM * rng.random())
            case Discard(power=power):
                return f"{decision.verb} {self._least_useful(power).id}"
            case LastBid(power=power):
                return last_bid(state, self.interests(state), power)
            case ChooseMarcher():
                gain, option = self._best_move(options)
                return option if gain > _WORTH_A_MARCH else DONE
            case ChooseForager():
                return max(options, key=self._need_of_forage)
            case ChooseTrain():
                return max(options, key=self._gain_by_reentry)
        if any(option.startswith(USE) for option in options):
            return self._armed_choice(options, rng)
        return super().choice(rng)

    def _campaign(self, piece: Piece) -> Campaign:
        usual = super()._campaign(piece)
        if self.state.stage is not Stage.PRELUDE:
            return usual
        return deploying(self.state, usual.evaluation)

    def _need_of_forage(self, option: Option) -> tuple[bool, int]:
        general = self.state.edition.by_id[subject(option)]
        return self.state.is_face_down(general), -self.state.troops[general.number]

    def _least_useful(self, power: Power) -> Card:
        state, use = self.state, suit_uses(self.state, power)
        for side in state.battle.sides if state.battle else ():
            if side.power is power:
                use[state.board.suits[side.city]] += 10
        return min(state.hands[power], key=lambda card: card.value * use[card.suit])

    def _best_move(self, options: tuple[Option, ...]) -> tuple[float, Option]:
        """Of all these, on either map."""
        state = self.state
        pieces = (state.edition.by_id[subject(o)] for o in options if o.startswith(f"{MOVE} "))
        groups = {map_with(state, piece): piece for piece in pieces}
        moves = (self._campaign(groups[each]).best_move(options) for each in sorted(groups))
        return max(moves, default=(0.0, DONE))

    def _gain_by_reentry(self, option: Option) -> tuple[bool, float]:
        train = self.state.edition.by_id[subject(option)]
        return self.state.at[train.number] == OFF_MAP, self._campaign(train).reentry_gain(train)

    # Armaments

    def _imagining(self, state: State, options: tuple[Option, ...]) -> "_RoadDeliberation":
        """The same decision in this changed copy, with these options."""
        state.asked[self.seat] = state.asked[self.seat][0], options
        return _RoadDeliberation(self.player, state, self.seat, self.seats)

    def _armed_choice(self, options: tuple[Option, ...], rng: Random) -> Option:
        """What it would do unarmed, unless an Armament does better."""
        plain = tuple(option for option in options if not option.startswith(USE))
        cards = list(
            dict.fromkeys(filter(None, (armament_in(self.state.edition, each) for each in options)))
        )
        for card in cards:
            if self._goes_first(card, plain, rng):
                return USE + card.id
        usual = self._imagining(self.state.copy(), plain).choice(rng)
        betters = (self._in_place_of(usual, card, plain, rng) for card in cards)
        return next(filter(None, betters), usual)

    def _goes_first(self, card: Armament, plain: tuple[Option, ...], rng: Random) -> bool:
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
                return self._would_play(power, value, rng)
        return False

    def _haste_pays(self, power: Power, cities: int, plain: tuple[Option, ...]) -> bool:
        """It is weighed once in a phase, before any of the power's generals has moved."""
        state, generals = self.state, self.state.generals(power)
        if power in state.sides.neutral or any(map(state.has_moved, generals)):
            return False
        on_roads = (each for each in generals if state.at[each.number] not in state.board.entries)
        moves = tuple(option for each in on_roads if (option := f"{MOVE} {each.id}") in plain)
        hasty = state.copy()
        hasty.haste = power, cities
        gain, _ = self._imagining(hasty, moves)._best_move(moves)
        return gain > max(0.0, self._best_move(plain)[0]) + weights.HASTE_GAIN

    def _would_play(self, power: Power, value: int, rng: Random) -> bool:
        """Whether it would play a card of this value, had it one in place of its least useful."""
        state = self.state.copy()
        assert state.battle
        suit = state.board.suits[state.battle.sides[state.battle.right].city]
        card, hand = FACES[f"{value}{suit[0]}"], list(state.hands[power])
        hand.remove(self._least_useful(power))
        state.hands[power] = tuple(sorted([*hand, card]))
        options = state.asked[self.seat][0].options(state)
        plain = tuple(option for option in options if not option.startswith(USE))
        return self._imagining(state, plain).choice(rng) == f"play {card.id}"

    def _in_place_of(
        self, usual: Option, card: Armament, plain: tuple[Option, ...], rng: Random
    ) -> Option | None:
        state, power = self.state, card.owner
        match card.use:
            case Rearguard() if usual == PASS and state.battle and state.battle.behind > 2:
                return USE + card.id
            case Wagons() if usual.startswith(f"{REENTER} "):
                return USE + card.id if state.edition.by_id[subject(usual)].power is power else None
            case Envoy() if len(state.hands[power]) >= weights.ENVOY_HAND:
                trump = state.politics.trump
                if usual == PASS or not is_bid(FACES[subject(usual)], trump):
                    return self._bid_with(card, plain, rng)
        return None

    def _bid_with(self, envoy: Armament, plain: tuple[Option, ...], rng: Random) -> Option | None:
        """The bid that it would make if the suit of its highest other card were trump."""
        state, trump = self.state.copy(), self.state.politics.trump
        others = (card for card in state.hands[envoy.owner] if not is_bid(card, trump))
        suit = max(others, key=lambda card: card.value).suit
        state.politics = state.politics._replace(trump=suit)
        bid = self._imagining(state, plain).choice(rng)
        if bid == PASS or FACES[subject(bid)].suit != suit:
            return None
        return f"{USE}{envoy.id} {subject(bid)}"
