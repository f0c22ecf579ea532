"""What the air forces on a map are worth."""

from functools import lru_cache

from engine.bots.ww2 import weights
from engine.ww2.board import Board, Geography
from engine.ww2.countries import EVERY_COUNTRY, MEMBERS, Team
from engine.ww2.spaces import Spaces


def air_strength(board: Board) -> float:
    """The Axis's less the Allies'. An air force is worth most where it can save a star."""
    return _strength(board.pieces, board.geography, board.air)


@lru_cache(maxsize=2048)
def _strength(
    pieces: tuple[Spaces, ...], geography: Geography, in_the_air: tuple[Spaces, ...]
) -> float:
    board, threatened = Board(pieces, geography, in_the_air), [0, 0]
    for team in Team:
        for enemy in MEMBERS[1 - team]:
            threatened[team] |= board.reach(enemy)
    strength = 0.0
    for country in EVERY_COUNTRY:
        if air := board.air[country] and board.air[country] & board.supplied(country):
            stars, front = air & board.geography.stars[country], air & threatened[country.team]
            in_range = air & board.next_to(board.held[country.enemy], country.team)
            worth = (
                weights.AIR_FORCE * air.bit_count()
                + weights.AIR_OVER_STAR * stars.bit_count()
                + weights.AIR_AT_THE_FRONT * front.bit_count()
                + weights.AIR_OVER_STAR_AT_THE_FRONT * (stars & front).bit_count()
                + weights.AIR_IN_RANGE * in_range.bit_count()
            )
            strength += worth if country.team is Team.AXIS else -worth
    return strength
