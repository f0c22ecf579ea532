from tests.engine.ww2.cards.examples import applies, each, never, plays, uses
from tests.engine.ww2.games import war

# fmt: off
FRONT = "SU moscow ukraine russia; DE germany eastern_europe"
ATTACK = "play land_battle, space eastern_europe"
NO_BUILD = ["land_battle"] * 3


@each(
    plays("general_winter", "DE moscow russia eastern_europe; IT ukraine",
          "only moscow russia ukraine, space ukraine", "DE loses moscow, IT loses ukraine"),
    plays("german_soviet_treaty", "", "only eastern_europe russia, only russia",
          "SU recruits eastern_europe, SU recruits russia"),
    plays("mao_tse_tung", "JP china szechuan mongolia", "only szechuan china", "JP loses szechuan"),
    plays("mao_tse_tung", "US china", "", ""),
    plays("titos_partisans", "DE balkans", "only balkans, only balkans, only uk ussr",
          "DE loses balkans, UK recruits balkans"),
    plays("titos_partisans", "", "only balkans, country ussr", "SU recruits balkans"),
    plays("trans_siberian_railroad", "SU moscow vladivostok caspian_sea",
          "only vladivostok moscow, only ukraine russia siberia kazakhstan, done",
          "SU takes vladivostok, SU builds ukraine"),
    plays("vasilevsky", "SU moscow siberia; JP china", "only vladivostok, only china",
          "SU recruits vladivostok, SU battles china, JP loses china"),
    plays("vasilevsky", "SU moscow; JP china", "only vladivostok", "SU recruits vladivostok"),
)
def test_events(example):
    example.check()


@each(
    uses("defense_of_the_motherland", "DE moscow", "",
         "only ukraine russia siberia kazakhstan, only moscow",
         "SU recruits ukraine, DE loses moscow"),
    uses("defense_of_the_motherland", "DE moscow ukraine russia siberia kazakhstan", "",
         "only moscow", "DE loses moscow"),
    never("defense_of_the_motherland", "DE moscow", "DE: wait"),
    uses("leningrad", FRONT, "DE: play land_battle, space russia", "", "SU keeps russia"),
    uses("leningrad", "SU russia", "wait", "", "SU keeps russia"),
    never("leningrad", FRONT, "DE: play land_battle, space ukraine"),
    uses("moscow_response", "SU moscow; DE ukraine", "DE: play land_battle, space moscow", "",
         "SU keeps moscow"),
    never("moscow_response", "UK moscow; DE ukraine", "DE: play land_battle, space moscow"),
    uses("rasputitsa", "IT ukraine", "IT: play build_army, space moscow", "", "IT loses moscow"),
    uses("rasputitsa", "IT ukraine", "IT: play build_army, space russia", "", "IT loses russia"),
    never("rasputitsa", "IT ukraine", "IT: play build_army, space balkans"),
    uses("stalingrad", FRONT, "DE: play military_dictatorships_in_the_balkans, skip, space ukraine",
         "", "SU keeps ukraine"),
    never("stalingrad", FRONT, "DE: play land_battle, space russia"),
)
def test_responses(example):
    example.check()


@each(
    uses("frontal_assault", f"{FRONT} balkans", ATTACK, "only balkans eastern_europe",
         "SU battles balkans, DE loses balkans, SU hand -2"),
    never("frontal_assault", FRONT, "play sea_battle, space black_sea"),
    uses("guards", "", "", "space russia", "SU builds russia, SU hand -2",
         SU={"hand": NO_BUILD, "discards": ["build_army"], "deck": None}),
    never("guards", "", SU={"hand": NO_BUILD, "deck": None}),
    never("scorched_earth", "SU ukraine eastern_europe"),
    applies("shverniks_evacuation_council", "SU india africa",
            "play build_army, space north_africa",
            "SU builds north_africa"),
    uses("stavka_forms_artillery_corps", f"{FRONT}; IT eastern_europe", f"{ATTACK}, country italy",
         "only eastern_europe", "SU battles eastern_europe, DE loses eastern_europe, SU hand -1"),
    never("stavka_forms_artillery_corps", FRONT, "DE: play land_battle, space russia"),
    uses("women_conscripts", "", "play build_army", "space russia", "SU builds russia, SU deck +1"),
    never("women_conscripts", "", "play land_battle"),
    never("women_conscripts", "", "use guards", table="guards",
          SU={"discards": ["build_army"]}),
    never("women_conscripts", "", "US: play lend_lease, country ussr, play build_army",
          SU={"hand": ["build_army"]}),
)
def test_statuses(example):
    example.check()
# fmt: on


def test_guards_can_play_the_build_army_that_pays_for_it():
    """C11"""
    game = war("SU", table="guards", SU={"hand": ["build_army", *NO_BUILD], "deck": None})

    game.choose("use guards")
    game.choose("discard land_battle")
    assert game.options == ("discard build_army",)

    game.take("discard build_army, space russia")
    assert ("russia" in game["SU"].armies, game["SU"].played) == (True, ("build_army",))


def test_women_conscripts_puts_the_card_on_top_for_all_to_see():
    """C12"""
    game = war("SU", hand="build_army", table="women_conscripts")

    game.take("play build_army, use women_conscripts, space russia")
    assert game.seen_by("DE").countries["ussr"].shown_on_top == ("build_army",)
    assert game["SU"].played == ()

    assert game.go_to("IT").seen_by("DE").countries["ussr"].shown_in_hand == ("build_army",)


def test_scorched_earth_leaves_the_axis_neither_supply_nor_points_from_ukraine():
    """B27"""
    cut_off = war("IT", "IT ukraine russia", table="scorched_earth").take("wait")
    supplied = war("IT", "IT italy balkans ukraine", table="scorched_earth").take("wait")

    assert (cut_off["IT"].armies, cut_off.score) == ((), (0, 0))
    assert (len(supplied["IT"].armies), supplied.score) == (3, (2, 0))


def test_shverniks_council_keeps_soviet_armies_and_no_others():
    game = war("SU", "SU africa black_sea; UK iceland", table="shverniks_evacuation_council")

    assert (game["SU"].unsupplied, game["UK"].unsupplied) == (("black_sea",), ("iceland",))
    assert game.take("wait").spaces_of("SU") == {"africa"}
