"""Every benchmark with its target, by name. A new scenario adds rows here."""

from tests.benchmarks.interface import Keys, LateGame, Start
from tests.benchmarks.maria_scripts import is_moving, marching_turn, prelude_turn
from tests.benchmarks.scripts import Kind
from tests.benchmarks.speed import BotGames, Copies, Decisions, DecisionsWithOption
from tests.benchmarks.ssh import Connecting, Crowd, Stored

_MARCHING = {"take_turn": marching_turn, "wanted": is_moving}
_MARIA_KEYS = {"memory_mb": 120, "kinds_at_most": ((Kind.CURSOR, 4), (Kind.SCROLL, 10))}

BENCHMARKS = {
    "start": [
        Start(("practice", "--seed", "1"), "Play a card", at_most=3),
        Start(("practice", "maria", "--seed", "1"), "Play a card", at_most=3),
    ],
    "keys": [
        Keys("prelude", "germany", "Prelude", 3, frame_at_most=4, cursor_kb=10, memory_mb=100),
        Keys("ww2", "germany", "round 5,", 3, frame_at_most=4, cursor_kb=10, memory_mb=100),
        Keys("maria-intro", "france", "turn 2,", 1, **_MARIA_KEYS, **_MARCHING),
        Keys("maria", "france", "turn 1,", 1, **_MARIA_KEYS, **_MARCHING),
        Keys("maria", "france", "turn 12,", 1, **_MARIA_KEYS, **_MARCHING),
        Keys("maria-prelude", "prussia", "Prelude", 2, **_MARIA_KEYS, take_turn=prelude_turn),
    ],
    "late": [
        LateGame("ww2", "germany", "round 1,", "round 20,", at_most=1.2),
    ],
    "ssh": [
        Connecting(at_most=1),
        Crowd(20, frame_at_most=3, megabytes_each=10, waves_at_most=1.3),
        Stored(500, at_most=2),
    ],
    "decisions": [
        Decisions("prelude", at_least=0.5),
        Decisions("ww2", at_least=0.4),
        DecisionsWithOption("ww2", "total-war", at_least=0.75),
        Decisions("maria-intro", at_least=0.2),
        Decisions("maria", at_least=0.2),
        Decisions("road-to-war", at_least=0.2),
    ],
    "copy": [
        Copies("ww2", "round 10,", at_least=0.15),
    ],
    "bots": [
        BotGames("ww2", "normal", at_most=30_000),
    ],
}
