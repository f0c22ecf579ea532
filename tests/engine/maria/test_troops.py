"""Set-up, transfers, and what is known of troops and hands (M3, M9, M14)."""

import pytest

from engine.core.errors import IllegalOptionError, Refusal
from engine.maria.powers import POWERS
from engine.maria.queries.transfers import transfers
from engine.table import Table
from tests.engine.maria.shipped import INTRO
from tests.engine.maria.sketch import Sketch, line

GENERALS = {  # M3.1: power, rank and fewest troops.
    "belle_isle": ("france", 2, 6),
    "broglie": ("france", 3, 5),
    "toerring": ("bavaria", 1, 5),
    "friedrich": ("prussia", 1, 1),
    "schwerin": ("prussia", 2, 1),
    "leopold": ("prussia", 3, 4),
    "rutowski": ("saxony", 1, 5),
    "karl": ("austria", 1, 1),
    "traun": ("austria", 2, 1),
    "khevenhueller": ("austria", 3, 6),
    "batthyany": ("austria", 4, 2),
    "neipperg": ("austria", 5, 1),
}


def new(**arguments):
    return Table.new("maria-intro", seed=1, **arguments)


def test_the_game_opens_with_the_generals_trains_and_stacks_of_the_rules():
    """M3.1 to M3.3"""
    view = new().view(["france", "prussia", "austria"])
    generals = {name: (g.power, g.rank, g.troops) for name, g in view.pieces.items() if g.rank}
    trains = sorted(piece.power for piece in view.pieces.values() if not piece.rank)

    assert generals == GENERALS
    assert trains == ["austria", "austria", "bavaria", "france", "prussia", "saxony"]
    assert all(piece.city and not piece.face_down for piece in view.pieces.values())
    assert {force.pieces for force in view.forces.values() if len(force.pieces) > 1} == {
        *(("toerring", "broglie"), ("friedrich", "schwerin"), ("khevenhueller", "batthyany"))
    }
    assert view.hussars == ()


def test_silesia_starts_with_markers_and_every_other_fortress_with_its_home_power():
    """M3.9"""
    fortresses, board = new().view().fortresses, INTRO.board
    assert {city: each.controller for city, each in fortresses.items() if each.marker} == {
        **dict.fromkeys(["glogau", "liegnitz"], "prussia"),
        **dict.fromkeys(["breslau", "brieg", "glatz", "neisse", "cosel"], "austria"),
    }
    for town in board.towns:
        if town.fortress != "none" and town.territory != "silesia":
            assert fortresses[town.id].controller == town.territory


def test_the_opening_hands_come_from_deck_1_before_troops_are_shared_out():
    """M3.7, M3.8, M5.2"""
    view = new().view()
    sizes = {power: each.hand_size for power, each in view.powers.items()}
    assert sizes == {"france": 2, "bavaria": 5, "prussia": 9, "saxony": 3, "austria": 5}
    assert (view.stage, view.pile_size, view.unused_decks) == ("setup", 38 - 24, 3)


def test_all_share_out_exactly_their_totals_at_once():
    """M3.5, M3.6, M3.8"""
    table = new()
    assert table.to_act == ("france", "prussia", "austria")
    for seat in ("austria", "france", "prussia"):
        assert table.view().stage == "setup"
        table.choose(seat, *table.prompt(seat).suggested)

    view = table.view(table.game.seats)
    assert {power: view.powers[power.id].troops for power in POWERS} == INTRO.troops
    assert all(least <= view.pieces[name].troops <= 8 for name, (_, _, least) in GENERALS.items())
    assert view.stage == "hussars"


def test_a_split_that_does_not_add_up_cannot_be_confirmed():
    """M3.6, M9.1"""
    table = new()
    prompt = table.prompt("prussia")
    friedrich = prompt.amount + 6 - 8 - 4

    assert prompt.sharing([friedrich - 1, 8, 4]) == Refusal("", "1 left to share out")
    assert prompt.sharing([friedrich, 8, 5]) == Refusal("", "1 too many")
    assert prompt.sharing([friedrich + 1, 8, 3]) == Refusal("", "Leopold must have 4 to 8")
    assert prompt.sharing([friedrich - 1, 9, 4]) == Refusal("", "Schwerin must have 1 to 8")
    assert table.why_not("prussia", "done").rule == "M3.6"
    assert table.why_not("prussia", "troop karl").rule == "M3.6"
    with pytest.raises(IllegalOptionError, match=r"Leopold already has 8 troops \(M9\.1\)"):
        table.choose("prussia", *["troop leopold"] * 5)
    assert table.prompt("prussia") == prompt


def stack(when="prussia movement", **more):
    pieces = {"friedrich": "a 5", "schwerin": "a 6", "leopold": "b", "rutowski": "b"}
    return Sketch("a-x-k-y-z b", when, **pieces | more)


def test_a_transfer_is_free_may_be_repeated_and_does_not_use_up_a_move():
    """M9.3"""
    game = stack().play("transfer friedrich schwerin 2", "transfer schwerin friedrich 1")
    assert (game.general("friedrich"), game.general("schwerin")) == ("a 4", "a 7")
    assert {"move friedrich", "move schwerin"} <= game.options


@pytest.mark.parametrize(
    ("words", "fact"),
    [
        ("friedrich schwerin 3", "Schwerin would have more than 8"),
        ("friedrich schwerin 5", "Friedrich must keep at least 1"),
        ("friedrich leopold 1", "do not form a stack"),
        ("friedrich friedrich 1", "do not form a stack"),
        ("leopold rutowski 1", "serve different powers"),
        ("karl traun 1", "Karl is not yours"),
        ("friedrich schwerin 0", "name two generals and a number"),
        ("friedrich schwerin -1", "name two generals and a number"),
    ],
)
def test_a_bad_transfer_is_refused_with_the_fact(words, fact):
    """M9.3"""
    refusal = stack(karl="z", traun="z").why_not(f"transfer {words}")
    assert refusal.rule == "M9.3"
    assert fact in refusal.reason


def test_no_transfer_is_made_out_of_turn_in_a_battle_its_retreat_or_a_share_out():
    """M9.4"""
    option = "transfer friedrich schwerin 1"
    assert stack("france movement").why_not(option, "prussia").rule == "M9.4"
    assert new().why_not("prussia", option).rule == "M9.4"

    game = Sketch("a-k-x k-y", "prussia combat", friedrich="a 2", schwerin="a 2", karl="k 5",
                  hands={"prussia": "2s"})  # fmt: skip
    assert game.why_not(option).rule == "M9.4"
    assert game.play("play 2s", "pass").why_not(option).rule == "M9.4"
    assert game.offered("retreat")


def test_with_two_players_the_attacker_may_transfer_in_either_of_his_stages():
    """M9.4, D1.2"""
    game = stack("france movement", options=["two-player"]).play("transfer friedrich schwerin 1")
    assert game.general("schwerin") == "a 7"


def test_the_transfers_on_offer_are_every_legal_split_of_ones_own_stacks():
    """M9.3"""
    game = stack(karl="z 1", traun="z 1")
    (offer,) = transfers(game.view(["prussia"]))
    assert set(offer.splits) == {(troops, 11 - troops) for troops in range(3, 9)}
    for split, option in offer.splits.items():
        after = stack().play(*filter(None, [option]))
        assert (after.piece("friedrich").troops, after.piece("schwerin").troops) == split


def test_a_player_sees_both_his_powers_and_nothing_of_an_allys():
    """M14.1 to M14.3"""
    view = stack(hands={"prussia": "2s", "saxony": "3s r"}).view
    assert (view(["prussia"]).powers["saxony"].suit_totals) == {
        "spades": 3,
        "clubs": 0,
        "hearts": 0,
        "diamonds": 0,
        "reserve": 8,
    }
    for other in ("france", "austria"):
        prussia, friedrich = view([other]).powers["prussia"], view([other]).pieces["friedrich"]
        assert (prussia.hand, prussia.suit_totals, friedrich.troops) == (None, None, None)
        assert (prussia.hand_size, prussia.troops) == (1, 15)


def test_only_louis_xv_sees_the_subsidy():
    """M14.3"""
    game = Sketch("a", "france", incomes=True, cards={"pile": ["7h"]})
    assert "sends 7♥ to Bavaria as a subsidy" in game.log(["france"])
    assert "sends 1 card to Bavaria as a subsidy" in game.log(["prussia", "austria"])


def test_a_transfer_leaves_no_trace_for_others_and_so_cannot_split_a_payment():
    """M9.4, M14.3"""
    game = stack("prussia supply", prussia_train="y", hussars=["x"], leopold="z",
                 hands={"prussia": "2s 4s 9s"})  # fmt: skip
    others = ["france", "austria"]
    before = game.view(others), game.log(others)

    game.play("transfer friedrich schwerin 1")

    assert (game.view(others), game.log(others)) == before
    assert game.play("pay 2s").why_not("transfer friedrich schwerin 1").rule == "M9.4"


def bounds(game, name):
    piece = game.view(()).pieces[name]
    return piece.least, piece.most


def test_a_battle_shows_a_stacks_total_which_also_tells_on_the_rest_of_the_army():
    """M14.2"""
    game = Sketch(
        "a-k b", "prussia movement", friedrich="a 8", schwerin="a 6", leopold="b 2", karl="k"
    )
    assert bounds(game, "friedrich") == bounds(game, "leopold") == (1, 8)

    game.play("done")

    assert (bounds(game, "friedrich"), bounds(game, "leopold")) == ((6, 8), (2, 2))
    assert game.view(()).forces["a"].troops == 14


def test_what_is_known_of_a_general_is_lost_when_he_stacks_with_one_of_his_power():
    """M9.3, M14.3"""
    game = Sketch(
        line("kaxb"), "prussia combat", {"a b": "prussia", "k": "austria"}, friedrich="a 4",
        schwerin="b 3", karl="k 4",
    )  # fmt: skip
    game.play("pass").wait_for("france").play("done")
    assert bounds(game, "friedrich") == (4, 4)

    game.move("friedrich", "x b")

    assert bounds(game, "friedrich") == bounds(game, "schwerin") == (1, 6)


def test_a_general_who_survives_hunger_is_known_to_have_had_the_troops():
    """M14.3"""
    game = Sketch("a b", "prussia supply", {"b": "prussia"}, leopold="a 5 down", schwerin="b 4")
    assert (bounds(game, "leopold"), bounds(game, "schwerin")) == ((1, 6), (1, 6))
