"""The keys that work now. The key bar, the palette and the keyboard all read the same list."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

DIGITS = "1234567890"
CARD_KEYS = (*DIGITS, "[", "]")
BACK = ("escape", "backspace")
TABS = ("tab", "shift+tab")
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@dataclass(frozen=True, slots=True)
class Key:
    """One action, on the usual keys for it. `act` is told which of them was pressed."""

    names: Sequence[str]
    act: Callable[[str], object]
    shown: str = ""  # As the key bar writes the keys; nothing keeps it off the bar.
    label: str = ""
    commits: bool = False  # It answers a question, so it must not arrive by accident.
    at_right: bool = False
    entries: Sequence[str] = ()  # What each of its keys does, where they differ, for the palette.


def key(
    names: str | Sequence[str],
    action: Callable[[], object],
    label: str = "",
    *,
    commits: bool = False,
) -> Key:
    """One action, on one key or several. It is on the key bar if it has a label."""
    names = (names,) if isinstance(names, str) else names
    shown = {"escape": "Esc"}.get(names[0], names[0].capitalize() if names[0][1:] else names[0])
    return Key(names, lambda _: action(), shown if label else "", label, commits, names[0] in "c?q")


def hint(shown: str, label: str) -> Key:
    """An entry of the key bar for keys that a widget handles by itself."""
    return Key((), lambda _: None, shown, label)


def stepping(
    step: Callable[[int], object],
    names: Sequence[str] = (*ARROWS, *TABS),
    shown: str = "",
    label: str = "",
) -> Key:
    """Left, up and Shift+Tab step by -1, and the others by 1."""
    backward = "left", "up", "shift+tab"
    return Key(names, lambda name: step(-1 if name in backward else 1), shown, label)


def numbered(
    count: int,
    action: Callable[[int], object],
    label: str = "",
    *,
    commits: bool = False,
    entries: Sequence[str] = (),
) -> Key:
    """The digits for the first `count` entries."""
    digits = DIGITS[:count]
    span = f"1-{digits[-1]}".replace("-0", "-9 0") if digits[1:] else digits
    shown = span if label else ""
    return Key(
        tuple(digits),
        lambda name: action(DIGITS.index(name)),
        shown,
        label,
        commits,
        entries=entries,
    )


def named(keys: list[Key], name: str) -> list[Key]:
    """A replay lacks some."""
    return [each for each in keys if name in each.names]


def in_key_bar(keys: list[Key], early: list[Key], *, after: int) -> list[Key]:
    """The keys, with the early ones behind so many of those that the bar shows."""
    place = [index for index, each in enumerate(keys) if each.shown][:after][-1] + 1
    return [*keys[:place], *early, *keys[place:]]
