import pytest

from engine.core.errors import BadInputError
from engine.core.fields import Fields

KEYS = ("round", "hand", "score")


def test_keys_match_in_any_case_and_one_name_needs_no_brackets():
    fields = Fields("position", {"Round": 3, "HAND": "raf"}, KEYS)

    assert (fields.number("round", 1, 1, 20), fields.texts("hand")) == (3, ["raf"])
    assert fields.table("score", ["axis"]).number("axis", 0, -9, 9) == 0


@pytest.mark.parametrize(
    ("table", "complaint"),
    [
        ([], "position: expected a table"),
        ({"rund": 1}, "position: unknown key 'rund'. Did you mean 'round'?"),
        ({"round": 1, "Round": 2}, "position: 'round' is given twice"),
        ({"round": 21}, "position.round: expected a whole number from 1 to 20, not 21"),
        ({"round": True}, "position.round: expected a whole number"),
        ({"hand": [1]}, "position.hand: expected a list of names"),
        ({"score": {"axis": "x"}}, "position.score.axis: expected a whole number"),
    ],
)
def test_a_complaint_names_its_entry(table, complaint):
    with pytest.raises(BadInputError) as error:
        fields = Fields("position", table, KEYS)
        fields.number("round", 1, 1, 20)
        fields.texts("hand")
        fields.table("score", ["axis"]).number("axis", 0, -9, 9)

    assert str(error.value).startswith(complaint)
