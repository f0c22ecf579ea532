"""The learned evaluation: the log odds that the Axis wins, from what one country knows."""

from functools import cache
from math import tanh
from operator import mul
from typing import NamedTuple

from engine.bots.network import Network, Vector
from engine.bots.ww2.clock import SIGNS, Clock
from engine.bots.ww2.reading import Reader, secrets_of
from engine.bots.ww2.survey import Survey, survey
from engine.core.data import read_bytes
from engine.ww2.countries import COUNTRIES, Country, Team
from engine.ww2.state import Pile, State
from engine.ww2.turn import ROUNDS, WINNING_LEAD

WEIGHTS = "net.npz"
POINTS = 10  # In one unit of the net's outputs.
BESIDES = 0.2  # Log odds in one unit of the output for what points do not tell.
FUSS = 0.002  # The log odds that a choice costs, so that the shorter way to a result wins.
_BRINKS = (0, 8), (0, 3), (1, 8), (1, 0), (3, 5)  # In so many rounds, so near to a sudden end.


class Net:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.reader: Reader[Vector] = Reader(network.part)


@cache
def shipped_net() -> Net:
    return Net(Network.from_bytes(read_bytes("engine.bots.ww2", WEIGHTS)))


class Income(NamedTuple):
    """What the map pays the Axis, less what it pays the Allies, if nothing changes."""

    this_round: int
    a_round: int
    in_all: float


def income(survey: Survey, clock: Clock) -> Income:
    paid = survey.incomes
    return Income(
        sum(map(mul, paid, clock.yet_to_score)), sum(paid), sum(map(mul, paid, clock.annuities))
    )


def lead_of(state: State) -> int:
    return state.score[Team.AXIS] - state.score[Team.ALLIES]


def omens(lead: int, paid: Income, clock: Clock) -> list[float]:
    """How near the 30-point ending is (B100), with a sign for whom."""
    at_the_check, rounds = lead + paid.this_round, ROUNDS - clock.round
    found = [_beyond(at_the_check + paid.a_round * min(ahead, rounds), by) for ahead, by in _BRINKS]
    there = (at_the_check >= WINNING_LEAD) - (at_the_check <= -WINNING_LEAD)
    return [*found, there / (1 + sum(clock.yet_to_score)), at_the_check / POINTS * clock.season]


def _beyond(lead: int, short_of_the_end: int) -> float:
    mark = WINNING_LEAD - short_of_the_end
    return (lead - mark if lead > mark else lead + mark if lead < -mark else 0) / POINTS


def chance_of(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2


class Evaluation:
    """Judges the states that one action can lead to, all at one moment and for one country."""

    def __init__(self, net: Net, now: State, country: Country, clock: Clock) -> None:
        self.country, self.clock, self.known = country, clock, secrets_of(now, country)
        self.nodes = 0
        self._net, self._sign = net, SIGNS[country]
        flat, late, early, *self._omen_weights = net.network.head
        self.per_point = (flat + late * clock.late + early * clock.season) / POINTS
        """What a point of the final lead is worth, in log odds."""
        self._maps: dict[object, tuple[Survey, Vector, Income]] = {}
        self._others = [each for each in COUNTRIES if each is not country]
        self._last_piles: list[Pile] = []
        self._last_sizes: object = None
        self._last_sum: Vector
        self._endings: dict[tuple[int, Income], float] = {}

    def worth(self, state: State) -> float:
        """The log odds that the country's team wins."""
        self.nodes += 1
        reader, clock, country = self._net.reader, self.clock, self.country
        board = state.board
        key = board.pieces, board.air, board.geography, *state.statuses
        if (known := self._maps.get(key)) is None:
            first, *parts = reader.map(state, clock, found := survey(state))
            known = self._maps[key] = found, sum(parts, first), income(found, clock)
        found, total, paid = known
        total = total + reader.shown(state, clock, country) + self._of_the_others(state)
        for part in reader.own_cards(state, clock, country, found, self.known):
            total += part
        lasting, passing, besides = self._net.network.outputs(total)
        lead = lead_of(state)
        final_lead = lead + paid.in_all + POINTS * (lasting * clock.season + passing * clock.soon)
        if (ending := self._endings.get((lead, paid))) is None:
            ending = sum(map(mul, self._omen_weights, omens(lead, paid, clock)))
            self._endings[lead, paid] = ending
        # Half a point, since the Axis wins a tie.
        return self._sign * (
            self.per_point * (final_lead + 0.5) + BESIDES * besides * clock.soon + ending
        )

    def _of_the_others(self, state: State) -> Vector:
        """Their cards and the tension, which most actions leave as they were."""
        prelude, reader, clock = state.prelude, self._net.reader, self.clock
        piles = state.hands + state.decks + state.responses + state.bolsters + state.statuses
        piles += state.played + prelude.armaments + prelude.face_up
        del piles[self.country :: len(COUNTRIES)]
        sizes = clock.in_prelude and (prelude.tension, *map(len, prelude.decks + prelude.hands))
        if piles != self._last_piles or sizes != self._last_sizes:
            first, *parts = reader.times(state, clock)
            parts += [reader.shown(state, clock, each) for each in self._others]
            self._last_piles, self._last_sizes, self._last_sum = piles, sizes, sum(parts, first)
        return self._last_sum
