"""The rules of the join, of Arenberg, and the promises about supply."""

import pytest

from engine.core.errors import BadInputError
from engine.maria.cards import FACES
from engine.maria.queries import overlays
from engine.maria.queries.routes import routes, why_not_reach
from tests.engine.maria.advanced.games import general, play, position


def test_only_french_and_austrian_pieces_cross_the_join():
    """A2.2"""
    french = position("france", france={"generals": {"broglie": "ulm"}}).view()
    bavarian = position("france", bavaria={"generals": {"toerring": "ulm"}}).view()

    assert "goeppingen" in routes(french, "broglie")
    assert why_not_reach(bavarian, "toerring", "goeppingen").rule == "A2.2"


def test_the_pragmatic_army_does_not_fight_prussia():
    """A2.4, A2.5"""
    prussia, pragmatic = {"generals": {"friedrich": "ulm"}}, {"generals": {"george": "goeppingen"}}
    view = position("prussia", phase="combat", prussia=prussia, pragmatic=pragmatic).view()

    assert (view.battle, view.stage) == (None, "austria")


def test_arenberg_draws_on_the_pragmatic_train():
    """A2.7"""
    austria = {"generals": {"arenberg": "koeln", "traun": "mainz"}}
    view = position("france", austria=austria, pragmatic={"trains": ["koblenz"]}).view()

    assert (view.pieces["arenberg"].supply, view.pieces["traun"].supply) == (0, None)


def test_only_arenberg_returns_at_amsterdam():
    """A2.7"""
    lost = dict.fromkeys(("wien", "prag", "bruenn"), "prussia")
    lost |= dict.fromkeys(("bruessel", "luxembourg"), "france")
    table = position("winter", turn=3, markers=lost, austria={"hand": ["8c"]})
    while table.to_act != ("austria",):
        play(table, "pass")
    assert table.why_not("austria", "recruit 9").rule == "M13.6"
    play(table, "recruit 1")
    while table.view().stage == "winter":
        play(table, table.option_ids("austria")[0])

    assert table.view().pieces["arenberg"].city == "amsterdam"


def test_with_only_reserves_to_turn_up_trump_stays():
    """A5.3"""
    suits = [card for card in FACES if card != "reserve"] * 4
    hands = {
        name: {"hand": []} for name in ("bavaria", "prussia", "saxony", "austria", "pragmatic")
    }
    table = position("politics", politics={"trump": "clubs"}, france={"hand": suits}, **hands)

    assert (table.view().politics.trump, table.to_act) == ("clubs", ("france",))


@pytest.mark.parametrize("kind", ["spare_trains", "open_supply"])
def test_a_promise_can_keep_a_general_off_a_train(kind):
    """A15.3"""
    pieces = {
        "prussia": {"generals": {"friedrich": "breslau"}, "trains": ["neusalz"]},
        "austria": {"generals": {"karl": general("gruenberg")}},
    }
    free = position("austria", options=["two-player"], **pieces).view()
    bound = position("austria", deals=[{"terms": [f"{kind}:austria:prussia"]}], **pieces).view()

    assert "neusalz" in routes(free, "karl")
    assert "deal 1" in why_not_reach(bound, "karl", "neusalz").reason


def test_a_promise_keeps_hussars_off_a_supply_path():
    """A15.3"""
    pieces = {
        "prussia": {"generals": {"friedrich": "muensterberg"}, "trains": ["glogau"]},
        "austria": {"generals": {"karl": "brieg"}},
    }
    free = position("hussars", **pieces)
    options = [each for each in free.option_ids("austria") if each != "done"]
    costly = {each for each in options if overlays.with_hussar(free.view(), each.split()[1])}
    table = position("hussars", deals=[{"terms": ["no_hussars:austria:prussia"]}], **pieces)

    assert costly
    assert {each for each in options if table.why_not("austria", each)} == costly


@pytest.mark.parametrize(
    ("option", "rule"),
    [
        ("propose austria 3 subsidy:france:austria:1", "A4.1"),
        ("propose prussia 3 subsidy:bavaria:prussia:1", "A4.1"),
        ("propose france 3 subsidy:france:bavaria:1", "A4.2"),
        ("propose prussia 3 subsidy:france:prussia:15", "A4.3"),
        ("propose prussia 3 no_combat:france:prussia", "M1.3"),
        ("propose prussia 3 give:france:prussia", "A15.2"),
        ("propose prussia 13 vote:france:prussia:france", "A15.3"),
        ("propose austria 3 vote:france:prussia:france", "A15.3"),
        (
            "propose prussia 3 track:france:prussia:italy:left track:france:prussia:italy:right",
            "A15.4",
        ),
    ],
)
def test_a_deal_against_the_rules_is_refused_with_the_rule(option, rule):
    assert position("france").why_not("france", option).rule == rule


def test_proposals_are_limited_in_a_turn():
    table = position("france")
    for number in range(1, 5):
        table.choose("france", "propose prussia 1 subsidy:france:prussia:1", f"withdraw {number}")

    assert (
        "4 proposals"
        in table.why_not("france", "propose prussia 1 subsidy:france:prussia:1").reason
    )


@pytest.mark.parametrize(
    ("entries", "blamed"),
    [
        ({"peace": 1}, "peace"),
        ({"tracks": {"saxony": 1}, "saxony_is": "neutral"}, "tracks.saxony"),
        ({"electors": {"prag": "france"}}, "electors.prag"),
        ({"italy": "france"}, "italy"),
        ({"hussars": ["paris"]}, "hussars"),
        ({"bavaria": {"victories": 1}}, "bavaria.victories"),
        ({"austria": {"set_aside": 1}}, "austria.set_aside"),
        ({"france": {"winter_scores": [3]}}, "france.winter_scores"),
        ({"france": {"hand": [], "seen": ["7h"]}}, "france.seen"),
        ({"prussia": {"trains": ["berlin", "potsdam"]}}, "prussia.trains"),
        ({"prussia": {"trains": ["east_prussia"]}}, "prussia.trains"),
        ({"politics": {"deck": ["carteret", "carteret"]}}, "politics.deck"),
        ({"deals": 3}, "deals"),
        ({"deals": [{"terms": ["subsidy:france:austria:1"]}]}, "deals.1.terms"),
        ({"offers": [{"ends": 1}]}, "offers.1.ends"),
    ],
)
def test_a_wrong_position_names_its_entry(entries, blamed):
    with pytest.raises(BadInputError, match=f"position.{blamed}: "):
        position("france", **entries)
