"""Hints in plain text: the best few answers, and following one."""

from collections.abc import Callable
from functools import partial

from engine.core.errors import BadInputError
from engine.study import Advice, Study
from tui.plain.deciding import Deciding
from tui.plain.game_talk import GameTalk
from tui.plain.question import Command, numbers_in
from tui.plain.speech import sentences
from tui.play.workers import Cancellable
from tui.widgets import advice as words

_RANKS = "Best", "Second", "Third", "Worse"


def spoken_odds(advice: Advice, best: Advice) -> str:
    chance = f"Chance of winning {words.percent(advice.chance)}"
    if advice is best:
        return chance
    lost, error = words.points_lost(advice), words.points_of_error(advice)
    equal = ", about equal" if advice.is_about(best) else ""
    return chance + equal + (f": {lost} less than the best, give or take {error}" if lost else "")


class Hints:
    def __init__(self, talk: GameTalk, deciding: Callable[[], Deciding | None]) -> None:
        self._deciding = deciding
        self._talk = talk
        self._job: Cancellable | None = None
        self._about: Deciding | None = None
        self._advice: list[Advice] = []

    @property
    def thinking(self) -> bool:
        return self._job is not None

    def stop(self) -> None:
        if self._job:
            self._job.stop()

    def commands(self) -> list[Command]:
        return [
            Command(("hint",), "the best few answers, from what you know", self._ask),
            Command(("follow",), "play the hint; follow 2 plays the second best", self._follow),
        ]

    def _ask(self, rest: str) -> None:
        marks = self._talk.session.hint_would_mark
        if not (study := self._talk.session.to_hint()):
            raise BadInputError("You have no decision to make now.")
        if marks:
            self._talk.say("This round now counts as aided.")
        self.tell(study)

    def tell(self, study: Study) -> None:
        talk, studies = self._talk, self._talk.shell.studies
        thought = partial(self._thought, study, self._deciding())
        if known := studies.known(study):
            thought(known)
        else:
            talk.say("Thinking.")
            self._job = studies.think(study, thought)

    def _thought(self, study: Study, deciding: Deciding | None, found: list[Advice] | None) -> None:
        talk, presenter = self._talk, self._talk.reporter.presenter
        self._job, self._about = None, deciding
        self._advice, played = words.answers(study, found)
        for rank, advice in zip(_RANKS, self._advice, strict=False):
            reason = talk.reporter.words(words.reason(advice))
            lead = ", and played" if advice is played else ""
            run = " › ".join(words.steps(presenter, advice))
            talk.say(
                sentences(f"{rank}{lead}: {run}", spoken_odds(advice, self._advice[0]), reason)
            )
        if not self._advice:
            talk.say("No hint could be worked out.")
        elif deciding:
            talk.say("Type follow to play the best.")

    def _follow(self, rest: str) -> None:
        deciding = self._about
        if deciding is None or deciding is not self._deciding() or not self._advice:
            raise BadInputError("There is no hint for this decision yet. Type hint first.")
        rank = numbers_in(rest or "1")
        if len(rank) != 1 or not 1 <= rank[0] <= len(self._advice):
            raise BadInputError(f"After follow, give a number up to {len(self._advice)}.")
        run = [choice.id for choice in self._advice[rank[0] - 1].choices]
        self._talk.answer(partial(deciding.draft.send, run))
