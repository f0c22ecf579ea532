"""Decisions that the evaluation settles at one look: where a piece goes, and how many recruits."""

from collections.abc import Sequence

import numpy as np

from engine.bots.maria import housekeeping
from engine.bots.maria.beliefs import A_CARD
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.evaluation.changes import HANDS, add_points
from engine.bots.maria.evaluation.situation import Situation, joined, situation_of
from engine.bots.maria.evaluation.terrain import SUIT_NUMBERS
from engine.bots.maria.worths import TROOPS_TO_RETURN
from engine.core.bits import members
from engine.core.contract import PASS, Option
from engine.core.machine import subject
from engine.maria.board import OFF_MAP
from engine.maria.conquest import SettleQuestions
from engine.maria.edition import Piece
from engine.maria.income import SUBSIDY
from engine.maria.new_troops import evenly
from engine.maria.places import city_in
from engine.maria.powers import BAVARIA, FRANCE, Power
from engine.maria.reentry import open_sites
from engine.maria.retreat import Retreat
from engine.maria.troops import room
from engine.maria.winter import TROOP_PRICE

Worths = dict[Option, float]


def _worths(thought: Deliberation, options: Sequence[Option], batch: Situation) -> Worths:
    return dict(zip(options, thought.evaluation.log_odds(batch).tolist(), strict=True))


def sites(thought: Deliberation, piece: Piece) -> Worths:
    """For a piece that is put down."""
    options = thought.options
    batch = thought.evaluation.now.varied(len(options), "at", "troops")
    batch.at[piece.number] = [city_in(thought.state, option) for option in options]
    if piece.rank:
        batch.troops[piece.number] = np.maximum(batch.troops[piece.number], TROOPS_TO_RETURN)
    return _worths(thought, options, batch)


def retreats(thought: Deliberation, retreat: Retreat) -> Worths:
    afterwards = []
    for option in thought.options:
        retreat.choose(state := thought.state.copy(), option)
        if not state.battles:
            SettleQuestions().run(state)
        afterwards.append(situation_of(state, thought.seats))
    return _worths(thought, thought.options, joined(afterwards))


def subsidies(thought: Deliberation) -> Worths:
    batch = thought.evaluation.now.varied(2, *HANDS)
    for place, power in enumerate((BAVARIA, FRANCE)):
        add_points(batch, place, power, A_CARD, None)
    return _worths(thought, (SUBSIDY, PASS), batch)


def recruits(thought: Deliberation, power: Power) -> Worths:
    """Each number is paid for with the least useful cards, and brings back whom it can."""
    state, options = thought.state, thought.options
    batch = thought.evaluation.now.varied(len(options), "at", "troops", *HANDS)
    payments, space = housekeeping.payments(state, power), room(state, power)
    fallen = [
        (general, members(open_sites(state, general)))
        for general in state.edition.generals[power]
        if state.at[general.number] == OFF_MAP and open_sites(state, general)
    ]
    for place, option in enumerate(options):
        troops = 0 if option == PASS else int(subject(option))
        for card in housekeeping.least_useful(payments, troops * TROOP_PRICE):
            add_points(batch, place, power, -card.value, SUIT_NUMBERS.get(card.suit))
        takers = [each.number for each in state.generals(power)]
        for general, cities in fallen[: troops // TROOPS_TO_RETURN + (troops > space)]:
            batch.at[general.number, place] = cities[len(takers) % len(cities)]
            takers.append(general.number)
        for taker in evenly([state.troops[each] for each in takers], troops) if takers else ():
            batch.troops[takers[taker], place] += 1
    return _worths(thought, options, batch)
