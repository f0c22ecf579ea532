"""The miner of puzzles, with a search that gives set verdicts."""

import json

import pytest

from engine.bots.analysis import Verdict
from engine.bots.ww2.hard import WW2Analyst
from engine.puzzles.puzzle import Setting
from tests.puzzles.made import BUILD, CUT, made, setting
from tools.puzzles import __main__ as tool
from tools.puzzles import ww2
from tools.puzzles.mining import Miner, flaw


@pytest.mark.parametrize(
    ("leads", "error", "efforts", "is_kept"),
    [
        ([0.02], 0.01, [0.25], False),
        ([0.1, -0.1], 0.01, [0.25, 1], False),
        ([0.1, 0.1, 0.1], 0.01, [0.25, 1, 3], True),
        ([0.1, 0.1, 0.07, 0.1], 0.04, [0.25, 1, 3, 10], True),
        ([0.1, 0.1, 0.07, 0.07], 0.04, [0.25, 1, 3, 10], False),
    ],
)
def test_only_a_lead_that_lasts_makes_a_puzzle(monkeypatch, leads, error, efforts, is_kept):
    asked, seeds = [], set()

    def verdicts(lead):
        found = Verdict(CUT, 0.5 + lead, error), Verdict(BUILD, 0.5, error)
        return sorted(found, key=lambda each: -each.chance)

    def weigh(analyst, game, state, seat, rng, effort):
        asked.append(effort)
        seeds.add(state.seed)
        return verdicts(leads[len(asked) - 1])

    monkeypatch.setattr(WW2Analyst, "weigh", weigh)
    monkeypatch.setattr(ww2, "whole_field", lambda *_: verdicts(0.1))

    assert bool(Miner("ww2", [])._checked(made())) is is_kept
    assert (asked, len(seeds)) == (efforts, len(efforts))


@pytest.mark.parametrize(
    ("hand", "deck", "why"),
    [
        (["pearl_harbor_seized", "mukden_incident"], [], "Pearl Harbor Seized is seldom used"),
        (["hainan_operation", "mukden_incident"], [], "speaks against Hainan Island Operation"),
        ([], ["carrier_akagi"], "only whether to throw a card away"),
    ],
)
def test_a_puzzle_that_teaches_nothing_is_refused(hand, deck, why):
    japan = {"armies": ["japan", "china"], "prelude_hand": hand, "prelude_deck": deck}
    position = {"turn": "japan", "japan": japan}
    best = (f"play {(hand or deck)[0]}",)

    assert why in flaw(made(right=best, setting=Setting("prelude", "japan", position)))
    assert not flaw(made())


def test_the_same_answer_is_not_wanted_again_and_again():
    assert [Miner("ww2", [made()] * count).is_wanted(made()) for count in (1, 2)] == [True, False]


def test_mining_goes_on_after_the_last_whole_line(monkeypatch, tmp_path):
    monkeypatch.setattr(tool, "mine", lambda scenario, found, seed: ([], {"known": len(found)}))
    path = tmp_path / "war.jsonl"
    first = json.dumps({"seed": 1, "found": [made().as_data()]})
    path.write_text(first + '\n{"seed": 2, "fou', encoding="utf-8")

    tool.main(["mine", "ww2", str(path), "--games", "3", "--jobs", "1"])

    games = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    assert [(each["seed"], each["passed"]) for each in games[1:]] == [
        (seed, {"known": 1}) for seed in (2, 3)
    ]


def test_a_shipped_puzzle_keeps_its_number(monkeypatch, tmp_path):
    monkeypatch.setattr(tool, "shipped_puzzles", lambda: {"7": made("7")})
    monkeypatch.setattr("engine.puzzles.__file__", str(tmp_path / "__init__.py"))
    found = [made("", setting=setting(deck=3)).as_data(), made("").as_data()]
    (path := tmp_path / "war.jsonl").write_text(json.dumps({"found": found}) + "\n", "utf-8")

    tool.main(["add", str(path)])

    lines = map(json.loads, (tmp_path / "ww2.jsonl").read_text(encoding="utf-8").splitlines())
    assert [(it["id"], it["position"]["germany"].get("deck")) for it in lines] == [
        ("7", None),
        ("8", 3),
    ]
