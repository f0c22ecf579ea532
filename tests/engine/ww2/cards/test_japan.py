import pytest

from tests.engine.ww2.cards.examples import applies, each, never, plays, uses
from tests.engine.ww2.games import war

# fmt: off
HOME = "JP japan sea_of_japan"
CHINA = "JP japan sea_of_japan china; SU moscow siberia vladivostok"
AT_SEA = "play sea_battle, space north_pacific"
ON_LAND = "play land_battle, space vladivostok"


@each(
    plays("indian_ocean_patrols", "JP bay_of_bengal indian_ocean south_china_sea india", "",
          "axis +4, UK deck -4"),
    plays("indian_ocean_patrols", "JP south_china_sea southeast_asia", "", "axis +2, UK deck -2"),
    plays("submarines_support_pacific_islands", f"{HOME} east_pacific north_pacific hawaii", "",
          "axis +4, US deck -4"),
    plays("submarines_support_pacific_islands", HOME, "", ""),
)
def test_economic_warfare(example):
    example.check()


@each(
    uses("banzai_charge", f"{CHINA} mongolia", ON_LAND, "only mongolia vladivostok",
         "JP battles mongolia, SU loses mongolia"),
    never("banzai_charge", CHINA, AT_SEA),
    uses("battleship_repair", CHINA, "SU: play sea_battle, space sea_of_japan", "",
         "JP keeps sea_of_japan"),
    never("battleship_repair", "JP japan north_pacific"),
    uses("china_offensive", f"{HOME}; SU china szechuan", "play land_battle, space china",
         "only china, only szechuan mongolia vladivostok southeast_asia",
         "JP builds china, JP battles szechuan, SU loses szechuan"),
    never("china_offensive", HOME, "play land_battle, space iwo_jima"),
    uses("destroyer_transport", HOME, AT_SEA, "only iwo_jima vladivostok, space vladivostok",
         "JP builds iwo_jima, JP builds vladivostok"),
    never("destroyer_transport", CHINA, ON_LAND),
    uses("fall_of_singapore", f"{HOME} china; UK southeast_asia south_china_sea",
         "play land_battle, space southeast_asia", "only south_china_sea, only southeast_asia",
         "JP battles south_china_sea, UK loses south_china_sea, JP recruits southeast_asia"),
    never("fall_of_singapore", CHINA, ON_LAND),
    uses("kamikaze", "US western_united_states; JP hawaii", "US: play build_navy", "",
         "US loses east_pacific"),
    never("kamikaze", f"US western_united_states; {HOME}", "US: play build_navy"),
    never("kamikaze", "JP philippines", "UK: play singapore, skip, space south_china_sea"),
    uses("kwantung_army", CHINA, "SU: play mao_tse_tung, space china", "", "JP keeps china"),
    *[uses("kwantung_army", f"JP china {space}; SU moscow siberia kazakhstan",
           f"SU: play land_battle, space {space}", "", f"JP keeps {space}")
      for space in ("szechuan", "mongolia", "vladivostok")],
    never("kwantung_army", "JP szechuan", "SU: play mao_tse_tung, space szechuan"),
    never("kwantung_army", "JP china southeast_asia; UK india",
          "UK: play land_battle, space southeast_asia"),
    uses("mobile_force", "", "", "only east_pacific north_pacific central_pacific sea_of_japan",
         "JP recruits east_pacific"),
    never("mobile_force", "", "DE: wait"),
    uses("special_naval_landing_forces", "", "play build_navy",
         "only china vladivostok iwo_jima philippines japan, space iwo_jima",
         "JP builds china, JP builds iwo_jima"),
    never("special_naval_landing_forces", HOME, "play build_army, space china"),
    uses("surprise_attack", f"{CHINA}; US central_pacific", AT_SEA,
         "only central_pacific north_pacific south_china_sea, space vladivostok",
         "JP battles central_pacific, US loses central_pacific, "
         "JP battles vladivostok, SU loses vladivostok"),
    never("surprise_attack", CHINA, ON_LAND),
    uses("truk", HOME, "", "play build_navy, space central_pacific", "JP builds central_pacific",
         JP={"hand": ["build_navy", 6]}),
    never("truk", "JP india"),
)
def test_responses(example):
    example.check()


@each(
    applies("forward_bases", "JP western_united_states pacific_northwest east_pacific hawaii", "",
            "axis +2"),
    applies("forward_bases", "JP australia south_pacific new_zealand", "", "axis +2"),
    never("forward_bases", f"{HOME} iwo_jima"),
    applies("co_prosperity_sphere", "JP china southeast_asia south_china_sea indonesia new_guinea",
            "", "axis +3"),
    never("co_prosperity_sphere", f"{HOME} philippines"),
    applies("imperial_designs", f"{HOME} iwo_jima philippines", "", "axis +1"),
    applies("imperial_designs", f"{HOME} philippines", "", "axis +1"),
    never("imperial_designs", CHINA),
    applies("unimpeded_merchant_shipping", "", "", "axis +1"),
    never("unimpeded_merchant_shipping", "UK hawaii"),
)
def test_statuses(example):
    example.check()
# fmt: on


@pytest.mark.parametrize(
    "run", ["use truk, wait", "pass, use truk, wait", "pass, pass, wait, use truk"]
)
def test_truk_keeps_pieces_around_the_central_pacific_through_the_supply_step(run):
    """B92, C18"""
    game = war("JP", "JP japan central_pacific hawaii new_zealand", table="truk").take(run)

    assert game.at_end_of_turn
    assert game.spaces_of("JP") == {"japan", "central_pacific", "hawaii"}
    assert set(game.go_to("SU")["JP"].unsupplied) == {"central_pacific", "hawaii"}
