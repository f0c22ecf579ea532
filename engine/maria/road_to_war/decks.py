"""The four Prelude decks. They are our own design, tuned by games between bots."""

from engine.maria.politics.instructions import GainsTroops, Shift
from engine.maria.politics.tracks import ITALY_TRACK, RUSSIA_TRACK, SAXONY_TRACK
from engine.maria.powers import AUSTRIA, BAVARIA, FRANCE, PRAGMATIC, PRUSSIA
from engine.maria.road_to_war.card import Armament, FaceUp, History, PreludeCard
from engine.maria.road_to_war.conditions import FirstBlow, SaxonyLeaves, SilesiaIsWon
from engine.maria.road_to_war.effects import Draws, LosesCard, Marches, ShiftOr, Swaps
from engine.maria.road_to_war.uses.battle import Rearguard, Strike
from engine.maria.road_to_war.uses.bidding import Envoy
from engine.maria.road_to_war.uses.movement import Forage, Haste, Levy, Wagons

_PRUSSIA_DECK = (
    History(
        "soldier_kings_treasure",
        "The Soldier King's Treasure",
        PRUSSIA,
        0,
        (Draws(PRUSSIA, 1), Swaps(PRUSSIA, 1)),
    ),
    History("anti_machiavel", "Anti-Machiavel", PRUSSIA, -1, (Swaps(PRUSSIA, 3),)),
    History("herstal_affair", "The Herstal Affair", PRUSSIA, 1, (GainsTroops(PRUSSIA, 1),)),
    History(
        "muennich", "An Understanding with Münnich", PRUSSIA, 0, (Shift(RUSSIA_TRACK, "left", 1),)
    ),
    History("rheinsberg", "Council at Rheinsberg", PRUSSIA, 2, (Marches(PRUSSIA, 2),)),
    History(
        "gotters_ultimatum",
        "Gotter's Ultimatum",
        PRUSSIA,
        3,
        (LosesCard(AUSTRIA), Marches(PRUSSIA, 1)),
    ),
    FaceUp("door_left_open", "A Door Left Open", PRUSSIA, -1, SilesiaIsWon(), 3),
    Armament("iron_ramrods", "Iron Ramrods", PRUSSIA, 0, Strike(8)),
    Armament("cadenced_step", "Cadenced Step", PRUSSIA, 0, Haste(2)),
    Armament("canton_system", "The Canton System", PRUSSIA, 0, Levy(2)),
    Armament("field_bakeries", "Field Bakeries", PRUSSIA, 0, Forage(2)),
    Armament("schwerin_rallies", "Schwerin Rallies the Foot", PRUSSIA, 0, Rearguard(2)),
)
_AUSTRIA_DECK = (
    History("pragmatic_sanction", "The Pragmatic Sanction", AUSTRIA, -1, (Swaps(AUSTRIA, 2),)),
    History(
        "co_regent",
        "Francis Stephen, Co-Regent",
        AUSTRIA,
        -1,
        (ShiftOr(Shift(ITALY_TRACK, "right", 1), Draws(AUSTRIA, 1)),),
    ),
    History("neipperg_released", "Neipperg Released", AUSTRIA, 0, (Marches(AUSTRIA, 2),)),
    History("bartenstein", "Bartenstein Stands Firm", AUSTRIA, 2, (Draws(AUSTRIA, 2),)),
    History(
        "heir_is_born", "An Heir Is Born", AUSTRIA, 2, (GainsTroops(AUSTRIA, 1), Draws(AUSTRIA, 1))
    ),
    History(
        "st_petersburg",
        "Appeal to St Petersburg",
        AUSTRIA,
        0,
        (Shift(RUSSIA_TRACK, "right", 1), Swaps(AUSTRIA, 1)),
    ),
    FaceUp("overtures_to_dresden", "Overtures to Dresden", AUSTRIA, 0, SaxonyLeaves(), 3),
    Armament("roemers_cuirassiers", "Römer's Cuirassiers", AUSTRIA, 0, Strike(8)),
    Armament("hungarian_insurrection", "The Hungarian Insurrection", AUSTRIA, 0, Levy(2)),
    Armament("trencks_pandours", "Trenck's Pandours", AUSTRIA, 0, Rearguard(2)),
    Armament("danube_barges", "Danube Barges", AUSTRIA, 0, Wagons()),
    Armament("aulic_chancery", "The Aulic Chancery", AUSTRIA, 0, Envoy()),
)
_FRANCE_DECK = (
    History("fleury_hesitates", "Fleury Hesitates", FRANCE, -2, (Draws(FRANCE, 2),)),
    History(
        "belle_isles_embassy",
        "Belle-Isle's Embassy",
        FRANCE,
        1,
        (Shift(SAXONY_TRACK, "left", 1), Swaps(FRANCE, 2)),
    ),
    History(
        "bavarian_claim",
        "The Bavarian Claim",
        FRANCE,
        2,
        (GainsTroops(BAVARIA, 1), Swaps(FRANCE, 1)),
    ),
    History(
        "spanish_ambitions",
        "Spanish Ambitions",
        FRANCE,
        1,
        (Shift(ITALY_TRACK, "left", 1), Swaps(FRANCE, 1)),
    ),
    History(
        "swedish_hats",
        "Gold for the Swedish Hats",
        FRANCE,
        1,
        (ShiftOr(Shift(RUSSIA_TRACK, "left", 1), Draws(FRANCE, 1)),),
    ),
    History("across_the_rhine", "Across the Rhine", FRANCE, 2, (Marches(FRANCE, 3),)),
    FaceUp("auxiliaries_only", "Auxiliaries Only", FRANCE, 0, FirstBlow(PRAGMATIC, FRANCE), 3),
    Armament("maison_du_roi", "Maison du Roi", FRANCE, 0, Strike(8)),
    Armament("provincial_militia", "Provincial Militia", FRANCE, 0, Levy(2)),
    Armament("paris_brothers", "The Pâris Brothers", FRANCE, 0, Wagons()),
    Armament("kings_roads", "The King's Roads", FRANCE, 0, Haste(2)),
    Armament("louis_dor", "Louis d'Or", FRANCE, 0, Envoy()),
)
_PRAGMATIC_DECK = (
    History("walpole", "Walpole Counsels Peace", PRAGMATIC, -2, (Swaps(PRAGMATIC, 3),)),
    History(
        "robinson_mediates",
        "Robinson Mediates",
        PRAGMATIC,
        -1,
        (Swaps(PRAGMATIC, 2), LosesCard(FRANCE)),
    ),
    History(
        "parliament_votes",
        "Parliament Votes a Subsidy",
        PRAGMATIC,
        1,
        (Draws(AUSTRIA, 1), Draws(PRAGMATIC, 2)),
    ),
    History(
        "hessians_and_danes",
        "Hessians and Danes",
        PRAGMATIC,
        1,
        (GainsTroops(PRAGMATIC, 1), Marches(PRAGMATIC, 1)),
    ),
    History(
        "mediterranean_fleet",
        "The Mediterranean Fleet",
        PRAGMATIC,
        1,
        (Shift(ITALY_TRACK, "right", 1), Draws(PRAGMATIC, 1), LosesCard(FRANCE)),
    ),
    History(
        "barrier_garrisons",
        "The Barrier Garrisons",
        PRAGMATIC,
        2,
        (GainsTroops(PRAGMATIC, 1), Swaps(PRAGMATIC, 1)),
    ),
    FaceUp(
        "hanovers_neutrality",
        "Hanover's Neutrality",
        PRAGMATIC,
        -1,
        FirstBlow(FRANCE, PRAGMATIC),
        3,
    ),
    Armament("platoon_fire", "Platoon Fire", PRAGMATIC, 0, Strike(8)),
    Armament("dutch_canals", "Dutch Canals", PRAGMATIC, 0, Haste(3)),
    Armament("bills_on_amsterdam", "Bills on Amsterdam", PRAGMATIC, 0, Forage(2)),
    Armament("hanoverian_foot", "Hanoverian Foot", PRAGMATIC, 0, Rearguard(2)),
    Armament("secret_service_money", "Secret Service Money", PRAGMATIC, 0, Envoy()),
)

DECKS: tuple[tuple[PreludeCard, ...], ...] = (
    _PRUSSIA_DECK,
    _AUSTRIA_DECK,
    _FRANCE_DECK,
    _PRAGMATIC_DECK,
)
"""In the order of play."""
CARDS = {card.id: card for deck in DECKS for card in deck}
