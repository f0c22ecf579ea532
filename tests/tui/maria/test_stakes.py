"""Nothing public comes as a surprise: what a battle or a move puts at stake is said beforehand."""

import pytest

from engine.maria.queries import battles, threats
from engine.maria.queries.ideas import ideas
from engine.maria.queries.routes import routes
from engine.maria.queries.standing import nearest_to_winning
from tests.engine.maria.advanced.games import play, position
from tests.engine.maria.advanced.scenes import army, markers_leaving, politics, pools
from tests.tui.maria.keys import aim, select
from tui.games.maria.names import town

SIZES = (80, 24), (100, 30), (120, 36), (200, 55)
AUSTRIA, FRANCE = ({"all": "random", seat: "human"} for seat in ("austria", "france"))
MARKED = "pisek", "budweis", "tabor"


def left_pane(player):
    rows = (row.split("│")[1] for row in player.screen.splitlines() if row.startswith("│"))
    return " ".join(" ".join(rows).split())


def neuhaus(needs, broglie=6, karl=4, holders=AUSTRIA):
    """Karl alone protects three fortresses under French question marks."""
    return position(
        "france",
        phase="combat",
        holders=holders,
        france=army("2c 3c", broglie=f"pilgram {broglie}"),
        austria=army("2c 8c 3h", karl=f"neuhaus {karl}"),
        question_marks=dict.fromkeys(MARKED, "france"),
        markers=markers_leaving(france=needs),
    )


def prag_at_stake(karl="czaslau", needs=1, face_down=False, trains=()):
    """Prag is the only Austrian fortress that Broglie can take."""
    near = "pilsen", "pisek", "tabor", "leitmeritz"
    markers = markers_leaving(france=needs + len(near)) | dict.fromkeys(near, "france")
    france = army(broglie="beraun", trains=["rokitzan"])
    france["generals"]["broglie"]["face_down"] = face_down
    austria = army(karl=karl, trains=trains)
    return position("austria", holders=AUSTRIA, france=france, austria=austria, markers=markers)


@pytest.mark.parametrize(("broglie", "markers"), [(5, 0), (6, 0), (7, 1), (8, 1)])
def test_the_foretold_defeat_is_the_worst_that_the_rules_then_allow(broglie, markers):
    def after(choice):
        table = neuhaus(6, broglie, holders={"all": "human"})
        play(table, "pass")
        retreats = table.option_ids("france") if table.view().battle else ()
        if retreats:
            play(table, retreats[choice % len(retreats)])
        return pools(table.view())["france"]

    cost = battles.giving_up(neuhaus(6, broglie).view(["austria"]))

    assert (cost.markers, cost.wins) == (markers, None)
    assert cost.to_go == min(map(after, range(6))) == 6 - markers - len(cost.falls)


@pytest.mark.parametrize("size", SIZES)
def test_the_battle_pane_has_all_that_giving_up_costs(sit, size):
    player = sit(neuhaus(4, broglie=7), size=size)
    assert (
        "Giving up now: lose 3 troops, retreat 3; France would win the game; "
        "Pisek, Budweis and Tabor would fall; major victory: 1 marker for France"
    ) in left_pane(player)
    assert "cards Austria 3 France 2" in player.words
    player.press("p")
    assert "France would win the game. Give up anyway?" in player.words


def test_question_marks_are_in_the_danger_line_and_the_key_of_the_map(sit):
    words = sit(neuhaus(4), size=(200, 55)).words
    assert "Lost if unprotected after the battles: Pisek, Budweis and Tabor" in words
    assert "? falls if unprotected" in words
    assert "France would need 1 more" in words


def test_the_attacker_sees_what_his_card_could_win(sit):
    player = sit(neuhaus(6, broglie=3, holders=FRANCE), size=(120, 36))
    assert "Winning by 1: Pisek would fall" in player.words
    player.press("2")
    assert "Winning by 2: Pisek, Budweis and Tabor would fall" in player.words


@pytest.mark.parametrize("face_down", [False, True])
def test_a_winning_threat_needs_enough_open_fortresses(face_down):
    def threat(needs):
        view = prag_at_stake(needs=needs, face_down=face_down).view()
        assert threats.winning_threat(view, ["austria"]) is None
        return threats.winning_threat(view, ["austria"], routes(view, "karl")["deutschbrod"][0])

    assert (threat(1), threat(2)) == (threats.WinningThreat("france", ("prag",)), None)


@pytest.mark.parametrize("size", SIZES)
def test_a_move_that_loses_the_game_says_so(sit, size):
    player, loses = sit(prag_at_stake(), size=size), "France could win the game by taking Prag"
    assert loses not in player.words
    aim(player, "deutschbrod")
    assert loses in player.words
    player.press("enter")
    assert any(
        loses in "".join(text for text, _ in row) for row in player.page.danger.showing.alerts
    )
    player.press("p")
    assert loses in player.page.doubt.warning


def test_a_move_that_saves_the_game_is_suggested_first(sit):
    draft = sit(prag_at_stake("deutschbrod")).page.draft
    first = draft.ideas[0].city
    assert draft.threat_after(None)
    assert draft.threat_after(draft.routes[first][0]) is None


def test_a_move_that_loses_the_game_is_suggested_only_after_the_others():
    view = prag_at_stake().view()
    best = [ways[0] for ways in routes(view, "karl").values()]
    usual = ideas(view, best, ["prag"], lambda route: False)
    wary = ideas(view, best, ["prag"], lambda route: route.path[-1] == usual[0].city)
    assert wary[0].city != usual[0].city
    assert {(each.purpose, name) for each in wary for name in each.subjects} == {
        (each.purpose, name) for each in usual for name in each.subjects
    }


def test_retreats_are_told_apart_by_what_only_they_protect(sit):
    table = neuhaus(6, broglie=5, holders={"all": "human"})
    play(table, "pass")
    player = sit(table, size=(120, 36))
    player.press("t")
    words = left_pane(player)
    assert "Karl protects Budweis, Tabor and Iglau from any of them." in words
    assert "Teltsch ♣ ✓ Pisek falls ! also protects Znaim" in words
    assert "Wittingau ♣ ! also protects Pisek, Krumau and Krems" in words


@pytest.mark.parametrize("size", SIZES)
def test_a_train_in_reach_is_named_until_it_leaves(sit, size):
    player = sit(prag_at_stake(needs=5, trains=["melnik"]), size=size)
    assert "Train in reach: Melnik" in player.words
    select(player, "karl")
    aim(player, "deutschbrod")
    assert "train at Melnik" in player.words or "train in reach at Melnik" in player.words
    select(player, "austria_train")
    draft = player.page.draft
    aim(player, next(c for c, ways in draft.routes.items() if not draft.trains_after(ways[0])))
    player.press("enter")
    assert "Train in reach" not in player.words


def test_an_empty_pool_says_when_the_game_ends_and_what_would_stop_it(sit):
    table = neuhaus(0)
    whole = "France wins when this stage ends, unless it loses 1 marker first"
    assert nearest_to_winning(table.view()) == whole
    assert "France wins unless it loses 1; Austria 3" in sit(table, size=(80, 24)).words


def test_a_town_keeps_its_letter_for_a_stack_and_on_a_force_march(sit):
    austria = army(karl="iglau", traun="iglau", neipperg="znaim")
    player = sit(position("austria", holders=AUSTRIA, austria=austria))

    def letters():
        return {each.place: each.letter for each in player.page.draft.targets}

    alone = letters()
    player.press("&")
    assert "znaim" in alone.keys() - letters().keys()
    assert letters().items() < alone.items()
    player.press(">")
    assert {letters()[city] == alone[city] for city in letters().keys() & alone.keys()} == {True}
    used = list(filter(None, letters().values()))
    assert len(used) == len(set(used))


def test_only_hussars_that_cost_something_are_lettered(sit):
    prussia = army(friedrich="ottmachau", trains=["grottkau"])
    table = position("hussars", holders=AUSTRIA, prussia=prussia, austria=army(karl="jaegerndorf"))
    player = sit(table, size=(120, 36))
    draft = player.page.draft
    lit = player.page.map.showing.scene.targets
    assert set(lit) == {each.place for each in draft.targets if each.letter} > {"neisse"}
    for city in lit:
        run = [f"hussar {each}" for each in (city, draft.pairs.get(city)) if each]
        assert table.preview("austria", run).view.pieces["friedrich"].supply
    assert player.words.count("changes supply") == 1
    assert "troppau" not in lit
    aim(player, "troppau")
    player.press("enter")
    assert table.view().hussars == ("troppau",)


def test_last_turns_trump_is_gone_while_the_new_one_is_named(sit):
    before = {"trump": "clubs", "last_victor": "austria"}
    table = politics("elizabeth", "carteret", hands={}, politics=before, holders=AUSTRIA)
    assert "trump not yet named" in sit(table, size=(120, 36)).words


def test_every_power_s_cards_are_counted_in_a_narrow_pane(sit):
    assert "Sax 3 Pra 3" in sit(prag_at_stake(), size=(200, 55)).words


def test_the_prompt_line_has_a_town_s_whole_name(sit):
    player = sit(position("france", holders=FRANCE, france=army(moritz="mannheim")))
    aim(player, "kaiserslautern")
    assert "Kaiserslautern" in next(row for row in player.screen.splitlines() if "where?" in row)


def test_the_bids_are_whole_beside_the_armies(sit):
    hands = {"prussia": "3h", "austria": "8h"}
    table = politics("elizabeth", "jenkins_ear", hands=hands, holders=AUSTRIA)
    while "pick elizabeth" not in table.option_ids(seat := table.to_act[0]):
        play(table, next((each for each in table.option_ids(seat) if "bid" in each), "pass"))
    words = sit(table, size=(100, 30)).words
    assert "Austria 8♥ bid 8, picks next" in words
    assert "Prussia 3♥ bid 3, picks 2nd" in words


def test_a_long_route_is_shown_to_its_end(sit):
    austria = army(karl="ofen", trains=["melnik"])
    france = army(broglie="pilsen", belle_isle="beraun", moritz="leoben", noailles="mariazell")
    markers = markers_leaving(france=1)
    table = position("austria", holders=AUSTRIA, austria=austria, france=france, markers=markers)
    player = sit(table, size=(120, 36))
    select(player, "karl")
    player.press(">")
    draft = player.page.draft
    aim(player, max(draft.routes, key=lambda city: len("".join(draft.routes[city][0].path))))
    assert f"› … › {town(table.view(), draft.aim)}" in left_pane(player)
