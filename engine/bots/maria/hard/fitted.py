"""The weights that were fitted to self-play."""

import tomllib
from functools import cache
from importlib.resources import files


@cache
def tables() -> dict[str, dict[str, float]]:
    return tomllib.loads(files(__package__).joinpath("fitted.toml").read_text(encoding="utf-8"))
