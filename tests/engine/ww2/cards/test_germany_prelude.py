from tests.engine.ww2.cards.examples import each, never, plays, uses
from tests.engine.ww2.games import prelude, war

# fmt: off
EAST = "DE germany eastern_europe; SU moscow ukraine"
ATTACK = "play land_battle, space ukraine"
WEST = "DE germany western_europe; UK united_kingdom north_sea"


@each(
    plays("anschluss", "", "only italy", "DE recruits italy, tension +1"),
    plays("anschluss", "DE germany; UK italy", "", "tension +1"),
    plays("partition_of_czechoslovakia", "", "only eastern_europe",
          "DE recruits eastern_europe, tension +1"),
    plays("saar_plebiscite", "DE germany baltic_sea africa; IT italy", "", "axis +3, tension +1"),
    plays("rhineland_remilitarized", "", "only westwall flak_88 freya_radar, lay flak_88",
          "westwall +1, flak_88 +1, DE prelude -2, tension +2",
          DE={"prelude_deck": ["anschluss", "flak_88", "westwall", "freya_radar"]}),
    plays("rhineland_remilitarized", "", "only westwall", "westwall +1, DE prelude -1, tension +2",
          DE={"prelude_deck": ["anschluss", "westwall"]}),
    plays("naval_agreement_renounced", "", "only baltic_sea", "DE builds baltic_sea, tension +1"),
    plays("condor_legion", "", "", "UK prelude -3, SU prelude -3, US prelude -3, tension +1"),
    plays("kaiser_wilhelm_society", "", "only blitzkrieg volksturm",
          "blitzkrieg +1, DE deck -1, tension +1",
          DE={"deck": ["volksturm", *["land_battle"] * 7, "plunder", "blitzkrieg", "wolf_packs"]}),
    plays("kaiser_wilhelm_society", "", "", "tension +1", DE={"deck": ["v_weapons"]}),
    plays("truppenfuehrung", "", "", "axis +1"),
)
def test_history(example):
    example.check()


@each(
    uses("flak_88", EAST, "SU: play land_battle, space eastern_europe", "",
         "DE loses eastern_europe, DE hand -1, SU hand -3"),
    never("flak_88", "IT balkans; SU ukraine", "SU: play land_battle, space balkans"),
    never("flak_88", "DE baltic_sea; SU moscow russia", "SU: play sea_battle"),
    uses("bismarck_class", WEST, "wait", "only north_sea baltic_sea mediterranean_sea",
         "DE battles north_sea, UK loses north_sea, DE hand -1"),
    never("bismarck_class", "DE germany baltic_sea"),
    uses("freya_radar", "DE western_europe north_sea", "", "", "UK deck -4, axis +1, DE hand -1"),
    never("freya_radar", "DE germany western_europe united_kingdom"),
    uses("amerikabomber", "DE iceland", "", "", "US deck -3, axis +3, DE hand -1"),
    uses("amerikabomber", "DE north_atlantic", "", "", "US deck -3, axis +3, DE hand -1"),
    never("amerikabomber", "DE western_europe"),
    uses("glider_assault", f"{EAST}; UK ukraine", f"{ATTACK}, only ussr uk", "only ukraine",
         "DE battles ukraine, UK loses ukraine, DE hand -1"),
    never("glider_assault", WEST, "play sea_battle, space north_sea"),
    uses("peenemuende", "DE scandinavia", "", "", "UK deck -3, axis +2, DE hand -1"),
    never("peenemuende", "DE germany north_sea north_atlantic"),
    uses("westwall", "DE germany; UK western_europe", "UK: play land_battle, space germany", "",
         "DE keeps germany, DE hand -1"),
    never("westwall", EAST, "SU: play land_battle, space eastern_europe"),
    never("westwall", "IT germany; UK western_europe", "UK: play land_battle, space germany"),
    uses("slovakia_militarized", "", "wait", "only eastern_europe",
         "DE builds eastern_europe, DE hand -1"),
    never("slovakia_militarized", "DE western_europe"),
    uses("uranium_project", "DE germany baltic_sea scandinavia", "", "only ussr uk us",
         "SU deck -2, axis +3, DE hand -1"),
    never("uranium_project", "DE germany scandinavia"),
    uses("achtung_panzer", EAST, "wait", "only ukraine russia balkans italy western_europe",
         "DE battles ukraine, SU loses ukraine, DE hand -1"),
    never("achtung_panzer", EAST, "SU: wait"),
    uses("panzergrenadiers", EAST, ATTACK, "only ukraine", "DE builds ukraine, DE hand -1"),
    never("panzergrenadiers", f"{EAST}; UK ukraine", f"{ATTACK}, country uk"),
)
def test_armaments(example):
    example.check()


def discarded(status):
    """Germany's other Statuses stay in its deck."""
    return {"hand": ["land_battle"] * 4, "discards": [status], "deck": None}


@each(
    uses("ersatz_goods", EAST, ATTACK, "only blitzkrieg, only ukraine",
         "DE builds ukraine, DE hand -1, DE deck -1", DE=discarded("blitzkrieg")),
    uses("ersatz_goods", "DE germany ukraine", "wait", "only abundant_resources",
         "axis +1, DE hand -1", DE=discarded("abundant_resources")),
    uses("ersatz_goods", "", "", "only conscription, space balkans",
         "DE builds balkans, DE hand -1, DE deck -2", DE=discarded("conscription")),
    uses("ersatz_goods", WEST, "UK: play land_battle, space western_europe", "only atlantic_wall",
         "DE loses western_europe, DE hand -1, UK deck -3", DE=discarded("atlantic_wall")),
    uses("ersatz_goods", "", "UK: play bomber_command, country germany", "only jet_fighters",
         "DE hand -1, DE deck -1", DE=discarded("jet_fighters")),
    never("ersatz_goods", EAST, ATTACK, DE=discarded("bias_for_action")),
)
def test_ersatz_goods(example):
    example.check()
# fmt: on


def test_ersatz_goods_can_use_the_status_that_pays_for_it():
    """C29"""
    held = {"hand": ["land_battle", "build_navy", "blitzkrieg"], "deck": None}
    game = war("DE", EAST, table="ersatz_goods", DE=held).take(ATTACK)

    game.choose("use ersatz_goods")
    assert game.options == ("discard blitzkrieg",)

    game.take("discard blitzkrieg, use blitzkrieg, space ukraine")
    assert "ukraine" in game["DE"].armies
    assert "blitzkrieg" in game["DE"].played
    assert not game.on_table


def test_enigma_finds_nothing_to_discard_after_ersatz_goods():
    """C29"""
    game = war("DE", EAST, table="ersatz_goods enigma_code_cracked", DE=discarded("blitzkrieg"))

    game.take(f"{ATTACK}, use ersatz_goods, use blitzkrieg, space ukraine")

    assert game.at_end_of_turn


def test_armaments_are_not_economic_warfare():
    """C22"""
    game = war("DE", "DE iceland", table="amerikabomber asw_tactics wolf_packs")

    game.take("use amerikabomber")

    assert game.in_play_step
    assert game["US"].deck_size == 7


def test_a_search_of_a_deck_ends_with_a_shuffle():
    """B74, C32"""
    tops, hands = set(), set()
    for seed in range(8):
        deck = ["anschluss", "condor_legion", "saar_plebiscite"]
        game = prelude("DE", hand="rhineland_remilitarized", seed=seed, DE={"prelude_deck": deck})
        tops.add(game.take("play rhineland_remilitarized")["DE"].prelude.secrets.top)

        deck = ["v_weapons", "broad_front", "the_autobahn"]
        game = prelude("DE", hand="kaiser_wilhelm_society", seed=seed, DE={"deck": deck})
        game.take("play kaiser_wilhelm_society, done")
        assert game["DE"].secrets.deck_top == ()
        hands.add(game.table.record().position["germany"]["deck"][0])

    assert len(tops) > 1
    assert len(hands) > 1
