"""The weights that were fitted to self-play."""

from functools import cache

from engine.core.data import read_toml


@cache
def tables() -> dict[str, dict[str, float]]:
    return read_toml("engine.bots.maria.hard", "fitted.toml")
