"""`--deal`, `--daily` and the `deal` of `casus step`."""

import json

import pytest

from engine.practice.deal import code_of, deal_of_day
from saves.folders import boxes_folder
from saves.settings import BoxChoice, Settings, store_settings
from saves.store import open_game
from tui.play.daily import today

CODE = "N0ZM4-T9F6G"
CLUB = 'game = "ww2"\n[cards.long_march]\ntension = 1\n'


def test_a_new_round_tells_its_code_and_the_code_makes_the_same_save(casus, tmp_path):
    first, second = tmp_path / "first.toml", tmp_path / "second.toml"
    casus("new", "prelude", first, "--seat", "all=easy", "--seat", "japan=human", "--total-war")
    report = json.loads(casus("step", first, "--json").out)
    assert casus("new", "prelude", second, "--deal", report["deal"].lower()).status == 0
    assert json.loads(casus("step", second, "--json").out) == report


def test_a_round_between_people_has_none(casus, tmp_path):
    casus("new", "prelude", path := tmp_path / "game.toml")
    assert json.loads(casus("step", path, "--json").out)["deal"] is None
    assert open_game(path).table.record().seed.bit_length() > 80


@pytest.mark.parametrize(
    "words", ["--seed 1", f"--deal {CODE}", "--deal n0zm4 t9f6g", f"ww2 --as germany --deal {CODE}"]
)
def test_a_seed_and_its_code_give_one_deal(launch, words):
    table = launch("practice", *words.split()).game.table
    assert (table.record().seed, code_of(table)) == (1, CODE)


def test_a_friends_settings_and_box_change_nothing(launch):
    boxes = {"ww2": BoxChoice(rules={"prelude_passing": True})}
    own = {"practice_seat": "us", "practice_bots": "easy", "practice_total_war": True}
    store_settings(Settings(boxes=boxes, **own), [*own, "boxes"])
    for words, code in ((["--deal", CODE], CODE), (["--daily"], deal_of_day(today()).code)):
        table = launch("practice", *words).game.table
        assert (code_of(table), bool(table.box), table.options) == (code, False, frozenset())


def test_a_code_made_with_a_box_finds_it_or_says_so(casus, launch, tmp_path):
    (club := tmp_path / "club.toml").write_text(CLUB, encoding="utf-8")
    code = code_of(launch("practice", "--box", club).game.table)
    assert "made with another box" in casus("practice", "--deal", code).err
    assert "made without a box" in casus("practice", "--deal", CODE, "--box", club).err
    assert code_of(launch("practice", "--deal", code, "--box", club).game.table) == code
    boxes_folder().mkdir(parents=True)
    (boxes_folder() / "a_broken_one.toml").write_text("game = [", encoding="utf-8")
    (boxes_folder() / "ours.toml").write_text(CLUB, encoding="utf-8")
    assert launch("practice", "--deal", code).game.table.box.title == "ours"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("practice --deal N0ZM4-T9FG6", "the code 'N0ZM4-T9FG6' is mistyped"),
        ("practice --deal N0ZM4", "it has 5 characters"),
        (f"practice maria --deal {CODE}", "a round of prelude, not of maria-prelude"),
        (f"practice --deal {CODE} --as uk", "--as: this deal is played as Germany"),
        (f"practice --deal {CODE} --total-war", "--total-war: this deal is played without it"),
        (f"practice --deal {CODE} --seed 1", "leave out --seed"),
        (f"practice --daily --deal {CODE}", "leave out --deal"),
        ("practice maria --daily", "a round of prelude"),
        (f"new ww2 game.toml --deal {CODE}", "a round of prelude, not of ww2"),
        (f"new prelude game.toml --deal {CODE} --players 2", "leave out --players"),
        (f"new prelude game.toml --deal {CODE} --seat uk=human", "leave out --seat"),
    ],
)
def test_what_does_not_fit_a_deal_is_refused(casus, words, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ran = casus(*words.split())
    assert (ran.status, ran.out, (tmp_path / "game.toml").exists()) == (2, "", False)
    assert cause in ran.err
