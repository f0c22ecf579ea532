"""Two games that differ only in a hidden reaction look the same to the other player."""

import subprocess
from dataclasses import replace

import pytest

from engine.shared_table import SharedTable
from saves.settings import Settings, store_settings
from saves.store import OpenGame, open_game, write_game
from tests.plain.caller import named
from tests.plain.listener import Listener
from tests.ssh.conftest import host, serve
from tests.ssh.moves import ASKED, attack, open_table, two_at_war
from tests.terminal import CASUS, PATIENCE, ROOT, Terminal
from tests.tui.positions import BOTS, moves, soviet_prelude
from tui.server.tables import room

__all__ = ["host", "serve"]

FITS, USELESS = "stalingrad", "leningrad"
IN_THE_OPEN = "Ask Soviet Union: any reaction?"
ATTACK = "play land_battle, space ukraine"

_UNGUARDED = (
    "from tui.play.guard import KeyGuard; KeyGuard.admits = lambda *_: True\n"
    "from tui.cli import main; main()"
)


@pytest.fixture
def saved(tmp_path):
    def save(table, name="game"):
        write_game(OpenGame(table, path := tmp_path / f"{name}.toml"))
        return path

    return save


def on_screen(path, home):
    """Keys count however fast they come."""
    return Terminal([CASUS[0], "-c", _UNGUARDED, "resume", str(path)], home)


def shown(terminal, keys, *texts):
    terminal.press(*keys)
    terminal.wait_for(*texts)
    return terminal.text


def in_plain_text(path, *lines):
    typed = "".join(f"{line}\n" for line in lines)
    command = [*CASUS, "resume", str(path), "--plain"]
    done = subprocess.run(
        command, input=typed, capture_output=True, text=True, cwd=ROOT, timeout=PATIENCE, check=True
    )
    return done.stdout


def test_at_one_keyboard_the_screens_are_the_same(saved, casus_home):
    seen = []
    for card in (FITS, USELESS):
        with on_screen(path := saved(two_at_war([card]), card), casus_home) as terminal:
            terminal.wait_for("Pass the keyboard")
            stop = shown(terminal, "t2k", IN_THE_OPEN)
            refusal = shown(terminal, "u", "Cannot undo")
            seen.append((stop, refusal, shown(terminal, "p", "Discard any cards", "Plunder")))
            terminal.press("ctrl+c")
            terminal.exit_status()
        assert "Plunder" not in stop
        assert moves(open_game(path).table, "ussr") == (["pass"] if card == FITS else [])
    assert seen[0] == seen[1]


def test_at_one_keyboard_plain_text_is_the_same_even_after_a_resume(saved):
    heard = []
    for card in (FITS, USELESS):
        path = saved(two_at_war([card]), card)
        before, after = (
            in_plain_text(path, "take", ATTACK),
            in_plain_text(path, "", "p", "take", "undo"),
        )
        assert IN_THE_OPEN in before
        assert IN_THE_OPEN in after
        assert "Discard any cards" in after
        heard.append(before + after)
    assert heard[0] == heard[1]


def test_one_pass_in_the_open_declines_every_question_of_the_stop():
    heard = []
    for cards, questions in (([FITS, "sorge_warns_kremlin"], 2), ([USELESS, "moscow_response"], 0)):
        player = Listener(two_at_war(cards))
        assert IN_THE_OPEN in player.type("take", ATTACK)
        assert "Discard any cards" in player.type("pass")
        player.leave()
        assert moves(player.table, "ussr") == ["pass"] * questions
        heard.append(player.heard)
    assert heard[0] == heard[1]


@pytest.mark.parametrize("card", [FITS, USELESS])
def test_who_wants_to_look_gets_the_keyboard_and_gives_it_back(card):
    player = Listener(two_at_war([card]))
    player.type("take", ATTACK)
    assert "Pass the keyboard to Soviet Union" in player.type("look")
    assert "General Winter" not in player.heard

    said = player.type("take")

    assert ASKED in said
    assert ("You have no reaction" in said) is (card == USELESS)
    assert "General Winter" in player.type("hand")
    assert "Pass the keyboard to Germany" in player.type("pass")
    player.leave()


def test_quick_is_chosen_by_a_flag_and_kept_in_the_save(casus, tmp_path, saved):
    for name, flags in (("usual.toml", []), ("quick.toml", ["--quick"])):
        assert casus("new", "ww2", name, "--players", 2, *flags).status == 0
        assert open_game(tmp_path / name).table.quick is bool(flags)

    table = two_at_war([USELESS])
    said = in_plain_text(saved(SharedTable(replace(table.record(), quick=True))), "take", ATTACK)

    assert "Discard any cards" in said
    assert IN_THE_OPEN not in said


def test_over_ssh_a_table_opened_as_offered_sends_the_same_bytes(serve, monkeypatch):
    sent = []
    for card in (FITS, USELESS):
        dealt = SharedTable(two_at_war([card]).record())
        monkeypatch.setattr(room, "_new_table", lambda info, dealt=dealt: dealt)
        host = serve()
        anna, ben = host.guest("Anna"), host.guest("Ben")
        code = open_table(anna)
        ben = host.again(ben, f"join {code}")
        start = len(anna.display.received)
        attack(anna)
        assert "Waiting for any reactions" in anna.screen
        assert ASKED in ben.screen
        ben.press("p")
        assert "Discard any cards" in anna.screen
        sent.append(anna.display.received[start:])
    assert sent[0] == sent[1]


def test_plain_text_over_ssh_offers_discreet_first_and_says_what_quick_costs(host):
    said = named(host, "Ann").type("open", "ww2", "1", "2", "1", "no")

    assert "1. Discreet" in said
    assert "2. Quick: only who can react, so a wait gives his card away" in said


@pytest.mark.parametrize("tapped", ["space", "enter"])
def test_the_keys_that_step_the_bots_open_nobodys_hand(saved, casus_home, tapped):
    store_settings(replace(Settings(), pace=0))
    holders = BOTS | {"ussr": "human", "germany": "human"}
    table = soviet_prelude(holders=holders, germany={"prelude_hand": ["anschluss"]})
    table.choose("ussr", "play molotov_ribbentrop_pact", "done")
    with on_screen(saved(table), casus_home) as terminal:
        terminal.wait_for("q menu")

        screen = shown(terminal, [tapped] * 30 + ["u"], "Cannot undo")

        assert "Anschluss" not in screen
        assert "no hand is on screen" in screen
        shown(terminal, "t", "Anschluss")
