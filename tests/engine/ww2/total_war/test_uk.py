from tests.engine.ww2.cards.examples import applies, each_with_total_war, never, plays, uses
from tests.engine.ww2.games import total_war

# fmt: off
FRONTIER = "DE germany; FR western_europe"
BLITZ = "DE: play land_battle, space western_europe"


@each_with_total_war(
    uses("armee_de_lair", "FR western_europe; UK united_kingdom", "wait", "only western_europe",
         "FR deploys western_europe^"),
    never("armee_de_lair", "FR africa; UK united_kingdom"),
    uses("bletchley_park", "", "DE: wait, use operation_weserubung", "", "UK hand -1",
         table="operation_weserubung"),
    never("bletchley_park", "", "JP: use thailand, skip", table="thailand"),
    uses("commonwealth_irregulars", "", "wait",
         "only indonesia north_africa middle_east southeast_asia",
         "UK recruits indonesia, UK hand -2"),
    never("commonwealth_irregulars", "", UK={"hand": 3}),
    uses("keep_calm_and_carry_on", "", "DE: use conscription", "", "UK hand -1",
         table="conscription"),
    uses("keep_calm_and_carry_on", "IT italy balkans", "IT: wait", "", "UK hand -1",
         table="balkan_resources"),
    never("keep_calm_and_carry_on", "", "DE: wait, use operation_weserubung, skip",
          table="operation_weserubung"),
    uses("maginot_line", FRONTIER, BLITZ, "", "FR keeps western_europe, UK hand -4"),
    never("maginot_line", FRONTIER, BLITZ, UK={"hand": 4}),
    never("maginot_line", "DE germany; UK western_europe", BLITZ),
    uses("special_air_service", "UK united_kingdom north_sea^; DE germany^ western_europe^", "",
         "only western_europe", "DE loses western_europe^, UK hand -2"),
    never("special_air_service", "UK united_kingdom north_sea; DE western_europe^"),
    uses("warsaw_uprising", "", "wait", "only eastern_europe",
         "UK recruits eastern_europe, UK hand -2"),
    never("warsaw_uprising", "DE eastern_europe"),
)
def test_bolsters(example):
    example.check()


@each_with_total_war(
    plays("armee_de_terre", "FR western_europe; DE germany", "only italy western_europe",
          "FR builds italy"),
    plays("france_combattante", "UK united_kingdom", "only western_europe",
          "FR builds western_europe"),
    plays("france_combattante", "DE western_europe; UK united_kingdom", "", "",
          table="lord_linlithgow"),
    plays("dutch_east_indies_tw", "",
          "only south_china_sea indonesia new_guinea, only indonesia new_guinea, only new_guinea",
          "FR recruits south_china_sea, FR recruits indonesia, FR recruits new_guinea"),
    plays("foreign_legion", "",
          "only madagascar africa north_africa southeast_asia new_guinea middle_east",
          "FR recruits madagascar"),
    plays("free_forces_of_the_low_countries", "", "only western_europe",
          "FR recruits western_europe"),
    plays("free_forces_of_the_low_countries", "FR italy; DE western_europe", "only western_europe",
          "FR battles western_europe, DE loses western_europe"),
    plays("free_french_allies_tw", "",
          "only africa western_europe north_africa, only north_africa western_europe",
          "FR recruits africa, FR recruits north_africa"),
    plays("la_royale", "FR western_europe", "only north_sea baltic_sea mediterranean_sea",
          "FR builds north_sea"),
    plays("les_forces_navales", "FR western_europe", "space mediterranean_sea",
          "FR builds mediterranean_sea"),
    plays("les_forces_navales", "UK western_europe", "", ""),
    plays("polskie_panstwo_podziemne", "DE eastern_europe", "only eastern_europe",
          "DE loses eastern_europe"),
    plays("rhin_et_danube", FRONTIER, "only germany italy", "FR battles germany, DE loses germany"),
    plays("rhin_et_danube", "UK western_europe; DE germany", "", ""),
)
def test_events(example):
    example.check()


@each_with_total_war(
    uses("elan_vital", FRONTIER, BLITZ, "", "FR keeps western_europe"),
    never("elan_vital", "DE germany; UK western_europe", BLITZ),
    uses("french_patriots_join_allies", "US italy; DE western_europe",
         "US: play land_battle, space western_europe", "only western_europe",
         "FR recruits western_europe"),
    uses("french_patriots_join_allies", "FR italy", "play rhin_et_danube, space western_europe",
         "only western_europe", "FR recruits western_europe"),
    never("french_patriots_join_allies", "SU italy", "SU: play land_battle, space western_europe"),
    uses("raf", "UK united_kingdom north_sea^; DE western_europe^", "DE: wait, play air_power", "",
         "UK keeps north_sea^", DE={"hand": ["air_power", 6]}),
    never("raf", "UK india^; JP southeast_asia^ china", "JP: wait, play air_power, space india",
          JP={"hand": ["air_power", 6]}),
    applies("free_france_tw", "FR africa", "play la_royale, space southern_ocean",
            "FR builds southern_ocean"),
    applies("government_in_exile", "DE western_europe", "play armee_de_terre, only united_kingdom",
            "FR builds united_kingdom"),
    applies("government_in_exile", "", "play armee_de_terre, only western_europe",
            "FR builds western_europe"),
    applies("hobarts_funnies", "DE germany; UK western_europe", "play land_battle, space germany",
            "UK battles germany, DE loses germany", table="landkreuzers"),
    applies("hobarts_funnies", "DE germany; US western_europe",
            "US: play land_battle, space germany",
            "US battles germany, DE loses germany, US deck -2", table="landkreuzers"),
    uses("polish_sovereignty", "", "", "only eastern_europe", "UK recruits eastern_europe"),
    applies("polish_sovereignty", "UK eastern_europe; DE germany",
            "play land_battle, space germany", "UK battles germany, DE loses germany"),
    never("polish_sovereignty", "DE eastern_europe"),
    uses("senegalese_tirailleurs", "", "", "only africa", "FR recruits africa"),
    applies("senegalese_tirailleurs", "US africa; IT north_africa", "US: play land_battle",
            "US battles north_africa, IT loses north_africa"),
    never("senegalese_tirailleurs", "IT africa"),
)
def test_responses_and_statuses(example):
    example.check()
# fmt: on


def test_a_status_that_was_kept_calm_is_ignored_until_the_turn_ends():
    """W7"""
    board = "DE germany eastern_europe ukraine; SU russia moscow"
    game = total_war(
        "SU", board, hand="land_battle", table="keep_calm_and_carry_on landkreuzers frontal_assault"
    )

    game.take("play land_battle, space ukraine, use keep_calm_and_carry_on")
    game.take("use frontal_assault, space eastern_europe")
    assert game["SU"].deck_size == 10

    game = total_war("DE", table="keep_calm_and_carry_on conscription")
    game.take("use conscription, use keep_calm_and_carry_on").go_to("DE")
    assert "use conscription" in game.options


def test_keep_calm_answers_a_status_that_ersatz_goods_borrows():
    """C29"""
    game = total_war(
        "DE",
        table="ersatz_goods keep_calm_and_carry_on",
        DE={"discards": ["volksturm"]},
        board="DE italy",
    )

    game.take("use ersatz_goods, use volksturm, use keep_calm_and_carry_on")

    assert game.spaces_of("DE") == {"italy"}
    assert game.in_play_step


def test_hobarts_funnies_reopen_gibraltar_for_the_british_turn_alone():
    """W7"""
    game = total_war("DE", table="hobarts_funnies spanish_troops_seize_gibraltar")

    holders = [game.go_to(turn).view.straits["north_africa"] for turn in ("UK", "JP", "DE", "UK")]

    assert holders == ["allies", "axis", "axis", "allies"]


def test_france_in_exile_scores_though_western_europe_is_lost():
    """W13"""
    board = "DE western_europe; FR united_kingdom"

    assert total_war("UK", board)["FR"].income == 0
    assert total_war("UK", board, table="government_in_exile").finish_turn().score == (0, 2)
