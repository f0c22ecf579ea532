"""Since your turn, and the log by turns."""

from dataclasses import replace

import pytest

from engine.core.events import Weight
from engine.table import Table
from saves.format import loads
from tests.engine.maria.advanced.games import play, position
from tests.engine.maria.advanced.scenes import army, decline, move, picked, wait_for
from tests.engine.ww2.games import prelude, war
from tests.saves.games import SAMPLES
from tui.play.log_turns import log_turns
from tui.play.news.items import Rank
from tui.play.news.ranking import news_for

FRONT = "DE germany eastern_europe russia ukraine; UK united_kingdom; JP japan; SU moscow; IT italy"
WINTER = "You lose armies in Russia and Ukraine: Soviet Union plays General Winter"


def after_general_winter(**more):
    hands = {"SU": {"hand": ["general_winter", 6]}, "US": {"hand": ["wartime_production", 6]}}
    game = war("DE", f"{FRONT}; US eastern_united_states", **hands, **more)
    game.go_to("SU").take("play general_winter, space russia, space ukraine")
    return game.go_to("US").take("play wartime_production").go_to("DE")


def test_my_losses_come_first_with_their_place_and_card():
    news = news_for(after_general_winter().table, ["germany"])

    loss, status, race = (item for item in news.items if item.rank is not Rank.SETBACK)
    assert (loss.text, loss.card) == (WINTER, "general_winter")
    assert loss.short == "You lose Russia and Ukraine to USSR (General Winter)"
    assert news.lost_at == {"russia", "ukraine"}
    assert (status.rank, status.text) == (Rank.STATUS, "United States lays Wartime Production")
    assert race.text == "Points: Axis 8 (was 0) and Allies 6 (was 0)"
    assert race.short == "Points: Axis 8 (+8), Allies 6 (+6)"


def test_the_same_loss_is_a_friend_s_to_italy_and_no_loss_to_britain():
    table = after_general_winter().table
    friend, foe = news_for(table, ["germany", "japan"]), news_for(table, ["uk"])

    assert friend.items[0].text == WINTER.replace("You lose", "Germany loses")
    (winter,) = (item for item in foe.items if item.card == "general_winter")
    assert (winter.rank, foe.lost_at) == (Rank.BATTLE, set())


def test_the_news_lasts_through_my_turn_and_no_longer():
    game = after_general_winter().take("wait")
    assert news_for(game.table, ["germany"]).items[0].text == WINTER

    game.go_to("DE")

    assert news_for(game.table, ["germany"]).lost_at == set()


def test_a_reaction_wipes_nothing_and_a_loss_is_blamed_on_the_card_that_fought():
    board = "DE germany eastern_europe; SU moscow russia ukraine; IT italy"
    game = war("SU", board, table="stalingrad dive_bombers", DE={"hand": ["land_battle", 6]})
    game.go_to("DE").take("play land_battle, space russia, use dive_bombers, space ukraine, pass")

    losses = [each.text for each in news_for(game.table, ["ussr"]).items if each.rank is Rank.LOSS]

    assert losses == [
        "You lose an army in Ukraine: Germany uses Dive Bombers",
        "Before your last decision: You lose an army in Russia: Germany plays Land Battle",
    ]


def test_a_card_laid_face_down_is_not_named():
    game = war("SU", hand="stalingrad").take("play stalingrad")

    (item,) = news_for(game.table, ["germany"]).items[:1]

    assert (item.text, item.card) == ("Soviet Union lays 1 Response face down", None)


def test_the_fall_of_prag_outlasts_a_stage_of_others():
    table = position(
        "france",
        france=army(broglie="beraun"),
        austria=army(karl="wien"),
        prussia=army(friedrich="berlin"),
    )
    move(table, "broglie", "prag welwarn")
    wait_for(table, "austria")

    mine, others = news_for(table, ["austria"]), news_for(table, ["pragmatic"])

    assert (mine.items[0].text, mine.lost_at) == ("You lose Prag to France", {"prag"})
    assert others.items[0].text == "France takes Prag from Austria"
    assert others.items[-1].text == "Markers to go: France 10 (was 11)"


def test_a_fortress_comes_before_a_train_that_was_lost_earlier():
    austria = army(karl="wien") | {"trains": ["beraun"]}
    table = position("france", france=army(broglie="rokitzan"), austria=austria)
    move(table, "broglie", "beraun prag welwarn")

    items = news_for(table, ["austria"]).items

    assert [item.short for item in items[:2]] == [
        "You lose Prag to France",
        "You lose a train in Beraun",
    ]


def test_a_minor_power_s_loss_is_not_told_as_that_of_its_seat():
    austria = army(karl="rokitzan")
    saxony = {"trains": ["beraun"]}
    table = position("austria", austria=austria, saxony=saxony)
    table.choose("pragmatic", "done")
    move(table, "karl", "beraun")

    assert news_for(table, ["france"]).items[0].short == "Prussia loses a Saxon train in Beraun"


def test_troops_that_are_lost_for_want_of_supply_are_added_up():
    france = army(broglie="beraun 5", belle_isle="tabor 4", moritz="kolin 1") | {"trains": []}
    table = position("france", phase="supply", france=france, austria=army(karl="wien"))

    items = news_for(table, ["austria"]).items

    assert [item.short for item in items] == [
        "France loses Moritz (no supply)",
        "France loses 2 troops (no supply)",
    ]
    assert set(items[1].places) == {"beraun", "tabor"}


def test_a_general_who_comes_back_is_told_with_the_recruits():
    austria = army(karl="prag") | {"hand": ["10s"]}
    table = position("winter", turn=3, france=army(broglie="paris"), austria=austria)
    while table.to_act[0] != "austria":
        play(table, "pass")
    play(table, "recruit 2")
    while table.view().pieces["traun"].city is None:
        options = [choice.id for choice in table.prompt("austria").choices]
        play(table, next((each for each in options if "traun" in each), options[0]))

    (muster,) = (item for item in news_for(table, ["france"]).items if item.rank is Rank.MUSTER)

    assert muster.text == "Austria recruits 2 troops; brings back Traun at Prag"


def test_a_lost_battle_is_one_item():
    table = position(
        "france", phase="combat", france=army(broglie="beraun 5"), austria=army(karl="prag 3")
    )
    play(table, "pass")

    (item,) = news_for(table, ["austria"]).items

    assert (item.rank, item.short) == (Rank.LOSS, "You lose 2 troops at Prag")
    assert item.text.startswith("France attacks Karl (3, in ♣) at Prag with Broglie")


@pytest.mark.parametrize("name", ["ww2+total-war", "road-to-war", "maria-intro"])
def test_no_loss_of_a_whole_game_is_left_out(name):
    record = loads((SAMPLES / "games" / f"{name}.finished.toml").read_text("utf-8")).record
    table = Table(replace(record, position=None, included=0, journal=()))
    seats, losses = table.game.seats[:1], 0
    side = table.game.side_of(seats)
    for seat, option in record.journal:
        if seat in seats:
            news = news_for(table, seats)
            lost = {
                line.place
                for line in table.log(seats, news.since)
                if (line.seat in side and line.kind in ("lose_piece", "lose_troops", "defeat"))
                or (line.against in side and line.kind in ("conquer", "eliminate"))
            }
            assert news.lost_at == lost - {None}
            losses += len(lost)
        table._history.play(seat, option)
    assert losses


def test_the_log_is_grouped_by_turn_and_loses_no_line():
    table = after_general_winter().table
    turns = log_turns(table, ["germany"])
    soviet = next(turn for turn in turns if turn.seats == ("ussr",))

    assert [line for turn in turns for line in turn.lines] == table.log(["germany"])
    assert soviet.title == "round 5, Soviet Union"
    assert [entry.action.card for entry in soviet.entries] == ["general_winter"]
    assert [(line.kind, line.weight) for line in soviet.folded] == [("draw", Weight.ROUTINE)]


def test_pieces_that_starve_together_are_one_loss():
    game = war("DE", "DE germany russia siberia; SU moscow").go_to("UK")

    (loss,) = (item for item in news_for(game.table, ["italy"]).items if item.rank is Rank.LOSS)

    assert loss.short == "Germany loses Russia and Siberia (out of supply)"
    assert loss.text == "Germany loses armies in Russia and Siberia: out of supply"


def shorts(game, seat):
    return [item.short for item in news_for(game.table, [seat]).items]


def test_a_response_to_my_move_leads_at_once_and_names_its_card():
    board = (
        "DE germany eastern_europe; IT italy balkans ukraine; SU moscow; UK united_kingdom india"
    )
    table, hand = "german_reinforcements_counterattack", {"hand": ["land_battle", 6]}
    game = war(
        "JP", f"{board}; JP japan china southeast_asia", hand="land_battle", table=table, SU=hand
    )
    game.take("play land_battle, space india").go_to("SU")
    game.take(f"play land_battle, space ukraine, use {table}, space ukraine")

    answer, older, *_ = news_for(game.table, ["ussr"]).items

    assert answer.short == "Germany takes Ukraine (German Reinforcements Counterattack)"
    assert (answer.answers, older.answers, older.short) == (
        True,
        False,
        "UK loses India to Japan's Land Battle",
    )


def test_a_card_that_saves_a_piece_is_named_to_both_sides():
    board = "DE germany western_europe; UK united_kingdom north_sea"
    game = war("DE", board, hand="sea_battle", table="chain_home")
    game.take("play sea_battle, space north_sea, use chain_home")

    assert shorts(game, "uk")[0] == "Germany battles North Sea: Chain Home saves it"
    assert shorts(game, "germany")[0] == "UK uses Chain Home; keeps its navy in the North Sea"


def test_my_own_lost_cards_come_before_my_friends():
    game = prelude("IT", hand="aviazione_legionaria").take("play aviazione_legionaria")

    assert shorts(game, "ussr")[:3] == [
        "USSR loses 2 Prelude cards (Aviazione Legionaria)",
        "UK loses 2 Prelude cards; USA loses 2 Prelude cards (Aviazione Legionaria)",
        "Italy scores 1 (Aviazione Legionaria)",
    ]


def test_a_face_up_card_that_scores_and_goes_is_news_to_its_owner():
    board = "DE germany eastern_europe; SU moscow ukraine"
    game = war("DE", board, hand="land_battle", table="molotov_ribbentrop_pact")
    game.take("play land_battle, space ukraine")

    assert shorts(game, "ussr")[:2] == [
        "You lose Ukraine to Germany's Land Battle",
        "USSR uses Molotov-Ribbentrop Pact; scores 4 points; card gone",
    ]


def test_a_piece_that_is_given_up_names_the_card():
    board = "DE germany eastern_europe; SU moscow ukraine russia"
    game = war("DE", board, hand="land_battle", table="deep_battle")
    game.take("play land_battle, space ukraine, use deep_battle")

    assert "USSR gives up Russia (Deep Battle Doctrine)" in shorts(game, "uk")


def test_a_space_that_is_lost_and_taken_again_is_told_in_that_order():
    board = "JP japan sea_of_japan china; UK united_kingdom india southeast_asia"
    game = war("UK", board, hand="land_battle", JP={"hand": ["build_army", 6]})
    game.take("play land_battle, space china").go_to("JP").take("play build_army, space china")

    assert shorts(game, "ussr")[:2] == ["Japan loses China to UK", "Japan retakes China"]


@pytest.mark.parametrize(
    ("space", "said", "rank"),
    [
        ("italy", "Germany reinforces Italy", Rank.ADVANCE),
        ("balkans", "Germany takes Balkans", Rank.ADVANCE),
        ("russia", "Germany takes Russia", Rank.CONQUEST),
        ("western_europe", "Germany takes Western Europe", Rank.CONQUEST),
    ],
)
def test_only_a_star_or_a_space_by_my_home_is_a_conquest(space, said, rank):
    game = war("DE", "DE germany eastern_europe; IT italy; SU moscow", hand="build_army")
    item = news_for(game.take(f"play build_army, space {space}").table, ["ussr"]).items[0]

    assert (item.short, item.rank) == (said, rank)


def test_the_prelude_s_cards_are_not_told_again_after_the_opening_hands():
    table = Table.new("ww2", {"all": "human"}, seed=3)
    told = {}
    while not table.progress.startswith("round"):
        seat = table.to_act[0]
        told.setdefault((table.progress, seat), news_for(table, [seat]))
        table.choose(seat, table.option_ids(seat)[0])

    assert Rank.CARD in {item.rank for item in told["opening hands", "germany"].items}
    assert Rank.CARD not in {item.rank for item in news_for(table, ["germany"]).items}


def test_my_beaten_attacker_is_told_at_the_town_he_attacked_until_my_next_turn_is_over():
    table = position("france", france=army(broglie="beraun 3"), austria=army(karl="prag 5"))
    play(table, "done")
    wait_for(table, "austria")

    (loss,) = (item for item in news_for(table, ["france"]).items if "Karl" in item.text)

    assert loss.short == "You lose 2 troops attacking Prag"
    assert loss.lost_at == ("beraun",)


def test_a_general_who_is_back_is_no_longer_told_as_gone():
    austria = army(karl="wien", traun="beraun 1") | {"hand": ["10s"]}
    table = position("austria", turn=3, france=army(broglie="prag 2"), austria=austria)
    wait_for(table, "winter")
    while table.to_act[0] != "austria":
        decline(table)
    assert news_for(table, ["austria"]).items[0].short == "You lose Traun attacking Prag"
    play(table, "recruit 2")
    while table.view().pieces["traun"].city is None:
        options = table.option_ids("austria")
        play(table, next((each for each in options if "traun" in each), options[0]))

    shorts = [item.short for item in news_for(table, ["austria"]).items]

    assert "You lose Traun attacking Prag (back since)" in shorts[1:]


def test_a_political_card_is_told_with_what_it_did():
    table = picked("convention_of_turin", "france")
    play(table, table.option_ids("france")[0])

    (pick,) = (item for item in news_for(table, ["austria"]).items if item.rank is Rank.CARD)

    assert pick.short == "France picks Convention of Turin: Italy marker to 7 (France -1 card)"


def test_the_passing_of_time_gives_no_total_that_may_be_old():
    record = loads((SAMPLES / "games" / "road-to-war.finished.toml").read_text("utf-8")).record
    table = Table(replace(record, position=None, included=0, journal=()))
    journal = iter(record.journal)
    while not any(line.rule == "R3" and line.tension for line in table.log(())):
        table._history.play(*next(journal))

    assert "Time passes: tension +1" in [item.text for item in news_for(table, ()).rest]


def test_a_loss_says_who_holds_the_space_now_and_a_friend_s_build_names_its_place():
    board = "DE germany western_europe; UK united_kingdom north_sea; IT italy"
    game = war("DE", board, UK={"hand": ["land_battle", 6]}, IT={"hand": ["build_army", 6]})
    game.go_to("UK").take("play land_battle, space western_europe")
    game.go_to("IT").take("play build_army, space western_europe")

    assert shorts(game, "germany")[:2] == [
        "You lose Western Europe to UK's Land Battle; now held by Italy",
        "Italy takes Western Europe",
    ]


def test_a_piece_that_came_and_went_does_not_lead():
    board = "DE germany; UK united_kingdom north_sea; IT italy"
    game = war("UK", board, hand="build_army", IT={"hand": ["land_battle", 6]})
    game.take("play build_army, space western_europe")
    game.go_to("IT").take("play land_battle, space western_europe")
    news = news_for(game.table, ["germany"])

    assert news.items[0].short == "UK loses Western Europe to Italy"
    assert "UK takes Western Europe; gone since" in [item.short for item in news.rest]


def test_my_pieces_that_a_friend_places_are_urgent_news():
    game = war("IT", "DE germany; IT italy", hand="afrika_korps")
    game.take("play afrika_korps, space north_africa, space mediterranean_sea")
    item = news_for(game.table, ["germany"]).items[0]

    assert item.short == "You take North Africa and Mediterranean Sea (Afrika Korps)"
    assert item.is_urgent


def test_an_empty_home_is_taken_and_not_reinforced():
    game = war("SU", "DE germany; SU ukraine", hand="build_army")

    assert shorts(game.take("play build_army, space moscow"), "germany")[0] == "USSR takes Moscow"


def test_a_friend_s_face_up_card_and_a_card_s_points_are_urgent():
    status = war("IT", hand="balkan_resources").take("play balkan_resources")
    pact = prelude("SU", hand="molotov_ribbentrop_pact").take("play molotov_ribbentrop_pact")
    point = prelude("IT", hand="aviazione_legionaria").take("play aviazione_legionaria")

    def urgent(game, seat):
        return [(it.rank, it.short) for it in news_for(game.table, [seat]).items if it.is_urgent]

    assert urgent(status, "germany") == [(Rank.STATUS, "Italy lays Balkan Resources")]
    assert (Rank.STATUS, "USSR lays Molotov-Ribbentrop Pact face up") in urgent(pact, "uk")
    assert (Rank.POINTS, "Italy scores 1 (Aviazione Legionaria)") in urgent(point, "germany")


def test_a_loss_at_home_names_the_army_and_says_that_it_is_back():
    board = "DE germany; UK united_kingdom north_sea western_europe; IT italy"
    game = war("UK", board, hand="land_battle", IT={"hand": ["build_army", 6]})
    game.take("play land_battle, space italy")
    assert shorts(game, "italy")[0] == "You lose your army in Italy to UK's Land Battle"

    game.go_to("IT").take("play build_army")

    assert shorts(game, "germany")[0] == (
        "Italy loses its army in Italy to UK's Land Battle; since retaken"
    )


def test_a_loss_before_my_reaction_is_marked_and_follows_the_new_until_i_play():
    board = "DE germany eastern_europe; SU moscow russia ukraine"
    game = war("DE", board, hand="land_battle", table="stalingrad dive_bombers")
    game.take("play land_battle, space russia, use dive_bombers, space ukraine, pass").go_to("SU")
    old = "You lose Russia to Germany's Land Battle"
    new = "You lose Ukraine to Germany (Dive Bombers)"

    assert shorts(game, "ussr")[:2] == [new, f"Before your last decision: {old}"]
    passed_for_me = news_for(game.table, ["ussr"], new_since=0)
    assert [item.short for item in passed_for_me.items[:2]] == [old, new]
    assert shorts(game.take("wait"), "ussr")[:2] == [old, new]


def test_what_a_card_could_not_do_is_no_news():
    game = war("IT", "DE germany; IT italy; UK north_africa", hand="afrika_korps")
    game.take("play afrika_korps").go_to("DE")
    (in_vain, *_) = (line for line in game.table.log() if line.kind == "in_vain")

    told = [item.text for item in news_for(game.table, ["uk"]).moments]

    assert "Italy plays Afrika Korps" in told
    assert [text for text in told if in_vain.text in text] == []
