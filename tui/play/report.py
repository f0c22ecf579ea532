"""A player's progress in one game: by country, by theme, and what to practise next."""

import time
from collections import Counter
from typing import NamedTuple

from engine.core.contract import Seat
from engine.core.words import signed
from engine.puzzles.themes import Theme
from engine.scenarios import SCENARIOS, Scenario
from saves.progress import Progress, Round
from tui.play.puzzles.choosing import puzzle_themes, rating
from tui.play.scores import RECENT, Trend, recent_mean, unaided
from tui.play.seating import players

_WORTH_PRACTICE = 1.0  # Points of the chance to win, lost in the recent rounds together.
_ENOUGH_PUZZLES = 2  # Between two rounds.
_OFTEN_MISSED = 2
_MOST_GAINS = 50


class CountryRecord(NamedTuple):
    seat: Seat
    name: str
    rounds: int  # Unaided, with a score.
    mean: int | None  # Of the recent ones.


class ThemeRecord(NamedTuple):
    theme: Theme
    lost: float  # Points of the chance to win, in a recent round.
    solved: int
    tried: int


class Suggestion(NamedTuple):
    """A puzzle on the theme, or else a round as the seat."""

    what: str
    why: str
    seat: Seat | None = None
    theme: Theme | None = None


class Report:
    def __init__(self, progress: Progress, scenario: Scenario) -> None:
        self.scenario = scenario
        self.rounds = [each for each in progress.rounds if each.scenario == scenario.name]
        self.scored = [each for each in self.rounds if each.score is not None]
        self.trend = Trend.of(self.scored)
        self.attempts = [
            each for each in progress.attempts if SCENARIOS[each.scenario].family == scenario.family
        ]
        self.solved = len([each for each in self.attempts if each.solved])
        self.rating = rating(progress.attempts)
        self._recent = [each for each in self.scored if not each.aided][-RECENT:]
        self.countries = [self._country(seats) for seats in players(scenario, ())]
        self.themes = self._themes()
        self.suggestion = self._weak_theme() or self._weak_country()

    def _country(self, seats: tuple[Seat, ...]) -> CountryRecord:
        scores = unaided(each for each in self.scored if each.seat in seats)
        name = self.scenario.game.seat_names[seats[0]]
        return CountryRecord(seats[0], name, len(scores), recent_mean(scores) if scores else None)

    def _themes(self) -> list[ThemeRecord]:
        """Those that he has met, the costliest first."""
        results = Counter((each.theme, each.solved) for each in self.attempts)
        found = []
        for theme in Theme:
            lost = sum(each.losses.get(theme, 0) for each in self._recent)
            solved, missed = results[theme, True], results[theme, False]
            if lost or solved or missed:
                mean = lost / max(1, len(self._recent))
                found.append(ThemeRecord(theme, mean, solved, solved + missed))
        return sorted(found, key=lambda each: -each.lost)

    @property
    def gains(self) -> list[int]:
        """What the latest rounds without a score added to the chance of winning the war."""
        gains = (gain_of(each) for each in self.rounds if each.score is None)
        known = [gain for gain in gains if gain is not None]
        return known[-_MOST_GAINS:]

    def about(self, played: Round) -> str:
        facts = [f"score {played.score}"]
        if played.aided:
            facts.append("aided")
        if played.luck is not None:
            facts.append(f"luck {signed(round(played.luck))}")
        if played.deal:
            facts.append(f"deal {played.deal}")
        name = self.scenario.game.seat_names[played.seat]
        return f"{day_of(played)}, {name}: {', '.join(facts)}"

    def _weak_theme(self) -> Suggestion | None:
        """Puzzles and rounds take turns, since only a round shows whether the puzzles helped."""
        since = self.rounds[-1].when if self.rounds else 0
        if len([each for each in self.attempts if each.when >= since]) >= _ENOUGH_PUZZLES:
            return None
        offered = puzzle_themes()
        themes = [each for each in self.themes if each.theme in offered]
        if themes and themes[0].lost * len(self._recent) >= _WORTH_PRACTICE:
            theme, why = themes[0].theme, "that has cost you most in your recent rounds"
        else:
            missed = Counter(each.theme for each in self.attempts[-RECENT:] if not each.solved)
            often = [each.theme for each in themes if missed[each.theme] >= _OFTEN_MISSED]
            if not often:
                return None
            theme = max(often, key=lambda each: missed[each])
            why = f"you have lately missed {missed[theme]} of them"
        return Suggestion(f"A puzzle on {theme.label}", why, theme=theme)

    def _weak_country(self) -> Suggestion:
        country = min(self.countries, key=lambda each: -1 if each.mean is None else each.mean)
        why = f"your mean of {country.mean} there is your lowest"
        if country.mean is None:
            why = f"you have no {'unaided ' if self.scored else ''}score there yet"
        return Suggestion(f"A round as {country.name}", why, seat=country.seat)


def gain_of(played: Round) -> int | None:
    return None if played.before is None or played.after is None else played.after - played.before


def day_of(played: Round, form: str = "%d %b") -> str:
    """Earlier releases kept none."""
    return time.strftime(form, time.localtime(played.when)).lstrip("0") if played.when else ""
