"""The 240 fixed colours of a 256-colour terminal, and the one that looks most like any other."""

from functools import lru_cache
from itertools import product
from math import hypot

_LEVELS = 0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF
_GREYS = [(level,) * 3 for level in range(8, 239, 10)]

XTERM = {
    number: f"#{bytes(channels).hex()}"
    for number, channels in enumerate([*product(_LEVELS, repeat=3), *_GREYS], 16)
}


@lru_cache(maxsize=1024)
def _oklab(code: str) -> tuple[float, float, float]:
    """Lightness and two axes of hue, in which equal steps look equal."""
    red, green, blue = ((byte / 255) ** 2.2 for byte in bytes.fromhex(code[1:]))
    long = (0.4122 * red + 0.5363 * green + 0.0515 * blue) ** (1 / 3)
    medium = (0.2119 * red + 0.6807 * green + 0.1074 * blue) ** (1 / 3)
    short = (0.0883 * red + 0.2817 * green + 0.6300 * blue) ** (1 / 3)
    return (
        0.2105 * long + 0.7936 * medium - 0.0041 * short,
        1.9780 * long - 2.4286 * medium + 0.4506 * short,
        0.0259 * long + 0.7828 * medium - 0.8087 * short,
    )


@lru_cache(maxsize=1024)
def nearest(code: str) -> int:
    """Another hue, or less colour, counts for more than the eye alone would say: each can make
    one country look like another. Rounding each channel does both."""
    lightness, a, b = _oklab(code)
    chroma = hypot(a, b)

    def distance(number: int) -> float:
        other_lightness, other_a, other_b = _oklab(XTERM[number])
        gained = hypot(other_a, other_b) - chroma
        turned = (other_a - a) ** 2 + (other_b - b) ** 2 - gained**2
        return (
            (other_lightness - lightness) ** 2 + (3 if gained < 0 else 1) * gained**2 + 4 * turned
        )

    return min(XTERM, key=distance)
