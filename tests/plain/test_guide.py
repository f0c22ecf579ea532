"""The guide in plain text, at home and over SSH."""

from tests.plain.caller import named
from tests.plain.listener import assert_fit_to_hear


def test_a_prelude_card_is_told_with_its_guide(listen):
    player = listen("prelude", "germany", options=["total-war"])
    heard = player.type("card anschluss")
    assert "of 20 for Germany" in heard
    assert "All this is with Total War" in heard
    assert "Worth" not in player.type("card blitzkrieg")
    assert_fit_to_hear(heard)


def test_the_menu_tells_good_play_a_ranking_and_a_card(listen):
    player = listen()
    said = [player.type(line) for line in ("guide", "guide UK", "guide mukden")]
    assert "Checked in wars." in said[0]
    assert said[1].count(", played ") == 21
    assert "of 18 for Japan" in said[2]
    assert_fit_to_hear("".join(said))
    assert "Did you mean Anschluss?" in player.type("guide anshluss")


def test_a_game_without_a_guide_says_so(listen):
    player = listen("ww2", "germany", options=["no-prelude"])
    assert "This game has no guide" in player.type("guide")


def test_the_lobby_of_a_server_has_it_too(host):
    assert "Italy: Prelude cards ranked" in named(host, "Ann").type("guide italy")
