"""The wars after a practice round, in lines of text."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from engine.core.errors import BadInputError
from engine.core.words import capital, counted
from engine.wars import words
from engine.wars.war import War
from saves.store import new_game
from tui.plain.game_talk import GameTalk
from tui.plain.question import Command, doing, numbers_in
from tui.plain.replay import ReplayTalk
from tui.plain.speech import sentences
from tui.play.pacing import Pacing
from tui.play.replay import ReplaySession
from tui.play.session import Replayed
from tui.play.wars import FAILED, Wars, watched
from tui.play.workers import Cancellable, Task

_HELPINGS = 5  # Nothing can be typed during one, so all the wars are shared out among so many.
_WARS_A_LINE = 5


class WarsPlayedOut:
    def __init__(self, talk: GameTalk) -> None:
        self._talk = talk
        self._wars: Wars | None = None
        self.replay: ReplayTalk | None = None  # It has the conversation while a war is watched.

    @property
    def thinking(self) -> bool:
        return bool(self._wars and self._wars.thinking)

    def stop(self) -> None:
        if self._wars:
            self._wars.stop()
        if self.replay:
            self.replay.close()
            self.replay = None

    def commands(self) -> list[Command]:
        return [
            Command(("wars",), "what your Prelude did, in wars that bots play", doing(self._play)),
            Command(("watch",), "step through a typical one, or add its number", self._watch),
            Command(("takeover",), "play that war yourself", self._take_over),
        ]

    def _play(self) -> None:
        talk = self._talk
        wars = self._wars = self._wars or Wars(talk.table, talk.session.viewer, self._think)
        before, helping = len(wars.played), wars.most // _HELPINGS
        wars.play_up_to(before + helping)
        if wars.thinking:
            how = talk.once("All cards that you cannot know are dealt anew for each")
            more = "more " if before else ""
            talk.say(sentences(f"Bots play {helping} {more}wars from here", how))
        else:
            talk.say(*self._report(wars))

    def _think(self, task: Task[Any], done: Callable[[Any], object]) -> Cancellable:
        def ended(war: War | None) -> None:
            done(war)
            wars = self._wars
            assert wars
            if not wars.thinking:
                self._talk.say(*self._report(wars))
            elif not len(wars.played) % _WARS_A_LINE:
                self._talk.say(f"{wars.won} of {len(wars.played)} won so far.")

        return self._talk.shell.studies.think(task, ended)

    def _report(self, wars: Wars) -> Iterator[str]:
        game, played, won, war = wars.game, len(wars.played), wars.won, wars.typical
        if wars.failed:
            yield FAILED
        if not war:
            return
        likely = f"Over many wars that would likely be {words.likely_share(won, played)}"
        yield sentences(f"You won {won} of {counted(played, 'war')}, {won / played:.0%}", likely)
        yield "Your cards, and what a use did on average:" if wars.cards else words.NO_CARDS
        for card in wars.cards:
            used = f", used in {len(card.first_rounds)} of {played}" if card.first_rounds else ""
            yield sentences(game.card(card.laid.card).name + used, words.card_words(game, card))
        outcome = "won" if war.won else "lost"
        yield sentences(f"War {war.number} is typical, and {outcome}", words.outcome_words(war))
        for number, name, did in words.uses_in(game, war):
            yield f"{capital(game.round_noun)} {number}: {name} {did}."
        take_over = ", or takeover to play it yourself" if wars.may_take_over else ""
        more = "Type wars for more" if played < wars.most and not wars.failed else ""
        yield sentences(f"Type watch to step through it{take_over}", more)

    def _named(self, rest: str) -> tuple[Wars, War]:
        wars = self._wars
        if not (wars and wars.typical):
            raise BadInputError("No war has been played yet. Type wars.")
        numbers = numbers_in(rest) if rest else [wars.typical.number]
        if len(numbers) != 1 or not 1 <= numbers[0] <= len(wars.played):
            raise BadInputError(f"Give the number of a war, up to {len(wars.played)}, or none.")
        return wars, wars.played[numbers[0] - 1]

    def _watch(self, rest: str) -> None:
        shell, (wars, war) = self._talk.shell, self._named(rest)

        def show(game: Replayed) -> None:
            only_as = None if wars.may_take_over else wars.seats
            session = ReplaySession(shell, game, Pacing(), lambda: None, only_as=only_as)
            self.replay = ReplayTalk(shell, session)
            self.replay.begin()

        shell.prepare(partial(watched, war, self._come_back), show)

    def _come_back(self) -> None:
        self.stop()
        self._talk.back()

    def _take_over(self, rest: str) -> None:
        wars, war = self._named(rest)
        if not wars.may_take_over:
            raise BadInputError("Only somebody who played the round alone can take a war over.")
        self._talk.shell.play(new_game(war.taken_over()))
