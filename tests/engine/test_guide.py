"""The guide to the Prelude's cards: its words from figures made by hand, and what a box changes."""

from dataclasses import replace

import pytest

from engine.guide import as_lines, overview
from engine.guide.ww2 import card as card_words
from engine.guide.ww2 import guide as guide_module
from engine.guide.ww2.figures import (
    CardFigures,
    Check,
    Condition,
    Estimate,
    Fact,
    Use,
    figures_of,
    trials,
)
from engine.reasons.ww2.usage import Usage
from engine.scenarios import SCENARIOS
from tests.engine.ww2.games import box

PRELUDE = SCENARIOS["prelude"]
DULL = CardFigures(Use.POINTS, Estimate(0.0, 2.0), (), 1, 2, ())
PAIRED = CardFigures(
    Use.PIECES,
    Estimate(7.5, 2.1),
    (8.0, 8.5, 3.0),
    64,
    50,
    (
        Condition(Fact.HOLDS, "blitzkrieg", 1.5),
        Condition(Fact.ENEMY_IN, "eastern_europe", -6.0),
        Condition(Fact.HOLDS_KIND, "status", 2.5),
        Condition(Fact.YOU_IN, "north_sea", 1.2),
        Condition(Fact.SHORT_DECK, "uk", 3.0),
    ),
)


@pytest.fixture
def figures(monkeypatch):
    """All cards are dull but Anschluss, which is worth less with Total War."""
    made = {}
    for total_war, worth in (False, 7.5), (True, 4.0):
        shipped = figures_of(total_war=total_war)
        anschluss = replace(PAIRED, worth=Estimate(worth, 2.1))
        cards = dict.fromkeys(shipped.cards, DULL) | {"anschluss": anschluss}
        made[total_war] = replace(shipped, cards=cards)
    monkeypatch.setattr(guide_module, "figures_of", lambda total_war: made[total_war])
    return made


def told(card, *arguments, **options):
    return dict(PRELUDE.guide(*arguments, **options).card(card).notes)


def test_a_card_is_told_with_its_worth_its_time_and_its_hands(figures):
    assert told("anschluss") == {
        "Worth": "+7.5% (give or take 2.1) to your chance of winning, against a wasted turn. "
        "It is number 1 of 20 for Germany.",
        "Played": "In 64% of the turns in which a good bot could play it.",
        "Dig": "Worth digging for: it beats every card on offer in 50% of turns.",
        "When": "Weakest late: +8.0% at tension 0 to 3, +8.5% at 4 to 6, +3.0% at 7 to 9. "
        "Better if the British Prelude deck is down to 3 cards (+3.0%) or you have a navy in the "
        "North Sea (+1.2%). Worse if an enemy has an army in Eastern Europe (-6.0%).",
        "Hand": "Better if your opening hand has any Status (+2.5%) or Blitzkrieg (+1.5%).",
        "Edition": "With Total War it is worth +4.0%.",
    }


def test_where_nothing_stands_out_it_says_so(figures):
    notes = told("spanish_coup")
    assert notes["Dig"].startswith("Not worth digging for")
    assert notes["When"] == "Neither the tension nor the map makes a clear difference."
    assert notes["Hand"] == "No card of your opening hand makes a clear difference."


def test_an_armament_has_its_use_in_wars(figures, monkeypatch):
    used = Usage(laid=40, used=30, uses=30, round=2, removed=30)
    monkeypatch.setattr(card_words, "usage", lambda *_: used)
    assert told("achtung_panzer")["In war"] == (
        "Bots used it in 75% of the 40 wars in which it was laid, usually in round 2, "
        "to remove 1 piece."
    )


def test_total_war_has_its_own_figures_and_its_own_text(figures):
    notes = told("anschluss", options=["total-war"])
    assert notes["Worth"].startswith("+4.0%")
    assert notes["Edition"] == "All this is with Total War. Without it, it is worth +7.5%."
    assert told("truppenfuehrung")["Edition"].endswith("Score 1 point or deploy an air force.")


ADDED = """
[cards.new_roads]
country = "Germany"
kind = "history"
name = "New Roads"
does = "score 2 points"
"""


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("[cards.anschluss]\ntension = 2", "anschluss"),
        ("[spaces.hawaii]\nstar = true", "anschluss"),
        (ADDED, "new_roads"),
    ],
)
def test_a_card_that_a_box_adds_or_changes_has_no_guide_and_says_so(figures, text, card):
    guide = PRELUDE.guide(box(text))
    name = PRELUDE.game_with(box(text)).card(card).name
    [line] = as_lines(guide.card(card))
    assert line.endswith("so it has no guide.")
    assert guide.rating(card) is None
    assert [each for each in as_lines(guide.rankings()["germany"]) if name in each] == [
        f"No guide: {name}"
    ]


def test_under_a_box_other_cards_keep_what_still_holds(figures):
    changed = box('[cards.anschluss]\nname = "Austria"\n[cards.blitzkrieg]\ncopies = 0')
    notes = told("anschluss", changed)
    assert notes["Hand"] == "Better if your opening hand has any Status (+2.5%)."
    assert "without the changes" in notes["Box"]
    ranking = as_lines(PRELUDE.guide(changed).rankings()["germany"])
    assert ranking[1] == "+7.5%: Austria, played 64%, dig for it"


@pytest.mark.parametrize(("worth", "hasty"), [(1.0, "Axis"), (-1.0, "Allies")])
def test_who_wants_tension_follows_from_the_figures(figures, worth, hasty):
    figures[False] = replace(figures[False], tension=(Estimate(worth, 0.1),) * 3)
    text = " ".join(line for each in PRELUDE.guide().good_play() for line in as_lines(each))
    assert f"A short Prelude suits the {hasty}" in text
    assert f"One more gives the {hasty} +1.0% at tension 0 to 3" in text


@pytest.mark.parametrize(
    ("found", "verdict"),
    [
        (6.0, "which agrees."),
        (3.0, "too close to 0 to tell."),
        (-1.0, "is too high."),
        (9.5, "is too low."),
    ],
)
def test_a_check_in_wars_is_told_as_it_came_out(monkeypatch, found, verdict):
    checks = trials().checks | {"digging": Check(5.0, Estimate(found, 4.0))}
    monkeypatch.setattr(guide_module, "trials", lambda: replace(trials(), checks=checks))
    assert dict(PRELUDE.guide().good_play()[-1].notes)["Digging"].endswith(verdict)


@pytest.mark.parametrize("options", [(), ("total-war",)])
def test_the_shipped_figures_cover_every_prelude_card_and_no_other(options):
    guide, cards = PRELUDE.guide(options=options), PRELUDE.game.cards(options)
    assert set(figures_of(total_war=bool(options)).cards) == {card.id for card in cards}
    assert {guide.card(card.id).notes[0].label for card in cards} == {"Worth"}
    assert sum(len(each.notes) - 1 for each in overview(guide)[-6:]) == len(cards) == 109
    assert guide.card("blitzkrieg") is None


def test_a_game_whose_prelude_is_missing_or_not_measured_has_no_guide():
    assert SCENARIOS["ww2"].guide(options=["no-prelude"]) is None
    assert SCENARIOS["maria-prelude"].guide() is None
