"""What each power has played and laid: a pane for the Prelude, and a page for all of the game."""

from collections.abc import Sequence

from engine.core.deeds import Deed
from engine.core.words import counted
from engine.maria.road_to_war.decks import CARDS
from engine.maria.road_to_war.view import RoadView
from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, clip
from tui.games.maria.names import SHORT_NAMES, letter, power_span
from tui.play.digest import Entry
from tui.widgets.log import entry_words
from tui.widgets.log_rows import tension_tag
from tui.widgets.pane import Pane


def _heading(view: RoadView, power: str) -> Row:
    """Its name, then a back for each Armament and a sign for each face-up card."""
    name, cards = SHORT_NAMES[power], view.prelude[power]
    title = chip(name, power) if power == view.prelude_turn else (f" {name} ", f"bold {power}")
    return [title, (" ", ""), ("▒" * cards.armaments, power), ("▲" * len(cards.face_up), "warn")]


def _latest_play(log: Sequence[Entry], power: str) -> Entry | None:
    for entry in reversed(log):
        line = entry.action
        if line.seat == power and (line.card in CARDS or line.kind is Deed.LAY):
            return entry
    return None


class GettingReady(Pane[tuple[RoadView, Sequence[Entry]]]):
    def paint(self, box: Box, shown: tuple[RoadView, Sequence[Entry]]) -> None:
        _draw_powers(box, *shown)


def _draw_powers(box: Box, view: RoadView, log: Sequence[Entry]) -> None:
    inside = box.frame("Getting ready", [("o for all", "dim")])
    box.caption(box.height - 1, [(" ▒ Armament  ▲ face-up card ", "dim")])
    y, spare = 0, inside.height - 2 * len(view.prelude)
    for power, cards in view.prelude.items():
        own = view.powers[power]
        inside.write(0, y, _heading(view, power))
        counts = f"{own.troops} troops {own.hand_size:>2} cards  deck {cards.deck_size}"
        inside.write_right(y, [(counts, "dim")])
        y += 1
        if spare >= 0:
            _draw_play(inside.row(y), _latest_play(log, power))
            y += 1
        if spare > 0 and cards.secrets and cards.secrets.armaments:
            names = ", ".join(CARDS[card].name for card in cards.secrets.armaments)
            inside.write(1, y, [("▒ ", power), (names, "text")])
            y, spare = y + 1, spare - 1


def _draw_play(line: Box, entry: Entry | None) -> None:
    if entry is None:
        line.write(1, 0, [("has played nothing yet", "dim")])
        return
    line.write(1, 0, clip(entry_words(entry, letter, "text"), line.width - 4))
    if entry.action.tension is not None:
        line.write_right(0, [tension_tag(entry.action.tension)])


def _card_rows(label: str, cards: tuple[str, ...], style: str) -> list[Row]:
    return [
        [
            (f" {label}: ", "dim"),
            (f"{CARDS[card].name}. ", f"bold {style}"),
            (CARDS[card].text, style),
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
            rows += _card_rows("Hand", own.hand, "text")
            rows += _card_rows("Top", (own.top,) if own.top else (), "text")
            rows += _card_rows("Armament", own.armaments, "text")
        rows += _card_rows("Face up", cards.face_up, "text")
        for label, pile in (("Played", cards.played), ("Discarded", own.discards if own else ())):
            if pile:
                rows.append([(f" {label}: {', '.join(CARDS[c].name for c in pile)}", "dim")])
        rows.append([])
    return rows[:-1]
