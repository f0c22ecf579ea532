"""What the screen says must be true and whole, at 80x24 too."""

from engine.table import Table
from tests.engine.maria.games import general
from tests.positions import table_at
from tests.tui.maria.keys import aim
from tests.tui.maria.positions import BOTS, battle, silesia
from tests.tui.player import ON_SPACE

SMALL = 80, 24
HOT_SEAT = {"holders": {"france": "random"}, "people": (("prussia",), ("austria",))}
LONG_SUIT = [f"{value}d" for value in (2, 3, 4, 5, 6, 7, 8, 9, 10, 8, 9, 10)]


def test_austrias_progress_is_the_turns_that_are_over(sit):
    assert "Austria 1 turn" in sit(silesia(turn=9), size=SMALL).screen


def test_the_chart_has_a_row_for_each_count_near_a_target(sit):
    table = silesia(turn=9, stage="austria", holders={"france": "random", "prussia": "random"})
    player = sit(table, size=SMALL)
    player.press("p", "enter")
    axis = [line[1:5].strip() for line in player.screen.splitlines()]
    assert {"8", "9", "11", "12"} <= set(axis)
    assert "Prussia wins at 12" in player.screen
    assert "…" not in player.screen.splitlines()[0]


def test_the_hand_over_tells_how_a_battle_ended(sit):
    player = sit(battle(troops=8, **HOT_SEAT), size=SMALL)
    player.press("t", "p", "t", "enter")
    assert "Austria loses 2 troops under Neipperg in battle; retreats Neipperg to" in player.words


def test_troops_that_are_not_yet_shared_out_are_ranges(sit):
    player = sit(Table.new("maria-intro", {}, seed=1))
    assert "Karl 1-8" in player.words
    player.press("C")
    assert "Austria 24 troops" in player.words


def test_a_tie_is_not_offered_to_one_who_must_play(sit):
    player = sit(battle(troops=6), size=SMALL)
    assert "must play, holding a ♣" in player.screen
    assert "Stopping" not in player.screen


def test_the_lost_train_is_offered_first(sit):
    player = sit(silesia(saxony={"trains": [], "hand": ["7d"]}))
    player.press("B")
    assert player.page.draft.choice.piece == "saxony_train"


def test_a_small_screen_suggests_a_move_names_its_route_and_offers_undo(sit):
    player = sit(silesia(saxony={"trains": ["dresden"]}), size=SMALL)
    assert "Try" in player.screen
    assert "Space walk" in player.key_bar
    aim(player, "neustadt")
    assert "via Brieg" in player.screen
    player.press("enter")
    assert "u undo" in player.key_bar


def test_transfer_is_offered_only_for_a_general_in_a_stack(sit):
    stack = {name: general("neumarkt", 4) for name in ("schwerin", "leopold")}
    generals = {"friedrich": general("ohlau", 8)} | stack
    player = sit(silesia(prussia={"generals": generals}), size=SMALL)
    assert "transfer" not in player.key_bar
    player.press("tab")
    assert "X transfer" in player.key_bar


def test_what_the_others_took_is_told_at_the_next_decision(sit):
    player = sit(silesia(**HOT_SEAT), size=SMALL)
    player.press("t")
    aim(player, "grottkau")
    if "conquers Brieg" not in player.screen:
        aim(player, "oppeln")
    player.press("enter", "p", "t")
    assert "Since your turn: ✗ You lose Brieg to Prussia" in player.words


def test_retreats_are_listed_with_who_protects_what(sit):
    austria = {"generals": {"neipperg": general("neustadt", 6)}, "hand": []}
    player = sit(battle(troops=8, austria=austria), size=SMALL)
    assert "to choose from" in player.screen
    assert "Neipperg protects" in player.screen


def test_a_reserve_that_takes_the_lead_comes_before_a_card_that_stays_behind(sit):
    player = sit(battle(troops=2, prussia={"hand": ["3c", "reserve"]}))
    assert "play R5" in player.key_bar


def test_a_saxon_battle_is_labelled_as_saxonys(sit):
    saxony = {"generals": {"rutowski": general("neisse", 2)}, "hand": ["2c", "3c"]}
    player = sit(battle(prussia={"generals": {}}, saxony=saxony))
    assert "Saxony You are 4 behind" in player.words
    player.press("1", "enter")
    assert "plays 2♣ for Saxony" in player.words


def test_the_turn_track_spells_out_its_stages(sit):
    assert "Hussars › France › ►Prussia Move › Austria" in sit(silesia(), size=(150, 40)).words


def test_a_long_suit_is_shown_whole_in_the_hand_and_in_a_payment(sit):
    player = sit(silesia(prussia={"trains": [], "hand": LONG_SUIT}))
    assert "2 3 4 5 6 7 8 8 9 9 10 10" in player.words
    player.press("B", "enter", "enter")
    assert player.screen.count("10♦") == 2


def test_it_is_said_when_hussars_can_cost_nothing(sit):
    holders = {"france": BOTS["france"], "prussia": "random"}
    austria = {"generals": {"neipperg": general("jaegerndorf")}}
    table = table_at(
        "maria-intro", holders=holders, stage="hussars", only_listed=True, austria=austria
    )
    assert "No hussar can cost the enemy anything" in sit(table, size=SMALL, pace=ON_SPACE).screen
