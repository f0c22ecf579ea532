"""Standing orders in a save."""

import pytest

from engine.core.errors import BadInputError
from engine.core.topics import FIGHT, HAND, MUTED, NO, OWN_TURNS, USE, Order
from saves.format import Summary, dumps, loads
from tests.saves.games import SAMPLES

STORED = {
    "ww2-with-orders.toml": {
        "uk": {
            HAND: Order(OWN_TURNS),
            "rationing": Order(),
            "raf": Order(MUTED),
            "defensive_posture": Order(USE, ("india", "australia"), "japan"),
        }
    },
    "maria-with-orders.toml": {
        "austria": {
            "consent": Order(NO),
            "battles": Order(FIGHT),
            "this_battle": Order(FIGHT, (), "", 22, True, True, "1 prussia breslau neisse"),
        }
    },
}


@pytest.mark.parametrize("name", STORED)
def test_stored_orders_mean_what_they_meant_and_are_written_whole(name):
    record = loads((SAMPLES.parent / "format_2" / name).read_text(encoding="utf-8")).record

    assert record.orders == STORED[name]
    assert loads(dumps(record, Summary("", "", "", finished=False))).record.orders == record.orders


@pytest.mark.parametrize(
    ("scenario", "entry", "complaint"),
    [
        ("ww2", 'uk.rav = "use"', "unknown card 'rav'"),
        ("ww2", 'uk.raf = "fight"', "orders.uk.raf.does: unknown order 'fight'"),
        ("ww2", 'uk.raf = {does = "use", places = ["Atlantis"]}', "unknown space 'Atlantis'"),
        ("ww2", 'uk.raf = {does = "use", against = "Peru"}', "unknown seat 'Peru'"),
        ("maria", 'austria.battles = {does = "fight", limit = 61}', "from 0 to 60"),
        ("maria", 'austria.duels = "fight"', "unknown topic 'duels'"),
    ],
)
def test_a_mistake_in_an_order_is_named(scenario, entry, complaint):
    with pytest.raises(BadInputError, match=complaint):
        loads(f'scenario = "{scenario}"\n[orders]\n{entry}\n')
