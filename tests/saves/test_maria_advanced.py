"""Stored games and typed positions of Maria's advanced game."""

import re

import pytest
import tomli_w

from engine.core.errors import BadInputError
from saves.store import open_game, write_game
from tests.engine.maria.shipped import ADVANCED, BOXES, POLITICAL_CARDS
from tests.saves.games import ODD_VALUES, SAMPLES, everything, play
from tests.saves.test_maria import PAGE

GAME_KEYS = (
    *("tracks", "saxony_is", "saxony_has_acted", "peace", "reduced", "italy", "emperor"),
    *("electors", "politics", "deals", "offers", "offers_made", "proposed"),
)
POLITICS_KEYS = (
    *("deck", "gone", "trump", "last_victor", "election_due", "shown", "draws_less", "sent_away"),
)
POWER_KEYS = ("saved", "seen", "victories", "set_aside", "winter_scores")
DEAL_KEYS = ("terms", "last_turn", "number", "by", "to", "ends")


def opened(folder, text):
    path = folder / "position.toml"
    path.write_text(text, encoding="utf-8")
    return open_game(path)


def test_a_stored_game_opens_in_the_middle_of_the_bidding_with_its_deal_and_offer():
    table = open_game(SAMPLES / "maria-advanced-mid-bid.toml").table
    view = table.view(["france"])
    bidders = view.politics.bidders

    assert (table.notices, table.to_act, table.to_answer) == ([], ("pragmatic",), ("prussia",))
    assert [(each.laid, each.card) for each in bidders.values()][:2] == [(True, None), (True, "3d")]
    assert [term.id for term in view.deals[0].terms] == [
        "subsidy:pragmatic:austria:2", "no_combat:austria:prussia"
    ]  # fmt: skip
    table.choose("pragmatic", "pass")
    table.choose("austria", "bid 5h")
    assert table.view().politics.calling == ("prussia", "austria", "pragmatic")


def test_a_stored_finished_game_for_two_opens_with_its_winter_scores():
    table = open_game(SAMPLES / "maria-advanced-finished.toml").table
    pools = table.view().pools

    assert table.person_at("austria") == ("austria", "pragmatic")
    assert pools["france"].winter_scores == (6, 4, 5, 10)
    assert table.result.reason.startswith("The attacker wins on winter scores: France")


def test_a_typed_position_has_what_was_typed_and_the_rest_as_at_set_up():
    table = open_game(SAMPLES / "maria-advanced-typed-position.toml").table
    view = table.view(table.game.seats)

    assert "trump hearts" in table.option_ids("austria")
    assert [card.id for card in view.politics.offered] == ["bourbon_envoys", "carteret"]
    assert (view.saxony, view.powers["france"].income, view.kept_boxes) == ("neutral", 4, ())
    assert [pool.left for pool in view.pools.values()] == [9, 9, 4, 7]
    assert (view.politics.bidders["austria"].influence, view.deals[0].last_turn) == (4, 6)


def test_the_example_in_the_docs_plays_on_and_is_saved(tmp_path):
    [example] = re.findall(r'```toml\n(scenario = "maria"\n.*?)```', PAGE, re.DOTALL)
    game = opened(tmp_path, example)
    assert "bid 9c" in game.table.option_ids("prussia")
    play(game.table, 150)
    write_game(game)
    assert everything(open_game(game.path).table) == everything(game.table)


def test_the_docs_name_every_key_piece_box_and_political_card():
    keys = (*GAME_KEYS, *POLITICS_KEYS, *POWER_KEYS, *DEAL_KEYS)
    names = (*keys, *ADVANCED.by_id, *(box.id for box in BOXES), *POLITICAL_CARDS)
    assert [name for name in names if f"`{name}`" not in PAGE] == []


ENTRIES = [
    *((key,) for key in GAME_KEYS),
    *(("politics", key) for key in POLITICS_KEYS),
    *(("france", key) for key in POWER_KEYS),
    *(("offers", 1, key) for key in DEAL_KEYS),
    ("tracks", "italy"),
    ("electors", "mainz"),
    ("politics", "shown", "france"),
]


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: ".".join(map(str, entry)))
def test_an_odd_value_for_any_key_gives_a_game_that_saves_or_names_the_entry(tmp_path, entry):
    refused = 0
    for value in ODD_VALUES:
        for key in reversed(entry):
            value = [{"terms": ["subsidy:france:prussia:1"]} | value] if key == 1 else {key: value}
        position = {"turn": 4, "phase": "movement", **value}
        try:
            game = opened(tmp_path, tomli_w.dumps({"scenario": "maria", "position": position}))
        except BadInputError as error:
            refused += 1
            assert ".".join(map(str, ("position", *entry[:2]))) in str(error)
            assert str(error).isprintable()
            continue
        write_game(game)
        assert everything(open_game(game.path).table) == everything(game.table)
    assert refused
