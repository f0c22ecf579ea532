"""`ssh HOST status`, and what all commands without a terminal share."""

import json
from dataclasses import replace

from tests.ssh.client import new_key
from tests.ssh.moves import attack, two_at_war


def test_status_tells_each_player_his_own_waits_and_closes_no_window(host):
    anna, ben = host.guest("Anna"), host.guest("Bén")
    code = host.seat(two_at_war(), anna, ben)
    anna.call(lambda: anna.app.change_settings(replace(anna.app.settings, ascii=True)))
    host.later(5 * 3600)
    said = host.command(anna.key, "status")
    assert (said.exit_status, said.stderr) == (0, "")
    assert (
        said.stdout
        == f"{code}  WW2 with Ben; round 5, Germany; your move, for 5 hours; 67 hours left\n"
    )
    before = [host.command(ben.key, words).stdout for words in ("status", "status json")]
    assert before[0] == "Nothing waits for you.\n"
    assert json.loads(before[1]) == {"name": "Bén", "games": 1, "waiting": 0, "tables": []}

    attack(anna)
    (table,) = json.loads(host.command(ben.key, "STATUS --json").stdout)["tables"]
    assert (table["code"], table["others"], table["wants"]) == (code, ["Anna"], "move")
    assert (table["seconds"], table["seconds_left"]) == (0, 3 * 86_400)
    # B99: she hears the same as if it were his turn.
    assert host.command(anna.key, "plain status", term_type="xterm").stdout == (
        "Nothing waits for you.\r\n"
    )
    assert not (anna.display.ended or ben.display.ended)


def test_a_command_knows_a_player_by_key_or_personal_code_and_refuses_others(host):
    player, code = host.run(host.state.roster.admit("Anna", None))
    assert json.loads(host.command(None, f"{code} status json").stdout)["name"] == player.name
    for words, why in [
        ("status", "does not know you"),
        (f"{host.state.invitation} status", "does not know you"),
        ("0000-0000-0000-0000-0000 status", "not a code of this server"),
        (f"{code} status xml", "give 'json' or nothing"),
    ]:
        said = host.command(new_key(), words)
        assert (said.exit_status, said.stdout) == (2, "")
        assert why in said.stderr
    assert list(host.state.roster.players) == [player.id]
