"""The tool behind the guide: it finds what is planted in its games, and nothing else."""

import json

import numpy as np
import pytest

from engine.ww2.editions import edition
from tools.guide import __main__ as tool
from tools.guide.cards import turns_of, use_of
from tools.guide.games import self_play
from tools.guide.statistics import mean, standing_out
from tools.guide.trials import trials

CARDS = {card.id: card for deck in edition().prelude_decks for card in deck}
GAMES = np.repeat(np.arange(200), 3)


def hands(rng, count):
    """Each fact is true or false for a whole game."""
    return {n: (rng.random(200) < 0.3)[GAMES].astype(float) for n in range(count)}


def test_only_a_pairing_that_holds_in_both_halves_is_found():
    rng = np.random.default_rng(1)
    facts = hands(rng, 100)
    facts["follower"] = np.where(rng.random(600) < 0.8, facts[0], facts[2])
    in_one_half = facts[1] * (GAMES % 2)
    worths = 4 * facts[0] + 6 * in_one_half + rng.normal(0, 1.5, 200)[GAMES]

    found = standing_out(worths, facts, np.ones((600, 1)), GAMES, 6)

    assert found == {0: pytest.approx(4, abs=0.8)}


def test_the_turns_of_one_game_count_as_one_case():
    values = np.random.default_rng(1).normal(0, 10, 200)
    assert mean(values[GAMES], GAMES) == mean(values)


def test_the_trials_recover_a_true_worth_that_is_twice_the_guides():
    rng = np.random.default_rng(1)
    worths = dict.fromkeys(CARDS, 0.0) | {"anschluss": 10.0, "viet_minh": 10.0}
    deals = ["anschluss", "condor_legion"], ["viet_minh", "war_looms", "peace_for_our_time"]
    wars = []
    for _ in range(200):
        axis, allies = (str(rng.choice(dealt)) for dealt in deals)
        won = 0.5 + 2 * (worths[axis] - worths[allies]) / 100
        plays = [["germany", axis, deals[0], 0], ["uk", allies, deals[1], 0]]
        wars.append({"plays": plays, "won": won, "later": won})
    digging = [{"before": 0.6, "won": 1.0}, {"before": 0.4, "won": 0.0}]

    found = trials({"random": wars, "digging": digging, "tension": digging}, CARDS, worths)

    assert found["checks"]["ranking"] == (10, (20, 0))
    assert found["checks"]["digging"] == (10, (50, 0))
    assert found["checks"]["tension"] == (3.3, (16.7, 0))
    assert (found["wars"], found["misjudgement"]) == (204, 0)


@pytest.mark.parametrize(
    ("card", "use"),
    [
        ("popular_front", "cards"),
        ("invasion_of_albania", "pieces"),
        ("sterling_area", "armament"),
        ("molotov_ribbentrop_pact", "points"),
        ("tientsin_incident", "discards"),
    ],
)
def test_a_cards_use_is_read_from_what_it_does(card, use):
    assert use_of(CARDS[card]) == use


def test_a_turn_of_self_play_weighs_every_card_that_is_not_yet_played():
    turns = turns_of(edition(), [self_play("base", 1, 0)])
    first, second = [turn for turn in turns if turn["seat"] == "germany"][:2]

    assert len(first["worths"]) == 20
    assert first["played"] in first["last_offers"]
    assert first["played"] not in second["worths"]
    assert first["worths"]["truppenfuehrung"] > 0  # A point for nothing.


def test_a_stopped_run_goes_on_where_it_was(tmp_path, monkeypatch):
    played, kept, out = [], tmp_path / "games.jsonl", tmp_path / "figures.toml"
    kinds = {"base": (lambda seed, number: played.append(number) or {"number": number}, 2)}
    monkeypatch.setattr(tool, "KINDS", kinds)
    monkeypatch.setattr(
        tool, "table", lambda games, _: json.dumps([row["number"] for row in games["base"]])
    )
    flags = [str(kept), "--jobs", "1", "--out", str(out), "--preludes"]
    tool.main([*flags, "1"])
    kept.write_text(kept.read_text() + '{"seed": 2, "sea')

    tool.main([*flags, "2"])

    assert played == json.loads(out.read_text()) == [0, 1, 2, 3]
    with pytest.raises(SystemExit, match="its seed is 1, not 2"):
        tool.main([*flags, "2", "--seed", "2"])
