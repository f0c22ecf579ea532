"""A Prelude at the table screen, by real keys."""

import pytest

from engine.table import Table
from saves.store import open_game
from tests.positions import table_at
from tests.tui.player import ON_SPACE
from tests.tui.positions import BOTS, armies, moves, soviet_prelude
from tui.games.ww2.debrief import PreludeDebriefScreen, squares

SIZES = [(80, 24), (120, 36), (200, 55)]


@pytest.mark.parametrize("size", SIZES)
def test_the_hand_and_the_top_card_are_shown_with_their_text(sit, size):
    player = sit(soviet_prelude(), size=size)
    for text in ("Five-Year Plan", "Molotov", "Annexation", "Recruit an army", "top of 5", "[6]"):
        assert text in player.words


@pytest.mark.parametrize("size", SIZES)
def test_the_track_previews_the_selected_card(sit, size):
    player = sit(soviet_prelude(), size=size)
    assert "►7" not in player.screen
    player.press("3")
    assert "►7" in player.screen
    player.press("2")
    assert "5◄" in player.screen
    assert player.table.view().tension == 6


def test_a_card_that_would_start_the_war_says_so(sit):
    player = sit(soviet_prelude(tension=9))
    player.press("3")
    assert "this starts the war" in player.words


def test_a_target_letter_plays_the_card_there(sit):
    player = sit(soviet_prelude())
    targets = {target.place: target.letter for target in player.page.decision.targets}
    assert set(targets) == {"russia", "ukraine", "siberia", "kazakhstan"}
    assert (targets["russia"], targets["ukraine"]) == ("r", "k")
    player.press(targets["ukraine"])
    assert armies(player.table, "ussr") == {"moscow", "ukraine"}


def test_nothing_reaches_the_table_until_the_place_is_taken(sit):
    player = sit(soviet_prelude())
    player.press("enter", "right")
    assert "Recruit an army where?" in player.screen
    player.press("escape")
    assert "Play a card" in player.screen
    assert moves(player.table, "ussr") == []


def test_arrows_go_to_the_lit_place_in_that_direction(sit):
    player = sit(soviet_prelude())
    player.press("/")
    player.type("rus")
    player.press("enter", "right", "enter")
    assert armies(player.table, "ussr") == {"moscow", "siberia"}


def test_a_recruit_can_be_declined(sit):
    player = sit(soviet_prelude())
    player.press("enter", "p")
    assert moves(player.table, "ussr") == ["play five_year_plan", "skip"]


def test_a_card_with_no_legal_space_says_so_before_and_after(sit):
    germany = {"armies": ["germany", "russia"]}
    player = sit(soviet_prelude(germany=germany))
    player.press("3")
    assert "! no effect now" in player.screen
    player.press("enter", "n")
    assert "Soviet Union cannot recruit an army in Russia" in player.screen


def test_x_discards_the_top_card_and_shows_the_next(sit):
    player = sit(soviet_prelude())
    player.press("x")
    assert "T-34" in player.screen
    assert "Annexation" not in player.screen
    assert "top of 4" in player.screen


def test_giving_up_cards_for_points_takes_x_and_enter(sit):
    player = sit(soviet_prelude(hand=("great_purge", "deep_battle")))
    player.press("enter", "x", "x", "enter")
    assert player.table.view().score["allies"] == 2


def test_y_says_why_a_space_is_not_allowed_and_quotes_the_rule(sit):
    player = sit(soviet_prelude(germany={"armies": ["germany", "ukraine"]}))
    player.press("/")
    player.type("ukr")
    assert "A German army is in Ukraine (B31)" in player.words
    player.press("enter", "y")
    assert "Why not" in player.screen
    assert "B31 " in player.words


def test_y_says_why_a_card_is_not_allowed(sit):
    player = sit(soviet_prelude())
    player.press("2", "enter", "1", "y")
    assert "You have already played this turn's card" in player.words


def test_roaming_tells_what_is_in_a_space_and_changes_nothing(sit):
    player = sit(soviet_prelude(), size=(80, 24))
    player.press("m")
    assert "home of the Soviet Union, Soviet army" in player.words
    player.press("right")
    assert "Kazakhstan is a legal target" in player.words
    player.press("escape")
    assert "Play a card" in player.screen
    assert moves(player.table, "ussr") == []


def test_undo_is_free_until_something_is_revealed(sit):
    player = sit(soviet_prelude())
    player.press("r", "u")
    assert armies(player.table, "ussr") == {"moscow"}
    assert not player.table.taken_back

    player.press("x", "u")
    assert "Take back?" in player.screen
    player.press("escape")
    assert moves(player.table, "ussr") == ["discard_top"]
    player.press("u", "enter")
    assert "Annexation" in player.screen
    assert player.table.taken_back


def test_the_mouse_selects_a_card_and_picks_a_place(sit):
    player = sit(soviet_prelude(hand=("deep_battle", "five_year_plan")))
    player.click("Five-Year Plan")
    player.click("Siberia")
    assert moves(player.table, "ussr") == []
    player.click("Siberia")
    assert armies(player.table, "ussr") == {"moscow", "siberia"}
    player.click("end your turn")
    assert moves(player.table, "ussr")[2] == "done"


def test_bots_move_one_turn_for_each_space_and_enter_skips_to_mine(sit):
    player = sit(soviet_prelude(tension=0), pace=ON_SPACE)
    player.press("r", "enter")
    assert len(player.table.view().tension_by_turn) == 2
    assert "Bots at play" in player.screen
    player.press("space")
    assert len(player.table.view().tension_by_turn) == 3
    player.press("enter")
    assert player.table.to_act == ("ussr",)
    assert "•" in player.screen


def test_bots_go_on_by_themselves_at_the_pace_that_is_set(sit):
    player = sit(soviet_prelude(tension=0), pace=ON_SPACE)
    player.press("r", "enter", "+", "+", "+")
    assert "Bots move: fast" in player.screen
    player.press("+")
    for _ in range(500):
        if player.table.to_act != ("ussr",):
            player.wait(0.02)
    assert player.table.to_act == ("ussr",)


def test_bots_wait_while_a_dialog_is_open(sit):
    player = sit(soviet_prelude(tension=0), pace=3)
    player.press("r", "enter", "n")
    before = player.table.record().journal
    player.wait(1.0)
    assert player.table.record().journal == before


def test_help_explains_the_selected_card_and_opens_the_rules(sit):
    player = sit(soviet_prelude(), size=(80, 24))
    player.press("2", "?")
    assert "if you have never battled a German piece, score 4 points" in player.words
    assert "The Prelude in a minute" in player.screen
    player.press("3")
    assert "P1 " in player.screen


def test_all_cards_shows_my_opening_hand_and_nobody_else_s(sit):
    table = soviet_prelude(ussr={"hand": ["rasputitsa", 9]}, germany={"hand": ["blitzkrieg", 9]})
    player = sit(table, size=(200, 55))
    player.press("o")
    assert "Rasputitsa (Response) When an Axis army is built" in player.words
    assert "Blitzkrieg" not in player.screen


def test_every_decision_is_saved(sit):
    player = sit(soviet_prelude())
    player.press("r")
    player.close()
    assert (
        moves(open_game(player.game.path).table, "ussr") == moves(player.game.table, "ussr") != []
    )


def test_a_hand_over_shows_no_hand(sit):
    holders = BOTS | {"ussr": "human", "italy": "human"}
    italy = {"prelude_hand": ["spanish_coup", "minelayers"]}
    player = sit(soviet_prelude(holders=holders, italy=italy))
    assert "Pass the keyboard to  Soviet Union" in player.screen
    assert "Five-Year" not in player.screen

    player.press("t", "r", "enter")
    assert "Pass the keyboard to  Italy" in player.screen
    for keys in ([], ["o"], ["escape", "n"], ["escape", "?"]):
        player.press(*keys)
        for secret in ("Coup in Spain", "Molotov", "Annexation", "T-34"):
            assert secret not in player.words
    player.press("escape", "enter")
    assert "Pass the keyboard" in player.screen
    player.press("t")
    assert "Coup in Spain" in player.screen


def test_two_deals_that_differ_only_in_secrets_give_the_same_screen(sit):
    def screens(seed):
        own = {"hand": ["build_army"] * 7 + ["guards", "moscow_response", "leningrad"]}
        own["prelude_discards"] = ["popular_front"]
        player = sit(soviet_prelude(ussr=own, seed=seed, germany={"armaments": 2}))
        seen = []
        for key in ("1", "2", "3", "enter", "escape", "o", "escape", "n"):
            player.press(key)
            seen.append(player.screen.split("Prelude discards")[0])
        player.close()
        return seen

    assert screens(1) == screens(2)


@pytest.mark.parametrize(("seat", "size"), list(zip(["germany", "uk", "ussr"], SIZES, strict=True)))
def test_a_whole_round_ends_in_the_debrief_and_one_key_starts_another(sit, seat, size):
    table = Table.new("prelude", BOTS | {seat: "human"}, seed=3)
    player = sit(table, size=size)
    player.play_on()
    assert isinstance(player.page, PreludeDebriefScreen)
    assert f"At War! Turn {len(table.view().tension_by_turn)}" in player.screen
    assert "Tension, turn by turn" in player.screen
    assert "What each side gained" in player.screen
    player.press("enter")
    assert player.table is not table
    assert player.table.holders == table.holders


def test_normal_bots_think_in_a_worker_process(sit):
    player = sit(Table.new("prelude", {"all": "normal", "japan": "human"}, seed=1))
    assert player.table.to_act == ("japan",)
    assert player.app._pool._workers[0].process.is_alive()


def last_turn():
    germany = {"armies": ["germany", "eastern_europe"], "armaments": ["westwall"]}
    japan = {"prelude_hand": ["mukden_incident", "carrier_akagi"]}
    holders = BOTS | {"japan": "human"}
    track = [3, 4, 5, 6, 7, 8, 8, 9]
    return table_at(
        "prelude",
        holders=holders,
        turn="japan",
        tension=9,
        tension_by_turn=track,
        japan=japan,
        germany=germany,
    )


def test_the_debrief_counts_what_each_side_gained(sit):
    player = sit(last_turn())
    player.press("h")
    for text in (
        "New pieces 2 ■ ■ 0",
        "Supply stars 1 ■ 0",
        "DE Eastern Europe, 1 Armament",
        "JP China★",
    ):
        assert text in player.words
    assert "Westwall" not in player.screen
    player.press("left")
    assert "Japan plays Mukden Incident" in player.words


def test_one_key_plays_on_into_the_war(sit):
    player = sit(last_turn())
    player.press("h", "3")
    assert "Discard 3 cards from your opening hand" in player.screen
    assert player.table.scenario.name == "ww2"
    assert armies(player.table, "japan") == {"japan", "china"}


def test_a_question_that_comes_of_another_s_card_names_it(sit):
    us = {"prelude_hand": ["tizard_mission", "neutrality_acts"]}
    uk = {"prelude_discards": ["chain_home", "viet_minh"]}
    table = table_at("prelude", holders=BOTS | {"uk": "human"}, turn="us", us=us, uk=uk)
    table.choose("us", "play tizard_mission")
    assert "Tizard Mission (USA)" in sit(table, size=(80, 24)).screen
    assert table.prompt("uk").text == "Tizard Mission (USA): lay which Armament?"


def test_where_i_may_dig_a_key_lists_what_may_come_by_its_worth(sit):
    player = sit(soviet_prelude(), size=(80, 24))
    assert "o deck" in player.key_bar
    player.press("o")
    listed = player.framed_words.split("in the guide ")[1].split(" Soviet Union ")[0]
    cards = dict(each.rsplit(" ", 1) for each in listed.split(" · "))
    below = "t_34", "winter_war", "great_purge", "long_march"
    assert set(cards) == {player.table.game.card(each).name for each in below}
    worths = [int(each.rstrip("%")) for each in cards.values()]
    assert worths == sorted(worths, reverse=True)


def test_a_card_s_name_is_whole_where_there_is_room(sit):
    player = sit(soviet_prelude(["japanese_soviet_pact", "great_purge"]), size=(80, 24))
    player.press("2")
    for words in ("Non-aggression Pact", "The Great Purge", "Baltic States"):
        assert words in player.screen


def test_no_name_is_split_within_a_word(sit):
    hand = {"prelude_hand": ["ersatz_goods", "panzergrenadiers"], "prelude_deck": ["westwall"]}
    holders = BOTS | {"germany": "human"}
    player = sit(table_at("prelude", holders=holders, turn="germany", germany=hand), size=(100, 30))
    for digit in "123":
        player.press(digit)
        assert "Panzergrenadiers" in player.screen


def test_a_row_of_squares_that_is_too_long_is_drawn_to_scale():
    assert [squares(count, 8, 5) for count in (0, 1, 6, 7, 8)] == [0, 1, 3, 4, 5]
    assert squares(4, 5, 5) == 4
