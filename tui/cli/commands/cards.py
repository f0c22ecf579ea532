"""`casus cards`: the cards of a scenario."""

import shutil
import textwrap
from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby
from typing import Any

from engine.core.contract import CardInfo, Game
from engine.core.errors import BadInputError
from engine.core.words import signed
from engine.scenarios import find_scenario
from tui.cli.commands import box
from tui.plain.console import Flags, say, say_json

_NARROWEST, _WIDEST = 40, 100
_INDENT = " " * 6


def run(name: str, flags: Flags, *, as_json: bool, keys: bool) -> None:
    scenario = find_scenario(name)
    game = scenario.game_with(box.given(flags, scenario))
    options = scenario.checked_options(flags.options)
    cards = game.cards(options)
    if as_json:
        say_json([asdict(card) for card in cards])
    elif keys:
        if not (entries := list(_entries(game, cards))):
            hint = f"'casus box new {scenario.family} FILE' shows how to change its cards"
            raise BadInputError(f"--keys: {scenario.name} has none to list, but {hint}")
        say(entries, ascii_only=flags.ascii)
    else:
        say(_lines(game, cards), ascii_only=flags.ascii)


def _entries(game: Game[Any, Any], cards: list[CardInfo]) -> Iterator[str]:
    for card in {card.id: card for card in cards}.values():
        if entry := game.box_entry(card.id):
            yield from (f"# {card.text}", *entry.splitlines(), "")


def _lines(game: Game[Any, Any], cards: list[CardInfo]) -> Iterator[str]:
    width = max(_NARROWEST, min(_WIDEST, shutil.get_terminal_size().columns))
    for (owner, deck), group in groupby(cards, lambda card: (card.owner, card.deck)):
        yield f"{game.seat_names.get(owner, owner)}, {deck} deck"
        for card in group:
            facts = [card.kind.replace("_", " ")]
            if card.tension is not None:
                facts.append(f"tension {signed(card.tension)}")
            if card.copies > 1:
                facts.append(f"{card.copies} copies")
            yield f"  {card.name} [{card.id}]: {', '.join(facts)}"
            yield from textwrap.wrap(
                card.text, width, initial_indent=_INDENT, subsequent_indent=_INDENT
            )
        yield ""
