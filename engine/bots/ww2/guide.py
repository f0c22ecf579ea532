"""Which options of a WW2 decision deserve a look, and which can only be guessed at."""

from collections.abc import Sequence
from functools import lru_cache

from engine.bots.ww2 import timing, weights
from engine.bots.ww2.appraisal import tension_worth
from engine.bots.ww2.evaluation import Evaluation
from engine.bots.ww2.housekeeping import Housekeeper, card_of
from engine.core.contract import DECLINING, DEFER, PASS, SKIP, Option, Seat
from engine.core.machine import subject
from engine.core.piles import ids, without
from engine.prelude import procedure
from engine.prelude.procedure import DISCARD_TOP
from engine.ww2 import tableau
from engine.ww2.card import BOLSTER, RULE, STATUS, Card
from engine.ww2.countries import BY_SEAT, CONTROLLED, Country
from engine.ww2.effects import control, deck, other_cards, prelude
from engine.ww2.effects.fighting import Battle
from engine.ww2.effects.placing import Build, RebuildEach, TakeUp
from engine.ww2.effects.supply import SuppliedThisTurn
from engine.ww2.effects.targeting import SPACE_OPTIONS, PickSpace
from engine.ww2.hand import Discard
from engine.ww2.parts import Effect
from engine.ww2.pending import PickCountry
from engine.ww2.pieces import LiftToPlace
from engine.ww2.play_step import PlayStep
from engine.ww2.reactions import React
from engine.ww2.reallocation import Fetch
from engine.ww2.selectors import as_tuple
from engine.ww2.spaces import SPACE
from engine.ww2.state import State
from engine.ww2.total_war import costs, recovering, searching
from engine.ww2.windows import Window

_MOST_FROM_A_PILE = 6
_MOST_LIFTS = 3
_BITS = {option: 1 << space for space, option in enumerate(SPACE_OPTIONS)}

# What these do depends on cards that the bot cannot see, or only shows in later turns.
_UNFORESEEABLE = (
    deck.StatusFromTop,
    deck.ReorderTop,
    deck.PutUnderDeck,
    deck.Draw,
    deck.DrawTo,
    other_cards.ReturnToDeck,
    prelude.PlayPreludeTop,
    prelude.PlayPreludeHand,
    prelude.Arm,
    recovering.RecoverAtAllysCost,
    searching.ResponseFromDiscards,
)


class WW2Guide:
    def __init__(self, now: State, country: Country, *, tidy: bool) -> None:
        """A bot that is not `tidy` never digs, and discards only to save a point."""
        self._country = country
        self._tidy = tidy
        self._evaluation = Evaluation(now, country)
        self._housekeeper = Housekeeper(self._evaluation.appraiser, country)

    def worth(self, state: State) -> float:
        return self._evaluation.worth(state)

    def candidates(self, state: State, seat: Seat) -> Sequence[Option]:
        """Declining comes first, so that it wins a tie."""
        decision, options = state.asked[seat]
        country = BY_SEAT[seat]
        if DEFER in options:  # It knows too little of a teammate's cards to wait for them.
            options = without(options, DEFER)
        if len(options) == 1:
            return options
        if country is not self._country:
            if isinstance(decision, React):
                return _expected_reaction(state, country, options)
            if decision.secret or country.team is not self._country.team:
                return options[:1]
        keeper = self._housekeeper
        match decision:
            case PickSpace():
                options = _useful_spaces(state, decision, options)
            case LiftToPlace():
                options = _likeliest_lifts(state, decision.owner, options)
            case TakeUp():
                options = _likeliest_lifts(state, country, options)
            case PlayStep():
                return self._plays(state, decision, options)
            case React():
                options = tuple([each for each in options if _is_timely(state, decision, each)])
            case Discard():
                return [keeper.discard(state, options, tidy=self._tidy)]
            case costs.PayShown():
                return [keeper.worst(state, options, "discard")]
            case costs.GiveUpStatus():
                return keeper.ranked(state, options)[-1:]
            case recovering.DiscardForAlly():
                return [keeper.discard_for(state, options, decision.use.you)]
            case Fetch():
                held = ids(state.hands[country])
                return [each for each in options if subject(each) not in held] or options
            case deck.PickForBottom():
                return [keeper.put_under_deck(state, options)]
            case deck.PickNextOnTop() | deck.PickStatus() | deck.PickToLay():
                return keeper.ranked(state, options)[:1]
            case prelude.PickArmament() | searching.PickFromPile() | searching.PickFromDeck():
                return keeper.ranked(state, options)[:1]
            case PickCountry() if _is_unforeseeable(decision.use.card.effect):
                return [max(options, key=lambda each: _need(state, BY_SEAT[subject(each)]))]
            case deck.MayDraw() | recovering.MayRecover() | recovering.PickHowMany():
                return options[:1]
            case other_cards.PlayAnother():
                return [SKIP, *keeper.ranked(state, options)[:_MOST_FROM_A_PILE]]
            case _ if DISCARD_TOP in options:
                playing = isinstance(decision, procedure.Play)
                if self._tidy and keeper.would_dig(state, before_playing=playing):
                    return [DISCARD_TOP]
                return [each for each in options if each != DISCARD_TOP]
        return options[::-1] if options[-1] in DECLINING else options

    def _plays(self, state: State, step: PlayStep, options: tuple[Option, ...]) -> list[Option]:
        """Never a withdrawal: a piece can be lifted at the moment when it is needed (B34)."""
        hand = state.hands[self._country]
        if step.reallocated and (fetched := f"play {hand[-1].id}") in options:
            return [fetched]
        idle = self._housekeeper.worst(state, options, "discard") if hand else PASS
        return [idle, *[each for each in options if each.startswith(("play ", "use "))]]

    def guess(self, state: State, seat: Seat, option: Option) -> float | None:
        country, evaluation = self._country, self._evaluation
        if seat != country.seat or not option.startswith(("play ", "use ")):
            return None
        card = card_of(state, country, option)
        laying = card.when is not None and option.startswith("play ")
        if laying or not _is_unforeseeable(card.effect):
            return None
        gain = evaluation.appraiser.one_use(card)
        price, hand = timing.card_price(state, country), state.hands[country]
        if card.kind is BOLSTER and card in hand:
            return gain - price - evaluation.keeping(card, hand) - evaluation.appraiser.costs(card)
        if option.startswith("use "):
            held = 0.0 if card.kind is STATUS else evaluation.holding(card)
            return gain - held - price * card.hand_cost
        if card.is_prelude:
            from_deck = card not in state.prelude.hands[country]
            return (
                gain
                + tension_worth(country) * card.tension
                - (weights.PRELUDE_CARD if from_deck else 0)
            )
        return gain - price - evaluation.keeping(card, hand) if card in hand else gain


@lru_cache(maxsize=2048)
def _is_unforeseeable(effect: Effect | None) -> bool:
    match effect:
        case control.InOrder(parts):
            return any(map(_is_unforeseeable, parts))
        case control.Let(_, inner) | deck.LayFromHand(inner):
            return _is_unforeseeable(inner)
    return isinstance(effect, _UNFORESEEABLE)


def _expected_reaction(state: State, country: Country, options: tuple[Option, ...]) -> list[Option]:
    """Others use the Statuses and air forces that all can see. Their other cards are invented."""
    for option in options[:-1]:
        card = card_of(state, country, option)
        if card.kind in (STATUS, RULE) and not _is_unforeseeable(card.effect):
            return [option]
    return [PASS]


def _need(state: State, teammate: Country) -> tuple[bool, int]:
    """An extra play is best given to one who has cards, and enemies at hand."""
    board = state.board
    enemies = board.reach(teammate) & board.held[teammate.enemy]
    return bool(state.hands[teammate]), enemies.bit_count()


def _is_timely(state: State, react: React, option: Option) -> bool:
    """Supply for one turn is for pieces that are cut off, just before they act or would go."""
    effect = None if option == PASS else card_of(state, react.country, option).effect
    if not isinstance(effect, SuppliedThisTurn):
        return True
    in_time = react.trigger.window in (Window.PLAY_START, Window.SUPPLY_START)
    return in_time and any(map(state.board.unsupplied, CONTROLLED[react.country]))


def _likeliest_lifts(
    state: State, country: Country, options: tuple[Option, ...]
) -> tuple[Option, ...]:
    """The few pieces that would be missed least: by points, then by the supply that they carry."""

    def left_without(option: Option) -> tuple[int, int]:
        board = state.board.without_piece(country, SPACE[subject(option)])
        return board.star_points(country), board.supplied(country).bit_count()

    lifts = sorted([each for each in options if subject(each)], key=left_without, reverse=True)
    return (*lifts[:_MOST_LIFTS], *[each for each in options if not subject(each)])


def _useful_spaces(
    state: State, decision: PickSpace, options: tuple[Option, ...]
) -> tuple[Option, ...]:
    """Leave out empty battles and rebuilds in place, unless a card is waiting to follow them."""
    board, you, part = state.board, decision.use.you, decision.parts[0]
    if isinstance(part, Battle):
        window, idle = Window.HAS_BATTLED, ~board.held[you.enemy]
    elif isinstance(part, Build):
        owner = decision.use.country(as_tuple(part.owners)[0])
        window, idle = Window.WAS_BUILT, board.pieces[owner]
    elif isinstance(decision.use.card.effect, RebuildEach):
        window, idle = Window.WAS_BUILT, state.board_at_turn_start.pieces[you]
    else:
        return options
    if any(_follows(state, card, you) for card in tableau.answering(state, window, you)):
        return options
    useful = [each for each in options if not idle & _BITS.get(each, 0)]
    return tuple(useful) or options[:1]


def _follows(state: State, card: Card, you: Country) -> bool:
    return card.owner is you and card not in state.used_this_turn
