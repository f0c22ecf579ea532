from random import Random

from tests.engine.ww2.cards.examples import applies, each_with_total_war, never, plays, uses
from tests.engine.ww2.games import total_war

# fmt: off
STRAIT = "IT italy mediterranean_sea; UK united_kingdom north_sea north_africa"


@each_with_total_war(
    uses("betasom", "", "DE: play elektroboot_submarines, country us", "", "US deck -4, axis +2"),
    never("betasom", "DE western_europe", "DE: play v_weapons"),
    never("betasom", "JP east_pacific", "JP: play submarines_support_pacific_islands"),
    uses("golden_square_coup", "", "wait", "only middle_east", "IT recruits middle_east"),
    never("golden_square_coup", "UK middle_east"),
    uses("italy_completes_carriers_early", "IT italy mediterranean_sea", "",
         "only mediterranean_sea", "IT deploys mediterranean_sea^, IT hand -1"),
    uses("italy_completes_carriers_early", "IT italy^ mediterranean_sea", "",
         "only marshal deploy, only mediterranean_sea",
         "IT marshals mediterranean_sea^, IT hand -1"),
    never("italy_completes_carriers_early", "IT italy^"),
    never("italy_completes_carriers_early", "IT italy mediterranean_sea^"),
    uses("pact_of_steel", "", "", "discard sea_lion, discard build_army, done, recover",
         "DE hand -2, IT deck +2", DE={"hand": ["sea_lion", "build_army", 5]}),
    uses("pact_of_steel", "", "", "discard sea_lion, done, skip", "DE hand -1",
         DE={"hand": ["sea_lion", 6]}),
    uses("pact_of_steel", "", "", "done", ""),
    never("pact_of_steel", "", DE={"hand": 0}),
    uses("regia_aeronautica", "IT italy^; US western_europe", "US: play b24_liberator", "",
         "IT gives italy^", table="flying_fortresses"),
    never("regia_aeronautica", "IT italy", "UK: play bomber_command, country italy"),
    uses("somaliland", "", "wait", "only africa", "IT recruits africa"),
    never("somaliland", "FR africa"),
    uses("supermarina", "IT italy balkans mediterranean_sea black_sea", "wait", "", "axis +2"),
    never("supermarina", "IT italy"),
)
def test_bolsters(example):
    example.check()


@each_with_total_war(
    plays("ireland_revolts", "", "", "UK deck -2"),
    plays("operation_pike", "UK middle_east", "", "SU deck -2, axis +1"),
    plays("operation_pike", "FR middle_east", "", "axis +1"),
    plays("giuliani_cappellini_and_torelli", "", "", "DE deck +1, JP deck +1, IT deck +1, axis +1"),
    plays("operation_herkules", "", "only mediterranean_sea, only mediterranean_sea",
          "IT recruits mediterranean_sea, DE recruits mediterranean_sea"),
    plays("reza_shah_supports_axis", "FR middle_east", "only middle_east", "FR loses middle_east"),
    plays("spain", "IT italy", "only western_europe, only north_sea mediterranean_sea",
          "IT builds western_europe, IT builds north_sea"),
    plays("wafdist_uprising", "UK north_africa; FR north_africa",
          "only north_africa, only france uk", "FR loses north_africa"),
)
def test_events_and_economic_warfare(example):
    example.check()


@each_with_total_war(
    uses("alpini", "IT balkans; SU ukraine", "SU: play land_battle, space balkans", "",
         "IT keeps balkans"),
    never("alpini", "IT russia; SU ukraine", "SU: play land_battle, space russia"),
    uses("operation_unthinkable", "SU moscow; UK balkans", "SU: play build_army, space ukraine",
         "", "SU loses ukraine"),
    never("operation_unthinkable", "SU moscow; FR balkans", "SU: play build_army, space ukraine"),
    applies("irredentismo_italiano", "IT italy western_europe", "", "axis +1"),
    never("irredentismo_italiano", "IT italy; DE western_europe"),
    applies("spanish_troops_seize_gibraltar", STRAIT, "play sea_battle",
            "IT battles north_sea, UK loses north_sea"),
    applies("turkey_opens_the_straits", "IT italy balkans", "play build_army, space middle_east",
            "IT builds middle_east"),
    applies("turkey_opens_the_straits", STRAIT + "; SU black_sea", "play sea_battle",
            "IT battles black_sea, SU loses black_sea"),
)
def test_responses_and_statuses(example):
    example.check()
# fmt: on


def test_what_italy_opens_is_closed_to_the_allies():
    table = "spanish_troops_seize_gibraltar turkey_opens_the_straits"
    board = "UK united_kingdom north_sea ukraine black_sea; IT mediterranean_sea"
    at_sea = total_war("UK", board, hand="sea_battle", table=table)
    on_land = total_war("UK", "UK italy balkans; IT middle_east", hand="land_battle", table=table)

    assert at_sea.take("play sea_battle").refusal("space mediterranean_sea") == "B36"
    assert on_land.take("play land_battle").refusal("space middle_east") == "B36"


def test_only_its_owner_sees_a_card_that_giuliani_brings_back():
    """W10"""
    game = total_war("IT", hand="giuliani_cappellini_and_torelli").take(
        "play giuliani_cappellini_and_torelli"
    )
    (top,) = game["DE"].secrets.deck_top

    assert game.table.game.card(top).name in game.log_of("DE")
    assert game.table.game.card(top).name not in game.log_of("JP")
    assert game.seen_by("JP").countries["germany"].shown_on_top == ()


def test_others_still_know_that_only_one_card_came_back():
    """W10, B96"""
    played = ["sea_lion", "fall_weiss", "ju87", "build_army", "build_army"]
    game = total_war("IT", hand="giuliani_cappellini_and_torelli", DE={"played": played})
    game.take("play giuliani_cappellini_and_torelli")
    assert game.seen_by("UK").countries["germany"].once_played == tuple(played)

    for seed in range(30):
        state = game.table.game.redeal(game.table.bot_task("uk").state, ["uk"], Random(seed))
        in_play = {card.id for card in state.hands[0] + state.decks[0]}
        assert len(in_play & set(played[:3])) <= 1
