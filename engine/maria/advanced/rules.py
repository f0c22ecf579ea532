"""Where the advanced game joins the common rules."""

from engine.core.contract import Choice, Option, Seat
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Did, Weight
from engine.core.fields import Fields
from engine.core.machine import Step
from engine.core.words import listed
from engine.maria.advanced import pools, reduction
from engine.maria.advanced.battles import ScoreBattle
from engine.maria.advanced.endings import EndPolitics, EndStage
from engine.maria.advanced.restoring import restore
from engine.maria.advanced.sides import prussia_is_neutral, realign
from engine.maria.advanced.view import AdvancedView
from engine.maria.battle import Side
from engine.maria.board import Cities, City
from engine.maria.deals import promises, upkeep
from engine.maria.edition import Piece
from engine.maria.politics import tracks
from engine.maria.politics.bidding import Auction
from engine.maria.politics.settling import SettleTracks
from engine.maria.position import advanced as position
from engine.maria.powers import FRANCE, PRUSSIA, Power
from engine.maria.rules import Rules
from engine.maria.stages import Stage
from engine.maria.state import March, State
from engine.maria.view import View


class AdvancedRules(Rules):
    opening = Stage.POLITICS.value
    position_keys: tuple[str, ...] = position.KEYS
    power_keys: tuple[str, ...] = position.POWER_KEYS

    def set_up(self, state: State) -> None:
        """A1.5"""
        starts = tuple(track.start for track in state.edition.tracks.values())
        state.politics = state.politics._replace(tracks=starts)
        state.kept = tracks.held_boxes(state)
        realign(state)

    def read_sides(self, state: State, fields: Fields) -> None:
        position.read_sides(state, fields)

    def restore(self, state: State, view: View) -> None:
        assert isinstance(view, AdvancedView)
        restore(state, view)

    def begin(self, state: State) -> None:
        state.politics = state.politics._replace(votes=())
        state.dealings = state.dealings._replace(refused=(), drawn=(), just_refused=0)
        if state.stage in (Stage.POLITICS, Stage.WINTER):
            state.resting = ()
            state.politics = state.politics._replace(draws_less=(), sent_away=())
            state.kept = tracks.held_boxes(state)
        if state.stage is Stage.POLITICS:
            state.dealings = state.dealings._replace(proposed=())
            upkeep.drop_what_no_longer_holds(state)
        if PRUSSIA in state.sides.neutral and not prussia_is_neutral(state):
            state.emit(
                Did, None, Deed.ALLIANCE, "A12.5", "Prussia is no longer neutral", Weight.ACTION
            )
            realign(state)

    def politics(self, state: State) -> tuple[Step[State], ...]:
        return Auction(), SettleTracks(), EndPolitics()

    def end_of_stage(self) -> Step[State]:
        return EndStage()

    def income_change(self, state: State, power: Power) -> int:
        return tracks.income_change(state, power)

    def pay_subsidies(self, state: State, power: Power, cards: int) -> int:
        others = tuple(each for each in state.politics.draws_less if each is not power)
        state.politics = state.politics._replace(draws_less=others)  # It has been taken off.
        return upkeep.pay_subsidies(state, power, cards)

    def deeds(self, state: State, seat: Seat) -> tuple[Choice, ...]:
        if self.why_not_deed(state, seat, reduction.REDUCE):
            return ()
        return (reduction.reduce_choice(state),)

    def why_not_deed(self, state: State, seat: Seat, option: Option) -> Refusal | None:
        if option != reduction.REDUCE:
            return None
        if seat != state.seat_of(FRANCE):
            return Refusal("A13.1", "only France reduces its objectives")
        return reduction.why_not_reduce(state)

    def do_deed(self, state: State, option: Option) -> None:
        reduction.reduce(state)

    def why_not_step(self, state: State, march: March, city: City) -> Refusal | None:
        return promises.why_not_step(state, march, city) if state.dealings.deals else None

    def why_not_stop(self, state: State, march: March) -> Refusal | None:
        return promises.why_not_stop(state, march) if state.dealings.deals else None

    def barred_to_hussars(self, state: State, cities: Cities) -> dict[City, Refusal]:
        return promises.barred_to_hussars(state, cities)

    def spares(self, state: State, power: Power, fortress: City) -> bool:
        return promises.spares(state, power, fortress)

    def takes_turns(self, state: State) -> bool:
        return promises.takes_turns(state)

    def entered(self, state: State, piece: Piece, city: City) -> None:
        abroad = piece.power is PRUSSIA and not state.homes[PRUSSIA] >> city & 1
        if abroad and (news := pools.return_set_aside(state, PRUSSIA)):  # A12.4
            state.emit(Did, None, Deed.LOSE_MARKERS, "A12.4", f"Prussia marches out: {news}")

    def conquered(self, state: State, power: Power, fortress: City, before: list[Cities]) -> str:
        news = [pools.electors_news(state, before)]
        if state.sides.patron[power] is FRANCE and state.board.bohemia >> fortress & 1:
            news.append(pools.return_set_aside(state, FRANCE))  # A13.2
        return listed(filter(None, news))

    def after_battle(self, winner: Side, loser: Side) -> tuple[Step[State], ...]:
        return (ScoreBattle(winner, loser),)
