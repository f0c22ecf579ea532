"""A box is either refused, or games with it end. CASUS_FUZZ_BOXES sets how many are tried."""

import os
from random import Random

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.core.box import Box, BoxError
from engine.core.events import Checkpoint, tell_all
from engine.record import LONGEST_JOURNAL
from engine.scenarios import SCENARIOS
from engine.ww2.boxes import cards, phrases
from engine.ww2.card import AIR_POWER, BASIC, RULE
from engine.ww2.countries import BY_SEAT, SEATS
from engine.ww2.editions import edition
from engine.ww2.map_queries import earnings, supply_line
from engine.ww2.rulings import HOUSE_RULES
from engine.ww2.spaces import IDS, PASSAGES

WW2 = SCENARIOS["ww2"]
BOXES = int(os.environ.get("CASUS_FUZZ_BOXES", "4"))
SHIPPED = [
    card
    for own in edition(total_war=True).cards
    for card in own.values()
    if card.kind not in (BASIC, AIR_POWER, RULE)
]
COMMON = "build_army", "build_navy", "land_battle", "sea_battle", "air_power"
WHO = [*BY_SEAT, "axis", "allies"]
SWAPS = (
    ("army", "navy", "piece"),
    ("on land", "at sea"),
    ("recruit", "build"),
    ("your", "an Axis", "an Allied", "a French"),
    ("an Axis", "an Allied", "a Soviet"),
    ("the UK", "Germany", "the attacker"),
    ("in the Balkans", "there", "next to that space", "", "within 2 spaces of Germany"),
    ("in China", "there", ""),
    (" in India", ""),
    (" in Ukraine", ""),
    ("next to Japan", "next to that space", ""),
    ("score 1 point", "draw 2 cards", "Japan discards 1 from hand", "build an army"),
)
JUNK = (-1, 10**9, 1.5, "", "x", "{0}", [], [1], ["x"], {}, {"x": 1}, True)


def phrase(rng, some):
    text = rng.choice(some).example
    for words in SWAPS:
        text = text.replace(words[0], rng.choice(words))
    return text


def value(rng, key):
    def some(among, most=3):
        return rng.sample(among, rng.randint(1, rng.randint(1, most)))

    if rng.random() < 0.02:
        return rng.choice(JUNK)
    match key.rstrip("_23"):
        case "name":
            return f"{{Card}} {rng.randrange(999)}"
        case "spaces":
            return some(IDS)
        case "countries":
            return some(WHO, 2)
        case "straits":
            return some([each.name for each in PASSAGES])
        case "when":
            return phrase(rng, phrases.MOMENTS)
        case "only_if":
            return phrase(rng, phrases.CONDITIONS)
        case "does" | "does_one_of":
            return [phrase(rng, phrases.EFFECTS) for _ in some(IDS)]
        case "cost":
            return [phrase(rng, phrases.costs({})) for _ in some(IDS)][rng.randrange(2) :]
        case "once_a_turn":
            return rng.random() < 0.5
        case "tension":
            return rng.randint(-5, 5)
    return rng.choice((0, 1, 2, 3, 4, 20))


def new_card(rng):
    kind = rng.choice(("event", "economic", "status", "response", "bolster", "history", "armament"))
    keys = ["name", rng.choice(("does", "does", "does_one_of"))]
    keys += ["when"] if kind not in ("event", "economic") and rng.random() < 0.9 else []
    keys += [key for key in ("only_if", "cost", "once_a_turn", "copies") if rng.random() < 0.2]
    table = {"country": rng.choice(SEATS), "kind": kind, "total_war": rng.random() < 0.5}
    return table | {key: value(rng, key) for key in keys}


def random_box(rng):
    changed = {
        card.id: {key: value(rng, key) for key in rng.sample(cards.keys(card), rng.randint(1, 2))}
        for card in rng.sample(SHIPPED, rng.choice((5, 200)))
    }
    for card_id in rng.sample(COMMON, rng.randrange(3)):
        changed[card_id] = {"name": value(rng, "name"), "copies": {rng.choice(SEATS): 0}}
    borders = ("borders", "add_borders", "remove_borders")
    return {
        "game": "ww2",
        "rules": {each.id: rng.choice(each.allowed) for each in HOUSE_RULES},
        "cards": changed | {f"new_{number}": new_card(rng) for number in range(rng.randrange(80))},
        "spaces": {
            space: {"star": rng.random() < 0.5, rng.choice(borders): value(rng, "spaces")}
            for space in rng.sample(IDS, rng.randrange(8))
        },
        "pieces": {
            seat: {rng.choice(("armies", "navies", "air_forces")): rng.choice((0, 1, 12))}
            for seat in rng.sample(list(BY_SEAT), 3)
        },
    }


def accepted_part(data):
    """The box without the entries that are refused."""
    while True:
        try:
            return WW2.game_with(Box(data), ["total-war"])
        except BoxError as error:
            for table, *entry in {each.trail[:2] for each in error.entries}:
                if entry and table in data:
                    del data[table][entry[0]]
                else:
                    data.pop(table, None)


def with_full_tables(game, options, rng):
    """A war in which many of the cards that stay on the table lie there."""
    position = {"round": 14}
    for seat in SEATS:
        own = [each for each in game.cards(options) if each.owner == seat and rng.random() < 0.7]
        piles = {"table": "status", "responses": "response", "armaments": "armament"}
        position[seat] = {
            pile: [each.id for each in own if each.kind == kind] for pile, kind in piles.items()
        }
    return position


def play(game, options, state, rng):
    at_first, events = game.inventory(state), []
    for _ in range(LONGEST_JOURNAL // 2):
        if not (seats := game.to_act(state)):
            break
        seat, legal = seats[0], game.options(state, seats[0])
        assert len(set(legal)) == len(legal)
        option = rng.choice(legal)
        if rng.random() < 0.2:
            assert sorted(each.id for each in game.prompt(state, seat).choices) == sorted(legal)
            level = rng.choice(("easy", "easy", "normal", "hard"))
            option = WW2.bot(level, 0.01)(game, game.redeal(state, [seat], rng), seat, rng)
            assert option in legal
        game.apply(state, seat, option, events)
    assert game.result(state)
    assert game.inventory(state) == at_first
    assert tell_all(events, SEATS)
    last = [each.state for each in events if isinstance(each, Checkpoint)][-1]
    position, again = game.position(last), []
    game.from_position(options, 0, position, again)
    assert game.position(next(e.state for e in again if isinstance(e, Checkpoint))) == position
    view = game.view(state, ())
    assert earnings(view).keys() == view.forces.keys()
    for seat, forces in view.forces.items():
        for space in forces.armies + forces.navies:
            assert supply_line(view, seat, space).supplied == (space not in forces.unsupplied)


def check(seed):
    rng = Random(seed)
    game = accepted_part(random_box(rng))
    assert all(game.box_changes()) and all(game.changed_rules().values())
    options = ["total-war"] if rng.random() < 0.7 else []
    if rng.random() < 0.3:
        state = game.setup(options, seed)
    else:
        state = game.from_position(options, seed, with_full_tables(game, options, rng))
    play(game, options, state, rng)


@settings(max_examples=BOXES, deadline=None, derandomize=True, suppress_health_check=[*HealthCheck])
@given(st.integers(0, 2**32))
def test_what_is_accepted_of_a_random_box_plays_to_the_end(seed):
    check(seed)


KEYS = "rules cards spaces pieces v_weapons build_army italy kind country copies does when borders"
ANYTHING = st.recursive(
    st.sampled_from((*JUNK, 2, "status", "italy", "score 1")) | st.text(max_size=12),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=4)
    ),
    max_leaves=10,
)


@settings(max_examples=10 * BOXES, deadline=None, derandomize=True)
@given(
    st.sampled_from(("cards", "spaces", "pieces")),
    st.sampled_from(("v_weapons", "build_army", "italy", "mine")),
    ANYTHING,
)
def test_any_data_is_refused_or_deals(table, key, data):
    game = accepted_part({"game": "ww2", table: {key: data}})

    assert game.to_act(game.setup(["total-war"], 0)) == ("germany",)
