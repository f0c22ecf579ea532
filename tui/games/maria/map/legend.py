"""The key to the map, for the help."""

from tui.drawing.text import Row, width
from tui.games.maria.map import signs
from tui.games.maria.map.ground import FRONTIER
from tui.games.maria.map.painting import FIGHT, FIGHT_SIGN, ROUTE
from tui.games.maria.map.scene import Lit

_SAMPLE_WIDTH = 7


def legend() -> list[Row]:
    """One short row for each kind of sign."""
    plate, minor, major = signs.plate("austria"), *signs.FORTRESS_SIGNS.values()
    verdicts = [(sign, f"bold ink on {role}") for role, sign in signs.VERDICT_SIGNS.items()]
    suits = [signs.suit_span(suit) for suit in ("spades", "hearts", "clubs", "diamonds")]
    entries: list[tuple[Row, str]] = [
        (suits, "a city, by its sector's suit"),
        ([("⠒⠒⠒⠒", "road")], "road"),
        ([("⠶⠶⠶⠶", "main_road")], "main road"),
        ([("────", "line")], "the edge of a sector"),
        ([(f"{FRONTIER} {FRONTIER}", "line")], "a frontier that no tint shows"),
        ([(f"{minor}A", plate)], "minor fortress, and who holds it"),
        ([(f"{major}A", plate)], "MAJOR FORTRESS"),
        (
            [(minor, signs.plate("prussia")), ("P", f"underline {signs.plate('prussia')}")],
            "with a victory marker",
        ),
        ([(f"{minor}A", plate), signs.QUESTION], "with a question mark"),
        ([(" P1 ", "bold ink on prussia")], "general, by power and rank"),
        ([("F3", "bold ink on france"), ("B1", "bold ink on bavaria")], "stack, commander first"),
        ([(" p1 ", "bold prussia on raised")], "face-down general"),
        ([(" P1", "bold ink on prussia"), signs.CUT_OFF], "out of supply as things stand"),
        ([("[P]", "bold prussia on bg")], "supply train"),
        ([signs.HUSSAR], "hussar"),
        ([("►P1◄", signs.CHOSEN)], "the selected piece"),
        ([signs.letter_span(Lit("a"))], "within reach: press its letter"),
        ([signs.letter_span(Lit(""))], "within reach: use the arrows"),
        ([signs.letter_span(Lit("a", forced=True))], "by force march"),
        ([("a↑", signs.letter_span(Lit("a"))[1])], "beyond the edge of the map"),
        ([("⠤⠤⠤⠤", ROUTE)], "the route"),
        ([signs.CONQUEST], "a fortress that it would take"),
        ([(FIGHT_SIGN, FIGHT)], "a battle"),
        (verdicts, "overlay: good, doubtful, bad"),
        ([signs.CHANGED], "something has just happened here"),
    ]
    return [
        [*sample, (" " * (_SAMPLE_WIDTH - width(sample)) + meaning, "text")]
        for sample, meaning in entries
    ]
