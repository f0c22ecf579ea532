from tests.engine.ww2.cards.examples import applies, each_with_total_war, never, plays, uses
from tests.engine.ww2.games import total_war

# fmt: off
PAYING = {"hand": ["truk", "air_power", "build_navy", "build_army", "build_army", "sea_battle"]}
LAUNCH = "play build_navy"
CARRIER = "discard build_army, play air_power, space sea_of_japan"


@each_with_total_war(
    uses("code_of_bushido", "JP china; CN szechuan",
         "US: play the_hundred_regiments_offensive, space china", "", "JP keeps china, JP hand -1",
         table="american_volunteer_group_expands_tw", JP=PAYING),
    never("code_of_bushido", "JP china; UK india szechuan", "UK: play land_battle, space china",
          JP={"hand": ["build_army", "sea_battle"]}),
    uses("imperial_japanese_navy", "JP japan iwo_jima", LAUNCH, "space north_pacific",
         "JP builds north_pacific, JP hand -1", JP=PAYING),
    never("imperial_japanese_navy", "JP japan china", "play build_army, space szechuan", JP=PAYING),
    uses("island_fortresses", "", "discard build_army",
         "only philippines indonesia new_guinea iwo_jima", "JP recruits philippines, JP hand -1",
         JP=PAYING),
    never("island_fortresses", "", JP={"hand": ["build_army", "sea_battle"]}),
    uses("mitsubishi_j8m", "JP japan sea_of_japan^; CN china^", "wait, done", "only china",
         "CN loses china^", JP={"deck": 0}),
    never("mitsubishi_j8m", "JP japan^ sea_of_japan; CN china^"),
    uses("nagumo", "JP japan sea_of_japan; CN china", CARRIER, "space china",
         "JP battles china, CN loses china, JP hand -1", JP=PAYING),
    uses("nagumo", "JP japan sea_of_japan; US north_pacific", CARRIER, "space north_pacific",
         "JP battles north_pacific, US loses north_pacific, JP hand -1", JP=PAYING),
    never("nagumo", "JP japan sea_of_japan", "discard build_army, play air_power, space japan",
          JP=PAYING),
    uses("the_pacific_empire", "JP japan iwo_jima sea_of_japan north_pacific central_pacific",
         "wait", "", "axis +2"),
    never("the_pacific_empire", "JP japan sea_of_japan"),
    never("the_pacific_empire", "JP china iwo_jima sea_of_japan north_pacific; US japan"),
    uses("tora", "JP japan iwo_jima sea_of_japan central_pacific^; US hawaii^",
         "discard build_army, play air_power, space hawaii", "only hawaii",
         "JP battles hawaii, US loses hawaii, JP hand -1", JP=PAYING),
    never("tora", "JP japan sea_of_japan^; CN china^",
          "discard build_army, play air_power, space china", JP=PAYING),
    uses("yamamoto", "JP japan sea_of_japan", "", "only sea_of_japan",
         "JP deploys sea_of_japan^, JP hand -1", JP=PAYING),
    never("yamamoto", "JP japan", JP=PAYING),
)
def test_bolsters(example):
    example.check()


@each_with_total_war(
    plays("bombing_of_chongqing", "JP china^ szechuan^", "", "axis +2, US deck -4"),
    plays("bombing_of_chongqing", "JP china japan^", "", ""),
    plays("fu_go_balloon_bombs", "", "only keep pay", "axis +1"),
    plays("fu_go_balloon_bombs", "", "choose pay", "axis +1, JP hand -2"),
    plays("fu_go_balloon_bombs", "", "", "axis +1", JP={"hand": ["fu_go_balloon_bombs", 2]}),
    plays("fu_go_balloon_bombs", "", "use asw_tactics", "asw_tactics -1", table="asw_tactics"),
    plays("japanese_fleet_blockades_vladivostok", "JP japan^ sea_of_japan^", "",
          "axis +2, SU deck -2"),
    plays("japanese_fleet_blockades_vladivostok", "JP japan^ sea_of_japan", "",
          "axis +1, SU deck -1"),
)
def test_economic_warfare(example):
    example.check()


@each_with_total_war(
    uses("chinese_civil_war", "JP japan; CN china szechuan", "", "only szechuan china",
         "CN loses szechuan"),
    never("chinese_civil_war", "SU china"),
    uses("imperial_manchukuo_army", "", "", "only china", "JP recruits china"),
    never("imperial_manchukuo_army", "CN china"),
    uses("japan_arms_indian_nationalists", "JP china szechuan; UK india",
         "play land_battle, space india", "only india", "JP builds india"),
    never("japan_arms_indian_nationalists", "JP china szechuan",
          "play land_battle, space mongolia"),
    uses("kantai_kessen", "JP japan; US sea_of_japan", "", "only sea_of_japan",
         "JP battles sea_of_japan, US loses sea_of_japan"),
    never("kantai_kessen", "JP siberia"),
    uses("marco_polo_bridge_incident", "JP japan sea_of_japan; CN china", "",
         "only china vladivostok", "JP battles china, CN loses china"),
    never("marco_polo_bridge_incident", "JP japan; CN china"),
    uses("snlf_paratroopers", "JP japan; CN china; SU vladivostok", LAUNCH,
         "space china, space vladivostok",
         "JP battles china, CN loses china, JP battles vladivostok, SU loses vladivostok"),
    never("snlf_paratroopers", "JP china", "play build_army, space szechuan"),
    uses("submarine_support", "JP japan; US north_pacific central_pacific", LAUNCH,
         "space north_pacific, space central_pacific",
         "JP battles north_pacific, US loses north_pacific, JP battles central_pacific, "
         "US loses central_pacific"),
    never("submarine_support", "JP china", "play build_army, space szechuan"),
    uses("thailand", "", "", "only southeast_asia", "JP recruits southeast_asia"),
    never("thailand", "UK southeast_asia"),
    applies("absolute_national_defense_sphere",
            "JP japan iwo_jima sea_of_japan north_pacific central_pacific", "", "axis +1"),
    never("absolute_national_defense_sphere", "JP japan iwo_jima sea_of_japan north_pacific"),
    applies("hokushin_ron", "JP china vladivostok siberia", "", "axis +2"),
    never("hokushin_ron", "JP china mongolia"),
    applies("japanese_mandate", "JP japan iwo_jima sea_of_japan central_pacific", "", "axis +1"),
    never("japanese_mandate", "JP japan sea_of_japan"),
)
def test_responses_and_statuses(example):
    example.check()
# fmt: on


def test_a_response_that_pays_for_a_bolster_is_shown():
    """B77, B97"""
    game = total_war("JP", "JP japan sea_of_japan", table="yamamoto", JP=PAYING)

    game.choose("use yamamoto")
    assert (game.options, game.refusal("discard build_army")) == (("discard truk",), "B77")
    game.choose("discard truk")

    assert "pays with Truk" in game.log_of("US")
