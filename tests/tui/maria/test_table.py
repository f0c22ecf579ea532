"""Maria's panes, the bots' pace, hot-seat, the menus, and a whole game by keyboard."""

import pytest

from engine.core.contract import Asking
from engine.core.errors import BadInputError
from engine.scenarios import HUMAN, SCENARIOS
from engine.table import Table
from tests.engine.maria.games import general
from tests.engine.maria.shipped import ADVANCED
from tests.tui.maria.keys import moves, play_out
from tests.tui.maria.positions import BOTS, battle, silesia
from tests.tui.player import ON_SPACE
from tui.cli.commands.arguments import new_table
from tui.games.maria.ending import MariaEndingScreen
from tui.plain.console import Flags
from tui.play.session import Mode

SIZES = [(80, 24), (120, 36), (200, 55)]
HOT_SEAT = {"holders": {"france": "random"}, "people": (("prussia",), ("austria",))}


@pytest.mark.parametrize("size", SIZES)
def test_the_screen_has_the_tracks_the_targets_and_the_hand_by_suit(sit, size):
    player = sit(silesia(turn=4), size=size)
    for words in (
        "Turn 4",
        "►Prussia",
        "Move",
        "France " + ("9 forts" if size[0] == 80 else "needs 9"),
        "Prussia 10",
        "♠14",
        "♣18",
        "♥9",
        "♦0",
    ):
        assert words in player.words


def test_the_army_sheet_has_my_troops_exactly_and_the_enemys_as_bounds(sit):
    player = sit(Table.new("maria-intro", BOTS, seed=1))
    player.press("enter")
    assert "Friedrich 6" in player.words
    assert "Karl 1-8" in player.words
    player.resize(80, 24)
    player.press("o", "space")
    assert "Karl 1-8" in player.words


@pytest.mark.parametrize("table", [silesia, battle])
def test_ascii_is_only_ascii(sit, table):
    player = sit(table(), size=(200, 55), ascii_only=True)
    for key in ("s", "v", "o", "escape", "?"):
        player.press(key)
        assert player.screen.isascii()


def test_bots_show_one_move_at_a_time_and_the_map_follows(sit):
    player = sit(Table.new("maria-intro", BOTS, seed=1), size=(80, 24), pace=ON_SPACE)
    player.press("enter")
    shown = []
    while player.page.session.mode is Mode.WATCHING:
        for line in player.page.session.latest:
            if line.path:
                board = "\n".join(player.screen.splitlines()[1:-5])
                assert "•" in board
                assert ADVANCED.board.town(line.place).short in player.screen
                sheet, window = player.page.map.viewport.shown
                assert window.holds(sheet.at[line.place])
                shown.append(line)
        assert sum(bool(line.path) for line in player.page.session.latest) <= 1
        player.press("space")
    assert shown == [line for line in player.table.log(["prussia"]) if line.path]
    assert shown


def test_hot_seat_shows_no_hand_between_the_cards_of_a_battle(sit):
    player = sit(battle(troops=4, **HOT_SEAT))
    prussian, austrian = ("♣18", "♠14"), ("♥13", "♦9")

    def sees(totals):
        return any(each in player.screen for each in totals)

    assert not sees(prussian + austrian)
    player.press("t")
    assert sees(prussian)
    assert not sees(austrian)
    player.press("enter")
    assert "Pass the keyboard to  Austria" in player.screen
    assert "Battle of Neustadt" in player.screen
    assert not sees(prussian + austrian)
    player.press("t")
    assert sees(austrian)
    assert not sees(prussian)


@pytest.mark.parametrize("size", SIZES)
def test_the_screen_does_not_depend_on_the_other_persons_secrets(sit, size):
    def screens(hand, karl):
        generals = {"karl": general("wien", karl), "traun": general("prag", 9 - karl)}
        player = sit(silesia(austria={"generals": generals, "hand": hand}, **HOT_SEAT), size=size)
        seen = [player.screen]
        for key in ("t", "s", "v", "o", "end", "escape", "n"):
            player.press(key)
            seen.append(player.screen)
        return seen

    assert screens(["2s", "3s"], 3) == screens(["9h", "reserve"], 6)


def test_help_explains_the_game_and_about_credits_the_map(sit):
    player = sit(silesia(), size=(80, 24))
    player.press("?")
    assert "Prussia by holding 12" in player.words
    player.press("2")
    assert "force march" in player.words
    player.press("4")
    assert "our own model-made reconstruction" in player.words

    player = sit(size=(80, 24))
    player.press("q")
    player.click("About")
    assert "GeoNames" in player.screen


def test_the_new_game_screen_gives_both_attackers_to_one_player(sit):
    player = sit()
    player.click("New game")
    while "Maria" not in player.screen:
        player.press("right")
    player.press("down", "down", "left")
    assert "person 3" in player.screen
    player.press("up", "right", "down")
    assert "person 3" not in player.screen
    player.press("right", "enter")
    assert player.table.options == {"two-player"}
    assert player.table.people == (("france", "prussia"),)


def test_two_player_on_the_command_line_keeps_the_attackers_together():
    def people(seats=(), players=None):
        return new_table(
            SCENARIOS["maria-intro"], Flags(options=["two-player"]), seats, players, None
        ).people

    both = "france", "prussia"
    assert people([("prussia", HUMAN)]) == people(players=1) == (both,)
    assert people([("all", HUMAN)]) == people(players=2) == (both, ("austria",))
    assert people([("prussia", HUMAN), ("france", "easy")]) == (("prussia",),)
    with pytest.raises(BadInputError, match="1 to 2 people"):
        people(players=3)


def test_a_whole_game_by_keyboard_ends_with_a_chart(sit):
    player = sit(Table.new("maria-intro", BOTS, seed=2), size=(80, 24))
    play_out(player)
    assert isinstance(player.page, MariaEndingScreen)
    assert len(moves(player.table, "prussia")) > 50
    assert player.table.result.reason in player.words
    for size in SIZES:
        player.resize(*size)
        assert "Fortresses by turn" in player.screen
        assert "▒" in player.screen.split("Troops by turn")[1]
    player.press("left")
    assert f"Turn {player.table.view().turn}, " in player.screen


def test_a_new_game_says_whom_i_play_and_how_to_read_a_hand_until_i_have_moved(sit):
    table = Table.new("maria-intro", {"all": "random", "france": "human"}, seed=1)
    player = sit(table, size=(80, 24))
    assert "You play France (F) and Bavaria (B), each with its own hand" in player.words
    while player.page.draft.prompt.asking is not Asking.PIECE:
        player.press("enter")
    assert "March through fortresses" in player.words
    player.press("a", "enter")
    assert "You play" not in player.words
