"""The fields and secrets of a Prelude's piles, in either game."""

from collections.abc import Iterator
from typing import Any

from engine.prelude.state import PreludeCards
from saves.positions import Data
from tui.editor.fields import Field, Several
from tui.editor.form import PILE_HELP, POSITION, Form, pile

PRELUDE = ("prelude",)


def prelude_fields(
    form: Form[Any], section: str, seat: str, cards: PreludeCards, *, at_peace: bool
) -> Iterator[Field]:
    def field(label: str, key: str, size: int, *kinds: str) -> Field:
        values, usual = form.cards(seat, PRELUDE, *kinds), f"{size} unknown" if size else "none"
        path = POSITION, seat, key
        return Several(section, label, path, values, True, usual=usual, help=PILE_HELP)

    if at_peace:
        yield field("Prelude hand", "prelude_hand", cards.hand_size)
        yield field("Prelude deck", "prelude_deck", cards.deck_size)
    yield field("Armaments", "armaments", 0, "armament")
    yield field("Prelude played", "prelude_played", 0)


def leave_prelude_unknown(table: Data, cards: PreludeCards, *, at_peace: bool) -> None:
    """What is named nowhere is taken to be discarded."""
    own = cards.secrets
    if at_peace:
        table["prelude_deck"] = pile([own.top] if own and own.top else [], cards.deck_size)
    if not own:
        piles = {"prelude_hand": cards.hand_size, "armaments": cards.armaments}
        table |= {key: pile([], size) for key, size in piles.items() if key in table}
        table["prelude_discards"] = []
