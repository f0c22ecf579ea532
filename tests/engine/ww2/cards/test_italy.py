from tests.engine.ww2.cards.examples import applies, each, never, plays, uses
from tests.engine.ww2.games import war

# fmt: off
BALKANS = "SU: play land_battle, space balkans"
LANDING = "UK: play land_battle, space italy"


@each(
    plays("decima_flottiglia_mas", "", "", "axis +1, UK deck -2"),
    plays("decima_flottiglia_mas", "US mediterranean_sea", "", "axis +1, UK deck -1"),
    plays("regia_marina", "IT italy mediterranean_sea black_sea", "", "axis +2, UK deck -2"),
    plays("regia_marina", "", "", ""),
    plays("afrika_korps", "", "only north_africa, only mediterranean_sea",
          "DE recruits north_africa, DE recruits mediterranean_sea"),
    plays("division_azul", "", "", "leningrad -1", table="leningrad guards t_34 raf"),
    plays("division_azul", "", "", "", table="t_34"),
    plays("german_aid_in_greece", "UK balkans", "only balkans, only balkans",
          "UK loses balkans, DE recruits balkans"),
    plays("italian_east_africa", "IT italy mediterranean_sea",
          "only north_africa, only bay_of_bengal",
          "IT builds north_africa, IT builds bay_of_bengal"),
    plays("italy_attacks_communists", "IT italy balkans", "only ukraine, only russia",
          "IT builds ukraine, IT builds russia"),
    plays("italy_attacks_communists", "IT germany baltic_sea", "only russia, only ukraine",
          "IT builds russia, IT builds ukraine"),
    plays("italy_attacks_communists", "", "", ""),
    plays("plunder_it", "IT italy balkans black_sea; DE africa", "", "axis +2"),
)
def test_events_and_economic_warfare(example):
    example.check()


@each(
    uses("german_reinforcements_counterattack", "IT italy balkans; SU ukraine", BALKANS,
         "only balkans", "DE recruits balkans"),
    uses("german_reinforcements_counterattack", "IT italy balkans",
         "UK: play king_peter, space balkans", "only balkans", "DE recruits balkans"),
    never("german_reinforcements_counterattack", "IT balkans; SU ukraine", BALKANS),
    never("german_reinforcements_counterattack", "IT balkans"),
    uses("monte_cassino", "DE italy; UK western_europe", LANDING, "", "DE keeps italy"),
    never("monte_cassino", "IT italy balkans; SU ukraine", BALKANS),
    uses("romanian_reinforcements", "DE germany balkans; SU ukraine", BALKANS, "only balkans",
         "IT recruits balkans"),
    never("romanian_reinforcements", "DE balkans; SU ukraine", BALKANS),
    never("romanian_reinforcements", "IT italy balkans; SU ukraine", BALKANS),
    uses("skilled_pilots", "US western_europe", "US: play firestorm_bombing, country italy", "",
         "IT deck -2"),
    uses("skilled_pilots", "", "UK: play malta_submarines", "", "DE deck -2"),
    never("skilled_pilots", "", "UK: play bomber_command, country germany"),
    never("skilled_pilots", "", "US: play b24_liberator"),
)
def test_responses(example):
    example.check()


@each(
    applies("anti_communist_sentiment", "IT ukraine russia moscow", "", "axis +2"),
    never("anti_communist_sentiment", "DE ukraine russia"),
    applies("balkan_resources", "IT italy balkans", "", "axis +1"),
    never("balkan_resources", "IT italy; DE balkans"),
    uses("bravado", "IT italy; UK balkans", "", "only balkans western_europe germany",
         "IT battles balkans, UK loses balkans, IT deck -2"),
    never("bravado", "IT africa"),
    applies("impero_italiano", "IT india middle_east; DE middle_east north_africa; JP africa", "",
            "axis +4"),
    never("impero_italiano", "UK africa"),
    applies("mare_nostrum", "IT italy mediterranean_sea balkans black_sea", "", "axis +2"),
    never("mare_nostrum", "IT italy; DE mediterranean_sea"),
)
def test_statuses(example):
    example.check()
# fmt: on


def test_reinforcements_arrive_before_the_attackers_follow_up():
    """C16"""
    board, table = (
        "DE germany balkans; SU ukraine",
        "romanian_reinforcements stavka_forms_artillery_corps",
    )
    game = war("SU", board, hand="land_battle", table=table)

    game.take("play land_battle, space balkans, use romanian_reinforcements, space balkans")
    game.take("use stavka_forms_artillery_corps, space balkans")

    assert game.changes[2:5] == ["IT recruits balkans", "SU battles balkans", "IT loses balkans"]
