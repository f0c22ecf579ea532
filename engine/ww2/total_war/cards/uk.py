"""The United Kingdom's Total War cards."""

from engine.ww2.card import BOLSTER, STATUS
from engine.ww2.cards.making import event, response, standing, status
from engine.ww2.costs import FromHand
from engine.ww2.countries import ALLIES, ARMY, AXIS, FRANCE, NAVY, UK, US
from engine.ww2.effects.control import AnyOrder, one_of, up_to
from engine.ww2.effects.fighting import Battle, Eliminate, Shield
from engine.ww2.effects.other_cards import Cancel
from engine.ww2.effects.placing import Build, Recruit
from engine.ww2.effects.supply import AlwaysSupplied
from engine.ww2.parts import YOU
from engine.ww2.selectors import HERE, armies, at, pieces, within
from engine.ww2.total_war.cards.making import bolster, more_basics
from engine.ww2.total_war.effects import CancelAndIgnore, RecruitElsewhere
from engine.ww2.total_war.flying import Deploy
from engine.ww2.total_war.selectors import air_forces, beside, with_air_forces
from engine.ww2.total_war.standing import Refuge, SilenceTheEnemy
from engine.ww2.total_war.triggers import AIR_START
from engine.ww2.triggers import (
    INSTEAD_OF_PLAYING,
    PLAY_START,
    VICTORY_START,
    AboutToBeRemoved,
    CardUsed,
    YouBattled,
)

ADDED = (
    *more_basics(navies=1, air_power=4),
    # T11: the one base card whose "piece" can be an air force.
    response(
        "raf",
        "RAF",
        AboutToBeRemoved(with_air_forces(pieces(YOU, within(1, "united_kingdom")))),
        Shield(),
    ),
    bolster("armee_de_lair", "Armée de l'Air", AIR_START, Deploy(owners=(FRANCE,))),
    bolster(
        "bletchley_park",
        "Bletchley Park",
        CardUsed(BOLSTER, AXIS, in_time_to_cancel=True),
        Cancel(),
        FromHand(1),
    ),
    bolster(
        "commonwealth_irregulars",
        "British Colonial Forces",
        VICTORY_START,
        Recruit(ARMY, at("north_africa", "middle_east", "southeast_asia", "indonesia")),
        FromHand(2),
    ),
    bolster(
        "keep_calm_and_carry_on",
        "Keep Calm and Carry On",
        CardUsed(STATUS, AXIS, in_time_to_cancel=True),
        CancelAndIgnore(),
        FromHand(1),
    ),
    bolster(
        "maginot_line",
        "Maginot Line",
        AboutToBeRemoved(armies(FRANCE, at("western_europe"))),
        Shield(),
        FromHand(4),
    ),
    bolster(
        "special_air_service",
        "Special Air Service Raids Airfields",
        PLAY_START,
        Eliminate(air_forces(AXIS, beside(air_forces(YOU)))),
        FromHand(2),
    ),
    bolster(
        "warsaw_uprising",
        "Warsaw Uprising",
        VICTORY_START,
        Recruit(ARMY, at("eastern_europe")),
        FromHand(2),
    ),
    event("armee_de_terre", "Armée de Terre", Build(ARMY, owners=FRANCE)),
    event(
        "dutch_east_indies_tw",
        "Dutch East Indies",
        AnyOrder(
            (
                Recruit(ARMY, at("indonesia"), FRANCE),
                Recruit(ARMY, at("new_guinea"), FRANCE),
                Recruit(NAVY, at("south_china_sea"), FRANCE),
            )
        ),
    ),
    event(
        "foreign_legion",
        "Foreign Legion",
        Recruit(
            ARMY,
            at(
                "africa",
                "north_africa",
                "madagascar",
                "southeast_asia",
                "new_guinea",
                "middle_east",
            ),
            FRANCE,
        ),
    ),
    event("france_combattante", "France Combattante", Build(ARMY, owners=FRANCE)),
    event(
        "free_forces_of_the_low_countries",
        "Free Forces of the Low Countries",
        one_of(
            Recruit(ARMY, at("western_europe"), FRANCE), Battle(ARMY, at("western_europe"), FRANCE)
        ),
    ),
    event(
        "free_french_allies_tw",
        "Free French Allies",
        up_to(2, RecruitElsewhere(ARMY, at("western_europe", "africa", "north_africa"), FRANCE)),
    ),
    event("la_royale", "La Royale", Build(NAVY, owners=FRANCE)),
    event("les_forces_navales", "Les Forces Navales Françaises Libres", Build(NAVY, owners=FRANCE)),
    event(
        "polskie_panstwo_podziemne",
        "Polskie Panstwo Podziemne",
        Eliminate(armies(AXIS, at("eastern_europe"))),
    ),
    event("rhin_et_danube", "Rhin et Danube", Battle(ARMY, by=FRANCE)),
    response("elan_vital", "Élan", AboutToBeRemoved(armies(FRANCE)), Shield()),
    response(
        "french_patriots_join_allies",
        "French Patriots Join Allies",
        YouBattled(
            ARMY, at("north_africa", "africa", "middle_east", "western_europe"), (UK, US, FRANCE)
        ),
        Recruit(ARMY, HERE, FRANCE),
    ),
    standing("free_france_tw", "Free France", AlwaysSupplied((FRANCE,), kind=None)),
    standing("government_in_exile", "Government in Exile", Refuge(FRANCE, UK.home)),
    standing("hobarts_funnies", "Hobart's Funnies", SilenceTheEnemy()),
    status(
        "polish_sovereignty",
        "Polish Sovereignty",
        INSTEAD_OF_PLAYING,
        Recruit(ARMY, at("eastern_europe")),
        standing=AlwaysSupplied((UK,), at("eastern_europe")),
    ),
    status(
        "senegalese_tirailleurs",
        "Senegalese Tirailleurs",
        INSTEAD_OF_PLAYING,
        Recruit(ARMY, at("africa"), FRANCE),
        standing=AlwaysSupplied(ALLIES, at("africa")),
    ),
)
