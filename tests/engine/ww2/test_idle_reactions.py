"""A reaction that would achieve nothing (B89)."""

from dataclasses import replace

import pytest

from engine.core.topics import USE, Order
from engine.shared_table import SharedTable
from engine.table import Table
from tests.engine.ww2.games import war

BATTLE = "play land_battle", "space eastern_europe"


def before_battle(cards, defenders="SU moscow eastern_europe", **more):
    return war("DE", f"DE germany; {defenders}", hand="land_battle", table=cards, **more).table


def battle(table):
    table.choose("germany", *BATTLE)
    return table


def seated(*cards, **more):
    return SharedTable.taking_over(before_battle(*cards, **more))


@pytest.mark.parametrize("card", ["glider_assault", "dive_bombers"])
def test_a_person_is_not_asked_to_battle_a_space_that_he_has_emptied(card):
    table = battle(seated(card))

    assert not table.is_reaction
    assert table.record().journal[-1] == ("germany", "pass")


def test_he_is_asked_while_an_enemy_is_left_there():
    table = seated("glider_assault", "SU moscow eastern_europe; UK eastern_europe")
    battle(table).choose("germany", "country uk")

    assert [choice.warning for choice in table.prompt("germany").choices] == ["", ""]


def test_beside_a_useful_card_it_carries_a_warning():
    prompt = battle(seated("glider_assault blitzkrieg")).prompt("germany")

    assert {choice.card: choice.warning for choice in prompt.choices if choice.card} == {
        "blitzkrieg": "",
        "glider_assault": "Glider Assault would achieve nothing now",
    }


def test_a_standing_order_does_not_spend_it():
    table = seated("glider_assault")
    table.give_order("germany", "glider_assault", Order(USE))

    assert battle(table).record().journal[-1] == ("germany", "pass")


def test_a_journal_that_used_it_replays():
    table = battle(before_battle("glider_assault"))
    table.choose("germany", "use glider_assault")
    record = table.record()

    again = SharedTable(replace(record, position=None, included=0))

    assert (again.notices, again.record().journal) == ([], record.journal)
    assert again.log() == Table(record).log()


def test_others_see_the_same_stop_as_if_the_card_did_not_fit():
    seen = []
    for card in ("glider_assault", "westwall"):
        table = seated(card)
        since = table.log_position
        stops = battle(table).stops(since)
        seen.append((stops, table.log(["uk"]), table.view(["uk"])))

    assert seen[0] == seen[1]
    assert "germany" in [stop.seat for stop in seen[0][0]]
