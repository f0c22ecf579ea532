"""Moving in Maria, by real keys and clicks."""

import re

import pytest

from tests.engine.maria.games import general
from tests.tui.maria.keys import aim, moves, select
from tests.tui.maria.positions import silesia
from tests.tui.player import ON_SPACE

SIZES = [(80, 24), (120, 36), (200, 55)]


def city_of(player, piece):
    return player.table.view().pieces[piece].city


def test_a_usual_move_takes_two_keys_and_selects_the_next_piece(sit):
    player = sit(silesia())
    assert "Friedrich, 8 troops: move where?" in player.screen
    player.press(player.page.draft_view.lit["namslau"].letter)
    assert not moves(player.table, "prussia")
    player.press("enter")
    assert moves(player.table, "prussia") == ["move friedrich", "to brieg", "to namslau", "stop"]
    assert "Schwerin, 4 troops: move where?" in player.screen


def test_cities_are_lettered_nearest_first(sit):
    draft = sit(silesia()).page.draft
    roads = [min(len(route.path) for route in draft.routes[each.place]) for each in draft.targets]
    assert roads == sorted(roads)
    assert "".join(each.letter for each in draft.targets).startswith("asdfghjkl")


def test_tab_goes_through_the_pieces_that_have_not_moved(sit):
    player = sit(silesia())
    player.press("a", "a")
    seen = []
    for _ in range(3):
        seen.append(player.page.draft.piece)
        player.press("tab")
    assert seen == ["schwerin", "prussia_train", "schwerin"]


def test_arrows_go_to_the_next_lit_city(sit):
    player = sit(silesia())
    player.press("down")
    assert player.page.draft.aim == "mollwitz"
    player.press("escape")
    assert player.page.draft.aim is None


@pytest.mark.parametrize("size", SIZES)
def test_before_a_move_its_conquests_supply_and_fights_are_shown(sit, size):
    player = sit(silesia(), size=size)
    aim(player, "neustadt")
    for words in (
        "conquers Brieg",
        "? Neisse is protected",
        "in supply",
        "Neipperg (6 troops)",
        "♥9",
    ):
        assert words in player.words


def test_a_fortress_that_he_only_enters_is_said_not_to_fall(sit):
    player = sit(silesia())
    player.press("space")
    aim(player, "brieg")
    assert "Brieg can fall only when he leaves it" in player.screen


def test_the_price_of_supply_past_a_hussar_is_shown(sit):
    generals = {"friedrich": general("grottkau", 8)}
    prussia = {"generals": generals, "trains": ["wohlau"]}
    player = sit(silesia(hussars=["breslau", "neumarkt"], prussia=prussia))
    aim(player, "mollwitz")
    assert "supplied past a hussar, for 3 points" in player.words
    aim(player, "breslau")
    assert "clears the hussar from Breslau" in player.words
    assert "✓ in supply" in player.words


def test_a_train_is_shown_the_cities_from_which_it_would_supply_a_general(sit):
    player = sit(silesia(prussia={"trains": ["gruenberg"]}))
    select(player, "prussia_train")
    assert "! Friedrich out of supply" in player.screen
    assert "a Neusalz ♠ ✓ supplies Friedrich" in player.words


def test_a_digit_picks_another_route_with_another_result(sit):
    player = sit(silesia())
    aim(player, "grottkau")
    assert "route 1 of" in player.screen
    assert "conquers Brieg" in player.screen
    player.press(str(len(player.page.draft.alternatives)))
    assert "conquers Brieg" not in player.screen
    player.press("enter")
    assert moves(player.table, "prussia")[1:3] == ["to mollwitz", "to grottkau"]


def test_a_route_can_be_walked_step_by_step_and_stepped_back(sit):
    player = sit(silesia())
    player.press("space")
    for city in ("mollwitz", "strehlen"):
        aim(player, city)
        player.press("space")
    player.press("escape")
    assert "on from Mollwitz?" in player.screen
    for city in ("grottkau", "brieg"):
        aim(player, city)
        player.press("space")
    assert "can go no further" in player.screen
    player.press("enter")
    assert moves(player.table, "prussia")[1:] == ["to mollwitz", "to grottkau", "to brieg"]


def test_force_marches_are_lit_apart(sit):
    player = sit(silesia(prussia={"trains": ["wohlau"]}), size=(160, 36))
    select(player, "schwerin")
    assert "crossen" not in player.page.draft_view.lit
    player.press("/", *"crossen", "enter")
    assert "a force march (>) gets there" in player.words
    player.press(">")
    assert all(lit.forced for lit in player.page.draft_view.lit.values())
    player.press("enter")
    assert moves(player.table, "prussia")[0] == "march schwerin"
    assert city_of(player, "schwerin") == "crossen"


def test_a_train_is_told_that_it_cannot_force_march(sit):
    player = sit(silesia())
    player.press("shift+tab", ">")
    assert "Trains never force march (M8.10)" in player.screen


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        (["/", *"Koniggratz"], "Königgrätz is too far"),
        (["/", *"breslau"], "The Prussian train stands on Breslau"),
        (["/", *"grottkau"], "Neipperg stands on Grottkau"),
        (["y", "left"], "(M8."),
    ],
)
def test_an_illegal_destination_says_which_rule_stops_it(sit, keys, reason):
    player = sit(silesia(neipperg="grottkau"), size=(80, 24))
    player.press(*keys)
    assert reason in player.words


def test_a_force_march_says_that_an_enemy_is_too_near_and_quotes_the_rule(sit):
    player = sit(silesia(neipperg="wohlau", prussia={"trains": ["glogau"]}))
    select(player, "schwerin")
    player.press(">")
    assert "No main road is open" in player.screen
    player = sit(silesia(neipperg="guhrau", prussia={"trains": ["oels"]}))
    select(player, "schwerin")
    player.press(">", "/", *"glogau", "enter", "y", "y")
    assert "Glogau is next to Neipperg" in player.words
    assert "M8.9 " in player.screen


def test_a_move_is_undone_with_its_conquest_until_a_battle_begins(sit):
    player = sit(silesia(), pace=ON_SPACE)
    aim(player, "neustadt")
    player.press("enter", "u")
    assert player.table.view().fortresses["brieg"].controller == "austria"
    assert player.page.draft.piece == "friedrich"
    assert not player.table.taken_back
    aim(player, "neustadt")
    player.press("enter", "p", "enter", "u")
    assert "Take back?" in player.screen


def test_ending_the_phase_asks_only_about_a_likely_slip(sit):
    player = sit(silesia(), pace=ON_SPACE)
    aim(player, "brieg")
    player.press("p")
    assert "The move to Brieg has not been made" in player.screen
    player.press("escape", "escape", "p")
    assert "Nothing has moved. End the phase anyway?" in player.screen
    player.press("enter")
    assert moves(player.table, "prussia") == ["done"]

    player = sit(silesia(prussia={"trains": ["berlin"]}), pace=ON_SPACE)
    player.press("p")
    assert "Friedrich, cut off, would lose 1 troop in the next Prussian supply" in player.words
    assert "End the phase anyway?" in player.words
    player.press("enter")
    assert moves(player.table, "prussia") == ["done"]


def test_troops_are_transferred_within_a_stack(sit):
    stack = {"friedrich": general("ohlau", 8), "schwerin": general("ohlau", 3)}
    player = sit(silesia(prussia={"generals": stack}))
    player.press("X", "escape", "X", "5", "enter")
    assert moves(player.table, "prussia") == ["transfer friedrich schwerin 3"]
    assert "Friedrich, 5 troops" in player.screen

    player = sit(silesia())
    player.press("X")
    assert "no stack of one power" in player.screen


def test_the_stack_of_a_persons_other_seat_waits_for_that_seat(sit):
    stack = {"belle_isle": general("pilsen", 6), "broglie": general("pilsen", 5)}
    table = silesia(
        france={"generals": stack}, holders={"austria": "random"}, people=(("france", "prussia"),)
    )
    player = sit(table)
    player.press("X")
    assert "is not yours" in player.screen


def test_a_lost_train_is_brought_back_and_paid_for(sit):
    player = sit(silesia(prussia={"trains": []}))
    assert "B bring back a train" in player.key_bar
    player.press("B", "enter", "enter", "enter")
    assert city_of(player, "prussia_train")
    assert moves(player.table, "prussia")[-1] == "pay 4s"


def test_v_goes_through_the_overlays_and_z_zooms(sit):
    player = sit(silesia())
    plain = player.screen
    for title in ("Supply of Prussia", "Protection", "Enemy reach"):
        player.press("v")
        assert title in player.screen
        assert sum(map(player.screen.count, "✓✗")) > sum(map(plain.count, "✓✗")) + 3
    player.press("v")
    assert player.screen == plain
    player.press("z")
    assert "MÜNCHEN" not in plain
    assert "MÜNCHEN" in player.screen


def test_the_mouse_selects_a_piece_aims_and_moves(sit):
    player = sit(silesia())
    player.click("Schwerin")
    player.click("Zobten")
    assert "Schwerin to Zobten" in player.screen
    player.click("Zobten")
    assert city_of(player, "schwerin") == "zobten"


def test_a_defender_sees_what_a_move_would_lay_open(sit):
    generals = {"friedrich": general("grottkau", 8)}
    table = silesia(stage="austria", holders={"prussia": "random"}, prussia={"generals": generals})
    player = sit(table)
    player.press("t")
    aim(player, "sternberg")
    assert "unprotected in enemy reach: Neisse (new)" in player.words
    assert "neisse" in player.page.draft_view.focus().map.exposed


@pytest.mark.parametrize("size", SIZES)
def test_a_target_says_its_suit_and_who_could_attack_there(sit, size):
    player = sit(silesia(), size=size)
    aim(player, "grottkau")
    assert "would fight in ♦" in player.words
    assert re.search(r"Neipperg \(6\) (at Jägerndorf )?could attack in ♣", player.words)
    assert player.page.draft_view.focus().map.threats == {"neipperg"}
    aim(player, "oels")
    assert "no enemy could attack there" in player.words
    assert player.page.draft_view.focus().map.threats == set()


def test_each_idea_is_suggested_once(sit):
    player = sit(silesia(), size=(200, 55))
    ideas = [(each.purpose.name, each.subjects) for each in player.page.draft.ideas]
    assert ideas == [("CONQUER", ("brieg",)), ("ATTACK", ("neipperg",)), ("MARK", ("neisse",))]
    assert player.words.count("takes Brieg") == player.words.count("attacks Neipperg") == 1


def stacked(**schwerin):
    generals = {"friedrich": general("ohlau", 8), "schwerin": general("ohlau", 3, **schwerin)}
    return silesia(prussia={"generals": generals})


def test_a_stack_moves_and_is_taken_back_as_one(sit):
    player = sit(stacked(), size=(80, 24))
    assert "& with Schwerin" in player.screen
    aim(player, "namslau")
    player.press("&")
    assert "Friedrich and Schwerin, 11 troops" in player.screen
    player.press("enter")
    roads = ["to brieg", "to namslau"]
    first, second = ["move friedrich", *roads, "stop"], ["move schwerin", *roads]
    assert moves(player.table, "prussia") == first + second
    player.press("u")
    assert not moves(player.table, "prussia")
    assert "Friedrich and Schwerin, 11 troops" in player.screen
    player.press("&", "a", "enter")
    assert city_of(player, "schwerin") == "ohlau" != city_of(player, "friedrich")


def test_a_stack_is_led_by_the_general_who_can_conquer(sit):
    player = sit(stacked(face_down=True))
    select(player, "schwerin")
    player.press("&")
    aim(player, "namslau")
    assert "conquers Brieg" in player.words
    player.press("enter")
    assert moves(player.table, "prussia")[0] == "move friedrich"


def test_a_stack_cannot_join_a_third_general_and_a_lone_one_has_no_stack(sit):
    generals = {name: general("ohlau", 4) for name in ("friedrich", "schwerin")}
    player = sit(silesia(prussia={"generals": generals | {"leopold": general("mollwitz", 4)}}))
    assert "mollwitz" in player.page.draft_view.lit
    player.press("&")
    assert player.page.draft.why_not_place("mollwitz").rule == "M8.6"
    select(player, "leopold")
    player.press("&")
    assert "Only two generals in one city" in player.screen


def test_each_undo_selects_the_piece_that_it_takes_back(sit):
    player = sit(silesia())
    for piece in ("schwerin", "prussia_train", "friedrich"):
        select(player, piece)
        player.press("a", "enter")
    for piece in ("friedrich", "prussia_train", "schwerin"):
        player.press("u")
        assert player.page.draft.piece == piece


def test_find_on_a_town_out_of_reach_says_why_and_stays_in_the_move(sit):
    player = sit(silesia())
    player.press("a", "/", *"berlin", "enter")
    assert "Berlin is too far" in player.words
    assert (player.page.roaming, player.page.draft.aim) == (None, None)
    assert player.page.draft_view.focus().map.keep_in_view[0] == "berlin"
    player.press("tab")
    assert "Schwerin, 4 troops: move where?" in player.screen


def test_a_move_that_was_saved_half_way_can_be_finished(sit):
    table = silesia()
    table.choose("prussia", "move friedrich", "to brieg")
    player = sit(table)
    player.press("p")
    assert moves(table, "prussia")[-1] == "stop"
