"""A typed position: all mistakes at once, names as on screen, and what was assumed."""

import re
import sys

import pytest

from engine.maria.cards import FACES
from engine.scenarios import SCENARIOS
from engine.ww2.countries import COUNTRIES
from saves.settings import load_settings
from tests.engine.maria.shipped import ADVANCED, TOWNS
from tests.terminal import Terminal
from tui.drawing.ascii import to_ascii
from tui.games.maria import names as maria_names
from tui.games.maria import top
from tui.games.maria.map.labels import name_of
from tui.games.ww2 import names as ww2_names
from tui.games.ww2.map_data import SIZES, load_drawing
from tui.play.user_themes import find_theme

CASUS = [sys.executable, "-m", "tui"]


@pytest.fixture
def step(casus, tmp_path):
    def run(text, *arguments):
        (tmp_path / "ours.toml").write_text(text, encoding="utf-8")
        return casus("step", "ours.toml", *arguments)

    return run


def marked(text):
    """Each `# ! words` marks a mistake on its line."""
    lines = enumerate(text.splitlines(), 1)
    return [(n, words.strip()) for n, line in lines for words in line.split("# !")[1:]]


def assert_reported(text, messages):
    wanted = marked(text)
    assert [int(re.search(r"line (\d+)", each)[1]) for each in messages] == [n for n, _ in wanted]
    for (_, words), message in zip(wanted, messages, strict=True):
        assert words in message


# All mistakes at once

WRONG = {
    "war": """scenario = "ww2"
options = ["total-wr"]  # ! Did you mean 'total-war'?
[position]
rond = 5  # ! Did you mean 'round'?
scores_by_round = { axis = [6], allies = [5] }
turn = "Narnia"  # ! unknown country 'Narnia'
[position.italy]
armys = ["Ita", "Black"]  # ! Did you mean 'armies'? # ! is a sea
air_forces = ["Italy"]
hand = [
  "Biuld Army",  # ! Did you mean 'Build Army'?
  "Land Battle",
  "Gondola",  # ! unknown Italian card 'Gondola'
  "Blitzkrieg",  # ! a card of Germany
]
[position.ussr]
responses = true  # ! expected card names
""",
    "prelude": """scenario = "prelude"
sead = 3  # ! Did you mean 'seed'?
[seats]
germany = "hardd"  # ! Did you mean 'hard'?
[position]
tension = 12  # ! from 0 to 9
us.prelude_hand = ["Jazz"]  # ! 'Jazz'
""",
    "not toml": """scenario = ww2  # ! not valid TOML
[position]
round = 3
turn = Japan  # ! not valid TOML
[position.japan]
armies = ["Japan", "China"  # ! closing ] is missing
navies = ["SoJ" "SCS"]  # ! a comma
hand = ["Sushi"]  # ! 'Sushi'
[position.uk  # ! not valid TOML
armies = ["North Sea"]  # ! is a sea
""",
    "unknown scenario": """scenario = "austrian-succession"  # ! unknown scenario
[position]
turn = 2
austria.generals.karl = "Pragg"  # ! Did you mean 'prag'?
""",
    "introductory": """scenario = "maria-intro"
[position]
turn = 2
stage = "bed"  # ! unknown stage
phase = "movement"
[position.austria]
hand = ["7x", "8h", "eleven"]  # ! '7x' # ! 'eleven'
generals.Trawn = { at = "Wien", troops = 12 }  # ! Did you mean 'traun'? # ! from 1 to 8
trains = [
  "Atlantis",  # ! 'Atlantis'
  "Gotham",  # ! 'Gotham'
]
""",
    "advanced": """scenario = "maria"
[position]
turn = 2
tracks = { rusia = 40 }  # ! Did you mean 'russia'? # ! not 40
[[position.deals]]
terms = ["tea"]  # ! position.deals.1.terms
[[position.deals]]
terms = ["cake"]  # ! position.deals.2.terms
""",
    **{
        name: f"""scenario = "{name}"
[position]
stage = "prelude"
tension = "high"  # ! whole number
hussars = ["Wittenberg"]  # ! comes before the war
prussia.armaments = ["Zeppelins"]  # ! 'Zeppelins'
austria.armaments = ["Tanks"]  # ! 'Tanks'
"""
        for name in ("road-to-war", "maria-prelude")
    },
}


@pytest.mark.parametrize("text", WRONG.values(), ids=WRONG)
def test_every_mistake_is_reported_with_its_line_and_nothing_else_is(step, text):
    ran = step(text)

    assert (ran.status, ran.out) == (2, "")
    assert_reported(text, ran.err.splitlines())


def test_a_flood_of_mistakes_is_cut_short_and_says_so(step):
    cards = ", ".join(f'"x{n}"' for n in range(80))
    *mistakes, last = step(f'scenario = "ww2"\nposition.uk.hand = [{cards}]').err.splitlines()

    assert len(mistakes) == 20
    assert last.endswith("there may be more mistakes than these 20")


def test_settings_and_themes_report_all_their_mistakes(casus_home):
    settings = """theme = dark  # ! not valid TOML
pace = 99  # ! not 99
bell = loud  # ! not valid TOML # ! true or false
[keys]
undoo = "Z"  # ! Did you mean 'undo'?
[new_game]
scenario = "ww2"
options = ["peace", "quiet"]  # ! 'peace' # ! 'quiet'
"""
    theme = """base = light  # ! not valid TOML
[colours]
text = "blue"  # ! expected a colour
dim = "#123456  # ! not valid TOML
"""
    (casus_home / "themes").mkdir(parents=True)
    (casus_home / "config.toml").write_text(settings)
    (casus_home / "themes" / "ours.toml").write_text(theme)

    assert_reported(settings, load_settings()[1])
    assert_reported(theme, find_theme("ours")[1])


# Names as on screen


def position(scenario, text, *options):
    return SCENARIOS[scenario].game.from_position(options, 0, text)


def same(scenario, one, other, *options):
    game = SCENARIOS[scenario].game
    return game.position(position(scenario, one, *options)) == game.position(
        position(scenario, other, *options)
    )


def test_a_position_in_the_words_of_the_small_map_opens(step):
    text = """scenario = "ww2"
position.round = 2
position.G = { armies = ["Ger", "W.Eur.", "E.E"], navies = ["Balt"], status = ["Blitzk…"] }
"""
    written_out = """scenario = "ww2"
position.round = 2
[position.germany]
armies = ["Germany", "Western Europe", "Eastern Europe"]
navies = ["Baltic Sea"]
table = ["Blitzkrieg"]
"""
    assert step(text, "--json").json == step(written_out, "--json").json


@pytest.mark.parametrize("size", SIZES)
def test_every_label_of_the_world_map_is_its_space(size):
    def been_in(name):
        return {"round": 1, "has_been_in": {"axis": [name]}}

    for space, shape in load_drawing(size).shapes.items():
        label = " ".join(text for text, _ in shape.label)
        assert same("ww2", been_in(label), been_in(space)), label


def test_every_short_name_and_letter_is_its_country():
    def fought(name):
        return {"round": 1, name: {"pieces": ["Canada"]}}

    letters = *ww2_names.PIECE_LETTERS.items(), *ww2_names.CODES.items()
    for country, name in (*ww2_names.SHORT_NAMES.items(), *letters):
        assert same("ww2", fought(name), fought(country), "total-war"), name


def test_a_card_cut_off_anywhere_is_accepted_or_its_candidates_are_named(step):
    from engine.core.errors import BadInputError
    from engine.ww2.editions import edition
    from engine.ww2.position.cards import _lookup

    box = edition(total_war=True)
    for country in COUNTRIES:
        lookup = _lookup(box, country)
        for card in (*box.regular_decks[country], *box.prelude_decks[country]):
            for name in (card.name, *(f"{card.name[:n]}…" for n in (6, 11, 17))):
                for printed in (name, to_ascii(name)):
                    try:
                        found = lookup.find(printed).name
                    except BadInputError as error:
                        found = str(error) if "is ambiguous" in str(error) else ""
                    assert card.name in found, printed
    ran = step('scenario = "ww2"\nposition.uk.hand = ["Build…"]')
    assert "'Build…' is ambiguous: 'Build Army' or 'Build Navy'?" in ran.err


def test_every_name_on_marias_map_is_its_city():
    board = ADVANCED.board
    for town in TOWNS.values():
        for printed in (town.name, name_of(town), to_ascii(name_of(town))):
            if town.name != "Italy":
                assert board.id_lookup.find(printed) == town.id, printed
    for power, general in (("france", "broglie"), ("austria", "traun")):
        at = [{power: {"generals": {general: box}}} for box in ("Italy", f"italy_{power}")]
        assert same("maria", *at)


def test_every_name_of_a_power_a_general_a_card_and_a_stage_in_maria_is_accepted():
    for power, name in maria_names.NAMES.items():
        short = name.split()[0] if power == "pragmatic" else name[:3]
        for printed in (name, short, maria_names.LETTERS[power]):
            assert same("maria", {printed: {"hand": 1}}, {power: {"hand": 1}}), printed
    for general in (piece for piece in ADVANCED.pieces if piece.rank):
        power = general.power.id
        chip = f"{maria_names.LETTERS[power]}{general.rank}"
        for printed in (general.name, to_ascii(general.full_name), chip):
            gone = [{power: {"generals": {name: "eliminated"}}} for name in (printed, general.id)]
            assert same("maria", *gone), printed
    for card in FACES:
        printed = maria_names.card_span(card)[0]
        held = {"france": {"hand": [printed, to_ascii(printed)]}}
        assert same("maria-intro", held, {"france": {"hand": [card, card]}}), printed
    for phase, printed in top.PHASES.items():
        assert same("maria-intro", {"phase": printed}, {"phase": phase}), printed
    for stage in ("hussars", "france", "prussia", "austria", "winter"):
        at = [{"turn": 3, "stage": name} for name in (stage[:3].title(), stage)]
        assert same("maria-intro", *at), stage


# Suggestions


@pytest.mark.parametrize(
    ("entry", "advice"),
    [
        ('armies = ["France"]', ""),
        ('armies = ["Finland"]', ""),
        ('hand = ["Spitfire"]', ""),
        ('armies = ["W. Europe"]', " Did you mean 'Western Europe'?"),
        ('navies = ["Atlantic"]', " Did you mean 'North Atlantic' or 'South Atlantic'?"),
        ('hand = ["Enigma"]', " Did you mean 'Enigma Code Cracked'?"),
    ],
)
def test_a_file_gets_a_near_suggestion_or_none(step, entry, advice):
    name = entry.split('"')[1]

    assert step(f'scenario = "ww2"\n[position.uk]\n{entry}').err.endswith(f"'{name}'.{advice}\n")


@pytest.mark.parametrize(
    ("command", "ending"),
    [
        ("save", "No such command 'save'."),
        ("stpe", "Did you mean 'step'?"),
        ("step --xs", "No such option: --xs"),
        ("step --jsn", "(Possible options: --json)"),
    ],
)
def test_a_command_gets_a_near_suggestion_or_none(casus, command, ending):
    assert casus(*command.split()).err.endswith(f"{ending}\n")


def test_plain_text_offers_no_command_that_is_far_off(tmp_path):
    with Terminal([*CASUS, "practice", "--plain"], tmp_path) as terminal:
        terminal.wait_for("Type help")
        terminal.press(*"zzz", "enter")
        terminal.wait_for("Unknown word 'zzz'. Type help for all the commands.")


# What was assumed

SPARSE = 'scenario = "ww2"\n[position]\nround = 6\nuk = { armies = ["UK"], hand = 2 }\n'


def test_step_and_replay_say_what_was_assumed_and_only_that(step, casus):
    said = step(SPARSE, "--json").json["assumed"]

    assert said.startswith("Assumed: Germany to play; Axis score 0; Allied score 0; ")
    assert (
        "for Germany, Japan, USSR, Italy and US: an army at home, 7 random cards in hand;" in said
    )
    assert said.endswith("no options; seed 0; every seat is human.")
    assert "round" not in said
    assert step(SPARSE).out.startswith(f"{said}\n")
    assert "Assumed: Germany to play" in casus("replay", "ours.toml", "--markdown").err


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_scenario_says_what_it_assumed_and_a_save_assumes_nothing(step, casus, scenario):
    time = "the Prelude" if scenario in ("ww2", "prelude") else "turn 1"

    assert step(f'scenario = "{scenario}"\n[position]').out.startswith(f"Assumed: {time}; ")
    assert casus("new", scenario, "save.toml").status == 0
    assert "assumed" not in casus("step", "save.toml", "--json").json


def test_maria_says_which_generals_and_troops_were_assumed(step):
    said = step('scenario = "maria-intro"\nposition.prussia.generals.schwerin = "Berlin"').out

    assert "Friedrich and Leopold as at set-up, an even share of troops for Schwerin" in said


@pytest.mark.parametrize("command", ["resume", "replay", "resume --plain"])
def test_the_screen_and_plain_text_say_what_was_assumed(tmp_path, command):
    (path := tmp_path / "ours.toml").write_text(SPARSE)
    with Terminal([*CASUS, *command.split(), str(path)], tmp_path, size=(120, 40)) as terminal:
        terminal.wait_for("Assumed: Germany to play")
        if command == "resume":
            terminal.press("q")
            terminal.wait_for("What was assumed")
            terminal.click("What was assumed")
            terminal.wait_for("About this position", "bots")
