"""What promises are worth to the bots, and how they talk about them."""

from dataclasses import replace
from random import Random

import pytest

from engine.bots.maria.bargains.proposing import proposal
from engine.bots.maria.bargains.valuing import Valuer, Worth
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.interests import Interests, _Slopes
from engine.bots.maria.skill import NORMAL
from engine.maria.advanced_state import Approach, Deal, Kind, Term
from engine.maria.deals.offers import offer_in
from engine.maria.powers import ALL_POWERS, AUSTRIA, FRANCE, POWER_BY_ID, PRAGMATIC, PRUSSIA
from engine.maria.queries.sounding import forecast_of, sounded
from engine.table import Table
from tests.engine.bots.maria.asking import forget
from tests.engine.bots.playing import choice, turn
from tests.engine.maria.advanced.games import GAME, SILESIA, general, play, position

BOHEMIA = ("prag", "bruenn", "olmuetz", "eger", "pilsen", "pisek", "tabor", "budweis", "linz")
AGAINST_FREDERICK = {"france": "normal", "austria": "normal"}
ITALY_FOR_AUSTRIA = "track:pragmatic:austria:italy:right"
SPARED = "no_conquest:prussia:austria"


def worth(table, by, terms, judge):
    state = table.bot_task(judge, level="normal").state
    thought = Deliberation(GAME, state, judge, Random(0), NORMAL)
    return Valuer(thought).worth(offer_in(state, by, f"propose {terms}"), thought.seats)


def silesia(friedrich="breslau", stage="prussia", **entries):
    """From Breslau he can take several fortresses that nobody protects."""
    prussia = {"generals": {"friedrich": general(friedrich, 8)}, "trains": ["wohlau"]}
    return position(stage, turn=2, prussia=prussia, **entries)


def moves(table, seat):
    return [option for mover, option in table.record().journal if mover == seat]


@pytest.mark.parametrize(
    "sale",
    [
        "france 1 no_conquest:pragmatic:france no_combat:pragmatic:france "
        "spare_trains:pragmatic:france open_supply:pragmatic:france subsidy:france:prussia:4",
        "austria 1 no_combat:prussia:austria no_combat:saxony:austria no_conquest:saxony:austria "
        "spare_trains:prussia:austria subsidy:austria:pragmatic:7",
    ],
)
def test_promises_that_stop_nothing_bring_no_card(sale):
    table = position(
        "prussia",
        holders=AGAINST_FREDERICK,
        prussia={"generals": {"friedrich": general("breslau", 8)}, "trains": ["wohlau"]},
        pragmatic={"generals": {"george": "delfzijl"}},
        france={"generals": {"moritz": "paris"}},
        austria={"generals": {"karl": "wien"}},
    )
    buyer = sale.split()[0]
    table.choose("prussia", f"propose {sale}")
    table.choose(buyer, choice(table, buyer))

    assert moves(table, buyer) == ["refuse 1", "explain 1 empty"]


def test_an_empty_promise_is_worth_exactly_nothing_bought_or_sold():
    for judge in ("prussia", "austria"):
        assert worth(silesia("berlin"), "prussia", f"austria 2 {SPARED}", judge) == Worth()

    table = silesia("berlin", stage="france")
    table.choose("france", "propose prussia 2 no_conquest:pragmatic:france")
    assert choice(table, "prussia") == "accept 1"


def test_a_promise_that_stops_conquests_costs_the_one_and_pays_the_other():
    table, sale = silesia(), f"austria 2 {SPARED}"

    assert worth(table, "prussia", sale, "prussia").net < -1
    assert worth(table, "prussia", sale, "austria").net > 1


def test_it_is_worth_nothing_once_the_moves_are_made_or_when_it_is_already_given():
    given = silesia(deals=[{"terms": [SPARED], "last_turn": 2}])

    assert worth(given, "prussia", f"austria 2 {SPARED}", "austria").net == 0
    assert worth(silesia(stage="austria"), "prussia", f"austria 2 {SPARED}", "austria").net == 0


def test_no_redeal_and_no_memory_changes_the_price():
    def price(seed):
        forget()
        state = GAME.redeal(known, ["austria"], Random(seed))
        thought = Deliberation(GAME, state, "austria", Random(seed), NORMAL)
        offer = offer_in(state, "prussia", f"propose austria 3 {SPARED} no_combat:prussia:austria")
        return Valuer(thought).worth(offer, thought.seats)

    table = silesia(austria={"generals": {"neipperg": general("neisse", 5)}})
    known = table.bot_task("austria", level="normal").state

    assert price(1) == price(2)


def test_a_forecast_is_the_same_whatever_the_bot_holds():
    def forecast(hand):
        forget()
        generals = {"karl": general("wien", 8)}
        table = silesia(holders=AGAINST_FREDERICK, austria={"generals": generals, "hand": hand})
        task = table.bot_task("austria")  # With the bot's real cards, which must not count.
        state = sounded(task.state, "prussia", f"propose austria 2 {SPARED}")
        return forecast_of(state, replace(task, state=state).think())

    weak = forecast(["2h", "2s", "2c"])

    assert weak == forecast(["10d", "9d", "reserve"])
    assert weak.accepts
    assert [term.kind for term in weak.counter.terms] == ["no_conquest", "subsidy"]


def test_a_person_who_asks_too_much_gets_a_counter_offer_that_he_can_accept():
    table = silesia(holders=AGAINST_FREDERICK)
    table.choose("prussia", "propose austria 9 no_hussars:austria:prussia")
    table.choose("austria", choice(table, "austria"))

    assert moves(table, "austria")[:2] == ["refuse 1", "explain 1 too_long"]
    (offer,) = table.view().offers
    assert (offer.promises_until, offer.remark) == (3, "This I would sign.")
    assert [term.id for term in offer.terms] == ["no_hussars:austria:prussia"]
    table.choose("prussia", "accept 2")
    assert [deal.number for deal in table.view().deals] == [2]


def test_it_makes_no_truce_with_a_power_that_is_about_to_win():
    table = position(
        "france",
        markers=dict.fromkeys(BOHEMIA, "france"),
        france={"generals": {"broglie": general("enns", 8)}},
        austria={"generals": {"karl": general("wien", 4)}},
    )
    truce = "austria 1 no_combat:france:austria no_combat:austria:france"

    assert worth(table, "france", truce, "austria").veto == "too_near"


def in_danger(holders):
    """France is about to win, and it is Austria's move."""
    table = position(
        "austria",
        turn=5,
        holders=holders,
        markers=dict.fromkeys(BOHEMIA, "france") | dict.fromkeys(SILESIA[:5], "prussia"),
        austria={"generals": {"karl": general("wien", 8)}, "trains": ["pressburg"]},
        france={"generals": {"broglie": general("pilsen", 8)}},
    )
    play(table, "done")
    return table


def test_it_asks_a_person_for_help_against_the_leader_and_plays_on():
    table = in_danger(AGAINST_FREDERICK)
    turn(table)

    (offer,) = table.view().offers
    assert [term.id for term in offer.terms] == ["subsidy:pragmatic:austria:2"]
    assert offer.remark == "France is about to win. We must act together."
    assert table.view().turn == 6


def test_a_refused_offer_is_not_made_again_even_after_loading():
    table = in_danger(AGAINST_FREDERICK)
    before = table.bot_task("austria").state
    turn(table)
    table.choose("prussia", "refuse 1")
    remembered = Table(table.record()).bot_task("austria").state.dealings.approaches

    def offered(approaches):
        state = before.copy()
        earlier = tuple(each._replace(turn=4) for each in approaches)
        state.dealings = state.dealings._replace(approaches=earlier)
        return proposal(Deliberation(GAME, state, "austria", Random(0), NORMAL), "done")

    assert (bool(offered(())), offered(remembered)) == (True, None)


@pytest.mark.parametrize(("asked_in", "is_asked"), [(4, True), (5, False)])
def test_a_person_has_one_offer_a_turn_from_all_bots_together(asked_in, is_asked):
    state = in_danger(AGAINST_FREDERICK).bot_task("austria").state
    french = Deal(1, "france", "prussia", 5, (Term(Kind.SUBSIDY, PRUSSIA, FRANCE, "1"),))
    state.dealings = state.dealings._replace(
        approaches=(Approach(french, asked_in, "france", "refuse"),)
    )
    thought = Deliberation(GAME, state, "austria", Random(0), NORMAL)

    assert bool(proposal(thought, "done")) is is_asked


def test_a_bots_offer_ends_when_its_addressee_moves_and_undo_brings_it_back():
    offers = [{"terms": ["no_conquest:austria:prussia"], "by": "austria", "to": "prussia"}]
    table = silesia("berlin", holders=AGAINST_FREDERICK, offers=offers)
    table.choose("prussia", "move friedrich")

    assert (moves(table, "austria"), table.view().offers) == (["withdraw 1"], ())
    table.undo("prussia")
    assert (len(table.view().offers), table.taken_back) == (1, False)


@pytest.fixture
def picked(monkeypatch):
    """The Pragmatic Army could give Austria the Italy box, which only Austria much cares about."""

    def slopes(own, austrian_marker):
        marker = [austrian_marker if power is AUSTRIA else 0.0 for power in ALL_POWERS]
        return own, tuple(marker), tuple(float(power in own) for power in ALL_POWERS), 20.0, 0.3

    everyone = [((FRANCE,), 0.0), ((PRUSSIA, PRAGMATIC), -1.0), ((AUSTRIA,), 12.0)]
    everyone = tuple(_Slopes(*slopes(*each)) for each in everyone)
    anyone = Interests(*everyone[0], (8,) * len(ALL_POWERS), everyone)
    monkeypatch.setattr(
        Valuer, "interests_of", lambda _, seats: anyone.behind(POWER_BY_ID[seats[0]])
    )

    def table(austria="normal"):
        hands = {power: {"hand": ["9h"] if power == "pragmatic" else []} for power in GAME.seats}
        table = position(
            "politics",
            holders={"all": "normal", "austria": austria},
            politics={"deck": ["camposanto", "carteret"]},
            cards={"pile": ["2h"]},
            tracks={"italy": 8, "russia": 3},
            **hands,
        )
        play(table, "bid 9h", "pick camposanto")
        return table

    return table


def answer_to(table, terms):
    table.choose("pragmatic", f"propose austria 1 {ITALY_FOR_AUSTRIA} {terms}".strip())
    return choice(table, "austria").split()[0]


@pytest.mark.parametrize(("draws", "answer"), [(3, "accept"), (9, "refuse")])
def test_it_pays_a_picker_what_the_marker_is_worth_and_no_more(picked, draws, answer):
    assert answer_to(picked(), f"subsidy:austria:pragmatic:{draws}") == answer


def test_it_does_not_pay_twice_for_one_promise(picked):
    table = picked()
    answer_to(table, "")
    table.choose("austria", "accept 1")

    assert answer_to(table, "subsidy:austria:pragmatic:1") == "refuse"


def test_a_picker_sells_the_marker_to_a_bot_but_does_not_wait_for_a_person(picked):
    table = picked()
    table.choose("pragmatic", choice(table, "pragmatic"))
    table.choose("austria", choice(table, "austria"))

    (deal,) = table.view().deals
    assert [term.id.rstrip(":123456789") for term in deal.terms] == [
        ITALY_FOR_AUSTRIA,
        "subsidy:austria:pragmatic",
    ]
    assert choice(picked("human"), "pragmatic") in picked().option_ids("pragmatic")
