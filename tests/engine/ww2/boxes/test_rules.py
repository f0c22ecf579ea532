"""Each house rule, both ways."""

import re
from pathlib import Path

import pytest

from engine.core.errors import IllegalOptionError
from engine.core.topics import MUTED, USE, Order
from engine.scenarios import SCENARIOS
from engine.table import Table
from engine.ww2.map_queries import earnings, supply_line
from engine.ww2.rulings import HOUSE_RULES, Rulings
from saves.format import dumps, loads
from saves.store import OpenGame
from tests.engine.ww2.games import box, prelude, total_war, war
from tui.play.seating import seatings

both_ways = pytest.mark.parametrize("on", [False, True])


def rule(**values):
    return box("\n".join(f"rules.{key} = {value!r}".lower() for key, value in values.items()))


def test_every_ruling_is_a_house_rule_with_a_test_here():
    tested = set(re.findall(r"rule\((\w+)=", Path(__file__).read_text(encoding="utf-8")))

    assert {each.id for each in HOUSE_RULES} == set(Rulings._fields) == tested


@pytest.mark.parametrize(("cost", "with_total_war"), [(4, 3), (3, 5)])
def test_what_reallocating_costs(cost, with_total_war):
    boxed = rule(reallocation_cost=cost).over(rule(total_war_reallocation_cost=with_total_war))
    for begin, paid in ((war, cost), (total_war, with_total_war)):
        game = begin("DE", box=boxed, DE={"deck": ["sea_battle"]})
        game.choose("reallocate")

        assert game.prompt.least == paid


@pytest.mark.parametrize("points", [0, 1])
def test_what_an_empty_hand_costs(points):
    game = war("DE", "", box=rule(empty_hand_cost=points), DE={"hand": 0})

    assert game.score == (-points, 0)


@both_ways
def test_an_empty_deck_takes_the_hand_first(on):
    boxed = rule(empty_deck_takes_hand=on)
    game = war("UK", "", hand="bomber_command", box=boxed, DE={"deck": 1, "hand": 2})

    game.take("play bomber_command, country germany")

    assert (game["DE"].hand_size, game.score[0]) == ((0, -1) if on else (2, -3))


def test_the_owner_picks_the_cards_that_stand_in_for_his_deck():
    german = {"deck": 3, "hand": ["build_army", "sea_battle"]}
    game = war("UK", hand="bomber_command", box=rule(empty_deck_takes_hand=True), DE=german)

    game.take("play bomber_command, country germany, discard build_army")

    assert (game["DE"].secrets.hand, game.score[0]) == (("sea_battle",), 0)


@both_ways
def test_supply_from_a_card_spreads(on):
    boxed = rule(card_supply_spreads=on)
    game = war("US", "US szechuan mongolia", table="american_volunteer_group_expands", box=boxed)

    assert game["US"].unsupplied == (() if on else ("mongolia",))
    assert supply_line(game.view, "us", "mongolia").path == (("mongolia", "szechuan") if on else ())


@both_ways
def test_a_navy_with_no_port_passes_supply_on(on):
    board = "UK united_kingdom north_sea south_atlantic southern_ocean indian_ocean madagascar"
    game = war("UK", board, box=rule(portless_navies_carry_supply=on))

    beyond = set() if on else {"indian_ocean", "madagascar"}
    assert set(game["UK"].unsupplied) == {"south_atlantic", "southern_ocean"} | beyond


@both_ways
def test_the_acting_team_reacts_first(on):
    board, table = "DE germany eastern_europe; SU moscow", "synthetic_fuel rasputitsa"
    game = war("DE", board, hand="build_army", table=table, box=rule(acting_team_reacts_first=on))

    game.take("play build_army, space russia")

    assert game.asked == ("DE" if on else "SU")


def _two_could_answer(on, table="loyal_to_the_crown rasputitsa"):
    """With the UK's card widened, both answer a German army in Russia."""
    boxed = rule(team_chooses_order=on).over(box('cards.loyal_to_the_crown.spaces = "Russia"'))
    game = war("DE", "DE germany eastern_europe", hand="build_army", table=table, box=boxed)
    return game.take("play build_army, space russia")


@both_ways
def test_a_team_chooses_who_reacts_first(on):
    game = _two_could_answer(on)

    assert (game.asked, "defer" in game.options) == ("UK", on)


def test_one_who_defers_is_asked_again_once_and_only_after_his_teammate():
    game = _two_could_answer(True)
    assert game.prompt.choices[1].short == "Ask the USSR first"

    game.take("defer")
    assert (game.asked, game.options) == ("SU", ("use rasputitsa", "defer", "pass"))
    game.take("pass")
    assert (game.asked, game.options) == ("UK", ("use loyal_to_the_crown", "pass"))
    game.take("use loyal_to_the_crown")

    assert game.spaces_of("DE") == {"germany", "eastern_europe"}


def test_deferring_is_offered_on_public_facts_alone():
    assert "defer" in _two_could_answer(True, "loyal_to_the_crown leningrad").options
    assert "defer" not in _two_could_answer(True, "loyal_to_the_crown").options


def _wolves(on=True):
    boxed = rule(statuses_can_be_held_back=on)
    return war("DE", hand="submarines_of_the_monsoon_group", table="wolf_packs", box=boxed)


ATTACK = "play submarines_of_the_monsoon_group, country uk"


@both_ways
def test_a_status_with_no_cost_can_be_held_back(on):
    game = _wolves(on)
    assert game.table.reaction_cards("germany") == (("wolf_packs",) if on else ())

    game.table.give_order("germany", "wolf_packs", Order(MUTED))
    game.take(ATTACK)

    assert game["UK"].deck_size == (8 if on else 6)


def test_it_applies_unasked_until_its_owner_wants_to_be_asked():
    game = _wolves()
    assert game.table.standing_order("germany", "wolf_packs").does == "use"
    assert (game.take(ATTACK)["UK"].deck_size, game.questions) == (6, [])

    game = _wolves()
    game.table.give_order("germany", "wolf_packs", Order())
    assert game.table.standing_order("germany", "wolf_packs").does == "ask"
    assert game.take(ATTACK).options == ("use wolf_packs", "pass")
    game.table.give_order("germany", "wolf_packs", Order(USE))
    assert game["UK"].deck_size == 6


def test_the_wish_to_be_asked_outlasts_an_undo_and_a_save_and_is_in_no_log():
    game = _wolves()
    game.choose("play submarines_of_the_monsoon_group")
    log = game.table.log()
    game.table.give_order("germany", "wolf_packs", Order())
    assert game.table.log() == log
    game.table.undo("germany")
    game.go_to("UK")

    text = dumps(game.table.record(), OpenGame(game.table, Path()).summary())
    table = Table(loads(text).record)

    assert (table.notices, table.standing_order("germany", "wolf_packs").does) == ([], "ask")
    assert table.record().position["germany"]["ask_first"] == ["wolf_packs"]


def test_only_its_owner_holds_a_status_back():
    with pytest.raises(IllegalOptionError, match="no Status of yours"):
        _wolves().table.choose("uk", "ask_first wolf_packs")


def test_who_plays_alone():
    ww2 = SCENARIOS["ww2"]
    usual = seatings(ww2, ())
    other = seatings(ww2, (), rule(lone_ally="us").over(rule(lone_axis="italy")))

    assert usual[4] == (("germany", "italy"), ("uk", "us"), ("japan",), ("ussr",))
    assert other[4] == (("germany", "japan"), ("uk", "ussr"), ("italy",), ("us",))


@both_ways
def test_tension_drops_below_zero(on):
    game = prelude("UK", hand="peace_for_our_time", tension=0, box=rule(tension_below_zero=on))

    game.take("play peace_for_our_time, done")

    assert game.view.tension == (-1 if on else 0)
    assert game.table.game.from_position((), 1, game.table.record().position)


@both_ways
def test_passing_in_the_prelude(on):
    game = prelude("UK", box=rule(prelude_passing=on))

    assert ("skip" in game.options) == on
    if on:
        game.take("skip, done")
        assert (game.turn, game.view.tension, game["UK"].prelude.played) == ("JP", 3, ())


@both_ways
def test_the_prelude_ends_on_the_hands_alone(on):
    spent = {code: {"prelude_hand": 1, "prelude_deck": 0} for code in ("JP", "SU", "IT", "US")}
    spent |= {"DE": {"prelude_hand": 1, "prelude_deck": 3}, "UK": {"prelude_deck": 0}}
    game = prelude("UK", hand="peace_for_our_time", box=rule(prelude_ends_on_hands=on), **spent)

    game.take("play peace_for_our_time")

    assert game.view.phase == ("opening" if on else "prelude")


@both_ways
def test_reallocating_fetches_air_power(on):
    boxed = rule(reallocation_fetches_air_power=on)
    game = total_war("DE", box=boxed, DE={"deck": ["air_power", "sea_battle"]}).take("reallocate")

    assert game.targets == ({"air_power", "sea_battle"} if on else {"sea_battle"})


@both_ways
def test_france_stops_scoring_with_the_uk(on):
    boxed = rule(minors_stop_with_controller=on)
    game = total_war("UK", "DE united_kingdom; FR western_europe", box=boxed)
    (star,) = earnings(game.view)["france"].stars

    assert game.finish_turn().score[1] == game["FR"].income == star.points == (0 if on else 2)


FRENCH_AIR = "UK united_kingdom north_sea; FR western_europe^ italy"


@both_ways
def test_marshalling_for_france_comes_on_top(on):
    game = total_war("UK", FRENCH_AIR, hand="air_power", box=rule(minors_marshal_apart=on))

    game.take("wait, use marshal, space italy")

    assert game.in_air_step == on
    if on:
        assert game.options == ("play air_power", "pass")
        assert not game.take("play air_power, space north_sea").in_air_step


def test_after_its_own_air_action_a_controller_can_only_marshal_for_france():
    game = total_war("UK", FRENCH_AIR, hand="air_power air_power")

    game.take("wait, play air_power, space north_sea")
    assert (game.options, game.refusal("play air_power")) == (("use marshal", "pass"), "T12")
    game.take("use marshal")

    assert game.targets == {"western_europe", "italy"}
    assert game.refusal("space united_kingdom") == "T34"
    assert not game.take("space italy").in_air_step


@both_ways
@pytest.mark.parametrize("victim", ["DE", "IT"])
def test_flakzwilling_answers_only_italian_losses(on, victim):
    board = f"UK united_kingdom north_sea^; {victim} western_europe^"
    boxed = rule(flakzwilling_italian_only=on)
    game = total_war("UK", board, hand="air_power", table="flakzwilling_40", box=boxed)

    game.take("wait, play air_power, space western_europe")

    assert ("use flakzwilling_40" in game.options) == (victim == "IT" or not on)


@both_ways
def test_under_shaef_a_partners_star_is_a_source(on):
    board = "UK united_kingdom north_sea; US north_sea"
    game = total_war("US", board, table="shaef", box=rule(shaef_shares_stars=on))

    assert game["US"].unsupplied == (() if on else ("north_sea",))
    path = supply_line(game.view, "us", "north_sea").path
    assert path == (("north_sea", "united_kingdom") if on else ())
