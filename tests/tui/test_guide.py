"""The ways to the guide, by real keys. Its figures hang on the bots, so none is named here."""

import re

from tests.tui.positions import german_turn, last_soviet_turn, soviet_prelude

WORTH = r"Worth ([+-][\d.]+|0)% \(give or take [\d.]+\)"


def test_one_key_opens_the_guide_to_the_card_that_i_have_selected(sit):
    player = sit(soviet_prelude(), size=(80, 24))
    player.press("2")
    assert "# guide" in player.screen
    player.press("#", "enter")
    assert "Molotov-Ribbentrop Pact" in player.words
    assert re.search(WORTH, player.words)
    assert "of 17 for the USSR" in player.words
    player.press("escape", "escape", "?")
    assert "# looks the card up" in player.words
    player.press("left")
    assert "Good Prelude play" in player.words


def test_a_war_card_has_no_guide(sit):
    player = sit(german_turn(), size=(200, 55))
    assert "# look up" in player.screen
    player.press("#")
    assert "bots' estimate" not in player.words


def test_the_debrief_opens_the_overview_or_the_card_of_its_turn(sit):
    player = sit(last_soviet_turn(), size=(120, 36))
    player.select("Aid to the Spanish")
    player.play_on()
    assert "# guide" in player.screen
    player.press("#")
    assert "Good Prelude play" in player.words
    player.press("escape", "left", "#")
    assert player.page.selected.name == "Aid to the Spanish Republic"
    assert re.search(WORTH, player.words)
    player.paste("five-year")  # The box has changed this one.
    assert "has added or changed this card" in player.words


def test_home_has_the_guide_without_total_war_in_its_rules_and_its_reference(sit):
    player = sit(size=(200, 55))
    player.press("?", "2")
    assert "played without Total War" in player.words
    player.press("#")
    player.paste("japan ranked")
    assert "Mukden Incident, played" in player.words
    player.press("ctrl+u")
    player.paste("long march")
    assert "Recruit an army in China" in player.words
    assert "With Total War it is worth" in player.words
