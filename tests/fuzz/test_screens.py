"""Random keys, clicks, pastes and resizes never raise, on any page, and leave the game whole."""

import inspect
import pkgutil
import secrets
import shutil
from contextlib import closing
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from random import Random

import pytest
from textual import events

import tui
from engine.table import Table
from saves.folders import saves_folder
from saves.lessons import Progress
from saves.settings import Settings, store_settings
from saves.store import new_game, open_game
from tests.fuzz.moments import GAMES, seated, some_moments
from tests.fuzz.monkey import PLAYABLE, Monkey, Sitter, follow
from tests.fuzz.scale import seeds
from tests.fuzz.test_ssh_screens import ROUTES as SSH_ROUTES
from tests.tui.player import Player
from tests.tui.positions import german_turn
from themes import THEMES
from tui.app import Casus
from tui.page import Page
from tui.play.keys import numbered
from tui.screens.replay_session import open_replay
from tui.training.course import LESSONS, find_lesson
from tui.training.table import lesson_page

STORED = Path(__file__).parents[1] / "saves" / "format_1" / "games"
TERMS = ["xterm-direct", "xterm-256color", "xterm", "linux", "vt100"]


@pytest.fixture
def monkey(monkeypatch, tmp_path, request):
    """Gives one for a seed, with a home, a terminal and settings that follow from the seed."""
    monkeypatch.chdir(tmp_path)
    made = []

    def make(seed, *, usual=False):
        rng = Random(f"{request.node.name} {seed}")
        monkeypatch.setenv("CASUS_HOME", str(tmp_path / str(len(made))))
        monkeypatch.setenv("TERM", rng.choice(TERMS))
        monkeypatch.setattr(secrets, "randbits", rng.getrandbits)
        settings = replace(
            Settings(),
            theme=rng.choice(THEMES),
            ascii=rng.random() < 0.2,
            pace=4 if usual else rng.choice((0, 2, 4, 4)),
            confirmations=rng.random() < 0.7,
            practice_bots="random",
        )
        store_settings(settings)
        made.append(Sitter(rng.choice(PLAYABLE)))
        print(f"seed {seed}")  # The last one printed is the one that failed.
        return Monkey(made[-1], rng)

    yield make
    made[-1].app.close_pages()


def stored(name):
    saves_folder().mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(STORED / f"{name}.toml", saves_folder()))


def home(app):
    for name in ("prelude.finished", "maria-prelude.mid-decision"):
        stored(name)
    (saves_folder() / "damaged.toml").write_text("format = [", encoding="utf-8")
    app.go_home()


def at(make_table):
    return lambda app: app.play(new_game(make_table()))


def alone(scenario):
    return at(lambda: Table.new(scenario, {"all": "random", "france": "human"}, seed=1))


def finished(game):
    def show(app):
        record = open_game(STORED / f"{game}.finished.toml").table.record()
        app.play(new_game(seated(record, Random(0))))

    return show


def lesson(name):
    return lambda app: app.go_to(lesson_page(app, find_lesson(name), Progress()))


WAR = at(lambda: german_turn(laid=["blitzkrieg"]))

# The way to every page: how the program starts, then keys, or words to click.
ROUTES = {
    "HomePage": (home,),
    "NewGamePage": (home, "New game"),
    "SavedGamesPage": (home, "Saved games"),
    "Confirm": (home, "Saved games", "x"),
    "AskText": (home, "Saved games", "down", "r"),
    "ReaderDialog": (home, "?"),
    "MenuPage": (home, "q"),
    "Message": (home, "q", "About"),
    "SettingsPage": (home, "q", "All settings"),
    "KeysPage": (home, "q", "All settings", "up", "enter"),
    "_NewKey": (home, "q", "All settings", "up", "enter", "enter"),
    "LessonsPage": (home, "Learn"),
    "NotePage": (lesson("building"),),
    "_WorldLesson": (lesson("building"), "enter"),
    "_MariaLesson": (lesson("marching"), "enter"),
    "_PoliticsLesson": (lesson("bidding"), "enter"),
    "LessonMenu": (lesson("building"), "enter", "q"),
    "CardTable": (WAR,),
    "ReferenceDialog": (WAR, "#"),
    "PaletteDialog": (WAR, ":"),
    "FindDialog": (WAR, "/"),
    "LogDialog": (WAR, "n"),
    "StandingOrdersPage": (WAR, "M"),
    "HintPage": (WAR, "i"),
    "MariaTable": (alone("maria-intro"),),
    "AdvancedTable": (alone("maria"),),
    "DealsScreen": (alone("maria"), "b"),
    "RoadTable": (alone("road-to-war"),),
    "DebriefPage": (finished("prelude"),),
    "CoachPage": (finished("prelude"), "i"),
    "RoadDebrief": (finished("maria-prelude"),),
    "ww2.EndingPage": (finished("ww2+no-prelude"),),
    "maria.EndingPage": (finished("maria-intro"),),
    "AdvancedEnding": (finished("maria"),),
}


def name_of(kind):
    game = kind.__module__.split(".")[-2]
    return f"{game}.{kind.__name__}" if kind.__name__ == "EndingPage" else kind.__name__


def kinds_of(parent):
    return {kind for child in parent.__subclasses__() for kind in (child, *kinds_of(child))}


def test_every_kind_of_page_has_a_route():
    for module in pkgutil.walk_packages(tui.__path__, "tui."):
        if not module.name.endswith("__main__"):
            import_module(module.name)
    kinds = [kind for kind in kinds_of(Page) if kind.__module__.startswith("tui.")]
    shown = [name_of(kind) for kind in kinds if not inspect.isabstract(kind)]

    assert sorted(shown) == sorted([*ROUTES, *SSH_ROUTES])


@pytest.mark.parametrize("page", ROUTES)
def test_every_page(monkey, page):
    start, *steps = ROUTES[page]
    for seed in seeds(1):
        ape = monkey(seed, usual=True)
        player = ape.player
        start(player.app)
        player.look()
        follow(player, steps)
        assert name_of(type(player.page)) == page
        player.wait(ape.rng.choice((0, 3, 8)))
        size = player.app._window
        for extreme in ((1, 1), (500, 24), (80, 120), size):
            player.resize(*extreme)
        for _ in range(80 if seed else 20):
            ape.act()
        player.check_game()


@pytest.mark.parametrize("game", GAMES)
def test_a_table_at_any_kind_of_decision(monkey, game):
    for seed in seeds(1):
        for number, record in enumerate(some_moments(game, seed, 99 if seed else 2)):
            ape = monkey((seed, number))
            player = ape.player
            player.app.play(new_game(seated(record, ape.rng)))
            player.look()
            for _ in range(40):
                ape.act()
            player.check_game()


@pytest.mark.parametrize("game", ["prelude+total-war", "road-to-war"])
def test_a_replay(monkey, game):
    for seed in seeds(1):
        ape = monkey(seed)
        name = ape.rng.choice(GAMES) if seed else game
        path = stored(f"{name}.{'finished' if seed % 2 else 'mid-decision'}")
        before, app = path.read_bytes(), ape.player.app
        app.play(open_replay(path))
        ape.player.look()
        replay = app.pages[0]
        for _ in range(80):
            if app.pages[0] is replay:
                ape.act()
        assert path.read_bytes() == before


@pytest.mark.parametrize("name", [each.id for each in LESSONS])
def test_a_lesson(monkey, name):
    for seed in seeds(1):
        ape = monkey(seed)
        lesson(name)(ape.player.app)
        ape.player.look()
        for _ in range(100 if seed else 20):
            ape.act()
        ape.player.check_game()


class RunningPlayer(Player):
    def wheel(self, *, down):
        kind = events.MouseScrollDown if down else events.MouseScrollUp
        self._send(kind(None, 5, 5, 0, 0, 0, False, False, False))

    def wait(self, count):
        self.settle()


@pytest.mark.parametrize("seed", seeds(1))
def test_the_running_application(seed, monkeypatch):
    """The others leave out Textual, its timers and the workers."""
    rng = Random(seed)
    monkeypatch.setattr(secrets, "randbits", rng.getrandbits)
    monkeypatch.setattr(Casus, "leave", Casus.go_home)
    table = seated(some_moments(rng.choice(GAMES) if seed else "ww2", seed, 1)[0], rng)
    moves = len(table.record().journal)
    with closing(RunningPlayer(table)) as player:
        for size in ((1, 1), (500, 200), (80, 24)):
            player.resize(*size)
        ape = Monkey(player, rng)
        for _ in range(120):
            ape.act()
        assert not player.app._exit
    assert seed or len(table.record().journal) > moves


# Faults that the long form has found


def test_the_palette_opens_where_a_list_has_no_digit(monkey):
    player = monkey(0, usual=True).player
    WAR(player.app)
    keys = player.page.keys
    player.page.keys = lambda: [numbered(0, print, "card"), *keys()]

    player.press(":")

    assert name_of(type(player.page)) == "PaletteDialog"


def test_a_deal_offered_in_a_lesson_is_refused(monkey):
    player = monkey(0, usual=True).player
    lesson("bidding")(player.app)
    player.press("enter")
    table = player.page.table

    player.page.session.act_freely("austria", "propose france 5 no_combat:austria:france")

    assert table.record().journal[-1] == ("france", "refuse 1")
    assert table.to_act == ("austria",)
