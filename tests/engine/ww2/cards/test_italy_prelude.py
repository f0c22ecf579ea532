from tests.engine.ww2.cards.examples import each, never, plays, uses


# fmt: off
@each(
    plays("anti_comintern_pact", "", "", "SU prelude -4, axis +1, tension +1"),
    plays("aviazione_legionaria", "", "",
          "UK prelude -2, SU prelude -2, US prelude -2, axis +1, tension +1"),
    plays("america_first_committee", "", "", "US prelude -1, axis +1, tension -1"),
    plays("invasion_of_albania", "", "only balkans",
          "IT builds balkans, IT prelude -1, tension +1"),
    plays("invasion_of_albania", "", "skip", "tension +1"),
    plays("invasion_of_albania", "SU balkans; IT italy", "", "tension +1"),
    plays("invasion_of_ethiopia", "UK africa north_africa", "only africa",
          "UK loses africa, tension +1"),
    plays("invasion_of_ethiopia", "", "", "tension +1"),
    plays("dodecanese_bases", "", "only mediterranean_sea",
          "IT builds mediterranean_sea, IT prelude -1, tension +1"),
    plays("dodecanese_bases", "IT africa", "", "tension +1"),
    plays("spanish_coup", "", "", "axis +1"),
    plays("march_to_the_oceans", "IT italy balkans black_sea", "", "axis +2, tension +1"),
    plays("march_to_the_oceans", "", "", "tension +1"),
    plays("italy_backs_franco", "", "give_up_top, give_up_top, give_up_top",
          "IT prelude -3, axis +3, tension +1"),
    plays("italy_backs_franco", "", "done", "tension +1"),
)
def test_history(example):
    example.check()


@each(
    uses("minelayers", "US western_europe", "US: play build_navy, space mediterranean_sea", "",
         "US loses mediterranean_sea, IT hand -1"),
    never("minelayers", "", "play build_navy"),
    uses("fourth_shore", "", "wait", "only north_africa", "IT recruits north_africa, IT hand -1"),
    never("fourth_shore", "UK north_africa"),
    uses("blackshirts", "DE germany", "wait", "only italy", "IT builds italy, IT hand -1"),
    never("blackshirts", "IT italy"),
    uses("royal_colonial_troops", "", "wait", "only africa", "IT recruits africa, IT hand -1"),
    never("royal_colonial_troops", "UK africa"),
    uses("romania_answers_bessarabia", "SU balkans ukraine", "wait", "only balkans",
         "SU loses balkans, IT hand -1"),
    never("romania_answers_bessarabia", "DE balkans"),
    uses("vittorio_veneto_class", "", "wait", "only mediterranean_sea",
         "IT builds mediterranean_sea, IT hand -1"),
    never("vittorio_veneto_class", "IT germany"),
    uses("iraqi_independence_movement", "", "wait", "", "UK deck -4, IT hand -1"),
    never("iraqi_independence_movement", "SU middle_east"),
)
def test_armaments(example):
    example.check()
# fmt: on
