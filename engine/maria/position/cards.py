"""The cards of a position. A card is `7h`, `7♥` or `7 of hearts`; `7h/2` names its deck too."""

from typing import Any

from engine.core.errors import BadInputError
from engine.core.fields import Fields
from engine.core.names import Names
from engine.core.positions import pile
from engine.maria.cards import DECK_COUNT, DECKS, FACES, RESERVE, SUITS, Card, Pile
from engine.maria.piles import draw, pile_number
from engine.maria.state import State

_DECK_NUMBERS = {str(deck + 1): deck for deck in range(DECK_COUNT)}
_EVERY_CARD = sum(map(len, DECKS))
_SIGNS = str.maketrans({sign: suit[0] for suit, sign in SUITS.items()})
_NAMES = Names(
    "card",
    (
        (card, [card.id, "r" if card.id == RESERVE else f"{card.value} of {card.suit}"])
        for card in FACES.values()
    ),
)

_Named = dict[int, str]  # By their places in a list.


def copies(name: str) -> list[Card]:
    """The cards that a name may mean, lowest deck first."""
    face, slash, deck = map(str.strip, name.partition("/"))
    card = _NAMES.find(face.translate(_SIGNS))
    if slash and deck not in _DECK_NUMBERS:
        raise BadInputError(f"the deck in {name[:60]!r} is not one of 1 to {DECK_COUNT}")
    decks = [_DECK_NUMBERS[deck]] if slash else range(DECK_COUNT)
    return [card._replace(deck=each) for each in decks]


def read_cards(state: State, fields: Fields, powers: list[Fields]) -> None:
    """Unknown cards are dealt from those not named. What is left of them goes under the pile."""
    table = fields.table("cards", ("pile", "discards", "decks_used", "reshuffled"))
    typed = [_hand(powers[power], state.edition.hands[power]) for power in state.powers]
    entries = [(powers[power], "hand", typed[power][0]) for power in state.powers]
    entries += [(power, key, _named(power, key)) for key in ("saved", "bluff") for power in powers]
    entries += [(table, key, _named(table, key)) for key in ("pile", "discards")]
    left = [card for deck in DECKS for card in deck]
    *hands, top, discards = _take(entries, left)
    state.hands = [tuple(sorted(hand)) for hand in hands[: len(powers)]]
    state.saved = tuple(hands[len(powers) : 2 * len(powers)])
    _keep_bluffs(state, powers, hands[2 * len(powers) :])
    for card in discards:
        state.discards[card.deck] += (card,)
    named = [card.deck + 1 for cards in (*hands, top, discards) for card in cards]
    state.decks_used = max([table.number("decks_used", 0, 0, DECK_COUNT), *named])
    if rest := [card for card in left if card.deck < state.decks_used]:
        state.pile = state.shuffle(rest)
    groups = table.texts("reshuffled")
    with table.blaming("reshuffled"):
        if sum(len(group.split()) or 1 for group in groups) > _EVERY_CARD:
            raise BadInputError("it names more cards than the decks hold (M5.1)")
        state.reshuffled = tuple(
            frozenset(copies(name)[0] for name in group.split()) for group in groups
        )
    for power in state.powers:
        _, unknown = typed[power]
        if unknown > len(state.pile) + sum(map(len, DECKS[state.decks_used :])):
            raise powers[power].error("hand", "too few cards are left to deal it (M5.1)")
        draw(state, power, unknown)
    state.pile = top + state.pile


def _keep_bluffs(state: State, tables: list[Fields], piles: list[Pile]) -> None:
    for table, cards in zip(tables, piles, strict=True):
        if cards[1:] or (cards and not state.edition.rulings.political_gambit):
            cause = "a bluff stays on the display only by the Political Gambit, and only one (A5.5)"
            raise table.error("bluff", cause)
    bluffs = ((power, card) for power in state.powers for card in piles[power])
    state.politics = state.politics._replace(bluffs=tuple(bluffs))


def _hand(table: Fields, usual: int) -> tuple[_Named, int]:
    """The cards that are named, and how many more are unknown."""
    cards = list(pile(table, "hand", _EVERY_CARD, usual))
    named = {place: name for place, name in cards if name is not None}
    return named, len(cards) - len(named)


def _named(table: Fields, key: str) -> _Named:
    return dict(enumerate(table.texts(key)))


def _take(entries: list[tuple[Fields, str, _Named]], left: list[Card]) -> list[Pile]:
    """The cards of each entry, taken out of `left`. Those that name their deck go first."""
    taken: list[dict[int, Card]] = [{} for _ in entries]
    for with_deck in (True, False):
        for (table, key, written), cards in zip(entries, taken, strict=True):
            for place, name in written.items():
                if ("/" in name) == with_deck:
                    with table.blaming(key, place):
                        cards[place] = _take_one(name, left)
    return [tuple(cards[place] for place in sorted(cards)) for cards in taken]


def _take_one(name: str, left: list[Card]) -> Card:
    for card in copies(name):
        if card in left:
            left.remove(card)
            return card
    raise BadInputError(f"{name[:60]!r} is named more often than the decks hold it (M5.1)")


def written(cards: Pile) -> list[str]:
    return [f"{card.id}/{card.deck + 1}" for card in cards]


def write_cards(state: State) -> dict[str, Any]:
    table: dict[str, Any] = {
        "decks_used": state.decks_used,
        "pile": written(state.pile),
        "discards": written(sum(state.discards, ())),
    }
    bluffs = tuple(card for _, card in state.politics.bluffs)
    unspent = sorted(sum((*state.hands, *state.saved, bluffs), state.pile))
    groups: list[Pile] = [()] * len(state.reshuffled)
    for card in unspent:
        if (number := pile_number(state, card) - DECK_COUNT) >= 0:
            groups[number] += (card,)
    if any(groups):
        table["reshuffled"] = [" ".join(written(group)) for group in groups if group]
    return table
