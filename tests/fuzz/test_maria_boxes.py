"""A box for Maria is either refused, or games with it end, and can be stored at every turn."""

from copy import deepcopy
from random import Random

import pytest
from hypothesis import strategies as st

from engine.core.box import Box, BoxError
from engine.core.events import Checkpoint, tell_all
from engine.maria.atlas import TERRITORIES
from engine.maria.boxes.contents import Contents
from engine.maria.boxes.sections import sections
from engine.maria.house_rules import HOUSE_RULES
from engine.maria.politics import vocabulary as politics
from engine.maria.powers import FRANCE, POWER_BY_ID
from engine.maria.road_to_war import vocabulary as prelude
from engine.scenarios import SCENARIOS
from tests.engine.maria.boards import small_board
from tests.engine.maria.shipped import ADVANCED
from tests.fuzz.scale import any_of, fuzz

MOST_DECISIONS = 10_000
BASE = small_board().data
TOWNS, POWERS = list(BASE["towns"]), list(POWER_BY_ID)
IDS = {
    section: [*Contents()[section]] for section in ("powers", "tracks", "off_map", "scenery")
} | {
    "towns": [*TOWNS, "new"],
    "sectors": [*BASE["sectors"], "new"],
    "generals": [*BASE["generals"], "new"],
    "cards": [*Contents()["cards"], "new"],
}
KEYS = {name: list(section.keys) for name, section in sections(None).items()}
SLOTS = {"N": "1234", "TRACK": list(IDS["tracks"]), "ELECTOR": ["rheineck"]}


def phrase(phrases):
    def filled(each):
        words = (
            any_of(SLOTS.get(w, POWERS)) if w.isupper() else st.just(w) for w in each.form.split()
        )
        return st.tuples(*words).map(" ".join)

    return st.lists(any_of(phrases).flatmap(filled), min_size=1, max_size=2)


PHRASES = {
    "political": phrase(politics.political_phrases(ADVANCED.board)),
    "crisis": phrase(politics.CRISIS_PHRASES),
    "history": phrase(prelude.history_phrases(FRANCE)),
    "armament": phrase(prelude.ARMAMENT_PHRASES),
}
CELL = st.tuples(st.integers(0, 115), st.integers(0, 24)).map(list)
JUNK = st.recursive(
    st.booleans() | st.integers(-3, 2000) | st.text(max_size=5) | any_of(TOWNS + POWERS),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)
LIKELY = {
    **dict.fromkeys(("name", "short"), any_of(["{0}", "[/b]", "Ä" * 32, "veen", "x y"])),
    **dict.fromkeys(("power", "held_by"), any_of(POWERS)),
    **dict.fromkeys(("elector", "capital"), st.booleans()),
    **dict.fromkeys(("from", "to"), CELL),
    "entry": any_of(TOWNS),
    "territory": any_of(list(TERRITORIES)),
    "fortress": any_of(["none", "minor", "major"]),
    "trains": st.lists(any_of(TOWNS), min_size=1, max_size=3),
    "open_to": st.lists(any_of(POWERS), min_size=1, max_size=2),
    "year": st.integers(1741, 1744),
    "hand": any_of([0, 1, 20, 60]),
    "tension": st.integers(-5, 5),
}


@st.composite
def edits(draw, junk):
    """A path of keys, and a value for it."""
    section = draw(any_of([*KEYS, "roads", "roads", "rules", "rules", "cards", "cards", "towns"]))
    if section == "rules":
        rule = draw(any_of(HOUSE_RULES))
        path, value = (rule.id,), any_of(rule.allowed)
    elif section == "roads":
        new = f"{draw(any_of(TOWNS))}-{draw(any_of(TOWNS))}"
        road = draw(st.just(new) | any_of(list(BASE["roads"])))
        path, value = (road,), any_of(["main", "minor", False])
    else:
        name, key = draw(any_of(IDS[section])), draw(any_of([*KEYS[section], "does", None]))
        path, value = (name, key), LIKELY.get(key, st.integers(0, 9))
        if key is None:
            path, value = (name,), st.just(False)
        elif key == "at":
            value = any_of(TOWNS) if section == "generals" else CELL
        elif section == "tracks" and key.isdigit():
            value = phrase(politics.TRACK_PHRASES[name])
        elif key == "does":
            value = PHRASES[Contents()["cards"].get(name, {}).get("kind", "history")]
    path = (section, *path)
    return (path[: draw(st.integers(1, 3))], draw(JUNK)) if junk else (path, draw(value))


def edited(data, path, value):
    data = table = deepcopy(data)
    for key in path[:-1]:
        if not isinstance(table.get(key), dict):
            table[key] = {}
        table = table[key]
    table[path[-1]] = value
    return data


def play_out(scenario, box, level, seed):
    options = list(scenario.options)[: seed % 2]
    game, bot, rng, events = scenario.game_with(box), scenario.bot(level), Random(seed), []
    state = game.setup(options, seed, events)
    inventory = game.inventory(state)
    for _ in range(MOST_DECISIONS):
        if not (seats := game.to_act(state)):
            break
        assert game.prompt(state, seats[0]).choices
        game.apply(state, seats[0], bot(game, state, seats[0], rng), events)
    assert game.result(state).winner in game.sides
    assert game.inventory(state) == inventory
    assert tell_all(events, game.seats) and game.view(state, ()) and game.box_changes()
    assert all(game.changed_rules().values())
    for checkpoint in [each.state for each in events if isinstance(each, Checkpoint)][
        seed % 4 :: 4
    ]:
        position, again = game.position(checkpoint), []
        game.from_position(options, seed, position, again)
        assert game.position(next(e.state for e in again if isinstance(e, Checkpoint))) == position


@pytest.mark.parametrize("name", ["maria-intro", "maria", "road-to-war"])
def test_a_box_is_refused_or_games_with_it_end(name):
    changes = st.lists(edits(junk=False), min_size=8, max_size=30)

    @fuzz(
        6,
        name,
        changes=changes,
        junk=st.lists(edits(junk=True), max_size=4),
        seed=st.integers(0, 99),
    )
    def check(changes, junk, seed):
        """Each change that is accepted stays, so that the box strays far from a sound one."""
        data = BASE
        for path, value in changes + junk:
            try:
                SCENARIOS[name].game_with(Box(trial := edited(data, path, value)))
                data = trial
            except BoxError as error:
                assert error.entries
        for level in ("random", "normal"):
            play_out(SCENARIOS[name], Box(data), level, seed)

    check()
