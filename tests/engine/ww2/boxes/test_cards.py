"""What a box can do to cards, to the map and to the pieces."""

import pickle
import re
import tomllib

import pytest

from engine.core.box import Box, BoxError
from engine.core.errors import BadInputError
from engine.scenarios import SCENARIOS
from engine.table import Table
from engine.ww2.boxes import blanks, cards, checks, phrases
from engine.ww2.card import AIR_POWER, BASIC, RULE
from engine.ww2.countries import Country
from engine.ww2.editions import edition
from engine.ww2.queries import adjacent
from tests.docs.pages import PAGES
from tests.engine.ww2.games import box, prelude, total_war, war

WW2 = SCENARIOS["ww2"]
EXPANDED = ["total-war"]
SHIPPED = {
    card.id: card
    for with_total_war in (True, False)
    for own in edition(total_war=with_total_war).cards
    for card in own.values()
    if card.kind not in (BASIC, AIR_POWER, RULE)
}
BASICS = {"build_army": "Build Army", "land_battle": "Land Battle"}


def text(card_id, keys):
    return WW2.game_with(box(f"[cards.{card_id}]\n{keys}"), EXPANDED).card(card_id).text


def test_the_thursday_club():
    game = WW2.game_with(
        box("""
            name = "Thursday club"
            rules.reallocation_cost = 3
            cards.long_march = { name = "Mao's Long March", tension = 1 }
            cards.blitzkrieg.copies = 0
        """)
    )

    assert game.box_changes() == [
        "Cards paid to reallocate without Total War: 3 instead of 4 (B51).",
        "The Long March is named Mao's Long March.",
        "Mao's Long March has tension +1 instead of 0.",
        "Blitzkrieg is taken out.",
    ]
    assert (game.card("long_march").name, game.card("long_march").tension) == (
        "Mao's Long March",
        1,
    )
    assert "blitzkrieg" not in [card.id for card in game.cards(())]
    assert "germany blitzkrieg" not in game.inventory(game.setup((), 1))
    assert WW2.game.card("long_march").tension == 0


@pytest.mark.parametrize(
    ("card", "keys", "reads"),
    [
        ("v_weapons", "points = 2\ndiscards = 4", "score 2 points and the UK discards 4"),
        (
            "v_weapons",
            'countries = "USA"\nspaces = ["Iceland", "Canada"]',
            "Iceland or Canada, score 3 points and the US",
        ),
        (
            "swedish_iron_ore",
            "points_2 = 3",
            "Baltic Sea, score 1 point; if you have an army in Scandinavia, score 3",
        ),
        ("broad_front", "times = 2", "Up to twice, battle"),
        ("broad_front", "times = 1", "Battle on land where a Soviet"),
        ("b24_liberator", "within = 0", "an army in Italy, Italy discards"),
        ("jet_fighters", "discards = 1", "discard 1 fewer"),
        ("bomber_command", 'countries = "axis"', "Pick Germany, Japan or Italy"),
        ("malta_submarines", 'spaces = "North Sea"', "its navy in the North Sea"),
        (
            "strategic_planning",
            "cards = 3\ndiscards = 2",
            "Take 1 to 3 cards of your choice from your deck, then discard 2",
        ),
        (
            "spanish_troops_seize_gibraltar",
            'straits = "Suez Canal"',
            "the Mediterranean Sea and the Bay of Bengal",
        ),
        ("operation_zet", 'countries = "France"', "a French air force or have France"),
        ("long_march", 'countries = "France"', "Soviet or French army"),
        (
            "bravado",
            'cost = ["2 from deck", "a Land Battle"]',
            "Costs a Land Battle and 2 cards from your deck",
        ),
        ("v_weapons", 'does = "score 2"', "Score 2 points."),
        ("leningrad", 'when = "when your army is battled"', "When your army is battled: it cannot"),
        ("volksturm", "once_a_turn = false\ncost = []", "starts: recruit an army in Germany."),
        ("spain", 'only_if = "you have a navy"', "Play only if you have a navy. Build"),
    ],
)
def test_the_text_follows_the_value(card, keys, reads):
    assert reads in text(card, keys)


def test_every_cards_own_keys_change_nothing():
    entries = "\n".join(map(WW2.game.box_entry, [*SHIPPED, *BASICS, "air_power"]))

    assert len(tomllib.loads(entries)["cards"]) == len(SHIPPED) + 3
    assert WW2.game_with(box(entries)).box_changes() == []


def test_every_number_and_country_in_a_cards_text_has_a_key():
    unkeyed = {}
    for card in SHIPPED.values():
        written = [value for value in blanks.blanks(card).values() if isinstance(value, int)]
        shown = re.findall(r"\d+", re.sub(r"1 or 2|1 to 2", "2", card.text(priced=False)))
        parts = [each for part in blanks.PARTS for each in blanks.within(getattr(card, part))]
        names_one = any(isinstance(part, Country) for part in parts)
        if set(map(int, shown)) - {*written} or names_one != ("countries" in blanks.blanks(card)):
            unkeyed[card.id] = card.text()

    assert list(unkeyed) == ["italian_coal_embargo"]  # Its "round 1" is its moment.


def test_the_shipped_cards_pass_the_checks_and_work_by_themselves_by_the_same_rule():
    for card in SHIPPED.values():
        assert list(checks.faults(card, total_war=True)) == [], card
        assert cards.works_by_itself(card) == card.automatic, card
    assert checks.endless([(card.owner, card) for card in SHIPPED.values()]) == []


def test_every_phrase_is_in_the_manual_and_reads_as_it_was_written():
    readers = [
        (phrases.effect, phrases.EFFECTS),
        (phrases.condition, phrases.CONDITIONS),
        (phrases.moment, phrases.MOMENTS),
        (lambda each: phrases.cost(BASICS, each), phrases.costs(BASICS)),
        (lambda each: phrases.effect(f"battle at sea {each}").where, phrases.PLACES),
    ]
    for read, some in readers:
        for example, _, _ in some:
            assert read(example).text() == example
            assert f"`{example}`" in PAGES["docs/boxes-ww2.md"]


def test_a_cards_text_that_a_box_understands_means_the_same():
    understood = 0
    for card in SHIPPED.values():
        for part, read in ((card.effect, phrases.effect), (card.when, phrases.moment)):
            try:
                again = read(part.text()) if part else None
            except ValueError:
                continue
            assert (again and again.text()) == (part and part.text())
            understood += part is not None
    assert understood > 400


def test_a_new_event_is_dealt_and_played():
    boxed = box("""
        [cards.folgore]
        country = "Italy"
        kind = "event"
        name = "Folgore"
        does = ["recruit an army in Africa or Iceland", "score 2 and UK discards 1 from its deck"]
        cost = "2 cards from hand"
    """)
    game = war("IT", hand="folgore", box=boxed).take("play folgore, only iceland africa")

    assert set(game.changes) == {"IT recruits iceland", "axis +2", "UK deck -1", "IT hand -2"}
    poor = war("IT", box=boxed, IT={"hand": ["Folgore", 1]})
    assert poor.refusal("play folgore") == "B77"


def test_a_new_status_with_no_choice_scores_by_itself_and_counts_as_income():
    boxed = box("""
        [cards.oil]
        country = "Germany"
        kind = "status"
        name = "Oil"
        when = "in your Victory step"
        does = "for each of your armies in Germany, Italy or Ukraine, score 2 points"
    """)
    game = war("DE", "DE germany italy", table="oil", box=boxed)

    assert game["DE"].income == game.finish_turn().score[0] == 8
    assert game.questions == []


def test_a_new_history_card_offers_one_of_two_things():
    boxed = box("""
        [cards.coup]
        country = "Japan"
        kind = "history"
        name = "A {Coup}"
        tension = 2
        does_one_of = ["score 1", "recruit a navy in the North Pacific"]
    """)
    game = prelude("JP", hand="coup", box=boxed).take("play coup, only score recruit_navy")

    assert (game.view.tension, game.score) == (5, (1, 0))


def test_a_name_with_braces_is_only_a_name():
    boxed = box('cards.free_france.name = "{0} {France"')
    game = war("UK", "UK united_kingdom north_sea", table="free_france", box=boxed)
    game.choose("use free_france")

    assert game.prompt.text == "Pay 2 cards for {0} {France."


def test_two_copies_of_a_status_each_work_once_a_turn():
    german = {"hand": ["land_battle"], "discards": ["Dive Bombers"]}
    boxed = box("cards.dive_bombers.copies = 3")
    game = war("DE", table="dive_bombers dive_bombers_2", box=boxed, DE=german)

    game.take("play land_battle, space balkans, use dive_bombers, space balkans")

    assert game.options == ("use dive_bombers_2", "pass")
    assert "dive_bombers_3" in game["DE"].secrets.discards


def test_basic_cards_are_counted_by_country_and_total_war_adds_its_own():
    boxed = box("""
        cards.build_army = { copies = { italy = 6 }, added_by_total_war = 2 }
        cards.air_power.copies = { UK = 0 }
    """)
    game = WW2.game_with(boxed)
    base, expanded = (game.inventory(game.setup(options, 1)) for options in ((), EXPANDED))

    assert (base["italy build_army"], base["japan build_army"]) == (6, 4)
    assert (expanded["italy build_army"], expanded["uk air_power"]) == (8, 0)


def test_renamed_cards_are_still_what_other_cards_ask_for():
    boxed = box("""
        cards.build_army.name = "Armee"
        cards.submarines_of_the_monsoon_group.name = "Monsun"
    """)
    game = war("DE", hand="Monsun", table="wolf_packs", box=boxed)
    assert game.take("play submarines_of_the_monsoon_group, country uk")["UK"].deck_size == 6

    game = war("SU", table="guards", box=boxed, SU={"discards": ["Armee"]})
    assert "play an Armee from" in game.table.game.card("guards").text
    assert game.take("use guards, space ukraine").spaces_of("SU") == {"moscow", "ukraine"}


def test_ersatz_goods_follows_a_status_to_its_new_moment():
    boxed = box('cards.volksturm.when = "as your Supply step starts"')
    game = war("DE", "", table="ersatz_goods", box=boxed, DE={"discards": ["volksturm"]})

    while "use ersatz_goods" not in game.options or game.view.step != "supply":
        game.decline()

    assert "Volksturm" in game.prompt.choices[0].detail


ISLAND = box("""
    spaces.Hawaii = { star = true, add_borders = ["Japan"] }
    spaces.japan.remove_borders = "Sea of Japan"
    spaces.china.star = false
    spaces.iceland.borders = ["North Sea", "Canada"]
    pieces.japan = { armies = 2, air_forces = 0 }
""")


def test_borders_stars_and_pieces():
    game = war("JP", "JP japan", hand="build_army", box=ISLAND).take(
        "play build_army, space hawaii"
    )

    assert (game["JP"].income, game["JP"].reserve_armies) == (4, 0)
    assert "china" not in game.view.supply_spaces
    assert adjacent(game.view, "axis", "iceland") == ("canada", "north_sea")
    assert "iceland" not in adjacent(game.view, "axis", "north_atlantic")
    assert game.table.game.box_changes() == [
        "China has no star.",
        "Hawaii has a star.",
        "Canada borders Iceland.",
        "Iceland does not border the North Atlantic.",
        "Japan borders Hawaii.",
        "Japan does not border the Sea of Japan.",
        "Japan has 2 armies instead of 5.",
        "Japan has 0 air forces instead of 2.",
    ]


def test_a_country_with_no_air_force_deploys_none():
    game = total_war("JP", "JP japan", hand="air_power", box=ISLAND).take("wait")

    assert "play air_power" not in game.offered


def test_two_boxes_are_played_at_once_and_each_survives_a_trip_to_a_worker():
    tables = [
        Table.new("ww2", {"all": "easy"}, options=["no-prelude"], seed=1, box=each)
        for each in (ISLAND, Box({}))
    ]
    for _ in range(40):
        for table in tables:
            seat = table.to_act[0]
            table.choose(seat, pickle.loads(pickle.dumps(table.bot_task(seat))).think())

    views = [pickle.loads(pickle.dumps(table.view())) for table in tables]
    assert ["hawaii" in adjacent(view, "axis", "japan") for view in views] == [True, False]


def test_the_template_works_once_its_lines_are_uncommented():
    game = WW2.game_with(box(re.sub(r"(?m)^# ", "", WW2.game.box_template())))

    assert len(game.box_changes()) == 9


def test_a_cards_own_wording_is_taken_with_another_number():
    wording = "you have 3 or more pieces 1 to 2 spaces from the United Kingdom"
    assert wording in text("freya_radar", f'only_if = "{wording}"')
    assert text("freya_radar", f'only_if = "{wording}"') == text("freya_radar", "at_least = 3")


def test_a_wording_that_no_phrase_covers_is_refused_with_the_keys_that_vary_it():
    refused = 0
    for card in SHIPPED.values():
        for key, part in (("when", "when"), ("only_if", "needs")):
            wording, keys = cards.values(card).get(key), blanks.blanks(card, [part])
            if not (wording and keys):
                continue
            read = phrases.moment if key == "when" else phrases.condition
            try:
                assert read(wording) == getattr(card, part)
            except BadInputError:
                refused += 1
                with pytest.raises(BoxError, match=f"leave out '{key}' and change") as caught:
                    WW2.game_with(box(f'cards.{card.id}.{key} = "{wording}."'))
                assert all(repr(each) in str(caught.value) for each in keys)
    assert refused


@pytest.mark.parametrize("key", ["cards", "discards", "points"])
def test_one_of_a_thing_is_no_plural(key):
    changed = (card.id for card in SHIPPED.values() if key in blanks.blanks(card))
    game = WW2.game_with(box("\n".join(f"cards.{each}.{key} = 1" for each in changed)))
    plurals = [
        each
        for each in game.box_changes()
        if re.search(
            r"\b1 (\w+ )*?(cards|points)\b",
            each.replace(" from ", ", ").replace(" and ", ", ").replace(" or ", ", "),
        )
    ]
    assert game.box_changes() and not plurals
