"""The advanced game by keyboard: tracks, bids, Political Cards, victory and matters of state."""

import pytest

from engine.maria.politics.cards import ELECTION
from engine.table import Table
from tests.engine.maria.advanced.games import SILESIA, crowded, general, position
from tests.engine.maria.shipped import POLITICAL_CARDS
from tests.positions import table_at
from tests.tui.maria.keys import aim, moves, play_out, select
from tests.tui.player import ON_SPACE
from tui.games.maria.advanced.ending import AdvancedEndingScreen
from tui.play.session import Mode

SIZES = [(80, 24), (120, 36), (200, 55)]
BOTS = {"france": "random", "austria": "random"}
HAND = ["4s", "3c", "7h", "reserve"]


def auction(hand=HAND, deck=("bourbon_envoys", "carteret"), holders=BOTS, **entries):
    """Hearts are trump, and by default only Prussia has cards."""
    return position(
        "politics",
        turn=4,
        holders=holders,
        politics={"deck": list(deck)} | entries.pop("politics", {}),
        cards={"pile": ["2h"]},
        tracks=entries.pop("tracks", {"russia": 3}),
        prussia={"hand": hand, "generals": {"friedrich": general("breslau", 6)}},
        **{power: {"hand": []} for power in ("france", "pragmatic", "austria")} | entries,
    )


@pytest.mark.parametrize("size", SIZES)
def test_bidding_shows_the_cards_what_a_bid_could_win_and_whether_my_card_is_a_bluff(sit, size):
    player = sit(auction(), size=size)
    for words in ("Bourbon Envoys", "Carteret", "may pick", "♥ is trump", "A bid could win"):
        assert words in player.words
    player.press("1")
    assert "4♠ is a bluff" in player.words
    player.press("3")
    assert "7♥ is a bid: influence 7" in player.words
    assert "Influence 7 could win Bourbon Envoys at Work." in player.words
    player.press("4")
    assert "influence 16" in player.words


def test_tab_previews_each_card_on_the_tracks(sit):
    player = sit(auction(), size=(120, 36))
    assert "Russia → 2 or 4 Italy → 4" in player.words
    player.press("tab")
    assert "►Carteret" in player.words
    assert "Russia →" not in player.words


def test_the_cards_take_only_the_rows_that_they_need(sit):
    player = sit(auction(deck=("carteret", "silesian_recruits")), size=(200, 55))
    assert player.page.cards.size.height == 4  # Two instructions, in a frame.


def entangled():
    truce = ["no_combat:france:austria:bohemia", "spare_trains:france:austria"]
    return position(
        "france",
        turn=5,
        peace=4,
        holders={"all": "random", "france": "human"},
        tracks={"saxony": 3, "russia": 4, "italy": 3},
        deals=[{"terms": ["subsidy:pragmatic:austria:3"]}, {"terms": truce, "last_turn": 7}],
    )


MARKERS = (
    "Saxony 3/5 neutral ◄ cannot go ► same",
    "Russia 4/7 Prussian general away",
    "◄ Prussian general may return ► same",
    "Italy 3/9 Austria draws 1 less",
    "◄ also Austrian general away",
    "► Austria draws as usual",
)


@pytest.mark.parametrize("size", SIZES[1:])
def test_the_table_tells_the_markers_the_neutrals_and_the_promises(sit, size):
    words = sit(entangled(), size=size).words
    for each in (
        *MARKERS,
        "Neutral: Prussia to turn 6, Saxony",
        "France owes Austria until turn 7",
    ):
        assert each in words
    assert words.index("France owes") < words.index("Pragmatic owes Austria until turn 6")


def test_the_smallest_window_names_the_key_that_tells_all_of_politics(sit):
    player = sit(entangled(), size=(80, 24))
    assert "o politics" in player.words
    player.press("o")
    for words in (
        *MARKERS,
        "markers from winning",
        "Prussia is neutral until its stage of turn 6",
        "Binds you: France promises Austria to spare its trains, until turn 7",
    ):
        assert words in player.words


@pytest.mark.parametrize("card", sorted(set(POLITICAL_CARDS) - {ELECTION}))
def test_every_instruction_of_a_card_fits_the_smallest_window(sit, card):
    other = "carteret" if card != "carteret" else "elizabeth"
    player = sit(auction(deck=(card, other), tracks={"russia": 5, "italy": 7}), size=(80, 24))
    rows = player.screen.splitlines()[:-5]
    halves = " ".join(row[x + 1 : x + 39] for x in (0, 40) for row in rows).split()
    offer = player.page.draft_view.offer
    for text in next(each for each in offer.cards if each.id == card).instructions:
        assert text in " ".join(halves)
    for way in offer.ways(card):
        assert all(change.text in " ".join(halves) for change in way.changes)


def test_enter_alone_lays_no_card(sit):
    player = sit(auction())
    player.press("enter")
    assert moves(player.table, "prussia")[0] == "pass"


def test_a_long_hand_takes_a_suit_and_then_a_card(sit):
    hand = [f"{value}{suit}" for suit in "sch" for value in (2, 5, 8, 10)]
    player = sit(auction(hand), size=(80, 24))
    player.press("3", "2", "enter")
    assert moves(player.table, "prussia") == ["bid 5h"]


def test_a_card_is_picked_and_carried_out_instruction_by_instruction(sit):
    player = sit(auction(), size=(80, 24))
    player.press("3", "enter")
    assert "7♥ bid 7, picks next" in player.words
    player.press("enter", "p")
    assert "Russia marker" in player.screen.splitlines()[-4]
    player.press("1", "enter")
    tracks = player.table.view().tracks
    assert (tracks["italy"].at, tracks["russia"].at) == (5, 2)


@pytest.mark.parametrize(("keys", "last"), [(["p"], "save"), (["enter", "x"], "discard")])
def test_a_bid_can_be_saved_and_a_card_discarded(sit, keys, last):
    player = sit(auction())
    player.press("3", "enter", *keys)
    assert moves(player.table, "prussia")[-1] == last


def test_the_reveal_stays_on_screen_even_if_nobody_picks(sit):
    player = sit(auction(), size=(80, 24), pace=ON_SPACE)
    while player.page.session.mode is not Mode.DECIDING:
        player.press("space")
    player.press("1", "enter")
    assert player.page.session.mode is Mode.WATCHING
    assert "4♠ bluff" in player.words
    assert "The bids are turned up" in player.words
    assert "Nobody picked it" in player.words


@pytest.mark.parametrize("size", SIZES)
def test_no_bid_is_shown_to_the_next_person_before_the_reveal(sit, size):
    table = auction(holders={}, france={"hand": ["9d"]})
    player = sit(table, size=size)
    player.press("t", "3", "enter")
    for keys in ([], ["t"], ["n"], ["escape", "o", "3"], ["escape", "b"]):
        player.press(*keys)
        assert "7♥" not in player.words
    player.press("escape")
    assert "face down" in player.words
    player.press("1", "enter")
    player.press("t")
    assert "7♥" in player.words


def test_the_winner_of_the_latest_battle_names_trump_with_the_cards_in_view(sit):
    player = sit(auction(politics={"last_victor": "prussia"}), size=(80, 24))
    assert "Bourbon Envoys" in player.words
    player.press("2", "enter")
    assert player.table.view().politics.trump == "clubs"


def test_o_has_every_box_the_pools_and_the_college(sit):
    markers = dict.fromkeys(SILESIA[1:], "austria")
    table = position("prussia", holders=BOTS, markers=markers, austria={"victories": 1})
    player = sit(table, size=(80, 24))
    assert "! To win, Austria needs 1," in player.words
    player.press("o", "space")
    assert "[4] One Prussian general is away" in player.words
    player.press("2")
    for words in (
        "one step from winning",
        "Breslau",
        "1 battle",
        "Pragmatic Army holds",
        "5 elect",
    ):
        assert words in player.words


def test_a_track_that_calls_for_a_corps_asks_which_general_goes(sit):
    generals = {"noailles": general("metz", 5), "broglie": general("paris", 3)}
    table = auction(
        deck=("convention_of_turin", "carteret"),
        holders={"all": "random", "france": "human"},
        hand=[],
        tracks={"russia": 3, "italy": 6},
        france={"hand": ["9h"], "generals": generals},
    )
    player = sit(table, size=(80, 24))
    player.press("1", "enter", "2", "enter", "enter")
    assert "Which general goes" in player.words
    general_sent = player.page.draft.prompt.choices[1].piece
    player.press("2", "enter")
    assert player.table.view().pieces[general_sent].city == "italy_france"


def test_peace_is_offered_with_its_terms_in_full(sit):
    markers = dict.fromkeys((*SILESIA, "prag"), "prussia")
    player = sit(position("prussia", turn=4, markers=markers), size=(80, 24))
    player.press("t", "p")
    assert player.page.draft.prompt.text.split("? ")[1] in player.words
    assert "Pools after a peace: Prussia 5→4." in player.words
    assert "Enter fight on" in player.key_bar
    player.press("1", "enter", "t")
    assert "Enter refuse it" in player.key_bar
    player.press("1", "enter")
    assert player.table.view().peace_turn == 4


def test_a_vote_is_cast_beside_the_count(sit):
    table = position("austria", turn=4, holders=BOTS, politics={"election_due": True})
    player = sit(table, size=(80, 24))
    player.press("p")
    assert "voted for" in player.words
    assert "Election" in player.words
    assert "Enter vote" in player.key_bar
    player.press("2", "enter")
    assert moves(player.table, "pragmatic")[-1].startswith("vote ")


@pytest.mark.parametrize("seat", ["france", "austria"])
def test_enter_alone_does_not_vote_for_an_enemy(sit, seat):
    holders = {"all": "random", seat: "human"}
    table = position(
        "austria", phase="conquest", turn=4, holders=holders, politics={"election_due": True}
    )
    player = sit(table)
    player.press("enter")
    assert moves(player.table, seat)[0] == f"vote {seat}"


def test_france_can_reduce_its_objectives_while_it_moves(sit):
    markers = dict.fromkeys(("prag", "bruenn", "olmuetz"), "france")
    player = sit(position("france", holders={"all": "random", "france": "human"}, markers=markers))
    player.resize(80, 24)
    player.press("x")
    assert "set 2 aside" in player.words
    player.press("enter")
    assert player.table.view().reduced


def test_a_stack_with_another_players_general_asks_his_consent(sit):
    armies = {"pragmatic": {"generals": {"george": "tilburg"}}}
    player = sit(position("austria", austria={"generals": {"arenberg": "geel"}}, **armies))
    player.press("t")
    aim(player, "geel")
    player.press("enter", "t")
    assert "join Arenberg at Geel?" in player.words
    player.press("enter")
    assert len(player.table.view().forces["geel"].pieces) == 2


def test_with_two_players_the_defender_moves_both_his_powers(sit):
    table = position(
        "austria",
        options=["two-player"],
        holders={"france": "random", "prussia": "random"},
        austria={"generals": {"karl": "wien"}},
        pragmatic={"generals": {"george": "tilburg"}, "hand": ["9d"]},
    )
    player = sit(table, size=(80, 24))
    select(player, "george")
    assert "♦9" in player.words
    aim(player, "breda")
    player.press("enter")
    assert player.table.view().pieces["george"].city == "breda"


def test_a_general_leaves_his_box_and_another_crosses_the_join(sit):
    generals = {"noailles": "wertheim", "maillebois": "italy_france"}
    player = sit(position("france", france={"generals": generals}))
    player.press("t")
    for piece, city in (("maillebois", "ornans"), ("noailles", "wuerzburg")):
        select(player, piece)
        aim(player, city)
        player.press("enter")
        assert player.table.view().pieces[piece].city == city
    player.press("/", *"Würzburg", "enter")
    assert player.screen.count("┃") > 5


def test_ascii_has_a_sign_for_everything(sit):
    player = sit(auction(), size=(200, 55), ascii_only=True)
    for key in ("tab", "o", "2", "escape", "b", "enter"):
        player.press(key)
        assert "?" not in "".join(player.screen.splitlines()[:-1])


def test_the_new_game_screen_seats_frederick_with_both_armies(sit):
    player = sit()
    player.click("New game")
    while player.page._scenario.name != "maria":
        player.press("right")
    player.press("down", "down", "down", "left", "left", "down", "right", "right", "enter")
    assert player.table.people == (("prussia", "pragmatic"),)


@pytest.mark.parametrize("size", SIZES[:2])
def test_frederick_plays_the_last_turn_by_keyboard_to_the_end_screen(sit, size):
    start = crowded(2) | {"stage": "politics", "turn": 12}
    player = sit(table_at("maria", holders=BOTS, **start), size=size)
    play_out(player, "random")
    assert isinstance(player.page, AdvancedEndingScreen)
    assert "Markers left" in player.words
    assert "of 13 left" in player.words
    player.press("left", "o", "escape", "?")
    assert "Bidding for Political Cards" in player.words


def test_a_new_game_opens_with_the_goal(sit):
    assert "empty its pool" in sit(Table.new("maria", BOTS, seed=1), size=(80, 24)).words


def test_a_card_says_each_thing_once_and_the_order_of_picking_in_words(sit):
    player = sit(auction(deck=("elizabeth", "carteret")), size=(120, 36))
    assert "The Pragmatic Army gains 2 troops" in player.words
    assert "+ Pragmatic Army gains" not in player.words
    assert "anyone may pick" in player.words
    player.press("4", "enter")
    assert "16, picks next" in player.words


@pytest.mark.parametrize(("turn", "winter"), [(8, False), (9, True), (12, False)])
def test_the_stages_end_with_a_winter_only_if_one_follows(sit, turn, winter):
    player = sit(position("france", turn=turn), size=(200, 55))
    assert ("Winter" in player.screen.splitlines()[0]) == winter
