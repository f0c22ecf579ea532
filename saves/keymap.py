"""The actions whose keys can be changed, and the checking of a player's choices."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from engine.core.errors import BadInputError
from engine.core.fields import Fields, shown
from engine.core.names import names_of
from engine.core.words import listed

LETTERS = "asdfghjklwertASDFGHJKLWERT"
"""Those of the lit places."""


class Binding(NamedTuple):
    key: str
    does: str
    yields: bool = False  # Stored settings may use its key for another action, which keeps it.


ACTIONS = {
    "pass": Binding("p", "Pass, or finish this phase"),
    "pass_turn": Binding("P", "Pass every reaction in this turn"),
    "discard": Binding("x", "Discard"),
    "undo": Binding("u", "Undo"),
    "hint": Binding("i", "Hint, or the coach"),
    "why_not": Binding("y", "Why not?"),
    "find": Binding("/", "Find a place"),
    "roam": Binding("m", "Roam the map"),
    "overlay": Binding("v", "Next overlay"),
    "zoom": Binding("z", "Zoom"),
    "whole_map": Binding("Z", "Let the map fill the window", yields=True),
    "next_moment": Binding(".", "Show the next moment since my turn", yields=True),
    "last_moment": Binding(",", "Show the moment before", yields=True),
    "eleventh": Binding("[", "Select the eleventh card", yields=True),
    "twelfth": Binding("]", "Select the twelfth card", yields=True),
    "cards": Binding("o", "All cards that I may see"),
    "armies": Binding("C", "Every general, with his town", yields=True),
    "log": Binding("n", "The whole log"),
    "deals": Binding("b", "Deals"),
    "chat": Binding("c", "Chat"),
    "orders": Binding("M", "Standing orders"),
    "force_march": Binding(">", "Force march"),
    "stack": Binding("&", "Move a stack together", yields=True),
    "transfer": Binding("X", "Transfer troops"),
    "train": Binding("B", "Bring back a train"),
    "armament": Binding("U", "Use an Armament"),
    "retry": Binding("N", "Start a lesson again"),
    "faster": Binding("+", "Show others' moves faster"),
    "slower": Binding("-", "Show others' moves slower"),
    "reference": Binding("#", "Look up a card, rule or place"),
    "palette": Binding(":", "All commands"),
    "help": Binding("?", "Help"),
    "menu": Binding("q", "Menu"),
}

NAMED_KEYS = (
    *(f"f{number}" for number in range(1, 13)),
    *(f"ctrl+{each}" for each in "abdefgklnortvwxy"),
)

_ALLOWED = (
    f"one character that is no digit, = or letter of a place ({LETTERS[:13]}, or their capitals), "
    "f1 to f12, or a key such as ctrl+g"
)


def checked_key(written: object) -> str:
    name = "".join(written.split()) if isinstance(written, str) else ""
    name = name.lower() if name[1:] else name  # The case of a single letter matters.
    if name in NAMED_KEYS or (re.fullmatch(r"[!-/:-~]", name) and name not in f"{LETTERS}="):
        return name
    raise BadInputError(f"expected {_ALLOWED}, not {shown(written)}")


def clashes(changed: Mapping[str, str]) -> dict[str, list[str]]:
    """Each key that several actions would have, with those actions."""
    by_key: dict[str, list[str]] = {}
    for action, usual in ACTIONS.items():
        if action not in keyless(changed):
            by_key.setdefault(changed.get(action, usual.key), []).append(action)
    return {name: actions for name, actions in by_key.items() if actions[1:]}


def keyless(changed: Mapping[str, str]) -> set[str]:
    """The actions that have yielded their usual keys. The palette still has them."""
    return {
        action
        for action, usual in ACTIONS.items()
        if usual.yields and action not in changed and usual.key in changed.values()
    }


def read_keys(outer: Fields, key: str) -> dict[str, str]:
    """The keys that differ from the usual ones. An action with a mistake keeps its usual key."""
    fields, changed = outer.table(key, names_of("action", ACTIONS)), {}
    for action in fields:
        with fields.forgiving(), fields.blaming(action):
            changed[action] = checked_key(fields.raw(action))
    while found := clashes(changed):
        for name, actions in found.items():
            last = fields.written([each for each in fields if each in actions][-1])
            with fields.forgiving():
                raise fields.error("", f"{listed(actions)} are on one key, {name!r}", last)
            changed = {action: own for action, own in changed.items() if action not in actions}
    return {action: own for action, own in changed.items() if own != ACTIONS[action].key}
