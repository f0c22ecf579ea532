from tests.engine.ww2.cards.examples import applies, each, never, plays, uses
from tests.engine.ww2.games import war

# fmt: off
CHANNEL = "UK united_kingdom north_sea; DE germany western_europe"
JAPAN = "JP japan sea_of_japan china"
ITALY_BATTLES = "IT: play land_battle, space balkans"


@each(
    plays("poland_mobilizes", "", "only eastern_europe", "UK recruits eastern_europe, tension +1"),
    plays("poland_mobilizes", "DE eastern_europe", "", "tension +1"),
    plays("mediterranean_colonial_bases", "", "only middle_east north_africa",
          "UK recruits middle_east, tension +1"),
    plays("african_empires", "", "only africa", "UK recruits africa, tension +1"),
    plays("womens_voluntary_services", "", "only north_sea", "UK recruits north_sea"),
    plays("scapa_flow_salvage", "", "only south_atlantic north_sea north_atlantic",
          "UK recruits south_atlantic, tension +1"),
    plays("peace_for_our_time", "", "", "allies +2, tension -1"),
    plays("italian_coal_embargo", "", "", "italian_coal_embargo +1, tension +1"),
    applies("italian_coal_embargo", "", ITALY_BATTLES,
            "IT battles balkans, allies +4, italian_coal_embargo -1", round=1),
    never("italian_coal_embargo", "", ITALY_BATTLES, round=2),
    never("italian_coal_embargo", "", "DE: play land_battle, space balkans", round=1),
    plays("british_expeditionary_force", "UK united_kingdom north_sea", "only western_europe",
          "UK builds western_europe, tension +1"),
    plays("british_expeditionary_force", "", "", "tension +1"),
    plays("war_looms", "", "only african_empires, space africa, only force_z",
          "UK recruits africa, force_z +1, UK prelude -2, tension +2",
          UK={"prelude_deck": ["african_empires", "force_z", 2]}),
    plays("that_thing_is_honour", "DE germany eastern_europe", "only eastern_europe",
          "DE loses eastern_europe, tension +1"),
    plays("that_thing_is_honour", "SU eastern_europe", "", "tension +1"),
)
def test_history(example):
    example.check()


@each(
    uses("force_z", f"{JAPAN} philippines", "JP: play build_navy, space south_china_sea", "",
         "JP loses south_china_sea, UK hand -1"),
    uses("force_z", "IT india", "IT: play build_navy", "", "IT loses bay_of_bengal, UK hand -1"),
    never("force_z", "JP japan", "JP: play build_navy"),
    uses("fort_hackenberg", "", "DE: play build_army, space western_europe", "",
         "DE loses western_europe, UK hand -1"),
    uses("fort_hackenberg", "", "DE: play forced_conscription, space western_europe", "skip",
         "DE loses western_europe, UK hand -1"),
    never("fort_hackenberg", "", "DE: play build_army, space western_europe",
          has_been_in={"axis": ["western_europe"]}),
    uses("canada_mobilizes", "UK united_kingdom north_sea north_atlantic iceland", "wait",
         "only canada", "UK builds canada, UK hand -1"),
    never("canada_mobilizes", ""),
    uses("secret_intelligence_service", "", "IT: wait, use fourth_shore", "", "UK hand -1",
         table="fourth_shore"),
    never("secret_intelligence_service", "", "US: wait, use us_army_air_corps",
          table="us_army_air_corps"),
    never("secret_intelligence_service", "", "JP: use mobile_force", table="mobile_force"),
    uses("never_surrender", "IT united_kingdom", "wait", "only united_kingdom",
         "IT loses united_kingdom, UK hand -1"),
    never("never_surrender", CHANNEL),
    uses("sterling_area", "", "wait", "only india australia africa",
         "UK recruits india, UK hand -2",
         UK={"hand": ["build_army", "raf", "singapore", "resistance"]}),
    never("sterling_area", "", UK={"hand": ["build_navy"] * 4}),
    never("sterling_area", "", UK={"hand": ["build_army"] * 2}),
    uses("commonwealth_air_training_plan", "", "wait", "", "allies +1, UK hand -1"),
    never("commonwealth_air_training_plan", "DE united_kingdom"),
    uses("king_george_v_class", "DE western_europe", "DE: play build_navy, space north_sea", "",
         "DE loses north_sea, UK hand -1"),
    never("king_george_v_class", "DE western_europe", "DE: play build_navy, space baltic_sea"),
    uses("viet_minh", JAPAN, "JP: play build_army, space southeast_asia", "",
         "JP loses southeast_asia, UK hand -1"),
    never("viet_minh", JAPAN, "JP: play land_battle, space southeast_asia, use fall_of_singapore, "
          "space south_china_sea, space southeast_asia", table="fall_of_singapore"),
    uses("free_french_bases", "UK africa southern_ocean", "wait", "", "UK hand -1"),
    never("free_french_bases", ""),
    uses("chain_home", CHANNEL, "DE: play sea_battle, space north_sea", "",
         "UK keeps north_sea, UK hand -1"),
    uses("chain_home", "UK united_kingdom; DE western_europe north_sea",
         "DE: play land_battle, space united_kingdom", "", "UK keeps united_kingdom, UK hand -1"),
    never("chain_home", "US north_sea; DE western_europe", "DE: play sea_battle, space north_sea"),
)
def test_armaments(example):
    example.check()
# fmt: on


def test_the_coal_embargo_lapses_when_italys_first_turn_ends():
    """C26"""
    game = war("SU", table="italian_coal_embargo", round=1)

    assert game.go_to("IT").finish_turn().on_table == {"italian_coal_embargo"}
    assert game.go_to("US").on_table == set()
    assert game.score == (2, 2)


def test_fort_hackenberg_has_only_one_chance():
    """C27"""
    game = war("DE", hand="forced_conscription", table="fort_hackenberg")

    game.take("play forced_conscription, space western_europe, pass, space western_europe")

    assert game.at_end_of_turn
    assert "fort_hackenberg" in game.on_table


def test_a_cancelled_armament_is_spent_and_stays_paid_for():
    """C28, B90"""
    game = war("IT", table="fourth_shore secret_intelligence_service")

    game.take("wait, use fourth_shore, use secret_intelligence_service")

    assert (game["IT"].hand_size, game["IT"].armies, game.on_table) == (5, ("italy",), set())


def test_free_french_bases_supplies_for_one_turn():
    game = war("UK", "UK africa south_pacific", table="free_french_bases")

    game.take("wait, use free_french_bases")
    assert game.spaces_of("UK") == {"africa", "south_pacific"}

    assert set(game.go_to("JP")["UK"].unsupplied) == {"africa", "south_pacific"}


def test_chain_home_saves_a_piece_from_one_battle_only():
    """B43"""
    game = war("DE", CHANNEL, hand="sea_battle", table="chain_home bismarck_class")

    game.take("play sea_battle, space north_sea, use chain_home")
    game.take("use bismarck_class, space north_sea")

    assert game["UK"].navies == ()
