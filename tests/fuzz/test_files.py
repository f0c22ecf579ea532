"""A damaged file gives a clear complaint, or something that can be shown, used and saved again."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache

import pytest
import tomli_w
from hypothesis import assume
from hypothesis import strategies as st

from engine.core.errors import BadInputError
from engine.scenarios import HUMAN, SCENARIOS
from engine.table import Table
from saves.format import dumps, loads
from saves.listing import saved_games
from saves.server.players import dumps_player
from saves.server.tables import dumps_table
from saves.settings import store_settings
from saves.store import OpenGame, new_game
from tests.fuzz.monkey import sitting
from tests.fuzz.mutants import Donors, mutants, parsed
from tests.fuzz.scale import ROLLS, any_of, fuzz
from tests.saves.games import everything, play
from tests.saves.kinds import (
    GAME,
    PLAYER,
    POSITIONS,
    SAVES,
    SETTINGS,
    SMALL_FILES,
    TABLE,
    TABLES,
    THEME,
)

_DRIFTS = 60
_NO_LINE = "text file in UTF|cut short|is empty|newer format|this entry is missing|places: expected"

_RARE = {  # Entries that few stored games have. They need not fit together.
    "ww2": """
[position]
phase = "opening"
round = 20
tension = 9
score = { axis = 90, allies = -5 }
france = { armies = [], navies = "north_sea", air_forces = "western_europe", has_battled = "italy" }
china = { pieces = ["china", "szechuan"], air_forces = "china", has_battled = "japan" }
uk = { hand = 0, deck = 0, responses = 3, armaments = 2, prelude_deck = 0, prelude_hand = 5 }
japan = { hand = 20, deck = 1, bolsters = 1, played = 4, prelude_played = 3, prelude_hand = 0 }
us = { seen_on_top = 4, seen_at_bottom = 3, shown_on_top = 2, shown_in_hand = "build_army" }
italy = { once_played = "build_army", taken_unseen = 2, armies = "moscow", discards = 9 }
""",
    "maria": """
[position]
turn = 12
stage = "winter"
phase = "conquest"
only_listed = true
question_marks = { prag = "france", breslau = "prussia" }
hussars = ["prag", "olmuetz"]
peace = 1
reduced = true
saxony_is = "austria"
saxony_has_acted = true
italy = "france"
emperor = "austria"
proposed = ["france", "france"]
offers = [{ terms = "subsidy:france:prussia:2", last_turn = 12 }]
deals = [{ terms = ["one_go:austria:pragmatic", "vote:prussia:france:france"], last_turn = 12 }]
prelude_turn = 5
tension = 9
envoys = ["prussia", "prussia"]
cards = { decks_used = 4, pile = [], discards = "r", reshuffled = "7h/1 8h/1" }
politics = { election_due = true, draws_less = "france", sent_away = "austria", trump = "hearts" }
france = { hand = 0, trains = [], set_aside = 4, victories = 2, saved = "r", prelude_deck = [] }
prussia = { hand = 60, set_aside = 3, prelude_hand = [], generals.friedrich.commands = true }
austria.generals = { karl.face_down = true, traun = "eliminated", neipperg = "berlin" }
austria.ruled_out = "111111"
""",
}


@pytest.fixture
def damage(start_afresh):
    """Reads mutants of the texts, and gives `use` what was not refused, and a roll of chance."""

    def run(kind, texts, count, use):
        outcomes = Counter()

        @fuzz(count, content=mutants(texts, Donors(texts)), roll=ROLLS)
        def read(content, roll):
            start_afresh()
            found, complaints = kind.read(content)
            for complaint in complaints:
                assert complaint.isprintable() and len(complaint) < 900
                assert re.search(
                    rf"{re.escape(str(kind.path))}: (line \d+: |.*({_NO_LINE}))", complaint
                )
            assert not complaints or kind.path.read_bytes() == content
            outcomes["refused" if complaints else "read"] += 1
            if found is not None:
                use(found, roll)

        read()
        assert len(outcomes) == 2 or outcomes.total() < 20

    return run


def show_and_play(game, roll, moves=10):
    """It is shown to one person who holds every seat, so that no bot is started."""
    table, seats = game.table, game.table.game.seats
    if table.to_act:
        record = replace(table.record(), holders=dict.fromkeys(seats, HUMAN), people=(seats,))
        with sitting(new_game(Table(record))) as player:
            player.press("onbvz"[roll % 5])
            assert player.screen.strip()
    play_and_save(game, roll, moves)


def play_and_save(game, roll, moves=10):
    table, names = game.table, game.table.game.seats
    stock = table.game.inventory(table._history.state)
    for seat in table.to_act:
        assert table.prompt(seat).choices
        task = table.bot_task(seat, level="normal")
        assert table.why_not(seat, task.think()) is None
    assert all(table.view([seat]) for seat in names)
    play(table, moves, roll)
    assert table.game.inventory(table._history.state) == stock
    again = Table(loads(dumps(table.record(), OpenGame(table, game.path).summary())).record)
    assert again.notices == [] or table.notices
    assert everything(again)[::2] == everything(table)[::2]


@cache
def positions_of(scenario):
    """Typed ones, and those of stored games without the moves that led there."""
    stored = (parsed(text) for _, text in SAVES.values())
    kept = ("scenario", "options", "position")
    texts = [tomli_w.dumps({key: data[key] for key in kept}) for data in stored]
    texts += [text for _, text in POSITIONS.values()]
    return [text for text in texts if parsed(text)["scenario"] == scenario]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_positions(scenario, damage):
    damage(GAME, positions_of(scenario), 6, show_and_play)


@st.composite
def drifted(draw, scenario, donors):
    """A position that many small changes, each one accepted, have taken far from any real game."""

    def pick(items):
        return draw(any_of(items))

    data = parsed(pick(positions_of(scenario)))
    record = loads(tomli_w.dumps(data)).record
    position, game = pick(({}, {}, record.position)), SCENARIOS[scenario].game
    for _ in range(_DRIFTS):
        if pick(range(10)):  # A failure shrinks by leaving changes out.
            changed = donors.graft({"position": position}, pick).get("position")
            with suppress(BadInputError):
                game.from_position(record.options, record.seed, changed)
                position = changed
    assume(position)
    return tomli_w.dumps(data | {"position": position})


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_positions_far_from_any_real_game(scenario, start_afresh):
    donors = Donors([*positions_of(scenario), _RARE[SCENARIOS[scenario].family]])

    @fuzz(1, text=drifted(scenario, donors), roll=ROLLS)
    def read(text, roll):
        start_afresh()
        game, complaints = GAME.read(text)
        assert complaints == []
        show_and_play(game, roll, 200)

    read()


def test_saves(damage):
    def use(game, roll):
        [listed] = saved_games()
        assert (listed.error, listed.name) == ("", game.name)
        play_and_save(game, roll)

    damage(GAME, [text for _, text in SAVES.values()], 8, use)


def _texts(kind):
    return [text for each, text in (SMALL_FILES | TABLES).values() if each is kind]


def test_settings(damage):
    def use(settings, roll):
        with sitting() as player:
            player.press("down")
            player.call(player.app.open_new_game)
            player.press("down")
        wanted = replace(settings, pace=(settings.pace + 1) % 5, keys={"undo": "YZ"[roll % 2]})
        if roll % 4 > 1 and (last := settings.new_game):
            wanted = replace(wanted, new_game=replace(last, options=(), people=()))
        has_mistakes = bool(SETTINGS.read_again()[1])
        assert bool(store_settings(wanted)) == has_mistakes
        assert SETTINGS.read_again()[0] == (settings if has_mistakes else wanted)

    damage(SETTINGS, _texts(SETTINGS), 24, use)


def test_themes(damage):
    def use(theme, _):
        with sitting() as player:
            app = player.app
            player.call(lambda: app.change_settings(replace(app.settings, theme="own")))
            player.press("down")
            assert app.look.theme == theme

    damage(THEME, _texts(THEME), 20, use)


@pytest.mark.parametrize("name", ["practice", "lessons"])
def test_progress(name, damage):
    def use(*_):
        with sitting() as player:
            player.press("down", "l")
            assert player.screen.strip()

    kind, text = SMALL_FILES[name]
    damage(kind, [text], 20, use)


def test_a_servers_players(damage):
    def use(found, _):
        assert PLAYER.read(dumps_player(found)) == (found, [])

    damage(PLAYER, _texts(PLAYER), 50, use)


def test_a_servers_tables(damage):
    def use(found, _):
        assert TABLE.read(dumps_table(*found)) == (found, [])

    damage(TABLE, _texts(TABLE), 16, use)
