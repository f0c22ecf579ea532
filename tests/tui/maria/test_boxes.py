"""The table and plain text show the board and the rules of a game's box."""

import pytest

from engine.table import Table
from tests.engine.maria.advanced.scenes import army
from tests.engine.maria.boards import ruled, small_board
from tests.plain.listener import Listener
from tests.positions import table_at
from tests.tui.maria.keys import play_out

FRANCE = {"all": "random", "france": "human"}


def moving(scenario):
    return table_at(scenario, box=small_board(), holders=FRANCE, stage="france", phase="movement")


@pytest.mark.parametrize(("scenario", "size"), [("maria-intro", (80, 24)), ("maria", (200, 55))])
def test_the_map_is_drawn_from_the_towns_of_the_box(sit, scenario, size):
    player = sit(moving(scenario), size=size)

    assert all(name in player.screen for name in ("Waldsee", "Hradek", "Salzach"))
    assert ("VILLEROI" in player.screen) is (scenario == "maria")
    for keys in ("z", "z", "v", "o", "escape", "?", "escape", "m", "/", *"puszta", "enter"):
        player.press(keys)
    assert "Puszta" in player.screen


def test_a_whole_game_is_played_by_keys_on_a_small_board(sit):
    table = Table.new("road-to-war", FRANCE, seed=2, box=small_board())
    play_out(sit(table, size=(100, 30)))

    assert table.result.winner in table.game.sides


def test_plain_text_tells_the_towns_and_roads_of_the_box():
    listener = Listener(moving("maria"))

    assert "Main road to Kaiserstadt, hearts; fortress of Austria" in listener.type("around dubno")
    assert "Hradek, clubs" in listener.pick("Belle-Isle")


def test_the_hussars_bill_is_refused_by_keys(sit):
    table = table_at(
        "maria-intro", box=ruled(may_refuse_hussars=True).over(small_board()), holders=FRANCE,
        stage="france", phase="supply", only_listed=True, hussars=["erzdorf", "koenigstadt"],
        france=army("4h 5c", ["sandau"], belle_isle="innau 4"),
    )  # fmt: skip
    player = sit(table)
    assert "for French supply past the hussars?" in player.screen

    player.press("p")

    assert table.view(["france"]).pieces["belle_isle"].troops == 3
