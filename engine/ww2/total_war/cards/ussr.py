"""The Soviet Union's Total War cards."""

from engine.ww2.cards.making import event, once_a_turn, response, standing, status
from engine.ww2.costs import AnArmy, FromHand, ThisCard
from engine.ww2.countries import ARMY, AXIS, CHINA, NAVY, USSR
from engine.ww2.effects.control import both, then
from engine.ww2.effects.fighting import Battle, Eliminate
from engine.ww2.effects.placing import Build, Recruit
from engine.ww2.effects.supply import AlwaysSupplied
from engine.ww2.parts import YOU
from engine.ww2.selectors import HERE, HasNo, armies, at, next_to, within
from engine.ww2.spaces import SPACE
from engine.ww2.total_war.cards.making import bolster, more_basics
from engine.ww2.total_war.effects import SaveUnlessPaid, ShieldArea
from engine.ww2.total_war.either import sortie
from engine.ww2.total_war.recovering import ScoreDiscarded, TakeBack
from engine.ww2.total_war.searching import ResponseFromDiscards
from engine.ww2.total_war.selectors import air_forces
from engine.ww2.total_war.standing import Evacuate
from engine.ww2.total_war.triggers import AIR_START, YOU_DISCARDED, Deployed
from engine.ww2.triggers import (
    DRAW_START,
    INSTEAD_OF_PLAYING,
    PLAY_START,
    VICTORY_START,
    AboutToBeRemoved,
    Battled,
    Built,
    Removed,
    YouBattled,
)

_BUILD_ARMY = "build_army", "Build Army"
_A_BUILD_ARMY = ThisCard(*_BUILD_ARMY)
_THE_EXPANSES = at("siberia", "kazakhstan")

ADDED = (
    *more_basics(armies=1, land_battles=1, air_power=3),
    bolster("asian_reserves", "Asian Reserves", DRAW_START, TakeBack(*_BUILD_ARMY, 2)),
    bolster(
        "battle_of_moscow",
        "Battle of Moscow",
        Removed(armies(YOU)),
        Eliminate(armies(AXIS, within(1, "moscow"))),
        _A_BUILD_ARMY,
        needs=HasNo(armies(YOU)),
    ),
    bolster("cavalry_corps", "Cavalry Corps", PLAY_START, Build(ARMY), _A_BUILD_ARMY, AnArmy()),
    bolster(
        "fortress_rebuilt", "Fortress Rebuilt", DRAW_START, ResponseFromDiscards(), _A_BUILD_ARMY
    ),
    bolster("operation_zet", "Operation Zet", AIR_START, sortie(CHINA)),
    bolster(
        "paratroops",
        "Paratroops",
        Deployed(air_forces(YOU)),
        Build(ARMY, next_to(HERE)),
        _A_BUILD_ARMY,
    ),
    bolster(
        "vitebsk_gate",
        "Vitebsk Gate",
        VICTORY_START,
        Eliminate(armies(AXIS, at("moscow", "russia"))),
        _A_BUILD_ARMY,
        FromHand(2),
    ),
    bolster(
        "zhukov_drives_west",
        "Zhukov Drives West",
        YouBattled(ARMY, at("russia", "eastern_europe", "ukraine", "balkans")),
        Build(ARMY, HERE),
        _A_BUILD_ARMY,
    ),
    event(
        "battles_of_khalkhin_gol",
        "Battles of Khalkhin Gol",
        then(Recruit(ARMY, at("mongolia")), Battle(ARMY, at("vladivostok", "china"))),
    ),
    event(
        "kuril_islands_landing_operation",
        "Kuril Islands Landing Operation",
        then(Build(NAVY, at("sea_of_japan")), Battle(ARMY, at("japan"))),
    ),
    event("siberian_transfer", "Siberian Transfer", Recruit(ARMY, within(1, "siberia"))),
    response(
        "endless_expanses",
        "Endless Expanses",
        AboutToBeRemoved(armies(YOU, _THE_EXPANSES)),
        ShieldArea(where=_THE_EXPANSES),
    ),
    response("heavy_tanks", "Heavy Tanks", Battled(armies(YOU)), SaveUnlessPaid(cards=4)),
    response(
        "retreat_and_regroup",
        "Retreat and Regroup",
        Removed(armies(YOU, at("moscow", "ukraine"))),
        both(Recruit(ARMY, at("siberia")), Recruit(ARMY, at("kazakhstan"))),
    ),
    status("attrition", "Attrition", YOU_DISCARDED, ScoreDiscarded(*_BUILD_ARMY), automatic=True),
    standing(
        "government_evacuates_to_kuibyshev",
        "Government Evacuates to Kuibyshev",
        Evacuate(USSR, SPACE["siberia"]),
    ),
    status(
        "peoples_liberation_army",
        "People's Liberation Army",
        INSTEAD_OF_PLAYING,
        Recruit(ARMY, at("szechuan", "china", "mongolia"), CHINA),
        standing=AlwaysSupplied((CHINA,)),
    ),
    once_a_turn(
        status(
            "quantity_has_a_quality",
            "Quantity Has a Quality All Its Own",
            Built(armies(YOU)),
            Build(ARMY),
            _A_BUILD_ARMY,
        )
    ),
    status(
        "tank_desant",
        "Tank Desant",
        Built(armies(YOU)),
        Battle(ARMY, next_to(HERE)),
        _A_BUILD_ARMY,
        ThisCard("land_battle", "Land Battle"),
    ),
)
