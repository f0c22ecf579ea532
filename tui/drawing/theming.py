"""A `Look` for Textual's own widgets: its roles as a theme, and a filter that all of them pass.

In the stylesheet each role is a variable, such as `$lit`. No two have quite the same colour, so the
filter can tell the role from the colour, and show it as the panes do on this terminal.
"""

from functools import lru_cache

from rich.cells import cell_len
from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.color import Color as TextualColor
from textual.filter import LineFilter
from textual.theme import Theme

from tui.drawing.look import ATTRIBUTES, Look


class LookFilter(LineFilter):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self._roles: dict[str, str] = {}
        for role, colour in look.theme.colours.items():
            number = int(colour[1:], 16)
            unique = (f"#{number ^ nudge:06x}" for nudge in range(256))
            self._roles[next(each for each in unique if each not in self._roles)] = role
        self._style = lru_cache(maxsize=4096)(self._restyled)

    @property
    def theme(self) -> Theme:
        colours = {role: colour for colour, role in self._roles.items()}
        return Theme(
            "casus",
            primary=colours["lit"],
            warning=colours["warn"],
            error=colours["bad"],
            success=colours["good"],
            foreground=colours["text"],
            background=colours["bg"],
            surface=colours["panel"],
            dark=self.look.theme.dark,
            variables=colours,
        )

    def role(self, colour: Color | None, usual: str) -> str:
        """A colour that is no role's is given as `#rrggbb`."""
        if colour is None or colour.triplet is None:
            return usual
        return self._roles.get(colour.triplet.hex, colour.triplet.hex)

    def apply(self, segments: list[Segment], background: TextualColor) -> list[Segment]:
        ground = self.role(background.rich_color, "bg")
        return [
            Segment(self._glyphs(text), self._style(style or Style.null(), ground))
            for text, style, _ in segments
        ]

    def _glyphs(self, text: str) -> str:
        if not self.look.ascii or text.isascii():
            return text
        return "".join(self.look.glyphs(c).ljust(2)[: cell_len(c)] for c in text)

    def _restyled(self, style: Style, ground: str) -> Style:
        words = [word for word in ATTRIBUTES if getattr(style, word)]
        words += [self.role(style.color, "text"), "on", self.role(style.bgcolor, ground)]
        shown = self.look.style(" ".join(words))
        # Widgets learn from the meta what a click has hit.
        return shown + Style.from_meta(style.meta) if style.meta else shown


@lru_cache(maxsize=64)
def filter_for(look: Look) -> LookFilter:
    return LookFilter(look)
