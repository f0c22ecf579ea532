"""Reads files at and past every limit, under caps on memory and time. test_limits.py runs it."""

import json
import resource
from itertools import product

from engine.record import LONGEST_JOURNAL
from saves.files import LARGEST_FILE, LARGEST_SMALL_FILE
from saves.format import Summary, dumps
from saves.parsing import MOST_LINES, MOST_PIECES
from tests.saves.kinds import GAME, LESSONS, PLAYER, ROUNDS, SETTINGS, TABLE, THEME
from tests.saves.long_games import in_one_turn

MEGABYTES, SECONDS = 400, 60  # For them all. The time is generous: a quadratic step takes hours.
SPARSE = None

_WW2 = 'scenario = "ww2"\n'
_MARIA = 'scenario = "maria"\n[position]\nturn = 2\n'
_LONG = LARGEST_FILE // 20


def _many_keys(table):
    return f"[{table}]\n" + "".join(f"k{number}=1\n" for number in range(LARGEST_SMALL_FILE // 10))


def cases():
    """Each with words that the first complaint must have."""
    for kind in (GAME, TABLE):
        yield kind, SPARSE, "the limit is 4 MB"
    for kind in (SETTINGS, THEME, ROUNDS, LESSONS, PLAYER):
        yield kind, SPARSE, "the limit is 128 KB"
    nests = ("[" * 10**5, "{a=" * 30_000, "[" * 16 + "1" + "]" * 16)
    for kind, nest in product((GAME, SETTINGS), nests):
        yield kind, f"\nname = {nest}", "line 2: tables and lists are nested more than 16"
    for key in ("a." * _LONG + "a", '"..".' * _LONG + "a", "[" + "a . " * _LONG + "a]\nb"):
        yield GAME, f"{key} = 1", "line 1: tables and lists are nested"
    yield (
        GAME,
        _WW2 + "".join(f"[k{n}.a.a.a.a.a.a.a]\n" for n in range(MOST_LINES - 1)),
        "too many keys",
    )
    yield GAME, "a = [" + "1," * 10 * MOST_PIECES, "too many keys"
    yield GAME, _WW2 + "\r" * (LARGEST_FILE - 99), "too many lines"
    for number in ("9" * _LONG, "0x" + "f" * _LONG):
        yield GAME, f"\nseed = {number}", "line 2: a number here is too large"
    yield GAME, f'{_WW2}seed = "{"9" * _LONG}"', "at most 128 bits"
    for unclosed in ('"' + '\\"' * _LONG, '\\"""' * 20_000, '"a” \\' * 20_000, "„" * _LONG):
        yield GAME, f"a = {unclosed}", "line 1: "
    yield (
        GAME,
        b"# " + b"\xfc" * _LONG + b"\n" + b"a\xfc" * _LONG + b"\x81",
        "this is not a text file",
    )
    yield GAME, "# A saved game of Casus" + ("\n" + " " * 99) * 20_000, "cut short"
    for name in ("ab" * _LONG, "\ufdfa" * _LONG):
        yield GAME, f"{_MARIA}hussars = '{name}'", "line 4: position.hussars: unknown city"
    yield GAME, f"{_WW2}'{'ab' * _LONG}' = 1", "line 2: unknown key"
    yield GAME, f"{_WW2}journal.moves = ['uk: {'x' * _LONG}']", "expected 'SEAT: OPTION'"
    yield GAME, f"{_WW2}journal.moves = {['us: done'] * (LONGEST_JOURNAL + 1)}", "limit is 30,000"
    yield GAME, f"{_WW2}position.uk.hand = {10**30}", "up to 99"
    yield GAME, f"{_WW2}position.uk.hand = {[99] * 9000}", "up to 99"
    yield GAME, f"{_WW2}position.tension_by_turn = {[1] * 9000}", "at most 99"
    yield GAME, f"{_MARIA}france.hand = {10**30}", "up to 152"
    yield GAME, f"{_MARIA}cards.reshuffled = '{'7h ' * _LONG}'", "more cards than the decks"
    yield (
        GAME,
        _MARIA + "[[position.deals]]\nterms='no_combat:prussia:austria'\n" * 900,
        "limit is 200",
    )
    yield SETTINGS, _many_keys("keys"), "line 2: keys: unknown action"
    yield THEME, _many_keys("colours"), "line 2: colours: unknown role"


def main():
    resource.setrlimit(resource.RLIMIT_AS, (MEGABYTES * 2**20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS,) * 2)
    for kind, content, wanted in cases():
        if content is SPARSE:
            kind.read("")
            with kind.path.open("wb") as file:
                file.truncate(2**36)
        _, complaints = kind.read_again() if content is SPARSE else kind.read(content)
        kind.path.unlink()
        print(json.dumps([wanted, complaints]), flush=True)
    longest = in_one_turn(LONGEST_JOURNAL, "maria-intro")
    game, _ = GAME.read(dumps(longest, Summary("maria-intro", "", "", False)))
    print(len(game.table.record().journal))


if __name__ == "__main__":
    main()
