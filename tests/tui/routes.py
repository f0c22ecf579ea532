"""The way to every screen at home. A start stores what it needs, and gives a command's words."""

import os
import pkgutil
import shutil
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

import tui
from engine.puzzles.shipped import shipped_puzzles
from engine.table import Table
from saves.folders import saves_folder
from saves.progress import Attempt, Daily, Round, load_progress
from saves.settings import ALWAYS, Settings, store_settings
from saves.store import OpenGame, open_game, write_game
from tests.engine.maria.advanced.games import position
from tests.positions import table_at
from tests.puzzles.made import stored_mistake
from tests.tui.positions import german_turn
from tui import cli
from tui.play.daily import date_of, today
from tui.screens.base import BaseScreen

STORED = Path(__file__).parents[1] / "saves" / "format_1" / "games"


def stored(name):
    saves_folder().mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(STORED / f"{name}.toml", saves_folder()))


def home():
    for name in ("prelude.finished", "maria-prelude.mid-decision"):
        stored(name)
    (saves_folder() / "damaged.toml").write_text("format = [", encoding="utf-8")
    for day, path in enumerate(sorted(saves_folder().iterdir()), 1):
        os.utime(path, (0, datetime(2026, 3, day, 12).timestamp()))
    return ()


def practised():
    """Six days of rounds and puzzles, after two rounds from before there were scores."""
    progress, seats = load_progress(), ("germany", "uk", "japan", "ussr", "italy")
    for number, after in enumerate((65, 35)):
        progress.note(Round(f"old {number}", "prelude", "uk", 50, after))
    scores = 52, 61, 44, 70, 98, 66, 75, 58, 81, 77, 100, 72, 90, 68, 85, 93, 79, 88
    for number, score in enumerate(scores):
        when = int(datetime(2026, 3, 1 + number // 3, 12).timestamp())
        theme = ("digging", "tension", "armaments", "digging")[number % 4]
        played = Round(str(number), "prelude", seats[number % 5], 50, 55, score=score, when=when)
        losses = {theme: (100 - score) / 10}
        progress.note(replace(played, luck=3.0, aided=score > 95, losses=losses))
        progress.note(Attempt(str(number), "prelude", "uk", theme, 1, score > 60, when=when - 1))
    return ()


def played_today():
    for day in range(today() - 4, today() + 1):
        first = Daily(date_of(day), "prelude", "uk", "gone", 0, True, 87, "oo?oxo")
        load_progress().note(first)
    return ()


def _resuming(table):
    saves_folder().mkdir(parents=True, exist_ok=True)
    write_game(OpenGame(table, path := saves_folder() / "game.toml"))
    return "resume", path


def war():
    return _resuming(german_turn(laid=["blitzkrieg"]))


def laying():
    store_settings(Settings(offer_orders=ALWAYS), ["offer_orders"])
    uk = {"hand": ["defensive_posture", "sea_battle"]}
    holders = {"all": "random", "uk": "human"}
    return _resuming(table_at("ww2", holders=holders, round=5, turn="uk", uk=uk))


def marching():
    return _resuming(position("prussia", holders={"france": "random", "austria": "random"}))


def alone(scenario):
    return lambda: _resuming(Table.new(scenario, {"all": "random", "france": "human"}, seed=1))


def finished(game):
    def start():
        table = open_game(STORED / f"{game}.finished.toml").table
        own = table.person_at(table.game.seats[0]) or table.game.seats[:1]
        holders = {seat: "human" if seat in own else "random" for seat in table.game.seats}
        return _resuming(Table(replace(table.record(), holders=holders, people=())))

    return start


def lesson(name):
    return lambda: ("learn", name)


def puzzle():
    return "puzzle", stored_mistake(load_progress())


def puzzle_of_a_bid():
    return "puzzle", next(each.id for each in shipped_puzzles().values() if each.theme == "bid")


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


def is_clicked(step):
    return step[0].isupper() and len(step) > 1


# A start, then keys, or words to click.
ROUTES = {
    "home": (home,),
    "progress": (practised, "s"),
    "new game": (home, "New game"),
    "deal code": (home, "e"),
    "daily deal": (played_today, "d"),
    "boxes": (home, "b"),
    "saved games": (home, "Saved games"),
    "deleting": (home, "Saved games", "x"),
    "renaming": (home, "Saved games", "down", "r"),
    "help": (home, "?"),
    "rules": (home, "Rules"),
    "menu": (home, "q"),
    "about": (home, "q", "About"),
    "settings": (home, "q", "All settings"),
    "keys": (home, "q", "All settings", "up", "enter"),
    "new key": (home, "q", "All settings", "up", "enter", "enter"),
    "hosting": (home, "Host for friends"),
    "lessons": (home, "Learn"),
    "editor": (home, "Set up a position", "escape"),
    "typing a position": (lambda: ("edit",),),
    "editor of maria": (lambda: ("edit", stored("road-to-war.mid-decision")),),
    "briefing": (lesson("building"),),
    "lesson on the world": (lesson("building"), "enter"),
    "lesson on marching": (lesson("marching"), "enter"),
    "lesson on politics": (lesson("bidding"), "enter"),
    "menu of a lesson": (lesson("building"), "enter", "q"),
    "puzzle": (puzzle,),
    "verdict on a puzzle": (puzzle, "i", "i"),
    "puzzle of a bid": (puzzle_of_a_bid,),
    "war": (war,),
    "help at a table": (war, "?"),
    "details": (war, "o"),
    "reference": (war, "#"),
    "palette": (war, ":"),
    "find": (war, "/"),
    "log": (war, "n"),
    "standing orders": (war, "M"),
    "offer of an order": (laying, "2", "enter"),
    "spaces of an order": (laying, "2", "enter", "down", "right"),
    "hint": (war, "i"),
    "introductory maria": (alone("maria-intro"),),
    "maria": (alone("maria"),),
    "deals": (alone("maria"), "b"),
    "proposal": (marching, "b", "enter"),
    "road to war": (alone("road-to-war"),),
    "debrief": (finished("prelude"),),
    "coach": (finished("prelude"), "i"),
    "wars": (finished("prelude"), "w"),
    "debrief of maria": (finished("maria-prelude"),),
    "end of the war": (finished("ww2+no-prelude"),),
    "end of introductory maria": (finished("maria-intro"),),
    "end of maria": (finished("maria"),),
}


def kinds_of_screen(*, server):
    """Those from which no other is derived: the server's own, or all the rest."""
    for module in pkgutil.walk_packages(tui.__path__, "tui."):
        if not module.name.endswith("__main__"):
            import_module(module.name)
    return {kind for kind in _last_kinds(BaseScreen) if (".server." in kind.__module__) == server}


def _last_kinds(parent):
    children = [each for each in parent.__subclasses__() if each.__module__.startswith("tui.")]
    return set().union(*map(_last_kinds, children)) or {parent}
