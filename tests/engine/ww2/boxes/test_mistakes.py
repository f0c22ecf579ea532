"""A box that cannot be played is refused, with all its mistakes and where each is."""

import pytest

from engine.core.box import BoxError
from engine.scenarios import SCENARIOS
from tests.engine.ww2.games import box

NEW = '[cards.mine]\ncountry = "Italy"\nname = "Mine"\n'
EVENT, STATUS = (f'{NEW}kind = "{kind}"\n' for kind in ("event", "status"))
HISTORY = f'{NEW}kind = "history"\n'


def mistakes(text):
    with pytest.raises(BoxError) as caught:
        SCENARIOS["ww2"].game_with(box(text))
    return caught.value.entries


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("cards.blitzkreig.copies = 0", "Did you mean 'blitzkrieg'?"),
        ("cards.v_weapons.point = 2", "Did you mean 'points'?"),
        ("cards.v_weapons.tension = 2", "unknown key 'tension'"),
        (
            "cards.v_weapons.points = 0",
            "cards.v_weapons.points: expected a whole number from 1 to 20",
        ),
        ('cards.v_weapons.countries = "France"', "France has no cards and no turn"),
        ('cards.v_weapons.countries = "allies"', "just one country"),
        ('cards.v_weapons.spaces = "North Sea"', "no army can be in the North Sea"),
        ("cards.v_weapons.spaces = []", "at least one name"),
        ('cards.v_weapons = { does = "score 1", points = 2 }', "'does' replaces this part"),
        ('cards.afrika_korps.countries = "France"', "for Total War's cards only"),
        ('cards.shaef.countries = ["UK", "Japan"]', "enemies cannot carry"),
        ('cards.blitzkrieg.when = "as your turn starts"', "need a moment that happens in a space"),
        ('cards.radar.when = "as your turn starts"', "needs a moment at which a piece is battled"),
        ('cards.truk.when = "instead of playing a card"', "only a Status has this moment"),
        ('cards.truk.when = "as your draw stp starts"', "Word it like 'as your Draw step starts'"),
        ('cards.truk.when = ""', "a Response card needs 'when'"),
        ('cards.truk.cost = ["a Build Army", "a Land Battle or Build Army"]', "paid with the same"),
        ('cards.truk.cost = "an army from the map"', "an army pays only for one build"),
        ('cards.truk.name = "Kamikaze"', "could be taken for the card 'kamikaze'"),
        ('cards.build_army.name = "Build Navy"', "could be taken for the card 'build_navy'"),
        ("cards.build_army.copies = { prussia = 1 }", "unknown country 'prussia'"),
        ("cards.superior_shipyards.once_a_turn = false", "would never end"),
        (
            "cards.blitzkrieg.once_a_turn = false\ncards.bias_for_action.once_a_turn = false",
            "would never end",
        ),
        ("cards.flexible_resources.copies = 2", "would never end"),
        ('cards.truk = { country = "Japan", kind = "event" }', "the id 'truk' is taken"),
        ('cards."My Card" = { country = "Japan", kind = "event" }', "id is like 'my_card'"),
        (NEW, "cards.mine.kind: this entry is missing"),
        (EVENT, "'does' is missing"),
        (EVENT + 'does = "eliminate an army in Italy"', "say whose army it is"),
        (EVENT + 'does = "recruit an army in Itly"', "Did you mean 'Italy'?"),
        (EVENT + 'does = "for each of your navies, battle on land"', "multiplies only"),
        (EVENT + 'does = "the attacker discards 1 from hand"', "'the attacker' needs a moment"),
        (EVENT + 'does = "deploy an air force"', "for Total War's cards only"),
        (EVENT + 'does_one_of = ["score 1", "score 2"]', "two of them do the same"),
        (
            HISTORY + 'does = "play a card from your hand"',
            "no regular card is played in the Prelude",
        ),
        (STATUS + 'does = "score 1"\nwhen = "after an Italian Status is used"', "would never end"),
        (
            'spaces.balkans.add_borders = ["Turkey"]',
            "spaces.balkans.add_borders: unknown space 'Turkey'",
        ),
        ('spaces.balkans.add_borders = ["Balkans"]', "no space borders itself"),
        ("spaces.japan.borders = []", "spaces.japan: Japan cannot be reached"),
        (
            'spaces.japan.borders = ["Sea of Japan"]\nspaces.china.add_borders = "Japan"',
            "spaces.japan.borders says that China does not border Japan",
        ),
        ("spaces.north_sea.star = true", "only land has stars"),
        ("spaces.moscow.star = false", "the home of the Soviet Union"),
        ("pieces.italy.armies = 0", "from 1 to 12"),
        ("cards = 1", "cards: expected a table"),
    ],
)
def test_a_mistake_is_named(text, says):
    assert says in str(mistakes(text)[0])


def test_a_deck_must_be_large_enough_to_deal_and_small_enough_to_save():
    italian = SCENARIOS["ww2"].game.cards(())
    none = "\n".join(
        f"cards.{card.id}.copies = 0"
        for card in italian
        if card.owner == "italy" and card.kind != "basic"
    )
    few = mistakes(f"{none}\ncards.build_army.copies = {{ italy = 0 }}")
    basics = "build_army", "build_navy", "land_battle", "sea_battle"
    many = mistakes("\n".join(f"cards.{each}.copies = {{ us = 20 }}" for each in basics))

    assert [str(each).partition(": ")[2] for each in few] == [
        "the Italian deck has 9 cards, and dealing takes 10",
        "the Italian Prelude deck has 0 cards, and dealing takes 4",
    ]
    assert "the American deck has 103 cards, and the most is 99" in str(many[0])


def test_all_mistakes_are_told_at_once_each_with_its_entry():
    found = mistakes("""
        rules.reallocation_cost = 0
        spaces.Balkans.add_borders = ["Turkey", "Middle East", "Atlantis"]
        pieces.italy.tanks = 1
        cards.nothing.copies = 1
        cards.v_weapons = { points = "two", discards = 99 }
        cards.spain.does = ["score 1", "win the war"]
        cards.wartime_production.once_a_turn = false
    """)

    assert {each.trail for each in found} == {
        ("rules", "reallocation_cost"),
        ("spaces", "Balkans", "add_borders", 0),
        ("spaces", "Balkans", "add_borders", 2),
        ("pieces", "italy", "tanks"),
        ("cards", "nothing"),
        ("cards", "v_weapons", "points"),
        ("cards", "v_weapons", "discards"),
        ("cards", "spain", "does", 1),
        ("cards", "wartime_production", "once_a_turn"),
    }
