"""A rule that states a value shows the box's, and every doubtful ruling names its house rule."""

import re
import tomllib

import pytest

from engine.core.box import Box
from engine.scenarios import FAMILIES
from engine.table import Table
from engine.ww2.boxes.stated import RULES_NAMING
from engine.ww2.cards import SHIPPED
from engine.ww2.total_war.cards import ADDED
from tests.docs.pages import PAGES
from tui.widgets import manual

RULES = {
    row[0][0]: "".join(text for text, _ in row[1:])
    for page in manual.pages()
    for _, row in manual.numbered(page)
}


def box(game, text):
    return Box(tomllib.loads(f'game = "{game}"\n{text}'))


@pytest.mark.parametrize(
    ("game", "text", "rules", "says"),
    [
        (
            "maria",
            'tracks.russia.3 = "prussia draws 2 more"',
            "A6.2",
            "Russia, box 3: Prussia +2 cards.",
        ),
        ("maria", "tracks.italy.start = 4", "A6.2", "Italy has 9 boxes, and starts on 4."),
        ("maria", 'tracks.saxony.3 = "saxony sides with prussia"', "A6.2 A11.3 A12.3", "box is 4"),
        ("maria", "powers.prussia.troops = 23", "A1.7", "Prussia starts with 23 troops."),
        ("maria", "powers.prussia.intro_troops = 17", "M3.5", "17 troops"),
        ("maria", "powers.prussia.hand = 8", "M3.7", "Prussia is dealt 8 cards."),
        ("maria", "powers.pragmatic.hand = 4", "A1.8", "The Pragmatic Army is dealt 4 cards."),
        ("maria", "powers.austria.income = 4", "M5.5 A1.8", "an income of 4"),
        ("maria", "powers.austria.pool = 9", "A1.2 A1.3", "Austria is left with 4."),
        ("maria", "powers.france.target = 8", "M15.2", "France needs 8 fortresses."),
        (
            "maria",
            'powers.austria.trains = ["bruck", "geel"]',
            "M3.2 M3.3 A1.4",
            "Austria has 1 supply train.",
        ),
        ("maria", "generals.broglie.least = 4", "M3.1", "rank 3 and at least 4 troops"),
        ("maria", 'generals.schwerin.at = "zossen"', "M3.3", "Schwerin starts at Zossen."),
        ("maria", "generals.arenberg = false", "A1.6 A2.7", "Arenberg is removed."),
        ("maria", 'towns.brieg.held_by = "prussia"', "M3.9 A1.3", "Brieg, Glogau and Liegnitz"),
        ("maria", 'towns.mainz.held_by = "france"', "A1.4", "Köln, Mainz and Mannheim"),
        ("maria", 'towns.dresden.name = "Elbflorenz"', "M5.8 M8.12 A9.1 A9.2 A11.7", "Elbflorenz"),
        ("maria", "cards.imperial_election.year = 1741", "A10.1", "turn 1 to 4"),
        ("maria", "cards.iron_ramrods.cost = 2", "R7", "costs 2 cards"),
        ("maria", "cards.iron_ramrods.copies = 2", "R2", "6 Armaments"),
        ("maria", "rules.pools_checked_after_politics = false", "A14.3 A14.4", "no check"),
        ("ww2", "spaces.hawaii.star = true", "B11", "The 13 supply spaces"),
        ("ww2", "pieces.italy.armies = 5", "B14", "Italy has 5 armies and 3 navies."),
        ("ww2", "pieces.china.armies = 3", "T27", "China has 3 armies"),
        ("ww2", "pieces.italy.air_forces = 2", "T10", "Italy has 2 air forces."),
        ("ww2", "cards.blitzkrieg.copies = 0", "B8 T1", "Germany has 40 cards. That makes 219."),
        ("ww2", "cards.freya_radar.copies = 0", "P1 C21", "Freya Radar is taken out."),
        ("ww2", "cards.japanese_soviet_pact.points = 5", "C25", "5 points"),
        ("ww2", 'cards.sea_battle.name = "Broadside"', "B51 B63", "is named Broadside"),
        ("ww2", "rules.reallocation_cost = 2", "B51 B52 T8", "costs 2 cards"),
    ],
)
def test_the_rules_that_state_a_value_have_the_boxs(game, text, rules, says):
    notes = FAMILIES[game].game_with(box(game, text)).changed_rules()
    assert set(notes) == set(rules.split()) <= set(RULES)
    assert any(says in " ".join(each) for each in notes.values())


@pytest.mark.parametrize("game", FAMILIES)
def test_a_box_that_changes_nothing_marks_no_rule(game):
    assert FAMILIES[game].game_with(box(game, 'name = "Ours"')).changed_rules() == {}


def test_every_rule_that_names_a_card_is_listed_for_it():
    cards = [card for pile in SHIPPED + ADDED for card in pile]
    namesakes = {"radar", "westwall", "moscow_response"}  # The rules mean something else.
    for card in (each for each in cards if each.id not in namesakes):
        name = re.compile(rf"\b{re.escape(card.name.removeprefix('The '))}\b")
        naming = {
            number for number, text in RULES.items() if number[0] in "BCPTW" and name.search(text)
        }
        assert naming <= set(RULES_NAMING.get(card.id, "").split()) <= set(RULES), card.id
    assert set(RULES_NAMING) <= {card.id for card in cards}


def test_each_doubtful_ruling_names_its_house_rule_and_none_is_left_out():
    named = set()
    for page in manual.pages():
        text = PAGES[f"docs/rules/{page}.md"]
        heading = r"## (?:Worth checking against|Where your rulebook).*\n\n.*\n([^#]*)"
        for ruling in filter(None, "".join(re.findall(heading, text)).splitlines()):
            switches = re.findall(r"`(\w+)`", ruling)
            assert switches, ruling
            named.update(switches)
    assert named == {rule.id for each in FAMILIES.values() for rule in each.game.house_rules}


def test_the_reference_has_a_changed_track_and_a_towns_roads(sit):
    ours = box("maria", 'tracks.russia.3 = "prussia draws 2 more"\nroads.berlin-zossen = "minor"')
    player = sit(Table.new("maria", {"france": "easy", "austria": "easy"}, seed=1, box=ours))
    player.press("#", "ctrl+u")
    player.type("A6.2")
    player.press("enter")
    assert "Changed by this game's box: Russia, box 3: Prussia +2 cards." in player.words
    player.press("escape", "#", "ctrl+u")
    player.type("Zossen")
    assert "Main roads: Baruth" in player.words
    assert "Minor roads: Berlin" in player.words
