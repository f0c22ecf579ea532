"""How WW2 and its Prelude are shown on the table screen."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from engine.core.contract import Asking, CardInfo, Choice, Preview, Prompt, Seat
from engine.core.events import Line
from engine.core.words import counted
from engine.ww2 import queries
from engine.ww2.countries import BY_SEAT
from engine.ww2.game import WW2
from engine.ww2.spaces import IDS, NAMES, OTHER_NAMES
from engine.ww2.view import View
from tui.drawing.grid import Box
from tui.drawing.text import Row, Span, chip, joined
from tui.games.ww2 import consequences, texts
from tui.games.ww2.map_data import load_drawing
from tui.games.ww2.map_facts import facts_for
from tui.games.ww2.map_letters import LETTER_OF
from tui.games.ww2.names import PIECE_LETTERS, SHORT_NAMES, colour, letter
from tui.games.ww2.world_map import WorldScene, draw_map
from tui.play.drafts.cards import HeldCards
from tui.play.geometry import Place
from tui.widgets.cards import Face
from tui.widgets.presenter import Click, Presenter, no_click


class WW2Presenter(Presenter[View]):
    game: WW2
    letters = PIECE_LETTERS
    short_names = SHORT_NAMES
    rule_pages: tuple[str, ...] = ("prelude", "ww2", "ww2-cards")

    def __init__(self, game: WW2) -> None:
        super().__init__(game)
        self._faces: dict[CardInfo, Face] = {}
        if game.total_war:
            self.rule_pages += ("total-war",)

    def letter(self, seat: Seat) -> Span:
        return letter(seat)

    def seat_chip(self, seat: Seat, *, short: bool = False) -> Span:
        return chip((SHORT_NAMES if short else self.game.seat_names)[seat], colour(seat))

    def sentence(self, line: Line) -> Row:
        row = super().sentence(line)
        return [(row[0][0], f"bold {colour(line.seat)}"), *row[1:]] if line.seat else row

    @cached_property
    def places(self) -> Mapping[str, Place]:
        shapes, small = load_drawing("medium").shapes, load_drawing("small").shapes
        places, stars = {}, queries.printed_stars(self.game.edition)
        for space, name in zip(IDS, NAMES, strict=True):
            text, (x, y) = shapes[space].label[0]
            badge = "★" if space in stars else ""
            x_middle = x + len(text) / 2
            short = " ".join(text for text, _ in small[space].label)
            places[space] = Place(
                name, x_middle, y, OTHER_NAMES[space], badge, LETTER_OF[space], short
            )
        return places

    def home(self, seat: Seat) -> str:
        return IDS[BY_SEAT[seat].home]

    def face(self, card: CardInfo) -> Face:
        """Every Armament costs a card, which the prompt line says when it matters."""
        if (face := self._faces.get(card)) is None:
            text = self.game.brief_text(card.id) if card.kind == "armament" else card.text
            face = replace(super().face(card), kind=texts.kind_name(card), text=text)
            self._faces[card] = face
        return face

    def hand(self, view: View, seat: Seat) -> HeldCards:
        country = view.countries[seat]
        if view.phase == "prelude":
            return HeldCards.in_prelude(country.prelude, own_turn=view.turn == seat)
        assert country.secrets
        return HeldCards(country.secrets.hand, note=f"spare: {texts.spare_pieces(view, country)}")

    def describe_place(self, view: View, seat: Seat | None, place: str) -> Row:
        return facts_for(view, seat).description(place)

    def consequences(self, view: View, seat: Seat, choice: Choice, preview: Preview[View]) -> Row:
        card = self.game.card(choice.card) if choice.card else None
        return consequences.describe(view, seat, choice, card, preview)

    def gain(self, view: View, seat: Seat, preview: Preview[View], *, short: bool = False) -> Row:
        return consequences.gain(view, seat, preview, short=short)

    def worth(self, view: View, seat: Seat, preview: Preview[View]) -> tuple[int, ...]:
        return consequences.worth(view, seat, preview.view)

    def holders(self, view: View, place: str) -> Row:
        there = (each for each, it in view.forces.items() if place in it.armies + it.navies)
        return joined(([(SHORT_NAMES[each], colour(each))] for each in there), ", ")

    def draw_board(
        self, box: Box, view: View, seat: Seat, places: Sequence[str], click: Click = no_click
    ) -> None:
        draw_map(box, WorldScene(view, seat, pointed=tuple(places)), click)

    def accounted_for(self, view: View, card: CardInfo) -> tuple[int, int]:
        return queries.accounted_for(view, card)

    def interest(self, view: View, seat: Seat, choice: Choice) -> int:
        if choice.id.startswith("lift"):  # The piece that is least missed stands on no star.
            return -bool(self.places[choice.place or ""].badge)
        own = view.countries[seat]
        if choice.place in own.armies + own.navies:  # Building in place is for the expert.
            return -1
        return queries.holds(view, queries.enemy_team(view, seat), choice.place)

    def aside(self, view: View, seat: Seat, prompt: Prompt, marked: int) -> Row:
        country = view.countries[seat]
        if view.step == "discard" and prompt.asking is Asking.MARK and prompt.card is None:
            drawn = queries.cards_drawn(country, marked)
            return [(f"draw {drawn}, leaving {country.deck_size - drawn}", "dim")]
        if view.phase == "prelude" and prompt.card is None:
            return [(f"{counted(country.prelude.deck_size, 'card')} left", "dim")]
        return []

    def all_cards(self, view: View) -> list[Row]:
        rows: list[Row] = []
        for seat in view.countries:
            if coming := texts.still_to_come(view, seat, self):
                title, cards = coming
                rows += [[(title, "warn")], [(" · ".join(cards), "text")], []]
        return rows + texts.all_cards_rows(view, self.game.card, self.game.seat_names)

    def help(self, view: View, card: CardInfo | None) -> list[Row]:
        return texts.help_rows(view, card)


PRESENTER = WW2Presenter
