"""Germany's Total War cards."""

from engine.ww2.card import ECONOMIC, STATUS
from engine.ww2.cards.making import economic, event, status
from engine.ww2.costs import FromDeck
from engine.ww2.countries import ALLIES, ARMY, AXIS, GERMANY, ITALY, NAVY, UK, USSR
from engine.ww2.effects.control import ForEach, also, both, then
from engine.ww2.effects.deck import LayFromHand
from engine.ww2.effects.economy import Mill, Score
from engine.ww2.effects.fighting import Battle
from engine.ww2.effects.other_cards import PlayFromHand
from engine.ww2.effects.placing import Build, Recruit
from engine.ww2.effects.supply import SuppliedThisTurn
from engine.ww2.parts import ATTACKER, PICKED, YOU, Pick
from engine.ww2.selectors import HERE, Has, armies, at, navies, next_to, within
from engine.ww2.total_war.air_cover import NoAirDefense
from engine.ww2.total_war.cards.making import bolster, more_basics
from engine.ww2.total_war.costs import AStatus
from engine.ww2.total_war.flying import DownTheVictor
from engine.ww2.total_war.searching import SearchDeck, StatusFromDeck
from engine.ww2.total_war.selectors import Both, air_forces, beside
from engine.ww2.total_war.triggers import Deployed, ShotDown
from engine.ww2.triggers import PLAY_START, VICTORY_START, Battled, Built, YouPlay

ADDED = (
    *more_basics(land_battles=1, air_power=5),
    bolster(
        "flakzwilling_40",
        "12.8cm Flakzwilling 40",
        ShotDown(air_forces((GERMANY, ITALY))),
        DownTheVictor(),
    ),
    bolster(
        "admiral_graf_spee",
        "Admiral Graf Spee",
        Built(navies(YOU)),
        Battle(NAVY, at("north_sea", "north_atlantic", "south_atlantic")),
        FromDeck(1),
    ),
    bolster("cloud_cover", "Cloud Cover", PLAY_START, NoAirDefense()),
    bolster(
        "fallschirmjager",
        "Fallschirmjäger",
        PLAY_START,
        Battle(ARMY, beside(air_forces(YOU))),
        FromDeck(1),
    ),
    bolster(
        "g7e_torpedo",
        "G7e Torpedo",
        YouPlay((ECONOMIC,), titled="Submarines"),
        Battle(NAVY),
        FromDeck(1),
    ),
    bolster(
        "ju52_airlift_supplies",
        "Ju-52's Airlift Supplies",
        PLAY_START,
        SuppliedThisTurn(),
        needs=Has(air_forces(YOU)),
    ),
    bolster("ju87", "Ju-87", Deployed(air_forces(YOU)), Battle(ARMY, next_to(HERE)), FromDeck(1)),
    bolster(
        "operation_weserubung",
        "Operation Weserübung",
        VICTORY_START,
        Recruit(ARMY, at("scandinavia")),
        FromDeck(1),
    ),
    bolster(
        "tactical_innovations",
        "Tactical Innovations",
        PLAY_START,
        LayFromHand(kind=STATUS, hand="hand"),
        AStatus(),
    ),
    bolster(
        "the_blitz",
        "The Blitz",
        YouPlay((ECONOMIC,)),
        ForEach(air_forces(YOU, within(2, "united_kingdom")), Mill(UK, 2)),
    ),
    economic(
        "arkhangelsk_overrun",
        "Arkhangelsk Falls",
        also(Mill(USSR, 5), Score(1)),
        needs=Both(Has(armies(AXIS, at("scandinavia"))), Has(armies(AXIS, at("russia")))),
    ),
    economic(
        "elektroboot_submarines",
        "Elektroboot Submarines",
        also(Mill(PICKED, 1), Score(2)),
        pick=Pick(ALLIES),
    ),
    event(
        "ardennes_offensive",
        "Ardennes Offensive",
        then(Battle(ARMY, at("western_europe")), Build(ARMY, at("western_europe"))),
    ),
    event(
        "fall_weiss",
        "Fall Weiss",
        then(Recruit(ARMY, at("eastern_europe")), PlayFromHand()),
        costs=(FromDeck(1),),
    ),
    event("production_initiative", "Production Initiative", StatusFromDeck()),
    event(
        "sea_lion",
        "Sea Lion",
        then(Build(NAVY, at("north_sea")), Battle(ARMY, at("united_kingdom"))),
    ),
    event("strategic_planning", "Strategic Planning", SearchDeck(2)),
    event(
        "sweden_supports_finland",
        "Sweden Supports Finland",
        both(Build(NAVY, at("baltic_sea")), Recruit(ARMY, at("scandinavia"))),
        needs=Has(armies((GERMANY, USSR), at("russia"))),
    ),
    event(
        "turkey_joins_axis",
        "Turkey Joins Axis",
        then(Build(NAVY, at("black_sea")), Recruit(ARMY, at("middle_east"))),
    ),
    status("landkreuzers", "Landkreuzers", Battled(armies(YOU)), Mill(ATTACKER, 2), automatic=True),
    status(
        "westwall_status",
        "Westwall",
        Battled(armies(AXIS, at("germany"))),
        Mill(ATTACKER, 3),
        automatic=True,
    ),
)
