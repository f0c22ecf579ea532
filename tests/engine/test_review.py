"""The coach's findings, score and story, with made-up chances."""

from dataclasses import replace

import pytest

from engine.bots.analysis import Verdict
from engine.core.deeds import Deed
from engine.core.events import Line, Weight
from engine.guide.ww2.outbreak import outbreak
from engine.odds import Luck
from engine.review import Analysis, Review
from engine.scenarios import SCENARIOS
from engine.table import Table
from engine.turning_points import Turn, turning_points
from tests.positions import table_at
from tests.tui.positions import german_turn

WW2 = SCENARIOS["ww2"]


@pytest.fixture
def pretend(monkeypatch):
    def set_(**methods):
        for name, method in methods.items():
            monkeypatch.setattr(type(WW2.load_analyst()), name, staticmethod(method))

    return set_


def weighing(best, own, error):
    """Whatever was played has the chance `own`. A card and its place are one gesture."""

    def weigh(game, state, seat, rng, effort, played=()):
        other = next(each for each in game.options(state, seat) if each != played[0])
        run = played[: 2 if played[0].startswith("play ") else 1]
        return [Verdict((other,), best, 0), Verdict(run, own, error)]

    return weigh


def analysed(table, seats=("germany",)):
    analysis = Analysis(Review(table.record(), seats).think())
    while decision := analysis.next_decision:
        analysis.judge(decision, decision.study.think())
    return analysis


def built():
    table = german_turn(hand=["build_army", "sea_battle"], ussr={"armies": ["moscow"]})
    table.choose("germany", "play build_army", "space balkans")
    return table


def test_the_rest_of_a_gesture_is_no_decision_of_its_own(pretend):
    pretend(weigh=weighing(0.6, 0.5, 0.02))
    analysis = analysed(built())
    assert len(analysis.course.decisions) == 2
    assert [each.run for each in analysis.findings] == [("play build_army", "space balkans")]
    assert analysis.progress == 1


@pytest.mark.parametrize(
    ("best", "own", "error", "score", "skill"),
    [
        (0.6, 0.6, 0, 100, 0),
        (0.6, 0.5, 0.11, 100, 0),
        (0.6, 0.5, 0.0999, 99, -0.1),
        (0.502, 0.498, 0.001, 100, 0),
        (0.52, 0.5, 0.01, 72, -0.02),
        (0.6, 0.5, 0.02, 7, -0.1),
        (0.009, 0.006, 0.001, 15, -0.003),
        (0.994, 0.991, 0.001, 12, -0.003),
    ],
)
def test_the_score_goes_by_log_odds_beyond_the_error(pretend, best, own, error, score, skill):
    pretend(weigh=weighing(best, own, error))
    analysis = analysed(built())
    assert (analysis.score, analysis.skill) == (score, pytest.approx(skill))
    change = analysis.story.chances[-1] - analysis.story.start
    assert analysis.skill + analysis.luck == pytest.approx(change)


@pytest.mark.parametrize(
    ("other", "own", "error", "lesson"),
    [
        (0.6, 0.5, 0.02, (False, 0.6, 0.5)),
        (0.5, 0.6, 0.02, (True, 0.6, 0.5)),
        (0.5, 0.6, 0.2, None),
    ],
)
def test_the_lesson_is_a_mistake_or_else_a_choice_that_mattered(pretend, other, own, error, lesson):
    verdicts = [
        Verdict(("discard sea_battle",), other, error if other < own else 0),
        Verdict(("play build_army", "space balkans"), own, error if own < other else 0),
    ]
    pretend(weigh=lambda *_: sorted(verdicts, key=lambda each: -each.chance))
    found = analysed(built()).lesson
    assert (found and (found.is_praise, found.better.chance, found.worse.chance)) == lesson


def test_a_marking_is_one_decision_and_the_same_in_any_order(pretend):
    table = Table.new("ww2", options=["no-prelude"], seed=1)
    first, second, third, fourth, *_ = table.option_ids("germany")
    pretend(
        weigh=lambda *_: [Verdict((first, second, third), 0.6, 0), Verdict((fourth,), 0.4, 0.01)],
        choose=lambda game, state, seat, *_, **__: game.options(state, seat)[0],
    )
    table.choose("germany", third, first, second)
    (finding,) = analysed(table).findings
    assert (finding.was_best, finding.run) == (True, (third, first, second))


@pytest.mark.parametrize("scenario", ["prelude", "maria-prelude", "maria-intro"])
def test_the_coach_gives_a_decision_the_answers_of_its_hint(scenario):
    table = Table.new(scenario, seed=4)
    seat = table.to_act[0]
    hint = replace(table.study(seat), effort=0.03).think()
    table.choose(seat, table.option_ids(seat)[-1])
    study = Review(table.record(), (seat,), 0.03).think().decisions[0].study
    answers = study.think()
    assert answers[: len(hint)] == hint
    assert study.played_among(answers).chance <= hint[0].chance


def test_the_deal_is_what_his_own_cards_were_worth_beside_others(pretend):
    def chance(game, state, seat):
        hand = game.view(state, [seat]).countries[seat].secrets.hand
        return 0.6 if "blitzkrieg" in hand else 0.5

    pretend(chance=chance)
    deals = [
        Review(german_turn(hand=[card, "sea_battle"]).record(), ("germany",)).think().story.deal
        for card in ("blitzkrieg", "build_army")
    ]
    assert deals[0] - deals[1] == pytest.approx(0.1, abs=0.02)
    assert deals[0] > 0 >= deals[1]


def test_the_analysis_of_a_game_so_far_rests_on_nothing_hidden():
    def told(card):
        table = german_turn(hand=["build_army"], ussr={"armies": ["moscow"], "hand": [card]})
        table.choose("germany", "play build_army", "space balkans")
        analysis = Analysis(Review(table.record(), ("germany",), 0.03).think())
        return analysis.story, analysis.next_decision.study.think()

    assert told("general_winter") == told("build_navy")


def test_a_review_reuses_what_an_earlier_one_measured_unless_that_was_taken_back():
    def story(moves, last, earlier=None):
        table = Table.new("prelude", {"all": "human"}, seed=1)
        for place in [*[0] * moves, last]:
            table.choose(table.to_act[0], table.option_ids(table.to_act[0])[place])
        return Review(table.record(), ("germany",), earlier=earlier).think().story

    earlier, longer = story(2, 0).measures, story(5, 0)
    assert story(5, 0, earlier) == longer
    assert story(0, 1, longer.measures) == story(0, 1)
    assert story(0, 1, longer.measures).measures == story(0, 1).measures
    assert story(5, 0, replace(earlier, chances={0: 0.125})).chances[0] == 0.125


def test_a_lost_game_is_told_by_where_it_was_lost_and_by_whom(pretend):
    def chance(game, state, seat):
        return 0.5 if game.view(state, ()).countries["ussr"].armies else 0.05

    pretend(chance=chance)
    table = german_turn(
        hand=["land_battle"],
        germany={"armies": ["germany", "eastern_europe", "ukraine"]},
        ussr={"armies": ["moscow"]},
    )
    table.choose("germany", "play land_battle", "space moscow")
    while "germany" in table.to_act:
        table.choose("germany", table.option_ids("germany")[-1])
    story = Review(replace(table.record(), resigned=("ussr",)), ("ussr",)).think().story

    assert story.verdict == (
        "The game was lost in round 5, from 50% to 5%, above all in the turns of Germany."
    )
    assert [each.text for each in story.turning_points] == [
        "Soviet Union loses its army in Moscow to Germany"
    ]


def test_the_fall_of_a_home_outranks_greater_changes_by_building():
    view = german_turn().view()

    def turn(before, after, line):
        return Turn(0, 1, "", ("germany",), before, after, Luck(0), (line,), view)

    def lost(place):
        return Line("ussr", Deed.LOSE_PIECE, "", f"loses {place}", place=place, by="germany")

    builds = [
        turn(0.5, 0.42, Line("germany", Deed.PLAY, "", f"builds {each}", Weight.ACTION))
        for each in range(6)
    ]
    turns = [*builds, turn(0.2, 0.19, lost("moscow")), turn(0.19, 0.3, lost("ukraine"))]
    points = turning_points(WW2.game, turns, WW2.game.side_of(["ussr"]))

    # A loss cannot be why the chance rose.
    assert [point.turn for point in points] == [0, 1, 2, 3, 6]


def kaiser(deck):
    """The best Status is worth 20 points, once it is laid."""
    germany = {"prelude_hand": ["kaiser_wilhelm_society", "anschluss"], "hand": [], "deck": deck}
    table = table_at("prelude", turn="germany", germany=germany)
    table.choose("germany", "play kaiser_wilhelm_society", f"lay {deck[0]}", "done")
    return Review(table.record(), ("germany",)).think().story


def test_what_a_search_turns_up_is_the_luck_of_his_cards(pretend):
    def chance(game, state, seat):
        own = game.view(state, [seat]).countries[seat]
        if "kaiser_wilhelm_society" in own.prelude.secrets.hand:
            return 0.5
        return 0.6 if "blitzkrieg" in own.statuses else 0.4

    pretend(chance=chance)
    poor = ["volksturm", *["land_battle"] * 5, *["build_army"] * 4, "blitzkrieg"]
    story = kaiser(poor)
    assert story.turns[0].luck.change == pytest.approx(-0.2 * 10 / 11, abs=0.03)
    assert story.turning_points[0].brief == "Bad luck: Kaiser Wilhelm Society turns up weak cards"


def test_the_turn_that_starts_the_war_is_told_by_its_card_and_who_misses_a_turn(pretend):
    pretend(chance=lambda game, state, seat: 0.6 if state.prelude.tension < 10 else 0.5)
    us = {"prelude_hand": ["battle_of_nanking", "neutrality_acts"]}
    table = table_at("prelude", turn="us", tension=7, us=us)
    table.choose("us", "play battle_of_nanking")
    (point,) = Review(table.record(), ("germany",)).think().story.turning_points
    assert point.brief == "USA starts the war with Battle of Nanking, before Germany plays again"


@pytest.mark.parametrize(
    ("turns", "words"),
    [
        (12, "early, which tends to suit the Axis: after 12 turns"),
        (18, "Each side had 9."),
        (25, "late, which tends to suit the Allies"),
        (25, "The Axis had one more than the Allies, 13 to 12."),
    ],
)
def test_whom_the_length_of_a_prelude_suited(turns, words):
    assert words in outbreak(turns, total_war=False, as_shipped=True)
    assert "suit" not in outbreak(turns, total_war=False, as_shipped=False)
