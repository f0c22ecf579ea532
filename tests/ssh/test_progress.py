"""On a server each player has his own progress, on the screen and in plain text."""

import shutil

from tests.plain.caller import Caller
from tests.plain.listener import assert_fit_to_hear
from tests.saves.games import SAMPLES
from tests.tui.test_progress import many_rounds, scored


def test_progress_is_his_own_outlasts_the_server_and_goes_with_him(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    path = host.state.folder.progress(anna.app.connection.player_id)
    anna.call(lambda: anna.app.progress.note(scored(0, 83, "germany")))
    assert ("Scores  83" in anna.screen, "Scores  83" in ben.screen) == (True, False)

    host.restart()
    caller = Caller(host, key=anna.key)
    assert "Latest score: 83" in caller.heard
    assert "Germany: 1 round, mean 83." in caller.type("s")
    assert "You play United Kingdom" in caller.type("1")
    assert_fit_to_hear(caller.heard)

    host.run(host.state.remove_player(path.stem))
    assert not path.exists()


def test_a_long_damaged_file_is_told_without_its_path_and_left_alone(host):
    anna = host.guest("Anna")
    path = host.state.folder.progress(anna.app.connection.player_id)
    path.write_text(text := many_rounds(1200) + "oops\n", encoding="utf-8")
    host.restart()
    anna = host.again(anna)
    anna.call(lambda: anna.app.progress.note(scored(1200, 83)))

    assert "your file on this server: line 1202: expected" in anna.words
    assert path.stem not in anna.everything
    assert path.read_text(encoding="utf-8") == text


def test_the_rounds_in_a_released_players_file_are_shown(serve, casus_home):
    shutil.copytree(SAMPLES / "server", casus_home / "server")
    zoe = serve().dial(None, "aaaa-bbbb-cccc-dddd-eeee")
    zoe.press("s")
    assert "chance gained: +7" in zoe.screen
