"""Every lesson, by real keys."""

from dataclasses import replace
from importlib.resources import files
from random import Random

import pytest

from saves.folders import saves_folder
from saves.lessons import PassedLessons
from saves.settings import Settings, store_settings
from tests.lessons.keys import MISTAKES, SOLUTIONS, play
from tests.tui.player import ON_SPACE
from tui.drawing.ascii import to_ascii
from tui.drawing.text import wrap
from tui.training import strip
from tui.training.course import LESSONS
from tui.training.texts import instruction

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)


def shown(text):
    return " ".join(text.replace("`", "").split())


@each_lesson
def test_the_right_keys_pass_it_and_leave_no_saved_game(begin, lesson):
    player = begin(lesson.id)
    for key in SOLUTIONS[lesson.id].split():
        assert PassedLessons().passed == set()
        assert lesson.goal in player.screen
        assert shown(player.page.said.text) in player.words
        play(player, key)
    assert "✓ Passed" in player.screen
    assert PassedLessons().passed == {lesson.id}
    player.close()
    assert not saves_folder().exists()


def test_every_lesson_has_a_wrong_move_below():
    assert {name for name, _, _ in MISTAKES} == {lesson.id for lesson in LESSONS}


@pytest.mark.parametrize(("name", "keys", "why"), MISTAKES)
def test_a_wrong_move_does_not_pass_and_is_explained(begin, name, keys, why):
    player = begin(name)
    play(player, keys)
    assert "✗ Not yet" in player.screen
    assert why in player.words
    assert PassedLessons().passed == set()


@each_lesson
def test_random_play_soon_comes_to_an_ending(lesson):
    for seed in range(12):
        table, rng = lesson.new_table(), Random(seed)
        while not lesson.ending(table):
            assert table.result is None
            assert len(table.record().journal) < 60
            seat = table.to_act[0]
            own = seat in table.people[0]
            table.choose(
                seat, rng.choice(table.option_ids(seat)) if own else lesson.reply(table, seat)
            )


@each_lesson
def test_all_that_it_says_fits_the_smallest_window_and_ascii(lesson):
    lines = [each.text for each in (*lesson.steps, *lesson.endings)]
    assert [text for text in lines if len(wrap(instruction(text, str), 78)) >= strip.ROWS] == []
    for text in (*lines, *lesson.briefing, lesson.hint, lesson.goal):
        assert to_ascii(text).count("?") == text.count("?")


@each_lesson
def test_its_position_is_a_file_that_casus_step_reads(casus, lesson):
    ran = casus("step", files("tui.training") / "positions" / f"{lesson.id}.toml")
    assert (ran.status, ran.err) == (0, "")


def test_the_cards_running_out_is_the_other_way_to_start_the_war(begin):
    player = begin("tension")
    play(player, "x x x x 2 enter")
    assert "✓ Passed" in player.screen
    assert "The cards ran out" in player.words


def test_the_hint_comes_with_the_briefing_and_makes_no_move(begin):
    player = begin("supply")  # A payment has a use of its own for the key.
    player.press("i")
    assert shown(player.app.screens[0].lesson.hint) in player.words
    assert "hussars cannot be fought" in player.words
    player.press("enter")
    assert player.table.record().journal == ()


def test_a_retry_starts_afresh_in_the_middle_or_after_a_mistake(begin):
    player = begin("prelude")
    play(player, "x N")
    assert "Condor Legion" in player.screen
    play(player, "x x enter")
    play(player, SOLUTIONS["prelude"])
    assert "✓ Passed" in player.screen


def test_its_texts_name_the_keys_that_the_player_has_chosen(begin):
    store_settings(replace(Settings(), keys={"discard": "Z", "retry": "f5"}))
    player = begin("prelude", pace=None)
    assert "Z throws away the top card" in player.words
    assert "f5 retry" in player.screen
    play(player, "Z f5")
    assert "Condor Legion" in player.screen


def test_undo_takes_back_just_the_mistake(begin):
    player = begin("marching")
    play(player, "@trebnitz enter @wollstein enter u")
    assert "Not yet" not in player.screen
    assert player.table.view().pieces["friedrich"].city == "trebnitz"
    play(player, "> @glogau enter")
    assert "✓ Passed" in player.screen


def test_the_other_side_is_seen_to_move_before_the_verdict(begin):
    player = begin("straits", pace=ON_SPACE)
    play(player, SOLUTIONS["straits"])
    while "Passed" not in player.screen:
        last = player.words
        player.press("space")
    assert "loses Balkans" in last


def test_the_strip_hides_no_piece_and_makes_way_for_roaming(begin):
    player = begin("straits")
    assert player.screen.count("▜UK▛") == 2
    assert "Indian Ocean" not in player.screen
    player.press("m")
    assert "Indian Ocean" in player.screen
    player.press("escape")
    player.resize(80, 27)
    assert "Indian Ocean" in player.screen
    assert "Goal:" in player.screen


def test_a_city_beyond_the_smallest_map_is_found_by_name(begin):
    player = begin("marching")
    play(player, "@trebnitz enter > / g l o g enter enter")
    assert "✓ Passed" in player.screen


@pytest.mark.parametrize(
    ("name", "keys", "city"),
    [("marching", "@trebnitz enter >", "Glogau"), ("winning", "", "Grottkau")],
)
def test_the_map_shows_the_city_that_is_named_and_no_other_advice(begin, name, keys, city):
    player = begin(name)
    play(player, keys)
    assert city in "".join(player.screen.splitlines()[strip.ROWS : -5])
    assert "Try " not in player.screen


def test_the_menu_and_the_briefing_lead_to_the_list(begin):
    player = begin("prelude")
    assert "to learn how" not in player.screen
    play(player, "q 2")
    assert "Learn by playing" in player.screen
    play(player, "enter escape")
    assert "Learn by playing" in player.screen
