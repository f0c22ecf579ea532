"""Playing a card in a battle, with the score that each would make."""

from __future__ import annotations

from functools import partial
from itertools import starmap
from typing import TYPE_CHECKING

from engine.core.contract import PASS, Prompt, Seat
from engine.maria.cards import RESERVE
from engine.maria.combat import card_in
from engine.maria.queries import battles
from tui.drawing.grid import Box
from tui.drawing.text import Row, Span
from tui.games.maria import battle
from tui.games.maria.gestures.base import Gesture
from tui.games.maria.hand import draw_suits, hand_line, hand_sizes
from tui.games.maria.layout import Panes
from tui.games.maria.map import MapScene
from tui.games.maria.names import NAMES
from tui.games.maria.option_rows import CARD_HEIGHT, draw_inline, draw_small_card
from tui.games.maria.presenter import Focus
from tui.play.keys import Key, key, numbered
from tui.widgets.menu import number_chip

if TYPE_CHECKING:
    from tui.games.maria.table import MariaTable

_CARD_WIDTH = 7
_STEPS = {"left": -1, "shift+tab": -1, "right": 1, "tab": 1}


class Duel(Gesture):
    work_rows = battle.ROWS
    names_its_power = True

    def __init__(self, page: MariaTable, seat: Seat, prompt: Prompt) -> None:
        super().__init__(page, seat, prompt)
        assert self.view.battle
        self.battle = fight = self.view.battle
        self._side = battles.side_to_play(fight)
        self._behind = battles.behind(fight)
        self._plays: dict[str, dict[int, str]] = {}  # For each card, its option for each value.
        for choice in prompt.choices:
            if choice.card:
                self._plays.setdefault(choice.card, {})[card_in(choice.id)[1]] = choice.id
        self.values = {card: max(plays) for card, plays in self._plays.items()}
        self.cards = list(self._plays)
        plain = [card for card in self.cards if card != RESERVE]
        enough = [card for card in plain if self.values[card] >= self._behind]
        if RESERVE in self.values:
            self.values[RESERVE] = min(self.values[RESERVE], self._behind + 1)
            enough += [RESERVE] * (self.values[RESERVE] >= self._behind)
        self.card = next(iter(enough or plain[::-1] or self.cards), None)

    def _select(self, index: int) -> None:
        self.card = self.cards[index % len(self.cards)]

    def _revalue(self, name: str) -> None:
        value = self.values[RESERVE] + (1 if name == "up" else -1)
        if value in self._plays[RESERVE]:
            self.values[RESERVE] = value

    def _play(self) -> None:
        assert self.card
        self.send([self._plays[self.card][self.values[self.card]]])

    def _click(self, index: int) -> None:
        self._play() if self.cards[index] == self.card else self._select(index)

    def _give_up(self) -> None:
        if refusal := self.page.table.why_not(self.seat, PASS):
            self.page.refuse(refusal)
            return
        fatal = self.cards and battles.giving_up_is_fatal(self.battle)
        warning = "the whole force would be eliminated" if fatal else ""
        self.page.unless_doubtful(warning, "give up", partial(self.send, [PASS]))

    def keys(self) -> list[Key]:
        stop = "give up" if self._behind else "accept the tie" if self.declining else ""
        if self.card is None:
            return [key(("enter", "p", "P"), self._give_up, stop, commits=True)]
        here, name = self.cards.index(self.card), self._name(self.card)[0][0]
        return [
            key("enter", self._play, f"play {name}", commits=True),
            numbered(len(self.cards), self._select, "card"),
            *[Key(("up", "down"), self._revalue, "↑↓", "its value")] * (self.card == RESERVE),
            key(("p", "P"), self._give_up, stop, commits=True),
            Key(tuple(_STEPS), lambda name: self._select(here + _STEPS[name])),
        ]

    def focus(self) -> Focus:
        cities = self.battle.defender.city, self.battle.attacker.city
        scene = MapScene(self.view, keep_in_view=cities)
        return Focus(scene, self.power, self._side.suit, subject=cities)

    def aside(self) -> Row:
        return [("giving up: ", "dim"), (battle.cost_words(self.battle), "warn")] * bool(
            self._behind
        )

    def _name(self, card: str) -> Row:
        return [battle.played_span(card, self.values[card])]

    def _result(self, card: str) -> Span:
        return battle.score_span(battles.score_after(self.battle, self.values[card]))

    def _draw_boxes(self, box: Box) -> None:
        for index, card in enumerate(self.cards):
            slot = box.part(index * _CARD_WIDTH, 0, _CARD_WIDTH, CARD_HEIGHT)
            title, note = [number_chip(index)], [("→ ", "dim"), self._result(card)]
            draw_small_card(slot, title, self._name(card), note, selected=card == self.card)
            slot.on_click(partial(self._click, index))

    def _draw_inline(self, box: Box) -> int:
        def option(index: int, card: str) -> Row:
            lead: Row = [("►" if card == self.card else " ", "lit"), number_chip(index), (" ", "")]
            return [*lead, *self._name(card), (" (", "dim"), self._result(card), (")", "dim")]

        return draw_inline(box, starmap(option, enumerate(self.cards)), self._click)

    def draw(self, panes: Panes) -> None:
        assert panes.work
        battle.draw_battle(panes.work, self.view, self.seat, self.values.get(self.card or ""))
        if not self.cards:
            return
        hand, power = panes.hand, self.view.powers[self.power]
        if hand.height < 6:
            if self._draw_inline(hand.fill("bg")) < hand.height:
                hand.write(1, 1, hand_line(power, hand.width - 1, self._side.suit))
            return
        inside = hand.frame(f"{NAMES[self.power]} may play", hand_sizes(self.view))
        if len(self.cards) * _CARD_WIDTH <= inside.width:
            self._draw_boxes(inside)
        else:
            self._draw_inline(inside)
        if inside.height >= 2 * CARD_HEIGHT:
            draw_suits(inside.part(0, CARD_HEIGHT), power, self._side.suit)
        else:
            whole = hand_line(power, hand.width - 4, self._side.suit)
            hand.caption(hand.height - 1, [(" ", ""), *whole, (" ", "")])
