"""Japan's Total War cards."""

from engine.ww2.card import RESPONSE
from engine.ww2.cards.making import economic, response, scoring
from engine.ww2.countries import ALLIES, ARMY, CHINA, NAVY, US, USSR
from engine.ww2.effects.control import ForEach, If, also, then, up_to
from engine.ww2.effects.economy import Mill, Score
from engine.ww2.effects.fighting import Battle, Eliminate, Save
from engine.ww2.effects.placing import Build, Recruit
from engine.ww2.parts import YOU
from engine.ww2.selectors import HERE, Has, armies, at, navies, next_to, within
from engine.ww2.total_war.cards.making import bolster, more_basics
from engine.ww2.total_war.costs import ShownFromHand
from engine.ww2.total_war.either import battle_on_land_or_sea
from engine.ww2.total_war.flying import Deploy
from engine.ww2.total_war.recovering import BuyBack
from engine.ww2.total_war.selectors import PACIFIC, AtSea, air_forces, beside, with_air_forces
from engine.ww2.total_war.triggers import Deployed, ShotDown
from engine.ww2.triggers import DRAW_START, PLAY_START, VICTORY_START, Battled, Built, YouBattled

_A_RESPONSE = ShownFromHand(RESPONSE)

ADDED = (
    *more_basics(navies=1, air_power=5),
    bolster("code_of_bushido", "Code of Bushido", Battled(armies(YOU)), Save(), _A_RESPONSE),
    bolster(
        "imperial_japanese_navy",
        "Imperial Japanese Navy",
        Built(navies(YOU)),
        Build(NAVY),
        _A_RESPONSE,
    ),
    bolster(
        "island_fortresses",
        "Island Fortresses",
        VICTORY_START,
        Recruit(ARMY, at("indonesia", "new_guinea", "iwo_jima", "philippines")),
        _A_RESPONSE,
    ),
    bolster(
        "mitsubishi_j8m",
        "Mitsubishi J8M",
        DRAW_START,
        Eliminate(air_forces(ALLIES, beside(air_forces(YOU)))),
    ),
    bolster(
        "nagumo",
        "Nagumo Commands the First Air Fleet",
        Deployed(air_forces(YOU, AtSea())),
        battle_on_land_or_sea(next_to(HERE)),
        _A_RESPONSE,
    ),
    bolster(
        "the_pacific_empire",
        "The Pacific Empire",
        VICTORY_START,
        ForEach(navies(YOU, PACIFIC), Score(1)),
    ),
    bolster(
        "tora",
        "Tora",
        ShotDown(air_forces(ALLIES, within(1, "central_pacific")), by_you=True),
        battle_on_land_or_sea(HERE),
        _A_RESPONSE,
    ),
    bolster("yamamoto", "Yamamoto aboard the Yamato", PLAY_START, Deploy(host=NAVY), _A_RESPONSE),
    economic(
        "bombing_of_chongqing",
        "Bombing of Chongqing",
        ForEach(air_forces(YOU, within(1, "szechuan")), also(Score(1), Mill(US, 2))),
    ),
    economic("fu_go_balloon_bombs", "Fu-Go Balloon Bombs", then(Score(1), BuyBack(3))),
    economic(
        "japanese_fleet_blockades_vladivostok",
        "Japanese Fleet Blockades Vladivostok",
        ForEach(with_air_forces(navies(YOU, at("sea_of_japan"))), also(Score(1), Mill(USSR, 1))),
    ),
    response("chinese_civil_war", "Chinese Civil War", PLAY_START, Eliminate(armies(CHINA))),
    response(
        "imperial_manchukuo_army", "Imperial Manchukuo Army", PLAY_START, Recruit(ARMY, at("china"))
    ),
    response(
        "japan_arms_indian_nationalists",
        "Japan Arms Indian Nationalists",
        YouBattled(ARMY, at("india")),
        Build(ARMY, at("india")),
    ),
    response("kantai_kessen", "Kantai Kessen", PLAY_START, Battle(NAVY)),
    response(
        "marco_polo_bridge_incident",
        "Marco Polo Bridge Incident",
        PLAY_START,
        Battle(ARMY, within(1, "china")),
    ),
    response(
        "snlf_paratroopers",
        "SNLF Paratroopers",
        Built(navies(YOU)),
        up_to(2, Battle(ARMY, next_to(HERE))),
    ),
    response(
        "submarine_support",
        "Submarines Support Fleet",
        Built(navies(YOU)),
        up_to(2, Battle(NAVY, next_to(HERE))),
    ),
    response("thailand", "Thailand", PLAY_START, Recruit(ARMY, at("southeast_asia"))),
    scoring(
        "absolute_national_defense_sphere",
        "Absolute National Defense Sphere",
        If(Has(navies(YOU), 3), Score(1)),
    ),
    scoring(
        "hokushin_ron", "Hokushin-ron", ForEach(armies(YOU, at("vladivostok", "siberia")), Score(1))
    ),
    scoring(
        "japanese_mandate",
        "Japanese Mandate for the South Seas Islands",
        If(Has(navies(YOU, at("central_pacific"))), Score(1)),
    ),
)
