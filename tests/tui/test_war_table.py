"""The war at the table screen, by real keys."""

import pytest

from engine.table import Table
from saves.store import resume_game
from tests.positions import table_at
from tests.tui.player import ON_SPACE
from tests.tui.positions import BOTS, armies, german_turn, moves
from tui.games.ww2.ending import WarEndingScreen


def test_a_usual_turn_takes_three_keys(sit):
    player = sit(german_turn(), pace=ON_SPACE)
    player.press("2", "k", "enter")
    assert moves(player.table, "germany") == ["play land_battle", "space ukraine", "done"]


def test_the_screen_shows_round_step_income_counts_supply_and_straits(sit):
    italy = {"armies": ["italy", "north_africa"], "table": ["balkan_resources"], "responses": 2}
    player = sit(german_turn(italy=italy, score={"axis": 20, "allies": 17}), size=(200, 55))
    for text in (
        "Round 5 of 20",
        "►Play",
        "Axis 20 +6",
        "+8 a round 17 Allies",
        "Germany 4 37 +2",
        "spare: 5 armies, 3 navies",
        "Balkan Resources · ▒ 2 Responses",
        "IT!",
    ):
        assert text in player.words
    player.press("o", "end")
    assert "Strait of Gibraltar, at North Africa: open to the Axis" in player.words


def test_a_selected_card_shows_what_it_would_gain(sit):
    player = sit(german_turn())
    player.select("Plunder")
    assert "✓ scores 1" in player.screen
    player.select("Land Battle")
    player.press("enter")
    assert "Allies -2 a round" in player.screen


def test_a_card_with_no_target_is_dimmed_and_says_why(sit):
    player = sit(
        german_turn(germany={"armies": ["ukraine"]}, ussr={}, hand=["build_navy", "plunder_de"])
    )
    player.select("Plunder")
    player.press("x")
    assert moves(player.table, "germany") == ["discard plunder_de"]

    player = sit(german_turn(germany={"armies": []}))
    player.select("Land Battle")
    player.press("y")
    assert "Land Battle has no legal space" in player.words
    assert "B68" in player.screen


def test_a_play_that_would_achieve_nothing_is_allowed_after_one_warning(sit):
    player = sit(german_turn(hand=["v_weapons", "plunder_de"]))
    player.select("V-Weapons")
    player.press("enter")
    assert "would achieve nothing now. Do it anyway?" in player.screen
    player.press("escape")
    assert moves(player.table, "germany") == []
    player.press("enter", "enter")
    assert moves(player.table, "germany") == ["play v_weapons"]


def test_battling_an_empty_space_is_queried_unless_a_card_could_follow_it(sit):
    player = sit(german_turn())
    player.press("2")
    player.press(player.letter_of("russia"))
    assert "No enemy is in Russia" in player.screen

    player = sit(german_turn(laid=["blitzkrieg"]))
    player.press("2")
    player.press(player.letter_of("russia"))
    assert "You battled in Russia. React?" in player.screen


def test_a_reaction_says_what_each_answer_does_and_enter_alone_spends_nothing(sit):
    player = sit(german_turn(laid=["blitzkrieg"]))
    player.press("2")
    player.press(player.letter_of("ukraine"))
    assert "build an army there" in player.words
    player.press("enter")
    assert moves(player.table, "germany")[-1] == "pass"
    player.press("u", "1", "k")
    assert "ukraine" in armies(player.table, "germany")


def test_an_armament_is_paid_for_and_aimed_in_one_gesture(sit):
    player = sit(german_turn(laid=["panzergrenadiers"]))
    player.press("2")
    player.press(player.letter_of("ukraine"), "1", "enter")
    assert "Pay 1 card for Panzergrenadiers" in player.screen
    player.select("Plunder")
    player.press("enter")
    assert moves(player.table, "germany")[-1] == "space ukraine"
    player.press("enter")
    assert moves(player.table, "germany")[2:] == [
        "use panzergrenadiers",
        "discard plunder_de",
        "space ukraine",
    ]


def test_a_gesture_waits_for_a_reaction_that_comes_between_card_and_place(sit):
    ussr = {"hand": ["build_army", 3], "table": ["women_conscripts"]}
    player = sit(table_at("ww2", holders=BOTS | {"ussr": "human"}, round=5, turn="ussr", ussr=ussr))
    player.press(player.letter_of("ukraine"))
    assert "You played Build Army. React?" in player.screen
    player.press("1", "enter")
    assert moves(player.table, "ussr") == [
        "play build_army",
        "use women_conscripts",
        "space ukraine",
    ]


def test_marked_cards_are_discarded_together_on_enter(sit):
    player = sit(german_turn(), pace=ON_SPACE)
    player.select("Plunder")
    player.press("enter", "1", "2", "3", "2")
    assert "2 marked" in player.screen
    assert "draw 6, leaving 31" in player.screen
    assert moves(player.table, "germany") == ["play plunder_de"]
    player.press("enter")
    assert moves(player.table, "germany")[1:] == [
        "discard build_army",
        "discard sea_battle",
        "done",
    ]


def test_the_opening_discard_needs_exactly_three(sit):
    table = Table.new("ww2", BOTS | {"germany": "human"}, options=["no-prelude"], seed=1)
    player = sit(table)
    player.press("1", "2", "enter")
    assert "Mark 1 more card first" in player.screen
    player.press("0", "enter")
    assert table.view().countries["germany"].hand_size == 7
    assert "Round 1 of 20" in player.screen


def test_reallocating_takes_four_cards_and_fetches_one(sit):
    player = sit(german_turn(hand=["build_army"] * 4 + ["plunder_de"]))
    player.select("Reallocate")
    player.press("enter", "1", "2", "3", "4", "enter")
    player.select("Build Navy")
    player.press("enter")
    assert player.table.view(["germany"]).countries["germany"].secrets.hand == (
        "build_navy",
        "plunder_de",
    )


def test_a_piece_can_be_withdrawn_before_the_play(sit):
    player = sit(german_turn())
    player.select("Withdraw")
    player.press(player.letter_of("eastern_europe"))
    assert armies(player.table, "germany") == {"germany"}
    assert "Play a card" in player.screen


def test_cards_on_top_of_the_deck_are_ordered_by_marking(sit):
    deck = ["plunder_de", "build_army", "blitzkrieg", "sea_battle", 5]
    player = sit(
        german_turn(hand=["land_battle"], laid=["superior_planning"], germany={"deck": deck})
    )
    player.press("1", "enter", "3", "4", "enter")
    secrets = player.table.view(["germany"]).countries["germany"].secrets
    assert secrets.deck_top == ("blitzkrieg", "sea_battle", "plunder_de", "build_army")


@pytest.mark.parametrize(("steps", "muting"), [(["right"], "turn"), (["left"], "always")])
def test_a_muted_card_is_not_asked_about(sit, steps, muting):
    player = sit(german_turn(laid=["blitzkrieg"]))
    player.press("M", *steps, "enter", "2")
    assert player.table.standing_order("germany", "blitzkrieg").does == muting
    player.press(player.letter_of("ukraine"))
    assert "Discard any cards" in player.screen


def test_capital_p_passes_every_reaction_for_the_rest_of_the_turn(sit):
    player = sit(german_turn(laid=["blitzkrieg", "achtung_panzer"]))
    player.press("2")
    player.press(player.letter_of("ukraine"), "P")
    assert "Discard any cards" in player.screen
    assert moves(player.table, "germany")[2:] == ["pass", "pass"]


def soviet_reaction(**more):
    ussr = {"armies": ["moscow", "ukraine"], "table": ["stalingrad"], "hand": ["general_winter"]}
    return german_turn(ussr=ussr, holders=BOTS | {"germany": "human", "ussr": "human"}, **more)


def test_a_reaction_in_mid_turn_is_handed_over_and_back_with_no_card_shown(sit):
    player = sit(soviet_reaction(), size=(200, 55))
    player.press("t", "2")
    assert "Stalingrad" not in player.screen
    player.press(player.letter_of("ukraine"), "l")
    assert "Pass the keyboard to  Soviet Union" in player.screen
    assert "Stalingrad" not in player.screen
    assert "Plunder" not in player.screen

    player.press("t")
    assert "Your army in Ukraine is about to be removed" in player.screen
    assert "Plunder" not in player.screen
    player.press("p")
    assert "Pass the keyboard to  Germany" in player.screen
    player.press("t")
    assert "Stalingrad" not in player.screen
    assert "General Winter" not in player.screen


def test_a_game_left_in_the_middle_of_a_chain_resumes_at_the_same_question(sit):
    player = sit(soviet_reaction())
    player.press("t", "2")
    player.press(player.letter_of("ukraine"))
    player.close()
    player = sit(resume_game(player.game.path))
    player.press("l", "t", "1", "enter")
    assert "ukraine" in armies(player.table, "ussr")


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (200, 55)])
def test_the_end_screen_says_who_won_and_why(sit, size):
    by_round = {"axis": [5, 12, 25, 39], "allies": [8, 13, 12, 10]}
    table = german_turn(score={"axis": 60, "allies": 10}, scores_by_round=by_round)
    player = sit(table, size=size)
    player.press("2")
    player.press(player.letter_of("ukraine"))
    player.play_on()
    assert isinstance(player.page, WarEndingScreen)
    for text in (
        "Victory",
        "The Axis wins with a lead of",
        "Lead by round",
        "Turning points",
    ):
        assert text in player.words


@pytest.mark.parametrize("side", ["axis", "allies"])
def test_a_whole_game_can_be_played_by_keys(sit, side):
    table = Table.new("ww2", BOTS | {side: "human"}, seed=2)
    player = sit(table, size=(80, 24))
    player.play_on()
    assert table.result.reason in player.screen


def test_an_enemy_comes_first_although_empty_spaces_are_nearer(sit):
    player = sit(german_turn(laid=["blitzkrieg"]))
    player.select("Land Battle")
    assert player.page.decision.targets[0].place == "ukraine"
    assert "1 space with an enemy, 3 empty" in player.words


def test_the_first_piece_offered_for_a_lift_is_not_the_one_at_home(sit):
    italy = {"armies": ["italy", "western_europe", "balkans", "ukraine"], "hand": ["build_army"]}
    holders = BOTS | {"italy": "human"}
    player = sit(table_at("ww2", holders=holders, round=5, turn="italy", italy=italy))
    player.press(player.letter_of("russia"))
    assert player.page.decision.targets[0].place == "balkans"
    player.press(player.letter_of("italy"))
    assert "would leave your home, Italy, without your army" in player.screen


def test_passing_a_reaction_says_what_would_be_lost(sit):
    player = sit(soviet_reaction())
    player.press("t", "2", "k", "l", "t")
    assert "! if you pass: loses Ukraine" in player.screen


def test_ersatz_goods_names_the_status_before_anything_is_paid(sit):
    player = sit(german_turn(laid=["ersatz_goods"], germany={"discards": ["blitzkrieg"]}))
    player.press("2", "k")
    assert "use Blitzkrieg once" in player.screen


def test_the_header_names_the_country_whose_move_is_being_shown(sit):
    player = sit(german_turn(), pace=ON_SPACE)
    player.press("2", "k", "enter")
    assert "►UK" in player.screen
    assert player.table.view().turn == "japan"


def test_standing_orders_show_the_selected_card_and_escape_drops_the_changes(sit):
    player = sit(german_turn(laid=["blitzkrieg", "achtung_panzer"]), size=(80, 23))
    game = player.table.game
    player.press("M", "down", "right")
    second = player.table.reaction_cards("germany")[1]
    assert f"{game.card(second).name} ◄ not in this turn ►" in player.words
    assert game.card(second).text[:40] in player.words
    player.press("escape")
    assert player.table.standing_order("germany", second).does == "ask"
