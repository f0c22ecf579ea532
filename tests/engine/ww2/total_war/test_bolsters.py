"""Bolsters, and the secret of who holds one (T24 to T26, B99)."""

from random import Random

import pytest

from engine.core.contract import PASS
from engine.core.events import MightReact, tell_all
from engine.core.topics import MUTED, Order
from engine.scenarios import find_scenario
from engine.ww2.countries import EVERY_COUNTRY
from tests.engine.ww2.games import TOTAL_WAR, prelude, total_war

RULES = find_scenario("ww2").game


def test_a_bolster_is_neither_played_nor_laid_but_can_be_discarded():
    """T26"""
    game = total_war("DE", hand="ju87")

    assert game.refusal("play ju87") == "T26"
    assert "discard ju87" in game.options


def test_any_number_of_bolsters_can_be_used_on_top_of_the_play():
    """T25, T26"""
    game = total_war("IT", table="somaliland golden_square_coup")

    game.take("wait, use somaliland, space africa, use golden_square_coup, space middle_east")

    assert game.spaces_of("IT") == {"italy", "africa", "middle_east"}
    assert game.seen_by("UK").countries["italy"].played == ("somaliland", "golden_square_coup")


def test_a_bolster_cannot_pay_for_itself():
    """B77"""
    game = total_war("UK", UK={"hand": ["warsaw_uprising", "singapore", "raf"]})

    assert "use warsaw_uprising" not in game.take("discard raf").finish_turn().offered


def test_no_bolster_is_used_in_the_prelude():
    """P17"""
    german = {"hand": ["admiral_graf_spee", 11]}
    game = prelude(
        "DE", "DE western_europe", hand="naval_agreement_renounced", DE=german, total_war=True
    )

    assert game.take("play naval_agreement_renounced, space north_sea").questions == []


def test_a_bolster_in_the_hand_can_be_muted():
    game = total_war("IT", table="somaliland")
    assert game.table.reaction_cards("italy") == ("somaliland",)

    game.table.give_order("italy", "somaliland", Order(MUTED))

    assert game.take("wait, pass").at_end_of_turn


def test_the_air_step_is_asked_whether_or_not_air_power_is_held():
    """T12"""
    holding, lacking = (
        total_war("DE", DE={"hand": [card, "sea_lion"]}).take("wait")
        for card in ("air_power", "build_army")
    )

    assert (holding.options, lacking.options) == (("play air_power", "pass"), ("pass",))
    assert holding.table.view() == lacking.table.view()


def told_to_others(state, seat, option):
    """All that a spectator's table learns, up to the next decision that is no reaction."""
    state, events, asked, asked_openly = RULES.copy(state), [], [], []
    RULES.apply(state, seat, option, events)
    while RULES.is_reaction(state):
        (seat,) = RULES.to_act(state)
        assert PASS in RULES.options(state, seat)
        if events and isinstance(events[-1], MightReact) and events[-1].seat == seat:
            asked.append(seat)
        else:
            assert {RULES.card(card).kind for card in RULES.prompt(state, seat).pool} == {"status"}
            asked_openly.append(seat)
        RULES.apply(state, seat, PASS, events)
    pauses = [(each.seat, each.happened) for each in events if isinstance(each, MightReact)]
    log = [line.text for line in tell_all(events, ())]
    return (pauses, log, asked_openly, RULES.to_act(state)), asked


@pytest.mark.parametrize("status", ["tank_desant", "quantity_has_a_quality"])
def test_a_status_that_costs_a_named_card_does_not_show_the_hand(status):
    outcomes = []
    for other in ("build_army", "sea_battle"):
        soviet = {"hand": ["build_army", "land_battle", other], "table": [status]}
        state = RULES.from_position(TOTAL_WAR, 1, {"round": 2, "turn": "ussr", "ussr": soviet})
        RULES.apply(state, "ussr", "play build_army")
        outcomes.append(told_to_others(state, "ussr", "space russia"))
    (told, asked), (told_without, asked_without) = outcomes

    assert told == told_without
    assert (asked, asked_without) == (["ussr"], [])


@pytest.mark.parametrize("seed", [1, 3])
def test_pauses_and_the_log_do_not_depend_on_who_holds_a_bolster(seed):
    """Each decision of a random game is also taken with the other countries' cards dealt anew."""
    rng, differed = Random(seed), 0
    state = RULES.setup((*TOTAL_WAR, "no-prelude"), seed)
    while (seats := RULES.to_act(state)) and state.round < 9:
        seat, option = seats[0], rng.choice(RULES.options(state, seats[0]))
        (told, asked), (told_anew, asked_anew) = (
            told_to_others(each, seat, option)
            for each in (state, RULES.redeal(state, seats[:1], rng))
        )
        assert told == told_anew
        differed += asked != asked_anew
        RULES.apply(state, seat, option)
    assert differed > 5


def test_every_air_force_has_a_host_whenever_a_card_can_be_used():
    """T10"""
    seen = 0
    for seed in range(15):
        state, rng = RULES.setup(TOTAL_WAR, seed), Random(seed)
        while seats := RULES.to_act(state):
            options, board = RULES.options(state, seats[0]), state.board
            if any(option.startswith(("use ", "play ")) for option in options):
                assert not any(board.air[each] & ~board.pieces[each] for each in EVERY_COUNTRY)
                seen += any(board.air)
            RULES.apply(state, seats[0], rng.choice(options))
    assert seen > 500
