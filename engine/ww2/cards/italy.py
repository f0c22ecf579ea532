"""Italy's cards."""

from engine.ww2.cards.making import (
    armament,
    basics,
    economic,
    event,
    history,
    response,
    scoring,
    status,
)
from engine.ww2.costs import FromDeck
from engine.ww2.countries import ALLIES, ARMY, AXIS, GERMANY, NAVY, UK, US, USSR
from engine.ww2.effects.control import ForEach, If, also, both, then
from engine.ww2.effects.economy import ChangeDiscards, Mill, Score
from engine.ww2.effects.fighting import Battle, Eliminate, EliminateIt, Shield
from engine.ww2.effects.other_cards import DiscardRandomResponse
from engine.ww2.effects.placing import Build, Recruit
from engine.ww2.effects.prelude import BuildForPreludeCard, GiveUpPreludeCards, MillPrelude
from engine.ww2.parts import YOU
from engine.ww2.selectors import HERE, Has, HasNo, Outside, armies, at, navies, pieces
from engine.ww2.triggers import (
    INSTEAD_OF_PLAYING,
    VICTORY_START,
    AboutToBeRemoved,
    Built,
    EconomicWarfareOnYou,
    Removed,
)

PRELUDE = (
    history(
        "anti_comintern_pact", "Anti-Comintern Pact", +1, also(MillPrelude((USSR,), 4), Score(1))
    ),
    history(
        "aviazione_legionaria", "Aviazione Legionaria", +1, also(MillPrelude(ALLIES, 2), Score(1))
    ),
    history(
        "america_first_committee",
        "America First Committee",
        -1,
        also(MillPrelude((US,), 1), Score(1)),
    ),
    history(
        "invasion_of_albania", "Invasion of Albania", +1, BuildForPreludeCard(ARMY, at("balkans"))
    ),
    history(
        "invasion_of_ethiopia", "Invasion of Ethiopia", +1, Eliminate(armies(ALLIES, at("africa")))
    ),
    history(
        "dodecanese_bases",
        "Dodecanese Bases",
        +1,
        BuildForPreludeCard(NAVY, at("mediterranean_sea")),
    ),
    history("spanish_coup", "Coup in Spain", 0, Score(1)),
    history(
        "march_to_the_oceans",
        "March to the Oceans",
        +1,
        ForEach(pieces(YOU, Outside(at("italy"))), Score(1)),
    ),
    history("italy_backs_franco", "Italy Backs Franco", +1, GiveUpPreludeCards(3, Score(1))),
    armament(
        "minelayers", "Minelayers", Built(navies(ALLIES, at("mediterranean_sea"))), EliminateIt()
    ),
    armament("fourth_shore", "The Fourth Shore", VICTORY_START, Recruit(ARMY, at("north_africa"))),
    armament("blackshirts", "Blackshirts", VICTORY_START, Build(ARMY, at("italy"))),
    armament(
        "royal_colonial_troops",
        "Royal Corps of Colonial Troops",
        VICTORY_START,
        Recruit(ARMY, at("africa")),
    ),
    armament(
        "romania_answers_bessarabia",
        "Romania Answers the Loss of Bessarabia",
        VICTORY_START,
        Eliminate(armies(ALLIES, at("balkans"))),
    ),
    armament(
        "vittorio_veneto_class",
        "Vittorio Veneto-class Battleships",
        VICTORY_START,
        Build(NAVY, at("mediterranean_sea")),
    ),
    armament(
        "iraqi_independence_movement",
        "Iraqi Independence Movement",
        VICTORY_START,
        Mill(UK, 4),
        needs=HasNo(armies(ALLIES, at("middle_east"))),
    ),
)

REGULAR = (
    *basics(armies=4, navies=3, land_battles=4, sea_battles=2),
    economic(
        "decima_flottiglia_mas",
        "Decima Flottiglia MAS (Frogmen)",
        also(Score(1), If(Has(navies(ALLIES, at("mediterranean_sea"))), Mill(UK, 1), Mill(UK, 2))),
    ),
    economic(
        "regia_marina",
        "Regia Marina Closes Shipping Lanes",
        ForEach(navies(YOU), also(Score(1), Mill(UK, 1))),
    ),
    event(
        "afrika_korps",
        "Afrika Korps",
        then(
            Recruit(ARMY, at("north_africa"), GERMANY),
            Recruit(NAVY, at("mediterranean_sea"), GERMANY),
        ),
    ),
    event("division_azul", "Division Azul", DiscardRandomResponse(USSR)),
    event(
        "german_aid_in_greece",
        "German Aid in Greece",
        then(Eliminate(armies(ALLIES, at("balkans"))), Recruit(ARMY, at("balkans"), GERMANY)),
    ),
    event(
        "italian_east_africa",
        "Italian East Africa",
        then(Build(ARMY, at("north_africa")), Build(NAVY, at("bay_of_bengal"))),
    ),
    event(
        "italy_attacks_communists",
        "Italy Attacks Communists",
        both(Build(ARMY, at("ukraine")), Build(ARMY, at("russia"))),
    ),
    event("plunder_it", "Plunder", ForEach(pieces(YOU, Outside(at("italy"))), Score(1))),
    response(
        "german_reinforcements_counterattack",
        "German Reinforcements Counterattack",
        Removed(armies(YOU, supplied=True)),
        Recruit(ARMY, HERE, GERMANY),
    ),
    response(
        "monte_cassino", "Monte Cassino", AboutToBeRemoved(armies(AXIS, at("italy"))), Shield()
    ),
    response(
        "romanian_reinforcements",
        "Romanian Reinforcements",
        Removed(armies(GERMANY, supplied=True)),
        Recruit(ARMY, HERE),
    ),
    response("skilled_pilots", "Skilled Pilots", EconomicWarfareOnYou(), ChangeDiscards(-5)),
    scoring(
        "anti_communist_sentiment",
        "Anti-Communist Sentiment",
        ForEach(armies(YOU, at("russia", "ukraine")), Score(1)),
    ),
    scoring("balkan_resources", "Balkan Resources", If(Has(armies(YOU, at("balkans"))), Score(1))),
    status("bravado", "Bravado", INSTEAD_OF_PLAYING, Battle(ARMY), FromDeck(2)),
    scoring(
        "impero_italiano",
        "Impero Italiano",
        ForEach(armies(AXIS, at("north_africa", "africa", "middle_east")), Score(1)),
    ),
    scoring("mare_nostrum", "Mare Nostrum", ForEach(navies(YOU), Score(1))),
)
