"""The guide to a Prelude, as rows of text."""

from collections.abc import Iterable

from engine.guide import Section
from tui.drawing.text import Row


def guide_rows(sections: Iterable[Section]) -> list[Row]:
    """Labels stand in a column, and prose in paragraphs."""
    rows: list[Row] = []
    for title, notes in sections:
        column = max(len(note.label) for note in notes)
        rows.append([(title, "bold lit")])
        for label, text in notes:
            if label:
                rows.append([(f" {label:<{column}}  ", "bold text"), (text, "text")])
            else:
                rows += [[(text, "text")], []]
        if rows[-1]:
            rows.append([])
    return rows[:-1]
