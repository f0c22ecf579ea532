"""What an editor begins with: nothing, a file, or a moment of a game."""

from collections.abc import Collection
from pathlib import Path

from engine.core.box import NO_BOX, Box
from engine.core.contract import Seat
from engine.core.errors import BadInputError
from engine.core.positions import if_any
from engine.scenarios import EVERY_SEAT, FAMILIES, HUMAN, SCENARIOS, USUAL_BOT
from engine.table import Table
from saves.format import heading_of
from saves.positions import read_position, typed_data
from saves.store import open_game
from tui.editor.editing import Editing
from tui.editor.form import POSITION, form_for


def from_nothing(path: Path | None = None, box: Box = NO_BOX) -> Editing:
    scenario = FAMILIES[box.game or "ww2"].name
    return Editing({"scenario": scenario} | if_any(box=dict(box.data)), path)


def from_file(path: Path, box: Box = NO_BOX) -> Editing:
    """A save shows what its replay would at first. Raises BadInputError."""
    contents, text = read_position(path)
    if box and FAMILIES[box.game].family != SCENARIOS[contents.record.scenario].family:
        raise BadInputError(f"the box is for {box.game}, and {path} holds another game")
    if contents.typed and not contents.record.included:
        editing = Editing(typed_data(text) | if_any(box=dict(box.data)), path, text)
        editing.note = "The file's moves are left out." if contents.record.journal else ""
        return editing
    table = open_game(path).table
    everyone = table.game.seats if table.result else ()
    return from_game(table, table.people[0] if len(table.people) == 1 else everyone, box)


def from_game(table: Table, seats: Collection[Seat], box: Box = NO_BOX) -> Editing:
    """The start of its present turn, as far as these seats know it. The seed stays behind."""
    position, view = table.position_seen_by(seats)
    form_for(table.record()).leave_unknown(position, view)
    del position["shuffles"]
    players = dict.fromkeys(seats if len(seats) < len(table.game.seats) else (), HUMAN)
    scenario = table.scenario
    own_box = table.box if scenario.redesigned_in else scenario.box_for_a_new_deal(table.box)
    data = heading_of(scenario) | if_any(
        options=sorted(table.options),
        seats=players and {EVERY_SEAT: USUAL_BOT} | players,
        box=dict((box or own_box).data),
    )
    editing = Editing(data | {POSITION: position})
    editing.note = "This is the start of the turn. What was hidden from you is left unknown."
    return editing
