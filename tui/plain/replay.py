"""A replay in plain text: stepping through a game, with its chances, hints and mistakes."""

from collections.abc import Hashable, Sequence
from functools import partial

from engine.core.errors import BadInputError
from engine.core.names import fold, pick
from engine.core.words import listed, phrase
from tui.plain import news
from tui.plain.boxes import box_line, telling_box
from tui.plain.game_talk import GameTalk
from tui.plain.hints import Hints, spoken_odds
from tui.plain.lookups import Lookups
from tui.plain.question import Command, Question, doing, numbers_in
from tui.plain.speech import sentences
from tui.plain.talk import PlainShell
from tui.play.replay import SPOILING, UNITS, ReplaySession
from tui.widgets import advice

_MISTAKE, _CARD, _SPECTATOR, _ALL = "mistake", "card", "spectator", "all"


class ReplayTalk(GameTalk):
    session: ReplaySession

    def __init__(
        self, shell: PlainShell, session: ReplaySession, more: Sequence[Command] = ()
    ) -> None:
        super().__init__(shell, session)
        self._hints, self._more = Hints(self, lambda: None), more
        self._lookups = Lookups(self, lambda: None)
        self._search_was_told = True
        self._sought = _CARD if session.back else _MISTAKE

    def begin(self) -> None:
        session = self.session
        self.say(
            sentences(
                f"A replay of {self.table.scenario.title}, {session.seen_by(session.viewer)}",
                "Press Enter to step on, or type help",
                "Type next card for a use of your cards, or return" if session.back else "",
            ),
            box_line(self.table.game),
            session.game.assumed,
            *self.table.notices,
        )
        session.go_to(0)

    def close(self) -> None:
        super().close()
        self._hints.stop()
        self.session.close()

    @property
    def busy(self) -> bool:
        return self._hints.thinking or bool(self.session.seeking)

    def speak(self) -> None:
        super().speak()
        if not (self.busy or self._search_was_told):
            self._search_was_told = True
            self.say(sentences(self.session.search_news) or self._mistake())

    def subject(self) -> Hashable:
        return self.session.at, self.session.viewer

    def main_question(self) -> Question:
        session, table, seats = self.session, self.table, self.session.viewer
        lines = table.log(seats, session.told_since)
        self.say(*news.told(news.worth_hearing(lines, seats) or lines, table.game.seat_names))
        step, last = session.steps[session.at], session.steps[-1]
        used = session.card_used and f"Your card: {session.card_used}"
        where = sentences(f"Step {step} of {last}, {table.progress}", used, self._chance())
        return Question(where, on_enter=partial(self._move, 1, ""))

    def _chance(self) -> str:
        if not self.session.chance:
            return ""
        side, chance = self.session.chance
        return phrase("Chance of winning", side and f"for {side}", advice.percent(chance))

    def _mistake(self) -> str:
        mistake = self.session.mistake
        assert mistake
        played, best = (
            " › ".join(advice.steps(self.reporter.presenter, each))
            for each in (mistake.played, mistake.best)
        )
        odds = spoken_odds(mistake.played, mistake.best)
        return sentences(f"The mistake: {played}", odds, f"Better: {best}", "Type hint for why")

    # Commands

    def commands(self) -> list[Command]:
        session, home = self.session, self.shell.home_name.lower()
        units = f"by a decision; or add {listed((*UNITS[1:], self._sought), 'or')}"
        view = Command(
            ("view",), f"look as a seat or a {_SPECTATOR}, or at {_ALL} cards", self._view
        )
        play = Command(("play",), "play on from here, as a new game", doing(self._play_on))
        return [
            Command(("next", "n"), f"step on {units}", partial(self._move, 1)),
            Command(("previous", "p"), f"step back {units}", partial(self._move, -1)),
            Command(("go",), "to a step, or to the start or the end", self._go),
            Command(
                ("hint",), "the best answers to the next decision, and what was played", self._hint
            ),
            *([view] if session.views[1:] else []),
            *([play] if session.is_own else []),
            *self._lookups.commands(),
            telling_box(self.table.game),
            *self._more,
            *([Command(("return",), "to your round", doing(session.back))] if session.back else []),
            Command((home, "home"), f"go to the {home}", doing(self.shell.go_home)),
            *super().commands(),
        ]

    def _move(self, way: int, rest: str) -> None:
        session, before = self.session, self.session.at
        unit = pick("step", rest or UNITS[0], (*UNITS, self._sought))
        if unit == _CARD:
            session.seek_card(way)
            return
        if unit == _MISTAKE:
            session.seek_mistake(way)
            self._search_was_told = False
            self.say("Thinking." if session.seeking else "")
            return
        session.move_by(unit, forward=way > 0)
        if session.at == before:
            raise BadInputError(f"This is the {'end' if way > 0 else 'start'} of the replay.")

    def _go(self, rest: str) -> None:
        last = self.session.steps[-1]
        steps = {"start": [0], "end": [last]}.get(fold(rest)) or numbers_in(rest)
        if len(steps) != 1 or steps[0] > last:
            raise BadInputError(f"After go, give a step up to {last}, or start or end.")
        self.session.go_to_step(steps[0])
        self.back()

    def _hint(self, rest: str) -> None:
        study = self.session.to_hint()
        self.speak()
        self._hints.tell(study)

    def _view(self, rest: str) -> None:
        session, game = self.session, self.table.game
        if not rest:
            raise BadInputError(f"After view, give a seat, {_SPECTATOR} or {_ALL}.")
        seats = {_SPECTATOR: (), _ALL: game.seats}.get(fold(rest))
        if seats is None:
            seat = game.seat_lookup.find(rest)
            seats = next(each for each in session.views if seat in each)
        if seats not in session.views:
            raise BadInputError("All cards are shown only once the game is over.")

        def look() -> None:
            session.look_through(seats)
            self.say(sentences(session.seen_by(seats)))

        if session.would_spoil(seats):
            self.confirm(f"{SPOILING} Hear them?", "tell them", look)
        else:
            look()

    def _play_on(self) -> None:
        if self.table.result:
            raise BadInputError("The game is over here. Step back first.")
        self.shell.play(self.session.played_on())
