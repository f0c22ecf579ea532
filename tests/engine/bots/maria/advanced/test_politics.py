"""How the bots of the advanced game bid, pick, vote, make peace and answer deals."""

from random import Random

import pytest

from engine.bots.maria.choices import BOTS
from tests.engine.bots.playing import choice, turn
from tests.engine.maria.advanced.games import GAME, SILESIA, general, play, position

ALL_SILESIA = dict.fromkeys(SILESIA, "prussia")
BOHEMIA = ("prag", "bruenn", "olmuetz", "eger", "pilsen", "pisek", "tabor", "budweis", "linz")
CARDS = [f"{value}{suit}" for value in range(5, 11) for suit in "schd"]


def auction(first, second, hands, **entries):
    """Hearts are trump, and only the powers with these hands bid."""
    entries |= {power: {"hand": hands.get(power, [])} for power in GAME.seats}
    entries.setdefault("tracks", {}).setdefault("russia", 3)
    return position(
        "politics", politics={"deck": [first, second]}, cards={"pile": ["2h"]}, **entries
    )


def italy(**entries):
    """Austria, with a card that could win it the Italy box."""
    hands = {"austria": ["3h", "10h", "4c"]}
    return auction("camposanto", "carteret", hands, tracks={"italy": 8}, **entries)


def test_it_bids_high_for_a_prize_that_a_rival_has_bid_for():
    hands = {"france": ["5h"], "austria": ["3h", "10h"]}
    table = auction("camposanto", "carteret", hands, tracks={"italy": 8})
    play(table, "bid 5h")

    assert choice(table, "austria") == "bid 10h"


def test_unopposed_it_bids_low_and_picks_and_carries_out_the_card_that_helps_it():
    assert turn(italy())[:3] == ["bid 3h", "pick camposanto", "shift italy right"]


def test_it_spends_nothing_on_worthless_cards_but_sometimes_bluffs():
    hands = {"france": ["9h", "2c", "8d"]}
    state = auction("palatine_weddings", "silesian_recruits", hands).bot_task("france").state

    bids = [BOTS["normal"](GAME, state, "france", Random(seed)) for seed in range(40)]

    assert set(bids) == {"pass", "bid 2c"}
    assert bids.count("bid 2c") < bids.count("pass")


def test_it_takes_a_harmful_card_from_the_next_in_line_and_discards_it():
    hands = {"france": ["9h"], "austria": ["3h"]}
    table = auction("lobkowitz", "silesian_recruits", hands, tracks={"italy": 7})
    play(table, "bid 9h", "bid 3h")

    assert turn(table)[:2] == ["pick lobkowitz", "discard"]


def test_it_saves_when_no_card_is_worth_its_influence():
    table = auction("palatine_weddings", "silesian_recruits", {"france": ["9h"]})
    play(table, "bid 9h")

    assert choice(table, "france") == "save"


def test_it_skips_the_half_of_a_card_that_hurts_it():
    table = auction("bourbon_envoys", "carteret", {"austria": ["9h"]})
    play(table, "bid 9h", "pick bourbon_envoys")

    assert turn(table)[:2] == ["skip", "shift russia right"]


def test_it_names_a_trump_in_which_it_can_bid():
    table = position(
        "politics",
        politics={"last_victor": "france"},
        tracks={"russia": 3},
        france={"hand": ["9d"]},
    )

    assert choice(table, "france") == "trump diamonds"


def test_the_corps_is_led_by_a_general_who_will_not_be_missed():
    generals = {"friedrich": general("neisse", 8), "leopold": general("berlin", 2)}
    others = {power: {"hand": []} for power in GAME.seats if power != "prussia"}
    table = position("politics", prussia={"generals": generals, "hand": []}, **others)

    assert choice(table, "prussia") == "send leopold"


@pytest.mark.parametrize(
    ("markers", "vote"),
    [({}, "vote france"), (ALL_SILESIA | dict.fromkeys(BOHEMIA[1:], "france"), "vote austria")],
)
def test_frederick_votes_against_the_candidate_who_is_nearer_to_winning(markers, vote):
    table = position("austria", turn=4, politics={"election_due": True}, markers=markers)
    while not any(each.startswith("vote") for each in table.option_ids(table.to_act[0])):
        play(table, table.option_ids(table.to_act[0])[-1])
    while table.to_act != ("pragmatic",):
        seat = table.to_act[0]
        assert choice(table, seat) == f"vote {seat}"
        play(table, f"vote {seat}")

    assert choice(table, "pragmatic") == vote


def silesia_taken(prussian_hand, austrian_hand, more=(), victories=0):
    table = position(
        "prussia",
        turn=4,
        markers=ALL_SILESIA | dict.fromkeys(more, "prussia"),
        prussia={
            "generals": {"friedrich": general("breslau", 8)},
            "hand": prussian_hand,
            "victories": victories,
        },
        austria={"generals": {"karl": general("wien", 8)}, "hand": austrian_hand},
    )
    play(table, "done")
    return table


def test_a_war_that_austria_cannot_soon_win_back_ends_in_peace():
    table = silesia_taken(CARDS[:9], CARDS[9:13])

    assert choice(table, "prussia") == "peace"
    play(table, "peace")
    assert choice(table, "austria") == "peace"


def test_prussia_fights_on_when_it_is_strong_and_would_give_up_conquests():
    assert choice(silesia_taken(CARDS, [], BOHEMIA[:2], victories=2), "prussia") == "pass"


def test_austria_refuses_a_peace_that_would_leave_prussia_about_to_win():
    table = silesia_taken(CARDS[:5], CARDS[5:12], BOHEMIA[:1], victories=2)
    play(table, "peace")

    assert choice(table, "austria") == "pass"


@pytest.mark.parametrize(("karl", "answer"), [("beneschau", "reduce"), ("bruessel", "pass")])
def test_france_reduces_its_objectives_when_its_conquests_are_doomed(karl, answer):
    markers = dict.fromkeys(("prag", "tabor", "pisek"), "france")
    table = position("france", markers=markers, austria={"generals": {"karl": karl}})
    play(table, "done")

    assert choice(table, "france") == answer


@pytest.mark.parametrize(("french", "answer"), [(0, "consent"), (6, "pass")])
def test_a_threatened_general_welcomes_company_unless_it_is_about_to_win(french, answer):
    taken = ("lille", "paris", "metz", "strasbourg", "valenciennes", "maubeuge")[:french]
    table = position(
        "austria",
        markers=dict.fromkeys(taken, "pragmatic"),
        pragmatic={"generals": {"george": "tilburg"}},
        austria={"generals": {"arenberg": "geel"}},
        france={"generals": {"moritz": "louvain"}},
    )
    play(table, "move george", "to geel")

    assert choice(table, "austria") == answer


def answer_to(table, by, proposal, level="normal"):
    table.choose(by, f"propose {proposal}")
    return choice(table, proposal.split()[0], level).split()[0]


@pytest.mark.parametrize("level", BOTS)
@pytest.mark.parametrize(
    ("terms", "answer"),
    [
        ("subsidy:france:prussia:2", "accept"),
        ("subsidy:prussia:france:2", "refuse"),
        ("subsidy:france:prussia:1 subsidy:prussia:france:3", "refuse"),
    ],
)
def test_it_takes_a_gift_and_gives_none(terms, answer, level):
    assert answer_to(position("france"), "france", f"prussia 3 {terms}", level) == answer


@pytest.mark.parametrize(
    ("terms", "answer"),
    [
        ("track:prussia:france:italy:left subsidy:france:prussia:1", "accept"),
        ("track:prussia:france:russia:right subsidy:france:prussia:1", "refuse"),
        ("track:prussia:france:russia:right subsidy:france:prussia:5", "accept"),
    ],
)
def test_the_direction_of_a_marker_has_its_price(terms, answer):
    table = auction("bourbon_envoys", "carteret", {"france": ["2c"]})

    assert answer_to(table, "france", f"prussia 1 {terms}") == answer


@pytest.mark.parametrize(("taken", "answer"), [(0, "accept"), (9, "refuse")])
def test_its_vote_is_for_sale_unless_the_buyer_is_about_to_win(taken, answer):
    markers = dict.fromkeys(BOHEMIA[:taken], "france")
    table = position("france", turn=4, politics={"election_due": True}, markers=markers)
    terms = "vote:prussia:france:france subsidy:france:prussia:9"

    assert answer_to(table, "france", f"prussia 4 {terms}") == answer


def test_it_will_not_end_a_deal_that_pays_it():
    table = position("france")
    table.choose("france", "propose prussia 3 subsidy:france:prussia:2")
    table.choose("prussia", "accept 1")
    table.choose("france", "end 1")

    assert choice(table, "prussia") == "refuse 2"
