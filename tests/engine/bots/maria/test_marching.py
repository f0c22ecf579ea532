"""How Maria's bots move."""

import pytest

from engine.bots.maria.marching.planner import Planner
from engine.bots.maria.marching.ways import way_in
from engine.bots.maria.skill import NORMAL
from engine.maria.queries.overlays import enemy_reach
from tests.engine.bots.playing import choice
from tests.engine.maria.games import general, position
from tests.engine.maria.shipped import INTRO

BOARD = INTRO.board
CLUBS, SPADES = ["10c", "9c", "8c"], ["10s", "9s", "8s"]
BOTH_LEVELS = pytest.mark.parametrize("level", ["easy", "normal"])


def after_moving(table, level="normal"):
    """The view once the bot has made its last move, before any battle."""
    seat = table.to_act[0]
    while (option := choice(table, seat, level)) != "done":
        table.choose(seat, option)
    return table.view([seat])


def roads(one, other):
    return BOARD.distances(BOARD.by_id[one])[BOARD.by_id[other]]


def suit(city):
    return BOARD.suits[BOARD.by_id[city]]


def france(at, train, hand=(), troops=6):
    generals = {"belle_isle": general(at, troops)}
    return {"generals": generals, "trains": [train] if train else [], "hand": list(hand)}


def austria(at, hand=(), troops=6):
    return {"generals": {"karl": general(at, troops)}, "hand": list(hand)}


@BOTH_LEVELS
def test_a_general_takes_every_fortress_that_one_move_can(level):
    view = after_moving(position("france", france=france("strakonitz", "winterberg")), level)

    assert [view.fortresses[each].controller for each in ("pisek", "tabor")] == ["france"] * 2


def test_a_general_marches_on_fortresses_and_his_train_follows():
    pieces = after_moving(position("france", france=france("ingolstadt", "pfaffenhofen"))).pieces

    nearest = ("eger", "pilsen", "krumau", "linz")
    before, after = (
        min(roads(city, each) for each in nearest)
        for city in ("ingolstadt", pieces["belle_isle"].city)
    )
    assert after <= before - 2
    assert pieces["france_train"].city != "pfaffenhofen"
    assert pieces["belle_isle"].supply == 0


def test_a_general_out_of_supply_and_his_train_move_toward_each_other():
    markers = dict.fromkeys(("prag", "leitmeritz", "pilsen", "pisek", "tabor"), "prussia")
    table = position("france", france=france("prag", "ingolstadt"), markers=markers)
    assert table.view().pieces["belle_isle"].supply is None

    assert after_moving(table).pieces["belle_isle"].supply == 0


def test_a_lost_train_is_brought_back():
    view = after_moving(position("france", france=france("landshut", None, ["4c"])))

    assert view.pieces["france_train"].city == "muenchen"


def test_a_train_gets_out_of_the_reach_of_an_enemy():
    table = position("france", france=france("eger", "taus"), austria=austria("beraun"))

    assert enemy_reach(table.view(), "france")["taus"].enter

    view = after_moving(table)

    threat = enemy_reach(view, "france").get(view.pieces["france_train"].city)
    assert not (threat and threat.enter)


def test_an_unguarded_train_is_taken():
    table = position("austria", france=france("prag", "grafenau"), austria=austria("krumau"))

    assert after_moving(table).pieces["france_train"].city is None


def test_austria_protects_the_fortresses_that_are_threatened():
    table = position("austria", france=france("winterberg", "grafenau"), austria=austria("teltsch"))

    fortresses = after_moving(table).fortresses

    assert all(fortresses[each].protectors for each in ("pisek", "tabor", "budweis"))


@pytest.mark.parametrize(("hand", "city"), [(CLUBS, "pilsen"), (SPADES, "taus")])
def test_a_general_attacks_from_his_strong_suit(hand, city):
    table = position(
        "france", france=france("cham", "falkenstein", hand), austria=austria("mies", ["2s", "2h"])
    )

    ended = after_moving(table).pieces["belle_isle"].city

    assert (roads(ended, "mies"), suit(ended)) == (1, suit(city))


def test_a_weak_general_with_no_cards_seeks_no_battle():
    enemy = austria("pilsen", [*CLUBS, *SPADES], troops=8)
    table = position("france", france=france("cham", "falkenstein", troops=3), austria=enemy)

    assert roads(after_moving(table).pieces["belle_isle"].city, "pilsen") > 1


def test_two_generals_attack_together_when_neither_could_win_alone():
    both = {"belle_isle": general("taus", 6), "broglie": general("taus", 6)}
    table = position(
        "france",
        france={"generals": both, "trains": ["falkenstein"], "hand": []},
        austria=austria("beraun", troops=8),
    )

    pieces = after_moving(table).pieces

    assert pieces["belle_isle"].city == pieces["broglie"].city
    assert roads(pieces["broglie"].city, "beraun") == 1


def test_austria_does_nothing_once_it_has_held_out():
    table = position(
        "austria", turn=9, france=france("prag", "grafenau"), austria=austria("krumau")
    )

    assert choice(table, "austria") == "done"


def test_a_stack_that_parts_gives_its_troops_to_the_general_who_will_fight():
    both = {"belle_isle": general("mies", 5), "broglie": general("mies", 5)}
    table = position(
        "france",
        france={"generals": both, "trains": ["haid"], "hand": [*CLUBS, *SPADES]},
        austria=austria("rokitzan", troops=4),
    )
    state = table.bot_task("france").state
    pieces = [state.edition.by_id[each] for each in both]
    planner = Planner(state, ["france"], pieces, NORMAL._replace(blur=0), 0)

    plan = planner.best(way_in(state, ("move broglie", "to plan", "to karlsbad", "to eger")))

    troops = {piece.id: count for piece, count in plan.troops}
    assert sum(troops.values()) == 10
    assert troops["belle_isle"] > troops["broglie"]


def test_a_general_far_behind_hurries_to_the_front():
    table = position("austria", france=france("linz", "passau"), austria=austria("ofen"))

    assert roads(after_moving(table).pieces["karl"].city, "linz") <= roads("ofen", "linz") - 4


def test_a_plan_is_taken_up_again_after_a_move_that_it_did_not_foresee():
    generals = {"belle_isle": general("strakonitz"), "broglie": general("ingolstadt")}
    table = position("france", france={"generals": generals, "trains": ["winterberg"]})
    table.choose("france", "move broglie", "to pfaffenhofen", "stop")

    assert after_moving(table).fortresses["pisek"].controller == "france"
