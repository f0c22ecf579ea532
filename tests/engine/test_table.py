"""The table: runs, stale answers, undo, standing orders, playing on and restoring."""

from dataclasses import replace
from random import Random

import pytest

from engine.core.errors import BadInputError, IllegalOptionError, StaleChoiceError
from engine.core.topics import ALL, MUTED, MUTED_FOR_TURN, Order
from engine.table import Table
from tests.engine.ww2.games import prelude, war

EAST = "DE germany eastern_europe; SU moscow ukraine"
ATTACK = "play land_battle, space ukraine"
ALONE = {"all": "random", "germany": "human"}


def play_at_random(table, moves):
    rng = Random(0)
    while table.to_act and len(table.record().journal) < moves:
        seat = table.to_act[0]
        table.choose(seat, rng.choice(table.option_ids(seat)))
    return table


def snapshot(table):
    seats = table.game.seats
    return table.record(), table.view(seats), table.log(seats), table.to_act


# Deciding


@pytest.mark.parametrize("trouble", [KeyboardInterrupt, ZeroDivisionError])
def test_a_run_that_is_interrupted_or_meets_a_fault_leaves_the_game_as_it_was(monkeypatch, trouble):
    def battle(*_):
        raise trouble

    table = war("DE", EAST, hand="land_battle").table
    before = snapshot(table)
    with monkeypatch.context() as patch:
        patch.setattr("engine.ww2.pieces.battle", battle)
        with pytest.raises(trouble):
            table.choose("germany", *ATTACK.split(", "))

    assert snapshot(table) == before
    table.choose("germany", *ATTACK.split(", "))
    assert table.view().countries["ussr"].armies == ("moscow",)


def test_a_second_answer_to_the_same_decision_is_refused():
    table = prelude("DE").table
    decision = table.decision_number("germany")
    table.choose("germany", "discard_top", answering=decision)
    before = snapshot(table)

    with pytest.raises(StaleChoiceError):
        table.choose("germany", "discard_top", answering=decision)

    assert snapshot(table) == before


def test_an_answer_from_before_an_undo_is_stale():
    game = war("DE", hand="build_army", holders=ALONE).take("play build_army, space balkans, done")
    task = game.table.bot_task("uk")

    game.table.undo("germany", take_back=True)
    game.take("done")

    with pytest.raises(StaleChoiceError):
        game.table.choose("uk", task.think(), answering=task.answering)


def test_a_run_is_taken_whole_or_not_at_all():
    table = war("DE", hand="build_army").table
    before = snapshot(table)

    with pytest.raises(IllegalOptionError, match="B28"):
        table.choose("germany", "play build_army", "space moscow")
    assert (snapshot(table), table.undo_is_free("germany")) == (before, None)

    table.choose("germany", "play build_army", "space balkans", answering=0)
    assert "balkans" in table.view().countries["germany"].armies


def test_a_seat_that_is_not_asked_cannot_choose():
    with pytest.raises(IllegalOptionError, match="no decision"):
        war("DE").table.choose("uk", "withdraw")


def test_a_bot_is_not_shown_its_teammates_secrets():
    """B99"""
    table = war("DE", holders={"all": "random"}).table
    known = table.game.view(table.bot_task("germany").state, table.game.seats).countries
    truth = table.view(table.game.seats).countries

    assert known["germany"] == truth["germany"]
    assert known["italy"].secrets.hand != truth["italy"].secrets.hand


def test_a_person_holds_a_teams_human_seats_unless_the_table_says_otherwise():
    """B2, B4"""
    teams = Table.new("ww2", {"japan": "random"})
    apart = Table.new("ww2", people=[[seat] for seat in teams.game.seats])

    assert (teams.person_at("italy"), teams.person_at("japan")) == (
        ("germany", "italy"),
        ("japan",),
    )
    assert apart.person_at("italy") == ("italy",)


# Undo


def test_undo_is_free_while_nothing_has_been_learned():
    game = war("DE", hand="build_army")
    before = snapshot(game.table)
    game.take("play build_army, space balkans")

    for _ in range(2):
        assert game.table.undo_is_free("germany") is True
        game.table.undo("germany")

    assert snapshot(game.table) == before
    assert game.table.undo_is_free("germany") is None
    with pytest.raises(BadInputError):
        game.table.undo("germany", take_back=True)


def test_a_run_is_undone_whole():
    table = war("DE", hand="build_army").table
    before = snapshot(table)
    table.choose("germany", "play build_army", "space balkans")

    table.undo("germany")

    assert snapshot(table) == before


def test_nobody_can_undo_another_persons_move():
    table = war("DE", hand="build_army").take("play build_army").table

    assert (table.undo_is_free("uk"), table.undo_is_free("italy")) == (None, True)


def revealed(**seating):
    return prelude("DE", **seating).take("discard_top")


def drawn(**seating):
    return war("DE", **seating).take("wait, done")


def answered(**seating):
    return war("DE", DE={"deck": 0}, **seating).take("wait, done, wait")


def might_have_been_answered(**seating):
    """Leningrad does not fit, but nobody else knows that it is not Stalingrad."""
    return war("DE", EAST, hand="land_battle", table="leningrad", **seating).take(ATTACK)


CLOSINGS = [revealed, drawn, answered, might_have_been_answered]


@pytest.mark.parametrize("closed", CLOSINGS)
def test_alone_against_bots_a_closed_move_can_be_taken_back_and_the_game_is_marked(closed):
    table = closed(holders=ALONE).table
    assert table.undo_is_free("germany") is False
    with pytest.raises(BadInputError):
        table.undo("germany")
    assert not table.taken_back

    table.undo("germany", take_back=True)

    assert table.to_act == ("germany",)
    assert Table(table.record()).taken_back


@pytest.mark.parametrize("closed", CLOSINGS)
def test_with_several_people_nothing_is_taken_back(closed):
    table = closed().table

    assert table.undo_is_free("germany") is None
    with pytest.raises(BadInputError):
        table.undo("germany", take_back=True)


@pytest.mark.parametrize(
    "cards", [{"table": ""}, {"table": "leningrad", "SU": {"played": ["stalingrad"]}}]
)
def test_undo_stays_free_if_on_public_facts_nobody_could_react(cards):
    table = war("DE", EAST, hand="land_battle", **cards).take(ATTACK).table

    assert table.undo_is_free("germany") is True


def test_a_persons_own_face_down_cards_do_not_close_undo():
    table = war("JP", hand="build_navy", table="kamikaze").take("play build_navy").table

    assert table.undo_is_free("japan") is True


def test_a_move_taken_back_draws_the_same_cards_again():
    game = drawn(holders=ALONE)
    hand = game["DE"].secrets.hand

    game.table.undo("germany", take_back=True)

    assert game.take("done")["DE"].secrets.hand == hand


# Muting


def armed(table="fourth_shore"):
    return war("IT", table=table)


def test_a_card_muted_for_the_turn_is_offered_again_in_the_next():
    game = armed().take("wait")

    game.table.give_order("italy", "fourth_shore", Order(MUTED_FOR_TURN))
    assert (game.at_end_of_turn, game.table.standing_order("italy", "fourth_shore").does) == (
        True,
        "turn",
    )

    assert game.go_to("IT").table.standing_order("italy", "fourth_shore").does == "ask"
    assert "use fourth_shore" in game.take("wait").options


def test_a_card_muted_always_stays_so_in_a_stored_game_until_it_is_unmuted():
    game = armed()
    game.table.give_order("italy", "fourth_shore", Order(MUTED))
    game.table = Table(game.table.record())

    assert game.go_to("IT").take("wait").at_end_of_turn
    assert "use fourth_shore" not in game.offered

    game.table.give_order("italy", "fourth_shore", Order())
    assert "use fourth_shore" in game.go_to("IT").take("wait").options


def test_a_muted_card_does_not_silence_another():
    game = armed("fourth_shore royal_colonial_troops")

    game.table.give_order("italy", "fourth_shore", Order(MUTED))

    assert "use royal_colonial_troops" in game.take("wait").options


def test_all_of_a_seats_reactions_can_be_muted_for_a_turn():
    game = war("DE", EAST, hand="land_battle", table="stalingrad sorge_warns_kremlin blitzkrieg")

    game.table.give_order("ussr", ALL, Order(MUTED_FOR_TURN))

    assert game.take(ATTACK).options == ("use blitzkrieg", "pass")


def test_an_answer_to_a_reaction_that_muting_has_passed_is_stale():
    table = armed().take("wait").table
    decision = table.decision_number("italy")

    table.give_order("italy", "fourth_shore", Order(MUTED_FOR_TURN))

    with pytest.raises(StaleChoiceError):
        table.choose("italy", "done", answering=decision)


# Playing on


def test_a_finished_practice_round_goes_on_as_the_same_war():
    practice = play_at_random(Table.new("prelude", seed=3), 10_000)
    war_from_the_start = Table.new("ww2", seed=3)
    for move in practice.record().journal:
        war_from_the_start.choose(*move)

    played_on = practice.played_on()

    assert played_on.notices == []
    assert snapshot(played_on) == snapshot(war_from_the_start)
    assert len(played_on.to_act) == 6


@pytest.mark.parametrize("scenario", ["prelude", "ww2"])
def test_only_a_finished_practice_round_can_be_played_on(scenario):
    with pytest.raises(BadInputError):
        Table.new(scenario).played_on()


# Restoring


def test_a_game_resumes_before_a_stored_move_that_is_no_longer_allowed():
    game = war("DE", hand="build_army").take("play build_army")
    record = game.table.record()
    journal = (*record.journal, ("germany", "space moscow"), ("germany", "done"))

    opened = Table(replace(record, journal=journal))

    assert snapshot(opened) == snapshot(game.table)
    assert "'space moscow'" in opened.notices[0] and "B28" in opened.notices[0]


def test_the_position_rules_when_earlier_moves_no_longer_replay():
    table = play_at_random(Table.new("ww2", options=["no-prelude"], seed=1), 80)
    record, seats = table.record(), table.game.seats
    journal = (*record.journal[:30], ("germany", "play a_card_since_renamed"), *record.journal[31:])

    opened = Table(replace(record, journal=journal))

    assert len(opened.notices) == 1 and "log" in opened.notices[0]
    assert "Part of the log is missing here" in [line.text for line in opened.log()]
    assert opened.record() == replace(record, journal=journal)
    assert play_at_random(opened, 120).view(seats) == play_at_random(table, 120).view(seats)


def test_the_position_rules_when_earlier_moves_lead_somewhere_else():
    record = war("DE").take("wait, done").table.record()
    corrected = record.position | {"score": {"axis": 7, "allies": 0}}

    opened = Table(replace(record, position=corrected))

    assert (opened.view().score["axis"], len(opened.notices)) == (7, 1)


def test_past_turns_divide_the_log_and_show_each_turn_as_it_began():
    table = war("DE").take("wait, done, wait, done").table

    turns = table.past_turns(["uk"])

    assert [(turn.view.turn, turn.view.score["axis"]) for turn in turns] == [
        ("germany", 0),
        ("uk", 2),
        ("japan", 2),
    ]
    assert [line for turn in turns for line in turn.lines] == table.log(["uk"])


def test_nobody_undoes_his_move_after_seeing_the_next_one_undone():
    table = Table.new("ww2", options=["no-prelude"], seed=1)
    for seat in ("germany", "uk"):
        table.choose(seat, table.option_ids(seat)[0])
    table.undo("uk")
    assert table.undo_is_free("germany") is None
