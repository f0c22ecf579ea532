"""How reasons name countries, pieces, spaces and other answers."""

from collections import Counter
from collections.abc import Sequence

from engine.core.contract import DONE, Asking
from engine.core.words import counted, listed, plural
from engine.prelude.procedure import DISCARD_TOP
from engine.reasons.ww2.move import Move
from engine.ww2.card import Card
from engine.ww2.countries import Country, Team, piece_in
from engine.ww2.effects.placing import Place
from engine.ww2.play_step import REALLOCATE
from engine.ww2.spaces import SPACE, Spaces, members, the

_MOST_NAMED = 3


def who(country: Country, you: Country) -> str:
    return "you" if country is you else country.short


def does(country: Country, you: Country, verb: str) -> str:
    return f"you {verb}" if country is you else f"{country.short} {verb}s"


def whose(country: Country, you: Country) -> str:
    return "your" if country is you else f"the {country.adjective}"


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


def aim(card: Card, some: Spaces) -> str:
    """What a card could do with these prizes: `take Ukraine or Italy`."""
    return f"{'take' if isinstance(card.effect, Place) else 'attack'} {places(some, 'or')}"


def names(cards: Sequence[Card], last: str = "and") -> str:
    copies = Counter(cards).items()
    return listed((f"{n} {card.name} cards" if n > 1 else card.name for card, n in copies), last)


def out_of(count: int, cards: int) -> str:
    """`only 2 of the 9 cards`."""
    if count == cards:
        return {1: "the one card", 2: "both cards"}.get(cards, f"all {cards} cards")
    only = "only " if 0 < 3 * count < cards else ""
    return f"{only}{count or 'none'} of the {counted(cards, 'card')}"


def title(move: Move, beside: Move) -> str:
    """An answer as it stands after `after`, by what tells it from the other one."""
    if not move.choices:
        return "the other answer"
    first, asking = move.choices[0], move.case.prompt.asking
    if first.id == DONE:
        return {Asking.MARK: "keeping all", Asking.CARD: "keeping the card"}.get(asking, "stopping")
    if move.declines:
        return "passing"
    if first.id == DISCARD_TOP:
        return "digging"
    if first.id == REALLOCATE and beside.run[:1] != (REALLOCATE,):
        return "reallocating"
    if (taken := move.cards("take")) and taken != beside.cards("take"):
        return f"taking {names(taken)}"
    own = [each for each in move.choices if each.id not in beside.run]
    aimed = next((each for each in own if each.place), None)
    where = the(SPACE[aimed.place]) if aimed and aimed.place else ""
    if first.id.startswith(("play ", "use ", "lay ")) and first.card and (where or first in own):
        name = move.card(first.card).name
        return f"{name} in {where}" if where else name
    if aimed:
        return f"{'lifting from' if aimed.id.startswith('lift ') else 'choosing'} {where}"
    given, others = move.cards("discard", "bottom"), beside.cards("discard", "bottom")
    if apart := list((Counter(given) - Counter(others)).elements()):
        return f"giving up {names(apart)}" if len(apart) < _MOST_NAMED else "the other discards"
    return f'"{own[0].short}"' if own else "the other answer"
