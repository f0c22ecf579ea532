"""Deals by keyboard."""

import pytest

from tests.engine.maria.advanced.games import general, position
from tests.engine.maria.shipped import TOWNS
from tests.tui.maria.keys import moves
from tests.tui.maria.test_politics import BOTS, auction
from tui.cli.commands.step import let_bots_play
from tui.games.maria.advanced.deals import DealsScreen
from tui.play.session import Mode

ARMY = {"generals": {"friedrich": general("ohlau", 8)}}
NORMAL = {"france": "normal", "austria": "normal"}
SUBSIDY = {"terms": ["subsidy:france:prussia:2"], "by": "france", "to": "prussia"}


def test_a_bot_answers_a_proposal_at_once(sit):
    player = sit(position("prussia", holders=BOTS, prussia=ARMY), size=(80, 24))
    player.press("b", "enter", "up", "right")
    assert "France pays Prussia a card from each of its next 2 draws" in player.words
    player.press("enter")
    assert moves(player.table, "prussia") == ["propose france 1 subsidy:france:prussia:2"]
    (answer,) = moves(player.table, "france")
    assert f"France {answer.split()[0]}s offer 1" in player.words
    assert player.page.session.mode is Mode.DECIDING


def test_a_deal_that_contradicts_itself_is_refused_with_the_reason(sit):
    player = sit(position("prussia", holders=BOTS, prussia=ARMY), size=(80, 24))
    player.press("b", "enter", "space", "down")
    while len(set(player.page.draft.terms)) > 1:
        player.press("left")
    player.press("enter")
    assert "The same deal already says" in player.words
    assert not moves(player.table, "prussia")
    player.press("x")
    assert "The rules allow this deal" in player.words


def test_an_offer_is_announced_but_waits_until_it_is_answered(sit):
    table = position("prussia", holders=BOTS, prussia=ARMY, offers=[SUBSIDY])
    player = sit(table, size=(80, 24))
    assert "Offer from France: press b" in player.words
    player.press("b", "enter")
    assert "Offer from" not in player.words
    player.press("b")
    assert "Deal 1 France and Prussia" in player.words
    assert ", until turn 3." in player.words


def test_a_person_at_the_same_keyboard_answers_without_seeing_a_hand(sit):
    player = sit(position("prussia", prussia=ARMY | {"hand": ["9h"]}, deals=[SUBSIDY]))
    player.press("t", "b")
    player.click("Offer to end deal 1")
    assert isinstance(player.page, DealsScreen)
    assert "♥" not in player.words
    player.click("Withdraw offer 2")
    player.press("b")
    player.click("Offer to end deal 1")
    player.click("Accept offer 3")
    assert not player.table.view().deals
    assert player.page.session.mode is Mode.DECIDING


def test_a_move_that_a_deal_forbids_names_it(sit):
    deals = [{"terms": ["no_combat:prussia:austria"]}]
    austria = {"generals": {"neipperg": "neisse"}}
    player = sit(position("prussia", holders=BOTS, prussia=ARMY, austria=austria, deals=deals))
    player.press("/", *TOWNS["grottkau"].name, "enter")
    assert "In deal 1" in player.words


def test_a_bargain_over_a_marker_binds_the_picker_at_once(sit):
    player = sit(auction(holders={}), size=(80, 24))
    player.press("t", "3", "enter", "enter", "enter", "2")
    assert "b bargain" in player.key_bar
    player.press("b")
    assert "Prussia promises France to move the Russia marker right" in player.words
    player.press("space", "enter")
    player.click("Accept offer 1")
    assert [choice.id for choice in player.page.draft.prompt.choices] == ["shift russia right"]


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_the_key_for_deals_is_on_screen_while_moving_and_while_bidding(sit, size):
    assert "b deals" in sit(position("prussia", holders=BOTS, prussia=ARMY), size=size).words
    player = sit(auction(), size=size)
    assert "b deals" in player.key_bar
    player.press("3")
    assert "b deals" in player.key_bar


def test_a_bot_gives_its_reason_and_a_counter_offer_as_the_form_foretold(sit):
    player = sit(position("prussia", holders=NORMAL, prussia=ARMY), size=(80, 24))
    player.press("b", "enter", "right", "down", "left", "down")
    while player.page.draft.terms[0].kind != "no_hussars":
        player.press("right")
    player.wait_until(lambda: "likely" in player.words)
    assert 'Austria is likely to refuse: "I will not bind myself for so long."' in player.words
    assert "(i takes it): Promises last only until turn 2." in player.words
    player.press("enter")
    assert 'Austria says: "I will not bind myself for so long."' in player.words
    player.press("b")
    assert '"This I would sign."' in player.words
    player.press("enter")
    assert [deal.number for deal in player.table.view().deals] == [2]


def test_a_bargain_opens_with_the_bot_that_would_pay_for_it(sit):
    player = sit(auction(holders=NORMAL), size=(80, 24))
    player.press("4", "enter", "enter", "enter", "2", "b", "i")
    assert "Prussia promises Austria to move the Russia marker right" in player.words
    assert "2. Austria pays the Pragmatic Army" in player.words
    player.press("enter")
    assert moves(player.table, "austria")[-1] == "accept 1"


@pytest.mark.parametrize("holders", [{}, BOTS])
def test_nobody_speaks_for_a_person_or_a_random_bot(sit, holders):
    player = sit(position("prussia", holders=holders, prussia=ARMY))
    player.press(*["t"] * (not holders), "b", "enter")
    assert "The rules allow this deal" in player.words
    assert "likely" not in player.words


def test_a_bot_answers_out_of_turn_in_a_scripted_game():
    table = position("prussia", holders=BOTS, prussia=ARMY)
    table.choose("prussia", "propose france 1 subsidy:france:prussia:1")
    let_bots_play(table)
    assert moves(table, "france") in (["accept 1"], ["refuse 1"])
