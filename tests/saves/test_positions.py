"""Position files, as people type them."""

import re
from pathlib import Path

import pytest
import tomli_w

from engine.core.errors import BadInputError
from engine.ww2.position.cards import CARD_KEYS
from engine.ww2.spaces import IDS
from saves.store import open_game, write_game
from tests.positions import table_at
from tests.saves.games import ODD_VALUES, everything, play

PAGE = (Path(__file__).parents[2] / "docs" / "positions.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
GAME_KEYS = (
    *("phase", "round", "turn", "tension", "score", "tension_by_turn", "scores_by_round"),
    *("has_been_in", "shuffles"),
)
COUNTRY_KEYS = ("armies", "navies", "pieces", "has_battled", *CARD_KEYS)


@pytest.fixture
def typed(tmp_path):
    def opened(text):
        path = tmp_path / "position.toml"
        path.write_text(text, encoding="utf-8")
        return open_game(path)

    return opened


@pytest.mark.parametrize(("number", "seat"), list(enumerate(["ussr", "ussr", "uk", "germany"])))
def test_each_example_in_the_docs_plays_to_the_end_and_is_saved_with_its_log(typed, number, seat):
    assert len(EXAMPLES) == 4
    game = typed(EXAMPLES[number])
    assert game.table.view().turn == seat
    assert play(game.table).result
    write_game(game)
    assert everything(open_game(game.path).table) == everything(game.table)


def test_the_docs_name_every_key_and_space():
    assert [key for key in (*GAME_KEYS, *COUNTRY_KEYS, *IDS) if f"`{key}`" not in PAGE] == []


def test_what_is_typed_is_there_and_the_rest_is_dealt_the_same_every_time(typed):
    table = typed(EXAMPLES[0]).table
    view = table.view(["ussr"])
    germany, ussr = view.countries["germany"], view.countries["ussr"]
    assert (view.round, view.score) == (4, {"axis": 21, "allies": 17})
    assert set(germany.armies) == {"germany", "eastern_europe", "ukraine"}
    assert germany.statuses == ("blitzkrieg",)
    assert view.countries["japan"].armies == ("japan",)
    assert {"land_battle", "build_army"} <= set(ussr.secrets.hand)
    assert (ussr.hand_size, ussr.responses) == (7, 1)
    assert set(table.holders.values()) == {"human"}
    assert everything(typed(EXAMPLES[0]).table) == everything(table)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('uk.armies = ["North Sea"]', r"position\.uk\.armies: the North Sea is a sea.*B13"),
        ('uk.navies = ["India"]', r"uk\.navies: India is land.*B13"),
        ('germany.armies = "Ukraine"\nussr.armies = "ukraine"', "enemies never share a space"),
        ('uk.armies = ["India", "india"]', "named twice"),
        ('ussr.navies = ["Baltic", "Black Sea"]', r"ussr\.navies: .* only 1 navy \(B14\)"),
        ('germany.hand = "Blitzkrieg"\ngermany.table = "Blitzkrieg"', "only 1 copy of Blitzkrieg"),
        ("italy.hand = 60", r"italy\.hand: Italy has too few cards"),
        ("italy.deck = 1\nitaly.discards = 1", "unaccounted for"),
        ('uk.hand = ["Blitzkrieg"]', "Blitzkrieg is a card of Germany"),
        ('germany.hand = ["Anschluss"]', "cannot be in this pile"),
        ('germany.responses = ["Blitzkrieg"]', "cannot be in this pile"),
        ('germany.table = ["Build Army"]', "does not stay on the table"),
        ('germany.hand = ["Blitzkreig"]', "Did you mean 'Blitzkrieg'"),
        ('germany.armies = ["Eastern Eurpoe"]', "Did you mean 'Eastern Europe'"),
        ('germany.armys = ["Germany"]', r"position\.germany: .*Did you mean 'armies'"),
        ("germny.hand = 3", "Did you mean 'germany'"),
        ('turn = "Itly"', r"position\.turn: .*Did you mean 'italy'"),
        ("uk.hand = 3\nBritain.hand = 4", "'uk' is given twice"),
        ("round = 21", "from 1 to 20"),
        ("tension = 10", "from 0 to 9"),
        ("tension_by_turn = [-1]", "tension_by_turn: expected whole numbers from 0"),
        ("round = 2\nscores_by_round = {axis = [10000], allies = [1]}", "from -9999 to 9999"),
        ("round = 2\nscores_by_round = {axis = [1]}", "one score for each finished round"),
        ("round = 2\nuk.prelude_hand = 1", "the Prelude is over"),
        ('uk.has_battled = ["us"]', "on the same team"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_the_entry_and_the_cause(typed, lines, message):
    with pytest.raises(BadInputError, match=rf"position\.toml: .*{message}"):
        typed(f'scenario = "ww2"\n[position]\n{lines}')


def test_the_position_must_fit_the_scenario():
    with pytest.raises(BadInputError, match="stops before the war"):
        table_at("prelude", round=2)
    with pytest.raises(BadInputError, match="no Prelude"):
        table_at("ww2", options=["no-prelude"], germany={"armaments": ["Westwall"]})


ENTRIES = [
    *((key,) for key in (*GAME_KEYS, "germany")),
    *((key, "axis") for key in ("score", "scores_by_round", "has_been_in")),
    *(("germany", key) for key in COUNTRY_KEYS),
]


@pytest.mark.parametrize("entry", ENTRIES, ids=".".join)
def test_an_odd_value_for_any_key_gives_a_game_that_saves_or_names_the_entry(typed, entry):
    refused = 0
    for phase in ("prelude", "war"):
        for value in ODD_VALUES:
            for key in reversed(entry):
                value = {key: value}
            try:
                game = typed(
                    tomli_w.dumps({"scenario": "ww2", "position": {"phase": phase, **value}})
                )
            except BadInputError as error:
                refused += 1
                assert f"position.{entry[0]}" in str(error)
                continue
            play(game.table, 8)
            write_game(game)
            assert everything(open_game(game.path).table) == everything(game.table)
    assert refused
