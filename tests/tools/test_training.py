"""The trainer: its gradients, its targets, and that the net which plays is the one it taught."""

import copy
from copy import deepcopy
from functools import cache
from random import Random

import numpy as np
import pytest
from scipy.sparse import csr_array

from engine.bots.network import Network
from engine.bots.ww2.clock import PATIENCE
from engine.bots.ww2.net import Evaluation, Net, chance_of, shipped_net
from engine.ww2.countries import GERMANY, USSR
from engine.ww2.spaces import spaces
from tests.engine.bots.playing import war
from tools.training import run as training
from tools.training import ww2, ww2_games, ww2_lessons
from tools.training.learner import Learner, Recipe
from tools.training.ww2_gifts import with_a_gift

NAMES = ["always", "a", "b", "c"]
PARTS = csr_array(np.float32([[1, 0, 0, 0], [0, 1, 0.5, 0], [0, 0, -1, 2]]))
POSITIONS = csr_array(np.float32([[1, 1, 0], [1, 0, 1], [1, 1, 1]]))
WANTED = np.float32([[1, 0], [0, -1], [0.5, 0.5]])


def small_learner(steps):
    learner = Learner(Recipe(2, (1.0,), {"a": 0.5}, width=8, second=8, rate=0.01, decay=0))
    learner.rows_of(NAMES)
    for _ in range(steps):
        outputs, backward = learner.forward(POSITIONS, PARTS)
        learner.step(backward(outputs - WANTED))
    return learner


def test_it_learns_a_small_table_and_the_whole_number_net_says_the_same():
    network = Network.from_bytes(small_learner(400).exported())
    parts = [network.part(dict(zip(NAMES, row.tolist(), strict=True))) for row in PARTS.toarray()]

    said = [network.outputs(row @ parts) for row in POSITIONS.toarray()]

    assert np.float32(said) == pytest.approx(WANTED, abs=0.02)


@pytest.mark.parametrize("layer", ["first", "offset", "second", "bias", "last"])
def test_a_slope_is_what_a_small_change_of_the_weights_brings(layer):
    learner = small_learner(30)
    learner.weights = {name: each.astype(float) for name, each in learner.weights.items()}
    moved = copy.deepcopy(learner)
    change = np.random.default_rng(0).normal(0, 1e-6, learner.weights[layer].shape)
    moved.weights[layer] += change

    before, backward = learner.forward(POSITIONS, PARTS)
    gained = ((moved.forward(POSITIONS, PARTS)[0] - before) * WANTED).sum()

    assert (backward(WANTED)[layer] * change).sum() == pytest.approx(gained, rel=0.01)


def targets(strayed):
    facts = {
        "turns_left": [2, 1, 0],
        "prelude_turns": [0, 0, 0],
        "lead": [0, 2, 3],
        "last": [0, 0, 1],
        "strayed": strayed,
        "axis_won": [1, 1, 1],
        "final_lead": [5, 5, 5],
    }
    facts = {name: np.float32(each) for name, each in facts.items()}
    return ww2_lessons.targets(facts, np.float32([1, 4, 3]), np.float32([0.5, 0.6, 0.7]))


def test_a_target_is_what_followed_with_the_far_future_counting_less():
    leads, chances = targets([0, 0, 0])

    trace = ww2_lessons.TRACE
    assert leads[1:] == pytest.approx([3 + PATIENCE * trace * 2, 5])
    assert chances[1:] == pytest.approx([0.7 + trace * 0.3, 1])


def test_nothing_is_learned_across_a_move_made_at_random():
    leads, chances = targets([0, 1, 0])

    assert (leads[0], chances[0]) == pytest.approx((2 + PATIENCE * 2, 0.6))


SHORT_COURSE = ww2.COURSE._replace(plan=training.Plan(batch=1, generation=1, replays=20))


@cache
def trained(folder):
    """One game in each of two generations, the second after a stop."""
    for games in (1, 2):
        run = training.Run.resumed(folder, SHORT_COURSE)
        run.train(games, jobs=1, dask=None)
    return run


def test_a_stopped_run_goes_on_as_if_it_had_not_stopped(tmp_path_factory, tmp_path):
    unbroken = training.Run.resumed(tmp_path, SHORT_COURSE)
    unbroken.train(2, jobs=1, dask=None)

    resumed = trained(tmp_path_factory.getbasetemp() / "training")

    assert resumed.learners["net"].steps == unbroken.learners["net"].steps == 20
    for layer, weights in unbroken.learners["net"].average.items():
        assert np.array_equal(resumed.learners["net"].average[layer], weights)


def test_a_bot_judges_a_position_as_the_trainer_does(tmp_path_factory):
    run = deepcopy(trained(tmp_path_factory.getbasetemp() / "training"))
    game = ww2_games.SelfPlay(shipped_net(), seed=6)
    game.play()
    batch = ww2.adopted(run.learners, ww2_games.batch_of([game]))
    net = Net(Network.from_bytes(run.learners["net"].exported()))

    count = len(batch.facts["lead"])
    taught = ww2_lessons.judged(run.learners["net"], batch, np.zeros(count, int), averaged=True)

    judges = [Evaluation(net, each.state, GERMANY, each.clock) for each in game.moments]
    for judge, moment in zip(judges, game.moments, strict=True):
        judge.known = moment.known.get(GERMANY, judge.known)
    said = [chance_of(it.worth(each.state)) for it, each in zip(judges, game.moments, strict=True)]
    assert said == pytest.approx(taught.chances[count:][: len(said)], abs=0.01)


def test_a_gift_that_seems_to_harm_is_drawn_above_its_twin_and_another_is_left_alone():
    facts = {"gift_to": np.float32([0, 0, 1, -1]), "twin_of": np.float32([0, 1, 0, 1])}
    worths = np.float32([10, 10, 7.5, 4] * 2)  # The Axis loses by its gift, and the Allies gain.

    assert ww2_lessons.spurned(facts, worths) == pytest.approx([0.3, 0, -0.3, 0] * 2)


class Draws(Random):
    """Its `random` is fixed."""

    def __init__(self, drawn):
        super().__init__(0)
        self.random = lambda: drawn


def test_a_gift_is_a_card_of_the_deck_on_the_table_or_cover_for_a_threatened_star():
    soviet = {
        "armies": ["moscow", "ukraine"],
        "hand": ["air_power"],
        "deck": ["land_battle", "guards"],
    }
    germany = {"armies": ["germany", "eastern_europe"]}
    state = war("ussr", soviet, germany=germany, options=["total-war"]).bot_task("ussr").state

    laid, covered, nothing = (with_a_gift(state, USSR, Draws(each)) for each in (0, 0.3, 0.9))

    assert [card.id for card in laid.statuses[USSR]] == ["guards"]
    assert (covered.board.air[USSR], covered.hands[USSR]) == (spaces("ukraine"), ())
    assert (nothing, state.statuses[USSR], state.board.air[USSR]) == (None, (), 0)
