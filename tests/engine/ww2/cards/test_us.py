from tests.engine.ww2.cards.examples import applies, each, never, plays, uses
from tests.engine.ww2.games import war

# fmt: off
HOME = "US eastern_united_states"
PACIFIC = "US western_united_states east_pacific hawaii"


@each(
    plays("b24_liberator", "US north_africa", "", "IT deck -4"),
    plays("b24_liberator", "US united_kingdom mediterranean_sea", "", ""),
    plays("b26_marauder", "US united_kingdom hawaii", "only japan germany italy", "JP deck -4"),
    plays("b26_marauder", "US canada", "", ""),
    plays("b29_superfortress", "US united_kingdom", "", "DE deck -5"),
    plays("b29_superfortress", "US canada north_sea", "", ""),
    plays("firestorm_bombing", "US baltic_sea sea_of_japan", "only japan germany", "JP deck -7"),
    plays("firestorm_bombing", "US italy", "", "DE deck -7"),
    plays("firestorm_bombing", "US japan", "", ""),
    plays("sbd_dauntless", "US central_pacific", "", "JP deck -4"),
    plays("sbd_dauntless", "US east_pacific iwo_jima", "", ""),
)
def test_economic_warfare(example):
    example.check()


@each(
    plays("arsenal_of_democracy", "", "only north_sea united_kingdom, space western_europe",
          "UK builds north_sea, UK builds western_europe"),
    plays("fleet_deployed_to_pearl_harbor", "US western_united_states east_pacific",
          "only hawaii, only central_pacific north_pacific east_pacific",
          "US recruits hawaii, US builds central_pacific"),
    plays("fleet_deployed_to_pearl_harbor", "", "only hawaii", "US recruits hawaii"),
    plays("flexible_resources", "", "only build_navy radar", "US builds north_atlantic",
          US={"discards": ["build_navy", "radar"], "deck": None}),
    plays("flexible_resources", "", "only radar", "radar +1",
          US={"played": ["radar"], "deck": None}),
    plays("flexible_resources", "", "skip", ""),
    plays("flexible_resources", "", "", "", US={"deck": None}),
    plays("free_french_allies", "", "only africa north_africa western_europe",
          "UK recruits africa"),
    plays("guadalcanal", "US western_united_states east_pacific",
          "only new_zealand, only south_pacific east_pacific",
          "US recruits new_zealand, US builds south_pacific"),
    plays("lend_lease", "", "only ussr uk, only build_army, space russia, draw",
          "SU builds russia, SU deck -1", SU={"hand": ["build_army"]}),
    plays("lend_lease", "", "country uk, skip, draw", "UK hand +1, UK deck -1"),
    plays("lend_lease", "", "country uk, skip, skip", ""),
    plays("lend_lease", "", "country uk", "", UK={"hand": 0, "deck": 0}),
    plays("murmansk_convoy", "", "only russia, space scandinavia",
          "SU recruits russia, SU builds scandinavia"),
    plays("operation_magic", "", "", "kamikaze -1", table="kamikaze combined_fleet monte_cassino"),
    plays("operation_magic", "", "", "", table="combined_fleet"),
    plays("patton_advances", "US united_kingdom north_sea; DE germany",
          "only western_europe, only germany italy",
          "US builds western_europe, US battles germany, DE loses germany"),
    plays("patton_advances", "", "", ""),
    plays("theater_shift", f"{HOME} hawaii north_pacific",
          "only north_pacific hawaii eastern_united_states, lift hawaii, space canada, done",
          "US takes north_pacific, US builds north_atlantic, US takes hawaii, US builds canada"),
)
def test_events(example):
    example.check()


@each(
    uses("aircraft_carriers", f"{PACIFIC}; JP central_pacific",
         "play sea_battle, space central_pacific", "only central_pacific",
         "US builds central_pacific, US deck -1"),
    never("aircraft_carriers", PACIFIC, "play sea_battle, space south_pacific"),
    uses("american_volunteer_group_expands", "", "", "only szechuan",
         "US recruits szechuan, US deck -2"),
    never("american_volunteer_group_expands", "JP szechuan"),
    uses("amphibious_landings", PACIFIC, "play land_battle, space new_zealand", "only new_zealand",
         "US builds new_zealand, US deck -1"),
    never("amphibious_landings", "US western_united_states north_atlantic",
          "play land_battle, space latin_america"),
    applies("flying_fortresses", "US united_kingdom", "play b29_superfortress", "DE deck -7"),
    never("flying_fortresses", "", "play b29_superfortress"),
    never("flying_fortresses", "", "UK: play bomber_command"),
    uses("radar", f"{PACIFIC}; JP australia south_pacific",
         "JP: play sea_battle, space east_pacific",
         "", "US keeps east_pacific, US deck -2"),
    never("radar", "US east_pacific; JP western_united_states", "JP: play sea_battle"),
    uses("rosie_the_riveter", "", "wait", "bottom radar, done", "US hand -1, US deck +1",
         US={"hand": ["radar", *["build_army"] * 3]}),
    uses("rosie_the_riveter", "", "wait", "bottom radar, bottom build_army",
         "US hand -2, US deck +2",
         US={"hand": ["radar", *["build_army"] * 3]}),
    never("rosie_the_riveter", "", "IT: wait"),
    uses("superior_shipyards", "", "play build_navy", "only north_sea north_atlantic",
         "US builds north_sea, US deck -1"),
    never("superior_shipyards", "", "play build_army"),
    uses("wartime_production", "", "play build_army, space canada", "space pacific_northwest",
         "US builds pacific_northwest, US deck -1"),
    never("wartime_production", "", "play guadalcanal, space new_zealand"),
)
def test_statuses(example):
    example.check()
# fmt: on


def test_the_volunteer_group_supplies_every_allied_army_in_szechuan():
    game = war("US", "UK szechuan; SU szechuan mongolia", table="american_volunteer_group_expands")

    assert (game["UK"].unsupplied, game["SU"].unsupplied) == ((), ("mongolia",))


def test_rosie_puts_at_least_one_card_under_the_deck_in_the_order_picked():
    cards = {
        "hand": ["radar", "guadalcanal", "lend_lease", "build_army"],
        "deck": ["build_navy"] * 5,
    }
    game = war("US", table="rosie_the_riveter", US=cards)

    game.take("discard build_army, use rosie_the_riveter")
    assert "done" not in game.options

    game.take("bottom guadalcanal, bottom radar, done")
    assert set(game["US"].secrets.hand) == {"lend_lease", "build_navy", "guadalcanal"}


def test_an_ally_that_may_act_makes_its_own_choices():
    """B72"""
    for card, run, ally in [
        ("arsenal_of_democracy", "", "UK"),
        ("free_french_allies", "", "UK"),
        ("murmansk_convoy", "space russia", "SU"),
        ("lend_lease", "country ussr", "SU"),
    ]:
        assert war("US", hand=card).take(f"play {card}, {run}").asked == ally
