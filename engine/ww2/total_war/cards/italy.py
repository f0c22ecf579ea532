"""Italy's Total War cards."""

from engine.ww2.cards.making import economic, event, response, scoring, standing
from engine.ww2.costs import FromHand
from engine.ww2.countries import ALLIES, ARMY, AXIS, GERMANY, NAVY, UK, US, USSR
from engine.ww2.effects.control import ForEach, If, also, one_of, then
from engine.ww2.effects.economy import ChangeDiscards, Mill, Score
from engine.ww2.effects.fighting import Eliminate, EliminateIt, Save
from engine.ww2.effects.placing import Build, Recruit
from engine.ww2.parts import YOU
from engine.ww2.selectors import HERE, Has, armies, at, navies, next_to, within
from engine.ww2.spaces import CROSSINGS, SPACE, STRAITS
from engine.ww2.total_war.cards.making import bolster, more_basics
from engine.ww2.total_war.costs import AnAirForce
from engine.ww2.total_war.effects import DiscardNothing
from engine.ww2.total_war.flying import Deploy, Marshal
from engine.ww2.total_war.recovering import RecoverAtAllysCost, RecoverAtRandom
from engine.ww2.total_war.standing import OpenToTheAxis
from engine.ww2.triggers import (
    ANY_TIME,
    PLAY_START,
    VICTORY_START,
    Battled,
    Built,
    EconomicWarfareBy,
    EconomicWarfareOnYou,
)

_GIBRALTAR = next(strait for strait in STRAITS if strait.anchor == SPACE["north_africa"])

ADDED = (
    *more_basics(navies=1, land_battles=1, air_power=3),
    bolster(
        "betasom", "BETASOM", EconomicWarfareBy((GERMANY,), titled="Submarines"), ChangeDiscards(3)
    ),
    bolster(
        "golden_square_coup", "Golden Square Coup", VICTORY_START, Recruit(ARMY, at("middle_east"))
    ),
    bolster(
        "italy_completes_carriers_early",
        "Italy Completes Carriers",
        PLAY_START,
        one_of(Deploy(host=NAVY), Marshal(host=NAVY)),
        FromHand(1),
    ),
    bolster("pact_of_steel", "Pact of Steel", ANY_TIME, RecoverAtAllysCost(GERMANY, 5)),
    bolster(
        "regia_aeronautica",
        "Regia Aeronautica",
        EconomicWarfareOnYou(),
        DiscardNothing(),
        AnAirForce(),
    ),
    bolster("somaliland", "Somaliland", VICTORY_START, Recruit(ARMY, at("africa"))),
    bolster("supermarina", "Supermarina", VICTORY_START, ForEach(navies(YOU), Score(1))),
    economic("ireland_revolts", "Operation Lobster", Mill(UK, 2)),
    economic(
        "operation_pike",
        "Operation Pike",
        also(Score(1), If(Has(armies(UK, within(2, "ukraine"))), Mill(USSR, 2))),
    ),
    event(
        "giuliani_cappellini_and_torelli",
        "Giuliani, Cappellini, and Torelli",
        also(RecoverAtRandom(AXIS), Score(1)),
    ),
    event(
        "operation_herkules",
        "Operation Herkules",
        then(
            Recruit(NAVY, at("mediterranean_sea")), Recruit(NAVY, at("mediterranean_sea"), GERMANY)
        ),
    ),
    event(
        "reza_shah_supports_axis",
        "Reza Shah Supports Axis",
        Eliminate(armies(ALLIES, at("middle_east"))),
    ),
    event(
        "spain",
        "Spain",
        then(
            Build(ARMY, at("western_europe", "north_africa")),
            Build(NAVY, at("mediterranean_sea", "north_sea")),
        ),
    ),
    event("wafdist_uprising", "Wafdist Uprising", Eliminate(armies(ALLIES, at("north_africa")))),
    response("alpini", "Alpini", Battled(armies(YOU, within(1, "italy"))), Save()),
    response(
        "operation_unthinkable",
        "Operation Unthinkable",
        Built(armies(USSR)),
        EliminateIt("the Soviet army"),
        needs=Has(armies((UK, US), next_to(HERE))),
    ),
    scoring(
        "irredentismo_italiano",
        "Irredentismo Italiano",
        If(Has(armies(YOU, at("western_europe"))), Score(1)),
    ),
    standing(
        "spanish_troops_seize_gibraltar",
        "Spanish Troops Seize Gibraltar",
        OpenToTheAxis((_GIBRALTAR,)),
    ),
    standing("turkey_opens_the_straits", "Turkey Opens the Straits", OpenToTheAxis(CROSSINGS)),
)
