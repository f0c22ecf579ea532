"""Games of WW2's net against itself, with some bad play, kept as the positions that they passed."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from time import process_time
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from engine.bots.network import Inputs, Network
from engine.bots.ww2.candidates import Breadth
from engine.bots.ww2.clock import SIGNS, Clock, Stage, clock_before_playing
from engine.bots.ww2.glance import Care, Glance, Moves
from engine.bots.ww2.net import Net, income, lead_of, omens
from engine.bots.ww2.playing import play_on
from engine.bots.ww2.reading import Reader, Secrets, secrets_of
from engine.bots.ww2.survey import survey
from engine.core.contract import DEFER, DONE, Seat
from engine.prelude.procedure import Play
from engine.scenarios import find_scenario
from engine.ww2.countries import COUNTRIES, Country
from engine.ww2.play_step import WITHDRAW, PlayStep
from engine.ww2.state import Phase, State
from engine.ww2.turn import ROUNDS, outcome
from tools.training.ww2_gifts import with_a_gift

GAME = find_scenario("ww2").game
_PLAIN, _WAR_ONLY, _TOTAL = (), ("no-prelude",), ("total-war",)
VARIANTS = (*[_PLAIN] * 5, _WAR_ONLY, *[_TOTAL] * 3, _TOTAL + _WAR_ONLY)
CARE = Care(widths=(2, 2), nodes=25, digs=5)
WANDERING = 0.035  # The share of decisions made at random, to learn what such moves are worth.
BLUR = 0.4  # Points: the noise on each line's worth.
RANDOM_PRELUDES, RANDOM_SPELLS = 0.12, 0.12  # Shares of games.
LASTING = 0.8  # After a sudden end, the share of the income that is taken to have gone on.
GROUPS = 1 + len(COUNTRIES)  # Of parts: the public ones, and those of each country.

Parts = tuple[Inputs, ...]


class Moment(NamedTuple):
    state: State
    clock: Clock
    known: dict[Country, Secrets]  # Of whoever has just acted.


class Batch(NamedTuple):
    """Some games. Arrays have an entry for each position, in the order of play."""

    names: list[str]
    parts: csr_array  # The amount of each name in each part, in quarters.
    groups: csr_array  # The parts of each group of each position.
    facts: dict[str, NDArray[np.float32]]
    games: int
    seconds: float = 0.0


class SelfPlay:
    def __init__(self, net: Net, seed: int) -> None:
        self._net, self.rng = net, Random(seed)
        self.state = GAME.setup(VARIANTS[seed % len(VARIANTS)], seed)
        self.moments: list[Moment] = []
        self.strayed: set[int] = set()  # The moments after which a move was made at random.
        self._ends: dict[Moves, Moment] = {}
        self._random_prelude = self.rng.random() < RANDOM_PRELUDES
        self._spell: dict[int, list[Seat]] = {}  # By round, who plays at random.
        if self.rng.random() < RANDOM_SPELLS:
            first, seats = self.rng.randint(1, 10), self.rng.sample(GAME.seats, 2)
            self._spell = dict.fromkeys(range(first, first + 3), seats)

    def play(self) -> None:
        made: Moves = ()
        for seat, option, ends_a_line in play_on(GAME, self.state, self._plan):
            made += ((seat, option),)
            if ends_a_line:
                ended = (end for moves, end in self._ends.items() if made[-len(moves) :] == moves)
                end = next(ended, None)
                kept_all = len(made) == 1 and option == DONE and self.state.phase is Phase.WAR
                if end and not (kept_all and self.rng.random() < 0.5):
                    self.moments.append(end)
                made, self._ends = (), {}

    def _plan(self, seat: Seat) -> Moves:
        state, rng = self.state, self.rng
        decision, options = state.asked[seat]
        if isinstance(decision, PlayStep | Play) and not self._ends and rng.random() < 0.3:
            self.moments.append(Moment(state.copy(), clock_before_playing(state), {}))
        in_prelude = state.phase is Phase.PRELUDE
        lost = self._random_prelude if in_prelude else seat in self._spell.get(state.round, ())
        wanders = rng.random() < WANDERING * (1.5 if in_prelude else 1)
        if lost or wanders:
            self.strayed.add(len(self.moments) - 1)
        breadth = Breadth.THOROUGH if rng.random() < 0.1 else Breadth.USUAL
        glance = Glance(GAME, self._net, state, seat, CARE._replace(breadth=breadth))
        if lost or (wanders and rng.random() < 0.5):
            option = rng.choice([each for each in options if each not in (WITHDRAW, DEFER)])
            line = rng.choice(glance.lines([option]))
        elif wanders:
            line = rng.choice(glance.lines())
        else:
            blur = BLUR * glance.evaluation.per_point
            line = max(glance.lines(), key=lambda each: each.worth + rng.gauss(0, blur))
        judge = glance.evaluation
        if line.end:
            self._ends[line.moves] = Moment(line.end, judge.clock, {judge.country: judge.known})
        return line.moves


def _groups(reader: Reader[Parts], moment: Moment) -> tuple[list[list[Parts]], dict[str, object]]:
    state, clock, known = moment
    found = survey(state)
    shown = [reader.shown(state, clock, country) for country in COUNTRIES]
    groups = [reader.map(state, clock, found) + reader.times(state, clock) + shown]
    for country in COUNTRIES:
        secrets = known.get(country) or secrets_of(state, country)
        groups.append(reader.own_cards(state, clock, country, found, secrets))
    lead, paid = lead_of(state), income(found, clock)
    return groups, {
        "lead": lead,
        "income": paid.in_all,
        "omens": omens(lead, paid, clock),
        "season": clock.season,
        "soon": clock.soon,
        "late": clock.late,
        "turns_left": clock.turns_left,
        "prelude_turns": len(state.prelude.track) + (clock.stage is not Stage.BEFORE_PRELUDE_PLAY),
        "actor": next(iter(known), clock.mover),
    }


def _positions(games: Sequence[SelfPlay]) -> list[tuple[list[list[Parts]], dict[str, object]]]:
    """Those that were played, and then the twins of a few, in which somebody has got a gift."""
    reader = Reader[Parts](lambda inputs: (inputs,) if inputs else ())
    played, twins = [], []
    for game in games:
        end = game.state
        for number, moment in enumerate(game.moments):
            groups, facts = _groups(reader, moment)
            later = 0 if end.round == ROUNDS else LASTING * facts["income"]
            facts |= {
                "strayed": number in game.strayed,
                "last": number == len(game.moments) - 1,
                "axis_won": outcome(end).winner == "axis",
                "final_lead": lead_of(end) + later,
                "gift_to": 0,  # The sign of the team.
                "twin_of": len(played),
            }
            if richer := with_a_gift(moment.state, facts["actor"], game.rng):
                twin, changed = _groups(reader, moment._replace(state=richer))
                changed |= {"gift_to": SIGNS[facts["actor"]], "last": False}
                twins.append((twin, facts | changed))
            played.append((groups, facts))
    return played + twins


@lru_cache(maxsize=1)
def _net(weights: bytes) -> Net:
    return Net(Network.from_bytes(weights))


def play_batch(weights: bytes, seeds: range) -> Batch:
    began, games = process_time(), [SelfPlay(_net(weights), seed) for seed in seeds]
    for game in games:
        game.play()
    return batch_of(games)._replace(seconds=process_time() - began)


def batch_of(games: Sequence[SelfPlay]) -> Batch:
    positions = _positions(games)
    parts: dict[int, tuple[int, Inputs]] = {}  # By identity, since the reader shares them.
    members, ends = [], [0]
    for groups, _ in positions:
        for group in groups:
            for some in group:
                members += [parts.setdefault(id(each), (len(parts), each))[0] for each in some]
            ends.append(len(members))
    names: dict[str, int] = {}
    columns = [names.setdefault(name, len(names)) for _, each in parts.values() for name in each]
    quarters = [4 * amount for _, each in parts.values() for amount in each.values()]
    starts = np.cumsum([0, *[len(each) for _, each in parts.values()]])
    return Batch(
        list(names),
        csr_array((np.array(quarters, np.int8), np.int32(columns), np.int32(starts))),
        csr_array((np.ones(len(members), np.int8), np.int32(members), np.int32(ends))),
        {key: np.float32([facts[key] for _, facts in positions]) for key in positions[0][1]},
        len(games),
    )
