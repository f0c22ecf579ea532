"""What a game tells the editor: its fields, and which of a position's entries are secrets."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from itertools import combinations
from typing import Any, Generic, TypeVar

from engine.core.contract import Position, Seat
from engine.record import Record
from engine.scenarios import EVERY_SEAT, HUMAN, SCENARIOS, USUAL_BOT
from saves.format import heading_of
from saves.positions import Data
from tui.editor.fields import Edit, Field, Marked, with_entry
from tui.editor.values import Match, Value, Values
from tui.widgets.presenter import presenter_for

View = TypeVar("View")

GAME = "Game"  # The section of all that is no country's.
POSITION = "position"
PILE_HELP = "Name the cards that you know. A number says how many more there are."


@dataclass(eq=False)
class Variant(Field):
    """The scenario with its options. Another game begins an empty position."""

    variants: Mapping[Value, tuple[str, tuple[str, ...]]]
    present: Value
    prompt = "A few letters, or ↓ to pick"

    def shown(self, data: Data) -> str:
        return self.present.name

    def edits(self, data: Data, text: str) -> list[Edit]:
        """An option that was not typed is not meant."""
        found, seen = [], set[tuple[str, tuple[str, ...]]]()
        for value, match in Values(self.variants).matching(text):
            name, options = self.variants[value]
            adds_options = any(a == name and set(b) < set(options) for a, b in seen)
            seen.add((name, options))
            rank = Match.UNASKED if adds_options else match
            found.append(Edit(value.name, self._changed(data, value), value, match=rank))
        return found

    def parts(self, text: str) -> list[str]:
        return []

    def left_out(self, data: Data) -> Data:
        return data

    def _changed(self, data: Data, value: Value) -> Data:
        (name, options), (before, _) = self.variants[value], self.variants[self.present]
        if name != before:
            kept = POSITION, "box"
            is_same_game = SCENARIOS[name].family == SCENARIOS[before].family
            data = heading_of(SCENARIOS[name]) | {
                key: data[key] for key in kept if key in data and is_same_game
            }
        return with_entry(data, ("options",), list(options) or None)


class Form(Generic[View]):
    """For one scenario, with its options and box."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.presenter = presenter_for(SCENARIOS[record.scenario], record.options, record.box)
        self.game = self.presenter.game
        self._cards: dict[object, Values] = {}

    def own_fields(self, view: View) -> Iterable[Field]:
        raise NotImplementedError

    def is_needed(self, view: View, data: Data, field: Field) -> bool:
        """For a hint. Typing leads through these fields, and skips the others."""
        raise NotImplementedError

    def spellings(self, view: View) -> Mapping[str, Iterable[str]]:
        """The other names by which a file may know a key."""
        raise NotImplementedError

    def hands(self, view: View, seat: Seat) -> list[tuple[str, ...]]:
        """The paths of the piles that a hint for this seat rests on."""
        raise NotImplementedError

    def leave_unknown(self, position: Position, view: View) -> None:
        """Put counts in place of all that the view does not show."""
        raise NotImplementedError

    def shown_as(self, view: View, data: Data) -> Collection[Seat]:
        """The seats whose secrets the map shows. It must not pass off invented ones as known."""
        return ()

    def tidy(self, data: Data, view: View) -> Data:
        """Where a file has two ways to say a thing, in the one that the fields use."""
        return data

    def fields(self, view: View) -> list[Field]:
        """Section by section, in the order in which they are asked for."""
        game = self.game
        teams = [Value(team, team.title()) for team, seats in game.teams.items() if seats[1:]]
        players = Marked(
            GAME,
            "you play",
            ("seats",),
            Values([*self.seats.all, *teams]),
            mark=Value(HUMAN, HUMAN),
            first={EVERY_SEAT: USUAL_BOT},
            usual="the seat that is to decide",
            help=f"If you play on, {USUAL_BOT} bots take the other seats.",
            outdates=[("people",)],
        )
        fields = [self._variant, *self.own_fields(view), players]
        sections = list(dict.fromkeys(field.section for field in fields))
        return sorted(fields, key=lambda field: sections.index(field.section))

    @cached_property
    def _variant(self) -> Variant:
        record, variants = self.record, dict(self._variants())
        own = record.scenario, tuple(sorted(record.options))
        present = next(value for value, each in variants.items() if each == own)
        return Variant(GAME, "game", ("scenario",), variants, present)

    def _variants(self) -> Iterator[tuple[Value, tuple[str, tuple[str, ...]]]]:
        """A box is for one game, and a practice round is offered only to stay in it."""
        for name, scenario in SCENARIOS.items():
            fits_box = not self.record.box or scenario.family == self.record.box.game
            if fits_box and (name == self.record.scenario or not scenario.leads_to):
                for size in range(len(scenario.options) + 1):
                    for options in combinations(sorted(scenario.options), size):
                        title = ", ".join([scenario.title, *options]).replace("-", " ")
                        about = "; ".join(scenario.options[each] for each in options)
                        yield Value(" ".join([name, *options]), title, about=about), (name, options)

    @cached_property
    def seats(self) -> Values:
        names, short = self.game.seat_names, self.presenter.short_names
        return Values(Value(seat, names[seat], (short[seat],)) for seat in self.game.seats)

    @cached_property
    def places(self) -> Values:
        places = sorted(self.presenter.places.items(), key=lambda each: each[1].name)
        uses = Counter(each.name for _, each in places)  # Maria has two boxes called Italy.
        return Values(
            Value(key, each.name, each.aliases, place=key)
            if uses[each.name] == 1
            else Value(key, key.replace("_", " ").title(), (each.name,), place=key)
            for key, each in places
        )

    def cards(self, owner: str, decks: tuple[str, ...], *kinds: str) -> Values:
        """To search among. With no kinds, all of them."""
        if (key := (owner, decks, kinds)) not in self._cards:
            self._cards[key] = Values(
                Value(card.id, card.name, about=card.text, repeats=card.copies > 1)
                for card in self._all_cards
                if card.owner == owner and card.deck in decks and card.kind in (kinds or card.kind)
            )
        return self._cards[key]

    @cached_property
    def _all_cards(self) -> list[Any]:
        return self.game.cards(self.record.options)


def form_for(record: Record) -> Form[Any]:
    """Each family of scenarios has a module here, which names its FORM."""
    form: Form[Any] = import_module(f"tui.editor.{SCENARIOS[record.scenario].family}").FORM(record)
    return form


def pile(known: Iterable[str], size: int) -> list[str | int]:
    """So many cards, of which these are known."""
    cards: list[str | int] = list(known)
    return [*cards, size - len(cards)] if size > len(cards) else cards
