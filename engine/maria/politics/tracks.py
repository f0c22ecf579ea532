"""The three tracks, and what their boxes bring about (A6.2)."""

from dataclasses import dataclass

from engine.core.words import capital, signed
from engine.maria.advanced_state import Allegiance
from engine.maria.powers import Power
from engine.maria.state import State

SAXONY_TRACK, RUSSIA_TRACK, ITALY_TRACK = "saxony", "russia", "italy"
TRACKS = {SAXONY_TRACK: "Saxony", RUSSIA_TRACK: "Russia", ITALY_TRACK: "Italy"}
WAYS = {"left": -1, "right": 1}
ALLEGIANCES = {
    Allegiance.PRUSSIA: "Prussia's ally",
    Allegiance.NEUTRAL: "neutral",
    Allegiance.AUSTRIA: "Austria's ally",
}


@dataclass(frozen=True, slots=True)
class Box:
    """All that is in force while the marker stands on it."""

    saxony: Allegiance | None = None
    corps: Power | None = None  # A8.1
    income: tuple[tuple[Power, int], ...] = ()
    dominates: Power | None = None  # A9.4

    def effects(self) -> tuple[str, ...]:
        told = [f"Saxony is {ALLEGIANCES[self.saxony]}"] if self.saxony else []
        if self.corps is not None:
            told.append(f"One {self.corps.adjective} general is away")
        for power, change in self.income:
            cards = "card" if abs(change) == 1 else "cards"
            told.append(f"{capital(power.noun)} {signed(change)} {cards}")
        if self.dominates is not None:
            told.append(f"{self.dominates.noun} gains the Italy victory box")
        return tuple(told)


@dataclass(frozen=True, slots=True)
class Track:
    number: int  # Its place in `Politics.tracks`.
    id: str
    name: str
    start: int
    boxes: tuple[Box, ...]  # From the left.

    def box(self, number: int) -> Box:
        return self.boxes[number - 1]

    def at(self, state: State) -> int:
        return state.politics.tracks[self.number]

    def in_force(self, state: State) -> Box:
        return self.box(self.at(state))

    def first_box(self, allegiance: Allegiance) -> int:
        """The leftmost that shows it. For neutrality, that is the "S" box."""
        return [box.saxony for box in self.boxes].index(allegiance) + 1

    def holder(self, before: Power | None, box: int) -> Power | None:
        """A9.4: who has this track's victory box, if any, once the marker is settled here."""
        if (gains := self.box(box).dominates) is not None:
            return gains
        past_the_middle = 2 * box - len(self.boxes) - 1
        keeps = self.boxes[0 if past_the_middle < 0 else -1].dominates
        return before if past_the_middle and before is keeps else None


def saxony_track(state: State) -> Track:
    return state.edition.tracks[SAXONY_TRACK]


def leftmost(state: State, track: Track) -> int:
    """A11.3: Saxony never goes back."""
    return track.first_box(state.standing.saxony) if track.id == SAXONY_TRACK else 1


def shifted(state: State, track: Track, steps: int) -> int:
    """P1.1: where the marker would stop. Steps to the left are negative."""
    return max(leftmost(state, track), min(len(track.boxes), track.at(state) + steps))


def in_force(state: State) -> list[Box]:
    return [track.in_force(state) for track in state.edition.tracks.values()]


def income_change(state: State, power: Power) -> int:
    """A6.4"""
    changes = [change for box in in_force(state) for whose, change in box.income if whose is power]
    return sum(changes) - state.politics.draws_less.count(power)


def italy_box(state: State, before: Power | None) -> Power | None:
    """A9.4: who has the Italy victory box once the marker is settled where it stands."""
    track = state.edition.tracks[ITALY_TRACK]
    return track.holder(before, track.at(state))


def held_boxes(state: State) -> int:
    """A8.5, A8.7: the off-map boxes that no general may leave."""
    corps = {box.corps for box in in_force(state) if box.corps is not None}
    return sum(1 << state.board.box_of[power.id] for power in corps | {*state.politics.sent_away})
