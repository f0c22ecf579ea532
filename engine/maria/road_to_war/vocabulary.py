"""History cards and Armaments from the entries of a box."""

from functools import partial

from engine.core.errors import BadInputError
from engine.maria.boxes.contents import Entry, name_of, several
from engine.maria.boxes.phrases import Phrase, understood
from engine.maria.politics.instructions import Instruction, Shift
from engine.maria.politics.vocabulary import GAINS, SHIFTS, SLOTS, before_the_war
from engine.maria.powers import POWER_BY_ID, PRUSSIA, Power
from engine.maria.road_to_war.card import Armament, FaceUp, History, PreludeCard
from engine.maria.road_to_war.conditions import Condition, FirstBlow, SaxonyLeaves, SilesiaIsWon
from engine.maria.road_to_war.effects import LosesCard, Marches, ShiftOr, Swaps
from engine.maria.road_to_war.uses.base import Use
from engine.maria.road_to_war.uses.battle import Rearguard, Strike
from engine.maria.road_to_war.uses.bidding import Envoy
from engine.maria.road_to_war.uses.movement import Forage, Haste, Levy, Wagons

HISTORY, ARMAMENT = "history", "armament"
EITHER = ", or "

_Promise = tuple[Condition, int]  # With the cards that it pays.

ARMAMENT_PHRASES: tuple[Phrase[Use], ...] = (
    Phrase("add N to the score", Strike, 20),
    Phrase("lose N troops fewer", Rearguard),
    Phrase("go N further", Haste, 4),
    Phrase("forage N troops", Forage),
    Phrase("levy N troops", Levy),
    Phrase("bring back a train", Wagons),
    Phrase("count as trump", Envoy),
)


def history_phrases(owner: Power) -> tuple[Phrase[Instruction | _Promise], ...]:
    def silesia(cards: int) -> _Promise:
        if owner is not PRUSSIA:
            raise BadInputError("only Prussia can win Silesia")
        return SilesiaIsWon(), cards

    def first_blow(cards: int, attacker: Power) -> _Promise:
        if attacker is owner:
            raise BadInputError(f"{owner.noun} cannot attack itself")
        return FirstBlow(attacker, owner), cards

    return (
        *(Phrase[Instruction | _Promise](*each) for each in SHIFTS + GAINS),
        Phrase("POWER discards a card", LosesCard),
        Phrase("swap N cards", partial(Swaps, owner)),
        Phrase("march N pieces", partial(Marches, owner)),
        Phrase("draw N cards when silesia is won", silesia),
        Phrase("draw N cards when saxony leaves", lambda cards: (SaxonyLeaves(), cards)),
        Phrase("draw N cards if MAJOR attacks first", first_blow),
    )


def _said(text: str, owner: Power) -> Instruction | _Promise:
    phrases = history_phrases(owner)
    parts = [understood(each, phrases, SLOTS, "a History card") for each in text.split(EITHER)]
    match [each if isinstance(each, tuple) else before_the_war(each) for each in parts]:
        case [whole]:
            return whole
        case [Shift() as shift, Instruction() as other] if not isinstance(other, Shift):
            return ShiftOr(shift, other)
    raise BadInputError(
        "a choice is between moving a marker, which comes first, and one thing else"
    )


def prelude_card(card_id: str, entry: Entry) -> PreludeCard:
    name, owner = name_of(card_id, entry), POWER_BY_ID[entry["power"]]
    texts, tension = several(entry["does"]), entry.get("tension", 0)
    if entry["kind"] == ARMAMENT:
        use, *more = (understood(text, ARMAMENT_PHRASES, SLOTS, "an Armament") for text in texts)
        if more:
            raise BadInputError("an Armament does one thing")
        return Armament(card_id, name, owner, 0, use, entry.get("cost", 1))
    said = [_said(text, owner) for text in texts]
    if len(said) == 1 and isinstance(said[0], tuple):
        return FaceUp(card_id, name, owner, tension, *said[0])
    instructions = tuple(each for each in said if isinstance(each, Instruction))
    if len(instructions) < len(said):
        raise BadInputError("a card that waits face up does nothing else (R8)")
    return History(card_id, name, owner, tension, instructions)
