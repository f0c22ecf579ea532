"""The United States' cards."""

from engine.ww2.brackets import AlsoFor, OrDeploy
from engine.ww2.card import ECONOMIC
from engine.ww2.cards.making import (
    armament,
    basics,
    economic,
    event,
    history,
    once_a_turn,
    status,
)
from engine.ww2.costs import FromDeck
from engine.ww2.countries import (
    ALLIES,
    ARMY,
    AXIS,
    CHINA,
    GERMANY,
    ITALY,
    JAPAN,
    NAVY,
    UK,
    USSR,
)
from engine.ww2.effects.control import If, Let, also, both, then
from engine.ww2.effects.deck import Draw, DrawTo, PutUnderDeck, StatusFromTop
from engine.ww2.effects.economy import ChangeDiscards, Mill, Score
from engine.ww2.effects.fighting import Battle, EliminateIt, Save
from engine.ww2.effects.other_cards import DiscardRandomResponse, PlayFromDiscards, PlayFromHand
from engine.ww2.effects.placing import Build, RebuildEach, Recruit
from engine.ww2.effects.prelude import Arm, MillPrelude, PlayPreludeHand
from engine.ww2.effects.supply import AlwaysSupplied
from engine.ww2.parts import PICKED, YOU, Pick
from engine.ww2.selectors import HERE, PICKED_HOME, Has, armies, at, navies, next_to, pieces, within
from engine.ww2.triggers import (
    DISCARD_START,
    INSTEAD_OF_PLAYING,
    TURN_START,
    VICTORY_START,
    Battled,
    Built,
    YouBattled,
    YouPlay,
)

PRELUDE = (
    history(
        "second_united_front",
        "Second United Front",
        0,
        Recruit(ARMY, at("szechuan"), USSR),
        bracket=AlsoFor(CHINA),
    ),
    history("tizard_mission", "Tizard Mission", 0, Let(UK, Arm(1, optional=True))),
    history("quarantine_speech", "Quarantine Speech", +1, MillPrelude(AXIS, 1)),
    history("works_progress_administration", "Works Progress Administration", 0, StatusFromTop(10)),
    history("hyde_park_picnic", "Picnic at Hyde Park", +1, Let(UK, PlayPreludeHand())),
    history("naval_expansion_act", "Naval Expansion Act", +1, Build(NAVY)),
    history("civilian_conservation_corps", "Civilian Conservation Corps", 0, Arm(1)),
    history("battle_of_nanking", "Battle of Nanking", +3, MillPrelude((JAPAN,), 1)),
    history("panay_incident", "USS Panay Incident", +1, MillPrelude((JAPAN,), 2)),
    history("neutrality_acts", "Neutrality Acts", -1, Score(2)),
    armament(
        "einstein_szilard_letter",
        "Einstein-Szilard Letter",
        TURN_START,
        also(Mill(PICKED, 4), Score(2)),
        pick=Pick(AXIS, Has(pieces(YOU, next_to(PICKED_HOME)))),
    ),
    armament(
        "north_carolina_class",
        "North Carolina-class Fast Battleships",
        VICTORY_START,
        Recruit(NAVY, within(1, "east_pacific")),
    ),
    armament(
        "national_revolutionary_army",
        "National Revolutionary Army",
        Built(armies(JAPAN, at("china", "szechuan"))),
        EliminateIt(),
    ),
    armament(
        "us_army_air_corps",
        "United States Army Air Corps",
        VICTORY_START,
        Score(1),
        bracket=OrDeploy(),
    ),
    armament(
        "wartime_retooling", "Factories Retool for War", TURN_START, then(PutUnderDeck(), DrawTo(7))
    ),
    armament(
        "philippine_scouts", "Philippine Scouts", VICTORY_START, Recruit(ARMY, at("philippines"))
    ),
    armament(
        "neutrality_patrol",
        "Neutrality Patrol",
        VICTORY_START,
        Build(NAVY, at("north_atlantic", "south_atlantic")),
    ),
)

REGULAR = (
    *basics(armies=5, navies=5, land_battles=4, sea_battles=4),
    economic(
        "b24_liberator", "B-24 Liberator", If(Has(armies(YOU, within(2, "italy"))), Mill(ITALY, 4))
    ),
    economic(
        "b26_marauder",
        "B-26 Marauder",
        Mill(PICKED, 4),
        pick=Pick(AXIS, Has(armies(YOU, within(3, PICKED_HOME)))),
    ),
    economic(
        "b29_superfortress",
        "B-29 Superfortress",
        If(Has(armies(YOU, within(3, "germany"))), Mill(GERMANY, 5)),
    ),
    economic(
        "firestorm_bombing",
        "Firestorm Bombing",
        Mill(PICKED, 7),
        pick=Pick(AXIS, Has(pieces(YOU, next_to(PICKED_HOME)))),
    ),
    economic(
        "sbd_dauntless", "SBD Dauntless", If(Has(navies(YOU, within(2, "japan"))), Mill(JAPAN, 4))
    ),
    event("arsenal_of_democracy", "Arsenal of Democracy", Let(UK, both(Build(ARMY), Build(NAVY)))),
    event(
        "fleet_deployed_to_pearl_harbor",
        "Fleet Deployed to Pearl Harbor",
        then(Recruit(ARMY, at("hawaii")), Build(NAVY, next_to("hawaii"))),
    ),
    event("flexible_resources", "Flexible Resources", PlayFromDiscards()),
    event(
        "free_french_allies",
        "Free French Allies",
        Let(UK, Recruit(ARMY, at("western_europe", "north_africa", "africa"))),
    ),
    event(
        "guadalcanal",
        "Guadalcanal",
        then(Recruit(ARMY, at("new_zealand")), Build(NAVY, next_to("new_zealand"))),
    ),
    event(
        "lend_lease",
        "Lend Lease",
        Let(PICKED, then(PlayFromHand(), Draw(1, optional=True))),
        pick=Pick((UK, USSR)),
    ),
    event(
        "murmansk_convoy",
        "Murmansk Convoy",
        then(Recruit(ARMY, at("russia"), USSR), Let(USSR, Build(ARMY))),
    ),
    event("operation_magic", "Operation Magic", DiscardRandomResponse(JAPAN)),
    event(
        "patton_advances",
        "Patton Advances",
        then(Build(ARMY, at("western_europe")), Battle(ARMY, at("germany", "italy"))),
    ),
    event("theater_shift", "Theater Shift", RebuildEach((ARMY, NAVY))),
    once_a_turn(
        status(
            "aircraft_carriers",
            "Aircraft Carriers",
            YouBattled(NAVY),
            Build(NAVY, HERE),
            FromDeck(1),
        )
    ),
    status(
        "american_volunteer_group_expands",
        "American Volunteer Group Expands",
        INSTEAD_OF_PLAYING,
        Recruit(ARMY, at("szechuan")),
        FromDeck(2),
        standing=AlwaysSupplied(ALLIES, at("szechuan")),
    ),
    once_a_turn(
        status(
            "amphibious_landings",
            "Amphibious Landings",
            YouBattled(ARMY),
            Build(ARMY, HERE),
            FromDeck(1),
            needs=Has(navies(YOU, next_to(HERE), supplied=True)),
        )
    ),
    status(
        "flying_fortresses",
        "Flying Fortresses",
        YouPlay((ECONOMIC,)),
        ChangeDiscards(2),
        automatic=True,
    ),
    once_a_turn(status("radar", "Radar", Battled(navies(YOU, supplied=True)), Save(), FromDeck(2))),
    once_a_turn(
        status("rosie_the_riveter", "Rosie the Riveter", DISCARD_START, PutUnderDeck(1, 2))
    ),
    once_a_turn(
        status(
            "superior_shipyards", "Superior Shipyards", Built(navies(YOU)), Build(NAVY), FromDeck(1)
        )
    ),
    once_a_turn(
        status(
            "wartime_production", "Wartime Production", Built(armies(YOU)), Build(ARMY), FromDeck(1)
        )
    ),
)
