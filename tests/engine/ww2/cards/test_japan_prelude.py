from tests.engine.ww2.cards.examples import applies, each, never, plays, uses
from tests.engine.ww2.games import prelude

# fmt: off
CHINA = "JP japan sea_of_japan china; SU moscow siberia vladivostok"
INVADE = "SU: play land_battle, space china"
FLEET = "JP japan sea_of_japan iwo_jima; US north_pacific"


@each(
    plays("imperial_army_air_service", "", "", "axis +1"),
    plays("gandhi_non_cooperation", "", "", "UK prelude -5"),
    plays("black_dragon_society", "", "only truk kamikaze", "truk +1, JP deck -1, tension +1",
          JP={"hand": ["truk", "kamikaze", "forward_bases"]}),
    plays("black_dragon_society", "", "", "tension +1", JP={"hand": ["forward_bases"]}),
    plays("mukden_incident", "", "only china", "JP recruits china, tension +2"),
    plays("mukden_incident", "SU china", "only china", "SU loses china, tension +2"),
    plays("soviet_neutrality_pact", "", "", "soviet_neutrality_pact +1, tension -1"),
    applies("soviet_neutrality_pact", CHINA, INVADE,
            "SU battles china, JP loses china, axis +2, soviet_neutrality_pact -1"),
    applies("soviet_neutrality_pact", CHINA, INVADE,
            "SU battles china, JP loses china, soviet_neutrality_pact -1",
            JP={"has_battled": ["ussr"]}),
    never("soviet_neutrality_pact", CHINA, "SU: play mao_tse_tung, space china"),
    never("soviet_neutrality_pact", CHINA, "play land_battle, space vladivostok"),
    plays("washington_treaty_renounced", "", "only central_pacific north_pacific sea_of_japan",
          "JP recruits central_pacific, tension +1"),
    plays("tientsin_incident", "", "", "UK prelude -2, US prelude -2, axis +1, tension +1"),
    plays("amau_doctrine", "JP japan sea_of_japan north_pacific hawaii", "", "axis +3, tension +1"),
    plays("league_of_blood", "", "done", ""),
)
def test_history(example):
    example.check()


@each(
    uses("aleutians_seized", "JP japan sea_of_japan iwo_jima north_pacific", "wait", "",
         "axis +4, JP hand -1"),
    never("aleutians_seized", "JP japan north_pacific"),
    uses("pearl_harbor_seized", "JP japan sea_of_japan north_pacific hawaii", "wait", "",
         "axis +4, JP hand -1"),
    never("pearl_harbor_seized", "JP western_united_states east_pacific hawaii; US japan"),
    uses("carrier_akagi", "", "wait", "only sea_of_japan", "JP builds sea_of_japan, JP hand -1"),
    never("carrier_akagi", "JP japan sea_of_japan"),
    uses("jungle_warfare", CHINA, INVADE, "", "JP keeps china, JP hand -1"),
    uses("jungle_warfare", "DE north_pacific; SU moscow siberia vladivostok",
         "SU: play sea_battle, space north_pacific", "", "DE keeps north_pacific, JP hand -1"),
    never("jungle_warfare", CHINA, "SU: play sea_battle, space sea_of_japan"),
    uses("imperial_navy_air_service", FLEET, "play sea_battle, space south_china_sea",
         "only central_pacific south_china_sea", "JP battles central_pacific, JP hand -1"),
    never("imperial_navy_air_service", CHINA, "play land_battle, space vladivostok"),
    uses("national_mobilization_law", "", "wait", "only kamikaze", "kamikaze +1, JP hand -2",
         JP={"hand": ["kamikaze", *["build_navy"] * 3]}),
    never("national_mobilization_law", "", JP={"hand": ["build_navy"] * 4}),
    uses("hainan_operation", "SU moscow siberia mongolia", "SU: play build_army, space china", "",
         "SU loses china, JP hand -1"),
    never("hainan_operation", "JP japan sea_of_japan", "play build_army, space china"),
    uses("combined_fleet", "JP japan; US north_pacific", "play build_navy",
         "only north_pacific central_pacific south_china_sea",
         "JP battles north_pacific, US loses north_pacific, JP hand -1"),
    never("combined_fleet", "", "use mobile_force, space sea_of_japan", table="mobile_force"),
    uses("pacific_islands_reinforced", "", "wait", "only new_guinea iwo_jima",
         "JP recruits new_guinea, JP hand -1"),
    never("pacific_islands_reinforced", "US new_guinea iwo_jima"),
)
def test_armaments(example):
    example.check()
# fmt: on


def test_league_of_blood_swaps_opening_cards_for_the_top_of_the_deck():
    cards = {"hand": ["truk", "kamikaze", "build_army"], "deck": ["sea_battle"]}
    game = prelude("JP", hand="league_of_blood", JP=cards)

    game.take("play league_of_blood, bottom kamikaze, bottom truk, done")

    assert set(game["JP"].secrets.hand) == {"build_army", "sea_battle", "kamikaze"}
    assert game["JP"].deck_size == 1
    assert "puts 2 cards under its deck" in game.log_of("DE")
