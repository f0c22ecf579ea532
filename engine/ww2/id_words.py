"""The words that option ids are made of, apart from the ids of cards."""

from engine.ww2.countries import BY_SEAT
from engine.ww2.spaces import SPACE

_VERBS = """
    always_use ask_first bottom choose continue country defer discard discard_top done draw give_up
    give_up_top lay lift pass play reallocate recover skip space take top use withdraw
"""
ID_WORDS = frozenset((*_VERBS.split(), *BY_SEAT, *SPACE))
