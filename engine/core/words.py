"""Small pieces of English shared by card texts, prompts and the log."""

from collections.abc import Iterable


def listed(items: Iterable[str], last: str = "and") -> str:
    *head, tail = list(items) or [""]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def plural(noun: str) -> str:
    if noun.endswith("y") and not noun.endswith(("ay", "ey", "oy")):
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith("s") else f"{noun}s"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun if abs(number) == 1 else plural(noun)}"


def between(least: int, most: int) -> str:
    """`2`, `1 or 2`, `1 to 3`."""
    return str(most) if least >= most else f"{least} {'or' if least + 1 == most else 'to'} {most}"


def one(noun: str) -> str:
    """The noun with its indefinite article."""
    return f"{'an' if noun[0].lower() in 'aeio' else 'a'} {noun}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def lower_first(text: str) -> str:
    return text[:1].lower() + text[1:]


def stopped(text: str) -> str:
    """With a full stop, unless it ends in a name that has its own mark."""
    return text if text.endswith((".", "!", "?")) else f"{text}."


def phrase(*parts: str) -> str:
    """The parts that are not empty, with spaces between."""
    return " ".join(part for part in parts if part)


def signed(number: int) -> str:
    return f"{number:+d}" if number else "0"
