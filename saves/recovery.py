"""Reading on past a line that is not TOML, so that all such lines are reported in one run."""

import re
import tomllib

_HEADING = re.compile(r"\s*\[+\s*(\w|\"[^\"]*\"\s*\.)")
_ENTRY = re.compile(r"[^=\[\]{}#,]++=")
_WORDS = re.compile(
    r"(?<=[=\[,])(\s*+)(?!true\b|false\b)((?:\d++ ++)?[^\W\d][^=\[\]{},#\"']*+)(?=[\]},#]|$)"
)
_SPACED_KEY = re.compile(r"(?:^|(?<=[\[.]))\w[\w'-]*+(?>(?: ++[\w'-]++)+)(?= *+[].=])")


def without_mistake(text: str, line: int) -> tuple[str, int]:
    """The text with the statement at this line put right or blanked, and the line to blame.

    Every line keeps its number.
    """
    lines = text.split("\n")
    at = min(line, len(lines)) - 1
    starts = [n for n, each in enumerate(lines) if _HEADING.match(each) or _ENTRY.match(each)]
    first = max((n for n in starts if n <= at), default=at)
    if _is_toml(lines[:at]):
        first = at
    elif not _is_toml(lines[:first]):  # A list that is not closed is noticed in the next statement.
        at = first = max((n for n in starts if n < first), default=0)
    end = next((n for n in starts if n > first), len(lines))
    for repaired in _repairs(lines[first:end]):
        if _is_toml(lines[:first] + repaired):
            return "\n".join(lines[:first] + repaired + lines[end:]), at + 1
    if _HEADING.match(lines[first]):  # Its entries would fall to the table before.
        end = next((n for n in starts if n > first and _HEADING.match(lines[n])), len(lines))
    elif not _ENTRY.match(lines[first]):
        end = first + 1
    lines[first:end] = [""] * (end - first)
    return "\n".join(lines), at + 1


def _repairs(lines: list[str]) -> list[list[str]]:
    """Quotes round a key or round bare words, or a bracket at the end."""
    key = _SPACED_KEY.sub(r'"\g<0>"', lines[0], count=1)
    quoted = [_WORDS.sub(r'\1"\2"', each) for each in lines]
    return [[key, *lines[1:]], quoted, [lines[0].partition("#")[0] + "]", *lines[1:]]]


def _is_toml(lines: list[str]) -> bool:
    try:
        tomllib.loads("\n".join(lines))
    except (ValueError, RecursionError):
        return False
    return True
