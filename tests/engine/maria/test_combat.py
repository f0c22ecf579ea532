"""Battles, losses and retreats (M9.5, M10, M11)."""

import pytest

from engine.core.errors import Refusal
from tests.engine.maria.sketch import Sketch, line

FRANCE, PRUSSIA, AUSTRIA = "france combat", "prussia combat", "austria combat"
RESERVES = {f"play reserve {value}" for value in range(1, 9)}


def test_case_13_two_suits_in_one_battle():
    """M10.4 to M10.7, M10.10, M10.11, M11.1"""
    hands = {"prussia": "3h 5h 9s", "austria": "2s 4s 10h"}
    game = Sketch("a-b-c-d", PRUSSIA, {"a": "hearts"}, friedrich="a 4", neipperg="b 6", hands=hands)
    assert game.options == {"play 3h", "play 5h", "pass"}
    assert game.why_not("play 9s") == Refusal("M10.4", "A lies in a hearts sector")
    assert game.play("play 5h").options == {"play 2s", "play 4s", "pass"}
    battle = game.play("play 2s").view().battle
    assert (battle.scores, game.seat, battle.loss, battle.retreat) == ((-2, 3, 1), "austria", 1, 1)

    game.play("pass")

    assert (game.general("friedrich"), game.general("neipperg")) == ("a 4", "c 5")
    assert (game.hand("prussia"), game.hand("austria")) == ("3h 9s", "10h 4s")
    assert set(game.view().discards[0]) == {"5h", "2s"}


def level(hand):
    hands = {"france": hand, "austria": "10c"}
    return Sketch("a-b", FRANCE, {"a b": "clubs"}, belle_isle="a 6", traun="b 6", hands=hands)


@pytest.mark.parametrize(
    ("hand", "options"),
    [
        ("2c", {"play 2c"}),
        ("2c r", {"play 2c", *RESERVES}),
        ("9d r", {"pass", *RESERVES}),
        ("9d", {"pass"}),
        ("", {"pass"}),
    ],
)
def test_case_14_the_right_to_play_at_score_zero(hand, options):
    """M10.7 to M10.9, M10.12"""
    game = level(hand)
    assert (game.seat, game.view().battle.right, game.options) == ("france", "france", options)
    assert "pass" in options or game.why_not("pass").rule == "M10.9"


def test_case_14_a_tie_costs_nothing_and_the_pair_does_not_fight_again():
    """M10.3, M10.9"""
    game = level("9d").play("pass")
    assert (game.general("belle_isle"), game.general("traun")) == ("a 6", "b 6")
    assert (game.seat, game.hand("austria")) == ("prussia", "10c")


def with_a_reserve(austria="10s"):
    cities, hands = {"a": "diamonds", "b": "hearts"}, {"prussia": "r 4d", "austria": austria}
    return Sketch(line("abcde"), PRUSSIA, cities, schwerin="a 3", karl="b 8", hands=hands)


@pytest.mark.parametrize(("value", "karl"), [(5, "b 8"), (8, "e 5")])
def test_case_15_a_reserve_for_a_tie_or_for_a_win(value, karl):
    """M10.7 to M10.12"""
    game = with_a_reserve().play(f"play reserve {value}")
    assert (game.seat, game.options) == ("austria", {"pass"})

    game.play("pass")

    assert (game.general("schwerin"), game.general("karl")) == ("a 3", karl)
    assert game.hand("prussia") == "4d"


@pytest.mark.parametrize("option", ["reserve 9", "reserve 0", "reserve", "4d 5"])
def test_case_15_only_a_reserve_is_given_a_value_and_only_from_1_to_8(option):
    """M10.8"""
    assert with_a_reserve().why_not(f"play {option}").rule == "M10.8"


def test_the_defender_too_must_play_his_suit_at_zero():
    """M10.7, M10.9"""
    game = with_a_reserve(austria="2h").play("play reserve 5")
    assert (game.seat, game.options) == ("austria", {"play 2h"})


def beaten_by(margin, roads, **pieces):
    """Friedrich, on `w`, has beaten the Austrians by this margin."""
    troops = sum(int(pieces[name].split()[1]) for name in ("karl", "traun") if name in pieces)
    short = troops + margin - 1
    cards = (
        [f"{short}s"] if short <= 10 else ["10s" if short > 11 else "9s", f"{max(2, short - 10)}s"]
    )
    game = Sketch(roads, PRUSSIA, friedrich="w 1", hands={"prussia": " ".join(cards)}, **pieces)
    for card in reversed(cards):
        game.play(f"play {card}")
    assert game.view().battle.scores[-1] == margin
    return game.play("pass")


@pytest.mark.parametrize(
    ("margin", "karl", "traun"),
    [
        (2, "d 4", "d 1"),
        (4, "f 2", "f 1"),
        (5, "g 1", "g 1"),
        (6, "h 1", "eliminated"),
        (7, "eliminated", "eliminated"),
        (9, "eliminated", "eliminated"),
    ],
)
def test_case_16_the_order_of_losses_in_a_stack(margin, karl, traun):
    """M9.5, M10.11, M11.1"""
    game = beaten_by(margin, line("wbcdefghi"), karl="b 4", traun="b 3")
    assert (game.general("karl"), game.general("traun")) == (karl, traun)
    assert any(text.startswith(f"loses {min(margin, 7)} troops") for text in game.log())


def test_case_17_only_the_commanders_power_plays():
    """M8.8, M9.5, M10.5, M11.1"""
    game = Sketch(
        "b-a-c-d-e", AUSTRIA, {"a": "hearts"}, khevenhueller="b 8", broglie="a 5", toerring="a 5",
        hands={"austria": "5s", "france": "10h", "bavaria": "6c"},
    )  # fmt: skip
    assert game.play("play 5s").options == {"pass"}
    assert game.why_not("play 10h").rule == "M10.5"

    game.play("pass")

    assert (game.general("broglie"), game.general("toerring")) == ("e 2", "e 5")


def broglie_beaten(**more):
    roads = "w-a a-b-c-d c-e a-f-g-h h-w"
    hands = {"austria": "4s"}
    game = Sketch(roads, AUSTRIA, karl="w 5", broglie="a 6", hands=hands, **more)
    return game.play("play 4s", "pass")


def test_case_18_the_winner_chooses_among_the_farthest_ends():
    """M11.1, M11.3, M11.5"""
    game = broglie_beaten(hussars=["b", "d"])
    assert (game.seat, game.offered("retreat")) == ("austria", {"d", "e"})
    assert [game.why_not(f"retreat {city}").rule for city in "hcw"] == ["M11.3", "M11.1", "M11.2"]

    game.play("retreat d")

    assert (game.general("broglie"), game.view().hussars) == ("d 3", ("b",))


@pytest.mark.parametrize("piece", ["france_train", "belle_isle", "austria_train"])
def test_case_18_any_piece_blocks_a_retreat_and_no_new_battle_follows(piece):
    """M10.3, M11.2"""
    game = broglie_beaten(**{piece: "c"})
    assert (game.general("broglie"), game.piece(piece).city) == ("h 3", "c")
    assert game.view().stage == "hussars"


def test_case_19_no_route_of_full_length():
    """M11.1 to M11.4"""
    roads = "w-a a-b-c-a c-d"
    two = beaten_by(2, roads, karl="a 7", austria_train="d")
    assert (two.seat, two.offered("retreat")) == ("prussia", {"b", "c"})
    assert two.play("retreat b").general("karl") == "b 5"
    assert beaten_by(3, roads, karl="a 7", austria_train="d").general("karl") == "eliminated"
    assert beaten_by(3, roads, karl="a 7").general("karl") == "d 4"


def test_a_retreat_gains_nothing_from_main_roads_and_conquers_nothing():
    """M11.1, M11.2"""
    game = beaten_by(2, "w=a=f=b=c", karl="a 4", cities={"a f": "prussia fortress"})
    assert game.general("karl") == "b 2"
    assert game.fortress("a") == game.fortress("f") == "prussia"


def several_battles():
    roads = "a-x b-x x-c-d-e b-h-i"
    return Sketch(roads, PRUSSIA, friedrich="a 7", schwerin="b 3", leopold="e", karl="x 5")


def test_case_20_the_battles_of_a_force_that_has_retreated_lapse():
    """M10.1 to M10.3"""
    game = several_battles()
    assert game.options == {"attack friedrich karl", "attack schwerin karl"}
    assert game.why_not("done").rule == "M10.1"

    game.play("attack friedrich karl", "pass")

    assert (game.general("karl"), game.general("schwerin")) == ("d 3", "b 3")
    assert game.view().stage == "austria"


def test_case_20_a_defender_who_wins_is_attacked_again():
    """M10.1 to M10.3, M11.2, M11.3"""
    game = several_battles().play("attack schwerin karl", "pass")
    assert game.general("schwerin") == "i 1"
    assert game.play("pass").offered("retreat") == {"d", "h"}

    game.play("retreat d")

    assert (game.general("karl"), game.view().stage) == ("d 3", "austria")


def test_an_attacker_fights_each_neighbour_in_turn_until_he_is_beaten():
    """M10.2, M10.3"""

    def start():
        return Sketch("x-k-a-t-y a-z", PRUSSIA, friedrich="a 4", karl="k 3", traun="t 5")

    assert start().play("attack friedrich karl", "pass").view().battle.scores == (-1,)
    game = start().play("attack friedrich traun", "pass")
    assert (game.general("friedrich"), game.general("karl")) == ("z 3", "k 3")
    assert game.view().stage == "austria"


def test_trains_friends_and_powers_that_are_not_active_start_no_battle():
    """M1.3, M10.1"""
    game = Sketch(
        "u-a-b-k-t", PRUSSIA, austria_train="u", friedrich="a", broglie="b", karl="k",
        prussia_train="t",
    )  # fmt: skip
    assert not any(text.startswith("attacks") for text in game.log())
    assert game.view().stage == "austria"


def test_a_minor_power_must_attack_too_with_its_own_cards():
    """M1.5, M4.5, M10.1"""
    hands = {"prussia": "9s", "saxony": "2s"}
    game = Sketch("a-k", PRUSSIA, rutowski="a 1", karl="k", hands=hands)
    assert game.options == {"play 2s", "pass"}


def test_the_prompt_says_what_giving_up_would_cost():
    """M10.10, M10.11"""
    labels = [
        Sketch("a-k", PRUSSIA, rutowski=f"a {troops}", karl="k 6").prompt.choices[-1].label
        for troops in (4, 2)
    ]
    assert labels == [
        "Give up: lose 2 troops and retreat 2",
        "Give up: lose 2 troops and be eliminated",
    ]
