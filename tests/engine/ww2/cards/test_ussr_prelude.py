from tests.engine.ww2.cards.examples import applies, each, never, plays, uses
from tests.engine.ww2.games import prelude, war

# fmt: off
FRONT = "SU moscow ukraine; DE germany eastern_europe"
BARBAROSSA = "DE: play land_battle, space ukraine"
ATTACK = "play land_battle, space eastern_europe"
FAR_EAST = "SU moscow siberia vladivostok; JP china"
KHASAN = "JP: play land_battle, space vladivostok"


@each(
    plays("great_purge", "", "give_up_top, give_up_top, give_up_top",
          "SU prelude -3, allies +3, tension -1"),
    plays("great_purge", "", "give_up_top, done", "SU prelude -1, allies +1, tension -1"),
    plays("great_purge", "", "done", "tension -1"),
    plays("popular_front", "", "only baltic_states_annexed, only russia",
          "SU recruits russia, SU prelude -2, allies +1, tension +2",
          SU={"prelude_deck": ["t_34", "baltic_states_annexed", 1]}),
    plays("japanese_soviet_pact", "", "", "japanese_soviet_pact +1, tension -1"),
    applies("japanese_soviet_pact", FAR_EAST, KHASAN,
            "JP battles vladivostok, SU loses vladivostok, allies +4, japanese_soviet_pact -1",
            SU={"has_battled": ["germany"]}),
    never("japanese_soviet_pact", FRONT, BARBAROSSA),
    never("japanese_soviet_pact", FAR_EAST, "JP: play land_battle, space mongolia"),
    plays("molotov_ribbentrop_pact", "", "", "molotov_ribbentrop_pact +1, tension -1"),
    applies("molotov_ribbentrop_pact", "SU baltic_sea; DE germany", "DE: play sea_battle",
            "DE battles baltic_sea, SU loses baltic_sea, allies +4, molotov_ribbentrop_pact -1"),
    never("molotov_ribbentrop_pact", f"{FRONT}; UK ukraine", f"{BARBAROSSA}, country uk"),
    never("molotov_ribbentrop_pact", FRONT,
          "DE: play military_dictatorships_in_the_balkans, skip, space ukraine"),
    plays("aid_to_spanish_republic", "", "give_up_top, give_up_top, done",
          "SU prelude -2, IT prelude -2, tension +1"),
    plays("aid_to_spanish_republic", "", "done", "tension +1"),
    plays("baltic_states_annexed", "", "only russia", "SU recruits russia, tension +1"),
    plays("five_year_plan", "", "only siberia russia ukraine kazakhstan", "SU recruits siberia"),
    plays("socialism_in_one_country", "", "only leningrad", "leningrad +1, SU deck -1",
          SU={"hand": ["leningrad", "guards"]}),
    plays("socialism_in_one_country", "", "", "", SU={"hand": ["guards"]}),
    plays("long_march", "", "only china szechuan", "SU recruits china"),
    plays("long_march", "US china", "only szechuan", "SU recruits szechuan"),
    plays("long_march", "SU china; JP szechuan", "", ""),
)
def test_history(example):
    example.check()


@each(
    uses("t_34", FRONT, ATTACK, "only eastern_europe",
         "SU gives moscow, SU builds eastern_europe, SU hand -1"),
    uses("t_34", f"SU siberia; {FRONT}", ATTACK, "only siberia moscow, space eastern_europe",
         "SU gives siberia, SU builds eastern_europe, SU hand -1"),
    never("t_34", "SU ukraine; DE eastern_europe", ATTACK),
    uses("deep_battle", f"SU siberia; {FRONT}", BARBAROSSA, "only ukraine",
         "SU gives siberia, SU builds ukraine, SU hand -1"),
    never("deep_battle", FRONT, BARBAROSSA),
    never("deep_battle", f"SU siberia; {FRONT}",
          "DE: play military_dictatorships_in_the_balkans, skip, space ukraine"),
    uses("winter_war", "SU moscow russia", "wait", "only build_army land_battle, only scandinavia",
         "SU builds scandinavia, SU hand -1"),
    uses("winter_war", "SU moscow russia; DE scandinavia", "wait", "only scandinavia",
         "SU battles scandinavia, DE loses scandinavia, SU hand -1"),
    never("winter_war", ""),
    uses("red_navy_defends_ports", f"SU black_sea; {FRONT}", BARBAROSSA, "",
         "SU keeps ukraine, SU hand -1"),
    never("red_navy_defends_ports", f"SU baltic_sea; {FRONT}", BARBAROSSA),
    uses("bm_13_katyusha", f"{FRONT}; IT eastern_europe", f"{ATTACK}, country italy",
         "only eastern_europe", "SU battles eastern_europe, DE loses eastern_europe, SU hand -1"),
    never("bm_13_katyusha", FRONT, BARBAROSSA),
    uses("lake_khasan", FAR_EAST, KHASAN, "", "SU keeps vladivostok, SU hand -1"),
    never("lake_khasan", FRONT, BARBAROSSA),
    uses("sorge_warns_kremlin", FRONT, BARBAROSSA, "only ukraine russia siberia kazakhstan moscow",
         "SU recruits ukraine, SU hand -1"),
    never("sorge_warns_kremlin", FRONT, BARBAROSSA, SU={"has_battled": ["germany"]}),
    never("sorge_warns_kremlin", FRONT, "DE: play land_battle, space russia"),
    uses("sheng_shicai", "", "wait", "only kazakhstan", "SU recruits kazakhstan, SU hand -1"),
    never("sheng_shicai", "SU moscow kazakhstan"),
)
def test_armaments(example):
    example.check()
# fmt: on


def test_the_great_purge_never_takes_regular_cards():
    """P25"""
    game = prelude("SU", hand="great_purge", SU={"prelude_deck": 1})

    game.take("play great_purge, give_up_top")

    assert (game.turn, game.score, game["SU"].deck_size) == ("IT", (0, 1), 10)


def test_attacking_first_spoils_a_pact_but_does_not_discard_it():
    """C25"""
    board = "SU moscow ukraine; DE germany eastern_europe balkans"
    game = war(
        "SU",
        board,
        hand="land_battle",
        table="molotov_ribbentrop_pact",
        DE={"hand": ["land_battle"] * 7, "deck": 0},
    )

    game.take(ATTACK).go_to("DE")
    assert "molotov_ribbentrop_pact" in game.on_table

    game.take("play land_battle, space ukraine")
    assert game.changes == ["DE battles ukraine", "SU loses ukraine", "molotov_ribbentrop_pact -1"]
