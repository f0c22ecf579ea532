"""What is worth taking on the map, who can get at it, and what a card could do there now."""

from collections.abc import Iterator

from engine.ww2 import playing, reactions
from engine.ww2.board import Board
from engine.ww2.card import BASIC, Card
from engine.ww2.countries import EVERY_COUNTRY, MEMBERS, Country, Team
from engine.ww2.effects.fighting import Battle, Eliminate
from engine.ww2.effects.placing import Place
from engine.ww2.effects.targeting import OnSpace
from engine.ww2.parts import Use
from engine.ww2.selectors import Pieces
from engine.ww2.spaces import Spaces, members
from engine.ww2.state import State
from engine.ww2.triggers import AboutToBeRemoved, Battled, Built, InOwnTurn, Removed
from engine.ww2.turn import income
from engine.ww2.windows import Trigger, Window


def team(side: Team) -> list[Country]:
    return [each for each in EVERY_COUNTRY if each.team is side]


def team_income(state: State, side: Team) -> int:
    """Pieces without supply are left out, since they go before their country scores."""
    own = [each for each in state.edition.countries if each.team is side]
    if stranded := [(each, at) for each in own for at in members(state.board.unsupplied(each))]:
        state = state.copy()
        for country, space in stranded:
            state.board = state.board.without_piece(country, space)
    return sum(income(state, each) for each in own)


def homes(board: Board, side: Team) -> Spaces:
    return sum({1 << board.home(each) for each in MEMBERS[side]})


def prizes(board: Board, country: Country) -> Spaces:
    """The stars and enemy homes on which its side does not stand."""
    return (board.geography.stars[country] | homes(board, country.enemy)) & ~board.held[
        country.team
    ]


def possessions(board: Board, side: Team) -> Spaces:
    """A side's homes, and the stars that pay it."""
    found = homes(board, side) & ~board.held[1 - side]
    for each in team(side):
        found |= board.pieces[each] & board.geography.stars[each]
    return found


def reach_of(board: Board, side: Team) -> Spaces:
    found = 0
    for each in team(side):
        found |= board.reach(each)
    return found


def own_use(card: Card) -> Use | None:
    """For a card that its owner sets off himself, in his own turn."""
    if card.effect is None:
        return None
    if card.when is None:
        return playing.use_of(card)
    if isinstance(card.when, InOwnTurn):
        return Use(card, card.owner, Trigger(card.when.windows[-1], card.owner))
    return None


def could_act(state: State, card: Card) -> bool | None:
    """Whether it would do anything on this map, whatever it costs. None if it waits for others."""
    use = own_use(card)
    if use is None:
        return None
    if card.needs and not card.needs.holds(state, use):
        return False
    return not reactions.is_futile(state, use)


def points_of(state: State, card: Card) -> int:
    use = own_use(card)
    if use is None or card.effect is None or card.pick or not could_act(state, card):
        return 0
    return card.effect.points(state, use)


def targets_of(state: State, card: Card) -> Spaces:
    """Where it could put a new piece, or remove an enemy's."""
    use, board, you = own_use(card), state.board, card.owner
    if use is None or card.pick or not isinstance(card.effect, Place | Battle | Eliminate):
        return 0
    if card.needs and not card.needs.holds(state, use):
        return 0
    useful = ~board.held[you.team] if isinstance(card.effect, Place) else board.held[you.enemy]
    return card.effect.targets(state, use) & useful


def prizes_for(state: State, card: Card) -> Spaces:
    return targets_of(state, card) & prizes(state.board, card.owner)


def _fits(state: State, card: Card, triggers: Iterator[Trigger]) -> Spaces:
    assert card.when is not None
    fitting = (each for each in triggers if card.when.fits(state, Use(card, card.owner, each)))
    return sum({1 << each.space for each in fitting})


def answers_attacks(card: Card) -> bool:
    """Whether it waits for an attack on an army or navy of its side."""
    when = card.when
    if not isinstance(when, Battled | AboutToBeRemoved | Removed):
        return False
    return when.pieces.on_the_ground and not _is_about_enemies(card, when.pieces)


def _is_about_enemies(card: Card, pieces: Pieces) -> bool:
    return any(each in pieces.owners for each in MEMBERS[card.owner.enemy])


def guarded(state: State, card: Card, *, in_danger: bool = False) -> Spaces:
    """Where an attack on its side would set it off; `in_danger`, one that could be made now."""
    assert card.when is not None
    board, window, you = state.board, card.when.windows[0], card.owner
    attacks = (
        Trigger(window, enemy, space, friend, by_battle=True)
        for enemy in MEMBERS[you.enemy]
        for friend in team(you.team)
        for space in members(board.pieces[friend] & (board.reach(enemy) if in_danger else -1))
    )
    return _fits(state, card, attacks)


def soon_guarded(state: State, card: Card) -> Spaces:
    """Where it would be of use once its owner has built there, within two builds."""
    trial, board, you = state.copy(), state.board, card.owner
    for space in members(board.within(2, board.pieces[you], you.team) & ~board.held[you.enemy]):
        trial.board = trial.board.with_piece(you, space)
    return guarded(trial, card)


def ambushes(state: State, card: Card) -> Spaces | None:
    """Where an enemy could build now and so set it off. None if it waits for no such thing."""
    if not (isinstance(card.when, Built) and _is_about_enemies(card, card.when.pieces)):
        return None
    board, you = state.board, card.owner
    builds = (
        Trigger(Window.WAS_BUILT, enemy, space, enemy, first_time=_is_new(state, enemy, space))
        for enemy in MEMBERS[you.enemy]
        for space in members(board.reach(enemy) & ~board.held[you.team] & ~board.pieces[enemy])
    )
    return _fits(state, card, (each for each in builds if _could_answer(state, card, each)))


def _could_answer(state: State, card: Card, build: Trigger) -> bool:
    assert card.effect is not None
    built, use = state.copy(), Use(card, card.owner, build)
    built.board = state.board.with_piece(build.cause, build.space)
    return (not card.needs or card.needs.holds(built, use)) and card.effect.possible(built, use)


def is_forestalled(state: State, card: Card) -> bool:
    """Whether its owner already stands wherever it could put a piece."""
    use = own_use(card)
    if use is None or card.pick or not isinstance(card.effect, Place):
        return False
    targets = card.effect.targets(state, use)
    return bool(targets) and not targets & ~state.board.pieces[card.owner]


def _is_new(state: State, country: Country, space: int) -> bool:
    return not state.entered[country.team] >> space & 1


def set_off_by(state: State, card: Card, basic: Card) -> bool:
    """Whether that basic card, played now, could give this one its moment."""
    effect, you = basic.effect, card.owner
    if basic.kind is not BASIC or not isinstance(effect, OnSpace) or not card.when:
        return False
    window = Window.WAS_BUILT if isinstance(effect, Place) else Window.HAS_BATTLED
    if window not in card.when.windows:
        return False
    piece = you if isinstance(effect, Place) else None
    targets = members(effect.targets(state, playing.use_of(basic)))
    return bool(_fits(state, card, (Trigger(window, you, space, piece) for space in targets)))
