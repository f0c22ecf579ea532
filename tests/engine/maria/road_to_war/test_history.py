"""Every History card, and the rules of a march (R8 to R10)."""

from collections import Counter

import pytest

from engine.core.box import Box
from engine.core.events import CardsMoved, tell_all
from engine.maria.queries.prelude import card_outlook
from engine.table import Table
from tests.engine.maria.advanced.games import SILESIA, play
from tests.engine.maria.advanced.scenes import army, end_stage, move, offered, rule_against, seen
from tests.engine.maria.road_to_war.games import CRISIS_OVER, GAME, ORDER, prelude, war
from tests.engine.maria.shipped import CARDS, DECKS

# What each half changes, after the tension, if every later choice is the first that is offered.
CHANGES = {
    "soldier_kings_treasure": (0, "prussia troops 3, prussia cards -1", "prussia cards 2"),
    "anti_machiavel": (-1, "swapped 3", "pledged 2"),
    "herstal_affair": (1, "prussia cards 3, austria cards 1", "prussia troops 2"),
    "muennich": (0, "russia -1", "pledged 1, swapped 1"),
    "rheinsberg": (1, "marches 2, prussia cards -1", "prussia troops 2"),
    "gotters_ultimatum": (2, "austria cards -2, prussia cards 1", "prussia troops 2"),
    "masked_ball": (1, "marches 1", "austria cards -1, prussia cards 1"),
    "winterfeldt": (0, "russia -1", "saxony troops 2, prussia cards -1"),
    "door_left_open": (0, "face_up 1"),
    "pragmatic_sanction": (-1, "pledged 1", "swapped 2"),
    "co_regent": (0, "italy 1", "austria cards 1"),
    "neipperg_released": (0, "marches 1, austria cards -1", "austria troops 1"),
    "bartenstein": (1, "austria cards 2, prussia troops 1", "pledged 1"),
    "heir_is_born": (1, "marches 1, prussia cards 1", "austria troops 1"),
    "st_petersburg": (0, "russia 1, swapped 1", "austria cards 1"),
    "browne": (0, "marches 1, austria cards -1", "swapped 2"),
    "lombard_regiments": (0, "italy -1, austria troops 2", "pledged 1"),
    "overtures_to_dresden": (0, "face_up 1"),
    "fleury_hesitates": (-1, "france cards 2", "pledged 1, swapped 2"),
    "belle_isles_embassy": (1, "saxony -1, pledged 1", "france cards 1, swapped 1"),
    "bavarian_claim": (1, "bavaria troops 2, france cards -1", "marches 1"),
    "spanish_ambitions": (1, "italy -1", "france troops 1"),
    "swedish_hats": (0, "russia -1, france cards 1", "swapped 3"),
    "across_the_rhine": (1, "marches 2, pragmatic cards 1", "france troops 1"),
    "the_tenth": (1, "france cards 2, pragmatic cards 1", "france troops 2, pragmatic troops 1"),
    "threat_to_hanover": (1, "pragmatic cards -2", "france cards 2"),
    "auxiliaries_only": (0, "face_up 1"),
    "walpole": (-1, "swapped 3", "pledged 1"),
    "robinson_mediates": (0, "austria cards -2", "pragmatic cards 2"),
    "parliament_votes": (1, "pragmatic cards 2, austria cards 1", "pledged 1"),
    "hessians_and_danes": (1, "pragmatic troops 3, pragmatic cards -2", "marches 1"),
    "mediterranean_fleet": (1, "italy 2", "france cards -1, swapped 1"),
    "barrier_garrisons": (1, "pragmatic troops 2, france cards 1", "marches 1"),
    "vernon_sails": (0, "france cards -1, pragmatic cards 1", "pragmatic cards 2"),
    "gold_for_turin": (0, "italy 1, swapped 1", "pragmatic cards 1"),
    "hanovers_neutrality": (-1, "face_up 1"),
}
NO_MAGAZINES = Box({"game": "maria", "rules": {"magazines": 0}})


def measures(state, events):
    lines, moves = tell_all(events, ()), [each for each in events if isinstance(each, CardsMoved)]
    return {
        "swapped": sum(len(each.cards) for each in moves if each.move.wording.endswith("exchange")),
        "marches": sum(bool(line.path) for line in lines),
        "pledged": sum(map(len, state.saved)),
        "face_up": sum(map(len, state.prelude.face_up)),
        **{name: track.at(state) for name, track in state.edition.tracks.items()},
        **{f"{power.id} cards": len(state.hands[power]) for power in state.powers},
        **{
            f"{power.id} troops": sum(state.troops[each.number] for each in state.generals(power))
            for power in state.powers
        },
    }


def test_each_deck_has_nine_history_cards_and_five_armaments_and_each_history_card_is_tested():
    """R2"""
    assert [Counter(card.is_armament for card in deck) for deck in DECKS] == [
        {False: 9, True: 5}
    ] * 4
    assert set(CHANGES) == {card.id for card in CARDS.values() if not card.is_armament}


@pytest.mark.parametrize("card", CHANGES)
def test_each_half_of_a_history_card_changes_what_it_says_and_nothing_else(card):
    """R9, R20, R21"""
    game, owner, (tension, *halves) = (
        GAME.with_box(NO_MAGAZINES),
        CARDS[card].owner.id,
        CHANGES[card],
    )
    turn = {"stage": "prelude", "prelude_turn": ORDER.index(owner) + 1, "tension": 3}
    start = game.from_position(
        (), 0, turn | {"crisis": CRISIS_OVER, owner: {"prelude_hand": [card]}}
    )
    before = measures(start, [])
    for half, expected in enumerate(halves):
        state, events, pick = start.copy(), [], half
        game.apply(state, owner, f"play {card}", events)
        while "discard_top" not in (options := game.options(state, seat := game.to_act(state)[0])):
            game.apply(state, seat, options[pick], events)
            pick = 0
        after = measures(state, events).items()

        assert {f"{k} {now - before[k]}" for k, now in after if now != before[k]} == {
            *expected.split(", ")
        }
        assert state.prelude.tension == 3 + tension + (owner == "pragmatic")


def test_a_cards_text_comes_from_what_it_does():
    assert (
        CARDS["gotters_ultimatum"].text
        == "Austria chooses: discard 2 cards and Prussia draws 1 card, or Prussia gains 2 troops."
    )
    assert CARDS["co_regent"].text == "Move the Italy marker 1 right, or draw 1 card."
    assert (
        CARDS["kings_roads"].text
        == "While moving, pay 1 card: your next general may go 2 cities further."
    )


@pytest.mark.parametrize(
    ("card", "power", "cards"), [("co_regent", "austria", 6), ("st_petersburg", "austria", 6)]
)
def test_a_card_may_be_drawn_in_place_of_the_shift(card, power, cards):
    table = prelude(card)
    tracks = play(table, f"play {card}").tracks
    assert rule_against(table, "done") == "R9"
    view = play(table, "apply")
    assert (view.tracks, view.powers[power].hand_size) == (tracks, cards)


def test_a_demand_is_answered_by_the_power_that_it_presses_and_each_question_names_its_cause():
    """R9, R21"""
    table = prelude("gotters_ultimatum", austria={"hand": ["2s", "9h", "5d"]})
    play(table, "play gotters_ultimatum")
    assert table.prompt("austria").text == "Prussia plays Gotter's Ultimatum. You must choose."
    play(table, "half 1")
    assert (table.prompt("austria").text, rule_against(table, "pass")) == (
        "Prussia plays Gotter's Ultimatum. Discard 2 cards under pressure.",
        "R9",
    )
    assert play(table, "discard 9h", "discard 2s").powers["austria"].hand_size == 1

    table = prelude("gotters_ultimatum")
    play(table, "play gotters_ultimatum", "half 2")
    assert table.prompt("prussia").text == "Gotter's Ultimatum. Share out 2 new Prussian troops."


def test_a_power_with_no_card_loses_nothing():
    """R9"""
    table = prelude("gotters_ultimatum", austria={"hand": []})
    play(table, "play gotters_ultimatum", "half 1")
    assert table.progress == "Prelude turn 2, tension 2"


# Marches


def marching(**entries):
    table = prelude("rheinsberg", only_listed=True, **entries)
    play(table, "play rheinsberg", "half 1")
    return table


def test_a_general_who_marches_takes_the_highest_discard_of_the_suit_in_which_he_ends():
    """R22"""
    suit = GAME.edition.board.town("ohlau").suit
    low, high = f"3{suit[0]}", f"9{suit[0]}"
    prussia = army(trains=["steinau"], friedrich="breslau")
    table = marching(prussia=prussia, round_number=2, cards={"discards": [low, high, "reserve"]})
    assert table.view().magazines == {suit: high}
    move(table, "friedrich", "ohlau")
    assert (seen(table).powers["prussia"].hand, table.view().magazines) == ((high,), {suit: low})
    view = move(table, "prussia_train", "wohlau")
    assert low in view.discards[0]  # A train takes nothing,
    assert view.magazines == {suit: high}  # and the card's price lies there for the next.


def test_the_magazines_begin_with_four_cards_and_a_save_keeps_them():
    """R22"""
    table = prelude("masked_ball")
    assert sum(map(len, table.view().discards)) == 4
    assert Table(table.record()).view().discards == table.view().discards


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
    play(table, "play across_the_rhine", "half 1")
    assert {"move toerring", "move bavaria_train", "move moritz"} <= offered(table)


def test_the_outlook_of_a_card_is_what_playing_it_brings():
    table = prelude(
        "rheinsberg",
        tension=2,
        only_listed=True,
        prussia=army(friedrich="wohlau"),
        austria=army(neipperg="ohlau"),
    )
    outlook = card_outlook(table.view(), "rheinsberg")
    assert (outlook.tension, outlook.brings_crisis, outlook.brings_war) == (3, True, False)
    assert "neumarkt" in outlook.reach
    assert "breslau" not in outlook.reach
    assert card_outlook(table.view(), "rheinsberg", "half 2").reach == ()

    view = prelude("muennich", round_number=4, tension=8, crisis=CRISIS_OVER).view()
    (way,) = (outlook := card_outlook(view, "muennich")).ways
    assert (way.track, way.end, outlook.pieces) == ("russia", 3, ("dessauer",))
    assert card_outlook(view, "hessians_and_danes").brings_war  # With the round's own rise.


def test_the_outlook_of_a_card_knows_that_winter_holds_the_war_back():
    """R3"""
    for round_number, expected in ((2, (9, True, False)), (3, (10, False, True))):
        table = prelude("platoon_fire", round_number=round_number, tension=9, crisis=CRISIS_OVER)
        found = card_outlook(seen(table), "platoon_fire")
        assert (found.at_the_end, found.waits_for_spring, found.brings_war) == expected


# Face-up cards


@pytest.mark.parametrize(("held", "cards"), [(SILESIA, 4), (SILESIA[:-1], 0)])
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
