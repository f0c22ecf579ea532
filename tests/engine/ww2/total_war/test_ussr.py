from tests.engine.ww2.cards.examples import applies, each_with_total_war, never, plays, uses
from tests.engine.ww2.games import total_war

# fmt: off
PAYING = {"hand": ["build_army"] * 3 + ["land_battle", "air_power", "sea_battle", "guards"]}
RESPONSES = ["defense_of_the_motherland", "leningrad", "moscow_response", "rasputitsa",
             "stalingrad", "endless_expanses", "heavy_tanks", "retreat_and_regroup"]
STORM = "DE: play land_battle, space moscow"


@each_with_total_war(
    uses("asian_reserves", "", "discard sea_battle, done", "only 2 1", "SU hand +2",
         SU={"hand": ["sea_battle", "guards"], "discards": ["build_army"] * 3, "deck": 0}),
    never("asian_reserves", "", SU={"hand": ["sea_battle", "guards"], "deck": ["build_army"] * 9}),
    uses("battle_of_moscow", "SU moscow; DE ukraine", STORM, "only ukraine",
         "DE loses ukraine, SU hand -1", SU=PAYING),
    never("battle_of_moscow", "SU moscow siberia; DE ukraine", STORM, SU=PAYING),
    uses("cavalry_corps", "SU moscow siberia", "", "lift siberia, space ukraine",
         "SU gives siberia, SU builds ukraine, SU hand -1", SU=PAYING),
    never("cavalry_corps", "SU moscow siberia", SU={"hand": ["land_battle", "sea_battle"]}),
    uses("fortress_rebuilt", "", "wait, done", "lay leningrad", "leningrad +1, SU hand -1",
         SU=PAYING | {"played": ["leningrad"], "deck": 0}),
    never("fortress_rebuilt", "", SU=PAYING | {"deck": RESPONSES}),
    uses("operation_zet", "CN china", "wait", "only china", "CN deploys china^"),
    uses("operation_zet", "CN china^; JP sea_of_japan^", "wait", "only sea_of_japan",
         "JP loses sea_of_japan^"),
    never("operation_zet", "SU china"),
    uses("paratroops", "SU moscow", "wait, play air_power",
         "only ukraine russia siberia kazakhstan", "SU builds ukraine, SU hand -1", SU=PAYING),
    never("paratroops", "SU moscow^", SU=PAYING),
    uses("vitebsk_gate", "DE russia ukraine", "wait", "only russia", "DE loses russia, SU hand -3",
         SU=PAYING),
    never("vitebsk_gate", "DE ukraine", SU=PAYING),
    uses("zhukov_drives_west", "SU moscow; DE ukraine", "play land_battle, space ukraine",
         "only ukraine", "SU builds ukraine, SU hand -1", SU=PAYING),
    never("zhukov_drives_west", "SU moscow; DE siberia", "play land_battle, space siberia",
          SU=PAYING),
)
def test_bolsters(example):
    example.check()


@each_with_total_war(
    plays("battles_of_khalkhin_gol", "SU moscow siberia; JP china",
          "only mongolia, only china vladivostok",
          "SU recruits mongolia, SU battles china, JP loses china"),
    plays("kuril_islands_landing_operation", "SU moscow siberia vladivostok; JP japan",
          "only sea_of_japan, only japan",
          "SU builds sea_of_japan, SU battles japan, JP loses japan"),
    plays("siberian_transfer", "", "only mongolia siberia moscow russia kazakhstan vladivostok",
          "SU recruits mongolia"),
    uses("endless_expanses", "SU siberia kazakhstan; DE moscow",
         "DE: play land_battle, space siberia", "use dive_bombers, space kazakhstan",
         "DE battles kazakhstan, DE deck -1", table="dive_bombers"),
    never("endless_expanses", "SU moscow; DE ukraine", STORM),
    uses("heavy_tanks", "SU moscow; DE ukraine", STORM, "only spare discard", "SU keeps moscow"),
    uses("heavy_tanks", "SU moscow; DE ukraine", STORM, "choose discard",
         "SU loses moscow, DE hand -4"),
    uses("heavy_tanks", "SU moscow; DE ukraine", STORM, "", "SU keeps moscow",
         DE={"hand": ["land_battle", 3]}),
    never("heavy_tanks", "US moscow; DE ukraine", STORM),
    uses("retreat_and_regroup", "SU moscow; DE ukraine", STORM,
         "only kazakhstan siberia, only siberia",
         "SU recruits kazakhstan, SU recruits siberia"),
    never("retreat_and_regroup", "SU russia; DE ukraine", "DE: play land_battle, space russia"),
)
def test_events_and_responses(example):
    example.check()


@each_with_total_war(
    never("attrition", "", "discard build_army", SU=PAYING),
    applies("government_evacuates_to_kuibyshev", "DE moscow", "play build_army",
            "SU builds siberia"),
    uses("peoples_liberation_army", "", "", "only mongolia china szechuan", "CN recruits mongolia"),
    applies("peoples_liberation_army", "CN mongolia; JP china",
            "US: play the_hundred_regiments_offensive, space china",
            "CN battles china, JP loses china"),
    never("peoples_liberation_army", "JP china szechuan mongolia"),
    uses("quantity_has_a_quality", "", "play build_army, space ukraine", "space balkans",
         "SU builds balkans, SU hand -1", SU=PAYING),
    never("quantity_has_a_quality", "", "play build_army, space ukraine",
          SU={"hand": ["build_army", "guards"]}),
    uses("tank_desant", "SU moscow; DE balkans", "play build_army, space ukraine",
         "space balkans", "SU battles balkans, DE loses balkans, SU hand -2",
         SU=PAYING),
    never("tank_desant", "", "play build_army, space ukraine",
          SU={"hand": ["build_army", "sea_battle"]}),
)
def test_statuses(example):
    example.check()
# fmt: on


def test_attrition_scores_and_shows_each_build_army_of_the_discard_step():
    """W16: not the one discarded as the play, and even with the home occupied."""
    game = (
        total_war("SU", "DE moscow", table="attrition", SU=PAYING)
        .take("discard build_army")
        .finish_turn()
    )

    game.take("discard build_army, discard guards, discard build_army, done")

    assert game.score == (0, 2)
    assert game.seen_by("DE").countries["ussr"].played == ("build_army", "build_army")


def test_kuibyshev_is_a_supply_space_for_the_soviet_union_alone():
    """B26, B27, W13"""
    board = "SU siberia; US eastern_united_states siberia; DE germany eastern_europe russia moscow"
    game = total_war("SU", board, table="government_evacuates_to_kuibyshev")

    assert (game["DE"].income, game["SU"].income, game["US"].income) == (2, 2, 2)
    assert (game["SU"].unsupplied, game["US"].unsupplied) == ((), ("siberia",))
    assert {"siberia", "moscow"} & set(game.view.supply_spaces) == {"siberia"}


def test_nobody_learns_which_response_fortress_rebuilt_lays():
    """W10"""
    seen = []
    for laid in ("leningrad", "stalingrad"):
        soviet = PAYING | {"played": ["leningrad"], "discards": ["stalingrad"]}
        game = total_war("SU", table="fortress_rebuilt", SU=soviet).take(
            f"wait, done, use fortress_rebuilt, lay {laid}"
        )
        seen.append((game.seen_by("UK"), game.log_of("UK")))

    assert seen[0] == seen[1]
    assert seen[0][0].countries["ussr"].once_played == ("leningrad",)
