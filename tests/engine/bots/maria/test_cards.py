"""How Maria's bots fight, place hussars, pay, recruit and share out troops."""

from engine.table import Table
from tests.engine.bots.playing import choice, turn
from tests.engine.maria.games import general, position
from tests.positions import table_at

MANY = [f"{value}{suit}" for value in range(6, 11) for suit in "schd"]


def battle(hand, enemy_hand, troops, enemy_troops, **more):
    """Belle-Isle attacks Karl, both in clubs."""
    french = {"belle_isle": general("rokitzan", troops)}
    return position(
        "france",
        "combat",
        france={"generals": french, "trains": ["mies"], "hand": hand},
        austria={"generals": {"karl": general("beraun", enemy_troops)}, "hand": enemy_hand},
        **more,
    )


def test_an_outgunned_side_plays_to_one_behind_and_gives_up():
    assert turn(battle(["4c", "9c"], MANY, 3, 8))[:2] == ["play 4c", "pass"]


def test_a_reserve_saves_an_army():
    assert turn(battle(["reserve"], MANY, 4, 8))[:2] == ["play reserve 3", "pass"]


def test_a_side_that_cannot_be_answered_wins_by_much():
    assert choice(battle(["3c", "9c"], [], 6, 8), "france") == "play 9c"


def test_the_winner_picks_a_retreat_that_uncovers_the_fortress():
    table = battle([], [], 6, 4, question_marks={"pisek": "france"})
    table.choose("austria", "pass")
    assert len(table.option_ids("france")) > 1

    table.choose("france", choice(table, "france"))

    assert table.view().fortresses["pisek"].controller == "france"


def test_hussars_go_where_they_cost_most():
    french = {"belle_isle": general("prag"), "broglie": general("prag")}
    table = table_at(
        "maria-intro",
        stage="hussars",
        only_listed=True,
        france={"generals": french, "trains": ["mies"], "hand": MANY},
        saxony={"generals": {"rutowski": general("leitmeritz")}, "trains": ["pirna"]},
        austria={"generals": {"karl": general("wotitz")}},
    )

    turn(table)

    assert table.view().pieces["belle_isle"].supply == 4


def test_a_bill_is_paid_from_the_short_suit():
    hand = ["4c", "9c", "10c", "5h", "reserve"]
    table = position("france", france={"generals": {"broglie": general("prag")}, "hand": hand})
    table.choose("france", "reenter france_train")

    assert choice(table, "france") == "pay 5h"


def test_a_weak_army_recruits_and_brings_a_general_back():
    generals = {"belle_isle": general("prag", 2), "broglie": general("eliminated", 0)}
    french = {"generals": generals, "trains": ["beraun"], "hand": ["10c", "9c", "8c", "4h", "4d"]}
    table = table_at("maria-intro", stage="winter", only_listed=True, turn=3, france=french)

    turn(table)

    view = table.view(["france"])
    assert view.pieces["broglie"].city == "muenchen"
    assert view.powers["france"].troops >= 4


def test_recruits_are_paid_for_with_odd_cards():
    french = {"generals": {"belle_isle": general("prag", 2)}, "hand": ["9c", "8c", "4h", "4d"]}
    cards = {"pile": ["10c", "7c", "6c", "5c"]}
    table = table_at(
        "maria-intro", stage="winter", only_listed=True, turn=3, france=french, cards=cards
    )
    while "recruit 2" not in table.option_ids("france"):
        table.choose("france", "pass")
    table.choose("france", "recruit 2")

    assert sorted(turn(table)[:2]) == ["pay 4d", "pay 4h"]


def test_troops_are_shared_out_fairly_but_not_always_alike():
    splits = set()
    for seed in range(5):
        table = Table.new("maria-intro", seed=seed)
        turn(table, seat="prussia")
        pieces = table.view(["prussia"]).pieces
        splits.add(tuple(pieces[each].troops for each in ("friedrich", "schwerin", "leopold")))

    assert len(splits) > 1
    assert min(map(min, splits)) >= 4
