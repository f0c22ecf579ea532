"""A pane that can be as high as what it shows."""

from textual.geometry import Size

from tui.widgets.pane import Pane, Shown


class FittedPane(Pane[Shown]):
    """For `height: auto`, where the rows that it needs depend on the width that it is given."""

    def rows_for(self, shown: Shown, columns: int) -> int:
        raise NotImplementedError

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 0 if self.showing is None else self.rows_for(self.showing, width)

    def show(self, shown: Shown | None, *, changed: bool = False) -> None:
        before, (columns, rows) = self.showing, self.size
        if not changed and shown == before:
            return
        super().show(shown, changed=True)
        self.clear_cached_dimensions()
        if not self.styles.auto_dimensions:
            return
        # Laying the screen out is slow, so only if the height changes.
        if before is None or shown is None or (rows and self.rows_for(shown, columns) != rows):
            self.refresh(layout=True)
