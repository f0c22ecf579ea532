"""Germany's cards."""

from engine.ww2.brackets import OrDeploy
from engine.ww2.card import ECONOMIC
from engine.ww2.cards.ersatz_goods import ThatStatusCost, UseDiscardedStatus, WhenAStatusCould
from engine.ww2.cards.making import (
    armament,
    basics,
    economic,
    event,
    history,
    once_a_turn,
    scoring,
    status,
)
from engine.ww2.costs import FromDeck
from engine.ww2.countries import ALLIES, ARMY, AXIS, ITALY, NAVY, UK, US, USSR
from engine.ww2.effects.control import ForEach, If, also, one_of, then, up_to
from engine.ww2.effects.deck import ReorderTop, StatusFromTop
from engine.ww2.effects.economy import ChangeDiscards, ForceDiscard, Mill, Score
from engine.ww2.effects.fighting import Battle, Eliminate, Shield
from engine.ww2.effects.placing import Build, RebuildEach, Recruit
from engine.ww2.effects.prelude import Arm, MillPrelude
from engine.ww2.parts import ATTACKER, PICKED, YOU, Pick
from engine.ww2.selectors import (
    HERE,
    Front,
    Has,
    Near,
    Outside,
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
    Battled,
    Built,
    EconomicWarfareOnYou,
    YouBattled,
    YouPlay,
)

PRELUDE = (
    history("anschluss", "Anschluss", +1, Recruit(ARMY, at("italy"))),
    history(
        "partition_of_czechoslovakia",
        "Partition of Czechoslovakia",
        +1,
        Recruit(ARMY, at("eastern_europe")),
    ),
    history("saar_plebiscite", "Saar Plebiscite", +1, ForEach(pieces(YOU), Score(1))),
    history(
        "rhineland_remilitarized", "Remilitarization of the Rhineland", +2, Arm(2, from_deck=True)
    ),
    history("naval_agreement_renounced", "Anglo-German Naval Agreement Renounced", +1, Build(NAVY)),
    history("condor_legion", "Condor Legion", +1, MillPrelude(ALLIES, 3)),
    history("kaiser_wilhelm_society", "Kaiser Wilhelm Society", +1, StatusFromTop(10)),
    history("truppenfuehrung", "Truppenführung", 0, Score(1), bracket=OrDeploy()),
    armament("flak_88", "88 mm Flak", Battled(armies(YOU)), ForceDiscard(ATTACKER, 3)),
    armament("bismarck_class", "Bismarck-class Battleships", VICTORY_START, Battle(NAVY)),
    armament(
        "freya_radar",
        "Freya Radar",
        TURN_START,
        also(Mill(UK, 4), Score(1)),
        needs=Has(pieces(YOU, Near(at("united_kingdom"), 2, with_centre=False)), 2),
    ),
    armament(
        "amerikabomber",
        "Amerikabomber",
        TURN_START,
        also(Mill(US, 3), Score(3)),
        needs=Has(pieces(YOU, within(1, "north_atlantic"))),
    ),
    armament("glider_assault", "Glider Assault", YouBattled(ARMY), Battle(ARMY, HERE)),
    armament(
        "peenemuende",
        "Peenemünde Rocket Works",
        TURN_START,
        also(Mill(UK, 3), Score(2)),
        needs=Has(armies(YOU, next_to("north_sea"))),
    ),
    armament("westwall", "Westwall", Battled(armies(YOU, at("germany"))), Shield()),
    armament(
        "slovakia_militarized",
        "Militarization of Slovakia",
        VICTORY_START,
        Build(ARMY, at("eastern_europe")),
    ),
    armament(
        "ersatz_goods",
        "Ersatz Goods",
        WhenAStatusCould(),
        UseDiscardedStatus(),
        last_cost=ThatStatusCost(),
    ),
    armament(
        "uranium_project",
        "Uranium Project",
        TURN_START,
        also(Mill(PICKED, 2), Score(3)),
        needs=Has(armies(YOU, at("scandinavia"), supplied=True)),
        pick=Pick(ALLIES),
    ),
    armament("achtung_panzer", "Achtung - Panzer!", VICTORY_START, Battle(ARMY)),
    armament("panzergrenadiers", "Panzergrenadiers", YouBattled(ARMY), Build(ARMY, HERE)),
)

REGULAR = (
    *basics(armies=6, navies=2, land_battles=7, sea_battles=2),
    economic(
        "submarines_enforce_blockade",
        "Submarines Enforce Blockade",
        ForEach(armies(YOU, next_to("north_sea")), also(Score(1), Mill(UK, 2))),
    ),
    economic(
        "submarines_lead_the_battle_of_the_atlantic",
        "Submarines Lead the Battle of the Atlantic",
        ForEach(navies(YOU), also(Score(1), Mill(UK, 2))),
    ),
    economic(
        "submarines_of_the_monsoon_group",
        "Submarines of the Monsoon Group",
        also(Mill(PICKED, 2), Score(2)),
        pick=Pick(ALLIES),
    ),
    economic(
        "submarines_prey_on_unprotected_shipping",
        "Submarines Prey on Unprotected Shipping",
        also(Score(1), If(Has(navies(ALLIES, at("north_sea"))), Mill(UK, 2), Mill(UK, 5))),
    ),
    economic(
        "submarines_raid_murmansk_convoy",
        "Submarines Raid Murmansk Convoy",
        ForEach(pieces(YOU, within(1, "scandinavia")), also(Score(1), Mill(USSR, 2))),
    ),
    economic(
        "v_weapons",
        "V-Weapons",
        If(Has(armies(YOU, at("western_europe"))), also(Score(3), Mill(UK, 1))),
    ),
    event("broad_front", "Broad Front", up_to(3, Battle(ARMY, Front(USSR)))),
    event(
        "forced_conscription", "Forced Conscription", up_to(2, Recruit(ARMY, within(1, "germany")))
    ),
    event(
        "guns_and_butter",
        "Guns and Butter",
        one_of(Build(ARMY), Build(NAVY), Battle(ARMY), Battle(NAVY)),
    ),
    event(
        "military_dictatorships_in_the_balkans",
        "Military Dictatorships in the Balkans",
        then(Recruit(ARMY, at("balkans"), ITALY), Eliminate(armies(ALLIES, at("ukraine")))),
    ),
    event("plunder_de", "Plunder", ForEach(pieces(YOU, Outside(at("germany"))), Score(1))),
    event("the_autobahn", "The Autobahn", RebuildEach((ARMY,))),
    scoring(
        "abundant_resources",
        "Abundant Resources",
        ForEach(armies(YOU, at("ukraine", "kazakhstan", "russia")), Score(1)),
    ),
    once_a_turn(
        status(
            "atlantic_wall",
            "Atlantic Wall",
            Battled(armies(AXIS, at("western_europe"))),
            Mill(ATTACKER, 3),
            automatic=True,
        )
    ),
    once_a_turn(
        status(
            "bias_for_action",
            "Bias for Action",
            Built(armies(YOU)),
            Battle(ARMY, next_to(HERE)),
            FromDeck(1),
        )
    ),
    once_a_turn(
        status("blitzkrieg", "Blitzkrieg", YouBattled(ARMY), Build(ARMY, HERE), FromDeck(1))
    ),
    status("conscription", "Conscription", INSTEAD_OF_PLAYING, Build(ARMY), FromDeck(2)),
    once_a_turn(
        status(
            "dive_bombers",
            "Dive Bombers",
            YouBattled(ARMY),
            Battle(ARMY, within(1, HERE)),
            FromDeck(1),
        )
    ),
    status(
        "jet_fighters", "Jet Fighters", EconomicWarfareOnYou(), ChangeDiscards(-3), automatic=True
    ),
    once_a_turn(status("superior_planning", "Superior Planning", TURN_START, ReorderTop(4))),
    scoring(
        "swedish_iron_ore",
        "Swedish Iron Ore",
        also(
            If(Has(navies(YOU, at("baltic_sea"))), Score(1)),
            If(Has(armies(YOU, at("scandinavia"))), Score(1)),
        ),
    ),
    once_a_turn(
        status(
            "synthetic_fuel",
            "Synthetic Fuel",
            Built(armies(YOU)),
            Build(ARMY, next_to(HERE)),
            FromDeck(2),
        )
    ),
    once_a_turn(
        status("volksturm", "Volksturm", TURN_START, Recruit(ARMY, at("germany")), FromDeck(1))
    ),
    status(
        "wolf_packs",
        "Wolf Packs",
        YouPlay((ECONOMIC,), titled="Submarines"),
        If(Has(armies(YOU, at("scandinavia"))), ChangeDiscards(3), ChangeDiscards(2)),
        automatic=True,
    ),
)
