"""What the rules are about to bring is said beforehand, with its true numbers."""

import pytest

from engine.maria.queries import coming
from tests.engine.maria.advanced.games import play, position
from tests.engine.maria.advanced.scenes import (
    army,
    decline,
    hand_sizes,
    markers_leaving,
    picked,
    wait_for,
)
from tests.plain.listener import Listener
from tests.tui.maria.keys import aim
from tests.tui.maria.test_stakes import AUSTRIA, FRANCE, SIZES, left_pane, neuhaus
from tui.games.maria import army as sheet
from tui.games.maria import battle
from tui.games.maria.draft_views.move_pane import _elided
from tui.games.maria.names import draw_words, town
from tui.plain.speech import unstyled
from tui.play.news.ranking import news_for

HUMANS = {"all": "human"}


def heard(table):
    listener = Listener(table)
    listener.leave()
    return " ".join(listener.heard.split())


def two_battles():
    return position(
        "france",
        holders=FRANCE,
        france=army("2c 3c reserve", broglie="pilgram 1", belle_isle="nepomuk"),
        bavaria=army("4h", toerring="burghausen"),
        austria=army(karl="neuhaus", traun="braunau"),
    )


@pytest.mark.parametrize("size", SIZES)
def test_ending_the_moves_names_every_battle_and_every_hungry_general(sit, size):
    player = sit(two_battles(), size=size)
    player.press("p")
    for words in (
        "Broglie must attack Karl in ♣ (you hold 5, and 1 Reserve)",
        "Törring must attack Traun in ♣ (you hold none)",
        "Broglie, cut off, would lose 1 troop in the next French supply phase, and be eliminated",
        "Belle-Isle, cut off, would lose 1 troop in the next French supply phase;",
    ):
        assert words in player.page.doubt.warning
    rows, above = player.screen.splitlines(), player.page.outlook_line.region
    shown = [row[: above.right] for row in rows[above.y : above.bottom]]
    words = " ".join(" ".join([*shown, rows[player.page.prompt_line.region.y]]).split())
    assert f"! {player.page.doubt.warning}. End the phase anyway?" in words


def test_plain_text_warns_of_the_same_battles_and_stakes():
    assert "Törring must attack Traun in clubs (you hold none)" in heard(two_battles())
    stakes = "France would win the game; Pisek, Budweis and Tabor would fall; major victory: 1"
    assert stakes in heard(neuhaus(4, broglie=7))


@pytest.mark.parametrize(("troops", "loss", "fallen"), [(1, 1, True), (2, 2, True), (3, 2, False)])
def test_the_foretold_hunger_is_what_the_supply_phase_takes(troops, loss, fallen):
    france = army(broglie=f"pilgram {troops}")
    france["generals"]["broglie"]["face_down"] = True
    before = position("hussars", holders=HUMANS, france=france, austria=army(karl="wien"))
    assert coming.hunger(before.view(["france"])) == [
        coming.Hunger(("broglie",), loss, ("broglie",) if fallen else ())
    ]
    after = position("france", phase="supply", holders=HUMANS, france=france).view(["france"])
    assert after.powers["france"].troops == troops - loss


def test_the_draws_that_are_shown_are_those_that_are_made():
    deals = [{"terms": ["subsidy:france:prussia:1"]}]
    table = position("hussars", False, holders=HUMANS, deals=deals)
    view = table.view()
    assert [draw_words(view, each) for each in ("france", "bavaria", "austria")] == [
        "draws 3 after subsidy",
        "draws 2 with subsidy",
        "draws 5",
    ]
    before, after = hand_sizes(view), hand_sizes(wait_for(table, "france"))
    assert [after[each] - before[each] for each in ("france", "bavaria")] == [3, 2]
    assert draw_words(position("france", turn=3).view(), "france") == "draws 5 or 4 with subsidy"


def test_a_major_victory_says_why_it_is_worth_so_many_markers(sit):
    view = neuhaus(6, broglie=7).view(["austria"])
    cost = battle.giving_up(view)
    assert "1 marker for France (1 per 3 troops)" in unstyled(battle.stakes(view, cost)[1])
    table = position(
        "france",
        phase="combat",
        holders=AUSTRIA,
        france=army(broglie="pilgram 8") | {"victories": 2},
        austria=army("2c", karl="neuhaus 2"),
    )
    player = sit(table, size=(120, 36))
    assert "no marker for France (limit: 2 from battles)" in left_pane(player)
    assert "giving up: Karl would be eliminated" in player.words


@pytest.mark.parametrize(
    ("needs", "words"),
    [
        ({"austria": 4, "prussia": 10}, "France 11"),
        (
            {"austria": 7, "prussia": 7, "pragmatic": 7},
            "Prussia, Austria and Pragmatic 7, France 11",
        ),
    ],
)
def test_my_own_count_is_on_the_top_line_of_a_small_window(sit, needs, words):
    table = position("france", False, holders=FRANCE, markers=markers_leaving(**needs))
    top = sit(table, size=(80, 24)).screen.splitlines()[0]
    assert words in top


def test_no_friend_stands_under_the_heading_of_enemies():
    view = position("france", False, holders=FRANCE).view(["france"])
    for rows in range(5, 30):
        lines, _ = sheet._fitted(view, 36, rows)
        heading = ""
        for line in lines:
            heading = line.heading[0][0] if line.heading else heading
            if heading.startswith("enemies"):
                assert {view.pieces[each].power for each in line.pieces} <= {"austria", "pragmatic"}


def test_the_shortest_wordings_of_routes_still_differ(sit):
    player = sit(position("france", holders=FRANCE, france=army(broglie="beraun")))
    draft = player.page.draft
    aim(player, next(city for city, ways in draft.routes.items() if len(ways) == 2))
    first, second = sorted((each.path for each in draft.alternatives), key=len)
    shortest = unstyled(list(_elided(draft, second))[-1])
    assert any(town(draft.view, city) in shortest for city in set(second) - set(first))


def test_the_troops_of_a_political_card_are_told_once():
    table = picked("diet_of_pressburg", "austria", holders=HUMANS)
    while not any("gains 2 Austrian" in line.text for line in table.log(["france"])):
        play(table, table.option_ids("austria")[0])
    told = " ".join(item.short for item in news_for(table, ["france"]).moments)
    assert told.count("gains 2 Austrian troops") == 1


def test_many_losses_of_another_power_are_added_up():
    austria = army(karl="dresden 1", traun="amberg 1", neipperg="cottbus 3")
    table = position("prussia", holders=HUMANS, austria=austria, prussia=army(friedrich="berlin"))
    while table.view().stage != "austria":
        decline(table)
    losses = [item.short for item in news_for(table, ["france"]).items if "loses" in item.short]
    assert losses == ["Austria loses 3 troops, Karl and Traun (no supply)"]
