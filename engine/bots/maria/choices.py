"""Which part of the bot answers each kind of decision."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from engine.bots.maria import diplomacy, fighting, housekeeping, placing, politics
from engine.bots.maria.bargains import answering, proposing
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.hussars import best_hussar
from engine.bots.maria.marching import moving
from engine.bots.maria.road_to_war import choices as road_to_war
from engine.bots.maria.skill import EASY, HASTY, NORMAL, Skill
from engine.core.contract import DONE, PASS, Game, Option, Seat
from engine.core.machine import subject
from engine.maria.advanced.displacement import Displace, SendHome
from engine.maria.advanced.election import Vote
from engine.maria.advanced.peace import (
    PEACE,
    AnswerPeace,
    OfferPeace,
    PlaceSecondTrain,
    second_train,
)
from engine.maria.advanced.reduction import REDUCE, OfferReduction
from engine.maria.board import City
from engine.maria.combat import ChooseBattle, Duel
from engine.maria.hussars import PlaceHussar
from engine.maria.income import OfferSubsidy
from engine.maria.movement import Movement, NextRoad
from engine.maria.new_troops import ShareOut
from engine.maria.payment import Pay
from engine.maria.politics.bidding import Bid, NameTrump
from engine.maria.politics.corps import SendAway, SendCorps
from engine.maria.politics.picking import CarryOut, Pick
from engine.maria.reentry import AnotherTrain, ChooseSite
from engine.maria.retreat import Retreat
from engine.maria.shared_stage import Consent
from engine.maria.stacks import ChooseCommander
from engine.maria.stages import Stage
from engine.maria.state import State
from engine.maria.supply import PAY, ChooseSupplied, PayOrStarve
from engine.maria.winter import Recruit, Return


@dataclass(frozen=True, slots=True)
class Level:
    skill: Skill

    def __call__(self, game: Game[Any, Any], state: State, seat: Seat, rng: Random) -> Option:
        thought = Deliberation(game, state, seat, rng, self.skill)
        if answers := game.answers(state, seat):
            return answering.answer(thought, answers)
        option = proposing.withdrawal(thought) or choice(thought)
        return proposing.proposal(thought, option) or option


BOTS = {"easy": Level(EASY), "normal": Level(NORMAL)}


def usual_choice(thought: Deliberation, state: State, seat: Seat, rng: Random) -> Option:
    """What `normal` would do in a state that this player imagines. An offer waits."""
    skill = HASTY._replace(net=thought.skill.net)
    imagined = replace(
        thought, state=state, seat=seat, rng=rng, skill=skill, settled=thought.interests
    )
    if seat not in state.asked:
        return answering.answer(imagined, imagined.options)
    return choice(imagined)


def choice(thought: Deliberation) -> Option:
    options = thought.options
    if len(options) == 1:
        return options[0]
    if thought.state.prelude.decks and (option := road_to_war.choice(thought, choice)):
        return option
    if worths := rated(thought):
        best: Option = thought.best(worths)
        return best
    return _at_war(thought) or _in_politics(thought)


def rated(thought: Deliberation) -> dict[Option, float]:
    """The log odds of winning after each option, where one look tells them."""
    match decision := thought.decision:
        case Duel():
            return {run[0]: worth for run, worth in fighting.plays(thought).items()}
        case Retreat():
            return placing.retreats(thought, decision)
        case ChooseSite(piece=piece) | SendHome(piece=piece):
            return placing.sites(thought, piece)
        case PlaceSecondTrain():
            return placing.sites(thought, second_train(thought.state))
        case Recruit(power=power):
            return placing.recruits(thought, power)
        case OfferSubsidy():
            return placing.subsidies(thought)
    return {}


def has_held_out(state: State) -> bool:
    """M15.3: nobody moves after this."""
    return bool(state.targets) and (state.turn, state.stage) == (state.edition.turns, Stage.AUSTRIA)


def _at_war(thought: Deliberation) -> Option | None:
    state, options = thought.state, thought.options
    match thought.decision:
        case Movement() if has_held_out(state):
            return DONE
        case Movement() | NextRoad():
            return moving.next_option(thought)
        case ChooseBattle():
            return max(options, key=lambda option: _lead_in(thought, option))
        case PlaceHussar():
            return best_hussar(state, thought.interests, in_pairs=thought.skill.pairs > 0)
        case Pay(power=power, bill=bill, paid=paid):
            return f"pay {housekeeping.card_to_pay(state, power, bill - paid).id}"
        case Return(power=power, troops=troops):
            return housekeeping.general_to_return(state, power, troops, options)
        case ShareOut():
            return housekeeping.troop_taker(state, options, thought.rng)
        case AnotherTrain():
            return DONE
        case ChooseCommander(city=city):
            return max(options, key=lambda option: _points(thought, subject(option), city))
        case PayOrStarve():
            return PAY
        case ChooseSupplied():
            return max(options, key=lambda option: housekeeping.hunger(state, option))
    return None


def _in_politics(thought: Deliberation) -> Option:
    state, options = thought.state, thought.options
    match decision := thought.decision:
        case NameTrump(power=power):
            return politics.trump(state, power)
        case Bid(power=power):
            return politics.bid(state, thought.interests, power, options, thought.rng)
        case Pick(power=power):
            return politics.pick(state, thought.interests, power)
        case CarryOut():
            return politics.carry_out(state, thought.interests, decision, options)
        case SendCorps(power=power) | SendAway(power=power):
            return diplomacy.general_to_send(state, power, options)
        case Vote():
            return diplomacy.vote(thought.interests, options)
        case OfferPeace() | AnswerPeace():
            return PEACE if diplomacy.wants_peace(state, thought.interests) else PASS
        case OfferReduction():
            return REDUCE if diplomacy.wants_to_reduce(state, thought.interests) else PASS
        case Consent(guest=guest, host=host):
            return diplomacy.consent(state, thought.interests, guest, host)
        case Displace():
            return options[0]  # The generals, so that they get the cities nearest the war.
    raise NotImplementedError(f"no bot answers {type(decision).__name__}")


def _points(thought: Deliberation, general: str, city: City) -> float:
    judge, power = thought.evaluation, thought.state.edition.by_id[general].power
    return float(judge.now.points[power, judge.terrain.suits[city], 0])


def _lead_in(thought: Deliberation, attack: Option) -> float:
    """The surest battle comes first: if it is won, others against that force lapse."""
    state, troops, strengths = thought.state, thought.evaluation.now.troops[:, 0], []
    for general in subject(attack).split():
        city = state.at[state.edition.by_id[general].number]
        force = [each.number for each in state.forces[city]]
        strengths.append(float(troops[force].sum()) + _points(thought, general, city))
    return strengths[0] - strengths[1]
