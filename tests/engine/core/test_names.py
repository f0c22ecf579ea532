import pytest

from engine.core.errors import BadInputError
from engine.core.names import Names, fold, pick

PLACES = Names("place", [(1, ["Königgrätz"]), (2, ["The North Sea", "Nordsee"])])


@pytest.mark.parametrize("name", ["koniggratz", "KONIG-GRATZ", " König_grätz "])
def test_case_accents_and_punctuation_do_not_matter(name):
    assert PLACES.find(name) == 1


def test_a_leading_article_does_not_matter_but_a_word_that_begins_like_one_does():
    assert PLACES.find("north_sea") == PLACES.find("the north sea") == PLACES.find("nordsee") == 2
    assert fold("Theater Shift") == "theatershift"


def test_a_wrong_name_is_answered_with_the_nearest_and_the_right_ones():
    with pytest.raises(BadInputError) as error:
        PLACES.find("Nordse")

    assert str(error.value) == (
        "unknown place 'Nordse'. Did you mean 'The North Sea'? "
        "Choose from: Königgrätz, The North Sea."
    )
    assert PLACES.get("Nordse") is None


def test_a_long_list_is_not_printed_and_a_long_name_is_cut():
    with pytest.raises(BadInputError) as error:
        pick("number", "x" * 5000, map(str, range(100)))

    assert "Choose from" not in str(error.value)
    assert len(str(error.value)) < 120


def test_control_characters_in_a_wrong_name_stay_text():
    with pytest.raises(BadInputError) as error:
        PLACES.find("\x1b[2J")

    assert "\x1b" not in str(error.value)
