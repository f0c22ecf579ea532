"""The set-up, and the political stage up to the picking of a card (A1, A5)."""

from random import Random

import pytest

from engine.table import Table
from tests.engine.maria.advanced.games import GAME, play, position
from tests.engine.maria.advanced.proposals import proposals
from tests.engine.maria.advanced.scenes import (
    MAJORS,
    army,
    end_stage,
    hand_sizes,
    offered,
    politics,
    pools,
    rule_against,
    seen,
    wait_for,
)
from tests.engine.maria.shipped import POLITICAL_CARDS

OPEN_TO_ALL = ("camposanto", "treaty_of_worms")


def test_the_set_up_has_six_armies_four_pools_and_the_rhine_electors():
    """A1.1 to A1.4, A1.6 to A1.8"""
    table = Table.new("maria", seed=1)
    assert list(hand_sizes(table.view()).values()) == [2, 5, 9, 3, 5, 3]

    view = wait_for(table, "politics")

    assert {name: (power.troops, power.income) for name, power in view.powers.items()} == {
        "france": (26, 5), "bavaria": (5, 1), "prussia": (22, 3), "saxony": (5, 1),
        "austria": (28, 5), "pragmatic": (14, 3),
    }  # fmt: skip
    assert pools(view) == {"france": 11, "prussia": 11, "austria": 3, "pragmatic": 8}
    assert [view.college.electors[city] for city in ("koeln", "mannheim", "mainz", "trier")] == [
        "france", "france", "pragmatic", "pragmatic"
    ]  # fmt: skip
    assert (view.pieces["dessauer"].city, view.out_of_play) == (
        "east_prussia",
        ("prussia_train_2",),
    )
    assert ([track.at for track in view.tracks.values()], view.turns) == ([2, 4, 5], 12)


def test_the_political_deck_is_stacked_year_by_year():
    """A1.5"""
    decks = [Table.new("maria", seed=n).record().position["politics"]["deck"] for n in (1, 2)]
    years = [POLITICAL_CARDS[card].year for card in decks[0]]

    assert years == [1741] * 6 + [1742] * 7 + [1743] * 6 + [1744] * 6
    assert decks[0] != decks[1]


def test_the_election_card_is_replaced():
    """A5.2"""
    view = politics("carteret", "imperial_election", "elizabeth", hands={"france": "2c"}).view()

    assert [card.id for card in view.politics.offered] == ["carteret", "elizabeth"]
    assert view.college.due


def test_before_any_victory_the_pile_gives_trump_and_a_reserve_is_passed_over():
    """A5.3"""
    view = politics(*OPEN_TO_ALL, hands={"france": "2c"}, cards={"pile": ["r", "9d", "3s"]}).view()

    assert (view.politics.trump, view.discards[0]) == ("diamonds", ("reserve", "9d"))


@pytest.mark.parametrize(("troops", "names"), [(5, "france"), (4, "prussia")])
def test_the_patron_of_the_latest_winner_names_trump_and_a_tie_is_passed_over(troops, names):
    """A5.3"""
    table = position(
        "austria",
        phase="combat",
        politics={"last_victor": "prussia"},
        austria=army(karl="neusalz 4"),
        bavaria=army(toerring=f"glogau {troops}"),
    )
    wait_for(table, "politics")
    assert table.to_act == (names,)

    assert play(table, "trump clubs").politics.trump == "clubs"


def test_the_major_powers_lay_their_cards_in_order_and_a_neutral_prussia_too():
    """A5.4"""
    table, order = politics(*OPEN_TO_ALL, hands=dict.fromkeys(MAJORS, "3c"), peace=3), []
    assert rule_against(table, "bid 4c") == "A5.4"
    while table.view().stage == "politics":
        order.append(table.prompt(table.to_act[0]).owner)
        play(table, "pass")

    assert order == ["prussia", "france", "pragmatic", "austria"]


def test_saved_cards_count_and_a_reserve_beats_a_three_way_tie():
    """A5.6, A5.8 to A5.11. Case 29."""
    table = politics(
        *OPEN_TO_ALL,
        trump="s",
        hands={"prussia": "10s", "france": "r", "pragmatic": "7s", "austria": "6s"},
        austria={"saved": ["4d"]},
        pragmatic={"saved": ["3h"]},
    )
    display = play(table, "bid 10s", "bid reserve", "bid 7s", "bid 6s").politics
    assert [display.bidders[power].influence for power in MAJORS] == [10, 16, 10, 10]
    assert display.calling == ("france", "austria", "pragmatic", "prussia")

    play(table, "save", "pick camposanto", "discard", "pick treaty_of_worms", "discard")

    view = seen(table)
    assert sorted(view.discards[0]) == ["2s", "3h", "4d", "6s", "7s"]
    assert (view.stage, view.powers["prussia"].hand) == ("hussars", ("10s",))
    assert [view.politics.bidders[power].saved for power in MAJORS] == [(), ("reserve",), (), ()]
    wait_for(table, "politics")
    while not table.view().politics.calling:
        play(table, "pass")
    assert (table.to_act, table.view().politics.bidders["france"].influence) == (("france",), 16)


def test_a_tie_between_france_and_prussia_goes_to_france():
    """A5.8"""
    table = politics(*OPEN_TO_ALL, hands={"prussia": "7h", "france": "7h"})
    assert play(table, "bid 7h", "bid 7h").politics.calling == ("france", "prussia")


def test_a_power_picks_only_a_card_that_is_open_to_it_and_only_one():
    """A5.8"""
    table = politics("carteret", "saxons_starve", hands={"prussia": "7h"})
    play(table, "bid 7h")
    assert offered(table) == {"pick saxons_starve", "save"}
    assert rule_against(table, "pick carteret") == "A5.8"

    assert play(table, "pick saxons_starve", "discard").stage == "hussars"


def test_with_no_card_open_to_it_a_power_takes_back_its_saved_cards_too():
    """A5.11"""
    table = politics("carteret", "jenkins_ear", hands={"prussia": "7h"}, prussia={"saved": ["4c"]})

    view = play(table, "bid 7h")

    assert set(seen(table).powers["prussia"].hand) == {"7h", "4c"}
    assert (view.stage, view.politics.bidders["prussia"].saved) == ("hussars", ())


def test_a_bluff_adds_nothing_to_saved_cards():
    """A5.5, A5.6"""
    table = politics(*OPEN_TO_ALL, hands={"france": "10c"}, france={"saved": ["3c"]})
    bidder = play(table, "bid 10c").politics.bidders["france"]

    assert (bidder.influence, bidder.bluff, table.to_act) == (3, True, ("france",))


def test_saved_cards_are_no_use_in_a_battle():
    """A5.11"""
    table = position(
        "austria",
        phase="combat",
        austria=army(karl="neusalz 3") | {"saved": ["9s"]},
        prussia=army(friedrich="glogau 4"),
    )
    assert offered(table) == {"pass"}
    assert end_stage(table).politics.bidders["austria"].saved == ("9s",)


def all_that_is_told(table, seat):
    """Everything that this seat can get out of the table, a bot's state included."""
    tried = [f"bid {card}" for card in ("9h", "9c", "8h", "8d", "reserve")] + ["pass", "save"]
    dealt = table.bot_task(seat).state
    return (
        table.view([seat]),
        table.log([seat]),
        table.option_ids(seat),
        table.prompt(seat),
        [(table.why_not(seat, option), table.preview(seat, [option])) for option in tried],
        GAME.view(dealt, GAME.seats),
        proposals(dealt, seat),
    )


@pytest.mark.parametrize("options", [(), ("two-player",)])
@pytest.mark.parametrize("known", [[], ["9h"]], ids=["unseen", "seen before"])
def test_nobody_else_can_tell_a_bid_from_a_bluff_before_the_reveal(options, known):
    """A5.4, M14.1"""
    hands = {"prussia": "9h 9c r", "france": "8h 8d", "pragmatic": "3h", "austria": "5h"}
    others = ("austria", "pragmatic") if options else ("france", "austria")
    told = []
    for card in ("9h", "9c", "reserve"):
        table = politics(*OPEN_TO_ALL, hands=hands, options=options, prussia={"seen": known})
        told.append([])
        for option in (f"bid {card}", "bid 8h", "bid 3h"):
            play(table, option)
            told[-1] += [table.view(), table.log(), *(all_that_is_told(table, s) for s in others)]
        assert table.view(["prussia"]).politics.bidders["prussia"].card == card

    assert told[0] == told[1] == told[2]


def test_the_last_bidder_cannot_preview_or_undo_his_way_past_the_reveal():
    """A5.5"""
    table = politics(*OPEN_TO_ALL, hands={"france": "8h", "austria": "5h"})
    play(table, "bid 8h")
    preview = table.preview("austria", ["bid 5h"])
    assert (preview.prompt, preview.view.politics.bidders["france"].shown) == (None, None)

    play(table, "bid 5h")

    assert table.undo_is_free("austria") is None


def test_a_bluff_that_was_seen_stays_in_its_hand_when_the_rest_is_dealt_anew():
    """A5.5"""
    state = GAME.from_position(
        (), 1, {"turn": 2, "prussia": {"hand": ["9c", 8]}, "cards": {"pile": ["2h"]}}
    )
    for seat, option in zip(MAJORS, ("bid 9c", "pass", "pass", "pass"), strict=True):
        GAME.apply(state, seat, option)

    for seed in range(5):
        dealt = GAME.redeal(state, ["austria"], Random(seed))
        assert "9c" in GAME.view(dealt, ["prussia"]).powers["prussia"].hand
