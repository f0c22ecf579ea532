"""What each power has played and laid: a pane for the Prelude, and a page for all of the game."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.deeds import Deed
from engine.core.words import counted
from engine.maria.road_to_war.view import RoadView
from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, first_that_fits, joined, wrap
from tui.games.maria.names import SHORT_NAMES, power_span
from tui.play.log_entries import Entry
from tui.widgets.log import entry_words
from tui.widgets.log_rows import tension_tag
from tui.widgets.pane import Pane

_PLAY_ROWS = 2


def _heading(view: RoadView, power: str) -> Row:
    """Its name, then a back for each Armament and a sign for each face-up card."""
    name, cards = SHORT_NAMES[power], view.prelude[power]
    title = chip(name, power) if power == view.prelude_turn else (f" {name} ", f"bold {power}")
    return [title, ("▒" * cards.armaments, power), ("▲" * len(cards.face_up), "warn")]


def _latest_play(view: RoadView, log: Sequence[Entry], power: str) -> Entry | None:
    for entry in reversed(log):
        line = entry.action
        if line.seat == power and (
            line.card in view.edition.prelude_cards or line.kind is Deed.LAY
        ):
            return entry
    return None


class Readiness(NamedTuple):
    view: RoadView
    log: Sequence[Entry]
    key: str  # The player's own for the details.


class GettingReady(Pane[Readiness]):
    def paint(self, box: Box, shown: Readiness) -> None:
        view, log, key = shown
        inside = box.frame("Getting ready", [(key, "bold text"), (" for all", "dim")])
        box.caption(box.height - 1, [(" ▒ Armament  ▲ face-up card ", "dim")])
        each, rows = max(1, inside.height // len(view.prelude)), list[Row]()
        for power in view.prelude:
            rows += [*_power_rows(view, log, power, inside.width), []][:each]
        inside.write_rows(rows)


def _power_rows(view: RoadView, log: Sequence[Entry], power: str, room: int) -> list[Row]:
    """The most important come first."""
    own, cards, entry = view.powers[power], view.prelude[power], _latest_play(view, log, power)
    hand = counted(own.hand_size, "card")
    counts = f" {own.troops} troops", f" {hand}", f" deck {cards.deck_size}"
    headings = ([*_heading(view, power), (",".join(counts[:n]), "dim")] for n in (3, 2, 1))
    play: Row = [("has played nothing yet", "dim")]
    if entry:
        tension = [] if entry.action.tension is None else [tension_tag(entry.action.tension)]
        play = joined([tension, entry_words(entry, power_span, "text")], " ")
    rows = [first_that_fits(room, *headings), *wrap([(" ", ""), *play], room, 1)[:_PLAY_ROWS]]
    if cards.secrets and cards.secrets.armaments:
        names = ", ".join(view.edition.prelude_cards[card].name for card in cards.secrets.armaments)
        rows += wrap([(" ▒ ", power), (names, "text")], room, 3)
    return rows


def _card_rows(view: RoadView, label: str, cards: tuple[str, ...], style: str) -> list[Row]:
    return [
        [
            (f" {label}: ", "dim"),
            (f"{view.edition.prelude_cards[card].name}. ", f"bold {style}"),
            (view.edition.prelude_cards[card].text, style),
        ]
        for card in cards
    ]


def prelude_page(view: RoadView) -> list[Row]:
    rows: list[Row] = []
    for power, cards in sorted(view.prelude.items(), key=lambda item: item[1].secrets is None):
        counts = f"  {counted(cards.armaments, 'Armament')} face down"
        if view.stage in ("setup", "prelude"):
            counts += f", {cards.hand_size} in hand, {cards.deck_size} in the deck"
        rows.append([power_span(power), (counts, "dim")])
        if own := cards.secrets:
            rows += _card_rows(view, "Hand", own.hand, "text")
            rows += _card_rows(view, "Top", (own.top,) if own.top else (), "text")
            rows += _card_rows(view, "Armament", own.armaments, "text")
        rows += _card_rows(view, "Face up", cards.face_up, "text")
        for label, pile in (("Played", cards.played), ("Discarded", own.discards if own else ())):
            if pile:
                names = ", ".join(view.edition.prelude_cards[card].name for card in pile)
                rows.append([(f" {label}: {names}", "dim")])
        rows.append([])
    return rows[:-1]
