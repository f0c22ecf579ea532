"""Tracks and Political Cards from the entries of a box."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from engine.core.errors import BadInputError
from engine.core.names import pick
from engine.maria.advanced_state import Allegiance
from engine.maria.board import Board
from engine.maria.boxes.contents import Contents, Entry, name_of, several
from engine.maria.boxes.phrases import Phrase, Slots, understood
from engine.maria.politics import instructions as does
from engine.maria.politics.cards import CRISIS_YEAR, PoliticalCard
from engine.maria.politics.instructions import Instruction, Shift
from engine.maria.politics.tracks import (
    ITALY_TRACK,
    RUSSIA_TRACK,
    SAXONY_TRACK,
    TRACKS,
    Box,
    Track,
)
from engine.maria.powers import (
    ALL_POWERS,
    AUSTRIA,
    FRANCE,
    MAJOR_POWERS,
    POWER_BY_ID,
    PRAGMATIC,
    PRUSSIA,
    lookup_of,
)

POLITICAL, CRISIS = "political", "crisis"

_PICKERS = FRANCE, PRUSSIA, PRAGMATIC, AUSTRIA
SLOTS: Slots = {
    "POWER": lookup_of(ALL_POWERS).find,
    "MAJOR": lookup_of(MAJOR_POWERS).find,
    "TRACK": partial(pick, "track", right=TRACKS),
}

# The boxes of a track. Each phrase gives one field of a `Box`.

_TRACK_SLOTS: Slots = {
    **SLOTS,
    "MAJOR": lookup_of((FRANCE, PRUSSIA, AUSTRIA)).find,
    "RIVAL": lookup_of((FRANCE, AUSTRIA)).find,
}
_Effect = tuple[str, Any]
_INCOME: tuple[Phrase[_Effect], ...] = (
    Phrase("POWER draws N more", lambda power, cards: ("income", (power, cards)), 3),
    Phrase("POWER draws N less", lambda power, cards: ("income", (power, -cards)), 3),
)
_CORPS: Phrase[_Effect] = Phrase("MAJOR keeps a general away", lambda power: ("corps", power))
TRACK_PHRASES: dict[str, tuple[Phrase[_Effect], ...]] = {
    SAXONY_TRACK: (
        Phrase("saxony sides with prussia", lambda: ("saxony", Allegiance.PRUSSIA)),
        Phrase("saxony is neutral", lambda: ("saxony", Allegiance.NEUTRAL)),
        Phrase("saxony sides with austria", lambda: ("saxony", Allegiance.AUSTRIA)),
        *_INCOME,
    ),
    RUSSIA_TRACK: (_CORPS, *_INCOME),
    ITALY_TRACK: (_CORPS, *_INCOME, Phrase("RIVAL dominates", lambda power: ("dominates", power))),
}


def track_box(track: str, texts: list[str]) -> Box:
    whose = f"a box of the {TRACKS[track]} track"
    effects = [understood(text, TRACK_PHRASES[track], _TRACK_SLOTS, whose) for text in texts]
    income = tuple(value for field, value in effects if field == "income")
    others = {field: value for field, value in effects if field != "income"}
    if len(others) + len(dict(income)) < len(effects):
        raise BadInputError("a box has one status, one corps, and one change of a power's income")
    return Box(income=income, **others)


def track_in(contents: Contents, track: str) -> Track:
    entry = contents["tracks"][track]
    texts = (several(entry.get(str(place + 1), [])) for place in range(entry["boxes"]))
    boxes = tuple(track_box(track, each) for each in texts)
    return Track(list(TRACKS).index(track), track, TRACKS[track], entry["start"], boxes)


# Cards

SHIFTS: tuple[Phrase[Instruction], ...] = (
    Phrase("move TRACK N left", lambda track, boxes: Shift(track, left=boxes)),
    Phrase("move TRACK N right", lambda track, boxes: Shift(track, right=boxes)),
    Phrase("move TRACK N either way", lambda track, boxes: Shift(track, boxes, boxes)),
    Phrase("move TRACK N left or N right", Shift),
)
GAINS: tuple[Phrase[Instruction], ...] = (
    Phrase("POWER gains N troops", does.GainsTroops),
    Phrase("POWER draws N cards", does.Draws),
)
_COMMON: tuple[Phrase[Instruction], ...] = (
    *SHIFTS,
    Phrase("picker gains N troops", does.PickerGainsTroops),
    Phrase("picker draws N cards", does.PickerDraws),
    *GAINS,
)
CRISIS_PHRASES: tuple[Phrase[Instruction], ...] = (
    *_COMMON,
    Phrase("move tension N up or down", does.MovesTension, 5),
)


def political_phrases(board: Board) -> tuple[Phrase[Instruction], ...]:
    return (
        *_COMMON,
        Phrase("MAJOR draws 1 less this turn", does.DrawsLess),
        Phrase("HOLDER takes ELECTOR", does.TakesElector),
        Phrase(
            "MAJOR sends a general away",
            lambda power: does.GeneralLeaves(power, board.names[board.box_of[power.id]]),
        ),
    )


def before_the_war(instruction: Instruction) -> Instruction:
    if isinstance(instruction, Shift) and instruction.track == SAXONY_TRACK and instruction.right:
        raise BadInputError("no card of the Prelude moves the Saxony marker right (R5)")
    return instruction


def political_card(card_id: str, entry: Entry, board: Board) -> PoliticalCard:
    texts = several(entry.get("does", []))
    if entry["kind"] == CRISIS:
        said = (understood(text, CRISIS_PHRASES, SLOTS, "a Crisis card") for text in texts)
        year, instructions = CRISIS_YEAR, tuple(map(before_the_war, said))
    else:
        rhine, phrases = board.ids_of(board.rhine), political_phrases(board)
        slots = {
            **SLOTS,
            "HOLDER": lookup_of((FRANCE, PRAGMATIC)).find,  # A9.2
            "ELECTOR": lambda word: board.town(pick("Rhine elector", word, rhine)),
        }
        year = entry["year"]
        instructions = tuple(understood(text, phrases, slots, "a Political Card") for text in texts)
    named = {POWER_BY_ID[each] for each in entry.get("open_to", ())} or _PICKERS
    pickers = tuple(power for power in _PICKERS if power in named and instructions)
    return PoliticalCard(card_id, name_of(card_id, entry), year, pickers, instructions)


def cards_in(contents: Contents, *kinds: str) -> Iterator[tuple[str, Entry]]:
    """Each further copy is a card of its own, such as `elizabeth_2`."""
    for card_id, entry in contents["cards"].items():
        if entry["kind"] in kinds:
            named = {**entry, "name": name_of(card_id, entry)}
            for copy in range(entry.get("copies", 1)):
                yield f"{card_id}_{copy + 1}" if copy else card_id, named
