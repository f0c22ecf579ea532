"""Every benchmark with its target, by name. A new scenario adds rows here."""

from tools.benchmarks.interface import Keys, LateGame, Start
from tools.benchmarks.loading import Boards, LongJournal, ManySaves, MuchProgress
from tools.benchmarks.maria_scripts import is_moving, marching_turn, prelude_turn
from tools.benchmarks.opening import Openings
from tools.benchmarks.prompt_score import PromptScore
from tools.benchmarks.replay import Jumps
from tools.benchmarks.scripts import LARGE, USUAL, Kind
from tools.benchmarks.shares import Shares
from tools.benchmarks.speed import BotGames, Copies, Decisions, DecisionsWithOption
from tools.benchmarks.ssh import Connecting, Crowd, FullHouse, Stored
from tools.benchmarks.thinking import Hard, LastStages, Stages
from tools.benchmarks.wars import FirstWars

_MARCHING = {"take_turn": marching_turn, "wanted": is_moving}
_KEYS = {"frame_at_most": 4, "cursor_kb": 10}
_WW2_KEYS = _KEYS | {"memory_mb": 100, "kinds_at_most": ((Kind.COMMIT, 6),)}
_MARIA_KEYS = _KEYS | {
    "memory_mb": 120,
    "kinds_at_most": ((Kind.CURSOR, 4), (Kind.SCROLL, 10), (Kind.COMMIT, 6)),
}
_TWENTY_ROUNDS, _TWELVE_TURNS = 14, 28  # The first seeds whose games last so long.

TWO_AT_ONCE = {"bots", "hard"}  # Long, and in CPU time beside a yardstick under the same load.
BENCHMARKS = {
    "start": [
        Start(("practice", *game, "--seed", "1"), "Play a card", at_most=2.5, size=size)
        for size in (USUAL, LARGE)
        for game in ((), ("maria",))
    ],
    "keys": [
        Keys("prelude", "germany", "Prelude", 3, **_WW2_KEYS),
        Keys("ww2", "germany", "round 5,", 3, **_WW2_KEYS),
        Keys("maria-intro", "france", "turn 2,", 1, **_MARIA_KEYS, **_MARCHING),
        Keys("maria", "france", "turn 1,", 1, **_MARIA_KEYS, **_MARCHING),
        Keys(
            "maria", "france", "turn 12,", 1, first_seed=_TWELVE_TURNS, **_MARIA_KEYS, **_MARCHING
        ),
        Keys(
            "maria-prelude",
            "prussia",
            "Prelude",
            2,
            **_MARIA_KEYS,
            take_turn=prelude_turn,
        ),
        Keys("road-to-war", "france", "turn 2,", 1, **_MARIA_KEYS, **_MARCHING),
        Keys("ww2", "germany", "round 5,", 3, size=LARGE, **_WW2_KEYS),
        Keys("maria", "france", "turn 1,", 1, size=LARGE, **_MARIA_KEYS, **_MARCHING),
    ],
    "opening": [Openings(at_most=15), Openings(at_most=15, size=LARGE)],
    "late": [
        LateGame("ww2", "germany", "round 1,", "round 20,", at_most=1.2, first_seed=_TWENTY_ROUNDS),
    ],
    "replay": [
        Jumps("ww2", ("total-war",), at_most=5),
        Jumps("road-to-war", (), at_most=5),
    ],
    "loading": [
        LongJournal(10, at_most=12),
        Boards(at_most=1, large_at_most=12),
        ManySaves(2000, all_finished=False, home_at_most=1.2, list_at_most=3),
        ManySaves(2000, all_finished=True, home_at_most=1.2, list_at_most=3),
    ],
    "progress": [MuchProgress(5000, at_most=1.2)],
    "ssh": [
        Connecting(at_most=1),
        Crowd(20, frame_at_most=4, megabytes_each=3, waves_at_most=1.3),
    ],
    "crowd": [FullHouse(50, at_most=6)],
    "stored": [Stored(2000, at_most=2)],
    "shares": [Shares(("ww2", "ww2", "maria", "maria"), at_most=2)],
    "decisions": [
        Decisions("prelude", at_least=0.5),
        Decisions("ww2", at_least=1),
        DecisionsWithOption("ww2", "total-war", at_least=0.75),
        Decisions("maria-intro", at_least=0.4),
        Decisions("maria", at_least=0.4),
        Decisions("road-to-war", at_least=0.4),
        Decisions("maria-prelude", at_least=0.5),
    ],
    "copy": [
        Copies("ww2", "round 10,", at_least=0.15),
    ],
    "bots": [
        BotGames("ww2", "normal", at_most=30_000),
        Stages("maria-intro", games=6, at_most=5_000),
        Stages("maria", games=5, at_most=5_000),
        LastStages("maria", "turn 12,", _TWELVE_TURNS, deals=8, at_most=5_000),
        Stages("road-to-war", games=4, at_most=5_000),
    ],
    "score": [PromptScore("prelude", at_most=3), PromptScore("maria-prelude", at_most=3, rounds=1)],
    "wars": [
        FirstWars("prelude", at_most=150_000, rounds=2),
        FirstWars("prelude", ("total-war",), rounds=0.4),
    ],
    "hard": [
        Hard("maria", (), games=3, at_most=60_000, worker_mb=150),
        Hard("ww2", (), games=3, at_most=30_000, worker_mb=120, hint=25_000),
        Hard("maria-intro", (), games=3, at_most=60_000, worker_mb=150),
        Hard("road-to-war", (), games=2, at_most=60_000, worker_mb=150),
        Hard("ww2", ("total-war",), games=2, at_most=30_000, worker_mb=120, hint=25_000),
    ],
}
