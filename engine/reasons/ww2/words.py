"""How reasons name countries, pieces, spaces and other answers."""

from collections import Counter
from collections.abc import Sequence

from engine.core.contract import DONE, Asking
from engine.core.machine import subject
from engine.core.words import listed, plural
from engine.prelude.procedure import DISCARD_TOP
from engine.reasons.ww2 import reach
from engine.reasons.ww2.move import Move
from engine.ww2.board import Board
from engine.ww2.card import Card
from engine.ww2.countries import BY_SEAT, Country, Team, piece_in
from engine.ww2.effects.targeting import PickPiece
from engine.ww2.play_step import REALLOCATE
from engine.ww2.spaces import SPACE, Spaces, members, the

_MOST_NAMED = 3


def who(country: Country, you: Country) -> str:
    return "you" if country is you else country.short


def does(country: Country, you: Country, verb: str) -> str:
    return f"you {verb}" if country is you else f"{country.short} {verb}s"


def whose(country: Country, you: Country) -> str:
    return "your" if country is you else f"the {country.adjective}"


def home_of(board: Board, country: Country, you: Country) -> str:
    """`the Soviet home in Moscow`, but `the German home`."""
    where = the(board.home(country))
    return f"{whose(country, you)} home{'' if where == country.short else f' in {where}'}"


def side(team: Team) -> str:
    return f"the {team.title}"


def places(some: Spaces, last: str = "and") -> str:
    names = [the(space) for space in members(some)]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more spaces"]
    return listed(names, last)


def pieces_in(some: Spaces) -> str:
    """`army in Ukraine`, `pieces in Italy and the North Sea`."""
    nouns = [piece_in(space).noun for space in members(some)]
    noun = nouns[0] if len(set(nouns)) == 1 else "piece"
    return f"{plural(noun) if nouns[1:] else noun} in {places(some)}"


def pieces_at(board: Board, some: Spaces, you: Country) -> str:
    """`the Soviet army in Ukraine`, for the first country that stands there."""
    owner = board.countries_in(members(some)[0])[0]
    return f"{whose(owner, you)} {pieces_in(some & board.pieces[owner])}"


def prize(board: Board, country: Country, some: Spaces) -> str:
    if homes := some & reach.homes(board, country.enemy):
        return f"the enemy {'homes' if members(homes)[1:] else 'home'} in {places(homes)}"
    return f"the {'stars' if members(some)[1:] else 'star'} in {places(some)}"


def names(cards: Sequence[Card], last: str = "and") -> str:
    copies = Counter(cards).items()
    return listed((f"{n} {card.name} cards" if n > 1 else card.name for card, n in copies), last)


def title(move: Move, beside: Move) -> str:
    """An answer as a noun, by what tells it from the other one."""
    if not move.choices:
        return "the other answer"
    first, asking = move.choices[0], move.case.prompt.asking
    if first.id == DONE:
        return {Asking.MARK: "keeping the hand", Asking.CARD: "keeping it"}.get(asking, "stopping")
    if move.declines:
        return "passing"
    if first.id == DISCARD_TOP:
        return "digging"
    if first.id == REALLOCATE and beside.run[:1] != (REALLOCATE,):
        taken = move.cards("take")
        return f"reallocating for {names(taken)}" if taken else "reallocating"
    if (taken := move.cards("take")) and taken != beside.cards("take"):
        return f"taking {names(taken)}"
    own = [each for each in move.choices if each.id not in beside.run]
    aimed = next((each for each in own if each.place), None)
    where = the(SPACE[aimed.place]) if aimed and aimed.place else ""
    if first.id.startswith(("play ", "use ", "lay ")) and first.card and (where or first in own):
        name = move.card(first.card).name
        return f"{name} in {where}" if where else f"playing {name}" if beside.given else name
    if aimed:
        return f"{'lifting from' if aimed.id.startswith('lift ') else 'choosing'} {where}"
    verb = "putting back" if move.cards("bottom") else "giving up"
    if apart := list((Counter(move.given) - Counter(beside.given)).elements()):
        is_more = beside.given and not Counter(beside.given) - Counter(move.given)
        another = "another " if apart[0] in beside.given and not apart[1:] else ""
        return f"{verb} {another}{names(apart)}{' too' if is_more else ''}"
    if len(move.given) < len(beside.given) and set(move.run) - {DONE} <= set(beside.run):
        return f"{verb} only {names(move.given)}"
    if own and own[0].id.startswith("country "):
        country = BY_SEAT[subject(own[0].id)]
        piece = f"the {country.adjective} piece"
        return f"choosing {piece if isinstance(move.decision, PickPiece) else country.short}"
    return f'"{own[0].short}"' if own else "the other answer"
