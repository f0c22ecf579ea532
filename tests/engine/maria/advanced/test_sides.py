"""Saxony's changes of side, neutrality, displacement and the peace (A11, A12)."""

import pytest

from engine.maria.advanced.displacement import Displace
from engine.maria.powers import BAVARIA
from engine.maria.queries.routes import routes, why_not_reach
from tests.engine.maria.advanced.games import GAME, SILESIA, play, position
from tests.engine.maria.advanced.scenes import (
    army,
    cities,
    end_stage,
    hand_sizes,
    move,
    offered,
    picked,
    pools,
    rule_against,
    seen,
    wait_for,
)

NEUTRAL, AUSTRIAN = {"saxony": 3}, {"saxony": 5}
ALL_SILESIA = dict.fromkeys(SILESIA, "prussia")


def test_as_prussia_s_ally_saxony_is_frederick_s_and_acts_and_conquers_with_prussia():
    """A11.1, M1.6"""
    table = position("prussia", saxony=army(rutowski="prag"))
    assert move(table, "rutowski", "beraun").fortresses["prag"].controller == "prussia"
    assert table.view().relations["saxony"].partners == ("prussia",)


@pytest.mark.parametrize(
    ("ours", "cards", "box", "status", "seat"),
    [
        ({"friedrich": "glogau 5"}, [], 3, "neutral", "prussia"),
        ({"friedrich": "glogau 5", "leopold": "glogau 4"}, ["play 10s"], 5, "austria", "austria"),
    ],
)
def test_a_major_defeat_clears_saxony_when_the_stage_ends(ours, cards, box, status, seat):
    """A11.2 to A11.5, A11.7 to A11.9. Case 32."""
    table = position(
        "prussia",
        phase="combat",
        markers={"dresden": "austria", "prag": "prussia"},
        prussia=army(schwerin="meissen", **ours),
        saxony=army("2c 3c", ["dresden"], rutowski="prag 3"),
        austria=army("10s", karl="neusalz 8", traun="radeberg"),
    )
    play(table, *cards)

    view = end_stage(table)

    assert (view.tracks["saxony"].at, view.saxony, view.powers["saxony"].seat) == (
        box,
        status,
        seat,
    )
    assert cities(view, "schwerin", "traun") == ("halle", "aussig")
    assert cities(view, "rutowski", "saxony_train") == ("radeberg", "meissen")
    assert [view.fortresses[city].controller for city in ("dresden", "prag")] == [
        "saxony",
        "prussia",
    ]
    assert (view.pieces["rutowski"].troops, table.view([seat]).powers["saxony"].hand) == (
        3,
        ("2c", "3c"),
    )


def test_saxony_s_status_waits_for_the_end_of_the_stage_and_a_victory_can_save_it():
    """A11.2, A11.3"""
    table = position(
        "prussia",
        phase="combat",
        prussia=army(friedrich="glogau 2", schwerin="ohlau 8") | {"victories": 2},
        austria=army(karl="neusalz 8", traun="brieg 1"),
    )
    view = play(table, "attack friedrich karl", "pass")
    assert (view.tracks["saxony"].at, view.saxony) == (3, "prussia")

    view = end_stage(table)

    assert (view.tracks["saxony"].at, view.saxony) == (2, "prussia")


@pytest.mark.parametrize(("box", "then"), [(2, 1), (3, 3), (4, 3), (5, 5)])
def test_saxony_never_goes_back(box, then):
    """A11.3"""
    table = picked("nymphenburg", "france", tracks={"saxony": box})
    assert play(table, "skip", "shift saxony left").tracks["saxony"].at == then


def test_a_neutral_saxony_draws_and_moves_at_home_and_fights_nobody():
    """A11.6, A11.8"""
    table = position(
        "prussia",
        phase="cards",
        tracks=NEUTRAL,
        saxony=army(rutowski="dresden"),
        austria=army(karl="aussig 8"),
    )
    assert hand_sizes(table.view())["saxony"] == 1
    assert why_not_reach(table.view(), "rutowski", "teplitz").rule == "A11.6"
    move(table, "rutowski", "pirna")

    view = wait_for(table, "politics")

    assert (*cities(view, "rutowski", "karl"), view.pieces["rutowski"].troops) == (
        "pirna",
        "aussig",
        4,
    )


def test_a_neutral_country_is_closed_to_moves_supply_and_hussars():
    """A11.6, A11.8"""
    pieces = {"prussia": army(trains=["cottbus"], friedrich="aussig"), "austria": army(karl="prag")}
    allied, closed = (position("prussia", tracks={"saxony": box}, **pieces) for box in (2, 3))

    assert [each.view().pieces["friedrich"].supply for each in (allied, closed)] == [0, None]
    assert why_not_reach(closed.view(), "friedrich", "pirna").rule == "A11.6"
    assert rule_against(position("hussars", **pieces), "hussar pirna") is None
    assert rule_against(position("hussars", tracks=NEUTRAL, **pieces), "hussar pirna") == "M6.3"


def test_hussars_leave_a_country_that_turns_neutral():
    """A11.8"""
    entries = {"tracks": NEUTRAL, "saxony_is": "prussia", "hussars": ["pirna", "aussig"]}
    assert end_stage(position("france", **entries)).hussars == ("aussig",)


@pytest.mark.parametrize(("box", "troops"), [(2, 3), (3, 0)])
def test_no_retreat_enters_a_neutral_country(box, troops):
    """A11.8, M11.4"""
    table = position(
        "austria",
        phase="combat",
        tracks={"saxony": box},
        austria=army(karl="beeskow 5"),
        prussia=army(friedrich="cottbus 4"),
    )
    assert end_stage(table).pieces["friedrich"].troops == troops


def test_as_austria_s_ally_saxony_acts_stacks_and_conquers_with_austria():
    """A11.7"""
    table = position(
        "austria",
        tracks=AUSTRIAN,
        saxony=army(rutowski="cottbus"),
        austria=army("4c", karl="hoyerswerda"),
    )
    play(table, "done")
    view = move(table, "rutowski", "hoyerswerda")
    assert (view.fortresses["cottbus"].controller, pools(view)["austria"]) == ("austria", 2)
    play(table, "command karl", "reenter austria_train")

    assert "site dresden" in offered(table)
    assert table.view(["prussia", "pragmatic"]).powers["saxony"].hand is None


def test_the_fortresses_of_austria_s_ally_are_worth_markers():
    """A11.7"""
    table = position("prussia", tracks=AUSTRIAN, prussia=army(friedrich="leipzig"))
    assert pools(move(table, "friedrich", "halle"))["prussia"] == 10


def test_saxony_does_not_act_twice_in_the_turn_in_which_it_defects():
    """A11.8"""
    table = position("prussia", tracks=AUSTRIAN, saxony_is="neutral", saxony=army(rutowski="pirna"))
    wait_for(table, "austria")
    view = play(table, "done")
    assert (hand_sizes(view)["saxony"], "move rutowski" in offered(table)) == (0, False)
    wait_for(table, "austria", turn=2)

    view = play(table, "done")

    assert (hand_sizes(view)["saxony"], "move rutowski" in offered(table)) == (1, True)


def test_a_displaced_general_keeps_his_facing_and_his_player_picks_among_the_nearest_cities():
    """A11.9"""
    prussia = army(trains=["halle"], schwerin="meissen 6")
    prussia["generals"]["schwerin"]["face_down"] = True
    table = position("france", tracks=NEUTRAL, saxony_is="prussia", prussia=prussia)
    play(table, "done")
    assert offered(table) == {"site calbe", "site cottbus", "site potsdam"}
    play(table, "site potsdam")

    schwerin = table.past_turns(["prussia"])[-1].view.pieces["schwerin"]

    assert (schwerin.city, schwerin.troops, schwerin.face_down) == ("potsdam", 6, True)


def test_a_displaced_piece_with_no_city_at_home_is_eliminated():
    """A11.9. The map has more cities at home than there are pieces, so Bavaria is cut to one."""
    bavaria = army(trains=["plauen"], toerring="zwickau 5")
    entries = {"phase": "movement", "only_listed": True, "austria": army(karl="muenchen")}
    state, events = GAME.from_position((), 1, entries | {"bavaria": bavaria}), []
    muenchen = 1 << state.board.by_id["muenchen"]
    state.homes = tuple(muenchen if each is BAVARIA else state.homes[each] for each in state.powers)
    state.then(Displace("france", BAVARIA, state.board.territory["saxony"]))
    state.asked.clear()
    state.advance(events)

    GAME.apply(state, "france", "displace bavaria_train", events)

    view = GAME.view(state, ())
    assert (*cities(view, "toerring", "bavaria_train"), view.powers["bavaria"].troops) == (
        None,
        None,
        0,
    )
    told = [line.text for each in events if (line := each.tell(()))]
    assert sum("for want of a city at home" in text for text in told[:2]) == 2


def test_peace_needs_every_fortress_of_silesia_and_prussia_s_own_stage():
    """A12.1"""
    short = position("prussia", markers=ALL_SILESIA | {"cosel": "austria"})
    assert play(short, "done").stage == "austria"
    assert play(position("france", markers=ALL_SILESIA), "done").stage == "prussia"


def test_a_refused_peace_changes_nothing_and_may_be_offered_again():
    """A12.1, A12.2"""
    table = position("prussia", markers=ALL_SILESIA, tracks={"russia": 3})
    play(table, "done", "peace")
    assert table.to_act == ("austria",)
    assert (play(table, "pass").peace_turn, table.view().saxony) == (None, "prussia")
    wait_for(table, "prussia", turn=2)

    play(table, "done")

    assert offered(table) == {"peace", "pass"}


def test_the_peace_moves_markers_and_armies_and_lasts_until_the_stage_after_next():
    """A12.3 to A12.6. Case 34."""
    taken = dict.fromkeys(("prag", "bruenn", "olmuetz"), "prussia") | {"kuestrin": "austria"}
    table = position(
        "prussia",
        turn=4,
        markers=ALL_SILESIA | taken,
        prussia=army(trains=["ratibor"], friedrich="nachod", dessauer="east_prussia")
        | {"victories": 1},
        austria=army(karl="pless", traun="posen"),
        bavaria=army(toerring="halle"),
    )
    assert (pools(table.view())["prussia"], pools(table.view())["austria"]) == (2, 7)
    play(table, "done", "peace", "peace")
    while "site breslau" not in offered(table):
        play(table, min(offered(table)))
    assert offered(table) == {"site berlin", "site magdeburg", "site breslau"}

    view = play(table, "site breslau")

    prussia, home = view.pools["prussia"], GAME.edition.board.towns
    land = {town.id: town.territory for town in home}
    assert (prussia.left, prussia.set_aside, prussia.boxes) == (2, 2, ("silesia",))
    assert (pools(view)["austria"], view.fortresses["kuestrin"].controller) == (8, "prussia")
    assert (view.saxony, view.tracks["saxony"].at) == ("neutral", 3)
    assert cities(view, "friedrich", "karl", "dessauer") == ("glatz", "teschen", "east_prussia")
    assert [land[city] for city in cities(view, "traun", "toerring")] == ["austria", "bavaria"]
    assert wait_for(table, "france", turn=6).relations["prussia"].neutral
    view = wait_for(table, "prussia")
    assert (view.relations["prussia"].neutral, pools(view)["prussia"]) == (False, 2)
    assert pools(move(table, "prussia_train", "troppau"))["prussia"] == 4
    assert play(table, "done").stage == "austria"  # There is no second peace.


def test_at_the_peace_prussia_s_markers_in_saxony_go_back_and_austria_keeps_its_ally():
    """A12.6"""
    table = position("prussia", tracks=AUSTRIAN, markers=ALL_SILESIA | {"leipzig": "prussia"})
    view = play(table, "done", "peace", "peace", "site berlin")

    assert (view.fortresses["leipzig"].controller, view.saxony) == ("saxony", "austria")
    assert (view.pools["prussia"].set_aside, pools(view)["prussia"]) == (0, 13 - 7 - 1)


def test_with_no_empty_major_fortress_the_second_train_starts_anywhere_at_home():
    """A12.6"""
    prussia = army(friedrich="berlin", schwerin="magdeburg", leopold="breslau")
    table = position("prussia", markers=ALL_SILESIA, prussia=prussia)
    view = play(table, "done", "peace", "peace", "site oppeln")
    assert cities(view, "prussia_train_2") == ("oppeln",)


def test_after_the_peace_silesia_is_prussia_s_home_but_still_takes_markers():
    """A12.3, A12.6"""
    entries = {"turn": 7, "peace": 4, "markers": ALL_SILESIA | {"brieg": "austria"}}
    table = position("prussia", prussia=army("4c", friedrich="brieg"), **entries)
    assert table.view().pieces["friedrich"].supply == 0
    assert move(table, "friedrich", "ohlau").fortresses["brieg"].marker

    play(table, "reenter prussia_train")

    assert "site breslau" in offered(table)


def test_a_corps_that_leaves_for_east_prussia_does_not_bring_back_the_markers():
    """A12.6"""
    prussia = army(friedrich="berlin") | {"set_aside": 2}
    table = position("politics", turn=5, peace=4, prussia=prussia)
    view = wait_for(table, "france")
    assert (*cities(view, "friedrich"), view.pools["prussia"].set_aside) == ("east_prussia", 2)


def test_nobody_enters_a_neutral_prussia():
    """A11.6, A12.5"""
    austria = army(karl="nachod")
    during, after = (position("austria", turn=turn, peace=4, austria=austria) for turn in (5, 6))
    for table in (during, after):
        play(table, "done")

    assert ["glatz" in routes(seen(each), "karl") for each in (during, after)] == [False, True]
