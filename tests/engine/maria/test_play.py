"""A first walk through the game, by the options that a person takes."""

import pytest

from engine.core.errors import BadInputError, Refusal
from engine.maria.queries.routes import why_not_reach
from engine.maria.queries.transfers import transfers
from engine.table import Table
from tests.engine.maria.games import EVERYONE, general, position
from tests.positions import table_at


def after_set_up(**arguments):
    table = Table.new("maria-intro", seed=1, **arguments)
    for seat in table.to_act:
        table.choose(seat, *table.prompt(seat).suggested)
    return table


def test_all_seats_share_out_their_troops_at_once_and_in_secret():
    """M3.6, M3.8"""
    table = Table.new("maria-intro", seed=1)
    assert table.to_act == EVERYONE
    prompt = table.prompt("prussia")
    assert prompt.sharing([8, 3, 4]) == Refusal("", "1 left to share out")

    table.choose("prussia", *prompt.sharing([8, 4, 4]))

    assert table.to_act == ("france", "austria")
    assert table.view(["prussia"]).pieces["friedrich"].troops == 8
    leopold = table.view(["france"]).pieces["leopold"]
    assert (leopold.troops, leopold.least, leopold.most) == (None, 4, 8)


def test_a_transfer_is_free_unlisted_and_secret():
    """M9.3, M9.4, M14.3"""
    table = position(
        prussia={"generals": {"friedrich": general("Steinau", 5), "schwerin": "Steinau"}}
    )
    others = table.view(["austria"]), table.log(["austria"]), table.option_ids("prussia")
    (stack,) = transfers(table.view(["prussia"]))

    table.choose("prussia", stack.splits[8, 2])

    assert table.view(["prussia"]).pieces["friedrich"].troops == 8
    assert (table.view(["austria"]), table.log(["austria"]), table.option_ids("prussia")) == others
    assert table.why_not("prussia", "transfer schwerin friedrich 1").rule == "M9.3"


def test_a_battle_shows_both_forces_and_so_closes_undo():
    """M10.4 to M10.11"""
    table = position(
        prussia={"generals": {"friedrich": general("Ohlau")}, "hand": ["5♦", "9s"]},
        austria={"generals": {"neipperg": general("Brieg", 6), "karl": "Wien"}, "hand": ["2d"]},
    )
    table.choose("prussia", "done")
    assert table.undo_is_free("prussia") is None
    assert table.view().pieces["neipperg"].troops == 6
    assert table.why_not("prussia", "play 9s").rule == "M10.4"

    table.choose("prussia", "play 5d")
    table.choose("austria", "play 2d")
    battle = table.view().battle
    assert (battle.scores, battle.right, battle.loss) == ((-2, 3, 1), "austria", 1)

    table.choose("austria", "pass")
    assert table.view().pieces["neipperg"].troops == 5
    assert table.to_act == ("prussia",)


def test_the_suggested_payment_wastes_least_and_spares_a_reserve():
    """M5.9, M5.10, M13.3"""
    hand = ["3c", "6d", "7h", "10s", "R"]
    table = table_at("maria-intro", turn=3, stage="winter", cards={"pile": ["10c"] * 3},
                     france={"hand": hand}, bavaria={"hand": []}, prussia={"hand": []},
                     saxony={"hand": []}, austria={"hand": []})  # fmt: skip
    table.choose("france", "pass", "recruit 2")
    prompt = table.prompt("france")

    assert prompt.suggested == ("pay 3c", "pay 6d")
    assert isinstance(prompt.paying(range(len(prompt.pool))), Refusal)


def test_a_hand_too_small_for_the_hussars_is_discarded_and_supplies_whom_it_can():
    """M7.5 to M7.7: every open road out of the train's city meets a hussar."""
    generals = {"friedrich": general("Neumarkt", 8), "schwerin": general("Neumarkt")}
    table = position(
        phase="supply",
        hussars=["Breslau", "Brieg"],
        prussia={"generals": generals, "trains": ["Ohlau"], "hand": ["3s"]},
        austria={"generals": {"karl": "Mollwitz"}},
    )
    assert table.option_ids("prussia") == ("supply friedrich", "supply schwerin")

    table.choose("prussia", "supply friedrich")

    view = table.view(["prussia"])
    assert view.powers["prussia"].hand == ()
    assert (view.pieces["friedrich"].troops, view.pieces["friedrich"].face_down) == (8, False)
    assert (view.pieces["schwerin"].troops, view.pieces["schwerin"].face_down) == (3, True)


def test_the_twelfth_fortress_wins_for_frederick_when_the_stage_ends():
    """M12.4, M15.2"""
    taken = ["Breslau", "Brieg", "Glatz", "Neisse", "Cosel", "Prag", "Brünn", "Olmutz", "Wien"]
    table = position(
        markers=dict.fromkeys(taken, "prussia"), prussia={"generals": {"Friedrich": "Koniggratz"}}
    )
    table.choose("prussia", "move friedrich", "to nachod", "stop")
    assert table.result is None

    table.choose("prussia", "done")

    assert table.result.winner == "prussia"
    assert table.view().markers_by_turn == {"france": (0,), "prussia": (12,)}


def test_with_two_players_one_person_has_both_attackers():
    """D1.2"""
    assert after_set_up(options=["two-player"]).people == (("france", "prussia"), ("austria",))
    assert after_set_up().people == (("france",), ("prussia",), ("austria",))


@pytest.mark.parametrize(
    ("generals", "complaint"),
    [
        ({"karl": "Wein"}, r"austria\.generals\.karl\.at: unknown city 'Wein'"),
        ({"karl": general("Wien", 9)}, r"karl\.troops: expected a whole number from 1 to 8"),
        ({"karl": "Stuhlweissenburg"}, r"karl\.at: Khevenhüller and Batthyány .* three generals"),
    ],
)
def test_a_bad_position_is_refused_with_the_entry_and_the_cause(generals, complaint):
    with pytest.raises(BadInputError, match=complaint):
        table_at("maria-intro", austria={"generals": generals})


def test_a_force_march_from_a_side_road_is_refused_for_that_and_not_for_distance():
    """M8.9"""
    view = position(prussia={"generals": {"friedrich": "Steinau"}}).view()

    refusal = why_not_reach(view, "friedrich", "breslau", forced=True)

    assert refusal == Refusal("M8.9", "Steinau is not on a main road")
