"""Holding a Status back (B91) and letting a teammate react first (B83), by real keys."""

from tests.engine.ww2.games import box
from tests.positions import table_at
from tests.tui.positions import BOTS, german_turn, moves


def test_a_status_that_applies_by_itself_can_be_set_to_never(sit):
    player = sit(german_turn(hand=["submarines_enforce_blockade"], laid=["wolf_packs"]))

    player.press("M")
    assert "always use it" in player.screen
    player.press("right", "enter")

    assert player.table.standing_order("germany", "wolf_packs").does == "always"
    assert moves(player.table, "germany") == ["ask_first wolf_packs"]


def test_a_teammate_can_be_asked_first(sit):
    table = table_at(
        "ww2",
        holders=BOTS | {"allies": "human"},
        box=box('cards.loyal_to_the_crown.spaces = "Russia"'),
        round=3,
        germany={"armies": ["germany", "eastern_europe"], "hand": ["build_army"]},
        uk={"responses": ["loyal_to_the_crown"]},
        ussr={"responses": ["rasputitsa"]},
    )
    table.choose("germany", "play build_army", "space russia")
    player = sit(table)
    assert "2  Ask the USSR first" in player.screen

    player.press("2", "enter")

    assert player.table.option_ids("ussr") == ("use rasputitsa", "defer", "pass")
