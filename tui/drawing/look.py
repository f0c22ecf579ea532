"""From roles to what this terminal shows: colours or none, Unicode or ASCII."""

from collections.abc import Mapping
from colorsys import hls_to_rgb, rgb_to_hls
from dataclasses import dataclass, field
from functools import lru_cache

from rich.style import Style

from themes import Theme
from tui.drawing.ascii import to_ascii, to_console_font
from tui.drawing.sixteen import on_a_ground_of, tints
from tui.drawing.xterm import XTERM, nearest
from tui.terminal.abilities import Abilities

ATTRIBUTES = ("bold", "italic", "underline", "reverse")
_QUIET_GROUNDS = frozenset({"bg", "panel", "raised"})
_FAINT_INKS = frozenset({"dim", "line"})


@dataclass(frozen=True, eq=False)
class Look:
    """A style is written as words: attributes, a colour, and `on` a ground, as in `bold lit on bg`.

    A colour is a role of the theme or `#rrggbb`.
    """

    theme: Theme
    ascii: bool = False
    colour: bool = True
    only_256: bool = False
    # Without `colour`, these roles still have one of the terminal's own 16.
    tints: Mapping[str, str] = field(default_factory=dict)
    console: bool = False  # Linux's own.
    console_font: bool = False  # It is laid out as for `ascii`, but keeps lines, arrows and suits.
    _styles: dict[str, Style] = field(default_factory=dict)
    _blank_styles: dict[str, Style] = field(default_factory=dict)

    @classmethod
    def of(cls, theme: Theme, terminal: Abilities, *, ascii_only: bool) -> "Look":
        # Sixteen colours cannot tell the spaces apart; the colourless map draws its borders.
        colour = terminal.colours in ("full", "256") and not theme.ansi
        return cls(
            theme,
            ascii=ascii_only or terminal.console,
            colour=colour,
            only_256=terminal.colours == "256",
            tints={} if colour or terminal.colours == "none" else tints(theme),
            console=terminal.console,
            console_font=terminal.console and not ascii_only,
        )

    def style(self, words: str) -> Style:
        if words not in self._styles:
            self._styles[words] = self._parse(words)
        return self._styles[words]

    def blank_style(self, words: str) -> Style:
        """The same for cells with nothing in them, which need no ink sent to the terminal."""
        if words not in self._blank_styles:
            style = self.style(words)
            inkless = self.colour and not (style.underline or style.reverse)
            self._blank_styles[words] = Style(bgcolor=style.bgcolor) if inkless else style
        return self._blank_styles[words]

    def _parse(self, words: str) -> Style:
        front, _, ground = f" {words}".partition(" on ")
        attributes = [word for word in front.split() if word in ATTRIBUTES]
        ink = next((word for word in reversed(front.split()) if word not in ATTRIBUTES), "text")
        if self.colour:
            return Style.parse(" ".join([*attributes, self._code(ink), "on", self._code(ground)]))
        if self.console and "italic" in attributes:  # It would show as green.
            attributes.remove("italic")
        if ground in _QUIET_GROUNDS:
            attributes += ["dim"] * (ink in _FAINT_INKS) + [self.tints.get(ink, "")]
        elif tint := self.tints.get(ground):
            attributes = [word for word in attributes if word != "bold"] + [on_a_ground_of(tint)]
        else:  # The console shows bold by a brighter ink, which is grey once it is reversed.
            attributes = [w for w in attributes if not (self.console and w == "bold")] + ["reverse"]
        return Style.parse(" ".join(attributes).strip() or "not bold")

    def _code(self, colour: str) -> str:
        code = self.theme.colours.get(colour, colour)
        if self.only_256:
            return f"color({self.theme.xterm_256.get(colour) or nearest(code)})"
        return code

    def merges(self, first: str, second: str) -> bool:
        """Whether this terminal lacks the colours to tell two roles apart."""
        if not (self.colour and self.only_256):
            return not self.colour
        return self._code(first) == self._code(second)

    def mix(self, first: str, second: str, share: float) -> str:
        """`first`, moved this share of the way to `second`, unless the theme has chosen a blend."""
        if self.only_256 and (chosen := self.theme.blends_256.get((first, second))):
            return XTERM[chosen]
        colours = self.theme.colours
        return _mixed(colours.get(first, first), colours.get(second, second), share)

    def deep(self, role: str) -> str:
        """A dark, strong shade of its hue, on which white can be read."""
        if self.only_256 and (chosen := self.theme.blends_256.get((role, "deep"))):
            return XTERM[chosen]
        return _deepened(self.theme.colours[role])

    def glyphs(self, text: str) -> str:
        if not self.ascii:
            return text
        return to_console_font(text) if self.console_font else to_ascii(text)


@lru_cache(maxsize=64)
def _deepened(code: str) -> str:
    hue, _, saturation = rgb_to_hls(*(byte / 255 for byte in bytes.fromhex(code[1:])))
    channels = hls_to_rgb(hue, 0.21, min(0.8, 2 * saturation))
    return "#" + bytes(round(255 * each) for each in channels).hex()


@lru_cache(maxsize=1024)
def _mixed(first: str, second: str, share: float) -> str:
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(one + (other - one) * share) for one, other in channels).hex()
