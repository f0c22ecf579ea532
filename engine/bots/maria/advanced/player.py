"""Which part of the bot answers each decision that the advanced game adds or changes."""

from dataclasses import dataclass
from random import Random
from typing import Any

from engine.bots.maria import housekeeping
from engine.bots.maria.advanced import bargains, diplomacy, politics, weights
from engine.bots.maria.advanced.campaign import Campaign, evaluation_of
from engine.bots.maria.advanced.interests import Interests, interests_of
from engine.bots.maria.advanced.theatres import map_at, map_with, theatre
from engine.bots.maria.evaluation import Evaluation
from engine.bots.maria.facts import Facts, facts_of
from engine.bots.maria.player import Deliberation, Player
from engine.core.contract import DONE, PASS, Game, Option, Seat
from engine.core.machine import subject
from engine.maria.advanced.displacement import Displace, SendHome
from engine.maria.advanced.election import Vote
from engine.maria.advanced.peace import PEACE, AnswerPeace, OfferPeace, PlaceSecondTrain
from engine.maria.advanced.players import player_at
from engine.maria.advanced.reduction import REDUCE, OfferReduction
from engine.maria.board import Cities, City
from engine.maria.combat import ChooseBattle
from engine.maria.edition import Piece
from engine.maria.movement import MOVE, STOP, Movement, NextRoad
from engine.maria.politics.bidding import Bid, NameTrump
from engine.maria.politics.corps import SendAway, SendCorps
from engine.maria.politics.picking import CarryOut, Pick
from engine.maria.powers import PRUSSIA
from engine.maria.reentry import ChooseSite
from engine.maria.retreat import Retreat
from engine.maria.shared_stage import Consent
from engine.maria.state import State
from engine.maria.winter import Recruit


@dataclass(frozen=True, slots=True)
class AdvancedPlayer(Player):
    def deliberation(self, state: State, seat: Seat) -> "AdvancedDeliberation":
        return AdvancedDeliberation(self, state, seat, player_at(state, seat))

    def __call__(self, game: Game[Any, Any], state: State, seat: Seat, rng: Random) -> Option:
        deliberation = self.deliberation(state, seat)
        if answers := game.answers(state, seat):
            return bargains.answer(state, deliberation.interests(state), answers)
        options = state.asked[seat][1]
        return options[0] if len(options) == 1 else deliberation.choice(rng)


class AdvancedDeliberation(Deliberation):
    __slots__ = ()

    def choice(self, rng: Random) -> Option:
        state, interests = self.state, self.interests(self.state)
        decision, options = state.asked[self.seat]
        match decision:
            case Movement():
                return self._next_piece(options)
            case NextRoad():
                return self._next_road(options)
            case ChooseSite(piece=piece) if piece.power in state.sides.neutral:
                return options[0]
            case ChooseSite(piece=piece) if not piece.rank:
                return f"site {state.board.ids[self._campaign(piece).train_site(piece)[1]]}"
            case ChooseBattle():
                return max(options, key=lambda option: self._odds(self._cities_in(option)))
            case Recruit(power=power) if self.player.shrewd:
                temper = weights.TEMPERS[state.sides.patron[power]]
                return housekeeping.recruits(state, power, options, temper)
            case NameTrump(power=power):
                return politics.trump(state, power)
            case Bid(power=power) if self.player.shrewd:
                return politics.bid(state, interests, power, options, rng)
            case Bid(power=power):
                return politics.plain_bid(state, interests, power, options)
            case Pick(power=power):
                return politics.pick(state, interests, power)
            case CarryOut():
                return politics.carry_out(state, interests, decision, options)
            case SendCorps(power=power) | SendAway(power=power):
                return diplomacy.general_to_send(state, power, options)
            case Vote():
                return diplomacy.vote(interests, options)
            case OfferPeace() | AnswerPeace():
                return PEACE if diplomacy.wants_peace(state, interests) else PASS
            case OfferReduction():
                return REDUCE if diplomacy.wants_to_reduce(state, interests) else PASS
            case Consent(guest=guest, host=host):
                return diplomacy.consent(state, interests, guest, host)
            case Displace():
                return options[0]  # The generals, so that they get the cities nearest the war.
            case SendHome(piece=piece):
                return housekeeping.site_for_general(state, piece.power, options)
            case PlaceSecondTrain():
                return housekeeping.site_for_general(state, PRUSSIA, options)
        return super().choice(rng)

    def interests(self, state: State) -> Interests:
        return interests_of(state, self.seats, watchful=self.player.farsighted)

    def _next_piece(self, options: tuple[Option, ...]) -> Option:
        """It moves the pieces of each of its seats on each map in turn, once the boxes are left."""
        state = self.state
        pieces = [state.edition.by_id[subject(option)] for option in options if " " in option]
        for piece in pieces:
            if state.at[piece.number] in state.board.entries and f"{MOVE} {piece.id}" in options:
                return f"{MOVE} {piece.id}"
        pieces = [piece for piece in pieces if piece.power not in state.sides.neutral]
        groups = {(state.seat_of(piece.power), map_with(state, piece)): piece for piece in pieces}
        for group in sorted(groups):
            if (option := self._campaign(groups[group]).next_piece(options)) != DONE:
                return option
        return DONE

    def _next_road(self, options: tuple[Option, ...]) -> Option:
        state, march = self.state, self.state.march
        assert march
        if march.path[-1] in state.board.entries or march.piece.power in state.sides.neutral:
            return STOP if STOP in options else options[0]
        option = self._campaign(march.piece).next_road()
        return option if option in options else STOP if STOP in options else options[0]

    def _cities_in(self, attack: Option) -> tuple[City, City]:
        ours, theirs = (self.state.edition.by_id[each] for each in subject(attack).split())
        return self.state.at[ours.number], self.state.at[theirs.number]

    def _campaign(self, piece: Piece) -> Campaign:
        state = self.state
        facts = self._theatre(state, state.seat_of(piece.power), map_with(state, piece))
        return Campaign(state, self._evaluation(facts))

    def _theatre(self, state: State, seat: Seat, on: Cities) -> Facts:
        whole = facts_of(state, seat, self.seats, by_suit=self.player.shrewd)
        return theatre(state, whole, self.interests(state), on)

    def _facts(self, state: State) -> Facts:
        """Those of the battle that is being fought, or else all that the seat has."""
        decision = self.state.asked[self.seat][0]
        if isinstance(decision, Retreat):
            return self._theatre(state, self.seat, map_at(state.board, decision.start))
        if state.battle:
            return self._theatre(state, self.seat, map_at(state.board, state.battle.sides[0].city))
        return facts_of(state, self.seat, self.seats, by_suit=self.player.shrewd)

    def _evaluation(self, facts: Facts) -> Evaluation:
        return evaluation_of(facts, farsighted=self.player.farsighted)
