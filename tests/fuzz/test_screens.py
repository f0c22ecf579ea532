"""Random keys, clicks, pastes and resizes never raise, on any screen, and leave the game whole."""

from contextlib import closing
from random import Random

import pytest
from hypothesis import strategies as st

from engine.table import Table
from saves.folders import saves_folder
from saves.settings import Settings, store_settings
from tests.fuzz.moments import GAMES, moments, seated
from tests.fuzz.monkey import EXTREME, PLAYABLE, Sitter, act, follow, gestures, sitting
from tests.fuzz.scale import ROLLS, any_of, fuzz, seeds
from tests.tui.player import AT_ONCE, Player
from tests.tui.routes import ROUTES, STORED, command, kinds_of_screen, lesson, stored, war
from themes import THEMES
from tui.local_app import LocalApp
from tui.play.keys import numbered
from tui.training.course import LESSONS

TERMS = ["xterm-direct", "xterm-256color", "xterm", "linux", "vt100"]
USUAL = Settings(pace=AT_ONCE, practice_bots="random")


def desks(paces=(AT_ONCE, AT_ONCE, 2, 0)):
    """A terminal, its size, and settings."""
    settings = st.builds(
        Settings,
        theme=st.sampled_from(THEMES),
        ascii=any_of((False, False, False, False, True)),
        pace=any_of(paces),
        confirmations=any_of((True, True, False)),
        practice_bots=st.just("random"),
    )
    return st.tuples(st.sampled_from(TERMS), st.sampled_from(PLAYABLE), settings)


@pytest.fixture
def sit_at(start_afresh, monkeypatch):
    """`start` gives the words of a command, or a table."""

    def sit(start, desk=("xterm-256color", (80, 24), USUAL)):
        term, size, settings = desk
        start_afresh()
        monkeypatch.setenv("TERM", term)
        store_settings(settings)
        given = start()
        return sitting(command(*given) if isinstance(given, tuple) else given, size)

    return sit


def test_every_screen(sit_at):
    def try_route(route, desk, size, waits, done):
        start, *steps = ROUTES[route]
        with sit_at(start, desk) as player:
            follow(player, steps)
            reached.add(type(player.app.top))
            for _ in range(waits):
                player.let_pass()
            player.resize(*size)
            player.resize(*desk[1])
            for gesture in done:
                act(player, *gesture)
            player.check_game()

    reached = set()
    for route in ROUTES:
        strategies = {"size": any_of(EXTREME), "waits": st.integers(0, 8), "done": gestures(15)}
        fuzz(1, route, desk=desks([AT_ONCE]), **strategies)(try_route)(route)

    assert kinds_of_screen(server=False) <= reached, "a screen has no route"


@pytest.mark.parametrize("game", GAMES)
@fuzz(1, desk=desks(), seed=any_of(seeds(1)), roll=ROLLS, done=gestures(40))
def test_a_table_at_any_kind_of_decision(sit_at, game, desk, seed, roll, done):
    rng = Random(roll)
    with sit_at(lambda: seated(rng.choice(moments(game, seed)), rng), desk) as player:
        for gesture in done:
            act(player, *gesture)
        player.check_game()


@fuzz(
    2,
    desk=desks(),
    game=any_of(GAMES),
    moment=st.sampled_from(("mid-decision", "finished")),
    done=gestures(30),
)
def test_a_replay(sit_at, desk, game, moment, done):
    name = f"{game}.{moment}"
    with sit_at(lambda: ("replay", stored(name)), desk) as player:
        replay = player.app.top
        for gesture in done:
            if player.app.screens[0] is replay:
                act(player, *gesture)
    assert (saves_folder() / f"{name}.toml").read_bytes() == (STORED / f"{name}.toml").read_bytes()


@pytest.mark.parametrize("name", [each.id for each in LESSONS])
@fuzz(1, desk=desks(), done=gestures(12))
def test_a_lesson(sit_at, name, desk, done):
    with sit_at(lesson(name), desk) as player:
        for gesture in done:
            act(player, *gesture)
        player.check_game()


class RunningPlayer(Player):
    turn_wheel, let_pass = Sitter.turn_wheel, Player.settle


@fuzz(1, done=gestures(50))
def test_with_real_timers_and_workers(start_afresh, monkeypatch, done):
    start_afresh()
    monkeypatch.setattr(LocalApp, "leave", LocalApp.go_home)
    table = Table.new("ww2", {"all": "easy", "germany": "human"}, seed=1)
    with closing(RunningPlayer(table)) as player:
        for size in ((1, 1), (500, 200), (80, 24)):
            player.resize(*size)
        player.press("enter")
        for gesture in done:
            act(player, *gesture)
        assert not player.app._exit
    assert table.record().journal


# Faults that the long form has found


def test_the_palette_opens_where_a_list_has_no_digit(sit_at):
    with sit_at(war) as player:
        table = player.app.top
        keys = table.keys
        table.keys = lambda: [numbered(0, print, "card"), *keys()]

        player.press(":")

        assert player.app.screens[:-1] == [table]
        assert player.app.top.takes_text


def test_a_deal_offered_in_a_lesson_is_refused(sit_at):
    with sit_at(lesson("bidding")) as player:
        player.press("enter")
        session, offer = player.sessions[-1], "propose france 5 no_combat:austria:france"

        player.call(lambda: session.act_freely("austria", offer))

        assert session.table.record().journal[-1] == ("france", "refuse 1")
        assert session.table.to_act == ("austria",)
