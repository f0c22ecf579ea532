"""The words of the help: the rules pages of the docs, our own paragraphs, and cards."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from engine.core.contract import CardInfo, Seat
from engine.core.words import capital, signed
from tui.drawing.text import Row

_RULE = re.compile(r"- \*\*([A-Z][\d.]+)\*\*(.*)")
_LINK = re.compile(r"\[([^]]+)\]\([^)]+\)")
_HERE = Path(__file__).parents[1]
# An installed wheel carries its own copy; a checkout reads the docs themselves.
_FOLDER = _HERE / "rules" if (_HERE / "rules").is_dir() else _HERE.parent / "docs" / "rules"

Notes = Mapping[str, Sequence[str]]
"""What a box changes, by the number of the rule."""
NO_NOTES: Notes = {}


@cache
def _lines(page: str) -> list[str]:
    text = (_FOLDER / f"{page}.md").read_text(encoding="utf-8")
    return _LINK.sub(r"\1", text).replace("`", "").splitlines()


def pages() -> list[str]:
    return sorted(
        (path.stem for path in _FOLDER.glob("*.md")), key=lambda stem: ("prelude" not in stem, stem)
    )


def title(page: str) -> str:
    return _lines(page)[0].lstrip("# ")


def styled(text: str, style: str = "text") -> Row:
    """Our own text, in which `**` marks what is bold."""
    return [
        (part, "bold text" if index % 2 else style)
        for index, part in enumerate(text.split("**"))
        if part
    ]


def with_keys(row: Row, key_for: Callable[[str], str], key_style: str = "bold text") -> Row:
    """What stands in backticks is a usual key, and is shown as the player's own."""
    return [
        (key_for(part), key_style) if index % 2 else (part, style)
        for text, style in row
        for index, part in enumerate(text.split("`"))
        if part
    ]


def sections(texts: Iterable[str]) -> list[Row]:
    """Our own paragraphs, each with a blank row after it. One that begins with `#` is a heading."""
    rows: list[Row] = []
    for text in texts:
        rows += [[(text[2:], "bold lit")]] if text.startswith("#") else [styled(text), []]
    return rows


def _paragraph(line: str, notes: Notes) -> Row:
    if line.startswith("#"):
        return [(line.lstrip("# "), "bold lit")]
    if found := _RULE.match(line):
        changed = " ".join(notes.get(found[1], ()))
        note = [(f" Changed by this game's box: {changed}", "bold warn")] if changed else []
        return [(found[1], "bold warn"), *styled(found[2]), *note]
    return styled(line)


def paragraphs(page: str, notes: Notes = NO_NOTES) -> list[Row]:
    return [_paragraph(line, notes) for line in _lines(page)[2:]]


def rule(number: str, among: tuple[str, ...], notes: Notes = NO_NOTES) -> Row:
    """The text of a numbered rule, or nothing."""
    for page in among:
        for line in _lines(page):
            if line.startswith(f"- **{number}**"):
                return _paragraph(line, notes)
    return []


def numbered(page: str, notes: Notes = NO_NOTES) -> Iterator[tuple[str, Row]]:
    """Each rule, with the heading that it stands under."""
    section = ""
    for line in _lines(page):
        if line.startswith("#"):
            section = line.lstrip("# ")
        elif _RULE.match(line):
            yield section, _paragraph(line, notes)


def place_of(number: str) -> tuple[str, int]:
    """A rule's page, and its index among the `paragraphs` of that."""
    page = next(page for page in pages() if rule(number, (page,)))
    return page, paragraphs(page).index(rule(number, (page,)))


def box_rows(title: str, sentences: Iterable[str]) -> list[Row]:
    return [[(title, "bold lit")], [], *([("• ", "dim"), (each, "text")] for each in sentences)]


def card_rows(card: CardInfo, seat_names: Mapping[Seat, str]) -> list[Row]:
    facts = [capital(card.kind.replace("_", " "))]
    if card.owner in seat_names:
        facts.append(seat_names[card.owner])
    if card.tension is not None:
        facts.append(f"tension {signed(card.tension)}")
    if card.copies > 1:
        facts.append(f"{card.copies} copies")
    return [[(card.name, "bold lit")], [(", ".join(facts), "dim")], [], [(card.text, "text")]]
