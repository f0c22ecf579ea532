from tests.engine.ww2.cards.examples import applies, each_with_total_war, never, plays, uses
from tests.engine.ww2.games import total_war

# fmt: off
COAST = "US western_united_states"
PACIFIC = "play build_navy"
BOMBS = {"hand": ["land_battle", "b24_liberator", "radar", "lend_lease"]}


@each_with_total_war(
    uses("a_great_sleeping_giant", COAST, PACIFIC, "space pacific_northwest",
         "US builds pacific_northwest, US deck -1"),
    uses("a_great_sleeping_giant", COAST + " pacific_northwest",
         "play build_navy, space east_pacific", "space north_pacific",
         "US builds north_pacific, US deck -1"),
    never("a_great_sleeping_giant", "", "play build_navy"),
    uses("carpet_bombing", "US western_europe; DE italy; IT italy",
         "play land_battle, space italy, country germany", "only italy",
         "US battles italy, IT loses italy, US hand -1", US=BOMBS),
    never("carpet_bombing", "US western_europe", "play land_battle, space italy",
          US={"hand": ["land_battle", "radar"]}),
    uses("eagle_squadrons", "", "wait", "only united_kingdom", "UK deploys united_kingdom^"),
    never("eagle_squadrons", "UK united_kingdom^; US eastern_united_states"),
    uses("flying_tigers", "CN china", "wait", "only china", "CN deploys china^"),
    uses("flying_tigers", "CN china^; JP szechuan^", "wait", "only szechuan", "JP loses szechuan^"),
    never("flying_tigers", "US china"),
    uses("navajo_code_talkers", "", "", "only rangers", "rangers +1, US hand -1", table="rangers"),
    never("navajo_code_talkers", ""),
    uses("our_philosophy_of_government", "", "wait, done", "lay destroyers",
         "destroyers +1, US deck -2", US={"deck": 2}, UK={"played": ["destroyers"]}),
    never("our_philosophy_of_government", "", "SU: wait"),
    uses("p51_mustang", "US western_europe^ italy^", "play b29_superfortress", "", "DE deck -7"),
    never("p51_mustang", "US western_europe eastern_united_states^", "play b29_superfortress"),
    uses("pacific_bases", "", "wait", "only hawaii iwo_jima philippines new_guinea",
         "US recruits hawaii, US deck -1"),
    never("pacific_bases", "JP hawaii iwo_jima philippines new_guinea"),
    uses("pappy_boyington", COAST + " east_pacific", "wait", "only east_pacific",
         "US deploys east_pacific^, US deck -1"),
    never("pappy_boyington", COAST),
    uses("rangers", "US western_europe; DE germany balkans", "wait, play air_power", "only germany",
         "DE loses germany, US deck -1", US={"hand": ["air_power", 6]}),
    never("rangers", "US western_europe^; DE germany"),
)
def test_bolsters(example):
    example.check()


@each_with_total_war(
    plays("doolittles_bombers", COAST + " east_pacific", "", "JP deck -1, allies +3"),
    plays("oil_embargo", "DE germany^ balkans; IT italy",
          "only air_force discard eliminate, only discard eliminate",
          "DE loses germany^, JP deck -2, IT deck -2"),
    plays("oil_embargo", "DE germany balkans", "choose eliminate, only balkans germany",
          "DE loses balkans, JP deck -4, IT deck -4", table="flying_fortresses"),
    plays("stalemate_in_china", "CN china^ szechuan", "", "JP deck -6"),
    plays("us_submarines_patrol", "US north_pacific central_pacific east_pacific", "",
          "JP deck -4"),
    plays("american_public_sympathizes", "CN china", "space szechuan", "CN builds szechuan"),
    plays("cash_and_carry", "", "only france uk ussr us china, space north_sea",
          "FR recruits north_sea"),
    plays("cash_and_carry", "",
          "country china, only china szechuan mongolia vladivostok southeast_asia",
          "CN recruits china"),
    plays("cash_and_carry", "", "country ussr, space vladivostok", "SU recruits vladivostok",
          table="government_evacuates_to_kuibyshev"),
    plays("ledo_and_burma_roads_tw", "FR southeast_asia; JP china",
          "only eliminate recruit_army, only china", "JP loses china"),
    plays("ledo_and_burma_roads_tw", "UK southeast_asia", "only szechuan china",
          "CN recruits szechuan"),
    plays("shoot_first_and_argue_afterwards", COAST + "; JP central_pacific",
          "only east_pacific, space central_pacific",
          "US builds east_pacific, US battles central_pacific, JP loses central_pacific"),
    plays("shoot_first_and_argue_afterwards", COAST + "; JP east_pacific", "", ""),
    plays("the_brazilian_expeditionary_force", "",
          "only latin_america, only southern_ocean south_atlantic",
          "US builds latin_america, US builds southern_ocean"),
    plays("the_hundred_regiments_offensive", "CN china; JP mongolia", "space mongolia",
          "CN battles mongolia, JP loses mongolia"),
)
def test_events_and_economic_warfare(example):
    example.check()


@each_with_total_war(
    uses("american_volunteer_group_expands_tw", "", "", "only szechuan", "CN recruits szechuan"),
    never("american_volunteer_group_expands_tw", "JP szechuan"),
    applies("anti_japanese_volunteer_armies", "", "play american_public_sympathizes, space china",
            "CN builds china, JP hand -1"),
    applies("anti_japanese_volunteer_armies", "", "SU: use peoples_liberation_army, space china",
            "CN recruits china, JP hand -1", table="peoples_liberation_army", JP={"hand": 1}),
    applies("anti_japanese_volunteer_armies", "JP japan sea_of_japan; CN china",
            "JP: play land_battle, space china", "JP battles china, CN loses china, JP hand -1"),
    never("anti_japanese_volunteer_armies", "JP japan sea_of_japan; SU china",
          "JP: play land_battle, space china"),
    uses("artificial_harbors", "", "play build_navy", "space canada",
         "US builds canada, US deck -1"),
    never("artificial_harbors", "", "play build_army, space canada"),
    applies("shaef", "UK north_atlantic; US eastern_united_states north_sea; FR united_kingdom",
            "play build_army, space scandinavia", "US builds scandinavia"),
    uses("usmc", COAST + "; JP pacific_northwest", PACIFIC, "space pacific_northwest",
         "US battles pacific_northwest, JP loses pacific_northwest, US deck -1"),
    never("usmc", "US eastern_united_states north_atlantic iceland",
          "play build_navy, space north_sea"),
    applies("victory_gardens", "", "reallocate, take sea_battle", "US deck -1",
            US={"deck": ["sea_battle", 5]}),
    applies("war_bonds", "", "reallocate, only discards deck, take air_power", "US hand -2",
            US={"deck": ["sea_battle"], "discards": ["air_power"]}),
)
def test_statuses(example):
    example.check()
# fmt: on


def test_under_shaef_a_country_needs_no_supply_space_of_its_own():
    """W14"""
    board = "UK united_kingdom north_sea; US eastern_united_states north_atlantic scandinavia"
    board += "; FR north_africa"
    game = total_war("US", board, table="shaef")

    assert (game["US"].unsupplied, game["FR"].unsupplied) == ((), ())
    assert total_war("US", board)["US"].unsupplied == ("scandinavia",)


def test_a_laid_bolster_is_counted_openly_and_used_once_from_the_table():
    """W17"""
    game = total_war("US", table="navajo_code_talkers pacific_bases").take(
        "use navajo_code_talkers, lay pacific_bases"
    )
    assert game.seen_by("DE").countries["us"].bolsters == 1
    assert "Pacific Bases" not in game.log_of("DE")

    game.take("wait, use pacific_bases, space hawaii")

    assert (game["US"].bolsters, game["US"].played[-1]) == (0, "pacific_bases")


def test_cash_and_carry_needs_the_controllers_consent_for_a_lift():
    """W1"""
    game = total_war("US", "FR western_europe africa madagascar", hand="cash_and_carry")

    game.take("play cash_and_carry, country france, space italy")

    assert (game.asked, "skip" in game.options) == ("UK", True)


def test_war_bonds_allow_reallocating_when_the_deck_has_nothing_to_fetch():
    """W18"""
    assert total_war("US", US={"deck": 0}).refusal("reallocate") == "B52"
    assert "reallocate" in total_war("US", table="war_bonds", US={"deck": 0}).options


def test_the_cards_that_need_a_piece_cannot_be_played_without_it():
    """W4"""
    game = total_war("US", "US central_pacific", hand="doolittles_bombers ledo_and_burma_roads_tw")

    assert (
        game.refusal("play doolittles_bombers")
        == game.refusal("play ledo_and_burma_roads_tw")
        == "B68"
    )


def test_a_chinese_army_may_be_recruited_in_place_to_make_japan_discard():
    """B35, B89"""
    table = "american_volunteer_group_expands_tw anti_japanese_volunteer_armies"
    game = total_war("US", "CN szechuan", table=table)

    game.take("use american_volunteer_group_expands_tw, space szechuan")

    assert game.changes == ["CN recruits szechuan", "JP hand -1"]
