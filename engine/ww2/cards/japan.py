"""Japan's cards."""

from engine.ww2.brackets import OrDeploy
from engine.ww2.cards.making import (
    armament,
    basics,
    economic,
    face_up,
    history,
    response,
    scoring,
)
from engine.ww2.countries import ALLIES, ARMY, AXIS, NAVY, UK, US, USSR
from engine.ww2.effects.control import ForEach, If, also, one_of, then, up_to
from engine.ww2.effects.deck import Draw, LayFromHand, PutUnderDeck
from engine.ww2.effects.economy import Mill, Score
from engine.ww2.effects.fighting import Battle, Eliminate, EliminateIt, Save, Shield
from engine.ww2.effects.placing import Build, Recruit
from engine.ww2.effects.prelude import MillPrelude
from engine.ww2.effects.supply import SuppliedThisTurn
from engine.ww2.parts import YOU
from engine.ww2.selectors import (
    HERE,
    Has,
    HasNo,
    NeverBattled,
    armies,
    at,
    navies,
    next_to,
    pieces,
    within,
)
from engine.ww2.triggers import (
    ANY_TIME,
    TURN_START,
    VICTORY_START,
    AboutToBeRemoved,
    Battled,
    Built,
    YouBattled,
)

PRELUDE = (
    history(
        "imperial_army_air_service",
        "Imperial Army Air Service",
        0,
        Score(1),
        bracket=OrDeploy(with_army_only=True),
    ),
    history(
        "gandhi_non_cooperation", "Gandhi's Non-cooperation Movement", 0, MillPrelude((UK,), 5)
    ),
    history(
        "black_dragon_society",
        "Black Dragon Society",
        +1,
        LayFromHand(if_laid=Draw(1, in_prelude=True)),
    ),
    history(
        "mukden_incident",
        "Mukden Incident",
        +2,
        one_of(Eliminate(armies(ALLIES, at("china"))), Recruit(ARMY, at("china"))),
    ),
    face_up(
        "soviet_neutrality_pact",
        "Neutrality Pact with the Soviet Union",
        -1,
        Battled(pieces(YOU), by=USSR),
        If(NeverBattled(USSR), Score(2)),
    ),
    history(
        "washington_treaty_renounced",
        "Washington Naval Treaty Renounced",
        +1,
        Recruit(NAVY, at("sea_of_japan", "north_pacific", "central_pacific")),
    ),
    history("tientsin_incident", "Tientsin Incident", +1, also(MillPrelude((UK, US), 2), Score(1))),
    history(
        "amau_doctrine",
        "Amau Doctrine",
        +1,
        ForEach(pieces(YOU, within(1, "sea_of_japan")), Score(1)),
    ),
    history("league_of_blood", "League of Blood", 0, PutUnderDeck(and_redraw=True)),
    armament(
        "aleutians_seized",
        "Aleutians Seized",
        VICTORY_START,
        Score(4),
        needs=Has(navies(YOU, at("north_pacific"))),
    ),
    armament(
        "pearl_harbor_seized",
        "Pearl Harbor Seized",
        VICTORY_START,
        Score(4),
        needs=Has(armies(YOU, at("hawaii"))),
    ),
    armament("carrier_akagi", "Aircraft Carrier Akagi", VICTORY_START, Build(NAVY)),
    armament(
        "jungle_warfare", "Jungle Warfare", Battled(pieces(AXIS, next_to("sea_of_japan"))), Save()
    ),
    armament(
        "imperial_navy_air_service",
        "Imperial Navy Air Service",
        YouBattled(NAVY),
        Battle(NAVY, within(1, HERE)),
    ),
    armament(
        "national_mobilization_law", "National Mobilization Law", VICTORY_START, LayFromHand()
    ),
    armament(
        "hainan_operation",
        "Hainan Island Operation",
        Built(armies(ALLIES, at("china")), or_recruited=True),
        EliminateIt(),
    ),
    armament("combined_fleet", "Combined Fleet", Built(navies(YOU)), Battle(NAVY, next_to(HERE))),
    armament(
        "pacific_islands_reinforced",
        "Pacific Islands Reinforced",
        VICTORY_START,
        Recruit(ARMY, at("iwo_jima", "new_guinea")),
    ),
)

REGULAR = (
    *basics(armies=4, navies=6, land_battles=3, sea_battles=4),
    economic(
        "indian_ocean_patrols",
        "Indian Ocean Patrols",
        ForEach(navies(YOU, within(1, "bay_of_bengal")), also(Score(2), Mill(UK, 2))),
    ),
    economic(
        "submarines_support_pacific_islands",
        "Submarines Support Pacific Islands",
        ForEach(navies(YOU, within(1, "east_pacific")), also(Score(2), Mill(US, 2))),
    ),
    response("banzai_charge", "Banzai Charge", YouBattled(ARMY), Battle(ARMY, within(1, HERE))),
    response(
        "battleship_repair",
        "Battleship Repair",
        AboutToBeRemoved(navies(YOU, supplied=True)),
        Shield(),
    ),
    response(
        "china_offensive",
        "China Offensive",
        YouBattled(ARMY, within(1, "china")),
        then(Build(ARMY, HERE), Battle(ARMY, within(1, "china"))),
    ),
    response(
        "destroyer_transport",
        "Destroyer Transport",
        YouBattled(NAVY),
        up_to(2, Build(ARMY, next_to(HERE))),
    ),
    response(
        "fall_of_singapore",
        "Fall of Singapore",
        YouBattled(ARMY, at("southeast_asia")),
        then(Battle(NAVY, at("south_china_sea")), Recruit(ARMY, at("southeast_asia"))),
    ),
    response(
        "kamikaze",
        "Kamikaze",
        Built(navies(ALLIES)),
        EliminateIt("that navy"),
        needs=Has(pieces(YOU, next_to(HERE))),
    ),
    response(
        "kwantung_army",
        "Kwantung Army",
        AboutToBeRemoved(
            armies(YOU, at("china", "szechuan", "mongolia", "vladivostok"), supplied=True)
        ),
        Shield(),
    ),
    response("mobile_force", "Mobile Force", TURN_START, Recruit(NAVY, within(1, "north_pacific"))),
    response(
        "special_naval_landing_forces",
        "Special Naval Landing Forces",
        Built(navies(YOU)),
        up_to(2, Build(ARMY, next_to(HERE))),
    ),
    response(
        "surprise_attack", "Surprise Attack", YouBattled(NAVY), then(Battle(NAVY), Battle(ARMY))
    ),
    response("truk", "Truk", ANY_TIME, SuppliedThisTurn(within(1, "central_pacific"))),
    scoring(
        "forward_bases",
        "Forward Bases",
        If(Has(armies(YOU, at("hawaii", "pacific_northwest", "new_zealand"))), Score(2)),
    ),
    scoring(
        "co_prosperity_sphere",
        "Greater East Asia Co-prosperity Sphere",
        ForEach(armies(YOU, at("indonesia", "new_guinea", "southeast_asia")), Score(1)),
    ),
    scoring(
        "imperial_designs",
        "Imperial Designs",
        If(Has(armies(YOU, at("iwo_jima", "philippines"))), Score(1)),
    ),
    scoring(
        "unimpeded_merchant_shipping",
        "Unimpeded Merchant Shipping",
        If(HasNo(armies(ALLIES, at("hawaii"))), Score(1)),
    ),
)
