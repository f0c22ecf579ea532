"""A Textual screen whose lines are composed when its app sends a frame, and not on a timer."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from textual import events
from textual.geometry import Region
from textual.message_pump import MessagePump
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from tui.terminal.layering import compose
from tui.terminal.light_strip import LightStrip


class TerminalScreen(Screen[None], inherit_bindings=False):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._composed_lines: list[Strip] = []
        self._lines_below: Sequence[Strip] = ()
        self._stale_rows: set[int] = set()

    # For subclasses

    def update_view(self) -> None:
        """Give each widget what it is to show. It is called after every input and callback."""

    def take_input(self, event: events.Event) -> bool:
        """Say True to keep an input from the widgets."""
        return False

    def shown(self) -> None:
        """The screen is on top, for the first time or again. It may not be mounted yet."""

    def covered(self) -> None:
        """Another screen has been opened over it, or the window is too small."""

    def closed(self) -> None:
        """The screen is gone for good."""

    def holds_back(self, leave: Callable[[], object]) -> bool:
        """Say True if work would be lost, after asking the player whether to `leave`."""
        return False

    # For widgets

    def redraw(self, widget: Widget) -> None:
        """Unlike `refresh` it sends no message, so it suits only a widget that caches no lines."""
        if place := self._compositor.visible_widgets.get(widget):
            self._stale_rows.update(place[0].line_range)
            self.app.post_display_hook()

    # For the app

    def lay_out(self) -> bool:
        """Do now what Textual would do on its timer. Says whether there was anything."""
        due = self._layout_required or self._scroll_required or self._repaint_required
        if not (self.is_current and (due or self._recompose_required or self._dirty_widgets)):
            return False
        self._on_timer_update()
        return True

    def lines(self, below: Sequence[Strip]) -> list[Strip]:
        """What is on screen. A dialog stands over the lines `below`."""
        compositor, stale = self._compositor, self._stale_rows
        size = compositor.size
        if len(self._composed_lines) != size.height or len(below) != len(self._lines_below):
            self._composed_lines = [Strip([])] * size.height
            stale.update(size.line_range)
        else:
            stale.update(y for y, line in enumerate(below) if line is not self._lines_below[y])
        self._lines_below = below
        if rows := stale.intersection(size.line_range):
            self._composed_lines = lines = list(self._composed_lines)
            for y, pieces in compose(compositor.visible_widgets, rows, size.width).items():
                segments = [segment for piece in pieces for segment in piece._segments]
                if segments != lines[y]._segments:
                    lines[y] = LightStrip(segments, sum(piece.cell_length for piece in pieces))
        stale.clear()
        return self._composed_lines

    # Textual's own

    def _attach(self, parent: MessagePump) -> None:
        """Textual sets the breakpoints after the first layout, and then styles everything anew."""
        super()._attach(parent)
        app, across, down = self.app, self.HORIZONTAL_BREAKPOINTS, self.VERTICAL_BREAKPOINTS
        for length, points in (
            (app.size.width, app.HORIZONTAL_BREAKPOINTS if across is None else across),
            (app.size.height, app.VERTICAL_BREAKPOINTS if down is None else down),
        ):
            self.add_class(*self._get_breakpoint_classes(length, points or []), update=False)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if not self.stack_updates:  # Its widgets have only just been styled.
            event.refresh_styles = False

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual would render and tint the screen below again for every change in a dialog."""
        below = self._lines_below
        if len(below) < crop.bottom:
            return super().render_lines(crop)
        return [line.crop_extend(crop.x, crop.right, None) for line in below[crop.y : crop.bottom]]

    def _compositor_refresh(self) -> None:
        for region in self._compositor._dirty_regions:
            self._stale_rows.update(region.line_range)
        self._compositor._dirty_regions.clear()
        self._dirty_widgets.clear()
        self.app.post_display_hook()
