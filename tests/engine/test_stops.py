"""The discreet pause rule: one stop for an action, none in vain, and none that tells a secret."""

from collections import Counter
from copy import copy
from dataclasses import replace
from itertools import groupby
from random import Random
from typing import NamedTuple

import pytest

from engine.core.contract import PASS
from engine.core.topics import MUTED, Order
from engine.record import Record
from engine.scenarios import HUMAN
from engine.shared_table import SharedTable

SEATS = "germany", "uk", "japan", "ussr", "italy", "us"
ROUNDS = 8


class Wait(NamedTuple):
    person: tuple
    question: str | None  # None where he has nothing to use.
    public: tuple  # All that a watcher's table shows.


def waits_after(table, seat, option):
    """Make a move and decline every reaction to it, as the runner of a game would."""
    since, waits = table.log_position, []
    table.choose(seat, option)
    while True:
        stops, since = table.stops(since), table.log_position
        waits += [wait_at(table, table.snapshot(stop), stop.seat) for stop in stops]
        if not table.is_reaction:
            return waits
        (asked,) = table.to_act
        if table.holders[asked] == HUMAN:
            waits.append(wait_at(table, table.snapshot(), asked))
        table.choose(asked, PASS)


def wait_at(table, snapshot, seat):
    person = table.person_at(seat)
    own, watched = table.follower(snapshot, person), table.follower(snapshot, ())
    prompt = own.prompt(seat)
    assert bool(prompt) != bool(own.stop)
    log = watched.log((), watched.turn_began)
    public = watched.stop, watched.to_act, watched.log_position, watched.view(), log
    return Wait(person, prompt and prompt.text, public)


def as_others_see(waits):
    """They cannot count questions between which their screens do not change."""
    return [seen for seen, _ in groupby((wait.person, wait.public) for wait in waits)]


def table_at(bots=(), **countries):
    """Germany can attack the Soviet army in Ukraine."""
    position = {
        "round": 5,
        "turn": "germany",
        "germany": {"armies": ["germany", "eastern_europe"], "hand": ["land_battle", "sea_battle"]},
        "ussr": {"armies": ["moscow", "russia", "ukraine"], "hand": ["build_army", "sea_battle"]},
    }
    for seat, entries in countries.items():
        position[seat] = position.get(seat, {}) | entries
    holders = {seat: "random" if seat in bots else HUMAN for seat in SEATS}
    return SharedTable(Record("ww2", 1, holders, start=position))


def attack(table):
    assert waits_after(table, "germany", "play land_battle") == []
    return waits_after(table, "germany", "space ukraine")


def test_a_battle_is_one_stop_however_many_of_its_windows_could_be_answered():
    table = table_at(ussr={"table": ["leningrad", "winter_war"]})

    (wait,) = attack(table)

    assert (wait.person, wait.question) == (("uk", "ussr", "us"), None)
    assert "ukraine" in wait.public[3].countries["ussr"].armies
    assert "ukraine" not in table.view().countries["ussr"].armies


@pytest.mark.parametrize(
    ("cards", "questions"),
    [
        (["stalingrad", "winter_war"], ["Your army in Ukraine is about to be removed. React?"]),
        (["deep_battle", "leningrad"], ["Your army in Ukraine was removed. React?"]),
        (
            ["stalingrad", "deep_battle"],
            [
                "Your army in Ukraine is about to be removed. React?",
                "Your army in Ukraine was removed. React?",
            ],
        ),
    ],
)
def test_real_questions_take_the_place_of_the_stop_and_look_like_it(cards, questions):
    waits = attack(table_at(ussr={"table": cards}))
    empty = attack(table_at(ussr={"table": ["leningrad", "winter_war"]}))

    assert [wait.question for wait in waits] == questions
    assert [wait.question for wait in empty] == [None]
    assert as_others_see(waits) == as_others_see(empty)


def test_a_card_that_is_muted_leaves_the_stop():
    table = table_at(ussr={"table": ["stalingrad", "leningrad"]})
    table.give_order("ussr", "stalingrad", Order(MUTED))

    assert [wait.question for wait in attack(table)] == [None]


def test_a_table_that_is_opened_again_stays_at_the_same_stop():
    table = table_at(ussr={"table": ["leningrad", "deep_battle"]})
    table.choose("germany", "play land_battle", "space ukraine")
    again = SharedTable(table.record())

    assert again.stops(again.log_position) == []
    assert wait_at(again, again.snapshot(), "ussr") == wait_at(table, table.snapshot(), "ussr")
    assert (
        "ukraine" in again.follower(again.snapshot(), ["germany"]).view().countries["ussr"].armies
    )


@pytest.mark.parametrize(("pile", "stops"), [("played", 0), ("discards", 1)])
def test_only_a_discard_that_all_have_seen_is_ruled_out(pile, stops):
    assert len(attack(table_at(ussr={"table": ["leningrad"], pile: ["stalingrad"]}))) == stops


@pytest.mark.parametrize(("hand", "stops"), [([], 0), (["build_army"], 1)])
def test_no_stop_is_made_for_a_card_that_could_not_be_paid_for(hand, stops):
    table = table_at(ussr={"table": ["winter_war"], "hand": hand})

    assert len(attack(table)) == stops
    assert table.undo_is_free("germany") is (None if stops else True)


@pytest.mark.parametrize(("navies", "stops"), [([], 0), (["black_sea"], 1)])
def test_no_stop_is_made_for_a_card_whose_condition_fails(navies, stops):
    """Of the Armaments that answer this battle, only the one that needs a navy is unseen."""
    seen = ["deep_battle", "sorge_warns_kremlin"]
    table = table_at(ussr={"table": ["winter_war"], "prelude_played": seen, "navies": navies})

    assert len(attack(table)) == stops


@pytest.mark.parametrize("card", ["enigma_code_cracked", "raf"])
def test_a_bots_question_puts_no_stop_before_a_real_one(card):
    """Enigma is asked about after Germany's first chance, and before its real question."""
    german = {"table": ["blitzkrieg", "achtung_panzer"]}
    table = table_at(bots=["uk", "ussr", "us"], germany=german, uk={"table": [card]})
    table.choose("germany", "play land_battle", "space ukraine", "use blitzkrieg")

    waits = waits_after(table, "germany", "space ukraine")

    assert [wait.question for wait in waits] == ["Your Victory step starts. React?"]
    assert waits[0].public[0].happened == "You built an army in Ukraine."
    assert (("uk", PASS) in table.record().journal) is (card == "enigma_code_cracked")


def discards_shown(table):
    return [country.played for country in table.view().countries.values()]


def with_cards_dealt_anew(table, seats, rng):
    twin = copy(table)
    twin._history = history = copy(table._history)
    twin._undo, twin._asked = [], Counter()
    moment = history.moment()
    history.wind_back(replace(moment, state=table.game.redeal(moment.state, seats, rng)))
    return twin


@pytest.mark.parametrize(
    ("seed", "options", "people", "bots"),
    [
        (0, [], [], []),
        (1, ["total-war"], [], []),
        (2, ["total-war"], [[seat] for seat in SEATS], []),
        (3, ["total-war"], [], ["uk", "japan"]),
    ],
)
def test_games_that_differ_only_in_hidden_cards_stop_alike(seed, options, people, bots):
    """Each move of a random game is also made with the hidden cards dealt anew."""
    holders = dict.fromkeys(bots, "random")
    table = SharedTable.new("ww2", holders, options=options, seed=seed, people=people)
    rng, differed = Random(seed), 0
    while table.to_act and table.view().round < ROUNDS:
        seat = table.to_act[0]
        option = rng.choice(table.option_ids(seat))
        twin = with_cards_dealt_anew(table, (), rng)
        if twin.why_not(seat, option) or option.startswith(("discard", "mark")):
            twin = with_cards_dealt_anew(table, (seat,), rng)
        waits, other_waits = (waits_after(each, seat, option) for each in (table, twin))

        if discards_shown(table) == discards_shown(twin):  # Or a card has been turned up.
            assert as_others_see(waits) == as_others_see(other_waits)
        differed += waits != other_waits
        for _, run in groupby(waits, lambda wait: (wait.person, wait.public[3].turn)):
            run = [wait for wait in run if wait.public[0]]
            assert len(as_others_see(run)) <= 1
            assert len(run) <= 1 or all(wait.question for wait in run)
    assert differed >= 3
