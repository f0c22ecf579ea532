"""One ASCII character for each that Casus shows, so that nothing moves."""

import unicodedata

_ASCII = dict(
    zip(
        "─━│┃╭╮╰╯├┤└┘┏┓┗┛╌►◄▲▼→←↑↓↔›‹★·•✓✗×…▒■█▇▀▄♠♥♦♣–",
        "-=||++++++++####-><^v><^v=><*.+vxx~####''SHDC-",
        strict=True,
    )
) | {"»": ">", "░": "%", "○": "o", "⠒": "-", "⠶": "=", "⠤": "o"}
_ASCII |= {"◊": "^", "●": "@", "□": "o", "±": "~"}


class _ToAscii(dict[int, str]):
    def __missing__(self, code: int) -> str:
        character = chr(code)
        bare = unicodedata.normalize("NFKD", character)[0]
        self[code] = _ASCII.get(character) or (bare if bare.isascii() else "?")
        return self[code]


_TO_ASCII = _ToAscii()


def to_ascii(text: str) -> str:
    return text if text.isascii() else text.translate(_TO_ASCII)
