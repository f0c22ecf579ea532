"""The lobby's tables, under their headings."""

from collections.abc import Callable

from textual.widgets import OptionList

from tui.drawing.text import Row, clip, width
from tui.server.connection.base import Connection
from tui.server.connection.clocks import shown_to
from tui.server.connection.table_list import Listing, cells, listings
from tui.widgets.choices import Choices

_NO_TABLES = "No table is open yet. Open one, and your friends will see it here."


class TablesPane(Choices):
    def __init__(self, connection: Connection, clicked: Callable[[str], object]) -> None:
        super().__init__(classes="frame one-of-several")
        self._connection, self._clicked = connection, clicked
        self.listings = listings(connection.state, connection.player_id)
        self._entries: list[Listing | str] = []
        self._listed: tuple[int, ...] | None = None  # At which version, tick and width.

    def update_tables(self) -> None:
        state, countdown = self._connection.state, self._connection.countdown
        if self._listed == (state.version, countdown.ticks, self.size.width):
            return
        self._listed = state.version, countdown.ticks, self.size.width
        self.listings, self._entries = listings(state, self._connection.player_id), []
        for listing in self.listings:
            if listing.heading not in self._entries:
                self._entries.append(listing.heading)
            self._entries.append(listing)
            if listing.own and (info := state.tables.get(listing.code)):
                countdown.follow(shown_to(info, self._connection.player_id))
        self.show(list(map(self._row, self._entries)) or [[(_NO_TABLES, "dim")]])

    def on_resize(self) -> None:
        self.update_tables()

    def _row(self, entry: Listing | str) -> Row:
        if isinstance(entry, str):
            return [(entry, "bold lit")]
        what, who, standing = cells(self._connection.state, entry.code, self._connection.player_id)
        column = max(20, self.size.width * 3 // 10)
        return [(" ", ""), *_padded(what, column), *_padded(who, column - 5), *standing]

    def point_at(self, listing: Listing | None) -> None:
        index = self._entries.index(listing) if listing else None
        if index != self.highlighted:
            self.highlighted = index
            if index == 1:  # Its heading comes into view with it.
                self.scroll_home(animate=False, immediate=True)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if self._entries and isinstance(entry := self._entries[event.option_index], Listing):
            self._clicked(entry.code)


def _padded(row: Row, columns: int) -> Row:
    row = clip(row, columns)
    return [*row, (" " * (columns + 1 - width(row)), "")]
