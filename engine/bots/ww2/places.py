"""Which spaces deserve a look."""

from collections.abc import Sequence

from engine.bots.ww2.survey import survey
from engine.core.contract import Option
from engine.core.machine import subject
from engine.ww2 import tableau
from engine.ww2.countries import Country
from engine.ww2.effects.fighting import Battle
from engine.ww2.effects.placing import Build, RebuildEach
from engine.ww2.effects.targeting import SPACE_OPTIONS, PickSpace
from engine.ww2.selectors import as_tuple
from engine.ww2.spaces import SPACE
from engine.ww2.state import State
from engine.ww2.windows import Window

_MOST_LIFTS = 3
_BITS = {option: 1 << space for space, option in enumerate(SPACE_OPTIONS)}


def likeliest_lifts(state: State, country: Country, options: Sequence[Option]) -> list[Option]:
    """The few pieces that would be missed least: by points, then by the supply that they carry."""

    def left_without(option: Option) -> tuple[int, int]:
        board = state.board.without_piece(country, SPACE[subject(option)])
        return board.star_points(country), board.supplied(country).bit_count()

    lifts = sorted([each for each in options if subject(each)], key=left_without, reverse=True)
    return [*lifts[:_MOST_LIFTS], *[each for each in options if not subject(each)]]


def likeliest_spaces(
    state: State, country: Country, options: Sequence[Option], count: int
) -> Sequence[Option]:
    """Those in which it has the most openings."""
    if len(options) <= count:
        return options
    found, board = survey(state), state.board
    ways = board.within(1, found.fronts[country].stars_near, country.team)
    places = [each for each in (*found.places[country], ways) if each]

    def openings_in(option: Option) -> int:
        return len([each for each in places if each & _BITS.get(option, 0)])

    return sorted(options, key=openings_in, reverse=True)[:count]


def useful_spaces(state: State, decision: PickSpace, options: Sequence[Option]) -> Sequence[Option]:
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
    waiting = tableau.answering(state, window, you)
    if any(card.owner is you and card not in state.used_this_turn for card in waiting):
        return options
    return [each for each in options if not idle & _BITS.get(each, 0)] or options[:1]
