"""The Soviet Union's cards."""

from engine.ww2.brackets import AlsoFor
from engine.ww2.card import BASIC
from engine.ww2.cards.making import (
    armament,
    basics,
    event,
    face_up,
    history,
    once_a_turn,
    response,
    standing,
    status,
)
from engine.ww2.costs import AnArmy, FromHand
from engine.ww2.countries import ARMY, AXIS, CHINA, GERMANY, ITALY, JAPAN, UK, USSR
from engine.ww2.effects.control import If, both, one_of, then, up_to
from engine.ww2.effects.deck import Draw, LayFromHand
from engine.ww2.effects.economy import Score
from engine.ww2.effects.fighting import Battle, Eliminate, EliminateIt, Shield
from engine.ww2.effects.other_cards import PlayFromDiscards, ReturnToDeck
from engine.ww2.effects.placing import Build, RebuildEach, Recruit
from engine.ww2.effects.prelude import GiveUpPreludeCards, MillPrelude, PlayPreludeTop
from engine.ww2.effects.supply import AlwaysSupplied, StrikeOff
from engine.ww2.parts import YOU
from engine.ww2.selectors import (
    HERE,
    Has,
    NeverBattled,
    armies,
    at,
    navies,
    next_to,
    pieces,
    within,
)
from engine.ww2.triggers import (
    INSTEAD_OF_PLAYING,
    TURN_START,
    VICTORY_START,
    AboutToBeRemoved,
    Battled,
    Built,
    Removed,
    YouBattled,
    YouPlay,
)

PRELUDE = (
    history("great_purge", "The Great Purge", -1, GiveUpPreludeCards(3, Score(1))),
    history(
        "popular_front",
        "Popular Front against Fascism",
        +1,
        then(MillPrelude((YOU,), 1), PlayPreludeTop(), Score(1)),
    ),
    face_up(
        "japanese_soviet_pact",
        "Japanese-Soviet Non-aggression Pact",
        -1,
        Battled(pieces(YOU), by=JAPAN),
        If(NeverBattled(JAPAN), Score(4)),
    ),
    face_up(
        "molotov_ribbentrop_pact",
        "Molotov-Ribbentrop Pact",
        -1,
        Battled(pieces(YOU), by=GERMANY),
        If(NeverBattled(GERMANY), Score(4)),
    ),
    history(
        "aid_to_spanish_republic",
        "Aid to the Spanish Republic",
        +1,
        GiveUpPreludeCards(3, MillPrelude((ITALY,), 1)),
    ),
    history(
        "baltic_states_annexed", "Annexation of the Baltic States", +1, Recruit(ARMY, at("russia"))
    ),
    history("five_year_plan", "Five-Year Plan", 0, Recruit(ARMY, next_to("moscow"))),
    history(
        "socialism_in_one_country",
        "Socialism in One Country",
        0,
        LayFromHand(if_laid=Draw(1, in_prelude=True)),
    ),
    history(
        "long_march",
        "The Long March",
        0,
        Recruit(ARMY, at("china", "szechuan"), only_if_empty=True),
        bracket=AlsoFor(CHINA),
    ),
    armament("t_34", "T-34", YouBattled(ARMY), Build(ARMY, HERE), AnArmy()),
    armament(
        "deep_battle",
        "Deep Battle Doctrine",
        Removed(armies(YOU), by_battle=True),
        Build(ARMY, HERE),
        AnArmy(),
    ),
    armament(
        "winter_war",
        "Winter War",
        VICTORY_START,
        one_of(Battle(ARMY, at("scandinavia")), Build(ARMY, at("scandinavia"))),
    ),
    armament(
        "red_navy_defends_ports",
        "Red Navy Defends the Ports",
        Battled(armies(YOU)),
        Shield("the army"),
        needs=Has(navies(YOU, next_to(HERE))),
    ),
    armament("bm_13_katyusha", "BM-13 Katyusha", YouBattled(ARMY), Battle(ARMY, HERE)),
    armament("lake_khasan", "Battle of Lake Khasan", Battled(armies(YOU), by=JAPAN), Shield()),
    armament(
        "sorge_warns_kremlin",
        "Richard Sorge Warns the Kremlin",
        Battled(pieces(YOU), by=GERMANY, afterwards=True),
        Recruit(ARMY, within(1, "moscow")),
        needs=NeverBattled(GERMANY),
    ),
    armament(
        "sheng_shicai", "Support for Sheng Shicai", VICTORY_START, Recruit(ARMY, at("kazakhstan"))
    ),
)

REGULAR = (
    *basics(armies=8, navies=1, land_battles=6, sea_battles=2),
    event(
        "general_winter", "General Winter", up_to(2, Eliminate(armies(AXIS, within(1, "moscow"))))
    ),
    event(
        "german_soviet_treaty",
        "German-Soviet Treaty of Friendship, Cooperation, and Demarcation",
        both(Recruit(ARMY, at("russia")), Recruit(ARMY, at("eastern_europe"))),
    ),
    event("mao_tse_tung", "Mao Tse-tung", Eliminate(armies(AXIS, at("china", "szechuan")))),
    event(
        "titos_partisans",
        "Tito's Partisans",
        then(Eliminate(armies(AXIS, at("balkans"))), Recruit(ARMY, at("balkans"), (USSR, UK))),
    ),
    event("trans_siberian_railroad", "Trans-Siberian Railroad", RebuildEach((ARMY,))),
    event(
        "vasilevsky",
        "Vasilevsky Takes Command in the Far East",
        then(Recruit(ARMY, at("vladivostok")), Battle(ARMY, at("china"))),
    ),
    response(
        "defense_of_the_motherland",
        "Defense of the Motherland",
        TURN_START,
        then(Recruit(ARMY, within(1, "moscow")), Eliminate(armies(AXIS, at("moscow")))),
    ),
    response("leningrad", "Leningrad", AboutToBeRemoved(armies(YOU, at("russia"))), Shield()),
    response("moscow_response", "Moscow", AboutToBeRemoved(armies(YOU, at("moscow"))), Shield()),
    response("rasputitsa", "Rasputitsa", Built(armies(AXIS, within(1, "moscow"))), EliminateIt()),
    response("stalingrad", "Stalingrad", AboutToBeRemoved(armies(YOU, at("ukraine"))), Shield()),
    once_a_turn(
        status(
            "frontal_assault",
            "Frontal Assault",
            YouBattled(ARMY),
            Battle(ARMY, within(1, HERE)),
            FromHand(2),
        )
    ),
    status("guards", "Guards", INSTEAD_OF_PLAYING, PlayFromDiscards("Build Army"), FromHand(2)),
    standing("scorched_earth", "Scorched Earth", StrikeOff(at("ukraine"), AXIS)),
    standing(
        "shverniks_evacuation_council", "Shvernik's Evacuation Council", AlwaysSupplied((USSR,))
    ),
    once_a_turn(
        status(
            "stavka_forms_artillery_corps",
            "Stavka Forms Artillery Corps",
            YouBattled(ARMY),
            Battle(ARMY, HERE),
            FromHand(1),
        )
    ),
    status(
        "women_conscripts",
        "Women Conscripts",
        YouPlay((BASIC,), titled="Build Army", as_play_step_card=True),
        ReturnToDeck(on_top=True),
    ),
)
