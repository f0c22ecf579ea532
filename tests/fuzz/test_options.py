"""A garbled option id, seat or command line is carried out, or refused with nothing changed."""

from random import Random

import pytest

from engine.core.errors import BadInputError
from engine.scenarios import SCENARIOS
from engine.table import Table
from saves.store import OpenGame, open_game, write_game
from tests.fuzz.garble import garbled
from tests.fuzz.moments import GAMES, moments, seated, some_moments
from tests.fuzz.scale import seeds

POWERS = ("france", "bavaria", "prussia", "saxony", "austria", "pragmatic")
PROMISES = ("no_combat", "spare_trains", "no_conquest", "open_supply", "no_hussars", "one_go")


def free_action(rng, table, view):
    """One that is well formed. These are never listed."""
    if rng.random() < 0.4:
        stacks = [force.pieces for force in view.forces.values() if len(force.pieces) > 1]
        giver, taker = rng.sample(rng.choice([*stacks, list(view.pieces)]), 2)
        return f"transfer {giver} {taker} {rng.randrange(1, 4)}"
    if rng.random() < 0.4:
        return f"{rng.choice(('accept', 'accept', 'refuse', 'withdraw', 'end'))} {rng.randrange(4)}"
    pair = ":".join(rng.sample(POWERS, 2))
    terms = (
        f"subsidy:{pair}:{rng.randrange(1, 4)}",
        f"{rng.choice(PROMISES)}:{pair}{rng.choice(('', '', ':bohemia', ':flanders'))}",
        f"vote:{pair}:{rng.choice(('austria', 'france'))}",
        f"track:{pair}:{rng.choice(('saxony', 'russia', 'italy'))}:{rng.choice(('left', 'right'))}",
    )
    offered = " ".join(rng.sample(terms, rng.choice((1, 1, 2))))
    return f"propose {rng.choice(table.game.seats)} {rng.randrange(1, 13)} {offered}"


def attempt(rng, table, view, known):
    """A seat and an option: near to a legal one, or legal at another time."""
    seat = rng.choice(table.to_act if table.to_act and rng.random() < 0.8 else table.game.seats)
    words = [word for option in rng.sample(known, min(40, len(known))) for word in option.split()]
    if table.scenario.family == "maria" and rng.random() < 0.4:
        option = free_action(rng, table, view)
        seat, words = rng.choice(table.game.seats), [*words[:8], *POWERS, *PROMISES]
    else:
        option = rng.choice(table.option_ids(seat) or known if rng.random() < 0.7 else known)
    if rng.random() < 0.03:
        seat = garbled(rng, seat, POWERS)
    return seat, garbled(rng, option, words) if rng.random() < 0.75 else option


def ids_in(game, seed):
    return sorted({option for _, option in moments(game, seed)[-1].journal})


def as_it_stands(table):
    return table.record(), table.view(table.game.seats), table.to_act, table.log_position


def is_allowed(table, seat, option):
    try:
        return table.why_not(seat, option) is None
    except BadInputError:
        assert seat not in table.game.seats
        return False


@pytest.mark.parametrize("game", GAMES)
def test_an_option_is_taken_or_refused_with_the_game_unchanged(game, tmp_path):
    taken = refused = 0
    for seed in seeds(1):
        rng, known = Random(seed), ids_in(game, seed)
        for record in some_moments(game, seed, 99 if seed else 2):
            table = Table(record)
            before = as_it_stands(table)
            for _ in range(150):
                seat, option = attempt(rng, table, before[1], known)
                print(seed, ascii(seat), ascii(option[:200]))
                if is_allowed(table, seat, option):
                    assert as_it_stands(table) == before
                    table.choose(seat, option)
                    taken, before = taken + 1, as_it_stands(table)
                    assert table.result or all(table.prompt(each).choices for each in table.to_act)
                else:
                    with pytest.raises(BadInputError) as refusal:
                        table.choose(seat, option)
                    assert str(refusal.value).isprintable()
                    refused += 1
            assert as_it_stands(table) == before
            write_game(OpenGame(table, path := tmp_path / f"{refused}.toml"))
            stored = open_game(path).table
            assert (stored.notices, stored.record().journal) == ([], before[0].journal)
            assert stored.view(stored.game.seats) == before[1]
    assert taken > 5
    assert refused > 100


def assert_done_or_clear(run, arguments):
    assert "unexpected" not in run.err.lower().replace("unexpected extra", ""), (arguments, run.err)
    assert run.status in (0, 1, 2), arguments
    assert run.status == 0 or run.err.strip(), arguments
    assert "\x1b" not in run.out + run.err, arguments


def without_nul(words):
    """No system can pass one to a program."""
    return [word.replace("\0", "") for word in words]


@pytest.mark.parametrize("game", GAMES)
def test_step_changes_its_file_only_for_legal_options(casus, tmp_path, game):
    for seed in seeds(1):
        rng, known, path = Random(seed), ids_in(game, seed), tmp_path / f"{seed}.toml"
        short = [each for each in moments(game, seed) if seed or len(each.journal) < 100]
        table = seated(rng.choice(short), rng)
        write_game(OpenGame(table, path))
        for _ in range(20 if seed else 3):
            tries = [attempt(rng, table, table.view(), known) for _ in range(rng.choice((1, 1, 2)))]
            flags = ["--as", tries[0][0]] * rng.randrange(2) + ["--json"] * rng.randrange(2)
            arguments = without_nul(["step", str(path), *flags, "--", *(o for _, o in tries)])
            before = path.read_bytes()
            run = casus(*arguments)
            assert_done_or_clear(run, arguments)
            assert (path.read_bytes() != before) == (run.status == 0), arguments
            table = open_game(path).table if run.status == 0 else table


# `serve` is left out, since it listens until it is stopped. The others end for want of a terminal.
COMMAND_LINES = (
    "practice maria --as austria --seed 1 --theme light",
    "play ww2 --total-war --seat axis=easy --seat allies=human --players 3 --hints",
    "play maria --two-player --players 2 --seed 7",
    "resume game.toml",
    "replay game.toml --markdown --as germany",
    "learn straits --ascii",
    "host remove-player Anna",
    "host remove-table abcd-efgh-ijkl",
    "cards maria-intro --json",
    "new prelude other.toml --seat all=random --seat uk=human --seed 1",
    "new maria-intro other.toml --players 2 --seed 1",
    "step game.toml --as germany --json",
    "simulate prelude --seat all=random --seed 1 --effort 0.1 --save-to games",
)


def test_a_command_line_runs_or_is_refused_clearly(casus, tmp_path, monkeypatch):
    words = sorted({word for line in COMMAND_LINES for word in line.split()} | set(SCENARIOS))
    statuses = set()
    for seed in seeds(65):
        rng = Random(seed)
        (folder := tmp_path / str(seed) / "in" / "here").mkdir(parents=True)
        monkeypatch.chdir(folder)
        write_game(OpenGame(Table.new("prelude", seed=1), folder / "game.toml"))
        line = garbled(rng, COMMAND_LINES[seed % len(COMMAND_LINES)], words)
        arguments = [each.lstrip("/") for each in without_nul(line.split(" "))]  # Stay in `folder`.
        if "simulate" in arguments:
            arguments += ["--games", "1", "--jobs", "1", "--seat", "all=random"]
        run = casus(*arguments)
        assert_done_or_clear(run, arguments)
        statuses.add(run.status)
    assert statuses == {0, 1, 2}
