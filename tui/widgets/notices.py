"""A refusal as the prompt line says it."""

from engine.core.errors import Refusal
from engine.core.words import capital
from tui.drawing.text import Row


def refusal_row(refusal: Refusal) -> Row:
    return [(f"✗ {capital(str(refusal))}", "bold warn")]
