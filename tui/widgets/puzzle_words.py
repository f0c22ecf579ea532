"""A puzzle's goal and its verdict in words, for screens and plain text alike."""

from collections.abc import Sequence
from typing import Any

from engine.core.words import capital, counted, listed, phrase, signed
from engine.puzzles.puzzle import DIFFICULTIES
from engine.puzzles.themes import Theme
from tui.drawing.text import Row
from tui.play.own_mistakes import DAYS
from tui.play.puzzles.session import PuzzleSession, Solving
from tui.widgets import advice as words
from tui.widgets.presenter import Presenter

# For each theme: a hint, and a rule to remember, unless each puzzle's own moral holds it.
_TOLD = {
    Theme.TENSION: (
        "Who gains if the war comes sooner, or later?",
        "hurry the war if more turns would help the enemy more; else slow it.",
    ),
    Theme.DIGGING: (
        "Is anything further down your deck worth a dig?",
        "dig past a weak card while better ones are left, and never past a strong one.",
    ),
    Theme.ARMAMENTS: (
        "Which card will matter most once the war begins?",
        "an Armament is worth what it will do in the war, and how soon.",
    ),
    Theme.SUPPLY: ("Which enemy pieces hang on a single link?", ""),
    Theme.HOME: ("A home of your side is lost, or in the enemy's reach.", ""),
    Theme.COMBINATION: (
        "Which card lets you use another at once?",
        "a card that sets off another gives you two moves in one turn.",
    ),
    Theme.GROUND: (
        "Which space is worth most, now or later?",
        "a star pays every round, so take or deny the way to one early.",
    ),
    Theme.DUEL: (
        "Can you outlast him, and if not, where is it cheapest to stop?",
        "press on while you can outlast the enemy; else get close, and give up cheaply.",
    ),
    Theme.TRAINS: (
        "Whose supply hangs on one train, or one road?",
        "abroad a general needs a free way of at most 6 roads to his train.",
    ),
    Theme.PROTECTION: (
        "Which fortress lacks a protector, or could lose him?",
        "a general protects every friendly fortress within 3 roads.",
    ),
    Theme.BID: (
        "What would each card on offer do, for you or for a rival?",
        "a Political Card is worth what it gives you, and what it keeps from a rival.",
    ),
    Theme.OTHER: ("Look further ahead than this turn.", ""),
}


def name(solving: Solving) -> str:
    return "Your own game" if solving.is_own else f"Puzzle {solving.puzzle.id}"


def goal(solving: Solving) -> Row:
    puzzle = solving.puzzle
    if solving.hinted:
        return [("Hint: ", "bold good"), (_TOLD[puzzle.theme][0], "bold text")]
    if solving.is_own:
        return [("You slipped here. Find the best move.", "bold text")]
    level = f" {capital(DIFFICULTIES[puzzle.difficulty])}."
    task = "Only one piece may move: find its move." if solving.answers.is_a_march else ""
    return [(task or "Find the best move.", "bold text"), (level, "dim")]


def needed_rule(solving: Solving) -> Row:
    needed = solving.needed
    return [(f" You may {needed.short.lower()}: {needed.detail}.", "text")] if needed else []


def ever_fewer(cards: Sequence[str]) -> list[str]:
    """All the names, then fewer and fewer. Those that are left out are counted."""
    if not cards:
        return []
    counts = range(len(cards) - 1, 0, -1)
    fewer = (listed([*cards[:count], f"{len(cards) - count} more"]) for count in counts)
    return [listed(cards), *fewer, counted(len(cards), "card")]


def _points(chance: float) -> str:
    return counted(max(1, round(100 * chance)), "point")


def verdict(
    presenter: Presenter[Any], session: PuzzleSession, room: int | None = None
) -> list[Row]:
    """The move is cut to the `room`."""
    found, puzzle = session.verdict, session.solving.puzzle
    if found is None:
        return [[("Judging your move…", "bold text")]]
    if not found.is_right:
        lead, worth = ("✗ Not the best", "bold bad"), "There is a better move."
        if found.loss:
            worth = f"It loses {_points(found.loss)} of your chance of winning."
    else:
        lead = ("The best move", "bold lit") if session.shows else ("✓ Right", "bold good")
        worth = f"The next best loses {_points(min(puzzle.wrong.values()))} of chance."
        if session.solving.is_own:
            worth = f"What you played then lost {_points(min(puzzle.wrong.values()))} of chance."
        if found.loss is not None:
            worth = "It is as good as the move that was expected."
    move = f": {words.title(presenter, found.advice, room)}." if found.advice else "."
    told: list[Row] = [[lead, (move, "bold text"), (f" {worth}", "text")]]
    if found.advice:
        told.append(words.reason(found.advice))
    elif session.is_judging:
        told.append([("Thinking about the reason…", "dim")])
    if found.is_right and (moral := _moral(session.solving)):
        told.append([(f"{capital(puzzle.theme.label)}: ", "bold lit"), (moral, "text")])
    return [row for row in told if row]


def _moral(solving: Solving) -> str:
    """The puzzle's own. The theme's rule is added until he has solved one of that theme."""
    own, rule = solving.puzzle.moral, _TOLD[solving.puzzle.theme][1] if solving.is_new_theme else ""
    return phrase(f"{own}.", capital(rule)) if own else rule


def standing(solving: Solving) -> str:
    """What the first try has changed."""
    if not (counted := solving.counted):
        return ""
    if solving.is_own:
        is_learnt = counted.solved and not counted.aided
        return "it will not come back" if is_learnt else f"it comes back in {DAYS} days"
    change = solving.rating - solving.rating_before
    return f"your rating: {solving.rating}" + (f" ({signed(change)})" if change else "")
