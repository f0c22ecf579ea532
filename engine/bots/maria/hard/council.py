"""Recruits and votes: `normal`'s ways of judging, at the fitted prices."""

from engine.bots.maria import housekeeping
from engine.bots.maria.advanced import diplomacy
from engine.bots.maria.advanced import weights as advanced
from engine.bots.maria.advanced.interests import Interests, interests_of
from engine.bots.maria.hard import weights
from engine.bots.maria.hard.assets import A_CARD, has_pools
from engine.bots.maria.hard.judge import Judge
from engine.core.contract import Option
from engine.maria.advanced.election import Vote
from engine.maria.cards import worth
from engine.maria.winter import Recruit


def choice(judge: Judge) -> Option:
    state, options = judge.state, judge.options
    match judge.decision:
        case Recruit(power=power):
            style = weights.style_of(state.sides.patron[power], pools=has_pools(state))
            plenty = 1 + weights.SPARE_POINT * max(0, worth(state.hands[power]) - weights.FULL_HAND)
            temper = style.temper._replace(recruit=style.recruit * plenty)
            return housekeeping.recruits(state, power, options, temper)
        case Vote():
            return diplomacy.vote(_interests(judge), options)
    return judge.usual()


def _interests(judge: Judge) -> Interests:
    prices = judge.prices
    return interests_of(judge.state, judge.seats)._replace(
        marker=prices.marker,
        strength=tuple([each * A_CARD / advanced.CARD for each in prices.point]),
    )
