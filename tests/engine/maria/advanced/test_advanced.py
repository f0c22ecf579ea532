"""The advanced game, by small positions."""

from random import Random

import pytest

from engine.core.errors import BadInputError
from engine.core.events import Checkpoint
from engine.maria.queries.deals import deal_form, proposal
from engine.maria.queries.politics import bid_influence, card_outlook
from engine.maria.queries.routes import outlook, routes, why_not_reach
from tests.engine.maria.advanced.games import GAME, SILESIA, general, play, position, random_states

MAJORS = ("prussia", "france", "pragmatic", "austria")


def auction(*cards, hands=(["9c"], ["8h"], ["2s"], ["5h"]), **entries):
    """A political stage with hearts as trump, and every piece where it starts."""
    powers = {
        name: {"hand": hand} | entries.pop(name, {})
        for name, hand in zip(MAJORS, hands, strict=True)
    }
    entries |= {"politics": {"deck": list(cards)}, "cards": {"pile": ["2h"]}}
    return position("politics", only_listed=False, turn=4, **powers, **entries)


def test_the_highest_trump_picks_first_and_a_bluff_goes_back():
    """A5.5 to A5.9, A6.2, A8.5"""
    table = auction("bourbon_envoys", "saxons_starve", tracks={"italy": 7})
    view = play(table, "bid 9c", "bid 8h", "pass")
    assert [each.laid for each in view.politics.bidders.values()] == [True, True, False, None]
    assert "8h" not in repr(table.view(["austria"]))
    assert (bid_influence(view, "austria", "5h"), bid_influence(view, "austria", "9c")) == (5, None)
    assert card_outlook(view, "bourbon_envoys")[0][0].changes[0].text == "draws 1 card more"

    view = play(
        table, "bid 5h", "pick bourbon_envoys", "shift italy left", "shift russia left", "save"
    )

    assert table.view(["prussia"]).powers["prussia"].hand == ("9c",)
    assert view.politics.bidders["austria"].saved == ("5h",)
    assert (view.powers["france"].income, view.kept_boxes, view.stage) == (5, (), "hussars")


def test_a_corps_needs_two_troops_or_eight_points():
    """A8.2"""
    french = {"moritz": "eliminated", "noailles": general("metz", 1)}
    table = auction(
        "convention_of_turin",
        hands=([], ["8c"], [], ["5h"]),
        tracks={"italy": 6},
        france={"generals": french},
    )
    play(table, "pass", "bid 5h", "pick convention_of_turin", "shift italy right")
    assert table.why_not("france", "send noailles").rule == "A8.2"

    view = play(table, "send moritz")

    assert (view.pieces["moritz"].city, view.pieces["moritz"].troops) == ("italy_france", 2)


def test_a_general_leaves_his_box_by_the_entry_city_or_goes_round_it():
    """A8.5, A8.6"""
    prussia = {"generals": {"dessauer": "east_prussia"}}
    assert position("prussia", prussia=prussia).why_not("prussia", "move dessauer").rule == "A8.5"
    view = position("prussia", prussia=prussia, tracks={"russia": 3}).view()
    assert {each[0].path[1] for each in routes(view, "dessauer").values()} == {"woldenberg"}

    table = position("prussia", prussia=prussia | {"trains": ["woldenberg"]}, tracks={"russia": 3})

    assert {len(each[0].path) for each in routes(table.view(), "dessauer").values()} == {2}


def test_a_major_defeat_takes_saxony_from_prussia():
    """A7.3, A11.2 to A11.7"""
    table = position(
        "prussia",
        phase="combat",
        tracks={"saxony": 4},
        saxony_is="prussia",
        markers={"dresden": "austria"},
        prussia={
            "hand": [],
            "generals": {"friedrich": general("glogau", 2), "schwerin": "meissen"},
        },
        saxony={"generals": {"rutowski": "berlin"}},
        austria={"generals": {"karl": general("neusalz", 8)}},
    )
    play(table, "pass")
    while table.view().stage == "prussia":
        play(table, table.option_ids(table.to_act[0])[0])
    view = table.view()

    assert (view.saxony, view.powers["saxony"].seat, view.resting) == (
        "austria",
        "austria",
        ("saxony",),
    )
    assert (view.pools["austria"].battles, view.politics.names_trump) == (1, "austria")
    assert (view.pieces["rutowski"].city, view.fortresses["dresden"].controller) == (
        "radeberg",
        "saxony",
    )


def test_peace_sets_half_of_the_markers_aside_and_makes_prussia_neutral():
    """A12.3"""
    markers = dict.fromkeys((*SILESIA, "prag", "bruenn", "olmuetz"), "prussia")
    table = position("prussia", turn=4, markers=markers, prussia={"victories": 1})

    view = play(table, "done", "peace", "peace", "site breslau")

    assert (view.pools["prussia"].left, view.pools["prussia"].set_aside) == (2, 2)
    assert (view.saxony, view.neutral_until) == ("neutral", 6)


def test_set_aside_markers_return_when_a_prussian_piece_marches_out():
    """A12.4, A12.5"""
    entries = {"peace": 4, "prussia": {"set_aside": 2, "generals": {"friedrich": "neisse"}}}
    neutral, free = (position("prussia", turn=turn, **entries) for turn in (5, 6))
    abroad = set(routes(free.view(), "friedrich")) - set(routes(neutral.view(), "friedrich"))
    assert "A11.6" in {why_not_reach(neutral.view(), "friedrich", city).rule for city in abroad}

    view = play(free, *routes(free.view(), "friedrich")[min(abroad)][0].run)

    assert view.pools["prussia"].set_aside == 0


def test_france_reduces_its_objectives_until_it_conquers_again():
    """A13.1, A13.2"""
    markers = dict.fromkeys(("prag", "bruenn", "olmuetz"), "france") | {"muenchen": "austria"}
    table = position("france", markers=markers, bavaria={"generals": {"toerring": "muenchen"}})
    view = play(table, "reduce")
    assert (view.pools["france"].left, table.why_not("france", "reduce").rule) == (9, "A13.1")

    view = play(table, *next(iter(routes(view, "toerring").values()))[0].run)

    assert view.pools["france"].left == 11


def test_a_promised_vote_is_kept_and_the_emperor_can_win_the_game():
    """A10, A14.4, A15.4"""
    table = position("austria", turn=4, politics={"election_due": True}, austria={"victories": 2})
    table.choose("pragmatic", "propose austria 4 vote:prussia:austria:austria")
    table.choose("austria", "accept 1")
    assert table.why_not("prussia", "propose france 4 vote:prussia:france:france").rule == "A15.4"
    play(table, "done", "done", "vote austria", "vote france", "vote france", "vote austria")
    assert "deal 1" in table.why_not("prussia", "vote france").reason

    play(table, "vote austria", "vote france")

    assert table.result.winner == "austria"


def test_the_shared_stage_takes_turns_and_a_stack_needs_consent():
    """A3.2, A3.3"""
    table = position(
        "austria",
        pragmatic={"generals": {"george": "tilburg"}},
        austria={"generals": {"arenberg": "geel"}},
    )
    run = routes(table.view(), "george")["geel"][0].run
    play(table, *run)
    assert table.option_ids("austria") == ("consent", "pass")
    view = play(table, "pass")
    assert why_not_reach(view, "george", "geel").rule == "A3.3"

    play(table, *next(iter(routes(view, "george").values()))[0].run)

    assert table.to_act == ("austria",)


def test_a_move_that_a_deal_forbids_names_it():
    """A15.3"""
    deal = {"terms": ["no_combat:prussia:austria", "no_conquest:prussia:austria"], "last_turn": 2}
    table = position(
        "prussia",
        deals=[deal],
        markers={"glogau": "austria"},
        prussia={"generals": {"friedrich": "glogau"}},
        austria={"generals": {"karl": "gruenberg"}},
    )
    tried = outlook(table.view(), "friedrich", ["glogau", "neusalz"])
    assert tried.route.marks == ()

    play(table, "move friedrich", "to neusalz")

    assert "deal 1" in table.why_not("prussia", "stop").reason


def test_the_picker_can_sell_the_way_that_a_marker_goes():
    """A4.3, A15.3"""
    table = auction("elizabeth", hands=([], ["8h"], [], []))
    view = play(table, "bid 8h", "pick elizabeth")
    terms = ["track:france:prussia:russia:left", "subsidy:prussia:france:1"]
    assert set(terms) <= {term.id for term in deal_form(view, "france").partners[0].terms}
    table.choose("france", proposal("prussia", 4, terms))
    assert (table.to_act, table.to_answer) == (("france",), ("prussia",))

    table.choose("prussia", "accept 1")

    assert table.option_ids("france") == ("shift russia left",)
    view = play(table, "shift russia left", "done", "pass", "done")
    assert (view.powers["france"].hand_size, view.powers["prussia"].hand_size) == (6, 2)


def test_the_lowest_sum_of_winter_scores_wins():
    """A14.5"""
    table = position("austria", turn=12, pragmatic={"winter_scores": [1, 1, 1]})

    play(table, "done", "done")

    assert (table.result.winner, table.result.reason.split()[0]) == ("pragmatic", "Frederick")


def test_a_position_cannot_put_a_piece_on_the_wrong_map():
    with pytest.raises(BadInputError, match=r"A2\.2"):
        position("france", prussia={"generals": {"friedrich": "paris"}})


@pytest.mark.parametrize("options", [(), ("two-player",)])
def test_crowded_games_with_deals_keep_their_secrets_and_can_be_stored(options):
    events, rng = [], Random(0)
    for number, state in enumerate(random_states(1, options, events)):
        assert all(
            state.memory[p].allows([state.troops[g.number] for g in state.edition.generals[p]])
            for p in state.powers
        )
        if not number % 100:
            assert GAME.view(GAME.redeal(state, (), rng), ()) == GAME.view(state, ())
    for state in [event.state for event in events if isinstance(event, Checkpoint)][::6]:
        written, again = GAME.position(state), []
        GAME.from_position(options, 1, written, again)
        assert GAME.position(next(e.state for e in again if isinstance(e, Checkpoint))) == written
