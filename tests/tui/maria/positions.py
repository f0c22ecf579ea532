"""Small positions in Silesia, for the screen's tests."""

from tests.engine.maria.games import general, position

BOTS = {"france": "random", "austria": "random"}
HAND = ["4s", "10s", "3c", "6c", "9c", "2h", "7h", "reserve"]


def silesia(*, neipperg="jaegerndorf", holders=BOTS, people=(), prussia=None, **entries):
    """Prussia is to move. By default Neipperg protects Neisse, but not Brieg."""
    own = {
        "generals": {"friedrich": general("ohlau", 8), "schwerin": general("neumarkt", 4)},
        "trains": ["breslau"],
        "hand": HAND,
    }
    austria = {"generals": {"neipperg": general(neipperg, 6)}, "hand": ["5h", "8h", "9d"]}
    entries = {"austria": austria, "saxony": {"hand": ["7d"]}} | entries
    return position(holders=holders, people=people, prussia=own | (prussia or {}), **entries)


def battle(troops=2, **entries):
    """Friedrich, in clubs, attacks Neipperg's six troops in hearts."""
    prussia = {"generals": {"friedrich": general("neisse", troops)}} | entries.pop("prussia", {})
    return silesia(neipperg="neustadt", phase="combat", prussia=prussia, **entries)
