"""The codes of practice rounds, and the deal of the day."""

from dataclasses import replace
from itertools import combinations, product

import pytest

from engine.core.box import Box
from engine.core.errors import BadInputError
from engine.practice import spelling
from engine.practice.deal import code_of, deal_of, deal_of_day, read_code
from engine.practice.fingerprint import fingerprint
from engine.rematch import dealt_anew
from engine.table import Table

GERMANY = {"all": "normal", "germany": "human"}
CODE, LONG_CODE = "N0ZM4-T9F6G", "N0ZMM-Z57MZ-QW9Y6"
DAY = 20_820  # 2 January 2027


def box(game="ww2", **data):
    return Box({"game": game, **data})


def test_the_codes_of_this_release():
    """If this fails with no card or rule changed, every code that players have shared is void."""
    assert code_of(Table.new("prelude", GERMANY, seed=1)) == CODE
    assert code_of(Table.new("prelude", {"all": "easy", "axis": "human"}, seed=1)) == LONG_CODE
    assert deal_of_day(DAY).code == "4ZPWS-HV20H"


@pytest.mark.parametrize(
    ("scenario", "holders", "more", "length"),
    [
        ("prelude", GERMANY, {}, 10),
        ("prelude", {"all": "hard", "us": "human"}, {"options": ["total-war"]}, 10),
        ("prelude", {"all": "random", "uk": "human"}, {"seed": 0}, 10),
        ("prelude", GERMANY, {"seed": 2**32}, 15),
        ("prelude", {"all": "easy", "uk": "hard", "axis": "human"}, {}, 15),
        ("maria-prelude", {"all": "easy", "prussia": "human", "pragmatic": "human"}, {}, 10),
        ("maria-prelude", {"all": "hard", "austria": "human"}, {}, 10),
    ],
)
def test_a_code_gives_the_same_deal_seats_options_and_bots(scenario, holders, more, length):
    table = Table.new(scenario, holders, **more)
    code = code_of(table)
    assert len(spelling.bare(code)) == length
    again = read_code(code).table()
    assert replace(again.record(), people=()) == table.record()
    assert again.people == table.people


@pytest.mark.parametrize("seed", [-1, 2**39, 2**127])
def test_a_seed_that_fits_no_code_is_kept_and_has_none(seed):
    table = Table.new("prelude", GERMANY, seed=seed)
    assert (table.record().seed, code_of(table)) == (seed, None)


@pytest.mark.parametrize(
    "written",
    [
        "n0zm4t9f6g",
        "  N0Z M4T\t9F6G\n",
        "nOzm4-t9f6g",
        "\u201cN0ZM4 \u2013 T9F6G\u201d.",
        *(f"N0ZM4{dash}T9F6G" for dash in "\u2010\u2011\u2014\u2212\xad\xa0\u200b_"),
        "\uff2e\uff10ZM4\uff0dT9F6G",
    ],
)
def test_case_spaces_and_dashes_do_not_matter(written):
    assert read_code(written).code == CODE


def test_characters_that_look_alike_are_one():
    assert spelling.bare("oO0 iIlL1 uUv") == "00011111VVV"


@pytest.mark.parametrize("code", [CODE, LONG_CODE])
def test_every_wrong_lost_or_added_character_and_every_swapped_pair_is_noticed(code):
    """The checks are linear, so what holds for one code of a length holds for all."""
    text = spelling.bare(code)
    places = range(len(text))
    slips = {text[:at] + text[at + 1 :] for at in places}
    for at, sign in product(places, spelling.ALPHABET):
        slips |= {text[:at] + sign + text[at + 1 :], text[:at] + sign + text[at:]}
    for one, other in combinations(places, 2):
        swapped = list(text)
        swapped[one], swapped[other] = text[other], text[one]
        slips.add("".join(swapped))
    for slip in slips - {text}:
        with pytest.raises(BadInputError, match=r"is mistyped|and a code has 10 or 15"):
            read_code(slip)


def test_no_two_wrong_characters_can_make_up_for_each_other():
    """Each slip spoils the checks in a way of its own."""
    size = spelling.LONG - 2
    right = spelling._checks([0] * size)
    spoilt = [
        spelling._checks([slip if place == at else 0 for place in range(size)])
        for at, slip in product(range(size), range(1, 32))
    ]
    assert len(set(spoilt)) == len(spoilt)
    assert all(first != right[0] and second != right[1] for first, second in spoilt)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("", "it has 0 characters"),
        ("00000-00000", "is mistyped"),
        ("N0Z\u041c4-T9F6G", r"none has the letter '\\u041c'"),
        (spelling.spelt(spelling.capacity(10) - 1, 10), "from a newer release"),
    ],
)
def test_what_is_no_code_says_why(written, cause):
    with pytest.raises(BadInputError, match=cause):
        read_code(written)


def test_a_code_from_a_release_with_other_cards_says_so(monkeypatch):
    monkeypatch.setattr("engine.practice.deal.fingerprint", lambda *game: fingerprint(*game) + 1)
    with pytest.raises(BadInputError, match="release of Casus with other cards"):
        read_code(CODE)


@pytest.mark.parametrize(
    ("scenario", "changed"),
    [
        ("prelude", box(cards={"long_march": {"tension": 1}})),
        ("prelude", box(cards={"blitzkrieg": {"copies": 0}})),
        ("prelude", box(rules={"prelude_passing": True})),
        ("prelude", box(spaces={"hawaii": {"star": True}})),
        ("maria-prelude", box("maria", rules={"winter_income": False})),
    ],
)
def test_a_code_made_with_a_box_needs_that_box(scenario, changed):
    seat = "germany" if scenario == "prelude" else "france"
    code = code_of(Table.new(scenario, {"all": "normal", seat: "human"}, box=changed))
    others = [box(rules={"reallocation_cost": 3}), box("maria", rules={"joint_electors": False})]
    with pytest.raises(BadInputError, match="made with another box"):
        read_code(code, others)
    assert read_code(code, [*others, changed]).box == changed


def test_names_are_no_part_of_a_code_and_a_box_changes_no_code_made_without():
    renamed = box(name="Club", cards={"long_march": {"name": "Mao's Long March"}})
    assert code_of(Table.new("prelude", GERMANY, seed=1, box=renamed)) == CODE
    assert not read_code(CODE, [box(rules={"reallocation_cost": 3})]).box


@pytest.mark.parametrize(
    ("scenario", "holders"),
    [
        ("prelude", {**GERMANY, "uk": "human"}),
        ("prelude", {"all": "normal"}),
        ("maria-prelude", {}),
        ("ww2", GERMANY),
    ],
)
def test_all_but_a_lone_round_keep_their_secret_bits(scenario, holders):
    table = Table.new(scenario, holders)
    for each in (table, dealt_anew(table)):
        assert each.record().seed.bit_length() > 80
        assert code_of(each) is None


def test_partners_are_people_too_and_a_round_passes_its_short_seed_to_nobody():
    holders, people = {**GERMANY, "italy": "human"}, [["germany"], ["italy"]]
    lone = Table.new("prelude", GERMANY)
    assert dealt_anew(lone, holders, people).record().seed.bit_length() > 80
    assert code_of(dealt_anew(lone)) not in (None, code_of(lone))


def test_a_typed_position_has_no_code():
    record = Table.new("prelude", GERMANY).record()
    assert code_of(Table(replace(record, start=record.position, position=None))) is None


def test_each_day_has_its_own_deal_which_its_code_tells():
    week = [deal_of_day(DAY + day) for day in range(6)]
    assert len({deal.seats for deal in week}) == len({deal.seed for deal in week}) == 6
    assert [read_code(deal.code).day for deal in week] == list(range(DAY, DAY + 6))
    assert deal_of(week[0].table()).day == DAY
    assert replace(week[0], set_up=week[1].set_up).day is None
    assert replace(week[0], box=box(rules={"prelude_passing": True})).day is None
    assert read_code(CODE).day is None
