"""Which options of a decision deserve a look, and what is expected of other countries."""

from collections.abc import Sequence
from enum import Enum, auto

from engine.bots.ww2.hand import Hand
from engine.bots.ww2.net import Evaluation
from engine.bots.ww2.places import likeliest_lifts, likeliest_spaces, useful_spaces
from engine.bots.ww2.survey import BASICS, survey
from engine.core.contract import DECLINING, DEFER, DONE, PASS, SKIP, Option, Seat
from engine.core.machine import subject
from engine.core.piles import without
from engine.prelude.procedure import DISCARD_TOP
from engine.ww2.card import RULE, STATUS
from engine.ww2.countries import BY_SEAT, CONTROLLED, Country
from engine.ww2.effects.deck import PickForBottom, PickNextOnTop
from engine.ww2.effects.placing import TakeUp
from engine.ww2.effects.supply import SuppliedThisTurn
from engine.ww2.effects.targeting import PickSpace
from engine.ww2.hand import Discard
from engine.ww2.pieces import LiftToPlace
from engine.ww2.play_step import REALLOCATE, PlayStep
from engine.ww2.playing import playable
from engine.ww2.reactions import React
from engine.ww2.reallocation import Fetch, terms
from engine.ww2.state import State
from engine.ww2.total_war.costs import PayShown
from engine.ww2.total_war.recovering import DiscardForAlly
from engine.ww2.total_war.steps import owes_a_discard
from engine.ww2.windows import Window

_PARTING = Discard, PayShown, DiscardForAlly, PickForBottom
_PLACES_NOW, _PLACES_AHEAD = 3, 2


class Breadth(Enum):
    HASTY = auto()  # It tries few places, and offers to part only with cards of no use.
    USUAL = auto()
    THOROUGH = auto()  # It also tries skipping a place, and reallocating with no need.


class Candidates:
    def __init__(
        self, start: State, evaluation: Evaluation, breadth: Breadth, *, digs: bool
    ) -> None:
        """For all the decisions of one action, which begins at `start`."""
        self._start, self._country, self._hand = start, evaluation.country, Hand(start, evaluation)
        self._hasty, self._thorough = breadth is Breadth.HASTY, breadth is Breadth.THOROUGH
        self._digs, self._plays_left = digs, evaluation.clock.plays[evaluation.country]

    def at(self, state: State, seat: Seat) -> Sequence[Option]:
        """Declining comes first, so that it wins a tie."""
        decision, legal = state.asked[seat]
        country = BY_SEAT[seat]
        if len(legal) == 1:
            return legal
        if country is not self._country and (
            country.team is not self._country.team or isinstance(decision, (React, *_PARTING))
        ):
            return [_expected(state, country, legal)]
        options: Sequence[Option] = legal
        match decision:
            case PickSpace():
                options = useful_spaces(state, decision, legal)
                if not self._thorough and options[-1] == SKIP:
                    options = options[:-1] or options
                if self._hasty:
                    count = _PLACES_NOW if state is self._start else _PLACES_AHEAD
                    options = likeliest_spaces(state, decision.use.you, options, count)
            case PlayStep():
                return self._plays(state, decision, legal)
            case React():  # It knows too little of a teammate's cards to defer to them.
                options = [
                    each for each in legal if each != DEFER and _is_timely(state, decision, each)
                ]
            case _ if isinstance(decision, _PARTING):
                return self._hand.parting(state, self.partings(state, legal))
            case LiftToPlace():
                options = likeliest_lifts(state, decision.owner, legal)
            case TakeUp():
                options = likeliest_lifts(state, country, legal)
            case Fetch():
                wanted = self._fetches(state)
                options = [each for each in legal if each in wanted] or legal
            case PickNextOnTop() if country is self._country:
                return [self._hand.best_to_draw(state, legal)]
            case _ if DISCARD_TOP in legal and not (self._digs and state is self._start):
                options = without(legal, DISCARD_TOP)
        return options[::-1] if options[-1] in DECLINING else options

    def _plays(self, state: State, step: PlayStep, options: Sequence[Option]) -> list[Option]:
        """Never a withdrawal: a piece can be lifted at the moment when it is needed (B34)."""
        country = self._country
        if step.reallocated and (fetched := f"play {state.hands[country][-1].id}") in options:
            return [fetched]
        found = [each for each in options if each.startswith(("play ", "use "))]
        discards = [each for each in options if each.startswith("discard ")]
        if not discards:
            found.insert(0, PASS)
        elif spare := self._spare(state, discards, only_dead=self._hasty) if found else discards:
            found = self._hand.parting(state, spare) + found
        if REALLOCATE in options and (wanted := self._fetches(state)):
            piles = {False, terms(state, country).from_discards}
            if any(
                each in wanted for pile in piles for each in Fetch(country, pile).options(state)
            ):
                found.append(REALLOCATE)
        return found

    def partings(self, state: State, legal: Sequence[Option]) -> Sequence[Option]:
        """All that deserve a look, where `at` gives only the likeliest."""
        country = self._country
        if not (isinstance(state.asked[country.seat][0], Discard) and DONE in legal):
            return legal
        if not owes_a_discard(state):
            return [*self._spare(state, legal, only_dead=self._hasty), DONE]
        if len(state.hands[country]) + len(state.decks[country]) > self._plays_left:
            return legal
        return [*self._spare(state, legal, only_dead=True), DONE]

    def _spare(self, state: State, options: Sequence[Option], *, only_dead: bool) -> list[Option]:
        """Those that name a card with which it might part of its own accord."""
        country, found = self._country, survey(state)
        hand = state.hands[country]
        if only_dead:
            ids = {card.id for card in found.spare_cards(country, hand)}
        else:
            pressing = {each.needs for each in found.openings(country) if each.is_pressing}
            ids = {card.id for card in hand if card.id not in pressing or hand.count(card) > 1}
        return [each for each in options if subject(each) in ids]

    def _fetches(self, state: State) -> list[Option]:
        """What a reallocation could be for: a card that it lacks, and could play at once."""
        country = self._country
        cards, hand = state.edition.cards[country], self._start.hands[country]
        openings = survey(state).openings(country)
        is_stuck = not any(card.id == each.needs for each in openings for card in hand)
        pressing = {
            each.needs for each in openings if each.is_pressing or (is_stuck and each.is_progress)
        }
        wanted = [each for each in BASICS if each in cards and (self._thorough or each in pressing)]
        return [
            f"take {each}"
            for each in wanted
            if cards[each] not in hand and playable(state, cards[each])
        ]


def _expected(state: State, country: Country, options: Sequence[Option]) -> Option:
    """Others use the Statuses and air forces that all can see. Their other cards are invented."""
    if isinstance(state.asked[country.seat][0], React):
        cards = state.edition.cards[country]
        uses = (each for each in options if subject(each))
        return next((each for each in uses if cards[subject(each)].kind in (STATUS, RULE)), PASS)
    return options[-1] if options[-1] in DECLINING else options[0]


def _is_timely(state: State, react: React, option: Option) -> bool:
    """Supply for one turn is for pieces that are cut off, just before they act or would go."""
    card = state.edition.cards[react.country].get(subject(option))
    if not (card and isinstance(card.effect, SuppliedThisTurn)):
        return True
    in_time = react.trigger.window in (Window.PLAY_START, Window.SUPPLY_START)
    return in_time and any(map(state.board.unsupplied, CONTROLLED[react.country]))
