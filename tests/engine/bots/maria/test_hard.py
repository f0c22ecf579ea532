"""How Maria's `hard` marches, fights and guesses."""

from random import Random

import pytest

from engine.bots.maria.beliefs import Beliefs, evidence_of
from engine.maria.cards import RESERVE, SUITS
from engine.maria.piles import spend
from engine.maria.powers import AUSTRIA, FRANCE, PRUSSIA
from engine.scenarios import find_scenario
from tests.engine.bots.maria.asking import choice, interests, turn, verdicts
from tests.engine.bots.maria.test_cards import MANY, battle
from tests.engine.maria.advanced.games import position as advanced_position
from tests.engine.maria.games import GAME, general, position

CLUBS = ["5c", "6c", "7c", "8c", "9c", "10c"]
COSEL_RING = ("gleiwitz", "krappitz", "jaegerndorf", "ratibor")
EIGHT = ("bruenn", "olmuetz", "eger", "wien", "znaim", "enns", "linz", "krems")


def test_an_outgunned_side_plays_to_one_behind_and_gives_up():
    assert turn(battle(["4c", "9c"], MANY, 3, 8))[:2] == ["play 4c", "pass"]


def test_a_reserve_saves_an_army():
    assert turn(battle(["reserve"], MANY, 4, 8))[:2] == ["play reserve 3", "pass"]


def test_a_side_that_cannot_be_answered_wins_by_much():
    assert choice(battle(["3c", "9c"], [], 6, 8), "france") == "play 9c"


def test_giving_up_a_won_battle_is_a_clear_mistake():
    best, *_, worst = verdicts(battle(["3c", "9c"], [], 4, 8), "france", ["pass"])

    assert worst.run == ("pass",)
    assert best.chance - worst.chance > worst.error


def test_one_general_marks_a_fortress_and_another_drives_its_protector_off():
    generals = {"belle_isle": general("pilsen", 8), "broglie": general("sahay", 2)}
    table = position(
        "france",
        markers=dict.fromkeys((*EIGHT[:7], "pilsen"), "france"),
        france={"generals": generals, "trains": ["taus"], "hand": CLUBS},
        austria={"generals": {"karl": general("beraun", 2)}, "hand": []},
    )
    while table.to_act and table.view().stage == "france":
        turn(table)

    assert table.result.winner == "france"


def test_an_attacker_with_cards_to_spare_does_not_wait_for_time_to_run_out():
    table = position(
        "france",
        turn=7,
        france={"generals": {"broglie": general("pilsen", 8)}, "trains": ["mies"], "hand": MANY},
        austria={"generals": {"karl": general("beraun", 5)}, "hand": 12},
    )
    turn(table)

    assert any(line.text.startswith("attacks") for line in table.log())


def test_idling_beside_an_open_fortress_is_a_clear_mistake():
    french = {"generals": {"broglie": general("mies")}, "trains": ["haid"]}
    found = verdicts(position("france", france=french), "france", ["done"])
    idle = next(each for each in found if each.run == ("done",))

    assert "to pilsen" in found[0].run
    assert found[0].chance - idle.chance > idle.error


def dealt():
    hands = {"austria": {"hand": ["2h", "3h", 12]}, "prussia": {"hand": 12}}
    return GAME.from_position((), 1, {"stage": "france", "phase": "movement", **hands})


def test_a_power_that_pays_with_a_suit_is_thought_short_of_it():
    state = dealt()
    spend(state, AUSTRIA, "2h")
    forgetful = state.copy()
    forgetful.outlays = ((),) * len(state.powers)

    told, untold = (Beliefs(evidence_of(each, ["france"])) for each in (state, forgetful))

    assert told.expected(AUSTRIA, "hearts") < untold.expected(AUSTRIA, "hearts") - 2
    assert told.expected(PRUSSIA, "hearts") > untold.expected(PRUSSIA, "hearts")


def test_beliefs_account_for_a_whole_hand_and_outlast_a_redeal():
    state = dealt()
    evidence = evidence_of(state, ["france"])
    beliefs = Beliefs(evidence)
    reserves = beliefs.expected(AUSTRIA, RESERVE)

    points = sum(beliefs.expected(AUSTRIA, suit) - reserves for suit in SUITS) + reserves

    assert points == pytest.approx(6.1 * len(state.hands[AUSTRIA]), rel=0.1)
    assert evidence_of(GAME.redeal(state, ["france"], Random(5)), ["france"]) == evidence


def test_austria_minds_the_attacker_who_is_about_to_win():
    def markers(leader):
        state = GAME.from_position((), 1, {"turn": 5, "markers": dict.fromkeys(EIGHT, leader)})
        return interests(state, "austria").marker

    assert markers("france")[FRANCE] < 2 * markers("france")[PRUSSIA] <= 0
    assert markers("prussia")[PRUSSIA] < 2 * markers("prussia")[FRANCE] <= 0


def test_a_reserve_is_kept_while_a_long_suit_can_do_the_work():
    hand = ["2c", "3c", "4c", "10c", *CLUBS, "reserve", "reserve"]

    assert not choice(battle(hand, 14, 5, 7), "france").startswith("play reserve")


def test_frederick_fears_the_cards_of_a_leading_ally_more_than_those_of_his_enemy():
    markers = dict.fromkeys((*EIGHT, "prag", "pisek"), "france")
    state = find_scenario("maria").game.from_position((), 1, {"turn": 6, "markers": markers})
    strength = interests(state, "prussia").strength

    assert strength[FRANCE] < strength[AUSTRIA]


def around_cosel(train):
    posts = zip(("friedrich", "schwerin", "leopold", "dessauer"), COSEL_RING, strict=True)
    prussia = {"generals": dict(posts), "trains": [train]}
    table = advanced_position("prussia", turn=5, prussia=prussia)
    turn(table)
    return table.view()


def test_a_crowd_of_generals_takes_the_fortress_that_it_stands_around():
    assert around_cosel("oppeln").fortresses["cosel"].controller == "prussia"


def test_a_train_is_not_left_on_a_fortress_that_is_still_to_be_taken():
    generals = {"friedrich": "krappitz", "schwerin": "ratibor"}
    table = advanced_position("prussia", prussia={"generals": generals, "trains": ["cosel"]})

    assert "move prussia_train" in turn(table)
