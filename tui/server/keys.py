"""A player's SSH keys, and when he last came with each. Every function is pure."""

from dataclasses import replace
from itertools import chain, repeat

from engine.core.errors import BadInputError
from saves.server.players import Player


def last_used(player: Player) -> dict[str, int]:
    """By fingerprint. It is 0 for a key that has not come since such times were kept."""
    return dict(zip(player.keys, chain(player.keys_used, repeat(0)), strict=False))


def _with_keys(player: Player, times: dict[str, int]) -> Player:
    return replace(player, keys=tuple(times), keys_used=tuple(times.values()))


def used(player: Player, key: str | None, now: int) -> Player:
    return _with_keys(player, last_used(player) | {key: now}) if key in player.keys else player


def added(player: Player, key: str, most: int) -> Player:
    """It may take the place of the one that has been unused for longest."""
    times = last_used(player)
    while len(times) >= most:
        del times[min(times, key=times.__getitem__)]
    return _with_keys(player, times | {key: 0})


def removed(player: Player, key: str, *, key_in_use: str | None, known_code: str) -> Player:
    """He must keep a way in that he has shown that he has: this window's key, or a code."""
    times = last_used(player)
    if times.pop(key, None) is None:
        raise BadInputError("That key has been removed already.")
    if key_in_use not in times and not (known_code and known_code == player.code):
        raise BadInputError(
            "Without that key you might not get in again. Make a personal code first, and keep it."
        )
    return _with_keys(player, times)
