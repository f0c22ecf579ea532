"""The search of Road to War's Prelude, and its reasons, where the answer is beyond doubt."""

from dataclasses import replace

import pytest

from engine.bots.maria.road_to_war import search
from engine.study import Study
from tests.engine.maria.advanced.scenes import army
from tests.engine.maria.road_to_war.games import CRISIS_OVER, GAME, prelude, turn_with

LAST_TURN = {"round_number": 4, "tension": 9}


def advice(table, played=()):
    task = table.bot_task(table.to_act[0])
    return Study("road-to-war", frozenset(), task.state, task.seat, 1, 0.1, played).think()


def test_a_half_is_judged_by_how_the_war_begins_and_what_was_played_gets_its_own_verdict():
    austria = {"prelude_deck": [], "prelude_hand": ["co_regent", "danube_barges"]}
    table = prelude(
        "co_regent", austria=austria, tracks={"italy": 3}, crisis=CRISIS_OVER, **LAST_TURN
    )
    best, *others = advice(table, ("play co_regent", "apply"))
    drawing = next(each for each in others if each.run == ("play co_regent", "apply"))

    assert best.run == ("play co_regent", "shift italy right")
    assert drawing.loss > drawing.error
    assert best.reasons[0] == "Move the Italy marker 1 right."
    assert any('"Austria -1 card" comes about in' in each for each in best.reasons)


def test_what_was_played_is_weighed_on_the_search_of_the_hint_with_the_same_result(monkeypatch):
    table = turn_with("platoon_fire", crisis=CRISIS_OVER, **LAST_TURN)
    staying = ("done",)
    afresh = [(each.run, each.chance, each.error) for each in advice(table, staying)]
    search._latest.clear()
    advice(table)
    monkeypatch.delattr(search, "contest_of")
    assert [(each.run, each.chance, each.error) for each in advice(table, staying)] == afresh

    table.choose("pragmatic", "done")
    with pytest.raises(NameError, match="contest_of"):
        advice(table)


def test_a_march_goes_where_the_magazines_have_a_card():
    card = f"10{GAME.edition.board.town('breslau').suit[0]}"
    table = prelude(
        "rheinsberg",
        crisis=CRISIS_OVER,
        cards={"discards": [card]},
        only_listed=True,
        prussia=army(trains=["steinau"], friedrich="glogau"),
        **LAST_TURN,
    )
    table.choose("prussia", "play rheinsberg", "half 1")
    assert advice(table)[0].reasons[0].startswith("Friedrich takes 10")


def test_hard_does_not_bid_a_card_that_is_sure_to_be_lost():
    rivals = {power: {"saved": [card]} for power, card in (("austria", "9s"), ("prussia", "9h"))}
    table = turn_with(
        "platoon_fire", crisis=CRISIS_OVER[:2], france={"hand": ["8c"]}, **rivals, **LAST_TURN
    )
    table.choose("prussia", "pass")
    assert replace(table.bot_task("france"), level="hard", effort=0.1).think() == "pass"
