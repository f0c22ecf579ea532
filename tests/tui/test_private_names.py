"""Textual's private names may change in any release, so they are kept to one package."""

import ast
from functools import cache
from importlib import import_module

from textual.app import App
from textual.screen import Screen
from textual.scroll_view import ScrollView
from textual.widget import Widget
from textual.widgets import Input, OptionList, Static

from tests.terminal import ROOT

BASES = App, Widget, Screen, ScrollView, Input, OptionList, Static


@cache
def private_names_of(base):
    return {name for name in dir(base()) if name[0] == "_" and name[1] != "_"}


def used_in(path):
    """Imported, or used or overridden in a class that inherits them."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("textual"):
            names = [*node.module.split("."), *(each.name for each in node.names)]
            yield from (name for name in names if name.startswith("_"))
        elif isinstance(node, ast.ClassDef):
            module = import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
            kind = getattr(module, node.name, object)
            used = {getattr(each, "attr", getattr(each, "name", "")) for each in ast.walk(node)}
            for base in BASES:
                if base in kind.__mro__:
                    yield from used & private_names_of(base)


def test_private_names_of_textual_are_used_only_in_the_terminal_package():
    found = {
        path.relative_to(ROOT).as_posix(): names
        for path in (ROOT / "tui").rglob("*.py")
        if (names := set(used_in(path)))
    }
    assert "_compositor" in found["tui/terminal/screen.py"]
    assert {path: found[path] for path in found if not path.startswith("tui/terminal/")} == {}
