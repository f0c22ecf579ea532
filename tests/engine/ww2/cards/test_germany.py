from tests.engine.ww2.cards.examples import applies, each, never, plays, uses
from tests.engine.ww2.games import war

# fmt: off
EAST = "DE germany eastern_europe; SU moscow ukraine"
ATTACK = "play land_battle, space ukraine"
WEST = "DE germany western_europe; UK united_kingdom north_sea"
MONSOON = "play submarines_of_the_monsoon_group, country us"


@each(
    plays("build_army", "", "only balkans eastern_europe western_europe italy germany",
          "DE builds balkans"),
    plays("build_navy", WEST, "only baltic_sea mediterranean_sea", "DE builds baltic_sea"),
    plays("land_battle", f"{EAST}; IT italy", "only ukraine russia balkans western_europe",
          "DE battles ukraine, SU loses ukraine"),
    plays("sea_battle", WEST, "only north_sea baltic_sea mediterranean_sea",
          "DE battles north_sea, UK loses north_sea"),
)
def test_basic_cards(example):
    example.check()


@each(
    plays("submarines_enforce_blockade", "DE germany western_europe scandinavia north_atlantic", "",
          "axis +2, UK deck -4"),
    plays("submarines_enforce_blockade", "", "", ""),
    plays("submarines_lead_the_battle_of_the_atlantic", "DE germany baltic_sea black_sea", "",
          "axis +2, UK deck -4"),
    plays("submarines_lead_the_battle_of_the_atlantic", "DE germany; IT black_sea", "", ""),
    plays("submarines_of_the_monsoon_group", "", "only us uk ussr", "axis +2, US deck -2"),
    plays("submarines_prey_on_unprotected_shipping", "", "", "axis +1, UK deck -5"),
    plays("submarines_prey_on_unprotected_shipping", "US north_sea", "", "axis +1, UK deck -2"),
    plays("submarines_raid_murmansk_convoy", "DE germany baltic_sea scandinavia russia", "",
          "axis +3, SU deck -6"),
    plays("submarines_raid_murmansk_convoy", "", "", ""),
    plays("v_weapons", WEST, "", "axis +3, UK deck -1"),
    plays("v_weapons", "DE germany; IT western_europe", "", ""),
)
def test_economic_warfare(example):
    example.check()


@each(
    plays("broad_front", f"{EAST} russia balkans; UK western_europe",
          "only ukraine russia balkans, only russia ukraine balkans, space balkans",
          "DE battles ukraine, SU loses ukraine, DE battles russia, SU loses russia, "
          "DE battles balkans, SU loses balkans"),
    plays("broad_front", f"{EAST}; UK ukraine", "only ukraine, country uk, only ukraine, skip",
          "DE battles ukraine, UK loses ukraine, DE battles ukraine, SU loses ukraine"),
    plays("broad_front", "DE germany baltic_sea; SU russia", "", ""),
    plays("forced_conscription", "UK western_europe",
          "only balkans eastern_europe italy germany, space italy",
          "DE recruits balkans, DE recruits italy"),
    plays("guns_and_butter", "", "only build_army build_navy land_battle sea_battle, space balkans",
          "DE builds balkans"),
    plays("guns_and_butter", "", "choose build_navy, only baltic_sea", "DE builds baltic_sea"),
    plays("guns_and_butter", EAST, "choose land_battle, space ukraine",
          "DE battles ukraine, SU loses ukraine"),
    plays("guns_and_butter", WEST, "choose sea_battle, space north_sea",
          "DE battles north_sea, UK loses north_sea"),
    plays("military_dictatorships_in_the_balkans", EAST, "only balkans, only ukraine",
          "IT recruits balkans, SU loses ukraine"),
    plays("military_dictatorships_in_the_balkans", "UK balkans ukraine", "only ukraine",
          "UK loses ukraine"),
    plays("plunder_de", "DE germany baltic_sea africa; IT balkans", "", "axis +2"),
    plays("the_autobahn", "DE germany balkans baltic_sea",
          "only balkans germany, space italy, done",
          "DE takes balkans, DE builds italy"),
)
def test_events(example):
    example.check()


@each(
    applies("abundant_resources", "DE ukraine kazakhstan russia moscow", "", "axis +3"),
    never("abundant_resources", "DE germany; IT ukraine"),
    applies("atlantic_wall", "IT western_europe; UK united_kingdom north_sea",
            "UK: play land_battle, space western_europe",
            "UK battles western_europe, IT loses western_europe, UK deck -3"),
    applies("atlantic_wall", "DE western_europe; IT western_europe; SU italy",
            "SU: play land_battle, space western_europe, country italy, "
            "use stavka_forms_artillery_corps, space western_europe",
            "SU battles western_europe, IT loses western_europe, SU battles western_europe, "
            "DE loses western_europe, SU deck -3, SU hand -1",
            table="stavka_forms_artillery_corps"),
    never("atlantic_wall", "UK united_kingdom north_sea",
          "UK: play land_battle, space western_europe"),
    uses("bias_for_action", "DE germany; SU ukraine", "play build_army, space eastern_europe",
         "only ukraine russia balkans", "DE battles ukraine, SU loses ukraine, DE deck -1"),
    never("bias_for_action", "", "play build_navy"),
    never("bias_for_action", "", "play forced_conscription, space balkans"),
    uses("blitzkrieg", EAST, ATTACK, "only ukraine", "DE builds ukraine, DE deck -1"),
    never("blitzkrieg", "DE germany; IT italy", "IT: play land_battle, space balkans"),
    uses("conscription", "", "", "space balkans", "DE builds balkans, DE deck -2"),
    never("conscription", "UK germany"),
    uses("dive_bombers", f"{EAST} russia", ATTACK, "only russia ukraine balkans",
         "DE battles russia, SU loses russia, DE deck -1"),
    never("dive_bombers", WEST, "play sea_battle, space north_sea"),
    applies("jet_fighters", "", "UK: play bomber_command, country germany", "DE deck -1"),
    applies("jet_fighters", "", "UK: play malta_submarines", "IT deck -2"),
    never("jet_fighters", "", "UK: play bomber_command, country italy"),
    uses("superior_planning", "", "", "done", ""),
    never("superior_planning", "", DE={"deck": 1}),
    applies("swedish_iron_ore", "DE germany baltic_sea scandinavia", "", "axis +2"),
    applies("swedish_iron_ore", "DE germany baltic_sea", "", "axis +1"),
    applies("swedish_iron_ore", "DE ukraine russia scandinavia", "", "axis +1"),
    never("swedish_iron_ore", ""),
    uses("synthetic_fuel", "DE germany", "play build_army, space eastern_europe",
         "only russia ukraine balkans germany", "DE builds russia, DE deck -2"),
    never("synthetic_fuel", "", "IT: play build_army, space balkans"),
    uses("volksturm", "DE balkans", "", "only germany", "DE recruits germany, DE deck -1"),
    never("volksturm", "DE germany"),
    never("volksturm", "SU germany"),
    applies("wolf_packs", "", MONSOON, "axis +2, US deck -4"),
    applies("wolf_packs", "DE scandinavia", MONSOON, "axis +2, US deck -5"),
    applies("wolf_packs", "DE baltic_sea black_sea",
            "play submarines_lead_the_battle_of_the_atlantic", "axis +2, UK deck -6"),
    never("wolf_packs", "", "play submarines_enforce_blockade"),
    never("wolf_packs", WEST, "play v_weapons"),
    never("wolf_packs", "JP east_pacific", "JP: play submarines_support_pacific_islands"),
)
def test_statuses(example):
    example.check()
# fmt: on


def test_superior_planning_reorders_the_top_four_cards():
    deck = ["v_weapons", "blitzkrieg", "broad_front", "wolf_packs", "volksturm"]
    game = war("DE", table="superior_planning", DE={"deck": deck})

    game.take("use superior_planning, only wolf_packs v_weapons blitzkrieg broad_front")
    game.take("top broad_front, done")

    assert game["DE"].secrets.deck_top == ("wolf_packs", "broad_front", "v_weapons", "blitzkrieg")
    assert "wolf_packs" in game.go_to("UK")["DE"].secrets.hand


def test_broad_front_is_fixed_before_volksturm_recruits():
    """C7"""
    game = war("DE", "SU eastern_europe", hand="broad_front", table="volksturm")

    game.take("use volksturm, space germany, play broad_front")

    assert game.at_end_of_turn
    assert game["SU"].armies == ("eastern_europe",)
