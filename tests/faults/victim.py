"""Plays the latest game as fast as it can be typed, and tells each question before answering it."""

import os
from random import Random

import tui.plain.terminal as plain
from engine.scenarios import SCENARIOS
from saves.listing import latest_unfinished
from saves.store import resume_game
from tui.play.bot_play import BotPlay
from tui.play.home import Home
from tui.play.pacing import Pacing
from tui.play.session import Mode, Session

for scenario in SCENARIOS.values():
    _ = scenario.game  # Loaded once, before each victim is forked.


def play(home, seed, recorder):
    os.environ["CASUS_HOME"] = str(home)
    game, rng = resume_game(latest_unfinished().path), Random(seed)
    shell = plain.PlainTerminal(ascii_only=True)
    session = Session(
        shell, Home(shell, game, lambda table: BotPlay(table, None)), Pacing(), lambda: None
    )
    session.resume()
    while True:
        recorder.send(game.table.record().journal)
        if session.mode is not Mode.DECIDING:
            recorder.recv()
        option = rng.choice(game.table.option_ids(session.seat))
        session.choose([option], game.table.decision_number(session.seat), None)
