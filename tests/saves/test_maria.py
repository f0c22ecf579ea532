"""Stored games and typed positions of Maria."""

import re
from pathlib import Path

import pytest
import tomli_w

from engine.core.errors import BadInputError
from saves.store import open_game, write_game
from tests.engine.maria.shipped import INTRO
from tests.saves.games import ODD_VALUES, SAMPLES, everything, play

PAGE = (Path(__file__).parents[2] / "docs" / "maria-positions.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r'```toml\n(scenario = "maria-intro".*?)```', PAGE, re.DOTALL)
GAME_KEYS = (
    *("turn", "stage", "phase", "only_listed", "markers", "question_marks", "hussars", "cards"),
    *("markers_by_turn", "troops_by_turn", "shuffles"),
)
POWER_KEYS = ("hand", "trains", "generals", "known", "ruled_out")
GENERAL_KEYS = ("at", "troops", "face_down", "commands")
CARD_KEYS = ("pile", "discards", "decks_used", "reshuffled")


@pytest.fixture
def opened(tmp_path):
    def from_text(text):
        path = tmp_path / "position.toml"
        path.write_text(text, encoding="utf-8")
        return open_game(path)

    return from_text


@pytest.fixture
def typed(opened):
    return lambda lines: opened(f'scenario = "maria-intro"\n[position]\n{lines}').table


def test_a_stored_game_opens_in_the_middle_of_a_battle():
    table = open_game(SAMPLES / "maria-mid-battle.toml").table
    view = table.view(["austria"])

    assert (table.notices, table.holders["france"]) == ([], "random")
    assert table.option_ids("austria") == ("play 8d", "pass")
    assert (view.battle.scores, view.fortresses["breslau"].question) == ((-2, 3, 1), "prussia")
    assert (view.pieces["friedrich"].troops, view.pieces["schwerin"].troops) == (4, None)
    assert table.view(["prussia"]).pieces["schwerin"].troops == 6
    assert play(table).result


def test_a_game_for_two_from_before_a_rule_correction_keeps_its_end_and_its_chart():
    table = open_game(SAMPLES / "maria-before-a-rule-correction.toml").table
    view = table.view()

    assert (table.result.winner, table.person_at("france")) == ("austria", ("france", "prussia"))
    assert view.markers_by_turn["prussia"] == (2, 2, 2, 2, 2, 2, 2, 3, 3)
    assert view.troops_by_turn["france"] == (13, 13, 13, 14, 14, 14, 14, 10, 6)


def test_a_typed_position_has_what_was_typed_and_the_rest_as_at_set_up():
    table = open_game(SAMPLES / "maria-typed-position.toml").table
    view = table.view(table.game.seats)

    assert (view.turn, view.phase, table.to_act) == (2, "movement", ("prussia",))
    assert (view.forces["ohlau"].pieces, view.forces["ohlau"].troops) == (
        ("friedrich", "schwerin"), 12
    )  # fmt: skip
    assert view.pieces["khevenhueller"].city == "koeniggraetz"
    assert view.pieces["traun"].city == INTRO.board.ids[INTRO.by_id["traun"].start]
    assert (view.fortresses["breslau"].controller, view.targets["prussia"].markers) == (
        "prussia",
        3,
    )
    assert {"10d", "7d", "4s", "reserve"} <= set(view.powers["prussia"].hand)
    assert [each.hand_size for each in view.powers.values()] == [2, 5, 9, 3, 5]


@pytest.mark.parametrize(
    ("number", "offered"), list(enumerate(["move friedrich", "play 5d", "subsidy"]))
)
def test_each_example_in_the_docs_plays_to_the_end_and_is_saved(opened, number, offered):
    assert len(EXAMPLES) == 3
    game = opened(EXAMPLES[number])
    assert offered in game.table.option_ids(game.table.to_act[0])
    assert play(game.table).result
    write_game(game)
    assert everything(open_game(game.path).table) == everything(game.table)


def test_the_docs_name_every_key_and_piece():
    keys = (*GAME_KEYS, *POWER_KEYS, *GENERAL_KEYS, *CARD_KEYS, *INTRO.by_id)
    assert [key for key in keys if f"`{key}`" not in PAGE] == []


def test_names_need_no_accents_or_capitals(typed):
    view = typed(
        'Bavaria.generals.TORRING = "munchen"\n'
        'austria.generals."Karl von Lothringen" = "Brunn"\n'
        'austria.generals.Batthyany = "Olmutz"'
    ).view()
    cities = [view.pieces[name].city for name in ("toerring", "karl", "batthyany")]
    assert cities == ["muenchen", "bruenn", "olmuetz"]


def test_the_typed_top_of_the_pile_is_not_dealt_into_hands_that_are_left_out(typed):
    table = typed(
        'stage = "austria"\naustria.hand = 0\ncards.pile = ["2s", "3s", "4s", "5s", "6s"]'
    )
    assert table.view(["austria"]).powers["austria"].hand == ("2s", "3s", "4s", "5s", "6s")


def test_a_number_in_a_hand_stands_for_unknown_cards(typed):
    powers = typed('france.hand = 40\nsaxony.hand = [2, "7h", 1]').view(["prussia"]).powers
    assert (powers["france"].hand_size, powers["saxony"].hand_size) == (40, 4)
    assert "7h" in powers["saxony"].hand


def test_what_is_known_of_troops_can_be_typed(typed):
    table = typed(
        'prussia.generals = {friedrich = {at = "Berlin", troops = 7}, schwerin.troops = 3, '
        'leopold.troops = 4}\nprussia.known = {leopold = [4, 4]}\nprussia.ruled_out = ["824"]'
    )
    friedrich = table.view().pieces["friedrich"]
    assert (friedrich.least, friedrich.most) == (2, 7)


BOTH_COMMAND = (
    'prussia.generals.friedrich = {at = "Berlin", commands = true}\n'
    'saxony.generals.rutowski = {at = "Berlin", commands = true}'
)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('austria.generals.karl = "Wein"', r"austria\.generals\.karl\.at: unknown city 'Wein'"),
        ('austria.generals.karl = "Paris"', "unknown city 'Paris'"),
        ('austria.trains = ["Konigratz"]', r"austria\.trains: .*Did you mean 'koeniggraetz'"),
        ('austria.generals = {karl = "Wien", traun = "Wien", neipperg = "Wien"}',
         r"neipperg\.at: Karl and Traun stand on Wien.* three generals \(M8\.6\)"),
        ("austria.generals.karl.troops = 9", r"karl\.troops: .* from 1 to 8, not 9"),
        ("austria.generals.karl.troops = 0", r"karl\.troops: .* from 1 to 8, not 0"),
        ('austria.generals.karl = {at = "eliminated", troops = 3}', r"karl: .* no troops.*M9\.2"),
        ('austria.generals.karl = {at = "eliminated", face_down = true}', r"karl: .* no facing"),
        ('austria.generals.friedrich = "Wien"', "unknown Austrian general 'friedrich'"),
        ('austria.generals = {Karl = "Wien", karl = "Prag"}', "'karl' is given twice"),
        ('austria.generals.karl = "Wien"\nsaxony.trains = "Wien"', r"trains: Karl stands on Wien"),
        ('france.generals.broglie = "Prag"\nprussia.generals.leopold = "Prag"', "not co-operate"),
        ('austria.trains = ["Wien", "Wien"]', r"austria\.trains: .*M8\.6"),
        ('saxony.trains = ["Wien", "Prag"]', r"saxony\.trains: Saxony has only 1 train"),
        ("france.generals.broglie.commands = true", r"broglie\.commands: .*M8\.8"),
        (BOTH_COMMAND, r"friedrich\.commands: a stack has only one commander"),
        ('markers.Ohlau = "prussia"', r"markers\.ohlau: Ohlau is not a fortress"),
        ('markers.Breslau = "france"', r"markers\.breslau: .*Prussian or Austrian"),
        ('markers.Prag = "bavaria"', r"markers\.prag: .*M1\.6"),
        ('markers.Dresden = "france"', r"markers\.dresden: .*M12\.5"),
        ('question_marks.Prag = "france"', r"question_marks\.prag: .*only in its own stage"),
        ('phase = "combat"\nquestion_marks.Berlin = "france"', "no enemy of France controls it"),
        ('hussars = ["Wien", "Prag", "Brünn"]', "hussars: Austria has only 2"),
        ('hussars = ["Wien"]\naustria.generals.karl = "Wien"', "hussars: Wien already holds"),
        ("turn = 10", "turn: .* from 1 to 9"),
        ('turn = 9\nstage = "winter"', "stage: no winter follows turn 9"),
        ('turn = 2\nstage = "setup"', "stage: the set-up comes before turn 1"),
        ('stage = "hussars"\nphase = "combat"', "phase: only an action stage has phases"),
        ('stage = "setup"\naustria.generals.karl.troops = 3', "karl: at set-up"),
        ("austria.known.karl = [1, 8]", r"austria\.known: at set-up"),
        ('france.hand = ["11h"]', r"france\.hand: unknown card '11h'"),
        ('france.hand = ["7h/5"]', r"france\.hand: the deck in '7h/5'"),
        ('france.hand = ["7h/1"]\ncards.pile = ["7h/1"]', r"cards\.pile: .*more often"),
        ('france.hand = 152\ncards.pile = "7h"', r"france\.hand: too few cards"),
        ("austria.generals.karl.troops = 3\naustria.known.karl = [4, 8]", "not bounds on 3"),
        ('turn = 1\naustria.known."\\u001b[2J" = [1, 8]', r"known: unknown Austrian general"),
        ("turn = 2\ntroops_by_turn.france = [14, 14]", "one count for each finished turn"),
        ("austria.genrals = {}", "Did you mean 'generals'"),
    ],
)  # fmt: skip
def test_a_position_that_cannot_be_is_refused_with_the_entry_and_the_cause(typed, lines, message):
    with pytest.raises(
        BadInputError, match=rf"position\.toml: line \d+: position.*{message}"
    ) as caught:
        typed(lines)
    assert str(caught.value).isprintable()


ENTRIES = [
    *((key,) for key in (*GAME_KEYS, "austria")),
    *((key, "prag") for key in ("markers", "question_marks")),
    *((key, "france") for key in ("markers_by_turn", "troops_by_turn")),
    *(("cards", key) for key in CARD_KEYS),
    *(("austria", key) for key in POWER_KEYS),
    *(("austria", key, "karl") for key in ("generals", "known")),
    *(("austria", "generals", "karl", key) for key in GENERAL_KEYS),
]


@pytest.mark.parametrize("entry", ENTRIES, ids=".".join)
def test_an_odd_value_for_any_key_gives_a_game_that_saves_or_names_the_entry(opened, entry):
    refused = 0
    for value in ODD_VALUES:
        for key in reversed(entry):
            value = {key: value}
        position = {"turn": 2, "phase": "movement", **value}
        try:
            game = opened(tomli_w.dumps({"scenario": "maria-intro", "position": position}))
        except BadInputError as error:
            refused += 1
            assert ".".join(("position", *entry)) in str(error)
            continue
        play(game.table, 8)
        write_game(game)
        assert everything(open_game(game.path).table) == everything(game.table)
    assert refused
