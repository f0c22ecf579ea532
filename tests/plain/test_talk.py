"""Answers, questions and mistakes at a table."""

import random
import re
from dataclasses import replace

import pytest

from engine.study import Study
from tests.engine.maria.advanced.games import position
from tests.plain.listener import Listener, assert_fit_to_hear, options_in
from tests.tui.positions import last_soviet_turn
from tui.plain.speech import spoken

WAR = {"options": ["no-prelude"]}


def moves(listener, seat):
    return [option for mover, option in listener.table.record().journal if mover == seat]


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Play 10♥: score +2", "Play 10 of hearts: score plus 2"),
        ("♣ is trump. Play a ♠", "clubs are trump. Play a spade"),
        (
            "! must attack Karl (4-8 troops): your ♦12",
            "must attack Karl (4 to 8 troops): your 12 in diamonds",
        ),
        ("10♥ is turned up", "10 of hearts is turned up"),
        ("✓ Prag › Wien", "Prag, then Wien"),
        ("code 1234-12-5678", "code 1234-12-5678"),
    ],
)
def test_signs_are_said_as_words(written, said):
    assert spoken(written) == said


def test_an_unknown_word_gets_the_nearest_commands_and_changes_nothing(listen):
    player = listen("prelude", "germany")

    assert "Nearest commands: hand" in player.type("hnad")
    assert "Unknown word 'zzz'. Type help for all the commands." in player.type("zzz")
    assert "There is no option 9. Choose from 1 to 4." in player.type("9")
    assert "takes one number" in player.type("1 2")
    assert "Did you mean Ukraine?" in player.type("around ukrane")
    assert "Type board" in player.type("around berlin")
    assert moves(player, "germany") == []


@pytest.mark.parametrize(
    "answer", ["2", "two", "condor", "play condor_legion", "Play Condor Legion", "condor legion"]
)
def test_an_option_is_taken_by_number_id_or_name(listen, answer):
    player = listen("prelude", "germany", options=["total-war"])

    assert "Germany plays Condor Legion" in player.type(answer)


def test_a_run_of_ids_cannot_probe_the_next_card_of_a_deck(listen):
    player = listen("prelude", "germany")
    cards = [each.id for each in player.table.game.cards(()) if each.owner == "germany"]

    answers = {player.type(f"discard_top, play {card}") for card in cards}

    assert len(answers) == 1
    assert "cannot be known yet" in answers.pop()
    assert moves(player, "germany") == []


def test_a_cards_text_is_read_once_and_then_on_request(listen):
    player = listen("prelude", "germany", options=["total-war"])
    text = "discards 3 from its Prelude deck"

    assert text in player.heard
    assert text not in player.type("")
    assert text in player.type("options")
    assert text in player.type("card condor")
    assert "Status. " in player.type("card blitzkrieg")
    assert text in player.type("card 2")
    assert text in player.type("card condor legion")


def test_several_cards_are_marked_on_one_line(listen):
    player = listen("ww2", "germany", **WAR)
    cards = options_in(player.heard)

    assert "only once" in player.type("1 1 2")
    assert "at most 3 cards" in player.type("1 2 3 4")
    said = player.type("1, 4 9")

    assert len(moves(player, "germany")) == 3
    assert all(cards[place].partition(".")[0] in said for place in (0, 3, 8))


def test_a_refusal_names_its_cause_and_why_reads_the_rule(listen):
    player = listen("ww2", "germany", **WAR)
    player.type("8 9 10", "play build_army")

    assert "Not allowed" in player.type("australia")
    assert "Rule B28" in player.type("why")
    assert "Rule B28" in player.type("why not australia")
    assert "builds an army in Eastern Europe" in player.type("eastern europe")


def test_undo_that_marks_the_game_asks_first(listen):
    player = listen("prelude", "germany")
    player.type("discard_top")

    assert "will be marked" in player.type("undo")
    player.type("no")
    assert moves(player, "germany") == ["discard_top"]
    assert "Undone" in player.type("undo", "yes")
    assert (moves(player, "germany"), player.table.taken_back) == ([], True)
    assert "Germany discards" in player.type("discard_top")


def test_a_hint_is_heard_and_followed(listen, monkeypatch):
    think = Study.think
    monkeypatch.setattr(Study, "think", lambda study: think(replace(study, effort=0.05)))
    player = listen("maria-intro", "austria")

    assert "Type hint first" in player.type("follow")
    said = player.type("hint")
    player.type("follow")

    assert "Best: " in said
    assert_fit_to_hear(said)
    assert moves(player, "austria")


def test_the_story_and_the_coach_are_heard_after_a_round(monkeypatch):
    think = Study.think
    monkeypatch.setattr(Study, "think", lambda study: think(replace(study, effort=0.05)))
    table = last_soviet_turn()
    player = Listener(table)
    assert "try story or coach" in player.type("play aid_to_spanish_republic", "done")

    assert "give the number of a move" in player.type("retry")
    story = player.type("story")
    assert re.search(r"as each turn began: turn 1, \d+%; at the end, \d+%", story)
    assert "Type coach" in story
    assert "Nobody at this keyboard played Germany" in player.type("coach germany")
    said = player.type("coach")
    assert re.search(r"your decisions minus \d+, your cards", said)
    assert re.search(r"1\. Prelude turn 1.* You: Play Aid.* Better: Play Five-Year Plan", said)
    assert_fit_to_hear(story + said)
    assert "Five-Year Plan" in player.type("retry 1")
    assert player.talk.table.record().journal == ()
    player.leave()


def test_people_at_one_keyboard_hear_only_their_own_cards(listen):
    player = listen("prelude", "germany", "uk")
    game, secrets = player.table.game, player.table.view(["uk"]).countries["uk"].prelude.secrets
    british = [game.card(card).name for card in secrets.hand]

    assert "No hand is yours" in player.type("hand")
    player.type("take")
    assert "not yours" in player.type("hand uk")
    assert "Hints are off" in player.type("hint")
    player.play_until("Pass the keyboard to United Kingdom")
    assert not any(name in player.heard for name in british)
    player.type("", "1")
    assert not any(name in player.heard for name in british)

    said = player.type("take")

    assert all(name in said for name in british)
    assert "Germany lays an Armament" in said or "Germany plays" in said


def test_another_round_keeps_the_seats_and_the_hints(listen):
    player = listen("prelude", "germany", "uk", hints=True)
    player.play_until("What next?")

    player.type("again")

    fresh = player.talk.table
    assert (fresh.result, fresh.people, fresh.allows_hints) == (None, player.table.people, True)


def test_a_standing_order_is_given(listen):
    player = listen("ww2", "germany")
    while not player.table.reaction_cards("germany"):
        player.type("1")
    card = player.table.reaction_cards("germany")[0]

    player.type("orders", "1", "never use it")

    assert player.table.standing_order("germany", card).does == "always"


def test_troops_are_shared_out_by_a_line_of_numbers(listen):
    player = listen("maria", "france")

    assert "Give 5 numbers" in player.type("7 6")
    assert "1 too many" in player.type("8 6 5 4 4")
    assert "totals: Moritz 8, Belle-Isle 6" in player.type("8 6 5 4 3")

    assert "Noailles: at Saargemünd, spades; 3 troops" in player.type("where noailles")


@pytest.fixture
def marching(listen):
    player = listen("maria", "france")
    player.play_until("Move a piece")
    return player


def test_a_move_in_maria_is_a_piece_and_a_city(marching):
    assert "Amberg, hearts, 1 road" in marching.pick("Belle-Isle")
    assert "Paris is too far" in marching.type("paris")
    assert "from Schwandorf via Amberg to Hersbruck" in marching.type("hersbruck")
    assert "from Beaune to Dijon" in marching.type("moritz to dijon")
    assert "Not allowed" in marching.type("moritz to langres")
    assert "Undone" in marching.type("undo")
    assert "from Beaune to Auxerre" in marching.type("move moritz, to auxerre, stop")
    assert "Main road to Beraun, clubs" in marching.type("around prag")


def test_a_stack_moves_together_in_one_line_or_from_the_list(marching):
    assert "Only the two generals of one stack" in marching.type("moritz and broglie to dijon")
    marching.pick("Broglie")
    assert "Where to, together?" in marching.type("together")
    told = marching.type("straubing")
    assert "Broglie" in told and "Törring" in told and told.count("to Straubing") == 2
    marching.type("undo")
    assert marching.type("törring and broglie to straubing").count("to Straubing") == 2


def test_a_mixed_stack_and_a_hand_are_told_without_doubt(marching):
    assert "Törring of Bavaria and Broglie of France" in marching.type("around belle-isle")
    assert "France has 6 cards: the 3 and 6 of spades, worth 9;" in marching.type("hand")
    assert "Prussia moves" in marching.type("end")


def test_a_bill_is_paid_by_a_line_of_numbers(marching):
    assert "Pay 4" in marching.type("reenter france_train", "münchen", "pass")

    assert "no card may be added" in marching.type("1 2 3 4")
    assert "pays 3 of spades and 3 of diamonds" in marching.type("3s 3d")


def test_troops_are_transferred_within_a_stack(listen):
    player = listen("maria", "prussia", "pragmatic")
    player.play_until("Prussia. Move a piece")

    player.type("transfer")
    first, second = options_in(player.heard)[0].removesuffix(".").split(", ")
    player.type("1")

    pieces = player.table.view(["prussia"]).pieces
    assert first == f"Friedrich {pieces['friedrich'].troops}"
    assert second == f"Schwerin {pieces['schwerin'].troops}"


def test_politics_are_told_in_the_words_of_the_table(listen):
    player = listen("maria", "france")
    player.play_until("Lay a card face-down")

    said = player.type("tracks")

    assert "box 4 of 7: Prussian general away. One left: Prussian general may return." in said
    assert "Nobody is neutral." in said
    assert "markers from winning" in said


def test_a_deal_is_drawn_up_and_answered(listen):
    player = listen("maria", "france", "austria")
    player.play_until("France. Move a piece")

    player.type("propose", "austria", "no combat", "1", "1")
    said = player.pick("Propose it")
    assert "An offer waits for Austria" in said
    player.type("deals", "accept")

    assert len(player.table.view().deals) == 1
    assert "Deal 1" in player.type("deals")


def test_a_bot_is_sounded_out_and_gives_its_reason(listen):
    table = position("prussia", holders={"france": "normal", "austria": "normal"})
    player, reason = listen(table=table), '"I would give more than I get."'

    said = player.type("propose", "france", "subsidy", "1", "1")
    assert f"France is likely to refuse: {reason}" in said
    assert f"says: {reason}" in player.pick("Propose it")


@pytest.mark.parametrize(("scenario", "options"), [("ww2", ["total-war"]), ("road-to-war", [])])
def test_any_line_at_any_decision_is_answered_in_words(listen, scenario, options):
    rng = random.Random(1)
    seats = ("axis",) if scenario == "ww2" else ("austria",)
    player = listen(scenario, *seats, options=options)
    words = {name for each in player.talk.commands() for name in each.names[:1]}
    words = sorted(words - {"hint", "quit", "menu"})
    things = ["", "", "1", "2", "0", "germany", "austria", "prag", "reserve", "supply", "[/x"]

    for _ in range(60):
        if player.table.result:
            break
        line = f"{rng.choice(words)} {rng.choice(things)}"
        said = player.type(line)
        assert said.strip(), line
        assert_fit_to_hear(said.replace("[", ""))
        count = len(player.talk.question.entries)
        assert_fit_to_hear(player.type(str(rng.randint(1, max(1, count)))))
