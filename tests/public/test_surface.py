"""Programs written against a release keep working. A failure here is a broken promise."""

import re
import tomllib
from dataclasses import asdict
from json import dumps, loads

import pytest

from engine.scenarios import SCENARIOS
from saves.store import open_game
from tests.public.surface import offered, promised
from tests.saves.games import LATER_SAMPLES
from tests.saves.stored_games import CORRECTED, FINISHED, MID_DECISION, game_path, stored_games
from tests.terminal import ROOT

PROMISED = promised()
DOCS = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))

VERBS = {
    "ww2": """bottom choose country discard discard_top done draw give_up give_up_top lay lift pass
        play reallocate recover skip space take top use withdraw""",
    "maria": """accept apply attack bid command consent counter discard discard_top displace done
        end explain forage
        hussar march move pass pay peace pick play propose recruit reduce reenter refuse retreat
        return save send shift site skip stop subsidy supply tension to transfer troop trump use
        vote withdraw
        no_combat: no_conquest: no_hussars: one_go: open_supply: spare_trains: subsidy: track:
        vote:""",
}
REPORT = {
    "scenario": str,
    "seed": str,
    "games": int,
    "finished": int,
    "decisions": int,
    "wins": dict,
    "intervals": dict,
    "cpu_seconds": float,
    "cards_never_used": list,
}


@pytest.fixture(scope="module")
def now():
    return offered()


def beyond(some, others):
    found = {heading: words - others.get(heading, set()) for heading, words in some.items()}
    return {heading: sorted(words) for heading, words in found.items() if words}


def test_all_that_was_promised_is_still_there(now):
    assert beyond(PROMISED, now) == {}


def test_nothing_becomes_public_by_accident(now):
    assert beyond(now, PROMISED) == {}, "document it, then: python -m tests.public.surface"


def test_every_promised_flag_key_and_verb_is_documented():
    flags, keys = set(), set()
    for heading, words in PROMISED.items():
        if heading.startswith("casus"):
            flags |= set(re.findall(r"--[a-z-]+", " ".join(words)))
        elif heading.startswith("JSON"):
            keys |= {key for word in words for key in re.findall(r"[a-z_]+", word.split(":")[0])}
    verbs = {verb.rstrip(":") for words in VERBS.values() for verb in words.split()}

    assert [flag for flag in flags if flag not in DOCS] == []
    assert [key for key in (*keys, *REPORT) if f"`{key}`" not in DOCS] == []
    assert [verb for verb in verbs if not re.search(f"`{verb}[` :]", DOCS)] == []


@pytest.mark.parametrize("family", VERBS)
def test_every_verb_is_in_a_stored_game_and_so_must_go_on_playing(family):
    played = set()
    for path in (*stored_games().values(), *LATER_SAMPLES.glob("*-offer.toml")):
        data = tomllib.loads(path.read_text(encoding="utf-8"))
        if SCENARIOS[data["scenario"]].family == family and path.name != CORRECTED:
            for move in data.get("journal", {}).get("moves", []):
                _, verb, *rest = move.split()
                played |= {verb, *(f"{term.split(':')[0]}:" for term in rest if ":" in term)}
    assert played == set(VERBS[family].split())


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_step_prints_the_decision_and_the_whole_view(casus, scenario):
    path = game_path(scenario, MID_DECISION)
    table, step = open_game(path).table, casus("step", path, "--json").json
    seat = table.to_act[0]
    view = table.view(table.person_at(seat) if scenario not in ("prelude", "ww2") else [seat])

    assert set(step) >= {"seat", "prompt", "options", "view", "log", "result", "deal"}
    assert (step["seat"], step["prompt"], step["result"]) == (seat, table.prompt(seat).text, None)
    assert {each["id"] for each in step["options"] if each["label"]} == set(table.option_ids(seat))
    assert step["view"] == loads(dumps(asdict(view)))
    assert set(map(type, step["log"])) == {str}


def test_step_prints_the_result_of_a_finished_game(casus):
    step = casus("step", game_path("ww2+total-war", FINISHED), "--json").json
    assert (step["seat"], step["prompt"], step["options"]) == (None, None, [])
    assert step["result"]["winner"] in ("axis", "allies")
    assert step["result"]["reason"]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_cards_and_simulate_print_their_keys(casus, scenario):
    card_keys = {re.split(r"[:.\[]", word)[0] for word in PROMISED["JSON of a card"]}
    assert all(set(card) == card_keys for card in casus("cards", scenario, "--json").json)

    flags = ["--games", 1, "--jobs", 1, "--seat", "all=random", "--seed", 1, "--json"]
    report = casus("simulate", scenario, *flags).json
    sides = {word[5:] for word in PROMISED[f"scenario {scenario}"] if word.startswith("side:")}
    assert {key: type(report[key]) for key in report} == REPORT
    assert set(report["wins"]) == set(report["intervals"]) == sides


def test_the_exit_status_is_0_for_success_2_for_bad_input_and_1_for_a_failure(casus, tmp_path):
    assert casus("new", "prelude", "game.toml").status == 0
    assert casus("-h").status == casus("step", "--help").status == 0
    for bad in (["nothing"], ["--nothing"], ["cards", "chess"], ["step", "game.toml", "nothing"]):
        ran = casus(*bad)
        assert (ran.status, ran.out, bool(ran.err)) == (2, "", True)
    ran = casus("new", "prelude", tmp_path / "game.toml" / "inside a file.toml")
    assert (ran.status, ran.out, bool(ran.err)) == (1, "", True)
