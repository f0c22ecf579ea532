"""Scenes that many tests of the advanced game begin with, and ways to play them on."""

from tests.engine.maria.advanced.games import GAME, SILESIA, general, play, position

MAJORS = ("prussia", "france", "pragmatic", "austria")  # In the order of bidding.
CORE_AUSTRIA = (
    *("prag", "bruenn", "olmuetz", "iglau", "znaim", "tabor", "pisek", "pilsen", "eger"),
    *("budweis", "krems", "linz", "steyr"),
)
AUSTRIAN_NETHERLANDS = (
    *("mons", "ypres", "gand", "tournai", "charleroi", "namur", "ostende", "anvers"),
    *("bruessel", "luxembourg"),
)
FRANCE = (
    *("lille", "reims", "sedan", "verdun", "metz", "landau", "dunkerque", "maubeuge"),
    *("valenciennes", "saarlouis", "strasbourg", "paris"),
)


def seen(table):
    """With every secret."""
    return table.view(GAME.seats)


def offered(table):
    return set(table.option_ids(table.to_act[0]))


def rule_against(table, option, seat=None):
    refusal = table.why_not(seat or table.to_act[0], option)
    return refusal and refusal.rule


def army(hand=(), trains=(), **generals):
    """A power's table. `karl="wien 5"` is Karl with 5 troops."""
    placed = {name: (*text.split(), 4) for name, text in generals.items()}
    return {
        "hand": hand.split() if isinstance(hand, str) else list(hand),
        "trains": list(trains),
        "generals": {name: general(each[0], int(each[1])) for name, each in placed.items()},
    }


def move(table, piece, path, verb="move"):
    play(table, f"{verb} {piece}", *(f"to {city}" for city in path.split()))
    return play(table, "stop") if "stop" in offered(table) else table.view()


def decline(table):
    options = table.option_ids(table.to_act[0])
    play(table, next((each for each in ("done", "pass") if each in options), options[0]))


def end_stage(table):
    """Decline what is left of it. Give the game as the next begins, before any draw or supply."""
    began = table.turn_began
    while table.to_act and table.turn_began == began:
        decline(table)
    return table.past_turns(GAME.seats)[-1].view if table.to_act else seen(table)


def wait_for(table, stage, turn=None):
    """Decline everything until somebody has a decision in that stage."""
    while (view := seen(table)).stage != stage or turn not in (None, view.turn):
        decline(table)
    return view


def politics(*cards, hands, turn=4, trump="h", only_listed=False, **entries):
    """A political stage with these two cards on offer. Major powers hold only what is named."""
    powers = {
        name: entries.pop(name, {}) | {"hand": hands.get(name, "").split()} for name in MAJORS
    }
    entries["politics"] = {"deck": list(cards)} | entries.get("politics", {})
    entries.setdefault("cards", {"pile": [f"2{trump}"]})
    return position("politics", only_listed, turn=turn, **powers, **entries)


def picked(card, by, **entries):
    """The power has just picked this card, and nobody else has bid."""
    other = "silesian_recruits" if card == "carteret" else "carteret"
    hands = entries.pop("hands", {})
    table = politics(card, other, hands=hands | {by: f"8h {hands.get(by, '')}"}, **entries)
    while f"pick {card}" not in offered(table):
        play(table, "bid 8h" if table.to_act == (by,) else "pass")
    play(table, f"pick {card}")
    return table


def markers_leaving(france=11, prussia=11, austria=3, pragmatic=8):
    """Markers on fortresses that leave these pools (A1.2)."""
    austrian = (SILESIA[2:] + FRANCE[::-1])[: 8 - austria]
    silesian = [city for city in SILESIA if city not in austrian]
    owned = {
        "austria": austrian,
        "prussia": (*silesian, *CORE_AUSTRIA)[: 13 - prussia],
        "france": (AUSTRIAN_NETHERLANDS + CORE_AUSTRIA[::-1])[: 11 - france],
        "pragmatic": FRANCE[: 8 - pragmatic],
    }
    assert 13 - prussia >= len(silesian)
    return {city: power for power, cities in owned.items() for city in cities}


def pools(view):
    return {power: pool.left for power, pool in view.pools.items()}


def hand_sizes(view):
    return {name: power.hand_size for name, power in view.powers.items()}


def cities(view, *pieces):
    return tuple(view.pieces[piece].city for piece in pieces)
