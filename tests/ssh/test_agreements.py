"""What needs every player's yes."""

import pytest

from engine.core.errors import BadInputError
from saves.server.tables import Place, Play, Proposal, TableInfo, dumps_table, loads_info
from tui.server.tables import agreements

PLACES = Place(("germany", "japan", "italy"), "anna"), Place(("uk", "ussr", "us"), "ben")
TABLE = TableInfo("code", "ww2", (), {}, PLACES, "anna")


def test_a_proposal_waits_for_each_player_and_is_stored_with_the_table():
    info = agreements.agreed(agreements.agreed(TABLE, "swap", "anna"), "swap", "anna")
    info = loads_info("code", dumps_table(info, Play()))
    assert info.proposals == (Proposal("swap", "anna", (), ("anna",)),)
    assert agreements.missing(info, "swap", ["anna", "ben"]) == ["ben"]
    assert agreements.missing(info, "other", ["anna", "ben"]) == ["anna", "ben"]
    assert agreements.missing(agreements.agreed(info, "swap", "ben"), "swap", ["anna", "ben"]) == []
    assert agreements.dropped(info, "swap") == TABLE


def test_a_yes_counts_only_for_the_seats_that_it_names():
    info = agreements.agreed(TABLE, "swap", "anna", ("uk",))
    with pytest.raises(BadInputError, match="another such question"):
        agreements.agreed(info, "swap", "ben", ("us",))
