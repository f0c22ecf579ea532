"""What the enemy could do next, and the state of the war in words."""

from engine.maria.queries import diplomacy, standing
from engine.maria.queries.routes import routes
from engine.maria.queries.threats import Exposed, attackers, enemy_forces, exposed_fortresses
from tests.engine.maria.advanced.games import SILESIA, play, position
from tests.engine.maria.advanced.scenes import army, politics, pools


def test_an_attacker_is_named_with_each_suit_that_he_could_fight_in():
    view = position(
        "france", france=army(broglie="pilsen"), austria=army(traun="kolin", karl="wien")
    ).view(["france"])
    route = routes(view, "broglie")["beraun"][0]

    (traun,) = attackers(view, "broglie", route)

    assert (traun.general, traun.city, traun.roads) == ("traun", "kolin", 3)
    assert {suit: set(cities) for suit, cities in traun.suits.items()} == {"clubs": {"prag"}}
    assert attackers(view, "broglie", routes(view, "broglie")["taus"][0]) == []


def test_he_may_choose_between_suits_and_a_train_is_simply_taken():
    view = position(
        "france", france=army(broglie="prag", trains=["nimburg"]), austria=army(traun="melnik")
    ).view()

    assert set(attackers(view, "broglie")[0].suits) == {"clubs", "diamonds"}
    assert [(each.general, each.suits) for each in attackers(view, "france_train")] == [
        ("traun", {})
    ]


def test_each_enemy_force_has_its_reach_and_its_distances():
    view = position(
        "france", france=army(broglie="pilsen"), austria=army(traun="kolin", karl="kolin")
    ).view()

    ((city, reach),) = enemy_forces(view, "france").items()

    assert city == "kolin"
    assert [reach.roads[each] for each in ("kolin", "prag", "beraun")] == [0, 2, 3]
    assert reach.cities == {each for each, roads in reach.roads.items() if roads <= 4}
    assert list(enemy_forces(view, "austria")) == ["pilsen"]


def test_a_move_can_leave_a_fortress_open():
    view = position("austria", france=army(broglie="beraun"), austria=army(karl="czaslau")).view()
    away = routes(view, "karl")["deutschbrod"][0]

    assert "prag" not in [each.city for each in exposed_fortresses(view, ["austria"])]
    assert Exposed("prag", ("broglie",), ("broglie",)) in exposed_fortresses(
        view, ["austria"], away
    )


def test_a_stack_protects_until_both_have_left():
    austria = army(karl="czaslau", traun="czaslau")
    view = position("austria", france=army(broglie="beraun"), austria=austria).view()

    def is_open(follower):
        away = routes(view, "karl", follower=follower)["deutschbrod"][0]
        return "prag" in [each.city for each in exposed_fortresses(view, ["austria"], away)]

    assert (is_open(None), is_open("traun")) == (False, True)


def test_a_general_s_strength_is_exact_only_to_his_owner():
    table = position("france", False)
    karl = [
        next(each for each in standing.generals(table.view([seat])) if each.id == "karl")
        for seat in ("austria", "france")
    ]

    assert karl[1].least <= karl[0].least == karl[0].most <= karl[1].most
    assert karl[1].least < karl[1].most


def test_who_is_nearest_to_winning():
    view = position("france", markers=dict.fromkeys(SILESIA, "prussia")).view()

    assert (
        standing.nearest_to_winning(view) == "Prussia is 6 markers from winning, 2 ahead of Austria"
    )
    assert [each.behind for each in standing.contenders(view)] == [0, 2, 2, 5]


def test_each_marker_says_what_it_does_and_would_do():
    view = position("france", tracks={"russia": 1, "italy": 3}).view()

    assert [(each.now, each.left, each.right) for each in diplomacy.markers(view)] == [
        ("Prussia's ally", "same", "neutral"),
        ("Prussia draws 1 more", None, "Prussia draws as usual"),
        ("Austria draws 1 less", "also Austrian general away", "Austria draws as usual"),
    ]


def test_the_italy_marker_says_who_would_gain_or_lose_the_victory_box():
    def italy(box, **more):
        return diplomacy.markers(position("france", tracks={"italy": box}, **more).view())[2]

    assert italy(2).left == "also victory box for France"
    assert italy(1).right == "same"
    held = italy(4, italy="france")
    assert (held.now, held.right) == ("victory box for France", "France loses the victory box")


def test_a_bid_could_win_the_cards_that_are_open_to_its_power():
    hands = {"prussia": "8h 9s", "austria": "2c"}
    view = politics("elizabeth", "silesian_recruits", hands=hands).view(["prussia"])

    bid, none = (diplomacy.bid_prospect(view, "prussia", influence) for influence in (8, 0))

    assert (bid.behind, bid.unknown) == ((), ("austria",))
    assert set(bid.cards) == {"elizabeth", "silesian_recruits"}
    assert bid.text.endswith("; Austria may outbid you")
    assert none.text.startswith("A bid could win ")
    # A Reserve counts 16, and Austria wins a tie.
    assert diplomacy.bid_prospect(view, "prussia", 16).unknown == ("austria",)
    assert diplomacy.bid_prospect(view, "prussia", 17).unknown == ()


def test_a_peace_does_to_the_pools_what_was_foretold():
    markers = dict.fromkeys((*SILESIA, "prag", "bruenn", "olmuetz"), "prussia")
    markers |= {"kuestrin": "austria", "dresden": "austria"}
    table = position("prussia", turn=4, markers=markers)
    before, foretold = pools(table.view()), diplomacy.pools_after_peace(table.view())

    view = play(table, "done", "peace", "peace", "site breslau")

    assert foretold == {power: (before[power], left) for power, left in pools(view).items()}
    assert foretold["austria"] == (6, 8)
    assert list(diplomacy.neutrals(view)) == ["prussia", "saxony"]
    assert diplomacy.neutrals(view)["prussia"] == "Prussia is neutral until its stage of turn 6"


def test_the_promises_that_bind_me_come_first():
    deals = [{"terms": ["subsidy:france:prussia:2"]}, {"terms": ["subsidy:austria:pragmatic:3"]}]

    found = diplomacy.promises(position("france", deals=deals).view(), ["austria"])

    assert [(each.term.by, each.binds_me) for each in found] == [
        ("austria", True),
        ("france", False),
    ]
