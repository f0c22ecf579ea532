"""The key to the map, for the help."""

from tui.drawing.text import Row, joined, width
from tui.games.maria.map import signs
from tui.games.maria.map.ground import FRONTIER
from tui.games.maria.map.painting import FIGHT, FIGHT_SIGN, ROUTE
from tui.games.maria.map.scene import Lit, MapScene

_SAMPLE_WIDTH = 7


def dangers_key(scene: MapScene) -> Row:
    """What the warnings on this map mean."""
    questions = any(each.question for each in scene.view.fortresses.values())
    entries = (
        (questions, signs.QUESTION, "falls if unprotected"),
        (scene.threats, signs.THREAT, "could attack"),
        (scene.exposed, signs.EXPOSED, "unprotected, in reach"),
        (scene.lost, signs.LOST, "lost"),
    )
    return joined([sign, (f" {meaning}", "text")] for shown, sign, meaning in entries if shown)


def legend() -> list[Row]:
    """One short row for each kind of sign. A small key has room for the first eight."""
    plate, minor, major = signs.plate("austria"), *signs.FORTRESS_SIGNS.values()
    verdicts = [(sign, f"bold ink on {role}") for role, sign in signs.VERDICT_SIGNS.items()]
    suits = [signs.suit_span(suit) for suit in ("spades", "hearts", "clubs", "diamonds")]
    entries: list[tuple[Row, str]] = [
        (suits, "a city, by its sector's suit"),
        ([(f"{minor}A", plate)], "minor fortress, and who holds it"),
        ([(" P1 ", "bold ink on prussia")], "general, by power and rank"),
        ([(" P1", "bold ink on prussia"), signs.CUT_OFF], "out of supply as things stand"),
        ([("[P]", "bold prussia on bg")], "supply train"),
        ([signs.HUSSAR], "hussar"),
        (signs.letter_row(Lit("a")), "within reach: press its letter"),
        ([("⠶⠶⠶⠶", "main_road")], "main road"),
        ([("⠒⠒⠒⠒", "road")], "road"),
        ([("─ ", "dim"), ("♥♥♥", "hearts")], "a sector's edge, and its suit"),
        ([(f"{FRONTIER} {FRONTIER}", "line")], "a frontier that no tint shows"),
        ([(f"{major}A", plate)], "MAJOR FORTRESS"),
        (
            [(minor, signs.plate("prussia")), ("P", f"underline {signs.plate('prussia')}")],
            "with a victory marker",
        ),
        ([(f"{minor}A", plate), signs.QUESTION], "falls if left unprotected"),
        ([(f"{minor}A", plate), signs.EXPOSED], "yours, unprotected, in reach"),
        ([("F3", "bold ink on france"), ("B1", "bold ink on bavaria")], "stack, commander first"),
        ([(" p1 ", "italic ink on prussia")], "face-down general"),
        (
            [("←", "bold text"), ("A2", "bold ink on austria")],
            "an enemy beyond the edge",
        ),
        ([signs.THREAT, ("A2", "bold ink on austria"), signs.THREAT], "he could attack you"),
        ([("►P1◄", signs.CHOSEN)], "the selected piece"),
        (signs.letter_row(Lit("")), "within reach: use the arrows"),
        (signs.letter_row(Lit("a", forced=True)), "by force march"),
        ([*signs.letter_row(Lit("a")), ("↑", "bold text")], "beyond the edge of the map"),
        ([("⠤⠤⠤⠤", ROUTE)], "the route"),
        ([signs.CONQUEST], "a fortress that it would take"),
        ([(FIGHT_SIGN, FIGHT)], "a battle"),
        (verdicts, "overlay: good, doubtful, bad"),
        ([signs.LOST], "your side's loss since your turn"),
        ([signs.CHANGED], "something has just happened here"),
    ]
    return [
        [*sample, (" " * (_SAMPLE_WIDTH - width(sample)) + meaning, "text")]
        for sample, meaning in entries
    ]
