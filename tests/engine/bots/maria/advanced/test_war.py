"""How the bots of the advanced game fight for victory markers."""

from itertools import islice
from random import Random

import pytest

from engine.bots.maria.choices import BOTS
from engine.maria.advanced.players import player_at
from engine.maria.movement import Movement, NextRoad
from engine.maria.powers import AUSTRIA, FRANCE, PRUSSIA
from tests.engine.bots.maria.asking import forget, interests
from tests.engine.bots.playing import turn
from tests.engine.maria.advanced.games import GAME, SILESIA, general, position, random_states

BOHEMIA = ("bruenn", "olmuetz", "eger", "pilsen", "pisek", "tabor", "budweis", "linz", "krems")


def test_frederick_wins_with_the_pragmatic_army_when_he_can():
    taken = ("paris", "metz", "strasbourg", "valenciennes", "maubeuge")
    table = position(
        "austria",
        markers=dict.fromkeys(taken, "pragmatic"),
        pragmatic={"generals": {"george": "courtrai"}, "trains": ["gand"], "victories": 2},
    )
    while table.to_act and table.view().stage == "austria":
        turn(table)

    assert table.result.winner == "pragmatic"


def test_france_conquers_on_both_maps_in_one_stage():
    generals = {"broglie": "eger", "moritz": "tournai"}
    table = position("france", france={"generals": generals, "trains": ["amberg", "lille"]})
    turn(table)

    assert {table.view().fortresses[city].controller for city in generals.values()} == {"france"}


def test_austria_strikes_at_the_power_that_is_about_to_win():
    def retaken(leader, markers):
        table = position(
            "austria",
            turn=5,
            markers={"prag": "prussia", "pilsen": "france"} | dict.fromkeys(markers, leader),
            austria={"generals": {"karl": "beraun"}},
        )
        while table.to_act != ("france",):
            turn(table)
        fortresses = table.view().fortresses
        return {city for city in ("prag", "pilsen") if fortresses[city].controller == "austria"}

    far_away = (
        "tournai",
        "mons",
        "charleroi",
        "luxembourg",
        "bruessel",
        "bruenn",
        "olmuetz",
        "krems",
    )
    assert retaken("france", far_away) == {"pilsen"}
    assert retaken("prussia", (*SILESIA, *far_away[-3:])) == {"prag"}


def test_a_rival_s_markers_and_its_enemy_s_strength_count_for_more_as_it_nears_victory():
    def french(markers):
        table = position("france", markers=dict.fromkeys(markers, "prussia"))
        return interests(table.bot_task("france").state, "france")

    calm, alarmed = french(SILESIA[:2]), french((*SILESIA, *BOHEMIA[:5]))

    assert alarmed.marker[PRUSSIA] < calm.marker[PRUSSIA] < 0 < calm.marker[FRANCE]
    assert alarmed.strength[AUSTRIA] > calm.strength[AUSTRIA]


def test_a_card_is_spent_to_keep_a_defeat_from_being_a_major_one():
    table = position(
        "france",
        phase="combat",
        france={"generals": {"belle_isle": general("rokitzan", 5)}, "hand": ["2c"]},
        austria={
            "generals": {"karl": general("beraun", 8)},
            "hand": [f"{value}{suit}" for value in range(6, 11) for suit in "schd"],
        },
    )

    assert turn(table)[:2] == ["play 2c", "pass"]


def test_a_general_comes_out_of_his_box_once_he_may():
    generals = {"dessauer": "east_prussia"}
    table = position("prussia", tracks={"russia": 3}, prussia={"generals": generals})
    turn(table)

    assert table.view().pieces["dessauer"].city != "east_prussia"


def test_prussia_stays_at_home_while_its_set_aside_markers_keep_it_in_the_lead():
    table = position(
        "prussia",
        turn=11,
        peace=4,
        markers=dict.fromkeys(SILESIA, "prussia"),
        prussia={"generals": {"friedrich": "glatz"}, "trains": ["neisse"], "set_aside": 3},
    )
    turn(table)

    assert table.view().pools["prussia"].set_aside == 3


@pytest.mark.parametrize("level", BOTS)
@pytest.mark.parametrize(("seed", "options"), [(0, ()), (1, ()), (2, ("two-player",))])
def test_every_choice_is_legal_among_random_moves_and_deals(seed, options, level):
    for state in islice(random_states(seed, options), 0, 1200, 29):
        asked = [seat for seat in GAME.seats if GAME.answers(state, seat)] or GAME.to_act(state)
        seat, rng = asked[0], Random(seed)

        option = BOTS[level](GAME, GAME.redeal(state, player_at(state, seat), rng), seat, rng)

        assert GAME.why_not(state, seat, option) is None


def test_neither_a_redeal_nor_what_it_remembers_changes_a_move():
    for state in islice(random_states(0), 0, 300, 11):
        seat = GAME.to_act(state)[0]
        if isinstance(state.asked[seat][0], Movement | NextRoad):
            twin = GAME.redeal(state, player_at(state, seat), Random(1))
            remembering = BOTS["normal"](GAME, twin, seat, Random(1))
            forget()

            assert BOTS["normal"](GAME, state, seat, Random(2)) == remembering


def test_it_keeps_a_promise_not_to_attack():
    def attacks(**deals):
        table = position(
            "france",
            france={
                "generals": {"belle_isle": general("pilsen", 8)},
                "trains": ["mies"],
                "hand": ["10c", "9c", "8c"],
            },
            austria={"generals": {"karl": general("beraun", 2)}},
            **deals,
        )
        turn(table)
        return any(line.text.startswith("attacks") for line in table.log())

    truce = {"terms": ["no_combat:france:austria"], "last_turn": 2}
    assert (attacks(), attacks(deals=[truce])) == (True, False)
