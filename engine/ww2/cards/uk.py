"""The United Kingdom's cards."""

from engine.ww2.brackets import AlsoFor, OrDeploy
from engine.ww2.card import ARMAMENT, BASIC, ECONOMIC, EVENT, STATUS
from engine.ww2.cards.making import (
    armament,
    basics,
    economic,
    event,
    face_up,
    history,
    once_a_turn,
    response,
    scoring,
    standing,
    status,
)
from engine.ww2.costs import FromHand, ThisCard
from engine.ww2.countries import ARMY, AXIS, FRANCE, GERMANY, ITALY, NAVY, UK, US
from engine.ww2.effects.control import If, also, both, then
from engine.ww2.effects.economy import Mill, MillOrLoseNavy, Score
from engine.ww2.effects.fighting import Battle, Eliminate, EliminateIt, Save, Shield
from engine.ww2.effects.other_cards import Cancel, DiscardIt, ReturnToDeck
from engine.ww2.effects.placing import Build, Recruit, RecruitInstead
from engine.ww2.effects.prelude import PlayPreludeTop
from engine.ww2.effects.supply import SuppliedThisTurn
from engine.ww2.parts import PICKED, YOU, Pick
from engine.ww2.selectors import Has, armies, at, navies, pieces, within
from engine.ww2.spaces import SPACE
from engine.ww2.triggers import (
    INSTEAD_OF_PLAYING,
    SUPPLY_START,
    VICTORY_START,
    AboutToBeRemoved,
    Battled,
    BattlesInFirstTurn,
    Built,
    CardUsed,
    EconomicWarfareBy,
    YouBattled,
    YouPlay,
)

PRELUDE = (
    history("poland_mobilizes", "Poland Mobilizes", +1, Recruit(ARMY, at("eastern_europe"))),
    history(
        "mediterranean_colonial_bases",
        "Mediterranean Colonial Bases",
        +1,
        Recruit(ARMY, at("north_africa", "middle_east")),
        bracket=AlsoFor(FRANCE),
    ),
    history(
        "african_empires",
        "African Empires",
        +1,
        Recruit(ARMY, at("africa")),
        bracket=AlsoFor(FRANCE),
    ),
    history(
        "womens_voluntary_services",
        "Women's Voluntary Services",
        0,
        Recruit(NAVY, at("north_sea")),
        bracket=OrDeploy(at("united_kingdom", "north_sea")),
    ),
    history(
        "scapa_flow_salvage",
        "Scapa Flow Salvage",
        +1,
        Recruit(NAVY, at("north_sea", "north_atlantic", "south_atlantic")),
    ),
    history("peace_for_our_time", "Peace for Our Time", -1, Score(2)),
    face_up(
        "italian_coal_embargo",
        "Coal Embargo on Italy",
        +1,
        BattlesInFirstTurn(ITALY),
        Score(4),
        lapses_after=ITALY,
    ),
    history(
        "british_expeditionary_force",
        "British Expeditionary Force",
        +1,
        Build(ARMY, at("western_europe")),
    ),
    history("war_looms", "War Looms", +1, PlayPreludeTop(2)),
    history(
        "that_thing_is_honour",
        "That Thing Is Honour",
        +1,
        Eliminate(armies(AXIS, at("eastern_europe"))),
    ),
    armament(
        "force_z",
        "Force Z",
        Built(navies(AXIS, at("south_china_sea", "bay_of_bengal")), or_recruited=True),
        EliminateIt(),
    ),
    armament(
        "fort_hackenberg",
        "Fort Hackenberg",
        Built(armies(AXIS, at("western_europe")), or_recruited=True, first_time=True),
        EliminateIt(),
    ),
    armament(
        "canada_mobilizes", "Dominion of Canada Mobilizes", VICTORY_START, Build(ARMY, at("canada"))
    ),
    armament(
        "secret_intelligence_service",
        "Secret Intelligence Service",
        CardUsed(ARMAMENT, AXIS, in_time_to_cancel=True),
        Cancel(),
    ),
    armament(
        "never_surrender",
        "We Shall Never Surrender",
        VICTORY_START,
        Eliminate(armies(AXIS, at("united_kingdom"))),
    ),
    armament(
        "sterling_area",
        "Sterling Area",
        VICTORY_START,
        Recruit(ARMY, at("australia", "india", "africa")),
        ThisCard("build_army", "Build Army"),
    ),
    armament(
        "commonwealth_air_training_plan",
        "Commonwealth Air Training Plan",
        VICTORY_START,
        Score(1),
        bracket=OrDeploy(at("australia", "new_zealand", "canada", "africa")),
    ),
    armament(
        "king_george_v_class",
        "King George V and Prince of Wales",
        Built(navies(AXIS, at("north_sea"))),
        EliminateIt(),
    ),
    armament("viet_minh", "Viet Minh", Built(armies(AXIS, at("southeast_asia"))), EliminateIt()),
    armament(
        "free_french_bases",
        "Free French Bases",
        SUPPLY_START,
        SuppliedThisTurn(),
        bracket=AlsoFor(FRANCE),
    ),
    armament(
        "chain_home", "Chain Home", Battled(pieces(YOU, at("united_kingdom", "north_sea"))), Save()
    ),
)

REGULAR = (
    *basics(armies=5, navies=5, land_battles=4, sea_battles=5),
    economic("bomber_command", "Bomber Command", Mill(PICKED, 4), pick=Pick((GERMANY, ITALY))),
    economic(
        "malta_submarines",
        "Malta Submarines",
        MillOrLoseNavy((GERMANY, ITALY), 2, SPACE["mediterranean_sea"]),
    ),
    event(
        "dutch_east_indies",
        "Dutch East Indies",
        then(
            both(Recruit(ARMY, at("indonesia")), Recruit(ARMY, at("new_guinea"))),
            Recruit(NAVY, at("south_china_sea")),
        ),
    ),
    event(
        "general_smuts",
        "General Smuts Strengthens Ties to UK",
        both(Recruit(ARMY, at("africa")), Recruit(NAVY, at("southern_ocean", "bay_of_bengal"))),
    ),
    event(
        "increased_commonwealth_support",
        "Increased Commonwealth Support",
        Recruit(ARMY, at("india", "australia", "canada")),
    ),
    event(
        "king_peter",
        "King Peter Enthroned in Yugoslavia",
        then(Eliminate(armies(AXIS, at("balkans"))), Recruit(ARMY, at("balkans"))),
    ),
    event(
        "ledo_and_burma_roads",
        "Ledo and Burma Roads",
        then(Build(ARMY, at("southeast_asia")), Battle(ARMY, at("china", "szechuan"))),
    ),
    event(
        "singapore",
        "Singapore Fortified",
        then(Recruit(ARMY, at("southeast_asia")), Recruit(NAVY, at("south_china_sea"))),
    ),
    response("asw_tactics", "ASW Tactics", EconomicWarfareBy(AXIS), Cancel()),
    response(
        "defensive_posture",
        "Defensive Posture",
        AboutToBeRemoved(armies(YOU, supplied=True)),
        Shield(),
    ),
    response(
        "destroyers", "Destroyers", AboutToBeRemoved(navies((UK, US), supplied=True)), Shield()
    ),
    response(
        "enigma_code_cracked", "Enigma Code Cracked", CardUsed(STATUS, (GERMANY,)), DiscardIt()
    ),
    response(
        "loyal_to_the_crown",
        "Loyal to the Crown",
        Built(armies(AXIS, at("india", "australia", "canada"))),
        EliminateIt(),
    ),
    response("raf", "RAF", AboutToBeRemoved(pieces(YOU, within(1, "united_kingdom"))), Shield()),
    response(
        "rationing",
        "Rationing",
        YouPlay((BASIC, EVENT, ECONOMIC), as_play_step_card=True),
        ReturnToDeck(on_top=False),
    ),
    standing(
        "australia_directorate_of_manpower",
        "Australia Forms the Directorate of Manpower",
        RecruitInstead(at("australia")),
    ),
    status(
        "free_france",
        "Free France",
        INSTEAD_OF_PLAYING,
        Build(ARMY, at("western_europe")),
        FromHand(2),
    ),
    standing(
        "lord_linlithgow",
        "Lord Linlithgow Declares India to be at War",
        RecruitInstead(at("india")),
    ),
    scoring(
        "mackenzie_king",
        "Mackenzie King Drafts the National Resources Mobilization Act",
        also(
            If(Has(navies(YOU, at("north_atlantic"))), Score(1)),
            If(Has(armies(YOU, at("canada"))), Score(1)),
        ),
    ),
    status(
        "resistance",
        "Resistance",
        INSTEAD_OF_PLAYING,
        Battle(ARMY, at("western_europe", "italy")),
        FromHand(2),
    ),
    once_a_turn(
        status("the_royal_navy", "The Royal Navy", YouBattled(NAVY), Battle(NAVY), FromHand(2))
    ),
)
