"""Files as people really save them give the same result as clean ones. See docs/files.md."""

import codecs
import os
import re
import subprocess
import sys
import unicodedata
from dataclasses import replace
from functools import partial

import pytest

from engine.core.errors import BadInputError
from engine.core.names import fold
from engine.core.topics import MUTED, Order
from saves.decoding import decoded
from saves.folders import config_path, saves_folder, themes_folder
from saves.format import loads
from saves.listing import saved_games
from saves.settings import Settings, load_settings
from saves.store import open_game
from tests.engine.maria.shipped import INTRO
from tests.saves.games import everything
from tests.saves.kinds import (
    EVERY_SAMPLE,
    GAME,
    LESSONS,
    PLAYER,
    POSITIONS,
    ROUNDS,
    SETTINGS,
    SMALL_FILES,
    TABLE,
    THEME,
)
from tests.terminal import ROOT
from tui.play.user_themes import find_theme, theme_names

# Text whose case is its meaning: names, words for people, hashes, and a key of one letter.
_VERBATIM = re.compile(r'^(name|code|progress|help|undo) = |"SHA256:|^ {8}"(Grüß|Anna)')


def _lines(change):
    return lambda text: "\n".join(map(change, text.split("\n")))


def _cased(change):
    return _lines(lambda line: line if _VERBATIM.search(line) else change(line))


def _quoted(opening, closing):
    def change(line):
        return line if "\\" in line else re.sub(r'"([^"]*)"', rf"{opening}\1{closing}", line)

    return _lines(change)


def _without_accents(line):
    return unicodedata.normalize("NFD", line).encode().replace(b"\xcc\x88", b"").decode()


def _windows(text):
    return text.replace("\n", "\r\n")


def _western(text):
    return text.replace("♦", "d").replace("♣", "c").encode("cp1252")


WAYS = {
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": _windows,
    "CR": lambda text: text.replace("\n", "\r"),
    "CRLF twice over, and Ctrl+Z": lambda text: _windows(_windows(text)) + "\x1a",
    "UTF-16 LE": lambda text: codecs.BOM_UTF16_LE + _windows(text).encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 LE, no mark": lambda text: text.encode("utf-16-le"),
    "UTF-16 BE, no mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": _western,
    "a comment in another code page": lambda text: _western(text) + "# Игра\n".encode("cp1251"),
    "tabs and trailing spaces": _lines(lambda line: "\t" + line.replace(" = ", "\t=\t") + "  "),
    "blank lines and no indents": _lines(lambda line: f"\n{line.strip()}"),
    "no-break spaces": _cased(lambda line: line.replace(" ", "\u00a0")),
    "no last line end": str.rstrip,
    "curly quotes": _quoted("“", "”"),
    "German quotes": _quoted("„", "“"),
    "capitals": _cased(str.upper),
    "title case": _cased(str.title),
    "small letters": _cased(str.lower),
    "decomposed accents": _cased(partial(unicodedata.normalize, "NFD")),
    "no accents": _cased(_without_accents),
    "ue for ü": _cased(lambda line: line.translate({228: "ae", 246: "oe", 252: "ue", 223: "ss"})),
}
SOME = (
    *("typed-position", "maria-typed-position", *SMALL_FILES, "maria-mid-battle"),
    *("920g-41tf-g1q3", "dx0w-sn7b-4w2j"),
)


def meaning(kind, found):
    if kind is GAME:
        record = replace(found.table.record(), start=None)
        return found.name, record, found.table.notices, everything(found.table)
    if kind is SETTINGS:
        return replace(found, theme=fold(found.theme))  # `find_theme` takes any spelling.
    if kind is TABLE and found[1].record:
        record = replace(found[1].record, start=None, position=None)
        return found[0], replace(found[1], record=record)
    return found


@pytest.mark.parametrize("name", SOME)
def test_a_file_as_people_save_it_gives_the_same_result(name):
    kind, text = EVERY_SAMPLE[name]
    clean = meaning(kind, kind.read(text)[0])
    for way, change in WAYS.items():
        found, complaints = kind.read(change(text))
        assert complaints == [], way
        assert meaning(kind, found) == clean, way


@pytest.mark.parametrize("name", [*POSITIONS, "maria-advanced-mid-bid", "every-key"])
def test_a_game_of_any_scenario_is_the_same_with_many_changes_at_once(name):
    text = changed = EVERY_SAMPLE[name][1]
    for way in ("ue for ü", "capitals", "curly quotes", "no-break spaces", "UTF-16 LE"):
        changed = WAYS[way](changed)
    assert meaning(GAME, GAME.read(changed)[0]) == meaning(GAME, GAME.read(text)[0])


def test_every_city_is_found_however_its_accents_are_typed():
    board = INTRO.board
    for city, name in enumerate(board.names):
        ways = (WAYS[way](name) for way in ("capitals", "decomposed accents", "ue for ü"))
        bare = unicodedata.normalize("NFD", name).encode("ascii", "ignore").decode()
        for spelling in (*ways, name if "ß" in name else bare):
            assert fold(board.names[board.lookup.find(spelling)]) == fold(name), city


def test_a_key_with_accents_needs_no_quotes():
    game, _ = GAME.read('scenario = "maria-intro"\nposition.markers.Königgrätz = "Prussia"')
    assert game.table.view().fortresses["koeniggraetz"].controller == "prussia"


def test_curly_quotes_within_a_name_are_kept():
    game, _ = GAME.read('scenario = “ww2"\nname = "The “long” war # 2" # It\'s “ours\nhints = True')
    assert game.name == "The “long” war # 2"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("banner", ["#" * 40, "# " + "-" * 40, "# *** ÄÖÜ ***"])
def test_a_file_may_begin_with_a_row_of_signs(banner, encoding):
    game, _ = GAME.read(f'{banner}\nscenario = "ww2"\nname = "Spaß"\n'.encode(encoding))
    assert game.name == "Spaß"


def test_an_order_can_name_its_card():
    game, _ = GAME.read('scenario = "ww2"\nmuted.USSR = ["Moscow", "RASPUTITSA"]')
    assert game.table.record().orders == {
        "ussr": dict.fromkeys(("moscow_response", "rasputitsa"), Order(MUTED))
    }


WW2 = 'scenario = "ww2"\n\n'


@pytest.mark.parametrize(
    ("kind", "content", "complaint"),
    [
        (GAME, (WW2 * 40).encode() + "seed = 1".encode("utf-16"), "line 81: this is not a text"),
        (GAME, f"{WW2}seed = 1".encode("utf-16")[:-1], "this is not a text file in UTF-8, "),
        (GAME, f"{WW2}seed = 1\nSeed = 2", "line 4: 'seed' is given twice, as 'seed' and 'Seed'"),
        (GAME, f'{WW2}options = ["a" "b"]', "line 3: .* a comma or the list's closing . is miss"),
        (GAME, f"{WW2}seats = {{a = 1 b = 2}}", "line 3: .* a comma or the closing } is missing"),
        (GAME, f"{WW2}seed = 1 2", "line 3: .* expected one value"),
        (GAME, f"{WW2}[seats]\n[seats]", "line 4: .* this .heading. is given twice"),
        (GAME, f"{WW2}round = 4", "line 3: unknown key 'round'. If .* goes under .position."),
        (GAME, f"{WW2}position.uk.score = 4", "line 3: .* key 'score'. Choose from: .*armies"),
        (GAME, f"{WW2}sead = 4", "line 3: unknown key 'sead'. Did you mean 'seed'"),
        (GAME, f"{WW2}[Position]\nround = 2\n[position]\nround = 3", "line 5: 'position' is giv"),
        (GAME, f"{WW2}[Position]\nround = 2\n[position.uk]\n\narmys = 3", "line 7: position.uk: "),
        (GAME, f"```toml\n{WW2}```", "line 1: .* expected key = value"),
        (GAME, f'{WW2}position.round = "4"', "line 3: .* to 20, without quotes, not '4'"),
        (GAME, f"{WW2}seed = 1\nseed = 2\n", "line 4: .* this key is given twice"),
        (GAME, f'{WW2}[seats]\nuk = "easy"\nBritain = "hard"', "line 5: seats: 'uk' is given tw"),
        (GAME, f'{WW2}name = "Ours\n', "line 3: .* a closing quote is missing"),
        (GAME, f"{WW2}options = [\n\n", "line 3: this is not valid TOML at the end"),
        (GAME, f"{WW2}[START]\nround = 21", "line 4: start.round: expected a whole number"),
        (GAME, f'{WW2}[POSITION.UK]\nHAND = [\n2,\n"Radar?!x",\n]', "line 6: position.uk.hand"),
        (GAME, f'{WW2}journal.moves = [\n"uk: done",\n"done"]', "line 5: journal.moves: expected"),
        (GAME, f'{WW2}muted.uk = "Nonsense"', "line 3: muted.uk: unknown card 'Nonsense'"),
        (GAME, f"{WW2}position.shuffles = 0x{'f' * 40}", "line 3: a number here is too large"),
        (GAME, f"{WW2}position.France.armies = []", "line 3: position.france: French pieces"),
        (
            GAME,
            'scenario = "maria"\n[position]\nturn = 2\n[[position.deals]]\n'
            'terms = "No_Combat: Prussia: Austria"\n[[position.deals]]\nterms = "bribe"',
            "line 7: position.deals.2.terms: a deal can hold only",
        ),
        (
            GAME,
            'scenario = "maria"\n[position]\nturn = 2\n[position.austria.known]\n'
            '"karl+traun" = [0, 16]\n"Traun + Karl" = [0, 16]',
            "line 6: position.austria.known: 'karl.traun' is given twice",
        ),
        (SETTINGS, "pace = 1\r\n\r\nPACE = 3", "line 3: 'pace' is given twice"),
        (SETTINGS, '[keys]\nundo = "Z"\nUndo = "Y"', "line 3: keys: 'undo' is given twice"),
        (SETTINGS, '[keys]\nzoom = "Z"\nundo = "Z"', "line 3: keys: undo and zoom are on one key"),
        (THEME, '[colors]\n[colours]\nbg = "#000000"', "line 2: 'colours' is given twice"),
        (THEME, '[colours]\nbg = "#000000"\nBG = "#111111"', "line 3: colours: 'bg' is given tw"),
        (ROUNDS, '[[rounds]]\nscenario = "prelude"\nseat = "x"', "line 3: rounds.1.seat: unknown"),
        (ROUNDS, "format = 1\n\n[[rounds]]", "line 3: rounds.1.scenario: this entry is missing"),
        (LESSONS, "passed = [\n1]", "line 2: passed: expected a list of names"),
        (PLAYER, 'name = "A"\n[settings]\npace = 9', "line 3: settings.pace: expected"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.startswith("line") else "",
)
def test_a_doubt_or_a_mistake_is_named_with_its_line(kind, content, complaint):
    _, [told] = kind.read(content)
    assert re.search(f"{re.escape(str(kind.path))}: {complaint}", told)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"japan",', '"uk",', "places: expected a table for each person, and each seat once"),
        ('"japan",', '"france",', "places.1.seats: unknown seat 'france'"),
        ("options = []", 'options = ["fog"]', "options: unknown option of ww2 'fog'"),
        ('stand_in = ""', 'stand_in = "clever"', "places.1.stand_in: unknown level"),
        ("waiting = []", 'waiting = ["spain"]', "waiting: unknown seat"),
    ],
)
def test_a_table_that_could_not_be_played_is_refused_at_once(old, new, complaint):
    found, [told] = TABLE.read(EVERY_SAMPLE["920g-41tf-g1q3"][1].replace(old, new, 1))
    assert (found, complaint in told) == (None, True)


def test_a_key_given_twice_takes_its_default():
    assert SETTINGS.read("pace = 1\nPACE = 3\nbell = false")[0] == Settings(bell=False)


# Names of files and folders


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


@pytest.mark.parametrize("ending", [".TOML", ".toml.txt", ".Toml.TXT"])
def test_a_file_is_found_with_the_ending_that_an_editor_gave_it(casus_home, ending):
    write(saves_folder() / f"ours{ending}", WW2)
    write(casus_home / f"Config{ending}", "pace = 1")
    write(casus_home / "Themes" / f"Gru\u0308n{ending}", 'base = "light"')
    assert [game.scenario for game in saved_games()] == ["ww2"]
    assert load_settings() == (Settings(pace=1), [])
    assert theme_names()[-1] == "Grün"
    assert {find_theme(name)[0].dark for name in ("grün", "GRUEN", "grun")} == {False}


def test_a_file_that_is_passed_over_is_reported(casus_home):
    write(config_path(), "pace = 1")
    write(casus_home / "config.toml.txt", "pace = 3")
    for name in ("own.toml", "own.toml.txt", "light.toml"):
        write(themes_folder() / name, "")
    [config], [own], [light] = load_settings()[1], find_theme("own")[1], find_theme("light")[1]
    assert config.endswith("config.toml.txt: it is not read, since config.toml is")
    assert own.endswith("own.toml.txt: it is not read, since another theme is called 'own'")
    assert light.endswith("light.toml: it is not read, since another theme is called 'light'")


def test_a_missing_file_is_answered_with_its_namesake(tmp_path):
    write(tmp_path / "game.toml.txt", WW2)
    with pytest.raises(BadInputError, match=r"no such file, but there is game\.toml\.txt"):
        open_game(tmp_path / "game.toml")


def test_a_servers_file_with_another_ending_is_reported():
    write(PLAYER.path.with_suffix(".toml.txt"), 'name = "Anna"')
    found, [told] = PLAYER.read_again()
    assert (found, told.endswith(f"until it is renamed to {PLAYER.path.name}")) == (None, True)


def test_a_folder_with_spaces_and_umlauts_works_under_an_ascii_locale(tmp_path):
    home = tmp_path / "Jürgens Spiele für später"
    write(home / "themes" / "Grün.toml", 'base = "light"')
    write(home / "config.toml", 'theme = "grün"')
    write(home / "saves" / "Spaß am Sonntag.toml", f'{WW2}name = "Königgrätz"')
    program = (
        "from saves.listing import *; from saves.settings import *; from saves.store import *;"
        "from tui.play.user_themes import *;"
        "write_game(resume_game(latest_unfinished().path));"
        "store_settings(Settings(pace=1), ['pace']);"
        "theme, warnings = find_theme(load_settings()[0].theme);"
        "print(ascii([theme.name, warnings, [game.name for game in saved_games()]]))"
    )
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    environment = os.environ | locale | {"CASUS_HOME": str(home)}
    done = subprocess.run(
        [sys.executable, "-c", program], env=environment, cwd=ROOT, capture_output=True, text=True
    )
    assert (done.stderr, done.stdout.strip()) == ("", ascii(["Grün", [], ["Königgrätz"] * 2]))
    assert (home / "config.toml").read_text(encoding="utf-8") == 'theme = "grün"\npace = 1\n'


def test_headings_of_one_table_may_differ_in_case():
    typed = WW2 + '[{}]\nround = 4\n[position.uk]\nhand = 2\n[{}]\narmies = ["Canada"]'
    clean, _ = GAME.read(typed.format("position", "position.us"))
    mixed, complaints = GAME.read(typed.format("Position", "POSITION.US"))
    assert (everything(mixed.table), complaints) == (everything(clean.table), [])


@pytest.mark.parametrize(
    ("written", "name"), [("„Gruß“", "Gruß"), ('"Spaß–Runde für zwei"', "Spaß–Runde für zwei")]
)
def test_windows_1252_that_is_also_utf_8_in_part_is_read_as_one(written, name):
    assert loads(decoded(f"{WW2}name = {written}".encode("cp1252"))).name == name
