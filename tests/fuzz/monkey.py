"""Somebody who presses, clicks, pastes and resizes at random, and checks every frame."""

from collections import Counter
from dataclasses import replace

from rich.cells import cell_len
from textual import events
from tui.server.screen import paint

from engine.scenarios import HARD, SCENARIOS, USUAL_BOT
from engine.study import Study
from engine.table import BotTask
from saves.store import open_game
from tests.fuzz.garble import ODD_WORDS, garbled
from tests.fuzz.scale import seeds
from tui.app import Casus
from tui.play.pacing import seconds_a_turn
from tui.play.session import Mode
from tui.play.workers import Job
from tui.screens.table import TableScreen

KEYS = (
    *map(chr, range(33, 127)),
    *("enter", "space", "escape", "backspace", "delete", "tab", "shift+tab", "insert", "f1"),
    *("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "ctrl+u", "ctrl+p"),
    *("é", "ß", "日", "²", "\u0301"),
)
PLAYABLE = [(80, 24), (80, 23), (80, 25), (100, 30), (118, 33), (120, 36), (90, 50), (170, 40)]
EXTREME = [(1, 1), (2, 60), (300, 1), (20, 5), (79, 24), (80, 22), (80, 200), (500, 24), (500, 200)]
WORDS = ("berlin", "prag", "supply", "army", "B28", "M5.1", "theme", "undo", "a", "e e", "sea")

# Left to chance, every second key would only open the help or the menu.
_WEIGHTS = {"enter": 12, "space": 4, "t": 3, "q": 0.3, "?": 0.3, "#": 0.3, ":": 0.5, "escape": 0.7}


class Monkey:
    """`player` has `press`, `click_at`, `paste`, `resize`, `wheel` and `wait`, and its `app`."""

    def __init__(self, player, rng):
        self.player, self.rng = player, rng
        self._pressed = Counter()

    def act(self):
        player, rng = self.player, self.rng
        roll = rng.random()
        if not player.app._fits and roll < 0.5:
            player.resize(*rng.choice(PLAYABLE))
        elif roll < 0.62:
            player.press(self._working_key())
        elif roll < 0.70:
            player.press(rng.choice(KEYS))
        elif roll < 0.82:
            player.click_at(*self._spot())
        elif roll < 0.85:
            player.wheel(down=rng.random() < 0.5)
        elif roll < 0.88 or (player.page.takes_text and roll < 0.94):
            word = rng.choice(WORDS)
            player.paste(rng.choice((word, garbled(rng, word), rng.choice(ODD_WORDS))))
        elif roll < 0.97:
            player.wait(1)
        else:
            any_size = rng.randrange(78, 210), rng.randrange(23, 62)
            player.resize(*rng.choice(EXTREME if rng.random() < 0.2 else [any_size]))

    def _working_key(self):
        """One that the page takes now. Those that it has not yet been given are likelier."""
        kind, keys = type(self.player.page), [key for key in self.player.app._keys() if key.names]
        assert keys, "a page with no key is a dead end"
        weights = [
            _WEIGHTS.get(key.names[0], 1) * (1 + 2 * key.commits)
            + 2 / (1 + self._pressed[kind, key.names[0]])
            for key in keys
        ]
        (key,) = self.rng.choices(keys, weights)
        self._pressed[kind, key.names[0]] += 1
        return self.player.app.key_for(self.rng.choice(key.names))

    def _spot(self):
        rng, grid = self.rng, self.player.app._grid
        box = rng.choice(grid.clicks)[0] if grid.clicks and rng.random() < 0.85 else grid.box
        return box.x + rng.randrange(box.width + 1), box.y + rng.randrange(box.height + 1)


def follow(player, steps):
    """Words that begin with a capital are clicked. The rest are keys."""
    for step in steps:
        player.click(step) if step[0].isupper() and step[1:] else player.press(step)


def think_briefly(task):
    if isinstance(task, Study):
        if SCENARIOS[task.scenario].family == "maria" and seeds(1) == range(1):
            return None  # As if no worker could answer. A second for each is for the long form.
        return replace(task, effort=0.002).think()
    if isinstance(task, BotTask) and task.level == HARD:
        return replace(task, level=USUAL_BOT).think()
    return task.think()


class _Timer:
    def __init__(self):
        self.stopped_at = None

    def stop(self):
        self.stopped_at = 1


class Desk(Casus):
    """The program without Textual's loop or a worker. Timers and thinking end when it is told."""

    def __init__(self):
        super().__init__()
        self.guard.admits = lambda name, pressed_at: True
        self.pending = []

    def after(self, seconds, action):
        self.pending.append((timer := _Timer(), action))
        return timer

    def think(self, task, done):
        self.pending.append((job := Job(task, done), lambda: done(think_briefly(task))))
        return job

    def from_thread(self, action):
        """Only a failed save comes this way."""

    def ring(self):
        pass

    def leave(self):
        self.go_home()


class Sitter:
    """A `Desk`, driven as `tests.tui.player.Player` drives the running application."""

    def __init__(self, size):
        self.app = Desk()
        self.app._set_window(*size)
        self._frame = None

    @property
    def page(self):
        return self.app.pages[-1]

    @property
    def screen(self):
        return self._frame.text()

    def look(self):
        old, self._frame = self._frame, self.app._frame()
        check_frame(old, self._frame)

    def _send(self, event):
        self.app._take_input(event)
        self.look()

    def press(self, *keys):
        for key in keys:
            self._send(events.Key(key, " " if key == "space" else key if len(key) == 1 else None))

    def paste(self, text):
        self._send(events.Paste(text))

    def _mouse(self, kind, x, y):
        self._send(kind(None, x, y, 0, 0, 1, False, False, False))

    def click_at(self, x, y):
        self._mouse(events.MouseDown, x, y)

    def wheel(self, *, down):
        self._mouse(events.MouseScrollDown if down else events.MouseScrollUp, 5, 5)

    def click(self, text):
        rows = [(y, row) for y, row in enumerate(self.screen.splitlines()) if text in row]
        assert rows, f"{text!r} is not on the screen:\n{self.screen}"
        self.click_at(rows[0][1].index(text), rows[0][0])

    def resize(self, columns, rows):
        self.app._set_window(columns, rows)
        self.look()

    def wait(self, count):
        """Let this many timers run out, or thoughts end. Says whether there were any."""
        happened = 0
        while self.app.pending and happened < count:
            waiting, action = self.app.pending.pop(0)
            if not waiting.stopped_at:
                happened += 1
                action()
        if happened:
            self.look()
        return bool(happened)

    def check_game(self):
        """A game on screen is not stuck, and is whole on disk once it is left."""
        page = self.page
        if isinstance(page, TableScreen) and self.app._fits and not page.roaming:
            session = page.session
            if session.mode is Mode.WATCHING and session.is_paced and not self.wait(1):
                assert seconds_a_turn(self.app.settings) is None, f"stuck:\n{self.screen}"
        games = [each.session for each in self.app.pages if isinstance(each, TableScreen)]
        self.app.close_pages()
        for session in games:
            if session.is_paced and session.game.path.exists():
                stored = open_game(session.game.path).table
                assert not stored.notices
                assert stored.record().journal == session.table.record().journal


def check_frame(old, new):
    """Each changed row fills the window exactly, with nothing that the terminal would obey."""
    paint(old, new)  # Every style must mean something.
    assert len(new.characters) == new.box.height
    same_size = old and (old.box.width, old.box.height) == (new.box.width, new.box.height)
    for y, row in enumerate(new.characters):
        assert len(row) == len(new.styles[y]) == new.box.width
        if not (same_size and row == old.characters[y]):
            text = "".join(row)
            assert text.isprintable(), repr(text)
            assert cell_len(text) == new.box.width, repr(text)
