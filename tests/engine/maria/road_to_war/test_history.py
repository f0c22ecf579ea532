"""Every History card, and the rules of a march (R8 to R10)."""

from collections import Counter

import pytest

from engine.maria.queries.prelude import card_outlook
from tests.engine.maria.advanced.games import SILESIA, play
from tests.engine.maria.advanced.scenes import army, end_stage, move, offered, rule_against, seen
from tests.engine.maria.road_to_war.games import CRISIS_OVER, prelude, war
from tests.engine.maria.shipped import CARDS, DECKS

# What each changes, if every choice is the first that is offered.
CHANGES = {
    "soldier_kings_treasure": "prussia cards 1, discards 1",
    "anti_machiavel": "tension -1, discards 3",
    "herstal_affair": "tension 1, prussia troops 1",
    "muennich": "russia -1",
    "rheinsberg": "tension 2, marches 2",
    "gotters_ultimatum": "tension 3, austria cards -1, discards 1, marches 1",
    "door_left_open": "tension -1, face_up 1",
    "pragmatic_sanction": "tension -1, discards 2",
    "co_regent": "tension -1, italy 1",
    "neipperg_released": "marches 2",
    "bartenstein": "tension 2, austria cards 2",
    "heir_is_born": "tension 2, austria troops 1, austria cards 1",
    "st_petersburg": "russia 1, discards 1",
    "overtures_to_dresden": "face_up 1",
    "fleury_hesitates": "tension -2, france cards 2",
    "belle_isles_embassy": "tension 1, saxony -1, discards 2",
    "bavarian_claim": "tension 2, bavaria troops 1, discards 1",
    "spanish_ambitions": "tension 1, italy -1, discards 1",
    "swedish_hats": "tension 1, russia -1",
    "across_the_rhine": "tension 2, marches 3",
    "auxiliaries_only": "face_up 1",
    "walpole": "tension -2, discards 3",
    "robinson_mediates": "tension -1, france cards -1, discards 3",
    "parliament_votes": "tension 1, austria cards 1, pragmatic cards 2",
    "hessians_and_danes": "tension 1, pragmatic troops 1, marches 1",
    "mediterranean_fleet": "tension 1, italy 1, pragmatic cards 1, france cards -1, discards 1",
    "barrier_garrisons": "tension 2, pragmatic troops 1, discards 1",
    "hanovers_neutrality": "tension -1, face_up 1",
}


def measures(table):
    view = table.view()
    return {
        "tension": view.tension,
        "discards": sum(map(len, view.discards)),
        "marches": sum(bool(line.path) for line in table.log()),
        "face_up": sum(len(cards.face_up) for cards in view.prelude.values()),
        **{name: track.at for name, track in view.tracks.items()},
        **{f"{name} cards": power.hand_size for name, power in view.powers.items()},
        **{f"{name} troops": power.troops for name, power in view.powers.items()},
    }


def test_each_deck_has_seven_history_cards_and_five_armaments_and_each_history_card_is_tested():
    """R2"""
    assert [Counter(card.is_armament for card in deck) for deck in DECKS] == [
        {False: 7, True: 5}
    ] * 4
    assert set(CHANGES) == {card.id for card in CARDS.values() if not card.is_armament}


@pytest.mark.parametrize("card", CHANGES)
def test_a_history_card_changes_what_it_says_and_nothing_else(card):
    """R9"""
    table = prelude(card, tension=3, crisis=CRISIS_OVER)
    before = measures(table)
    play(table, f"play {card}")
    while "discard_top" not in offered(table):
        play(table, table.option_ids(table.to_act[0])[0])
    changes = {f"{k} {now - before[k]}" for k, now in measures(table).items() if now != before[k]}

    assert changes == set(CHANGES[card].split(", "))


def test_a_cards_text_comes_from_what_it_does():
    assert (
        CARDS["gotters_ultimatum"].text
        == "Austria discards a card of its choice. March 1 Prussian piece."
    )
    assert CARDS["co_regent"].text == "Move the Italy marker 1 right, or Austria draws 1 card."
    assert (
        CARDS["kings_roads"].text
        == "While moving, pay 1 card: your next general may go 2 cities further."
    )


@pytest.mark.parametrize(
    ("card", "power", "cards"), [("co_regent", "austria", 6), ("swedish_hats", "france", 3)]
)
def test_a_card_may_be_drawn_in_place_of_the_shift(card, power, cards):
    table = prelude(card)
    tracks = play(table, f"play {card}").tracks
    assert rule_against(table, "done") == "R9"
    view = play(table, "apply")
    assert (view.tracks, view.powers[power].hand_size) == (tracks, cards)


def test_the_power_that_loses_a_card_chooses_it_and_with_none_loses_nothing():
    """R9"""
    table = prelude("gotters_ultimatum", austria={"hand": ["2s", "9h"]})
    play(table, "play gotters_ultimatum")
    assert (table.to_act, rule_against(table, "pass")) == (("austria",), "R9")
    assert play(table, "discard 9h").discards[0] == ("9h",)

    table = prelude("gotters_ultimatum", austria={"hand": []})
    play(table, "play gotters_ultimatum")
    assert table.to_act == ("prussia",)


# Marches


def marching(**entries):
    table = prelude("rheinsberg", only_listed=True, **entries)
    play(table, "play rheinsberg")
    return table


def refusal(table, piece, path):
    run = [f"move {piece}", *(city if city == "stop" else f"to {city}" for city in path.split())]
    return table.preview(table.to_act[0], run).refusal


def test_a_march_conquers_nothing_and_each_piece_goes_once():
    """R10"""
    table = marching(
        prussia=army(friedrich="breslau", schwerin="steinau"), saxony=army(rutowski="radeberg")
    )
    fortress = move(table, "friedrich", "ohlau").fortresses["breslau"]

    assert (fortress.controller, fortress.question) == ("austria", None)
    assert offered(table) == {"move schwerin", "done"}
    assert [
        rule_against(table, o) for o in ("march schwerin", "move rutowski", "move friedrich")
    ] == ["R10", "R10", "M8.2"]
    assert not any(piece.moved for piece in play(table, "done").pieces.values())


def test_a_march_keeps_out_of_enemy_homelands_and_takes_no_train():
    """R10"""
    table = marching(prussia=army(friedrich="neisse"), austria=army(trains=["grottkau"]))
    assert "Austrian train stands on Grottkau" in str(refusal(table, "friedrich", "grottkau"))
    table = marching(prussia=army(friedrich="landeshut"))
    assert str(refusal(table, "friedrich", "trautenau")).endswith("home country of Austria (R10)")


def test_a_march_may_pass_an_enemy_general_but_not_end_beside_him():
    """R10"""
    table = marching(prussia=army(friedrich="wohlau"), austria=army(neipperg="ohlau"))
    assert "next to Neipperg" in str(refusal(table, "friedrich", "breslau stop"))
    assert move(table, "friedrich", "breslau neumarkt").pieces["friedrich"].city == "neumarkt"

    table = marching(prussia=army(friedrich="glogau"), austria=army(neipperg="ohlau"))
    assert refusal(table, "friedrich", "lueben parchwitz neumarkt breslau").rule == "R10"


def test_france_marches_bavarian_pieces_too():
    """R10"""
    table = prelude("across_the_rhine")
    play(table, "play across_the_rhine")
    assert {"move toerring", "move bavaria_train", "move moritz"} <= offered(table)


def test_the_outlook_of_a_card_is_what_playing_it_brings():
    table = prelude(
        "gotters_ultimatum",
        tension=2,
        only_listed=True,
        prussia=army(friedrich="wohlau"),
        austria=army(neipperg="ohlau"),
    )
    outlook = card_outlook(table.view(), "gotters_ultimatum")
    assert (outlook.tension, outlook.brings_crisis, outlook.brings_war) == (5, True, False)
    assert "neumarkt" in outlook.reach
    assert "breslau" not in outlook.reach

    view = prelude("muennich", tension=8, crisis=CRISIS_OVER).view()
    (way,) = (outlook := card_outlook(view, "muennich")).ways
    assert (way.track, way.end, outlook.pieces) == ("russia", 3, ("dessauer",))
    assert card_outlook(view, "hessians_and_danes").brings_war  # With the round's own rise.


# Face-up cards


@pytest.mark.parametrize(("held", "cards"), [(SILESIA, 3), (SILESIA[:-1], 0)])
def test_a_door_left_open_pays_when_a_stage_ends_with_all_silesia_prussian(held, cards):
    """R8"""
    prussia = army() | {"face_up": ["door_left_open"]}
    view = end_stage(war("prussia", prussia=prussia, markers=dict.fromkeys(held, "prussia")))
    assert (view.powers["prussia"].hand_size, bool(view.prelude["prussia"].face_up)) == (
        cards,
        not cards,
    )


@pytest.mark.parametrize(("box", "cards"), [(3, 3), (2, 0)])
def test_overtures_to_dresden_pay_when_saxony_leaves_prussia(box, cards):
    """R8"""
    austria = army() | {"face_up": ["overtures_to_dresden"]}
    view = end_stage(war("france", austria=austria, tracks={"saxony": box}, saxony_is="prussia"))
    assert view.powers["austria"].hand_size == cards


@pytest.mark.parametrize(("stage", "french", "pragmatic"), [("france", 0, 3), ("austria", 3, 0)])
def test_the_first_battle_of_france_and_the_pragmatic_army_pays_only_the_defender(
    stage, french, pragmatic
):
    """R8: Auxiliaries Only and Hanover's Neutrality."""
    table = war(
        stage,
        "combat",
        france=army(moritz="gand 4") | {"face_up": ["auxiliaries_only"]},
        pragmatic=army(george="bruges 5") | {"face_up": ["hanovers_neutrality"]},
    )
    view = seen(table)

    assert (view.powers["france"].hand_size, view.powers["pragmatic"].hand_size) == (
        french,
        pragmatic,
    )
    assert view.battle
    assert not any(cards.face_up for cards in view.prelude.values())
