"""`casus cards`: the cards of a scenario."""

import shutil
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from itertools import groupby
from typing import Any

from engine.core.contract import CardInfo, Game
from engine.core.errors import BadInputError
from engine.core.words import signed
from engine.guide import Guide, Rating, as_lines
from engine.guide import overview as overview_of
from engine.scenarios import find_scenario
from tui.cli.commands import box
from tui.plain.console import Flags, say, say_json

_NARROWEST, _WIDEST = 40, 100
_INDENT = " " * 6


@dataclass(frozen=True, slots=True)
class ListedCard(CardInfo):
    guide: Rating | None
    guide_text: tuple[str, ...]


def run(name: str, flags: Flags, *, as_json: bool, keys: bool, overview: bool) -> None:
    scenario = find_scenario(name)
    given = box.given(flags, scenario)
    game = scenario.game_with(given)
    options = scenario.checked_options(flags.options)
    cards, guide = game.cards(options), scenario.guide(given, options)
    if overview:
        if as_json or keys:
            raise BadInputError(f"--guide cannot go with {'--json' if as_json else '--keys'}")
        if not guide:
            raise BadInputError("--guide: only WW2's Prelude has one, and this game is without it")
        say(_overview(guide), ascii_only=flags.ascii)
    elif as_json:
        say_json([asdict(_with_its_guide(card, guide)) for card in cards])
    elif keys:
        if not (entries := list(_entries(game, cards))):
            hint = f"'casus box new {scenario.family} FILE' shows how to change its cards"
            raise BadInputError(f"--keys: {scenario.name} has none to list, but {hint}")
        say(entries, ascii_only=flags.ascii)
    else:
        say(_lines(game, cards, guide), ascii_only=flags.ascii)


def _entries(game: Game[Any, Any], cards: list[CardInfo]) -> Iterator[str]:
    for card in {card.id: card for card in cards}.values():
        if entry := game.box_entry(card.id):
            yield from (f"# {card.text}", *entry.splitlines(), "")


def _with_its_guide(card: CardInfo, guide: Guide | None) -> ListedCard:
    section, rating = (guide.card(card.id), guide.rating(card.id)) if guide else (None, None)
    return ListedCard(
        **asdict(card), guide=rating, guide_text=tuple(as_lines(section) if section else ())
    )


def _wrapped(lines: Iterable[str], first: str, later: str) -> Iterator[str]:
    width = max(_NARROWEST, min(_WIDEST, shutil.get_terminal_size().columns))
    for line in lines:
        yield from textwrap.wrap(line, width, initial_indent=first, subsequent_indent=later)


def _overview(guide: Guide) -> Iterator[str]:
    for section in overview_of(guide):
        yield from (section.title, *_wrapped(as_lines(section), "  ", "    "), "")


def _lines(game: Game[Any, Any], cards: list[CardInfo], guide: Guide | None) -> Iterator[str]:
    for (owner, deck), group in groupby(cards, lambda card: (card.owner, card.deck)):
        yield f"{game.seat_names.get(owner, owner)}, {deck} deck"
        for card in group:
            facts = [card.kind.replace("_", " ")]
            if card.tension is not None:
                facts.append(f"tension {signed(card.tension)}")
            if card.copies > 1:
                facts.append(f"{card.copies} copies")
            yield f"  {card.name} [{card.id}]: {', '.join(facts)}"
            yield from _wrapped([card.text], _INDENT, _INDENT)
            if section := guide and guide.card(card.id):
                yield f"{_INDENT}{section.title}"
                yield from _wrapped(as_lines(section), f"{_INDENT}  ", f"{_INDENT}    ")
        yield ""
