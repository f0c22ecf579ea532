"""Boxes that the tests of several parts share."""

import tomllib

from engine.core.box import Box
from saves.folders import boxes_folder

CLUB = """\
game = "ww2"
name = "Thursday club"

[rules]
reallocation_cost = 3

[cards.long_march]
name = "Mao's Long March"
tension = 1

[cards.blitzkrieg]
copies = 0
"""
LEAN = 'game = "maria"\nname = "Lean years"\n\n[rules]\nfrench_intro_income = 3\n'
BROKEN = 'game = "ww2"\nrulez = 1\n[cards.long_marhc]\n[cards.blitzkrieg]\ncopies = -1\n'


def box(text):
    return Box(tomllib.loads(text))


def install(name, text):
    boxes_folder().mkdir(parents=True, exist_ok=True)
    (path := boxes_folder() / f"{name}.toml").write_text(text, encoding="utf-8")
    return path
