from tests.engine.ww2.cards.examples import applies, each, never, plays, uses
from tests.engine.ww2.games import war

# fmt: off
CHANNEL = "UK united_kingdom north_sea; DE germany western_europe"
SINK = "DE: play sea_battle, space north_sea"
FLEETS = "DE mediterranean_sea; IT mediterranean_sea"
DUNKIRK = "DE: play land_battle, space western_europe"


@each(
    plays("bomber_command", "", "only italy germany", "IT deck -4"),
    plays("malta_submarines", "JP mediterranean_sea", "", "DE deck -2, IT deck -2"),
    plays("malta_submarines", FLEETS, "only eliminate discard, choose discard",
          "DE loses mediterranean_sea, IT deck -2"),
    plays("dutch_east_indies", "",
          "only new_guinea indonesia, only indonesia, only south_china_sea",
          "UK recruits new_guinea, UK recruits indonesia, UK recruits south_china_sea"),
    plays("dutch_east_indies", "JP indonesia south_china_sea", "only new_guinea",
          "UK recruits new_guinea"),
    plays("general_smuts", "", "only bay_of_bengal southern_ocean africa, only africa",
          "UK recruits bay_of_bengal, UK recruits africa"),
    plays("increased_commonwealth_support", "", "only canada india australia",
          "UK recruits canada"),
    plays("king_peter", "IT balkans", "only balkans, only balkans",
          "IT loses balkans, UK recruits balkans"),
    plays("king_peter", "IT balkans; DE balkans", "only balkans, only germany italy",
          "DE loses balkans"),
    plays("ledo_and_burma_roads", "UK india; JP china", "only southeast_asia, only china szechuan",
          "UK builds southeast_asia, UK battles china, JP loses china"),
    plays("ledo_and_burma_roads", "UK united_kingdom; JP china", "", ""),
    plays("singapore", "", "only southeast_asia, only south_china_sea",
          "UK recruits southeast_asia, UK recruits south_china_sea"),
)
def test_events_and_economic_warfare(example):
    example.check()


@each(
    uses("asw_tactics", CHANNEL, "DE: play v_weapons", "", ""),
    uses("asw_tactics", "JP east_pacific", "JP: play submarines_support_pacific_islands", "", ""),
    never("asw_tactics", "", "UK: play bomber_command"),
    never("asw_tactics", CHANNEL, "DE: play plunder_de"),
    uses("defensive_posture", "DE germany; UK western_europe", DUNKIRK, "",
         "UK keeps western_europe"),
    never("defensive_posture", "DE germany; UK balkans", "DE: play land_battle, space balkans"),
    never("defensive_posture", CHANNEL, SINK),
    uses("destroyers", CHANNEL, SINK, "", "UK keeps north_sea"),
    uses("destroyers", "US united_kingdom north_sea; DE western_europe", SINK, "",
         "US keeps north_sea"),
    never("destroyers", "SU united_kingdom north_sea; DE western_europe", SINK),
    never("destroyers", "UK north_sea; DE western_europe", SINK),
    uses("enigma_code_cracked", "", "DE: use conscription, space balkans", "", "conscription -1",
         table="conscription"),
    uses("enigma_code_cracked", "DE ukraine", "DE: wait", "", "abundant_resources -1",
         table="abundant_resources"),
    never("enigma_code_cracked", "", "DE: wait", table="abundant_resources"),
    never("enigma_code_cracked", "", "DE: play blitzkrieg"),
    never("enigma_code_cracked", "", "IT: use bravado", table="bravado"),
    uses("loyal_to_the_crown", "JP china szechuan", "JP: play build_army, space india", "",
         "JP loses india"),
    uses("loyal_to_the_crown", "DE eastern_united_states", "DE: play build_army, space canada", "",
         "DE loses canada"),
    uses("loyal_to_the_crown", "JP china southeast_asia south_china_sea",
         "JP: play build_army, space australia", "", "JP loses australia"),
    never("loyal_to_the_crown", "JP china", "JP: play build_army, space szechuan"),
    uses("raf", CHANNEL, SINK, "", "UK keeps north_sea"),
    uses("raf", "UK north_sea", "wait", "", "UK keeps north_sea"),
    never("raf", "DE germany; UK western_europe", DUNKIRK),
    uses("rationing", "", "play build_navy", "", "UK builds north_sea, UK deck +1"),
    uses("rationing", "", "play malta_submarines", "", "UK deck +1, DE deck -2, IT deck -2"),
    uses("rationing", "", "play king_peter", "skip", "UK deck +1"),
    never("rationing", "", "play resistance"),
    never("rationing", "", "US: play lend_lease, country uk, play build_navy",
          UK={"hand": ["build_navy"]}),
)
def test_responses(example):
    example.check()


@each(
    uses("australia_directorate_of_manpower", "", "play build_army", "", "UK recruits australia"),
    never("australia_directorate_of_manpower", "UK united_kingdom; JP australia",
          "play build_army"),
    uses("lord_linlithgow", "", "play build_army", "", "UK recruits india"),
    uses("lord_linlithgow", "", "play ledo_and_burma_roads", "skip", "UK recruits india"),
    uses("lord_linlithgow", "", "US: play arsenal_of_democracy", "skip", "UK recruits india"),
    never("lord_linlithgow", "", "play build_navy"),
    never("lord_linlithgow", "", "play singapore"),
    uses("free_france", "UK united_kingdom north_sea", "", "only western_europe",
         "UK builds western_europe, UK hand -2"),
    never("free_france", ""),
    applies("mackenzie_king", "UK eastern_united_states canada north_atlantic", "", "allies +2"),
    applies("mackenzie_king", "UK eastern_united_states canada", "", "allies +1"),
    never("mackenzie_king", "US eastern_united_states canada north_atlantic"),
    uses("resistance", "UK germany; IT italy", "", "only italy western_europe",
         "UK battles italy, IT loses italy, UK hand -2"),
    never("resistance", "UK united_kingdom; DE western_europe"),
    uses("the_royal_navy", "UK united_kingdom india; JP bay_of_bengal",
         "play sea_battle, space north_sea", "only bay_of_bengal north_sea",
         "UK battles bay_of_bengal, JP loses bay_of_bengal, UK hand -2"),
    never("the_royal_navy", CHANNEL, "play land_battle, space western_europe"),
)
def test_statuses(example):
    example.check()
# fmt: on


def test_a_recruit_in_india_makes_a_build_army_playable_with_nowhere_to_build():
    """C10"""
    board = "DE united_kingdom"
    assert war("UK", board, hand="build_army").refusal("play build_army") == "B68"

    game = war("UK", board, hand="build_army", table="lord_linlithgow").take("play build_army")

    assert game.changes == ["UK recruits india"]


def test_what_a_status_did_stays_done_when_enigma_discards_it():
    """C13, B93"""
    game = war("DE", hand="submarines_of_the_monsoon_group", table="wolf_packs enigma_code_cracked")

    game.take("play submarines_of_the_monsoon_group, country us, use enigma_code_cracked")

    assert (game["US"].deck_size, game["DE"].statuses) == (6, ())
    assert "wolf_packs" in game["DE"].played
