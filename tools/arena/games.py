"""One game between players, on bare states, with the time that each of them thinks."""

import time
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any

from engine.bots import Bot
from engine.core.box import NO_BOX
from engine.core.contract import Game, Option, Seat
from engine.core.shuffle import derived_seed
from engine.maria.stages import Stage
from engine.record import LONGEST_JOURNAL
from engine.scenarios import RANDOM, find_scenario
from engine.self_play import decisions
from engine.ww2.state import Phase
from tools.arena import ArenaError
from tools.arena.players import Player
from tools.arena.releases import release

FIRST_SEED = 3_000_000  # Training keeps below 2,000,000.

Side = tuple[Seat, ...]
Seating = Mapping[Seat, int]  # For each seat, its player's place among the players.

_IN_PRELUDE = {
    "ww2": lambda state: state.phase is Phase.PRELUDE,
    "maria": lambda state: state.stage is Stage.PRELUDE,
}


class BotGame:
    """If a player is a release, all play by that release's rules."""

    def __init__(
        self, scenario: str, options: Sequence[str], players: Sequence[str], seed: int
    ) -> None:
        self.scenario, self.options = find_scenario(scenario), tuple(options)
        self.players = [Player.parse(text) for text in players]
        self._releases = {each.commit: release(each.commit) for each in self.players if each.commit}
        formats = frozenset(each.stored_format for each in self._releases.values())
        self.game = _game(scenario, self.options, formats)
        self._bots = [
            None if each.commit else _loaded(each, scenario, self.options, formats)
            for each in self.players
        ]
        self.state = self.game.setup(self.options, seed)
        self.journal: list[tuple[Seat, Option]] = []
        self.seconds = [0.0] * len(players)
        self._seed = seed
        # A stream for each seat, so that the games of a deal differ only where the players do.
        self._rngs = {seat: Random(derived_seed(seed, "arena", seat)) for seat in self.game.seats}

    @property
    def sides(self) -> tuple[Side, ...]:
        """The seats that win together."""
        return min(tuple(self.game.teams.values()), self.game.players(self.state), key=len)

    @property
    def in_prelude(self) -> bool:
        return _IN_PRELUDE[self.scenario.family](self.state)

    @property
    def winner(self) -> str:
        return self.game.result(self.state).winner

    def has_won(self, side: Side) -> bool:
        return self.game.has_won(side, self.game.result(self.state))

    def name_of(self, side: Side) -> str:
        return next((name for name, team in self.game.teams.items() if team == side), side[0])

    def known_to(self, seat: Seat, rng: Random) -> Any:
        return self.game.redeal(self.state, self.game.player_at(self.state, seat), rng)

    def play(self, seating: Seating, in_prelude: Seating | None = None) -> None:
        for _ in self.decisions(seating, in_prelude):
            pass

    def decisions(self, seating: Seating, in_prelude: Seating | None = None) -> Iterator[Seat]:
        """Play to the end, pausing before each decision that has more than one answer."""
        game, state, releases = self.game, self.state, self._releases.values()
        for each in releases:
            each.begin(self.scenario.name, self.options, self._seed)
        for seat, (option, *others) in decisions(game, state):
            listed = game.options(state, seat)
            if others:
                yield seat
                number = (in_prelude if in_prelude and self.in_prelude else seating)[seat]
                option = self._decide(number, seat, listed)
            for each in releases:
                each.follow(seat, option, listed)
            game.apply(state, seat, option)
            self.journal.append((seat, option))
        if game.to_act(state):
            raise ArenaError(f"seed {self._seed}: no end after {LONGEST_JOURNAL:,} moves")
        for each in releases:
            each.end(self.winner)

    def _decide(self, number: int, seat: Seat, listed: Sequence[Option]) -> Option:
        player, rng = self.players[number], self._rngs[seat]
        if player.commit:
            option, seconds = self._releases[player.commit].think(player, seat, listed)
        else:
            known = self.state if player.name == RANDOM else self.known_to(seat, rng)
            began = time.process_time()
            option = self._bots[number](self.game, known, seat, rng)
            seconds = time.process_time() - began
        self.seconds[number] += seconds
        if option not in listed and (refusal := self.game.why_not(self.state, seat, option)):
            raise ArenaError(
                f"seed {self._seed}, after {len(self.journal)} moves: player {number + 1} "
                f"chose {option!r} for {seat}, which is not allowed: {refusal}"
            )
        return option


def has_prelude(scenario: str, options: Sequence[str]) -> bool:
    game = BotGame(scenario, options, (RANDOM,), 0)
    return any(game.in_prelude for _ in game.decisions(dict.fromkeys(game.game.seats, 0)))


@cache
def _game(name: str, options: tuple[str, ...], formats: frozenset[int]) -> Game[Any, Any]:
    scenario = find_scenario(name)
    boxes = {scenario.earlier_box(each) for each in formats} or {NO_BOX}
    if len(boxes) > 1:
        raise ArenaError("these releases have different rules, so they cannot meet")
    return scenario.game_with(boxes.pop(), options)


@cache
def _loaded(player: Player, name: str, options: tuple[str, ...], formats: frozenset[int]) -> Bot:
    """It has made one decision off the clock, so what it loads on first use is not counted."""
    bot, game = player.bot(find_scenario(name)), _game(name, options, formats)
    state = game.setup(options, 0)
    bot(game, state, game.to_act(state)[0], Random(0))
    return bot
