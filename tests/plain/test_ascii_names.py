"""Letters that are more than a letter and an accent, where only ASCII is sent."""

import io

import pytest

from engine.core.names import Names
from tui.drawing.ascii import spelt_in_ascii, to_ascii


@pytest.mark.parametrize(
    ("name", "spelt", "in_cells"),
    [
        ("Łódź", "Lodz", "Lodz"),
        ("Øresund", "Oresund", "Oresund"),
        ("Meißen", "Meissen", "Meisen"),
        ("Đakovo", "Dakovo", "Dakovo"),
        ("Ærø", "Aero", "Aro"),
        ("Þórshöfn", "Thorshofn", "Torshofn"),
    ],
)
def test_a_name_has_its_usual_form_and_is_found_as_it_was_printed(name, spelt, in_cells):
    assert (spelt_in_ascii(name), to_ascii(name)) == (spelt, in_cells)
    names = Names("town", [(1, [name])])
    assert [names.get(each) for each in (name, spelt, in_cells)] == [1, 1, 1]


def test_a_town_is_found_however_it_is_typed(casus, tmp_path, monkeypatch):
    path = tmp_path / "box.toml"
    path.write_text('game = "maria"\ntowns.zossen.name = "Łódź"', encoding="utf-8")
    monkeypatch.setattr("sys.stdin", io.StringIO("where Łódź\nwhere Lodz\n"))
    ran = casus("play", "maria-intro", "--box", path, "--plain", "--ascii")
    assert ran.out.count("Lodz: hearts, town in Prussia.") == 2
