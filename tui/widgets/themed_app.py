"""An app with the stylesheet and a `Look`. Any widget of ours can be mounted in one by itself."""

from collections.abc import Sequence
from importlib.resources import files

from textual.app import App
from textual.driver import Driver
from textual.filter import LineFilter

from tui.drawing.look import Look
from tui.drawing.theming import filter_for
from tui.terminal.app import TerminalApp
from tui.terminal.stylesheet import SharedStylesheet


class ThemedApp(TerminalApp):
    CSS_PATH = str(files("tui") / "casus.tcss")

    def __init__(self, look: Look, driver_class: type[Driver] | None = None) -> None:
        super().__init__(driver_class)
        self._put_on(look)
        self.stylesheet = SharedStylesheet(variables=self.get_css_variables())

    @property
    def look(self) -> Look:
        return self.look_filter.look

    def change_look(self, look: Look) -> None:
        if look is not self.look:
            self._put_on(look)
            self.refresh_css(animate=False)
            for screen in self.screen_stack:
                for widget in screen.walk_children(with_self=True):
                    widget.refresh()

    def _put_on(self, look: Look) -> None:
        self.look_filter = filter_for(look)
        self.register_theme(theme := self.look_filter.theme)
        self.set_reactive(App.theme, theme.name)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return (self.look_filter,)
