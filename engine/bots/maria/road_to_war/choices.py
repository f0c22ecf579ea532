"""Which part of the bot answers each decision that Road to War adds."""

from collections.abc import Callable
from functools import partial

from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.marching.moving import first_option, single_moves
from engine.bots.maria.road_to_war import appraisal, marches, prelude, worths
from engine.bots.maria.road_to_war.arming import Arming, least_useful
from engine.bots.maria.road_to_war.last_bid import last_bid
from engine.core.contract import Option
from engine.core.machine import subject
from engine.maria.board import OFF_MAP
from engine.maria.movement import MOVE, Movement, NextRoad
from engine.maria.road_to_war.armaments import USE
from engine.maria.road_to_war.card import Instructed
from engine.maria.road_to_war.crisis_auction import LastBid
from engine.maria.road_to_war.discarding import Discard
from engine.maria.road_to_war.marches import ChooseMarcher
from engine.maria.road_to_war.uses.movement import ChooseForager, ChooseTrain
from engine.maria.stages import Stage
from engine.prelude.procedure import DISCARD_TOP, Play


def choice(thought: Deliberation, choose: Callable[[Deliberation], Option]) -> Option | None:
    """None for a decision of the advanced game, which `choose` answers."""
    state, options, rng, decision = thought.state, thought.options, thought.rng, thought.decision
    by_id = state.edition.by_id
    if isinstance(decision, Play) or DISCARD_TOP in options:
        return prelude.turn(state, thought.interests, options, rng, worths.whim(thought.skill.blur))
    match decision:
        case Instructed(instruction=instruction):
            worth = partial(appraisal.effect, state, thought.interests, instruction)
            whim = worths.whim(thought.skill.blur)
            return max(options, key=lambda each: worth(each) + whim * rng.random())
        case LastBid(power=power):
            return last_bid(state, thought.interests, power)
        case Discard(power=power):
            return f"{decision.verb} {least_useful(state, power).id}"
        case ChooseMarcher() | NextRoad() if state.stage is Stage.PRELUDE:
            ways = [way for gain, way in marches.weighed(thought) if gain > 0 or state.march]
            return first_option(state, tuple(ways), options)
        case Movement() | NextRoad() if state.haste:
            generals = (
                each for each in state.generals(state.haste[0]) if f"{MOVE} {each.id}" in options
            )
            if pieces := [state.march.piece] if state.march else [*generals]:
                found = (
                    way for _, way in single_moves(thought, pieces) if way.moves or state.march
                )
                return first_option(state, tuple(found), options)
        case ChooseForager():
            foragers = {option: by_id[subject(option)] for option in options}
            return max(
                options,
                key=lambda o: (state.is_face_down(foragers[o]), -state.troops[foragers[o].number]),
            )
        case ChooseTrain():
            return max(options, key=lambda each: state.at[by_id[subject(each)].number] == OFF_MAP)
    if any(option.startswith(USE) for option in options):
        return Arming(thought, choose).choice()
    return None
