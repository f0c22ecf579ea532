"""Somebody who presses, clicks, pastes and resizes at random, and checks every frame."""

import re
from contextlib import closing, contextmanager
from dataclasses import replace
from random import Random
from unittest.mock import patch

from hypothesis import note
from hypothesis import strategies as st
from rich.cells import cell_len
from textual import events

from engine.scenarios import HARD, RANDOM, SCENARIOS, USUAL_BOT
from engine.study import Study
from engine.table import BotTask
from engine.wars.war import WarTask
from saves.store import open_game
from tests.fuzz.garble import ODD_WORDS, garbled
from tests.fuzz.scale import ROLLS, any_of, seeds
from tests.tui.player import Player
from tests.tui.routes import is_clicked
from tui.local_app import LocalApp
from tui.play.pacing import seconds_a_turn
from tui.play.session import Mode, Session
from tui.play.workers import Job

KEYS = (
    *map(chr, range(33, 127)),
    *("enter", "space", "escape", "backspace", "delete", "tab", "shift+tab", "insert", "f1"),
    *("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "ctrl+u", "ctrl+p"),
    *("é", "ß", "日", "²", "\u0301"),
)
WIDGET_KEYS = ("down", "down", "up", "left", "right", "tab", "end", "home", "pagedown", "enter")
PLAYABLE = [(80, 24), (80, 23), (80, 25), (100, 30), (118, 33), (120, 36), (90, 50), (170, 40)]
EXTREME = [(1, 1), (2, 60), (300, 1), (20, 5), (79, 24), (80, 22), (80, 200), (500, 24), (500, 200)]
WORDS = ("berlin", "prag", "supply", "army", "B28", "M5.1", "theme", "undo", "a", "e e", "sea")

# Left to chance, every second key would only open the help or the menu.
_WEIGHTS = {"enter": 12, "space": 4, "t": 3, "q": 0.5, "?": 0.5, "#": 0.5, ":": 0.7, "escape": 1}
_SHARES = {
    "nothing": 1,  # What the other gestures shrink to.
    "listed key": 54,
    "widget key": 10,
    "any key": 8,
    "click": 12,
    "wheel": 3,
    "paste": 4,
    "wait": 6,
    "resize": 2,
}
_KINDS = [kind for kind, share in _SHARES.items() for _ in range(share)]


def gestures(count):
    """Each is a kind and a roll. What the roll means depends on the screen that it meets."""
    drawn = st.lists(st.tuples(any_of(_KINDS), ROLLS), min_size=count, max_size=count)
    return drawn.map(lambda made: [each for each in made if each[0] != "nothing"]).filter(bool)


def act(player, kind, roll):
    """A failure lists what was done."""
    method, *arguments = _meaning(player.app, kind, Random(roll))
    note(f"{method} {ascii(arguments)[1:-1]:.200}")
    getattr(player, method)(*arguments)


def _meaning(app, kind, rng):
    if app.window_problem() and rng.random() < 0.5:
        return "resize", *rng.choice(PLAYABLE)
    if app.top.takes_text and rng.random() < 0.2:
        kind = "paste"
    match kind:
        case "listed key":
            return "press", _listed_key(app, rng)
        case "widget key":
            return "press", rng.choice(WIDGET_KEYS)
        case "any key":
            return "press", rng.choice(KEYS)
        case "click":
            return "click_at", *_spot(app, rng)
        case "wheel":
            return "turn_wheel", rng.choice(("up", "down")), *_spot(app, rng)
        case "paste":
            word = rng.choice(WORDS)
            return "paste", rng.choice((word, garbled(rng, word), rng.choice(ODD_WORDS)))
        case "wait":
            return ("let_pass",)
    any_size = rng.randrange(78, 210), rng.randrange(23, 62)
    return "resize", *rng.choice(EXTREME if rng.random() < 0.2 else [any_size])


def _listed_key(app, rng):
    keys = [key for key in app.top.all_keys() if key.names]
    assert keys, "a screen with no key is a dead end"
    weights = [_WEIGHTS.get(key.names[0], 2) * (3 if key.commits else 1) for key in keys]
    (key,) = rng.choices(keys, weights)
    return app.key_for(rng.choice(key.names))


def _spot(app, rng):
    """Mostly a word."""
    words = [
        (word.start(), y)
        for y, line in enumerate(app.frame)
        for word in re.finditer(r"\w+", line.text)
    ]
    if words and rng.random() < 0.85:
        return rng.choice(words)
    return rng.randrange(app.size.width + 1), rng.randrange(app.size.height + 1)


def follow(player, steps):
    """Words that begin with a capital are clicked, the rest are keys. The last opens a screen."""
    before = None
    for step in steps:
        before = player.app.top
        player.click(step) if is_clicked(step) else player.press(step)
    assert player.app.top is not before, f"{steps} opened nothing:\n{player.screen}"


def think_briefly(task):
    if isinstance(task, Study):
        if SCENARIOS[task.scenario].family == "maria" and seeds(1) == range(1):
            return None  # As if no worker could answer. A second for each is for the long form.
        return replace(task, effort=0.002).think()
    if isinstance(task, BotTask) and task.level == HARD:
        return replace(task, level=USUAL_BOT).think()
    if isinstance(task, WarTask):
        return replace(task, level=RANDOM).think()
    return task.think()


class Desk(LocalApp):
    """The app without a clock or a worker. Timers and thinking end when it is told."""

    def __init__(self, game):
        super().__init__(game)
        self.pending = []

    def after(self, seconds, action):
        self.pending.append((timer := Job(None, None), action))
        return timer

    def think(self, task, done):
        self.pending.append((job := Job(task, done), lambda: done(think_briefly(task))))
        return job

    def leave(self):
        self.go_home()


class Sitter(Player):
    """A player at a `Desk`. He checks every frame."""

    def __init__(self, game, size, sessions):
        self.sessions, self._checked = sessions, ()
        super().__init__(game, size=size, pace=None)

    async def _make(self, flags):
        return Desk(self.game)

    def _send(self, *messages):
        super()._send(*messages)
        assert not self.app._exit
        check_frame(self.app, self._checked)
        self._checked = self.app.frame

    def settle(self):
        """Nothing happens by itself."""
        if not self.app.is_idle or not self.app.frame:
            self._send()

    def turn_wheel(self, way, x, y):
        kind = events.MouseScrollDown if way == "down" else events.MouseScrollUp
        self._send(kind(None, x, y, 0, 0, 0, False, False, False))

    def let_pass(self):
        """Let a timer run out, or a thought end. Says whether there was one."""
        while self.app.pending:
            waiting, action = self.app.pending.pop(0)
            if not waiting.stopped_at:
                self.call(action)
                return True
        return False

    def check_game(self):
        """A game on screen is not stuck, and is whole on disk once it is left."""
        app = self.app
        if not (self.sessions and (session := self.sessions[-1]).is_paced):
            return
        at_table = app.top.shows_table and not (app.screens[1:] or app.window_problem())
        plays_on = at_table and "Roaming" not in self.screen
        if plays_on and session.mode is Mode.WATCHING and not self.let_pass():
            assert seconds_a_turn(app.settings) is None, f"stuck:\n{self.screen}"
        self.call(app.go_home)
        if session.game.path.exists():
            stored = open_game(session.game.path).table
            assert not stored.notices
            assert stored.record().journal == session.table.record().journal


@contextmanager
def sitting(game=None, size=(80, 24)):
    sessions, begin = [], Session.__init__

    def noting(session, *arguments):
        sessions.append(session)
        begin(session, *arguments)

    with patch.object(Session, "__init__", noting), closing(Sitter(game, size, sessions)) as player:
        yield player


def check_frame(app, checked=()):
    """Each row fills the window exactly, with nothing that the terminal would obey."""
    columns, rows = app.size
    assert len(app.frame) == rows
    known = set(map(id, checked))
    for line in app.frame:
        assert line.cell_length == columns, repr(line.text)
        if id(line) not in known:
            assert line.text.isprintable(), repr(line.text)
            assert cell_len(line.text) == columns, repr(line.text)
            assert line.text.isascii() or not app.settings.ascii, repr(line.text)
