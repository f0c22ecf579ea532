"""All the figures, as the file that ships."""

import json
from collections.abc import Iterator, Mapping
from math import hypot
from pathlib import Path

from engine.guide.ww2 import figures
from engine.ww2.countries import COUNTRIES
from engine.ww2.edition import Edition
from engine.ww2.editions import edition
from tools.guide.cards import card_figures, turns_of
from tools.guide.games import Row
from tools.guide.habits import country_figures, habits
from tools.guide.trials import trials

SHIPPED = Path(figures.__file__).with_name(figures.TABLE)


def _section(played: Edition, games: list[Row]) -> Row:
    turns, countries, cards = turns_of(played, games), {}, {}
    for country in COUNTRIES:
        own = [turn for turn in turns if turn["seat"] == country.seat]
        countries[country.seat] = country_figures(own, len(games))
        cards |= card_figures(played, country, own)
    return {"preludes": len(games), **habits(turns), "countries": countries, "cards": cards}


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {_inline(each)}' for key, each in value.items())} }}"
    return json.dumps(value)


def _lines(name: str, section: Row) -> Iterator[str]:
    """Each card has one line, so that a new run is easy to compare."""
    tables = {key: value for key, value in section.items() if isinstance(value, dict)}
    own = {key: value for key, value in section.items() if key not in tables}
    for title, entries in {name: own, **{f"{name}.{key}": tables[key] for key in tables}}.items():
        yield f"\n[{title}]"
        yield from (f"{key} = {_inline(value)}" for key, value in entries.items())


def table(games: Mapping[str, list[Row]], command: str) -> str:
    base = _section(edition(), games["base"])
    total_war = _section(edition(total_war=True), games["total_war"])
    tried = trials(
        games,
        {card.id: card for deck in edition().prelude_decks for card in deck},
        {card_id: entry["worth"].value for card_id, entry in base["cards"].items()},
    )
    for entry in *base["cards"].values(), *total_war["cards"].values():
        worth, error = entry["worth"]
        entry["worth"] = worth, round(hypot(error, tried["misjudgement"]), 1)
    lines = [f"# Written by `{command}`. figures.py explains the keys."]
    for name, section in ("trials", tried), ("base", base), ("total_war", total_war):
        lines += _lines(name, section)
    return "\n".join(lines) + "\n"
