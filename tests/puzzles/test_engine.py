"""Themes, the judging of an answer, the shipped puzzles, and what a puzzle keeps secret."""

import json
from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import pytest

from engine.bots.analysis import Verdict
from engine.bots.ww2.hard import WW2Analyst
from engine.history import History
from engine.puzzles.answers import Answers
from engine.puzzles.mistakes import Mistakes
from engine.puzzles.puzzle import Puzzle, Setting
from engine.puzzles.shipped import shipped_puzzles
from engine.puzzles.themes import Theme, moral_of
from engine.table import Table
from tests.positions import table_at
from tests.puzzles.made import BUILD, CUT, HAND, MORAL, made, setting
from tests.tui.positions import german_turn, soviet_prelude

PAID = tuple(f"discard {card}" for card in HAND[1:])
IDLE = ("discard sea_battle",)


def moral(table, best, rival):
    return moral_of(table.study(table.to_act[0]), best, rival)


def theme(table, best, rival):
    return moral(table, best, rival).theme


def test_the_themes_of_the_war():
    cutting = Table(setting().record())
    at_the_gates = german_turn(ussr={"armies": ["moscow"]}, uk={"armies": ["western_europe"]})
    blitz = german_turn(laid=["blitzkrieg"])

    assert theme(cutting, CUT, BUILD) is Theme.SUPPLY
    assert theme(cutting, BUILD, IDLE) is Theme.GROUND
    assert theme(cutting, ["play blitzkrieg"], IDLE) is Theme.OTHER
    assert theme(at_the_gates, ["play land_battle", "space western_europe"], IDLE) is Theme.HOME
    assert theme(blitz, CUT, BUILD) is Theme.COMBINATION


def test_a_moral_names_what_the_answer_does():
    at_the_gates = german_turn(ussr={"armies": ["moscow"]}, uk={"armies": ["western_europe"]})
    prelude = soviet_prelude(["t_34", "popular_front"], tension=9)

    assert moral(Table(setting().record()), CUT, BUILD).text == MORAL
    assert moral(at_the_gates, ["play land_battle", "space western_europe"], IDLE).text == (
        "your home was in the enemy's reach, and you would score nothing once it fell"
    )
    assert moral(prelude, ["play t_34"], ["play popular_front"]).text == (
        "a longer Prelude suits the Allies here. With this you leave it at 9, "
        "while Popular Front against Fascism would start the war"
    )


def test_a_cut_that_only_a_second_card_makes_is_a_combination():
    posed = setting(armies=["germany"], table=["bias_for_action"])
    found = moral(Table(posed.record()), ["play build_army", "space eastern_europe"], IDLE)

    assert found == (Theme.COMBINATION, "the point is to set off Bias for Action")


def test_the_themes_of_the_prelude():
    table = soviet_prelude(["t_34", "popular_front"], tension=9)

    assert theme(table, ["play t_34"], ["play popular_front"]) is Theme.TENSION
    assert theme(table, ["discard_top"], ["play t_34"]) is Theme.DIGGING
    assert theme(table, ["play t_34"], ["discard_top"]) is Theme.DIGGING


def test_an_answer_is_whole_once_it_has_its_place():
    answers = Answers(made())

    for card, place in (CUT, BUILD):
        assert not answers.is_whole((card,))
        assert answers.is_whole((card, place))
    assert answers.is_whole(IDLE)
    assert [answers.is_right(each) for each in (CUT, BUILD, IDLE)] == [True, False, False]
    assert [answers.known_loss(each) for each in (BUILD, IDLE)] == [0.12, None]


def test_any_payment_in_any_order_is_right():
    fetched = "take land_battle", *CUT
    hand = [*HAND[1:], "plunder_de"]
    puzzle = made(right=("reallocate", *PAID, *fetched), setting=setting(hand))
    other = "reallocate", "discard plunder_de", *PAID[:0:-1]
    answers = Answers(puzzle)

    assert answers.is_sound
    assert not answers.is_whole((*other, fetched[0]))
    assert answers.is_right((*other, *fetched))
    assert not answers.is_right((*other, *fetched[:2], "space balkans"))


def test_a_piece_may_be_withdrawn_before_the_card_or_lifted_with_it():
    armies = ["germany", "eastern_europe", "russia", "siberia", "mongolia", "china", "scandinavia"]
    answers = Answers(made(right=BUILD, setting=setting(armies=armies), wrong={CUT: 0.1}))
    withdrawn = "withdraw", "lift scandinavia"

    assert answers.is_sound
    assert not answers.is_whole(withdrawn)
    assert answers.is_right((*withdrawn, *BUILD))
    assert not answers.is_right((*withdrawn, BUILD[0], "space ukraine"))


@pytest.mark.parametrize(("chance", "is_as_good"), [(0.58, True), (0.55, False)])
def test_an_unforeseen_answer_is_right_if_it_loses_next_to_nothing(chance, is_as_good):
    own = SimpleNamespace(run=IDLE, chance=chance)
    advice = [SimpleNamespace(run=CUT, chance=0.6), own]

    assert Answers(made()).is_as_good(IDLE, own, advice) is is_as_good


def reasons(monkeypatch, puzzle, played, *found):
    monkeypatch.setattr(WW2Analyst, "weigh", lambda *_: [Verdict(*each, 0.2) for each in found])
    study = Answers(puzzle).study(played)
    return " ".join(study.played_among(study.think()).reasons)


def test_the_stored_verdict_rules_the_words_whatever_a_short_search_finds(monkeypatch):
    twin = CUT[0], "space russia"
    puzzle = replace(made(), right=(CUT, twin))
    found = (BUILD, 0.61), (twin, 0.6), (CUT, 0.6)

    assert "Better than Build Army" in reasons(monkeypatch, puzzle, CUT, *found)
    assert "Worse than Land Battle" in reasons(monkeypatch, puzzle, BUILD, *found)
    assert "Worse than Land Battle" in reasons(monkeypatch, puzzle, BUILD, (BUILD, 0.6))


@pytest.mark.parametrize(("chance", "rank"), [(0.58, "About equal to"), (0.55, "Worse than")])
def test_an_unforeseen_answer_is_told_as_it_is_judged(monkeypatch, chance, rank):
    assert rank in reasons(monkeypatch, made(), IDLE, (CUT, 0.6), (IDLE, chance))


def test_a_reason_names_the_card_that_is_fetched_and_the_home_that_falls(monkeypatch):
    hand = [HAND[0], *HAND[2:], "plunder_de"]
    posed = setting(hand, armies=["germany", "eastern_europe", "russia"])
    posed.position["ussr"]["armies"] = ["ukraine"]
    paid = (f"discard {card}" for card in hand[1:])
    best = "reallocate", *paid, "take build_army", "play build_army", "space moscow"
    puzzle = made(right=best, setting=posed, wrong={CUT: 0.1})

    assert (
        "Worse than reallocating for Build Army: that stops the USSR from scoring "
        "until the Soviet home in Moscow is freed"
    ) in reasons(monkeypatch, puzzle, CUT, (best, 0.6), (CUT, 0.5))


def test_a_setting_is_the_same_whatever_the_others_hold():
    def posed(**ussr):
        own = {"hand": HAND, "deck": 9, "discards": ["plunder_de"]}
        table = table_at("ww2", round=3, germany=own, ussr=ussr)
        record = table.record()
        return Setting.of(record, History(table.game, record, record.start), "germany")

    one = posed(hand=["land_battle", "build_army"], responses=["stalingrad"])
    other = posed(hand=["sea_battle", "build_navy"], responses=["leningrad"])

    assert one.position["ussr"] == other.position["ussr"]
    assert (one.position["ussr"]["hand"], one.position["ussr"]["responses"]) == (2, 1)
    assert (one.position["germany"]["hand"], one.position["germany"]["deck"]) == (HAND, 9)
    assert one.record().seed == 0


def finding(table, loss, error=0.01):
    prompt = table.prompt("germany")
    best = SimpleNamespace(run=CUT, chance=0.6, loss=0.0, prompt=prompt)
    played = SimpleNamespace(run=BUILD, loss=loss, error=error)
    decision = SimpleNamespace(move=0, study=table.study("germany"))
    return SimpleNamespace(best=best, played=played, answers=(best, played), decision=decision)


@pytest.mark.parametrize(("loss", "error", "count"), [(0.1, 0.01, 1), (0.02, 0, 0), (0.1, 0.06, 0)])
def test_only_a_costly_and_clear_mistake_becomes_a_puzzle(loss, error, count):
    table = Table(setting().record(seed=123456789))
    found = finding(table, loss, error)
    table.choose("germany", BUILD[0])

    puzzles = Mistakes.among(table.record(), [found]).think()

    assert [(it.right, it.wrong, it.theme) for it in puzzles] == [
        ((CUT,), {BUILD: loss}, Theme.SUPPLY)
    ] * count
    assert "123456789" not in json.dumps([each.as_data() for each in puzzles])


def test_a_puzzle_is_read_as_it_was_written():
    puzzle = made(setting=setting()._replace(moves=(("germany", CUT[0]),)))

    assert Puzzle.from_data(json.loads(json.dumps(puzzle.as_data()))) == puzzle


def test_an_answer_that_the_rules_forbid_is_noticed():
    assert not Answers(made(right=(CUT[0], "space moscow"))).is_sound
    assert not Answers(replace(made(), setting=setting()._replace(seat="uk"))).is_sound


def test_every_shipped_puzzle_can_be_put_and_answered():
    for puzzle in shipped_puzzles().values():
        answers = Answers(puzzle)
        assert answers.is_sound, puzzle.id
        assert answers.is_whole(answers.best), puzzle.id
        assert not any(map(answers.is_right, puzzle.wrong)), puzzle.id
        assert puzzle.moral or puzzle.theme not in (Theme.TENSION, Theme.SUPPLY, Theme.HOME)


def test_the_shipped_puzzles_are_many_and_varied():
    puzzles = [it for it in shipped_puzzles().values() if it.setting.scenario in ("prelude", "ww2")]
    halves = Counter(each.setting.scenario for each in puzzles)
    seats = Counter((each.setting.scenario, each.setting.seat) for each in puzzles)
    themes = Counter(each.theme for each in puzzles)

    assert (halves["prelude"] >= 100, halves["ww2"] >= 100) == (True, True)
    assert (len(seats), min(seats.values()) >= 8) == (12, True)
    assert (len(themes), min(themes.values()) >= 20, Theme.OTHER in themes) == (7, True, False)
    assert min(Counter(each.difficulty for each in puzzles).values()) >= 40
