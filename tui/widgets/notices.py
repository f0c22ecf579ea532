"""What is said over or instead of a page."""

from engine.core.errors import Refusal
from engine.core.words import capital
from tui.drawing.text import Row

SMALLEST = 80, 24


def refusal_row(refusal: Refusal) -> Row:
    return [(f"✗ {capital(str(refusal))}", "bold warn")]
