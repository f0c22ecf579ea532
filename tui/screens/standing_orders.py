"""One's own standing orders, so as not to be asked, and the offer of new ones."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from engine.core.topics import ASK
from tui.drawing.text import Row, clip
from tui.play import order_form
from tui.play.keys import BACK, Key, hint, key
from tui.play.order_form import ANYWHERE, PLACES, OrderForm, Term
from tui.play.session import Session
from tui.screens.base import Dialog
from tui.widgets.choices import Choices, Menu
from tui.widgets.menu import Item, stepped
from tui.widgets.text import Text, titled

_ROOM_FOR_PLACES = 28


class StandingOrdersDialog(Dialog):
    """Changes wait until it closes, since an order may answer a question at once, for good."""

    AUTO_FOCUS = "Menu"
    closes_on_click = False  # It would drop the changes.
    heading, note = "My standing orders", ""

    def __init__(self, session: Session, form: OrderForm, first: str | None = None) -> None:
        super().__init__()
        self._session, self._form = session, form
        self._menu, self._about = Menu(self._items), Text()
        topics = [None if term else topic for (_, topic), term in self._rows()]
        self._menu.selected = topics.index(first) if first and first in topics else 0

    def _rows(self) -> list[tuple[order_form.Key, Term | None]]:
        form = self._form
        return [(which, term) for which in form.topics for term in (None, *form.terms(which))]

    def _change(self, which: order_form.Key, term: Term | None, step: int) -> None:
        form = self._form
        if term is None:
            answers = list(form.topics[which].answers)
            form.answer(which, stepped(answers, form.orders[which].does, step))
        elif term.name == PLACES:
            done = partial(form.set, which, term)
            self.app.open(PlacesDialog(form.name(which), term, form.value(which, term), done))
        else:
            form.set(which, term, stepped(list(term.values), form.value(which, term), step))

    def _item(self, which: order_form.Key, term: Term | None) -> Item:
        form, change = self._form, partial(self._change, which, term)
        if term:
            words = clip([(form.term_words(which, term), "text")], _ROOM_FOR_PLACES)
            return Item(f"  {term.label}", words, change=change)
        style = "text" if form.orders[which].does == ASK else "warn"
        return Item(form.name(which), [(form.answer_words(which), style)], change=change)

    def _items(self) -> list[Item]:
        return [self._item(*row) for row in self._rows()]

    def compose_body(self) -> ComposeResult:
        yield titled(Vertical(self._menu, self._about, classes="box"), self.heading, self.note)

    def update_body(self) -> None:
        self._menu.update_items()
        form, (which, term) = self._form, self._rows()[self._menu.selected]
        name, text = self._session.table.game.seat_names[which[0]], form.topics[which].text
        if term and term.name == PLACES and form.value(which, term):
            text = f"{form.in_full(which)}."
        self._about.show([(f"{name}. ", f"bold {which[0]}"), (text, "dim")])

    def _done(self) -> None:
        self.close(then=lambda: self._session.give_orders(self._form.changes))

    def keys(self) -> list[Key]:
        return [
            key(("enter", "M"), self._done, "done"),
            *self._menu.keys(),
            key((*BACK, "q"), self.close, "cancel"),
        ]


class OfferDialog(StandingOrdersDialog):
    heading, note = "Give a standing order?", "the game then need not wait for you"

    def _decline(self) -> None:
        self.close(then=lambda: self._session.give_orders(self._form.declined))

    def keys(self) -> list[Key]:
        return [
            key("enter", self._done, "yes", commits=True),
            key((*BACK, "q"), self._decline, "no, ask me"),
            *self._menu.keys(),
        ]


class PlacesDialog(Dialog):
    AUTO_FOCUS = "Choices"
    closes_on_click = False

    def __init__(
        self,
        card: str,
        term: Term,
        marked: tuple[str, ...],
        done: Callable[[tuple[str, ...]], None],
    ) -> None:
        super().__init__()
        self._names, self._marked, self._done = term.values, set(marked), done
        note = f"with none marked, {ANYWHERE}"
        self._list = titled(Choices(classes="box"), f"Use {card} only in", note)

    def compose_body(self) -> ComposeResult:
        yield self._list

    def _row(self, place: str) -> Row:
        mark = (" [x] ", "bold lit") if place in self._marked else (" [ ] ", "dim")
        return [mark, (self._names[place], "text")]

    def update_body(self) -> None:
        self._list.show([self._row(place) for place in self._names])

    def _toggle(self) -> None:
        self._marked ^= {list(self._names)[self._list.selected]}

    def on_option_list_option_selected(self) -> None:
        self._toggle()

    def _accept(self) -> None:
        self._done(tuple(place for place in self._names if place in self._marked))
        self.close()

    def keys(self) -> list[Key]:
        return [
            key("space", self._toggle, "mark"),
            key("enter", self._accept, "done"),
            hint("↑↓", "move"),
            key(BACK, self.close, "cancel"),
        ]
