"""Where Road to War joins the rules of the advanced game."""

from engine.core.box import Box
from engine.core.contract import Choice, Option, Seat
from engine.core.errors import Refusal
from engine.core.machine import Step
from engine.maria.advanced import edition as advanced
from engine.maria.advanced.rules import AdvancedRules
from engine.maria.board import City
from engine.maria.boxes.contents import Contents
from engine.maria.edition import Edition
from engine.maria.house_rules import Rulings
from engine.maria.politics.vocabulary import cards_in
from engine.maria.powers import POWER_BY_ID, PRELUDE_ORDER, Power
from engine.maria.road_to_war import armaments, course, marches, position
from engine.maria.road_to_war.uses.base import WHILE_MOVING
from engine.maria.road_to_war.view import RoadView
from engine.maria.road_to_war.vocabulary import ARMAMENT, HISTORY, prelude_card
from engine.maria.stages import Stage
from engine.maria.state import March, State
from engine.maria.view import View
from engine.prelude.state import Prelude, PreludeRules


class RoadRules(AdvancedRules):
    has_prelude = True
    position_keys = (*AdvancedRules.position_keys, *position.KEYS)
    power_keys = (*AdvancedRules.power_keys, *position.PILES)

    def set_up(self, state: State) -> None:
        super().set_up(state)
        rules = PreludeRules(discard_after_playing=state.edition.rulings.discard_after_playing)
        state.prelude = Prelude(len(PRELUDE_ORDER), rules)

    def restore(self, state: State, view: View) -> None:
        assert isinstance(view, RoadView)
        super().restore(state, view)
        state.prelude.tension = view.tension
        state.haste = (POWER_BY_ID[view.haste[0]], view.haste[1]) if view.haste else None

    def after_set_up(self) -> tuple[Step[State], ...]:
        return (course.BeginPrelude(),)

    def after_prelude_turn(self, state: State) -> None:
        course.after_turn(state)

    def after_news(self, state: State) -> None:
        course.settle_face_up_cards(state)

    # Marches (R10)

    def why_not_step(self, state: State, march: March, city: City) -> Refusal | None:
        if state.stage is Stage.PRELUDE:
            return marches.why_not_step(state, march, city)
        return super().why_not_step(state, march, city)

    def why_not_stop(self, state: State, march: March) -> Refusal | None:
        if state.stage is Stage.PRELUDE:
            return marches.why_not_stop(state, march)
        return super().why_not_stop(state, march)

    def spares(self, state: State, power: Power, fortress: City) -> bool:
        return state.stage is Stage.PRELUDE or super().spares(state, power, fortress)

    # Armaments (R7)

    def politics(self, state: State) -> tuple[Step[State], ...]:
        return armaments.ArmedAuction(), *super().politics(state)[1:]

    def duel(self, seat: Seat) -> Step[State]:
        return armaments.ArmedDuel(seat)

    def deeds(self, state: State, seat: Seat) -> tuple[Choice, ...]:
        offered = armaments.choices(state, state.moves_for(seat), WHILE_MOVING)
        return super().deeds(state, seat) + offered

    def why_not_deed(self, state: State, seat: Seat, option: Option) -> Refusal | None:
        if option.startswith(armaments.USE):
            return armaments.why_not_use(state, state.moves_for(seat), WHILE_MOVING, option)
        return super().why_not_deed(state, seat, option)

    def do_deed(self, state: State, option: Option) -> None:
        if option.startswith(armaments.USE):
            armaments.use(state, option)
        else:
            super().do_deed(state, option)


def build(box: Box, contents: Contents, rulings: Rulings) -> Edition:
    edition, cards = advanced.build(box, contents, rulings), cards_in(contents, HISTORY, ARMAMENT)
    edition.name, edition.rules = "road-to-war", RoadRules()
    edition.prelude_cards = {name: prelude_card(name, entry) for name, entry in cards}
    return edition
