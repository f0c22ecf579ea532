"""Every Armament, in the war (R7, R11 to R17)."""

from random import Random

import pytest

from engine.maria.queries.routes import routes
from tests.engine.maria.advanced.games import play
from tests.engine.maria.advanced.scenes import army, move, offered, rule_against, seen
from tests.engine.maria.road_to_war.games import GAME, ORDER, armed, prelude, told, war
from tests.engine.maria.shipped import CARDS

STRIKES = ("iron_ramrods", "roemers_cuirassiers", "maison_du_roi", "platoon_fire")
REARGUARDS = ("schwerin_rallies", "trencks_pandours", "hanoverian_foot")
HASTES = {"cadenced_step": 2, "kings_roads": 2, "dutch_canals": 3}
FORAGES = ("field_bakeries", "bills_on_amsterdam")
WAGONS = ("danube_barges", "paris_brothers")
LEVIES = ("canton_system", "hungarian_insurrection", "provincial_militia")
ENVOYS = ("aulic_chancery", "louis_dor", "secret_service_money")

# Two generals, a city at home and one abroad, and an enemy next to that.
FIELDS = {
    "prussia": ("friedrich", "schwerin", "berlin", "neisse", "austria", "neipperg", "neustadt"),
    "austria": ("karl", "traun", "wien", "neisse", "prussia", "friedrich", "neustadt"),
    "france": ("moritz", "broglie", "paris", "gand", "pragmatic", "george", "bruges"),
    "pragmatic": ("george", "stair", "amsterdam", "gand", "france", "moritz", "bruges"),
}


def stage_of(power):
    return "austria" if power == "pragmatic" else power


def moving(card, *more, hand="2s 3s", trains=(), troops=(4, 4), **entries):
    """Its owner moves, with his first general abroad and his second at home."""
    power = CARDS[card].owner.id
    first, second, home, abroad, *_ = FIELDS[power]
    generals = {first: f"{abroad} {troops[0]}", second: f"{home} {troops[1]}"}
    own = armed(card, *more, hand=hand, trains=trains, **generals)
    own["generals"][first]["face_down"] = entries.pop("face_down", False)
    table = war(stage_of(power), **{power: own}, **entries)
    if table.to_act != (power,) and not entries.get("options"):
        play(table, "done")
    return table, power, first, second


def fighting(card, *more, troops=5, behind=3, hand="2s 3s", foes_hand=""):
    """Its owner attacks, and has the right to play. Nobody stands in spades."""
    power = CARDS[card].owner.id
    general, _, _, city, enemy, foe, foes_city = FIELDS[power]
    own = armed(card, *more, hand=hand, **{general: f"{city} {troops}"})
    theirs = army(foes_hand, **{foe: f"{foes_city} {troops + behind}"})
    return war(stage_of(power), "combat", **{power: own, enemy: theirs}), power, general


def test_each_armament_is_tested():
    tested = (*STRIKES, *REARGUARDS, *HASTES, *FORAGES, *WAGONS, *LEVIES, *ENVOYS)
    assert sorted(tested) == sorted(card.id for card in CARDS.values() if card.is_armament)


def test_an_armament_is_laid_unseen_and_changes_no_tension():
    """P21, P29, P43"""
    table = prelude("iron_ramrods", tension=2)
    view = play(table, "play iron_ramrods")

    assert (view.tension, view.prelude["prussia"].armaments) == (2, 1)
    assert "Iron Ramrods" not in repr((view, told(table)))


def test_an_armament_costs_a_card_of_its_owners_choice_and_is_used_once():
    """R7"""
    table, *_ = moving("canton_system")
    play(table, "use canton_system")
    assert (offered(table), rule_against(table, "done")) == ({"discard 2s", "discard 3s"}, "R7")
    view = play(table, "discard 3s")

    assert (view.discards[0], view.prelude["prussia"].played) == (("3s",), ("canton_system",))
    assert rule_against(table, "use canton_system") == "R7"


def test_an_armament_needs_a_card_to_pay_and_its_own_moment():
    """R7"""
    table, *_ = moving("canton_system", "iron_ramrods", hand="")
    assert "no Tactical Card" in str(table.why_not("prussia", "use canton_system"))
    assert "is used in a battle" in str(table.why_not("prussia", "use iron_ramrods"))


def test_holding_an_armament_shows_in_nothing_that_others_see():
    """R7"""
    (striking, _, _), (hasty, _, _) = fighting("iron_ramrods"), fighting("cadenced_step")
    assert offered(striking) != offered(hasty)
    assert (striking.view(["austria"]), told(striking)) == (hasty.view(["austria"]), told(hasty))


def test_with_two_players_austria_moves_with_the_pragmatic_armaments_too():
    """R7, D3.2"""
    table, *_ = moving("dutch_canals", options=["two-player"])
    table.choose("austria", "use dutch_canals")
    table.choose("pragmatic", "discard 2s")
    assert (table.to_act, table.view().haste) == (("austria",), ("pragmatic", 3))


@pytest.mark.parametrize("card", STRIKES)
def test_a_strike_counts_as_an_eight_of_any_suit(card):
    """R11"""
    table, power, _ = fighting(card)
    battle = play(table, f"use {card}", "discard 2s").battle

    assert (battle.scores, battle.attacker.strength) == ((-3, 5), 13)
    assert battle.right != power


def test_the_card_suggested_as_its_price_is_not_of_the_battles_suit():
    table, *_ = fighting("iron_ramrods", hand="2c 9s reserve")
    play(table, "use iron_ramrods")
    assert table.prompt("prussia").suggested == ("discard 9s",)


def test_a_strike_never_makes_it_a_duty_to_play():
    """R11"""
    table, *_ = fighting("iron_ramrods", behind=0)
    assert offered(table) == {"pass", "use iron_ramrods"}


def test_a_side_uses_one_armament_in_a_battle():
    """R7"""
    table, *_ = fighting("iron_ramrods", "schwerin_rallies", foes_hand="8h")
    play(table, "use iron_ramrods", "discard 2s", "play 8h")
    assert (offered(table), rule_against(table, "use schwerin_rallies")) == ({"pass"}, "R7")


def test_a_minor_powers_commander_has_no_armaments():
    """R7"""
    table = war(
        "prussia",
        "combat",
        prussia=armed("iron_ramrods"),
        saxony=army("2s", rutowski="neisse 3"),
        austria=army(neipperg="neustadt 6"),
    )
    assert (offered(table), rule_against(table, "use iron_ramrods")) == ({"pass"}, "R7")


@pytest.mark.parametrize("card", REARGUARDS)
@pytest.mark.parametrize(("troops", "behind", "loss"), [(4, 4, 2), (5, 2, 1)])
def test_a_rearguard_gives_up_for_two_troops_less_but_at_least_one(card, troops, behind, loss):
    """R12"""
    table, _, general = fighting(card, troops=troops, behind=behind)
    start = table.view().pieces[general].city
    play(table, f"use {card}", "discard 2s")
    if table.view().battle:
        play(table, table.option_ids(table.to_act[0])[0])
    board = GAME.edition.board
    (end,) = (line.place for line in table.log() if line.text.startswith("retreats"))

    assert f"loses {loss} troop" in " ".join(told(table))
    assert 1 <= board.distances(board.by_id[start])[board.by_id[end]] <= loss
    assert not any(pool.battles for pool in table.view().pools.values())


@pytest.mark.parametrize(("troops", "behind"), [(5, 1), (2, 4)])
def test_a_rearguard_is_not_offered_where_it_would_save_nothing(troops, behind):
    """R12"""
    table, *_ = fighting("schwerin_rallies", troops=troops, behind=behind)
    assert rule_against(table, "use schwerin_rallies") == "R12"


def furthest(table, piece):
    return max(len(ways[0].path) - 1 for ways in routes(table.view(), piece).values())


@pytest.mark.parametrize(("card", "cities"), list(HASTES.items()))
def test_haste_lengthens_the_next_generals_move_alone(card, cities):
    """R13"""
    table, power, first, second = moving(card)
    usual = routes(table.view(), first), routes(table.view(), second)
    pace = furthest(table, second)
    play(table, f"use {card}", "discard 2s")
    assert furthest(table, second) == pace + cities

    longest = max(routes(table.view(), second).values(), key=lambda ways: len(ways[0].path))[0]
    table.choose(power, *longest.run)
    assert (table.view().haste, furthest(table, first)) == (
        None,
        max(len(w[0].path) - 1 for w in usual[0].values()),
    )


def test_haste_is_not_spent_by_a_train_or_a_force_march_and_lapses_with_the_phase():
    """R13"""
    table, *_ = moving("cadenced_step", trains=["glogau"], austria=army(neipperg="neustadt"))
    play(table, "use cadenced_step", "discard 2s")
    assert furthest(table, "prussia_train") == 3
    move(table, "prussia_train", "lueben")
    assert move(table, "schwerin", "fuerstenwalde", "march").haste == ("prussia", 2)
    view = play(table, "done")
    assert (view.phase, view.haste) == ("combat", None)


@pytest.mark.parametrize("card", FORAGES)
@pytest.mark.parametrize(("troops", "after"), [(3, 5), (7, 8)])
def test_forage_feeds_a_general_abroad_and_turns_him_face_up(card, troops, after):
    """R14"""
    table, _, first, _ = moving(card, troops=(troops, 4), face_down=True)
    play(table, f"use {card}", "discard 2s")
    assert offered(table) == {f"forage {first}"}
    public = play(table, f"forage {first}").pieces[first]

    assert (seen(table).pieces[first].troops, public.face_down) == (after, False)
    assert public.least <= after <= public.most


def test_forage_is_not_for_a_general_who_has_moved_or_needs_nothing():
    """R14"""
    table, *_ = moving("field_bakeries", troops=(8, 4))
    assert rule_against(table, "use field_bakeries") == "R14"
    table, *_ = moving("field_bakeries")
    move(table, "friedrich", "grottkau")
    assert rule_against(table, "use field_bakeries") == "R14"


@pytest.mark.parametrize(("card", "site"), [(WAGONS[0], "prag"), (WAGONS[1], "lille")])
def test_wagons_bring_a_train_back_for_no_points_and_it_may_move(card, site):
    """R15"""
    table, power, *_ = moving(card, hand="2s")
    assert rule_against(table, f"reenter {power}_train") == "M8.11"
    view = play(table, f"use {card}", f"reenter {power}_train", f"site {site}")

    assert view.pieces[f"{power}_train"].city == site
    assert f"move {power}_train" in offered(table)


@pytest.mark.parametrize("card", LEVIES)
@pytest.mark.parametrize("troops", [4, 7])
def test_a_levy_goes_to_generals_at_home_as_far_as_they_have_room(card, troops):
    """R16"""
    after = min(8, troops + (3 if card == "canton_system" else 2))
    table, _, first, second = moving(card, troops=(4, troops))
    public = play(table, f"use {card}", "discard 2s").pieces[second]

    assert [seen(table).pieces[each].troops for each in (first, second)] == [4, after]
    assert public.least <= after <= public.most


def test_a_levy_is_shared_out_in_secret_and_needs_a_general_at_home_with_room():
    """R16"""
    table = war(
        "austria",
        austria=armed("hungarian_insurrection", karl="wien", traun="prag", neipperg="neisse"),
    )
    play(table, "done", "use hungarian_insurrection", "discard 2s")
    assert rule_against(table, "troop neipperg") == "R16"
    view = play(table, "troop karl", "troop karl")
    assert (view.powers["austria"].troops, view.pieces["karl"].troops) == (14, None)

    table, *_ = moving("canton_system", troops=(4, 8))
    assert rule_against(table, "use canton_system") == "R16"


def bidding(card, hand="9s 2c 3h"):
    """Hearts are trump, and only the card's owner has any cards."""
    hands = {power: {"hand": []} for power in ORDER} | {
        CARDS[card].owner.id: armed(card, hand=hand)
    }
    return war("politics", cards={"pile": ["5h"]}, politics={"deck": ["elizabeth"]}, **hands)


@pytest.mark.parametrize("card", ENVOYS)
def test_an_envoy_makes_a_bid_of_any_card_and_is_paid_for_at_the_reveal(card):
    """R17"""
    table, power = bidding(card), CARDS[card].owner.id
    assert rule_against(table, f"use {card} 3h") == "R7"
    bidder = play(table, f"use {card} 9s", "discard 2c").politics.bidders[power]

    assert (bidder.influence, bidder.bluff) == (9, False)
    assert seen(table).powers[power].hand == ("3h",)
    assert "pick elizabeth" in offered(table)


def test_an_envoy_needs_a_card_to_pay_beside_the_bid():
    """R17"""
    assert rule_against(bidding("louis_dor", hand="9s"), "use louis_dor 9s") == "R17"


def test_until_the_reveal_an_envoy_looks_like_any_card_even_to_a_bot():
    """R17"""
    position = {
        "stage": "politics",
        "cards": {"pile": ["5h"]},
        "france": {"hand": ["9s", "2c"], "armaments": ["louis_dor"]},
    }
    seen_by_austria = []
    for option in ("use louis_dor 9s", "bid 9s"):
        state = GAME.from_position((), 1, position)
        GAME.apply(state, "prussia", "pass")
        GAME.apply(state, "france", option)
        twin = GAME.redeal(state, ["austria"], Random(0))
        seen_by_austria.append((GAME.view(state, ["austria"]), twin.politics, twin.hands))

    assert seen_by_austria[0] == seen_by_austria[1]
