"""What a player can say of an offer: why he makes it, or why he has refused it (A15.3)."""

from enum import StrEnum

from engine.maria.advanced.players import players
from engine.maria.advanced_state import Deal
from engine.maria.powers import POWER_BY_ID, ROLES
from engine.maria.state import State


class Remark(StrEnum):
    LEADER = "leader"
    ALARM = "alarm"
    CROWN = "crown"
    MARKER = "marker"
    INSTEAD = "instead"
    EMPTY = "empty"
    TOO_DEAR = "too_dear"
    TOO_LONG = "too_long"
    TOO_EARLY = "too_early"
    TOO_NEAR = "too_near"
    KEEP = "keep"


_WORDS = {
    Remark.LEADER: "{third} is ahead of us both.",
    Remark.ALARM: "{third} is about to win. We must act together.",
    Remark.CROWN: "These votes decide the election.",
    Remark.MARKER: "You can have your way with this marker, at a price.",
    Remark.INSTEAD: "This I would sign.",
    Remark.EMPTY: "Your promise would bring me nothing.",
    Remark.TOO_DEAR: "I would give more than I get.",
    Remark.TOO_LONG: "I will not bind myself for so long.",
    Remark.TOO_EARLY: "I pay only when it is about to count.",
    Remark.TOO_NEAR: "That would help a power about to win.",
    Remark.KEEP: "That deal still serves me.",
}


def worded(state: State, offer: Deal, remark: str) -> str:
    others = (seats for seats in players(state) if {offer.by, offer.to}.isdisjoint(seats))
    names = (ROLES[seats[0]] if seats[1:] else POWER_BY_ID[seats[0]].noun for seats in others)
    third = next(names, "The enemy")
    return _WORDS[Remark(remark)].format(third=third)
