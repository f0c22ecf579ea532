"""The course of the Prelude: set-up, time, the Crisis, the muster, and practice (R1 to R6, R18)."""

import pytest

from engine.core.box import Box
from engine.maria.queries.diplomacy import bid_prospect
from engine.table import Table
from tests.engine.maria.advanced.games import play
from tests.engine.maria.advanced.scenes import offered, rule_against, seen
from tests.engine.maria.road_to_war.games import (
    CRISIS_OVER,
    GAME,
    ORDER,
    all_but,
    crisis_with_gold,
    prelude,
    stay_put,
    told,
    turn_with,
)
from tests.engine.maria.shipped import CRISIS_CARDS
from tests.positions import table_at

NO_GOLD = Box({"game": "maria", "rules": {"british_gold": 0}})
AT_SEVEN = Box({"game": "maria", "rules": {"third_crisis": 7}})


def test_the_prelude_begins_once_the_troops_are_shared_out():
    """R1, R2"""
    table = Table.new("road-to-war", seed=1)
    while table.progress == "set-up":
        table.choose(table.to_act[0], *table.prompt(table.to_act[0]).suggested)
    view = table.view()

    assert (table.to_act, table.progress) == (("prussia",), "Prelude turn 1, tension 0")
    assert [view.powers[power].hand_size for power in ORDER] == [9, 5, 2, 3]
    assert {(c.hand_size, c.deck_size, c.discard_size) for c in view.prelude.values()} == {
        (2, 10, 2)
    }


@pytest.mark.parametrize("options", [(), ("two-player",)])
def test_each_power_takes_its_own_turn_and_a_round_adds_one_to_the_tension(options):
    """R2, R3"""
    cards = "iron_ramrods", "danube_barges", "louis_dor", "platoon_fire"
    hands = {power: {"prelude_hand": [card]} for power, card in zip(ORDER, cards, strict=True)}
    table = table_at("road-to-war", options=options, stage="prelude", **hands)
    for power, card in zip(ORDER, cards, strict=True):
        table.choose(power, f"play {card}")

    assert (table.to_act, table.view().tension_by_turn) == (("prussia",), (0, 0, 0, 1))


def test_no_deal_is_made_before_the_war():
    """R3"""
    assert (
        rule_against(prelude("iron_ramrods"), "propose france 1 subsidy:prussia:france:1")
        == "A15.3"
    )


def test_what_belongs_to_the_war_is_refused_in_a_prelude_turn_with_a_rule():
    table = prelude("muennich", prussia={"armaments": ["iron_ramrods"]})
    options = "use iron_ramrods", "move friedrich", "pass"
    assert [rule_against(table, option) for option in options] == ["R7", "R3", "P13"]


def test_a_crisis_follows_the_first_turn_that_ends_at_three_and_others_at_six_and_nine():
    """R4"""
    first, both, last = CRISIS_OVER[:2], CRISIS_OVER[:4], CRISIS_OVER[4:]
    assert turn_with("iron_ramrods", tension=2).view().crisis == ()
    assert turn_with("iron_ramrods", tension=5, crisis=first).to_act == ("austria",)
    assert len(turn_with("iron_ramrods", tension=6, crisis=first).view().crisis) == 4
    assert turn_with("iron_ramrods", tension=8, crisis=both).to_act == ("austria",)
    assert turn_with("iron_ramrods", tension=9, crisis=CRISIS_OVER).to_act == ("austria",)
    view = turn_with("iron_ramrods", tension=9, crisis=both).view()
    assert {card.id for card in view.politics.offered} == set(last)

    table = turn_with("platoon_fire", tension=2)
    view = table.view()
    assert [card.id for card in view.politics.offered] == list(view.crisis)
    assert len(CRISIS_CARDS.keys() & view.crisis) == 2
    assert (table.to_act, view.politics.deck_size) == (("prussia",), 25)
    assert "pass" in offered(table)


def last_crisis(card, tension=8, **entries):
    """With this card on offer, beside the Bankers or the Congress."""
    gone = all_but(card, "congress" if card == "bankers" else "bankers")
    return turn_with("platoon_fire", tension=tension, crisis=gone, **entries)


def test_in_a_crisis_every_suit_is_trump_and_a_bid_that_wins_nothing_is_lost():
    """R4"""
    hands = {power: {"hand": [c]} for power, c in zip(ORDER, ("9s", "2d", "8h", "3c"), strict=True)}
    table = last_crisis("bankers", box=NO_GOLD, **hands)
    assert table.view().politics.trump == "any"
    play(table, "bid 9s", "bid 8h", "bid 2d", "bid 3c")
    view = play(table, "pick bankers", "discard", "pick congress", "discard")

    assert [view.powers[power].hand_size for power in ORDER] == [0, 0, 0, 0]
    assert {"9s", "2d", "8h", "3c"} <= set(view.discards[0])
    assert view.politics.trump is None
    assert [view.politics.bidders[power].bluff for power in ORDER] == [False] * 4


def test_the_pragmatic_army_bids_last_and_sees_the_others_bids_which_see_none():
    """R23"""
    hands = {power: {"hand": [c]} for power, c in zip(ORDER, ("9s", "2d", "8h", "3c"), strict=True)}
    table = crisis_with_gold("5h", **hands)
    play(table, "bid 9s", "bid 8h")
    for seat in ("austria", "pragmatic"):
        assert not any(each.shown for each in table.view([seat]).politics.bidders.values())

    bidders = play(table, "bid 2d").politics.bidders
    assert [bidders[power].influence for power in ORDER] == [9, 2, 8, 0]
    assert "Lay a card face-up for the Pragmatic Army" in table.prompt("pragmatic").text
    assert bid_prospect(table.view(["pragmatic"]), "pragmatic", 3).text == (
        "Influence 3: British gold must add 5 to pass France, 6 to pass Prussia"
    )
    assert play(table, "bid 3c").politics.calling == ("prussia", "pragmatic", "france", "austria")


def test_british_gold_backs_no_empty_bid():
    """R24"""
    table = crisis_with_gold("6h", pragmatic={"saved": ["2s"]})
    view = play(table, "pass", "pass", "pass", "pass")
    assert view.politics.bidders["pragmatic"].saved == ("2s",)
    assert not any("British gold" in line for line in told(table))


def crisis_won(card, **entries):
    """Prussia has outbid everyone, with this card on offer."""
    table = last_crisis(card, prussia={"hand": ["reserve", "2s"]}, **entries)
    play(table, "bid reserve", "pass", "pass", "pass")
    return table


@pytest.mark.parametrize(
    ("card", "run", "russia_and_italy", "troops", "cards", "tension"),
    [
        ("tsarina_dies", ["shift russia left", "apply"], (3, 5), 22, 3, 7),
        ("farnese_inheritance", ["shift italy right", "apply"], (4, 7), 22, 2, 7),
        ("bankers", ["apply"], (4, 5), 22, 4, 7),
        ("turin_names_its_price", ["shift italy left", "apply"], (4, 4), 22, 3, 7),
        (
            "regiments_for_hire",
            ["apply", *["troop schwerin", "troop friedrich"] * 2],
            (4, 5),
            26,
            1,
            7,
        ),
        (
            "congress",
            ["tension down", "apply", *["troop schwerin"] * 2, "troop friedrich"],
            (4, 5),
            25,
            1,
            5,
        ),
        ("congress", ["tension up", "skip"], (4, 5), 22, 1, 9),
    ],
)
def test_each_crisis_card_does_what_it_says(card, run, russia_and_italy, troops, cards, tension):
    table = crisis_won(card, box=AT_SEVEN, tension=6)
    view = play(table, f"pick {card}", *run)
    prussia = view.powers["prussia"]

    assert (view.tracks["russia"].at, view.tracks["italy"].at) == russia_and_italy
    assert (prussia.troops, prussia.hand_size, view.tension) == (troops, cards, tension)
    assert (view.prelude_turn, view.politics.offered) == ("prussia", ())


def test_the_endings_are_tested_after_the_crisis():
    """R4"""
    table = crisis_won("congress", tension=9, round_number=3)
    view = play(table, "pick congress", "tension down", "skip")
    assert (view.prelude_turn, view.tension) == ("prussia", 8)


def test_no_war_begins_before_every_power_has_had_three_turns():
    """R3"""
    table = turn_with("platoon_fire", round_number=2, tension=9, crisis=CRISIS_OVER)
    assert table.progress == "Prelude turn 9, tension 9"
    table = turn_with("platoon_fire", round_number=3, tension=9, crisis=CRISIS_OVER)
    assert table.progress == "the Prelude is over"


def test_on_the_eve_of_war_each_power_may_march_three_pieces():
    """R19"""
    table = turn_with("platoon_fire", round_number=4, tension=9, crisis=CRISIS_OVER)
    assert sum(map(len, table.view().discards)) == 8  # R22
    for power in ("pragmatic", "prussia", "austria", "france"):
        assert table.prompt(power).text == "The eve of war. March up to 3 pieces, or be done."
        table.choose(power, "done")
    assert table.prompt("austria").text.startswith("Austria has used its time. Share out 1")


def test_a_bid_that_is_saved_in_the_crisis_stays_into_the_war():
    """R4"""
    table = crisis_won("bankers", tension=9, round_number=3)
    play(table, "save")
    view = stay_put(table)
    assert (view.stage, view.politics.bidders["prussia"].influence) == ("politics", 16)


def test_no_envoy_is_offered_in_the_crisis():
    """R17"""
    table = turn_with(
        "platoon_fire", tension=4, france={"armaments": ["louis_dor"], "hand": ["2s", "3h", "4d"]}
    )
    play(table, "pass")
    assert rule_against(table, "use louis_dor 2s") == "R7"
    assert not [option for option in offered(table) if option.startswith("use")]


def test_the_tracks_are_settled_only_when_the_prelude_ends():
    """R5"""
    table = prelude("muennich")
    view = play(table, "play muennich", "shift russia left")
    assert (view.tracks["russia"].at, view.kept_boxes) == (3, ("east_prussia",))
    assert Table(table.record()).view().kept_boxes == ("east_prussia",)

    table = turn_with(
        "platoon_fire",
        round_number=3,
        tension=9,
        crisis=CRISIS_OVER,
        tracks={"russia": 3, "italy": 2},
    )
    stay_put(table)
    play(table, "send traun")
    assert (table.progress, table.view().kept_boxes) == ("turn 1, politics", ("italy_austria",))


@pytest.mark.parametrize(
    ("card", "round_number", "troops"),
    [
        ("herstal_affair", 4, 0),
        ("bartenstein", 4, 1),
        ("herstal_affair", 5, 1),
        ("bartenstein", 5, 2),
    ],
)
def test_austria_gains_a_troop_for_each_turn_after_its_third(card, round_number, troops):
    """R6"""
    table = prelude(card, round_number=round_number, tension=9, crisis=CRISIS_OVER)
    play(table, f"play {card}")
    while table.view().stage == "prelude":
        play(table, table.option_ids(table.to_act[0])[0])

    assert (table.progress, table.view().powers["austria"].troops) == (
        "turn 1, politics",
        28 + troops,
    )


def test_the_war_also_begins_when_the_cards_run_out():
    """P34"""
    spent = {power: {"prelude_deck": [], "prelude_hand": []} for power in ORDER}
    table = turn_with(
        "iron_ramrods", crisis=CRISIS_OVER, **spent | {"prussia": {"prelude_deck": []}}
    )
    stay_put(table)

    assert "The Prelude cards have run out" in told(table)
    assert (table.progress, seen(table).prelude["prussia"].secrets.armaments) == (
        "turn 1, politics",
        ("iron_ramrods",),
    )


def practised():
    table = Table.new("maria-prelude", {"all": "random"}, seed=5)
    assert table.prompt("prussia").text.startswith("Play a card")
    while table.to_act:
        task = table.bot_task(table.to_act[0])
        table.choose(task.seat, task.think())
    return table


def test_practice_starts_with_a_card_and_stops_before_turn_one_with_no_winner():
    """R18"""
    table = practised()
    assert (table.result.winner, table.progress) == (None, "the Prelude is over")
    assert table.view().politics.offered == ()


def test_practice_is_played_on_with_its_log_and_all_that_was_gained():
    """R18"""
    practice = practised()
    table = practice.played_on()

    assert (table.notices, table.progress) == ([], "turn 1, politics")
    assert table.log(GAME.seats)[: len(practice.log(GAME.seats))] == practice.log(GAME.seats)
    assert (seen(table).prelude, seen(table).pieces) == (
        seen(practice).prelude,
        seen(practice).pieces,
    )
