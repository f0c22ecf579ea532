from tests.engine.ww2.cards.examples import each, never, plays, uses
from tests.engine.ww2.games import prelude, war


# fmt: off
@each(
    plays("second_united_front", "", "only szechuan", "SU recruits szechuan"),
    plays("tizard_mission", "", "only force_z", "force_z +1",
          UK={"prelude_discards": ["force_z", "war_looms"]}),
    plays("tizard_mission", "", "skip", "", UK={"prelude_discards": ["force_z"]}),
    plays("quarantine_speech", "", "", "DE prelude -1, JP prelude -1, IT prelude -1, tension +1"),
    plays("works_progress_administration", "", "only radar", "radar +1, US deck -1",
          US={"deck": [*["build_army"] * 5, *["build_navy"] * 4, "radar", "aircraft_carriers"]}),
    plays("hyde_park_picnic", "", "only african_empires force_z, only africa",
          "UK recruits africa, tension +2", UK={"prelude_hand": ["african_empires", "force_z"]}),
    plays("hyde_park_picnic", "", "skip", "tension +1"),
    plays("naval_expansion_act", "", "only north_atlantic", "US builds north_atlantic, tension +1"),
    plays("civilian_conservation_corps", "", "only philippine_scouts neutrality_patrol",
          "philippine_scouts +1",
          US={"prelude_discards": ["philippine_scouts", "neutrality_patrol", "panay_incident"]}),
    plays("civilian_conservation_corps", "", "", "", US={"prelude_discards": ["panay_incident"]}),
    plays("battle_of_nanking", "", "", "JP prelude -1, tension +3"),
    plays("panay_incident", "", "", "JP prelude -2, tension +1"),
    plays("neutrality_acts", "", "", "allies +2, tension -1"),
)
def test_history(example):
    example.check()


@each(
    uses("einstein_szilard_letter", "US balkans", "", "only italy germany",
         "IT deck -4, allies +2, US hand -1"),
    uses("einstein_szilard_letter", "US sea_of_japan", "", "", "JP deck -4, allies +2, US hand -1"),
    never("einstein_szilard_letter", "US japan"),
    uses("north_carolina_class", "", "wait",
         "only south_pacific east_pacific north_pacific central_pacific southeast_pacific",
         "US recruits south_pacific, US hand -1"),
    never("north_carolina_class", "", "IT: wait"),
    *[uses("national_revolutionary_army", "JP india southeast_asia",
           f"JP: play build_army, space {space}", "", f"JP loses {space}, US hand -1")
      for space in ("china", "szechuan")],
    never("national_revolutionary_army", "DE india", "DE: play build_army, space szechuan"),
    uses("us_army_air_corps", "", "wait", "", "allies +1, US hand -1"),
    never("us_army_air_corps", "JP eastern_united_states"),
    uses("wartime_retooling", "", "", "done", "US hand +4, US deck -5", US={"hand": 3}),
    never("wartime_retooling", "", "IT: wait"),
    uses("philippine_scouts", "", "wait", "only philippines",
         "US recruits philippines, US hand -1"),
    never("philippine_scouts", "JP philippines"),
    uses("neutrality_patrol", "US eastern_united_states latin_america", "wait",
         "only south_atlantic north_atlantic", "US builds south_atlantic, US hand -1"),
    never("neutrality_patrol", "US western_united_states"),
)
def test_armaments(example):
    example.check()
# fmt: on


def test_the_united_kingdom_decides_for_the_tizard_mission_even_with_nothing_to_lay():
    """If it were not asked, the others would learn what its discards are."""
    game = prelude("US", hand="tizard_mission", UK={"prelude_discards": ["war_looms"]})

    game.take("play tizard_mission")

    assert (game.asked, game.options) == ("UK", ("skip",))


def test_the_united_kingdom_cannot_dig_or_draw_in_the_american_turn():
    """C33, P23"""
    cards = {
        "prelude_hand": ["war_looms", "viet_minh"],
        "prelude_deck": ["force_z", "chain_home", 2],
    }
    game = prelude("US", hand="hyde_park_picnic", UK=cards)

    game.take("play hyde_park_picnic, play war_looms")
    assert game.options == ("play force_z",)

    game.take("play force_z, play chain_home, done")
    assert game["UK"].prelude.secrets.hand == ("viet_minh",)


def test_retooling_puts_cards_under_the_deck_and_refills_the_hand():
    cards = {
        "hand": ["radar", "guadalcanal", "lend_lease"],
        "deck": ["build_army"] * 5 + ["sea_battle"],
    }
    game = war("US", table="wartime_retooling", US=cards)

    game.take("use wartime_retooling, discard radar, bottom lend_lease, done")

    assert set(game["US"].secrets.hand) == {"guadalcanal", "build_army", "sea_battle"}
    assert (game["US"].hand_size, game["US"].deck_size) == (7, 1)
