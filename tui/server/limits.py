"""What one client may take of a server. Each limit is far above real use."""

from dataclasses import dataclass
from time import monotonic


@dataclass(frozen=True, slots=True)
class Limits:
    connections: int = 500
    connections_per_address: int = 100
    told_why: int = 50  # Connections past those limits that are kept until they can be told.
    login_tries: int = 100  # In one connection. Each key that an agent offers is one.
    players: int = 5000
    tables: int = 20_000
    tables_per_player: int = 50  # Unfinished ones.
    finished_per_player: int = 200  # Older ones leave his list.
    keys_per_player: int = 20
    windows_per_player: int = 4  # A further one closes the oldest, which may be dead.
    kept_per_player: int = 10  # Places that others keep for him, and that he has not answered.
    requests_per_hour: int = 20  # Of a player: to keep a place, call a game off or take a seat.
    newcomers_per_table: int = 10  # Who come in by its code.
    login_seconds: float = 180
    wrong_codes: int = 5  # In one connection.
    first_penalty: float = 1  # Seconds, for a wrong code. Each further one doubles it.
    window: tuple[int, int] = 500, 200
    bytes_per_second: int = 8000
    events_per_second: int = 200
    burst_seconds: int = 10  # For so long a time's input may come at once.
    chat_lines_per_minute: int = 30
    notices_per_hour: int = 12  # To one player. Further ones wait.
    news_per_hour: int = 4  # Notices of anything but his turn. Further ones are dropped.
    notices_queued: int = 500  # On one channel.
    codes_per_player: int = 5  # That confirm an address, in a day.
    codes_per_address: int = 3  # In a week, whoever asks for them.
    codes_per_hour: int = 30  # From the whole server.
    exports_per_minute: int = 20
    rivals_on_record: int = 200  # Of one player, each game apart. The least recent is dropped.
    unsent_bytes: int = 128_000  # Beyond this no frame is drawn,
    stalled_seconds: float = 20  # and after this long without progress the client is dropped.


LONGEST_NAME = 20
LONGEST_CHAT_LINE = 300
CHAT_LINES_KEPT = 200
MESSAGES_KEPT = 10  # For a player who is away.
LARGEST_IMPORT = 2**20  # A save with its box. A table holds that twice, and must have room to grow.


class Allowance:
    """So much a second, which may be saved up for a while."""

    def __init__(self, per_second: float, seconds: float) -> None:
        self._per_second = per_second
        self._left = self._most = per_second * seconds
        self._counted = monotonic()

    def spend(self, amount: float = 1) -> bool:
        now = monotonic()
        self._left = min(self._most, self._left + (now - self._counted) * self._per_second)
        self._counted = now
        if amount > self._left:
            return False
        self._left -= amount
        return True
