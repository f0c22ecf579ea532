"""Stand-ins for characters that a terminal lacks: one for one, so that nothing moves."""

import unicodedata

from engine.core.names import SPELT

_ASCII = dict(
    zip(
        "─━│┃╭╮╰╯├┤└┘┏┓┗┛╌►◄▲▼→←↑↓↔›‹★·•✓✗×…▒■█▇▀▄♠♥♦♣–",
        "-=||++++++++####-><^v><^v=><*.+vxx~####''SHDC-",
        strict=True,
    )
) | {"«": "<", "»": ">", "░": "%", "○": "o", "⠒": "-", "⠶": "=", "⠤": "o"}
_ASCII |= {"◊": "^", "●": "@", "□": "o", "±": "~"}
_ASCII |= {"☆": "0", "⌂": "H", "⇄": "=", "≠": "/"}
_ASCII |= dict.fromkeys("▁▂▃▅▆▉▊▋▌▍▎▏", " ")  # The ends of a scrollbar.


class _ToAscii(dict[int, str | int]):
    def __missing__(self, code: int) -> str | int:
        character = chr(code)
        bare = unicodedata.normalize("NFKD", character)[0]
        bare = SPELT.get(bare, bare)[0]
        self[code] = _ASCII.get(character) or (bare if bare.isascii() else "?")
        return self[code]


_TO_ASCII = _ToAscii()
_SPELT_OUT = str.maketrans(SPELT)

# The Linux console's own font is code page 437. Heavy lines become double, so a selection shows.
_IN_THE_CONSOLE_FONT = bytes(range(128, 255)).decode("cp437") + "►◄▲▼→←↑↓↔♠♥♦♣•○"
_TO_CONSOLE_FONT = _ToAscii(str.maketrans(_IN_THE_CONSOLE_FONT, _IN_THE_CONSOLE_FONT))
_TO_CONSOLE_FONT |= str.maketrans("━┃┏┓┗┛╭╮╰╯╌▇✓", "═║╔╗╚╝┌┐└┘─█√")


def to_ascii(text: str) -> str:
    return text if text.isascii() else text.translate(_TO_ASCII)


def spelt_in_ascii(text: str) -> str:
    """For lines of text, in which a letter need not keep to one cell."""
    return to_ascii(unicodedata.normalize("NFC", text).translate(_SPELT_OUT))


def to_console_font(text: str) -> str:
    return text if text.isascii() else text.translate(_TO_CONSOLE_FONT)
