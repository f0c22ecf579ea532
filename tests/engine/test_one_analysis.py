"""The same decision gets the same study, whoever asks for it and whenever."""

from dataclasses import replace

import pytest

from engine.replay import Replay
from engine.table import Table


def described(table, seat):
    study = table.study(seat)
    return study.key, table.game.view(study.state, table.game.seats)


def play(table, moves):
    for _ in range(moves):
        seat = table.to_act[0]
        table.choose(seat, table.bot_task(seat, level="random").think())


@pytest.mark.parametrize("scenario", ["prelude", "ww2", "maria-intro"])
def test_a_study_is_the_same_live_after_an_undo_after_loading_and_in_a_replay(scenario):
    table = Table.new(scenario, seed=3, people=[Table.new(scenario).game.seats])
    play(table, 40)
    seat = table.to_act[0]
    live = described(table, seat)
    assert described(Table(table.record()), seat) == live

    moves = len(table.record().journal)
    play(table, 1)
    replay = Replay(table.record())
    assert described(replay.follower(replay.points[moves].snapshot, [seat]), seat) == live
    table.undo(seat, take_back=True)
    assert described(table, seat) == live


def test_a_choice_made_at_once_with_others_has_one_study_whoever_answers_first():
    table = Table.new("ww2", options=["no-prelude"], seed=3)
    last = table.to_act[-1]
    before = described(table, last)
    play(table, 4)

    assert last in table.to_act
    assert described(table, last) == described(Table(table.record()), last) == before


def test_another_way_to_a_decision_or_another_effort_has_another_key():
    tables = [Table.new("ww2", options=["no-prelude"], seed=3) for _ in range(2)]
    for table, option in zip(tables, tables[0].option_ids("germany"), strict=False):
        table.choose("germany", option)
    first, second = (table.study("germany") for table in tables)

    assert len({first.key, second.key, replace(first, effort=0.5).key}) == 3
