"""The panes' words, made fit to be read aloud."""

import re
from collections.abc import Iterable

from engine.core.words import capital
from engine.maria.cards import SUITS
from tui.drawing.text import Span

_SUIT_NAMES = {sign: suit for suit, sign in SUITS.items()}
_SUIT = f"([{''.join(_SUIT_NAMES)}])"
_SUIT_PHRASES = (
    (rf"{_SUIT} (?:{'|'.join(SUITS)})", "{suit}"),
    (rf"(?<=\d){_SUIT}", " of {suit}"),
    (rf"{_SUIT} is\b", "{suit} are"),
    (rf"(?<=\ba ){_SUIT}", "{one}"),
    (_SUIT, "{suit}"),
)
_SIGNS = (
    (r" ×(\d+)", r", \1 copies"),
    (r" *› *", ", then "),
    (r" *→ *", " to "),
    (r" · ", ", "),
    (r"(?<![^ ])! ", ""),
    (r"(?<![^ ])\? ", "question mark: "),
    (r"(?<![\w-])(\d\d?)[-–](\d\d?)(?![\w-])", r"\1 to \2"),
    (r"(?<![^ (])\+(?=\d)", "plus "),
    (r"(?<![^ (])[-–](?=\d)", "minus "),
    (r" \+ ", " plus "),
    (r" = ", " makes "),
    (r"\(★, ", "("),
    (r" \(★\)", ""),
    (r"[\u2190-\u2bff•…`] ?", ""),  # Arrows, boxes, shapes and ticks.
)


def spoken(text: str) -> str:
    """Every sign becomes a word, or goes."""
    text = re.sub(rf"{_SUIT}(\d+)", r"\2 in \1", text)
    for pattern, words in _SUIT_PHRASES:
        for found in reversed(list(re.finditer(pattern, text))):
            suit = _SUIT_NAMES[found[1]]
            said = words.format(suit=suit, one=suit.removesuffix("s"))
            text = text[: found.start()] + said + text[found.end() :]
    for pattern, words in _SIGNS:
        text = re.sub(pattern, words, text)
    return " ".join(text.split())


def unstyled(row: Iterable[Span]) -> str:
    """A pane keeps things apart by a gap, where a voice needs a comma."""
    text = "".join(text for text, _ in row).strip()
    return re.sub(r"(?<=[^ .,;:]) {2,}", ", ", text)


def sentence(text: str) -> str:
    """A voice pauses at a full stop, but may not at the end of a line."""
    text = capital(spoken(text))
    return text if text.endswith((".", "?", "!", ":", '."')) or not text else f"{text}."


def sentences(*parts: str) -> str:
    return " ".join(filter(None, map(sentence, parts)))
