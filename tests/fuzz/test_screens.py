"""Random keys, clicks, pastes and resizes never raise, on any screen, and leave the game whole."""

import pkgutil
import shutil
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import strategies as st

import tui
from engine.table import Table
from saves.folders import saves_folder
from saves.settings import Settings, store_settings
from saves.store import open_game
from tests.fuzz.moments import GAMES, moments, seated
from tests.fuzz.monkey import PLAYABLE, Sitter, act, follow, gestures, sitting
from tests.fuzz.scale import ROLLS, any_of, fuzz, seeds
from tests.fuzz.test_ssh_screens import ROUTES as SSH_ROUTES
from tests.fuzz.test_ssh_screens import arrive as arrive_over_ssh
from tests.tui.player import AT_ONCE, Player
from tests.tui.positions import german_turn
from themes import THEMES
from tui import cli
from tui.local_app import LocalApp
from tui.play.keys import numbered
from tui.screens.base import BaseScreen
from tui.training.course import LESSONS

STORED = Path(__file__).parents[1] / "saves" / "format_1" / "games"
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
    """`opening` gives what the program starts with."""

    def sit(opening, desk=("xterm-256color", (80, 24), USUAL)):
        term, size, settings = desk
        start_afresh()
        monkeypatch.setenv("TERM", term)
        store_settings(settings)
        return sitting(opening(), size)

    return sit


def stored(name):
    saves_folder().mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(STORED / f"{name}.toml", saves_folder()))


def home():
    for name in ("prelude.finished", "maria-prelude.mid-decision"):
        stored(name)
    (saves_folder() / "damaged.toml").write_text("format = [", encoding="utf-8")


def command(*words):
    """What the command would show."""
    with (
        patch("tui.local_app.run_app") as run_app,
        patch("sys.stdin"),
        patch("sys.stdout.isatty", lambda: True),
        suppress(SystemExit),
    ):
        cli.app([str(word) for word in words], standalone_mode=False)
    return run_app.call_args.args[0]


def war():
    return german_turn(laid=["blitzkrieg"])


def alone(scenario):
    return lambda: Table.new(scenario, {"all": "random", "france": "human"}, seed=1)


def finished(game):
    return lambda: seated(open_game(STORED / f"{game}.finished.toml").table.record(), Random(0))


def lesson(name):
    return lambda: command("learn", name)


# The way to every screen: how the program starts, then keys, or words to click.
ROUTES = {
    "home": (home,),
    "new game": (home, "New game"),
    "saved games": (home, "Saved games"),
    "deleting": (home, "Saved games", "x"),
    "renaming": (home, "Saved games", "down", "r"),
    "help": (home, "?"),
    "menu": (home, "q"),
    "about": (home, "q", "About"),
    "settings": (home, "q", "All settings"),
    "keys": (home, "q", "All settings", "up", "enter"),
    "new key": (home, "q", "All settings", "up", "enter", "enter"),
    "lessons": (home, "Learn"),
    "briefing": (lesson("building"),),
    "lesson on the world": (lesson("building"), "enter"),
    "lesson on marching": (lesson("marching"), "enter"),
    "lesson on politics": (lesson("bidding"), "enter"),
    "menu of a lesson": (lesson("building"), "enter", "q"),
    "war": (war,),
    "reference": (war, "#"),
    "palette": (war, ":"),
    "find": (war, "/"),
    "log": (war, "n"),
    "standing orders": (war, "M"),
    "hint": (war, "i"),
    "introductory maria": (alone("maria-intro"),),
    "maria": (alone("maria"),),
    "deals": (alone("maria"), "b"),
    "road to war": (alone("road-to-war"),),
    "debrief": (finished("prelude"),),
    "coach": (finished("prelude"), "i"),
    "debrief of maria": (finished("maria-prelude"),),
    "end of the war": (finished("ww2+no-prelude"),),
    "end of introductory maria": (finished("maria-intro"),),
    "end of maria": (finished("maria"),),
}


def last_kinds_of(parent):
    """Those of our classes from which no other is derived."""
    children = [each for each in parent.__subclasses__() if each.__module__.startswith("tui.")]
    return set().union(*map(last_kinds_of, children)) or {parent}


def test_every_kind_of_screen_has_a_route(sit_at, serve):
    for module in pkgutil.walk_packages(tui.__path__, "tui."):
        if not module.name.endswith("__main__"):
            import_module(module.name)
    reached = {type(arrive_over_ssh(serve(), name).app.top) for name in SSH_ROUTES}
    for opening, *steps in ROUTES.values():
        with sit_at(opening) as player:
            follow(player, steps)
            reached.add(type(player.app.top))

    assert last_kinds_of(BaseScreen) - reached == set()


@pytest.mark.parametrize("route", ROUTES)
@fuzz(1, desk=desks([AT_ONCE]), waits=st.integers(0, 8), done=gestures(20))
def test_every_screen(sit_at, route, desk, waits, done):
    opening, *steps = ROUTES[route]
    with sit_at(opening, desk) as player:
        follow(player, steps)
        for _ in range(waits):
            player.let_pass()
        for size in ((1, 1), (500, 24), (80, 120), desk[1]):
            player.resize(*size)
        for gesture in done:
            act(player, *gesture)
        player.check_game()


@pytest.mark.parametrize("game", GAMES)
@fuzz(2, desk=desks(), seed=any_of(seeds(1)), roll=ROLLS, done=gestures(30))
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
    done=gestures(60),
)
def test_a_replay(sit_at, desk, game, moment, done):
    name = f"{game}.{moment}"
    with sit_at(lambda: command("replay", stored(name)), desk) as player:
        replay = player.app.top
        for gesture in done:
            if player.app.screens[0] is replay:
                act(player, *gesture)
    assert (saves_folder() / f"{name}.toml").read_bytes() == (STORED / f"{name}.toml").read_bytes()


@pytest.mark.parametrize("name", [each.id for each in LESSONS])
@fuzz(1, desk=desks(), done=gestures(20))
def test_a_lesson(sit_at, name, desk, done):
    with sit_at(lesson(name), desk) as player:
        for gesture in done:
            act(player, *gesture)
        player.check_game()


class RunningPlayer(Player):
    turn_wheel, let_pass = Sitter.turn_wheel, Player.settle


@fuzz(1, done=gestures(100))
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
