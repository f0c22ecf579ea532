"""Maria's panes, each by itself, and how the stylesheet shares the window among them."""

from itertools import combinations, product

import pytest

from tests.engine.maria.advanced.games import position
from tests.tui.maria.positions import battle, silesia
from tests.tui.maria.test_deals import ARMY
from tests.tui.maria.test_politics import BOTS, auction
from tests.tui.maria.test_road_to_war import prussias_turn
from tui.games.maria.advanced.display import Offer, Pointing
from tui.games.maria.advanced.panes import PoliticalCards, Politics, PoliticsPane
from tui.games.maria.advanced.situation import Situation
from tui.games.maria.hand import Hands
from tui.games.maria.map import MapScene, Viewport
from tui.games.maria.map_panes import MapPane, Overview, Survey
from tui.games.maria.panes import Army, ArmySheet, TopBar, WorkPane
from tui.games.maria.road_to_war.powers import GettingReady, Readiness
from tui.games.maria.watching import Battle
from tui.widgets.hand import Hand
from tui.widgets.key_bar import KeyBar
from tui.widgets.pane import Pane


def test_the_map_follows_a_city_and_says_which_was_clicked(alone):
    clicked, pane = [], MapPane()
    player = alone(pane, None)
    scene = MapScene(silesia().view(), keep_in_view=("ohlau",), click_place=clicked.append)
    player.call(lambda: pane.follow(scene, "prussia"))
    player.click("Brieg")
    assert clicked == ["brieg"]
    pane.next_overlay()
    player.call(lambda: pane.follow(scene, "prussia"))
    assert "Supply of Prussia" in player.screen.splitlines()[0]


def test_the_overview_shows_each_force(alone):
    player = alone(Overview(Viewport()), Survey(MapScene(silesia().view()), None), rows=20)
    assert all(piece in player.screen for piece in ("P1", "P2", "A5"))


def test_the_army_sheet_points_at_the_selected_piece_and_says_which_was_clicked(alone):
    clicked, view = [], silesia().view(("prussia",))
    player = alone(ArmySheet(clicked.append, list), Army(view, "friedrich"))
    assert "►P1 Friedrich 8" in player.words
    player.click("Schwerin")
    assert clicked == ["schwerin"]


def test_the_hand_points_at_the_suit_of_the_fight(alone):
    hands = Hands(silesia().view(("prussia",)), "prussia", "prussia", "clubs")
    assert "►♣18 3 6 9" in alone(Hand(), hands, rows=6).words


def test_the_work_pane_shows_a_battle(alone):
    player = alone(WorkPane(), Battle(battle().view(), None), rows=10)
    assert "Battle of Neustadt" in player.words
    assert "Giving up now: lose 2 troops, be eliminated" in player.words


def test_the_top_bar_needs_one_line_only(alone):
    words = alone(TopBar(), silesia().view(), rows=1).words
    assert "Turn 1/9 ►Prussia Move To win: France 9 forts, Prussia 10, Austria 9 turns" in words


def test_the_markers_need_one_line_only(alone):
    player = alone(PoliticsPane(), Politics(Situation.of(auction().view(), ())), 1)
    assert "Saxony 2/5 Prussia's ally Russia 3/7 no effect Italy 5/9 no effect" in player.words


def test_promises_that_find_no_room_are_counted(alone):
    deals = [{"terms": ["spare_trains:france:austria"], "last_turn": turn} for turn in range(4, 10)]
    player = alone(PoliticsPane(), Politics(Situation.of(auction(deals=deals).view(), ())))
    assert "France owes Austria until turn 7: spare its trains" in player.words
    assert "and 2 more (o)" in player.words


def test_the_political_cards_say_which_was_clicked(alone):
    clicked = []
    pointing = Pointing("bourbon_envoys", click_card=clicked.append)
    player = alone(PoliticalCards(), (Offer(auction().view()), pointing))
    assert "►Bourbon Envoys" in player.words
    player.click("Carteret")
    assert clicked == ["carteret"]


def test_the_powers_that_get_ready_show_their_troops(alone):
    assert (
        "Prussia 22 troops"
        in alone(GettingReady(), Readiness(prussias_turn().view(), [], "o")).words
    )


def panes_on_screen(player):
    return [pane for pane in player.page.query(Pane) if pane.region and type(pane) is not KeyBar]


def test_aiming_leaves_the_panes_alone_that_it_does_not_change(sit, monkeypatch):
    player, painted = sit(silesia()), set()
    for pane in panes_on_screen(player):

        def paint(box, shown, pane=pane, paint=pane.paint):
            painted.add(type(pane).__name__)
            paint(box, shown)

        monkeypatch.setattr(pane, "paint", paint)
    player.press("a")
    assert "MapPane" in painted
    assert not painted & {"TopBar", "ArmySheet", "Log", "SinceYourTurn", "DangerLine"}


@pytest.mark.parametrize("table", [battle, auction, prussias_turn])
def test_the_panes_fit_every_window_and_leave_no_gap(sit, table):
    player = sit(table())
    for columns, rows in product((80, 100, 112, 118, 170), (23, 32, 40, 47)):
        player.resize(columns, rows)
        board = player.page.map.region  # The political display lies over it.
        regions = [each.region for each in panes_on_screen(player)]
        regions = [board, *(each for each in regions if not board.contains_region(each))]
        assert not [pair for pair in combinations(regions, 2) if pair[0].overlaps(pair[1])]
        assert sum(each.area for each in regions) == columns * (rows - 1), player.screen
        assert player.page.map.size.height >= 10


def test_a_long_notice_grows_over_the_map_and_does_not_move_it(sit):
    player = sit(silesia(), size=(80, 24))
    before = player.screen.splitlines()
    words = " ".join(f"word{number}" for number in range(25))
    player.call(lambda: setattr(player.page, "remark", [(words, "text")]))
    assert words in player.words
    assert player.screen.splitlines()[:14] == before[:14]


def test_a_click_on_the_tracks_opens_the_details(sit):
    player = sit(position("prussia", holders=BOTS, prussia=ARMY))
    player.click("Russia")
    assert "Armies and cards" in player.words


def test_a_long_list_of_deals_scrolls(sit):
    kinds = "no_combat", "spare_trains", "no_conquest", "open_supply"
    sides = "prussia:austria", "austria:prussia"
    deals = [{"terms": [f"{kind}:{side}"]} for kind, side in product(kinds, sides)]
    table = position("prussia", holders=BOTS, prussia=ARMY, deals=deals)
    player = sit(table, size=(80, 24))
    player.press("b")
    assert "Deal 8 " not in player.words
    assert "Space more" in player.key_bar
    player.press("space")
    assert "Deal 8 " in player.words
