"""A measured figure beside its yardstick and target, and the table of them."""

from dataclasses import dataclass

USUAL_REPEATS = 5
MISSED, FAILED = "MISSED", "FAILED"
_HEADINGS = ("What", "Figure", "Yardstick", "Ratio", "Target", "")


@dataclass(frozen=True)
class Figure:
    """The target bounds the ratio to the yardstick or, without a yardstick, the value."""

    what: str
    value: float
    unit: str
    yardstick: float | None = None
    at_most: float | None = None
    at_least: float | None = None

    @property
    def judged(self):
        return self.value if self.yardstick is None else self.value / self.yardstick

    @property
    def missed(self):
        too_high = self.at_most is not None and self.judged > self.at_most
        return too_high or (self.at_least is not None and self.judged < self.at_least)

    def cells(self):
        alone = self.yardstick is None
        bounds = {"at most": self.at_most, "at least": self.at_least}
        target = " and ".join(
            f"{word} {bound:,g}" + f" {self.unit}" * alone
            for word, bound in bounds.items()
            if bound is not None
        )
        return (
            self.what,
            f"{_number(self.value)} {self.unit}",
            "" if alone else f"{_number(self.yardstick)} {self.unit}",
            "" if alone else _number(self.judged),
            target,
            target and (MISSED if self.missed else "met"),
        )


def _number(value):
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f}"


def table(figures):
    return table_of_cells([figure.cells() for figure in figures])


def table_of_cells(rows):
    """In Markdown, aligned so that it also reads well in a terminal."""
    rows = [_HEADINGS, *rows]
    widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
    pads = (str.ljust, str.rjust, str.rjust, str.rjust, str.ljust, str.ljust)
    rule = [
        "-" * (width - 1) + (":" if pad is str.rjust else "-")
        for width, pad in zip(widths, pads, strict=True)
    ]
    rows.insert(1, rule)
    cells = (zip(row, widths, pads, strict=True) for row in rows)
    return "\n".join(
        f"| {' | '.join(pad(cell, width) for cell, width, pad in row)} |" for row in cells
    )
