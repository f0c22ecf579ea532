"""What was assumed for the keys that a typed position leaves out. It names no card or troops."""

from engine.core.fields import Fields
from engine.core.positions import for_whom, left_out
from engine.core.words import counted, listed
from engine.maria.board import OFF_MAP
from engine.maria.position.pieces import general_entries
from engine.maria.powers import PRELUDE_ORDER, Power
from engine.maria.stages import Stage
from engine.maria.state import State


def assumed(state: State, fields: Fields, tables: list[Fields]) -> list[str]:
    words = left_out(
        fields,
        turn="turn 1",
        stage=f"stage {state.stage}",
        phase=f"phase {state.phase}" if state.phase else "",
        markers="markers as at set-up",
        hussars="no hussars",
        cards="no discards",
    )
    if "tracks" in state.rules.position_keys:
        words += left_out(
            fields,
            tracks="tracks at their start",
            saxony_is=f"Saxony's status {state.standing.saxony.value}",
            peace="no peace",
            emperor="no Emperor",
            electors="electors as at set-up",
            politics="random Political Cards",
            deals="no deals",
        )
    if state.rules.has_prelude:
        words += left_out(fields, tension="tension 0")
    only_listed = fields.flag("only_listed")
    return words + for_whom(
        {
            power.noun: _pieces(state, power, table, only_listed) + _cards(state, power, table)
            for power, table in zip(state.powers, tables, strict=True)
        }
    )


def _pieces(state: State, power: Power, table: Fields, only_listed: bool) -> list[str]:
    usual = "eliminated" if only_listed else "as at set-up"
    entries, words = general_entries(state, power, table), []
    if others := [each.name for each in state.edition.generals[power] if each not in entries]:
        words.append(f"{listed(others) if entries else 'generals'} {usual}")
    in_play = {each: entry for each, entry in entries.items() if state.at[each.number] != OFF_MAP}
    if unplaced := [each.name for each, entry in in_play.items() if "at" not in entry]:
        words.append(f"the start city for {listed(unplaced)}")
    bare = [each.name for each, entry in in_play.items() if "troops" not in entry]
    if bare and state.stage is not Stage.SETUP:
        words.append(f"an even share of troops for {listed(bare)}")
    return words + left_out(table, trains=f"trains {usual}")


def _cards(state: State, power: Power, table: Fields) -> list[str]:
    words = left_out(table, hand=counted(len(state.hands[power]), "random card"))
    if state.rules.has_prelude and power in PRELUDE_ORDER:
        at_peace = state.stage in (Stage.SETUP, Stage.PRELUDE)
        dealt = "a random Prelude hand" if at_peace else ""
        words += left_out(table, prelude_hand=dealt, armaments="no Armaments")
    return words
