"""Maria's other decisions, by real keys: troops, payments, hussars, battles and winter."""

import pytest

from engine.table import Table
from tests.engine.maria.games import general
from tests.positions import table_at
from tests.tui.maria.keys import aim, moves
from tests.tui.maria.positions import BOTS, HAND, battle, silesia
from tests.tui.player import ON_SPACE

PRUSSIANS = "friedrich", "schwerin", "leopold"


def troops(table):
    return [table.view(["prussia"]).pieces[name].troops for name in PRUSSIANS]


def test_enter_alone_shares_out_the_troops(sit):
    player = sit(Table.new("maria-intro", BOTS, seed=1))
    player.press("enter")
    assert troops(player.table) == [6, 5, 5]


def test_a_split_that_does_not_add_up_cannot_be_confirmed(sit):
    player = sit(Table.new("maria-intro", BOTS, seed=1), size=(80, 24))
    player.press("8", "enter")
    assert "2 too many" in player.screen
    player.press("2", "1", "enter")  # Leopold has at least 4.
    assert "2 left" in player.screen
    assert not moves(player.table, "prussia")
    player.press("down", "right", "right", "enter")
    assert troops(player.table) == [8, 4, 4]


def winter(sit, hand=HAND, size=(120, 36)):
    generals = {"friedrich": general("ohlau", 2), "leopold": {"at": "eliminated"}}
    prussia = {"generals": generals, "hand": hand}
    table = table_at(
        "maria-intro", holders=BOTS, turn=3, stage="winter", only_listed=True, prussia=prussia
    )
    return sit(table, size=size)


def test_recruits_show_their_price_and_the_cheapest_cards_pay_with_one_key(sit):
    player = winter(sit)
    player.press("2")
    assert "2 troops for 8 points" in player.screen
    player.press("enter")
    suggested = list(player.table.prompt("prussia").suggested)
    player.press("enter")
    assert moves(player.table, "prussia") == ["recruit 2", *suggested]


def test_a_long_hand_pays_by_suit_and_then_card_and_shows_the_waste(sit):
    player = winter(sit, size=(80, 24))
    player.press("2", "enter", "x", "enter")
    assert "only 0 of 8" in player.screen
    spades = [card for card in player.table.prompt("prussia").pool if card.endswith("s")]
    player.press("1", str(spades.index("10s") + 1))
    assert "10 of 8 2 wasted" in player.words
    player.press("enter")
    assert moves(player.table, "prussia") == ["recruit 2", "pay 10s"]


def test_a_short_hand_has_a_digit_for_each_card_and_escape_steps_back(sit):
    player = sit(silesia(prussia={"trains": [], "hand": ["2s", "3c", "9h"]}))
    player.press("B", "enter", "enter")
    assert "5 of 4" in player.screen
    player.press("3", "enter")
    assert "No card may be added" in player.screen
    player.press("x", "x", "1", "2", "3")
    assert "9 of 4" in player.screen
    player.press("escape")
    assert "come back?" in player.screen


def test_an_eliminated_general_comes_back_in_winter(sit):
    player = winter(sit)
    player.press("3", "enter", "enter")
    ids = [choice.id for choice in player.page.draft.prompt.choices]
    player.press(str(ids.index("return leopold") + 1), "enter")
    aim(player, "berlin")
    player.press("enter")
    assert player.table.view().pieces["leopold"].city == "berlin"


def test_the_hussar_that_costs_the_enemy_most_comes_first(sit):
    prussia = {"generals": {"friedrich": general("ottmachau")}, "trains": ["grottkau"]}
    table = table_at(
        "maria-intro",
        holders={"france": "random", "prussia": "random"},
        stage="hussars",
        only_listed=True,
        prussia=prussia,
        austria={"generals": {"neipperg": general("jaegerndorf")}},
    )
    player = sit(table, pace=ON_SPACE)
    player.press("/", *"berlin")
    assert "more than 4 from every Austrian general" in player.words
    player.press("escape", "p")
    assert "No hussar has been placed. End the stage anyway?" in player.screen
    player.press("escape")
    aim(player, "neisse")
    player.press("enter")
    assert "second hussar" in player.screen
    draft = player.page.draft
    assert "Friedrich pays" in player.screen
    city = draft.aim
    player.press("a")
    assert moves(table, "austria") == ["hussar neisse", f"hussar {city}"]
    assert table.view().pieces["friedrich"].supply


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (200, 55)])
def test_the_battle_pane_has_the_score_the_right_and_the_cost_of_giving_up(sit, size):
    player = sit(battle(troops=4), size=size, pace=ON_SPACE)
    for words in ("Battle of Neustadt", "-2", "Right to play ►Prussia", "lose 2 troops, retreat 2"):
        assert words in player.words
    for result in ("+1", "+4", "+7", "R3"):
        assert result in player.screen
    player.press("2", "enter")
    assert moves(player.table, "prussia") == ["play 6c"]
    assert "so far -2 +4" in player.screen
    assert "Right to play ►Austria" in player.words


def test_a_reserve_takes_its_value_from_the_arrows(sit):
    player = sit(battle(), pace=ON_SPACE)
    player.press("4", "up", "up", "down", "enter")
    assert moves(player.table, "prussia") == ["play reserve 6"]


def test_giving_up_asks_only_if_it_would_end_the_force(sit):
    player = sit(battle(troops=2), pace=ON_SPACE)
    player.press("p")
    assert "would be eliminated. Give up anyway?" in player.screen
    player = sit(battle(troops=5), pace=ON_SPACE)
    player.press("p")
    assert moves(player.table, "prussia") == ["pass"]
    player = sit(battle(troops=6), pace=ON_SPACE)
    player.press("p")
    assert "(M10.9)" in player.screen


def test_the_winner_picks_the_retreat_and_sees_what_the_loser_would_protect(sit):
    austria = {"generals": {"neipperg": general("neustadt", 6)}, "hand": []}
    player = sit(battle(troops=8, austria=austria))
    assert "You won" in player.screen
    assert "protects" in player.screen
    player.press("s")
    city = player.page.draft.aim
    player.press("enter")
    assert moves(player.table, "prussia")[0] == f"retreat {city}"


def test_the_next_battle_is_picked_from_a_list_with_its_odds(sit):
    generals = {"friedrich": general("neisse", 8), "schwerin": general("krappitz", 3)}
    player = sit(battle(prussia={"generals": generals}), pace=ON_SPACE)
    assert "3 to 6" in player.screen
    player.click("Schwerin in")
    player.press("enter")
    assert moves(player.table, "prussia") == ["attack schwerin neipperg"]


def test_the_commander_of_equal_ranks_is_asked_for(sit):
    player = sit(silesia(saxony={"generals": {"rutowski": general("mollwitz", 5)}}))
    aim(player, "mollwitz")
    assert "joins Rutowski" in player.screen
    player.press("enter", "2", "enter")
    assert player.table.view().forces["mollwitz"].pieces == ("rutowski", "friedrich")
