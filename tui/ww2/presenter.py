"""How WW2 and its Prelude are shown on the table screen."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from engine.core.contract import Asking, CardInfo, Choice, Preview, Prompt, Seat
from engine.core.events import Weight
from engine.core.words import counted, signed
from engine.prelude.state import AT_WAR, HAND_SIZE
from engine.ww2 import turn
from engine.ww2.countries import BY_SEAT
from engine.ww2.spaces import ALIASES, IDS, NAMES
from engine.ww2.view import View
from saves.store import OpenGame
from tui.drawing.grid import Box
from tui.drawing.text import Row, joined
from tui.page import Page, Shell
from tui.presenter import Areas, Hand, Place, Presenter, Scene
from tui.widgets.cards import Face
from tui.widgets.log import effects_row
from tui.widgets.notices import draw_warning
from tui.ww2 import panes, texts
from tui.ww2.layout import lay_out
from tui.ww2.map_data import load_drawing
from tui.ww2.names import LETTERS, SHORT_NAMES, TEAM_NAMES
from tui.ww2.tracks import draw_tracks, team_income
from tui.ww2.world_map import describe_space, draw_map

_USUAL_ARMAMENT_COST = " Costs 1 card from hand."
_ROOM_FOR_OPENING_HAND = 170


class WW2Presenter(Presenter[View]):
    letters = LETTERS
    short_names = SHORT_NAMES
    rule_pages = ("prelude", "ww2", "ww2-cards")

    @cached_property
    def places(self) -> Mapping[str, Place]:
        shapes = load_drawing("medium").shapes
        places = {}
        for space, name in zip(IDS, NAMES, strict=True):
            text, (x, y) = shapes[space].label[0]
            badge = "★" if shapes[space].star else ""
            places[space] = Place(name, x + len(text) / 2, y, ALIASES.get(space, ()), badge)
        return places

    def home(self, seat: Seat) -> str:
        return IDS[BY_SEAT[seat].home]

    def face(self, card: CardInfo) -> Face:
        """Every Armament costs a card, which the prompt line says when it matters."""
        face = super().face(card)
        if card.kind == "armament":
            return replace(face, text=face.text.removesuffix(_USUAL_ARMAMENT_COST))
        return face

    def draw(self, box: Box, scene: Scene[View]) -> Areas:
        layout, view, cards = lay_out(box), scene.view, self.game.card
        draw_tracks(layout.tracks, scene)
        draw_map(layout.map, scene)
        draw_warning(layout.map, scene.warning)
        if layout.countries:
            panes.draw_countries(layout.countries, view)
        if layout.table and layout.log:
            panes.draw_table(layout.table, scene, cards)
            overlap = layout.table.y < layout.log.y < layout.table.y + layout.table.height
            panes.draw_log_pane(layout.log, scene, joined_above=overlap)
        if view.phase == "prelude" and layout.hand.width >= _ROOM_FOR_OPENING_HAND:
            below = layout.hand.height + layout.line.height
            both = Box(box.grid, layout.hand.x, layout.hand.y, layout.hand.width, below)
            layout.hand, opening = both.split_left(both.width * 11 // 20)
            panes.draw_opening_hand(opening, scene, cards)
        elif layout.log is None:
            panes.draw_status_line(layout.line, scene)
        elif view.phase == "prelude":
            panes.draw_opening_hand_line(layout.line.inset(1), scene, cards)
        elif layout.countries is None and layout.line.width >= 110:
            panes.draw_countries_line(layout.line.inset(1), view)
        else:
            panes.draw_straits_line(layout.line.inset(1), view)
        return Areas(layout.prompt, layout.hand, layout.place)

    def hand(self, view: View, seat: Seat) -> Hand:
        country = view.countries[seat]
        prelude = country.prelude.secrets
        assert country.secrets and prelude
        if view.phase != "prelude":
            return Hand(country.secrets.hand, note=f"deck {country.deck_size}")
        held = (*prelude.hand, None, None)[:HAND_SIZE]
        footers = "hand", "hand", f"top of {country.prelude.deck_size}"
        idle = "to be discarded" if view.turn == seat else "top of deck"
        return Hand((*held, prelude.top), footers=footers, idle_footer=idle)

    def describe_place(self, view: View, seat: Seat | None, place: str) -> Row:
        return describe_space(view, seat, place)

    def consequences(self, view: View, seat: Seat, choice: Choice, preview: Preview[View]) -> Row:
        after, following = preview.view, preview.prompt
        if changes := _board_changes(view, after, seat, choice.place):
            return changes
        card = self.game.card(choice.card) if choice.card else None
        if card and choice.id.startswith(("play", "lay")) and card.kind in _LAID:
            return [(_LAID[card.kind], "dim")]
        parts = [[("✓ ", "good"), *effects]] if (effects := self._effects(seat, preview)) else []
        if view.phase == "prelude" and after.tension >= AT_WAR > view.tension:
            parts.insert(0, [("! this starts the war", "bold bad")])
        if following and following.asking is Asking.PLACE and following.card == choice.card:
            useful = sum(bool(each.place and not each.warning) for each in following.choices)
            parts.append(
                [(counted(useful, "space"), "dim")] if useful else [("! no useful space", "warn")]
            )
        elif following and following.asking is Asking.MARK and following.least:
            parts.append([(f"costs {counted(following.least, 'card')} from hand", "warn")])
        elif (
            card and card.kind == "history" and not parts and following is None and preview.complete
        ):
            laid = card.id in after.countries[seat].prelude.face_up
            parts.append(
                [("stays face up into the war", "dim") if laid else ("! no effect now", "warn")]
            )
        return joined(parts)

    def _effects(self, seat: Seat, preview: Preview[View]) -> Row:
        lines = [
            line for line in preview.lines if line.weight is Weight.EFFECT and not line.in_vain
        ]
        return effects_row(lines, seat, self.letter, "good")

    def advice(self, view: View, seat: Seat, prompt: Prompt, marked: int) -> Row:
        country = view.countries[seat]
        if view.step == "discard" and prompt.asking is Asking.MARK and prompt.card is None:
            drawn = max(0, min(country.deck_size, turn.HAND_SIZE - country.hand_size + marked))
            return [(f"draw {drawn}, leaving {country.deck_size - drawn}", "dim")]
        if view.phase == "prelude" and prompt.card is None:
            return [(f"{counted(country.prelude.deck_size, 'card')} left", "dim")]
        return []

    def all_cards(self, view: View) -> list[Row]:
        return texts.all_cards_rows(view, self.game.card, self.game.seat_names)

    def help(self, view: View, card: CardInfo | None) -> list[Row]:
        return texts.help_rows(view, card)

    def last_page(self, shell: Shell, game: OpenGame) -> Page:
        from tui.ww2.debrief import DebriefPage  # Neither is needed to start a game.
        from tui.ww2.ending import EndingPage

        return (EndingPage if self.game.sides else DebriefPage)(shell, game, self)


_LAID = {
    "armament": "face down; using it in the war costs a card",
    "status": "stays face up on your table",
    "response": "lies face down until you use it",
}


def _board_changes(view: View, after: View, seat: Seat, place: str | None) -> Row:
    """What would change in supply and in each team's income."""
    own = view.countries[seat].team
    parts: list[Row] = []
    for team, name in TEAM_NAMES.items():
        if change := team_income(after, team) - team_income(view, team):
            style = "good" if (change > 0) == (team == own) else "warn"
            parts.append([(f"{name} {signed(change)} a round", style)])
    cut = {
        team: sum(
            len(set(country.unsupplied) - set(view.countries[each].unsupplied))
            for each, country in after.countries.items()
            if country.team == team
        )
        for team in TEAM_NAMES
    }
    if enemies := sum(count for team, count in cut.items() if team != own):
        parts.append([(f"✓ cuts off {counted(enemies, 'piece')}", "good")])
    placed = [
        country
        for each, country in after.countries.items()
        if place in country.armies + country.navies
        and place not in view.countries[each].armies + view.countries[each].navies
    ]
    if placed and place in placed[0].unsupplied:
        parts.append([("! out of supply", "warn")])
    elif cut[own]:
        parts.append([(f"! cuts off {cut[own]} of your own", "warn")])
    elif placed:
        parts.append([("✓ in supply", "good")])
    return joined(parts) if place or any(cut.values()) else []


PRESENTER = WW2Presenter
