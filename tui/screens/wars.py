"""What did my Prelude do? It fills in while bots play the war from there, again and again."""

from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.containers import Container

from engine.wars.war import War
from saves.store import new_game
from tui.drawing.grid import Box
from tui.drawing.text import Row, chip
from tui.play.keys import BACK, Key, key, stepping
from tui.play.wars import FAILED, Wars, watched
from tui.screens.looking_back import LookingBackScreen
from tui.widgets import wars as panes
from tui.widgets.presenter import Presenter
from tui.widgets.text import Text

_ROWS_A_CARD, _OTHER_ROWS = 3, 17  # With its text; and all that is not the cards, but for a map.
_MAP_ROWS = 12


class WarsScreen(LookingBackScreen):
    keeps_place = True

    def __init__(self, wars: Wars, presenter: Presenter[Any]) -> None:
        super().__init__()
        self._wars, self._presenter = wars, presenter
        self._chosen: War | None = None
        self._headline = Text(id="headline")
        self._one_war = self.picture(lambda box: panes.draw_war(box, wars, self._war))

    @property
    def _war(self) -> War | None:
        return self._chosen or self._wars.typical

    def shown(self) -> None:
        self._wars.play_up_to(self._wars.most)

    def covered(self) -> None:
        self._wars.play_up_to(0)

    def closed(self) -> None:
        self.covered()

    # What it shows

    def compose_body(self) -> ComposeResult:
        yield self._headline
        one_war = self._one_war.add_class("beside")
        yield Container(self.chart, self.words, self.board, one_war, id="parts")

    def update_body(self) -> None:
        wars, played = self._wars, len(self._wars.played)
        progress = f" Bots play the war from here: {played} of {wars.most}.", "text"
        if wars.failed:
            progress = f" {FAILED}", "bold warn"
        elif played == wars.most:
            progress = f" Bots played the war from here {played} times.", "text"
        self._headline.show([chip("What did my Prelude do?", "lit"), progress])
        self.update_parts((played, wars.thinking, id(self._war), self.app.size))

    def draw_chart(self, box: Box) -> None:
        panes.draw_tally(box, self._wars, self._war, self._choose)

    def draw_board(self, box: Box) -> None:
        wars, war = self._wars, self._war
        box.frame(f"The end of war {war.number}" if war else "")
        if war:
            view = wars.game.view(war.last_state, wars.seats)
            self._presenter.draw_board(box.inset(1, 1), view, wars.seats[0], ())

    def told(self) -> tuple[str, list[Row]]:
        columns, rows = self.app.size
        spare = rows - _OTHER_ROWS - (_MAP_ROWS if self.roomy else 0)
        with_texts = spare >= _ROWS_A_CARD * len(self._wars.cards)
        paragraphs = panes.card_rows(self._wars, columns - 4, with_texts=with_texts)
        return "Your cards, and what a use did on average", paragraphs

    # Keys

    def _choose(self, war: War | None) -> None:
        self._chosen = war

    def _step(self, step: int) -> None:
        assert self._war
        played = self._wars.played
        self._choose(played[(self._war.number - 1 + step) % len(played)])

    def _watch(self, war: War) -> None:
        self._choose(war)
        self.app.prepare(partial(watched, war, self.app.close_top), self.app.open_game)

    def _take_over(self, war: War) -> None:
        self.app.play(new_game(war.taken_over()))

    def _scroll(self, step: int) -> None:
        self.words.scroll_to(y=self.words.scroll_y + step)

    def keys(self) -> list[Key]:
        wars, war = self._wars, self._war
        keys = [key((*BACK, "w", "q"), self.close, "back"), stepping(self._scroll, ("up", "down"))]
        if not war:
            return [*keys, *super().keys()]
        keys.append(key("enter", partial(self._watch, war), "watch it"))
        if wars.may_take_over:
            keys.append(key("t", partial(self._take_over, war), "take it over", commits=True))
        return [
            *keys,
            stepping(self._step, ("left", "right"), "←→", "wars"),
            *super().keys(),
            key("home", partial(self._choose, None), "" if war is wars.typical else "typical"),
        ]
