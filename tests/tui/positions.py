"""Positions that the interface tests share."""

from engine.core.box import Box
from tests.positions import table_at

BOTS = {"all": "random"}


def soviet_prelude(hand=("five_year_plan", "molotov_ribbentrop_pact"), tension=6, **more):
    """The Soviet Union is to play, alone against bots."""
    deck = ["baltic_states_annexed", "t_34", "winter_war", "great_purge", "long_march"]
    deck = [card for card in deck if card not in hand]
    ussr = {"prelude_hand": list(hand), "prelude_deck": deck} | more.pop("ussr", {})
    holders = more.pop("holders", BOTS | {"ussr": "human"})
    return table_at("prelude", holders=holders, turn="ussr", tension=tension, ussr=ussr, **more)


def last_soviet_turn():
    """Either card starts the war. One takes a supply star, and the other does next to nothing."""
    box = Box({"game": "ww2", "cards": {"five_year_plan": {"tension": 1}}})
    return soviet_prelude(["aid_to_spanish_republic", "five_year_plan"], tension=9, box=box)


def finished_round(**more):
    """The Soviet Union has started the war, with one Armament on its table."""
    armed = {"prelude_deck": ["winter_war", "great_purge"], "table": ["sheng_shicai"]}
    table = soviet_prelude(["aid_to_spanish_republic", "long_march"], 9, ussr=armed, **more)
    table.choose("ussr", "play aid_to_spanish_republic")
    while table.to_act:
        table.choose("ussr", table.option_ids("ussr")[-1])
    return table


def german_turn(hand=("build_army", "land_battle", "sea_battle", "plunder_de"), laid=(), **more):
    """Germany is to play in round 5, with armies at home and in Eastern Europe."""
    germany = {"armies": ["germany", "eastern_europe"], "hand": list(hand), "table": list(laid)}
    germany |= more.pop("germany", {})
    more = {"ussr": {"armies": ["moscow", "ukraine"]}, "round": 5} | more
    holders = more.pop("holders", BOTS | {"germany": "human"})
    return table_at("ww2", holders=holders, turn="germany", germany=germany, **more)


def armies(table, seat):
    return set(table.view().countries[seat].armies)


def moves(table, seat):
    return [option for mover, option in table.record().journal if mover == seat]
