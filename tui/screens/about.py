"""What Casus is, which parts are our own, and whom it owes."""

from tui.drawing.text import Row

_CASUS = (
    "Casus is an unofficial fan work. It plays Quartermaster General WW2 and Maria by rules "
    "that are told in our own words and partly reconstructed; the rules pages say which."
)


def about_rows() -> list[Row]:
    from engine.maria.atlas import ABOUT  # The board is read only when it is needed.

    return [[(_CASUS, "text")], [], [("Maria", "bold lit")], [(ABOUT, "text")]]
