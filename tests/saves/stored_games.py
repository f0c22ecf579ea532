"""The stored games of format 1 that every scenario needs, and what is pinned of each.

After adding a scenario or an option: `python -m tests.saves.stored_games`. It makes the games and
the facts that are missing, and changes none that exist.
"""

import tomllib
from dataclasses import replace
from itertools import combinations

import tomli_w

from engine.scenarios import HUMAN, SCENARIOS, USUAL_BOT
from engine.table import Table
from saves.format import dumps
from saves.store import OpenGame, open_game
from tests.saves.games import SAMPLES

GAMES = SAMPLES / "games"
FACTS = SAMPLES / "pinned" / "games.toml"
FINISHED, MID_DECISION = "finished", "mid-decision"
CORRECTED = "maria-before-a-rule-correction.toml"  # The only one whose journal stops playing.

VARIANTS = {
    "+".join((scenario.name, *options)): (scenario.name, options)
    for scenario in SCENARIOS.values()
    for count in range(len(scenario.options) + 1)
    for options in combinations(sorted(scenario.options), count)
}
"""Every scenario with every combination of its options, by a name like `ww2+total-war`."""


def game_path(variant, moment):
    return GAMES / f"{variant}.{moment}.toml"


def stored_games():
    """By their names in the file of facts."""
    paths = sorted([*SAMPLES.glob("*.toml"), *GAMES.glob("*.toml")])
    return {path.relative_to(SAMPLES).as_posix(): path for path in paths}


def pinned_facts():
    return tomllib.loads(FACTS.read_text(encoding="utf-8"))


def facts(table):
    """No wording is among them, since that may change."""
    view = table.view()
    return {
        "moves": len(table.record().journal),
        "log_lines": len(table.log(table.game.seats)),
        "winner": (table.result and table.result.winner) or "",
        "score": _score(view),
        "options": {seat: sorted(table.option_ids(seat)) for seat in table.to_act},
    }


def _score(view):
    if hasattr(view, "score"):
        return dict(view.score)
    markers = [each.controller for each in view.fortresses.values() if each.marker]
    return {
        f"{power} {what}": number
        for power, seen in view.powers.items()
        for what, number in (("markers", markers.count(power)), ("troops", seen.troops))
    }


def _played_by_bots(scenario, options, seed):
    table = Table.new(scenario, {"all": USUAL_BOT}, options=options, seed=seed)
    while table.to_act:
        seat = (*table.to_answer, *table.to_act)[0]
        table.choose(seat, table.bot_task(seat).think())
    return table.record()


def _in_mid_decision(record):
    """Two thirds of the way through, where a person has begun a run of options in this turn."""
    moves = len(record.journal) * 2 // 3
    table = Table(replace(record, position=None, included=0, journal=record.journal[:moves]))
    for seat, option in record.journal[moves:]:
        table.choose(seat, option)
        now = table.record()
        begun = now.included < len(now.journal) and table.to_act == (seat,)
        if begun and len(table.option_ids(seat)) > 1:
            person = dict.fromkeys(table.person_at(seat), HUMAN)
            return replace(now, holders={**now.holders, **person})
    raise AssertionError("no such moment: try another seed")


def _make_missing_games():
    GAMES.mkdir(exist_ok=True)
    for number, (variant, (scenario, options)) in enumerate(VARIANTS.items()):
        for moment in (FINISHED, MID_DECISION):
            path = game_path(variant, moment)
            if path.exists():
                continue
            record = _played_by_bots(scenario, options, seed=2 * number + (moment == FINISHED))
            table = Table(record if moment == FINISHED else _in_mid_decision(record))
            with path.open("x", encoding="utf-8", newline="\n") as file:
                file.write(dumps(table.record(), OpenGame(table, path).summary()))
            print("made", path.name)


def _pin_missing_facts():
    pinned = pinned_facts()
    with FACTS.open("a", encoding="utf-8", newline="\n") as file:
        for name, path in stored_games().items():
            if name not in pinned:
                file.write(f"\n{tomli_w.dumps({name: facts(open_game(path).table)})}")
                print("pinned", name)


if __name__ == "__main__":
    _make_missing_games()
    _pin_missing_facts()
