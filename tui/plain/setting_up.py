"""Setting up a game in plain text, one question at a time."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations

from engine.core.box import Box
from engine.core.contract import Seat
from engine.core.words import listed
from engine.scenarios import EVERY_SEAT, HUMAN, SCENARIOS, USUAL_BOT, Scenario
from saves.store import new_game
from tui.plain.question import Entry, Question
from tui.plain.talk import Talk
from tui.play.boxes import Chooser
from tui.play.practice import ROUNDS, practice_table
from tui.play.seating import Seating, players, seatings


def practice_entries(talk: Talk) -> list[Entry]:
    def start(scenario: Scenario, seat: Seat) -> None:
        talk.shell.play(new_game(practice_table(scenario, talk.shell.settings, seat)))

    def ask_seat(scenario: Scenario) -> None:
        names = scenario.game.seat_names
        entries = [
            Entry(
                listed(names[seat] for seat in seats),
                partial(start, scenario, seats[0]),
                (*seats, *(names[seat] for seat in seats)),
            )
            for seats in players(scenario, ())
        ]
        talk.ask(Question("As whom?", entries))

    return [
        Entry(
            f"{each.title}: a short round against bots",
            partial(ask_seat, each),
            (f"practice {each.family}", f"practise {each.family}", "practice", "practise"),
        )
        for each in ROUNDS
    ]


@dataclass(frozen=True, slots=True)
class SetUp:
    """Each answer makes a new one, so that `back` needs nothing undone."""

    talk: Talk
    then: Callable[[SetUp], object]
    scenario: Scenario
    options: tuple[str, ...] = ()
    people: Seating = ()  # Whoever sets it up comes first.
    level: str = USUAL_BOT
    hints: bool = False
    quick: bool = False

    @classmethod
    def ask(cls, talk: Talk, then: Callable[[SetUp], object]) -> None:
        entries = [
            Entry(each.title, cls(talk, then, each)._ask_options, (each.name, each.title))
            for each in SCENARIOS.values()
        ]
        talk.ask(
            Question(
                "Which game?", entries, "At any step you can type back, or box for house rules"
            )
        )

    @property
    def holders(self) -> dict[Seat, str]:
        humans = ((seat, HUMAN) for seats in self.people for seat in seats)
        return self.scenario.holders([(EVERY_SEAT, self.level), *humans], HUMAN)

    @property
    def box(self) -> Box:
        return Chooser(self.scenario, self.talk.shell.settings).box()

    def _names(self, seats: tuple[Seat, ...]) -> str:
        return listed(self.scenario.game.seat_names[seat] for seat in seats)

    def _ask_options(self) -> None:
        if box := self.box:
            self.talk.say(f"Your box is {box.title}. Type box to change that.")
        known = self.scenario.options
        if not known:
            self._ask_people()
            return
        sets = (each for count in range(len(known) + 1) for each in combinations(known, count))
        entries = [
            Entry(
                listed(known[option] for option in options) or "The usual game",
                replace(self, options=options)._ask_people,
                (" ".join(options),),
            )
            for options in sets
        ]
        self.talk.ask(Question("With which rules?", entries))

    def _ask_people(self) -> None:
        game, own = self.scenario.game, players(self.scenario, self.options)
        sides = [team for team in game.teams.values() if len(game.teams) < len(own)]
        alone: list[Seating] = [(seats,) for seats in (*sides, *own)]
        entries = [Entry("1 person, against bots", partial(self._ask_seats, alone))]
        for count, people in seatings(self.scenario, self.options, self.box).items():
            turns = [people[first:] + people[:first] for first in range(count)]
            entries.append(Entry(f"{count} people", partial(self._ask_seats, turns)))
        self.talk.ask(Question("How many people play?", entries))

    def _ask_seats(self, ways: list[Seating]) -> None:
        entries = [
            Entry(self._names(people[0]), replace(self, people=people)._ask_more, people[0][:1])
            for people in ways
        ]
        self.talk.ask(Question("Whom do you play?", entries))

    def _ask_more(self) -> None:
        """The usual seatings for several people leave no seat to a bot."""
        if len(self.people) > 1:
            entries = [
                Entry(word, replace(self, hints=word == "Yes")._ask_pause, (word,))
                for word in ("No", "Yes")
            ]
            self.talk.ask(Question("Allow hints?", entries))
            return
        levels = sorted(self.scenario.levels, key=lambda level: level != USUAL_BOT)
        entries = [
            Entry(level, partial(self.then, replace(self, level=level)), (level,))
            for level in levels
        ]
        self.talk.ask(Question("How strong are the bots?", entries))

    def _ask_pause(self) -> None:
        if not self.scenario.game.has_reactions:
            self.then(self)
            return
        discreet, quick = partial(self.then, self), partial(self.then, replace(self, quick=True))
        entries = [
            Entry(
                "Discreet: all who might react, which gives no card away", discreet, ("discreet",)
            ),
            Entry("Quick: only who can react, so a wait gives his card away", quick, ("quick",)),
        ]
        self.talk.ask(Question("Who is stopped for reactions?", entries, on_enter=discreet))
