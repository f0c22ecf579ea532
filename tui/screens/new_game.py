"""The new-game screen: scenario, options, who holds each seat, and the seed."""

from dataclasses import replace
from functools import partial

from engine.core.contract import Seat
from engine.core.words import capital
from engine.scenarios import HUMAN, SCENARIOS, USUAL_BOT, Scenario
from engine.table import Table
from saves.settings import NewGame
from saves.store import new_game
from tui.drawing.grid import Box
from tui.drawing.text import Row
from tui.page import LineField, Page, Shell
from tui.play.keys import Key, key
from tui.play.seating import players, seatings, with_partners
from tui.widgets.menu import Item, Menu, stepped

_SEED_DIGITS = 18

Holder = int | str
"""A person's number, from 1, or a bot's level."""


class NewGamePage(Page):
    title = "New game"
    usual_people = 1

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._hints = self._quick = False
        self._seed = LineField(limit=_SEED_DIGITS)
        self._menu = Menu(self._items, digits=False)
        last = shell.settings.new_game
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
        groups = seatings(self._scenario, self._options).get(count) or [alone][:count]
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

    def _remembered(self) -> NewGame:
        holders = {
            seat: HUMAN if isinstance(holder, int) else holder
            for seat, holder in self._holders.items()
        }
        set_up = NewGame(self._scenario.name, tuple(sorted(self._options)), holders, self._people())
        self.shell.change_settings(replace(self.shell.settings, new_game=set_up))
        return set_up

    def _start(self) -> None:
        set_up = self._remembered()
        seed = int(self._seed.text) if self._seed.text else None
        table = Table.new(
            set_up.scenario,
            set_up.holders,
            options=set_up.options,
            seed=seed,
            people=set_up.people,
            hints=self._hints,
            quick=self._quick,
        )
        self.shell.play(new_game(table))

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
            *[Item("Hints", [("yes" if self._hints else "no", "text")], change=self._toggle_hints)]
            * (people > 1),
            *self._pause_items(),
            *self._last_items(),
        ]

    def _pause_items(self) -> list[Item]:
        if not (self._scenario.game.has_reactions and len(self._people()) > 1):
            return []
        rule = ("discreet: gives no card away", "text")
        if self._quick:
            rule = ("quick: a wait gives a card away", "warn")
        return [Item("Reactions", [rule], change=self._toggle_quick)]

    def _last_items(self) -> list[Item]:
        return [
            Item(
                "Seed",
                [(self._seed.text, "text")]
                if self._seed.text
                else [("a random deal; digits repeat one", "dim")],
            ),
            Item("Start", choose=self._start),
        ]

    def draw(self, box: Box) -> None:
        count = len(self._items())
        spacing = 2 if box.height >= 2 * count + 4 else 1
        inside = box.centred(76, (count - 1) * spacing + 5).frame(self.title)
        self._menu.draw(inside.inset(0, 1), spacing=spacing)

    def type_text(self, text: str) -> None:
        if digits := "".join(each for each in text if each in "0123456789"):
            self._seed.add(digits)
            self._menu.selected = len(self._items()) - 2

    def keys(self) -> list[Key]:
        return [
            key("enter", self._start, "start", commits=True),
            *self._menu.keys(""),
            *(self._seed.keys() if self._seed.text else []),
            key(("escape", "backspace", "q"), self.shell.close_page, "back"),
        ]
