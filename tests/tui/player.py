"""A person at the keyboard of the real application, run headless."""

import asyncio
import re
import time
from dataclasses import replace

from textual import events
from textual.geometry import Size

from saves.settings import Settings, store_settings
from saves.store import new_game
from tui.local_app import LocalApp
from tui.play.session import Mode
from tui.screens.table import TableScreen

AT_ONCE, ON_SPACE = 4, 0


class Player:
    def __init__(self, table=None, *, size=(120, 36), pace=AT_ONCE, guarded=False, **flags):
        """Unless `guarded`, keys count however fast they come."""
        if pace is not None:
            store_settings(replace(Settings(), pace=pace))
        self.game = new_game(table) if hasattr(table, "holders") else table
        self._runner = asyncio.Runner()
        self.app = self._runner.run(self._make(flags))
        if not guarded:
            self.app.guard.DOUBLED = self.app.guard.GLANCE = self.app.guard.STILL_TYPING = 0
        self._running = self.app.run_test(size=size)
        self.pilot = self._runner.run(self._running.__aenter__())
        try:
            self.settle()
        except Exception:  # An app left running would trouble whichever test collects it.
            self.close()
            raise

    async def _make(self, flags):
        return LocalApp(self.game, **flags)

    def close(self):
        if self._running:
            running, self._running = self._running, None
            try:
                self._runner.run(running.__aexit__(None, None, None))
            finally:
                self._runner.close()

    @property
    def page(self):
        return self.app.screens[-1]

    @property
    def table(self):
        return next(page.table for page in self.app.screens if hasattr(page, "table"))

    @property
    def screen(self):
        return "\n".join(line.text.rstrip() for line in self.app.frame)

    @property
    def segments(self):
        return [segment for line in self.app.frame for segment in line]

    @property
    def inks(self):
        """The styles of all words on the screen."""
        return {style for text, style, _ in self.segments if any(map(str.isalnum, text))}

    @property
    def words(self):
        """The screen as one line, for text that wraps."""
        return " ".join("".join(c if c not in "│┃" else " " for c in self.screen).split())

    @property
    def framed_words(self):
        """Those of a dialog, without the table on either side of it."""
        return " ".join(" ".join(re.findall("│(.*)│", self.screen)).split())

    @property
    def key_bar(self):
        return self.screen.splitlines()[-1]

    def _send(self, *messages):
        async def deliver():
            for message in messages:
                self.app.receive(message)
            self.app.do(lambda: None)  # A test may have changed something behind its back.
            deadline = time.monotonic() + 60
            while not (self.app.is_idle or self.app._exit):
                assert time.monotonic() < deadline, "the screen never settled"
                await asyncio.sleep(0)

        self._runner.run(deliver())
        if self.app._exception:
            raise self.app._exception

    def settle(self):
        """Wait for a bot that is thinking in a worker."""
        self._send()
        while self._is_thinking():
            self.wait_until(lambda: not self._is_thinking())
        if not self.app.is_idle:  # His answer came as the loop stopped, before its frame.
            self._send()

    def _is_thinking(self):
        session = self.app.screens and getattr(self.page, "session", None)
        return getattr(session, "thinking", False) and not self.app._exit

    def wait_until(self, condition):
        """Meanwhile the screen is drawn only when the app itself has a reason."""

        async def wait():
            deadline = time.monotonic() + 60
            while not (condition() or self.app._exit):
                assert time.monotonic() < deadline, f"waited in vain at:\n{self.screen}"
                await asyncio.sleep(0.002)

        self._runner.run(wait())
        self._send()

    def call(self, action):
        """Do something within the app, as a timer would."""

        async def call():
            self.app.do(action)

        self._runner.run(call())
        self.settle()

    def wait(self, seconds):
        self._runner.run(asyncio.sleep(seconds))
        self._send()

    def burst(self, *keys):
        """Keys that all arrive before the first is handled."""
        self._send(*(events.Key(key, key if len(key) == 1 else None) for key in keys))

    def press(self, *keys):
        for key in keys:
            self.burst(key)
            self.settle()

    def type(self, text):
        self.press(*text)

    def paste(self, text):
        self._send(events.Paste(text))

    def click_at(self, x, y):
        halves = events.MouseDown, events.MouseUp
        self._send(*(half(None, x, y, 0, 0, 1, False, False, False) for half in halves))
        self.settle()

    def click(self, text, *, last=False):
        rows = [(y, row) for y, row in enumerate(self.screen.splitlines()) if text in row]
        assert rows, f"{text!r} is not on the screen:\n{self.screen}"
        y, row = rows[-1 if last else 0]
        self.click_at(row.index(text), y)

    def resize(self, columns, rows):
        size = Size(columns, rows)
        self.call(lambda: self.app.post_message(events.Resize(size, size)))
        self.settle()

    def select(self, name):
        """Press the digit of the card or entry with this name."""
        decision = self.page.decision
        names = [
            self.table.game.card(entry.card).name
            if entry.card
            else entry.choice and entry.choice.label
            for entry in decision.listing.entries
        ]
        index = next(index for index, each in enumerate(names) if each and each.startswith(name))
        self.press("1234567890"[index])

    def letter_of(self, place):
        return next(target.letter for target in self.page.decision.targets if target.place == place)

    def play_on(self, limit=4000):
        """Answer every question in the plainest way until the game is over."""
        for _ in range(limit):
            page = self.page
            if not isinstance(page, TableScreen):
                return
            if page.session.mode is not Mode.DECIDING:
                self.move_on()
                continue
            self.answer_plainly()
        raise AssertionError(f"the game did not end:\n{self.screen}")

    def move_on(self):
        """One key while no decision is on screen."""
        session = self.page.session
        if session.mode is Mode.HAND_OVER:
            self.press("t")
        else:
            self.press("p" if session.asked_openly else "space")

    def answer_plainly(self):
        """One key toward an answer."""
        decision = self.page.decision
        stage, prompt = decision.stage, decision.prompt
        usable = [index for index, entry in enumerate(decision.entries) if entry.choice]
        if len(decision.marks) < prompt.least:
            self.press("right" if stage.selected in decision.marks else "space")
        elif usable and stage.selected not in usable:
            self.press("right")
        elif decision.focus and decision.focus.id == "withdraw":
            self.press("p" if decision.declining else "1", *["x"] * (not decision.declining))
        else:
            self.press("enter")
