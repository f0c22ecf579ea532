"""What the README and the pages of docs/ hold: code blocks, commands, links and headings."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])
}

_BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
_SPAN = re.compile(r"`([^`]+)`")
_PROGRAMS = (
    r"apt\S*|brew|casus|cat|cd|chmod|cp|curl|docker|export|git|journalctl|kill|ls|make|mkdir|mv"
    r"|mypy|pip[x3]?|pytest|python[\d.]*|rm|ruff|scp|ssh[\w-]*|stty|sudo|systemctl|tmux|useradd|uv"
)
# Elsewhere than in a shell block, these begin a command: a well-known program with an argument,
# anything that is run from a path, and any word that is followed by a flag.
_COMMAND = re.compile(
    rf"([A-Z_]+=\S* )*(casus$|({_PROGRAMS}) |\S*(bin|\.|\.ci)/[\w./-]+ |[a-z][\w-]* (.* )?--?[a-z])"
)


class Script(NamedTuple):
    """Commands that are typed one after another. A sentence may leave out their arguments."""

    lines: tuple[str, ...]
    in_a_sentence: bool = False


def blocks(page, language):
    return [text for kind, text in _BLOCK.findall(page) if kind == language]


def prose(page):
    return _BLOCK.sub("", page)


def spans(page):
    return [" ".join(span.split()).replace("\\|", "|") for span in _SPAN.findall(prose(page))]


def scripts(page):
    for language, text in _BLOCK.findall(page):
        lines = [line.strip() for line in text.replace("\\\n", " ").splitlines()]
        lines = [re.sub(r"(^|\s+)#.*", "", line).removeprefix("ExecStart=") for line in lines]
        if language in ("sh", "bash", "shell", "console"):
            yield Script(tuple(filter(None, lines)))
        elif language not in ("python", "toml") and any(map(_COMMAND.match, lines)):
            yield Script(tuple(filter(_COMMAND.match, lines)))
    yield from (Script((span,), True) for span in spans(page) if _COMMAND.match(span))


def links(page):
    return re.findall(r"\]\(([^)]+)\)", _SPAN.sub("", prose(page)))


def anchors(page):
    """As GitHub makes them."""
    found = []
    for heading in re.findall(r"^#+ (.*)", prose(page), re.MULTILINE):
        slug = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        twins = sum(bool(re.fullmatch(rf"{re.escape(slug)}(-\d+)?", each)) for each in found)
        found.append(f"{slug}-{twins}" if twins else slug)
    return found
