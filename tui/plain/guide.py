"""The guide to a Prelude in plain text."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from engine.core.errors import BadInputError
from engine.core.words import listed
from engine.guide import Section, as_lines
from engine.scenarios import usual_guided
from tui.plain.finding import Finder
from tui.plain.question import Command
from tui.plain.speech import sentence, sentences, spoken
from tui.widgets.presenter import Presenter, presenter_for


def section_lines(section: Section) -> list[str]:
    return [sentence(line) for line in (section.title, *as_lines(section))]


def _outside_a_game() -> Presenter[Any]:
    return presenter_for(usual_guided())


def guide_command(presenter: Callable[[], Presenter[Any]] = _outside_a_game) -> Command:
    does = "good Prelude play; with a seat, its cards ranked; with a card, what that is worth"
    return Command(("guide",), does, partial(_guide, presenter))


def _guide(presenter_of: Callable[[], Presenter[Any]], rest: str) -> Iterator[str]:
    presenter = presenter_of()
    game, guide = presenter.game, presenter.guide
    if not guide:
        raise BadInputError("This game has no guide. There is one for WW2's Prelude.")
    if not rest:
        for part in guide.good_play():
            yield from section_lines(part)
        yield f"For cards ranked, type {listed((f'guide {seat}' for seat in game.seats), 'or')}."
    elif seat := game.seat_lookup.get(rest):
        yield from section_lines(guide.rankings()[seat])
    else:
        known = ((each, (spoken(each.name), each.id)) for each in map(game.card, guide.card_ids))
        card = Finder("seat or Prelude card", known, "Type guide and a seat for a list.").find(rest)
        yield sentences(card.name, card.text)
        if section := guide.card(card.id):
            yield from section_lines(section)
