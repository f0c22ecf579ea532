"""Any line in plain text gets an answer, here and over SSH, and the game stays whole."""

import re
import secrets
from random import Random

import pytest

from engine.shared_table import SharedTable
from saves.settings import Settings, store_settings
from saves.store import open_game
from tests.fuzz.garble import garbled
from tests.fuzz.moments import GAMES, moments, seated, some_moments
from tests.fuzz.monkey import think_briefly
from tests.fuzz.scale import seeds
from tests.plain.caller import Caller, named
from tests.plain.listener import Listener
from tests.saves.games import SAMPLES
from tui.plain.table import TableTalk
from tui.play.replay import open_replay


class Brief:
    def __init__(self, task):
        self.think = lambda: think_briefly(task)


class HastyListener(Listener):
    def think(self, task, done):
        return super().think(Brief(task), done)


def any_line(rng, talk, heard):
    """Mostly what the conversation expects, or a word that it has just said."""
    entries, roll = talk.question.entries, rng.random()
    words = re.findall(r"[\w'.-]+", heard[-3000:]) or ["1"]
    names = [name for entry in entries for name in (entry.label, *entry.names)] or words
    commands = [name for each in talk.commands() if "quit" not in each.names for name in each.names]
    number = str(rng.randrange(len(entries) + 1) + 1)
    if roll < 0.33:
        return number
    if roll < 0.45:
        numbers = [str(rng.randrange(len(entries) + 3)) for _ in range(rng.randrange(5))]
        line = rng.choice(" ,").join(numbers)
    elif roll < 0.6:
        line = rng.choice(names)
    else:
        rest = rng.choice(("", "", number, rng.choice(names), rng.choice(words)))
        line = f"{rng.choice(commands)} {rest}"
    return garbled(rng, line, words) if rng.random() < 0.3 else line


def chatter(listener, rng, lines):
    for _ in range(lines):
        if listener.talk is None:  # A garbled word can be `quit`.
            break
        line = any_line(rng, listener.talk, listener.heard)
        print(ascii(line[:200]))
        answer = listener.type(line)
        assert answer.strip() or listener.talk is None, f"{line!r} got no answer"
    talk = listener.talk
    listener.leave()
    if isinstance(talk, TableTalk) and talk.session.game.path.exists():
        stored = open_game(talk.session.game.path).table
        assert not stored.notices
        assert stored.record().journal == talk.session.table.record().journal


@pytest.mark.parametrize("game", GAMES)
def test_any_line_at_a_table(game, monkeypatch):
    for seed in seeds(1):
        for number, record in enumerate(some_moments(game, seed, 99 if seed else 1)):
            print("seed", seed, number)
            rng = Random(f"{seed} {number}")
            monkeypatch.setattr(secrets, "randbits", rng.getrandbits)
            chatter(HastyListener(seated(record, rng)), rng, 70 if seed else 45)


@pytest.mark.parametrize("name", ["war-mid-reaction", "maria-advanced-mid-bid"])
def test_any_line_in_a_replay(name):
    for seed in seeds(2):
        listener = HastyListener()
        listener.play(open_replay(SAMPLES / f"{name}.toml"))
        chatter(listener, Random(seed), 60)


def test_any_line_in_the_menu(monkeypatch, tmp_path):
    for seed in seeds(4):
        rng = Random(seed)
        monkeypatch.setenv("CASUS_HOME", str(tmp_path / str(seed // 4)))
        monkeypatch.setattr(secrets, "randbits", rng.getrandbits)
        store_settings(Settings(practice_bots="random"))
        chatter(HastyListener(), rng, 20)


@pytest.mark.parametrize("seed", seeds(2))
def test_any_line_over_ssh(host, seed, monkeypatch):
    """Two sit at a table, a third is in the lobby, and a stranger is at the door."""
    monkeypatch.setattr("tui.play.coach.SETTLING_SECONDS", 0)  # No longer timer runs out here.
    rng = Random(seed)
    game = rng.choice(GAMES) if seed > 1 else ("prelude", "maria+two-player")[seed]
    table = SharedTable(rng.choice(moments(game, seed)))
    callers = [named(host, f"Player {number}") for number in range(len(table.people) + 1)]
    host.seat(table, *callers[:-1], listed=True, hints=False)
    callers.append(Caller(host, term="xterm"))
    for _ in range(600 if seed > 1 else 80):
        caller = rng.choice(callers)
        if caller.server_channel.ended:
            assert "fault" not in caller.heard[-300:]
            callers[callers.index(caller)] = Caller(host, key=caller.key)
            continue
        line = (
            any_line(rng, caller.server_connection.talk, caller.heard)
            .encode(errors="replace")
            .decode()
        )
        print(callers.index(caller), ascii(line[:200]))
        caller.type(line)
    assert not any("\x1b" in caller.heard for caller in callers)
