"""Recruits, politics and the Prelude: `normal`'s ways of judging, at the fitted prices."""

from engine.bots.maria import housekeeping
from engine.bots.maria import weights as common
from engine.bots.maria.advanced import diplomacy, politics
from engine.bots.maria.advanced import weights as advanced
from engine.bots.maria.advanced.interests import Interests, interests_of
from engine.bots.maria.hard import weights
from engine.bots.maria.hard.assets import A_CARD
from engine.bots.maria.hard.judge import Judge
from engine.bots.maria.road_to_war import prelude
from engine.core.contract import Option
from engine.core.machine import subject
from engine.maria.advanced.election import Vote
from engine.maria.politics.bidding import Bid
from engine.maria.politics.picking import CarryOut, Pick
from engine.maria.road_to_war.armaments import USE
from engine.maria.road_to_war.decks import CARDS
from engine.maria.winter import Recruit
from engine.prelude.procedure import DISCARD_TOP, Play


def choice(judge: Judge) -> Option:
    state, decision, options = judge.state, judge.decision, judge.options
    match decision:
        case Recruit(power=power):
            patron, prices = state.sides.patron[power], judge.prices
            troop = weights.RECRUIT * min(
                6, prices.troop[patron] / prices.point[patron] * weights.OWN_CARDS
            )
            temper = common.ATTACKER._replace(recruit=troop)
            return housekeeping.recruits(state, power, options, temper)
        case Bid(power=power) if weights.POLITICS:
            plain = tuple([option for option in options if not option.startswith(USE)])
            interests = _interests(judge, advanced.POINTS[power] / judge.prices.point[power])
            return politics.bid(state, interests, power, plain, judge.rng)
        case Pick(power=power) if weights.POLITICS:
            return politics.pick(state, _interests(judge), power)
        case CarryOut() if weights.POLITICS:
            return politics.carry_out(state, _interests(judge), decision, options)
        case Vote():
            return diplomacy.vote(_interests(judge), options)
        case Play():
            usual, worths = judge.usual(), prelude_worths(judge)
            return (
                usual
                if usual == DISCARD_TOP
                else max(worths, key=worths.__getitem__, default=usual)
            )
    return judge.usual()


def prelude_worths(judge: Judge) -> dict[Option, float]:
    """Of each card that may be played."""
    interests, plays = _interests(judge), filter(subject, judge.options)
    return {each: _worth_of(judge.state, interests, CARDS[subject(each)]) for each in plays}


def _interests(judge: Judge, scale: float = 1.0) -> Interests:
    prices = judge.prices
    return interests_of(judge.state, judge.seats)._replace(
        marker=tuple([scale * each for each in prices.marker]),
        strength=tuple([scale * each * A_CARD / advanced.CARD for each in prices.point]),
    )


def _worth_of(state, interests, card):
    rise = state.prelude.tension_after(card.tension) - state.prelude.tension
    return prelude.card_worth(state, interests, card) + rise * politics.tension_worth(state, card.owner)
