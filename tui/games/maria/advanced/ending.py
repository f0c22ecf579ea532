"""The end of the advanced game: the pools turn by turn, and where the markers lay."""

from collections import Counter

from tui.drawing.grid import Box
from tui.drawing.text import Row, joined
from tui.games.maria.advanced.presenter import advanced
from tui.games.maria.advanced.victory import pool_rows
from tui.games.maria.ending import MariaEndingScreen
from tui.games.maria.names import LETTERS, SHORT_NAMES, letter


class AdvancedEndingScreen(MariaEndingScreen):
    def _markers_now(self, power: str) -> int:
        pool = advanced(self.view).pools[power]
        return pool.size - pool.left

    def draw_chart(self, box: Box) -> None:
        view = advanced(self.view)
        key = joined([letter(power), (f" {SHORT_NAMES[power]}", "dim")] for power in view.pools)
        inside = box.frame("Markers left", key)
        rows, most = inside.height - 1, max(pool.size for pool in view.pools.values())

        def row_of(left: int) -> int:
            return rows - 1 - -(-max(0, min(most, left)) * min(rows - 1, most) // most)

        for left in range(most, 0, -1):
            inside.write(0, row_of(left), [(f"{left:>2}", "dim")])
            if left < most and row_of(left) == row_of(left + 1):
                inside.write(2, row_of(left), [("+", "dim")])
        inside.write(0, row_of(0), [(" 0 " + "╌" * (inside.width - 3), "dim")])
        for place, column in enumerate(self._columns(inside, 10)):
            taken = Counter[int]()
            for power, pool in view.pools.items():
                y = row_of(pool.size - view.markers_by_turn[power][place])
                column.write(taken[y], y, [(LETTERS[power], f"bold ink on {power}")])
                taken[y] += 1

    def summary(self) -> list[Row]:
        return pool_rows(advanced(self.view), named=self.roomy)
