"""Drafts of moves, with no screen."""

from engine.core.errors import Refusal
from tests.tui.maria.positions import silesia
from tests.tui.positions import german_turn
from tui.play.drafts.base import DraftContext
from tui.play.drafts.maria.routing import RouteDraft
from tui.play.drafts.staged import StagedDraft
from tui.widgets.presenter import presenter_for


def context_for(table, seat):
    """Also gives the list of what is sent or refused."""
    told = []

    def choose(run, answering, card):
        told.append((run, card))

    places = presenter_for(table.scenario).places
    view = table.view([seat])
    return DraftContext(table, seat, view, places, choose, told.append, confirms=True), told


def friedrich_to_move():
    table = silesia()
    context, told = context_for(table, "prussia")
    return RouteDraft(context, table.prompt("prussia"), ["friedrich", "schwerin"]), told


def test_a_card_and_its_place_are_sent_together_and_only_at_the_end():
    table = german_turn()
    (context, told), presenter = context_for(table, "germany"), presenter_for(table.scenario)
    hand = presenter.hand(context.view, "germany")
    draft = StagedDraft(context, table.prompt("germany"), hand, presenter.rank)
    draft.select(hand.cards.index("build_army"))
    draft.take(draft.focus)
    assert (draft.stage.before, told) == (("play build_army",), [])
    draft.back()
    assert draft.stage.before == ()
    draft.take_target(draft.aiming.target_at("balkans"))
    assert told == [(("play build_army", "space balkans"), "build_army")]


def test_a_doubt_holds_a_move_back_until_it_is_confirmed():
    draft, told = friedrich_to_move()
    draft.end_phase()
    assert (draft.doubt.warning, told) == ("nothing has moved", [])
    draft.go_ahead()
    assert (draft.doubt, told) == (None, [(("done",), None)])


def test_a_walk_is_taken_back_one_stretch_at_a_time():
    draft, told = friedrich_to_move()
    draft.walk_on()
    draft.point_at("mollwitz")
    draft.walk_on()
    assert draft.way == ("ohlau", "mollwitz")
    draft.back()
    assert (draft.way, draft.aim, told) == (("ohlau",), None, [])


def test_what_the_rules_forbid_is_refused_and_not_sent():
    draft, told = friedrich_to_move()
    draft.send_if_allowed("move neipperg")
    assert told == [draft.context.table.why_not("prussia", "move neipperg")]
    assert isinstance(told[0], Refusal)
