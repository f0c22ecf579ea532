"""Short wordings that must still be true and whole: politics, the digest, warnings and keys."""

import pytest

from tests.engine.maria.advanced.games import play, position
from tests.engine.maria.advanced.scenes import army, decline, wait_for
from tests.tui.maria.test_at_a_glance import AUSTRIA, FREDERICK, SMALL
from tui.drawing.text import wrap
from tui.games.maria import army as sheet
from tui.games.maria.advanced.situation import standing_sentences
from tui.play.news.ranking import news_for

SUBSIDY = "France must subsidise Bavaria until turn 3."


def unstyled(row):
    return "".join(text for text, _ in row)


@pytest.mark.parametrize(
    ("turn", "seat", "said"),
    [
        (1, "france", f"Binds you: {SUBSIDY}"),
        (3, "austria", SUBSIDY),
        (4, "france", "No promise or subsidy is in force."),
    ],
)
def test_the_compulsory_subsidy_is_told_while_it_runs(turn, seat, said):
    assert standing_sentences(position("france", turn=turn).view(), [seat])[-1] == said


def test_the_smallest_top_line_leaves_out_no_power(sit):
    top = sit(
        position("austria", holders=AUSTRIA, austria={"victories": 1}), size=SMALL
    ).screen.splitlines()[0]
    assert "To win, Austria needs 2, Pra 8, Fra 11, Pru 11" in top


def test_a_warning_s_sign_stays_with_its_first_word():
    rows = wrap([("! Karl starves", "bad"), (" · ", "dim"), ("! Traun too", "bad")], 19)
    assert [unstyled(row) for row in rows] == ["! Karl starves ·", "! Traun too"]


def test_enemies_are_marked_only_where_their_heading_has_no_room(sit):
    table = position(
        "prussia", holders=FREDERICK, people=(("prussia", "pragmatic"),), only_listed=False
    )
    player = sit(table, size=(120, 24))
    assert "* enemy" in player.words
    assert "*A1 Karl" in player.words
    assert "*P2" not in player.words


def test_the_key_to_the_armies_is_shortened_and_never_cut():
    austria = army(karl="amberg 1", neipperg="cottbus 3")
    view = position("france", austria=austria, prussia=army(friedrich="berlin")).view(["austria"])
    keys = [unstyled(sheet._signs(view, ["karl", "neipperg"], room)) for room in (30, 22, 12)]
    assert keys == ["!! will starve  !1 cut off, -1", "!! starves  ! cut off", "!! starves"]


def test_the_page_of_armies_begins_with_fortresses_that_were_only_counted(sit):
    france = army(broglie="beraun", moritz="bruges", noailles="passau", maillebois="givet")
    table = position("austria", holders=AUSTRIA, france=france, austria=army(karl="wien"))
    player = sit(table, size=SMALL)
    assert "more C armies" in player.words
    player.press("C")
    assert "Unprotected and in an enemy's reach" in player.screen.splitlines()[1]


def shorts(table, seat):
    return [item.short for item in news_for(table, [seat]).items]


def test_defeats_are_added_up_with_their_fields_and_a_repeat_is_told_once():
    austria = army(karl="prag 8", traun="linz 8", arenberg="mons 8")
    france = army(broglie="beraun 1", moritz="enns 1", noailles="maubeuge 1")
    table = position("france", austria=austria, france=france)
    while table.view().stage == "france":
        decline(table)
    assert shorts(table, "prussia")[:2] == [
        "France loses 3 troops, Broglie, Moritz and Noailles in battle at Prag, Linz and Mons",
        "Austria: major victory, 1 marker, twice",
    ]


def test_a_marker_that_moved_twice_is_told_where_it_ended():
    austria = army(karl="prag 8", traun="linz 8")
    table = position(
        "prussia", austria=austria, prussia=army(leopold="beraun 1", schwerin="enns 1")
    )
    start = table.view().tracks["saxony"].at
    while table.view().stage == "prussia":
        decline(table)
    (told,) = (each for each in shorts(table, "france") if "Saxony marker" in each)
    assert told.startswith(f"Saxony marker to {start + 2}")


def test_another_s_general_who_is_back_is_marked_so():
    austria = army(karl="wien", traun="beraun 1") | {"hand": ["10s"]}
    table = position("austria", turn=3, france=army(broglie="prag 2"), austria=austria)
    wait_for(table, "winter")
    while table.to_act[0] != "austria":
        decline(table)
    play(table, "recruit 2")
    while table.view().pieces["traun"].city is None:
        options = table.option_ids("austria")
        play(table, next((each for each in options if "traun" in each), options[0]))
    assert "Austria loses Traun attacking Prag (back since)" in shorts(table, "prussia")


@pytest.mark.parametrize(
    ("turn", "said"), [(3, "France's subsidy until turn 3"), (4, "no promises")]
)
def test_the_table_names_the_compulsory_subsidy(sit, turn, said):
    assert said in sit(position("austria", holders=AUSTRIA, turn=turn)).screen
