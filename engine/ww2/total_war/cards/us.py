"""The United States' Total War cards."""

from engine.ww2.card import BOLSTER, ECONOMIC
from engine.ww2.cards.making import economic, event, once_a_turn, standing, status
from engine.ww2.costs import FromDeck
from engine.ww2.countries import ALLIED, ALLIES, ARMY, AXIS, CHINA, FRANCE, JAPAN, NAVY, UK, US
from engine.ww2.effects.control import ForEach, Let, also, both, one_of
from engine.ww2.effects.deck import LayFromHand
from engine.ww2.effects.economy import ForceDiscard, Mill, Score
from engine.ww2.effects.fighting import Battle, Eliminate
from engine.ww2.effects.placing import Build, Recruit
from engine.ww2.effects.supply import AlwaysSupplied
from engine.ww2.parts import PICKED, YOU, Pick
from engine.ww2.selectors import HERE, PICKED_HOME, Has, armies, at, navies, next_to, within
from engine.ww2.total_war.cards.making import bolster, more_basics
from engine.ww2.total_war.costs import ShownFromHand
from engine.ww2.total_war.effects import BuildThen, Escort, MillOrLosePiece
from engine.ww2.total_war.either import army_or_navy, battle_on_land_or_sea, sortie
from engine.ww2.total_war.flying import Deploy
from engine.ww2.total_war.searching import ResponseFromDiscards
from engine.ww2.total_war.selectors import PACIFIC, air_forces, with_air_forces
from engine.ww2.total_war.standing import ReallocateFor, ReallocateFromDiscards, SharedSupply
from engine.ww2.total_war.triggers import AIR_START, Deployed, PlacedOrBattled
from engine.ww2.triggers import (
    DRAW_START,
    INSTEAD_OF_PLAYING,
    PLAY_START,
    VICTORY_START,
    Built,
    YouBattled,
    YouPlay,
)

ADDED = (
    *more_basics(air_power=6),
    bolster(
        "a_great_sleeping_giant",
        "A Great, Sleeping Giant",
        Built(navies(YOU, PACIFIC)),
        army_or_navy(Build(ARMY, next_to(HERE))),
        FromDeck(1),
    ),
    bolster(
        "carpet_bombing",
        "Carpet Bombing",
        YouBattled(None),
        battle_on_land_or_sea(HERE),
        ShownFromHand(ECONOMIC),
    ),
    bolster("eagle_squadrons", "Eagle Squadrons", AIR_START, Let(UK, Deploy())),
    bolster("flying_tigers", "Flying Tigers", AIR_START, sortie(CHINA)),
    bolster(
        "navajo_code_talkers",
        "Navajo Code Talkers",
        PLAY_START,
        LayFromHand(kind=BOLSTER, hand="hand"),
    ),
    bolster(
        "our_philosophy_of_government",
        "Our Philosophy of Government",
        DRAW_START,
        Let(UK, ResponseFromDiscards()),
        FromDeck(2),
    ),
    bolster("p51_mustang", "P-51 Mustang", YouPlay((ECONOMIC,)), Escort(2)),
    bolster(
        "pacific_bases",
        "Pacific Bases",
        VICTORY_START,
        Recruit(ARMY, next_to("central_pacific")),
        FromDeck(1),
    ),
    bolster(
        "pappy_boyington",
        "Pappy Boyington",
        VICTORY_START,
        Deploy(within(1, "central_pacific")),
        FromDeck(1),
    ),
    bolster(
        "rangers",
        "Rangers",
        Deployed(air_forces(YOU)),
        Eliminate(armies(AXIS, next_to(HERE))),
        FromDeck(1),
    ),
    economic(
        "doolittles_bombers",
        "Doolittle's Bombers",
        also(Mill(JAPAN, 1), Score(3)),
        needs=Has(navies(YOU, within(3, "japan"), supplied=True)),
    ),
    economic("oil_embargo", "Oil Embargo", MillOrLosePiece(AXIS, 2)),
    economic(
        "stalemate_in_china",
        "Stalemate in China",
        ForEach(with_air_forces(armies(CHINA)), Mill(JAPAN, 2)),
    ),
    economic(
        "us_submarines_patrol",
        "United States Submarines Patrol Japanese Shipping Lanes",
        ForEach(navies(YOU, within(2, "japan")), Mill(JAPAN, 2)),
    ),
    event(
        "american_public_sympathizes",
        "American Public Sympathizes with Chinese People",
        Build(ARMY, owners=CHINA),
    ),
    event(
        "cash_and_carry",
        "Cash and Carry Replaces Neutrality Acts",
        army_or_navy(Recruit(ARMY, within(1, PICKED_HOME), PICKED), whose="for it"),
        pick=Pick(ALLIED),
    ),
    event(
        "ledo_and_burma_roads_tw",
        "Ledo and Burma Roads",
        one_of(
            Recruit(ARMY, at("china", "szechuan"), CHINA),
            Eliminate(armies(AXIS, at("china", "szechuan"))),
        ),
        needs=Has(armies(ALLIES, at("southeast_asia"))),
    ),
    event(
        "shoot_first_and_argue_afterwards",
        "Shoot First and Argue Afterwards",
        BuildThen(NAVY, PACIFIC, afterwards=Battle(NAVY, next_to(HERE))),
    ),
    event(
        "the_brazilian_expeditionary_force",
        "The Brazilian Expeditionary Force",
        both(Build(ARMY, at("latin_america")), Build(NAVY, at("south_atlantic", "southern_ocean"))),
    ),
    event(
        "the_hundred_regiments_offensive", "The Hundred Regiments Offensive", Battle(ARMY, by=CHINA)
    ),
    status(
        "american_volunteer_group_expands_tw",
        "American Volunteer Group Expands",
        INSTEAD_OF_PLAYING,
        Recruit(ARMY, at("szechuan"), CHINA),
        standing=AlwaysSupplied(ALLIES, at("szechuan")),
    ),
    status(
        "anti_japanese_volunteer_armies",
        "Anti-Japanese Volunteer Armies",
        PlacedOrBattled(armies(CHINA)),
        ForceDiscard(JAPAN, 1),
        automatic=True,
    ),
    once_a_turn(
        status(
            "artificial_harbors",
            "Artificial Harbors",
            Built(navies(YOU)),
            Build(ARMY, next_to(HERE)),
            FromDeck(1),
        )
    ),
    standing("shaef", "SHAEF", SharedSupply((UK, US, FRANCE))),
    status(
        "usmc",
        "USMC",
        Built(navies(YOU, within(1, PACIFIC))),
        Battle(ARMY, next_to(HERE)),
        FromDeck(1),
    ),
    standing("victory_gardens", "Victory Gardens", ReallocateFor(1)),
    standing("war_bonds", "War Bonds", ReallocateFromDiscards()),
)
