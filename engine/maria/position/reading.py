"""Reading a position, from a save or as a person typed it. What is left out is as at set-up."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from engine.core.fields import Fields
from engine.core.names import Names
from engine.core.positions import opened
from engine.maria.board import City
from engine.maria.edition import MOST_TROOPS, TURNS_IN_A_YEAR
from engine.maria.hussars import HUSSARS
from engine.maria.position.cards import read_cards
from engine.maria.position.known import KNOWN_KEYS, read_known
from engine.maria.position.pieces import PIECE_KEYS, read_pieces
from engine.maria.powers import AUSTRIA, FRANCE, PRAGMATIC, PRUSSIA, Power, ids_lookup, lookup_of
from engine.maria.stages import ACTION_STAGES, Phase, Stage
from engine.maria.state import State, Tally

_ON_SCREEN: dict[str, tuple[str, ...]] = {
    Phase.MOVEMENT: ("Move",),
    Stage.POLITICS: ("Pol",),
    Stage.HUSSARS: ("Hus", "H"),
    Stage.FRANCE: FRANCE.names,
    Stage.PRUSSIA: PRUSSIA.names,
    Stage.AUSTRIA: AUSTRIA.names + PRAGMATIC.names,  # A3: they share a stage.
    Stage.WINTER: ("Win", "W"),
}
_PHASES = Names("phase", ((each, [each.value, *_ON_SCREEN.get(each, ())]) for each in Phase))
_KEYS = (
    *("turn", "stage", "phase", "only_listed", "markers", "question_marks", "hussars"),
    *("cards", "shuffles", "markers_by_turn", "troops_by_turn"),
)


@cache
def _keys(powers: tuple[Power, ...], more: tuple[str, ...]) -> Names[str]:
    named = [(power.id, power.names) for power in powers]
    return Names("key", [(key, (key,)) for key in _KEYS + more] + named)


def read(state: State, position: Mapping[str, Any]) -> tuple[Fields, list[Fields]]:
    """Fill in a new state, whose stack stays empty. Give the position, and each power's table."""
    rules, powers = state.rules, [power.id for power in state.powers]
    fields = opened(state, position, _keys(state.powers, rules.position_keys))
    tables = [
        fields.table(name, ("hand", *PIECE_KEYS, *KNOWN_KEYS, *rules.power_keys)) for name in powers
    ]
    _read_time(state, fields, under_way=any("generals" in table for table in tables))
    rules.read_sides(state, fields)
    read_pieces(state, tables, only_listed=fields.flag("only_listed"))
    for power, table in zip(state.powers, tables, strict=True):
        read_known(state, power, table)
    _read_markers(state, fields)
    _read_question_marks(state, fields)
    _read_hussars(state, fields)
    _read_tallies(state, fields)
    read_cards(state, fields, tables)
    return fields, tables


def _read_time(state: State, fields: Fields, *, under_way: bool) -> None:
    turns = state.edition.turns
    state.turn = fields.number("turn", 1, 1, turns)
    opening = Stage(state.rules.opening)
    played = {Stage.POLITICS: opening is Stage.POLITICS, Stage.PRELUDE: state.rules.has_prelude}
    possible = (stage for stage in Stage if played.get(stage, True))
    stages = Names("stage", ((each, [each.value, *_ON_SCREEN.get(each, ())]) for each in possible))
    usual = opening if under_way or "turn" in fields else Stage.SETUP
    state.stage = fields.one_of("stage", stages, Stage.FRANCE if "phase" in fields else usual)
    if state.stage in ACTION_STAGES:
        state.phase = fields.one_of("phase", _PHASES, Phase.CARDS)
    elif "phase" in fields:
        raise fields.error("phase", f"only an action stage has phases, not {state.stage} (M4.4)")
    if state.stage is Stage.SETUP and (state.turn > 1 or fields.flag("only_listed")):
        raise fields.error("stage", "the set-up comes before turn 1, with every piece in play")
    if state.stage is Stage.WINTER and (state.turn % TURNS_IN_A_YEAR or state.turn == turns):
        raise fields.error("stage", f"no winter follows turn {state.turn} (M4.2, M15.3)")


def _fortresses(state: State, fields: Fields, key: str) -> list[tuple[City, Power, Fields, str]]:
    """The entries of a table of fortresses and powers, each with where to lay the blame."""
    board, found = state.board, []
    table = fields.table(key, board.id_lookup)
    for name in table:
        city = board.by_id[name]
        if not board.fortresses >> city & 1:
            raise table.error(name, f"{board.names[city]} is not a fortress")
        found.append((city, table.named(name, lookup_of(state.powers)), table, name))
    return found


def _read_markers(state: State, fields: Fields) -> None:
    board, sides = state.board, state.sides
    for city, power, table, name in _fortresses(state, fields, "markers"):
        if sides.patron[power] is not power:
            raise table.error(name, f"{power.noun} is a minor power and has no markers (M1.6)")
        if board.territory["silesia"] >> city & 1:
            if power not in (PRUSSIA, AUSTRIA):
                raise table.error(name, "a marker in Silesia is Prussian or Austrian (M12.5)")
        elif not any(board.home[enemy] >> city & 1 for enemy in sides.enemies[power]):
            cause = f"{board.names[city]} is not in the home country of an enemy of {power.noun}"
            raise table.error(name, f"{cause}, so it takes no such marker (M12.5)")
        state.hand_over(city, power, marker=True)


def _read_question_marks(state: State, fields: Fields) -> None:
    for city, power, table, name in _fortresses(state, fields, "question_marks"):
        if power not in state.active() or state.phase in (Phase.CARDS, Phase.SUPPLY):
            cause = f"{power.noun} has question marks only in its own stage, from movement on"
            raise table.error(name, f"{cause} (M12.6)")
        if not state.enemy_fortresses(power) >> city & 1:
            raise table.error(name, f"no enemy of {power.noun} controls it (M12.1)")
        state.questions += ((city, power),)


def _read_hussars(state: State, fields: Fields) -> None:
    cities = fields.all_of("hussars", state.board.lookup)
    if len(cities) > HUSSARS:
        raise fields.error("hussars", f"Austria has only {HUSSARS} hussars (M6.1)", HUSSARS)
    for place, city in enumerate(cities):
        if city in state.forces or state.hussars >> city & 1:
            cause = f"{state.board.names[city]} already holds a piece or a hussar (M6.3)"
            raise fields.error("hussars", cause, place)
        state.hussars |= 1 << city


def _read_tallies(state: State, fields: Fields) -> None:
    powers = [power.id for power in state.powers]
    keys = ids_lookup(state.powers, "key")
    tables = [fields.table(key, keys) for key in ("markers_by_turn", "troops_by_turn")]
    finished = state.turn - (state.stage is not Stage.WINTER)
    most = max(state.board.fortresses.bit_count(), MOST_TROOPS * len(state.edition.pieces))
    counts = [{name: table.numbers(name, 0, most) for name in table} for table in tables]
    turns = max((len(each) for by_power in counts for each in by_power.values()), default=0)
    for table, by_power in zip(tables, counts, strict=True):
        for name, numbers in by_power.items():
            if not len(numbers) == turns <= finished:
                raise table.error(name, "expected one count for each finished turn")
    markers, troops = (
        zip(*(by_power.get(name, [0] * turns) for name in powers), strict=True)
        for by_power in counts
    )
    state.tallies = tuple(map(Tally, markers, troops))
