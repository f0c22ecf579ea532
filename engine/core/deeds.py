"""The kinds of thing that happen, in every game. Code tests these, never a line's wording."""

from enum import StrEnum, auto


class Harm(StrEnum):
    """Who is the worse for a deed, seen from the subject of its line."""

    NOBODY = auto()
    SUBJECT = auto()
    OPPONENTS = auto()


class Deed(StrEnum):
    # The course of the game
    PHASE = auto()
    CRISIS = auto()
    RESULT = auto()
    GAP = auto()  # Part of the log could not be restored.
    IN_VAIN = auto()  # Part of a card could not be done, or was declined.
    NOTHING = auto()  # There was nothing to do, or the seat passed.
    TENSION = auto()
    SCORE = auto()
    LOSE_POINTS = auto()

    # Cards
    DRAW = auto()
    TAKE = auto()
    ARRANGE = auto()
    SHUFFLE = auto()
    PLAY = auto()
    LAY = auto()
    USE = auto()
    CANCEL = auto()
    SHOW = auto()
    PICK = auto()
    PAY = auto()
    DISCARD = auto()
    LOSE_CARDS = auto()
    REALLOCATE = auto()

    # Pieces
    PLACE = auto()
    MOVE = auto()
    LIFT = auto()
    PROTECT = auto()
    SUPPLY = auto()
    COMMAND = auto()
    GAIN_TROOPS = auto()
    SHARE_TROOPS = auto()
    LOSE_TROOPS = auto()  # Outside a battle.
    LOSE_PIECE = auto()
    ELIMINATE = auto()

    # Battles and conquest
    BATTLE = auto()
    CONCEDE = auto()
    DEFEAT = auto()  # The troops that a battle cost its loser.
    TIE = auto()
    RETREAT = auto()
    CONQUER = auto()
    CONTEST = auto()  # A fortress is protected, and does not fall yet.
    GAIN_MARKERS = auto()
    LOSE_MARKERS = auto()

    # Politics and deals
    AUCTION = auto()
    BID = auto()
    TRACK = auto()
    VOTE = auto()
    ALLIANCE = auto()
    OFFER = auto()
    ANSWER = auto()
    DEAL = auto()

    @property
    def harms(self) -> Harm:
        if self in _LOSSES:
            return Harm.SUBJECT
        return Harm.OPPONENTS if self in _GAINS else Harm.NOBODY


_LOSSES = {
    Deed.LOSE_POINTS,
    Deed.LOSE_CARDS,
    Deed.LOSE_TROOPS,
    Deed.LOSE_PIECE,
    Deed.LOSE_MARKERS,
    Deed.CONCEDE,
    Deed.DEFEAT,
}
_GAINS = {
    Deed.SCORE,
    Deed.PLACE,
    Deed.PROTECT,
    Deed.GAIN_TROOPS,
    Deed.GAIN_MARKERS,
    Deed.ELIMINATE,
    Deed.CONQUER,
}
