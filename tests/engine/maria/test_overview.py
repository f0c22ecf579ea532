"""One test for each numbered point of the publisher's overview of the introductory game."""

from engine.maria.atlas import holds
from engine.table import Table
from tests.engine.maria.shipped import INTRO, SECTORS, TOWNS
from tests.engine.maria.sketch import Sketch, line


def test_point_1_austria_defends_bohemia_alone_against_two_attackers_with_two_powers_each():
    """M1.2, M2.2, M15.1"""
    view = Table.new("maria-intro", seed=1).view()

    assert {power: each.seat for power, each in view.powers.items()} == {
        "france": "france",
        "bavaria": "france",
        "prussia": "prussia",
        "saxony": "prussia",
        "austria": "austria",
    }
    assert set(view.targets) == {"france", "prussia"}
    assert {TOWNS[city].map for city in INTRO.board.ids} == {"bohemia"}


def test_point_2_generals_move_three_cities_and_trains_two_or_one_more_on_main_roads():
    """M8.1"""
    for road, general, train in (("-", "a b c d", "a b c"), ("=", "a b c d e", "a b c d")):
        roads = line("abcdefg", road)
        assert Sketch(roads, "austria movement", karl="a").ends("karl") == general
        assert Sketch(roads, "austria movement", austria_train="a").ends("austria_train") == train


def test_point_3_nothing_is_jumped_but_generals_stack_and_take_trains_without_stopping():
    """M8.3 to M8.5"""
    roads = "a-b-c a-d-e a-t-u a-k-l"
    game = Sketch(
        roads, "france movement", belle_isle="a", broglie="b", toerring="d", austria_train="t",
        karl="k",
    )  # fmt: skip
    assert game.ends("belle_isle") == "a b d t u"

    game.move("belle_isle", "t u")

    assert (game.piece("belle_isle").city, game.piece("austria_train").city) == ("u", None)


def test_point_4_a_force_march_goes_eight_cities_on_main_roads_clear_of_the_enemy():
    """M8.9"""

    def ends(cities=None, **pieces):
        roads = f"{line('abcdefghij', '=')} b-x e-y"
        game = Sketch(roads, "prussia movement", cities, friedrich="a", **pieces)
        return game.ends("friedrich", "march")

    assert ends() == "a b c d e f g h i"
    assert ends({"e": "austria fortress"}) == "a b c d"
    assert ends(karl="y") == ends(austria_train="y") == "a b c d"


def test_point_5_a_fortress_falls_to_a_general_passing_through_once_its_guard_is_driven_off():
    """M12.2, M12.6"""
    roads, cities = line("efghijk"), {"f": "austria fortress"}
    far = Sketch(roads, "prussia movement", cities, friedrich="e", karl="j")
    assert far.move("friedrich", "f g").fortress("f") == "prussia marker"

    near = Sketch(roads, "prussia movement", cities, friedrich="e 5", karl="i 4")
    assert near.move("friedrich", "f g h").fortress("f") == "austria ?"
    assert near.play("done", "pass").fortress("f") == "prussia marker"


def test_point_6_each_power_draws_its_own_number_of_secret_cards_as_its_turn_starts():
    """M5.5, M14.1"""
    game = Sketch("a", "prussia", incomes=True)
    own, other = game.view(["prussia"]).powers, game.view(["france", "austria"]).powers

    assert (len(own["prussia"].hand), len(own["saxony"].hand)) == (3, 1)
    assert (other["prussia"].hand, other["prussia"].hand_size) == (None, 3)
    assert game.wait_for("austria").view().powers["austria"].hand_size == 5


def test_point_7_only_cards_of_the_sectors_suit_add_to_the_troops():
    """M2.1, M10.4"""
    hands = {"prussia": "2s 3c 4h 5d"}
    for suit, card in (("spades", "2s"), ("clubs", "3c"), ("hearts", "4h"), ("diamonds", "5d")):
        game = Sketch(
            "a-b", "prussia combat", {"a b": suit}, friedrich="a 1", karl="b", hands=hands
        )
        assert game.offered("play") == {card}
        assert game.play(f"play {card}").view().battle.attacker.strength == 1 + int(card[0])
    for town in INTRO.board.towns:
        assert [each.suit for each in SECTORS if holds(each.rect, town.at)] == [town.suit]


def test_point_8_the_sides_play_in_turn_and_the_weaker_loses_and_retreats_the_difference():
    """M10.6, M10.7, M10.10"""
    hands = {"prussia": "4s 6s", "austria": "5s 2s"}
    game = Sketch(line("abcdef"), "prussia combat", friedrich="a 4", karl="b 6", hands=hands)
    asked = []
    for option in ("play 4s", "play 5s", "play 6s", "pass"):
        asked.append(game.seat)
        game.play(option)

    assert asked == ["prussia", "austria", "prussia", "austria"]
    assert (game.general("friedrich"), game.general("karl")) == ("a 4", "e 3")


def test_point_9_beyond_six_cities_from_his_train_a_general_starves_and_conquers_nothing():
    """M7.1, M7.7, M7.9"""
    cities = {"h": "austria fortress"}
    game = Sketch(
        line("tbcdefghi"), "prussia", cities, prussia_train="t", friedrich="g 8", schwerin="h 8"
    )
    assert (game.general("friedrich"), game.general("schwerin")) == ("g 8", "h 7 down")

    assert game.move("schwerin", "i").fortress("h") == "austria"
    assert game.wait_for("prussia").general("schwerin") == "i 5 down"


def test_point_10_two_hussars_make_supply_cost_a_point_a_city_and_cannot_be_fought():
    """M6.1, M7.4"""
    game = Sketch(
        "t-b-c-d-e b-x-k", "hussars", {"k": "austria"}, karl="k", belle_isle="e", france_train="t",
        hands={"france": "2s 2c 9h"},
    )  # fmt: skip
    game.play("hussar d", "hussar x")
    assert (game.seat, game.prompt.amount) == ("france", 4)

    game.play("pay 2s", "pay 2c", "done")

    assert (game.general("belle_isle"), game.hand("france")) == ("e 4", "9h")
    assert (game.view().hussars, game.seat) == (("d", "x"), "prussia")
