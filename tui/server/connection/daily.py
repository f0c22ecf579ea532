"""A player's daily deals on a server, and its table of the day."""

from collections.abc import Callable
from dataclasses import replace

from saves.progress import Daily, Progress
from saves.server.players import DailyResult, Player
from saves.store import OpenGame
from tui.play.daily import Dailies, Standing, date_of
from tui.server.state import ServerState
from tui.server.tables import places

_DAYS_KEPT = 3  # Yesterday's and tomorrow's deals can be played by their codes.


class ServerDailies(Dailies):
    """Results are copied to the player's own file, so that the table reads nobody's progress."""

    def __init__(
        self,
        state: ServerState,
        player_id: str,
        progress: Progress,
        play: Callable[[OpenGame], object],
        enter: Callable[[str], object],
    ) -> None:
        super().__init__(progress, play)
        self._state, self._player_id, self._enter = state, player_id, enter

    def _own_zone(self) -> None:
        return None

    def _catch_up(self) -> None:
        """His windows share one `Progress`."""

    def _reopen(self, name: str) -> bool:
        info = self._state.tables.get(name)
        if is_his := bool(info and places.playing(info, self._player_id)):
            self._enter(name)
        return is_his

    def _note(self, entry: Daily) -> None:
        super()._note(entry)
        player = self._state.roster.players.get(self._player_id)
        known = player and _result_of(player, entry.date)
        result = DailyResult(entry.date, entry.score, entry.aided)
        if player and result != known and not (known and known.score is not None):
            others = (each for each in player.dailies if each is not known)
            self._state.roster.store(replace(player, dailies=(*others, result)[-_DAYS_KEPT:]))
            self._state.lobby_changed()

    def standings(self, day: int) -> list[Standing]:
        """Aided scores come after all others, and equal ones share a rank."""
        date, players = date_of(day), self._state.roster.players.values()
        results = [(each, result) for each in players if (result := _result_of(each, date))]
        results.sort(key=lambda each: (_order(each[1]), each[0].name.casefold()))
        ranks: dict[int, int] = {}
        standings = []
        for place, (player, (_, score, aided)) in enumerate(results, 1):
            rank = None if score is None or aided else ranks.setdefault(score, place)
            standings.append(
                Standing(rank, player.name, score, aided, player.id == self._player_id)
            )
        return standings


def _result_of(player: Player, date: str) -> DailyResult | None:
    return next((each for each in player.dailies if each.date == date), None)


def _order(result: DailyResult) -> tuple[bool, bool, int]:
    return result.score is None, result.aided, -(result.score or 0)
