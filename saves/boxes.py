"""Boxes as files, and as a part of a save. See docs/boxes.md."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from engine.core.box import CACHED_BOXES, LONGEST_NAME, Box, BoxError
from engine.core.errors import BadInputError, MistakesError, complaints
from engine.core.fields import EntryError, Fields, Trail
from engine.core.names import fold, names_of
from engine.scenarios import FAMILIES, SCENARIOS, Scenario
from saves.files import blaming, printable, read_text
from saves.folders import boxes_folder, stem, toml_files
from saves.parsing import all_at_once, join_headings, parse_and_mend

LARGEST_BOX = 512 * 2**10
MOST_BOX_PIECES = 110_000  # So that a long game still fits into a save beside it.

_HOW_TO_EDIT = """\
## A box lists only what differs from the game that Casus ships. As it stands, nothing does.
## To use a line that begins with a single #, remove that sign and change the value.
"""
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_GAME = re.compile(r"^[^\w#\n]*game\b[^\w\n]*(\w+)", re.IGNORECASE | re.MULTILINE)
_DEEPEST_HEADING = 3
_REMEMBERED = 256
_NOUNS = {"cards": "card", "rules": "house rule"}


def load_box(path: Path, scenario: Scenario | None = None) -> Box:
    """Checked, and for this scenario's game. Raises BadInputError with each mistake's line."""

    def checked(data: dict[str, Any]) -> Box:
        box = Box(_named(data, stem(path.name)))
        game = Fields("", data, ["game"], mistakes=[])
        if "game" not in game:
            wanted = " or ".join(f'game = "{each}"' for each in FAMILIES)
            raise EntryError(f"this is no box: it lacks the line {wanted}")
        family = game.named("game", names_of("game", FAMILIES))
        own = scenario or FAMILIES[family]
        try:
            own.game.with_box(box)
        except BoxError as error:
            told = (_of_another_game(e.trail[:2], box, own.family) or e for e in error.entries)
            raise BoxError(told) from None
        return box

    with blaming(path), all_at_once(text := read_text(path, LARGEST_BOX), checked):
        return checked(join_headings(parse_and_mend(text, MOST_BOX_PIECES)[0]))


def _of_another_game(trail: Trail, box: Box, family: str) -> EntryError | None:
    """The one complaint about a card or a house rule that only another game has."""
    section, key = map(str, (*trail, "", "")[:2])
    noun, table = _NOUNS.get(fold(section)), box.data.get(section)
    if not (noun and isinstance(table, dict) and key in table):
        return None
    is_new = isinstance(table[key], dict) and "kind" in map(fold, table[key])
    games = [each for each in FAMILIES if fold(key) in _known_to(each)[noun]]
    if is_new or family in games or not games:
        return None
    cause = f'this is a {noun} of the other game, so it belongs in a box with game = "{games[0]}"'
    return EntryError(f"{section}.{key[:60]}: {cause}", trail)


@cache
def _known_to(family: str) -> dict[str, set[str]]:
    """The folded ids and names of a game's cards and house rules."""
    scenarios = [each for each in SCENARIOS.values() if each.family == family]
    cards = [
        card for each in scenarios for on in ((), each.options) for card in each.game.cards(on)
    ]
    return {
        "card": {fold(word) for card in cards for word in (card.id, card.name)},
        "house rule": {fold(rule.id) for rule in FAMILIES[family].game.house_rules},
    }


def _named(data: dict[str, Any], file_name: str) -> dict[str, Any]:
    """A box that gives no name goes by its file's."""
    name = "".join(filter(str.isprintable, file_name))[:LONGEST_NAME].strip()
    return data if "name" in map(fold, data) or not fold(name) else {"name": name, **data}


def box_files() -> dict[str, Path]:
    """Those in the folder of boxes, by their names in lower case and without an ending."""
    found = sorted(toml_files(boxes_folder()), key=lambda each: each.name.casefold())
    return {stem(each.name).casefold(): Path(each.path) for each in found}


def installed_for(scenario: Scenario) -> list[str]:
    """All but those that say they are for another game. None is built, so some have mistakes."""
    others = FAMILIES.keys() - {scenario.family}
    return [name for name, path in box_files().items() if _game_named_in(path) not in others]


def _game_named_in(path: Path) -> str:
    try:
        found = _GAME.search(read_text(path, LARGEST_BOX))
    except BadInputError:
        return ""
    return fold(found[1]) if found else ""


def installed_box(name: str) -> Box:
    """One of `box_files`. Raises BadInputError, with no path, since a guest may read it."""
    try:
        path = box_files()[name]
        found = path.stat()
    except (KeyError, OSError):
        raise BadInputError(f"the box {name!r} is no longer in the folder of boxes") from None
    box = _as_last_read(path, found.st_mtime_ns, found.st_size)
    if isinstance(box, Box):
        return box
    raise MistakesError(box)


@lru_cache(_REMEMBERED)
def _as_last_read(path: Path, changed: int, size: int) -> Box | list[str]:
    try:
        return load_box(path)
    except BadInputError as error:
        folder = printable(f"{path.parent}{os.sep}")
        return [each.removeprefix(folder) for each in complaints(error)]


def new_box_text(scenario: Scenario, file_name: str) -> str:
    head = _named({"game": scenario.family}, file_name)
    lines = "".join(f"{key} = {_value(head[key])}\n" for key in sorted(head))
    return f"{_HOW_TO_EDIT}\n{lines}\n{scenario.game.box_template()}"


def stored_box(fields: Fields, scenario: Scenario, since_format: int | None) -> Box:
    """The `[box]` of a file, unchecked. A game begun in an older format keeps that one's rules."""
    data = fields.raw("box", {})
    if not isinstance(data, dict):
        raise fields.error("box", "expected a table of keys and values")
    earlier = scenario.earlier_box(since_format) if since_format else None
    return Box(data).over(earlier) if earlier else Box(data)


def check_stored_box(fields: Fields, scenario: Scenario, box: Box) -> None:
    try:
        scenario.game_with(box)
    except BoxError as error:
        top = fields.written("box")
        inner = (EntryError(f"box: {each}", (top, *each.trail)) for each in error.entries)
        raise BoxError(inner) from None


@lru_cache(CACHED_BOXES)
def dumps_box(box: Box) -> str:
    """As the table `[box]`. Unlike tomli_w it keeps the order of keys, which decides the deal."""
    return "".join(table_lines(box.data, ("box",))) if box else ""


def table_lines(table: Mapping[str, Any], path: tuple[str, ...]) -> Iterator[str]:
    keys = list(table)
    inline = len(keys)
    while inline and isinstance(table[keys[inline - 1]], dict) and len(path) < _DEEPEST_HEADING:
        inline -= 1
    if path and (inline or not keys):
        yield f"\n[{'.'.join(map(_key, path))}]\n"
    yield from (f"{_key(key)} = {_value(table[key])}\n" for key in keys[:inline])
    for key in keys[inline:]:
        yield from table_lines(table[key], (*path, key))


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _value(key)


def _value(value: object) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_key(key)} = {_value(each)}' for key, each in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    # A server's file holds a save between three apostrophes.
    return json.dumps(value, ensure_ascii=False, default=str).replace("''", "'\\u0027")
