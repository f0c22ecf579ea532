"""The three tracks, box by box (A6.2). The boxes are our own design."""

from dataclasses import dataclass

from engine.core.words import capital, signed
from engine.maria.advanced_state import Allegiance
from engine.maria.powers import AUSTRIA, FRANCE, PRUSSIA, Power
from engine.maria.state import State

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
        told += [f"{capital(power.noun)} {signed(change)} card" for power, change in self.income]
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


SAXONY_TRACK = Track(
    0,
    "saxony",
    "Saxony",
    start=2,
    boxes=(
        Box(saxony=Allegiance.PRUSSIA),
        Box(saxony=Allegiance.PRUSSIA),
        Box(saxony=Allegiance.NEUTRAL),
        Box(saxony=Allegiance.NEUTRAL),
        Box(saxony=Allegiance.AUSTRIA),
    ),
)
RUSSIA_TRACK = Track(
    1,
    "russia",
    "Russia",
    start=4,
    boxes=(
        Box(income=((PRUSSIA, 1),)),
        Box(),
        Box(),
        Box(corps=PRUSSIA),
        Box(corps=PRUSSIA),
        Box(corps=PRUSSIA, income=((PRUSSIA, -1),)),
        Box(corps=PRUSSIA, income=((PRUSSIA, -1), (AUSTRIA, 1))),
    ),
)
ITALY_TRACK = Track(
    2,
    "italy",
    "Italy",
    start=5,
    boxes=(
        Box(corps=AUSTRIA, income=((AUSTRIA, -1),), dominates=FRANCE),
        Box(corps=AUSTRIA, income=((AUSTRIA, -1),)),
        Box(income=((AUSTRIA, -1),)),
        Box(),
        Box(),
        Box(),
        Box(income=((FRANCE, -1),)),
        Box(corps=FRANCE, income=((FRANCE, -1),)),
        Box(corps=FRANCE, income=((FRANCE, -1),), dominates=AUSTRIA),
    ),
)
TRACKS = {track.id: track for track in (SAXONY_TRACK, RUSSIA_TRACK, ITALY_TRACK)}


def first_box(allegiance: Allegiance) -> int:
    """The leftmost box of the Saxony track that shows it. For neutrality, that is the "S" box."""
    return [box.saxony for box in SAXONY_TRACK.boxes].index(allegiance) + 1


def leftmost(state: State, track: Track) -> int:
    """A11.3: Saxony never goes back."""
    return first_box(state.standing.saxony) if track == SAXONY_TRACK else 1


def shifted(state: State, track: Track, steps: int) -> int:
    """P1.1: where the marker would stop. Steps to the left are negative."""
    return max(leftmost(state, track), min(len(track.boxes), track.at(state) + steps))


def in_force(state: State) -> list[Box]:
    return [track.box(track.at(state)) for track in TRACKS.values()]


def income_change(state: State, power: Power) -> int:
    """A6.4"""
    changes = [change for box in in_force(state) for whose, change in box.income if whose is power]
    return sum(changes) - state.politics.draws_less.count(power)


def italy_box(holder: Power | None, box: int) -> Power | None:
    """A9.4: who has the Italy victory box once the marker is settled here."""
    if (gains := ITALY_TRACK.box(box).dominates) is not None:
        return gains
    middle = (len(ITALY_TRACK.boxes) + 1) // 2
    keeps = ITALY_TRACK.boxes[0 if box < middle else -1].dominates
    return holder if box != middle and holder is keeps else None


def held_boxes(state: State) -> int:
    """A8.5, A8.7: the off-map boxes that no general may leave."""
    corps = {box.corps for box in in_force(state) if box.corps is not None}
    return sum(1 << state.board.box_of[power.id] for power in corps | {*state.politics.sent_away})
