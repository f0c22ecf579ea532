"""Kept and freed places, a table's invitation, calling a game off, and substitutes."""

import re
from dataclasses import replace

import pytest

from engine.core.errors import BadInputError
from engine.table import Table
from saves.server.tables import Place, TableInfo
from tests.plain.caller import Caller, named
from tests.ssh.client import QUICK
from tests.ssh.moves import two_at_war
from tests.tui.positions import BOTS, german_turn
from tui.server.tables import calling_off, keeping, places, substitutes
from tui.server.transport.address import read_address

TEAMS = (("germany", "japan", "italy"), ("uk", "ussr", "us"))
NOW = 10**9


def table_of(*seating, **more):
    return TableInfo("code", "ww2", (), {}, seating, "ann", **more)


def open_for(host, owner, people):
    """An unlisted table, whose other seats are bots'."""
    holders = {seat: "human" if seat in people else "easy" for team in TEAMS for seat in team}
    connection = owner.server_connection
    info = places.new_info("ww2", (), holders, [(seat,) for seat in people], connection.player_id)
    host.call(lambda: connection.do(lambda: connection.open_table(info)))
    return connection.room.info.code


# Before the game


def test_a_kept_place_waits_for_its_friend_through_a_restart(host):
    ann, bob, cy = (named(host, name) for name in ("Ann", "Bob", "Cy"))
    code = open_for(host, ann, ["germany", "uk"])
    assert "keeps UK for Bob." in ann.type("keep bob")
    assert "A table waits for you" in bob.heard
    host.restart()

    cy = Caller(host, f"plain join {code}", key=cy.key)
    assert "kept for their players" in cy.type("sit")
    assert "Only the table's owner" in cy.type("free")
    bob = Caller(host, key=bob.key)
    assert "a place is kept for you" in bob.type("games", "1")
    bob.type("sit")
    assert host.state.tables[code].started


def test_a_freed_player_is_told_at_his_next_visit_and_only_then(host):
    ann, bob = named(host, "Ann"), named(host, "Bob")
    code = open_for(host, ann, ["germany", "uk", "ussr"])
    bob.type(f"watch {code}", "sit", "1", "quit")
    ann.type("free", "yes")
    assert len(places.open_places(host.state.tables[code])) == 2
    assert "Ann has freed your place" in Caller(host, key=bob.key).heard
    assert "Ann has freed your place at" not in Caller(host, key=bob.key).heard


def test_keeping_places_has_limits(serve):
    host = serve(limits=replace(QUICK, requests_per_hour=2, kept_per_player=1))
    ann, _ = named(host, "Ann"), named(host, "Bob")
    open_for(host, ann, ["germany", "uk", "ussr"])
    assert "Ann has a place here already" in ann.type("keep Ann", "1", "back")
    assert "A name has at most 20" in ann.type("keep " + "x" * 21, "1", "back")
    assert "Bob has 1 kept places" in ann.type("keep Bob", "1", "keep Bob")
    assert "2 such requests in an hour" in ann.type("keep Cy", "free", "Cy", "yes", "keep Di")


def test_a_declined_place_opens_and_bots_fill_only_those_that_are_not_kept():
    info = table_of(Place(("germany",), "ann"), Place(("uk",)), Place(("us",)))
    info = keeping.kept(info, "ann", info.places[1], "Bob", "bob")
    assert places.left(info, "bob").places[1] == Place(("uk",))
    assert places.filled_with_bots(info, "ann").bots == {"us": "normal"}
    assert places.left(info, "ann").owner == "ann"  # Bob has yet to sit down.


def test_the_owner_frees_nobody_whom_he_has_not_seen_and_no_dealt_place():
    info = table_of(Place(("germany",), "ann"), Place(("uk",), "cy"))
    with pytest.raises(BadInputError, match="changed hands"):
        keeping.freed(info, "ann", Place(("uk",), "bob"))
    assert keeping.freeable(places.changed(info, info.places[1], kept=True), "ann") == []


def test_a_tables_line_admits_newcomers_while_it_wants_them(serve):
    limits = replace(QUICK, newcomers_per_table=1)
    host = serve(invite=True, limits=limits, address=read_address("example.org:22"))
    ann = named(host, "Ann", command=f"plain {host.state.invitation}")
    first = open_for(host, ann, ["germany", "uk", "us"])
    ann.type("keep Cy", "2")
    words = re.search(r"^ssh -t -p 22 example.org (join .*)$", ann.heard, re.M)[1]

    cy = Caller(host, f"plain {words}")
    assert "keeps a place for Cy" in cy.heard
    assert "United States: cy." in cy.type("cy")
    assert "takes no newcomers" in Caller(host, f"plain {first}").heard

    second, third = (open_for(host, ann, ["germany", "uk"]) for _ in range(2))
    Caller(host).type(third, "Di")
    assert host.state.tables[third].started
    host.state.renew_invitation()
    assert "takes no newcomers" in Caller(host).type(second)


@pytest.mark.parametrize("written", ["", "-oProxy", "a b", "a;b", "a:0", "a:70000", "é"])
def test_an_address_that_is_none_is_refused(written):
    with pytest.raises(BadInputError, match="--address"):
        read_address(written)


def test_an_ipv6_address_needs_brackets_only_for_a_port():
    assert [*map(read_address, ["::1", "[::1]:22"])] == [("::1", None), ("::1", 22)]


# Calling off


def test_all_call_a_game_off_and_one_no_ends_the_request(host):
    ann, bob = named(host, "Ann"), named(host, "Bob")
    code = open_for(host, ann, ["germany", "uk"])
    bob.type(f"join {code}")
    ann.type("calloff", "yes")
    assert "Ann asks to call the game off.\nType calloff to answer." in bob.heard
    bob.type("calloff", "no")
    assert host.state.tables[code].proposals == ()

    bob.type("calloff", "yes")
    ann.type("calloff", "yes")
    info = host.state.tables[code]
    assert (info.outcome, info.winners) == ("called off, with no result", ())


@pytest.mark.parametrize("scenario", ["ww2", "maria"])
def test_the_first_round_ends_with_the_second(scenario):
    table = Table.new(scenario, seed=1)
    while table.in_first_round:
        table.choose(table.to_act[0], table.option_ids(table.to_act[0])[-1])
    assert re.match(r"(round|turn) 2,", table.progress)


def test_a_request_to_call_off_lapses_with_the_round_and_skips_an_absent_player():
    info = table_of(
        Place(("germany",), "ann"), Place(("uk",), "bob"), started=True, first_round=True
    )
    asked = calling_off.agreed(info, "ann", NOW)
    assert (asked.outcome, calling_off.has_lapsed(asked, NOW)) == ("", False)
    later = replace(asked, first_round=False)
    assert calling_off.has_lapsed(later, NOW)
    with pytest.raises(BadInputError, match="only in its first round"):
        calling_off.agreed(later, "bob", NOW)
    silent = places.changed(replace(info, waiting=("uk",)), info.places[1], waited_since=1)
    assert calling_off.agreed(silent, "ann", NOW).outcome


# Substitutes


def three(**bobs):
    seating = Place(("germany",), "ann"), Place(("uk",), "bob", **bobs), Place(("us",), "cy")
    return table_of(*seating, started=True)


def taken(info, asker, seat, *voters):
    for player in (asker, *voters):
        info = substitutes.agreed(info, player, asker, (seat,), TEAMS, NOW)
    return info


@pytest.mark.parametrize(
    ("bobs", "needed"),
    [
        ({"stand_in": "easy", "resigned": True}, ["ann", "cy"]),
        ({"stand_in": "easy", "timed_out": True}, ["ann", "cy"]),
        ({"waited_since": 1}, ["ann", "cy"]),
        ({"stand_in": "easy"}, ["ann", "bob", "cy"]),
    ],
)
def test_a_watcher_is_seated_by_the_last_of_those_who_must_agree(bobs, needed):
    assert substitutes.missing(taken(three(**bobs), "di", "uk"), NOW) == needed
    assert taken(three(**bobs), "di", "uk", *needed).places[1] == Place(
        ("uk",), "di", former=("bob",), gave_up=("bob",) if "resigned" in bobs else ()
    )


def test_a_secret_wait_and_one_within_the_limit_offer_no_seat():
    assert substitutes.on_offer(three(waited_since=NOW - 60), NOW) == []
    assert substitutes.on_offer(replace(three(waited_since=1), secret_wait=True), NOW) == []


def test_nobody_comes_to_know_the_cards_of_two_sides():
    info = three(stand_in="easy", timed_out=True)
    with pytest.raises(BadInputError, match="another side"):
        taken(info, "ann", "uk")
    info = places.resigned(taken(info, "di", "uk", "ann", "cy"), "ann")
    with pytest.raises(BadInputError, match="another side"):
        taken(info, "bob", "germany")
    seating = [place.seats for place in info.places]
    assert places.carried_over(info, "cy", NOW, seating)[1].former == ("bob",)


def test_a_request_lapses_when_the_player_is_back_and_takes_no_strangers_yes():
    asked = taken(three(stand_in="easy", timed_out=True), "di", "uk", "ann")
    assert not substitutes.has_lapsed(asked, NOW)
    assert substitutes.has_lapsed(places.with_stand_in(asked, "bob", ""), NOW)
    by_a_mate = taken(three(stand_in="easy", timed_out=True), "cy", "uk")
    assert substitutes.has_lapsed(places.resigned(by_a_mate, "cy"), NOW)
    with pytest.raises(BadInputError, match="Nobody is asking you"):
        substitutes.agreed(asked, "eve", "di", ("uk",), TEAMS, NOW)


def test_a_watcher_sees_the_hand_only_once_the_seat_is_his_and_its_player_no_longer(host):
    ann, bob, cy = named(host, "Ann"), named(host, "Bob"), host.guest("Cy")
    code = host.seat(two_at_war(), ann, bob)
    host.call(lambda: cy.server_connection.enter(code))
    bob.type("bot")
    cy.press("c", "tab")
    cy.click("Take over from Bob")
    cy.press("enter")
    ann.type("takeover", "yes")
    assert "General Winter" not in cy.everything
    assert "Cy has taken over your seat" in bob.type("takeover", "yes")
    assert "General Winter" in cy.screen
    assert "General Winter" not in bob.type("hand", "hand ussr")
    assert "no seat" in bob.type("return")


def test_a_team_mate_plays_both_seats_after_a_restart(host):
    holders = BOTS | dict.fromkeys(("germany", "italy", "ussr"), "human")
    record = german_turn(holders=holders).record()
    table = Table(replace(record, people=(("germany",), ("italy",), ("ussr",))))
    ann, bob, cy = (named(host, name) for name in ("Ann", "Bob", "Cy"))
    code = host.seat(table, ann, bob, cy)
    host.call(
        lambda: ann.server_connection.room.change(
            lambda info: places.changed(info, info.places[0], waited_since=1)
        )
    )
    assert "another side" in cy.type("takeover")
    bob.type("takeover", "yes")
    cy.type("takeover", "yes")
    assert "Play a card" in bob.heard
    host.restart()
    assert [place.seats for place in host.state.tables[code].places] == [
        ("italy", "germany"),
        ("ussr",),
    ]
    assert "Play a card" in Caller(host, key=bob.key).heard
