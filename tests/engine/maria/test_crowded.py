"""The contract once more, in games that have battles, and Maria's own invariants in them."""

from collections import Counter
from random import Random

import pytest

from engine.core.events import tell_all
from engine.maria.events import Attacked, Retreated, TroopsLost
from engine.maria.game import Maria
from tests.engine import test_contract as contract
from tests.engine.maria import referee
from tests.engine.maria.games import EVERYONE, GAME, crowded
from tests.engine.maria.shipped import INTRO
from tests.positions import table_at


class _CrowdedMaria(Maria):
    def setup(self, options, seed, events=None):
        return self.from_position(options, seed, crowded(seed), events)


class Crowded(contract.Variant):
    game = _CrowdedMaria(INTRO)

    def table(self, seed, level=None):
        return table_at(self.name, options=self.options, seed=seed, **crowded(seed))


THREE, TWO = Crowded("maria-intro", ()), Crowded("maria-intro", ("two-player",))
PROMISES = [
    (THREE, contract.test_whoever_must_decide_has_distinct_options_and_a_prompt_for_them),
    (THREE, contract.test_an_option_is_refused_with_a_reason_exactly_when_it_is_not_listed),
    (THREE, contract.test_cards_and_pieces_are_conserved),
    (THREE, contract.test_a_copy_is_complete_and_independent),
    (THREE, contract.test_a_preview_works_and_changes_nothing),
    (THREE, contract.test_a_stored_game_opens_with_the_same_log_and_goes_on_the_same),
    (THREE, contract.test_the_position_and_the_moves_since_are_enough_to_go_on_from_any_decision),
    (THREE, contract.test_a_redeal_keeps_what_the_seats_know_and_changes_the_rest),
    (THREE, contract.test_a_redealt_game_can_be_played_to_its_end),
    (THREE, contract.test_what_a_seat_cannot_know_changes_nothing_that_it_is_shown),
    (THREE, contract.test_the_log_names_no_card_that_its_reader_cannot_see),
    (TWO, contract.test_what_a_seat_cannot_know_changes_nothing_that_it_is_shown),
]


@pytest.mark.parametrize(
    ("variant", "promise"), PROMISES, ids=lambda each: getattr(each, "__name__", str(each))
)
def test_a_crowded_game_keeps_the_contract(variant, promise):
    promise(variant)


def test_these_games_have_battles_retreats_and_every_common_decision():
    moves = contract.all_moves(THREE)
    kinds = Counter(type(event) for move in moves for event in move.events)
    verbs = {move.option.split()[0] for move in moves}

    assert kinds[Attacked] >= 8
    assert kinds[Retreated] >= 4
    assert verbs >= {"troop", "hussar", "move", "march", "play", "pay", "recruit", "retreat"}


def test_the_map_is_always_lawful():
    """M6.3, M8.5, M8.6, M8.8, M9.1, M9.2, M12.5, M12.6"""
    for move in contract.all_moves(THREE)[::3]:
        view = GAME.view(move.after, EVERYONE)
        for piece in view.pieces.values():
            assert piece.troops in (range(1, 9) if piece.rank and piece.city else [0])
        for city, force in view.forces.items():
            first, *others = (view.pieces[name] for name in force.pieces)
            assert city not in view.hussars
            assert len(others) < 2
            for other in others:
                assert 0 < first.rank <= other.rank
                assert other.power in (first.power, referee.PARTNER.get(first.power))
        for city, fortress in view.fortresses.items():
            assert fortress.marker == (fortress.controller != referee.TOWNS[city].territory)
            assert not fortress.question or view.phase in ("movement", "combat")


def test_a_seat_that_is_not_asked_learns_nothing_from_refusals_previews_or_the_log():
    """M14: only a battle, a loss or a card laid face-up may tell two deals apart."""
    rng, compared = Random(0), 0
    for move in contract.some_moves(THREE, 80):
        other = rng.choice(
            [seat for seat in EVERYONE if seat not in GAME.to_act(move.state)] or [0]
        )
        if not other:
            continue
        twin = GAME.redeal(move.state, [other], rng)
        tried = [*GAME.options(move.state, move.seat)[:4], "transfer karl traun 3"]
        tried += ["transfer friedrich schwerin 3", "transfer belle_isle broglie 3"]
        told = [
            (GAME.view(state, [other]), [GAME.why_not(state, other, each) for each in tried])
            for state in (move.state, twin)
        ]
        assert told[0] == told[1]
        assert GAME.preview(twin, other, tried) == GAME.preview(move.state, other, tried)

        if GAME.why_not(twin, move.seat, move.option) is None:
            events = []
            GAME.apply(twin, move.seat, move.option, events)
            logs = [tell_all(each, ()) for each in (move.events, events)]
            shown = any(isinstance(each, Attacked | TroopsLost) for each in move.events + events)
            if not shown and not any("pays" in line.text for log in logs for line in log):
                assert logs[0] == logs[1]
                compared += 1
    assert compared > 30
