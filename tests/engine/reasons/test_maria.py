"""Maria's reasons name what is certain on the map, whatever the weights make of it."""

from dataclasses import replace

from engine.bots.maria.marching import rivals
from engine.bots.maria.marching.moving import plan_ahead
from engine.review import Analysis, Review
from tests.engine.bots.maria.test_cards import MANY, battle
from tests.engine.maria.games import general, position
from tui.plain.reporter import reporter_for
from tui.widgets import advice as words

EFFORT = 0.02


def studied(table, *played):
    study = replace(table.study("france"), effort=EFFORT, played=played)
    answers = study.think()
    return study.played_among(answers) if played else answers[0]


def told(table, *played):
    return " ".join(studied(table, *played).reasons)


def before_rokitzan(**austria):
    french = {"generals": {"broglie": general("mies", 6)}, "trains": ["haid"], "hand": ["2c", "3c"]}
    austria = {"generals": {"karl": general("rokitzan", 8)}, "trains": [], "hand": 20} | austria
    return position("france", france=french, austria=austria)


def test_a_move_that_forces_a_battle_names_it_with_troops_suits_odds_and_its_price():
    reasons = told(before_rokitzan(), "move broglie", "to pilsen", "stop")

    assert "attacks Karl at Rokitzan (6 troops and 5 in ♣ against 8 troops and perhaps" in reasons
    assert "almost never wins" in reasons
    assert "risks a defeat at Rokitzan, which would cost about" in reasons


def test_a_conquest_and_a_captured_train_are_named():
    table = before_rokitzan(generals={"karl": general("wien")}, trains=["pilsen"])
    reasons = told(table, "move broglie", "to pilsen", "to mies", "stop")

    assert "takes Pilsen and captures the Austrian train" in reasons


def test_a_move_that_wins_the_game_says_so():
    held = ("bruenn", "olmuetz", "eger", "wien", "znaim", "enns", "linz", "krems")
    table = position(
        "france",
        markers=dict.fromkeys(held, "france"),
        france={"generals": {"broglie": general("mies")}, "trains": ["haid"]},
        austria={"generals": {"karl": general("neutra")}, "trains": []},
    )

    assert studied(table).reasons[0].startswith("It wins the game and takes Pilsen")


def test_an_answer_in_a_duel_is_all_the_cards_until_the_right_passes():
    table = battle(["4c", "9c"], MANY, 3, 8)
    best = studied(table, "play 4c", "pass")

    assert best.run == ("play 4c", "pass")
    assert words.title(reporter_for(table).presenter, best).endswith(": play 4♣ › give up")
    assert "gives up 1 behind" in best.reasons[0]
    assert "loses 1 troop and keeps 9 in ♣" in best.reasons[0]


def test_a_transfer_comes_with_the_move_that_parts_the_stack(monkeypatch):
    generals = {"broglie": general("mies", 4), "belle_isle": general("mies", 4)}
    table = position("france", france={"generals": generals, "trains": ["haid"]})

    def with_a_transfer(thought):
        plan = plan_ahead(thought)
        ways = tuple(way for way in plan.ways if way.piece.rank)
        return plan._replace(ways=ways, troops=((ways[0].piece, 6),))

    monkeypatch.setattr(rivals, "plan_ahead", with_a_transfer)
    best, presenter = studied(table), reporter_for(table).presenter

    assert words.steps(presenter, best)[0].startswith("Transfer 2 troops from")
    assert "Transfer" not in words.title(presenter, best)
    table.choose("france", *[each.id for each in best.choices])
    assert table.view(["france"]).pieces[best.choices[1].piece].troops == 6


def test_the_coach_tells_a_lost_battle_as_one_from_the_move_that_forced_it():
    table = before_rokitzan()
    table.choose("france", "move broglie", "to pilsen", "stop", "done", "play 2c")
    while table.view().battle and not table.view().battle.decided:
        seat = table.to_act[0]
        table.choose(seat, table.option_ids(seat)[0])
    analysis = Analysis(Review(table.record(), ("france",), EFFORT).think())
    while decision := analysis.next_decision:
        analysis.judge(decision, decision.study.think())

    assert "Your heaviest defeat was at Rokitzan in turn 1" in analysis.summary()[-1]
    assert "It attacks Karl at Rokitzan" in analysis.summary()[-1]
    assert len([each for each in analysis.findings if each.played.battle]) > 1
    assert len([each for each in analysis.costliest() if each.played.battle]) == 1
