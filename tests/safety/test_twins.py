"""Two games that differ only in what a player cannot know look alike to him, wherever he looks."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from engine.core.events import Checkpoint
from engine.core.topics import MUTED, Order
from engine.replay import Replay
from engine.shared_table import SharedTable
from engine.table import Table
from tests.plain.listener import Listener
from tests.positions import table_at
from tests.ssh.moves import two_at_war
from tests.tui.conftest import sit
from tests.tui.positions import BOTS, moves
from tui.editor.opening import from_game
from tui.play.replay import replayed

__all__ = ["sit"]

LOOKING = ". . , escape n escape C escape o escape v v v v / a escape right 1 tab 2"
FITS, USELESS = "stalingrad", "leningrad"
PEOPLE = BOTS | {"germany": "human", "ussr": "human"}


def twins(scenario, options, seat, length):
    """A game at a decision of the seat, and the same with all that it cannot know dealt anew."""
    table = Table.new(scenario, BOTS | {seat: "human"}, options=options, seed=3)
    while length > 0 or table.to_act != (seat,):
        mover, length = table.to_act[0], length - 1
        table.choose(mover, table.bot_task(mover, level="easy").think())
    table, twin, rng = Table(table.record()), Table(table.record()), Random(1)
    history, known = twin._history, table.person_at(seat)
    history.state = twin.game.redeal(history.state, known, rng)
    for number, event in enumerate(history.events):
        if isinstance(event, Checkpoint):
            history.checkpoint = twin.game.redeal(event.state, known, rng)
            history.events[number] = replace(event, state=history.checkpoint)
    assert twin.view(twin.holders) != table.view(table.holders)
    return table, twin


def screens(player, keys):
    seen = [player.screen]
    for key in keys.split():
        player.press(key)
        seen.append(player.screen)
    player.close()
    return seen


@pytest.mark.parametrize(
    ("scenario", "options", "seat"), [("ww2", ["total-war"], "ussr"), ("maria", [], "prussia")]
)
def test_the_table_plain_text_and_the_editor_show_nothing_hidden(sit, scenario, options, seat):
    def all_shown(table):
        edited = [from_game(table, seats).data for seats in (table.person_at(seat), ())]
        listener = Listener(table)
        listener.type("news", "log", "board", "hand", "options")
        listener.leave()
        sizes = (80, 24), (200, 55)
        return edited, listener.heard, [screens(sit(table, size=size), LOOKING) for size in sizes]

    one, other = map(all_shown, twins(scenario, options, seat, 260))

    assert one == other


def test_a_replay_shows_no_pass_and_no_order_of_another_seat(sit):
    seen = []
    for card in (FITS, USELESS):
        table = two_at_war([card], laid=["wolf_packs"])
        if card == FITS:
            table.give_order("germany", "wolf_packs", Order())
        table.choose("germany", "play land_battle", "space ukraine")
        if card == FITS:
            table.choose("ussr", "pass")
        table.choose("germany", "done")
        player = sit(replayed(Replay(table.record()), Path("game.toml")))
        seen.append(screens(player, "right right right left end n escape 5 end E"))

    assert seen[0] == seen[1]


def test_a_refused_undo_hides_a_pass_before_a_question_that_was_answered_for_me():
    reasons = []
    for card in (FITS, USELESS):
        table = SharedTable(two_at_war([card], laid=["blitzkrieg"]).record())
        table.give_order("germany", "blitzkrieg", Order(MUTED))
        table.choose("germany", "play land_battle", "space ukraine")
        if card == FITS:
            table.choose("ussr", "pass")
        assert table.record().journal[-1] == ("germany", "pass")
        reasons.append(table.why_no_undo("germany"))

    assert reasons == ["cannot undo: another player has had the chance to react"] * 2


def test_a_refused_undo_hides_the_order_of_another_player():
    ussr, germany = {"hand": ["build_army"]}, {"table": ["wolf_packs"]}
    table = table_at("ww2", holders=PEOPLE, round=5, turn="ussr", ussr=ussr, germany=germany)
    table.choose("ussr", "play build_army")
    table = Table(table.record())
    reason = table.why_no_undo("ussr")

    table.give_order("germany", "wolf_packs", Order())

    assert moves(table, "germany") == ["ask_first wolf_packs"]
    assert table.why_no_undo("ussr") == reason
