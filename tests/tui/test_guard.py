"""A key never answers a question that the player has not seen."""

from tests.tui.player import ON_SPACE
from tests.tui.positions import german_turn, moves, soviet_prelude
from tui.play.guard import KeyGuard


def answered_at(seconds, *, unannounced=False):
    guard = KeyGuard()
    assert guard.admits("enter", seconds)
    guard.new_question(seconds + 0.001, unannounced=unannounced)
    return guard


def test_a_doubled_key_is_refused_but_another_key_is_not():
    assert not answered_at(10).admits("enter", 10.1)
    assert answered_at(10).admits("enter", 10.3)
    assert answered_at(10).admits("a", 10.1)


def test_a_held_key_is_refused_for_as_long_as_it_is_held():
    guard = answered_at(10)
    assert not any(guard.admits("enter", 10 + 0.03 * repeat) for repeat in range(1, 100))


def test_a_question_that_comes_while_keys_are_being_pressed_waits_longer():
    assert not answered_at(10, unannounced=True).admits("x", 10.5)
    assert answered_at(10, unannounced=True).admits("x", 10.7)


def test_a_key_that_is_tapped_through_the_bots_moves_waits_longest():
    guard = answered_at(10, unannounced=True)
    assert [guard.admits("enter", 10 + tap / 4) for tap in range(1, 6)] == [False] * 4 + [True]


def test_keys_that_were_already_on_their_way_answer_nothing(sit):
    player = sit(soviet_prelude(), guarded=True)
    player.press("2")
    player.burst("enter", "enter", "x", "p")
    assert moves(player.table, "ussr") == ["play molotov_ribbentrop_pact"]


def test_keys_typed_while_bots_move_do_not_play_my_next_card(sit):
    player = sit(soviet_prelude(tension=0), pace=ON_SPACE)
    player.press("2", "enter", "enter")
    before = moves(player.table, "ussr")
    player.burst("x", "enter", "enter", "x", "r", "enter")
    assert player.table.to_act == ("ussr",)
    assert moves(player.table, "ussr") == before


def test_an_enter_that_was_meant_to_skip_the_bots_moves_plays_no_card(sit):
    germany = {"deck": ["dive_bombers"]}
    player = sit(german_turn(hand=["blitzkrieg"], germany=germany), pace=ON_SPACE)
    player.press("enter")
    while "skip to my turn" in player.key_bar:
        player.press("space")

    player.press("enter")
    assert moves(player.table, "germany") == ["play blitzkrieg"]
    question = player.table.prompt("germany").text
    assert f"{question}  It is your turn. Enter again" in player.screen

    player.press("enter")
    assert moves(player.table, "germany") == ["play blitzkrieg", "play dive_bombers"]


def test_a_run_of_enters_never_leaves_a_result_but_one_after_a_pause_does():
    guard = KeyGuard()
    assert not any(guard.admits("enter", 10 + 0.7 * tap, 10) for tap in range(9))
    assert guard.admits("enter", 17, 10)
