"""Plain text through real SSH connections to a server on loopback."""

import re
from dataclasses import replace

import pytest

from engine.wars.ww2 import WW2Ledger
from tests.plain.caller import Caller, named
from tests.plain.listener import assert_fit_to_hear
from tests.ssh.client import QUICK, NoWorkers
from tests.ssh.disk import FULL, READ_ONLY, refusing_for_a_while
from tests.ssh.moves import two_at_war
from tests.tui.positions import finished_round
from tui.play.workers import Job


@pytest.fixture
def pair(host):
    """Ann has the Axis and Bob the Allies, at a table that she has opened."""
    ann, bob = named(host, "Ann"), named(host, "Bob")
    ann.type("open", "prelude", "1", "2", "1", "no", "quick", "1", "slow")
    bob.type("join", "1")
    return ann, bob


def test_without_a_terminal_or_the_word_a_client_is_told_of_both(host):
    caller = Caller(host, "practice")

    assert caller.display.status == 2
    assert "ssh -t" in caller.heard
    assert "ssh HOST plain" in caller.heard


def test_a_piped_round_is_played_to_its_end_and_then_the_line_closes(host):
    caller = Caller(host, "--plain")
    caller.send("Ann\nopen\nprelude\n1\n1\n3\nrandom\n2\n" + "1\n" * 200)
    caller.channel.write_eof()
    host.until(lambda: caller.display.ended)

    assert caller.display.status == 0
    assert "The game is over" in caller.heard
    assert "Your score: " in caller.heard
    assert_fit_to_hear(caller.heard)
    assert [bool(info.outcome) for info in host.state.tables.values()] == [True]


def test_with_a_terminal_typing_is_echoed_and_can_be_corrected(host):
    caller = Caller(host, term="xterm")

    caller.send("junk\x15more junk\x17\x17Amm\x7f\x7f\x1b[15~\x1bOAnn\r\n")
    host.settle()
    caller.send("\x03")
    host.until(lambda: caller.display.ended)

    assert "You are Ann.\r\n" in caller.heard
    assert "Amm\b \b\b \bnn\r\n" in caller.heard
    assert "\x1b" not in caller.heard
    assert caller.heard.count("Lobby.") == 1


@pytest.mark.parametrize(("term", "name"), [("xterm", "Anna"), ("dumb", "nAan")])
def test_arrows_move_in_the_line_where_the_terminal_can_show_it(host, term, name):
    caller = Caller(host, term=term)

    assert f"You are {name}." in caller.type("n\x1b[DA\x1b[Ca\x1b[Dn")
    assert "\x1b" not in caller.heard or term == "xterm"


def test_a_typed_line_is_cut_at_its_limit_and_a_long_script_loses_no_line(host):
    caller = named(host, "Ann", term="xterm")

    assert "x" * 1000 + "\r\n" in caller.type("x" * 1200)
    assert "x" * 1001 not in caller.heard
    assert caller.type(*["who" + " " * 300] * 100).count("Connected: nobody else.") == 100


@pytest.mark.parametrize("term", ["xterm", None])
def test_a_line_begun_before_the_game_starts_does_not_answer_its_first_question(host, term):
    ann, bob = named(host, "Ann", term=term), named(host, "Bob")
    ann.type("open", "prelude", "1", "2", "1", "no", "quick", "1", "slow")
    ann.server_connection.TYPING_SECONDS = 600
    begun, rest = ("1", "") if term else ("", "1")  # Without a terminal it comes all at once.
    ann.send(begun)
    host.settle()
    bob.type("join", "1")
    table = host.table(ann.server_connection.room.info.code)
    question = ann.server_connection.talk.question

    assert "The question changed while you typed" in ann.type(rest)
    assert (table.record().journal, ann.server_connection.talk.question) == ((), question)
    ann.type("discard_top")
    assert table.record().journal[0] == ("germany", "discard_top")


def test_chat_that_was_begun_before_the_game_starts_is_sent(host):
    ann, bob = named(host, "Ann", term="xterm"), named(host, "Bob")
    ann.type("open", "prelude", "1", "2", "1", "no", "quick", "1", "slow")
    ann.send("say good")
    host.settle()
    bob.type("join", "1")

    assert ann.heard.endswith("\r\nsay good")
    ann.type(" luck")
    assert "Ann says: good luck" in bob.heard


def test_the_door_asks_for_the_invitation_and_gives_a_personal_code(serve):
    host = serve(invite=True)
    caller = Caller(host, keyless=True)

    assert "not a code of this server" in caller.type("Ann")
    assert "call you" in caller.type(host.state.invitation)
    code = re.search(r"personal code is (\S+)", caller.type("Ann"))[1]

    assert "You are Ann" in Caller(host, f"plain {code}", keyless=True).heard


def test_wrong_codes_end_the_connection(serve):
    caller = Caller(serve(invite=True))

    assert "Too many wrong codes" in caller.type(*["wrong"] * 9)
    assert caller.heard.count("not a code") == QUICK.wrong_codes - 1


def test_a_flood_of_lines_ends_the_connection(serve):
    caller = named(serve(limits=replace(QUICK, events_per_second=5)), "Ann")

    assert "more input than anyone can type" in caller.type(*["help"] * 100)


def test_each_hears_his_own_cards_and_a_watcher_hears_none(host, pair):
    ann, bob = pair
    eve = named(host, "Eve")
    eve.type("watch", "1")
    table = host.table(ann.server_connection.room.info.code)
    secrets = table.view(["germany"]).countries["germany"].prelude.secrets
    german = [table.game.card(card).name for card in (*secrets.hand, secrets.top)]

    for other in (bob, eve):
        other.type("hand", "hand germany", "cards germany", "log", "why 1", "1", "discard_top")

        assert "Waiting for Ann" in other.heard
        assert not any(name in other.heard for name in german)
    assert all(name in ann.heard for name in german)
    assert table.record().journal == ()


def test_chat_is_text_and_reaches_the_full_screen_and_back(host, pair):
    ann, bob = pair
    eve = host.guest("Eve")
    host.call(lambda: eve.server_connection.enter(ann.server_connection.room.info.code))

    ann.type("watchers on", "say [b]4-8 +1")
    eve.say("good luck")

    assert "Ann says: [b]4-8 +1\n" in bob.heard
    assert "Ann: [b]4-8 +1" in eve.everything
    assert "Eve, watching, says: good luck" in ann.heard
    assert "at most 300" in ann.type("say " + "a" * 301)


def test_a_move_is_not_told_until_it_is_on_disk(host, pair):
    ann, bob = pair

    with refusing_for_a_while(host, FULL):
        ann.send("discard_top\n")
        host.until(lambda: "cannot save" in ann.heard and "cannot save" in bob.heard)
        assert "Germany discards" not in ann.heard + bob.heard

    assert "Saving works again" in bob.heard
    assert "Germany discards" in ann.heard
    assert "Germany discards" in bob.type("log")


def test_nobody_waits_for_the_disk_in_silence_however_often_it_fills(host, pair):
    ann, _ = pair
    eve = named(host, "Eve")
    eve.type("watch")
    for times in (1, 2):
        with refusing_for_a_while(host, FULL):
            ann.send("say hello\n")
            host.until(lambda times=times: ann.heard.count("cannot save") == times)
            if times == 1:
                eve.send("1\n")
                host.until(lambda: "cannot save" in eve.heard)
    assert "You are watching" in eve.heard


def test_a_table_that_cannot_be_deleted_does_not_end_the_conversation(host):
    ann = named(host, "Ann")
    ann.type("practice", "1", "lobby", "leave", "1")
    with refusing_for_a_while(host, READ_ONLY):
        assert "cannot save (read-only" in ann.type("yes")
    assert "your move" in ann.type("games")


def test_a_seat_goes_to_a_bot_comes_back_and_is_resigned(host, pair):
    ann, bob = pair

    assert "Waiting for Bob" in ann.type("bot random")
    assert "Ann is playing again" in ann.type("return")
    assert "not waiting for anybody else" in bob.type("replace")
    ann.type("resign", "yes")

    assert "The game is over. Ann resigned" in bob.heard


def test_a_table_is_replayed_once_it_has_ended_and_only_as_ones_own_seat(host, pair):
    ann, bob = pair
    assert "Unknown word 'replay'" in bob.type("replay")
    ann.type("resign", "yes")

    assert re.search(
        r"A replay of .*\sStep 0 of .* Chance of winning \d+%", bob.type("replay"), re.S
    )
    assert "Unknown word 'view'" in bob.type("view all")
    ann.type("say well played")
    assert "Ann says: well played" in bob.heard
    assert "the end of the replay" in bob.type("next")


def test_a_dropped_player_comes_back_to_what_he_missed(host, pair):
    ann, bob = pair
    bob.connection.abort()
    host.until(lambda: bob.server_channel.ended)
    ann.type("say are you there?")
    while "Waiting for Bob, who is away" not in ann.heard:
        ann.type("1")

    again = Caller(host, key=bob.key)

    assert "Ann says: are you there?" in again.heard
    assert re.search("Germany (plays|lays)", again.heard)
    assert "United Kingdom. Play a card" in again.heard


def test_a_discreet_stop_is_passed_and_nobody_hears_who_was_stopped(host):
    ann, bob = named(host, "Ann"), named(host, "Bob")
    host.seat(two_at_war(["leningrad"]), ann, bob, discreet=True)

    ann.type("play land_battle", "ukraine")
    stop = bob.server_connection._session.own_stop

    assert "You have no reaction" in bob.heard
    assert ann.heard.endswith("Waiting for any reactions.\n")
    assert "to move" not in ann.type("who")
    bob.type("pass")
    assert bob.server_connection._session.own_stop != stop


def test_a_player_who_comes_back_hears_the_worst_before_his_decision(host, pair):
    ann, bob = pair
    bob.connection.abort()
    host.until(lambda: bob.server_channel.ended)
    while "Waiting for Bob, who is away" not in ann.heard:
        ann.type("1")

    heard = Caller(host, key=bob.key).heard

    assert re.search(r"Since your turn:\s+Germany (plays|lays)(?s:.*)United Kingdom. Play a", heard)


def test_a_war_after_a_round_is_heard_watched_and_taken_over(host, monkeypatch):
    class Spare(NoWorkers):
        def submit(self, task, done, owner=None):
            done(replace(task, level="random").think())
            return Job(task, done)

    monkeypatch.setattr(WW2Ledger, "usual_wars", 5)
    host.state._spare = Spare()
    host.seat(finished_round(), ann := named(host, "Ann"))

    assert "of 1 war," in ann.type("wars")
    assert "A replay of WW2, seen by Soviet Union" in ann.type("watch")
    assert "What next?" in ann.type("return")
    assert "opening hand" in ann.type("takeover")
