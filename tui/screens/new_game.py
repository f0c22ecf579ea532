"""The new-game screen: scenario, options, who holds each seat, and the seed."""

from dataclasses import replace
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from engine.core.box import NO_BOX, Box
from engine.core.contract import Seat
from engine.core.words import capital
from engine.scenarios import HUMAN, SCENARIOS, USUAL_BOT, Scenario
from engine.table import Table
from saves.settings import NewGame
from saves.store import new_game
from tui.drawing.text import Row
from tui.play.boxes import Chooser
from tui.play.keys import DIGITS, TABS, Key, key, stepping
from tui.play.seating import halved, players, seatings, with_partners
from tui.screens.base import BaseScreen
from tui.screens.boxes import BoxDialog, with_chosen_box
from tui.widgets.choices import Menu
from tui.widgets.menu import Item, stepped
from tui.widgets.text import Text, TextField, titled

_SEED_DIGITS = 18

Holder = int | str
"""A person's number, from 1, or a bot's level."""


class SetUpScreen(BaseScreen):
    """The part of the form that home and a server share."""

    AUTO_FOCUS = "Menu"
    heading: str
    usual_people = 1

    def __init__(self) -> None:
        super().__init__()
        self._hints = self._quick = False
        self._menu = Menu(self._items, digits=False).add_class("one-of-several")
        self._halved = Text()
        form = Vertical(self._halved, self._menu, id="form", classes="frame")
        self._form = titled(form, self.heading)
        last = self.app.settings.new_game
        self._set_scenario(SCENARIOS.get(last.scenario if last else "", SCENARIOS["ww2"]))
        if last and last.scenario == self._scenario.name:
            self._recall(last)

    def _set_scenario(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._options: set[str] = set()
        counts = (1, *seatings(scenario, ()))
        self._seat_people(min(count for count in counts if count >= self.usual_people))

    def _recall(self, last: NewGame) -> None:
        self._options = set(last.options) & set(self._scenario.options)
        for seat, holder in last.holders.items():
            if seat in self._holders and holder in self._scenario.levels:
                self._holders[seat] = holder
        for number, seats in enumerate(last.people[: len(self._holders)], 1):
            self._holders |= {seat: number for seat in seats if seat in self._holders}

    def _seat_people(self, count: int) -> None:
        """The usual seating; one person alone takes the first team."""
        game = self._scenario.game
        alone = with_partners(self._scenario, self._options, next(iter(game.teams.values())))
        chooser = Chooser(self._scenario, self.app.settings)
        box = NO_BOX if count < 2 or chooser.mistakes() else chooser.box()
        groups = seatings(self._scenario, self._options, box).get(count) or [alone][:count]
        self._holders: dict[Seat, Holder] = dict.fromkeys(game.seats, USUAL_BOT)
        for number, seats in enumerate(groups, 1):
            self._holders |= dict.fromkeys(seats, number)

    def _people(self) -> tuple[tuple[Seat, ...], ...]:
        numbers = sorted({holder for holder in self._holders.values() if isinstance(holder, int)})
        return tuple(
            tuple(seat for seat, holder in self._holders.items() if holder == number)
            for number in numbers
        )

    def _change_scenario(self, step: int) -> None:
        following = SCENARIOS[stepped(list(SCENARIOS), self._scenario.name, step)]
        holders, same_seats = self._holders, following.game.seats == self._scenario.game.seats
        self._set_scenario(following)
        if same_seats:
            self._holders = holders

    def _change_people(self, step: int) -> None:
        counts = [1, *seatings(self._scenario, self._options)]
        self._seat_people(stepped(counts, len(self._people()), step))

    def _change_holder(self, seat: Seat, step: int) -> None:
        others = [
            holder
            for each, holder in self._holders.items()
            if each != seat and isinstance(holder, int)
        ]
        people = range(1, min(len(self._holders), max(others, default=0) + 1) + 1)
        choices: list[Holder] = [*self._scenario.levels, *people]
        partners = with_partners(self._scenario, self._options, [seat])
        self._holders |= dict.fromkeys(partners, stepped(choices, self._holders[seat], step))

    def _toggle(self, option: str, step: int) -> None:
        self._options ^= {option}
        for seat, *partners in players(self._scenario, self._options):
            self._holders |= dict.fromkeys(partners, self._holders[seat])
        for number, seats in enumerate(self._people(), 1):
            self._holders |= dict.fromkeys(seats, number)

    def _toggle_hints(self, step: int) -> None:
        self._hints = not self._hints

    def _toggle_quick(self, step: int) -> None:
        self._quick = not self._quick

    def _table_holders(self) -> dict[Seat, str]:
        holders = self._holders.items()
        return {seat: HUMAN if isinstance(holder, int) else holder for seat, holder in holders}

    def _remembered(self) -> NewGame:
        options = tuple(sorted(self._options))
        set_up = NewGame(self._scenario.name, options, self._table_holders(), self._people())
        self.app.change_settings(replace(self.app.settings, new_game=set_up))
        return set_up

    def _start(self) -> None:
        with_chosen_box(self.app, self._scenario, self._start_with)

    def _start_with(self, box: Box) -> None:
        raise NotImplementedError

    def _choose_box(self, step: int = 0) -> None:
        self.app.open(BoxDialog(self._scenario))

    def _holder_row(self, seat: Seat) -> Row:
        holder = self._holders[seat]
        if isinstance(holder, str):
            return [(f"{holder} bot", "dim")]
        return [(self._person_name(holder), f"bold {seat}")]

    def _person_name(self, number: int) -> str:
        return "you" if len(self._people()) == 1 else f"person {number}"

    def _items(self) -> list[Item]:
        scenario, game, people = self._scenario, self._scenario.game, len(self._people())
        teams = {
            seat: f" ({team.title()})"
            for team, seats in game.teams.items()
            if seats[1:]
            for seat in seats
        }
        return [
            Item("Game", [(scenario.title, "text")], change=self._change_scenario),
            *(
                Item(
                    capital(does),
                    [("yes" if option in self._options else "no", "text")],
                    change=partial(self._toggle, option),
                )
                for option, does in scenario.options.items()
            ),
            Item(
                "People",
                [(str(people) if people else "none: watch the bots", "text")],
                change=self._change_people,
            ),
            *(
                Item(
                    f"  {game.seat_names[seat]}{teams.get(seat, '')}",
                    self._holder_row(seat),
                    change=partial(self._change_holder, seat),
                )
                for seat in game.seats
            ),
            *(self._items_for_several() if people > 1 else []),
            Item(
                "Box and house rules",
                [(Chooser(scenario, self.app.settings).title, "text")],
                change=self._choose_box,
            ),
        ]

    def _items_for_several(self) -> list[Item]:
        hints = Item("Hints", [("yes" if self._hints else "no", "text")], change=self._toggle_hints)
        if not self._scenario.game.has_reactions:
            return [hints]
        rule = ("discreet: gives no card away", "text")
        if self._quick:
            rule = ("quick: a wait gives a card away", "warn")
        return [hints, Item("Reactions", [rule], change=self._toggle_quick)]

    def compose_body(self) -> ComposeResult:
        self.update_body()  # So that it is laid out only once.
        yield self._form

    def update_body(self) -> None:
        spaced = self.app.size.height >= 2 * len(self._items()) + 9
        self._form.set_class(spaced, "-spaced")
        self._menu.update_items(spaced=spaced)
        notes = halved(self._scenario, self._options, self._table_holders())
        self._halved.show(*([(note, "warn")] for note in notes))

    def keys(self) -> list[Key]:
        start = key("enter", self._start, "start", commits=True)
        if self.takes_text:
            return [start, key("escape", self.close, "back")]
        moves = self._menu.keys("") if self.focused is self._menu else []
        back = key(("escape", "backspace", "q"), self.close, "back")
        return [start, *moves, back, key("b", self._choose_box, "box")]


class NewGameScreen(SetUpScreen):
    """Digits go to the seed wherever they are typed."""

    heading = "New game"

    def __init__(self) -> None:
        super().__init__()
        self._seed_label = Text([("  Seed", "bold")])
        self._seed = TextField(
            limit=_SEED_DIGITS, placeholder="a random deal; digits repeat one", restrict="[0-9]*"
        )
        self._starter = Menu(lambda: [Item("Start", choose=self._start)], digits=False)

    def compose_body(self) -> ComposeResult:
        self.update_body()
        with self._form:
            yield Horizontal(self._seed_label, self._seed, id="seed")
            yield self._starter.add_class("one-of-several")

    def update_body(self) -> None:
        super().update_body()
        self._starter.update_items()
        self._seed_label.styles.width = self._menu.details_at + 2
        self._seed_label.show([("► Seed", "bold lit") if self.takes_text else ("  Seed", "bold")])

    def _start_with(self, box: Box) -> None:
        set_up = self._remembered()
        table = Table.new(
            set_up.scenario,
            set_up.holders,
            options=set_up.options,
            seed=int(self._seed.value) if self._seed.value else None,
            box=box,
            people=set_up.people,
            hints=self._hints,
            quick=self._quick,
        )
        self.app.play(new_game(table))

    def _move(self, step: int) -> None:
        """Through the menu, the seed and Start, and round again."""
        menu, below, count = self._menu, (self._seed, self._starter), len(self._items())
        place = count + below.index(self.focused) if self.focused in below else menu.selected
        place = (place + step) % (count + len(below))
        menu.selected = min(place, count - 1)
        self.set_focus(menu if place < count else below[place - count])

    def take_input(self, event: events.Event) -> bool:
        if isinstance(event, events.Paste):
            event.text = "".join(each for each in event.text if each in DIGITS)
            self.set_focus(self._seed)
        elif isinstance(event, events.Key):
            erases = self._seed.value and event.key in ("backspace", "ctrl+u")
            if erases or event.key in tuple(DIGITS):
                self.set_focus(self._seed)
        return super().take_input(event)

    def keys(self) -> list[Key]:
        start, *others = super().keys()
        return [start, stepping(self._move, ("up", "down", *TABS), "↑↓", "move"), *others]
