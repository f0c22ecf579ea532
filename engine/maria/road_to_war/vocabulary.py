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
from engine.maria.road_to_war.effects import Either, Half, LosesCards, Marches, Pledges, Swaps
from engine.maria.road_to_war.uses.base import Use
from engine.maria.road_to_war.uses.battle import Rearguard, Strike
from engine.maria.road_to_war.uses.bidding import Envoy
from engine.maria.road_to_war.uses.movement import Forage, Haste, Levy, Wagons

HISTORY, ARMAMENT = "history", "armament"
EITHER, BOTH, CHOOSES = ", or ", " and ", " chooses: "
_MOST_IN_A_HALF = 2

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

    def discards(power: Power, cards: int) -> Instruction:
        return LosesCards(power, cards, "as the price" if power is owner else "under pressure")

    def first_blow(cards: int, attacker: Power) -> _Promise:
        if attacker is owner:
            raise BadInputError(f"{owner.noun} cannot attack itself")
        return FirstBlow(attacker, owner), cards

    return (
        *(Phrase[Instruction | _Promise](*each) for each in SHIFTS + GAINS),
        Phrase("POWER discards N cards", discards),
        Phrase("pledge N cards", partial(Pledges, owner), 3),
        Phrase("swap N cards", partial(Swaps, owner)),
        Phrase("march N pieces", partial(Marches, owner)),
        Phrase("draw N cards when silesia is won", silesia),
        Phrase("draw N cards when saxony leaves", lambda cards: (SaxonyLeaves(), cards)),
        Phrase("draw N cards if MAJOR attacks first", first_blow),
    )


def _phrase(text: str, owner: Power) -> Instruction | _Promise:
    said = understood(text, history_phrases(owner), SLOTS, "a History card")
    return said if isinstance(said, tuple) else before_the_war(said)


def _half(text: str, owner: Power) -> Half:
    said = [_phrase(each, owner) for each in text.split(BOTH)]
    half = tuple(each for each in said if isinstance(each, Instruction))
    if len(half) < len(said):
        raise BadInputError("a card that waits face up does nothing else (R8)")
    if len(half) > _MOST_IN_A_HALF:
        raise BadInputError(f"a half of a choice has at most {_MOST_IN_A_HALF} phrases")
    if any(isinstance(each, Shift) for each in half[1:]):
        raise BadInputError("in a half of a choice, moving a marker comes first")
    return half


def _said(text: str, owner: Power) -> Instruction | _Promise:
    chooser, _, choice = " ".join(text.lower().split()).rpartition(CHOOSES)
    if not chooser and EITHER not in choice:
        return _phrase(text, owner)
    halves = [_half(each, owner) for each in choice.split(EITHER)]
    if len(halves) != 2:
        raise BadInputError(f"a choice has two halves, with {EITHER!r} between them")
    either = Either((halves[0], halves[1]), owner, SLOTS["MAJOR"](chooser) if chooser else owner)
    if len(either.options) < sum(len(half[0].options) for half in halves):
        raise BadInputError("the halves of a choice cannot move the same marker the same way")
    return either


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
