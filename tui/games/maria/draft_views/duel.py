"""Playing a card in a battle, with the score that each would make."""

from functools import partial
from itertools import starmap

from engine.maria.cards import RESERVE
from engine.maria.queries import battles
from tui.drawing.grid import Box
from tui.drawing.text import Row, Span
from tui.games.maria import battle
from tui.games.maria.draft_views.base import DraftView
from tui.games.maria.focus import Focus
from tui.games.maria.hand import draw_suits, hand_line
from tui.games.maria.map import MapScene
from tui.games.maria.names import NAMES
from tui.games.maria.option_rows import CARD_HEIGHT, draw_inline, draw_small_card
from tui.play.drafts.maria.duel import DuelDraft
from tui.play.drafts.maria.warnings import fallen_words
from tui.play.keys import TABS, Key, key, numbered, stepping
from tui.widgets.menu import number_chip

_CARD_WIDTH = 7


class Duel(DraftView[DuelDraft]):
    kind = DuelDraft
    names_its_power = True

    @property
    def work_rows(self) -> int:
        return battle.rows_needed(self.view, self.draft.values.values())

    def keys(self) -> list[Key]:
        draft = self.draft
        stop = "give up" if draft.behind else "accept the tie" if draft.declining else ""
        if draft.card is None:
            return [key(("enter", "p", "P"), draft.give_up, stop, commits=True)]
        keys = [
            key("enter", draft.take, f"play {self._name(draft.card)[0][0]}", commits=True),
            numbered(len(draft.cards), draft.select, "card"),
            key(("p", "P"), draft.give_up, stop, commits=True),
            stepping(draft.step, ("left", "right", *TABS)),
        ]
        if draft.card == RESERVE:
            arrows = "up", "down"
            keys.insert(
                2, stepping(lambda by: draft.revalue_reserve(-by), arrows, "↑↓", "its value")
            )
        return keys

    def focus(self) -> Focus:
        cities = self.draft.battle.defender.city, self.draft.battle.attacker.city
        scene = MapScene(self.view, keep_in_view=cities)
        return Focus(scene, self.draft.power, self.draft.suit, subject=cities)

    def aside(self) -> Row:
        cost = battles.giving_up(self.view)
        if cost is None:
            return []
        worst: Row = [(battle.cost_words(cost), "warn")]
        if cost.fallen and not cost.wins:
            worst = [(fallen_words(self.view, cost.fallen), "bold bad")]
        elif cost.wins or cost.falls or cost.markers or cost.returned:
            worst = battle.stakes(self.view, cost)[0]
        return [("giving up: ", "dim"), *worst]

    def _name(self, card: str) -> Row:
        return [battle.played_span(card, self.draft.values[card])]

    def _result(self, card: str) -> Span:
        return battle.score_span(battles.score_after(self.draft.battle, self.draft.values[card]))

    def _draw_boxes(self, box: Box) -> None:
        for index, card in enumerate(self.draft.cards):
            slot = box.part(index * _CARD_WIDTH, 0, _CARD_WIDTH, CARD_HEIGHT)
            title, note = [number_chip(index)], [("→ ", "dim"), self._result(card)]
            draw_small_card(slot, title, self._name(card), note, selected=card == self.draft.card)
            slot.on_click(partial(self.draft.select_or_take, index))

    def _draw_inline(self, box: Box) -> int:
        def option(index: int, card: str) -> Row:
            lead: Row = [
                ("►" if card == self.draft.card else " ", "lit"),
                number_chip(index),
                (" ", ""),
            ]
            return [*lead, *self._name(card), (" (", "dim"), self._result(card), (")", "dim")]

        return draw_inline(
            box, starmap(option, enumerate(self.draft.cards)), self.draft.select_or_take
        )

    def draw_work(self, box: Box) -> None:
        battle.draw_battle(
            box, self.view, self.draft.seat, self.draft.values.get(self.draft.card or "")
        )

    @property
    def takes_hand(self) -> bool:
        return bool(self.draft.cards)

    def draw_hand(self, box: Box) -> None:
        power = self.view.powers[self.draft.power]
        if box.height < 6:
            if self._draw_inline(box) < box.height:
                box.write(1, 1, hand_line(power, box.width - 1, self.draft.suit))
            return
        inside = box.frame(f"{NAMES[self.draft.power]} may play")
        if len(self.draft.cards) * _CARD_WIDTH <= inside.width:
            self._draw_boxes(inside)
        else:
            self._draw_inline(inside)
        if inside.height >= 2 * CARD_HEIGHT:
            draw_suits(inside.part(0, CARD_HEIGHT), power, self.draft.suit)
        else:
            whole = hand_line(power, box.width - 4, self.draft.suit)
            box.caption(box.height - 1, [(" ", ""), *whole, (" ", "")])
