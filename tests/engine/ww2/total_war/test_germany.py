from tests.engine.ww2.cards.examples import applies, each_with_total_war, never, plays, uses
from tests.engine.ww2.games import total_war

# fmt: off
AIR_POWER = {"hand": ["air_power", 6]}
DOGFIGHT = "DE western_europe^; UK united_kingdom north_sea^"
SHOOT = "UK: wait, play air_power, space western_europe"
INVASION = "UK: play land_battle, space germany"


@each_with_total_war(
    uses("flakzwilling_40", DOGFIGHT, SHOOT, "", "UK loses north_sea^", UK=AIR_POWER),
    uses("flakzwilling_40", "IT italy^; UK western_europe^", "UK: wait, play air_power", "",
         "UK loses western_europe^", UK=AIR_POWER),
    uses("flakzwilling_40", DOGFIGHT.replace("united_kingdom", "italy^ united_kingdom"), SHOOT,
         "only italy north_sea", "UK loses italy^", UK=AIR_POWER),
    never("flakzwilling_40", DOGFIGHT, "UK: use special_air_service, space western_europe",
          table="special_air_service"),
    uses("admiral_graf_spee", "DE western_europe; UK north_atlantic",
         "play build_navy, space north_sea", "only north_atlantic south_atlantic",
         "DE battles north_atlantic, UK loses north_atlantic, DE deck -1"),
    never("admiral_graf_spee", "", "play build_army, space balkans"),
    uses("cloud_cover", "DE germany eastern_europe; SU ukraine^", "",
         "play land_battle, space ukraine",
         "DE battles ukraine, SU loses ukraine, SU loses ukraine^"),
    never("cloud_cover", "DE germany^"),
    uses("fallschirmjager", "DE germany eastern_europe^; SU ukraine", "",
         "only ukraine russia balkans", "DE battles ukraine, SU loses ukraine, DE deck -1"),
    never("fallschirmjager", "DE germany eastern_europe; SU ukraine"),
    uses("g7e_torpedo", "DE western_europe; UK north_sea",
         "play elektroboot_submarines, country us", "space north_sea",
         "DE battles north_sea, UK loses north_sea, DE deck -1, US deck -1, axis +2"),
    never("g7e_torpedo", "DE western_europe; UK north_sea", "play v_weapons"),
    uses("ju52_airlift_supplies", "DE germany^ siberia", "", "play build_army, space mongolia",
         "DE builds mongolia"),
    never("ju52_airlift_supplies", "DE germany siberia"),
    uses("ju87", "DE germany eastern_europe; SU ukraine",
         "wait, play air_power, space eastern_europe", "only ukraine russia balkans",
         "DE battles ukraine, SU loses ukraine, DE deck -1", DE=AIR_POWER),
    uses("ju87", "DE germany^; UK western_europe", "wait, use marshal", "space western_europe",
         "DE battles western_europe, UK loses western_europe, DE deck -1"),
    never("ju87", "DE germany^; UK western_europe"),
    uses("operation_weserubung", "", "wait", "only scandinavia",
         "DE recruits scandinavia, DE deck -1"),
    never("operation_weserubung", "DE germany; UK scandinavia"),
    uses("tactical_innovations", "", "", "only blitzkrieg dive_bombers, only conscription",
         "blitzkrieg -1, conscription +1, DE hand -1", table="blitzkrieg dive_bombers",
         DE={"hand": ["conscription", "build_army", "sea_lion"]}),
    never("tactical_innovations", "", DE={"hand": ["conscription", "build_army", "sea_lion"]}),
    never("tactical_innovations", "", table="blitzkrieg", DE={"hand": ["build_army", "sea_lion"]}),
    uses("the_blitz", "DE western_europe^ north_sea^", "play v_weapons", "", "UK deck -5, axis +3"),
    never("the_blitz", "DE germany eastern_europe^", "play v_weapons"),
)
def test_bolsters(example):
    example.check()


@each_with_total_war(
    plays("arkhangelsk_overrun", "DE scandinavia; IT russia", "", "SU deck -5, axis +1"),
    plays("elektroboot_submarines", "", "only ussr uk us", "SU deck -1, axis +2"),
    plays("elektroboot_submarines", "", "country uk", "UK deck -3, axis +2", table="wolf_packs"),
    plays("ardennes_offensive", "DE germany; FR western_europe",
          "only western_europe, only western_europe",
          "DE battles western_europe, FR loses western_europe, DE builds western_europe"),
    plays("fall_weiss", "", "only eastern_europe, play build_army, space ukraine",
          "DE recruits eastern_europe, DE builds ukraine, DE deck -1, DE hand -1",
          DE={"hand": ["fall_weiss", "build_army", 5]}),
    plays("production_initiative", "", "only blitzkrieg wolf_packs", "blitzkrieg +1, DE deck -1",
          DE={"deck": ["sea_lion", "wolf_packs", "blitzkrieg"]}),
    plays("production_initiative", "", "skip", "", DE={"deck": ["sea_lion"]}),
    plays("sea_lion", "DE western_europe; UK united_kingdom", "only north_sea, only united_kingdom",
          "DE builds north_sea, DE battles united_kingdom, UK loses united_kingdom"),
    plays("strategic_planning", "", "only sea_lion build_army, take build_army, discard sea_lion",
          "DE deck -2, DE hand +1", DE={"deck": ["build_army", "build_army", "sea_lion"]}),
    plays("strategic_planning", "", "take sea_lion, done", "DE deck -1",
          DE={"deck": ["sea_lion", 3]}),
    plays("sweden_supports_finland", "DE germany; SU russia",
          "only baltic_sea scandinavia, only scandinavia",
          "DE builds baltic_sea, DE recruits scandinavia"),
    plays("turkey_joins_axis", "DE germany balkans", "only black_sea, only middle_east",
          "DE builds black_sea, DE recruits middle_east"),
)
def test_events_and_economic_warfare(example):
    example.check()


@each_with_total_war(
    applies("landkreuzers", "DE eastern_europe; SU ukraine",
            "SU: play land_battle, space eastern_europe",
            "SU battles eastern_europe, DE loses eastern_europe, SU deck -2"),
    applies("landkreuzers", "DE germany; FR western_europe",
            "UK: play rhin_et_danube, space germany",
            "FR battles germany, DE loses germany, UK deck -2"),
    never("landkreuzers", "IT germany; UK western_europe", INVASION),
    applies("westwall_status", "IT germany; UK western_europe", INVASION,
            "UK battles germany, IT loses germany, UK deck -3"),
    applies("westwall_status", "DE germany; UK western_europe", INVASION,
            "UK battles germany, DE loses germany, UK deck -5", table="landkreuzers"),
    never("westwall_status", "UK western_europe", INVASION),
)
def test_statuses(example):
    example.check()
# fmt: on


def test_a_card_that_needs_something_cannot_be_played_without_it():
    """W4"""
    game = total_war("DE", "DE scandinavia", hand="arkhangelsk_overrun sweden_supports_finland")

    assert game.refusal("play arkhangelsk_overrun") == "B68"
    assert game.refusal("play sweden_supports_finland") == "B68"


def test_others_do_not_see_what_strategic_planning_takes():
    """W9"""
    game = total_war("DE", hand="strategic_planning", DE={"deck": ["sea_lion", 3]})

    game.take("play strategic_planning, take sea_lion, done")

    assert "Sea Lion" in game.log_of("DE")
    assert "Sea Lion" not in game.log_of("IT")
