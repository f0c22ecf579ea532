"""A level of play, and which part of the bot answers each kind of decision."""

from dataclasses import dataclass
from random import Random
from typing import Any

from engine.bots.maria import duel, housekeeping, weights
from engine.bots.maria.evaluation import Evaluation, evaluation_of, layout_of
from engine.bots.maria.facts import Facts, facts_of
from engine.bots.maria.hussars import best_hussar
from engine.bots.maria.odds import forecast
from engine.bots.maria.planner import Planner
from engine.core.contract import DONE, Game, Option, Seat
from engine.core.machine import subject
from engine.maria.board import City
from engine.maria.combat import ChooseBattle, Duel
from engine.maria.hussars import PlaceHussar
from engine.maria.income import OfferSubsidy
from engine.maria.movement import Movement, NextRoad
from engine.maria.new_troops import ShareOut
from engine.maria.payment import Pay, cheapest
from engine.maria.powers import AUSTRIA
from engine.maria.reentry import AnotherTrain, ChooseSite
from engine.maria.retreat import Retreat
from engine.maria.stacks import ChooseCommander
from engine.maria.state import State
from engine.maria.supply import PAY, ChooseSupplied, PayOrStarve, prices
from engine.maria.winter import Recruit, Return


@dataclass(frozen=True, slots=True)
class Player:
    farsighted: bool  # Whether it foresees the enemy's reply, and what a won battle brings.
    shrewd: bool  # Whether it minds suits, counts cards and knows when to give up.

    def __call__(self, game: Game[Any, Any], state: State, seat: Seat, rng: Random) -> Option:
        options = state.asked[seat][1]
        if len(options) == 1:
            return options[0]
        seats = game.player_at(state, seat)
        return Deliberation(self, state, seat, seats).choice(rng)


@dataclass(frozen=True, slots=True)
class Deliberation:
    """One decision of one seat."""

    player: Player
    state: State
    seat: Seat
    seats: tuple[Seat, ...]

    def choice(self, rng: Random) -> Option:
        state, shrewd = self.state, self.player.shrewd
        decision, options = state.asked[self.seat]
        match decision:
            case Movement() if state.turn == state.edition.turns and self.seat == AUSTRIA.id:
                return DONE  # Nobody moves after this, so Austria has already held out.
            case Movement():
                return self._planner().next_piece(options)
            case NextRoad():
                return self._planner().next_road()
            case Duel() if shrewd:
                return duel.best_play(state, self._facts(state), options, rng)
            case Duel():
                return duel.plainest_play(state, options)
            case ChooseBattle():
                return options[state.battles.index(max(state.battles, key=self._odds))]
            case Retreat():
                return max(options, key=lambda option: self._after_retreat(decision, option))
            case PlaceHussar():
                return best_hussar(state, in_pairs=shrewd)
            case Pay(power=power, bill=bill, paid=paid) if shrewd:
                return f"pay {housekeeping.card_to_pay(state, power, bill - paid).id}"
            case Pay(power=power, bill=bill, paid=paid):
                return f"pay {cheapest(state.hands[power], bill - paid)[0].id}"
            case Recruit(power=power):
                recruits = housekeeping.recruits if shrewd else housekeeping.plain_recruits
                return recruits(state, power, options)
            case Return(power=power, troops=troops):
                return housekeeping.general_to_return(state, power, troops, options)
            case ShareOut():
                return housekeeping.troop_taker(state, options, rng)
            case OfferSubsidy():
                return housekeeping.subsidy(state)
            case ChooseSite(piece=piece) if piece.rank:
                return housekeeping.site_for_general(state, piece.power, options)
            case ChooseSite(piece=piece):
                return f"site {state.board.ids[self._planner().train_site(piece)[1]]}"
            case AnotherTrain():
                return DONE
            case ChooseCommander(city=city):
                return max(options, key=lambda option: self._cards_of(option, city))
            case PayOrStarve():
                return PAY
            case ChooseSupplied():
                return max(options, key=self._hunger)
        raise NotImplementedError(f"no bot answers {type(decision).__name__}")

    def _facts(self, state: State) -> Facts:
        return facts_of(state, self.seat, self.seats, by_suit=self.player.shrewd)

    def _planner(self) -> Planner:
        return Planner(self.state, self._evaluation(self._facts(self.state)))

    def _evaluation(self, facts: Facts) -> Evaluation:
        return evaluation_of(facts, farsighted=self.player.farsighted)

    def _odds(self, battle: tuple[City, City]) -> float:
        """The surest battle comes first: if it is won, others against that force lapse."""
        state, facts, (city, enemy_city) = self.state, self._facts(self.state), battle
        force = state.forces[city]
        foe = next(army for army in facts.armies if army.city == enemy_city)
        troops = sum(state.troops[general.number] for general in force)
        points = facts.holding(force[0].power, city).points
        return forecast(troops, points, foe.troops, facts.defence(foe)).value

    def _after_retreat(self, retreat: Retreat, option: Option) -> float:
        """The map as it would be, and what the beaten force would then pay for supply."""
        state = self.state.copy()
        force = state.forces[retreat.start]
        retreat.choose(state, option)
        facts = self._facts(state)
        value = self._evaluation(facts).value(layout_of(state, facts))
        cut_off = sum(prices(state, general.power)[general] is None for general in force)
        return value + weights.CUT_OFF * cut_off

    def _cards_of(self, option: Option, city: City) -> int:
        general = self.state.edition.by_id[subject(option)]
        return self._facts(self.state).holding(general.power, city).points

    def _hunger(self, option: Option) -> tuple[bool, bool]:
        """First a general who would be eliminated, then one who would lose two troops."""
        general = self.state.edition.by_id[subject(option)]
        face_down = self.state.is_face_down(general)
        return self.state.troops[general.number] <= 1 + face_down, face_down
