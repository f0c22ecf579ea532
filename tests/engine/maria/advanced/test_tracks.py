"""The boxes of the tracks, and the expeditionary corps (A6, A8, A9.4)."""

import pytest

from engine.maria.queries.routes import routes
from tests.engine.maria.advanced.games import play, position
from tests.engine.maria.advanced.scenes import (
    army,
    cities,
    end_stage,
    move,
    offered,
    picked,
    politics,
    seen,
    wait_for,
)

BOXES = {"east_prussia": "PR", "italy_france": "FR", "italy_austria": "AT"}


def settling(hands=None, **entries):
    """A political stage in which nobody bids."""
    table = politics("carteret", "elizabeth", hands=hands or {}, **entries)
    while table.view().stage == "politics" and "pass" in offered(table):
        play(table, "pass")
    return table


@pytest.mark.parametrize(
    ("track", "box", "incomes", "corps"),
    [
        ("russia", 1, (5, 4, 5), ""),
        ("russia", 2, (5, 3, 5), ""),
        ("russia", 3, (5, 3, 5), ""),
        ("russia", 4, (5, 3, 5), "PR"),
        ("russia", 5, (5, 3, 5), "PR"),
        ("russia", 6, (5, 2, 5), "PR"),
        ("russia", 7, (5, 2, 6), "PR"),
        ("italy", 1, (5, 3, 4), "AT"),
        ("italy", 2, (5, 3, 4), "AT"),
        ("italy", 3, (5, 3, 4), ""),
        ("italy", 4, (5, 3, 5), ""),
        ("italy", 6, (5, 3, 5), ""),
        ("italy", 7, (4, 3, 5), ""),
        ("italy", 8, (4, 3, 5), "FR"),
        ("italy", 9, (4, 3, 5), "FR"),
    ],
)
def test_each_box_gives_its_own_incomes_and_corps(track, box, incomes, corps):
    """A6.2, A8.1"""
    prussia = {"generals": {"dessauer": "berlin"}}
    table = settling(tracks={"russia": 3, track: box}, prussia=prussia)
    view = wait_for(table, "hussars")

    assert tuple(view.powers[each].income for each in ("france", "prussia", "austria")) == incomes
    assert "".join(power for name, power in BOXES.items() if name in view.forces) == corps


def test_changes_of_income_add_up_and_hold_in_winter():
    """A6.4"""
    empty = {name: {"hand": []} for name in ("prussia", "austria")}
    table = position("winter", turn=3, tracks={"russia": 7, "italy": 3}, **empty)
    view = end_stage(table)
    assert (view.powers["prussia"].hand_size, view.powers["austria"].hand_size) == (2, 5)


@pytest.mark.parametrize(("option", "troops", "hand"), [("broglie", 5, 1), ("moritz", 2, 0)])
def test_only_the_last_box_counts_and_the_corps_leaves_at_once(option, troops, hand):
    """A6.3, A8.1, A8.2, A9.4. Case 30."""
    table = politics(
        "convention_of_turin",
        "bourbon_envoys",
        hands={"france": "4h 8c", "austria": "5h"},
        only_listed=True,
        tracks={"italy": 7, "russia": 3},
        france=army(broglie="metz 5", noailles="paris 1"),
    )
    play(table, "bid 4h", "bid 5h", "pick convention_of_turin", "shift italy right")
    play(table, "pick bourbon_envoys", "shift italy left", "skip")
    assert offered(table) == {
        f"send {g}" for g in ("broglie", "moritz", "belle_isle", "maillebois")
    }
    play(table, f"send {option}")

    view = end_stage(table) if table.view().stage == "politics" else seen(table)
    sent, france = view.pieces[option], view.powers["france"]

    assert (sent.city, sent.troops, france.hand_size) == ("italy_france", troops, hand)
    assert (view.victory_boxes["italy"], view.tracks["italy"].at) == (None, 8)
    assert france.income == 4


def test_with_no_fit_general_and_no_money_any_general_goes_and_conquers_nothing():
    """A8.3, A8.4"""
    prussia = army(leopold="prag 1")
    prussia["generals"]["leopold"]["face_down"] = True
    table = settling({"prussia": "7c"}, only_listed=True, prussia=prussia)
    assert offered(table) == {"send leopold"}

    view = play(table, "send leopold")

    leopold = view.pieces["leopold"]
    assert (leopold.city, leopold.face_down, leopold.supply) == ("east_prussia", False, 0)
    assert (view.fortresses["prag"].controller, view.powers["prussia"].troops) == ("austria", 1)


def test_with_no_general_at_all_the_corps_is_called_for_again_next_turn():
    """A8.3"""
    table = settling(only_listed=True, cards={"pile": ["2h", *["3c"] * 4, "4c", "5c", "9d", "9s"]})
    assert "east_prussia" not in wait_for(table, "france").forces

    assert "east_prussia" in wait_for(table, "france", turn=5).forces


def test_a_general_in_a_box_neither_fights_nor_protects_nor_can_be_joined():
    """A8.4"""
    table = position(
        "austria",
        prussia=army(dessauer="east_prussia"),
        austria=army(karl="kuestrin"),
        options=["two-player"],
    )
    view = move(table, "karl", "landsberg woldenberg")
    assert view.fortresses["kuestrin"].controller == "austria"
    assert end_stage(table).pieces["dessauer"].troops == 4
    table = position("prussia", tracks={"russia": 3}, prussia=army(friedrich="woldenberg"))
    assert "east_prussia" not in routes(table.view(), "friedrich")


@pytest.mark.parametrize(
    ("verb", "path"),
    [
        ("move", "woldenberg landsberg kuestrin frankfurt_an_der_oder"),
        (
            "march",
            "woldenberg landsberg kuestrin frankfurt_an_der_oder "
            "ziebingen crossen gruenberg neusalz",
        ),
    ],
)
def test_the_way_out_of_a_box_is_a_main_road_and_the_first_of_the_move(verb, path):
    """A8.5, A8.6"""
    table = position("prussia", tracks={"russia": 3}, prussia=army(dessauer="east_prussia"))

    view = play(table, f"{verb} dessauer", *(f"to {city}" for city in path.split()))

    assert (*cities(view, "dessauer"), view.march) == (path.split()[-1], None)


@pytest.mark.parametrize(
    ("box", "holder", "card", "then"),
    [
        (2, None, "nymphenburg", "france"),
        (8, None, "sardinia_arms", "austria"),
        (3, "france", "sardinia_arms", "france"),
        (4, "france", "sardinia_arms", None),
        (4, "france", "lobkowitz", None),
        (7, "austria", "nymphenburg", "austria"),
        (6, "austria", "nymphenburg", None),
        (3, None, "nymphenburg", None),
    ],
)
def test_italy_is_gained_at_the_end_of_the_track_and_kept_until_the_middle(box, holder, card, then):
    """A9.4"""
    table = picked(card, "france", tracks={"italy": box}, **({"italy": holder} if holder else {}))
    assert end_stage(table).victory_boxes["italy"] == then
