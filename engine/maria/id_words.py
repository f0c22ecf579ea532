"""The words that option ids are made of, apart from the ids of cards."""

from engine.maria.cards import SUITS
from engine.maria.edition import Edition
from engine.maria.powers import POWER_BY_ID

_VERBS = """
    accept apply attack bid command consent continue counter discard discard_top displace done end
    explain forage give_up_top half hussar march move pass pay peace pick play propose recruit
    reduce reenter refuse retreat return save send shift site skip stop subsidy supply tension to
    transfer troop trump use vote withdraw
"""
_DETAILS = "down italy left right russia up"


def id_words(edition: Edition) -> frozenset[str]:
    names = (*SUITS, *POWER_BY_ID, *edition.by_id, *edition.board.by_id)
    return frozenset((*_VERBS.split(), *_DETAILS.split(), *names))
