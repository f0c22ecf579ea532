"""One game by the day on a false clock, from its first notice to a save that replays at home."""

import json
import re

from saves import open_table
from saves.server.tables import loads_play
from tests.plain.caller import Caller, named
from tests.ssh.moves import two_at_war
from tests.ssh.post import post, reach
from tui.server.tables.waits import DAY, HOUR

__all__ = ["post"]


def test_from_notices_past_a_missed_deadline_a_substitute_and_a_restart_to_a_replay(
    post, serve, tmp_path, casus
):
    host = serve(invite=True)

    def notices(seconds=0):
        host.later(seconds)
        host.later(0)
        return [each.partition("\n")[0] for each in post.taken()]

    def wants(guest):
        tables = json.loads(host.command(guest.key, "status json").stdout)["tables"]
        return [(each["wants"], each["seconds"], each["seconds_left"]) for each in tables]

    def visit(guest, *lines):
        again = Caller(host, f"plain {code}", key=guest.key)
        again.type(*lines, "quit")
        return again.heard

    invited = f"plain {host.state.invitation}"
    anna, ben = named(host, "Anna", command=invited), named(host, "Ben", command=invited)
    anna.type("notices", "ntfy", "annas-topic")
    anna.type(re.search(r"code is (\S+)", *post.taken())[1])
    reach(host, ben, "bens-topic")
    code = host.seat(two_at_war([]), anna, ben, limit=DAY, steps_in=True)
    ben.type("quit")
    anna.type("discard plunder_de", "done", "quit")
    assert notices() == ["Your game of WW2 with Anna waits for you."]
    assert (wants(anna), wants(ben)) == ([], [("move", 0, DAY)])

    # Ben misses his deadline, and the days on which the server is down are not his.
    assert notices(16 * HOUR) == [
        "Your game of WW2 with Anna still waits for you. You have 8 hours left."
    ]
    host.restart(down=5 * DAY)
    assert notices(8 * HOUR - 1) == []
    assert wants(ben) == [("move", DAY - 1, 1)]
    assert sorted(notices(1)) == [
        "A bot has stepped in for you in your game of WW2 with Anna. You can come back.",
        "Your game of WW2 with Ben waits for you.",
    ]
    assert [each[0] for each in wants(ben)] == ["seat"]

    # A newcomer comes by the table's line alone, and asks for the seat.
    host.later(1)
    assert f"watch {code}" in visit(anna, "who")
    cy = named(host, "Cy", command=f"plain watch {code}")
    assert "Type takeover" in cy.heard
    cy.type("takeover", "yes", "quit")
    assert notices() == ["Your game of WW2 with Ben waits for your answer."]
    host.restart()
    assert "Cy asks to take over USSR from Ben." in host.command(anna.key, "status").stdout
    assert "Cy takes over USSR from Ben." in visit(anna, "takeover", "yes")
    assert wants(ben) == []

    # The game ends while Anna is away, and she takes it home once both agree.
    assert "is not over" in host.command(anna.key, f"export {code}").stderr
    assert "You play Soviet Union" in visit(cy, "resign", "yes", "reveal", "yes")
    assert notices(HOUR) == [
        "Your game of WW2 with Cy is over.",
        "Your game of WW2 with Cy waits for your answer.",
    ]
    assert wants(anna) == [("answer", HOUR, None)]
    assert "Against Cy: won 1, lost 0" in visit(anna, "reveal", "yes", "record")
    assert host.command(ben.key, f"export {code}").exit_status == 2
    (save := tmp_path / "game.toml").write_text(
        host.command(anna.key, f"export {code}").stdout, "utf-8"
    )
    log = casus("replay", save, "--markdown").out
    assert "**Germany** discards 1 card instead of playing" in log
    assert log.endswith("## Round 6\n")
    at_home, stored = open_table(save), loads_play(host.folder.table(code).read_text("utf-8"))
    assert (at_home.result.winner, at_home.record().journal) == ("axis", stored.record.journal)
